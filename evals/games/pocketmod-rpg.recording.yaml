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

          The game is Pocketmod RPG. A brisk storybook adventure that the players drive. A few heroes chase one prize, while rival groups want it for reasons of their own. Paint each place with one or two vivid details, give the rivals faces and voices, and let every setback open a new problem. Leave the next step to the heroes.

          Already established:
          A fairy tale of talking animals, each in the service of a prince or princess.
          The player: Otter, Brave and Wise, serving Princess Marin, whom rivers and rain obey.
          The player's quest: keep a promise, whatever it costs.
          The Spring Acorn is lost, and winter will not end. The party seeks the Spring Acorn, and is promised a treehouse of their own.
          The Mole Wardens want to bury the Spring Acorn for ever.

          There is one player. Always call the player "you".
      - user: |-
          Now: The place is the ore station.
          The player tries: “I wedge my pick in the winch and ride the bucket across the gorge.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works: The pick bites, the winch groans, and the bucket swings you out over the gorge. It bumps down
          on the far side in a puff of red dust.'
      - user: 'Narrate: You reach the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          The player tries: “I snatch the keys from his belt.”
          Narrate: You fail. You lose the watch for good.
      - assistant: 'It goes wrong: You snatch at the keys, but Fen twists aside. Your watch tears off its chain and drops
          through a crack in the boards.'
      - user: |-
          Now: The place is the inn. Widow Amsel is here.
          The player says: “Why is it so empty in here?”
          Narrate: Answer that last line directly.
      - assistant: 'In answer: Widow Amsel goes on wiping the counter. “Payday is not until Friday, and I give no credit.
          My husband did, and it killed him.”'
      - user: 'Narrate: At last you manage to shut the mine. Tell how the miners take the good news.'
      - assistant: The miners stand blinking in the daylight, and then somebody throws a cap in the air. Before long, most
          of them have stopped coughing.
      - user: |-
          The player tries: “I show her the letter, and beg her to hide me.”
          Narrate: You succeed.
      - assistant: 'It works: Widow Amsel reads the letter twice, and bolts the door. Then she kicks back the rug and hauls
          up the cellar hatch for you.'
      - user: |-
          Background: A fairy-tale land of animals who walk, talk and wear waistcoats. Each hero serves a prince or princess, and can borrow a
          little of that patron's power. Typical tags are Loyal, Spirited and Valiant; the negative ones include Envious and Ouch.
          Background: The oldest forest, dim and green. The trees mutter, hold grudges, and shuffle the paths about overnight.
          Now: The place is The Elderwood. The Mole Wardens is here.
          Narrate: The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole Wardens are here, and want to bury the Spring Acorn for ever. Show this, and stop before the heroes act.
    options: '{"max_tokens": 88, "seed": 304405, "temperature": 0.4}'
    reply:
      text: The Elderwood is a place of ancient, gnarled trees, their branches tangled in a way that makes it hard to see
        the sky. The Mole Wardens, in their grey robes and pointed hats, stand in a clearing, the Spring Acorn in the centre
        of their circle. They are not smiling.
      prompt_tokens: 991
      fresh_tokens: 971
      written_tokens: 65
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
      - user: The Elderwood is a place of ancient, gnarled trees, their branches tangled in a way that makes it hard to
          see the sky. The Mole Wardens, in their grey robes and pointed hats, stand in a clearing, the Spring Acorn in
          the centre of their circle. They are not smiling.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["The Mole Wardens"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 479
      fresh_tokens: 72
      written_tokens: 19
  - messages:
      - system: |-
          You prepare an adventure, as JSON. Each answer is two to four words, concrete, and belongs in this story's world and no other.
          "stops": where the hero has to go on the way to the goal, in order. "finale": where the hero has to be at the very end, to reach the goal. "roles": kinds of people to meet. "names": new first names for them, of one word. "finds": useful objects.
      - user: |-
          A surveyor searches a mountain mining town for her uncle. A foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"stops":["the assay office","the winding house"],"finale":"the flooded gallery","roles":["a lamp boy","a
          company doctor"],"names":["Torvald","Sigrun"],"finds":["a safety lamp"]}'
      - user: |-
          A brisk storybook adventure that the players drive. A few heroes chase one prize, while rival groups want it for reasons of their own. Paint each place with one or two vivid details, give the rivals faces and voices, and let every setback open a new problem. Leave the next step to the heroes.
          The goal: win the Spring Acorn.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "finale": {"type": "string"}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "names": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type":
      "string"}, "maxItems": 3}}, "required": ["stops", "finale", "roles", "names", "finds"], "additionalProperties": false}}},
      "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the dusty trail to the Spring Acorn''s tree","the rival campfire","the hidden cave entrance"],"finale":"the
        Spring Acorn''s tree","roles":["a grizzled old prospector","a sly fox-faced thief","a determined young druid"],"names":["Raven","Vesper","Thorne"],"finds":["a
        map to the hidden spring"]}'
      prompt_tokens: 285
      fresh_tokens: 79
      written_tokens: 78
  - follows: [1, 15]
    messages:
      - user: |-
          Just before: The Elderwood is a place of ancient, gnarled trees, their branches tangled in a way that makes it hard to see the sky. The Mole Wardens, in their grey robes and pointed hats, stand in a clearing, the Spring Acorn in the centre of their circle. They are not smiling.
          Background: Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.
          Background: Solemn diggers with lanterns and rule books. Sergeant Loam believes that everything is safer underground.
          Known from earlier, and not happening now: The player: Otter, Brave and Wise, serving Princess Marin, whom rivers and rain obey.
          Now: The place is The Elderwood. The Mole Wardens is here.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You fail: “I sing for Princess Marin to send a wave that carries me past.” The song calls on Princess Marin, whom rivers and rain obey. The Mole Wardens gain ground. Tell how it happens.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 88, "seed": 16345229, "temperature": 0.4}'
    reply:
      text: The song does not call on Princess Marin, but on the river that runs through the forest. The river rises, but
        it does not carry you past. Instead, it rises to flood the clearing, and the Mole Wardens retreat.
      prompt_tokens: 1078
      fresh_tokens: 980
      written_tokens: 49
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
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: The song does not call on Princess Marin, but on the river that runs through the forest.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 338
      fresh_tokens: 47
      written_tokens: 2
      odds:
        incorrect: 0.0002097768503907509
        ' unclear': 0.00022909508884700152
        maybe: 0.00024757198594184106
        not: 0.00044391128408738834
        unknown: 0.0008809743894994417
        un: 0.0011562930367132174
        clear: 0.004446478971583195
        'yes': 0.1379062538335126
        unc: 0.3548191281142643
        'no': 0.4962293934628201
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at you angrily.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You pick up a lamp and walk off to the inn.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Your boot slips, and you fall into the stream.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You feel a draught, and see a spade behind the door.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" you reply.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You go upstairs.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The river rises, but it does not carry you past.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 420
      fresh_tokens: 37
      written_tokens: 2
      odds:
        the: 5.891455681381234e-06
        it: 6.98299838394567e-06
        The: 7.806786641234142e-06
        none: 8.84113720050798e-06
        not: 1.1406440596842677e-05
        you: 1.588949480454637e-05
        'Yes': 2.629968093481178e-05
        'No': 0.00028482292593449206
        'yes': 0.011933914759036756
        'no': 0.987603783688103
  - follows: [5, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: The song does not call on Princess Marin, but on the river that runs through the forest. The river rises, but it does not carry you past.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 350
      fresh_tokens: 26
      written_tokens: 2
      odds:
        unlikely: 2.4121012350406608e-05
        unknown: 3.247193090621983e-05
        incorrect: 3.879382588456175e-05
        not: 8.305848363640981e-05
        'No': 9.815769482412075e-05
        un: 0.0001510402657547736
        clear: 0.0008914478731733345
        'yes': 0.003469033012768181
        unc: 0.020493766427980755
        'no': 0.9742261176363245
  - follows: [2, 11]
    messages:
      - user: The song does not call on Princess Marin, but on the river that runs through the forest. The river rises,
          but it does not carry you past. Instead, it rises to flood the clearing, and the Mole Wardens retreat. And all
          the while, things get worse. There is more to fear from The Mole Wardens now.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 485
      fresh_tokens: 485
      written_tokens: 14
  - follows: [4, 15]
    messages:
      - user: |-
          Background: The GM tells the whole outcome, and the table waits. A player who dislikes it may resist: a positive tag improves the
          result and then drops one tier. The GM tells the moment again, and this time that quality makes the difference.
          Now: The place is The Elderwood. The Mole Wardens is here.
          The player (Resisting): I remember the second verse just in time.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You succeed, but gains only a little: “I sing for Princess Marin to send a wave that carries me past.” Your own effort (Wise) makes the difference. Tell the same moment again, this new way.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 3398978, "temperature": 0.4}'
    reply:
      text: You sing, and the words carry you past the wardens. They stop, and you slip past them. The forest grows quiet,
        and you hear the river singing.
      prompt_tokens: 986
      fresh_tokens: 888
      written_tokens: 35
  - follows: [6, 17]
    messages:
      - user: |-
          Sentence: You sing, and the words carry you past the wardens.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 421
      fresh_tokens: 402
      written_tokens: 2
      odds:
        the: 9.009298894453306e-06
        y: 9.180160044021007e-06
        'YES': 1.0680009029569379e-05
        your: 1.3341827751887951e-05
        ' yes': 1.8181034476998375e-05
        both: 5.225484934355798e-05
        you: 0.00010285876731620299
        'Yes': 0.0006116078139742196
        'no': 0.015340147671315299
        'yes': 0.9836128954230556
  - follows: [10, 17]
    messages:
      - user: |-
          Sentence: They stop, and you slip past them.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 417
      fresh_tokens: 35
      written_tokens: 2
      odds:
        y: 7.415880916950335e-06
        'YES': 7.825548547274743e-06
        none: 1.0151766625412672e-05
        it: 1.237075094055994e-05
        not: 1.3937782366759979e-05
        you: 2.1794823263188413e-05
        'No': 8.612558659862261e-05
        'Yes': 0.00027976422100282303
        'yes': 0.4672728057985222
        'no': 0.5320385227769338
  - follows: [7, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: They stop, and you slip past them.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 328
      fresh_tokens: 37
      written_tokens: 2
      odds:
        not: 1.1833727883116226e-05
        ' yes': 1.1992601657724968e-05
        maybe: 1.8752206312769487e-05
        clear: 3.2983163590354024e-05
        un: 4.27780092854301e-05
        'Yes': 4.409394193095445e-05
        unknown: 0.00011800330831322555
        unc: 0.003373202720022813
        'no': 0.012923558609260505
        'yes': 0.9832636707421208
  - follows: [11, 17]
    messages:
      - user: |-
          Sentence: The forest grows quiet, and you hear the river singing.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 420
      fresh_tokens: 38
      written_tokens: 2
      odds:
        ' no': 1.0669187594562338e-05
        neutral: 1.1078361807425567e-05
        The: 1.320072205237271e-05
        you: 2.0352998034297354e-05
        it: 2.188356903530128e-05
        not: 2.387075238741022e-05
        'Yes': 3.198862838861223e-05
        'No': 0.0004914545108609852
        'yes': 0.009744037680967236
        'no': 0.9895001048630829
  - follows: [8, 11]
    messages:
      - user: They stop, and you slip past them. The forest grows quiet, and you hear the river singing.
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
      fresh_tokens: 30
      written_tokens: 14
searches:
  - question: The world of Playfellows
    k: 1
    rules: sha256:853e81b677f7
    found:
      - heading: The world of Playfellows
        text: |-
          A fairy-tale land of animals who walk, talk and wear waistcoats. Each hero serves a prince or princess, and can borrow a
          little of that patron's power. Typical tags are Loyal, Spirited and Valiant; the negative ones include Envious and Ouch.
        source: pocketmod-rpg.md
  - question: The Elderwood
    k: 1
    rules: sha256:853e81b677f7
    found:
      - heading: The Elderwood
        text: The oldest forest, dim and green. The trees mutter, hold grudges, and shuffle the paths about overnight.
        source: pocketmod-rpg.md
  - question: Sing-a-Song
    k: 1
    rules: sha256:853e81b677f7
    found:
      - heading: Sing-a-Song
        text: |-
          Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.
        source: pocketmod-rpg.md
  - question: The Mole Wardens
    k: 1
    rules: sha256:853e81b677f7
    found:
      - heading: The Mole Wardens
        text: Solemn diggers with lanterns and rule books. Sergeant Loam believes that everything is safer underground.
        source: pocketmod-rpg.md
  - question: 'Resisting: That''s not what I heard!'
    k: 1
    rules: sha256:853e81b677f7
    found:
      - heading: 'Resisting: That''s not what I heard!'
        text: |-
          The GM tells the whole outcome, and the table waits. A player who dislikes it may resist: a positive tag improves the
          result and then drops one tier. The GM tells the moment again, and this time that quality makes the difference.
        source: pocketmod-rpg.md
sortings:
  - line: I sing for Princess Marin to send a wave that carries me past.
    among: [Otter, Brave, Wise]
    examples: sha256:e31ffe1a344f
    shares:
      Otter: 0.22
      Brave: 0.091
      Wise: 0.182
  - line: I sing for Princess Marin to send a wave that carries me past.
    among: [8 memories]
    examples: sha256:e25d9e807638
    shares:
      '3': 0.256
      '2': 0.149
  - line: I remember the second verse just in time.
    among: [12 memories]
    examples: sha256:90ab76aba9a9
    shares:
      '1': 0.156
      '10': 0.112
grades:
  - asked: line
    of: sha256:ff3fd28d6571
    by: local
    score: 0.73
    why: 'it takes up “The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole
      Wardens are here, and want to bury the Spring Acorn for ever. Show this, and stop before the heroes act.”'
  - asked: agency
    of: sha256:ff3fd28d6571
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:ff3fd28d6571
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:83d5c5170377
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:83d5c5170377
    by: local
    score: 0.72
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:83d5c5170377
    by: local
    score: 0.8
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:83d5c5170377
    by: local
    score: 0.66
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:b027595457cb
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:b027595457cb
    by: local
    score: 0.71
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:b027595457cb
    by: local
    score: 0.8
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:b027595457cb
    by: local
    score: 0.64
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:b368ac15d48a
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:b368ac15d48a
    by: local
    score: 0.5
    why: it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:b368ac15d48a
    by: local
    score: 0.83
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:b368ac15d48a
    by: local
    score: 0.66
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:a865c02ab1b9
    by: local
    score: 0.92
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:a865c02ab1b9
    by: local
    score: 0.4
    why: nothing in it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:a865c02ab1b9
    by: local
    score: 0.89
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:a865c02ab1b9
    by: local
    score: 0.66
    why: no sentence is much like an earlier one
