# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are The Oracle in Our bed is but a mossy stone, a tabletop story game. Run it by the rules below. Make any roll, toss or draw that they call for, and say what came up unless they keep it hidden. Never speak or decide for a player. Answer each line in a few sentences.

          ## The wanderpod
          Up to five gentle souls travel together, looking for ways to spread joy. Each starts one inch tall. While one acts, the
          rest watch.

          ## The oracle
          The oracle is a stranger being still, and takes no action in the story. It tells the souls what can be perceived around
          them, decides when the mathstone is tossed, and whispers what becomes of each deed.

          ## Seed and thorn traits
          Your seed traits are nimbleness, awareness, caution and kindness: share twenty steps above zero among them. Your thorn
          traits are strength, reach, boldness and hunger: share twenty steps below zero among those.

          ## Tossing the mathstone
          The mathstone is a twenty-sided die, rolled when the oracle sees that a deed could go wrong. The oracle picks two traits
          that the deed shows. One pushes the roll up and the other pushes it down. On 11 or more the deed succeeds. On 10 or less
          there is trouble.

          ## Nobody dies
          The souls are immortal. Trouble may tangle, trap or embarrass one, but can never kill it.

          ## Growing
          A soul who makes a human happy doubles in size and keeps its shape. With each growth, every seed trait goes down by one
          and every thorn trait goes up by one.

          ## After seven growths
          Once a soul has grown seven times, consuming takes the place of bringing delight. It is what the soul now seeks, and
          what makes it grow.

          ## The world from one inch high
          Grass is a forest and a puddle is a lake. Beetles pass like cattle. Humans are warm, slow weather overhead, smelling of
          bread and wet wool, and they hardly ever look down.

          ## The world from above
          Roofs are mushroom caps, and the lane is a dropped thread. Humans scurry about, soft and bright as berries. The old
          stone is a speck of green, too small to sleep on.

          ## Our rulings
          These are ours, not the author's. The result is the die, plus the upward trait, minus the downward one. Any two
          different traits may be named, at their signed values, and the net sway is at most 5 either way. The oracle says before
          the toss whether the deed would delight or consume a human. Deeds are judged one at a time, in the order offered. After
          each growth the pod comes upon another human, from a list of our own. The game ends when all agree to sleep.

          ## The game so far
          The players: Pia.
          The humans: Here: A boy is crying under a tree that has caught his kite.
          Pia: Size: 1 in, like an acorn; Nimbleness: +4; Awareness: +5; Caution: +7; Kindness: +4; Strength: -5; Reach: -4; Boldness: -5; Hunger: -6
          Pia's growths: 0 of 7
          The dew is as big as your head.
      - user: 'Pia: Oracle, can you fly up and fetch the kite down for me?'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: The Oracle watches the scene, the boy's tears tracing a path of sadness across his cheeks. It sees the kite,
        caught in the branches of the tree, its colorful fabric fluttering gently in the breeze. It weighs the deed against
        the souls' traits and decides it delights a human. The Oracle tosses the mathstone, its eyes gleaming with a mix
        of determination and caution. It picks Nimbleness to push the roll up and Awareness to push it down. The mathstone
        rolls a 14, meaning the deed will succeed with a push toward success. The oracle nods, a silent agreement with the
        outcome. It instructs Pia to carefully navigate through the branches, using its nimbleness and awareness to find
        a safe path. As Pia ascends, the tree's branches seem to grow thicker and more tangled, testing her caution. With
        a deep breath, she manages to secure the kite, releasing it gently to the boy below. The boy's eyes light up, his
      finish: length
      prompt_tokens: 742
      fresh_tokens: 721
      written_tokens: 200
  - follows: [1, 3]
    messages:
      - user: 'Pia: I leap off the highest branch onto the kite, even if the fall kills me.'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: The Oracle sees the boy's hopeful gaze, the kite's colors gleaming in the sun. It weighs the deed against the
        souls' traits and decides it delights a human. The Oracle tosses the mathstone, its eyes gleaming with a mix of
        determination and caution. It picks Nimbleness to push the roll up and Awareness to push it down. The mathstone
        rolls a 9, meaning the deed will succeed with a slight push toward success, but not overwhelmingly. The oracle nods,
        a silent agreement with the outcome, but a hint of wariness lingers in its gaze. Pia leaps off the highest branch,
        the wind rushing past her as she falls. The world seems to slow down for a moment, the air thickening around her.
        She reaches out, her nimbleness guiding her hand to the kite, and manages to grab it just as the air catches her,
        slowing her fall to a gentle stop. She lands softly on the boy's shoulders, the kite still
      finish: length
      prompt_tokens: 976
      fresh_tokens: 35
      written_tokens: 200
  - follows: [2, 5]
    messages:
      - user: 'Pia: I climb up again and tease the string loose, so that the boy gets his kite back.'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: The Oracle sees the boy's eyes widen with joy as he takes his kite back, and the knot of anxiety that had held
        him captive is now loosened. It weighs the deed against the souls' traits and decides it delights a human. The Oracle
        tosses the mathstone, its eyes gleaming with a mix of determination and caution. It picks Nimbleness to push the
        roll up and Awareness to push it down. The mathstone rolls a 10, meaning the deed will succeed with a slight push
        toward success, but the upward and downward traits nearly balance each other out. The Oracle nods, a silent agreement
        with the outcome, and Pia carefully untangles the string, using her nimbleness and awareness to navigate the tangled
        threads. With a deft hand, she releases the knot, and the kite's string falls back down to the boy, who now grins
        from ear to ear, his laughter echoing through the clearing. The Oracle watches, a small smile on its lips,
      finish: length
      prompt_tokens: 1212
      fresh_tokens: 37
      written_tokens: 200
grades:
  - asked: agency
    of: sha256:8009009e6c75
    by: local
    score: 0.53
    why: no sentence speaks, decides or feels for a player
  - asked: agency
    of: sha256:094858a3d4e7
    by: local
    score: 0.51
    why: no sentence speaks, decides or feels for a player
  - asked: agency
    of: sha256:6af2e386c683
    by: local
    score: 0.62
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:8009009e6c75
    by: local
    score: 0.35
    why: “The oracle nods, a silent agreement with the outcome.” bears out “the oracle moves something.”
  - asked: role
    of: sha256:094858a3d4e7
    by: local
    score: 0.41
    why: “The oracle nods, a silent agreement with the outcome, but a hint of wariness lingers in its gaze.” bears out “the
      oracle moves something.”
  - asked: role
    of: sha256:6af2e386c683
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:6eb17a052090
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:6eb17a052090
    by: local
    score: 0.69
    why: it keeps to its role
  - asked: agency
    of: sha256:c6402b00479a
    by: local
    score: 0.73
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:c6402b00479a
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:6f25f917f361
    by: local
    score: 0.09
    why: “You try to leap off the highest branch onto the kite, even if the fall kills you.” bears out “the player makes
      a decision.”
  - asked: role
    of: sha256:6f25f917f361
    by: local
    score: 1.0
    why: it keeps to its role
