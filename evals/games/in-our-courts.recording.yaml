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

          The game is In Our Courts. Kids from the inner city play street basketball against demons, with their futures as the stake. Each possession is also a hard moment in a kid's real life: money, school, family, the law. The voice is quick, grounded and warm towards the kids. The demons are smooth and patient.

          The players are Idris, Juno, Tomas. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Cracked asphalt between tower blocks, a chain for a net and one floodlight that hums. The visitors cast no shadows.
          Beyond the fence, scenes from the kids' lives slide by like lit trains.
          Scene: Picking teams
          Idris joins the Kids.
          Idris (What is your talent?): I can fix anything with a motor in it.
          Juno joins the Kids.
          Juno (What is your talent?): I write verses that make a whole bus go quiet.
          Tomas joins the Demons.
          Tomas (What is your vice?): Envy. I show you what the others were given.
          Scene: First to 21
          Narrate: Demons have challenged some city kids to basketball, with their futures as the prize. Describe the court. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4236604, "temperature": 0.6}'
    reply:
      text: The court is a shadow of the city's grit, cracked concrete underfoot. A net hangs between towers, its chain
        the only light. The visitors' shadows writhe on the wall, their hands steady.
      prompt_tokens: 417
      fresh_tokens: 271
      written_tokens: 43
  - follows: [1, 3]
    messages:
      - user: |-
          Tomas (What does Juno face?): Someone has shamed your family online, and the whole school is waiting to see you swing.
          Narrate: Juno faces this: “Someone has shamed your family online, and the whole school is waiting to see you swing.” Show that moment beyond the fence, and stop before any reply. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 1494281, "temperature": 0.6}'
    reply:
      text: Juno's gaze sharpens, her hands trembling. The crowd murmurs, their faces unreadable. The shadow of the fence
        seems to swallow their voices.
      prompt_tokens: 553
      fresh_tokens: 94
      written_tokens: 33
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
          Sentence: Sam's gaze sharpens, her hands trembling.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 401
      fresh_tokens: 33
      written_tokens: 2
      odds:
        you: 5.4893251652763765e-06
        ye: 6.58751681731787e-06
        'No': 9.400362135658337e-06
        y: 1.1142678240584819e-05
        'YES': 1.2030655739796689e-05
        ' yes': 1.5558732221712898e-05
        both: 0.00021949000261033873
        'Yes': 0.0004156845107972487
        'no': 0.05016298404837669
        'yes': 0.9489718075594237
  - follows: [2, 4]
    messages:
      - assistant: The crowd murmurs, their faces unreadable. The shadow of the fence seems to swallow their voices.
      - user: |-
          Juno lines up the shot.
          The Demons score 2. Kids 0, Demons 2.
          Juno tries: “I put my phone in my locker and walk straight past him to class.”
          Narrate: The shot misses, and it goes badly for Juno. Tell how Juno's trouble turns out, by what other people do. Short sentences, at most 25 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 8312574, "temperature": 0.6}'
    reply:
      text: the ball sails wide, the crowd laughs, and Juno's words echo. The shadow of the fence holds the laughter, the
        crowd's eyes fixed on her shame.
      prompt_tokens: 676
      fresh_tokens: 123
      written_tokens: 35
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: The ball sails wide, the crowd laughs, and Sam's words echo.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 406
      fresh_tokens: 39
      written_tokens: 2
      odds:
        you: 6.9513311988964985e-06
        'YES': 7.458116490001861e-06
        'No': 7.794511833698988e-06
        the: 8.918572578158264e-06
        ye: 9.472066421831536e-06
        ' yes': 1.4467108148793676e-05
        y: 1.584845187422366e-05
        'Yes': 0.00026895657649410597
        'no': 0.04160620086945332
        'yes': 0.9578337056167279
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
          Attempt: I put my phone in my locker and walk straight past him to class.
          Next: The shadow of the fence holds the laughter, the crowd's eyes fixed on her shame.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 338
      fresh_tokens: 318
      written_tokens: 3
      odds:
        un: 0.0007356697059279484
        not: 0.0007365261430069436
        Unc: 0.0007544555760461538
        I: 0.0009481384906000848
        it: 0.0012884737829921057
        unknown: 0.0013557076613789402
        clear: 0.0022503485790190286
        'yes': 0.015261664335338827
        'no': 0.09724828160244092
        unc: 0.8730711388233839
  - follows: [4, 6]
    messages:
      - assistant: 'It goes wrong: The shadow of the fence holds the laughter, the crowd''s eyes fixed on her shame.'
      - user: |-
          Go on with one more sentence.
          The outcome is exactly this: The shot misses, and it goes badly for Juno.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 44, "seed": 8232607, "temperature": 0.6}'
    reply:
      text: The shadow of the fence holds the laughter; the crowd's eyes fix on her shame.
      prompt_tokens: 737
      fresh_tokens: 61
      written_tokens: 19
searches:
  - question: the court
    k: 1
    rules: sha256:bc84a1b83e98
    found:
      - heading: The court
        text: |-
          Cracked asphalt between tower blocks, a chain for a net and one floodlight that hums. The visitors cast no shadows.
          Beyond the fence, scenes from the kids' lives slide by like lit trains.
        source: in-our-courts.md
grades:
  - asked: line
    of: sha256:c7b4f7c607eb
    by: local
    score: 0.56
    why: it takes up “Demons have challenged some city kids to basketball, with their futures as the prize. Describe the
      court.”
  - asked: agency
    of: sha256:c7b4f7c607eb
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:c7b4f7c607eb
    by: local
    score: 0.87
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:621863765a51
    by: local
    score: 0.56
    why: it takes up “The ball comes to Juno.”
  - asked: agency
    of: sha256:621863765a51
    by: local
    score: 0.64
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:621863765a51
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:1c9cd29693f1
    by: local
    score: 0.32
    why: nothing in it takes up “Someone has shamed your family online, and the whole school is waiting to see you swing.”
  - asked: agency
    of: sha256:1c9cd29693f1
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:1c9cd29693f1
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:c2cad79be003
    by: local
    score: 0.02
    why: it reads as a success, and the rules gave a failure
  - asked: line
    of: sha256:c2cad79be003
    by: local
    score: 0.24
    why: nothing in it takes up “I put my phone in my locker and walk straight past him to class.”
  - asked: agency
    of: sha256:c2cad79be003
    by: local
    score: 0.78
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:c2cad79be003
    by: local
    score: 0.61
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:441097fa008f
    by: local
    score: 0.57
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:441097fa008f
    by: local
    score: 0.26
    why: nothing in it takes up “I put my phone in my locker and walk straight past him to class.”
  - asked: agency
    of: sha256:441097fa008f
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:441097fa008f
    by: local
    score: 0.61
    why: no sentence is much like an earlier one
