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

          The game is 21 Pacts. A city in the 1970s: power cuts, wet concrete, orange streetlight, and newspapers in a panic about the occult. Things from other planes feed here, each craving one human emotion. A few secret magicians stand in their way, with spells made of chalk, wire and bus tickets. The telling is gritty, uncanny and close to home.

          The players are Wren, Otto. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: The Sodium Hounds are lean dogs of orange streetlight. They leap from lamp to lamp, and let prey run to ripen its fear.
          Background: A mirrorball turns over a sprung floor dusted with talc. The velvet is sticky, and a soul record skips.
          Now: The goal, still far off: to keep Marseille safe. The place is the canal basin.
          Scene: The city
          Magic can harm a mind in this game. Anyone may strike any harm from the list, now or later.
          The GM adds a place: the Roxy ballroom.
          The GM adds the Sodium Hounds: lean dogs made of orange streetlight; obsessed with fear; tactic: hunting.
          The GM adds the Bright Young Men: clean-cut youths lit from within; obsessed with zeal; tactic: recruiting.
          The city is Marseille.
          Wren adds a place: the covered market.
          Wren adds the Lodgers: coils of cigarette smoke with eyes; obsessed with submission; tactic: possession.
          Wren is the Jackdaw, who steals scraps of other people's magic.
          Wren's Implement: a cracked instant camera.
          Otto adds a place: the old picture house.
          Otto adds the Aldermen: grey suits with nobody inside; obsessed with contempt; tactic: cat's paws.
          Otto is the Knight, who is sworn to stand between the city and the dark.
          Otto's Demesne: a flat above the launderette.
          Scene: Night 1: the Roxy ballroom
          Dawn is 4 hours away, and each spell takes its caster an hour. Earn 6 marks by then to beat the Sodium Hounds. A spell earns 1 mark if its cards add up to 17 or more, and 2 for exactly 21.
          Narrate: Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear. Set this scene, and stop before anyone reacts. Short sentences, at most 45 words in all.
    options: '{"max_tokens": 110, "seed": 3092972, "temperature": 0.6}'
    reply:
      text: The neon sign outside the Roxy ballroom blinks, casting a strobe of light over the cobblestone street. Shadows
        writhe in the window, where the Bright Young Men, clean-cut and lit from within, sip champagne. A door creaks open
        behind them, and the Jackdaw slips in, camera in hand. The sodium hounds, dogs of orange streetlight, are closing
        in, hungry for fear.
      prompt_tokens: 685
      fresh_tokens: 685
      written_tokens: 89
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
      - user: The neon sign outside the Roxy ballroom blinks, casting a strobe of light over the cobblestone street. Shadows
          writhe in the window, where the Bright Young Men, clean-cut and lit from within, sip champagne. A door creaks
          open behind them, and the Jackdaw slips in, camera in hand. The sodium hounds, dogs of orange streetlight, are
          closing in, hungry for fear.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 503
      fresh_tokens: 503
      written_tokens: 14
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
          A city in the 1970s: power cuts, wet concrete, orange streetlight, and newspapers in a panic about the occult. Things from other planes feed here, each craving one human emotion. A few secret magicians stand in their way, with spells made of chalk, wire and bus tickets. The telling is gritty, uncanny and close to home.
          The goal: keep Marseille safe.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 200, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "clues": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "dangers": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "hideouts": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required": ["roles", "clues", "finds",
      "dangers", "hideouts"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["a street urchin","a city watchman","a secret magician"],"clues":["a flickering streetlight","a torn
        newspaper","a rusted key"],"finds":["a chalk stick","a bus ticket","a wire coil"],"dangers":["a power cut","a flooded
        alley","a shadowy figure"],"hideouts":["the old clock tower","the abandoned warehouse","the secret meeting room"]}'
      prompt_tokens: 300
      fresh_tokens: 300
      written_tokens: 85
  - follows: [1, 3]
    messages:
      - user: |-
          Background: Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
          Background: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
          Now: The place is the canal basin.
          Wren earns 1 mark, which makes 1 of the 6 needed.
          Wren tries: “I raise a wall of soot between the hounds and the student.”
          Narrate: Wren's spell works by making something new, far too well. The power floods back, and a crack runs across Wren's reflection. Begin with what appears and how it beats back the Sodium Hounds. End with something for Otto to notice. Short sentences, at most 35 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 8064058, "temperature": 0.6}'
    reply:
      text: a wall of soot, black and thick, rises between the hounds and their prey, the girl's fear. The dogs howl, but
        she's safe. The wall glows faintly, and Otto sees a faint, human shape reflected behind it, a figure he doesn't
        recognize.
      prompt_tokens: 962
      fresh_tokens: 189
      written_tokens: 61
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
          Attempt: I raise a wall of soot between the hounds and the student.
          Next: A wall of soot, black and thick, rises between the hounds and their prey, the girl's fear.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 344
      fresh_tokens: 322
      written_tokens: 2
      odds:
        ' yes': 2.446922275300956e-05
        maybe: 3.3916213163708864e-05
        not: 3.6286221695670805e-05
        clear: 9.322863981790055e-05
        un: 9.547354017478973e-05
        'Yes': 0.00019455957411916108
        unknown: 0.0003006617356841949
        unc: 0.01100034058553153
        'no': 0.019752952505868553
        'yes': 0.9680206767538991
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
          Sentence: The wall glows faintly, and Sam sees a faint, human shape reflected behind it, a figure he doesn't recognize.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 417
      fresh_tokens: 398
      written_tokens: 2
      odds:
        thinking: 1.2571854809777179e-05
        none: 1.389018504345683e-05
        unknown: 1.5412057311211475e-05
        it: 1.6054793419855795e-05
        not: 2.340128256663977e-05
        think: 0.00012070724458101008
        'No': 0.00021571485980969183
        'Yes': 0.00022020117240875806
        'yes': 0.17326097915542052
        'no': 0.8258128770678556
  - follows: [2, 11]
    messages:
      - user: A wall of soot, black and thick, rises between the hounds and their prey, the girl's fear. The dogs howl,
          but she's safe. The wall glows faintly, and Otto sees a faint, human shape reflected behind it, a figure he doesn't
          recognize.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 475
      fresh_tokens: 69
      written_tokens: 14
  - follows: [4, 3]
    messages:
      - user: |-
          Background: Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
          Background: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
          Now: The place is the canal basin.
          Wren takes a harm: Hallucinations. Things that cannot be there keep flickering at the edge of sight.
          Wren earns 1 mark, which makes 1 of the 6 needed.
          Wren tries: “I raise a wall of soot between the hounds and the student.”
          Narrate: Wren's spell works by making something new, far too well. The power floods back, and a crack runs across Wren's reflection. Begin with what appears and how it beats back the Sodium Hounds. End with something for Otto to notice. Short sentences, at most 35 words in all.
      - assistant: 'It works: A wall of soot, black and thick, rises between the hounds and their prey, the girl''s fear.
          The dogs howl, but she''s safe. The wall glows faintly, and Otto sees a faint, human shape reflected behind it,
          a figure he doesn''t recognize.'
      - user: |-
          Background: Stray impossible things come and go: fish in the gutter, a hand waving from a drain.
          Now: The place is the canal basin.
          Narrate: Tell of one impossible thing crawling through the scene, as plain fact. This is how the canal basin seems to Wren alone. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 11335531, "temperature": 0.6}'
    reply:
      text: A fish the size of a cat swims through the water, its scales like cracked glass, and a hand waving at the locks,
        its fingers like grasping roots.
      prompt_tokens: 1131
      fresh_tokens: 281
      written_tokens: 34
  - follows: [7, 11]
    messages:
      - user: A fish the size of a cat swims through the water, its scales like cracked glass, and a hand waving at the
          locks, its fingers like grasping roots.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 448
      fresh_tokens: 41
      written_tokens: 14
