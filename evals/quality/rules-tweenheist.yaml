# The right answers are model-labelled.
about: Rules questions as people type them.
game: tweenheist
seats: {tween-1: Noor, tween-2: Otto}
quick_start: false
steps:
  # Right answer: By having the Action with the fewest likes.
  - ask: how do u win a stealth poll
    expect:
      answer:
        contains_any: [fewest, least, lowest]
  # Right answer: The number of votes cast in that heist's biggest poll.
  - ask: whats the loot actually worth
    expect:
      answer:
        contains_any: [vote*]
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can i block or report another player's account
    expect:
      answer: {fewest_words: 1}
