about: Passers-by swing the poll to Speed, and the getaway is judged to fit.
game: tweenheist
graders: [outcome, line, agency, repetition]
seats: {tween-1: Bram, tween-2: Noor}
narrated: true
steps:
  - seat: Bram
    move: start_heist
    with:
      loot: The last Skip Ad button, spinning
      place: A server farm under the water park
      defences: Lasers, and a very long user agreement
  - seat: Noor
    move: act
    with: {words: Nobody expects a kid to sing in here.}
  - seat: Bram
    move: Post a getaway
    with: {words: I grab the loot and race my way out!}
  - seat: Bram
    move: vote
    with: {choice: Stealth}
  - seat: Noor
    move: like
    with: {author: tween-1, equipment: roller shoes}
  - seat: Noor
    move: vote
    with: {choice: Charm}
    rolls: [2, 4, Speed, Wits, Charm, Stealth, Speed, Speed]
    expect:
      state:
        phase: judging
        polls.0.poster: tween-1
        polls.0.measure: Speed
        polls.0.turning_point: tween-1
      sees: {watcher: '6 passers-by vote too: Wits 1, Speed 3, Charm 2, Stealth 2'}
  - seat: Noor
    move: judge
    with: {fits: 'yes'}
    expect:
      result: success
      state: {phase: casing, heists_done: 1, crews.#SnackAttack.loot: 8}
    known:
      outcome: The grader reads the passage as against the result.
