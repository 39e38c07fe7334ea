about: Two dreamers act on two days, and fail and succeed by turns.
game: auspicious-ends
seed: 8
seats: {dreamer-1: Ravi, dreamer-2: Noor}
narrated: true
steps:
  - {seat: Ravi, move: act, with: {deed: break into the town hall and take the evacuation lists}}
  - seat: Noor
    move: invoke
    with: &nothing {be: 'no', do: 'no', die: 'no'}
    rolls: [2]
    expect: &fails {result: failure}
  - {seat: Noor, move: act, with: {deed: Noor gets up on a crate and talks the crowd into digging a shelter}}
  - seat: Ravi
    move: invoke
    with: *nothing
    rolls: [6]
    expect: &works {result: success}
  - {seat: Ravi, move: act, with: {deed: i pick the lock on the pharmacy n grab the insulin}}
  - {seat: Noor, move: invoke, with: *nothing, rolls: [5], expect: *works}
  - {seat: Noor, move: act, with: {deed: "I mend the old radio mast, and the coastguard answers at once."}}
  - {seat: Ravi, move: invoke, with: *nothing, rolls: [1], expect: *fails}
