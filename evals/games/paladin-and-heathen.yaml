about: The Heathen's help outshines the Paladin, who takes the success and the affection with it.
game: paladin-and-heathen
seats: {paladin: Mabel, heathen: Idris}
steps:
  - {seat: Idris, move: set_obstacle}
  - {seat: Mabel, move: lead, with: {shared: []}}
  - {seat: Idris, move: Help, with: {theme: none}, rolls: [3, 6], expect: {state: {phase: wavering}}}
  - seat: Mabel
    move: open_heart
    expect: {result: success, state: {resolve.paladin: 1, affection.paladin: 1, passed: 1}}