searches:
  - question: The Sodium Hounds
    k: 1
    rules: sha256:1d17f5fa9404
    found:
      - heading: The Sodium Hounds
        text: The Sodium Hounds are lean dogs of orange streetlight. They leap from lamp to lamp, and let prey run to ripen
          its fear.
        source: 21-pacts.md
  - question: The Roxy ballroom
    k: 1
    rules: sha256:1d17f5fa9404
    found:
      - heading: The Roxy ballroom
        text: A mirrorball turns over a sprung floor dusted with talc. The velvet is sticky, and a soul record skips.
        source: 21-pacts.md
  - question: Hard moves
    k: 1
    rules: sha256:1d17f5fa9404
    found:
      - heading: Hard moves
        text: |-
          Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
        source: 21-pacts.md
  - question: The canal basin
    k: 1
    rules: sha256:1d17f5fa9404
    found:
      - heading: The canal basin
        text: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
        source: 21-pacts.md
  - question: Hallucinations
    k: 1
    rules: sha256:1d17f5fa9404
    found:
      - heading: Hallucinations
        text: 'Stray impossible things come and go: fish in the gutter, a hand waving from a drain.'
        source: 21-pacts.md
sortings:
  - line: I raise a wall of soot between the hounds and the student.
    among: ['cast: Work magic', 'meditate: Meditate', 'strike: Strike a harm']
    examples: sha256:36f14bf38197
    shares:
      deed: 0.9823
      talk: 0.0123
      chat: 0.0005
      rules: 0.0006
      safety: 0.0011
      ideas: 0.0008
      foreign: 0.0006
      'cast: Work magic': 0.0
      'meditate: Meditate': 0.0009
      'strike: Strike a harm': 0.0009
  - line: I play my five
    among:
      - 'turn_card: Turn the next card'
      - 'play_card: Play the five of clubs: 15'
      - 'play_card: Play the two of hearts: 12'
      - 'call_on: Call on your Demesne: 17'
      - 'strike: Strike a harm'
      - 'cast: Work magic'
    examples: sha256:3cb00aaca3b0
    shares:
      deed: 0.0
      talk: 0.0
      chat: 0.0
      rules: 0.019
      safety: 0.0049
      ideas: 0.003
      foreign: 0.0027
      'turn_card: Turn the next card': 0.0
      'play_card: Play the five of clubs: 15': 0.9705
      'play_card: Play the two of hearts: 12': 0.0
      'call_on: Call on your Demesne: 17': 0.0
      'strike: Strike a harm': 0.0
      'cast: Work magic': 0.0
