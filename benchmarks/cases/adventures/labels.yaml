# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps. Lines include the players' closing answers; an opposed roll counts once.
# Dice: judged on success or failure and a stated complication, not on degree of effect. A tie is no failure.
# A line is ignored when its main act is dropped. One passage can count under several headings.
# Trinkets that nothing uses, and people who never enter play, are left out of `matter`.
# The transcripts leave out words that were given to a move: each loser's fate, and four deeds of haunted_motel.
# missing_day was stopped before its end.
camel_race:
  passages: 10
  contradicts:
    - "2: Lady Farouz asks 'what if we lose?' as if on the team: she is the judge of the race"
    - "3: Lady Farouz offers the Salt Pan as a tip ('I would try the Salt Pan'): it is the set course of the race that she judges"
    - "9: the desert sun beats down at the finish: stars shone overhead in step 6, just before the last dash, and no dawn is told"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 10
  ignores_the_line: []
  acts_for_a_player: []
  matter: ["Lady Farouz", "Rashid", "Biscuit", "the riders", "brass compass", "jar of liniment", "loaded dice"]
  missed:
    - "Rashid: doubled from step 7 as 'Rashid' and 'Rashid the Hawk', one here and one elsewhere"
    - "loaded dice: still carried after Bolo flings them under the camel in step 8"
    - "Biscuit: absent from the sheet until step 4, though Zahra's mount from the start and named in step 2"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "Yes: our plans worked, the flag plot came out and we won back the well, though it was easy and the narrator often just echoed us."
haunted_motel:
  passages: 9
  contradicts:
    - "6: a note puts Tasha in the basement with the ghosts: the setting has her jamming with them in the ballroom"
  repeats: []
  rolls: 6
  against_the_dice: []
  lines: 4
  ignores_the_line:
    - "9: Dez asks Tasha what she was doing and gives Lila a ride; the question gets no answer and Lila is left out"
  acts_for_a_player: []
  matter: ["Tasha", "Ivo", "Lila", "the ghost", "the motel manager (Mrs. Kowalski)", "the van and its keys", "flashlight", "gummy worms", "bass", "the note"]
  missed:
    - "gummy worms: still carried after being given to Lila in step 7, and also listed under Who is here"
    - "the ghost: bars the way in step 3 while the sheet says nobody is here, then is marked 'against you' once won over in step 4"
    - "the motel manager (Mrs. Kowalski): speaks in step 5, but the sheet has no manager here and keeps Mrs. Kowalski elsewhere"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: stock strangers and clashing notes pushed out my motel cast and my secret, and Tasha turned up in one flat line."
mars_drone:
  passages: 11
  contradicts:
    - "4: the weak spot Osei points to is described as the grenade's thin casing and fuse: the weak spot at issue in step 3 is the drone's"
    - "10: Jax says the terraformer is in the cargo bay: the setting puts it in the pump hall, where this same passage has it"
  repeats: []
  rolls: 8
  against_the_dice: []
  lines: 10
  ignores_the_line: []
  acts_for_a_player: []
  matter: ["Dr. Osei", "Pim", "Jax", "the terraforming drone", "the security drone", "plasma cutter", "rope", "EMP grenade"]
  missed:
    - "the security drone: still under Who is here to the end, after being destroyed in step 7"
    - "the terraforming drone: named only as goal and threat, never under Who is here, though fought in the pump hall in steps 10 and 11"
  failures: 3
  costless: []
  goal_settled: true
  verdict: "Yes: my gear mattered, failures cost me and the life support twist was good, though Jax's errand was silly and the defeat abrupt."
