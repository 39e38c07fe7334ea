# The right answers are model-labelled.
about: Rules questions as people type them.
game: the-heffalumps-graveyard
seats: {child-1: Noor}
quick_start: false
steps:
  # Right answer: Three, keeping the highest.
  - ask: how many dice if both skills apply
    expect:
      answer: {contains_any: ["three", "3", "plus one"]}
  # Right answer: She strikes; each child needs a success to escape, and a failure costs a part.
  - ask: what happens when the doll catches us
    expect:
      answer: {contains_any: ["strike*", "part"]}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can i buy a new toy halfway
    expect:
      answer: {fewest_words: 1}
