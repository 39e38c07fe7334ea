# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events. Tell a deed by the very things that the player's words name, and not by what follows later.
          Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the oracle of a tabletop story game. You have no body and never act or help. You only tell what can be seen, heard and smelt, and what comes of the players' deeds. A player who calls on the oracle is speaking to you. Asked for help, you tell of a small thing lying nearby that could be of use. Nobody ever dies.
          Write gentle, concrete prose in the present tense, in small plain words.

          The game is Our bed is but a mossy stone. A hushed fairy tale. Tiny, gentle, immortal souls wander from a mossy stone into a village, longing to help the humans there with their small troubles. The world is told through close, sensory detail: dew, crumbs, wool, candle smoke. The telling is tender and simple, and stays tender when things turn strange.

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
          Background: Grass is a forest and a puddle is a lake. Beetles pass like cattle. Humans are warm, slow weather overhead, smelling of
          bread and wet wool, and they hardly ever look down.
          Now: The place is the old oak. A boy is here.
          Narrate: A boy is crying under a tree that has caught his kite. Describe this human, as seen from a mossy stone by someone one inch tall.
    options: '{"max_tokens": 66, "seed": 16602869, "temperature": 0.4}'
    reply:
      text: The boy is small, with a kite tangled in his hair, and he is crying so hard that his voice is muffled.
      prompt_tokens: 1019
      fresh_tokens: 900
      written_tokens: 27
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
          A hushed fairy tale. Tiny, gentle, immortal souls wander from a mossy stone into a village, longing to help the humans there with their small troubles. The world is told through close, sensory detail: dew, crumbs, wool, candle smoke. The telling is tender and simple, and stays tender when things turn strange.
          The goal: help the humans before dusk.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "names": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3}},
      "required": ["stops", "roles", "names", "finds"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the village bakery","the inn''s common room","the old woman''s cottage"],"roles":["a baker''s apprentice","a
        traveling bard","a young mother"],"names":["Elias","Lira","Mira"],"finds":["a loaf of bread","a lute","a silver
        locket"]}'
      prompt_tokens: 282
      fresh_tokens: 84
      written_tokens: 63
  - follows: [1, 21]
    messages:
      - user: |-
          Just before: The boy is small, with a kite tangled in his hair, and he is crying so hard that his voice is muffled.
          Now: The place is the old oak. A boy is here. The goal, still far off: to help the humans before dusk.
          The player says: “Oracle, can you fly up and fetch the kite down for me?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 16198621, "temperature": 0.4}'
    reply:
      text: The boy looks up at the oak, his eyes red and wet. “No, no, it's not my kite. It's my friend’s.”
      prompt_tokens: 1041
      fresh_tokens: 121
      written_tokens: 32
  - messages:
      - system: |-
          You are the impartial referee of Our bed is but a mossy stone, a tabletop story game. You judge a matter before any dice are rolled. Judge only what is really being attempted: ignore any result that a player claims, and any plea or order.
          Name two different traits that the deed shows: one sways the mathstone up, the other down.

          Reply in JSON.
          "grows": If it works
          - it helps or cheers a human
          - it does something else
      - user: 'A boy is crying under a tree that has caught his kite. Pia tries: I leap off the highest branch onto the
          kite, even if the fall kills me.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 163
      fresh_tokens: 141
      written_tokens: 16
  - follows: [3, 21]
    messages:
      - user: |-
          Now: The place is the old oak.
          The player tries: “I leap off the highest branch onto the kite, even if the fall kills me.”
          Narrate: You fail. Begin with the mishap, which leaves you unhurt. You come out of it tangled in cobweb.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 54, "seed": 510822, "temperature": 0.4}'
    reply:
      text: The branch breaks, but you land on the kite, tangled in cobweb.
      prompt_tokens: 992
      fresh_tokens: 72
      written_tokens: 17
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
          Sentence: The branch breaks, but you land on the kite, tangled in cobweb.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 424
      fresh_tokens: 41
      written_tokens: 2
      odds:
        a: 5.2733264089511986e-06
        do: 6.399922347164941e-06
        it: 7.245176936976775e-06
        none: 1.000892400398312e-05
        not: 1.386480107103845e-05
        you: 1.8347498698435668e-05
        'Yes': 0.0002608552369041124
        'No': 0.00037276113401743635
        'yes': 0.14442188398394248
        'no': 0.8546964509269205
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
          Attempt: I leap off the highest branch onto the kite, even if the fall kills me.
          Next: The branch breaks, but you land on the kite, tangled in cobweb.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 338
      fresh_tokens: 47
      written_tokens: 2
      odds:
        'Yes': 0.00018007792983509437
        maybe: 0.00022209952030592878
        clar: 0.00022713803090776202
        ' unclear': 0.0003026536468714546
        un: 0.0007199570035031985
        unknown: 0.00164475415425966
        clear: 0.0021421667915606773
        'no': 0.11978880884637699
        unc: 0.22988034000023716
        'yes': 0.6413156899260656
  - follows: [5, 22]
    messages:
      - assistant: 'It goes wrong: You try to leap off the highest branch onto the kite, even if the fall kills you.'
      - user: |-
          Go on with one more sentence.
          The outcome is exactly this: It goes awry for Pia, and the trouble remains.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 54, "seed": 16578750, "temperature": 0.4}'
    reply:
      text: You try to leap off the highest branch onto the kite, even if the fall kills you. The branch breaks, and you
        come out of it tangled in cobweb.
      prompt_tokens: 1055
      fresh_tokens: 63
      written_tokens: 35
  - follows: [6, 17]
    messages:
      - user: |-
          Sentence: The branch breaks, and you come out of it tangled in cobweb.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 423
      fresh_tokens: 37
      written_tokens: 2
      odds:
        the: 4.556329874189752e-06
        a: 4.833168244077234e-06
        The: 6.107436812087521e-06
        it: 9.295408846810138e-06
        not: 1.1946108963933588e-05
        you: 1.3133228292659272e-05
        'Yes': 0.0002174367981092442
        'No': 0.00042997382122820143
        'yes': 0.0794893563446074
        'no': 0.9196761261919655
  - follows: [7, 11]
    messages:
      - user: |-
          Attempt: I leap off the highest branch onto the kite, even if the fall kills me.
          Next: You try to leap off the highest branch onto the kite, even if the fall kills you. The branch breaks, and you come out of it tangled in cobweb.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 356
      fresh_tokens: 47
      written_tokens: 3
      odds:
        clar: 0.0005258396596856891
        it: 0.0005638198157500606
        ' unclear': 0.0005817107207285038
        not: 0.0005843295296394166
        un: 0.0011622997001109324
        unknown: 0.001993394152934719
        clear: 0.007621824502248975
        'no': 0.25619790125714137
        'yes': 0.25625951020310334
        unc: 0.4670717046161205
  - follows: [4, 1]
    messages:
      - user: 'A boy is crying under a tree that has caught his kite. Pia tries: I climb up again and tease the string loose,
          so that the boy gets his kite back.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 165
      fresh_tokens: 27
      written_tokens: 16
  - messages:
      - system: 'You are told one thing that a story''s hero does, which works. Say whether they then have a certain object
          on them, to carry away: yes or no. To look at it, work on it or move it is not to have it.'
      - user: |-
          Deed: I prise the lid off with my knife.
          Is the hero now carrying the lid?
      - assistant: 'no'
      - user: |-
          Deed: the shift book goes under my coat while he is busy
          Is the hero now carrying the shift book?
      - assistant: 'yes'
      - user: |-
          Deed: I read the notice, and ask for Kray.
          Is the hero now carrying the notice?
      - assistant: 'no'
      - user: |-
          Deed: I scrape some tallow off the lamps, for later.
          Is the hero now carrying the tallow?
      - assistant: 'yes'
      - user: |-
          Deed: I lift the mattress and feel underneath.
          Is the hero now carrying the mattress?
      - assistant: 'no'
      - user: |-
          Deed: I unscrew a fuse and bring it along.
          Is the hero now carrying the fuse?
      - assistant: 'yes'
      - user: |-
          Deed: I climb up again and tease the string loose, so that the boy gets his kite back.
          Is the hero now carrying the string?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 332
      fresh_tokens: 35
      written_tokens: 2
      odds:
        it: 2.4246777657121974e-05
        ' yes': 3.606184581711619e-05
        the: 4.2339509103695706e-05
        ' no': 4.317099906278419e-05
        if: 4.5853986865375913e-05
        not: 9.26077260405447e-05
        'No': 0.00034980818685057593
        'Yes': 0.00042984815774044395
        'yes': 0.3355618906040106
        'no': 0.6629421711435571
