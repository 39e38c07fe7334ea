about: A spy must work the Code Words into small talk, and the guest judges whether it sounded odd.
game: 002-license-to-eavesdrop
graders: [outcome, line, agency, repetition]
seats: {spy-1: Wren, spy-2: Otto}
narrated: true
state:  # Both have found their Code Words, and Wren has been cornered by a guest.
  phase: talking
  spies.spy-1.code: we had to leave it in Belgium
  spies.spy-2.code: not with those knees
  guests: [Marguerite]
  guest: Marguerite
opening:
  known:
    line: The grader finds that the passage does not take up the line.
steps:
  - seat: Wren
    move: give_sign
    with: {remark: "Oh, don't get me started. Half our luggage is still over there."}
    expect:
      refused: Code Words
  - seat: Wren
    move: give_sign
    with: {remark: "We bought a lovely rug on our last trip, but we had to leave it in Belgium."}
    expect:
      moves: [give_sign, react]
      state: {spies.spy-1.contacts: []}
      never_sees: {party: those knees, watcher: those knees}
      narration: {never: those knees}
