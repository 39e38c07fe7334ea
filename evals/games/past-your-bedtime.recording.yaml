# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Past Your Bedtime. A parent tells a small child a bedtime story, and the child keeps butting in to improve it. Everything is warm, soft and a little silly. Words are short and simple. Nobody is ever hurt, nothing is cruel or frightening, and every line is fit for a four-year-old to hear.

          The players are Bram, Noor. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: Tucking in
          Bram wants the story to happen here: A castle made of pillows, on top of a cloud.
          Background: One lamp is on. There is a blanket pulled up to a chin, a toy rabbit with a flat ear and a glass of water within reach.
          The rest of the house has gone quiet.
          Narrate: It is bedtime. Describe the snug bedroom: the lamp, the blanket and the hush. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13064205, "temperature": 0.7}'
    reply:
      text: The soft glow of the lamp casts a gentle light over the cozy bedroom. A plush blanket drapes over the pillows,
        and a toy rabbit with a flat ear watches, still as a statue. A glass of water sits near the hand of the child, and
        all is quiet, a quiet as the breath held before speaking.
      prompt_tokens: 314
      fresh_tokens: 292
      written_tokens: 66
  - follows: [1, 3]
    messages:
      - user: |-
          Noor: Once upon a time there was a bear called Marmalade, who had a parcel to deliver.
          Bram: No, he's a flying bear. But only when he hiccups.
          Bram yawns. A point of imagination moves to Sleepy.
          Noor: So he hiccuped all the way up to the pillow castle, and looked for the door.
          Bram: But nobody is really lost, because their mum is just round the corner.
          Bram yawns. A point of safety moves to Sleepy.
          Noor: So she was, and she waved. Marmalade tiptoed into the long, dim hall.
          Bram: No, it isn't dark there. There's a night light in every corner.
          Bram yawns. A point of safety moves to Sleepy.
          Noor: Quite right. He followed the night lights to the foot of the stairs.
          Bram: He has to take his boots off first. It's pillows.
          Bram yawns. A point of pragmatism moves to Sleepy.
          Noor: Off came the boots. At the top was an old tortoise, and the parcel was for her.
          Bram: And it's a blanket, and they both get under it.
          Bram yawns. A point of safety moves to Sleepy.
          Noor: They were as warm as toast. But how was Marmalade to get home, with no hiccups left?
          Bram: And they jump on a giant goose and race the wind!
          Bram trails off, and is asleep.
          Noor: And the goose set him down in his very own bed. Goodnight, Marmalade. Goodnight, Bram.
          Narrate: The story is over and the child is peacefully asleep. Describe the quiet bedroom. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8201902, "temperature": 0.7}'
    reply:
      text: The soft glow of the lamp still casts its gentle light over the cozy bedroom. The blanket drapes over the pillows,
        and the toy rabbit with a flat ear looks still as a statue. The glass of water sits near the hand of the child,
        and all is quiet, a quiet as the breath held before speaking.
      prompt_tokens: 773
      fresh_tokens: 394
      written_tokens: 65
searches:
  - question: the bedroom
    k: 1
    rules: sha256:1183eca34abc
    found:
      - heading: The bedroom
        text: |-
          One lamp is on. There is a blanket pulled up to a chin, a toy rabbit with a flat ear and a glass of water within reach.
          The rest of the house has gone quiet.
        source: past-your-bedtime.md
