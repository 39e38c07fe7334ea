about: The oracle sways the mathstone, and a soul who helps a lost pedlar grows.
game: our-bed-is-but-a-mossy-stone
graders: [outcome, line, agency, repetition, role]
seats: {soul-1: Lark}
narrated: true
opening:
  rolls: [11]  # The pedlar in the fog.
steps:
  - move: act
    with: {deed: I climb into his lantern with a glow-worm and help him find the road home.}
    every_roll: 20
    expect:
      moves: [act, toss]
      result: success
      state: {delighted: 1, souls.soul-1.growths: 1}
