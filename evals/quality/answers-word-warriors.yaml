# The right answers are model-labelled.
about: Rules questions as people type them.
game: word-warriors
seats: {gm: Pia, knight-1: Noor}
quick_start: false
steps:
  # Right answer: From a random page of the dictionary.
  - ask: how do i get my name
    expect:
      answer: {contains_any: [dictionary], never: not seem to cover}
  # Right answer: No: a tie makes matters worse.
  - ask: rolled exactly the difficulty, is that a pass
    expect:
      answer: {contains_any: [a tie included], never: not seem to cover}
  # Right answer: 2.
  - ask: whats the bonus if my strength is spot on
    expect:
      answer: {contains_any: [fits perfectly adds 2], never: not seem to cover}
  - ask: two of my words fit, do i get both
    expect:
      answer: {contains_any: [One Strength counts at a time], never: not seem to cover}
    known:
      answer.contains_any: The rule on a Strength's bonus is quoted instead.
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can we have a horse
    expect:
      answer: {contains: not seem to cover}
