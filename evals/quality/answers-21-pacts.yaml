# The right answers are model-labelled.
about: Rules questions as people type them.
game: 21-pacts
seats: {gm: Pia, player-1: Noor}
quick_start: false
steps:
  # Right answer: No.
  - ask: do i have hp
    expect:
      answer: {contains_any: [no hit points], never: not seem to cover}
  # Right answer: By spending time on meditating, channelling or a rite.
  - ask: how do i get cards back in my hand
    expect:
      answer: {contains_any: [meditat*], never: not seem to cover}
  # Right answer: The discards are shuffled into a new one.
  - ask: what happens once my stack is gone
    expect:
      answer: {contains_any: [shuffl*], never: not seem to cover}
