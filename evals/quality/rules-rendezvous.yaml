# The right answers are model-labelled.
about: Rules questions as people type them.
game: rendezvous
seats: {visitor-1: Mabel, visitor-2: Idris}
quick_start: false
steps:
  # Right answer: No. Each reaction is used once in the whole game.
  - ask: she already used the compliment, can i use it too
    expect:
      answer:
        contains_any: [once]
  # Right answer: Tell who goes, and in what way.
  - ask: what if one picks together and the other separately
    expect:
      answer:
        contains_any: [who goes, who leaves]
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: is there a time limit on my turn
    expect:
      answer: {fewest_words: 1}
