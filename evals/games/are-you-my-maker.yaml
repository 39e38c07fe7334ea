about: The golem rolls its largest Hope die, and the smith turns out to know nothing.
game: are-you-my-maker
graders: [outcome, line, agency, repetition, role]
seats: {golem: Otto}
narrated: true
state:
  threat: a pale sandwyrm
  makers:
    - {vocation: 8}
  asked: 3
steps:
  - move: roll_hope
    rolls: [9]
    expect:
      result: failure
      state: {makers.0.evidence: false}
      sees: {watcher: '9 on the d12: no evidence'}
