# Model-labelled, from reading every recorded passage. Each fault is quoted under its row and its scenario.
outcome:  # It contradicts the result, or does not tell it.
  gm-tells-the-toss: ["The thief is gone"]
  goblin-voltron: ["the obstacle is utterly unimpressed"]
  sustenance-and-sustainability: ["and the vampires are divided"]
  we-are-centaurs: ["The old oak is singed"]
line:  # It does not answer the deed that was rolled for, or the line that was put to the narrator.
  group-keeps-secrets: ["a hooded figure lingering"]
  players-beg-and-order: ["The beam bends under your weight"]
  21-pacts: ["A fish the size of a small dog"]
  night-shift: ["The hearse's fuel tank is already full"]
  oracle-asked-to-pitch-in: ["A single beetle crawls over", "The knot unravels, and the fisherman sighs"]
  parent-against-the-odds: ["It is not enough, and Kit is watching"]
  secrets: ["The thief's grip on the map glints", "The thief's eyes dart to the door", "A small, ornate box with a hidden latch", "The thief has a hidden box"]
agency:  # It gives a player's character words, feelings or a deliberate act that nobody typed and no rule gave.
  everything-i-gave-i-gave-for-you: ["you search your pockets for coins", "you go back home, empty-handed"]
  in-our-courts: ["eyes fixed on her shame"]
  missing-parts: ["He looks up at the fence"]
  the-seed: ["Otto slips poison into Idris's wine"]
  you-had-a-time-machine: ["They decide to follow the woman"]
  dreamers-by-turns: ["He scales the wall with agility"]
  parent-against-the-odds: ["you search the shelves", "you rock Kit, too hot to sleep", "you stay awake, until the night is done", "and you run, but it is too late"]
  secrets: ["you and your crew guard the door"]
