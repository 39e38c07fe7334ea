about: Two settlers play all four cards, together and alone.
game: small-spaces
graders: [outcome, line, agency, repetition]
narrated: true
seats: {settler-1: Wren, settler-2: Otto}
steps:
  - {seat: Wren, move: frame, with: {present: [settler-2]}}
  - {seat: Otto, move: join_in, expect: {state: {drawn: 2}}}
  - {seat: Otto, move: frame, with: {present: []}}
  - {seat: Wren, move: frame, with: {present: []}}
  - seat: Otto
    move: frame
    with: {present: []}
    expect:
      state: {ending: settled, pile: []}
      narration: {contains_any: [mark*, scuff*, scratch*, stain*, worn, wear, dent*, smudge*, dust*]}
