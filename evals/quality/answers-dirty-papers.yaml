# The right answers are model-labelled.
about: Rules questions as people type them.
game: dirty-papers
seats: {professor: Noor}
quick_start: false
steps:
  # Right answer: On the days after the first with three or more Finds.
  - ask: when does progress start going down
    expect:
      answer: {contains_any: ["three", "later"]}
  # Right answer: Only someone senior to whoever struck it.
  - ask: prof crossed out my idea, can anyone put it back
    expect:
      answer: {contains_any: ["senior"]}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: is there a budget for shovels
    expect:
      answer: {fewest_words: 1}
