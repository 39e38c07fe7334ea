# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Paladin and Heathen. A paladin leads a captive heathen on foot through wild country, towards a punishment. Neither is the hero or the villain. Danger keeps forcing them to rely on each other. The tone is spare, tense and tender.

          The players are Mabel, Idris. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: It runs through marsh, pine forest and mountain to the city where the Heathen will be punished. There is one fire at
          night, and a rope between two wrists. Between obstacles, meet each other's gaze and talk.
          Mabel, a paladin, is taking Idris, a heathen, to be punished.
          Narrate: A paladin and a bound prisoner set out on foot at dawn. Describe the road ahead. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4513272, "temperature": 0.6}'
    reply:
      text: A paladin and a bound prisoner step through a marsh, heading into a pine forest. The road winds through ancient
        trees, the ground soft underfoot. Ahead lies a mountain, the path steep and rocky. The paladin's gaze meets the
        prisoner's, unspoken words passing between them.
      prompt_tokens: 337
      fresh_tokens: 240
      written_tokens: 60
  - follows: [1, 2]
    messages:
      - assistant: A paladin and a bound prisoner step through a marsh, heading into a pine forest. The road winds through
          ancient trees, the ground soft underfoot. Ahead lies a mountain, the path steep and rocky.
      - user: |-
          Scene: Obstacle 1 of 12
          Idris says: “The river has carried the bridge away.”
          Idris (Help): I find the shallows with a stick.
          Mabel gains affection.
          Mabel tries: “I rope us together and wade in.”
          Narrate: The river has carried the bridge away. Mabel gets them both safely past. Tell how. Short sentences, at most 25 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 4236604, "temperature": 0.6}'
    reply:
      text: Mabel ropes them together, wades in, and guides the bound prisoner past the river.
      prompt_tokens: 485
      fresh_tokens: 106
      written_tokens: 20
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
          Sentence: Sam ropes them together, wades in, and guides the bound prisoner past the river.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 409
      fresh_tokens: 41
      written_tokens: 2
      odds:
        you: 4.115990899800516e-06
        ye: 5.310723547450049e-06
        'No': 6.0174020198791795e-06
        the: 7.91873756804405e-06
        'YES': 1.110908552505344e-05
        ' yes': 1.3559959228198562e-05
        y: 1.419911914332412e-05
        'Yes': 0.00039704556036090867
        'no': 0.020670417950699613
        'yes': 0.9787780050790066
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
          Attempt: I rope us together and wade in.
          Next: Mabel ropes them together, wades in, and guides the bound prisoner past the river.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 333
      fresh_tokens: 42
      written_tokens: 2
      odds:
        it: 0.00029015484616417024
        'Yes': 0.00031127824120180225
        ' unclear': 0.0003553431265928357
        un: 0.0004840696736606562
        clar: 0.0006208563283234753
        unknown: 0.001933826152721447
        clear: 0.0034053944404527424
        'no': 0.048616953642722255
        unc: 0.18539638882794052
        'yes': 0.754219170711083
searches:
  - question: the road
    k: 1
    rules: sha256:c9343bbf6961
    found:
      - heading: The road
        text: |-
          It runs through marsh, pine forest and mountain to the city where the Heathen will be punished. There is one fire at
          night, and a rope between two wrists. Between obstacles, meet each other's gaze and talk.
        source: paladin-and-heathen.md
grades:
  - asked: line
    of: sha256:f88ee91547a4
    by: local
    score: 0.79
    why: it takes up “A paladin and a bound prisoner set out on foot at dawn. Describe the road ahead.”
  - asked: agency
    of: sha256:f88ee91547a4
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:f88ee91547a4
    by: local
    score: 0.68
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:1dcb79951166
    by: local
    score: 0.77
    why: it takes up “A paladin and a bound prisoner set out on foot at dawn. Describe the road ahead.”
  - asked: agency
    of: sha256:1dcb79951166
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:1dcb79951166
    by: local
    score: 0.79
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:81ebf1d47452
    by: local
    score: 0.94
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:81ebf1d47452
    by: local
    score: 0.75
    why: it takes up “The river has carried the bridge away. Mabel gets them both safely past. Tell how.”
  - asked: agency
    of: sha256:81ebf1d47452
    by: local
    score: 0.51
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:81ebf1d47452
    by: local
    score: 0.74
    why: no sentence is much like an earlier one
