# The right answers are model-labelled.
about: Rules questions as people type them.
game: quest-giver
seats: {player-1: Lark, player-2: Sunniva, player-3: Bram}
quick_start: false
steps:
  # Right answer: No.
  - ask: can i end up with the character i wrote
    expect:
      answer:
        contains_any: ["no", not, cannot]
  # Right answer: One d6, and another for each player who liked the answer.
  - ask: how many dice do i roll for a problem
    expect:
      answer:
        contains_any: [each]
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: how much gold does the quest pay
    expect:
      answer: {fewest_words: 1}
