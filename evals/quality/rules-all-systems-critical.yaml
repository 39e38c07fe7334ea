# The right answers are model-labelled.
about: Rules questions as people type them.
game: all-systems-critical
seats: {pilot-1: Wren, pilot-2: Otto}
quick_start: false
steps:
  # Right answer: The Scout.
  - ask: drew a 7, whats my role
    expect:
      answer:
        contains_any: [scout]
  # Right answer: The squad, at a terrible price.
  - ask: same number of red and black at the end, who wins
    expect:
      answer:
        contains_any: [price]
    known:
      answer.contains_any: The quoted rule leaves out the tie.
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: what weapons does the robot have
    expect:
      answer: {fewest_words: 1}
