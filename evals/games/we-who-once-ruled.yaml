about: Vampires bid blood over old memories, until one of them destroys another.
game: we-who-once-ruled
graders: [outcome, line, agency, repetition]
seats: {vampire-1: Tomas, vampire-2: Pia, vampire-3: Ravi}
narrated: true
steps:
  - seat: Tomas
    move: remember
    with: {words: I once ruled a winter court where one masquerade lasted forty years.}
  - seat: Pia
    move: challenge
    with: {words: But I envied it and whispered your resting place to the priests.}
  - seat: Tomas
    move: smear
    with: {patches: 6}
  - seat: Pia
    move: smear
    with: {patches: 3}
    expect:
      state: {masks.vampire-1.red: 6, masks.vampire-2.red: 3, masks.vampire-2.black: 1}
      sees: {watcher: Tomas is redder}
  - seat: Pia
    move: regret
    with: {words: I never learned the name of the first one., patches: 1}
  - seat: Ravi
    move: remember
    with: {words: 'I once ruled the opera, and no curtain rose until I had fed.'}
  - seat: Tomas
    move: challenge
    with: {words: 'But I envied it and wore your face for a year, signing whatever I pleased.'}
  - seat: Ravi
    move: smear
    with: {patches: 2}
  - seat: Tomas
    move: smear
    with: {patches: 4}
    expect:
      state:
        masks.vampire-1.red: 10
        masks.vampire-2.red: 4
        masks.vampire-2.black: 0
        masks.vampire-3.red: 2
      sees: {watcher: Tomas is redder}
  - seat: Tomas
    move: rage
    with:
      victim: vampire-3
      words: I have come for you and I have taken the shutters from every eastern window.
  - seat: Ravi
    move: defend
    with: {words: 'I made you, and I call back every drop that I gave.'}
  - seat: Pia
    move: vote
    with: {choice: vampire-1}
    expect:
      sees: {watcher: Tomas wins}
