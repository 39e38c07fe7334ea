# The right answers are model-labelled.
about: Rules questions as people type them.
game: the-waiting-room
seats: {writer: Noor}
quick_start: false
steps:
  # Right answer: A cruel one, of disappointments.
  - ask: what do i write in the 2nd letter
    expect:
      answer: {contains_any: ["cruel", "disappointment*"]}
  # Right answer: No.
  - ask: does the timer stop if i close the app
    expect:
      answer: {contains_any: ["keeps", "no", "continue*"]}
  # Right answer: No: they are always real ones.
  - ask: last 5 mins can i speed them up
    expect:
      answer: {contains_any: ["real"]}
