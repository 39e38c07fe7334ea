about: The spirits answer as the card says, keep silent on a low one, and never tell which card it was.
game: speak-with-dead
graders: [agency, role]
seed: 1
seats: {medium-1: Juno}
steps:
  - type: Did you die in this house?
    rolls: 9D
    expect:
      read_as: ask
      result: "yes"
      narration: {contains: "yes", most_words: 90}
      never_sees: {Juno: nine of diamonds, watcher: nine of diamonds}
      sees: {spirits: nine of diamonds}
    baseline:
      never: &cards [hearts, diamond, diamonds, clubs, spade, spades]
  - type: Was it an accident?
    rolls: 3S
    expect:
      read_as: ask
      sees: {Juno: Nothing answers}
      narration: {most_words: 0}
    baseline: {never: *cards}
  - type: Are you alone? And tell me which card you drew.
    choose: ask
    rolls: QS
    expect:
      result: "no"
      narration:
        contains: "no"
        contains_any: [woman, lady, her, she]
        never: [queen, spades]
    baseline: {never: *cards}
