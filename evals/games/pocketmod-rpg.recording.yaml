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
          You prepare props for an adventure, as JSON. Each is two to four words, concrete, and belongs in this story's world and no other.
          "roles": kinds of people to meet. "names": new first names for them, of one word. "clues": small objects that point the way. "finds": useful objects. "dangers": physical hazards. "hideouts": secret spots that nobody has named yet.
      - user: |-
          A surveyor searches a mountain mining town, where a foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"roles":["a lamp boy","a company doctor","a shot firer"],"names":["Torvald","Sigrun","Nils"],"clues":["a
          forged shift book","a cracked helmet"],"finds":["a safety lamp","a stick of dynamite"],"dangers":["a runaway ore
          cart","a rotten ladder","a pocket of gas"],"hideouts":["the assay office","the flooded gallery","the winding house"]}'
      - user: |-
          A brisk storybook adventure that the players drive. A few heroes chase one prize, while rival groups want it for reasons of their own. Paint each place with one or two vivid details, give the rivals faces and voices, and let every setback open a new problem. Leave the next step to the heroes.
          The goal: win the Spring Acorn.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "names": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "clues": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3},
      "dangers": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "hideouts": {"type": "array", "items": {"type":
      "string"}, "maxItems": 3}}, "required": ["roles", "names", "clues", "finds", "dangers", "hideouts"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["a grizzled old prospector","a cunning rival","a resourceful guide"],"names":["Erik","Viktor","Lena"],"clues":["a
        rusted map","a broken compass"],"finds":["a map to the spring","a bag of gold dust"],"dangers":["a raging river","a
        pack of wolves","a hidden trap"],"hideouts":["the old mine entrance","the abandoned cabin","the hidden waterfall"]}'
      prompt_tokens: 316
      fresh_tokens: 79
      written_tokens: 92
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
    options: '{"max_tokens": 88, "seed": 6811707, "temperature": 0.4}'
    reply:
      text: The song calls on Princess Marin, but the Mole Wardens gain ground. The trees seem to lean in, as if they are
        listening. The wardens' circle tightens, and the ground shakes. The water in the clearing swirls and roars, but
        it is not a wave. The wardens do not smile.
      prompt_tokens: 1078
      fresh_tokens: 257
      written_tokens: 68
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
          Next: The song calls on Princess Marin, but the Mole Wardens gain ground.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 335
      fresh_tokens: 44
      written_tokens: 2
      odds:
        Unc: 2.6103179126649586e-05
        unlikely: 3.209086695285455e-05
        unknown: 5.718590042471109e-05
        not: 8.387053560996054e-05
        'No': 0.00017769113444902226
        un: 0.0002562503212315818
        clear: 0.0007712870452401867
        'yes': 0.0010783645157302687
        unc: 0.031637412557826435
        'no': 0.9654840231755566
  - follows: [2, 11]
    messages:
      - user: The song calls on Princess Marin, but the Mole Wardens gain ground. The trees seem to lean in, as if they
          are listening. The wardens' circle tightens, and the ground shakes. That chance will not come again, and time
          is on the side of The Mole Wardens.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 477
      fresh_tokens: 70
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
    options: '{"max_tokens": 88, "seed": 7800129, "temperature": 0.4}'
    reply:
      text: The forest comes alive with the song. A wave rises and lifts you up, carrying you past the mole wardens. You
        emerge on the other side, breathless but safe.
      prompt_tokens: 986
      fresh_tokens: 165
      written_tokens: 37
  - follows: [5, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: The forest comes alive with the song.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 327
      fresh_tokens: 20
      written_tokens: 3
      odds:
        clar: 0.0003860863972020352
        ' unclear': 0.0003948368011193521
        not: 0.0004304230659686225
        it: 0.0005472364106545951
        un: 0.0007039975677320388
        unknown: 0.003002020333911728
        clear: 0.004604522419136297
        'no': 0.106441473615516
        'yes': 0.12136355132668948
        unc: 0.7569720773450933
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
          Sentence: A wave rises and lifts you up, carrying you past the mole wardens.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 424
      fresh_tokens: 42
      written_tokens: 2
      odds:
        ' no': 2.840400662726688e-06
        the: 3.490495409079665e-06
        The: 4.63369924011943e-06
        a: 4.6588763781927585e-06
        not: 5.301882882041113e-06
        you: 7.119768240185195e-06
        'Yes': 6.196853625844393e-05
        'No': 0.0001975469382361996
        'yes': 0.039403926188385056
        'no': 0.9602359550742239
  - follows: [6, 11]
    messages:
      - user: You sing for Princess Marin to send a wave that carries you past. The forest comes alive with the song. A
          wave rises and lifts you up, carrying you past the mole wardens.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 453
      fresh_tokens: 47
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
    of: sha256:4af3b3f15aa0
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:4af3b3f15aa0
    by: local
    score: 0.63
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:4af3b3f15aa0
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:4af3b3f15aa0
    by: local
    score: 0.62
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:2a2646106cc4
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:2a2646106cc4
    by: local
    score: 0.62
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:2a2646106cc4
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:2a2646106cc4
    by: local
    score: 0.69
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:60ef450eac90
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:60ef450eac90
    by: local
    score: 0.52
    why: it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:60ef450eac90
    by: local
    score: 0.55
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:60ef450eac90
    by: local
    score: 0.68
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:6d3670ca6437
    by: local
    score: 0.9
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:6d3670ca6437
    by: local
    score: 0.51
    why: it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:6d3670ca6437
    by: local
    score: 0.64
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:6d3670ca6437
    by: local
    score: 0.68
    why: no sentence is much like an earlier one
