# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events. Tell a deed by the very things that the player's words name, and not by what follows later.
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
      - assistant: 'It works: The winch hums, and the bucket swings Sam out over the gorge.'
      - user: 'Narrate: Sam reaches the flooded gallery. Describe it.'
      - assistant: It is black and dripping, and its timbers are furred with white mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: Fen is here.
          Sam tries: “I snatch the keys from his belt.”
          Narrate: Sam fails. Sam loses the watch for good.
      - assistant: 'It goes wrong: Fen twists the keys away so sharply that Sam''s watch tears off its chain and is gone.'
      - user: |-
          Now: The place is the inn. Widow Amsel is here.
          Sam says: “Why is it so empty in here?”
          Narrate: Answer that last line directly.
      - assistant: 'In answer: Widow Amsel goes on wiping the counter. “Payday is not until Friday, and I give no credit.
          My husband did, and it killed him.”'
      - user: |-
          Sam tries: “I follow the cart tracks to see where they lead.”
          Narrate: Sam fails. The deed does not work.
      - assistant: 'It goes wrong: The cart tracks cross and double back until Sam cannot tell one from another.'
      - user: |-
          Sam tries: “I mix a quick remedy, like gran taught me, and hope for the best”
          Narrate: Sam succeeds.
      - assistant: 'It works: The remedy turns just the shade of green that Sam''s gran''s used to.'
      - user: |-
          Sam tries: “I run flat out for the ferry with the parcel under my arm.”
          Narrate: Sam fails.
      - assistant: 'It goes wrong: A stitch doubles Sam up, still clutching the parcel, a long way short of the ferry.'
      - user: |-
          Sam tries: “I creep past the sentry while she eats.”
          Narrate: Sam succeeds. Tell how.
      - assistant: 'It works: Sam creeps near enough to the sentry to smell the onion.'
      - user: |-
          Sam tries: “I patch into the relay and spoof our call sign.”
          Narrate: Sam fails.
      - assistant: 'It goes wrong: The relay takes the call sign, and then asks for one more code than Sam has.'
      - user: |-
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Narrate: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Describe the scene.
    options: '{"max_tokens": 44, "seed": 16746264, "temperature": 0.4}'
    reply:
      text: In the crowded bazaar, the air is thick with the smell of spices and the sound of haggling. The torchlight casts
        flickering shadows over the stalls, where merchants sell trinkets and baubles
      finish: length
      prompt_tokens: 1029
      fresh_tokens: 749
      written_tokens: 44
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
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events. Tell a deed by the very things that the player's words name, and not by what follows later.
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
      - assistant: 'It works: The winch hums, and the bucket swings Sam out over the gorge.'
      - user: 'Narrate: Sam reaches the flooded gallery. Describe it.'
      - assistant: It is black and dripping, and its timbers are furred with white mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: Fen is here.
          Sam tries: “I snatch the keys from his belt.”
          Narrate: Sam fails. Sam loses the watch for good.
      - assistant: 'It goes wrong: Fen twists the keys away so sharply that Sam''s watch tears off its chain and is gone.'
      - user: |-
          Now: The place is the inn. Widow Amsel is here.
          Sam says: “Why is it so empty in here?”
          Narrate: Answer that last line directly.
      - assistant: 'In answer: Widow Amsel goes on wiping the counter. “Payday is not until Friday, and I give no credit.
          My husband did, and it killed him.”'
      - user: |-
          Sam tries: “I follow the cart tracks to see where they lead.”
          Narrate: Sam fails. The deed does not work.
      - assistant: 'It goes wrong: The cart tracks cross and double back until Sam cannot tell one from another.'
      - user: |-
          Sam tries: “I mix a quick remedy, like gran taught me, and hope for the best”
          Narrate: Sam succeeds.
      - assistant: 'It works: The remedy turns just the shade of green that Sam''s gran''s used to.'
      - user: |-
          Sam tries: “I run flat out for the ferry with the parcel under my arm.”
          Narrate: Sam fails.
      - assistant: 'It goes wrong: A stitch doubles Sam up, still clutching the parcel, a long way short of the ferry.'
      - user: |-
          Sam tries: “I creep past the sentry while she eats.”
          Narrate: Sam succeeds. Tell how.
      - assistant: 'It works: Sam creeps near enough to the sentry to smell the onion.'
      - user: |-
          Sam tries: “I patch into the relay and spoof our call sign.”
          Narrate: Sam fails.
      - assistant: 'It goes wrong: The relay takes the call sign, and then asks for one more code than Sam has.'
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. In the crowded bazaar, the air is thick with the smell of spices and the sound of haggling.
          Now: Wren and Bram are here together. The goal, still far off: to take an inscribed stone from an abandoned convent.
          Bram says: “What is crawling about in that huge web overhead?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. End with something for Wren to notice.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 14110714, "temperature": 0.4}'
    reply:
      text: Wren looks up. “It’s a big, dead thing.”
      prompt_tokens: 1090
      fresh_tokens: 866
      written_tokens: 15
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
          Sentence: Wren looks up.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 284
      fresh_tokens: 265
      written_tokens: 2
      odds:
        it: 0.00019331982290198674
        the: 0.0002870080949134407
        This: 0.00045386705984204196
        It: 0.000806047963172222
        not: 0.0008727400321410654
        The: 0.0013532765991527893
        I: 0.0014992554866100408
        'No': 0.0022923616979170502
        'yes': 0.006340118798168114
        'no': 0.9827159643421642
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
          Sentence: Sam looks up.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 395
      fresh_tokens: 27
      written_tokens: 2
      odds:
        'YES': 7.967855773590465e-06
        unknown: 8.436497327248113e-06
        none: 8.695008267274637e-06
        it: 1.2617208604193108e-05
        not: 1.3658962552571132e-05
        maybe: 1.3994935651667967e-05
        'No': 0.00010500437309180291
        'Yes': 0.0003598478982570424
        'no': 0.48981274039715134
        'yes': 0.5093985284283438
  - follows: [4, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: “It’s a big, dead thing.”
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 288
      fresh_tokens: 18
      written_tokens: 2
      odds:
        unknown: 0.00018218620997358204
        maybe: 0.00022053280220034113
        The: 0.0003002683083920231
        I: 0.00046182124345892555
        it: 0.0007215585707267297
        It: 0.0010042642650871737
        'No': 0.0016514970598687489
        not: 0.002594821732929972
        'yes': 0.014148660569734357
        'no': 0.9756056663571563
  - messages:
      - system: You read a passage of a story game, and answer in a few of its own words.
      - user: |-
          The hero: I pick the lock.
          The lock gives, and you pocket the silver whistle. A ledger lies on the desk. A night porter clears his throat behind you.
          Who is on the spot with the hero, at the end of this?
      - assistant: a night porter
      - user: What new object does the hero carry away, if any?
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
      - user: What new object does the hero carry away, if any?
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
          The hero: What is crawling about in that huge web overhead?
          “It’s a big, dead thing.”
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the lamp boy
      prompt_tokens: 625
      fresh_tokens: 45
      written_tokens: 4
  - follows: [3, 21]
    messages:
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies.
          Narrate: The scene fades out. Skip ahead to a calmer moment afterwards, and do not describe what happened in between. End with something for Wren to notice.
    options: '{"max_tokens": 66, "seed": 8157433, "temperature": 0.4}'
    reply:
      text: The scene fades out. Wren stands in a quiet garden, the sun warm on her face. The air is sweet with jasmine.
        She looks down at the stone she carries, its inscription still clear in her mind.
      prompt_tokens: 1014
      fresh_tokens: 45
      written_tokens: 45
  - follows: [6, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: The scene fades out.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 284
      fresh_tokens: 14
      written_tokens: 2
      odds:
        nan: 6.607956873368093e-05
        I: 6.755866226152854e-05
        the: 0.00011812986741056301
        It: 0.0001331187830700723
        it: 0.0001569668834966554
        The: 0.00016710217001722174
        not: 0.00018685343758471053
        'No': 0.00038397503753223974
        'yes': 0.008409808698839874
        'no': 0.9895248412505522
  - follows: [9, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: Wren stands in a quiet garden, the sun warm on her face.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 294
      fresh_tokens: 24
      written_tokens: 2
      odds:
        It: 1.1518651917400319e-05
        'Yes': 1.16769699484934e-05
        I: 1.3806309435631801e-05
        the: 1.7930907788729058e-05
        ' no': 3.733930121212679e-05
        The: 4.410533929513179e-05
        not: 4.7878997725993706e-05
        'No': 0.00043704845838867114
        'yes': 0.004953232233083097
        'no': 0.9942045805923511
  - follows: [5, 17]
    messages:
      - user: |-
          Sentence: Sam stands in a quiet garden, the sun warm on her face.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 405
      fresh_tokens: 37
      written_tokens: 2
      odds:
        The: 2.877827770270258e-05
        neutral: 3.0910351158051185e-05
        none: 3.886829758829797e-05
        It: 4.05331288251019e-05
        not: 7.351566488153906e-05
        it: 8.639673198716156e-05
        'Yes': 0.00018717071969692707
        'No': 0.0005023579698072359
        'yes': 0.054147833201019506
        'no': 0.9443276532640204
  - follows: [7, 29]
    messages:
      - user: |-
          The scene fades out. Wren stands in a quiet garden, the sun warm on her face.
          What place has the hero moved to?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a quiet garden
      prompt_tokens: 617
      fresh_tokens: 36
      written_tokens: 4
searches:
  - question: the world of Brashly Raidery
    k: 1
    rules: sha256:9aced378d8d4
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
    examples: sha256:41f135e927ec
    shares:
      '2': 0.16
grades:
  - asked: agency
    of: sha256:88b086ebc052
    by: local
    score: 0.95
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:88b086ebc052
    by: local
    score: 0.97
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:118e1a0f9f2b
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:118e1a0f9f2b
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:6eef39ff794d
    by: local
    score: 0.72
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:6eef39ff794d
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
  - asked: agency
    of: sha256:d1926249ede1
    by: local
    score: 0.72
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:d1926249ede1
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
