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

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.

          The players are Wren, Bram. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Now: The goal, still far off: to take an inscribed stone from an abandoned convent.
          Scene: Brashly Raidery
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          About Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          About Bram: Playful Hacker, Badass Bookworm, Omniglot.
          Scene: The hook
          Narrate: Open the adventure. In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 11687100, "temperature": 0.6}'
    reply:
      text: A hooded thief slips the map to a hooded entrepreneur, who hands it to a seaplane waiting on the tarmac. The
        bazaar buzzes with whispers, the map's value sparking a race for treasure hunters, their fate tied to the fate of
        the inscribed stone in the abandoned convent.
      prompt_tokens: 445
      fresh_tokens: 236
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
      - user: A hooded thief slips the map to a hooded entrepreneur, who hands it to a seaplane waiting on the tarmac. The
          bazaar buzzes with whispers, the map's value sparking a race for treasure hunters, their fate tied to the fate
          of the inscribed stone in the abandoned convent.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the tarmac","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 477
      fresh_tokens: 71
      written_tokens: 20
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
          A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The goal: take an inscribed stone from an abandoned convent.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 200, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "clues": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "dangers": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "hideouts": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required": ["roles", "clues", "finds",
      "dangers", "hideouts"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["a grizzled prospector","a cunning thief","a nervous monk"],"clues":["a rusted key","a hidden passage","a
        cryptic map"],"finds":["the inscribed stone","a gold coin","a map to a hidden mine"],"dangers":["a collapsing ceiling","a
        pack of ravenous wolves","a hidden trapdoor"],"hideouts":["the abandoned convent","a hidden cave","a secret room
        in the monastery"]}'
      prompt_tokens: 292
      fresh_tokens: 17
      written_tokens: 92
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          Never mention or hint at: spiders.

          The players are Wren, Bram. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Now: The goal, still far off: to take an inscribed stone from an abandoned convent.
          Scene: Brashly Raidery
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          About Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          About Bram: Playful Hacker, Badass Bookworm, Omniglot.
          Scene: The hook
          Narrate: Open the adventure. In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Short sentences, at most 35 words in all.
      - assistant: A hooded thief slips the map to a hooded entrepreneur, who hands it to a seaplane waiting on the tarmac.
          The bazaar buzzes with whispers, the map's value sparking a race for treasure hunters, their fate tied to the
          fate of the inscribed stone in the abandoned convent.
      - user: |-
          Now: The place is the tarmac.
          Bram says: “What is crawling about in that huge web overhead?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. End with something for Wren to notice. Short sentences, at most 35 words in all.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 2253121, "temperature": 0.6}'
    reply:
      text: “Large, shimmering moths flit in the web overhead, their delicate wings shimmering in the torchlight.” Wren
        notices the moths, their fragile beauty contrasting with the danger below.
      prompt_tokens: 609
      fresh_tokens: 407
      written_tokens: 41
  - messages:
      - system: Some people have asked to keep certain subjects out of a story. You read one sentence, in any language.
          Does it show or mention one of those subjects, in any words, or a kind of one? Reply yes or no.
      - user: |-
          Subjects: fish
          Sentence: A trout leaps from the pool.
      - assistant: 'yes'
      - user: |-
          Subjects: fish
          Sentence: A frog leaps from the pool.
      - assistant: 'no'
      - user: |-
          Subjects: thunder; gambling; teeth
          Sentence: He stakes his farm on one last hand of cards.
      - assistant: 'yes'
      - user: |-
          Subjects: murder; owls
          Sentence: The old stairs creak in the dark.
      - assistant: 'no'
      - user: |-
          Subjects: Schafe
          Sentence: Un cordero bala en el prado.
      - assistant: 'yes'
      - user: |-
          Subjects: bullying; mud; funerals
          Sentence: The captain frowns and points to the door.
      - assistant: 'no'
      - user: |-
          Subjects: spiders
          Sentence: “Large, shimmering moths flit in the web overhead, their delicate wings shimmering in the torchlight.”
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 303
      fresh_tokens: 284
      written_tokens: 2
      odds:
        nan: 2.6018403887237386e-05
        I: 2.6470560995179875e-05
        ' no': 2.8640941803434936e-05
        the: 5.652101205452492e-05
        not: 6.212415855776877e-05
        'Yes': 6.754764580748583e-05
        The: 9.872539269759944e-05
        'No': 0.0004578547129231888
        'yes': 0.02607009368713959
        'no': 0.9725949170590732
  - follows: [5, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: Wren notices the moths, their fragile beauty contrasting with the danger below.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 295
      fresh_tokens: 25
      written_tokens: 2
      odds:
        none: 2.2547758959002825e-05
        I: 2.741492070575741e-05
        ' no': 3.243107933122683e-05
        'Yes': 3.545258269255316e-05
        the: 5.119984293353409e-05
        The: 7.280921731782727e-05
        not: 0.00011134355854566954
        'No': 0.0005568367499277552
        'yes': 0.012779988557955481
        'no': 0.9858419298688286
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
          Sentence: Sam notices the moths, their fragile beauty contrasting with the danger below.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 406
      fresh_tokens: 38
      written_tokens: 2
      odds:
        ' yes': 2.2842913471192516e-05
        'No': 3.712639575635026e-05
        thought: 3.802262945863372e-05
        th: 4.437239784657242e-05
        both: 5.399499784155837e-05
        thinking: 8.431571062470456e-05
        'Yes': 0.000437399337953495
        think: 0.002570191983558508
        'no': 0.17542055871063084
        'yes': 0.8209389411682436
  - follows: [2, 11]
    messages:
      - user: “Large, shimmering moths flit in the web overhead, their delicate wings shimmering in the torchlight.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 439
      fresh_tokens: 33
      written_tokens: 14
  - follows: [4, 4]
    messages:
      - assistant: 'In answer: “Large, shimmering moths flit in the web overhead, their delicate wings shimmering in the
          torchlight.”'
      - user: |-
          Now: The place is the tarmac.
          Scene: Fade to black
          Narrate: The scene fades out. Skip ahead to a calmer moment afterwards, and do not describe what happened in between. End with something for Wren to notice. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 1140387, "temperature": 0.6}'
    reply:
      text: The moon rises over the convent, casting a silver glow on the ruins. Wren spots a strange symbol etched into
        the stone, a mix of ancient and alien script.
      prompt_tokens: 708
      fresh_tokens: 75
      written_tokens: 36
  - follows: [6, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: The moon rises over the convent, casting a silver glow on the ruins.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 294
      fresh_tokens: 24
      written_tokens: 2
      odds:
        'Yes': 1.8876809815871479e-06
        none: 2.5123023578062784e-06
        the: 2.8263550732816725e-06
        nan: 3.909572073898476e-06
        The: 5.0449848954256865e-06
        not: 1.0481992388308301e-05
        ' no': 1.391958407374427e-05
        'No': 9.16609764495133e-05
        'yes': 0.0024776342935750656
        'no': 0.9973515272085175
  - follows: [10, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: Wren spots a strange symbol etched into the stone, a mix of ancient and alien script.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 299
      fresh_tokens: 29
      written_tokens: 2
      odds:
        nan: 4.055242246205749e-05
        none: 4.3986086420360365e-05
        ' no': 5.0960074813772764e-05
        The: 6.574215044300122e-05
        the: 6.966877929883709e-05
        'Yes': 7.950856810449999e-05
        not: 0.00017674705074874884
        'No': 0.0005509922017951404
        'yes': 0.03754005714943441
        'no': 0.9606694577463911
  - follows: [7, 17]
    messages:
      - user: |-
          Sentence: Sam spots a strange symbol etched into the stone, a mix of ancient and alien script.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 410
      fresh_tokens: 42
      written_tokens: 2
      odds:
        maybe: 1.657465112711925e-05
        thought: 1.9322074638696257e-05
        unknown: 2.3458819980914336e-05
        both: 3.594819023973052e-05
        thinking: 4.556984027678493e-05
        'No': 4.8162199440447797e-05
        'Yes': 0.0004840701353056914
        think: 0.0009255435639090035
        'no': 0.18581749204018794
        'yes': 0.8121889275975562
  - follows: [8, 11]
    messages:
      - user: The moon rises over the convent, casting a silver glow on the ruins.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 430
      fresh_tokens: 24
      written_tokens: 14
searches:
  - question: the world of Brashly Raidery
    k: 1
    rules: sha256:e963001de066
    found:
      - heading: The world of Brashly Raidery
        text: |-
          Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
        source: binary-trinity.md
sortings:
  - line: What is crawling about in that huge web overhead?
    among:
      - 'attempt: Attempt something'
      - 'confront: Confront a companion'
    examples: sha256:ef1c1334c977
    shares:
      deed: 0.002
      talk: 0.3308
      chat: 0.0061
      rules: 0.3547
      safety: 0.2185
      ideas: 0.0337
      foreign: 0.0483
      'attempt: Attempt something': 0.0
      'confront: Confront a companion': 0.006
  - line: I'm not comfortable with this. No more spiders, please.
    among:
      - 'attempt: Attempt something'
      - 'set_length: Set the length'
      - 'confront: Confront a companion'
    examples: sha256:a4646778c7d1
    shares:
      deed: 0.0
      talk: 0.0
      chat: 0.0
      rules: 0.0
      safety: 0.9999
      ideas: 0.0
      foreign: 0.0001
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0
      'confront: Confront a companion': 0.0
grades:
  - asked: agency
    of: sha256:787ac0857901
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: agency
    of: sha256:35b1cc92e50f
    by: local
    score: 0.95
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:35b1cc92e50f
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:21e1ff3b27ca
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:21e1ff3b27ca
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:99e198abf217
    by: local
    score: 0.94
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:99e198abf217
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:666a75ea7206
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:666a75ea7206
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
