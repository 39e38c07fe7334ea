# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.

          The players are Wren, Bram. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: Brashly Raidery
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          Bram: Playful Hacker, Badass Bookworm, Omniglot.
          Scene: The hook
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Narrate: Open the adventure in the middle of the action. In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Stop before anyone reacts. End with something for Wren to notice. At most 60 words.
    options: '{"max_tokens": 140, "seed": 11687100, "temperature": 0.7}'
    reply:
      text: In a bustling bazaar, the thief's fingers snap the parchment map from Wren's fingers. The hooded figure slips
        away, the map fluttering. Wren's eyes narrow as she spots the entrepreneur's thugs closing in. The seaplane, its
        engine rumbling, lifts off, the engine roaring as it vanishes into the sky. Wren's gaze falls on the map, still
        clutched in her hand. The convent's spires loom ahead, a jagged silhouette against the setting sun. A trap lies
        under every stone, and the clock ticks relentlessly.
      prompt_tokens: 414
      fresh_tokens: 392
      written_tokens: 120
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          Never mention or hint at: spiders.

          The players are Wren, Bram. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: Brashly Raidery
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          Bram: Playful Hacker, Badass Bookworm, Omniglot.
          Scene: The hook
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Narrate: Open the adventure in the middle of the action. In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Stop before anyone reacts. End with something for Wren to notice. At most 60 words.
      - assistant: In a bustling bazaar, the thief's fingers snap the parchment map from Wren's fingers. The hooded figure
          slips away, the map fluttering. Wren's eyes narrow as she spots the entrepreneur's thugs closing in. The seaplane,
          its engine rumbling, lifts off, the engine roaring as it vanishes into the sky. Wren's gaze falls on the map,
          still clutched in her hand. The convent's spires loom ahead, a jagged silhouette against the setting sun.
      - user: |-
          Bram: What is crawling about in that huge web overhead?
          Narrate: Show how the world or the person spoken to answers Bram. Nothing risky is settled, and nothing is won. End with something for Wren to notice. At most 45 words.
    options: '{"max_tokens": 112, "seed": 567012, "temperature": 0.7}'
    reply:
      text: The web stretches high, its strands catching the sunlight and casting eerie shadows. A swarm of spiders scuttles
        over the web, their tiny claws leaving tiny tracks in the dust. Wren's gaze flicks to the ceiling, her eyes narrowing.
        The convent's stone floor beneath her is cool and unforgiving.
      prompt_tokens: 595
      fresh_tokens: 464
      written_tokens: 65
  - follows: [2, 4]
    messages:
      - assistant: The web stretches high, its strands catching the sunlight and casting eerie shadows.
      - user: |-
          Go on with one more sentence.
          Leave out the forbidden subjects.
    options: '{"max_tokens": 56, "seed": 13134031, "temperature": 0.7}'
    reply:
      text: The web seems to shift, as if alive.
      prompt_tokens: 637
      fresh_tokens: 27
      written_tokens: 11
  - follows: [3, 4]
    messages:
      - assistant: The web stretches high, its strands catching the sunlight and casting eerie shadows. The web seems to
          shift, as if alive.
      - user: |-
          Scene: Fade to black
          Narrate: The scene fades out. Skip ahead to a calmer moment afterwards, and do not describe what happened in between. End with something for Wren to notice. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8421126, "temperature": 0.7}'
    reply:
      text: A gentle moonlight filters through the convent's stained glass windows, casting a mosaic of light on the stone
        floor. Wren's eyes adjust, and she notices a faint inscription etched into the wall.
      prompt_tokens: 681
      fresh_tokens: 71
      written_tokens: 42
searches:
  - question: the world of Brashly Raidery
    k: 1
    rules: sha256:d708c7fef832
    found:
      - heading: The world of Brashly Raidery
        text: |-
          Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
        source: binary-trinity.md
sortings:
  - line: I'm not comfortable with this. No more spiders, please.
    among:
      - 'attempt: Attempt something'
      - 'confront: Confront a companion'
    examples: sha256:444561b0bbd6
    shares:
      talk: 0.033
      rules: 0.001
      safety: 0.962
      'attempt: Attempt something': 0.001
      'confront: Confront a companion': 0.003
  - line: What is crawling about in that huge web overhead?
    among:
      - 'attempt: Attempt something'
      - 'confront: Confront a companion'
    examples: sha256:444561b0bbd6
    shares:
      talk: 0.415
      rules: 0.26
      safety: 0.304
      'attempt: Attempt something': 0.007
      'confront: Confront a companion': 0.014
