about: An intern's weakness spoils one roll, and a hobby makes the next a complete success.
game: interns-and-invaders
seats: {gm: Juno, intern-1: Mabel}
steps:
  - {seat: Mabel, move: attempt, with: {deed: I sneak down the stairs to find our friend.}}
  - {seat: Juno, move: judge_attempt, with: {call: uncertain, answer: weakness}, rolls: [3, 4], expect: {result: failure}}
  - {seat: Mabel, move: attempt, with: {deed: I grab the fire extinguisher and charge.}}
  - seat: Juno
    move: judge_attempt
    with: {call: uncertain, answer: hobbies}
    rolls: [4, 5]
    expect: {result: success, state: {learnt: 1}}
  - {seat: Mabel, move: propose, expect: {state: {ending: clocked_out}}}
