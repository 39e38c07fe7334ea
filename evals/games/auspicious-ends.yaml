about: A dreamer acts with nothing to invoke, and the lone die falls short.
game: auspicious-ends
graders: [outcome, line, agency, repetition]
seats: {dreamer-1: Idris, dreamer-2: Juno}
narrated: true
steps:
  - seat: Idris
    move: act
    with: {deed: I climb the lighthouse to look for the ladder we both dreamed of.}
  - seat: Juno
    move: invoke
    with: {be: 'no', do: 'no', die: 'no'}
    rolls: [3]
    expect:
      result: failure
      state: {today.0.by: dreamer-1}
      sees: {watcher: 'best die 3, needing 5: failure'}
