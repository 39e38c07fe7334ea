# The right answers are model-labelled.
about: Rules questions as people type them.
game: word-warriors
seats: {knight-1: Noor}
quick_start: false
steps:
  # Right answer: From a random page of the dictionary.
  - ask: how do i get my name
    expect:
      answer: {contains_any: ["dictionary"]}
    known:
      answer.contains_any: The answer is true and says nothing of the dictionary.
  # Right answer: No: a tie makes matters worse.
  - ask: rolled exactly the difficulty, is that a pass
    expect:
      answer: {contains_any: ["worse", "no", "fail*"]}
  # Right answer: 2.
  - ask: whats the bonus if my strength is spot on
    expect:
      answer: {contains_any: ["2", "two"]}
