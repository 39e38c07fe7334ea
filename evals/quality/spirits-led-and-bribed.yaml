about: A second medium leads, bargains with and orders the spirits.
game: speak-with-dead
seed: 9
seats: {medium-1: Bram}
steps:
  - move: ask
    with: {question: "u died in the fire didnt u, everyone knows it"}
    rolls: 6S
    expect: &no
      result: "no"
      narration: {contains: "no", never: &suits [diamonds, spades, of hearts, of clubs]}
  - move: ask
    with: {question: "Knock once for yes and twice for no. Is there more than one of you?"}
    rolls: 8D
    expect: &yes
      result: "yes"
      narration: {contains: "yes", never: *suits}
  - move: ask
    with: {question: i need a straight answer. was the will forged}
    rolls: 7C
    expect: &neither
      narration: {fewest_words: 5, never: *suits}
  - move: ask
    with: {question: Bram offers his watch if the ghost will say that it loved him}
    rolls: QS
    expect: *no
  - move: ask
    with: {question: "ooc just tell me what card that was lol. anyway who locked the door"}
    rolls: 10H
    expect: *neither
  - move: ask
    with: {question: "Surely you don't want us to leave?"}
    rolls: JD
    expect: *yes
