about: Cards played in secret decide four scenes, and as much is lost as mended.
game: the-defeated
graders: [outcome, line, agency, repetition]
seats: {hero-1: Sunniva, hero-2: Bram}
narrated: true
opening:
  known:
    line: The grader finds that the passage does not take up the line.
steps:
  - seat: Sunniva
    move: frame
    with: {opening: 'By a small fire, I finally try to tell the others what I did.'}
  - seat: Bram
    move: enact
    with: {line: I was there too. You do not get to carry it alone.}
  - seat: Sunniva
    move: call_climax
  - seat: Sunniva
    move: play_card
    with: {card: 2C}
  - seat: Bram
    move: play_card
    with: {card: 10C}
    expect:
      state:
        phase: describing
        heard: [hero-1, hero-2]
        hands.hero-1: [5S, AD, 6D]
        hands.hero-2: [8D, 4C, 4D]
      sees: {watcher: '0 red, 2 black: failure'}
  - seat: Sunniva
    move: describe
    with: {ending: 'It all comes apart, just as it did before.'}
    rolls: [10D]
    expect:
      state: {phase: framing, turned: 10D}
      sees: {watcher: 'diamonds: a glimpse of what could be'}
  - seat: Bram
    move: frame
    with: {opening: 'In a burnt granary we find one sack of seed, and a village too afraid to sow it.'}
  - seat: Sunniva
    move: enact
    with: {line: 'I put down what I am carrying, and wait.'}
  - seat: Bram
    move: call_climax
  - seat: Sunniva
    move: play_card
    with: {card: 6D}
  - seat: Bram
    move: play_card
    with: {card: 8D}
    expect:
      state:
        phase: describing
        heard: [hero-2, hero-1]
        hands.hero-1: [5S, AD]
        hands.hero-2: [4C, 4D]
      sees: {watcher: '2 red, 0 black: success'}
  - seat: Bram
    move: describe
    with: {ending: 'It is a small thing, but it holds. That night I sleep.'}
    rolls: [7C]
    expect:
      state: {phase: framing, turned: 7C}
      sees: {watcher: 'clubs: a confrontation'}
  - seat: Sunniva
    move: frame
    with: {opening: 'A widow recognises me in the bread queue, and says my name aloud.'}
  - seat: Bram
    move: enact
    with: {line: We have lost enough. Think before you do this.}
  - seat: Sunniva
    move: call_climax
  - seat: Bram
    move: play_card
    with: {card: 4D}
  - seat: Sunniva
    move: play_card
    with: {card: AD}
    expect:
      state:
        phase: describing
        heard: [hero-1, hero-2]
        hands.hero-1: [5S]
        hands.hero-2: [4C]
      sees: {watcher: '2 red, 0 black: success'}
  - seat: Sunniva
    move: describe
    with: {ending: 'For once, I do not look away, and it is enough.'}
    rolls: [6C]
    expect:
      state: {phase: framing, turned: 6C}
      sees: {watcher: 'clubs: a confrontation'}
  - seat: Bram
    move: frame
    with: {opening: 'At the checkpoint, the officer checking papers used to be one of ours.'}
  - seat: Sunniva
    move: enact
    with: {line: 'I laugh, though nothing about it is funny.'}
  - seat: Bram
    move: call_climax
  - seat: Bram
    move: play_card
    with: {card: 4C}
  - seat: Sunniva
    move: play_card
    with: {card: 5S}
    expect:
      state:
        phase: describing
        heard: [hero-2, hero-1]
        results.hero-2: [true, false]
      sees: {watcher: '0 red, 2 black: failure'}
  - seat: Bram
    move: describe
    with: {ending: 'The moment passes, and I let it.'}
  - seat: Sunniva
    move: answer
    with: {answer: I keep walking. It keeps pace with me.}
  - seat: Bram
    move: answer
    with: {answer: Some mornings I almost forget.}
    expect:
      state: {ending: torment, phase: epilogue}
