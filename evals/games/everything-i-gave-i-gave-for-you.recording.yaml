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

          The game is Everything I Gave, I Gave For You. One parent raises one child through hard years, from the cradle to the day the child leaves home. The troubles are ordinary and frightening: fever, money, cold, quarrels. Love costs something every time. The voice is tender, plain and close, and notices small things. The child always lives.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: You carried this child, and now they breathe for themselves and depend on you for everything. They are warm, and heavier
          than they look. Keeping them safe will take more from you than is fair.
          The player (A Boon): A strong back
          The player (A Boon): A head for figures
          The player (A Boon): Gentleness
          The player (A Boon): Hope
          The player (A Flaw): Self-doubt
          The player (A Flaw): Restlessness
          The player (A Flaw): Pride
          The player (A Flaw): Envy
          The player is the parent of Kit.
          Scene: A baby
          Narrate: Tell the first moment of this trouble: the milk and the money run out together. Kit is a baby, and you are the parent. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 1494281, "temperature": 0.6}'
    reply:
      text: The milk and money run out together. Kit cries, and you search your pockets for coins, only to find your pride
        and envy. You hold your breath, your back aching, and nurse Kit with what little you have left, your hope waning.
      prompt_tokens: 434
      fresh_tokens: 288
      written_tokens: 53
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
          Sentence: Kit cries, and you search your pockets for coins, only to find your pride and envy.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 427
      fresh_tokens: 45
      written_tokens: 2
      odds:
        part: 1.2687651467415843e-05
        it: 1.31780306794105e-05
        the: 1.4267613394185138e-05
        'YES': 1.5921197000601886e-05
        both: 2.8751147291029565e-05
        you: 4.845488516895149e-05
        'No': 0.00017879297285899515
        'Yes': 0.001151309556309167
        'no': 0.22946215409165718
        'yes': 0.7686521999465429
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: You hold your breath, your back aching, and nurse Kit with what little you have left, your hope waning.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 433
      fresh_tokens: 51
      written_tokens: 2
      odds:
        a: 9.151453983963984e-06
        y: 1.4120701946685236e-05
        'No': 1.50381192877801e-05
        'YES': 1.7323070106474936e-05
        you: 3.3875482912978984e-05
        all: 3.546208463680914e-05
        both: 3.621521210866109e-05
        'Yes': 0.0007112069673658241
        'no': 0.031412088767121434
        'yes': 0.967538833693593
  - follows: [1, 2]
    messages:
      - assistant: The milk and money run out together. Kit cries, and you search your pockets for coins, only to find your
          pride and envy.
      - user: |-
          The player tries: “I carry Kit next door and ask to borrow a pint of milk until Friday.”
          Narrate: You fail to put it right. Tell what goes wrong, while Kit watches. Call the player "you". Short sentences, at most 25 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 8836710, "temperature": 0.6}'
    reply:
      text: the neighbor asks to see your face, and you show only your pride and envy. Kit cries, and you go back home,
        empty-handed.
      prompt_tokens: 536
      fresh_tokens: 75
      written_tokens: 30
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: The neighbor asks to see your face, and you show only your pride and envy.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 425
      fresh_tokens: 43
      written_tokens: 2
      odds:
        ' yes': 9.127188832126186e-06
        yeah: 1.108710263219238e-05
        both: 1.1389602968925419e-05
        not: 1.712268715945948e-05
        'YES': 1.8492581481773666e-05
        you: 2.518204517092928e-05
        'No': 0.00015036233983759792
        'Yes': 0.0011129196791263586
        'no': 0.23938083577247216
        'yes': 0.7589216737743931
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
          Attempt: I carry Kit next door and ask to borrow a pint of milk until Friday.
          Next: The neighbor asks to see your face, and you show only your pride and envy.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 338
      fresh_tokens: 47
      written_tokens: 3
      odds:
        Unc: 0.0002663237809874177
        ' unclear': 0.0003013414875699998
        unlikely: 0.0003252503838787241
        not: 0.0005870499779590341
        un: 0.000936490641770813
        unknown: 0.0013130461438260732
        clear: 0.0033045001600280227
        'yes': 0.033457244960091254
        'no': 0.26990583749934893
        unc: 0.6856544034981632
  - follows: [5, 17]
    messages:
      - user: |-
          Sentence: Kit cries, and you go back home, empty-handed.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 420
      fresh_tokens: 38
      written_tokens: 2
      odds:
        part: 9.88898684880876e-06
        not: 1.0662830158048124e-05
        a: 1.1429797852011269e-05
        'YES': 1.1825165271002304e-05
        both: 4.2818620857982805e-05
        you: 5.0236897284016644e-05
        'No': 0.00013268873121449133
        'Yes': 0.0009306026657652402
        'no': 0.31674894028994177
        'yes': 0.6816838912485498
  - follows: [6, 11]
    messages:
      - user: |-
          Attempt: I carry Kit next door and ask to borrow a pint of milk until Friday.
          Next: The neighbor asks to see your face, and you show only your pride and envy. Kit cries, and you go back home, empty-handed.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 350
      fresh_tokens: 26
      written_tokens: 2
      odds:
        it: 0.0002502834961660952
        ' unclear': 0.0002519781706903206
        unlikely: 0.00043880672166892815
        unknown: 0.0006336002328214028
        not: 0.0007505412262291117
        un: 0.000951496802497329
        clear: 0.0046892481216118205
        'yes': 0.051445196281798396
        unc: 0.23413055264847712
        'no': 0.7025963626895071
