# The right answers are model-labelled.
about: Rules questions as people type them.
game: pocketmod-rpg
seats: {gm: Pia, player-1: Noor}
quick_start: false
steps:
  # Right answer: The position when under attack, or a moment from disaster.
  - ask: wat does desperate mean
    expect:
      answer: {contains_any: [attack, disaster, danger], never: not seem to cover}
  # Right answer: A bonus of 1, though no great success.
  - ask: do i get anything extra for being in a controlled position
    expect:
      answer: {contains_any: [Add 1], never: not seem to cover}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: is there pvp initiative order
    expect:
      answer: {contains: not seem to cover}
