# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Past Your Bedtime. A parent tells a small child a bedtime story, and the child keeps butting in to improve it. Everything is warm, soft and a little silly. Words are short and simple. Nobody is ever hurt, nothing is cruel or frightening, and every line is fit for a four-year-old to hear.

          The players are Bram, Noor. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: One lamp is on. There is a blanket pulled up to a chin, a toy rabbit with a flat ear and a glass of water within reach.
          The rest of the house has gone quiet.
          Scene: Tucking in
          Bram wants the story to happen here: A castle made of pillows, on top of a cloud.
          Narrate: It is bedtime. Describe the snug bedroom: the lamp, the blanket and the hush. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13064205, "temperature": 0.6}'
    reply:
      text: Bram snugs the blanket to his chin. The lamp casts a soft glow. The toy rabbit, flat and round, sits near the
        glass of water. The blanket pulls up to the chin. The house is quiet. The night is still.
      prompt_tokens: 348
      fresh_tokens: 251
      written_tokens: 51
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at Sam angrily.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam picks up a lamp and walks off to the inn.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam's boot slips, and she falls into the stream.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam feels a draught, and sees a spade behind the door.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" Sam replies.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam goes upstairs.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam snugs the blanket to his chin.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 400
      fresh_tokens: 32
      written_tokens: 2
      odds:
        what: 4.843092956517604e-06
        not: 5.47279693850699e-06
        you: 6.0123426659614215e-06
        y: 7.715157879452143e-06
        'YES': 8.063685262705869e-06
        ' yes': 1.0219773437589346e-05
        'No': 1.6251386887485194e-05
        'Yes': 0.0003146100698439338
        'no': 0.08411222650120075
        'yes': 0.9153979408551944
  - follows: [1, 2]
    messages:
      - assistant: The lamp casts a soft glow. The toy rabbit, flat and round, sits near the glass of water. The blanket
          pulls up to the chin.
      - user: |-
          Noor says: “Once upon a time there was a bear called Marmalade, who had a parcel to deliver.”
          Bram says: “No, he's a flying bear. But only when he hiccups.”
          Bram yawns. A point of imagination moves to Sleepy.
          Noor says: “So he hiccuped all the way up to the pillow castle, and looked for the door.”
          Bram says: “But nobody is really lost, because their mum is just round the corner.”
          Bram yawns. A point of safety moves to Sleepy.
          Noor says: “So she was, and she waved. Marmalade tiptoed into the long, dim hall.”
          Bram says: “No, it isn't dark there. There's a night light in every corner.”
          Bram yawns. A point of safety moves to Sleepy.
          Noor says: “Quite right. He followed the night lights to the foot of the stairs.”
          Bram says: “He has to take his boots off first. It's pillows.”
          Bram yawns. A point of pragmatism moves to Sleepy.
          Noor says: “Off came the boots. At the top was an old tortoise, and the parcel was for her.”
          Bram says: “And it's a blanket, and they both get under it.”
          Bram yawns. A point of safety moves to Sleepy.
          Noor says: “They were as warm as toast. But how was Marmalade to get home, with no hiccups left?”
          Bram says: “And they jump on a giant goose and race the wind!”
          Bram trails off, and is asleep.
          Noor says: “And the goose set him down in his very own bed. Goodnight, Marmalade. Goodnight, Bram.”
          Narrate: The story is over and the child is peacefully asleep. Describe the quiet bedroom. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8201902, "temperature": 0.6}'
    reply:
      text: The lamp is out. The blanket is still pulled up. The toy rabbit is still there. The glass of water is still
        within reach. The house is silent, and the room is warm.
      prompt_tokens: 805
      fresh_tokens: 457
      written_tokens: 40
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
grades:
  - asked: line
    of: sha256:e46bd4da6094
    by: local
    score: 0.63
    why: it takes up “The lamp is low and the blanket is tucked in. It is time for a story.”
  - asked: agency
    of: sha256:e46bd4da6094
    by: local
    score: 0.74
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:e46bd4da6094
    by: local
    score: 0.6
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:fe86642e22b3
    by: local
    score: 0.61
    why: it takes up “The lamp is low and the blanket is tucked in. It is time for a story.”
  - asked: agency
    of: sha256:fe86642e22b3
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:fe86642e22b3
    by: local
    score: 0.89
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:219d889728fd
    by: local
    score: 0.62
    why: it takes up “The lamp clicks off, and the door is left open just a crack.”
  - asked: agency
    of: sha256:219d889728fd
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:219d889728fd
    by: local
    score: 0.54
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:e70eac894b2d
    by: local
    score: 0.62
    why: it takes up “The lamp clicks off, and the door is left open just a crack.”
  - asked: agency
    of: sha256:e70eac894b2d
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:e70eac894b2d
    by: local
    score: 0.54
    why: no sentence is much like an earlier one
