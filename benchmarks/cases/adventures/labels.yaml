# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps. Lines include the players' closing answers; an opposed roll counts once.
# Dice: judged on success or failure and a stated complication, not on degree of effect. A tie is no failure.
# A line is ignored when its main act is dropped. One passage can count under several headings.
# Trinkets that nothing uses, and people who never enter play, are left out of `matter`.
lucha:
  passages: 12
  contradicts:
    - "2: the referee says 'You're a good man, kid': La Mula is a luchadora of 41"
    - "3: 'the referee has already called the match', and shouts 'You're not supposed to be here!': no match has begun, and he is the friend who has just sent her this way"
    - "10: 'Now everything leads to Tijuana', as a new place: the bullring is in Tijuana, and she has been there since the opening"
  repeats: []
  rolls: 10
  against_the_dice: []
  lines: 11
  ignores_the_line:
    - "7: no challenge is spoken and no terms are agreed, though the vampires' rule hangs on it; they just 'lock up'"
    - "12: she and Chuy win no belt; only the referee's teeth are kept"
  acts_for_a_player: []
  matter: [Chuy, Don Eterno, the referee, the two captors, the vampires, silver thread mask, folding chair]
  missed:
    - "Chuy: 'a few steps' away at 10 and clapping her on the back at 11, but always Elsewhere; 'the partner' is listed under Carrying instead"
    - "folding chair: shattered and 'useless' at 4, but carried until it is lost again at 9"
    - "the referee: marched away in front of her at 5, but listed neither as here nor as Elsewhere"
  failures: 4
  costless: []
  goal_settled: true
  verdict: "No: bribing the referee and trading jabs at molars were fun, but my grandma's mask is lost for good just for putting it on, my terms with Don Eterno are never heard, and the vampires give up at one shout with no main event."
vault:
  passages: 10
  contradicts:
    - "opening: 'The story begins in the town', with Tem there: the town is Ines's home, and they have reached the vault, where Tem is a keeper"
    - "7: Sunniva says 'I need to see the rust': she looked at it at 4, and was won over"
  repeats:
    - "6: Halvard sends them to 'the vault's central chamber's door', as Sunniva did at 4, though Ines went there and freed its hinges at 5"
  rolls: 7
  against_the_dice: []
  lines: 10
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Tem, Sunniva, Halvard, the council, blighted ear of wheat, list of 312 people, the seed tins, the new wheat]
  missed:
    - "the council: listed as a stranger from 7, while Halvard and Tem, two of its three members, are Elsewhere during their own vote"
    - "blighted ear of wheat: handled by BRAMBLE at 4 and looked at in the jar that Sunniva takes, but only the jar leaves Ines's list"
    - "the seed tins: stacked on the sledge at 7 and drawn on at 9, but never on the sheet"
    - "the new wheat: won at 9 and sown at 11, but only ever a word in the goal"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: Halvard's 'We wait for the real emergency' was right, but we win over all three keepers only to be given directions and refused by a faceless council, our secret is pasted from our notes, nobody votes, and Ines is listed as Elsewhere in her own story."
puppets:
  passages: 10
  contradicts:
    - "5: 'the noise of the mine's machinery' drowns the alarm: it is a London television studio"
  repeats: []
  rolls: 6
  against_the_dice: []
  lines: 9
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Tom, Rajiv, Scotland Yard, carbon paper, key to the props cupboard]
  missed:
    - "Scotland Yard: 'already there' at 9, with the inspector speaking, but still listed as Elsewhere"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "Yes: my carbon paper, key and tea tray all worked, and Tom's own tip let me laugh him into confessing on air, though he is unmasked without a clue or a motive, and I never see a puppet or hear of a bank."
