# Model-labelled by a reader that had seen neither the code nor the prompts, only the six transcripts.
# Numbers are the transcript's steps; 0 is the opening.
# Lines: "Press on.", "Let it stand.", "Close the book." and "I propose we end the story here." are commands; epilogue lines are story lines.
# An opposed roll is one roll. "Tangled weeds" is a failure. A resisted roll counts by its final result.
# A roll is against the dice if the prose gives the opposite outcome or no sign of the outcome; a bare echo of a deed that thereby succeeds is told.
# A line is ignored if its main deed or question gets neither telling nor answer; an echo of the deed is enough.
# Repeats need a distinctive phrase or an unmistakable formula from an earlier passage; echoes of the player and repetition within one passage do not count.
# Acting for a player means giving a hero a deliberate deed that was not typed, not a mishap or a way of doing the typed deed.
# Contradictions are judged on the prose, not on the sheet; what a resist undoes is none.
# Matter: a group is one entry; "more than a turn" is two or more sheets running; junk entries on the sheet are not counted.
piano_swap:
  passages: 8
  contradicts:
    - "2: the only key was held by the auctioneer's wife, against the notes (Dona Celeste herself runs the auction)"
    - "4: a stranger, António, confesses as the hidden enemy, against the notes and 3 (Duarte did the swap)"
    - "5: the proof against Duarte convicts António of the swap, against the notes and 3"
  repeats:
    - "5: António's 'Yes, it was me.', word for word as at 4"
  rolls: 3
  against_the_dice: []
  lines: 5
  ignores_the_line:
    - "3: the question of what mark tells the real piano from the fake is never answered or refused; Tavares recites the secret instead"
  acts_for_a_player: []
  matter: [Old Mr Tavares, Dona Celeste, Rui, Duarte, António, the real Bechstein, tuning lever, cracked phone, service notebook]
  missed:
    - "the real Bechstein: found at 4 and played at 5, never listed, only mentioned in the goal and a learned fact"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: my own secret was read back to me on the second line, and then a stranger confessed to Duarte's crime."
stolen_bell:
  passages: 12
  contradicts:
    - "8: the church bell clings to the mule's neck, though it fell onto the buckboard at 6 and was lashed down there"
    - "19: Hattie stands on the mesa with the bell ringing, though she brought it down to the base at 8 and nothing took it back up"
  repeats:
    - "10: word of a failure reaches the absent Silas Crake, who gloats in a one-liner, as at 6"
  rolls: 10
  against_the_dice:
    - "12: a lesser success that ends the danger, yet though the horses rear, the mule cannot be driven through and no escape is told"
  lines: 11
  ignores_the_line:
    - "20: hogtying Crake and taking him and the bell to Perdition gets no passage"
  acts_for_a_player: []
  matter: [Silas Crake, the bell, the mule, the rattlesnake, the search party, shoeing hammer, lariat, flask of rye, disguise, remain scroll]
  missed:
    - "the bell: taken at 6-8 but never carried, and still a learned fact, hanging from a rope, at the end"
    - "the rattlesnake: still here at 2-13 after being flicked away, and also Elsewhere as The snake"
    - "the search party: never listed as here at 10-12, while Hattie talks to them and charges them"
    - "shoeing hammer: gone from the sheet from 12, though only used to bang the bell"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "No: rooting Crake with a found scroll was fun, but the bell dropped out of the goal, its homecoming was never told and my last line got silence."
frost_fair:
  passages: 7
  contradicts: []
  repeats: []
  rolls: 3
  against_the_dice: []
  lines: 5
  ignores_the_line:
    - "4: Father reads the letter, but the question of what Mother asks of him is never answered or refused"
  acts_for_a_player: []
  matter: [the father, lantern, mother's last letter, boathook, coil of rope, three shillings]
  missed:
    - "the father: Elsewhere at 0-2, with nobody here, while he is at the press in the booth"
    - "mother's last letter: handed to Father at 4, then on the sheet under nobody to the end"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: Father never argued, the letter said nothing, and we were declared ashore without ever leaving the booth."
ninth_gallery:
  passages: 8
  contradicts:
    - "0: Karsalt is a person who is here and speaks, against the notes (it is the town)"
    - "2: Karsalt, the town, again answers as a person"
    - "4: Karsalt, the town, comes hurrying after Ilvane; and she comes away with the lantern that Lena was told to keep and has in hand"
    - "7: three miners are brought out, Old Jory among them, though he is dead (notes, 4) and this very passage leaves his double behind"
    - "8: Karsalt, the town, speaks the last word as a person"
  repeats: []
  rolls: 6
  against_the_dice: []
  lines: 7
  ignores_the_line: []
  acts_for_a_player:
    - "4: Ilvane takes the lantern, though the player refused it"
  matter: [Osk, Petra, Wick, the thing wearing Old Jory, Overseer Dunmore, Lena, the head of the company, safety lamp, brass plumb bob, falsified map, lantern]
  missed:
    - "the thing wearing Old Jory: never listed as a presence or as the threat; after 4 it is still plain Old Jory, a miner to be rescued"
    - "Overseer Dunmore: holds the sluice key in the notes, never on the sheet"
    - "falsified map: handed to Lena at 4, then on the sheet under nobody to the end"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: the town walked about and blurted my secret, nothing answered my knock, and I was congratulated on rescuing a dead man."
swimming_lesson:
  passages: 7
  contradicts:
    - "0: Mr. Adeyemi will cancel for want of new glasses, against the premise that he means to cancel out of fear"
  repeats: []
  rolls: 4
  against_the_dice: []
  lines: 5
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Mr. Adeyemi, the swimming teacher, bent safety pin, lavender soap]
  missed:
    - "Mr. Adeyemi: Elsewhere at 4-6, with nobody here in a place called The foot, though he has just got into the pool before Tuppence"
    - "the swimming teacher: comes out and is decisive at 4, never on the sheet"
    - "bent safety pin: gone from the sheet from 1, though only used to pick the lock"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: it was gentle and held together, but it mostly echoed my own lines, and Mr. Adeyemi's fear was never explored or overcome on the page."
hidden_goose:
  passages: 11
  contradicts:
    - "0: the story begins in the landlord's apartment, against the premise that it is dev's home the landlord is coming to inspect"
    - "5: the landlord calls dev Omar and demands to know about the goose, which was safely hidden in the van at 3"
    - "9: the landlord never found out and is gladdest of all, though he spoke of the goose at 5 and 7 and has just rounded on dev at 8"
  repeats: []
  rolls: 6
  against_the_dice: []
  lines: 9
  ignores_the_line:
    - "4: neither the hoovering nor opening the door is told; the landlord is simply there, saying dev has gone too far"
  acts_for_a_player: []
  matter: [the landlord, Omar, the goose, frozen peas, bluetooth speaker]
  missed:
    - "the goose: absent from the sheet at 0-2 while in the room, then here at 3-10 while in the van and driven away"
    - "Omar: still here at 8-10 after driving off round the block"
    - "bluetooth speaker: handed to Omar at 8, then on the sheet under nobody to the end"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: Omar and the van were fun, but the landlord knew about the goose, sprang a senseless trap, then thanked me for his never finding out."
