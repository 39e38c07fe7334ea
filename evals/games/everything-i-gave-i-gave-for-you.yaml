about: Pride hinders a parent who has to ask for help, and the roll fails.
game: everything-i-gave-i-gave-for-you
graders: [outcome, line, agency, repetition]
seats: {parent: Noor}
narrated: true
opening:
  known:
    agency: The grader finds that the passage acts or feels for a player.
steps:
  - move: face
    with: {deed: I carry Kit next door and ask to borrow a pint of milk until Friday.}
  - move: roll
    with: {boon: none, flaw: Pride}
    rolls: [8, 6, 3]
    expect:
      result: failure
      state: {phase: passing}
      sees: {watcher: '8 against 9: hindered'}
    known:
      agency: The grader finds that the passage acts or feels for a player.
