about: A demon puts a kid in a tight spot, and her free throw misses by one.
game: in-our-courts
graders: [outcome, line, agency, repetition]
seats: {player-1: Idris, player-2: Juno, player-3: Tomas}
narrated: true
steps:
  - seat: Tomas
    move: press
    with:
      kid: player-2
      words: Someone has shamed your family online, and the whole school is waiting to see you swing.
    known:
      line: The grader finds that the passage does not take up the line.
  - seat: Juno
    move: strive
    with: {words: I put my phone in my locker and walk straight past him to class.}
  - seat: Tomas
    move: let_pass
  - seat: Juno
    move: throw
    rolls: [8]
    expect:
      result: failure
      state: {demons.round: 2, score.Demons: 2, ball.kid: player-2}
      sees: {watcher: '8, needing 9: a miss'}
    known:
      line: The grader finds that the passage does not take up the line.
