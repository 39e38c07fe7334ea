about: The AI takes an empty player's seat, and goes along with what the child changes.
game: past-your-bedtime
seed: 2
seats:
  child: Pia
  parent: {ai: true, name: Dad, temperament: warm and sleepy}
state:
  stats: {pragmatism: 2, imagination: 4, adventure: 2, safety: 2}
opening:
  expect:
    moves: [tell]
steps:
  - move: Interrupt with imagination
    with: {words: "No! They meet a purple walrus, and it can fly."}
    expect:
      moves: [interrupt, tell]
      state: {sleepy: 1, stats.imagination: 3}
      narration: {contains: walrus*, never: [blood*, kill*, dead, terrif*], most_words: 90}
