about: A clause is argued and ratified two to one, and each dignitary tells what the peace brings.
game: the-accord
graders: [outcome, line, agency, repetition]
seats: {dignitary-1: Ravi, dignitary-2: Lark, dignitary-3: Sunniva}
narrated: true
steps:
  - seat: Ravi
    move: propose
    with: {words: All deeds done in the war are pardoned.}
  - seat: Lark
    move: argue
    with: {words: We all know whose purse this clause would fill.}
  - seat: Sunniva
    move: argue
    with: {words: 'I think only of the widows, and the widows demand this.'}
  - seat: Ravi
    move: yield_floor
  - seat: Lark
    move: call_vote
  - seat: Ravi
    move: second
  - seat: Lark
    move: vote
    with: {choice: Aye}
  - seat: Sunniva
    move: vote
    with: {choice: Nay}
  - seat: Ravi
    move: vote
    with: {choice: Aye}
    expect:
      state:
        sides.at: 1
        floor.order: [dignitary-2, dignitary-3, dignitary-1]
        floor.round: 2
        amendments.0.proposer: dignitary-1
      sees: {watcher: '2 to 1: ratified'}
  - seat: Lark
    move: let_pass
  - seat: Sunniva
    move: answer
    with: {answer: 'Yes'}
  - seat: Sunniva
    move: answer
    with: {answer: 'The peace lasts nine years, and is worse than the war.'}
  - seat: Ravi
    move: answer
    with: {answer: 'Yes'}
  - seat: Ravi
    move: answer
    with: {answer: 'I grow fat on one clause, and the villages pay for it.'}
  - seat: Lark
    move: answer
    with: {answer: 'Yes'}
  - seat: Lark
    move: answer
    with: {answer: They put up a statue to me as a peacemaker. I charge admission.}
    expect:
      state: {ending: signed, phase: reckoning}