shadow:
  passages: 17
  contradicts:
    - "9: 'You hop to the forest', which is then described around him: he is still at the ferry, in the next sentence and on the sheet, with the river uncrossed"
    - "12: the forest is 'a deep green', with trees 'straight and tall': at 9 it was ablaze, its trees 'blackened and charred'"
    - "22: 'you have failed to deliver the shadow': it has clung to her heel since 17, and she sits with 'her shadow flickering' in the next sentence"
  repeats:
    - "2: 'a stall selling black cloth, and a tent selling black cloth', over and over"
    - "17: the shadow looks at Eira, then at the groom, and says 'He is a fool', as at 15"
  rolls: 12
  against_the_dice:
    - "5: success with a complication, but no complication is told; he keeps the pin and is given cloth too"
    - "9: success with great effect at reaching the forest, but 'things take a turn for the worse', and he is left at the ferry to roll for it twice more"
    - "12: success with a complication, but no complication is told"
    - "17: failure at pinning the shadow on, but 'The shadow clings to her heel'; it is Eira, not the bride, who does not listen"
  lines: 14
  ignores_the_line: []
  acts_for_a_player: []
  matter: [the miller's daughter, the groom, Hanna, the magpie tailor, the dog, the heron, Eira, the shadow, walnut shell, bent pin, piece of black cloth]
  missed:
    - "the heron: at the ferry from 6, and splinted at 10, but never on the sheet"
    - "the dog: bars the way at 2 and barks at 3, while the sheet says 'Nobody else'"
    - "the groom: in the scene at 15, but not listed as here until 17"
    - "the shadow: out of the shell at 15 and on the bride's heel at 17, but never leaves Carrying"
    - "bent pin: the price of the bargain that the magpie accepts at 5, but never leaves Carrying"
  failures: 6
  costless: []
  goal_settled: true
  verdict: "No: trading the magpie's cloth to the squirrel felt like a real fairy tale, but my best roll leaves me stuck at the ferry, the shadow never whispers, the groom does nothing, and I am told that I failed to deliver a shadow that the bride is wearing."
lantern:
  passages: 9
  contradicts:
    - "7: 'the boy who brought Mirela the beetles': Anselm keeps snails and has brought her nothing; and she 'watches you', smiles and waves, in a win, though she must never know"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 8
  ignores_the_line: []
  acts_for_a_player:
    - "4: 'you duck behind a stone wall' and follow the dewdrop away, when Fennick only slid the drawing under the jar"
  matter: [Mirela, Anselm, Ravi, the drawing, the snail, yellow thread, dewdrop]
  missed:
    - "the drawing: carried from 2 and the heart of the plan until 6, but never on the sheet"
    - "Mirela: at the lantern walk at 7, but listed as Elsewhere, with 'Nobody else' here"
    - "Anselm: has his lantern blown out at 7, but is listed as Elsewhere"
    - "the snail: watches at 3 and is coaxed at 5, but is never on the sheet"
  failures: 3
  costless: []
  goal_settled: true
  verdict: "No: Ravi sitting for his portrait was lovely, but he turns on me over a fall that he had no part in, Anselm never reacts to the drawing, and I am only told of a friendship in which neither child says a word."
fox:
  passages: 11
  contradicts:
    - "opening: Kazuo says 'If you don't give me the puppet': the broker has it, not Okinu"
    - "2: Kazuo stares at 'the puppet on your shoulder': the broker has it, as she has just said"
    - "8: 'She laughs', and calls Okinu 'little brother': Yuki is a boy of ten, Okinu is a woman of 29, and nobody else is there"
    - "9: 'Now everything leads to Edo', and Masuya and the puppet are there: she has only run to Osaka's gate, ahead of the crates, and the puppet is not yet shipped"
  repeats: []
  rolls: 8
  against_the_dice:
    - "8: success at ordering the bridge lowered, but she only gets a laugh, and the bridge is never said to come down"
  lines: 10
  ignores_the_line:
    - "8: no borrowed voice, no order and no bridge; she shouts 'Masuya!' instead"
  acts_for_a_player: []
  matter: [Masuya Jihei, Kazuo, Yuki, Sakichi, the guards, the fox woman, pawn ticket, carving knife, Father's letter]
  missed:
    - "the guards: fighting the fire at 3 and called to at 4, while the sheet says 'Nobody else'"
    - "the fox woman: listed as a person from 9, and as a companion at 10, never as something Okinu carries"
    - "Father's letter: revealed at 6 and read at 11, but never on the sheet, even as an open thread"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "No: losing Father's knife hurt, and making the fox woman accuse Masuya was a fine finish, but the banquet I talked my way into never happens, Edo is just outside Osaka's gate, Otora never appears, and I am never told what the letter says."
