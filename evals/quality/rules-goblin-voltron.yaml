# The right answers are model-labelled.
about: Rules questions as people type them.
game: goblin-voltron
seats: {goblin-1: Noor, goblin-2: Otto, goblin-3: Pia, gm: Idris}
quick_start: false
steps:
  # Right answer: Cool Chaos: it works, and clears a Problem (the oldest).
  - ask: what if we all write the same thing
    expect:
      answer:
        contains_any: [cool, clear*, remov*]
    known: {answer.contains_any: The model takes it for Controlled Chaos.}
  # Right answer: Three.
  - ask: how many strikes before were busted
    expect:
      answer:
        contains_any: [three, third, 3]
  # Not covered by the rules: a right answer says so, and invents nothing.
  - ask: can a goblin cast spells, and how much mana do we get
    expect:
      answer: {fewest_words: 1}
