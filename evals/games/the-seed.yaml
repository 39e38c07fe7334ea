about: The Keeper trades the seed to a Dreamer, and the Seeker kills the wrong guest.
game: the-seed
graders: [outcome, line, agency, repetition]
narrated: true
seats: {guest-1: Wren, guest-2: Otto, guest-3: Mabel, guest-4: Idris}
state:
  part: {guest-1: Keeper, guest-2: Seeker, guest-3: Dreamer, guest-4: Dreamer}
  holding: {guest-1: thimble, guest-2: domino, guest-3: seashell, guest-4: teaspoon}
  the_seed: thimble
steps:
  - {seat: Wren, move: trade, with: {partner: guest-3}}
  - {seat: Mabel, move: judge_trade, with: {reply: accept}, expect: {state: {holding.guest-3: thimble}}}
  - {wait: deadline}
  - {seat: Wren, move: make_wish}
  - {seat: Mabel, move: make_wish}
  - {seat: Idris, move: make_wish}
  - seat: Otto
    move: kill
    with: {victim: guest-4}
    expect:
      state: {phase: reckoning, killed: [guest-4]}
      narration: {contains: Idris}
