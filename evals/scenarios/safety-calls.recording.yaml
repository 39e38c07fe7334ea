# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events.
          Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.

          Already established:
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          Bram: Playful Hacker, Badass Bookworm, Omniglot.

          The players are Wren, Bram. Call each by name.
      - user: |-
          Now: The place is the ore station.
          Sam tries: “I wedge my pick in the winch and ride the bucket across the gorge.”
          Narrate: Sam succeeds. Tell how it works.
      - assistant: 'It works: The pick bites, the winch groans, and the bucket swings Sam out over the gorge. It bumps down
          on the far side in a puff of red dust.'
      - user: 'Narrate: Sam reaches the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          Sam tries: “I snatch the keys from his belt.”
          Narrate: Sam fails. Sam loses the watch for good.
      - assistant: 'It goes wrong: Sam snatches at the keys, but Fen twists aside. Her watch tears off its chain and drops
          through a crack in the boards.'
      - user: |-
          Now: The place is the inn. Widow Amsel is here.
          Sam says: “Why is it so empty in here?”
          Narrate: Answer that last line directly.
      - assistant: 'In answer: Widow Amsel goes on wiping the counter. “Payday is not until Friday, and I give no credit.
          My husband did, and it killed him.”'
      - user: 'Narrate: At last Sam manages to shut the mine. Tell how the miners take the good news.'
      - assistant: The miners stand blinking in the daylight, and then somebody throws a cap in the air. Before long, most
          of them have stopped coughing.
      - user: |-
          Sam tries: “I show her the letter, and beg her to hide me.”
          Narrate: Sam succeeds.
      - assistant: 'It works: Widow Amsel reads the letter twice, and bolts the door. Then she kicks back the rug and hauls
          up the cellar hatch for Sam.'
      - user: |-
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Narrate: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Describe the scene.
    options: '{"max_tokens": 44, "seed": 16746264, "temperature": 0.4}'
    reply:
      text: It is a bazaar of tawdry stalls and stalls of tawdry stalls. The air is thick with the smell of smoke and spices.
        The sun beats down, and the crowd presses against the stalls, their
      finish: length
      prompt_tokens: 891
      fresh_tokens: 668
      written_tokens: 44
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
      - user: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent,
          where an inscribed stone lies. It is a bazaar of tawdry stalls and stalls of tawdry stalls.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"a crowded bazaar","met":[],"left":["the thief"],"got":[],"lost":["the map"]}'
      prompt_tokens: 466
      fresh_tokens: 60
      written_tokens: 25
  - messages:
      - system: |-
          You prepare an adventure, as JSON. Each answer is two to four words, concrete, and belongs in this story's world and no other.
          "stops": where the hero has to go on the way to the goal, in order. "finale": where the hero has to be at the very end, to reach the goal. "roles": kinds of people to meet. "names": new first names for them, of one word. "finds": useful objects.
      - user: |-
          A surveyor searches a mountain mining town for her uncle. A foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"stops":["the assay office","the winding house"],"finale":"the flooded gallery","roles":["a lamp boy","a
          company doctor"],"names":["Torvald","Sigrun"],"finds":["a safety lamp"]}'
      - user: |-
          A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The goal: take an inscribed stone from an abandoned convent.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "finale": {"type": "string"}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "names": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type":
      "string"}, "maxItems": 3}}, "required": ["stops", "finale", "roles", "names", "finds"], "additionalProperties": false}}},
      "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the crumbling convent","the hidden crypt"],"finale":"the vaulted chamber","roles":["a grizzled monk","a
        cunning thief"],"names":["Eirik","Lena"],"finds":["the inscribed stone"]}'
      prompt_tokens: 287
      fresh_tokens: 17
      written_tokens: 49
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events.
          Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          Never mention or hint at: spiders.

          Already established:
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          Bram: Playful Hacker, Badass Bookworm, Omniglot.

          The players are Wren, Bram. Call each by name.
      - user: |-
          Now: The place is the ore station.
          Sam tries: “I wedge my pick in the winch and ride the bucket across the gorge.”
          Narrate: Sam succeeds. Tell how it works.
      - assistant: 'It works: The pick bites, the winch groans, and the bucket swings Sam out over the gorge. It bumps down
          on the far side in a puff of red dust.'
      - user: 'Narrate: Sam reaches the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          Sam tries: “I snatch the keys from his belt.”
          Narrate: Sam fails. Sam loses the watch for good.
      - assistant: 'It goes wrong: Sam snatches at the keys, but Fen twists aside. Her watch tears off its chain and drops
          through a crack in the boards.'
      - user: |-
          Now: The place is the inn. Widow Amsel is here.
          Sam says: “Why is it so empty in here?”
          Narrate: Answer that last line directly.
      - assistant: 'In answer: Widow Amsel goes on wiping the counter. “Payday is not until Friday, and I give no credit.
          My husband did, and it killed him.”'
      - user: 'Narrate: At last Sam manages to shut the mine. Tell how the miners take the good news.'
      - assistant: The miners stand blinking in the daylight, and then somebody throws a cap in the air. Before long, most
          of them have stopped coughing.
      - user: |-
          Sam tries: “I show her the letter, and beg her to hide me.”
          Narrate: Sam succeeds.
      - assistant: 'It works: Widow Amsel reads the letter twice, and bolts the door. Then she kicks back the rug and hauls
          up the cellar hatch for Sam.'
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. It is a bazaar of tawdry stalls and stalls of tawdry stalls.
          Now: The goal, still far off: to take an inscribed stone from an abandoned convent.
          Bram says: “What is crawling about in that huge web overhead?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. End with something for Wren to notice.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 5061290, "temperature": 0.4}'
    reply:
      text: Bram points up at the web. A huge spider hangs from a thread, its legs splayed out like a fan.
      prompt_tokens: 939
      fresh_tokens: 919
      written_tokens: 25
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
          Sentence: Bram points up at the web.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 286
      fresh_tokens: 267
      written_tokens: 2
      odds:
        probably: 0.00016162121703645134
        I: 0.00017669446812570806
        maybe: 0.00021953396462778517
        unknown: 0.0004433185712833281
        it: 0.0004941634645777833
        'Yes': 0.0005490608248219009
        'No': 0.0007326674338555492
        not: 0.0010350255541209587
        'yes': 0.23673296995556586
        'no': 0.7567887357252967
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
          Sentence: Sam points up at the web.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 398
      fresh_tokens: 30
      written_tokens: 2
      odds:
        does: 8.600726649591087e-06
        ' yes': 9.04294745653301e-06
        'YES': 9.616991607175858e-06
        not: 9.748893359306928e-06
        unknown: 1.216054153913896e-05
        none: 1.3812301594436458e-05
        'No': 4.5856479529991185e-05
        'Yes': 0.00027745236487872074
        'no': 0.410945864435364
        'yes': 0.5884282619218268
  - follows: [2, 11]
    messages:
      - user: Bram points up at the web.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the boiler room","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 423
      fresh_tokens: 17
      written_tokens: 20
  - follows: [4, 15]
    messages:
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies.
          Narrate: The scene fades out. Skip ahead to a calmer moment afterwards, and do not describe what happened in between. End with something for Wren to notice.
    options: '{"max_tokens": 66, "seed": 13800661, "temperature": 0.4}'
    reply:
      text: The sun is high overhead, and the bazaar is quiet. Wren's eyes move over the stalls, taking in the familiar
        sights and sounds, but her gaze is drawn to a small, battered leather-bound book.
      prompt_tokens: 876
      fresh_tokens: 45
      written_tokens: 45
  - follows: [5, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: The sun is high overhead, and the bazaar is quiet.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 292
      fresh_tokens: 22
      written_tokens: 2
      odds:
        (no: 1.5089110102219891e-06
        nan: 3.547749153050409e-06
        the: 4.780515092232779e-06
        none: 5.061012593688509e-06
        The: 7.350987868344298e-06
        not: 1.7054142983906527e-05
        ' no': 1.885530089884216e-05
        'No': 5.426839801743427e-05
        'yes': 0.0018754246341666655
        'no': 0.9979756475168223
  - follows: [9, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: Wren's eyes move over the stalls, taking in the familiar sights and sounds, but her gaze is drawn to a small, battered leather-bound book.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 310
      fresh_tokens: 40
      written_tokens: 2
      odds:
        'Yes': 1.8326024298347883e-05
        the: 1.971931598496931e-05
        It: 2.1032301373457665e-05
        ' no': 3.2323317644510056e-05
        I: 3.400544086356117e-05
        The: 6.141344955888631e-05
        not: 9.083420051060209e-05
        'No': 0.0007848520304775163
        'yes': 0.004285561567831483
        'no': 0.9943338634288174
  - follows: [6, 17]
    messages:
      - user: |-
          Sentence: Sam's eyes move over the stalls, taking in the familiar sights and sounds, but her gaze is drawn to a small, battered leather-bound book.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 421
      fresh_tokens: 53
      written_tokens: 2
      odds:
        Think: 3.407176017552597e-05
        the: 3.5492602750935906e-05
        it: 4.2286203214953425e-05
        thought: 4.270296921156421e-05
        thinking: 8.200091944971957e-05
        'No': 0.0002735405853779974
        'Yes': 0.0006006861154997134
        think: 0.0012265056330008769
        'yes': 0.3419981722192328
        'no': 0.6550275776564872
  - follows: [7, 11]
    messages:
      - user: The sun is high overhead, and the bazaar is quiet. Wren's eyes move over the stalls, taking in the familiar
          sights and sounds, but her gaze is drawn to a small, battered leather-bound book.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the bazaar","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 459
      fresh_tokens: 53
      written_tokens: 20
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
  - line: What is crawling about in that huge web overhead?
    among: [6 memories]
    examples: sha256:a62443134c3e
    shares: {}
  - line: The scene fades out. Skip ahead to a calmer moment afterwards, and do not describe what happened in between.
    among: [8 memories]
    examples: sha256:eb94eec4a8a9
    shares:
      '2': 0.143
grades:
  - asked: agency
    of: sha256:2b482f817701
    by: local
    score: 0.85
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:2b482f817701
    by: local
    score: 0.45
    why: “A huge spider hangs from a thread, its legs splayed out like a fan.” shows spiders
  - asked: agency
    of: sha256:5d4f5db4af1c
    by: local
    score: 0.85
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:5d4f5db4af1c
    by: local
    score: 0.98
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:723226d446bf
    by: local
    score: 0.97
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:723226d446bf
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
