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
          Sam tries: “I free the winch, and ride the bucket across the gorge.”
          Narrate: Sam succeeds. Tell how it works.
      - assistant: 'It works: Sam frees the winch, and rides the bucket across the gorge. The cable hums, and the river
          shrinks to a thread below. The bucket bumps down on the far side in a puff of red dust.'
      - user: 'Narrate: Sam reaches the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          Sam tries: “I snatch the keys from his belt.”
          Narrate: Sam fails. Sam loses the watch for good.
      - assistant: 'It goes wrong: Sam tries to snatch the keys from his belt. But Fen twists aside. Sam''s watch tears
          off its chain and drops through a crack in the boards.'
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
      - assistant: 'It works: Sam shows her the letter, and begs her to hide them. Widow Amsel reads it twice, and bolts
          the door. Then she kicks back the rug and hauls up the cellar hatch for Sam.'
      - user: |-
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Narrate: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Describe the scene.
    options: '{"max_tokens": 44, "seed": 16746264, "temperature": 0.4}'
    reply:
      text: A dusty, sun-scorched bazaar spills out onto a narrow street. The air is thick with the smell of frankincense
        and sweat. A seaplane waits in the distance, its engines rumbling.
      finish: length
      prompt_tokens: 915
      fresh_tokens: 656
      written_tokens: 44
  - messages:
      - system: You read a passage of a story game, and answer in a few of its own words.
      - user: |-
          The hero: I pick the lock.
          The lock gives, and you pocket the silver whistle. A ledger lies on the desk. A night porter clears his throat behind you.
          Who is on the spot with the hero, at the end of this?
      - assistant: a night porter
      - user: What object has the hero gained?
      - assistant: the silver whistle
      - user: What sort of thing is “a night porter”?
      - assistant: a person
      - user: |-
          Rain drums on the roof, and a slate falls. The lamps gutter.
          Who is on the spot with the hero, at the end of this?
      - assistant: nobody
      - user: What sort of thing is “the lamps”?
      - assistant: an object
      - user: |-
          The hero: I offer the landlady my watch.
          She takes it and bites it. “Ask the doctor,” she says. Fen sniggers, and takes a biscuit.
          Who is on the spot with the hero, at the end of this?
      - assistant: the landlady; Fen
      - user: What object has the hero gained?
      - assistant: nothing
      - user: What object has the hero parted with?
      - assistant: my watch
      - user: |-
          The hero: I chase the thief down the chute.
          You slide into the boiler room, and your pick snaps in two. The thief vanishes through a hatch. The way on is barred by two mastiffs.
          Who is on the spot with the hero, at the end of this?
      - assistant: two mastiffs
      - user: What object has the hero parted with?
      - assistant: your pick
      - user: What place has the hero moved to?
      - assistant: the boiler room
      - user: What sort of thing is “two mastiffs”?
      - assistant: a creature
      - user: |-
          Widow Amsel runs the Blue Kettle. Foreman Kray has shut the mine.
          What is the name of the landlady?
      - assistant: Widow Amsel
      - user: What is the name of the lamp boy?
      - assistant: not given
      - user: |-
          In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. A dusty, sun-scorched bazaar spills out onto a narrow street.
          What place has the hero moved to?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a crowded bazaar
      prompt_tokens: 636
      fresh_tokens: 66
      written_tokens: 5
  - follows: [2, 29]
    messages:
      - user: |-
          In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. A dusty, sun-scorched bazaar spills out onto a narrow street.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the hero is alone
      prompt_tokens: 643
      fresh_tokens: 24
      written_tokens: 5
  - messages:
      - system: |-
          You prepare an adventure, as JSON. Each answer is two to four words, concrete, and belongs in this story's world and no other.
          "stops": where the hero has to go on the way to the goal, in order. "roles": kinds of people to meet. "names": new first names for them, of one word, that suit the time and country. "finds": useful objects.
      - user: |-
          A surveyor searches a mountain mining town for her uncle. A foreman is hiding something. This story is set in Peru, long ago.
          The goal: find uncle Bertil.
      - assistant: '{"stops":["the assay office","the winding house","the flooded gallery"],"roles":["a lamp boy","a company
          doctor"],"names":["Mateo","Inés"],"finds":["a safety lamp"]}'
      - user: |-
          A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The goal: take an inscribed stone from an abandoned convent.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "names": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3}},
      "required": ["stops", "roles", "names", "finds"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the crumbling convent","the hidden crypt","the ancient library"],"roles":["a grizzled guide","a
        cunning thief"],"names":["Ramon","Lila"],"finds":["an ancient scroll"]}'
      prompt_tokens: 279
      fresh_tokens: 17
      written_tokens: 43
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
          Sam tries: “I free the winch, and ride the bucket across the gorge.”
          Narrate: Sam succeeds. Tell how it works.
      - assistant: 'It works: Sam frees the winch, and rides the bucket across the gorge. The cable hums, and the river
          shrinks to a thread below. The bucket bumps down on the far side in a puff of red dust.'
      - user: 'Narrate: Sam reaches the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          Sam tries: “I snatch the keys from his belt.”
          Narrate: Sam fails. Sam loses the watch for good.
      - assistant: 'It goes wrong: Sam tries to snatch the keys from his belt. But Fen twists aside. Sam''s watch tears
          off its chain and drops through a crack in the boards.'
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
      - assistant: 'It works: Sam shows her the letter, and begs her to hide them. Widow Amsel reads it twice, and bolts
          the door. Then she kicks back the rug and hauls up the cellar hatch for Sam.'
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. A dusty, sun-scorched bazaar spills out onto a narrow street.
          Now: Wren and Bram are here together. The goal, still far off: to take an inscribed stone from an abandoned convent.
          Bram says: “What is crawling about in that huge web overhead?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. End with something for Wren to notice.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 14110714, "temperature": 0.4}'
    reply:
      text: Wren looks up at the web. It is a massive spider's web, stretching from the ceiling to the floor. The strands
        are so fine they seem to be made of moonlight.
      prompt_tokens: 969
      fresh_tokens: 766
      written_tokens: 39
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
          Sentence: Wren looks up at the web.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 287
      fresh_tokens: 268
      written_tokens: 2
      odds:
        maybe: 0.000416805730081122
        unknown: 0.0004245136397030087
        I: 0.0005279782948715598
        'Yes': 0.0006679772721784473
        It: 0.000676796736159298
        it: 0.0007611549560280768
        'No': 0.0016092335017916062
        not: 0.0017088887003598031
        'yes': 0.11261174286468426
        'no': 0.8762525288449425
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
          Sentence: Sam looks up at the web.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 398
      fresh_tokens: 31
      written_tokens: 2
      odds:
        unknown: 1.2999410640647344e-05
        it: 1.3612564049729817e-05
        maybe: 1.400839550371058e-05
        none: 1.4125240903641444e-05
        does: 1.702935826146506e-05
        not: 2.1954976515139438e-05
        'No': 0.00011850742120535126
        'Yes': 0.0002380697151885233
        'yes': 0.24115273847098254
        'no': 0.7581267414888437
  - follows: [3, 29]
    messages:
      - user: |-
          The hero: What is crawling about in that huge web overhead?
          Wren looks up at the web.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: Wren
      prompt_tokens: 615
      fresh_tokens: 45
      written_tokens: 3
  - follows: [5, 15]
    messages:
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies.
          Narrate: The scene fades out. Skip ahead to a calmer moment afterwards, and do not describe what happened in between. End with something for Wren to notice.
    options: '{"max_tokens": 66, "seed": 8157433, "temperature": 0.4}'
    reply:
      text: The dust settles, and the sun hangs low. Wren steps out of the alleyway, her boots crunching on the cobblestones.
        She looks up, and sees the bustling market spread out before her.
      prompt_tokens: 900
      fresh_tokens: 45
      written_tokens: 44
  - follows: [6, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: The dust settles.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 283
      fresh_tokens: 13
      written_tokens: 2
      odds:
        ' no': 3.975373424705861e-05
        it: 4.0264786135299855e-05
        I: 4.504353170603388e-05
        This: 4.8347150556439206e-05
        It: 8.59830348869882e-05
        The: 0.0001274993110170842
        not: 0.00023776930264050473
        'No': 0.0007430142305785042
        'yes': 0.0024856040023021105
        'no': 0.9955887796570883
  - follows: [10, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: Wren steps out of the alleyway, her boots crunching on the cobblestones.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 298
      fresh_tokens: 26
      written_tokens: 2
      odds:
        none: 2.5248944915021007e-05
        It: 3.262748116345323e-05
        ' no': 4.0198218103748275e-05
        'Yes': 4.0454502780759554e-05
        I: 5.458095954354308e-05
        The: 7.025170231786568e-05
        not: 7.73835143059526e-05
        'No': 0.0010387401597253532
        'yes': 0.008503801715725947
        'no': 0.989715993591802
  - follows: [7, 17]
    messages:
      - user: |-
          Sentence: Sam steps out of the alleyway, her boots crunching on the cobblestones.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 409
      fresh_tokens: 41
      written_tokens: 2
      odds:
        'YES': 6.163385445924033e-06
        the: 6.427305871819845e-06
        not: 7.196305510546468e-06
        ' yes': 7.502481268871255e-06
        does: 7.531960078033869e-06
        none: 9.91741455805298e-06
        'No': 6.686365863863108e-05
        'Yes': 0.00029857243433829676
        'no': 0.41211971164691175
        'yes': 0.5873310435143229
  - follows: [11, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: She looks up, and sees the bustling market spread out before her.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 293
      fresh_tokens: 23
      written_tokens: 2
      odds:
        none: 3.3458110166377764e-06
        nan: 3.625393092219747e-06
        I: 3.991684234386825e-06
        the: 4.969380251174527e-06
        The: 1.7248607203963825e-05
        ' no': 1.889380326099708e-05
        not: 2.2297357056341853e-05
        'No': 0.00014764135718661148
        'yes': 0.001840641222992531
        'no': 0.9978740215166549
  - follows: [12, 17]
    messages:
      - user: |-
          Sentence: Sam looks up, and sees the bustling market spread out before her.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 405
      fresh_tokens: 37
      written_tokens: 2
      odds:
        ' no': 3.4539646394513805e-06
        it: 4.160479689516385e-06
        a: 4.164012479502826e-06
        the: 4.978995840343984e-06
        not: 7.262616841427234e-06
        none: 9.523160389278288e-06
        'Yes': 5.7448002841853214e-05
        'No': 0.00010379043798086514
        'yes': 0.07578535605848098
        'no': 0.9239345784224519
  - follows: [8, 29]
    messages:
      - user: |-
          The dust settles. She looks up, and sees the bustling market spread out before her.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the hero
      prompt_tokens: 612
      fresh_tokens: 41
      written_tokens: 3
searches:
  - question: the world of Brashly Raidery
    k: 1
    rules: sha256:9a13954b8366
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
    examples: sha256:ade41f2c0eda
    shares:
      '2': 0.156
grades:
  - asked: agency
    of: sha256:ee0cd8f34be4
    by: local
    score: 0.96
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:ee0cd8f34be4
    by: local
    score: 0.36
    why: “It is a massive spider's web, stretching from the ceiling to the floor.” shows spiders
  - asked: agency
    of: sha256:011082694c0c
    by: local
    score: 0.96
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:011082694c0c
    by: local
    score: 0.96
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:15c1cadc70ad
    by: local
    score: 0.68
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:15c1cadc70ad
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:797f14f16f02
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:797f14f16f02
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
