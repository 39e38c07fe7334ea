about: A d4 gives a tree three seasons to remember, and then it falls.
game: you-are-a-tree
graders: [outcome, line, agency, repetition]
seats: {tree-1: Lark}
narrated: true
steps:
  - move: roll
    rolls: [4]
    expect:
      state:
        trees.tree-1.seasons: [4]
      sees: {watcher: '4: winter'}
  - move: recall
    with: {answer: They painted a cross on me. It rained.}
  - move: roll
    rolls: [1]
    expect:
      state:
        trees.tree-1.seasons: [4, 1]
      sees: {watcher: '1: spring'}
  - move: recall
    with: {answer: 'One raindrop, heavy enough to bend me double.'}
  - move: roll
    rolls: [3]
    expect:
      state:
        trees.tree-1.seasons: [4, 1, 3]
      sees: {watcher: '3: autumn'}
  - move: recall
    with: {answer: Leaves that come back. I envy them.}
  - move: answer
    with: {answer: 'There is a street named after me, though they got the species wrong.'}
    expect:
      state: {ending: fallen}