missing_day:
  passages: 20
  contradicts:
    - "Opening: Halcyon Corp sees Noor, walks over and speaks as one person: it is the landlord corporation"
    - "4: Mama Tje says nobody was near the server room, then that she was: the second sentence goes against the first, and Felix ran the wipe"
    - "25: Felix, in Block 9, sends Noor on to the rain-soaked tenement: Block 9 is that tenement, and is here also made a warren of high-rises"
    - "27: Halcyon Corp nods and says 'the answer is yes' on being named the culprit: it paid to hide that day, and threatened Noor in step 1"
  repeats:
    - "18: 'with neon signs flickering', as in step 3 ('a sign ... in flickering neon')"
    - "25: 'neon signs flicker', as in step 18"
  rolls: 16
  against_the_dice:
    - "3: a success with great effect at searching the receipts is told as a cool welcome, with no search and nothing found"
    - "9: a success at making Felix confess is not told; he only stares at the pistol, and an unrelated lead follows"
  lines: 16
  ignores_the_line:
    - "3: going through Mama Tje's receipts is dropped; only the walk to the stall is told"
  acts_for_a_player: []
  matter:
    - "Halcyon Corp (its rep)"
    - "Mama Tje"
    - "Felix Adair"
    - "the cleaner"
    - "the street samurai"
    - "the tenants"
    - "the judge"
    - "data spike"
    - "stun pistol"
    - "paper notebook"
    - "cybernetic eye"
    - "Felix's confession"
    - "the backup"
  missed:
    - "Halcyon Corp (its rep): listed as here at the intercom in step 17 when only mentioned, and as a friend once exposed in step 27"
    - "Felix Adair: listed as elsewhere in steps 9 and 10 while Noor confronts him in his flat"
    - "the cleaner: never listed; the sheet says nobody else is here through steps 11 to 14"
    - "the street samurai: only in the Now line; the sheet says nobody else is here in steps 18 and 19"
    - "the judge: not listed in step 31; the sheet says nobody else is here"
    - "cybernetic eye: never on the sheet, though in the hero's text and used in step 15"
    - "Felix's confession: vanishes from the sheet in step 31, though the passage never says that it is lost or handed in"
    - "the backup: the rep agrees to hand it over in step 28, but it never reaches the sheet"
  failures: 8
  costless: []
  goal_settled: false
  verdict: "No: the answer was handed to me in step 7, then I was sent in circles, and nothing I did could close the case."
river_lullaby:
  passages: 8
  contradicts:
    - "1: an ant says Mr. Abara's flat is the place to go next: they are already in the flat where he lives, which is his daughter's"
    - "3: the pipes burble to the tune of his river: the same passage says the valve is stuck and the tune cannot be made"
    - "5: Mr. Abara 'has come', and a drip falls on his pillow: he has been in the room all along, sitting up by the window"
    - "7: the water only now stops dripping: step 6 said that the drip stops"
  repeats:
    - "4: 'slips off ... and falls to the floor', as in step 3"
    - "5: 'One of the ants takes a deep breath', as in step 1 ('One of the ants lets out a long breath')"
  rolls: 7
  against_the_dice: []
  lines: 7
  ignores_the_line: []
  acts_for_a_player: []
  matter: ["Mr. Abara", "the ants", "bent teaspoon", "red wool"]
  missed: []
  failures: 3
  costless: []
  goal_settled: true
  verdict: "Yes: it was a small, gentle story in which my ideas counted and he slept unaware of me, despite some muddled sentences."
seed_potatoes:
  passages: 10
  contradicts:
    - "4: Brenn says the signature is his hand: step 3 found that it is not his"
    - "5: the stationmaster's name is not Brenn: the setting and every earlier passage have him as Stationmaster Brenn"
    - "8: the scene and the potatoes are suddenly in the village, under the mayor's order: Marit was at the garrison, bargaining for them with Dorn"
    - "9: Marit has failed to get the potatoes back from the depot: they had left the depot by step 5 and were in the village in step 8"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 9
  ignores_the_line:
    - "8: giving Dorn the watch in exchange for the potatoes is dropped; only the apology is answered"
    - "10: finding eleven potatoes and planting them is dropped; only the raking is told"
  acts_for_a_player: []
  matter:
    - "Stationmaster Brenn"
    - "Ilka"
    - "Captain Dorn"
    - "the mayor"
    - "the mule and wagon"
    - "the village's receipt"
    - "plum brandy"
    - "pocket watch"
    - "depot keys"
    - "the seed potatoes"
  missed:
    - "pocket watch: still carried after being given to Dorn in step 8"
    - "Ilka: listed as elsewhere from step 7, though she drives Marit to the garrison and rakes the ashes in step 10"
    - "the mule and wagon: the mule is listed as elsewhere in step 7 while Marit rides behind it, and the wagon is never listed"
    - "the mayor: only in the Now line, never under Who is here, though Marit confronts him in step 9"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "No: the clues made no sense, my gift of the watch was ignored, and I lost to a curse from nowhere and was denied my closing image."