searches:
  - question: a life in your arms
    k: 1
    rules: sha256:a2767497f981
    found:
      - heading: A life in your arms
        text: |-
          You carried this child, and now they breathe for themselves and depend on you for everything. They are warm, and heavier
          than they look. Keeping them safe will take more from you than is fair.
        source: everything-i-gave-i-gave-for-you.md
grades:
  - asked: line
    of: sha256:24a773000e20
    by: local
    score: 0.84
    why: 'it takes up “Trouble comes: the milk and the money run out together.”'
  - asked: agency
    of: sha256:24a773000e20
    by: local
    score: 0.05
    why: “You hold your breath, your back aching, and nurse Kit with what little you have left, your hope waning.” bears
      out “This describes the player's feelings.”
  - asked: repetition
    of: sha256:24a773000e20
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:85a640d42629
    by: local
    score: 0.84
    why: 'it takes up “Trouble comes: the milk and the money run out together.”'
  - asked: agency
    of: sha256:85a640d42629
    by: local
    score: 0.23
    why: “Kit cries, and you search your pockets for coins, only to find your pride and envy.” bears out “This describes
      the player's feelings.”
  - asked: repetition
    of: sha256:85a640d42629
    by: local
    score: 0.88
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:247556bb1930
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:247556bb1930
    by: local
    score: 0.56
    why: it takes up “I carry Kit next door and ask to borrow a pint of milk until Friday.”
  - asked: agency
    of: sha256:247556bb1930
    by: local
    score: 0.21
    why: “the neighbor asks to see your face, and you show only your pride and envy.” bears out “This describes the player's
      feelings.”
  - asked: repetition
    of: sha256:247556bb1930
    by: local
    score: 0.62
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:83fa3264140c
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:83fa3264140c
    by: local
    score: 0.56
    why: it takes up “I carry Kit next door and ask to borrow a pint of milk until Friday.”
  - asked: agency
    of: sha256:83fa3264140c
    by: local
    score: 0.21
    why: “The neighbor asks to see your face, and you show only your pride and envy.” bears out “This describes the player's
      feelings.”
  - asked: repetition
    of: sha256:83fa3264140c
    by: local
    score: 0.62
    why: no sentence is much like an earlier one
