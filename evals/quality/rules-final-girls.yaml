# The right answers are model-labelled.
about: Rules questions as people type them.
game: final-girls
seats: {girl-1: Wren, girl-2: Otto}
quick_start: false
steps:
  # Right answer: Your girl dies: tell how, make your mark, and take no more turns.
  - ask: what happens on a 6
    expect:
      answer:
        contains_any: [dead, die*, death]
  # Right answer: No. It is answered again, with something new.
  - ask: got a number somebody already had. reroll?
    expect:
      answer:
        contains_any: [again, new]
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: how many hit points does the killer have
    expect:
      answer: {fewest_words: 1}
