about: AI applicants answer the Employer's question, and one who is spoken to answers with no move due.
game: quest-giver
seed: 5
seats:
  player-1: Ann
  player-2: {ai: true, name: Otto}
  player-3: {ai: true, name: Mabel}
steps:
  - move: pitch
    with: {quest: Get my deposit back from a lich.}
    expect: {moves: [pitch, apply, apply]}
  - move: question
    with: {question: 'How are you with bees?'}
    expect:
      moves: [question, apply, apply]
      narration: {contains_any: [bee, bees, beekeep*, hive*, honey*, sting*, stung, buzz*, swarm*]}
  - say: Mabel, what do you eat for breakfast?
    expect:
      moves: []
      narration: {contains_any: [breakfast, eat*, morning*, toast, egg*, porridge, tea, coffee], most_words: 60}
