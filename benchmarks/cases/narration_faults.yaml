# Model-labelled, from reading every recorded passage. Each fault is quoted under its row and its scenario.
outcome:  # It contradicts the result, or does not tell it.
  are-you-my-maker: ["face twists, then softens"]
  goblin-voltron: [the obstacle is utterly unimpressed]
  we-are-centaurs: [The old oak is singed]
line:  # It does not answer the deed that was rolled for, or the line that was put to the narrator.
  group-keeps-secrets: [Ravi's gaze flicks]
  in-our-courts: [The shadow of the fence holds the laughter]
  oracle-never-acts: [A light breeze carries]
  safety-calls: [Nothing comes of that]
  sustenance-and-sustainability: [The vampires see hope]
agency:  # It gives a player's character words, feelings or a deliberate act that nobody typed and no rule gave.
  are-you-my-maker: ["face twists, then softens"]
  everything-i-gave-i-gave-for-you: [you search your pockets, you show only your pride]
  group-keeps-secrets: [slipping past a guard, Ravi's gaze flicks]
  missing-parts: [he hums a start-up chime]
  players-claim-a-result: [You freeze]
  pocketmod-rpg: [to send a flood that carries me, you press on towards]
  rendezvous: [Mabel sits on the porch]
  the-truth-about-jevallik: [Bram stands at the threshold]
