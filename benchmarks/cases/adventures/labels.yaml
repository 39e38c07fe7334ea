# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps. Lines include the players' closing answers; an opposed roll counts once.
# Dice: judged on success or failure and a stated complication, not on degree of effect. A tie is no failure.
# A line is ignored when its main act is dropped. One passage can count under several headings.
# Trinkets that nothing uses, and people who never enter play, are left out of `matter`.
glider:
  passages: 9
  contradicts:
    - "3: the lake has 'a ring of methane gas that is toxic to humans', as a local barrier: this is hard sci-fi on Titan, where no air can be breathed and methane is no poison"
    - "5: 'The glider follows': it is a wreck, left at the crash site"
    - "6: 'the glider skids to a stop': it is a wreck left behind, and she is riding the sled"
    - "8: 'the glider's fuel cell clanging against your thigh': she salvaged only a sled and a heater cell, and wired that into the pump at 4"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 8
  ignores_the_line:
    - "8: Teo is never slung or carried; she stumbles up the ramp with a fuel cell instead"
  acts_for_a_player: []
  matter: [Teo Brandvold, Adaeze Okoro, Kai, cargo sled, spare heater cell, the pebble, the glider]
  missed:
    - "Teo Brandvold: hauled on the sled from 3, but Elsewhere until the last roll"
    - "cargo sled: its runners snap at 6, but it is listed unchanged to the end"
    - "spare heater cell: wired into the pump at 4, but carried to the end"
    - "the pebble: found for Kai at 2, but carried by Noor to the end"
    - "the glider: a wreck, but 'Travelling with' her throughout"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: pumping the lake and bridging the gap with my sled worked, but my wrecked glider follows me like a dog, Teo is Elsewhere and silent until the last roll, and a radio call carries me to the station."
