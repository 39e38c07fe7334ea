# The right answers are model-labelled.
about: Rules questions as people type them.
game: the-heffalumps-graveyard
seats: {gm: Pia, child-1: Noor}
quick_start: false
steps:
  # Right answer: Three, keeping the highest.
  - ask: how many dice if both skills apply
    expect:
      answer: {contains_any: [plus one for each skill], never: not seem to cover}
  # Right answer: She strikes; each child needs a success to escape, and a failure costs a part.
  - ask: what happens when the doll catches us
    expect:
      answer: {contains_any: [she strikes], never: not seem to cover}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can i buy a new toy halfway
    expect:
      answer: {contains: not seem to cover}
    known:
      answer.contains: The model rightly finds no rule and search overrules it.
  - ask: is a 3 good enough
    expect:
      answer: {contains_any: [anything lower fails], never: not seem to cover}
    known:
      answer.never: The right rule is quoted as only the nearest.
  - ask: dog said no three times
    expect:
      answer: {contains_any: [turned away], never: not seem to cover}
