about: Applicants are hired, and roll a die more for each player who likes their solution.
game: quest-giver
graders: [outcome, line, agency, repetition]
seats: {player-1: Lark, player-2: Sunniva, player-3: Bram}
narrated: true
steps:
  - seat: Lark
    move: pitch
    with: {quest: Persuade the tide to come in on Thursday instead.}
  - seat: Sunniva
    move: apply
    with: {words: 'I have done this twice before, and one of those times was on purpose.'}
  - seat: Bram
    move: apply
    with: {words: Hire the others if you like. I charge double for rescues.}
  - seat: Lark
    move: hire
    with: {hero: player-3}
  - seat: Lark
    move: embark
  - seat: Sunniva
    move: pose
    with: {problem: The map was drawn by someone who hates you.}
  - seat: Bram
    move: solve
    with: {solution: 'I challenge the problem to a dance, and cheat.'}
  - seat: Sunniva
    move: vote
    with: {choice: 'yes'}
  - seat: Lark
    move: vote
    with: {choice: 'yes'}
    rolls: [4, 6, 3]
    expect:
      state:
        phase: problem
        announced: [player-2, player-3]
        queue: [player-1]
        hero: player-3
      sees: {watcher: 'best 6, needing 5 or 6: success'}
  - seat: Lark
    move: pose
    with: {problem: 'You have been elected king of something, and cannot leave.'}
  - seat: Bram
    move: solve
    with: {solution: I dig. It has never failed me yet.}
  - seat: Lark
    move: vote
    with: {choice: 'yes'}
  - seat: Sunniva
    move: vote
    with: {choice: 'no'}
    rolls: [1, 4]
    expect:
      state:
        phase: writing
        employers.at: 1
        writing.seats: [player-3, player-1]
      sees: {watcher: 'best 4, needing 5 or 6: failure'}
  - seat: Lark
    move: write
    with: {character: The ghost of a lighthouse keeper}
  - seat: Bram
    move: write
    with: {character: A Victorian lady balloonist}
  - seat: Sunniva
    move: pitch
    with: {quest: Get my deposit back from a lich.}
  - seat: Bram
    move: apply
    with: {words: 'I do not know the meaning of fear, or of several other words.'}
  - seat: Lark
    move: apply
    with: {words: 'My references are all dead, which shows how dangerous my work is.'}
  - seat: Sunniva
    move: hire
    with: {hero: player-1}
  - seat: Sunniva
    move: embark
  - seat: Bram
    move: pose
    with: {problem: Geese. Hundreds of them.}
  - seat: Lark
    move: solve
    with: {solution: 'I sell tickets, and hire help with the takings.'}
  - seat: Bram
    move: vote
    with: {choice: 'no'}
  - seat: Sunniva
    move: vote
    with: {choice: 'yes'}
    rolls: [4, 3]
    expect:
      state:
        phase: problem
        announced: [player-3, player-1]
        quest: Get my deposit back from a lich.
        queue: [player-2]
      sees: {watcher: 'best 4, needing 5 or 6: failure'}
  - seat: Sunniva
    move: pose
    with: {problem: 'There is a form to fill in, and the office shut in 1842.'}
  - seat: Lark
    move: solve
    with: {solution: I put on a false moustache and declare myself the inspector.}
  - seat: Bram
    move: vote
    with: {choice: 'yes'}
  - seat: Sunniva
    move: vote
    with: {choice: 'yes'}
    rolls: [6, 1, 6]
    expect:
      state:
        phase: writing
        employers.at: 2
        writing.seats: [player-1, player-2]
      sees: {watcher: 'best 6, needing 5 or 6: success'}
  - seat: Sunniva
    move: write
    with: {character: A Viking on a gap year}
  - seat: Lark
    move: write
    with: {character: A pirate with a law degree}
  - seat: Bram
    move: pitch
    with: {quest: Break into heaven and fetch my umbrella.}
  - seat: Lark
    move: apply
    with: {words: 'Nobody ever suspects me. Look at me. Would you?'}
  - seat: Sunniva
    move: apply
    with: {words: 'I work for biscuits, and I bring my own rope.'}
  - seat: Bram
    move: hire
    with: {hero: player-2}
  - seat: Bram
    move: skip_quest
    expect:
      state:
        ending: filled
        winners: [player-1]
        phase: hired
        announced: [player-1, player-2]
        quest: Break into heaven and fetch my umbrella.
        hero: player-2
        employers.at: 0
