about: Six interruptions each move a point to Sleepy, and the child drops off.
game: past-your-bedtime
graders: [outcome, line, agency, repetition]
seats: {child: Bram, parent: Noor}
narrated: true
steps:
  - seat: Noor
    move: tell
    with: {words: 'Once upon a time there was a bear called Marmalade, who had a parcel to deliver.'}
  - seat: Bram
    move: Interrupt with imagination
    with: {words: 'No, he''s a flying bear. But only when he hiccups.'}
  - seat: Noor
    move: tell
    with: {words: 'So he hiccuped all the way up to the pillow castle, and looked for the door.'}
  - seat: Bram
    move: Interrupt with safety
    with: {words: 'But nobody is really lost, because their mum is just round the corner.'}
  - seat: Noor
    move: tell
    with: {words: 'So she was, and she waved. Marmalade tiptoed into the long, dim hall.'}
  - seat: Bram
    move: Interrupt with safety
    with: {words: 'No, it isn''t dark there. There''s a night light in every corner.'}
  - seat: Noor
    move: tell
    with: {words: Quite right. He followed the night lights to the foot of the stairs.}
  - seat: Bram
    move: interrupt
    with: {words: He has to take his boots off first. It's pillows.}
  - seat: Noor
    move: tell
    with: {words: 'Off came the boots. At the top was an old tortoise, and the parcel was for her.'}
  - seat: Bram
    move: Interrupt with safety
    with: {words: 'And it''s a blanket, and they both get under it.'}
  - seat: Noor
    move: tell
    with:
      words: They were as warm as toast. But how was Marmalade to get home, with no hiccups left?
  - seat: Bram
    move: Interrupt with adventure
    with: {words: And they jump on a giant goose and race the wind!}
  - seat: Noor
    move: finish
    with:
      words: And the goose set him down in his very own bed. Goodnight, Marmalade. Goodnight, Bram.
    expect:
      state:
        ending: asleep
        winners: [child, parent]
        phase: finishing
        sleepy: 6
        may_stir: true
        stats.pragmatism: 1
        stats.imagination: 2