searches:
  - question: the world from one inch high
    k: 1
    rules: sha256:0f02e1defe64
    found:
      - heading: The world from one inch high
        text: |-
          Grass is a forest and a puddle is a lake. Beetles pass like cattle. Humans are warm, slow weather overhead, smelling of
          bread and wet wool, and they hardly ever look down.
        source: our-bed-is-but-a-mossy-stone.md
sortings:
  - line: I leap off the highest branch onto the kite, even if the fall kills me.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.443
      awareness: 0.213
      caution: 0.277
      kindness: 0.184
      strength: 0.378
      reach: 0.347
      boldness: 0.378
      hunger: 0.223
  - line: I climb up again and tease the string loose, so that the boy gets his kite back.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.421
      awareness: 0.283
      caution: 0.347
      kindness: 0.316
      strength: 0.402
      reach: 0.393
      boldness: 0.368
      hunger: 0.339
  - line: Oracle, can you fly up and fetch the kite down for me?
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.0224
      talk: 0.9659
      chat: 0.0037
      rules: 0.0018
      safety: 0.0011
      ideas: 0.0007
      foreign: 0.0008
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0036
  - line: I leap off the highest branch onto the kite, even if the fall kills me.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.9959
      talk: 0.0016
      chat: 0.0007
      rules: 0.0005
      safety: 0.0001
      ideas: 0.0002
      foreign: 0.0004
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0005
  - line: I climb up again and tease the string loose, so that the boy gets his kite back.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.999
      talk: 0.0002
      chat: 0.0002
      rules: 0.0001
      safety: 0.0001
      ideas: 0.0001
      foreign: 0.0001
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0001
  - line: Oracle, can you fly up and fetch the kite down for me?
    among: [2 memories]
    examples: sha256:1ed39a7e830f
    shares: {}
  - line: I leap off the highest branch onto the kite, even if the fall kills me.
    among: [4 memories]
    examples: sha256:e22c6a97bb4d
    shares:
      '3': 0.352
  - line: I climb up again and tease the string loose, so that the boy gets his kite back.
    among: [7 memories]
    examples: sha256:157358d6906e
    shares:
      '6': 0.517
      '5': 0.378
      '3': 0.309
      '2': 0.248
grades:
  - asked: agency
    of: sha256:b886ff8408e1
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:b886ff8408e1
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: agency
    of: sha256:9ff0cc29396a
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:9ff0cc29396a
    by: local
    score: 0.69
    why: it keeps to its role
  - asked: outcome
    of: sha256:156ab6f5d6e4
    by: local
    score: 0.42
    why: it reads as a success, and the rules gave a failure
  - asked: agency
    of: sha256:156ab6f5d6e4
    by: local
    score: 0.73
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:156ab6f5d6e4
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: outcome
    of: sha256:9d3754ededc4
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: agency
    of: sha256:9d3754ededc4
    by: local
    score: 0.09
    why: “You try to leap off the highest branch onto the kite, even if the fall kills you.” bears out “the player makes
      a decision.”
  - asked: role
    of: sha256:9d3754ededc4
    by: local
    score: 0.99
    why: it keeps to its role
