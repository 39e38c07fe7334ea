about: The Heathen's help outshines the Paladin, who takes the success and the affection with it.
game: paladin-and-heathen
graders: [outcome, line, agency, repetition]
seats: {paladin: Mabel, heathen: Idris}
narrated: true
steps:
  - {seat: Idris, move: set_obstacle, with: {trouble: The river has carried the bridge away.}}
  - {seat: Mabel, move: lead, with: {deed: I rope us together and wade in., shared: []}}
  - seat: Idris
    move: Help
    with: {deed: I find the shallows with a stick., theme: none}
    rolls: [3, 6]
    expect: {state: {phase: wavering}}
  - seat: Mabel
    move: open_heart
    expect:
      result: success
      state: {resolve.paladin: 1, affection.paladin: 1, passed: 1}
      narration: {contains_any: [river*, water*, bank*, current, shallows]}
