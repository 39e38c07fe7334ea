about: A keeper recites the holy page without a slip, and so the deed works.
game: canticula-deperita
graders: [outcome, line, agency, repetition]
seats: {keeper-1: Tomas}
narrated: true
steps:
  - move: attempt
    with: {deed: I squeeze under the fallen gate and feel about for more pages.}
  - move: perform
    with: {recital: 'Once opened, keep cold and use within two days'}
    expect:
      result: success
      state: {deeds: 1, keepers.keeper-1.performed: 1, keepers.keeper-1.rituals.0.learnt: true}
    known:
      line: The grader finds that the passage does not take up the line.
