# The right answers are model-labelled. The guide was not changed after these were written.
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
  # Right answer: Clockwise.
  - ask: which way do the sheets get passed
    expect:
      answer: {contains_any: ["clockwise"]}
