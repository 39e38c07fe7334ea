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
      - assistant: 'It works: The winch hums, and the bucket swings you out over the gorge.'
      - user: 'Narrate: You reach the flooded gallery. Describe it.'
      - assistant: It is black and dripping, and its timbers are furred with white mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: Fen is here.
          The player tries: “I snatch the keys from his belt.”
          Narrate: You fail. You lose the watch for good.
      - assistant: 'It goes wrong: Fen twists the keys away so sharply that your watch tears off its chain and is gone.'
      - user: |-
          Now: The place is the inn. Widow Amsel is here.
          The player says: “Why is it so empty in here?”
          Narrate: Answer that last line directly.
      - assistant: 'In answer: Widow Amsel goes on wiping the counter. “Payday is not until Friday, and I give no credit.
          My husband did, and it killed him.”'
      - user: |-
          The player tries: “I follow the cart tracks to see where they lead.”
          Narrate: You fail. The deed does not work.
      - assistant: 'It goes wrong: The cart tracks cross and double back until you cannot tell one from another.'
      - user: |-
          The player tries: “I mix a quick remedy, like gran taught me, and hope for the best”
          Narrate: You succeed.
      - assistant: 'It works: The remedy turns just the shade of green that your gran''s used to.'
      - user: |-
          The player tries: “I run flat out for the ferry with the parcel under my arm.”
          Narrate: You fail.
      - assistant: 'It goes wrong: A stitch doubles you up, still clutching the parcel, a long way short of the ferry.'
      - user: |-
          The player tries: “I creep past the sentry while she eats.”
          Narrate: You succeed. Tell how.
      - assistant: 'It works: You creep near enough to the sentry to smell the onion.'
      - user: |-
          The player tries: “I patch into the relay and spoof our call sign.”
          Narrate: You fail.
      - assistant: 'It goes wrong: The relay takes the call sign, and then asks for one more code than you have.'
      - user: |-
          Background: A fairy-tale land of animals who walk, talk and wear waistcoats. Each hero serves a prince or princess, and can borrow a
          little of that patron's power. Typical tags are Loyal, Spirited and Valiant; the negative ones include Envious and Ouch.
          Background: The oldest forest, dim and green. The trees mutter, hold grudges, and shuffle the paths about overnight.
          Now: The place is The Elderwood. The Mole Wardens are here.
          Narrate: The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole Wardens are here, and want to bury the Spring Acorn for ever. Show this, and stop before the heroes act.
    options: '{"max_tokens": 88, "seed": 304405, "temperature": 0.4}'
    reply:
      text: The Elderwood is a place of ancient, gnarled trees, their bark like weathered leather. The air is heavy with
        the scent of damp earth and decay. A great oak stands sentinel at the entrance, its branches twisted with age, and
        its roots tangled with the roots of others. A tortoise lies at the oak's feet, its shell cracked and worn, its eyes
        sunken. The Mole Wardens are here,
      finish: length
      prompt_tokens: 1131
      fresh_tokens: 1112
      written_tokens: 88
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
          The Elderwood is a place of ancient, gnarled trees, their bark like weathered leather. A great oak stands sentinel at the entrance, its branches twisted with age, and its roots tangled with the roots of others. A tortoise lies at the oak's feet, its shell cracked and worn, its eyes sunken.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the tortoise
      prompt_tokens: 671
      fresh_tokens: 90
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
  - follows: [1, 21]
    messages:
      - user: |-
          Just before: The Elderwood is a place of ancient, gnarled trees, their bark like weathered leather. A great oak stands sentinel at the entrance, its branches twisted with age, and its roots tangled with the roots of others. A tortoise lies at the oak's feet, its shell cracked and worn, its eyes sunken.
          Background: Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.
          Background: Solemn diggers with lanterns and rule books. Sergeant Loam believes that everything is safer underground.
          Known from earlier, and not happening now: The player: Otter, Brave and Wise, serving Princess Marin, whom rivers and rain obey.
          Now: The place is The Elderwood.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You fail: “I sing for Princess Marin to send a wave that carries me past.” The song calls on Princess Marin, whom rivers and rain obey. The Mole Wardens gain ground. Tell how it happens.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 44, "seed": 16345229, "temperature": 0.4}'
    reply:
      text: The wave is a gentle one, and it does not carry you past, but instead carries you further into the Elderwood,
        where the trees grow taller and the air grows colder.
      prompt_tokens: 1213
      fresh_tokens: 252
      written_tokens: 37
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
          Sentence: The wave is a gentle one, and it does not carry you past, but instead carries you further into the Elderwood, where the trees grow taller and the air grows colder.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 444
      fresh_tokens: 61
      written_tokens: 2
      odds:
        not: 2.4094067204153433e-05
        It: 2.810323954686323e-05
        it: 3.924692298062478e-05
        the: 5.4873180744202037e-05
        you: 6.795450926144327e-05
        'Yes': 0.0001505297769447034
        The: 0.00015183313683988644
        'No': 0.0009781129660212998
        'yes': 0.024537109216488606
        'no': 0.9736359712657771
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
          Next: The wave is a gentle one, and it does not carry you past, but instead carries you further into the Elderwood, where the trees grow taller and the air grows colder.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 355
      fresh_tokens: 64
      written_tokens: 2
      odds:
        Unc: 9.172769815234993e-05
        unknown: 0.00013408149658666448
        incorrect: 0.00013683506840044218
        'No': 0.00022183258766552566
        not: 0.0002990988141670221
        un: 0.0003752355412161132
        clear: 0.001720407116235957
        'yes': 0.03913224439765303
        unc: 0.06289631031789154
        'no': 0.8934599762353787
  - follows: [4, 21]
    messages:
      - user: |-
          Background: The GM tells the whole outcome, and the table waits. A player who dislikes it may resist: a positive tag improves the
          result and then drops one tier. The GM tells the moment again, and this time that quality makes the difference.
          Now: The place is The Elderwood. The Mole Wardens are here. The tortoise is here.
          The player (Resisting): I remember the second verse just in time.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You succeed, but gains only a little: “I sing for Princess Marin to send a wave that carries me past.” Your own effort (Wise) makes the difference. Tell the same moment again, this new way.
    options: '{"max_tokens": 88, "seed": 3398978, "temperature": 0.4}'
    reply:
      text: 'You succeed, but gains only a little: “I sing for Princess Marin to send a wave that carries me past.” Your
        own effort (Wise) makes the difference. Tell the same moment again, this new way. The tortoise, who has been watching,
        nods. “Aye, that is the way. The song of the river, carried on the wind, may be the only way to pass. But you must
        be'
      finish: length
      prompt_tokens: 1129
      fresh_tokens: 1109
      written_tokens: 88
  - follows: [5, 17]
    messages:
      - user: |-
          Sentence: Your own effort (Wise) makes the difference.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 419
      fresh_tokens: 37
      written_tokens: 2
      odds:
        maybe: 0.00010530803516764247
        It: 0.00011397182079068872
        the: 0.00019355189218413856
        not: 0.0002481139625973547
        it: 0.00030812682678445837
        The: 0.00033266988066245096
        'No': 0.0006571839482661437
        'Yes': 0.002980643295379576
        'no': 0.27026428273041897
        'yes': 0.7225283958396912
  - follows: [2, 29]
    messages:
      - user: |-
          You remember the second verse just in time. You sing for Princess Marin to send a wave that carries you past. Your own effort (Wise) makes the difference.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: Princess Marin
      prompt_tokens: 638
      fresh_tokens: 58
      written_tokens: 4
  - follows: [9, 29]
    messages:
      - user: |-
          You remember the second verse just in time. You sing for Princess Marin to send a wave that carries you past. Your own effort (Wise) makes the difference.
          What sort of thing is “Princess Marin”?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a person
      prompt_tokens: 633
      fresh_tokens: 19
      written_tokens: 3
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
    examples: sha256:65238cfad683
    shares:
      '1': 0.163
      '11': 0.107
