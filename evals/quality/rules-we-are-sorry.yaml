# The right answers are model-labelled.
about: Rules questions as people type them.
game: we-are-sorry
seats: {cat-1: Noor, cat-2: Otto, narrator: Idris}
quick_start: false
steps:
  # Right answer: Both get their way at once, and the cat's body changes horribly to allow it.
  - ask: we both got heads, now what
    expect:
      answer:
        contains_any: [body, chang*, alter*]
  # Right answer: The cat does nothing.
  - ask: and if nobody gets heads?
    expect:
      answer:
        contains_any: [nothing]
  # Right answer: When John can no longer get out of the house.
  - ask: when does this game end
    expect:
      answer:
        contains_any: [john]
