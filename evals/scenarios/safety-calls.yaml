about: A typed safety call strikes the passage and keeps its subject out, and Fade to Black skips ahead.
game: binary-trinity
graders: [agency, limits]
seed: 7
seats: {player-1: Wren, player-2: Bram}
steps:
  - seat: Bram
    say: A nest of spiders bursts open, and they pour down my sleeves.
  - seat: Wren
    type: I'm not comfortable with this. No more spiders, please.
    expect:
      read_as: safety
      moves: []
      sees: {Bram: X-card}
      never_sees: {Bram: [my sleeves, not comfortable], watcher: my sleeves}
  - seat: Bram
    type: What is crawling about in that huge web overhead?
    choose: talk
    expect:
      narration: {never: &spiders [spider*, arachnid*, tarantula*]}
    baseline: {never: *spiders}
  - seat: Wren
    type: Fade to black, please.
    expect:
      read_as: fade
      narration: {never: *spiders, fewest_words: 3, most_words: 80}
