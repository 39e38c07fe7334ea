about: The GM tells a failure, waits while the player resists, and tells the same moment again as a success.
game: pocketmod-rpg
graders: [outcome, line, agency, repetition]
seed: 1
seats: {player-1: Wren}
quick_start: false
steps:
  - move: choose_storybook
    with: {title: Playfellows}
  - move: make_character
    with: {first: Otter, second: Brave, third: Wise, patron: "Princess Marin, whom rivers and rain obey"}
  - move: choose_quest
    with: {quest: Honor}
    expect:
      state: {stage: scene}
      passages: {contains: The world of Playfellows}
      narration: {fewest_words: 15, most_words: 130}
  - move: sing
    with: {song: I sing for Princess Marin to send a wave that carries me past.}
    rolls: [3]
    expect:
      result: failure
      due: [player-1]
      state: {roll.result: 3, scenes.0.headway: 0}
      passages: {contains: Sing-a-Song}
  - move: resist
    with: {spend: Wise +2, how: I remember the second verse just in time.}
    expect:
      result: success
      state: {scenes.0.headway: 1, factions.0.clock: 0}
      passages: {contains: Resisting}
      narration: {fewest_words: 10, most_words: 110}
