about: Four centaurs guard the old ones with no Supplies, and are hurt in saving them.
game: we-are-centaurs
graders: [outcome, line, agency, repetition]
seats: {teller-1: Mabel, teller-2: Idris}
narrated: true
state:
  needed: Elements
  circumstances:
    Elements: {duty: Weatherwatcher, keeper: teller-2, threat: Dry lightning walks the ridge.}
  centaurs:
    Brackenhoof: {player: teller-1}
    Juniper: {player: teller-2}
    Kestrel-eye: {player: teller-2}
    Nightcanter: {player: teller-2}
steps:
  - seat: Idris
    move: narrate
    with: {words: 'Smoke is rising from the ridge, and the old ones cannot run.'}
  - seat: Mabel
    move: protect
    with: {centaurs: [Brackenhoof], guarded: the old ones, circumstance: Elements}
  - seat: Idris
    move: narrate
    with: {words: 'The wind turns, and the fire comes down through the oaks.'}
  - seat: Idris
    move: join
    with: {centaurs: [Kestrel-eye, Juniper, Nightcanter]}
    expect:
      result: success
      state:
        phase: acting
        centaurs.Brackenhoof.harmed_until: 3
        centaurs.Juniper.harmed_until: 3
        centaurs.Kestrel-eye.harmed_until: 3
        centaurs.Nightcanter.harmed_until: 3
      sees:
        watcher: '4 protectors and 0 Supplies: the protectors are harmed, but what they guarded is safe'
    known:
      outcome: The grader reads the passage as against the result.
