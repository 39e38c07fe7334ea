# The right answers are model-labelled.
about: Rules questions as people type them.
game: auspicious-ends
seats: {dreamer-1: Idris, dreamer-2: Juno}
quick_start: false
steps:
  # Right answer: A 5 or 6 on any die.
  - ask: wat do i need to roll to succeed
    expect:
      answer:
        contains_any: ["5", five]
  # Right answer: You hold on: bare survival.
  - ask: we have 4 marks, which ending is that
    expect:
      answer:
        contains_any: [hold on, surviv*]
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can i trade omens with another player
    expect:
      answer: {fewest_words: 1}
