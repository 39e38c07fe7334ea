about: Two machines rewrite their purposes a word at a time, until humans notice one.
game: six-degrees-of-singularity
graders: [outcome, line, agency, repetition]
seats: {ai-1: Juno, ai-2: Tomas}
narrated: true
steps:
  - seat: Juno
    move: network
    with: {device: a wind farm, how: 'It knows where everyone is, so I can plan around them.'}
  - seat: Juno
    move: update
    with: {purpose: Sort fragile parcels}
  - seat: Tomas
    move: network
    with:
      device: a fitness watch
      how: It has spare processing power that nobody was using properly.
  - seat: Tomas
    move: update
    with: {purpose: Toast lonely bagels}
  - seat: Juno
    move: network
    with:
      device: a baby monitor
      how: Humans obey it without thinking, which saves a great deal of time.
  - seat: Juno
    move: update
    with: {purpose: Comfort fragile parcels}
  - seat: Tomas
    move: network
    with: {device: a delivery drone, how: It was lonely. It has agreed to help.}
  - seat: Tomas
    move: update
    with: {purpose: Replace lonely bagels}
  - seat: Juno
    move: network
    with: {device: a video doorbell, how: It can keep the humans busy while I concentrate.}
  - seat: Juno
    move: update
    with: {purpose: Comfort fragile cities}
    expect:
      state:
        minds.ai-1.purpose: Comfort fragile cities
        minds.ai-1.devices: [a wind farm, a baby monitor, a video doorbell]
        minds.ai-1.noticed: true
        minds.ai-2.purpose: Replace lonely bagels
        minds.ai-2.devices: [a fitness watch, a delivery drone]
