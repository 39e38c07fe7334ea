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

          The game is Interns and Invaders. Unpaid interns are caught in an office block while something monstrous takes over the staff. They fight back with stationery and nerve. The tone is a brisk B-movie comedy, with scares and no gore.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Grey cubicles, a jammed printer and a kitchen full of other people's mugs. The interns are chatting online with a friend
          on a lower floor, who says that the staff are behaving oddly. Then somebody screams.
          The player (So, who are you?): I grew up on a goat farm.
          The player (What are you best at?): I can talk anyone into anything.
          The player (What are you worst at?): I cannot keep quiet.
          The player (What will you be, five years from now?): I will be giving the orders here.
          The player (What do you do for fun?): I go rock climbing.
          Scene: A scream from downstairs
          The office is being invaded: Shapeshifting cyborgs from another time.
          Narrate: A friend downstairs messages that the staff are acting oddly. Someone screams. Two identical receptionists step out of the lift. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 4236604, "temperature": 0.6}'
    reply:
      text: The cyborgs creep into the kitchen, their claws gleaming. The receptionists, their faces twisted into grotesque
        grins, demand the keys to the security room. You try to reason with them, but they ignore you. The interns scatter,
        the friend downstairs still typing furiously.
      prompt_tokens: 414
      fresh_tokens: 274
      written_tokens: 60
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
          Sentence: You try to reason with them, but they ignore you.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 420
      fresh_tokens: 37
      written_tokens: 2
      odds:
        y: 6.978085397473838e-06
        ' yes': 7.76538276968768e-06
        ye: 7.880241253992748e-06
        'YES': 1.2139360332735321e-05
        all: 1.4994913265182251e-05
        both: 2.665434340287609e-05
        you: 7.357675606199487e-05
        'Yes': 0.0004356354965339205
        'no': 0.024072979298892388
        'yes': 0.9751969585189643
  - follows: [1, 2]
    messages:
      - assistant: The cyborgs creep into the kitchen, their claws gleaming. The receptionists, their faces twisted into
          grotesque grins, demand the keys to the security room. The interns scatter, the friend downstairs still typing
          furiously.
      - user: |-
          The player tries: “I sneak down the stairs to find our friend.”
          Narrate: You try this and fails: I sneak down the stairs to find our friend. The lights go out on the whole floor. Call the player "you". Short sentences, at most 25 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 304405, "temperature": 0.6}'
    reply:
      text: You slip on the stairs, your hand grasping the edge as the darkness closes in. The cyborgs are already here,
        their eyes glowing in the shadows.
      prompt_tokens: 539
      fresh_tokens: 90
      written_tokens: 34
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: You slip on the stairs, your hand grasping the edge as the darkness closes in.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 426
      fresh_tokens: 43
      written_tokens: 2
      odds:
        none: 1.2298818153866062e-05
        a: 1.267416726349528e-05
        the: 1.339545135434547e-05
        both: 1.4566940540527984e-05
        not: 1.932421228502737e-05
        you: 2.7191331159422805e-05
        'No': 0.000270122309324396
        'Yes': 0.0006031855288031383
        'yes': 0.36031719084694414
        'no': 0.6382874789598904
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
          Attempt: I sneak down the stairs to find our friend.
          Next: You slip on the stairs, your hand grasping the edge as the darkness closes in.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 333
      fresh_tokens: 42
      written_tokens: 2
      odds:
        incorrect: 0.00016657233947429351
        it: 0.00017102540841233392
        unknown: 0.00022325923532289196
        'No': 0.00032807688444844103
        un: 0.0005371723882681842
        not: 0.0006010322219601686
        clear: 0.0026910103167259477
        'yes': 0.013793821191579639
        unc: 0.0819164343213445
        'no': 0.8969692564333153
searches:
  - question: the office
    k: 1
    rules: sha256:6212d010b1a9
    found:
      - heading: The office
        text: |-
          Grey cubicles, a jammed printer and a kitchen full of other people's mugs. The interns are chatting online with a friend
          on a lower floor, who says that the staff are behaving oddly. Then somebody screams.
        source: interns-and-invaders.md
sortings:
  - line: I sneak down the stairs to find our friend.
    among: [certain, uncertain]
    examples: sha256:56746b9fd727
    shares:
      certain: 0.373
      uncertain: 0.467
  - line: I sneak down the stairs to find our friend.
    among: [yourself, strength, weakness, future, hobbies]
    examples: sha256:9b83adee0df6
    shares:
      yourself: 0.135
      strength: 0.156
      weakness: 0.124
      future: 0.164
      hobbies: 0.31
grades:
  - asked: line
    of: sha256:6db2aca77b11
    by: local
    score: 0.59
    why: it takes up “A friend downstairs messages that the staff are acting oddly. Someone screams. Two identical receptionists
      step out of the lift.”
  - asked: agency
    of: sha256:6db2aca77b11
    by: local
    score: 0.26
    why: “You try to reason with them, but they ignore you.” bears out “This describes the player's feelings.”
  - asked: repetition
    of: sha256:6db2aca77b11
    by: local
    score: 0.81
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:42d96c529712
    by: local
    score: 0.56
    why: it takes up “A friend downstairs messages that the staff are acting oddly. Someone screams. Two identical receptionists
      step out of the lift.”
  - asked: agency
    of: sha256:42d96c529712
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:42d96c529712
    by: local
    score: 0.81
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:a821e538d58f
    by: local
    score: 0.98
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:a821e538d58f
    by: local
    score: 0.56
    why: it takes up “I sneak down the stairs to find our friend.”
  - asked: agency
    of: sha256:a821e538d58f
    by: local
    score: 0.72
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:a821e538d58f
    by: local
    score: 0.66
    why: no sentence is much like an earlier one
