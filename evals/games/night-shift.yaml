about: A clerk fails to ignore a visitor, and is drawn in.
game: night-shift
graders: [outcome, line, agency, repetition]
seats: {clerk-1: Mabel, clerk-2: Idris}
narrated: true
state:
  phase: serving
  visitors: [A hearse is filling itself up at pump four.]
  stats.clerk-1: {interest: 5, disinterest: 2}
  progress.waiting: [clerk-1, clerk-2]
  progress.round: 1
steps:
  - seat: Mabel
    move: ignore
    with: {deed: I restack the chewing gum and keep my eyes down.}
    rolls: [4]
    expect:
      result: failure
      due: [clerk-2]
      narration: {contains_any: [hearse*, pump*]}
    known:
      outcome: The grader misreads a failure that is told by implication.
      line: The passage leaves out the restacking.
