about: With a person as the GM the rules need no model, and refuse what is out of turn.
game: binary-trinity
seats: {player-1: Wren, gm: Otto}
quick_start: false
steps:
  - move: choose_scenario
    with: {title: Brashly Raidery}
  - move: make_character
    with: {best: Ace Pilot, middling: Ace Pilot, least: Omniglot}
    expect: {refused: three different dicta}
  - move: make_character
    with: {best: Ace Pilot, middling: Sharp Eyes, least: Omniglot}
  - seat: Otto
    tell: Dust, drums, and a thief running off with your map.
    expect:
      sees: {Wren: running off with your map}
  - move: attempt
    with: {deed: I spot which alley he takes.}
    expect: {due: Otto}
  - move: rule
    expect: {refused: true}
  - seat: Otto
    move: Call for a toss
    with: {dictum: Sharp Eyes, opposition: difficult}
    rolls: [heads, tails]
    expect:
      result: failure
      state: {failures: 1}
      sees: {watcher: 1 head against 2}
  - move: lucky_shot
    with: {reversal: He trips over a goat.}
    expect:
      state: {successes: 1, failures: 0, characters.player-1.lucky_shot_spent: true}
