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

          The game is You Are A Tree. The long, slow life of trees, from seedling to fallen trunk. Weather, animals and people come and go, and the trees stay where they are and notice. The voice is quiet, patient and exact about small natural things, with a little dry humour and no hurry at all.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: You cannot leave, so everything comes to you: rain, frost, beetles, lovers, axes. Years go by like breaths. Roots feel
          their way through the dark while leaves follow the light.
          The player has smooth bark and pinnate leaves, and finds the world vibrant and chaotic.
          Scene: Young
          Narrate: Describe the ground and the light where seedlings break the soil, in a world that is vibrant and chaotic. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13064205, "temperature": 0.6}'
    reply:
      text: The ground shudders with roots, breaking through earth and stone. Sunlight dances through gaps, spilling light
        on seedlings, each a tiny world. Leaves stir with the breeze, a chorus of whispers.
      prompt_tokens: 346
      fresh_tokens: 200
      written_tokens: 44
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at you angrily.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You pick up a lamp and walk off to the inn.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Your boot slips, and you fall into the stream.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You feel a draught, and see a spade behind the door.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" you reply.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You go upstairs.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sunlight dances through gaps, spilling light on seedlings, each a tiny world.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 426
      fresh_tokens: 44
      written_tokens: 2
      odds:
        n: 1.016360428927684e-05
        none: 1.483142946612144e-05
        it: 1.491173140306323e-05
        ' no': 1.545566932080954e-05
        The: 1.6507734047899907e-05
        not: 3.1333465065019826e-05
        you: 4.768596801505988e-05
        'No': 0.0003630202358663322
        'yes': 0.0005649800212057251
        'no': 0.998805999748979
  - follows: [1, 3]
    messages:
      - user: |-
          The player (When did you come nearest to dying?): They painted a cross on me. It rained.
          Scene: Middle-aged
          The player (What is the earliest thing you remember?): One raindrop, heavy enough to bend me double.
          Scene: Old
          The player (What do you make of birds?): Leaves that come back. I envy them.
          Scene: Fallen
          The player (You have died. How are you remembered, if you are?): There is a street named after me, though they got the species wrong.
          Narrate: Describe one small thing growing in the place where the old trees stood before they died. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8836710, "temperature": 0.6}'
    reply:
      text: A single fern pushes through the cracks, a green thread weaving through the stones, a small sentinel marking
        the spot where trees once stood.
      prompt_tokens: 541
      fresh_tokens: 152
      written_tokens: 28
searches:
  - question: the life of a tree
    k: 1
    rules: sha256:01a2e303b4d9
    found:
      - heading: The life of a tree
        text: |-
          You cannot leave, so everything comes to you: rain, frost, beetles, lovers, axes. Years go by like breaths. Roots feel
          their way through the dark while leaves follow the light.
        source: you-are-a-tree.md
grades:
  - asked: line
    of: sha256:84c6ceac7ac3
    by: local
    score: 0.76
    why: it takes up “Describe the ground and the light where seedlings break the soil, in a world that is vibrant and chaotic.”
  - asked: agency
    of: sha256:84c6ceac7ac3
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:84c6ceac7ac3
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:b35cbc350069
    by: local
    score: 0.6
    why: it takes up “Describe one small thing growing in the place where the old trees stood before they died.”
  - asked: agency
    of: sha256:b35cbc350069
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:b35cbc350069
    by: local
    score: 0.73
    why: no sentence is much like an earlier one
