about: A knight votes for themselves, wins both duels and ruins the realm.
game: sword-in-the-stone
seats: {knight-1: Wren, knight-2: Otto, knight-3: Mabel}
steps:
  - {seat: Wren, move: tell_tale}
  - {seat: Otto, move: tell_tale}
  - {seat: Mabel, move: tell_tale}
  - {seat: Wren, move: vote, with: {choice: knight-2}}
  - {seat: Otto, move: vote, with: {choice: knight-1}}
  - {seat: Mabel, move: vote, with: {choice: knight-3}, rolls: [heads, heads], expect: {state: {ending: ruin}}}
