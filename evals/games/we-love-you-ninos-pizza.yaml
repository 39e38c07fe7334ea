about: Teenagers steal ten letters, and the sign is spelt from what is left.
game: we-love-you-ninos-pizza
graders: [outcome, line, agency, repetition]
seats: {mourner-1: Juno}
narrated: true
steps:
  - move: answer
    with: {answer: I fold boxes until midnight. Nobody has ordered anything.}
    rolls: [O, A, I, S, J, Y, K, Q, X, X]
    expect:
      state: {phase: signing}
      sees: {watcher: '10 stolen, 68 left'}
  - move: write_sign
    with: {sign: WE MISS U DAD}
    expect:
      state:
        phase: grieving
        at: 1
        signs.0.writer: mourner-1
        signs.0.stage: Denial
        signs.0.text: WE MISS U DAD
