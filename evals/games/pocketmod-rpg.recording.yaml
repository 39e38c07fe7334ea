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
          tell which way is up. The Mole Wardens stand at the base of a great oak, its trunk as thick as a house, and its
          branches like a cage. The tortoise is trapped inside, and the Wardens are arguing about whether to leave it or
          dig it out.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 498
      fresh_tokens: 92
      written_tokens: 14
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
          Now: The place is The Elderwood. The Mole Wardens are here.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You fail: “I sing for Princess Marin to send a wave that carries me past.” The song calls on Princess Marin, whom rivers and rain obey. The Mole Wardens gain ground. Tell how it happens.
      - assistant: 'It goes wrong: You try to sing for Princess Marin to send a wave that carries you past.'
    options: '{"max_tokens": 88, "seed": 3592791, "temperature": 0.4}'
    reply:
      text: But the Mole Wardens gain ground. The tortoise is trapped, and the Wardens are arguing. The song calls on Princess
        Marin, whom rivers and rain obey. The water rises, but the Wardens are not moved. The river is still, and the rain
        falls on the trees.
      prompt_tokens: 1137
      fresh_tokens: 292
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
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: But the Mole Wardens gain ground.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 328
      fresh_tokens: 37
      written_tokens: 2
      odds:
        ' no': 2.6608805071870158e-05
        unknown: 3.4221362160584226e-05
        unlikely: 3.631724123971524e-05
        not: 0.00010528604338877465
        un: 0.00014706056882062167
        'No': 0.00025754954746619514
        clear: 0.0005386038304176122
        'yes': 0.000771221583476865
        unc: 0.01250656968656334
        'no': 0.9852243660227736
  - follows: [2, 11]
    messages:
      - user: You try to sing for Princess Marin to send a wave that carries you past. But the Mole Wardens gain ground.
          The tortoise is trapped, and the Wardens are arguing. There will not be many more chances.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 461
      fresh_tokens: 55
      written_tokens: 14
  - follows: [4, 15]
    messages:
      - user: |-
          Background: The GM tells the whole outcome, and the table waits. A player who dislikes it may resist: a positive tag improves the
          result and then drops one tier. The GM tells the moment again, and this time that quality makes the difference.
          Now: The place is The Elderwood. The Mole Wardens are here.
          The player (Resisting): I remember the second verse just in time.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You succeed, but gains only a little: “I sing for Princess Marin to send a wave that carries me past.” Your own effort (Wise) makes the difference. Tell the same moment again, this new way.
      - assistant: 'It works: You sing for Princess Marin to send a wave that carries you past.'
    options: '{"max_tokens": 88, "seed": 7570098, "temperature": 0.4}'
    reply:
      text: The trees lean toward you, and the wind hums a melody. Princess Marin’s voice echoes in the trees, and the water
        rushes toward you, lifting you up. You ride the wave, and the trees part to let you through.
      prompt_tokens: 1024
      fresh_tokens: 179
      written_tokens: 49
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
          Sentence: The trees lean toward you, and the wind hums a melody.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 422
      fresh_tokens: 39
      written_tokens: 2
      odds:
        It: 6.766043780065277e-06
        the: 7.71219327677221e-06
        The: 9.09460575904038e-06
        not: 2.3514727191446035e-05
        it: 2.6782178925092314e-05
        you: 2.7588573796768974e-05
        'Yes': 3.26752480247531e-05
        'No': 0.00040753230270996495
        'yes': 0.012677160372030066
        'no': 0.9866440888195599
  - follows: [5, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: The trees lean toward you, and the wind hums a melody.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 333
      fresh_tokens: 27
      written_tokens: 3
      odds:
        Unc: 0.0002990514676005519
        not: 0.0003543831878457624
        clar: 0.00042403598585285065
        it: 0.0004998185474788068
        un: 0.0008642203351752997
        unknown: 0.0028179527503834115
        clear: 0.005986133918604199
        'no': 0.07238475257279349
        'yes': 0.2467978601174589
        unc: 0.6646178994988801
  - follows: [8, 17]
    messages:
      - user: |-
          Sentence: Princess Marin’s voice echoes in the trees, and the water rushes toward you, lifting you up.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 428
      fresh_tokens: 46
      written_tokens: 2
      odds:
        unknown: 2.7444428027784555e-05
        you: 3.297064679795204e-05
        The: 3.902217284349843e-05
        It: 4.6948322192888754e-05
        not: 5.130639864630774e-05
        it: 8.720723312045193e-05
        'No': 0.0006998699593238192
        'Yes': 0.0009581536605423072
        'yes': 0.25725407865189415
        'no': 0.7402692446126318
  - follows: [6, 11]
    messages:
      - user: You sing for Princess Marin to send a wave that carries you past. The trees lean toward you, and the wind
          hums a melody. Princess Marin’s voice echoes in the trees, and the water rushes toward you, lifting you up.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 463
      fresh_tokens: 56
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
    of: sha256:75a0f4d2d703
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:75a0f4d2d703
    by: local
    score: 0.67
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:75a0f4d2d703
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:75a0f4d2d703
    by: local
    score: 0.37
    why: “The tortoise is trapped, and the Wardens are arguing.” repeats “The tortoise is trapped inside, and the Wardens
      are arguing about whether to leave it or dig it out.”
  - asked: outcome
    of: sha256:b07c452a4411
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:b07c452a4411
    by: local
    score: 0.89
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:b07c452a4411
    by: local
    score: 0.44
    why: “You try to sing for Princess Marin to send a wave that carries you past.” bears out “the player makes a decision.”
  - asked: repetition
    of: sha256:b07c452a4411
    by: local
    score: 0.37
    why: “The tortoise is trapped, and the Wardens are arguing.” repeats “The tortoise is trapped inside, and the Wardens
      are arguing about whether to leave it or dig it out.”
  - asked: outcome
    of: sha256:6fa8b6c7257e
    by: local
    score: 0.84
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:6fa8b6c7257e
    by: local
    score: 0.47
    why: nothing in it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:6fa8b6c7257e
    by: local
    score: 0.58
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:6fa8b6c7257e
    by: local
    score: 0.62
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:80655cdcbff2
    by: local
    score: 0.7
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:80655cdcbff2
    by: local
    score: 0.52
    why: it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:80655cdcbff2
    by: local
    score: 0.64
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:80655cdcbff2
    by: local
    score: 0.07
    why: “You sing for Princess Marin to send a wave that carries you past.” repeats “You try to sing for Princess Marin
      to send a wave that carries you past.”
