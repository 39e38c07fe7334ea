about: The promised hour runs out in the middle of a letter, and a die says how much longer.
game: the-waiting-room
graders: [outcome, line, agency, repetition]
seats: {writer: Noor}
narrated: true
steps:
  - move: write
    with: {words: You warm my side of the bed and then pretend you didn't.}
  - wait: deadline
    rolls: [3]
    expect:
      state: {stretch: dreams}
      sees: {watcher: 3 more hours}
