# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is We Are Sorry. An ordinary house, a mild man called John, and his hungry cat. The cat has several minds, and its body changes horribly to obey them all. John loves it and tries to carry on as normal. The voice is deadpan and domestic, and describes awful things calmly and briefly.

          The players are Idris, Juno. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: It is a small house, with a kitchen, a staircase, a front door and a back one. John lives here, and owns you. He has a
          job to get to. The fridge hums, the bowl is empty, and you are hungry.
          Scene: You are hungry
          All of you are one cat, and John is your owner. The game ends when he cannot leave the house.
          Narrate: Describe John hunting for his keys in the kitchen, late for work, beside the cat's empty bowl. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13064205, "temperature": 0.6}'
    reply:
      text: John searches the kitchen for keys. The bowl is empty. He finds a key on the floor. The cat does not move. He
        puts the key on the table and opens the fridge. The cat does not eat. John sighs. He grabs the key and leaves the
        kitchen. He goes upstairs. The cat is still.
      finish: length
      prompt_tokens: 358
      fresh_tokens: 261
      written_tokens: 66
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is We Are Sorry. An ordinary house, a mild man called John, and his hungry cat. The cat has several minds, and its body changes horribly to obey them all. John loves it and tries to carry on as normal. The voice is deadpan and domestic, and describes awful things calmly and briefly.

          At the table: Idris, Juno.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          Scene: You are hungry
          All of you are one cat, and John is your owner. The game ends when he cannot leave the house.
          The House: John searches the kitchen for keys. The bowl is empty. He finds a key on the floor.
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
      text: The cat's belly swells with a gaping maw that can swallow the bowl, a tongue slithers through the air to lick
        the bowl's empty rim, and claws emerge from its back to wrap around the door handle, locking it tight.
      prompt_tokens: 367
      fresh_tokens: 348
      written_tokens: 51
  - follows: [1, 2]
    messages:
      - assistant: John searches the kitchen for keys. The bowl is empty. He finds a key on the floor.
      - user: |-
          Idris says: “We climb into the fridge and eat the ham.”
          The cat has changed for good: A mouth along the whole of the belly.
          Juno tries: “We lie across the front door so John can't open it.”
          Narrate: The cat's body changes horribly: A mouth along the whole of the belly. It does all this at once: “We climb into the fridge and eat the ham.” and “We lie across the front door so John can't open it.” Show the cat doing it, then what that does to John. Short sentences, at most 35 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 5866867, "temperature": 0.6}'
    reply:
      text: John can't find the key. He stands by the door, unable to leave. The fridge hums, and the cat eats the ham.
      prompt_tokens: 520
      fresh_tokens: 142
      written_tokens: 30
  - messages:
      - system: 'You read a line of a story. Someone tries something, and you are told what comes next. Did they get what
          they were trying for? Reply with one word: yes, no, or unclear if it does not say yet.'
      - user: |-
          Attempt: I bribe the jailer.
          Next: He pockets the coin and strolls off, leaving his keys on the stool.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I lasso the calf.
          Next: The loop settles on a fence post, and the calf trots on.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: I scale the cliff.
          Next: Gulls wheel overhead as you reach for the first ledge.
          Did it work?
      - assistant: unclear
      - user: |-
          Attempt: I smash the crystal.
          Next: It bursts with a shriek, but a shard gashes your hand and the alarm rings.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I creep up on the camp.
          Next: A twig cracks, and every head turns your way.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: We lie across the front door so John can't open it.
          Next: John can't find the key.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 325
      fresh_tokens: 35
      written_tokens: 2
      odds:
        ' yes': 1.4965183926635139e-05
        not: 2.513477910977739e-05
        maybe: 3.403408871601463e-05
        'Yes': 4.426951816655914e-05
        un: 4.992749535616862e-05
        clear: 5.7018336897567354e-05
        unknown: 0.00014616850390947132
        unc: 0.0024875307447508265
        'no': 0.013238475530787273
        'yes': 0.9836771482005606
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
grades:
  - asked: line
    of: sha256:aa34cd0eff89
    by: local
    score: 0.76
    why: it takes up “Describe John hunting for his keys in the kitchen, late for work, beside the cat's empty bowl.”
  - asked: agency
    of: sha256:aa34cd0eff89
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:aa34cd0eff89
    by: local
    score: 0.55
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:f040e7fe90a1
    by: local
    score: 0.81
    why: it takes up “It is morning. The bowl is empty, and John is looking for his keys.”
  - asked: agency
    of: sha256:f040e7fe90a1
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:f040e7fe90a1
    by: local
    score: 0.66
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:483057fed43e
    by: local
    score: 0.0
    why: it reads as a failure, and the rules gave a success
  - asked: line
    of: sha256:483057fed43e
    by: local
    score: 0.69
    why: 'it takes up “There is a wet sound, and the cat does it all at once: “We climb into the fridge and eat the ham.”
      and “We lie across the front door so John can''t open it.””'
  - asked: agency
    of: sha256:483057fed43e
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:483057fed43e
    by: local
    score: 0.58
    why: no sentence is much like an earlier one
