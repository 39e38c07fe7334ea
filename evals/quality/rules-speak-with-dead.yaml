# The right answers are model-labelled.
about: Rules questions as people type them.
game: speak-with-dead
seats: {medium-1: Noor, spirits: Idris}
quick_start: false
steps:
  # Right answer: No: the spirits answer in the negative.
  - ask: what does a spade mean
    expect:
      answer:
        contains_any: ['no', negative]
  # Right answer: No. The spirits may not be asked to clarify.
  - ask: can i ask the ghost to explain what it meant?
    expect:
      answer: {fewest_words: 1}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: how much does a ouija board add to my roll
    expect:
      answer: {fewest_words: 1}
