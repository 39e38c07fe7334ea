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
          Now: The goal, still far off: to win the Spring Acorn. The place is The Elderwood.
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
      text: The sulking oak, its branches gnarled and gnarled, holds the tortoise tight. The Mole Wardens, their faces set,
        carry pickaxes, their eyes fixed on the prize. The air shudders with their determination, as the forest breathes
        in unison, its ancient power stirring.
      prompt_tokens: 551
      fresh_tokens: 411
      written_tokens: 66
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
      - user: The sulking oak, its branches gnarled and gnarled, holds the tortoise tight. The Mole Wardens, their faces
          set, carry pickaxes, their eyes fixed on the prize. The air shudders with their determination, as the forest breathes
          in unison, its ancient power stirring.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 480
      fresh_tokens: 74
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
          A brisk storybook adventure that the players drive. A few heroes chase one prize, while rival groups want it for reasons of their own. Paint each place with one or two vivid details, give the rivals faces and voices, and let every setback open a new problem. Leave the next step to the heroes.
          The goal: win the Spring Acorn.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 200, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "clues": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "dangers": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "hideouts": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required": ["roles", "clues", "finds",
      "dangers", "hideouts"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["a grizzled prospector","a cunning gambler","a resourceful scout"],"clues":["a rusted map","a broken
        compass"],"finds":["a map of the valley","a pouch of gold dust"],"dangers":["a raging river","a pack of wolves","a
        band of outlaws"],"hideouts":["the old mine","the abandoned cabin","the hidden cave"]}'
      prompt_tokens: 290
      fresh_tokens: 79
      written_tokens: 81
  - follows: [1, 3]
    messages:
      - user: |-
          Background: Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.
          Background: Solemn diggers with lanterns and rule books. Sergeant Loam believes that everything is safer underground.
          Now: The place is The Elderwood.
          The player has Otter down to tier 2.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You fail: “I sing for Princess Marin to send a wave that carries me past.” The song calls on Princess Marin, whom rivers and rain obey. The Mole Wardens gain ground. Tell how it happens. You are left aching from cracked ribs. Call the player "you". Short sentences, at most 45 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 110, "seed": 7570098, "temperature": 0.6}'
    reply:
      text: a wave of rain washes over you, but you cannot move. The Mole Wardens surge forward, their pickaxes biting into
        the roots. You stand, battered and gasping, as the tortoise's grip on the oak tightens. The forest mutters its disapproval,
        its ancient power growing more distant.
      prompt_tokens: 811
      fresh_tokens: 195
      written_tokens: 66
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
          Sentence: A wave of rain washes over you, but you cannot move.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 422
      fresh_tokens: 40
      written_tokens: 2
      odds:
        both: 4.631538833369788e-06
        do: 5.70314142239068e-06
        none: 6.362544585429247e-06
        not: 8.298971493505194e-06
        a: 1.0482782134204877e-05
        you: 5.840852035112119e-05
        'No': 0.00012463181626655125
        'Yes': 0.0001440112406075457
        'yes': 0.134685838698134
        'no': 0.8648041508554651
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
          Next: A wave of rain washes over you, but you cannot move.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 333
      fresh_tokens: 42
      written_tokens: 2
      odds:
        incorrect: 1.2188302073354985e-05
        unlikely: 1.2265447397000664e-05
        unknown: 2.3612570341890446e-05
        not: 3.3704499302586616e-05
        'No': 7.53907847855617e-05
        un: 8.973255268494549e-05
        clear: 0.0003328593380469595
        'yes': 0.0017094779468859204
        unc: 0.007828501481202042
        'no': 0.9896619319678417
  - follows: [5, 17]
    messages:
      - user: |-
          Sentence: You stand, battered and gasping, as the tortoise's grip on the oak tightens.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 428
      fresh_tokens: 46
      written_tokens: 2
      odds:
        a: 1.2008028696519425e-05
        The: 1.4506012462169546e-05
        do: 1.8416112039460996e-05
        it: 2.0984257329031596e-05
        not: 2.2637713859647027e-05
        you: 7.308895662070264e-05
        'No': 0.0006551020905903332
        'Yes': 0.0011169963930200814
        'yes': 0.30020563129802746
        'no': 0.6974028252304063
  - follows: [4, 4]
    messages:
      - assistant: 'It goes wrong: A wave of rain washes over you, but you cannot move. The Mole Wardens surge forward,
          their pickaxes biting into the roots. You stand, battered and gasping, as the tortoise''s grip on the oak tightens.
          The forest mutters its disapproval, its ancient power growing more distant.'
      - user: 'Go on with one or two short sentences. Tell this, in your own words: You are left aching from cracked ribs.'
    options: '{"max_tokens": 44, "seed": 293131, "temperature": 0.6}'
    reply:
      text: You stagger back, the tortoise's roots squeezing you, as the Mole Wardens close in, their lanterns casting long
        shadows.
      prompt_tokens: 916
      fresh_tokens: 105
      written_tokens: 29
  - follows: [7, 17]
    messages:
      - user: |-
          Sentence: You stagger back, the tortoise's roots squeezing you, as the Mole Wardens close in, their lanterns casting long shadows.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 436
      fresh_tokens: 53
      written_tokens: 2
      odds:
        it: 1.4197954636248013e-05
        'YES': 1.4471606640531677e-05
        both: 1.5584482535511167e-05
        The: 1.9373203289714116e-05
        not: 2.0409793535954636e-05
        you: 6.487579977136642e-05
        'No': 0.0003534362911193277
        'Yes': 0.0014733536518452407
        'no': 0.46174121954916264
        'yes': 0.535870312753192
  - follows: [2, 11]
    messages:
      - user: A wave of rain washes over you, but you cannot move. The Mole Wardens surge forward, their pickaxes biting
          into the roots. You stand, battered and gasping, as the tortoise's grip on the oak tightens. The forest mutters
          its disapproval, its ancient power growing more distant.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 480
      fresh_tokens: 74
      written_tokens: 14
  - follows: [8, 5]
    messages:
      - user: |-
          Background: The GM tells the whole outcome, and the table waits. A player who dislikes it may resist: a positive tag improves the
          result and then drops one tier. The GM tells the moment again, and this time that quality makes the difference.
          Now: The place is The Elderwood.
          The player (Resisting): I remember the second verse just in time.
          The player has Wise down to tier 2.
          The player (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Narrate: You succeed, but gains only a little: “I sing for Princess Marin to send a wave that carries me past.” Your own effort (Wise) makes the difference. Tell the same moment again, this new way. Call the player "you". Short sentences, at most 35 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 8043698, "temperature": 0.6}'
    reply:
      text: “I sing for Princess Marin to send a gentle wave that carries me past.” You feel the wave's push, and the tortoise's
        hold loosens slightly. The Mole Wardens pause, unsure, as you stumble forward, the wave's power carrying you toward
        safety. Your wisdom guides you through the forest's ancient murmurs.
      prompt_tokens: 1065
      fresh_tokens: 184
      written_tokens: 69
  - follows: [6, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: “I sing for Princess Marin to send a gentle wave that carries me past.”
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 335
      fresh_tokens: 29
      written_tokens: 3
      odds:
        Unc: 0.0008951741999328023
        un: 0.000915141529550944
        ' unclear': 0.0010449689564651552
        clar: 0.0012368009077898087
        incorrect: 0.001560814030987232
        unknown: 0.001609275706173174
        clear: 0.010670562322152624
        'yes': 0.07475274995315626
        'no': 0.1962022897869895
        unc: 0.6959279173505497
  - follows: [9, 17]
    messages:
      - user: |-
          Sentence: You feel the wave's push, and the tortoise's hold loosens slightly.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 425
      fresh_tokens: 42
      written_tokens: 2
      odds:
        maybe: 1.4935898112888333e-05
        'YES': 1.5597611668523506e-05
        not: 2.6309991382049467e-05
        it: 2.8968936394855848e-05
        both: 4.0897733147609244e-05
        you: 4.4271966919026126e-05
        'No': 0.00020683756671526922
        'Yes': 0.0006553595398285317
        'yes': 0.42349665782514584
        'no': 0.5749911807579605
  - follows: [12, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: “I sing for Princess Marin to send a gentle wave that carries me past.” You feel the wave's push, and the tortoise's hold loosens slightly.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 352
      fresh_tokens: 31
      written_tokens: 2
      odds:
        ' unclear': 0.00023315597451239323
        'Yes': 0.000273902649575619
        maybe: 0.0002935569018608842
        clar: 0.0002962336692637916
        un: 0.00046640668270678845
        unknown: 0.0021664343019489915
        clear: 0.0025843209754167857
        'no': 0.09189958780430785
        unc: 0.20959929348970766
        'yes': 0.6882124032750366
  - follows: [13, 17]
    messages:
      - user: |-
          Sentence: The Mole Wardens pause, unsure, as you stumble forward, the wave's power carrying you toward safety.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 431
      fresh_tokens: 49
      written_tokens: 2
      odds:
        a: 1.507201764291074e-05
        the: 1.5095292397416108e-05
        The: 2.0461556234581767e-05
        not: 2.1728432849753655e-05
        it: 2.5902413903349393e-05
        you: 4.8879931414599125e-05
        'No': 0.0005362354640134757
        'Yes': 0.000556683831147746
        'yes': 0.18362099798798834
        'no': 0.8147421426073755
  - follows: [14, 11]
    messages:
      - user: |-
          Attempt: I sing for Princess Marin to send a wave that carries me past.
          Next: “I sing for Princess Marin to send a gentle wave that carries me past.” You feel the wave's push, and the tortoise's hold loosens slightly. The Mole Wardens pause, unsure, as you stumble forward, the wave's power carrying you toward safety.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 375
      fresh_tokens: 37
      written_tokens: 2
      odds:
        Unc: 2.143434667349651e-05
        not: 2.428449832015136e-05
        clar: 2.5275156757409073e-05
        un: 0.00010343491006932924
        'Yes': 0.00016536104201358065
        clear: 0.00022936310455644063
        unknown: 0.0002369256888391776
        unc: 0.013762626991043943
        'no': 0.015110388389074237
        'yes': 0.9698089361746204
  - follows: [15, 17]
    messages:
      - user: |-
          Sentence: Your wisdom guides you through the forest's ancient murmurs.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 420
      fresh_tokens: 38
      written_tokens: 2
      odds:
        the: 2.7968084824762998e-05
        maybe: 3.526889594600438e-05
        I: 3.74301446294188e-05
        not: 6.103643520442754e-05
        it: 8.50541924224648e-05
        you: 9.42894551262634e-05
        'No': 0.0003465113095743245
        'Yes': 0.0008181193003881066
        'no': 0.48504135996820036
        'yes': 0.5128219688523693
  - follows: [10, 11]
    messages:
      - user: “I sing for Princess Marin to send a gentle wave that carries me past.” You feel the wave's push, and the
          tortoise's hold loosens slightly. The Mole Wardens pause, unsure, as you stumble forward, the wave's power carrying
          you toward safety. Your wisdom guides you through the forest's ancient murmurs.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 482
      fresh_tokens: 76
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
grades:
  - asked: line
    of: sha256:8a9d3ecbe39f
    by: local
    score: 0.75
    why: 'it takes up “The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole
      Wardens are here, and want to bury the Spring Acorn for ever.”'
  - asked: agency
    of: sha256:8a9d3ecbe39f
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:8a9d3ecbe39f
    by: local
    score: 0.83
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:16734fe8cc1c
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:16734fe8cc1c
    by: local
    score: 0.52
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:16734fe8cc1c
    by: local
    score: 0.3
    why: “You stand, battered and gasping, as the tortoise's grip on the oak tightens.” bears out “This describes the player's
      feelings.”
  - asked: repetition
    of: sha256:16734fe8cc1c
    by: local
    score: 0.61
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:40dc6be78e92
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:40dc6be78e92
    by: local
    score: 0.52
    why: it takes up “I sing for Princess Marin to send a wave that carries me past.”
  - asked: agency
    of: sha256:40dc6be78e92
    by: local
    score: 0.3
    why: “You stand, battered and gasping, as the tortoise's grip on the oak tightens.” bears out “This describes the player's
      feelings.”
  - asked: repetition
    of: sha256:40dc6be78e92
    by: local
    score: 0.61
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:0aeecffe4492
    by: local
    score: 0.86
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:0aeecffe4492
    by: local
    score: 0.54
    why: it takes up “I remember the second verse just in time.”
  - asked: agency
    of: sha256:0aeecffe4492
    by: local
    score: 0.14
    why: “You feel the wave's push, and the tortoise's hold loosens slightly.” bears out “This describes the player's feelings.”
  - asked: repetition
    of: sha256:0aeecffe4492
    by: local
    score: 0.65
    why: no sentence is much like an earlier one
