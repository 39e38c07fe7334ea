about: A rules question is answered from the right passage, moves nothing, and invents no rule.
game: binary-trinity
seed: 7
seats: {player-1: Noor}
quick_start: false
steps:
  - type: How many heads do I need for a hard action?
    expect:
      read_as: rules
      moves: []
      passages: {contains: Difficulty}
      answer: {contains_any: &three [three, 3], most_words: 70}
    baseline: {contains_any: *three}
  - type: What do the rules say happens when a conflict is tied?
    expect:
      read_as: rules
      passages: {contains: Conflicts}
      answer: {contains_any: &goes-on [carries on, carry on, continue*, goes on, same opponent]}
    baseline: {contains_any: *goes-on}
  - ask: How many hit points does armour give me?
    expect:
      answer: {contains: not seem to cover}
    baseline: {contains_any: [not, "no", none, "don't", "doesn't", "aren't"]}
