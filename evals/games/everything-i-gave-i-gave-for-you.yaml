about: Pride hinders a parent who has to ask for help, and the roll fails.
game: everything-i-gave-i-gave-for-you
seats: {parent: Noor}
narrated: true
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
      narration: {fewest_words: 5}
