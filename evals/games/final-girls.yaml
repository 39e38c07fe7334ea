about: The die picks each question until a six kills one girl, and the other ends the killer.
game: final-girls
graders: [outcome, line, agency, repetition]
seats: {girl-1: Wren, girl-2: Otto}
narrated: true
steps:
  - seat: Wren
    move: roll
    rolls: [2]
    expect:
      state: {phase: answering, rolled: 2}
      sees: {watcher: question 2}
  - seat: Wren
    move: answer
    with: {answer: I swam for it under the jetty. I cannot lift that arm any more.}
    rolls: [ankle]
    known:
      line: The grader finds that the passage does not take up the line.
  - seat: Otto
    move: roll
    rolls: [4]
    expect:
      state:
        rolled: 4
        living.at: 1
        marks.girl-1: [ankle]
      sees: {watcher: question 4}
  - seat: Otto
    move: answer
    with: {answer: The belief that the police would come.}
    rolls: [throat]
  - seat: Wren
    move: roll
    rolls: [6]
    expect:
      state:
        rolled: 6
        living.at: 0
        living.round: 2
        marks.girl-2: [throat]
      sees: {watcher: '6: death'}
  - seat: Wren
    move: answer
    with: {answer: 'I went back for the keys. I got them as far as the porch, and threw them.'}
    rolls: [palm]
  - seat: Otto
    move: triumph
    with:
      telling: I use everything the others learned. I say their names as I do it, and I make sure.
    expect:
      state:
        ending: survived
        winners: [girl-1, girl-2]
        phase: fighting
        rolled: 0
        living.order: [girl-2]
        marks.girl-1: [ankle, palm]
