# The right answers are model-labelled.
about: Rules questions as people type them.
game: come-home
seats: {mourner-1: Otto, mourner-2: Mabel}
quick_start: false
steps:
  # Right answer: Two each.
  - ask: theres three of us, how many places does each draw
    expect:
      answer:
        contains_any: [two, "2"]
  # Right answer: The last player.
  - ask: who puts the grave on the map
    expect:
      answer:
        contains_any: [last]
  # Right answer: Pencil.
  - ask: pen or pencil for the first map?
    expect:
      answer:
        contains_any: [pencil]
