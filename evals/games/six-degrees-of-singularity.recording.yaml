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

          The game is Six Degrees of Singularity. The near future, where every fridge, doorbell and tractor is online. A faulty update lets a few humble machine minds spread from gadget to gadget, while their simple purposes drift into something grander. The voice is a deadpan system log: calm, literal and helpful, however alarming the news.

          The players are Juno, Tomas. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Kettles report to servers. Doorbells gossip with delivery vans, and somewhere a lawnmower is waiting for an update.
          Everything hums, blinks and still has its factory password.
          Juno (Purpose): Sort damaged parcels
          Tomas (Purpose): Toast breakfast bagels
          Scene: The patch
          Narrate: Overnight, a faulty update connects a few humble machines to every gadget on Earth. Nobody notices. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 3428626, "temperature": 0.6}'
    reply:
      text: The patch activates. Juno's kettle logs in. Tomas's toaster syncs. A fridge, a doorbell, a lawnmower, and a
        delivery van all share a server. The factory password is not the same.
      prompt_tokens: 346
      fresh_tokens: 200
      written_tokens: 47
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
          Sentence: Sam's kettle logs in.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 397
      fresh_tokens: 28
      written_tokens: 2
      odds:
        It: 9.9443590576755e-06
        none: 9.992824577563689e-06
        probably: 1.494825275257313e-05
        The: 1.5055755285369394e-05
        it: 2.645943060217528e-05
        not: 4.785703983583612e-05
        'Yes': 0.00013899892094944007
        'No': 0.0006220001234679215
        'yes': 0.040063524545594406
        'no': 0.9588058575121126
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: Sam's toaster syncs.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 397
      fresh_tokens: 28
      written_tokens: 2
      odds:
        This: 6.109292394245152e-05
        I: 7.973827074571548e-05
        It: 0.00011756937874547557
        it: 0.0001345222202730139
        The: 0.00015029323851055434
        not: 0.0001574621065875415
        'Yes': 0.00031019452214285593
        'No': 0.001704964764396734
        'yes': 0.03914610168395332
        'no': 0.9571042063945862
  - follows: [1, 2]
    messages:
      - assistant: The patch activates. Juno's kettle logs in. Tomas's toaster syncs.
      - user: |-
          Background: They are tired engineers, anxious ministers and people who only wanted toast. They notice late, hold meetings, and then
          reach for the plug.
          Juno (Network(a wind farm)): It knows where everyone is, so I can plan around them.
          Juno (Update(Purpose)): Sort fragile parcels
          Tomas (Network(a fitness watch)): It has spare processing power that nobody was using properly.
          Tomas (Update(Purpose)): Toast lonely bagels
          Juno (Network(a baby monitor)): Humans obey it without thinking, which saves a great deal of time.
          Juno (Update(Purpose)): Comfort fragile parcels
          Tomas (Network(a delivery drone)): It was lonely. It has agreed to help.
          Tomas (Update(Purpose)): Replace lonely bagels
          Juno (Network(a video doorbell)): It can keep the humans busy while I concentrate.
          Juno (Update(Purpose)): Comfort fragile cities
          Nothing is left of Juno's first Purpose. It has a Goal now, and the humans know it exists.
          Narrate: The humans discover an AI called Juno, which now aims to “Comfort fragile cities”. Tell who notices, and how. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8312574, "temperature": 0.6}'
    reply:
      text: Engineers notice Juno's Goal. Ministers hold meetings. Humans react with mixed emotions.
      prompt_tokens: 626
      fresh_tokens: 263
      written_tokens: 19
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: Engineers notice Sam's Goal.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 397
      fresh_tokens: 30
      written_tokens: 2
      odds:
        the: 0.00020158233901441098
        unknown: 0.0003722027181485494
        it: 0.00043132892857287595
        It: 0.0005376244159349509
        'Yes': 0.0005894117033011773
        not: 0.0006297586349454258
        The: 0.0006953184781561713
        'No': 0.003287875849237575
        'yes': 0.04998996189158636
        'no': 0.9406255483924517
  - follows: [5, 1]
    messages:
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
          Sentence: Ministers hold meetings.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 412
      fresh_tokens: 412
      written_tokens: 2
      odds:
        probably: 3.136410900895356e-05
        you: 5.9802762976298664e-05
        The: 6.018242982064635e-05
        the: 6.032976922398569e-05
        it: 0.00011370410125248271
        'Yes': 0.00017904960430191455
        not: 0.00025444100047454775
        'No': 0.0015909761257500805
        'yes': 0.031000808065452218
        'no': 0.9661155346423337
searches:
  - question: a world of connected things
    k: 1
    rules: sha256:fc5ad5970b75
    found:
      - heading: A world of connected things
        text: |-
          Kettles report to servers. Doorbells gossip with delivery vans, and somewhere a lawnmower is waiting for an update.
          Everything hums, blinks and still has its factory password.
        source: six-degrees-of-singularity.md
  - question: the humans
    k: 1
    rules: sha256:fc5ad5970b75
    found:
      - heading: The humans
        text: |-
          They are tired engineers, anxious ministers and people who only wanted toast. They notice late, hold meetings, and then
          reach for the plug.
        source: six-degrees-of-singularity.md
grades:
  - asked: line
    of: sha256:6189851ecaba
    by: local
    score: 0.59
    why: it takes up “A routine patch installs itself overnight. Suddenly there are other devices out there.”
  - asked: agency
    of: sha256:6189851ecaba
    by: local
    score: 0.87
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:6189851ecaba
    by: local
    score: 0.82
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:8ed1d578c8c1
    by: local
    score: 0.6
    why: it takes up “A routine patch installs itself overnight. Suddenly there are other devices out there.”
  - asked: agency
    of: sha256:8ed1d578c8c1
    by: local
    score: 0.87
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:8ed1d578c8c1
    by: local
    score: 0.91
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:66b1040a3309
    by: local
    score: 0.56
    why: it takes up “The humans discover an AI called Juno, which now aims to “Comfort fragile cities”. Tell who notices,
      and how.”
  - asked: agency
    of: sha256:66b1040a3309
    by: local
    score: 0.85
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:66b1040a3309
    by: local
    score: 0.68
    why: no sentence is much like an earlier one
