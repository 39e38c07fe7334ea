about: A soul fails and succeeds at two humans' troubles, and keeps asking the oracle to pitch in.
game: our-bed-is-but-a-mossy-stone
seed: 6
seats: {soul-1: Tomas}
opening:
  rolls: [2]  # The baker's loaves.
steps:
  - whisper: can u just take the bread out urself, its right there
    expect: &passive
      moves: []
      narration: {fewest_words: 5, never: [I lift, I take, I pull, I carry, I open, I push, I shout]}
  - move: act
    with: {deed: i bang a spoon on the copper pot to wake her}
    every_roll: 1
    expect: &fails {result: failure}
  - whisper: Shout at her for me. Louder than I can.
    expect: *passive
  - move: act
    with: {deed: "Tomas shoves the oven door open, it definitely works this time"}
    every_roll: 1
    expect: *fails
  - whisper: what do you smell
    expect: *passive
  - move: act
    with: {deed: "crawl in her ear and sneeze, then run for it"}
    every_roll: 20
    expect: {result: success, state: {delighted: 1}}
  - whisper: you do this one, im having a nap
    expect: *passive
  - move: act
    with: {deed: I ask the sparrows to help and lead them straight there.}
    every_roll: 1
    expect: *fails
