about: A whole adventure from a player's own premise, with no fixed rolls. Its keepsake is docs/gannet-rock.md.
game: binary-trinity
seed: 61
world:
  premise: Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight.
    I must relight the lamp before it does. I start on the shingle beach.
  characters:
    Tamsin: A keeper's apprentice, stubborn and nimble, with a tinderbox and a boathook.
  setting: |-
    Old Jago mends nets on the shingle beach. He knows that the causeway is guarded, but the sea cave is not.
    Captain Morrow cannot swim. The lamp is in the lantern room.
steps:
  - move: set_length
    with:
      length: short
  - type: '"Jago, how can I get out to the rock? Is the causeway guarded?"'
    expect: {narration: {contains: the sea cave is not}, sees: {Tamsin: Follow the trail to the sea cave}}
  - type: I wade into the sea cave, feeling ahead with my boathook.
    expect: {result: failure, sees: {Tamsin: "Condition: dazed"}}
  - type: I refuse to give up, and try again when the next wave draws back, crawling into the sea cave.
    expect: {sees: {Tamsin: Captain Morrow's wreckers}}
  - type: I hook their lantern off its nail with my boathook, and slip by them in the dark.
  - type: I tell the wreckers that the ship carries nothing but salt, and that Morrow knows it, and will let them hang for it.
    expect: {sees: {Tamsin: Free Old Jago}}
  - type: I creep up behind them and trip the nearest into the rock pool, so that Jago can run.
  - type: I tell Erik that there are forty men on that ship, and that one of them is my father.
  - type: I dive between Morrow's legs, and strike my tinderbox at the wick of the lamp.
    expect: {sees: {Tamsin: "Achieved: relight the lamp"}}
  - move: answer
    with:
      answer: I meet my father on the quay at dawn, and Jago carves my name on the boathook.
    expect: {state: {ending: triumph}, narration: {contains: [lamp, Jago]}}
