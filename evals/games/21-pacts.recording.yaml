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

          The game is 21 Pacts. A city in the 1970s: power cuts, wet concrete, orange streetlight, and newspapers in a panic about the occult. Things from other planes feed here, each craving one human emotion. A few secret magicians stand in their way, with spells made of chalk, wire and bus tickets. The telling is gritty, uncanny and close to home.

          Already established:
          The city is Marseille.
          Wren is the Jackdaw, who steals scraps of other people's magic.
          Wren's Implement: a cracked instant camera.
          Otto is the Knight, who is sworn to stand between the city and the dark.
          Otto's Demesne: a flat above the launderette.

          The players are Wren, Otto. Call each by name.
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
          Background: The Sodium Hounds are lean dogs of orange streetlight. They leap from lamp to lamp, and let prey run to ripen its fear.
          Background: A mirrorball turns over a sprung floor dusted with talc. The velvet is sticky, and a soul record skips.
          Now: The place is the canal basin. The Sodium Hounds is here.
          Narrate: Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear. Set this scene, and stop before anyone reacts.
    options: '{"max_tokens": 88, "seed": 3092972, "temperature": 0.4}'
    reply:
      text: The Roxy ballroom is lit by a mirrorball that turns over a sprung floor dusted with talc. The velvet is sticky,
        and a soul record skips. The sodium hounds are lean dogs made of orange streetlight, hungry for fear. They leap
        from lamp to lamp, their coats a blur of shadow and light. The student runs past, one shoe on, and the hounds are
        close behind her, their eyes gle
      finish: length
      prompt_tokens: 876
      fresh_tokens: 735
      written_tokens: 88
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
      - user: The Roxy ballroom is lit by a mirrorball that turns over a sprung floor dusted with talc. The velvet is sticky,
          and a soul record skips. The sodium hounds are lean dogs made of orange streetlight, hungry for fear.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 466
      fresh_tokens: 59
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
  - follows: [1, 13]
    messages:
      - user: |-
          Just before: The Roxy ballroom is lit by a mirrorball that turns over a sprung floor dusted with talc. The velvet is sticky, and a soul record skips. The sodium hounds are lean dogs made of orange streetlight, hungry for fear.
          Background: Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
          Background: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
          Now: The place is the canal basin. The Sodium Hounds is here.
          Wren tries: “I raise a wall of soot between the hounds and the student.”
          Narrate: Wren's spell works by making something new, far too well. The power floods back, and a crack runs across Wren's reflection. Begin with what appears and how it beats back the Sodium Hounds. End with something for Otto to notice.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 11335531, "temperature": 0.4}'
    reply:
      text: A wall of soot rises, a black curtain of it, between the dogs and the student. The wall slithers and twists,
        but the hounds cannot break through. The wall is so thick, so heavy, that it seems to swallow the very air around
        them. The student is safe, but Wren's reflection is gone, replaced by a dark shape that seems to be watching the
        hounds. Otto sees the shape out
      finish: length
      prompt_tokens: 953
      fresh_tokens: 217
      written_tokens: 88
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
          Next: A wall of soot rises, a black curtain of it, between the dogs and the student.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 340
      fresh_tokens: 49
      written_tokens: 2
      odds:
        not: 1.9300324642163383e-05
        probably: 2.334292900794122e-05
        maybe: 5.2470626808469526e-05
        un: 6.245402546255936e-05
        clear: 9.047403152851773e-05
        'Yes': 0.00012684875252743838
        unknown: 0.00024334331507369717
        unc: 0.007265641441450795
        'no': 0.014575564548329275
        'yes': 0.9771854282945054
  - follows: [2, 11]
    messages:
      - user: A wall of soot rises, a black curtain of it, between the dogs and the student. The wall slithers and twists,
          but the hounds cannot break through. The wall is so thick, so heavy, that it seems to swallow the very air around
          them.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 471
      fresh_tokens: 65
      written_tokens: 14
  - follows: [4, 13]
    messages:
      - user: |-
          Background: Stray impossible things come and go: fish in the gutter, a hand waving from a drain.
          Now: The place is the canal basin. The Sodium Hounds is here.
          Narrate: Tell of one impossible thing crawling through the scene, as plain fact. This is how the canal basin seems to Wren alone.
    options: '{"max_tokens": 66, "seed": 4290206, "temperature": 0.4}'
    reply:
      text: A fish the size of a small dog swims up the canal, its belly a mottled silver.
      prompt_tokens: 812
      fresh_tokens: 76
      written_tokens: 22
  - follows: [6, 11]
    messages:
      - user: A fish the size of a small dog swims up the canal, its belly a mottled silver.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 436
      fresh_tokens: 29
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
  - line: I raise a wall of soot between the hounds and the student.
    among: [17 memories]
    examples: sha256:ba66456f90f1
    shares:
      '15': 0.202
      '3': 0.111
      '11': 0.049
  - line: Tell of one impossible thing crawling through the scene, as plain fact. This is how the canal basin seems to Wren
      alone.
    among: [24 memories]
    examples: sha256:3682f9a8488c
    shares:
      '21': 0.229
      '9': 0.205
      '8': 0.135
      '22': 0.124
grades:
  - asked: line
    of: sha256:84afc82e6413
    by: local
    score: 0.7
    why: it takes up “Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium
      Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear.”
  - asked: agency
    of: sha256:84afc82e6413
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:84afc82e6413
    by: local
    score: 0.83
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:b0fe2551fb14
    by: local
    score: 0.7
    why: it takes up “Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium
      Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear.”
  - asked: agency
    of: sha256:b0fe2551fb14
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:b0fe2551fb14
    by: local
    score: 0.89
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:7522d0d9fa58
    by: local
    score: 0.0
    why: it reads as a failure, and the rules gave a success
  - asked: line
    of: sha256:7522d0d9fa58
    by: local
    score: 0.84
    why: it takes up “I raise a wall of soot between the hounds and the student.”
  - asked: agency
    of: sha256:7522d0d9fa58
    by: local
    score: 0.91
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:7522d0d9fa58
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:a21112f4d871
    by: local
    score: 0.0
    why: it reads as a failure, and the rules gave a success
  - asked: line
    of: sha256:a21112f4d871
    by: local
    score: 0.84
    why: it takes up “I raise a wall of soot between the hounds and the student.”
  - asked: agency
    of: sha256:a21112f4d871
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:a21112f4d871
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:f4e0775df841
    by: local
    score: 0.31
    why: nothing in it takes up “Things that cannot be there keep flickering at the edge of sight.”
  - asked: agency
    of: sha256:f4e0775df841
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:f4e0775df841
    by: local
    score: 0.86
    why: no sentence is much like an earlier one
