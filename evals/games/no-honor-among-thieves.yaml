about: Two thieves bid in secret for how the plan turns out, and the higher bid comes true.
game: no-honor-among-thieves
graders: [outcome, line, agency, repetition]
seats: {thief-1: Ravi, thief-2: Lark}
narrated: true
steps:
  - seat: Ravi
    move: suggest_plan
    with: {plan: We set off the sprinklers and use the confusion.}
  - seat: Lark
    move: accept_plan
  - seat: Lark
    move: declare
    with:
      outcome: The clerk runs out to save his comics, and leaves the till open.
      harm: nobody
  - seat: Ravi
    move: declare
    with:
      outcome: The floor floods, and Lark meets the wiring of the slush machine.
      harm: dead thief-2
  - seat: Ravi
    move: bid
    with: {outcome: thief-1, amount: 20}
  - seat: Lark
    move: bid
    with: {outcome: thief-2, amount: 120}
    expect:
      state: {solved: 1, thieves.thief-1.cash: 380, thieves.thief-2.cash: 280}
      sees: {watcher: Lark's outcome wins at $120}
