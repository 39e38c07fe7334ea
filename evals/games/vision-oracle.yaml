about: Two visions are read from their root words, and one die answers a plain question.
game: vision-oracle
graders: [outcome, line, agency, repetition, role]
seats: {seeker: Juno}
narrated: true
steps:
  - move: seek_vision
    with: {question: 'Why has the ferryman stopped crossing the river?'}
    rolls: [2, 17, 64]
    expect:
      state: {journal.0.given: 'show, past'}
      sees: {watcher: 'show, past'}
      narration: {contains: show*}
  - move: seek_vision
    with: {question: 'What is waiting on the far bank?'}
    rolls: [3, 81, 5, 42]
    expect:
      state:
        journal.1.question: What is waiting on the far bank?
        journal.1.given: sweet, after, location
      sees: {watcher: 'sweet, after, location'}
      narration: {contains: sweet*}
    known:
      line: The grader finds that the passage does not take up the line.
  - move: ask_yes_or_no
    with: {question: 'Is the ferry still tied up at the jetty?', likelihood: even}
    rolls: [2]
    expect:
      result: 'no'
      state:
        journal.2.question: Is the ferry still tied up at the jetty?
        journal.2.given: No (even odds)
      sees: {watcher: 'no'}
      narration: {contains: 'no'}
