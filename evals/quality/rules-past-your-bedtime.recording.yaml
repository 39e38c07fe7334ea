# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Getting ready: One player is the Child and the other the Parent. The Child shares ten points among pragmatism, imagination, adventure
          and safety, and picks where the story happens. Sleepy and Awake both begin at nought. The Parent opens by bringing in
          the hero.

          How bedtime ends: At four Awake, the Child is too lively to sleep. At six Sleepy, the Child drops off, and the Parent quietly makes up a
          short ending while looking at them. A nice story is a win for both.

          Interrupting: The Child can butt in whenever they like, perhaps because the Parent has paused or is going round in circles. It costs a
          point from one stat, which goes to Sleepy. The Child then tells a little in the spirit of that stat. They can alter
          anything, even what has already happened, and the Parent must go along with it.

          Question about Past Your Bedtime: how many sleepy points til the kid is asleep
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The Child is asleep at six Sleepy points.
      prompt_tokens: 298
      fresh_tokens: 207
      written_tokens: 11
  - follows: [1, 1]
    messages:
      - user: |-
          Getting ready: One player is the Child and the other the Parent. The Child shares ten points among pragmatism, imagination, adventure
          and safety, and picks where the story happens. Sleepy and Awake both begin at nought. The Parent opens by bringing in
          the hero.

          Our rulings: These are ours, not the author's. The Parent tells a little at a time, and the Child then listens on or interrupts. The
          listener judges whether a part was too scary, exciting or boring, once for each part. Both players are named winners
          when the Child falls asleep.

          Interrupting: The Child can butt in whenever they like, perhaps because the Parent has paused or is going round in circles. It costs a
          point from one stat, which goes to Sleepy. The Child then tells a little in the spirit of that stat. They can alter
          anything, even what has already happened, and the Parent must go along with it.

          Question about Past Your Bedtime: Can the child change stuff that already happened?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: Yes, the child can change stuff that already happened. According to the rules, when the child interrupts, they
        can alter anything, even what has already happened, and the parent must go along with it.
      prompt_tokens: 310
      fresh_tokens: 161
      written_tokens: 42
  - follows: [2, 1]
    messages:
      - user: |-
          Interrupting: The Child can butt in whenever they like, perhaps because the Parent has paused or is going round in circles. It costs a
          point from one stat, which goes to Sleepy. The Child then tells a little in the spirit of that stat. They can alter
          anything, even what has already happened, and the Parent must go along with it.

          Too scary, exciting or boring: When the tale becomes frightening, thrilling or dull, Awake rises by one and Sleepy falls by one. Sleepy never goes
          under nought.

          Our rulings: These are ours, not the author's. The Parent tells a little at a time, and the Child then listens on or interrupts. The
          listener judges whether a part was too scary, exciting or boring, once for each part. Both players are named winners
          when the Child falls asleep.

          Question about Past Your Bedtime: story got too scary. what does that do to the counters
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: When the story becomes too scary, the Awake counter rises by one and the Sleepy counter falls by one.
      prompt_tokens: 292
      fresh_tokens: 201
      written_tokens: 23
searches:
  - question: how many sleepy points til the kid is asleep
    k: 3
    role: child
    rules: sha256:1183eca34abc
    found:
      - heading: Interrupting
        text: |-
          The Child can butt in whenever they like, perhaps because the Parent has paused or is going round in circles. It costs a
          point from one stat, which goes to Sleepy. The Child then tells a little in the spirit of that stat. They can alter
          anything, even what has already happened, and the Parent must go along with it.
        source: past-your-bedtime.md
      - heading: How bedtime ends
        text: |-
          At four Awake, the Child is too lively to sleep. At six Sleepy, the Child drops off, and the Parent quietly makes up a
          short ending while looking at them. A nice story is a win for both.
        source: past-your-bedtime.md
      - heading: Getting ready
        text: |-
          One player is the Child and the other the Parent. The Child shares ten points among pragmatism, imagination, adventure
          and safety, and picks where the story happens. Sleepy and Awake both begin at nought. The Parent opens by bringing in
          the hero.
        source: past-your-bedtime.md
  - question: Can the child change stuff that already happened?
    k: 3
    role: child
    rules: sha256:1183eca34abc
    found:
      - heading: Interrupting
        text: |-
          The Child can butt in whenever they like, perhaps because the Parent has paused or is going round in circles. It costs a
          point from one stat, which goes to Sleepy. The Child then tells a little in the spirit of that stat. They can alter
          anything, even what has already happened, and the Parent must go along with it.
        source: past-your-bedtime.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The Parent tells a little at a time, and the Child then listens on or interrupts. The
          listener judges whether a part was too scary, exciting or boring, once for each part. Both players are named winners
          when the Child falls asleep.
        source: past-your-bedtime.md
      - heading: Getting ready
        text: |-
          One player is the Child and the other the Parent. The Child shares ten points among pragmatism, imagination, adventure
          and safety, and picks where the story happens. Sleepy and Awake both begin at nought. The Parent opens by bringing in
          the hero.
        source: past-your-bedtime.md
  - question: story got too scary. what does that do to the counters
    k: 3
    role: child
    rules: sha256:1183eca34abc
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The Parent tells a little at a time, and the Child then listens on or interrupts. The
          listener judges whether a part was too scary, exciting or boring, once for each part. Both players are named winners
          when the Child falls asleep.
        source: past-your-bedtime.md
      - heading: Too scary, exciting or boring
        text: |-
          When the tale becomes frightening, thrilling or dull, Awake rises by one and Sleepy falls by one. Sleepy never goes
          under nought.
        source: past-your-bedtime.md
      - heading: Interrupting
        text: |-
          The Child can butt in whenever they like, perhaps because the Parent has paused or is going round in circles. It costs a
          point from one stat, which goes to Sleepy. The Child then tells a little in the spirit of that stat. They can alter
          anything, even what has already happened, and the Parent must go along with it.
        source: past-your-bedtime.md
