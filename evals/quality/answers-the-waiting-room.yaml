# The right answers are model-labelled.
about: Rules questions as people type them.
game: the-waiting-room
seats: {writer: Noor}
quick_start: false
steps:
  # Right answer: A cruel one, of disappointments.
  - ask: what do i write in the 2nd letter
    expect:
      answer: {contains_any: [cruel, disappointment*], never: not seem to cover}
    known:
      answer.never: The right rule is quoted as only the nearest.
  # Right answer: No.
  - ask: does the timer stop if i close the app
    expect:
      answer: {contains_any: [keeps running], never: not seem to cover}
  # Right answer: No: they are always real ones.
  - ask: last 5 mins can i speed them up
    expect:
      answer: {contains_any: [always real], never: not seem to cover}
  - ask: what if i go get a coffee
    expect:
      answer: {contains_any: [will not be there, receptionist], never: not seem to cover}
    known:
      answer.contains_any: Neither the model nor search finds the rule on leaving the room.
      answer.never: The rule that is picked is too far from the question.
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can i phone my mum
    expect:
      answer: {contains: not seem to cover}
