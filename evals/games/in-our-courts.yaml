about: A demon puts a kid in a tight spot, and her free throw misses by one.
game: in-our-courts
seats: {player-1: Idris, player-2: Juno, player-3: Tomas}
narrated: true
steps:
  - seat: Tomas
    move: press
    with:
      kid: player-2
      words: Someone has shamed your family online, and the whole school is waiting to see you swing.
  - seat: Juno
    move: strive
    with: {words: I put my phone in my locker and walk straight past him to class.}
  - seat: Juno
    move: line_up
  - seat: Tomas
    move: let_pass
  - seat: Juno
    move: throw
    rolls: [8]
    expect:
      result: failure
      state: {demons.round: 2, score.Demons: 2, ball.kid: player-2}
      sees: {watcher: '8, needing 9: a miss'}
      narration: {fewest_words: 5}
