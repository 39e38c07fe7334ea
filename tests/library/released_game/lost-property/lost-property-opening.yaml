about: A claim stays hidden until all are in, and a tie wastes both stakes.
game: lost-property
seats: {claimant-1: Wren, claimant-2: Otto}
steps:
  - seat: Wren
    move: claim
    with: {story: I left it with the twins., stake: 4}
    expect:
      never_sees: {Otto: the twins}
  - seat: Otto
    move: claim
    with: {stake: 4}
    expect:
      sees: {Otto: [the twins, Nobody gets]}
      state: {nerve.claimant-1: 2, won.claimant-1: 0}
