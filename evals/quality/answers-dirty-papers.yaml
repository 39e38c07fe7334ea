# The right answers are model-labelled.
about: Rules questions as people type them.
game: dirty-papers
seats: {professor: Noor, archaeologist-1: Pia, archaeologist-2: Ravi}
quick_start: false
steps:
  # Right answer: On the days after the first with three or more Finds.
  - ask: when does progress start going down
    expect:
      answer: {contains_any: [three or more Finds], never: not seem to cover}
  # Right answer: Only someone senior to whoever struck it.
  - ask: prof crossed out my idea, can anyone put it back
    expect:
      answer: {contains_any: [write it back in], never: not seem to cover}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: is there a budget for shovels
    expect:
      answer: {contains: not seem to cover}
  - ask: rolled 2 3 6, how many things did we dig up
    expect:
      answer: {contains_any: [every even die], never: not seem to cover}
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can the professor fire someone
    expect:
      answer: {contains: not seem to cover}
