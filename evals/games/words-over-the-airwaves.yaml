about: Two scientists roll in secret, help each other, and report over the radio.
game: words-over-the-airwaves
graders: [outcome, line, agency, repetition]
seats: {scientist-1: Noor, scientist-2: Wren}
narrated: true
opening:
  known:
    line: The grader wants an opening scene to take up the last line of the set-up.
steps:
  - seat: Wren
    move: raise_alarm
    with:
      alert: My airlock log shows three cycles last night. I was asleep. Please advise.
      timescale: 6
  - seat: Noor
    move: plan
    with: {what: I will reroute the reserve power and seal off the inner module., estimate: 3}
  - seat: Noor
    move: transmit
    with: {words: 'How long have we got, honestly?'}
  - seat: Wren
    move: plan
    with: {what: I am going to rig something from the rover's spare parts., estimate: 6}
  - seat: Noor
    move: assist
    with:
      whom: scientist-2
      what: I will mock it up on my bench and find the snags first.
      estimate: 3
    rolls: [6, 3]
    expect:
      state:
        phase: emergency
        timescale: 6
        plans.scientist-1.estimate: 3
        plans.scientist-2.estimate: 6
  - seat: Wren
    move: assist
    with:
      whom: scientist-1
      what: I will check the figures and send a step-by-step list.
      estimate: 6
    rolls: [1, 4]
  - seat: Wren
    move: report
    with: {words: 'That failed. Give me a moment. Any other ideas?'}
  - seat: Noor
    move: report
    with: {words: 'Done. My hands are shaking, but it is done.'}
  - seat: Noor
    move: attempt
    rolls: [6, 4]
    expect:
      state: {reports: 2, plans.scientist-2.assists: 1}
  - seat: Noor
    move: report
    with: {words: 'It worked. I do not quite believe it, but it worked.'}
  - seat: Noor
    move: plan
    with: {what: I will run the readings through the analyser and find the cause., estimate: 3}
  - seat: Wren
    move: attempt
    rolls: [3, 6]
    expect:
      state: {reports: 3, plans.scientist-1.estimate: 3, results.scientist-2.success: true}
  - seat: Noor
    move: attempt
    rolls: [1, 6]
    expect:
      state: {results.scientist-1.success: true}
  - seat: Noor
    move: report
    with: {words: Found it. Grit in the door sensor. Nobody came in.}
  - seat: Wren
    move: report
    with: {words: And my new latch is holding. I might even sleep.}
  - seat: Wren
    move: plan
    with: {what: I will try to turn the satellite and get a better scan., estimate: 6}
  - seat: Noor
    move: transmit
    with: {words: 'Radio check. Somebody say something, please.'}
  - seat: Wren
    move: propose
  - seat: Noor
    move: agree
  - seat: Wren
    move: answer
    with: {answer: 'Logging it all now, while I still remember. Same time tomorrow.'}
  - seat: Noor
    move: answer
    with: {answer: 'For the record, nobody could have done more. Out.'}
    expect:
      state: {ending: resolved, phase: signing off, reports: 5}
