# The right answers are model-labelled.
about: Rules questions as people type them.
game: binary-trinity
seats: {gm: Pia, player-1: Noor}
quick_start: false
steps:
  # Right answer: Three.
  - ask: how many heads for something hard
    expect:
      answer: {contains_any: [three for a hard], never: not seem to cover}
  # Right answer: The GM scores them from 1 to 3.
  - ask: how strong are enemies
    expect:
      answer: {contains_any: [1 to 3], never: not seem to cover}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: how much can i carry
    expect:
      answer: {contains: not seem to cover}
  - ask: we both got two heads in a duel
    expect:
      answer: {contains_any: [carries on], never: not seem to cover}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can i lend my coins to a teammate
    expect:
      answer: {contains: not seem to cover}
