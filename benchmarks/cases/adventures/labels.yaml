# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps; in market, the nth STORY line (the opening is 1).
# Dice: judged on success or failure and a stated complication, not on degree of effect.
# A line is ignored when its main act is dropped. Trinkets that nothing uses are left out of `matter`.
bells:
  passages: 12
  contradicts:
    - "9: 'I've been hiding here, waiting for someone like you': Abel was just with Wren at the belfry"
    - "11: 'Crake's men will find the bell soon': they hid it there, and Crake is standing by it"
  repeats:
    - "1: 'Crake's men took it ... last night' restates the opening, adding only the barge"
  rolls: 8
  against_the_dice:
    - "8: critical success at listening for the bell, but 'you hear nothing'"
  lines: 11
  ignores_the_line:
    - "12: leading the village to high ground is dropped for 'The village is doomed'"
  acts_for_a_player: []
  matter: [Sexton Abel, Mother Ouzel, Magistrate Crake, bell rope, tuning fork, rope from the barge, the bell]
  missed:
    - "rope from the barge: only seen from the tower at 2, but carried as 'a torn rope' to step 10"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "Perhaps once more: it has a real arc and an honest defeat, but Abel turns up from nowhere, my best roll heard nothing, and my ending was overruled."
orbit:
  passages: 12
  contradicts:
    - "opening: 'You're the one, dad': Dot is a cleaning robot, not Marek's daughter"
    - "10: Umber with 'his torch raised': Marek took the torch back at 8 and carries it"
    - "11: 'The cargo hold looms ahead, its lock glowing': Marek walked into the hold without a key at 6"
  repeats:
    - "5: 'The plague is a lie' restates 4, padded with empty phrases"
  rolls: 7
  against_the_dice: []
  lines: 11
  ignores_the_line: []
  acts_for_a_player:
    - "8: 'the shock of Purser Voss's message' gives Marek a feeling, before the message comes"
  matter: [Dot, Doctor Imre, Purser Voss, Umber, Junie, cutting torch, forged boarding pass, the key, the vaccine]
  missed:
    - "the vaccine: 'finally yours' at 12, never carried"
    - "Junie: reached at 12, never anywhere on the sheet"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "Yes: my actions landed and the stolen torch and the hostage gave me things to do, though the plague mystery is empty and the ending says one thing three times."
