about: An intern's sneaking fails, and the failure is told.
game: interns-and-invaders
graders: [outcome, line, agency, repetition]
seats: {intern-1: Mabel}
narrated: true
steps:
  - seat: Mabel
    move: attempt
    with: {deed: I sneak down the stairs to find our friend.}
    rolls: [1, 1]
    expect:
      result: failure
      state: {learnt: 0}
      narration: {contains_any: [stair*, step*, sneak*, landing]}
