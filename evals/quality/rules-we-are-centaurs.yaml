# The right answers are model-labelled.
about: Rules questions as people type them.
game: we-are-centaurs
seats: {teller-1: Mabel, teller-2: Idris}
quick_start: false
steps:
  # Right answer: Two days.
  - ask: how long is a hurt centaur out for
    expect:
      answer:
        contains_any: [two, "2"]
  # Right answer: Branding.
  - ask: second time breaking the order, whats the punishment
    expect:
      answer:
        contains_any: [brand*]
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: how fast can a centaur gallop
    expect:
      answer: {fewest_words: 1}
