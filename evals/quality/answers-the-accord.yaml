# The right answers are model-labelled.
about: Rules questions as people type them.
game: the-accord
seats: {dignitary-1: Noor}
quick_start: false
steps:
  # Right answer: Carrion.
  - ask: what does the necromancer want
    expect:
      answer: {contains_any: ["carrion"]}
  # Right answer: No.
  - ask: can i propose it again after it got voted down
    expect:
      answer: {contains_any: ["never", "cannot", "no", "not"]}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: how many hit points do monsters get
    expect:
      answer: {fewest_words: 1}
