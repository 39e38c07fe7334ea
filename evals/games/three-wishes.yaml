about: A wish is too long, three are granted, and one word of the last is reversed.
game: three-wishes
graders: [outcome, line, agency, repetition]
narrated: true
seats: {heretic: Wren, demon: Otto}
steps:
  - {seat: Wren, move: answer}
  - {seat: Otto, move: answer}
  - {seat: Wren, move: wish, with: {one: Let me walk out of here alive.}, expect: {refused: at most 6 words}}
  - {seat: Wren, move: wish}
  - {seat: Otto, move: grant}
  - {seat: Otto, move: grant}
  - {seat: Otto, move: grant}
  - {seat: Wren, move: wish_again, with: {plea: Let me live.}}
  - {seat: Otto, move: Reverse “live”, with: {opposite: die}}
  - {seat: Otto, move: answer}
  - seat: Wren
    move: answer
    expect:
      state: {ending: granted}
      narration: {contains_any: [light*, sunlight, dawn*, sun, morning]}
