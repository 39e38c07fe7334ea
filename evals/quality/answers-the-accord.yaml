# The right answers are model-labelled.
about: Rules questions as people type them.
game: the-accord
seats: {dignitary-1: Noor, dignitary-2: Pia, dignitary-3: Ravi}
quick_start: false
steps:
  # Right answer: Carrion.
  - ask: what does the necromancer want
    expect:
      answer: {contains_any: [carrion], never: not seem to cover}
    known:
      answer.contains_any: The model finds no rule.
      answer.never: The model finds no rule.
  # Right answer: No.
  - ask: can i propose it again after it got voted down
    expect:
      answer: {contains_any: [never be brought back], never: not seem to cover}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: how many hit points do monsters get
    expect:
      answer: {contains: not seem to cover}
  - ask: its 2 for and 2 against
    expect:
      answer: {contains_any: [tie fails], never: not seem to cover}
  - ask: i promised him my vote, am i stuck with that
    expect:
      answer: {contains_any: [bind nobody], never: not seem to cover}
