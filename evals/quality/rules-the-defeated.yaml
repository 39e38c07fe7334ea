# The right answers are model-labelled.
about: Rules questions as people type them.
game: the-defeated
seats: {hero-1: Sunniva, hero-2: Bram}
quick_start: false
steps:
  # Right answer: Eight: twice as many as there are players.
  - ask: 4 players, how many cards each
    expect:
      answer:
        contains_any: [eight, "8", twice]
  # Right answer: A confrontation.
  - ask: what kind of scene is clubs
    expect:
      answer:
        contains_any: [confrontation]
  # Right answer: The player whose scene it is.
  - ask: who breaks a tie in the climax
    expect:
      answer:
        contains_any: [whose scene]
