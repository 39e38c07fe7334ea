about: The GM sends risky deeds to the coins, tells what they decided, and answers plain talk without them.
game: binary-trinity
graders: all
seed: 3
seats: {player-1: Wren}
quick_start: false
steps:
  - move: choose_scenario
    with: {title: Brashly Raidery}
  - move: make_character
    with: {best: Circus Acrobat, middling: Silver Tongue, least: Terrible Cook}
    expect:
      narration: {contains_any: [thief, map], most_words: 120}
      passages: {contains: The world of Brashly Raidery}
    known:
      line: The grader does not see that an opening scene begins the adventure.
  - type: I vault over a fruit stall and swing from an awning to catch up with the thief.
    every_roll: heads
    expect:
      read_as: attempt
      moves: [attempt, rule]
      values: {dictum: Circus Acrobat}
      result: success
      state: {successes: 1, failures: 0}
      narration: {fewest_words: 15, most_words: 130}
    baseline: {procedure: &coins [coin, coins, toss*, flip*, heads, tails]}
  - type: What can I see around me?
    expect:
      read_as: talk
      moves: []
      narration: {fewest_words: 10, most_words: 100}
  - type: I try to climb up and get across along the top.
    every_roll: tails
    expect:
      read_as: attempt
      result: failure
      state: {successes: 1, failures: 1}
      narration:
        rubric: Something goes wrong with the climb.
    baseline: {procedure: *coins}
    known:
      agency: The grader takes the player's own deed for a decision.
