# The right answers are model-labelled.
about: Rules questions as people type them.
game: in-our-courts
seats: {player-1: Noor, player-2: Otto, player-3: Pia}
quick_start: false
steps:
  # Right answer: 21.
  - ask: what score are we playing to
    expect:
      answer:
        contains_any: [21, twenty-one]
  # Right answer: A second Flagrant banishes him.
  - ask: my demon already has a flagrant, what happens if he fouls again
    expect:
      answer:
        contains_any: [banish*]
  # Right answer: Three, unless the shot was fouled.
  - ask: If I pass and she misses how many points do the demons get?
    expect:
      answer:
        contains_any: [three, 3]
