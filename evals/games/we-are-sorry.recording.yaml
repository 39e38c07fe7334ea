# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is We Are Sorry. An ordinary house, a mild man called John, and his hungry cat. The cat has several minds, and its body changes horribly to obey them all. John loves it and tries to carry on as normal. The voice is deadpan and domestic, and describes awful things calmly and briefly.

          The players are Idris, Juno. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: You are hungry
          All of you are one cat, and John is your owner. The game ends when he cannot leave the house.
          Background: It is a small house, with a kitchen, a staircase, a front door and a back one. John lives here, and owns you. He has a
          job to get to. The fridge hums, the bowl is empty, and you are hungry.
          Narrate: Describe John hunting for his keys in the kitchen, late for work, beside the cat's empty bowl. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13064205, "temperature": 0.7}'
    reply:
      text: John's hands sweep the kitchen counter, keys clattering to the floor. He fumbles with the fridge, peering inside
        for snacks. The bowl on the floor yawns, empty, its surface cracked and dry. The clock above the stove ticks to
        10:15. He doesn't notice the cat's silent hunger.
      prompt_tokens: 328
      fresh_tokens: 328
      written_tokens: 67
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is We Are Sorry. An ordinary house, a mild man called John, and his hungry cat. The cat has several minds, and its body changes horribly to obey them all. John loves it and tries to carry on as normal. The voice is deadpan and domestic, and describes awful things calmly and briefly.

          At the table: Idris, Juno.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          Scene: You are hungry
          All of you are one cat, and John is your owner. The game ends when he cannot leave the house.
          The House: John's hands sweep the kitchen counter, keys clattering to the floor. He fumbles with the fridge, peering inside for snacks. The bowl on the floor yawns, empty, its surface cracked and dry. The clock above the stove ticks to 10:15.
          Idris: We climb into the fridge and eat the ham.
          Juno: We lie across the front door so John can't open it.
          (Idris and Juno toss for the cat: heads for Idris and Juno)

          You are The House.
          Name one gruesome, lasting change that lets it do all of this at once: “We climb into the fridge and eat the ham.” and “We lie across the front door so John can't open it.”
          In a different story, someone wrote: A mouth along the whole of the belly.
          Now this story. How does the cat's body change? Describe what the cat grows
          Write something new in at most 25 words.
    options: '{"max_tokens": 90, "seed": 14805933, "temperature": 0.8}'
    reply:
      text: The cat's belly swells, its skin splitting to form a gash from neck to tail. A mouth stretches from jaw to tail
        tip, splitting the flesh and revealing a toothy grin.
      prompt_tokens: 407
      fresh_tokens: 387
      written_tokens: 40
  - follows: [1, 2]
    messages:
      - assistant: John's hands sweep the kitchen counter, keys clattering to the floor. He fumbles with the fridge, peering
          inside for snacks. The bowl on the floor yawns, empty, its surface cracked and dry. The clock above the stove
          ticks to 10:15.
      - user: |-
          Idris: We climb into the fridge and eat the ham.
          Juno: We lie across the front door so John can't open it.
          The cat has changed for good: The cat's belly swells, its skin splitting to form a gash from neck to tail. A mouth stretches from jaw to tail tip, splitting the flesh and revealing a toothy grin.
          Narrate: The cat's body changes horribly: The cat's belly swells, its skin splitting to form a gash from neck to tail. A mouth stretches from jaw to tail tip, splitting the flesh and revealing a toothy grin. It does all this at once: “We climb into the fridge and eat the ham.” and “We lie across the front door so John can't open it.” Show the cat doing it, then what that does to John. At most 45 words.
    options: '{"max_tokens": 112, "seed": 5866867, "temperature": 0.7}'
    reply:
      text: The cat's new body writhes to life, its fangs gleaming as it writhes on the floor. John stumbles backward, reaching
        for the door handle that now lies under the cat's weight. He stumbles, curses, and tries to open the door, but the
        cat's body presses against it, holding it shut.
      prompt_tokens: 574
      fresh_tokens: 505
      written_tokens: 71
searches:
  - question: the house and John
    k: 1
    rules: sha256:a4315f8c53fa
    found:
      - heading: The house and John
        text: |-
          It is a small house, with a kitchen, a staircase, a front door and a back one. John lives here, and owns you. He has a
          job to get to. The fridge hums, the bowl is empty, and you are hungry.
        source: we-are-sorry.md
