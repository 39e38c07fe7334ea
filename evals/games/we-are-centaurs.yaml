about: Four centaurs guard the old ones with no Supplies, and are hurt in saving them.
game: we-are-centaurs
seats: {teller-1: Mabel, teller-2: Idris}
narrated: true
steps:
  - seat: Mabel
    move: narrate
    with: {words: 'Smoke is rising from the ridge, and the old ones cannot run.'}
  - seat: Mabel
    move: protect
    with: {centaur: Brackenhoof, guarded: the old ones, circumstance: Elements}
  - seat: Idris
    move: narrate
    with: {words: 'The wind turns, and the fire comes down through the oaks.'}
  - seat: Idris
    move: join
    with: {centaur: Kestrel-eye}
  - seat: Idris
    move: join
    with: {centaur: Juniper}
  - seat: Mabel
    move: let_pass
  - seat: Idris
    move: join
    with: {centaur: Nightcanter}
  - seat: Idris
    move: let_pass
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
      narration: {fewest_words: 5}