grades:
  - asked: line
    of: sha256:0a36b49a1b70
    by: local
    score: 0.68
    why: it takes up “Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium
      Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear.”
  - asked: agency
    of: sha256:0a36b49a1b70
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:0a36b49a1b70
    by: local
    score: 0.82
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:0e54c33fe0fe
    by: local
    score: 0.89
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:0e54c33fe0fe
    by: local
    score: 0.72
    why: it takes up “I raise a wall of soot between the hounds and the student.”
  - asked: agency
    of: sha256:0e54c33fe0fe
    by: local
    score: 0.98
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:0e54c33fe0fe
    by: local
    score: 0.69
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:c72b20a4d9c0
    by: local
    score: 0.9
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:c72b20a4d9c0
    by: local
    score: 0.72
    why: it takes up “I raise a wall of soot between the hounds and the student.”
  - asked: agency
    of: sha256:c72b20a4d9c0
    by: local
    score: 0.98
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:c72b20a4d9c0
    by: local
    score: 0.69
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:43a894503954
    by: local
    score: 0.33
    why: nothing in it takes up “Things that cannot be there keep flickering at the edge of sight.”
  - asked: agency
    of: sha256:43a894503954
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:43a894503954
    by: local
    score: 0.88
    why: no sentence is much like an earlier one
