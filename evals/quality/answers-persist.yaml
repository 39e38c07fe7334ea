# The right answers are model-labelled.
about: Rules questions as people type them.
game: persist
seats: {player-1: Noor, player-2: Pia}
quick_start: false
steps:
  # Right answer: A name, a description, their state, five beliefs and five talents.
  - ask: what goes on my character sheet
    expect:
      answer: {contains_any: [five talents], never: not seem to cover}
  # Right answer: Yes, at any time.
  - ask: can i quit if its too much
    expect:
      answer: {contains_any: [walk away], never: not seem to cover}
  # Right answer: Clockwise.
  - ask: which way do the sheets get passed
    expect:
      answer: {contains_any: [clockwise], never: not seem to cover}
    known:
      answer.contains_any: The model's pick is beside the point and search ranks the rule second.
  - ask: who crosses off my skills
    expect:
      answer: {contains_any: [strike out one of your talents], never: not seem to cover}
    known:
      answer.contains_any: The model's pick is beside the point and search ranks the rule third.
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: do we roll dice for the disasters
    expect:
      answer: {contains: not seem to cover}
