# The right answers are model-labelled.
about: Rules questions as people type them.
game: moonsick-family
seats: {packmate-1: Pia, packmate-2: Ravi}
quick_start: false
steps:
  # Right answer: Three.
  - ask: how much moonsick do i get if im forced to change
    expect:
      answer:
        contains_any: ["3", three]
  # Right answer: No, never.
  - ask: do the jerky pieces go back in the bag
    expect:
      answer:
        contains_any: [never, not, "no"]
  # Right answer: Tell a packmate a secret.
  - ask: How do I get my moonsick down?
    expect:
      answer:
        contains_any: [secret*]
