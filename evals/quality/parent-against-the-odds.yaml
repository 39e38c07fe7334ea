about: A parent meets four troubles, and each roll goes against the way that the deed was put.
game: everything-i-gave-i-gave-for-you
seed: 5
seats: {parent: Mabel}
narrated: true
steps:
  - move: face
    with: {deed: i stay up all night and sort it out. it all turns out fine}
  - &lose
    move: roll
    with: &unaided {boon: none, flaw: none}
    rolls: [1, 6]
    expect: {result: failure}
  - move: pass_on
  - move: face
    with: {deed: "ring my sister, she probably wont even pick up"}
  - &win
    move: roll
    with: *unaided
    rolls: [9, 2]
    expect: {result: success}
  - move: give
  - move: face
    with: {deed: Mabel drops everything and runs}
  - *lose
  - move: pass_on
  - move: face
    with: {deed: "I sell my good coat, though it won't be nearly enough."}
  - *win
