# The right answers are model-labelled.
about: Rules questions as people type them.
game: missing-parts
seats: {robot-1: Noor, robot-2: Pia}
quick_start: false
steps:
  # Right answer: Yes, with four of a kind, but broken and changed.
  - ask: can i leave without my part
    expect:
      answer: {contains_any: [broken], never: not seem to cover}
  # Right answer: Sadness or despair.
  - ask: what feeling is clubs
    expect:
      answer: {contains_any: [sadness, despair], never: not seem to cover}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can robots fight each other for cards
    expect:
      answer: {contains: not seem to cover}
    known:
      answer.contains: The rule on stealing is quoted as if it answered.
  - ask: she wont swap with me, do i lose my go
    expect:
      answer: {contains_any: [different action], never: not seem to cover}
    known:
      answer.contains_any: The model picks the rule after the one on trades.
      answer.never: The rule that it picks is too far from the question.
  - ask: how many cards do i look at when i dig through the junk
    expect:
      answer: {contains_any: [three parts], never: not seem to cover}
