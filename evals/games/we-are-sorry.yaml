about: Two minds want different things and both toss heads, so the cat's body changes to do both.
game: we-are-sorry
graders: [outcome, line, agency, repetition]
seats: {cat-1: Idris, cat-2: Juno}
narrated: true
steps:
  - seat: Idris
    move: declare
    with: {urge: We climb into the fridge and eat the ham.}
  - seat: Juno
    move: disagree
    with: {urge: We lie across the front door so John can't open it.}
    rolls: [heads, heads]
    expect:
      moves: [disagree, mutate, spare_john]
      result: success
      state: {deeds: 1, ending: null}
      sees: {watcher: heads for Idris and Juno}
    known:
      outcome: The grader reads the passage as against the result.
