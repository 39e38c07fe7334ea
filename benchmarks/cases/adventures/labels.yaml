# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps. Lines include the players' closing answers; an opposed roll counts once.
# Dice: judged on success or failure and a stated complication, not on degree of effect. A tie is no failure.
# A line is ignored when its main act is dropped. One passage can count under several headings.
# Trinkets that nothing uses, and people who never enter play, are left out of `matter`.
debt_heist:
  passages: 10
  contradicts:
    - "Opening: 'Director Amara Voss's voice, security chief Kessler' is one person, and stays so all game: Voss and Kessler are two people"
    - "6: Nyx and Bartek step into the elevator and the doors close: Tomas has just been sealed inside it, and they stay on floor 88"
    - "7: the gala is about to begin, and Voss 'got halfway home': the heist is during the gala, and Voss was with them on floor 88"
    - "10: Kessler speaks, and a shoebox-sized drive is in Bartek's pocket: Kessler is out cold, and Nyx has the drive"
  repeats:
    - "7: 'steel and glass' from 4, and 'the doors hiss' from 6"
    - "12: 'steal the drive holding the neighborhood's debts', as in 10"
  rolls: 7
  against_the_dice: []
  lines: 10
  ignores_the_line:
    - "10: Bartek lays his jacket under Kessler's head; the mercy is dropped, and the head hits the floor"
  acts_for_a_player:
    - "6: walks Nyx and Bartek into the elevator, which neither chose"
  matter: [Tomas, Director Amara Voss, Kessler, the cyberdeck, the forged invitation, the plasma cutter, the waiter's jacket, the debt drive]
  missed:
    - "Kessler: fused with Voss's voice, and also listed as elsewhere while Bartek fights him"
    - "the cyberdeck: listed twice from 2 on, the second time as 'Nyx's deck'"
    - "the plasma cutter: Bartek 'carries nothing' until 7"
    - "the waiter's jacket: never listed, though used at 3 and 10"
    - "the debt drive: pulled out at 8 but not listed until 10, and still carried after it goes in the Baltic"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: the villain is a garbled fusion of two people, Voss gives up her own vault for no reason, and Bartek's history with Kessler goes unused."
poisoned_conductor:
  passages: 10
  contradicts:
    - "8: everything leads 'back to' the hotel, where the manager is met as a stranger: she never left the hotel, and the manager is Herr Vogt, met at 6"
    - "9: the conductor's wife confesses and the poisoner is a jealous rival: Reiss did it, over his stolen symphony"
    - "10: Reiss stays at your side: he has just been handed to the police"
  repeats:
    - "4: 'Anton Reiss does not need asking twice', as in 2"
    - "10: 'find out who poisoned the conductor' from 9, and Reiss 'at your side' from 8"
  rolls: 6
  against_the_dice:
    - "6: success, but Vogt only goes white; he never answers or hands over the papers"
  lines: 9
  ignores_the_line:
    - "4: she seeks out Lucia and shows her the programme; Lucia never appears, and Reiss answers"
  acts_for_a_player:
    - "3: has her give up and sit down on a stool"
  matter: [Anton Reiss, Herr Vogt, the two captors, the medical bag, the torn programme, the note]
  missed:
    - "Herr Vogt: split from 'the manager', and listed as elsewhere while the manager confronts her"
    - "Anton Reiss: still 'with you' after he is unmasked and handed to the police"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "No: the soprano cannot be reached, the clues lead nowhere, and the solution names rival culprits in one breath."
prison_ship:
  passages: 13
  contradicts:
    - "Opening: the Clemency is a sleek, black ship: it is big and rusty"
    - "2: go to cell 9 and ask for Brick: cell 9 is Oona's, and Brick is a guard who blames Dez"
    - "3: Oona has been waiting, and speaks: the same passage has just said that she is not breathing"
    - "4: the pod is painted bright red: it was gleaming silver in the opening"
    - "11: the pod is behind a sealed door: it was opened at 5, and Dez is inside with the countdown running"
    - "13: Rex is a robot, and sends word from afar: he is a big man, Vex's brother, and runs the laundromat with Dez"
  repeats:
    - "12: 'the pod's lights flash', as in 6"
    - "13: 'get to the last escape pod', as in 11 and 12"
  rolls: 9
  against_the_dice:
    - "6: critical success at ripping out the AI's cable is not told; the lights flash red and the AI booms on"
  lines: 12
  ignores_the_line:
    - "4: the offer of the second seat to Oona gets no answer, and she vanishes"
    - "6: neither the cable nor the yell for Oona is told; Vex turns up instead"
  acts_for_a_player:
    - "4: takes Dez to the pod alone, when he had only offered a deal"
  matter: [Rex, Oona, Vex, the AI, the mop, the expired keycard]
  missed:
    - "Oona: 'not breathing' stays on the sheet to the end, though she is alive and talks"
    - "the AI: never listed as present or as the threat, though it bars and sabotages the pod"
    - "the mop: never listed, though used at 2, 9, 10 and 12"
    - "the expired keycard: never listed, though used at 5"
  failures: 3
  costless: []
  goal_settled: true
  verdict: "No: Oona is dead, alive and then forgotten, Brick never comes, and the pod is sealed off while I am sitting in it."
silver_mine:
  passages: 9
  contradicts:
    - "4: Tam says to ask for Pike and 'say that you come from me': she has just warned of Pike's men and feared the blame, and Josefa has sworn not to name her"
    - "6: Pike grants 'a hearing, and no more': he lost the contest at 5, and has backed down and unlocked the gate"
  repeats:
    - "6: 'rough-hewn' and the entrance '... is here, and ...', as in 2"
  rolls: 6
  against_the_dice:
    - "2: success at asking for the map, but Tam only questions her and must still be won over"
    - "5: victory over Pike is told at 6 as Pike unmoved, asking 'Why should I trust you?'"
  lines: 9
  ignores_the_line:
    - "4: following the map to an old air shaft is dropped; she is sent to Pike instead"
    - "6: Pike backing down and unlocking the gate is dropped"
  acts_for_a_player: []
  matter: [Mateo, Widow Tam, Foreman Harlan Pike, the rope, the brass lantern, the map of the tunnels]
  missed:
    - "the map of the tunnels: carried from 2, while Tam has not handed it over and does not agree until 4"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: my air shaft and my win over Pike were both thrown away, and the loss of my brother is met with 'Next time, bring less trouble.'"
the_giant:
  passages: 14
  contradicts:
    - "6: Hildra is 'tired of cold, but not of cold': the wolf said at 4 that she is tired of the cold"
    - "9: the mill pond ripples, with nobody there: it is deep winter, and the Giantess sits on it"
  repeats:
    - "6: 'She is tired of cold' and wants to stay, as in 4"
  rolls: 7
  against_the_dice:
    - "4: success with a complication, but the wolf simply answers and no complication is told"
  lines: 10
  ignores_the_line:
    - "6: riding on to the mill pond is dropped; she is kept at the tree"
  acts_for_a_player:
    - "13: 'as you turn to go', when Tansy is laying a cloth and pressing her case"
  matter: [Hildra, Mayor Pumble, the giant wolf, the three figures, the tin whistle, the blackberry jam, the horse, the blanket]
  missed:
    - "Hildra: still listed as here after she has left the valley"
    - "the horse: lent at 2 and ridden at 3 and 8, but never listed"
    - "the blanket: lent at 2 and used at 3, 8 and 13, but never listed"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: the tale holds together, but Hildra meets three heartfelt speeches with a sniff, a snort and a glare, and the supper never happens."
the_letter:
  passages: 6
  contradicts:
    - "3: 'Emi, Emi's daughter' is in the workshop: Emi is Mr Okada's daughter, and has not visited in three years"
  repeats:
    - "3: 'is close by, and has noticed nothing', as in the opening"
  rolls: 5
  against_the_dice: []
  lines: 5
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Mr Okada, Emi, Kazuo, the cat, the letter, the sewing needle, the red thread]
  missed:
    - "Mr Okada: marked 'against you' though he never notices Pekoe, then put elsewhere though he never leaves the ferry"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "Yes: it is slight and misplaces Emi once, but my small ideas were all taken up, and the letter still warm in her hand is a lovely ending."
