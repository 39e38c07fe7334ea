# The right answers are model-labelled.
about: Rules questions as people type them.
game: our-bed-is-but-a-mossy-stone
seats: {soul-1: Noor, oracle: Idris}
quick_start: false
steps:
  # Right answer: 11 or more, after the sway.
  - ask: what number do i need on the mathstone
    expect:
      answer:
        contains_any: [11, eleven]
  # Right answer: Each seed trait falls a step, and each thorn trait rises a step.
  - ask: what happens to my traits when i grow
    expect:
      answer:
        contains_any: [thorn*]
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: how far can a soul walk in one turn
    expect:
      answer: {fewest_words: 1}
