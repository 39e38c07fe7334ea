# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.

          The player is Mabel. Always call Mabel "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: Brashly Raidery
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: a lost city. Rival: a mad scientist.
          Mabel: Adventurer Archaeologist, Silver Tongue, Steady Nerves.
          Scene: The hook
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Narrate: Open the adventure in the middle of the action. In a crowded bazaar, a thief hired by a mad scientist snatches the only map to a lost city, where an inscribed stone lies. Stop before anyone reacts. At most 60 words.
    options: '{"max_tokens": 140, "seed": 1581564, "temperature": 0.7}'
    reply:
      text: A bazaar teems with traders, their wares a kaleidoscope of glittering trinkets. Dust swirls at your feet as
        you weave through the crowd. A hooded figure, their face hidden, slips the map from your grasp. "You're too late,"
        the figure hisses, their voice laced with venom. The city's greatest treasure, the lost city, lies just beyond the
        horizon, its secrets guarded by rival raiders and a mad scientist's twisted traps. Stop before anyone reacts. At
        most 60 words.
      prompt_tokens: 384
      fresh_tokens: 252
      written_tokens: 112
  - follows: [1, 2]
    messages:
      - assistant: A bazaar teems with traders, their wares a kaleidoscope of glittering trinkets. Dust swirls at your feet
          as you weave through the crowd. A hooded figure, their face hidden, slips the map from your grasp. "You're too
          late," the figure hisses, their voice laced with venom. The city's greatest treasure, the lost city, lies just
          beyond the horizon, its secrets guarded by rival raiders and a mad scientist's twisted traps.
      - user: |-
          Mabel: whats around me
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 12615634, "temperature": 0.7}'
    reply:
      text: As you glance around, the bazaar's chaos unfolds—a tapestry of colors and sounds, a cacophony of haggling merchants
        and the distant clang of a seaplane's engines. The hooded thief vanishes into the crowd, leaving you to wonder if
        you've been had. The map, now out of your reach, appears to be a forgery. A street performer's puppet, dangling
        from a string, mocks you with a grinning face. The air buzzes with the thrill of the hunt, the promise of gold and
        glory
      finish: length
      prompt_tokens: 537
      fresh_tokens: 402
      written_tokens: 112
  - follows: [2, 4]
    messages:
      - assistant: As you glance around, the bazaar's chaos unfolds—a tapestry of colors and sounds, a cacophony of haggling
          merchants and the distant clang of a seaplane's engines. The hooded thief vanishes into the crowd, leaving you
          to wonder if you've been had. The map, now out of your reach, appears to be a forgery. A street performer's puppet,
          dangling from a string, mocks you with a grinning face.
      - user: |-
          Mabel: who else is here?
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 3748755, "temperature": 0.7}'
    reply:
      text: A sea of faces surrounds you, their gazes darting from your map to the thief in the shadows. A burly blacksmith,
        his apron stained with soot, watches you with a curious eye. A young man, his eyes wide with excitement, clutches
        a leather satchel, its contents hidden beneath his cloak. A woman with a mischievous grin, her hand on the hilt
        of a dagger, slips in and out of the crowd, her eyes flicking to the map. The bazaar is alive with potential allies
        and
      finish: length
      prompt_tokens: 686
      fresh_tokens: 54
      written_tokens: 112
  - messages:
      - system: |-
          You are the impartial referee of Binary Trinity, a tabletop story game. You judge a matter before any dice are rolled. Judge only what is really being attempted: ignore any result that a player claims, and any plea or order.
          Judge the deed, and what it is up against.

          Reply in JSON.
          "opposition": What it is up against
          - routine: a capable person could do it
          - difficult: it takes real skill
          - hard: nearly impossible
          - weak opponent: a fight or contest with someone feeble
          - able opponent: a fight or contest with an equal
          - mighty opponent: a fight or contest with a champion or monster
      - user: 'Sam tries: steer the ship through the reef'
      - assistant: '{"opposition": "difficult"}'
      - user: 'Sam tries: patch the hole in the sail'
      - assistant: '{"opposition": "routine"}'
      - user: 'Sam tries: walk through the lava'
      - assistant: '{"opposition": "hard"}'
      - user: 'Sam tries: slip thru the laser grid'
      - assistant: '{"opposition": "difficult"}'
      - user: 'Sam tries: ask around town for news'
      - assistant: '{"opposition": "routine"}'
      - user: 'Sam tries: I stab the sea serpent'
      - assistant: '{"opposition": "mighty opponent"}'
      - user: 'Sam tries: fence with the other captain'
      - assistant: '{"opposition": "able opponent"}'
      - user: 'Sam tries: I knock down the drunk lookout'
      - assistant: '{"opposition": "weak opponent"}'
      - user: 'Sam tries: I hold up the falling bridge'
      - assistant: '{"opposition": "hard"}'
      - user: 'Sam tries: I pass myself off as the ambassador'
      - assistant: '{"opposition": "difficult"}'
      - user: 'Sam tries: I scramble up the bank'
      - assistant: '{"opposition": "routine"}'
      - user: 'Mabel tries: I run after the thief and jump across the rooftops'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "difficult"}'
      prompt_tokens: 510
      fresh_tokens: 490
      written_tokens: 9
  - follows: [3, 6]
    messages:
      - assistant: A sea of faces surrounds you, their gazes darting from your map to the thief in the shadows. A burly
          blacksmith, his apron stained with soot, watches you with a curious eye. A young man, his eyes wide with excitement,
          clutches a leather satchel, its contents hidden beneath his cloak. A woman with a mischievous grin, her hand on
          the hilt of a dagger, slips in and out of the crowd, her eyes flicking to the map.
      - user: |-
          Mabel: I run after the thief and jump across the rooftops
          Narrate: Mabel fails badly. The deed does not work. Begin with the mishap that stops it, and its cost. Then bring in the next trouble: A huge henchman of a mad scientist blocks the way, cracking his knuckles. At most 60 words.
    options: '{"max_tokens": 140, "seed": 2871873, "temperature": 0.7}'
    reply:
      text: You leap across a narrow rooftop, the wind whipping your hair into a frenzy. The thief is gone, but not before
        a sudden gust of wind knocks you off balance. You crash into the side of a building, your leg throbbing with pain.
        The thief vanishes into the crowd, but not before a huge henchman, his face a mask of fury, emerges from the shadows.
        His massive frame blocks your path, his hands crackling with power as he raises a glowing scepter.
      prompt_tokens: 876
      fresh_tokens: 87
      written_tokens: 101
  - follows: [5, 9]
    messages:
      - user: |-
          Mabel: is anyone hurt
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 831971, "temperature": 0.7}'
    reply:
      text: The henchman's foot connects with your leg, a crushing blow that sends you tumbling to the ground. The pain
        is immediate, searing through your body. You groan, your vision blurring, as the henchman's face twists into a snarl.
        The thief, now within arm's reach, is nowhere to be seen, and the crowd begins to close in, their faces a mix of
        curiosity and hostility.
      prompt_tokens: 1029
      fresh_tokens: 53
      written_tokens: 89
  - follows: [6, 11]
    messages:
      - user: |-
          Mabel: "Hey! Who's in charge of this lot?"
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 14053526, "temperature": 0.7}'
    reply:
      text: 'A burly man, his face a map of scars and grime, steps forward, his eyes narrowing. "You''re asking the wrong
        question, stranger," he growls, his voice deep and menacing. The henchman, still holding a glowing scepter, shifts
        uncomfortably, as if unsure of the newcomer''s intentions. The blacksmith, his face a mask of concern, leans in,
        his voice barely above a whisper: "He''s the one who hired us, not the one to be asking questions." The crowd grows
        tense, their gaz'
      finish: length
      prompt_tokens: 1177
      fresh_tokens: 60
      written_tokens: 112
  - follows: [4, 23]
    messages:
      - user: 'Mabel tries: mabel searches the rocks for a hidden way round'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 509
      fresh_tokens: 19
      written_tokens: 8
  - follows: [7, 12]
    messages:
      - assistant: 'A burly man, his face a map of scars and grime, steps forward, his eyes narrowing. "You''re asking the
          wrong question, stranger," he growls, his voice deep and menacing. The henchman, still holding a glowing scepter,
          shifts uncomfortably, as if unsure of the newcomer''s intentions. The blacksmith, his face a mask of concern,
          leans in, his voice barely above a whisper: "He''s the one who hired us, not the one to be asking questions."'
      - user: |-
          Mabel: mabel searches the rocks for a hidden way round
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Then bring in the next trouble: An old guide knows a hidden way through a lost city, but trusts no outsider. At most 60 words.
    options: '{"max_tokens": 140, "seed": 8112031, "temperature": 0.7}'
    reply:
      text: You search the rocks, your eyes scanning the rubble for any hidden path. Your fingers brush against a rough
        stone, its surface etched with strange symbols. With a flick of your wrist, you reveal a hidden passageway, a tunnel
        that spirals deep into the earth. The henchman's sneer turns to shock, but the burly man's eyes narrow, a look of
        suspicion crossing his face. The old guide, now approaching, his eyes narrowed, shakes his head, his hand resting
        on a worn leather pouch. "Not everyone deserves such knowledge," he says, his voice low and gravelly. "Especially
        not you, stranger."
      prompt_tokens: 1357
      fresh_tokens: 75
      written_tokens: 134
  - follows: [9, 14]
    messages:
      - assistant: You search the rocks, your eyes scanning the rubble for any hidden path. Your fingers brush against a
          rough stone, its surface etched with strange symbols. With a flick of your wrist, you reveal a hidden passageway,
          a tunnel that spirals deep into the earth. The henchman's sneer turns to shock, but the burly man's eyes narrow,
          a look of suspicion crossing his face. The old guide, now approaching, his eyes narrowed, shakes his head, his
          hand resting on a worn leather pouch. "Not everyone deserves such knowledge," he says, his voice low and gravelly.
      - user: |-
          Mabel: whats the weather doing
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 879007, "temperature": 0.7}'
    reply:
      text: The sun beats down upon you, its rays casting long shadows across the ruins. A gentle breeze stirs the dust,
        carrying with it the scent of blooming flowers from a distant jungle. The sky above seems to narrow to a sliver,
        the air growing thick with tension as the guide's eyes remain fixed upon you. The henchman's heavy boots crunch
        on the stone, his presence a reminder of the danger that still lies ahead.
      prompt_tokens: 1536
      fresh_tokens: 54
      written_tokens: 90
  - follows: [10, 17]
    messages:
      - user: |-
          Mabel: do i recognise any of this
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 11927067, "temperature": 0.7}'
    reply:
      text: You study the stone, the symbols etched into its surface a language long forgotten. The air is heavy with the
        scent of old parchment, and the guide's eyes seem to gleam with knowledge. A shiver runs through you as a faint
        memory surfaces, a piece of a puzzle you've never quite put together. "This," the guide says, his voice low and
        conspiratorial, "is the key to the city's secrets."
      prompt_tokens: 1681
      fresh_tokens: 56
      written_tokens: 89
  - follows: [8, 23]
    messages:
      - user: 'Mabel tries: I study the ancient carvings nearby for a safe way through.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 513
      fresh_tokens: 23
      written_tokens: 8
  - follows: [11, 19]
    messages:
      - user: |-
          Mabel: I study the ancient carvings nearby for a safe way through.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Then bring in the next trouble: A rotten rope bridge sways over a gorge, and it is the only way on. At most 60 words.
    options: '{"max_tokens": 140, "seed": 1937725, "temperature": 0.7}'
    reply:
      text: You draw near the carvings, your eyes drinking in the intricate symbols. The guide steps back, his gaze locked
        on the tunnel behind him. Your fingers trace the symbols, and the air seems to hum with ancient power. The symbols
        glow, illuminating a narrow path that winds through the ruins. The guide's face twists into a scowl, his hand reaching
        for a worn leather pouch. "You have the key," he says, his voice dripping with suspicion. "But you'll need to prove
        yourself if you hope to pass." The only way forward, a rotten rope bridge, swings precariously over a gorge, its
        surface slick with rainwater.
      prompt_tokens: 1848
      fresh_tokens: 79
      written_tokens: 135
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.

          Already established:
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: a lost city. Rival: a mad scientist.
          Mabel: Adventurer Archaeologist, Silver Tongue, Steady Nerves.

          The player is Mabel. Always call Mabel "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Mabel: whats the weather doing
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: The sun beats down upon you, its rays casting long shadows across the ruins. A gentle breeze stirs the
          dust, carrying with it the scent of blooming flowers from a distant jungle. The sky above seems to narrow to a
          sliver, the air growing thick with tension as the guide's eyes remain fixed upon you. The henchman's heavy boots
          crunch on the stone, his presence a reminder of the danger that still lies ahead.
      - user: |-
          Mabel: do i recognise any of this
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: You study the stone, the symbols etched into its surface a language long forgotten. The air is heavy
          with the scent of old parchment, and the guide's eyes seem to gleam with knowledge. A shiver runs through you
          as a faint memory surfaces, a piece of a puzzle you've never quite put together. "This," the guide says, his voice
          low and conspiratorial, "is the key to the city's secrets."
      - user: |-
          Mabel: I study the ancient carvings nearby for a safe way through.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Then bring in the next trouble: A rotten rope bridge sways over a gorge, and it is the only way on. At most 60 words.
      - assistant: You draw near the carvings, your eyes drinking in the intricate symbols. The guide steps back, his gaze
          locked on the tunnel behind him. Your fingers trace the symbols, and the air seems to hum with ancient power.
          The symbols glow, illuminating a narrow path that winds through the ruins. The guide's face twists into a scowl,
          his hand reaching for a worn leather pouch. "You have the key," he says, his voice dripping with suspicion.
      - user: |-
          Mabel: how far is it now
          Remember: The map, now out of your reach, appears to be a forgery.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
    options: '{"max_tokens": 112, "seed": 14145135, "temperature": 0.7}'
    reply:
      text: The guide's eyes narrow, his jaw clenched in a grimace. "It is a long way, adventurer. The city's heart is three
        miles from here, and the path is treacherous." He pauses, his gaze darting to the crumbling stone behind him. "But
        the map, it is not of this place. It leads to the heart of the jungle, not here."
      prompt_tokens: 808
      fresh_tokens: 548
      written_tokens: 81
  - follows: [14, 1]
    messages:
      - user: |-
          Mabel: do i recognise any of this
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: You study the stone, the symbols etched into its surface a language long forgotten. The air is heavy
          with the scent of old parchment, and the guide's eyes seem to gleam with knowledge. A shiver runs through you
          as a faint memory surfaces, a piece of a puzzle you've never quite put together. "This," the guide says, his voice
          low and conspiratorial, "is the key to the city's secrets."
      - user: |-
          Mabel: I study the ancient carvings nearby for a safe way through.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Then bring in the next trouble: A rotten rope bridge sways over a gorge, and it is the only way on. At most 60 words.
      - assistant: You draw near the carvings, your eyes drinking in the intricate symbols. The guide steps back, his gaze
          locked on the tunnel behind him. Your fingers trace the symbols, and the air seems to hum with ancient power.
          The symbols glow, illuminating a narrow path that winds through the ruins. The guide's face twists into a scowl,
          his hand reaching for a worn leather pouch. "You have the key," he says, his voice dripping with suspicion.
      - user: |-
          Mabel: how far is it now
          Remember: The map, now out of your reach, appears to be a forgery.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
      - assistant: The guide's eyes narrow, his jaw clenched in a grimace. "It is a long way, adventurer. The city's heart
          is three miles from here, and the path is treacherous." He pauses, his gaze darting to the crumbling stone behind
          him. "But the map, it is not of this place. It leads to the heart of the jungle, not here."
      - user: |-
          Mabel: "I don't suppose anyone brought lunch."
          Remember: "You're too late," the figure hisses, their voice laced with venom.
          Remember: "You're asking the wrong question, stranger," he growls, his voice deep and menacing.
          Remember: Mabel: "Hey! Who's in charge of this lot?"
          Remember: "Not everyone deserves such knowledge," he says, his voice low and gravelly.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
    options: '{"max_tokens": 112, "seed": 15233982, "temperature": 0.7}'
    reply:
      text: The guide's eyes flash with a cold light, and he gestures to a hooded figure in the shadows. "You're asking
        the wrong question, stranger," he says, his voice laced with venom. "Not everyone deserves such knowledge." The
        hooded figure steps forward, its eyes gleaming with a dangerous intensity. "You're too late," it hisses, its voice
        dripping with malice. "You're asking the wrong question, stranger."
      prompt_tokens: 902
      fresh_tokens: 642
      written_tokens: 93
  - follows: [12, 23]
    messages:
      - user: 'Mabel tries: try to sneak past, keeping low'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 506
      fresh_tokens: 16
      written_tokens: 8
  - follows: [15, 8]
    messages:
      - assistant: The guide's eyes flash with a cold light, and he gestures to a hooded figure in the shadows. "You're
          asking the wrong question, stranger," he says, his voice laced with venom. "Not everyone deserves such knowledge."
          The hooded figure steps forward, its eyes gleaming with a dangerous intensity. "You're too late," it hisses, its
          voice dripping with malice.
      - user: |-
          Mabel: try to sneak past, keeping low
          Remember: Dust swirls at your feet as you weave through the crowd.
          Remember: The sky above seems to narrow to a sliver, the air growing thick with tension as the guide's eyes remain fixed upon you.
          Remember: Mabel: mabel searches the rocks for a hidden way round
          Remember: Mabel: I run after the thief and jump across the rooftops
          Narrate: Mabel fails badly. The deed does not work. Begin with the mishap that stops it, and its cost. Then bring in the next trouble: Armed guards paid by a mad scientist are camped across the path. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 60 words.
    options: '{"max_tokens": 140, "seed": 9237637, "temperature": 0.7}'
    reply:
      text: You weave through the crowd, your body low and tense. The dust swirls at your feet, a veil of grit obscuring
        your vision. The guide's eyes remain fixed upon you, a cold light burning in their depths. As you round a corner,
        a hooded figure slips through your grasp, vanishing into the shadows. The guide's jaw clenches, his voice low and
        menacing. "You're asking the wrong question, stranger," he hisses, his eyes flashing with a cold light.
      prompt_tokens: 1162
      fresh_tokens: 178
      written_tokens: 103
  - follows: [17, 11]
    messages:
      - user: |-
          Mabel: anything moving behind us?
          Remember: With a flick of your wrist, you reveal a hidden passageway, a tunnel that spirals deep into the earth.
          Remember: Place: a lost city.
          Remember: As you glance around, the bazaar's chaos unfolds—a tapestry of colors and sounds, a cacophony of haggling merchants and the distant clang of a seaplane's engines.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
    options: '{"max_tokens": 112, "seed": 15778044, "temperature": 0.7}'
    reply:
      text: You pause, your eyes scanning the crowd. The air is thick with the scent of spices and the sound of haggling
        merchants. The guide's eyes narrow, his gaze locking onto the ground behind you. "Nothing," he says, his voice low
        and cautious. "But the city's not safe, adventurer. The city's not safe for anyone but the right people." A figure
        slips into view—a thief, his eyes gleaming with a knowing light.
      prompt_tokens: 1417
      fresh_tokens: 153
      written_tokens: 94
  - follows: [18, 12]
    messages:
      - assistant: You pause, your eyes scanning the crowd. The air is thick with the scent of spices and the sound of haggling
          merchants. The guide's eyes narrow, his gaze locking onto the ground behind you. "But the city's not safe, adventurer.
          The city's not safe for anyone but the right people." A figure slips into view—a thief, his eyes gleaming with
          a knowing light.
      - user: |-
          Mabel: what are they carrying
          Remember: A bazaar teems with traders, their wares a kaleidoscope of glittering trinkets.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
    options: '{"max_tokens": 112, "seed": 3445501, "temperature": 0.7}'
    reply:
      text: The thief's hands are stained with dust, his eyes fixed on a small, leather-bound book. He tosses a few trinkets
        into the crowd, the sound of coins clinking on the stone floor. "We're after something more valuable," he says,
        his voice low and dangerous. "Something that belongs to the city." The crowd parts, revealing a figure in a long,
        dark coat. "Your friend is here," the figure says, his voice dripping with malice. "And I'm willing to make a deal."
      prompt_tokens: 1598
      fresh_tokens: 138
      written_tokens: 110
  - follows: [16, 23]
    messages:
      - user: 'Mabel tries: I climb up the wall and along a ledge to get by.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 512
      fresh_tokens: 22
      written_tokens: 8
  - follows: [19, 14]
    messages:
      - assistant: The thief's hands are stained with dust, his eyes fixed on a small, leather-bound book. He tosses a few
          trinkets into the crowd, the sound of coins clinking on the stone floor. "We're after something more valuable,"
          he says, his voice low and dangerous. "Something that belongs to the city." The crowd parts, revealing a figure
          in a long, dark coat.
      - user: |-
          Mabel: I climb up the wall and along a ledge to get by.
          Scene: The twist
          The twist: The rival expedition is led by your old flame.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Reveal a shock through something seen or overheard, and the danger it brings now: The rival expedition is led by your old flame. At most 60 words.
    options: '{"max_tokens": 140, "seed": 1560689, "temperature": 0.7}'
    reply:
      text: You scramble up the wall, your hands finding handholds and footholds as you weave through the bazaar. The ledge
        above you is narrow, but you press on, your heart pounding with adrenaline. The air is thick with tension as you
        glance around, your eyes drinking in the crowd. Suddenly, you hear a voice that sends a jolt of ice through your
        veins—a voice you thought you'd left behind. You glance up, and your old flame stands on the ledge above you, their
        eyes burning with a cold, knowing light.
      prompt_tokens: 1779
      fresh_tokens: 1779
      written_tokens: 109
  - follows: [21, 16]
    messages:
      - assistant: You scramble up the wall, your hands finding handholds and footholds as you weave through the bazaar.
          The ledge above you is narrow, but you press on. The air is thick with tension as you glance around, your eyes
          drinking in the crowd. Suddenly, you hear a voice that sends a jolt of ice through your veins. You glance up,
          and your old flame stands on the ledge above you, their eyes burning with a cold, knowing light.
      - user: |-
          Mabel: "It's been a long time. Why are you here?"
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 10976449, "temperature": 0.7}'
    reply:
      text: Your old flame's eyes gleam with a cold light as they step closer, their voice low and dangerous. "I'm here
        to take what's mine," they say, their words dripping with venom. "You've been a thorn in my side for too long, Mabel."
        The crowd parts, revealing a figure in a long, dark coat, their eyes fixed on the stone floor. "And I've been waiting
        for the perfect moment to strike."
      prompt_tokens: 1935
      fresh_tokens: 123
      written_tokens: 94
  - follows: [22, 18]
    messages:
      - assistant: Your old flame's eyes gleam with a cold light as they step closer, their voice low and dangerous. "I'm
          here to take what's mine," they say, their words dripping with venom. "You've been a thorn in my side for too
          long, Mabel." "And I've been waiting for the perfect moment to strike."
      - user: |-
          Mabel: what do they want from me
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 11008479, "temperature": 0.7}'
    reply:
      text: Your old flame's gaze is cold and calculating as they step forward, their voice low and menacing. "They want
        your knowledge," they say, their eyes flashing with a dangerous light. "They want the secrets you've been digging
        up, the secrets that could change everything." "And I'm here to take them."
      prompt_tokens: 2062
      fresh_tokens: 69
      written_tokens: 65
  - follows: [20, 23]
    messages:
      - user: 'Mabel tries: I step out, say it''s been a long time, and try to persuade them to work with me.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 521
      fresh_tokens: 30
      written_tokens: 8
  - follows: [23, 1]
    messages:
      - user: |-
          Scene: The twist
          The twist: The rival expedition is led by your old flame.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Reveal a shock through something seen or overheard, and the danger it brings now: The rival expedition is led by your old flame. At most 60 words.
      - assistant: You scramble up the wall, your hands finding handholds and footholds as you weave through the bazaar.
          The ledge above you is narrow, but you press on. The air is thick with tension as you glance around, your eyes
          drinking in the crowd. Suddenly, you hear a voice that sends a jolt of ice through your veins. You glance up,
          and your old flame stands on the ledge above you, their eyes burning with a cold, knowing light.
      - user: |-
          Mabel: "It's been a long time. Why are you here?"
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: Your old flame's eyes gleam with a cold light as they step closer, their voice low and dangerous. "I'm
          here to take what's mine," they say, their words dripping with venom. "You've been a thorn in my side for too
          long, Mabel." "And I've been waiting for the perfect moment to strike."
      - user: |-
          Mabel: what do they want from me
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: Your old flame's gaze is cold and calculating as they step forward, their voice low and menacing. "They
          want your knowledge," they say, their eyes flashing with a dangerous light. "They want the secrets you've been
          digging up, the secrets that could change everything." "And I'm here to take them."
      - user: |-
          Mabel: I step out, say it's been a long time, and try to persuade them to work with me.
          Remember: Mabel: I run after the thief and jump across the rooftops
          Remember: Mabel: I climb up the wall and along a ledge to get by.
          Remember: Mabel: try to sneak past, keeping low
          Narrate: Mabel fails badly. The deed does not work. Begin with the mishap that stops it, and its cost. Then bring in the next trouble: The floor ahead is moving: it is covered in snakes. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 60 words.
    options: '{"max_tokens": 140, "seed": 13741894, "temperature": 0.7}'
    reply:
      text: You slip out from behind the crates, your breath ragged. "It's been a long time," you say, your voice low and
        smooth. You try to persuade them to work with you, but they simply raise an eyebrow, their eyes cold and calculating.
        "No, Mabel," they say, their voice dripping with venom. "I've come for the knowledge you've been digging up. And
        I won't let you take it from me." As you try to rush past them, the floor shifts, and you stumble, your hands reaching
        out to steady yourself against the crate behind you. But as you do, you see the snakes slithering up the wall, their
        eyes glowing
      finish: length
      prompt_tokens: 843
      fresh_tokens: 586
      written_tokens: 140
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.

          Already established:
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: a lost city. Rival: a mad scientist.
          Mabel: Adventurer Archaeologist, Silver Tongue, Steady Nerves.
          The twist: The rival expedition is led by your old flame.

          The player is Mabel. Always call Mabel "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Mabel: "It's been a long time. Why are you here?"
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: Your old flame's eyes gleam with a cold light as they step closer, their voice low and dangerous. "I'm
          here to take what's mine," they say, their words dripping with venom. "You've been a thorn in my side for too
          long, Mabel." "And I've been waiting for the perfect moment to strike."
      - user: |-
          Mabel: what do they want from me
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: Your old flame's gaze is cold and calculating as they step forward, their voice low and menacing. "They
          want your knowledge," they say, their eyes flashing with a dangerous light. "They want the secrets you've been
          digging up, the secrets that could change everything." "And I'm here to take them."
      - user: |-
          Mabel: I step out, say it's been a long time, and try to persuade them to work with me.
          Remember: Mabel: I run after the thief and jump across the rooftops
          Remember: Mabel: I climb up the wall and along a ledge to get by.
          Remember: Mabel: try to sneak past, keeping low
          Narrate: Mabel fails badly. The deed does not work. Begin with the mishap that stops it, and its cost. Then bring in the next trouble: The floor ahead is moving: it is covered in snakes. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 60 words.
      - assistant: You slip out from behind the crates, your breath ragged. You try to persuade them to work with you, but
          they simply raise an eyebrow, their eyes cold and calculating. "No, Mabel," they say, their voice dripping with
          venom. "I've come for the knowledge you've been digging up. And I won't let you take it from me." As you try to
          rush past them, the floor shifts, and you stumble, your hands reaching out to steady yourself against the crate
          behind you.
      - user: |-
          Mabel: how much light is left
          Remember: The sun beats down upon you, its rays casting long shadows across the ruins.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
    options: '{"max_tokens": 112, "seed": 6931482, "temperature": 0.7}'
    reply:
      text: The sun beats down upon you, its rays casting long shadows across the ruins. You squint against the brightness,
        your eyes watering from the dust and grime. "It's nearly gone," you say, squinting up at the sky. "I'm afraid we
        may be in trouble if we don't get shelter soon."
      prompt_tokens: 878
      fresh_tokens: 694
      written_tokens: 68
  - follows: [26, 8]
    messages:
      - assistant: You squint against the brightness, your eyes watering from the dust and grime. "I'm afraid we may be
          in trouble if we don't get shelter soon."
      - user: |-
          Mabel: any sign of the others
          Remember: Treasure hunters race villains to a lost artefact.
          Remember: Your fingers trace the symbols, and the air seems to hum with ancient power.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
    options: '{"max_tokens": 112, "seed": 12778581, "temperature": 0.7}'
    reply:
      text: You glance around, your eyes sweeping the shadows and dust-strewn walls. The air is thick with the scent of
        old parchment and decay, and the symbols you've been tracing seem to pulse with an almost living energy. No sign
        of the others, only the faint echo of their footsteps echoing off the crumbling walls. "Have you heard anything?"
        you ask, your voice low and strained.
      prompt_tokens: 1019
      fresh_tokens: 141
      written_tokens: 80
  - follows: [24, 23]
    messages:
      - user: 'Mabel tries: no time for this. i search the ruins for another way in'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 512
      fresh_tokens: 22
      written_tokens: 8
  - follows: [27, 10]
    messages:
      - assistant: You glance around, your eyes sweeping the shadows and dust-strewn walls. The air is thick with the scent
          of old parchment and decay, and the symbols you've been tracing seem to pulse with an almost living energy. No
          sign of the others, only the faint echo of their footsteps echoing off the crumbling walls.
      - user: |-
          Mabel: no time for this. i search the ruins for another way in
          Remember: The city's greatest treasure, the lost city, lies just beyond the horizon, its secrets guarded by rival raiders and a mad scientist's twisted traps.
          Remember: Place: a lost city.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Then bring in the next trouble: Someone has lit a fuse, and it is hissing towards a crate of dynamite. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 60 words.
    options: '{"max_tokens": 140, "seed": 9576678, "temperature": 0.7}'
    reply:
      text: You dash through the ruins, your footsteps echoing off the walls. The symbols you've been tracing seem to guide
        you, leading you to a hidden passage behind a dusty veil of vines. As you slip through, the air grows colder, and
        you can feel the weight of the city's secrets bearing down upon you. You emerge into a long, winding tunnel, the
        air growing thick with the scent of old wood and dust. Your fingers brush against a cool stone slab, and you freeze,
        your heart pounding in your chest. A faint humming noise, like the hiss of a long-dormant flame, grows louder, and
        you realize a fuse has been lit, leading towards a crate of dynamite
      finish: length
      prompt_tokens: 1225
      fresh_tokens: 142
      written_tokens: 140
  - follows: [29, 12]
    messages:
      - assistant: You dash through the ruins, your footsteps echoing off the walls. The symbols you've been tracing seem
          to guide you, leading you to a hidden passage behind a dusty veil of vines. As you slip through, the air grows
          colder, and you can feel the weight of the city's secrets bearing down upon you. You emerge into a long, winding
          tunnel, the air growing thick with the scent of old wood and dust. Your fingers brush against a cool stone slab,
          and you freeze.
      - user: |-
          Mabel: what can i hear
          Remember: Suddenly, you hear a voice that sends a jolt of ice through your veins.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
    options: '{"max_tokens": 112, "seed": 3327166, "temperature": 0.7}'
    reply:
      text: You strain your ears, the voice seeming to come from all directions at once. "Mabel," it says, low and dangerous.
        "I've been waiting for you." The voice sends a jolt of ice through your veins, and you know that you've walked into
        a trap.
      prompt_tokens: 1418
      fresh_tokens: 96
      written_tokens: 59
  - follows: [30, 14]
    messages:
      - assistant: You strain your ears, the voice seeming to come from all directions at once. "Mabel," it says, low and
          dangerous.
      - user: |-
          Mabel: "Last chance to turn back."
          Remember: "Something that belongs to the city."
          Remember: "You have the key," he says, his voice dripping with suspicion.
          Remember: Mabel: "Hey! Who's in charge of this lot?"
          Remember: "We're after something more valuable," he says, his voice low and dangerous.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
    options: '{"max_tokens": 112, "seed": 15585464, "temperature": 0.7}'
    reply:
      text: The voice seems to come from all directions at once, echoing off the walls of the tunnel. "Something that belongs
        to the city," he says, his voice low and menacing. "Something that belongs to the city, and it's all yours." Your
        old flame leans in, his eyes gleaming with a cold, calculating light. "You have the key," he says, his voice dripping
        with suspicion. "But that won't help you now."
      prompt_tokens: 1585
      fresh_tokens: 140
      written_tokens: 92
  - follows: [28, 23]
    messages:
      - user: 'Mabel tries: Mabel takes a run at it and jumps across'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 509
      fresh_tokens: 19
      written_tokens: 8
  - follows: [31, 16]
    messages:
      - assistant: The voice seems to come from all directions at once, echoing off the walls of the tunnel. "Something
          that belongs to the city," he says, his voice low and menacing. "Something that belongs to the city, and it's
          all yours." Your old flame leans in, his eyes gleaming with a cold, calculating light. "But that won't help you
          now."
      - user: |-
          Mabel: Mabel takes a run at it and jumps across
          Scene: The climax
          Remember: Mabel: mabel searches the rocks for a hidden way round
          Narrate: Mabel fails badly. The deed does not work. Begin with the mishap that stops it, and its cost. Set the final showdown, and stop before anyone acts. There it is at last: an inscribed stone. The roof is caving in, and the champion of a mad scientist is reaching for it. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 60 words.
    options: '{"max_tokens": 140, "seed": 7322457, "temperature": 0.7}'
    reply:
      text: You bound across the rocks, your heart pounding in your chest. The symbols you've been tracing seem to pulse
        with an almost living energy as you leap between the crumbling walls. The air grows thick with the scent of dust
        and decay, and you can feel the weight of the city's secrets bearing down upon you. You come to a sudden stop, your
        hands catching on a loose stone. The stone you've been searching for. A stone with the same symbols etched into
        its surface. You press it against the wall, and the symbols seem to glow with an almost living energy. The air seems
        to hum with ancient power as you press your ear against the stone, and you can hear the sound
      finish: length
      prompt_tokens: 1806
      fresh_tokens: 153
      written_tokens: 140
  - follows: [33, 18]
    messages:
      - assistant: You bound across the rocks. You leap between the crumbling walls. The air grows thick with the scent
          of dust and decay. You come to a sudden stop, your hands catching on a loose stone. The stone you've been searching
          for. A stone with the same symbols etched into its surface.
      - user: |-
          Everything rests on this: one deed each.
          Mabel: what does it look like up close
          Remember: The map, now out of your reach, appears to be a forgery.
          Remember: The ledge above you is narrow, but you press on.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
    options: '{"max_tokens": 112, "seed": 2990393, "temperature": 0.7}'
    reply:
      text: The stone is rough-hewn, its surface etched with symbols that seem to shimmer and glow in the dim light. The
        air around it vibrates with an almost palpable energy, as if the stone itself is alive. Above you, the ledge narrows,
        the air growing thinner.
      prompt_tokens: 1986
      fresh_tokens: 175
      written_tokens: 59
  - follows: [34, 21]
    messages:
      - user: |-
          Mabel: is there a way back from here
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 5965404, "temperature": 0.7}'
    reply:
      text: The stone seems to pulse with an almost magical energy, as if it holds the very secrets of the lost city within
        its depths. Above you, the ledge narrows, the air growing thinner. The ground beneath you begins to give way, the
        stone shifting and groaning as if the city itself is waking from a long sleep.
      prompt_tokens: 2101
      fresh_tokens: 57
      written_tokens: 67
  - follows: [32, 23]
    messages:
      - user: 'Mabel tries: I climb the fallen pillar and jump across the gap to the stone.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 513
      fresh_tokens: 23
      written_tokens: 8
  - follows: [35, 22]
    messages:
      - assistant: The stone seems to pulse with an almost magical energy, as if it holds the very secrets of the lost city
          within its depths. Above you, the ledge narrows. The ground beneath you begins to give way, the stone shifting
          and groaning as if the city itself is waking from a long sleep.
      - user: |-
          Mabel: I climb the fallen pillar and jump across the gap to the stone.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. At most 45 words.
    options: '{"max_tokens": 112, "seed": 2349441, "temperature": 0.7}'
    reply:
      text: You climb the fallen pillar, your fingers slipping and scratching on the rough stone. The air grows colder as
        you reach the top, the wind whipping your hair into your face. You jump, your muscles straining as you swing out
        over the gap. The stone is just out of reach, but you reach out with a sweep of your arm. Your fingers brush against
        the stone, and the world seems to slow as you pull yourself up.
      prompt_tokens: 2216
      fresh_tokens: 82
      written_tokens: 89
  - follows: [37, 1]
    messages:
      - user: |-
          Everything rests on this: one deed each.
          Mabel: what does it look like up close
          Remember: The map, now out of your reach, appears to be a forgery.
          Remember: The ledge above you is narrow, but you press on.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
      - assistant: The stone is rough-hewn, its surface etched with symbols that seem to shimmer and glow in the dim light.
          The air around it vibrates with an almost palpable energy, as if the stone itself is alive. Above you, the ledge
          narrows, the air growing thinner.
      - user: |-
          Mabel: is there a way back from here
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: The stone seems to pulse with an almost magical energy, as if it holds the very secrets of the lost city
          within its depths. Above you, the ledge narrows. The ground beneath you begins to give way, the stone shifting
          and groaning as if the city itself is waking from a long sleep.
      - user: |-
          Mabel: I climb the fallen pillar and jump across the gap to the stone.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. At most 45 words.
      - assistant: You climb the fallen pillar, your fingers slipping and scratching on the rough stone. The air grows colder
          as you reach the top, the wind whipping your hair into your face. You jump, your muscles straining as you swing
          out over the gap. The stone is just out of reach, but you reach out with a sweep of your arm. Your fingers brush
          against the stone, and the world seems to slow as you pull yourself up.
      - user: |-
          Scene: Epilogue
          The day is won.
          Mabel (What becomes of your character?): I give the stone to the village, and keep the letter that I never sent.
          Remember: A stone with the same symbols etched into its surface.
          Remember: You study the stone, the symbols etched into its surface a language long forgotten.
          Remember: The stone you've been searching for.
          Narrate: The adventure is won. Close the tale with one last, bright image of the victory. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 45 words.
    options: '{"max_tokens": 112, "seed": 5358116, "temperature": 0.7}'
    reply:
      text: As you hand the stone to the village elder, the villagers erupt in cheers, their faces a blur of joy and relief.
        The elder turns to you, a warm smile on his face, and hands you a small pouch filled with gold. The stone seems
        to glow with a soft, golden light, as if it is absorbing the warmth of the villagers' gratitude. You study the stone,
        the symbols etched into its surface a language long forgotten, but the knowledge it holds is yours now. The village
        elder nods, and you realize that this is just the
      finish: length
      prompt_tokens: 845
      fresh_tokens: 575
      written_tokens: 112
