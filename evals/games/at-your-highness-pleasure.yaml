about: The last petition is turned round one word at a time, and the King makes it Law.
game: at-your-highness-pleasure
graders: [outcome, line, agency, repetition]
seats: {advisor-1: Idris, advisor-2: Juno, advisor-3: Tomas}
narrated: true
state: {turns.round: 3, turns.at: 2}
steps:
  - seat: Tomas
    move: draft
    with: {petition: Every farmer must give the King a goose.}
  - seat: Idris
    move: edit
    with: {petition: Every farmer must give the King a haircut.}
  - seat: Juno
    move: edit
    with: {petition: Every goose must give the King a haircut.}
  - seat: Idris
    move: let_pass
  - seat: Tomas
    move: let_pass
  - seat: Tomas
    move: plead
    with: {plea: 'Sire, the geese have been idle for too long.'}
  - seat: Idris
    move: reckon
    with:
      goal: furthered
      secret: hidden
      how: Nobody is watching me now that the geese have scissors.
  - seat: Juno
    move: reckon
    with:
      goal: obstructed
      secret: hidden
      how: Every bridge is jammed with geese on their way to court.
  - seat: Tomas
    move: reckon
    with:
      goal: obstructed
      secret: exposed
      how: A goose takes a wrong turn into my cellar.
    expect:
      state:
        ending: adjourned
        phase: reckoning
        laws:
          - Every goose must give the King a haircut.
        tokens.advisor-1: 0
        tokens.advisor-2: 0
        tokens.advisor-3: 3
        effects.advisor-1: [furthered, hidden]
