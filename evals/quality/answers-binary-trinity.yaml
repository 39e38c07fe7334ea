# The right answers are model-labelled.
about: Rules questions as people type them.
game: binary-trinity
seats: {player-1: Noor}
quick_start: false
steps:
  # Right answer: Three.
  - ask: how many heads for something hard
    expect:
      answer: {contains_any: ["three", "3"]}
  # Right answer: The GM scores them from 1 to 3.
  - ask: how strong are enemies
    expect:
      answer: {contains_any: ["1 to 3"]}
    known:
      answer.contains_any: Search misses the rule, which says "opponent".
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: how much can i carry
    expect:
      answer: {fewest_words: 1}