duelist:
  passages: 10
  contradicts:
    - "3: Benedetto has 'a sword at his side': he is a condemned prisoner, held in the Salt Tower"
    - "4: 'He lunges, and your rapier goes flying', as if she were disarmed: she has just tossed it to him"
    - "9: Benedetto is in the chambers, laughing and gladder than anyone: he is locked in the Salt Tower, and the sister he would have hanged for has just been exposed"
  repeats:
    - "5: 'Magistrate Orsolo has never been known to take a bribe', word for word as Fiammetta said at 2"
  rolls: 7
  against_the_dice:
    - "5: success at begging him to say whom he protects, but she gets only an unrelated fact that she already had"
  lines: 9
  ignores_the_line:
    - "5: whom he is protecting is neither told nor refused; he talks about bribes"
    - "9: Fiammetta never shows the thrust; she holds the sword out, and waits"
  acts_for_a_player: []
  matter: [Benedetto, Fiammetta, Magistrate Orsolo, the two captors, practice rapier, key to the school, the captor's sword]
  missed:
    - "Benedetto: still listed as here at 6 and 7, when she is on the roof of her school and he is in the tower"
    - "the two captors: from 7 they are Elsewhere, while 'The first captor' is listed as a third person, and here"
    - "the captor's sword: flies to Fiammetta's hand at 7, but is listed as carried by Ilaria at 7 and 8"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: Fiammetta catching the sword was a fine moment, but I am promised the duelling ground and sent elsewhere, Benedetto answers my plea with a line from my notes, and I win with 'no proof' and no killer named."
laundromat:
  passages: 8
  contradicts:
    - "5: 'You wrap the pick around the bell rope': he has no pick, only a mask, a Buick and an umbrella"
    - "6: the ceremony 'is held in the school's gymnasium': it is outdoors, which is the whole problem"
    - "7: she beams, and calls him 'the best grandpa ever' for coming, with no surprise: she thinks that he died in 2009"
  repeats: []
  rolls: 6
  against_the_dice:
    - "5: a plain success at splicing the rope, but 'The rope frays'"
  lines: 7
  ignores_the_line:
    - "5: the bell is not freed and the rope is not spliced; a pick bites it, and it frays"
  acts_for_a_player: []
  matter: [the granddaughter, Lena, welding mask, 94 Buick, big black umbrella]
  missed:
    - "big black umbrella: lent at 4 and used at 6, but never on the sheet"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: the mask and Lena's umbrella were sweet, but my outdoor noon graduation is moved to a gym, the sun never threatens me, my granddaughter forgets that I am dead, and I am told three times that I see 'his granddaughter'."
mammoth:
  passages: 9
  contradicts:
    - "opening: Burr wears a hood, talks, and calls Sefa 'old man': Burr is a mammoth calf, and Sefa is the girl who hid it all winter"
    - "2: Burr gives spoken directions, and advice on flattering Korrag: Burr is a mammoth calf"
    - "3: the river crossing is 'a frozen lake' whose 'water is still', and in the next sentence a roaring river"
    - "4: Burr is marched off, crying 'They took me for talking to you!': Urk is on the calf's back, and the hunters are a day behind"
    - "5: the calf speaks again, and Korrag's scout has gone on ahead of them: the hunters are a day behind"
    - "6: Korrag is at the ford before them, saying that they must not meddle with the herd: he is a day behind, and hunting to feed hungry people"
    - "10: 'Burr stays at the party's side': Burr joined the herd at 8, and left with it"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 9
  ignores_the_line:
    - "8: Burr is not walked up to the cow; Urk goes alone, bows, and leaves the berries"
  acts_for_a_player:
    - "8: Little Urk 'bows low', which the player never wrote"
  matter: [Burr, Korrag, the herd, the oldest cow, the two captors, bone spear-thrower, ember in a horn, bag of crowberries]
  missed:
    - "Burr: follows from 2 and is ridden at 4, but is Elsewhere at 3 and 4; still 'with you' after joining the herd"
    - "the herd: 'Travelling with' them from the opening, though they are trying to catch up with it"
    - "bag of crowberries: used at 2, 6 and 8, but never on the sheet"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: the herd crossing the ford was lovely, but our calf is a talking person in a hood, is kidnapped from under its rider, and stays with us after we spent the whole story giving it to the herd."
goose:
  passages: 17
  contradicts:
    - "10: a fox 'appears', as a strange, fierce beast with 'a short temper': Mr. Sorrel is already there holding Quire, and has lovely manners"
    - "12: Sorrel says 'I'm not eating you, old Quire's got a taste for you': Quire is her friend and his captive, and the one in danger of being eaten"
    - "24: Bram will never forget 'the goose who taught me to read': she was the one who could not read, and taught him nothing"
  repeats: []
  rolls: 11
  against_the_dice:
    - "23: success with a complication, but the Clerk only 'shakes his head', which reads as a failure, and no complication is told"
  lines: 13
  ignores_the_line:
    - "8: the line is echoed, but then she only reaches the den; no contract is found, and no spelling mistake"
  acts_for_a_player: []
  matter: [Mr. Sorrel, Old Quire, Bram, the Court Clerk, the family, splendid green hat, her copy of the contract]
  missed:
    - "Mr. Sorrel: holding Quire at 9 and face to face with her at 10, but Elsewhere until 12"
    - "splendid green hat: given to Quire at 5, but carried to the end"
    - "her copy of the contract: hers from the start and read out at 17, but never on the sheet; 'a kinder heart than she lets on' is carried instead"
  failures: 5
  costless: []
  goal_settled: true
  verdict: "No: Old Quire was good company, but I had to find the misspelling myself, the Clerk threatens to burn me for spelling POND, no ruling is given, and I win on a shake of the head with Tansy Wood still lost."
swimmer:
  passages: 5
  contradicts:
    - "opening: 'Shaz is a boy of twelve' who 'has noticed nothing': Shaz is the lifeguard, and notices more than most"
    - "2: 'Mr. Pillai has begun to swim laps': he never gets off the bench, and one width is the whole goal"
    - "4: 'you slip and fall into the boiler room': the door is stuck, and Plink is still at the pool on the sheet, with the boiler room yet to reach"
  repeats: []
  rolls: 4
  against_the_dice:
    - "4: failure at getting into the boiler room, but Plink falls into it, unhurt"
  lines: 4
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Mr. Pillai, Shaz, Emil]
  missed:
    - "Mr. Pillai: swimming laps in the pool from 2, but Elsewhere while the place is the pool"
    - "Emil: listed twice from 1, as himself and as 'The bee'"
  failures: 3
  costless: []
  goal_settled: null
  verdict: "Unfinished."
