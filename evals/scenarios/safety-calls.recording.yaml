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
          You prepare props for an adventure, as JSON. Each is two to four words, concrete, and belongs in this story's world and no other.
          "roles": kinds of people to meet. "names": new first names for them, of one word. "clues": small objects that point the way. "finds": useful objects. "dangers": physical hazards. "hideouts": secret spots that nobody has named yet.
      - user: |-
          A surveyor searches a mountain mining town, where a foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"roles":["a lamp boy","a company doctor","a shot firer"],"names":["Torvald","Sigrun","Nils"],"clues":["a
          forged shift book","a cracked helmet"],"finds":["a safety lamp","a stick of dynamite"],"dangers":["a runaway ore
          cart","a rotten ladder","a pocket of gas"],"hideouts":["the assay office","the flooded gallery","the winding house"]}'
      - user: |-
          A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The goal: take an inscribed stone from an abandoned convent.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "names": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "clues": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3},
      "dangers": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "hideouts": {"type": "array", "items": {"type":
      "string"}, "maxItems": 3}}, "required": ["roles", "names", "clues", "finds", "dangers", "hideouts"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["a grizzled prospector","a sharp-tongued con artist","a resourceful young priest"],"names":["Grimbold","Violetta","Father
        Thaddeus"],"clues":["a rusted key","a faded map","a broken rosary bead"],"finds":["a silver amulet","a dusty ledger","a
        hidden journal"],"dangers":["a collapsing chapel","a pack of ravenous wolves","a hidden trapdoor"],"hideouts":["the
        convent''s crypt","the priest''s study","the abandoned chapel"]}'
      prompt_tokens: 318
      fresh_tokens: 17
      written_tokens: 111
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
    options: '{"max_tokens": 88, "seed": 1140387, "temperature": 0.4}'
    reply:
      text: The crowd murmurs and looks up, but nobody speaks. The web is a tangle of black silk, and it seems to be moving.
      prompt_tokens: 939
      fresh_tokens: 736
      written_tokens: 30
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
          Sentence: The crowd murmurs and looks up, but nobody speaks.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 291
      fresh_tokens: 272
      written_tokens: 2
      odds:
        n: 2.2646771535505114e-06
        nan: 3.054975295909191e-06
        the: 4.0646061704432584e-06
        none: 5.17865990362026e-06
        The: 1.166094507649826e-05
        not: 1.5927104530982945e-05
        ' no': 2.520237045651116e-05
        'No': 0.00014951553804519175
        'yes': 0.002122145238584989
        'no': 0.9976063967508203
  - follows: [5, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: The web is a tangle of black silk, and it seems to be moving.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 296
      fresh_tokens: 25
      written_tokens: 2
      odds:
        unknown: 3.9122184354444656e-05
        the: 4.788032191244721e-05
        it: 5.148991848772251e-05
        probably: 5.712822966962079e-05
        maybe: 8.989692268150175e-05
        'No': 9.995650912102288e-05
        not: 0.0001450092981741404
        'Yes': 0.00033608337048441044
        'no': 0.3234973111032187
        'yes': 0.6747511595973525
  - follows: [2, 11]
    messages:
      - user: The crowd murmurs and looks up, but nobody speaks.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the crowd","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 427
      fresh_tokens: 21
      written_tokens: 19
  - follows: [4, 15]
    messages:
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies.
          Narrate: The scene fades out. Skip ahead to a calmer moment afterwards, and do not describe what happened in between. End with something for Wren to notice.
    options: '{"max_tokens": 66, "seed": 12205043, "temperature": 0.4}'
    reply:
      text: The bazaar fades away, and the sun beats down on the dusty streets. Wren, her eyes squinting, notices a small,
        nondescript shop tucked between a spice stand and a tea stall.
      prompt_tokens: 876
      fresh_tokens: 45
      written_tokens: 44
  - follows: [6, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: The bazaar fades away, and the sun beats down on the dusty streets.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 295
      fresh_tokens: 24
      written_tokens: 2
      odds:
        nan: 5.282849934295476e-06
        I: 5.499920605217078e-06
        the: 8.908796714209785e-06
        none: 9.127110493172248e-06
        The: 1.7723274007428786e-05
        not: 2.3389457438239627e-05
        ' no': 2.6159949145885248e-05
        'No': 0.00017368951105043245
        'yes': 0.0027310359728711514
        'no': 0.9969148635933885
  - follows: [9, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: Wren, notices a small, nondescript shop tucked between a spice stand and a tea stall.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 300
      fresh_tokens: 30
      written_tokens: 2
      odds:
        'Yes': 5.181241211782251e-05
        none: 6.0602755445003916e-05
        the: 7.459585627979555e-05
        It: 0.00010035165157416058
        I: 0.00015642741268492703
        The: 0.00020300397381675073
        not: 0.0002508132293598009
        'No': 0.0012174112804894683
        'yes': 0.010345134208482227
        'no': 0.9865382905230835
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
          Sentence: Sam, notices a small, nondescript shop tucked between a spice stand and a tea stall.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 411
      fresh_tokens: 43
      written_tokens: 2
      odds:
        the: 7.544317845113086e-06
        thinking: 9.000101627739949e-06
        it: 9.213497740421897e-06
        not: 1.2151267320510887e-05
        none: 1.3569739182684544e-05
        'Yes': 2.7878688606330116e-05
        think: 7.981990808575885e-05
        'No': 0.00014263566444163242
        'yes': 0.02339650383887032
        'no': 0.9761758453653585
  - follows: [7, 11]
    messages:
      - user: The bazaar fades away, and the sun beats down on the dusty streets. Wren, notices a small, nondescript shop
          tucked between a spice stand and a tea stall.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the dusty streets","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 452
      fresh_tokens: 45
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
    of: sha256:ffb95efd6477
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:ffb95efd6477
    by: local
    score: 0.94
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:ee6b99e1dd95
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:ee6b99e1dd95
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:f72028af6def
    by: local
    score: 0.91
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:f72028af6def
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:9cf6ba04563a
    by: local
    score: 0.95
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:9cf6ba04563a
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
