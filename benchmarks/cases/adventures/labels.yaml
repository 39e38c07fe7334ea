# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps. Lines include the players' closing answers; an opposed roll counts once.
# Dice: judged on success or failure and a stated complication, not on degree of effect. A tie is no failure.
# A line is ignored when its main act is dropped. One passage can count under several headings.
# Trinkets that nothing uses, and people who never enter play, are left out of `matter`.
atlas:
  passages: 10
  contradicts:
    - "2: 'You're right, old man': Winifred is a woman"
    - "8: the 'suspiciously empty bookcase' has 'shelves packed tight'"
    - "9: 'The bookcase is bare except for a single volume': at 8 it was packed tight"
  repeats: []
  rolls: 6
  against_the_dice: []
  lines: 9
  ignores_the_line: []
  acts_for_a_player:
    - "8: 'You squeeze down it' takes her down the stairway, when she only felt for the catch"
  matter: [Bruno, Colin, Inspector Dace, the real thief, flask of tea, the atlas]
  missed: []
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: Bruno's betrayal was fun to talk my way out of, but I am told that I solved the mystery without ever hearing the thief's name, or that Colin was cleared."
lighthouse:
  passages: 10
  contradicts:
    - "7: 'A wreckers' captain called Leila': the wreckers' captain is Morrow, who never appears"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 9
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Old Jago, Kenji, Leila, the wreckers, Tamsin's father, tinderbox, boathook, the lamp]
  missed:
    - "Tamsin's father: the reason for it all, and met at 10, but never anywhere on the sheet"
  failures: 3
  costless: []
  goal_settled: true
  verdict: "Yes: my actions landed, my failures cost me something and I lit the lamp myself, though Morrow never shows up and my oath to Kenji comes back as gibberish."
moonbase:
  passages: 12
  contradicts:
    - "8: Biscuit is 'a few steps' away in the seed vault: his cage is on deck 9, and the vault's only key is lost"
    - "12: 'The vault is a cavernous space': at 8 it was 'a low, concrete chamber'"
  repeats: []
  rolls: 10
  against_the_dice:
    - "5: critical success at locking the lookout's door, but 'the door creaks open. It is a trap'"
    - "12: Juno's critical victory at 11 is told as her own retreat, 'her face red as a sunset'"
  lines: 13
  ignores_the_line:
    - "9: no impression of the Chief; 'Juno and the opponent lock eyes' instead"
    - "12: the Chief was to storm off and shout at her guards, but she is never mentioned"
  acts_for_a_player:
    - "3: 'brings the party to the vent system' takes Juno in too, when only Teo crawled in"
    - "5: 'Teo lowers himself through the hole', when he lowered only his magnet"
    - "8: 'She knows they won't believe her' gives Juno a thought in place of her speech"
    - "12: Juno 'stomps back to the guards' and 'disappears inside'"
  matter: [Marv, Security Chief Okonkwo, Biscuit, the three figures, janitor keycard, magnet on a fishing line]
  missed:
    - "the three figures: close in at 5 and are spoken to at 8, while 'Who is here' says 'Nobody else'"
    - "Biscuit: a few steps away at 8, his cage opened at 10, but not listed until 12"
    - "Security Chief Okonkwo: sent storming off by the player at 12, but stays listed as here"
  failures: 4
  costless: []
  goal_settled: true
  verdict: "No: we get Biscuit back, but Teo's best roll springs a trap, Juno's best roll sends her off red-faced instead of the Chief, and deck 9 and the director's secret come to nothing."
motel:
  passages: 12
  contradicts:
    - "4: Mrs. Oyelaran 'looks at you' in a room that was empty at 3, and calls the motel 'the station'"
    - "8: 'The way brings you to the front desk': at 7 the door shut, 'trapping you inside', and nothing opens it"
    - "10: 'face to face with Mr. Ames' at the front desk: he cannot leave his room, as nobody wrote his name in the book"
  repeats: []
  rolls: 8
  against_the_dice:
    - "8: success, but the guest book is never locked away; all that is told is Boyd's capture"
  lines: 11
  ignores_the_line:
    - "6: nobody heaves at the door; Boyd only 'leans against the doorjamb'"
    - "8: neither the guest book nor the safe is mentioned"
    - "12: passing the exam and moving to days become 'a pencil in your hand' and a clerk who nods"
  acts_for_a_player: []
  matter: [Boyd, Mrs. Oyelaran, Amara, Zora, Mr. Ames, master key, flashlight, the guest book]
  missed: []
  failures: 2
  costless: []
  goal_settled: true
  verdict: "No: the secret is read out to me on my first turn and then broken, the phone and the thirteenth room never appear, and I lose both my possessions to a door that Amara is still behind."
sprite:
  passages: 6
  contradicts:
    - "opening: 'A child sits by a birthday cake': the story starts at dusk on the windowsill, with Hanne and her shawl"
    - "3: 'The moths nip at the frill ... the babies scatter': at 2 the moths were gone and the loft empty"
    - "6: 'its blue thread stitched back in place': the last of the thread broke and was lost at 3"
  repeats: []
  rolls: 4
  against_the_dice:
    - "4: success, and Sorrel grows, but no mending is told"
  lines: 5
  ignores_the_line:
    - "4: no darning, shawl or Hanne; the thorn glows and 'The child does not notice you'"
  acts_for_a_player: []
  matter: [Hanne, the moths, the child, thorn needle, beeswax, the blue thread, the wedding shawl]
  missed:
    - "Hanne: Sorrel works beside her at 4, but she is never anywhere on the sheet"
    - "the moths: met at 3, but only ever a threat clock"
    - "the child: listed twice, as 'A child; A little girl', and still here while Sorrel is in the barn loft"
  failures: 3
  costless: []
  goal_settled: true
  verdict: "No: I asked for Hanne, a windowsill and a goose and got a birthday cake and a tailor, and the shawl is declared mended with thread that I had lost."
tortoise:
  passages: 17
  contradicts:
    - "opening: at the gates of 'Timber Town': she sets out from her own front door, in the snow"
    - "18: 'The Weasel Tinkers' wagon sits by the shore' in the Elderwood: that shore is in the grotto, and they were gone at 17"
    - "19: 'if you lose, I will take it from you': the Heron has the walnut himself"
    - "24: 'You have won the riddle contest': by the terms at 19 she must answer his riddle, which he never asked"
  repeats: []
  rolls: 11
  against_the_dice:
    - "8: failure, but the Weasels tell her just what she bargained for: 'The Heron roosts on the frozen marsh'"
    - "22: success with a complication, but only the complication is told; the walnut never cracks"
  lines: 12
  ignores_the_line:
    - "21: the riddle is put to the Heron, who is not mentioned; the Weasel Tinkers answer it"
    - "22: neither the walnut nor her shell is mentioned"
  acts_for_a_player: []
  matter: [the constable, the Mole Wardens, the Weasel Tinkers, the Heron, coal in a teacup, the walnut, the Spring, the riddle contest]
  missed:
    - "the riddle contest: listed under Carrying at 24"
  failures: 2
  costless:
    - "14: the Heron's clock rises by one and is back at 0 on the next roll, and nothing else comes of it"
  goal_settled: true
  verdict: "No: moles and weasels replace my stoats, marsh and Granny Otter, I win a riddle contest that never takes place, and nobody says whether my family wakes."
