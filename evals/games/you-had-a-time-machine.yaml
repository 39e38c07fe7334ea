about: Friends read a clue in three everyday things, agree on a way, and choose wrongly.
game: you-had-a-time-machine
seats: {traveller-1: Sunniva, traveller-2: Bram, traveller-3: Noor}
narrated: true
steps:
  - seat: Noor
    move: face
    with: {matter: 'Where do we start looking?'}
  - seat: Sunniva
    move: answer
    with: {answer: A mug that says “World's okayest uncle”.}
  - seat: Noor
    move: answer
    with: {answer: A bus ticket stamped “Not valid for return”.}
  - seat: Bram
    move: answer
    with: {answer: 'A film whose case shows two sisters, back to back.'}
  - seat: Sunniva
    move: read_clue
    with:
      meaning: It is something you use once and throw away. We have to give something up.
      first: Break into the laboratory
      second: Try the old ferry terminal
  - seat: Bram
    move: vote
    with: {choice: Try the old ferry terminal}
  - seat: Noor
    move: vote
    with: {choice: Try the old ferry terminal}
  - seat: Sunniva
    move: vote
    with: {choice: Try the old ferry terminal}
    expect:
      result: failure
      state:
        decisions.0.matter: Where do we start looking?
        decisions.0.course: Try the old ferry terminal
      sees: {watcher: unanimous}
      narration: {fewest_words: 5}
