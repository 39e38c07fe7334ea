about: Two Avatars tie with the opposition, and only the card in its Virtue's suit succeeds.
game: fallen-stars
graders: [outcome, line, agency, repetition]
seats: {avatar-1: Wren, avatar-2: Otto}
quick_start: false
narrated: true
steps:
  - {seat: Wren, move: swear, with: {chosen: Glory}, rolls: [9C, KS, QS, JS, 2S, 3S]}
  - {seat: Otto, move: swear, with: {chosen: Justice}, rolls: [9H, 4D, 5D, 6D, 2D, 3D]}
  - {seat: Wren, move: discard, with: {unwanted: [2S, 3S]}}
  - seat: Otto
    move: discard
    with: {unwanted: [2D, 3D]}
    rolls: [A convoy of stolen imperial arms is crossing a bridge by night.]
    expect:
      moves: [discard, draw_scene]
      narration: {contains_any: [convoy, bridge*, wagon*, cart*]}
  - {seat: Wren, move: commit, with: {stake: 9C}}
  - {seat: Otto, move: commit, with: {stake: 9H}, rolls: [9S], expect: {state: {prevailed: [avatar-1]}}}
