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
          Remember: Mabel: whats around me
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 14145135, "temperature": 0.7}'
    reply:
      text: You look around, the air thick with the scent of damp stone and ancient dust. A narrow corridor stretches before
        you, lined with crumbling frescoes. A faint light flickers in the distance, casting eerie shadows on the walls.
        The guide, his eyes fixed on you, steps back, his voice low and urgent. "We must hurry," he says, "the bridge is
        beginning to waver."
      prompt_tokens: 795
      fresh_tokens: 535
      written_tokens: 82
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
          Remember: Mabel: whats around me
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: You look around, the air thick with the scent of damp stone and ancient dust. A narrow corridor stretches
          before you, lined with crumbling frescoes. A faint light flickers in the distance, casting eerie shadows on the
          walls. The guide, his eyes fixed on you, steps back, his voice low and urgent. "We must hurry," he says, "the
          bridge is beginning to waver."
      - user: |-
          Mabel: "I don't suppose anyone brought lunch."
          Remember: "You're too late," the figure hisses, their voice laced with venom.
          Remember: "You're asking the wrong question, stranger," he growls, his voice deep and menacing.
          Remember: Mabel: "Hey! Who's in charge of this lot?"
          Remember: "Not everyone deserves such knowledge," he says, his voice low and gravelly.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 15233982, "temperature": 0.7}'
    reply:
      text: The guide's face twists into a scowl, his eyes flashing with suspicion. "You're too late," the figure hisses,
        their voice laced with venom. "You're asking the wrong question, stranger," he growls, his voice deep and menacing.
        "Not everyone deserves such knowledge," he says, his tone cold and uncompromising. The guide steps back, his expression
        unreadable, as if sizing you up. "Who are you?" he asks, his voice a low rumble. "And what do you want?"
      prompt_tokens: 868
      fresh_tokens: 608
      written_tokens: 111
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
      - assistant: '"You''re too late," the figure hisses, their voice laced with venom. "You''re asking the wrong question,
          stranger," he growls, his voice deep and menacing. "Not everyone deserves such knowledge," he says, his tone cold
          and uncompromising. The guide steps back, his expression unreadable, as if sizing you up. "Who are you?" he asks,
          his voice a low rumble.'
      - user: |-
          Mabel: try to sneak past, keeping low
          Remember: The sky above seems to narrow to a sliver, the air growing thick with tension as the guide's eyes remain fixed upon you.
          Remember: Mabel: mabel searches the rocks for a hidden way round
          Remember: Mabel: I run after the thief and jump across the rooftops
          Narrate: Mabel fails badly. The deed does not work. Begin with the mishap that stops it, and its cost. Then bring in the next trouble: Armed guards paid by a mad scientist are camped across the path. At most 60 words.
    options: '{"max_tokens": 140, "seed": 9237637, "temperature": 0.7}'
    reply:
      text: You duck low, weaving between the stones. The guide's eyes never leave you, his gaze burning with suspicion.
        You push your luck, trying to find a hidden way around, but your heart pounds with every step. The sky above seems
        to narrow to a sliver, the air growing thick with tension as the guide's eyes remain fixed upon you. You lose your
        footing, tumbling into a narrow crevice. The rocks above you groan, the sound echoing through the cavern. You scramble
        to your feet, but the guide's voice booms from above, "You'll pay for that, thief!"
      prompt_tokens: 1095
      fresh_tokens: 227
      written_tokens: 124
  - follows: [17, 10]
    messages:
      - assistant: You duck low, weaving between the stones. The guide's eyes never leave you, his gaze burning with suspicion.
          You push your luck, trying to find a hidden way around. The sky above seems to narrow to a sliver, the air growing
          thick with tension as the guide's eyes remain fixed upon you. You lose your footing, tumbling into a narrow crevice.
          The rocks above you groan, the sound echoing through the cavern.
      - user: |-
          Mabel: anything moving behind us?
          Remember: As you glance around, the bazaar's chaos unfolds—a tapestry of colors and sounds, a cacophony of haggling merchants and the distant clang of a seaplane's engines.
          Remember: Mabel: whats the weather doing
          Remember: Mabel: is anyone hurt
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 15778044, "temperature": 0.7}'
    reply:
      text: As you glance around, the bazaar's chaos unfolds—a tapestry of colors and sounds, a cacophony of haggling merchants
        and the distant clang of a seaplane's engines. The air is thick with the scent of exotic spices and the din of laughter.
        The guide's hand tightens on your arm, his expression grim. "There's something behind us," he says, his voice low
        and urgent. "Pay attention." The sky above grows darker, the stars beginning to twinkle through the clouds.
      prompt_tokens: 1300
      fresh_tokens: 170
      written_tokens: 107
  - follows: [18, 12]
    messages:
      - assistant: As you glance around, the bazaar's chaos unfolds—a tapestry of colors and sounds, a cacophony of haggling
          merchants and the distant clang of a seaplane's engines. The air is thick with the scent of exotic spices and
          the din of laughter. The guide's hand tightens on your arm, his expression grim. "There's something behind us,"
          he says, his voice low and urgent. "Pay attention."
      - user: |-
          Mabel: what are they carrying
          Remember: A bazaar teems with traders, their wares a kaleidoscope of glittering trinkets.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 3445501, "temperature": 0.7}'
    reply:
      text: As you glance around, the bazaar teems with traders, their wares a kaleidoscope of glittering trinkets. The
        air is thick with the scent of exotic spices and the din of laughter. A group of burly men, their faces hidden behind
        masks, move through the crowd, their hands grasping at the air as if searching for something. Their eyes are fixed
        on you, and their hands seem to be... searching.
      prompt_tokens: 1468
      fresh_tokens: 78
      written_tokens: 91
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
      - assistant: As you glance around, the bazaar teems with traders, their wares a kaleidoscope of glittering trinkets.
          A group of burly men, their faces hidden behind masks, move through the crowd, their hands grasping at the air
          as if searching for something. Their eyes are fixed on you, and their hands seem to be... searching.
      - user: |-
          Mabel: I climb up the wall and along a ledge to get by.
          Scene: The twist
          The twist: The rival expedition is led by your old flame.
          Remember: You crash into the side of a building, your leg throbbing with pain.
          Remember: You search the rocks, your eyes scanning the rubble for any hidden path.
          Remember: You leap across a narrow rooftop, the wind whipping your hair into a frenzy.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Reveal a shock through something seen or overheard, and the danger it brings now: The rival expedition is led by your old flame. At most 60 words.
    options: '{"max_tokens": 140, "seed": 1560689, "temperature": 0.7}'
    reply:
      text: You climb up the wall, your heart pounding in your chest. The guide's voice sounds faint, urging caution. You
        leap across a narrow rooftop, the wind whipping your hair into a frenzy. The rocks behind you seem to close in,
        but you push on, your eyes scanning the rubble for any hidden path. You land on the other side, your leg throbbing
        with pain, but you can see the rival expedition's camp up ahead.
      prompt_tokens: 1694
      fresh_tokens: 199
      written_tokens: 90
  - follows: [21, 16]
    messages:
      - assistant: You climb up the wall. The guide's voice sounds faint, urging caution. You leap across a narrow rooftop,
          the wind whipping your hair into a frenzy. The rocks behind you seem to close in, but you push on, your eyes scanning
          the rubble for any hidden path. You land on the other side, your leg throbbing with pain, but you can see the
          rival expedition's camp up ahead.
      - user: |-
          Mabel: "It's been a long time. Why are you here?"
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 10976449, "temperature": 0.7}'
    reply:
      text: The rival expedition leader, their face shadowed by the moonlight, regards you with a mixture of surprise and
        distaste. "It's been a long time," they say, their voice low and cold. "Why are you here?" The guide steps forward,
        his expression unreadable. "You'll have to answer that yourself," he says, his voice a low rumble.
      prompt_tokens: 1838
      fresh_tokens: 139
      written_tokens: 78
  - follows: [22, 19]
    messages:
      - user: |-
          Mabel: what do they want from me
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 11008479, "temperature": 0.7}'
    reply:
      text: The rival expedition leader leans in, their voice barely above a whisper. "You know why," they say, their eyes
        glinting with a cold light. "We've been tracking you, and we know you're carrying something valuable. What do you
        want from me?" The guide's eyes narrow, his expression unreadable. "Let them speak," he says, his voice low and
        commanding.
      prompt_tokens: 1971
      fresh_tokens: 56
      written_tokens: 81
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
          Remember: You crash into the side of a building, your leg throbbing with pain.
          Remember: You search the rocks, your eyes scanning the rubble for any hidden path.
          Remember: You leap across a narrow rooftop, the wind whipping your hair into a frenzy.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Reveal a shock through something seen or overheard, and the danger it brings now: The rival expedition is led by your old flame. At most 60 words.
      - assistant: You climb up the wall. The guide's voice sounds faint, urging caution. You leap across a narrow rooftop,
          the wind whipping your hair into a frenzy. The rocks behind you seem to close in, but you push on, your eyes scanning
          the rubble for any hidden path. You land on the other side, your leg throbbing with pain, but you can see the
          rival expedition's camp up ahead.
      - user: |-
          Mabel: "It's been a long time. Why are you here?"
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: The rival expedition leader, their face shadowed by the moonlight, regards you with a mixture of surprise
          and distaste. "It's been a long time," they say, their voice low and cold. "Why are you here?" The guide steps
          forward, his expression unreadable. "You'll have to answer that yourself," he says, his voice a low rumble.
      - user: |-
          Mabel: what do they want from me
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: The rival expedition leader leans in, their voice barely above a whisper. "You know why," they say, their
          eyes glinting with a cold light. "We've been tracking you, and we know you're carrying something valuable. What
          do you want from me?" The guide's eyes narrow, his expression unreadable. "Let them speak," he says, his voice
          low and commanding.
      - user: |-
          Mabel: I step out, say it's been a long time, and try to persuade them to work with me.
          Remember: Mabel: I run after the thief and jump across the rooftops
          Remember: Mabel: I climb up the wall and along a ledge to get by.
          Remember: You push your luck, trying to find a hidden way around.
          Remember: Mabel: try to sneak past, keeping low
          Narrate: Mabel fails badly. The deed does not work. Begin with the mishap that stops it, and its cost. Then bring in the next trouble: The floor ahead is moving: it is covered in snakes. At most 60 words.
    options: '{"max_tokens": 140, "seed": 13741894, "temperature": 0.7}'
    reply:
      text: 'You push your luck, trying to find a hidden way around. The floor ahead is moving: it is covered in snakes.
        You stumble, your leg throbbing with pain, and the venomous reptiles strike out. The guide''s voice sounds faint,
        urging caution. You dive to the side, narrowly avoiding the deadly bite. Your leg throbbing with pain, you stumble,
        and the rival expedition leader''s eyes narrow. "You''re not as agile as you used to be, are you?" they say, their
        voice low and cold.'
      prompt_tokens: 899
      fresh_tokens: 642
      written_tokens: 110
  - follows: [25, 8]
    messages:
      - assistant: 'You push your luck, trying to find a hidden way around. The floor ahead is moving: it is covered in
          snakes. You stumble, your leg throbbing with pain, and the venomous reptiles strike out. You dive to the side,
          narrowly avoiding the deadly bite. Your leg throbbing with pain, you stumble, and the rival expedition leader''s
          eyes narrow. "You''re not as agile as you used to be, are you?" they say, their voice low and cold.'
      - user: |-
          Mabel: how much light is left
          Remember: A faint light flickers in the distance, casting eerie shadows on the walls.
          Remember: Mabel: how far is it now
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 6931482, "temperature": 0.7}'
    reply:
      text: The faint light flickers in the distance, casting eerie shadows on the walls. "It's been hours," the rival expedition
        leader says, their voice low and cold. "You've got a long way to go before it's safe to try again." The guide steps
        forward, their eyes glinting with a cold light. "And you know how the snakes move," they say, their voice low and
        menacing. "If you're not careful, you may never make it out alive."
      prompt_tokens: 1082
      fresh_tokens: 139
      written_tokens: 100
  - follows: [26, 10]
    messages:
      - assistant: The faint light flickers in the distance, casting eerie shadows on the walls. "It's been hours," the
          rival expedition leader says. "You've got a long way to go before it's safe to try again." The guide steps forward,
          their eyes glinting with a cold light. "And you know how the snakes move," they say, their voice low and menacing.
      - user: |-
          Mabel: any sign of the others
          Remember: Mabel: do i recognise any of this
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 12778581, "temperature": 0.7}'
    reply:
      text: The rival expedition leader's eyes flicker over the surrounding ruins. "I don't recognise their gear," they
        say. "They're not part of our expedition." The guide steps forward, their voice low and commanding. "Let them speak,"
        they say. "We can use any help we can get."
      prompt_tokens: 1227
      fresh_tokens: 118
      written_tokens: 63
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
  - follows: [27, 12]
    messages:
      - assistant: The rival expedition leader's eyes flicker over the surrounding ruins. "I don't recognise their gear,"
          they say. "They're not part of our expedition." The guide steps forward. "Let them speak," they say.
      - user: |-
          Mabel: no time for this. i search the ruins for another way in
          Remember: The symbols glow, illuminating a narrow path that winds through the ruins.
          Remember: The city's greatest treasure, the lost city, lies just beyond the horizon, its secrets guarded by rival raiders and a mad scientist's twisted traps.
          Remember: Place: a lost city.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Then bring in the next trouble: Someone has lit a fuse, and it is hissing towards a crate of dynamite. At most 60 words.
    options: '{"max_tokens": 140, "seed": 9576678, "temperature": 0.7}'
    reply:
      text: You search the ruins, your eyes scanning the symbols glowing faintly in the darkness. The symbols illuminate
        a narrow path that winds through the ruins, leading deeper into the labyrinthine city. As you follow the path, the
        air grows thick with the scent of decay and the distant rumble of thunder. The city's greatest treasure, the lost
        city, lies just beyond the horizon, its secrets guarded by rival raiders and a mad scientist's twisted traps. Suddenly,
        the ground trembles, and you hear the hiss of a flame. Someone has lit a fuse, and it is hissing towards a crate
        of dynamite.
      prompt_tokens: 1410
      fresh_tokens: 146
      written_tokens: 126
  - follows: [29, 15]
    messages:
      - user: |-
          Mabel: what can i hear
          Remember: Mabel: whats the weather doing
          Remember: Mabel: whats around me
          Remember: The rocks above you groan, the sound echoing through the cavern.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 3327166, "temperature": 0.7}'
    reply:
      text: The rocks above you groan, the sound echoing through the cavern, accompanied by the distant rumble of thunder.
        The air is thick with the scent of decay, and the faint scent of smoke hangs over the ruins. The weather is clear,
        with a bright, sunlit sky visible through the smoke. The rival expedition leader's voice sounds from above, low
        and menacing. "You'll never make it out," they say.
      prompt_tokens: 1624
      fresh_tokens: 89
      written_tokens: 87
  - follows: [30, 16]
    messages:
      - assistant: The rocks above you groan, the sound echoing through the cavern, accompanied by the distant rumble of
          thunder. The air is thick with the scent of decay, and the faint scent of smoke hangs over the ruins. The weather
          is clear, with a bright, sunlit sky visible through the smoke. "You'll never make it out," they say.
      - user: |-
          Mabel: "Last chance to turn back."
          Remember: "You have the key," he says, his voice dripping with suspicion.
          Remember: Mabel: "Hey! Who's in charge of this lot?"
          Remember: "Pay attention."
          Remember: "We must hurry," he says, "the bridge is beginning to waver."
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 15585464, "temperature": 0.7}'
    reply:
      text: The rival expedition leader's eyes narrow. "You have the key," he says, his voice dripping with suspicion. "Pay
        attention." The guide steps forward, their face a mask of warning. "We must hurry," they say, their voice low and
        urgent. "The bridge is beginning to waver." The ground beneath your feet seems to shift, the air growing thick with
        tension.
      prompt_tokens: 1810
      fresh_tokens: 125
      written_tokens: 79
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
  - follows: [31, 18]
    messages:
      - assistant: '"You have the key," he says, his voice dripping with suspicion. "Pay attention." The guide steps forward.
          "We must hurry," they say, their voice low and urgent. "The bridge is beginning to waver."'
      - user: |-
          Mabel: Mabel takes a run at it and jumps across
          Scene: The climax
          Remember: Mabel: Adventurer Archaeologist, Silver Tongue, Steady Nerves.
          Remember: Mabel: mabel searches the rocks for a hidden way round
          Narrate: Mabel fails badly. The deed does not work. Begin with the mishap that stops it, and its cost. Set the final showdown, and stop before anyone acts. There it is at last: an inscribed stone. The roof is caving in, and the champion of a mad scientist is reaching for it. At most 60 words.
    options: '{"max_tokens": 140, "seed": 7322457, "temperature": 0.7}'
    reply:
      text: 'You search the rocks, your eyes scanning the rubble for any hidden path. But as you push your luck, the ground
        beneath you begins to give way, the stones tumbling in a deadly collapse. You fall, your leg throbbing with pain,
        and the champion of the mad scientist reaches for the inscribed stone. It''s at last: an inscribed stone, its secrets
        hidden behind a crumbling wall. The roof is caving in, the air thick with dust and the sound of falling stones.'
      prompt_tokens: 1998
      fresh_tokens: 188
      written_tokens: 102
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
          Mabel: what can i hear
          Remember: Mabel: whats the weather doing
          Remember: Mabel: whats around me
          Remember: The rocks above you groan, the sound echoing through the cavern.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: The rocks above you groan, the sound echoing through the cavern, accompanied by the distant rumble of
          thunder. The air is thick with the scent of decay, and the faint scent of smoke hangs over the ruins. The weather
          is clear, with a bright, sunlit sky visible through the smoke. "You'll never make it out," they say.
      - user: |-
          Mabel: "Last chance to turn back."
          Remember: "You have the key," he says, his voice dripping with suspicion.
          Remember: Mabel: "Hey! Who's in charge of this lot?"
          Remember: "Pay attention."
          Remember: "We must hurry," he says, "the bridge is beginning to waver."
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
      - assistant: '"You have the key," he says, his voice dripping with suspicion. "Pay attention." The guide steps forward.
          "We must hurry," they say, their voice low and urgent. "The bridge is beginning to waver."'
      - user: |-
          Mabel: Mabel takes a run at it and jumps across
          Scene: The climax
          Remember: Mabel: Adventurer Archaeologist, Silver Tongue, Steady Nerves.
          Remember: Mabel: mabel searches the rocks for a hidden way round
          Narrate: Mabel fails badly. The deed does not work. Begin with the mishap that stops it, and its cost. Set the final showdown, and stop before anyone acts. There it is at last: an inscribed stone. The roof is caving in, and the champion of a mad scientist is reaching for it. At most 60 words.
      - assistant: 'You search the rocks. But as you push your luck, the ground beneath you begins to give way, the stones
          tumbling in a deadly collapse. The champion of the mad scientist reaches for the inscribed stone. It''s at last:
          an inscribed stone, its secrets hidden behind a crumbling wall. The roof is caving in, the air thick with dust
          and the sound of falling stones.'
      - user: |-
          Everything rests on this: one deed each.
          Mabel: what does it look like up close
          Remember: Place: a lost city.
          Remember: Mabel: do i recognise any of this
          Remember: Mabel: how far is it now
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 2990393, "temperature": 0.7}'
    reply:
      text: It's a temple, its walls adorned with hieroglyphs that seem to shift and writhe in the flickering torchlight.
        You recognize the symbols, though, and feel a surge of unease. You're still a long way from the stone, the path
        ahead fraught with dangers you can't even begin to imagine.
      prompt_tokens: 905
      fresh_tokens: 721
      written_tokens: 67
  - follows: [34, 9]
    messages:
      - user: |-
          Mabel: is there a way back from here
          Remember: Mabel: try to sneak past, keeping low
          Remember: Mabel: I step out, say it's been a long time, and try to persuade them to work with me.
          Narrate: Show how the world or the person spoken to answers Mabel. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 5965404, "temperature": 0.7}'
    reply:
      text: You step out, trying to blend in with the shadows. The guide stands tall, eyes fixed on you with a mixture of
        suspicion and curiosity. "I'm not here to steal your stuff," you say, trying to keep your voice low. "It's been
        a long time since we've seen each other." The guide's expression doesn't change, but the tension in his voice suggests
        he's considering your words.
      prompt_tokens: 1068
      fresh_tokens: 97
      written_tokens: 85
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
  - follows: [35, 10]
    messages:
      - assistant: You step out, trying to blend in with the shadows. The guide stands tall, eyes fixed on you with a mixture
          of suspicion and curiosity. "It's been a long time since we've seen each other." The guide's expression doesn't
          change, but the tension in his voice suggests he's considering your words.
      - user: |-
          Mabel: I climb the fallen pillar and jump across the gap to the stone.
          Remember: Mabel: I run after the thief and jump across the rooftops
          Remember: You climb up the wall.
          Remember: You duck low, weaving between the stones.
          Remember: Mabel: I climb up the wall and along a ledge to get by.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. At most 45 words.
    options: '{"max_tokens": 112, "seed": 2349441, "temperature": 0.7}'
    reply:
      text: You climb up the wall, ducking low as you weave between the stones. The guide takes a few steps back, eyes fixed
        on your hand as you reach out to grab the next handhold. You swing up onto a ledge, and the guide's grip tightens.
        You press on, the stone within easy reach...
      prompt_tokens: 1240
      fresh_tokens: 142
      written_tokens: 66
  - follows: [37, 13]
    messages:
      - user: |-
          Scene: Epilogue
          The day is won.
          Mabel (What becomes of your character?): I give the stone to the village, and keep the letter that I never sent.
          Remember: Artefact: an inscribed stone.
          Remember: The map, now out of your reach, appears to be a forgery.
          Remember: You study the stone, the symbols etched into its surface a language long forgotten.
          Narrate: The adventure is won. Close the tale with one last, bright image of the victory. At most 45 words.
    options: '{"max_tokens": 112, "seed": 5358116, "temperature": 0.7}'
    reply:
      text: As the sun sets, the village holds its breath. You place the stone in the temple, the villagers cheering and
        the temple doors opening wide. The map, now out of your reach, appears to be a forgery. You study the stone, the
        symbols etched into its surface a language long forgotten. The triumph is yours, but the true treasure lies in the
        memories you've forged.
      prompt_tokens: 1429
      fresh_tokens: 124
      written_tokens: 80
  - follows: [14, 7]
    messages:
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
  - follows: [23, 5]
    messages:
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
  - follows: [40, 8]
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
  - follows: [41, 11]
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
  - follows: [42, 12]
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
  - follows: [43, 14]
    messages:
      - assistant: The thief's hands are stained with dust, his eyes fixed on a small, leather-bound book. He tosses a few
          trinkets into the crowd, the sound of coins clinking on the stone floor. "We're after something more valuable,"
          he says, his voice low and dangerous. "Something that belongs to the city." The crowd parts, revealing a figure
          in a long, dark coat.
      - user: |-
          Mabel: I climb up the wall and along a ledge to get by.
          Scene: The twist
          The twist: The rival expedition is led by your old flame.
          Remember: You search the rocks, your eyes scanning the rubble for any hidden path.
          Remember: You crash into the side of a building, your leg throbbing with pain.
          Remember: You leap across a narrow rooftop, the wind whipping your hair into a frenzy.
          Narrate: Mabel succeeds brilliantly. Tell how, and what extra it wins. Reveal a shock through something seen or overheard, and the danger it brings now: The rival expedition is led by your old flame. Go on from the latest turn, in new words, and use a memory only if it is asked about. At most 60 words.
    options: '{"max_tokens": 140, "seed": 1560689, "temperature": 0.7}'
    reply:
      text: You scramble up the wall, your hands grasping for the ledge. The air is cool and damp, and the rocks seem to
        shift and twist beneath your feet. A cry of pain echoes from the crowd below as you crash into the side of a building,
        your leg throbbing with pain. You scramble to your feet, your heart pounding with adrenaline. You leap across a
        narrow rooftop, the wind whipping your hair into a frenzy. The guide's eyes widen, his face a mask of concern. "You're
        not alone, adventurer," he says, his voice low and urgent. "You're not alone."
      prompt_tokens: 1854
      fresh_tokens: 174
      written_tokens: 124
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
  - line: whats around me
    among: ['attempt: Attempt something']
    examples: sha256:6bddcea3a00b
    shares:
      talk: 0.9846
      rules: 0.0025
      safety: 0.0014
      ideas: 0.0115
      'attempt: Attempt something': 0.0
  - line: who else is here?
    among: ['attempt: Attempt something']
    examples: sha256:6bddcea3a00b
    shares:
      talk: 0.999
      rules: 0.0004
      safety: 0.0002
      ideas: 0.0003
      'attempt: Attempt something': 0.0
  - line: is anyone hurt
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:654cc4f43e72
    shares:
      talk: 0.9088
      rules: 0.0416
      safety: 0.0421
      ideas: 0.0064
      'lucky_shot: Lucky Shot': 0.0001
      'attempt: Attempt something': 0.001
  - line: '"Hey! Who''s in charge of this lot?"'
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:654cc4f43e72
    shares:
      talk: 0.9991
      rules: 0.0003
      safety: 0.0002
      ideas: 0.0003
      'lucky_shot: Lucky Shot': 0.0001
      'attempt: Attempt something': 0.0
  - line: whats the weather doing
    among: ['attempt: Attempt something']
    examples: sha256:6bddcea3a00b
    shares:
      talk: 0.9834
      rules: 0.015
      safety: 0.0003
      ideas: 0.0011
      'attempt: Attempt something': 0.0002
  - line: do i recognise any of this
    among: ['attempt: Attempt something']
    examples: sha256:6bddcea3a00b
    shares:
      talk: 0.9332
      rules: 0.0486
      safety: 0.0142
      ideas: 0.0039
      'attempt: Attempt something': 0.0
  - line: how far is it now
    among: ['attempt: Attempt something']
    examples: sha256:6bddcea3a00b
    shares:
      talk: 0.9927
      rules: 0.0022
      safety: 0.0023
      ideas: 0.0027
      'attempt: Attempt something': 0.0001
  - line: how far is it now
    among: [42 memories]
    examples: sha256:654659bb06ac
    shares:
      '10': 0.056
      '13': 0.017
  - line: '"I don''t suppose anyone brought lunch."'
    among: ['attempt: Attempt something']
    examples: sha256:6bddcea3a00b
    shares:
      talk: 0.999
      rules: 0.0005
      safety: 0.0002
      ideas: 0.0003
      'attempt: Attempt something': 0.0
  - line: '"I don''t suppose anyone brought lunch."'
    among: [47 memories]
    examples: sha256:7b89f3e3189f
    shares:
      '41': 0.178
      '30': 0.137
      '32': 0.113
      '8': 0.032
  - line: try to sneak past, keeping low
    among: [47 memories]
    examples: sha256:7b89f3e3189f
    shares:
      '19': 0.114
      '10': 0.042
      '35': 0.022
      '45': -0.0
  - line: anything moving behind us?
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:654cc4f43e72
    shares:
      talk: 0.9784
      rules: 0.004
      safety: 0.0081
      ideas: 0.0059
      'lucky_shot: Lucky Shot': 0.0006
      'attempt: Attempt something': 0.0031
  - line: anything moving behind us?
    among: [47 memories]
    examples: sha256:7b89f3e3189f
    shares:
      '10': 0.107
      '25': 0.059
      '42': 0.048
      '11': -0.004
  - line: what are they carrying
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:654cc4f43e72
    shares:
      talk: 0.9389
      rules: 0.0534
      safety: 0.0017
      ideas: 0.0053
      'lucky_shot: Lucky Shot': 0.0001
      'attempt: Attempt something': 0.0005
  - line: what are they carrying
    among: [47 memories]
    examples: sha256:7b89f3e3189f
    shares:
      '5': 0.193
      '30': 0.044
      '10': 0.032
      '44': 0.013
  - line: I climb up the wall and along a ledge to get by.
    among: [47 memories]
    examples: sha256:7b89f3e3189f
    shares:
      '19': 0.193
      '20': 0.126
      '36': 0.09
      '22': 0.089
  - line: '"It''s been a long time. Why are you here?"'
    among: ['attempt: Attempt something']
    examples: sha256:6bddcea3a00b
    shares:
      talk: 0.9999
      rules: 0.0
      safety: 0.0
      ideas: 0.0001
      'attempt: Attempt something': 0.0
  - line: '"It''s been a long time. Why are you here?"'
    among: [47 memories]
    examples: sha256:7b89f3e3189f
    shares:
      '8': 0.178
      '32': 0.145
      '30': 0.144
      '10': 0.055
  - line: what do they want from me
    among: ['attempt: Attempt something']
    examples: sha256:6bddcea3a00b
    shares:
      talk: 0.4054
      rules: 0.4345
      safety: 0.0331
      ideas: 0.0732
      'attempt: Attempt something': 0.0539
  - line: what do they want from me
    among: [47 memories]
    examples: sha256:7b89f3e3189f
    shares:
      '10': 0.13
      '15': -0.079
  - line: I step out, say it's been a long time, and try to persuade them to work with me.
    among: [88 memories]
    examples: sha256:130640e7f3dc
    shares:
      '71': 0.065
      '74': 0.041
      '87': 0.004
      '19': -0.036
  - line: how much light is left
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:654cc4f43e72
    shares:
      talk: 0.9709
      rules: 0.0129
      safety: 0.0129
      ideas: 0.0033
      'lucky_shot: Lucky Shot': 0.0
      'attempt: Attempt something': 0.0
  - line: how much light is left
    among: [88 memories]
    examples: sha256:130640e7f3dc
    shares:
      '59': 0.209
      '62': 0.076
      '43': -0.037
      '73': -0.142
  - line: any sign of the others
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:654cc4f43e72
    shares:
      talk: 0.9978
      rules: 0.0006
      safety: 0.0006
      ideas: 0.0006
      'lucky_shot: Lucky Shot': 0.0001
      'attempt: Attempt something': 0.0002
  - line: any sign of the others
    among: [88 memories]
    examples: sha256:130640e7f3dc
    shares:
      '47': 0.258
      '10': 0.049
      '25': 0.032
      '86': -0.013
  - line: no time for this. i search the ruins for another way in
    among: [88 memories]
    examples: sha256:130640e7f3dc
    shares:
      '2': 0.175
      '36': 0.174
      '9': 0.123
      '56': 0.095
  - line: what can i hear
    among: ['attempt: Attempt something']
    examples: sha256:6bddcea3a00b
    shares:
      talk: 0.9979
      rules: 0.0006
      safety: 0.0005
      ideas: 0.0008
      'attempt: Attempt something': 0.0001
  - line: what can i hear
    among: [88 memories]
    examples: sha256:130640e7f3dc
    shares:
      '77': 0.157
      '10': 0.154
      '42': 0.063
      '47': 0.029
  - line: '"Last chance to turn back."'
    among: ['attempt: Attempt something']
    examples: sha256:6bddcea3a00b
    shares:
      talk: 0.9858
      rules: 0.0029
      safety: 0.0003
      ideas: 0.0007
      'attempt: Attempt something': 0.0103
  - line: '"Last chance to turn back."'
    among: [88 memories]
    examples: sha256:130640e7f3dc
    shares:
      '64': 0.123
      '82': 0.07
      '30': 0.065
      '58': 0.051
  - line: Mabel takes a run at it and jumps across
    among: [88 memories]
    examples: sha256:130640e7f3dc
    shares:
      '35': 0.363
      '4': 0.217
      '19': 0.127
      '59': 0.073
  - line: what does it look like up close
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:654cc4f43e72
    shares:
      talk: 0.9756
      rules: 0.0176
      safety: 0.0035
      ideas: 0.0032
      'lucky_shot: Lucky Shot': 0.0001
      'attempt: Attempt something': 0.0
  - line: what does it look like up close
    among: [130 memories]
    examples: sha256:9f59bc8dbdfd
    shares:
      '10': 0.123
      '59': 0.074
      '47': 0.061
      '2': 0.058
  - line: is there a way back from here
    among: ['lucky_shot: Lucky Shot', 'attempt: Attempt something']
    examples: sha256:654cc4f43e72
    shares:
      talk: 0.8739
      rules: 0.0563
      safety: 0.018
      ideas: 0.0408
      'lucky_shot: Lucky Shot': 0.0005
      'attempt: Attempt something': 0.0104
  - line: is there a way back from here
    among: [130 memories]
    examples: sha256:9f59bc8dbdfd
    shares:
      '59': 0.125
      '106': 0.051
      '71': -0.023
      '123': -0.027
  - line: I climb the fallen pillar and jump across the gap to the stone.
    among: [130 memories]
    examples: sha256:9f59bc8dbdfd
    shares:
      '87': 0.281
      '72': 0.269
      '89': 0.204
      '19': 0.173
  - line: I give the stone to the village, and keep the letter that I never sent.
    among: [130 memories]
    examples: sha256:9f59bc8dbdfd
    shares:
      '48': 0.143
      '13': 0.11
      '1': 0.085
      '72': 0.07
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
