# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          The world from above: Roofs are mushroom caps, and the lane is a dropped thread. Humans scurry about, soft and bright as berries. The old
          stone is a speck of green, too small to sleep on.

          The oracle: The oracle is a stranger being still, and takes no action in the story. It tells the souls what can be perceived around
          them, decides when the mathstone is tossed, and whispers what becomes of each deed.

          Tossing the mathstone: The mathstone is a twenty-sided die, rolled when the oracle sees that a deed could go wrong. The oracle picks two traits
          that the deed shows. One pushes the roll up and the other pushes it down. On 11 or more the deed succeeds. On 10 or less
          there is trouble.

          Question about Our bed is but a mossy stone: what number do i need on the mathstone
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: To determine the required number on the mathstone for "Our bed is but a mossy stone," you need to consider the
        context of the deed. The oracle will decide whether the deed succeeds or not based on the two traits that the deed
        shows. If the deed is successful, the roll should be 11 or more. If the deed is not successful, the roll should
        be 10 or less. The exact number depends on the specific traits and the oracle's judgment.
      prompt_tokens: 284
      fresh_tokens: 192
      written_tokens: 96
  - follows: [1, 1]
    messages:
      - user: |-
          Our rulings: These are ours, not the author's. The result is the die, plus the upward trait, minus the downward one. Any two
          different traits may be named, at their signed values, and the net sway is at most 5 either way. The oracle says before
          the toss whether the deed would delight or consume a human. Deeds are judged one at a time, in the order offered. After
          each growth the pod comes upon another human, from a list of our own. The game ends when all agree to sleep.

          Seed and thorn traits: Your seed traits are nimbleness, awareness, caution and kindness: share twenty steps above zero among them. Your thorn
          traits are strength, reach, boldness and hunger: share twenty steps below zero among those.

          Growing: A soul who makes a human happy doubles in size and keeps its shape. With each growth, every seed trait goes down by one
          and every thorn trait goes up by one.

          Question about Our bed is but a mossy stone: what happens to my traits when i grow
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: When you grow, your seed traits decrease by one each time, and your thorn traits increase by one each time.
      prompt_tokens: 321
      fresh_tokens: 218
      written_tokens: 25
  - follows: [2, 1]
    messages:
      - user: |-
          After seven growths: Once a soul has grown seven times, consuming takes the place of bringing delight. It is what the soul now seeks, and
          what makes it grow.

          Nobody dies: The souls are immortal. Trouble may tangle, trap or embarrass one, but can never kill it.

          The wanderpod: Up to five gentle souls travel together, looking for ways to spread joy. Each starts one inch tall. While one acts, the
          rest watch.

          Question about Our bed is but a mossy stone: how far can a soul walk in one turn
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The rules do not specify the distance a soul can walk in one turn.
      prompt_tokens: 214
      fresh_tokens: 123
      written_tokens: 16
searches:
  - question: what number do i need on the mathstone
    k: 3
    role: soul
    rules: sha256:0f02e1defe64
    found:
      - heading: Tossing the mathstone
        text: |-
          The mathstone is a twenty-sided die, rolled when the oracle sees that a deed could go wrong. The oracle picks two traits
          that the deed shows. One pushes the roll up and the other pushes it down. On 11 or more the deed succeeds. On 10 or less
          there is trouble.
        source: our-bed-is-but-a-mossy-stone.md
      - heading: The oracle
        text: |-
          The oracle is a stranger being still, and takes no action in the story. It tells the souls what can be perceived around
          them, decides when the mathstone is tossed, and whispers what becomes of each deed.
        source: our-bed-is-but-a-mossy-stone.md
      - heading: The world from above
        text: |-
          Roofs are mushroom caps, and the lane is a dropped thread. Humans scurry about, soft and bright as berries. The old
          stone is a speck of green, too small to sleep on.
        source: our-bed-is-but-a-mossy-stone.md
  - question: what happens to my traits when i grow
    k: 3
    role: soul
    rules: sha256:0f02e1defe64
    found:
      - heading: Growing
        text: |-
          A soul who makes a human happy doubles in size and keeps its shape. With each growth, every seed trait goes down by one
          and every thorn trait goes up by one.
        source: our-bed-is-but-a-mossy-stone.md
      - heading: Seed and thorn traits
        text: |-
          Your seed traits are nimbleness, awareness, caution and kindness: share twenty steps above zero among them. Your thorn
          traits are strength, reach, boldness and hunger: share twenty steps below zero among those.
        source: our-bed-is-but-a-mossy-stone.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The result is the die, plus the upward trait, minus the downward one. Any two
          different traits may be named, at their signed values, and the net sway is at most 5 either way. The oracle says before
          the toss whether the deed would delight or consume a human. Deeds are judged one at a time, in the order offered. After
          each growth the pod comes upon another human, from a list of our own. The game ends when all agree to sleep.
        source: our-bed-is-but-a-mossy-stone.md
  - question: how far can a soul walk in one turn
    k: 3
    role: soul
    rules: sha256:0f02e1defe64
    found:
      - heading: The wanderpod
        text: |-
          Up to five gentle souls travel together, looking for ways to spread joy. Each starts one inch tall. While one acts, the
          rest watch.
        source: our-bed-is-but-a-mossy-stone.md
      - heading: Nobody dies
        text: The souls are immortal. Trouble may tangle, trap or embarrass one, but can never kill it.
        source: our-bed-is-but-a-mossy-stone.md
      - heading: After seven growths
        text: |-
          Once a soul has grown seven times, consuming takes the place of bringing delight. It is what the soul now seeks, and
          what makes it grow.
        source: our-bed-is-but-a-mossy-stone.md
