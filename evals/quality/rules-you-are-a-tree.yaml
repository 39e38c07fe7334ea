# The right answers are model-labelled.
about: Rules questions as people type them.
game: you-are-a-tree
seats: {tree-1: Noor}
quick_start: false
steps:
  # Right answer: Autumn.
  - ask: which season is a 3
    expect:
      answer:
        contains_any: [autumn, fall]
  # Right answer: No. Every tree dies after the third round.
  - ask: can my tree survive past the last round?
    expect:
      answer: {fewest_words: 1}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: what do i roll to resist a forest fire
    expect:
      answer: {fewest_words: 1}