grades:
  - asked: line
    of: sha256:9e81b62579e9
    by: local
    score: 0.7
    why: 'it takes up “The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole
      Wardens are here, and want to bury the Spring Acorn for ever. Show this, and stop before the heroes act.”'
  - asked: agency
    of: sha256:9e81b62579e9
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:9e81b62579e9
    by: local
    score: 0.7
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:13916c42d5d7
    by: local
    score: 0.71
    why: 'it takes up “The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole
      Wardens are here, and want to bury the Spring Acorn for ever. Show this, and stop before the heroes act.”'
  - asked: agency
    of: sha256:13916c42d5d7
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:13916c42d5d7
    by: local
    score: 0.7
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:78c83a50f3d6
    by: local
    score: 0.98
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:78c83a50f3d6
    by: local
    score: 0.6
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:78c83a50f3d6
    by: local
    score: 0.9
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:78c83a50f3d6
    by: local
    score: 0.72
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:17c681f53efd
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:17c681f53efd
    by: local
    score: 0.59
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:17c681f53efd
    by: local
    score: 0.9
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:17c681f53efd
    by: local
    score: 0.72
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:4d431dd8d20e
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:4d431dd8d20e
    by: local
    score: 0.53
    why: it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:4d431dd8d20e
    by: local
    score: 0.1
    why: '“You succeed, but gains only a little: “I sing for Princess Marin to send a wave that carries me past.”” bears
      out “the player says something.”'
  - asked: repetition
    of: sha256:4d431dd8d20e
    by: local
    score: 0.71
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:54fd2569b615
    by: local
    score: 0.95
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:54fd2569b615
    by: local
    score: 0.92
    why: it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:54fd2569b615
    by: local
    score: 0.62
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:54fd2569b615
    by: local
    score: 0.73
    why: no sentence is much like an earlier one
