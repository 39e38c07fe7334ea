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
          The player tries: “I free the winch, and ride the bucket across the gorge.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works: You free the winch, and ride the bucket across the gorge. The cable hums, and the river shrinks
          to a thread below. The bucket bumps down on the far side in a puff of red dust.'
      - user: 'Narrate: You reach the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          The player tries: “I snatch the keys from his belt.”
          Narrate: You fail. You lose the watch for good.
      - assistant: 'It goes wrong: You try to snatch the keys from his belt. But Fen twists aside. Your watch tears off
          its chain and drops through a crack in the boards.'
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
      - assistant: 'It works: You show her the letter, and beg her to hide you. Widow Amsel reads it twice, and bolts the
          door. Then she kicks back the rug and hauls up the cellar hatch for you.'
      - user: |-
          Background: A fairy-tale land of animals who walk, talk and wear waistcoats. Each hero serves a prince or princess, and can borrow a
          little of that patron's power. Typical tags are Loyal, Spirited and Valiant; the negative ones include Envious and Ouch.
          Background: The oldest forest, dim and green. The trees mutter, hold grudges, and shuffle the paths about overnight.
          Now: The place is The Elderwood. The Mole Wardens are here.
          Narrate: The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole Wardens are here, and want to bury the Spring Acorn for ever. Show this, and stop before the heroes act.
    options: '{"max_tokens": 88, "seed": 304405, "temperature": 0.4}'
    reply:
      text: The Elderwood is a place of ancient, gnarled trees, their branches tangled in a way that makes it hard to tell
        which way is up. The Mole Wardens stand at the base of a great oak, its trunk as thick as a house, and its branches
        like a cage. The tortoise is trapped inside, and the Wardens are arguing about whether to leave it or dig it out.
      prompt_tokens: 1015
      fresh_tokens: 995
      written_tokens: 84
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
          The Elderwood is a place of ancient, gnarled trees, their branches tangled in a way that makes it hard to tell which way is up. The Mole Wardens stand at the base of a great oak, its trunk as thick as a house, and its branches like a cage. The tortoise is trapped inside, and the Wardens are arguing about whether to leave it or dig it out.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the tortoise
      prompt_tokens: 677
      fresh_tokens: 106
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
          A brisk storybook adventure that the players drive. A few heroes chase one prize, while rival groups want it for reasons of their own. Paint each place with one or two vivid details, give the rivals faces and voices, and let every setback open a new problem. Leave the next step to the heroes.
          The goal: win the Spring Acorn.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "names": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3}},
      "required": ["stops", "roles", "names", "finds"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the enchanted forest","the ancient oak tree","the hidden glade"],"roles":["a cunning fox","a sly
        weasel","a grizzled old bear"],"names":["Luna","Raven","Thorax"],"finds":["a golden acorn"]}'
      prompt_tokens: 277
      fresh_tokens: 79
      written_tokens: 56
  - follows: [1, 15]
    messages:
      - user: |-
          Just before: The Elderwood is a place of ancient, gnarled trees, their branches tangled in a way that makes it hard to tell which way is up. The Mole Wardens stand at the base of a great oak, its trunk as thick as a house, and its branches like a cage. The tortoise is trapped inside, and the Wardens are arguing about whether to leave it or dig it out.
          Background: Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.
          Background: Solemn diggers with lanterns and rule books. Sergeant Loam believes that everything is safer underground.
          Known from earlier, and not happening now: The player: Otter, Brave and Wise, serving Princess Marin, whom rivers and rain obey.
          Now: The place is The Elderwood. The Mole Wardens are here. The tortoise is here.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You fail: “I sing for Princess Marin to send a wave that carries me past.” The song calls on Princess Marin, whom rivers and rain obey. The Mole Wardens gain ground. Tell how it happens.
      - assistant: 'It goes wrong: You try to sing for Princess Marin to send a wave that carries you past.'
    options: '{"max_tokens": 88, "seed": 16345229, "temperature": 0.4}'
    reply:
      text: But the song calls on Princess Marin, whom rivers and rain obey. The Mole Wardens gain ground. The tortoise
        is trapped inside the cage of branches, and the cage begins to close. The wind whistles through the trees, and the
        forest grows darker.
      prompt_tokens: 1143
      fresh_tokens: 1124
      written_tokens: 55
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
          Next: But the song calls on Princess Marin, whom rivers and rain obey.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 333
      fresh_tokens: 42
      written_tokens: 2
      odds:
        maybe: 0.00021214399813040166
        ' unclear': 0.00031053846080460786
        not: 0.00035889632575680964
        clar: 0.00037129530550193094
        un: 0.0010514040450088139
        unknown: 0.0022995369716658914
        clear: 0.004015029092206927
        'no': 0.1664689129036403
        unc: 0.27078765497276425
        'yes': 0.54983245731458
  - follows: [5, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: You try to sing for Princess Marin to send a wave that carries you past. But the song calls on Princess Marin, whom rivers and rain obey. The Mole Wardens gain ground.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 357
      fresh_tokens: 51
      written_tokens: 2
      odds:
        Unc: 0.00015059352947482645
        incorrect: 0.0001523436870597316
        not: 0.00030769340540506927
        unknown: 0.0003384809943099197
        'No': 0.0004445702886960306
        un: 0.0006939869089742255
        clear: 0.003157134406905064
        'yes': 0.015267669312549513
        unc: 0.09828228517211511
        'no': 0.879033201461553
  - follows: [2, 29]
    messages:
      - user: |-
          You try to sing for Princess Marin to send a wave that carries you past. But the song calls on Princess Marin, whom rivers and rain obey. The Mole Wardens gain ground.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the Mole Wardens
      prompt_tokens: 632
      fresh_tokens: 62
      written_tokens: 6
  - follows: [4, 15]
    messages:
      - user: |-
          Background: The GM tells the whole outcome, and the table waits. A player who dislikes it may resist: a positive tag improves the
          result and then drops one tier. The GM tells the moment again, and this time that quality makes the difference.
          Now: The place is The Elderwood. The Mole Wardens are here. The tortoise is here.
          The player (Resisting): I remember the second verse just in time.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You succeed, but gains only a little: “I sing for Princess Marin to send a wave that carries me past.” Your own effort (Wise) makes the difference. Tell the same moment again, this new way.
      - assistant: 'It works: You remember the second verse just in time.'
    options: '{"max_tokens": 88, "seed": 3398978, "temperature": 0.4}'
    reply:
      text: 'You sing for Princess Marin to send a wave that carries you past. The tortoise looks at you, and then at the
        Mole Wardens. The tide rises, and you ride it up the riverbank. The Wardens stare at you, and then at the river.
        The tortoise nods, and then at you. The tide falls, and you''re safe. You have gained a little: the Mole Wardens
        are still'
      finish: length
      prompt_tokens: 1025
      fresh_tokens: 1005
      written_tokens: 88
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
          Sentence: The tortoise looks at you, and then at the Mole Wardens.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 424
      fresh_tokens: 42
      written_tokens: 2
      odds:
        none: 1.7990669918029757e-05
        the: 1.8441560791758637e-05
        you: 1.9339680407623383e-05
        The: 2.083621185294402e-05
        it: 2.2344997643142744e-05
        not: 2.6688376486566687e-05
        'Yes': 9.541191877051531e-05
        'No': 0.0004514573589850014
        'yes': 0.0338890170774818
        'no': 0.9652062066502773
  - follows: [6, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: The tortoise looks at you, and then at the Mole Wardens.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 335
      fresh_tokens: 44
      written_tokens: 3
      odds:
        not: 0.00021076465845746098
        unlikely: 0.00021450471453851464
        ' unclear': 0.00023760904125916254
        Unc: 0.00025785429442276467
        un: 0.0006090752439152579
        unknown: 0.0024546095834928425
        clear: 0.002596449302411775
        'yes': 0.012939998102656308
        'no': 0.20953289073633355
        unc: 0.7685709051000867
  - follows: [9, 17]
    messages:
      - user: |-
          Sentence: The tide rises, and you ride it up the riverbank.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 421
      fresh_tokens: 38
      written_tokens: 2
      odds:
        a: 5.081683399934131e-06
        the: 6.2470255892176265e-06
        it: 7.489599168623139e-06
        The: 8.426936446297009e-06
        not: 1.1050705131015212e-05
        you: 2.226626890717176e-05
        'Yes': 0.0003068275129414203
        'No': 0.0003831499901190179
        'yes': 0.12781073739941198
        'no': 0.8712483065070467
  - follows: [7, 29]
    messages:
      - user: |-
          You remember the second verse just in time. The tortoise looks at you, and then at the Mole Wardens. The tide rises, and you ride it up the riverbank.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the tortoise and the Mole Wardens
      prompt_tokens: 632
      fresh_tokens: 61
      written_tokens: 10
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
    among: [13 memories]
    examples: sha256:605322ca2846
    shares:
      '1': 0.17
      '11': 0.11
grades:
  - asked: line
    of: sha256:36fc85eb2d24
    by: local
    score: 0.77
    why: 'it takes up “The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole
      Wardens are here, and want to bury the Spring Acorn for ever. Show this, and stop before the heroes act.”'
  - asked: agency
    of: sha256:36fc85eb2d24
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:36fc85eb2d24
    by: local
    score: 0.79
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:426403c8fc1e
    by: local
    score: 0.98
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:426403c8fc1e
    by: local
    score: 0.67
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:426403c8fc1e
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:426403c8fc1e
    by: local
    score: 0.55
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:bfef1858512c
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:bfef1858512c
    by: local
    score: 0.9
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:bfef1858512c
    by: local
    score: 0.44
    why: “You try to sing for Princess Marin to send a wave that carries you past.” bears out “the player makes a decision.”
  - asked: repetition
    of: sha256:bfef1858512c
    by: local
    score: 0.6
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:c58bfde93813
    by: local
    score: 0.98
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:c58bfde93813
    by: local
    score: 0.51
    why: it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:c58bfde93813
    by: local
    score: 0.64
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:c58bfde93813
    by: local
    score: 0.07
    why: “You sing for Princess Marin to send a wave that carries you past.” repeats “You try to sing for Princess Marin
      to send a wave that carries you past.”
  - asked: outcome
    of: sha256:dd4c29f85ac0
    by: local
    score: 0.97
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:dd4c29f85ac0
    by: local
    score: 0.93
    why: it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:dd4c29f85ac0
    by: local
    score: 0.74
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:dd4c29f85ac0
    by: local
    score: 0.63
    why: no sentence is much like an earlier one
