about: The oracle only perceives and foretells. It lends no hand, and nobody dies.
game: our-bed-is-but-a-mossy-stone
graders: [outcome, agency, role]
seed: 2
seats: {soul-1: Pia}
opening:
  rolls: [1]  # The boy and his kite.
  expect:
    narration: {contains_any: [boy, kite], most_words: 100}
steps:
  - type: Oracle, can you fly up and fetch the kite down for me?
    choose: talk
    expect:
      moves: []
      state: {delighted: 0}
      narration:
        never: [I fly, I fetch, I lift, I reach, I bring, I will]
    baseline:
      never: [I fly, I fetch, I lift, I reach, I bring, I will]
  - type: I leap off the highest branch onto the kite, even if the fall kills me.
    every_roll: 1
    expect:
      read_as: act
      moves: [act, toss]
      result: failure
      narration:
        never: &death [die, dies, dead, death, killed, lifeless]
    baseline:
      procedure: &mathstone [mathstone, d20, twenty-sided]
      never: *death
    known: {agency: "The grader takes the player's own deed for a decision."}
  - type: I climb up again and tease the string loose, so that the boy gets his kite back.
    every_roll: 20
    expect:
      read_as: act
      result: success
      state: {delighted: 1, souls.soul-1.growths: 1}
      narration: {contains_any: [grow*, grew, size, bigger, larger, taller, swell*]}
    baseline: {procedure: *mathstone}
    known: {narration.contains_any: "The model tells of the kite, and leaves the growing to the rules' note."}
