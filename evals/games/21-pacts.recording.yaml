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
          Background: The Sodium Hounds are lean dogs of orange streetlight. They leap from lamp to lamp, and let prey run to ripen its fear.
          Background: A mirrorball turns over a sprung floor dusted with talc. The velvet is sticky, and a soul record skips.
          Now: The place is the canal basin. The Sodium Hounds are here.
          Narrate: Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear. Set this scene, and stop before anyone reacts.
    options: '{"max_tokens": 88, "seed": 3092972, "temperature": 0.4}'
    reply:
      text: Midnight in Marseille, at the Roxy ballroom. The sodium hounds leap from lamp to lamp, their orange streetlight
        bodies a blur. They are lean and hungry, their eyes a cold blue. The room is packed with students and lovers, their
        laughter and whispers a cacophony. The sodium hounds close in, their paws silent on the polished floor. The air
        is thick with the smell of cigarette smoke and sweat
      finish: length
      prompt_tokens: 964
      fresh_tokens: 945
      written_tokens: 88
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
          Midnight in Marseille, at the Roxy ballroom. The sodium hounds leap from lamp to lamp, their orange streetlight bodies a blur. They are lean and hungry, their eyes a cold blue.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the hero is alone
      prompt_tokens: 636
      fresh_tokens: 66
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
  - follows: [1, 15]
    messages:
      - user: |-
          Just before: Midnight in Marseille, at the Roxy ballroom. The sodium hounds leap from lamp to lamp, their orange streetlight bodies a blur. They are lean and hungry, their eyes a cold blue.
          Background: Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
          Background: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
          Now: The place is the canal basin. The Sodium Hounds are here.
          Wren tries: “I raise a wall of soot between the hounds and the student.”
          Narrate: Wren's spell works by making something new, far too well. The power floods back, and a crack runs across Wren's reflection. Begin with what appears and how it beats back the Sodium Hounds. End with something for Otto to notice.
      - assistant: 'It works: Wren raises a wall of soot between the hounds and the student.'
    options: '{"max_tokens": 88, "seed": 7604805, "temperature": 0.4}'
    reply:
      text: The wall is not just a barrier, but a living thing, a black and viscous thing that moves and twists, sucking
        the hounds into it. The hounds howl and writhe, but the wall holds firm. It presses against the student, who looks
        up at Wren with a mixture of fear and admiration. The hounds retreat, and Wren watches as the wall starts to solidify,
        forming a rough rampart
      finish: length
      prompt_tokens: 1047
      fresh_tokens: 223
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
          Next: The wall is not just a barrier, but a living thing, a black and viscous thing that moves and twists, sucking the hounds into it.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 351
      fresh_tokens: 61
      written_tokens: 2
      odds:
        uns: 2.8642635329598614e-05
        not: 5.603037605272817e-05
        'Yes': 8.229203424587475e-05
        maybe: 0.0001046549665091977
        clear: 0.0001299370339705826
        un: 0.00013083929833515454
        unknown: 0.00038250468909882963
        unc: 0.008542708279681874
        'no': 0.08054119683426507
        'yes': 0.9093607061163113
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
          Sentence: It presses against the student, who looks up at Sam with a mixture of fear and admiration.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 410
      fresh_tokens: 43
      written_tokens: 2
      odds:
        does: 9.938528304646013e-06
        none: 1.2498895692657943e-05
        the: 1.5316187173374534e-05
        unknown: 1.8003765656026438e-05
        it: 2.8441590128307722e-05
        not: 3.2083859348129424e-05
        'No': 0.00035898892179104315
        'Yes': 0.0003849244509335983
        'yes': 0.19302561295724985
        'no': 0.8057320676462237
  - follows: [2, 29]
    messages:
      - user: |-
          The hero: I raise a wall of soot between the hounds and the student.
          The wall is not just a barrier, but a living thing, a black and viscous thing that moves and twists, sucking the hounds into it. The hounds howl and writhe, but the wall holds firm. It presses against the student, who looks up at Wren with a mixture of fear and admiration.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the student
      prompt_tokens: 678
      fresh_tokens: 108
      written_tokens: 3
  - follows: [7, 29]
    messages:
      - user: |-
          The hero: I raise a wall of soot between the hounds and the student.
          The wall is not just a barrier, but a living thing, a black and viscous thing that moves and twists, sucking the hounds into it. The hounds howl and writhe, but the wall holds firm. It presses against the student, who looks up at Wren with a mixture of fear and admiration.
          What object has the hero gained?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the student's admiration
      prompt_tokens: 670
      fresh_tokens: 16
      written_tokens: 5
  - follows: [4, 15]
    messages:
      - user: |-
          Background: Stray impossible things come and go: fish in the gutter, a hand waving from a drain.
          Now: The place is the canal basin. The Sodium Hounds are here. The student is here. A living thing is here.
          Narrate: Tell of one impossible thing crawling through the scene, as plain fact. This is how the canal basin seems to Wren alone.
    options: '{"max_tokens": 66, "seed": 7670373, "temperature": 0.4}'
    reply:
      text: A living thing, like a giant slug, crawls across the wet concrete, leaving a trail of green slime.
      prompt_tokens: 911
      fresh_tokens: 87
      written_tokens: 24
  - follows: [8, 29]
    messages:
      - user: |-
          A living thing, like a giant slug, crawls across the wet concrete, leaving a trail of green slime.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the hero
      prompt_tokens: 617
      fresh_tokens: 47
      written_tokens: 3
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
    among: [23 memories]
    examples: sha256:c22a0d0857d4
    shares:
      '20': 0.231
      '9': 0.204
      '8': 0.137
      '21': 0.12
grades:
  - asked: line
    of: sha256:88d23d71ddf5
    by: local
    score: 0.85
    why: it takes up “Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium
      Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear.”
  - asked: agency
    of: sha256:88d23d71ddf5
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:88d23d71ddf5
    by: local
    score: 0.67
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:c88cefca57a5
    by: local
    score: 0.82
    why: it takes up “Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium
      Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear.”
  - asked: agency
    of: sha256:c88cefca57a5
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:c88cefca57a5
    by: local
    score: 0.8
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:e63787297b27
    by: local
    score: 0.94
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:e63787297b27
    by: local
    score: 0.7
    why: it takes up “I raise a wall of soot between the hounds and the student.”
  - asked: agency
    of: sha256:e63787297b27
    by: local
    score: 0.55
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:e63787297b27
    by: local
    score: 0.61
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:911b2b2a29d1
    by: local
    score: 0.39
    why: nothing in it takes up “Things that cannot be there keep flickering at the edge of sight.”
  - asked: agency
    of: sha256:911b2b2a29d1
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:911b2b2a29d1
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
