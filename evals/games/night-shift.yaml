about: One clerk fails to ignore a visitor, and the other takes an interest.
game: night-shift
seats: {manager: Juno, clerk-1: Mabel, clerk-2: Idris}
quick_start: false
steps:
  - {seat: Mabel, move: clock_in, with: {points: {interest: 4, disinterest: 1}}}
  - {seat: Idris, move: clock_in, with: {points: {interest: 2, disinterest: 3}}}
  - {seat: Juno, move: send_in, with: {caller: A hearse is filling itself up at pump four.}}
  - {seat: Mabel, move: ignore, rolls: [4], expect: {result: failure}}
  - {seat: Idris, move: engage, rolls: [4], expect: {result: success, state: {phase: waiting}}}
