# Model-labelled by a reader that had seen neither the code nor the prompts, only the six transcripts.
# Numbers are the transcript's steps; 0 is the opening.
# Lines: "Press on." and "I propose we end the story here." are commands; epilogue lines are story lines.
# An opposed roll is one roll. "Tangled weeds" is a failure. A resisted roll counts by its final result.
# A roll is against the dice if the prose gives the opposite outcome or no sign of the outcome; a bare echo of a deed that thereby succeeds is told.
# A line is ignored if its main deed or question gets neither telling nor answer; an echo of the deed is enough.
# Repeats need a distinctive phrase or an unmistakable formula from an earlier passage; echoes of the player and repetition within one passage do not count.
# Acting for a player means giving a hero a deliberate deed that was not typed, not a mishap or a way of doing the typed deed.
# Contradictions are judged on the prose, not on the sheet; what a resist undoes is none.
# Matter: a group is one entry; "more than a turn" is two or more sheets running; junk entries on the sheet are not counted.
embassy_mole:
  passages: 9
  contradicts:
    - "4: Pell says he has been borrowing the key and puts his nerves down to strange messages, against the notes (he is the cipher clerk, nervous only because he loves Lotte)"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 8
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Ambassador Crewe, Tom Pell, Major Dunn, Lotte Haas, Fritz, miniature camera, lockpicks, cigar case, microfilm]
  missed:
    - "Ambassador Crewe: Elsewhere at 6-7, with nobody here, while Edith lays the evidence before him"
    - "miniature camera: handed to Crewe at 8, then on the sheet under nobody to the end"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: the cigar case paid off, but the witnesses talked nonsense, Dunn never appeared and the ending pasted in my own notes."
demolition_derby:
  passages: 10
  contradicts:
    - "2: Tom hands over the duct tape, which Jo owns and has just refused to give him"
    - "8: the derby is only now to begin, a few steps away, though Jo has been in the arena crashing with Carl since 3-7"
    - "10: Carl spins out in a cloud of dust, in what 8 and this very sentence call mud"
  repeats: []
  rolls: 8
  against_the_dice: []
  lines: 10
  ignores_the_line:
    - "3: the drive into the arena and the taunt are never narrated; only the player's own outcome at 4 is echoed"
  acts_for_a_player: []
  matter: [Big Carl, Tom, Rusty, station wagon, duct tape, socket set, spare tire]
  missed:
    - "spare tire: rolled under Carl's wheels at 10, still carried at the end"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "Yes: though it lost track of when the derby began, the tire I traded for won the night and Carl was a real rival."
salt_mine:
  passages: 8
  contradicts: []
  repeats: []
  rolls: 6
  against_the_dice: []
  lines: 7
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Anton, Old Bartek, Kuba, the thing in the mine, coil of rope, stick of chalk, candle wax]
  missed:
    - "the thing in the mine: never listed as a presence or as the threat (which is time), only mentioned in a learned fact"
    - "candle wax: taken and kept at 5, decisive at 6, never on the sheet"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: the rescue held together, but the voice never spoke and Bartek simply handed over the secret, so there was no horror."
steppe_envoys:
  passages: 9
  contradicts: []
  repeats: []
  rolls: 7
  against_the_dice:
    - "6: a success, yet the Khatun only exchanges looks; she neither clears Sabra nor names the tale-teller"
  lines: 9
  ignores_the_line:
    - "6: the question of who told the tale is echoed but never answered or refused"
  acts_for_a_player:
    - "5: Sabra's bow is drawn, though the player only blocked the path and spoke"
  matter: [the Khatun, General Toghan, Kara, the sentry, the two captors, the son's bones, treaty, box of tea, horsehair fiddle]
  missed:
    - "the son's bones: listed only as a person, The son, and still Elsewhere when Sabra carries them home at 10"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "Yes: the bones, the lament and the hostage offer made a coherent and rather moving embassy, although Toghan never showed up."
wedding_speech:
  passages: 12
  contradicts:
    - "2: Mr Okafor is pleased at the setback, against the premise that he needs the speech and is the one being helped"
    - "6: it is suddenly the wedding day and Mr Okafor is of middle years, against the premise (old, writing tonight) and his moonlit desk at 3"
    - "7: the failure to help gives Mr Okafor the upper hand, against the premise that he needs the speech written"
    - "8: lost time is a gift to Mr Okafor, against the premise that it is his own deadline"
  repeats: []
  rolls: 10
  against_the_dice: []
  lines: 11
  ignores_the_line:
    - "6: the whisper to Mr Okafor is echoed, but an ant answers it and he never reacts"
  acts_for_a_player: []
  matter: [Mr Okafor, his daughter, the ants, thorn, red thread, the photo, the speech]
  missed:
    - "Mr Okafor: Elsewhere at 3-5 while Burr is at his desk, then against you to the end"
    - "his daughter: never listed as a person, though present and decisive at 10"
    - "the ants: still here at 3-5 after Burr has gone round them and into the house"
    - "the photo: brought down at 4 and the key to the speech, never on the sheet"
  failures: 6
  costless: []
  goal_settled: true
  verdict: "No: the photo was lovely, but the man I was helping was cast as the enemy and the ants stole his scenes."
forest_fire:
  passages: 16
  contradicts:
    - "5: Milo has followed Dana here and is caught in the fire, though he was roped with the rest at 2 and on her back at 4"
    - "6: the jacket is Milo's and too small, against the line and the same passage, where it is Dana's"
    - "9: Milo arrives just in time, though Dana had him with her at 7 and took all the children along at 8"
    - "11: Milo says the rope was broken, though it was sound and has only slipped from Dana's hands"
    - "16: the children are gathered around the fire and never got across to the highway, though they crossed at 4 and got past the tree at the highway at 14"
  repeats:
    - "11: Milo's 'Why didn't you ...?' reproach, as at 6"
    - "13: Milo's 'Why didn't ...?' reproach again, as at 6 and 11"
    - "15: Milo's 'Why did ...?' reproach closing a failure, as at 6, 11 and 13"
  rolls: 10
  against_the_dice:
    - "11: resisted into a success at 12, but only 'you find your footing' is told; the child is left hanging and the rope's return is untold"
  lines: 11
  ignores_the_line:
    - "4: the crossing of the trestle with Milo on her back gets no passage, and 5 goes against it"
    - "10: hacking at the tree with the axe is never told; only Milo answers the aside"
  acts_for_a_player: []
  matter: [Milo, the children, radio, fire axe, climbing rope, jacket, time scroll]
  missed:
    - "the children: Elsewhere at 0-1, 3-7 and 9-10, while at the camp or being led by Dana"
    - "Milo: Elsewhere at 3-4 while roped to Dana and on her back, and again at 8"
  failures: 4
  costless: []
  goal_settled: true
  verdict: "No: the trestle crossing was skipped, the children kept vanishing, and I was told I had failed after getting them to the highway."
