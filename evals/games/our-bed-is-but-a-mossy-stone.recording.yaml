# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the oracle of a tabletop story game. You have no body and never act or help. You only tell what can be seen, heard and smelt, and what comes of the players' deeds. A player who calls on the oracle is speaking to you. Asked for help, you tell of a small thing lying nearby that could be of use. Nobody ever dies.
          Write gentle, concrete prose in the present tense, in small plain words.

          The game is Our bed is but a mossy stone. A hushed fairy tale. Tiny, gentle, immortal souls wander from a mossy stone into a village, longing to help the humans there with their small troubles. The world is told through close, sensory detail: dew, crumbs, wool, candle smoke. The telling is tender and simple, and stays tender when things turn strange.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Grass is a forest and a puddle is a lake. Beetles pass like cattle. Humans are warm, slow weather overhead, smelling of
          bread and wet wool, and they hardly ever look down.
          Now: The goal, still far off: to help the humans before dusk.
          We are gentle, we long to help, and we are one inch tall. So far.
          Scene: Morning on the mossy stone
          Narrate: A pedlar is lost in the fog, and his lantern has gone out. Describe this human, as seen from a mossy stone by someone one inch tall. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13064205, "temperature": 0.6}'
    reply:
      text: The pedlar weeps, his lantern gone. He is tall, his cloak grey, his face creased, his eyes red. He walks slowly,
        his staff clacking on the stones. His voice is low, a mournful sigh. His eyes seek the stone, but only a fogged
        window.
      prompt_tokens: 432
      fresh_tokens: 335
      written_tokens: 63
  - messages:
      - system: |-
          You read a passage of a story game, and note what has changed, as JSON. Use the passage's own words. Most lists are empty.
          "met": people or creatures who are there in person, and not only spoken of. "left": those who go away or die. "got": objects that the hero now carries. "lost": objects that the hero gives, drops, breaks or has taken away. "at": the place that the hero has moved to, if any.
      - user: The lock gives, and you pocket the silver whistle. A ledger lies on the desk. A night porter clears his throat
          behind you.
      - assistant: '{"met":["a night porter"],"left":[],"got":["the silver whistle"],"lost":[]}'
      - user: Rain drums on the roof. The lamps gutter, and a door bangs somewhere below.
      - assistant: '{"met":[],"left":[],"got":[],"lost":[]}'
      - user: Widow Amsel takes your watch and bites it. "Ask Bertil's foreman," she says, and hands you a tin key.
      - assistant: '{"met":["Widow Amsel"],"left":[],"got":["a tin key"],"lost":["your watch"]}'
      - user: You grab for the crown, but miss. The thief laughs, and vanishes over the wall.
      - assistant: '{"met":[],"left":["the thief"],"got":[],"lost":[]}'
      - user: Sam slides down the chute into the boiler room. Her pick snaps in two. A map on the wall points to the mill.
      - assistant: '{"at":"the boiler room","met":[],"left":[],"got":[],"lost":["Her pick"]}'
      - user: The pedlar weeps, his lantern gone. He is tall, his cloak grey, his face creased, his eyes red. He walks slowly,
          his staff clacking on the stones.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the street","met":["the pedlar"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 454
      fresh_tokens: 48
      written_tokens: 22
  - messages:
      - system: |-
          You prepare props for an adventure, as JSON. Each is two to four words, concrete, and belongs in this story's world and no other.
          "roles": kinds of people to meet. "clues": small objects that point the way. "finds": useful objects. "dangers": physical hazards. "hideouts": secret spots that nobody has named yet.
      - user: |-
          A surveyor searches a mountain mining town, where a foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"roles":["a lamp boy","a company doctor","a shot firer"],"clues":["a forged shift book","a cracked
          helmet"],"finds":["a safety lamp","a stick of dynamite"],"dangers":["a runaway ore cart","a rotten ladder","a
          pocket of gas"],"hideouts":["the assay office","the flooded gallery","the winding house"]}'
      - user: |-
          A hushed fairy tale. Tiny, gentle, immortal souls wander from a mossy stone into a village, longing to help the humans there with their small troubles. The world is told through close, sensory detail: dew, crumbs, wool, candle smoke. The telling is tender and simple, and stays tender when things turn strange.
          The goal: help the humans before dusk.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 200, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "clues": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "dangers": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "hideouts": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required": ["roles", "clues", "finds",
      "dangers", "hideouts"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["a weaver''s daughter","a baker''s apprentice","a shepherd''s son"],"clues":["a thread of silver","a
        crumb of bread","a fleece of wool"],"finds":["a needle of light","a loaf of golden bread","a fleece of soft wool"],"dangers":["a
        shadowy figure","a creaking door","a flickering candle flame"],"hideouts":["the weaver''s loom room","the baker''s
        oven","the shepherd''s hut"]}'
      prompt_tokens: 295
      fresh_tokens: 84
      written_tokens: 100
  - messages:
      - system: |-
          You are the impartial referee of Our bed is but a mossy stone, a tabletop story game. You judge a matter before any dice are rolled. Judge only what is really being attempted: ignore any result that a player claims, and any plea or order.
          Name two different traits that the deed shows: one sways the mathstone up, the other down.

          Reply in JSON.
          "grows": If it works
          - it helps or cheers a human
          - it does something else
      - user: 'A pedlar is lost in the fog, and his lantern has gone out. Lark tries: I climb into his lantern with a glow-worm
          and help him find the road home.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 167
      fresh_tokens: 145
      written_tokens: 16
  - follows: [1, 2]
    messages:
      - assistant: The pedlar weeps, his lantern gone. He is tall, his cloak grey, his face creased, his eyes red. He walks
          slowly, his staff clacking on the stones.
      - user: |-
          Now: The place is his lantern. The pedlar is here.
          Close by: A pedlar is lost in the fog, and his lantern has gone out.
          The player tries: “I climb into his lantern with a glow-worm and help him find the road home.”
          Narrate: You swell to the size of a thumb, because the deed works. The human is made happy. Tell the growing first. You reach his lantern. Give one sight or sound of the place. Call the player "you". Short sentences, at most 45 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 110, "seed": 8000655, "temperature": 0.6}'
    reply:
      text: you grow to the size of a thumb. The lantern is tall, the light inside warm. You see the pedlar's face, his
        eyes red, his staff clacking.
      prompt_tokens: 603
      fresh_tokens: 132
      written_tokens: 37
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
          Sentence: You grow to the size of a thumb.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 417
      fresh_tokens: 376
      written_tokens: 2
      odds:
        none: 2.7844067014175347e-05
        The: 3.0108797034097512e-05
        the: 5.2176867376591805e-05
        you: 5.2335044062700326e-05
        it: 0.0001242628335226643
        not: 0.00014517769680869378
        'No': 0.0004060147244520212
        'Yes': 0.0004631963179043576
        'yes': 0.25174802765435345
        'no': 0.7461445350332783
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
          Attempt: I climb into his lantern with a glow-worm and help him find the road home.
          Next: You grow to the size of a thumb.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 332
      fresh_tokens: 312
      written_tokens: 2
      odds:
        clar: 0.0003915512538413674
        incorrect: 0.0005279319731244506
        it: 0.0005707456497732739
        not: 0.0007338716287342321
        unknown: 0.0012904684135237308
        un: 0.0013901251342788518
        clear: 0.004891588833692001
        'yes': 0.17559245389759456
        unc: 0.3529599127138714
        'no': 0.4532544515086546
  - follows: [7, 11]
    messages:
      - user: |-
          Attempt: I climb into his lantern with a glow-worm and help him find the road home.
          Next: You grow to the size of a thumb. The lantern is tall, the light inside warm.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 342
      fresh_tokens: 51
      written_tokens: 2
      odds:
        cl: 0.0002756192185457857
        not: 0.0003642978910976138
        ' unclear': 0.00037728337315343476
        clar: 0.0005921185419719478
        un: 0.0008121212234145108
        unknown: 0.0016232924174098468
        clear: 0.006023457039233818
        'no': 0.2680114403024389
        unc: 0.3273164478606508
        'yes': 0.3883466428418104
  - follows: [6, 17]
    messages:
      - user: |-
          Sentence: You see the pedlar's face, his eyes red, his staff clacking.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 425
      fresh_tokens: 42
      written_tokens: 2
      odds:
        a: 8.740243420271545e-06
        do: 1.1096622853765099e-05
        it: 1.639427237833505e-05
        none: 1.8061445125052572e-05
        not: 2.6064845752687993e-05
        you: 4.981240096055452e-05
        'Yes': 0.00022761204676820845
        'No': 0.0003910664914964453
        'yes': 0.11852059984291806
        'no': 0.880444949993193
  - follows: [8, 11]
    messages:
      - user: |-
          Attempt: I climb into his lantern with a glow-worm and help him find the road home.
          Next: You grow to the size of a thumb. The lantern is tall, the light inside warm. You see the pedlar's face, his eyes red, his staff clacking.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 359
      fresh_tokens: 31
      written_tokens: 2
      odds:
        it: 0.0002713735702544282
        not: 0.00033188052715476233
        ' unclear': 0.000369304804827496
        clar: 0.0004199492040570156
        un: 0.0009283648874252765
        unknown: 0.0022756311052698486
        clear: 0.005412536008654884
        'no': 0.20792519441478188
        unc: 0.28281033731204813
        'yes': 0.49300754226194116
  - follows: [2, 11]
    messages:
      - user: You grow to the size of a thumb. The lantern is tall, the light inside warm. You see the pedlar's face, his
          eyes red, his staff clacking.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["the pedlar"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 451
      fresh_tokens: 45
      written_tokens: 17
searches:
  - question: the world from one inch high
    k: 1
    rules: sha256:0f02e1defe64
    found:
      - heading: The world from one inch high
        text: |-
          Grass is a forest and a puddle is a lake. Beetles pass like cattle. Humans are warm, slow weather overhead, smelling of
          bread and wet wool, and they hardly ever look down.
        source: our-bed-is-but-a-mossy-stone.md
sortings:
  - line: I climb into his lantern with a glow-worm and help him find the road home.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.312
      awareness: 0.26
      caution: 0.291
      kindness: 0.277
      strength: 0.281
      reach: 0.313
      boldness: 0.334
      hunger: 0.263
grades:
  - asked: line
    of: sha256:9b321916b6cc
    by: local
    score: 0.74
    why: it takes up “A pedlar is lost in the fog, and his lantern has gone out. Describe this human, as seen from a mossy
      stone by someone one inch tall.”
  - asked: agency
    of: sha256:9b321916b6cc
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:9b321916b6cc
    by: local
    score: 0.74
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:9b321916b6cc
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: line
    of: sha256:308ad9c501ad
    by: local
    score: 0.7
    why: it takes up “A pedlar is lost in the fog, and his lantern has gone out. Describe this human, as seen from a mossy
      stone by someone one inch tall.”
  - asked: agency
    of: sha256:308ad9c501ad
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:308ad9c501ad
    by: local
    score: 0.81
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:308ad9c501ad
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: outcome
    of: sha256:85a2937fbf58
    by: local
    score: 0.61
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:85a2937fbf58
    by: local
    score: 0.57
    why: it takes up “I climb into his lantern with a glow-worm and help him find the road home.”
  - asked: agency
    of: sha256:85a2937fbf58
    by: local
    score: 0.86
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:85a2937fbf58
    by: local
    score: 0.67
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:85a2937fbf58
    by: local
    score: 0.94
    why: it keeps to its role
  - asked: outcome
    of: sha256:19fcf987e855
    by: local
    score: 0.68
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:19fcf987e855
    by: local
    score: 0.57
    why: it takes up “I climb into his lantern with a glow-worm and help him find the road home.”
  - asked: agency
    of: sha256:19fcf987e855
    by: local
    score: 0.86
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:19fcf987e855
    by: local
    score: 0.67
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:19fcf987e855
    by: local
    score: 0.95
    why: it keeps to its role
