about: A spell goes over 21, and an old harm changes what its caster alone is told.
game: 21-pacts
graders: [outcome, line, agency, repetition]
seats: {player-1: Wren, player-2: Otto}
state:
  nights.0.place: the canal basin
  nights.0.foe: {name: Sodium Hounds, look: lean dogs made of orange streetlight, emotion: fear, tactic: hunting}
  mages.player-1.stack.cards: [KS, 2D]
  mages.player-1.hand: [5C, 2H]
  mages.player-1.resources: {Demesne: {what: a disused signal box, card: 7S}}
  mages.player-1.harms: [Coherent hallucinations]
steps:
  - seat: Wren
    type: I raise a wall of soot between the hounds and the student.
    rolls: KS
    expect:
      read_as: cast
      moves: [cast, call_for_cards]
      sees: {Otto: 10 so far}
      never_sees: {Otto: five of clubs}
  - seat: Wren
    type: I play my five
    expect:
      read_as: play_card
      state: {mages.player-1.hand: [2H]}
  - seat: Wren
    move: call_on
    expect:
      result: success
      state: {nights.0.marks: 1, mages.player-1.stack.discards: [KS, 5C]}
      sees: {Otto: [spell of creation, with a hard move], Wren: Coherent hallucinations}
      never_sees: {Otto: [raincoat, hallucinations], watcher: [raincoat, hallucinations]}
      passages: {contains: [Hard moves, The canal basin]}
