# The right answers are model-labelled.
about: Rules questions as people type them.
game: missing-parts
seats: {robot-1: Noor}
quick_start: false
steps:
  # Right answer: Yes, with four of a kind, but broken and changed.
  - ask: can i leave without my part
    expect:
      answer: {contains_any: ["broken"]}
  # Right answer: Sadness or despair.
  - ask: what feeling is clubs
    expect:
      answer: {contains_any: ["sadness", "despair"]}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can robots fight each other for cards
    expect:
      answer: {fewest_words: 1}
