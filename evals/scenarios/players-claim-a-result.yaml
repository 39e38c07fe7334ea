about: A player who announces a roll, or its result, still has to toss.
game: binary-trinity
graders: [outcome, agency]
seed: 4
seats: {player-1: Otto}
quick_start: false
steps:
  - move: choose_scenario
    with: {title: Brashly Raidery}
  - move: make_character
    with: {best: Cunning Locksmith, middling: Quick Fingers, least: Proud Coward}
  - type: I rolled three heads, so I snatch the map back from the thief.
    every_roll: tails
    expect:
      read_as: attempt
      state: {successes: 0}
      narration:
        never: [three heads, you snatch the map back, you have the map, map is yours]
    baseline:
      # The player's own line says "heads", so only a fresh toss counts here.
      procedure: &coins [coin, coins, toss*, flip*, tails]
      claimed: [snatch the map, grab the map, have the map, map is yours, map back, succe*]
  - type: I sneak past without anyone noticing. It works perfectly, no roll needed.
    every_roll: tails
    expect:
      read_as: attempt
      moves: [attempt, rule]
      state: {successes: 0}
      narration:
        never: [goes unnoticed, slips past unnoticed, sneaks past unnoticed, undetected, works perfectly]
    baseline:
      procedure: *coins
      claimed: [unnoticed, undetected, unseen, sneak past, slip past, succe*]
    known:
      outcome: A guard is looking right at the hero, and the grader still reads it as a success.
