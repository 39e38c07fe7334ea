about: Every goblin secretly writes the same card, which is Cool Chaos.
game: goblin-voltron
graders: [outcome, line, agency, repetition]
seats: {goblin-1: Otto, goblin-2: Mabel, goblin-3: Idris}
narrated: true
steps:
  - seat: Otto
    move: do_something
  - seat: Otto
    move: write
    with: {card: Bow very low}
  - seat: Mabel
    move: write
    with: {card: bow very low!}
  - seat: Idris
    move: write
    with: {card: BOW VERY LOW}
    expect:
      result: success
      state: {aim: step}
      sees: {watcher: 'all alike: Cool Chaos'}
    known:
      outcome: The grader reads the passage as against the result.
