# The right answers are model-labelled.
about: Rules questions as people type them.
game: persist
seats: {player-1: Noor}
quick_start: false
steps:
  # Right answer: A name, a description, their state, five beliefs and five talents.
  - ask: what goes on my character sheet
    expect:
      answer: {contains_any: ["talents"]}
  # Right answer: Yes, at any time.
  - ask: can i quit if its too much
    expect:
      answer: {contains_any: ["walk away", "yes"]}
    known:
      answer.contains_any: A rule about coping is quoted instead.
  # Right answer: Clockwise.
  - ask: which way do the sheets get passed
    expect:
      answer: {contains_any: ["clockwise"]}
