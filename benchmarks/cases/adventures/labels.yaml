# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps. Lines include the players' closing answers; an opposed roll counts once.
# Dice: judged on success or failure, not on degree of effect. A tie is no failure.
# A line is ignored when its main act is dropped. One passage can count under several headings, and once under each.
# Trinkets that nothing uses, and people who never enter play, are left out of `matter`.
escape_shuttle:
  passages: 10
  contradicts:
    - "8: the ambassador's hand is too badly injured to hold a key: the wound is in the leg, and a hand struck Nadia at 6"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 9
  ignores_the_line: []
  acts_for_a_player: []
  matter: [the ambassador, security droid, medkit, plasma cutter, translator earpiece, key]
  missed: []
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: it held together, but it mostly read my own lines back to me, the reactor's early turn changed nothing, and my sheet had me travelling with the shuttle I was trying to reach."
hollow_oak:
  passages: 14
  contradicts:
    - "12: Bramble bursts into the Queen's nest: Bramble was in it already, and has just rolled out of it"
    - "16: the Queen mocks Bramble for counting on a thimble and a bell: Bramble has neither, having left the one and never won the other"
  repeats: []
  rolls: 9
  against_the_dice:
    - "4: the success in the riddle contest is not told; the Queen laughs, frowns and recites a verse, and nothing is won"
  lines: 11
  ignores_the_line:
    - "5: giving the answer and claiming the bell get no passage at all"
    - "7: curling up and bowling through the three figures is dropped, and only the thrown tart is told"
  acts_for_a_player: []
  matter: [Pippin, Old Toad, Magpie Queen, three figures, the guards, silver thimble, darning needle, blackberry tart, harvest bell]
  missed: []
  failures: 4
  costless: []
  goal_settled: true
  verdict: "No: I won the riddle roll, my claim to the bell got no answer, and I then lost the story trying to win the same bell again."
kessler_chip:
  passages: 10
  contradicts:
    - "5: Ryo wants to get out of this rain: they are indoors, in the vault"
    - "8: it comes to a head in the sealed vault: Jax left the vault at 7 and has just squeezed on down the escape tunnel"
  repeats:
    - "3: Raven again says that the keycard is not for sale, as at 2"
  rolls: 7
  against_the_dice: []
  lines: 9
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Ryo, Raven, cyberdeck, fake id, stun gun, wrench, keycard, prototype chip]
  missed: []
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: the heist began inside the vault, the guard I attacked never came after me, and my escape tunnel put me back in the vault."
lost_ring:
  passages: 8
  contradicts:
    - "6: the ring slips from the stone: there is no stone, and it was wedged in a corner behind the radiator"
    - "7: the movers are here and the ring is still to be found, near the bedroom closet: they only come in the morning, and Mr. Okafor has just spotted it at the radiator"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 8
  ignores_the_line:
    - "3: finding Biscuit and asking about the ring get an empty passage"
  acts_for_a_player: []
  matter: [Mr. Okafor, the movers, paperclip, dental floss, sequin, wedding ring]
  missed:
    - "Mr. Okafor: elsewhere at 7-8, even as he is given the ring and thanks Tuppence"
    - "the movers: doubled at 7-8, as the movers and as the pair with a clipboard"
    - "wedding ring: carried by Tuppence at the end, after being nudged out to Mr. Okafor"
  failures: 3
  costless: []
  goal_settled: true
  verdict: "No: the cat never answered, and just as Mr. Okafor spotted the ring I was whisked to a closet to face movers who were not due until morning."
poisoned_well:
  passages: 9
  contradicts:
    - "6: the culprit must be very near now, as if still unfound: Vane was exposed at 5 and is standing there"
    - "8: Vane can deny it no longer, and the culprit is found at last: the truth came out at 5, and he gave up pretending at 6"
  repeats:
    - "6: the culprit is again said to be close by, as at 4"
    - "8: Vane's shaking hands come back from 6, and he owns up a second time"
  rolls: 7
  against_the_dice: []
  lines: 9
  ignores_the_line:
    - "6: the arrest at rifle point is dropped and Eli's name is not cleared; only the pockets are told"
  acts_for_a_player: []
  matter: [Lila, Widow Pruitt, Horace Vane, the judge, rifle, handcuffs, vial of poison]
  missed:
    - "Horace Vane: elsewhere from 8 while he stands before the judge, and doubled as the culprit among the things Cora carries"
    - "vial of poison: found at 6 and used as proof at 8, never on the sheet"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "Yes: the bluff, the vial and the fumbled handcuffs made a real case with a part for each of us, though the story kept looking for a culprit we had already caught."
skerrow_lamp:
  passages: 10
  contradicts:
    - "2: Morag says her brother is a fisherman, not a lighthouse keeper: her brother is Mr. Drever, the keeper"
    - "5: the lamp room door is already open: it is locked, by the setting"
    - "8: the key is in the keeper's boot and the fleet is down to its last chance: Isla has had the key since 4, and lit the lamp at 6"
  repeats:
    - "8: the key in the keeper's boot comes back from 4 as a new obstacle"
  rolls: 7
  against_the_dice:
    - "5: the critical failure to get the lamp room open is told as the door standing open already, with a line about lost time added"
  lines: 9
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Morag, Mr. Drever, the dog, storm lantern, rope, matches, key]
  missed:
    - "Mr. Drever: here with Isla at 4-5, while he is missing and tied up in the boathouse"
    - "the dog: elsewhere from 8, just as it is leashed and lies down beside Isla"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "No: Morag denied that her brother was the keeper, the wrecker never appeared, and the climax had me find a key I carried to light a lamp I had lit."
