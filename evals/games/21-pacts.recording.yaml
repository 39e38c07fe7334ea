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
          Background: The Sodium Hounds are lean dogs of orange streetlight. They leap from lamp to lamp, and let prey run to ripen its fear.
          Background: A mirrorball turns over a sprung floor dusted with talc. The velvet is sticky, and a soul record skips.
          Now: The place is the canal basin. The Sodium Hounds are here.
          Narrate: Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear. Set this scene, and stop before anyone reacts.
    options: '{"max_tokens": 88, "seed": 3092972, "temperature": 0.4}'
    reply:
      text: The Roxy ballroom is empty, save for the student who runs past, one shoe on, and the Sodium Hounds close behind
        her. The sound of their leaping is like a train, and the air is thick with the smell of wet concrete and old newspapers.
        The sodium lights are orange, and the sodium dogs are hungry for fear.
      prompt_tokens: 1078
      fresh_tokens: 1059
      written_tokens: 71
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
          The Roxy ballroom is empty, save for the student who runs past, one shoe on, and the Sodium Hounds close behind her. The sound of their leaping is like a train. The sodium lights are orange, and the sodium dogs are hungry for fear.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the sodium dogs
      prompt_tokens: 659
      fresh_tokens: 78
      written_tokens: 4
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
          A city in the 1970s: power cuts, wet concrete, orange streetlight, and newspapers in a panic about the occult. Things from other planes feed here, each craving one human emotion. A few secret magicians stand in their way, with spells made of chalk, wire and bus tickets. The telling is gritty, uncanny and close to home.
          The goal: keep Marseille safe.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "names": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3}},
      "required": ["stops", "roles", "names", "finds"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the old market square","the abandoned cinema","the back alley of the cathedral"],"roles":["a street
        urchin","a gruff butler"],"names":["Léon","Marie"],"finds":["a silver locket"]}'
      prompt_tokens: 287
      fresh_tokens: 89
      written_tokens: 51
  - follows: [1, 21]
    messages:
      - user: |-
          Background: Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
          Background: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
          Now: The place is the canal basin. The Sodium Hounds are here.
          Wren tries: “I raise a wall of soot between the hounds and the student.”
          Narrate: Wren's spell works by making something new, far too well. The power floods back, and a crack runs across Wren's reflection. Begin with what appears and how it beats back the Sodium Hounds. End with something for Otto to notice.
      - assistant: 'It works:'
    options: '{"max_tokens": 44, "seed": 7604805, "temperature": 0.4}'
    reply:
      text: A wall of soot rises from the ground, a black and viscous thing that coats the canal basin. The Sodium Hounds
        back away, their howls muffled by the thickening fog. Wren's reflection
      finish: length
      prompt_tokens: 1101
      fresh_tokens: 161
      written_tokens: 44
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
          Next: A wall of soot rises from the ground, a black and viscous thing that coats the canal basin.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 342
      fresh_tokens: 51
      written_tokens: 2
      odds:
        clar: 7.097616869390183e-05
        not: 8.086106446211702e-05
        maybe: 9.730312214106881e-05
        'Yes': 0.00015728650851860447
        un: 0.00023767476482277892
        clear: 0.00044834027274389917
        unknown: 0.0008314907353726405
        unc: 0.0471522297919804
        'no': 0.10350332701894886
        'yes': 0.8462827147104968
  - follows: [2, 29]
    messages:
      - user: |-
          The hero: I raise a wall of soot between the hounds and the student.
          Wren raises a wall of soot between the hounds and the student. A wall of soot rises from the ground, a black and viscous thing that coats the canal basin.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: Wren
      prompt_tokens: 660
      fresh_tokens: 79
      written_tokens: 3
  - follows: [4, 21]
    messages:
      - user: |-
          Background: Stray impossible things come and go: fish in the gutter, a hand waving from a drain.
          Now: The place is the canal basin. The Sodium Hounds are here.
          Narrate: Tell of one impossible thing crawling through the scene, as plain fact. This is how the canal basin seems to Wren alone.
    options: '{"max_tokens": 66, "seed": 7670373, "temperature": 0.4}'
    reply:
      text: It is a thing of glass and wire, and it crawls through the water like a snake.
      prompt_tokens: 1014
      fresh_tokens: 74
      written_tokens: 21
  - follows: [6, 29]
    messages:
      - user: |-
          It is a thing of glass and wire, and it crawls through the water like a snake.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the lamp boy
      prompt_tokens: 624
      fresh_tokens: 44
      written_tokens: 4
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
    examples: sha256:aa323e1e96d3
    shares:
      '21': 0.23
      '9': 0.209
      '8': 0.136
      '22': 0.123
grades:
  - asked: line
    of: sha256:ea9118dd7bcc
    by: local
    score: 0.76
    why: it takes up “Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium
      Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear.”
  - asked: agency
    of: sha256:ea9118dd7bcc
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:ea9118dd7bcc
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:5bdc9524ba7a
    by: local
    score: 0.76
    why: it takes up “Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium
      Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear.”
  - asked: agency
    of: sha256:5bdc9524ba7a
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:5bdc9524ba7a
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:9337b454ad57
    by: local
    score: 0.48
    why: it reads as a failure, and the rules gave a success
  - asked: line
    of: sha256:9337b454ad57
    by: local
    score: 0.65
    why: it takes up “I raise a wall of soot between the hounds and the student.”
  - asked: agency
    of: sha256:9337b454ad57
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:9337b454ad57
    by: local
    score: 0.72
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:cbd0fcf77299
    by: local
    score: 0.55
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:cbd0fcf77299
    by: local
    score: 0.86
    why: it takes up “I raise a wall of soot between the hounds and the student.”
  - asked: agency
    of: sha256:cbd0fcf77299
    by: local
    score: 0.6
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:cbd0fcf77299
    by: local
    score: 0.69
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:09c3867d00e0
    by: local
    score: 0.52
    why: it takes up “Tell of one impossible thing crawling through the scene, as plain fact. This is how the canal basin
      seems to Wren alone.”
  - asked: agency
    of: sha256:09c3867d00e0
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:09c3867d00e0
    by: local
    score: 0.81
    why: no sentence is much like an earlier one
