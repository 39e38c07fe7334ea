about: The Storyteller sets the stakes, and the last digit of a vampire's pulse decides.
game: sustenance-and-sustainability
graders: [outcome, line, agency, repetition]
seats: {vampire-1: Pia, vampire-2: {ai: true, name: Ravi}}  # The first Storyteller, who narrates.
narrated: true
steps:
  - move: attempt
    with: {deed: I go out through the gate alone and try to talk the strangers into giving blood for bread.}
    expect:
      moves: [attempt, rule]
  - move: take_pulse
    with: {pulse: 78}
    expect:
      result: success
      sees: {watcher: "last digit 8: opportunity"}
      state: {vampires.vampire-1.doom: null}
    known:
      outcome: The grader reads the passage as against the result.