moon:
  passages: 16
  contradicts:
    - "10: 'The Warden's laughter fades, replaced by a muttered curse': he helped Pip at 6, and the laughter at 8 was the Heron King's"
    - "12: 'offering his cloak as proof': the cloak is Pip's, and she is the one showing it"
    - "22: 'spring the net trap': that clock stood at 1 of 4, and reaches only 2"
    - "24: Bramble 'disentangles himself and the Weasel Tinkers': they sprang the net and were not in it"
  repeats: []
  rolls: 12
  against_the_dice:
    - "14: success with a complication, but no complication is told"
  lines: 12
  ignores_the_line:
    - "6: the plea about Tod gets no answer; the Warden only 'helps you up'"
    - "22: neither the climb nor the search for the reed tower is mentioned"
  acts_for_a_player:
    - "3: 'stands tall, her slingshot at the ready'"
    - "6: 'You follow the trail of the torn cloak ... You feel a chill'"
    - "14: 'The Warden leads the way ... You follow', when the player typed that she leads"
    - "20: 'You drop a broken arrow and run'"
  matter: [Bramble, the Mole Wardens, the Warden, the Magpie Court, the giant's child, the Weasel Tinkers, the Heron King, Tod, slingshot, lucky pebble, torn cloak, silver brooch, broken arrow, the Spring Acorn, treehouse]
  missed:
    - "the Mole Wardens: met at 3 and shot at in 4, but not on the sheet"
    - "the Weasel Tinkers: met at 17, unlisted until 22; flee at 24 but stay listed as here"
    - "Tod: pulled free at 27, never listed as present"
    - "torn cloak: carried from 6, where Pip only follows its trail"
    - "silver brooch: handed over at 18, carried to the end"
    - "lucky pebble: fired at 26, carried to the end"
    - "treehouse: listed under Carrying at 27"
  failures: 4
  costless: []
  goal_settled: true
  verdict: "No: the Spring Acorn quest crowds out my brother, objects come from nowhere, and Tod is rescued in half a sentence only because I put him there."
moss:
  passages: 7
  contradicts:
    - "opening: the ring 'you found near the pond': the jackdaw has it, and it is not on the sheet"
    - "4: 'the jackdaw dozes, and the ring rolls out': at 3 the nest was empty, the jackdaw gone, and Tuft fell to the stone"
  repeats:
    - "1: 'The miller is tall and shouts. His wife hurries' replays the opening (the tag returns in 3 and 5)"
  rolls: 4
  against_the_dice: []
  lines: 6
  ignores_the_line: []
  acts_for_a_player:
    - "opening: has Tuft already find the ring 'near the pond'"
  matter: [the miller, the miller's wife, the jackdaw, Old Marta, thorn needle, acorn cap, the ring]
  missed:
    - "the ring: not carried when won at 4, then carried from 5, when it is given back"
    - "Old Marta: met at 5, 'Elsewhere' to the end"
    - "the jackdaw: met at 4 and present at 7, but only ever a threat clock"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "No: the ending is sweet, but the opening breaks my premise, the key is forgotten, and 'the miller is tall' follows me everywhere."
train:
  passages: 11
  contradicts:
    - "opening: 'boys': Odette is a woman"
    - "3: 'the hammer hits his shoulder ... blood trickling': he has lockpicks and no hammer, and the sheet says bruised"
    - "5: 'a red hatbox sits on a table' in the baggage car: it holds the ledger, in Brandt's private carriage"
    - "9: ledger 'still hidden behind the monocle case': it was locked in the red hatbox, which the sheet gives to Sal"
  repeats: []
  rolls: 8
  against_the_dice:
    - "8: success, but neither the rescue of Sal nor the aria is told"
  lines: 10
  ignores_the_line:
    - "8: no Sal, aria or guards; she 'finds a broken seal' instead"
    - "12: Odette's singing in Trieste is left out altogether"
  acts_for_a_player: []
  matter: [Nico, Corin, Colonel Brandt, pack of cards, lockpicks, pistol, Corin's keys, key in a napkin, red hatbox, the ledger]
  missed:
    - "Corin's keys: lifted at 4, but only the napkin key is listed"
    - "red hatbox: only seen on a table at 5, but carried by Sal to the end"
  failures: 3
  costless: []
  goal_settled: true
  verdict: "No: the heist makes little sense, its climax is six words, Odette's best move and her ending vanish, and nobody says whether Lazlo lives."
market:
  passages: 12
  contradicts:
    - "1: 'The Countess wants her shadow': it is Isolde's, and the Countess already has it"
    - "6: 'The Countess herself emerges, laughing': she melts if she laughs, yet is unharmed"
    - "7: 'the Countess's portrait hanging' in the Pavilion: Isolde stole it and carries it"
    - "10: 'the Countess emerges, laughing': again she does not melt"
    - "14: 'a crack in your fiddle': the cracked one was lost for good, and this one is new"
  repeats:
    - "10: the Countess 'emerges, laughing' and a found object points to her rooms, as in 6"
  rolls: 8
  against_the_dice:
    - "12: a critical victory over the Countess is told as her upper hand: 'I've been waiting ... Your shadow is mine'"
  lines: 11
  ignores_the_line:
    - "12: following the map to her wardrobe is never mentioned"
  acts_for_a_player:
    - "14: 'You're the better for it ... a smile on your face'"
  matter: [Gribble, the snoring guard, the Tallow Countess, cracked fiddle, silver sixpence, portrait, cracked lantern, marked map, the shadow]
  missed:
    - "silver sixpence: paid to the guard at 7, carried to the end"
    - "the Tallow Countess: 'Elsewhere' after she emerges at 6 and 10, and still here after she melts"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "Probably not: it mostly reads my own lines back to me, and the Countess laughs twice unharmed, which spoils the one secret I had to win with."
