# The right answers are model-labelled.
about: Rules questions as people type them.
game: are-you-my-maker
seats: {golem: Noor, gm: Idris}
quick_start: false
steps:
  # Right answer: The d12.
  - ask: which die do i start with for hope
    expect:
      answer:
        contains_any: [d12, 12, twelve*]
  # Right answer: 3 or less.
  - ask: what do I have to roll to get evidence
    expect:
      answer:
        contains_any: [3, three]
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: how much damage does the golems punch do
    expect:
      answer: {fewest_words: 1}
