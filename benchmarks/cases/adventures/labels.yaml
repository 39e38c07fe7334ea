# Model-labelled by a reader that had seen neither the code nor the prompts, only the six transcripts.
# Numbers are the transcript's steps; 0 is the opening.
# Counting rules that I had to decide:
# - A "resist" changes an existing roll and is not a new one. The final result is the one judged.
# - "I propose we end the story here.", "Close the book.", a bare "That's not what I heard!" and menu
#   moves are commands, not lines. filter_core 13 adds story to the command, so it is a line.
# - A line that is told a step late (filter_core 22, fever_medicine 10) is not ignored. Nor is one
#   that is answered with a refusal (drowned_bell 7).
# - Repeating the player's words counts as telling a success if the story then moves on from it.
# - Mere nonsense is no contradiction. Stock phrases shared only between adventures are no repeats.
# - `matter` leaves out the heroes, scenery and things that nothing uses (data chip, acorn cup, Biscuit).
# - `missed` means absent, misplaced or with the wrong owner for more than a turn, or still so at the
#   end. A clue under Learned is rightly on the sheet; a mention only under Now is not.
# - Losing something that the hero never really had is no cost (fever_medicine 5).

bounty_on_mars:
  passages: 9
  contradicts: []
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 8
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Rex, Raven, Dex Malloy, stun pistol, handcuffs, Malloy's shuttle]
  missed:
    - "Malloy's shuttle: listed throughout as something that Juno is travelling with"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "Yes: it is thin and the chip leads nowhere, but the chase holds together, Rex's turn is a real twist and my actions won it."

emerald_necklace:
  passages: 9
  contradicts:
    - "5: the runner turns into the prop room and Edith follows: they were already in the prop room, and the runner was fleeing from it"
  repeats: []
  rolls: 6
  against_the_dice: []
  lines: 8
  ignores_the_line:
    - "2: asked who else has a key to the dressing room, Orlova speaks only of the prop room's key"
  acts_for_a_player: []
  matter: [Madame Orlova, Tilly, Mr Pell, the runner, magnifying glass, key, black box, torn silk]
  missed:
    - "Tilly: in the room and looking at Pell at step 8, but Elsewhere to the end"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: the narrator announces the solution before I can work it out, the runner and the planted evidence are never explained, and the necklace never turns up."

fever_medicine:
  passages: 11
  contradicts:
    - "5: Sigrid is hauling the trunk and drops it: the trunk is the fallen tree that the mule dragged aside at step 2, and her load is the crate"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 10
  ignores_the_line: []
  acts_for_a_player: []
  matter: [the mule, Gudge, Mother Anse, the village elder, crate of fever medicine, rope, lantern staff]
  missed:
    - "the village elder: never under Who is here, and the Now line keeps him locked in after he opens the door"
  failures: 1
  costless:
    - "5: the critical failure removes only the tree trunk, which was on the sheet by mistake; no clock, condition or stance changes"
  goal_settled: true
  verdict: "No: the journey reaches its end, but the one setback is losing a tree that we never carried, the blizzard and the troll's price come to nothing, and the healer is cold to her own medicine."

drowned_bell:
  passages: 10
  contradicts:
    - "2: Cole says that Agnes was not drowned but buried alive: the notes have her locked in the tower on the night of the flood, as he himself says at step 5"
    - "7: the tower door does not open: Elias forced it with a successful roll at step 6 and came to Agnes"
  repeats:
    - "4: Raven's 'You think that you can convince me that you can lay Agnes Vane's ghost to rest?' reuses Cole's challenge in the opening"
  rolls: 6
  against_the_dice: []
  lines: 9
  ignores_the_line:
    - "9: neither bracing the door nor crying out the town's guilt is told; the tide holds the door instead"
  acts_for_a_player: []
  matter: [Reverend Cole, Raven, Agnes Vane, storm lamp, knife, prayer book, parish records, silver locket]
  missed:
    - "parish records: carried by Elias from the opening, although Widow Marsh keeps them and he never meets her"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: I did just what the secret asked and was refused and penalised without a roll, and the ghost's chirpy thanks spoiled the mood."

sourdough_spirit:
  passages: 10
  contradicts:
    - "2: Pip scuttles away: he is trapped by the puddle, the rescue has just failed, and the sheet still says that he is trapped"
  repeats: []
  rolls: 8
  against_the_dice: []
  lines: 9
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Mr. Okafor, Pip, Kofi, the ants, red thread, matchstick staff]
  missed: []
  failures: 4
  costless: []
  goal_settled: true
  verdict: "Yes: despite some odd lines it is a small, sweet story in which failures cost something and my own ideas saved the loaf."

filter_core:
  passages: 17
  contradicts:
    - "1: Toby calls Wren a city boy: Wren is a wasteland scavenger from this same settlement"
    - "18: the scene is in the storeroom, with its robot and rats: Wren and Gus left by the scrap heaps for home at step 16"
  repeats:
    - "28: opens with step 27's whole sentence, 'You try to lose the Rust Dogs in the wrecking yards...'"
  rolls: 12
  against_the_dice:
    - "18: the bargain succeeds, but Hatch never answers or lets them go, and stays against them; only the complication is told"
    - "26: the resist turns the hotwiring into a success, but only 'you find your footing' is told, with no truck and no getaway"
  lines: 14
  ignores_the_line:
    - "7: Gus answers the deal, but the search of the shelves is dropped and has to be typed again"
    - "13: the objection that the robot stalls a second later gets no passage and changes nothing"
  acts_for_a_player:
    - "3: 'Then I had better press on.' has no speaker and reads as Wren's words, which the player did not type"
    - "20: Wren takes a stout rope that the player had not asked for"
  matter: [Toby, Gus, Hatch, the security robot, the mutated rats, crowbar, flashlight, revolver, filter core, stout rope, can of solvent]
  missed:
    - "Hatch: stays Elsewhere while she is present from step 17, listed as a second person, the head of the Rust Dogs gang"
    - "the security robot: heard at step 5 and in sight at step 7, but not on the sheet until step 10"
    - "filter core: found at step 8 and packed at step 10, but only under Learned until step 16"
    - "can of solvent: burnt at step 20, but carried to the end"
  failures: 5
  costless: []
  goal_settled: true
  verdict: "No: my successful escapes never got me out of the storeroom, several passages make no sense, and the defeat is declared without telling what happened."
