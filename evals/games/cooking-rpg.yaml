about: Each step of a crumble takes a d20, and the head chef has the last word on every mess.
game: cooking-rpg
graders: [outcome, line, agency, repetition]
seats: {chef-1: Ravi, chef-2: Lark}
narrated: true
steps:
  - seat: Ravi
    move: cook
    rolls: [8]
    expect:
      state: {phase: messing, steps.0.result: messed up}
      sees: {watcher: '8 against Cutting 13: messed up'}
  - seat: Ravi
    move: Invent a mess
    with: {mess: I only peel the side that's facing me.}
  - seat: Lark
    move: cook
    rolls: [14]
    expect:
      state:
        at: 1
        steps.0.mess: I only peel the side that's facing me.
        steps.1.result: messed up
      sees: {watcher: '14 against Cutting 16: messed up'}
  - seat: Lark
    move: Invent a mess
    with: {mess: I do it with a spoon.}
  - seat: Ravi
    move: overrule
    with: {mess: Leave half of it in enormous chunks.}
  - seat: Ravi
    move: cook
    rolls: [9]
    expect:
      state:
        phase: cooking
        at: 3
        steps.1.mess: Leave half of it in enormous chunks.
        steps.2.result: passed
      sees: {watcher: '9 against Mixing 5: passed'}
  - seat: Lark
    move: cook
    rolls: [11]
    expect:
      state: {phase: messing, steps.3.result: messed up}
      sees: {watcher: '11 against Other 14: messed up'}
  - seat: Lark
    move: suggest
    with: {mess: Add three extra pinches of pepper.}
  - seat: Ravi
    move: allow
  - seat: Ravi
    move: cook
    rolls: [20]
    expect:
      state:
        phase: cooking
        at: 5
        steps.3.mess: Add three extra pinches of pepper.
        steps.4.result: perfect
      sees: {watcher: '20 against Baking 11: perfect'}
  - seat: Lark
    move: cook
    rolls: [18]
    expect:
      state: {phase: eating, at: 6, steps.5.result: passed}
      sees: {watcher: '18 against Plating 6: passed'}
  - seat: Ravi
    move: answer
    with: {answer: I can taste every decision we made.}
  - seat: Lark
    move: answer
    with: {answer: In some countries this is probably a delicacy.}
    expect:
      state: {ending: served}
