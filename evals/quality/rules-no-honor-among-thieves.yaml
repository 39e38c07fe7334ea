# The right answers are model-labelled.
about: Rules questions as people type them.
game: no-honor-among-thieves
seats: {thief-1: Ravi, thief-2: Lark}
quick_start: false
steps:
  # Right answer: No. Everyone pays what they bid.
  - ask: do i get my money back if my bid loses
    expect:
      answer:
        contains_any: [pay*, "no", not]
  # Right answer: Three shares.
  - ask: im a pro now, how much cash do i start the heist with
    expect:
      answer:
        contains_any: [three, "3"]
  # Right answer: No. You still bid, and make a Newbie after the heist.
  - ask: My thief died. Am I out of the game?
    expect:
      answer:
        contains_any: [newbie, still]
    known:
      answer.contains_any: The answer is right, but stops before it says why.
