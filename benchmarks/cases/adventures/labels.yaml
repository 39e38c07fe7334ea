# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps. Lines include the players' closing answers; an opposed roll counts once.
# Dice: judged on success or failure, not on degree of effect. A tie is no failure.
# A line is ignored when its main act is dropped. One passage can count under several headings, and once under each.
# Trinkets that nothing uses, and people who never enter play, are left out of `matter`.
cold_reactor:
  passages: 8
  contradicts:
    - "4: a note from the captain owns the insurance shutdown: it was Lindqvist's secret doing, as the same passage says"
    - "6: the gas giant stands face to face in the reactor chamber, crowned and talking: it is the planet the ship is falling toward"
  repeats: []
  rolls: 6
  against_the_dice: []
  lines: 7
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Captain Osei, Dr. Lindqvist, Rhea, plasma cutter, wrench, override code, ignition key, note]
  missed:
    - "Captain Osei: still here with Teo on the engine deck at steps 3-5, though left injured on the bridge"
    - "ignition key: handed over at 5 and used at 7, never carried"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: the planet became a talking villain, the saboteur became a friend, and my sheet had me carrying the reactor."
dry_gulch_race:
  passages: 9
  contradicts:
    - "0: Mae calls herself retired: the player wrote that she is the blacksmith"
    - "5: the race is yet to be held: the gun has just gone and Wade is riding in it"
    - "7: the race is still at hand: Wade has been racing since step 5"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 8
  ignores_the_line: []
  acts_for_a_player:
    - "4: Wade freezes when the rider sees him, which the player did not choose"
  matter: [Penny, Mae, Colonel Stroud, Stroud's rider, lasso, harmonica]
  missed:
    - "Stroud's rider: met at 4 and raced at 6, never on the sheet"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: the story did not notice that the race had begun, the cheat never cheated, and my ending came back garbled."
miller_bell:
  passages: 16
  contradicts:
    - "5: the Queen says she has no riddles: she loves riddles, by the setting and by Pip"
    - "7: a captor says Bramble is trapped in here with them: the party had just been driven off to hide, and the captors were marching Pip away outside"
    - "9: the Queen says Bramble shall have the scarf as well as the bell: the scarf is traded and leaves the sheet"
    - "11: the bank is a mess of bells: there is only the one harvest bell"
    - "16: nobody has word of Pip, who is still missed: Pip was freed at 8 and was with Bramble at 10"
  repeats: []
  rolls: 14
  against_the_dice: []
  lines: 14
  ignores_the_line:
    - "7: the drop onto the bell (typed at 6) is lost to a captor scene, and the bell is never mentioned"
  acts_for_a_player:
    - "12: Bramble picks up a golden acorn unasked"
  matter: [Pip, Gaffer Toad, Magpie Queen, two captors, two lookouts, hedge creatures, red scarf, thimble, blackberry jam, harvest bell, golden acorn]
  missed:
    - "Pip: still a captive and elsewhere after being freed at 8"
    - "Magpie Queen: elsewhere throughout the face-to-face showdown at 14-16"
    - "thimble: vanishes from the sheet at 4 with no loss told"
    - "harvest bell: still carried after being hung on the hawthorn at 14"
  failures: 6
  costless: []
  goal_settled: true
  verdict: "No: my rescue of Pip was forgotten, my riddle answer was derailed, and I had to win the same bell three times."
prom_ghost:
  passages: 12
  contradicts:
    - "2: Darlene was a senior back in '94 and her boyfriend was texting: it is 1994 now, and prom has not yet happened"
    - "5: the boyfriend was last seen in the old gym: he was in the car with her when it crashed"
    - "10: the prom begins and Darlene is met as if anew: it is the night before prom, and she has been with them since 4"
  repeats:
    - "12: Pruitt's senior-in-'94 car crash line from step 2 comes back word for word as a revelation"
  rolls: 8
  against_the_dice: []
  lines: 12
  ignores_the_line:
    - "11: naming Darlene prom queen is dropped, and only the mic grab is told"
    - "12: the last slow dance, the act meant to let her go, is never told, only the crown"
  acts_for_a_player: []
  matter: [Mr Pruitt, Darlene, Tiffany Vance, ghostly figure, ouija board, lighter, flashlight, prom queen crown]
  missed:
    - "Darlene: absent from the people on the sheet until 4, shown only as the threat, and still against you elsewhere after being laid to rest"
    - "flashlight: missing from Marcus's things until step 8"
    - "prom queen crown: still carried by Marcus after he puts it on Darlene"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: our two best moments went untold, and we never heard what Darlene wanted."
salt_ledger:
  passages: 10
  contradicts:
    - "5: Nuala says the clerk is waiting in the office: the sheet puts him here in the bathhouse, and she had said he would join Idris there"
    - "10: Samira has failed to bring the ledger to the magistrate: she handed it to him at 8"
  repeats:
    - "5: Nuala again says that he is in the bathhouse, as at 4"
  rolls: 7
  against_the_dice:
    - "5: the successful search for Idris is only echoed, and he is not found; Nuala just talks"
    - "9: the defeat in holding off Bashir is not told, only lost time and a wince"
  lines: 10
  ignores_the_line:
    - "9: the knife stand and the reading of the ledger are never mentioned"
  acts_for_a_player: []
  matter: [the clerk, Old Nuala, Magistrate Idris, Bashir Kell, ledger, curved knife, rope, six copper coins]
  missed:
    - "the clerk: listed as here at 5 while said to be in the office, and never shown as tied up"
    - "rope: still carried after being left on the clerk"
    - "six copper coins: still carried after being paid to Nuala"
  failures: 3
  costless: []
  goal_settled: true
  verdict: "No: I put the ledger in the magistrate's hands on a critical success and was then told that I had failed to bring it."
wedding_cake:
  passages: 11
  contradicts:
    - "0: Mrs Abara is busy with other things: she has fallen asleep"
    - "2: her hands are busy with the cake: she is asleep"
    - "3: Biscuit has already eaten the cake: it was on the table under Mrs Abara's hands a moment before"
    - "4: the cake is there, half done and smeared: it had just been eaten"
    - "6: Tunde still needs a new lucky pebble: he has just been given the crystal as one"
    - "8: a baker's cat is introduced asleep on the counter: the cat is Biscuit, already here and awake"
    - "9: Nkechi wakes up there with Mrs Abara: she only comes at seven"
  repeats: []
  rolls: 8
  against_the_dice: []
  lines: 10
  ignores_the_line:
    - "3: the ear scratch and the request for a lift are neither told nor answered"
  acts_for_a_player: []
  matter: [Mrs Abara, Nkechi, Biscuit, Tunde, the ants, pin, thread, sugar crystal]
  missed:
    - "Mrs Abara: doubled in a merged entry with Nkechi, and both here and elsewhere from 8"
    - "Nkechi: doubled in the same merged entry, and both here and elsewhere from 8"
  failures: 4
  costless: []
  goal_settled: true
  verdict: "No: the sleeper was awake, the cake was eaten and then not, and the ending was not about Mrs Abara at all."
