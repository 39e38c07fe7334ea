# What must be understood of each text, with the model's recorded answers. `needs_the_model` is what the parsers leave in doubt.

last-lamp:
  stats: {names: [Nerve, Hands, Lore], scores: [2, 1, 0]}
  counters: [{name: Oil, start: 6, shared: true}]
  rolls:
    - count: 2
      sides: 6
      score_is: added
      bands:
        - {low: 10, outcome: success}
        - {low: 7, high: 9, outcome: partial success}
        - {high: 6, outcome: failure, changes: [{counter: Oil, amount: -1}]}
    - {label: Weather, sides: 4, occasion: as each round begins}
  length: {count: 5, won: true}
  needs_the_model:
    limits: [{counter: Oil, at: 0, then: the game is lost}]

night-market:
  stats: {points: 6, least: 1}
  rolls: [{score_is: the number of dice, hits_from: 5, bands: [{high: 0, outcome: failure}, {low: 2, changes: [{counter: Loot, amount: 1}]}]}]
  winner: {counter: Loot, has: the most}
  needs_the_model:
    seats: {gm: Warden, fewest: 2, most: 4}
    limits: [{counter: Disguise, at: 0, then: that player is out}]

wake:
  prompts: [{when: before play}, {when: one in each round}]
  vote: {when: at the end, wins: true}
  rolls: []

long-way-down:
  seats: {most: 1}
  rolls: [{source: card, occasion: on every turn, bands: [{suits: [spades], changes: [{counter: Warmth, amount: -2}]}]}]
  limits: [{counter: Warmth, at: 0}]
  length: {count: 10}
