about: The GM says which of a toy's skills help, no die reaches four, and the China Doll draws nearer.
game: the-heffalumps-graveyard
graders: [outcome, line, agency, repetition]
seats: {child-1: Sunniva}
narrated: true
steps:
  - move: attempt
    with: {deed: I tie Noodle between two trees and try to trip the dinosaurs up.}
    every_roll: 2
    expect:
      moves: [attempt, rule]
      result: failure
      state: {through: [], attempts: {}}
      sees: {watcher: "best die 2, needing 4: failure"}
