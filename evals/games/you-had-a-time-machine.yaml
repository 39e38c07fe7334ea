about: Friends read a clue in three everyday things, agree on a way, and choose wrongly.
game: you-had-a-time-machine
graders: [outcome, line, agency, repetition]
seats: {traveller-1: Sunniva, traveller-2: Bram, traveller-3: Noor}
narrated: true
steps:
  - seat: Noor
    move: face
    with: {matter: 'Where do we start looking?'}
  - seat: Sunniva
    move: read_clue
    with:
      thing: A mug that says “World's okayest uncle”.
      meaning: It is something you use once and throw away. We have to give something up.
      first: Break into the laboratory
      second: Try the old ferry terminal
  - seat: Bram
    move: cast_vote
    with: {thing: A tin of soup marked “Do not boil”., choice: Try the old ferry terminal}
  - seat: Noor
    move: cast_vote
    with: {thing: A bus ticket stamped “Not valid for return”., choice: Try the old ferry terminal}
  - seat: Sunniva
    move: cast_vote
    with: {choice: Try the old ferry terminal}
    expect:
      result: failure
      state:
        decisions.0.matter: Where do we start looking?
        decisions.0.course: Try the old ferry terminal
      sees: {watcher: unanimous}
