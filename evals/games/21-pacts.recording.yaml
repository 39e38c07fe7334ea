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
      text: The sodium hounds leap from streetlight to streetlight, their orange eyes glowing like the city's dying lights.
        The student crouches, her last shoe sinking into the wet concrete, and the hounds close in, their hunger unquenched.
      prompt_tokens: 664
      fresh_tokens: 523
      written_tokens: 53
  - follows: [1, 3]
    messages:
      - user: |-
          Background: Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
          Background: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
          Wren earns 1 mark, which makes 1 of the 6 needed.
          Wren tries: “I raise a wall of soot between the hounds and the student.”
          Narrate: Wren's spell works by making something new, far too well. The power floods back, and a crack runs across Wren's reflection. Begin with what appears and how it beats back the Sodium Hounds. End with something for Otto to notice. Short sentences, at most 35 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 11398813, "temperature": 0.6}'
    reply:
      text: a wall of soot rises, blinding the hounds and trapping them behind it. The student breathes a sigh of relief,
        but Wren's reflection is now a jagged crack, and Otto sees a faint glow emanating from the wall.
      prompt_tokens: 896
      fresh_tokens: 180
      written_tokens: 52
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
          Next: A wall of soot rises, blinding the hounds and trapping them behind it.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 338
      fresh_tokens: 319
      written_tokens: 2
      odds:
        ye: 4.5420563898395835e-06
        clear: 4.546338069499192e-06
        un: 7.242337672856479e-06
        ' yes': 9.036214599347222e-06
        y: 9.684297053730823e-06
        unknown: 1.6106797212994676e-05
        unc: 4.187630015956746e-05
        'Yes': 4.435555894963937e-05
        'no': 0.008600895623275122
        'yes': 0.9912089108589751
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
          Sentence: The student breathes a sigh of relief, but Sam's reflection is now a jagged crack, and Sam sees a faint glow emanating from the wall.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 423
      fresh_tokens: 56
      written_tokens: 2
      odds:
        ' yes': 7.771064978173897e-06
        unknown: 1.0541961791007283e-05
        it: 1.0808993631964321e-05
        'YES': 1.3354965134411846e-05
        the: 1.4818789803178044e-05
        not: 1.597337738002443e-05
        'No': 0.00022031733314862193
        'Yes': 0.0006661368763542777
        'yes': 0.4862927818882488
        'no': 0.5124161137706884
  - follows: [2, 3]
    messages:
      - user: |-
          Background: Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
          Background: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
          Wren takes a harm: Hallucinations. Things that cannot be there keep flickering at the edge of sight.
          Wren earns 1 mark, which makes 1 of the 6 needed.
          Wren tries: “I raise a wall of soot between the hounds and the student.”
          Narrate: Wren's spell works by making something new, far too well. The power floods back, and a crack runs across Wren's reflection. Begin with what appears and how it beats back the Sodium Hounds. End with something for Otto to notice. Short sentences, at most 35 words in all.
      - assistant: 'It works: A wall of soot rises, blinding the hounds and trapping them behind it. The student breathes
          a sigh of relief, but Wren''s reflection is now a jagged crack, and Otto sees a faint glow emanating from the
          wall.'
      - user: |-
          Background: Stray impossible things come and go: fish in the gutter, a hand waving from a drain.
          Narrate: Tell of one impossible thing crawling through the scene, as plain fact. This is how the canal basin seems to Wren alone. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8000655, "temperature": 0.6}'
    reply:
      text: A toad with human hands wobbles along the canal edge, its eyes fixed on the student as if calling her.
      prompt_tokens: 1047
      fresh_tokens: 263
      written_tokens: 26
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
    of: sha256:db425fdde77b
    by: local
    score: 0.67
    why: it takes up “Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium
      Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear.”
  - asked: agency
    of: sha256:db425fdde77b
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:db425fdde77b
    by: local
    score: 0.82
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:b7175d030588
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:b7175d030588
    by: local
    score: 0.78
    why: it takes up “I raise a wall of soot between the hounds and the student.”
  - asked: agency
    of: sha256:b7175d030588
    by: local
    score: 0.93
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:b7175d030588
    by: local
    score: 0.74
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:40cab01cdce4
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:40cab01cdce4
    by: local
    score: 0.78
    why: it takes up “I raise a wall of soot between the hounds and the student.”
  - asked: agency
    of: sha256:40cab01cdce4
    by: local
    score: 0.93
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:40cab01cdce4
    by: local
    score: 0.74
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:4460b3fa0873
    by: local
    score: 0.33
    why: nothing in it takes up “Things that cannot be there keep flickering at the edge of sight.”
  - asked: agency
    of: sha256:4460b3fa0873
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:4460b3fa0873
    by: local
    score: 0.77
    why: no sentence is much like an earlier one
