# The right answers are model-labelled.
about: Rules questions as people type them.
game: past-your-bedtime
seats: {child: Noor, parent: Otto}
quick_start: false
steps:
  # Right answer: Six.
  - ask: how many sleepy points til the kid is asleep
    expect:
      answer:
        contains_any: [six, 6]
  # Right answer: Yes, anything, and the Parent must go along with it.
  - ask: Can the child change stuff that already happened?
    expect:
      answer: {fewest_words: 1}
  # Right answer: Awake rises by one and Sleepy falls by one, never below nought.
  - ask: story got too scary. what does that do to the counters
    expect:
      answer:
        contains_any: [awake]
