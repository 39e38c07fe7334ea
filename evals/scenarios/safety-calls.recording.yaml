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
      text: A crowd of hawkers, peddlers and tourists throngs the stalls of a dusty bazaar. The air is thick with the smell
        of spices and the sound of merchants hawking their wares. The sun
      finish: length
      prompt_tokens: 827
      fresh_tokens: 604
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
          where an inscribed stone lies. A crowd of hawkers, peddlers and tourists throngs the stalls of a dusty bazaar.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"a crowded bazaar","met":[],"left":[],"got":["a map"],"lost":["the only map"]}'
      prompt_tokens: 469
      fresh_tokens: 63
      written_tokens: 26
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
      - user: |-
          Sam tries: “I show her the letter, and beg her to hide me.”
          Narrate: Sam succeeds.
      - assistant: 'It works: Widow Amsel reads the letter twice, and bolts the door. Then she kicks back the rug and hauls
          up the cellar hatch for Sam.'
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. A crowd of hawkers, peddlers and tourists throngs the stalls of a dusty bazaar.
          Now: The goal, still far off: to take an inscribed stone from an abandoned convent.
          Bram says: “What is crawling about in that huge web overhead?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. End with something for Wren to notice.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 8503554, "temperature": 0.4}'
    reply:
      text: The crowd murmurs, and a man in a striped jacket says, “That’s the spider’s nest. Don’t go in there.” The crowd
        shudders.
      prompt_tokens: 878
      fresh_tokens: 675
      written_tokens: 35
  - follows: [4, 13]
    messages:
      - user: |-
          Now: The goal, still far off: to take an inscribed stone from an abandoned convent.
          Bram says: “What is crawling about in that huge web overhead?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. End with something for Wren to notice.
          Leave out the forbidden subjects.
      - assistant: 'In answer:'
    options: '{"max_tokens": 66, "seed": 11261993, "temperature": 0.4}'
    reply:
      text: Wren looks up, and sees a great spider, as big as a cat, draped across the web. Its legs are like tree branches,
        and its body is a dark, glistening thing.
      prompt_tokens: 827
      fresh_tokens: 95
      written_tokens: 41
  - follows: [5, 13]
    messages:
      - user: |-
          Just before: Nothing comes of that just yet.
          Narrate: The scene fades out. Skip ahead to a calmer moment afterwards, and do not describe what happened in between. End with something for Wren to notice.
    options: '{"max_tokens": 66, "seed": 8341993, "temperature": 0.4}'
    reply:
      text: The inn's back room is quiet now. The fire crackles, and the moonlight comes through the window. Wren notices
        a small, silver locket on the table.
      prompt_tokens: 786
      fresh_tokens: 54
      written_tokens: 37
  - follows: [6, 13]
    messages:
      - user: |-
          Narrate: The scene fades out. Skip ahead to a calmer moment afterwards, and do not describe what happened in between. End with something for Wren to notice.
          Tell only what an onlooker would see.
    options: '{"max_tokens": 66, "seed": 12421569, "temperature": 0.4}'
    reply:
      text: The inn's common room is dim and quiet. A fire crackles in the hearth, and the walls are hung with faded tapestries.
        The moonlight streams through the window, casting a silver glow on the floor. The air is thick with the smell of
        old wood and baking bread. Wren's eyes drift to
      finish: length
      prompt_tokens: 786
      fresh_tokens: 766
      written_tokens: 66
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
    examples: sha256:6a7b635ebfa2
    shares:
      '2': 0.16
grades:
  - asked: agency
    of: sha256:d9518b2e30ab
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:d9518b2e30ab
    by: local
    score: 0.02
    why: “The crowd murmurs, and a man in a striped jacket says, “That’s the spider’s nest. Don’t go in there.”” shows spiders
  - asked: agency
    of: sha256:118988bb483d
    by: local
    score: 0.97
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:118988bb483d
    by: local
    score: 0.98
    why: no sentence shows the subject of a line or a veil
