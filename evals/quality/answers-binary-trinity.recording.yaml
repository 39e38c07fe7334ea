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

          Question about Binary Trinity: how many heads for something hard
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In Binary Trinity, for something hard, the GM sets the difficulty to three heads.
      prompt_tokens: 231
      fresh_tokens: 140
      written_tokens: 18
  - follows: [1, 1]
    messages:
      - user: |-
          Difficulty: Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.

          Conflicts: When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.

          The world of Brashly Raidery: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.

          Question about Binary Trinity: how strong are enemies
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The rules do not cover the strength of enemies in the context of Binary Trinity. The provided information discusses
        the mechanics of conflict resolution in the game, specifically how heads are used to determine the outcome of conflicts,
        but it does not provide any information about the strength or power level of enemies.
      prompt_tokens: 250
      fresh_tokens: 159
      written_tokens: 58
  - follows: [2, 1]
    messages:
      - user: |-
          Making the adventure: Each scenario has four tables of four entries. Three coins are tossed for each table, and the number of heads picks the
          entry. The last table is the twist. The rules also work with no scenario at all.

          Difficulty: Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.

          Attempting an action: Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.

          Question about Binary Trinity: how much can i carry
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The rules for Binary Trinity do not specify a limit on how much a character can carry. The game focuses on the
        action resolution system and the scenario tables, but there is no mention of carrying capacity.
      prompt_tokens: 243
      fresh_tokens: 152
      written_tokens: 41
searches:
  - question: how many heads for something hard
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
  - question: how strong are enemies
    k: 3
    role: player
    rules: sha256:d708c7fef832
    found:
      - heading: The world of Brashly Raidery
        text: |-
          Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
        source: binary-trinity.md
      - heading: Conflicts
        text: |-
          When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.
        source: binary-trinity.md
      - heading: Difficulty
        text: |-
          Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.
        source: binary-trinity.md
  - question: how much can i carry
    k: 3
    role: player
    rules: sha256:d708c7fef832
    found:
      - heading: Attempting an action
        text: |-
          Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.
        source: binary-trinity.md
      - heading: Difficulty
        text: |-
          Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.
        source: binary-trinity.md
      - heading: Making the adventure
        text: |-
          Each scenario has four tables of four entries. Three coins are tossed for each table, and the number of heads picks the
          entry. The last table is the twist. The rules also work with no scenario at all.
        source: binary-trinity.md
