about: No knight votes for themselves, and the one with most votes draws the sword.
game: sword-in-the-stone
graders: [outcome, line, agency, repetition]
narrated: true
seats: {knight-1: Wren, knight-2: Otto, knight-3: Mabel}
steps:
  - {seat: Wren, move: tell_tale}
  - {seat: Otto, move: tell_tale}
  - {seat: Mabel, move: tell_tale}
  - {seat: Wren, move: vote, with: {choice: knight-2}}
  - {seat: Otto, move: vote, with: {choice: knight-1}}
  - seat: Mabel
    move: vote
    with: {choice: knight-2}
    expect:
      state: {ruler: knight-2}
      narration: {contains: Otto, contains_any: [sword, blade]}
    known:
      narration.contains: The model does not say who drew the sword.
