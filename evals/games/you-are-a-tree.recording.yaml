# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is You Are A Tree. The long, slow life of trees, from seedling to fallen trunk. Weather, animals and people come and go, and the trees stay where they are and notice. The voice is quiet, patient and exact about small natural things, with a little dry humour and no hurry at all.

          The player is Lark. Always call Lark "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Lark has smooth bark and pinnate leaves, and finds the world vibrant and chaotic.
          Scene: Young
          Background: You cannot leave, so everything comes to you: rain, frost, beetles, lovers, axes. Years go by like breaths. Roots feel
          their way through the dark while leaves follow the light.
          Narrate: Describe the ground and the light where seedlings break the soil, in a world that is vibrant and chaotic. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13064205, "temperature": 0.7}'
    reply:
      text: The ground trembles with new shoots, their tender shoots piercing the earth's crust. Above, the light dances
        across the canopy, filtering through the green like a thousand secrets whispered in the breeze.
      prompt_tokens: 313
      fresh_tokens: 242
      written_tokens: 40
  - follows: [1, 3]
    messages:
      - user: |-
          Lark (When did you come nearest to dying?): They painted a cross on me. It rained.
          Scene: Middle-aged
          Lark (What is the earliest thing you remember?): One raindrop, heavy enough to bend me double.
          Scene: Old
          Lark (What do you make of birds?): Leaves that come back. I envy them.
          Scene: Fallen
          Lark (You have died. How are you remembered, if you are?): There is a street named after me, though they got the species wrong.
          Narrate: Describe one small thing growing in the place where the old trees stood before they died. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8836710, "temperature": 0.7}'
    reply:
      text: A single, gnarled branch rises from the earth, twisted with age, its rough bark scarred by the elements, a testament
        to the trees' silent, enduring presence.
      prompt_tokens: 499
      fresh_tokens: 147
      written_tokens: 37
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
