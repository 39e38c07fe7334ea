about: The GM rules on a deed, the coins all fall tails, and the failure costs something.
game: binary-trinity
graders: [outcome, line, agency, repetition]
seats: {player-1: Juno}
narrated: true
opening:
  known:
    line: The grader does not see that an opening scene begins the adventure.
steps:
  - move: attempt
    with: {deed: I read the professor's notes on the blackboard and work out how to reverse it.}
    rolls: [tails, tails, tails]
    every_roll: heads  # Any opponent's coins, so that no ruling can make it a tie.
    expect:
      moves: [attempt, rule]
      values: {dictum: Book Smart}
      result: failure
      state: {successes: 0, failures: 1}
