about: The GM weighs a Strength spelt from the knight's name, but no bonus lifts a one above the difficulty.
game: word-warriors
graders: [outcome, line, agency, repetition]
seats: {knight-1: Pia}
narrated: true
state:  # The GM's first ruling on the deed below.
  stakes: {difficulty: 4, strength: I am careful}
opening:
  known:
    line: The model has a V block the road, and not the wall.
steps:
  - move: attempt
    with: {deed: I climb the giant letters slowly and test every foothold first.}
    rolls: [1]
    expect:
      moves: [attempt, weigh]
      result: failure
      state: {attempts: {}, stakes: null}
