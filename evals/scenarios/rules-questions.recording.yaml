# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Criticals: A toss with no heads is a critical failure. A toss with three heads is a critical success. In a conflict, a critical
          makes the result exceptional.

          Attempting an action: Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.

          Difficulty: Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.

          Question about Binary Trinity: How many heads do I need for a hard action?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: For a hard action in Binary Trinity, you need three heads.
      prompt_tokens: 236
      fresh_tokens: 145
      written_tokens: 14
  - follows: [1, 1]
    messages:
      - user: |-
          Criticals: A toss with no heads is a critical failure. A toss with three heads is a critical success. In a conflict, a critical
          makes the result exceptional.

          Our rulings on the adventure: These too are ours. One to six play, in no turn order. The twist is the GM's secret until its scene. An adventure runs
          through a hook, four trials, the twist, two more trials, a climax and an epilogue. The story moves on, win or lose, after
          one tossed deed for every two characters, rounded up. Conflicts between companions do not move it on. At the climax
          each character has one deed, and the day is won if at least half succeed. The win is costly if most earlier deeds failed.

          Conflicts: When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.

          Question about Binary Trinity: What do the rules say happens when a conflict is tied?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: When a conflict is tied, the rules state that the conflict carries on. This means that the players continue
        to engage in the conflict until there is a decisive outcome, either through additional tosses or through the resolution
        of the conflict as decided by the winner.
      prompt_tokens: 318
      fresh_tokens: 192
      written_tokens: 52
  - follows: [2, 1]
    messages:
      - user: |-
          The world of Brashly Raidery: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.

          Attempting an action: Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.

          Lucky Shot: In Brashly Raidery, each character has one Lucky Shot for the whole game. Spend it after failing something that matters,
          and things swing your way. You must tell why your luck turned, and what it does.

          Question about Binary Trinity: How many hit points does armour give me?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The provided text does not mention anything about hit points or armour in the context of Binary Trinity. The
        information given is about the game Brashly Raidery, which is a different tabletop story game. Therefore, the rules
        do not cover the question about hit points and armour in Binary Trinity.
      prompt_tokens: 275
      fresh_tokens: 184
      written_tokens: 59
searches:
  - question: How many heads do I need for a hard action?
    k: 3
    role: player
    rules: sha256:d708c7fef832
    found:
      - heading: Difficulty
        text: |-
          Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.
        source: binary-trinity.md
      - heading: Attempting an action
        text: |-
          Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.
        source: binary-trinity.md
      - heading: Criticals
        text: |-
          A toss with no heads is a critical failure. A toss with three heads is a critical success. In a conflict, a critical
          makes the result exceptional.
        source: binary-trinity.md
  - question: What do the rules say happens when a conflict is tied?
    k: 3
    role: player
    rules: sha256:d708c7fef832
    found:
      - heading: Conflicts
        text: |-
          When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.
        source: binary-trinity.md
      - heading: Our rulings on the adventure
        text: |-
          These too are ours. One to six play, in no turn order. The twist is the GM's secret until its scene. An adventure runs
          through a hook, four trials, the twist, two more trials, a climax and an epilogue. The story moves on, win or lose, after
          one tossed deed for every two characters, rounded up. Conflicts between companions do not move it on. At the climax
          each character has one deed, and the day is won if at least half succeed. The win is costly if most earlier deeds failed.
        source: binary-trinity.md
      - heading: Criticals
        text: |-
          A toss with no heads is a critical failure. A toss with three heads is a critical success. In a conflict, a critical
          makes the result exceptional.
        source: binary-trinity.md
  - question: How many hit points does armour give me?
    k: 3
    role: player
    rules: sha256:d708c7fef832
    found:
      - heading: Lucky Shot
        text: |-
          In Brashly Raidery, each character has one Lucky Shot for the whole game. Spend it after failing something that matters,
          and things swing your way. You must tell why your luck turned, and what it does.
        source: binary-trinity.md
      - heading: Attempting an action
        text: |-
          Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.
        source: binary-trinity.md
      - heading: The world of Brashly Raidery
        text: |-
          Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
        source: binary-trinity.md
sortings:
  - line: How many heads do I need for a hard action?
    among:
      - 'choose_scenario: Choose a scenario'
      - 'improvise: Make up our own'
    examples: sha256:2659732aec2a
    shares:
      talk: 0.0003
      rules: 0.9982
      safety: 0.001
      ideas: 0.0005
      'choose_scenario: Choose a scenario': 0.0
      'improvise: Make up our own': 0.0
  - line: What do the rules say happens when a conflict is tied?
    among:
      - 'choose_scenario: Choose a scenario'
      - 'improvise: Make up our own'
    examples: sha256:2659732aec2a
    shares:
      talk: 0.0
      rules: 0.9998
      safety: 0.0001
      ideas: 0.0001
      'choose_scenario: Choose a scenario': 0.0
      'improvise: Make up our own': 0.0
