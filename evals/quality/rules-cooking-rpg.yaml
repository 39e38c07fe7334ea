# The right answers are model-labelled.
about: Rules questions as people type them.
game: cooking-rpg
seats: {chef-1: Noor, chef-2: Otto}
quick_start: false
steps:
  # Right answer: 13 or more on the d20.
  - ask: im a sous chef, what do i need for frying
    expect:
      answer:
        contains_any: [13, thirteen]
  # Right answer: A pass: equalling the number is enough.
  - ask: rolled exactly my number. pass or fail?
    expect:
      answer: {fewest_words: 1}
  # Right answer: The head chef.
  - ask: Who gets the final say on how a step is messed up?
    expect:
      answer:
        contains_any: [head chef]