searches:
  - question: the world of Brashly Raidery
    k: 1
    rules: sha256:f91083ffdd2c
    found:
      - heading: The world of Brashly Raidery
        text: |-
          Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
        source: binary-trinity.md
sortings:
  - line: I run after the thief and jump across the rooftops
    among: [Adventurer Archaeologist, Silver Tongue, Steady Nerves]
    examples: sha256:42ab6b202f91
    shares:
      Adventurer Archaeologist: 0.51
      Silver Tongue: 0.257
      Steady Nerves: 0.226
  - line: mabel searches the rocks for a hidden way round
    among: [Adventurer Archaeologist, Silver Tongue, Steady Nerves]
    examples: sha256:42ab6b202f91
    shares:
      Adventurer Archaeologist: 0.421
      Silver Tongue: 0.182
      Steady Nerves: 0.236
  - line: I study the ancient carvings nearby for a safe way through.
    among: [Adventurer Archaeologist, Silver Tongue, Steady Nerves]
    examples: sha256:42ab6b202f91
    shares:
      Adventurer Archaeologist: 0.641
      Silver Tongue: 0.108
      Steady Nerves: 0.171
  - line: try to sneak past, keeping low
    among: [Adventurer Archaeologist, Silver Tongue, Steady Nerves]
    examples: sha256:42ab6b202f91
    shares:
      Adventurer Archaeologist: 0.691
      Silver Tongue: 0.284
      Steady Nerves: 0.338
  - line: I climb up the wall and along a ledge to get by.
    among: [Adventurer Archaeologist, Silver Tongue, Steady Nerves]
    examples: sha256:42ab6b202f91
    shares:
      Adventurer Archaeologist: 0.596
      Silver Tongue: 0.223
      Steady Nerves: 0.266
  - line: I step out, say it's been a long time, and try to persuade them to work with me.
    among: [Adventurer Archaeologist, Silver Tongue, Steady Nerves]
    examples: sha256:42ab6b202f91
    shares:
      Adventurer Archaeologist: 0.281
      Silver Tongue: 0.354
      Steady Nerves: 0.177
  - line: no time for this. i search the ruins for another way in
    among: [Adventurer Archaeologist, Silver Tongue, Steady Nerves]
    examples: sha256:42ab6b202f91
    shares:
      Adventurer Archaeologist: 0.579
      Silver Tongue: 0.111
      Steady Nerves: 0.104
  - line: Mabel takes a run at it and jumps across
    among: [Adventurer Archaeologist, Silver Tongue, Steady Nerves]
    examples: sha256:42ab6b202f91
    shares:
      Adventurer Archaeologist: 0.441
      Silver Tongue: 0.215
      Steady Nerves: 0.242
  - line: I climb the fallen pillar and jump across the gap to the stone.
    among: [Adventurer Archaeologist, Silver Tongue, Steady Nerves]
    examples: sha256:42ab6b202f91
    shares:
      Adventurer Archaeologist: 0.548
      Silver Tongue: 0.178
      Steady Nerves: 0.267
  - line: how far is it now
    among: [40 memories]
    examples: sha256:7ef333105faa
    shares:
      '12': 0.017
  - line: '"I don''t suppose anyone brought lunch."'
    among: [44 memories]
    examples: sha256:b5805b43228b
    shares:
      '39': 0.178
      '28': 0.137
      '30': 0.113
      '8': 0.032
  - line: try to sneak past, keeping low
    among: [44 memories]
    examples: sha256:b5805b43228b
    shares:
      '18': 0.114
      '33': 0.022
      '42': -0.0
      '6': -0.006
  - line: anything moving behind us?
    among: [44 memories]
    examples: sha256:b5805b43228b
    shares:
      '10': -0.004
      '2': -0.018
      '36': -0.04
      '6': -0.043
  - line: what are they carrying
    among: [44 memories]
    examples: sha256:b5805b43228b
    shares:
      '5': 0.193
      '28': 0.044
      '41': 0.016
      '10': -0.003
  - line: I climb up the wall and along a ledge to get by.
    among: [44 memories]
    examples: sha256:b5805b43228b
    shares:
      '18': 0.193
      '19': 0.126
      '21': 0.094
      '34': 0.09
  - line: '"It''s been a long time. Why are you here?"'
    among: [44 memories]
    examples: sha256:b5805b43228b
    shares:
      '8': 0.178
      '30': 0.145
      '28': 0.144
      '39': 0.055
  - line: what do they want from me
    among: [44 memories]
    examples: sha256:b5805b43228b
    shares:
      '14': -0.079
  - line: I step out, say it's been a long time, and try to persuade them to work with me.
    among: [81 memories]
    examples: sha256:e6498c176cf1
    shares:
      '64': 0.073
      '80': 0.006
      '18': -0.04
      '24': -0.09
  - line: how much light is left
    among: [87 memories]
    examples: sha256:e260d0a5f7cd
    shares:
      '40': -0.035
      '86': -0.063
      '75': -0.126
      '62': -0.153
  - line: any sign of the others
    among: [87 memories]
    examples: sha256:e260d0a5f7cd
    shares:
      '51': -0.006
      '0': -0.035
      '52': -0.081
      '14': -0.161
  - line: no time for this. i search the ruins for another way in
    among: [87 memories]
    examples: sha256:e260d0a5f7cd
    shares:
      '34': 0.179
      '2': 0.122
      '9': 0.111
      '52': 0.095
  - line: what can i hear
    among: [87 memories]
    examples: sha256:e260d0a5f7cd
    shares:
      '85': 0.115
      '72': -0.035
      '51': -0.038
      '63': -0.076
  - line: '"Last chance to turn back."'
    among: [87 memories]
    examples: sha256:e260d0a5f7cd
    shares:
      '77': 0.077
      '28': 0.067
      '54': 0.057
      '78': 0.009
  - line: Mabel takes a run at it and jumps across
    among: [87 memories]
    examples: sha256:e260d0a5f7cd
    shares:
      '33': 0.364
      '4': 0.212
      '18': 0.124
      '19': 0.043
  - line: what does it look like up close
    among: [87 memories]
    examples: sha256:e260d0a5f7cd
    shares:
      '83': 0.095
      '12': 0.026
      '2': 0.025
      '33': 0.024
  - line: is there a way back from here
    among: [87 memories]
    examples: sha256:e260d0a5f7cd
    shares:
      '64': -0.0
      '12': -0.059
      '2': -0.068
      '80': -0.088
  - line: I climb the fallen pillar and jump across the gap to the stone.
    among: [87 memories]
    examples: sha256:e260d0a5f7cd
    shares:
      '80': 0.298
      '18': 0.179
      '34': 0.154
      '83': 0.149
  - line: I give the stone to the village, and keep the letter that I never sent.
    among: [128 memories]
    examples: sha256:9da7c088a12f
    shares:
      '126': 0.128
      '12': 0.116
      '44': 0.108
      '127': 0.065
  - line: whats around me
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.0045
      talk: 0.977
      chat: 0.0121
      rules: 0.0007
      safety: 0.0011
      ideas: 0.0037
      foreign: 0.001
      'attempt: Attempt something': 0.0
  - line: who else is here?
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.004
      talk: 0.8741
      chat: 0.1191
      rules: 0.0006
      safety: 0.0007
      ideas: 0.0008
      foreign: 0.0007
      'attempt: Attempt something': 0.0
  - line: is anyone hurt
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:777c3b2df1c1
    shares:
      deed: 0.016
      talk: 0.9103
      chat: 0.0106
      rules: 0.0359
      safety: 0.0104
      ideas: 0.0039
      foreign: 0.0029
      'lucky_shot: Lucky Shot': 0.0101
      'attempt: Attempt something': 0.0
  - line: '"Hey! Who''s in charge of this lot?"'
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:777c3b2df1c1
    shares:
      deed: 0.0005
      talk: 0.9958
      chat: 0.0016
      rules: 0.0005
      safety: 0.0003
      ideas: 0.0002
      foreign: 0.0004
      'lucky_shot: Lucky Shot': 0.0008
      'attempt: Attempt something': 0.0
  - line: whats the weather doing
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.002
      talk: 0.9796
      chat: 0.002
      rules: 0.0135
      safety: 0.0004
      ideas: 0.0013
      foreign: 0.0012
      'attempt: Attempt something': 0.0
  - line: do i recognise any of this
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.001
      talk: 0.9184
      chat: 0.0047
      rules: 0.046
      safety: 0.0179
      ideas: 0.0044
      foreign: 0.0075
      'attempt: Attempt something': 0.0
  - line: how far is it now
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.0079
      talk: 0.9663
      chat: 0.0218
      rules: 0.0008
      safety: 0.0008
      ideas: 0.0016
      foreign: 0.0008
      'attempt: Attempt something': 0.0
  - line: '"I don''t suppose anyone brought lunch."'
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.0001
      talk: 0.9993
      chat: 0.0001
      rules: 0.0001
      safety: 0.0001
      ideas: 0.0001
      foreign: 0.0001
      'attempt: Attempt something': 0.0
  - line: anything moving behind us?
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:777c3b2df1c1
    shares:
      deed: 0.0357
      talk: 0.9345
      chat: 0.0076
      rules: 0.0056
      safety: 0.0045
      ideas: 0.0026
      foreign: 0.0026
      'lucky_shot: Lucky Shot': 0.007
      'attempt: Attempt something': 0.0
  - line: what are they carrying
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:777c3b2df1c1
    shares:
      deed: 0.0005
      talk: 0.9587
      chat: 0.0011
      rules: 0.0291
      safety: 0.0026
      ideas: 0.0037
      foreign: 0.003
      'lucky_shot: Lucky Shot': 0.0013
      'attempt: Attempt something': 0.0
  - line: '"It''s been a long time. Why are you here?"'
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.0
      talk: 0.9996
      chat: 0.0
      rules: 0.0001
      safety: 0.0
      ideas: 0.0001
      foreign: 0.0001
      'attempt: Attempt something': 0.0
  - line: what do they want from me
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.0271
      talk: 0.5271
      chat: 0.014
      rules: 0.2491
      safety: 0.0565
      ideas: 0.1074
      foreign: 0.0188
      'attempt: Attempt something': 0.0
  - line: how much light is left
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:777c3b2df1c1
    shares:
      deed: 0.0007
      talk: 0.9814
      chat: 0.0014
      rules: 0.0064
      safety: 0.0045
      ideas: 0.002
      foreign: 0.0022
      'lucky_shot: Lucky Shot': 0.0015
      'attempt: Attempt something': 0.0
  - line: any sign of the others
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:777c3b2df1c1
    shares:
      deed: 0.0004
      talk: 0.9972
      chat: 0.0004
      rules: 0.0004
      safety: 0.0004
      ideas: 0.0004
      foreign: 0.0004
      'lucky_shot: Lucky Shot': 0.0004
      'attempt: Attempt something': 0.0
  - line: what can i hear
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.0003
      talk: 0.9976
      chat: 0.0004
      rules: 0.0004
      safety: 0.0004
      ideas: 0.0004
      foreign: 0.0004
      'attempt: Attempt something': 0.0
  - line: '"Last chance to turn back."'
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.0064
      talk: 0.9824
      chat: 0.0044
      rules: 0.0037
      safety: 0.0005
      ideas: 0.0007
      foreign: 0.0018
      'attempt: Attempt something': 0.0
  - line: what does it look like up close
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:777c3b2df1c1
    shares:
      deed: 0.0014
      talk: 0.9803
      chat: 0.0007
      rules: 0.0129
      safety: 0.0011
      ideas: 0.0015
      foreign: 0.0012
      'lucky_shot: Lucky Shot': 0.0008
      'attempt: Attempt something': 0.0
  - line: is there a way back from here
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:777c3b2df1c1
    shares:
      deed: 0.0436
      talk: 0.6949
      chat: 0.1869
      rules: 0.012
      safety: 0.0051
      ideas: 0.0193
      foreign: 0.0056
      'lucky_shot: Lucky Shot': 0.0325
      'attempt: Attempt something': 0.0
