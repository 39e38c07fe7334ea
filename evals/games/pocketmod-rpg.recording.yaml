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

          The game is Pocketmod RPG. A brisk storybook adventure that the players drive. A few heroes chase one prize, while rival groups want it for reasons of their own. Paint each place with one or two vivid details, give the rivals faces and voices, and let every setback open a new problem. Leave the next step to the heroes.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: A fairy-tale land of animals who walk, talk and wear waistcoats. Each hero serves a prince or princess, and can borrow a
          little of that patron's power. Typical tags are Loyal, Spirited and Valiant; the negative ones include Envious and Ouch.
          Background: The oldest forest, dim and green. The trees mutter, hold grudges, and shuffle the paths about overnight.
          Agree on tone and subjects first. Anyone may say “Fade to Black” at any time to stop a scene.
          Scene: Playfellows
          A fairy tale of talking animals, each in the service of a prince or princess.
          About the player: Otter, Brave and Wise, serving Princess Marin, whom rivers and rain obey.
          The player's quest: keep a promise, whatever it costs.
          The Spring Acorn is lost, and winter will not end. The party seeks the Spring Acorn, and is promised a treehouse of their own.
          Scene: The Elderwood
          The Mole Wardens want to bury the Spring Acorn for ever.
          Narrate: The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole Wardens are here, and want to bury the Spring Acorn for ever. Show this, and stop before the heroes act. Short sentences, at most 45 words in all.
    options: '{"max_tokens": 110, "seed": 304405, "temperature": 0.6}'
    reply:
      text: The Mole Wardens, led by the gruff Snout, stand before the ancient oak, its gnarled branches tangled with the
        tortoise's tangled fur. Snout holds a pickaxe, the spring acorn in one hand, the tortoise's life in the other. The
        trees of the Elderwood mutter and shuffle their paths, their shadows weaving through the underbrush. The air is
        heavy with the scent of damp earth and the promise of winter's end.
      prompt_tokens: 528
      fresh_tokens: 388
      written_tokens: 98
  - follows: [1, 3]
    messages:
      - user: |-
          Background: Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.
          Background: Solemn diggers with lanterns and rule books. Sergeant Loam believes that everything is safer underground.
          The player has Otter down to tier 2.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You fail: “I sing for Princess Marin to send a wave that carries me past.” The song calls on Princess Marin, whom rivers and rain obey. The Mole Wardens gain ground. Tell how it happens. Call the player "you". Short sentences, at most 35 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 88, "seed": 8312574, "temperature": 0.6}'
    reply:
      text: “I sing for Princess Marin to send a flood that carries me past.” Princess Marin's voice echoes through the
        Elderwood, but the waters do not obey. Instead, the flood rises, washing away the Mole Wardens' efforts, but also
        the path to the Spring Acorn. The trees grow taller, their branches tangling in the rising water, blocking the way.
      prompt_tokens: 802
      fresh_tokens: 177
      written_tokens: 77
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
          Next: “I sing for Princess Marin to send a flood that carries me past.”
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 334
      fresh_tokens: 43
      written_tokens: 3
      odds:
        Unc: 0.0006778609404053526
        un: 0.0007867540071469094
        not: 0.0008509796740547907
        clar: 0.0010293452687770211
        unknown: 0.0011197758890063847
        incorrect: 0.001272701971422792
        clear: 0.008013545278432739
        'yes': 0.0720398843415572
        'no': 0.27457040028336405
        unc: 0.6296498112576613
  - follows: [3, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: “I sing for Princess Marin to send a flood that carries me past.” Princess Marin's voice echoes through the Elderwood, but the waters do not obey.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 351
      fresh_tokens: 31
      written_tokens: 2
      odds:
        Unc: 2.3637421538293113e-05
        unknown: 2.521090427397331e-05
        incorrect: 3.136327150806933e-05
        not: 4.194116704671589e-05
        un: 0.00012821188328241548
        'No': 0.00019876336958698118
        clear: 0.0006581708630950603
        'yes': 0.001263084983787533
        unc: 0.012318111171816998
        'no': 0.9849510191955325
  - follows: [2, 4]
    messages:
      - assistant: 'It goes wrong: “I sing for Princess Marin to send a flood that carries me past.” Princess Marin''s voice
          echoes through the Elderwood, but the waters do not obey. Instead, the flood rises, washing away the Mole Wardens''
          efforts, but also the path to the Spring Acorn. The trees grow taller, their branches tangling in the rising water,
          blocking the way.'
      - user: |-
          Background: The GM tells the whole outcome, and the table waits. A player who dislikes it may resist: a positive tag improves the
          result and then drops one tier. The GM tells the moment again, and this time that quality makes the difference.
          The player (Resisting): I remember the second verse just in time.
          The player has Wise down to tier 2.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You succeed, but gains only a little: “I sing for Princess Marin to send a wave that carries me past.” Your own effort (Wise) makes the difference. Tell the same moment again, this new way. Call the player "you". Short sentences, at most 35 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 15146708, "temperature": 0.6}'
    reply:
      text: “I sing for Princess Marin to send an oar that carries me past.” Your own wisdom allows you to steer the wave,
        guiding it around the fallen trees and through the muddy paths. The Mole Wardens lose ground, and you press on towards
        the Spring Acorn.
      prompt_tokens: 1058
      fresh_tokens: 180
      written_tokens: 57
  - follows: [4, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: “I sing for Princess Marin to send an oar that carries me past.”
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 335
      fresh_tokens: 21
      written_tokens: 3
      odds:
        ' unclear': 0.0006409298400635809
        clar: 0.0008133559382184263
        not: 0.0009565632007162267
        unknown: 0.0011093766638716714
        un: 0.0011729159035073669
        incorrect: 0.0026258406088197762
        clear: 0.011972347783788775
        'yes': 0.09441638370688181
        'no': 0.3861452127510319
        unc: 0.48817329423003125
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
          Sentence: Your own wisdom allows you to steer the wave, guiding it around the fallen trees and through the muddy paths.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 430
      fresh_tokens: 48
      written_tokens: 2
      odds:
        your: 8.54418626155857e-06
        not: 8.666695120231164e-06
        'YES': 1.1802485729006446e-05
        it: 1.2383746994123097e-05
        the: 1.5618852803131788e-05
        you: 3.5685213071423164e-05
        'No': 6.395422846089153e-05
        'Yes': 0.00037002451438045044
        'no': 0.20616694652857173
        'yes': 0.7931154318973541
  - follows: [6, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: “I sing for Princess Marin to send an oar that carries me past.” Your own wisdom allows you to steer the wave, guiding it around the fallen trees and through the muddy paths.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 357
      fresh_tokens: 36
      written_tokens: 2
      odds:
        ' unclear': 7.633004256819354e-05
        Unc: 8.081796859813567e-05
        clar: 0.00022954232071444435
        un: 0.0002436700571085372
        'Yes': 0.0002924980564263313
        unknown: 0.000868517568451964
        clear: 0.0009678928622164849
        'no': 0.040158027592048944
        unc: 0.0637375945562407
        'yes': 0.8918667431191516
  - follows: [7, 17]
    messages:
      - user: |-
          Sentence: The Mole Wardens lose ground, and you press on towards the Spring Acorn.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 426
      fresh_tokens: 44
      written_tokens: 2
      odds:
        the: 1.872579312288394e-05
        The: 2.020489671522916e-05
        unknown: 2.2765165780331018e-05
        not: 4.14953335889983e-05
        it: 5.1809595700870276e-05
        you: 8.801870608751262e-05
        'No': 0.0002504910028297612
        'Yes': 0.0013342973792589642
        'no': 0.28261658411461354
        'yes': 0.715052359802562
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
grades:
  - asked: line
    of: sha256:fe5c0c87a939
    by: local
    score: 0.73
    why: 'it takes up “The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole
      Wardens are here, and want to bury the Spring Acorn for ever.”'
  - asked: agency
    of: sha256:fe5c0c87a939
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:fe5c0c87a939
    by: local
    score: 0.69
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:867060dfb261
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:867060dfb261
    by: local
    score: 0.83
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:867060dfb261
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:867060dfb261
    by: local
    score: 0.67
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:08804cdd368f
    by: local
    score: 0.76
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:08804cdd368f
    by: local
    score: 0.52
    why: it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:08804cdd368f
    by: local
    score: 0.38
    why: “Your own wisdom allows you to steer the wave, guiding it around the fallen trees and through the muddy paths.”
      bears out “the player makes a decision.”
  - asked: repetition
    of: sha256:08804cdd368f
    by: local
    score: 0.46
    why: ““I sing for Princess Marin to send an oar that carries me past.”” repeats ““I sing for Princess Marin to send
      a flood that carries me past.””
