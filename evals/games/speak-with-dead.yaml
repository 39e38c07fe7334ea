about: A low card is silence, and the king of diamonds is a man who says yes.
game: speak-with-dead
graders: [outcome, line, agency, repetition, role]
seats: {medium-1: Tomas}
narrated: true
steps:
  - move: ask
    with: {question: 'Can you hear me through the wall?'}
    rolls: [4C]
    expect:
      state: {phase: listening, question: 'Can you hear me through the wall?', card: 4C}
  - move: ask
    with: {question: 'Did you lay those bricks yourself?'}
    rolls: [KD]
    expect:
      result: 'yes'
      state: {question: 'Did you lay those bricks yourself?', card: KD}
      narration:
        fewest_words: 5
        contains: 'yes'
        never: [diamonds]
