# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps. Lines include the players' closing answers; an opposed roll counts once.
# Dice: judged on success or failure and a stated complication, not on degree of effect. A tie is no failure.
# A line is ignored when its main act is dropped. One passage can count under several headings.
# Trinkets that nothing uses, and people who never enter play, are left out of `matter`.
cook_shed_fire:
  passages: 9
  contradicts:
    - "opening: 'Minnesota is here, and is busy', and speaks to Lorraine: Minnesota is the state that Askel is in"
    - "2: Cody volunteers 'I was at the bowling alley': he will not say where he was, and he was on the road to Duluth"
    - "3: Trish says that 'she was driving him' to the rehab: Cody was the one driving, and he drove his mom"
    - "7: the sheriff, face to face with Lorraine, says 'Cody, you're going to have to tell me': Cody is Elsewhere, and only arrives afterwards"
  repeats: []
  rolls: 6
  against_the_dice: []
  lines: 8
  ignores_the_line:
    - "4: the line is echoed, but then she only reaches the town hall; nothing is looked up, and no raffle winner is named"
    - "5: why Don kept the records in the shed is neither told nor refused; 'it was a mistake', and he will look into it"
  acts_for_a_player: []
  matter: [Cody, Trish, Chief Don, the sheriff, police scanner, tin of lemon bars, the gas can]
  missed:
    - "the gas can: found at 7, and the evidence that wins at 8, but never on the sheet"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: the scanner's 'no signs of forced entry' was a real clue, but the state of Minnesota talks to me, I ask for kitchens and get a mine shaft, and I am told that I found out who burned the shed with nobody ever named."
hedgehog:
  passages: 14
  contradicts:
    - "opening: 'the snow falls in a steady, steady fall': the whole errand is to be done before the first snow"
    - "8: the figures 'are not solid. They are shadows', and he rolls through them: in the next sentence one snatches the jar"
    - "10: 'the wolves are not your friends': they were won over at 6, and are 'a friend' on the sheet before and after"
    - "12: one of the figures 'grabs the jar of blackberry jam': they have had it since 8"
    - "14: the Queen says 'Your mother's sleep is mine', and knows of the debt: Sir Pell keeps the sleeps in secret, and she knows nothing of it"
    - "15: the Queen says 'The sleeps are safe, and I will not part with them': she neither has them nor knows of them"
    - "20: 'The mother wakes, and her eyes flutter open': she cannot close her eyes, and has just been given her sleep back"
  repeats:
    - "1: 'the snow falls in a steady, steady fall', word for word from the opening"
    - "15: 'Somebody has seen it all' and tells Sir Pell, the same setback as at 12"
  rolls: 10
  against_the_dice:
    - "1: success with a complication, but Thorn lets him by and gives directions, and no complication is told"
  lines: 11
  ignores_the_line:
    - "6: a wolf howls 'a tune that sounds like a bill' and agrees to read it, but what the bill says is never read out"
  acts_for_a_player: []
  matter: [the mother, Thorn, Sir Pell, the Frost Queen, the wolves, the three figures, jar of blackberry jam, the bill, spoonful of jam]
  missed:
    - "the wolves: turn on him at 10, and 'are not your friends', but stay 'a friend' throughout"
    - "spoonful of jam: paid to Thorn at 1, but added to what Bramwell carries, until 17"
  failures: 5
  costless: []
  goal_settled: true
  verdict: "No: losing my jam hurt and the snoring chest was a fine finish, but it snows from the first line, my bill is never read, Sir Pell never appears, the Queen knows his secret, and my sleepless mother thanks me by waking up."
pawnshop:
  passages: 10
  contradicts:
    - "7: Baltasar, face to face with the party, says 'Graca, you are a good girl': she is Elsewhere, and only catches up afterwards"
    - "9: Baltasar concedes 'Very well, Reiss. You have the money': it is the visas that were taken, by Ilka, and no money was at stake"
  repeats: []
  rolls: 7
  against_the_dice:
    - "2: critical success at asking where the key is, but she gets only directions to the harbor gate and a fact that she already had"
    - "7: success at searching the papers for their two names, but neither name is found, only a ledger and a torn passport page"
  lines: 10
  ignores_the_line:
    - "2: Graca 'agrees to tell' where the key is hidden, and never does; she recites the notes about the safe"
    - "9: Ilka never picks his pocket; the papers 'flutter to the floor' in front of everyone, and he gives up"
  acts_for_a_player:
    - "3: the inspector answers 'Piano tuning, you say?', though Anton's player only walked there, and said nothing"
  matter: [Graca, Senhor Baltasar, the police inspector, hairpin picks, good gloves, tuning fork, the ledger, exit visas]
  missed:
    - "tuning fork: Anton is never without it, and opens the safe with it at 6, but he carries 'nothing' throughout"
    - "the ledger: found at 7 and read out on the quay at 8, but never on the sheet"
    - "good gloves: left with Graca at 10 and 11, but carried by Ilka to the end"
  failures: 0
  costless: []
  goal_settled: true
  verdict: "No: trading a piano tuning for a police raid was fun, but the raid and the card game never happen, Graca never says where the key is, nothing ever goes wrong, and Baltasar gives up 'the money' when we came for visas."
recipe:
  passages: 7
  contradicts:
    - "1: 'the way to the third-floor flat lies open': Nutmeg is in that flat's kitchen already"
    - "5: the cat is 'too big to fit through the gap between the pot and the lid': he is asleep on top, and is being lured off, with no gap to go through"
    - "6: the card is 'tucked into a corner of the cooker': it has been stuck to the bottom of the pot since 3"
  repeats: []
  rolls: 6
  against_the_dice:
    - "2: success at asking the spider about the card, but Nutmeg gets only the fact from the notes that it remembers everything"
  lines: 6
  ignores_the_line:
    - "2: whether a card ever fell there is neither told nor refused"
    - "3: no smell is followed and no corner is reached; 'The spider agrees', though nothing was asked"
  acts_for_a_player: []
  matter: [Mr. Adeyemi, Bishop, the spider, bent pin, coil of teabag string, the recipe card]
  missed:
    - "Bishop: asleep on the pot from 3, but Elsewhere to the end, while 'The cat' is listed as a second animal, and here"
    - "the spider: 'scuttles off' at 5, but is listed as here to the end"
    - "the recipe card: Mr. Adeyemi has it and reads it aloud at 6, but it is listed as carried by Nutmeg"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "No, though nearly: the cat on the card was a real puzzle and the Sunday reading was touching, but the spider never answers me, I am sent to the flat that I am in, and the card moves just as I win it."
ringstation:
  passages: 9
  contradicts:
    - "7: 'Now everything leads to the mining station', seen from outside as a twisted, rusted hull: Dez has been inside it all along, and has just crawled into its control room"
    - "8: the extra one is found, and it is that a big scarred miner 'is missing': the count is one over, not one short, and the sound was a baby's wail"
  repeats:
    - "3: 'a cramped, dimly lit room', word for word as the opening described a different room"
    - "7: Biscuit says 'the numbers are off' again, as at 5, and the crisis is the malfunctioning life support of 4 again"
  rolls: 7
  against_the_dice: []
  lines: 8
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Biscuit, Rex, doc Imre, the extra one, handheld co2 sniffer, maintenance keycard]
  missed:
    - "doc Imre: behind her locked office door at 5, but listed as here in the maintenance bay at 5 and 6"
    - "the extra one: a person, whom nobody picks up, but listed at 8 as carried with the sniffer and keycard, and never as here"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: the faint wail under the grate was good, but I had to supply the baby myself, Halloran never appears, the iron tablets and the black cube go nowhere, and the big reveal is that some miner is missing."
the_winter_ferry:
  passages: 11
  contradicts:
    - "3: 'The crown's men will be here soon enough' to hang them: the crown has lost the war, and it is the enemy's outriders who are coming"
    - "4: the eel-catcher agrees to lend 'their boats', then has only one, unseaworthy and with no oars: the eel-catchers have boats, and several are hauled at 5"
    - "5: the raft is held together by 'the desperate hands of the refugees': in the next sentence they are cut off from it, with the only path to them flooding"
    - "6: 'the way to the wrong bank of the Orsk lies open', as somewhere to reach: it is the bank where he began with the refugees, and he has never crossed"
    - "9: the river is 'frozen to the ground': it is in flood, and he has just dived into it"
    - "10: 'The refugees are on the wrong bank, and safe', and the outriders say 'You have saved our lives': the wrong bank is where they were stranded, and he saved the eel-catchers, not the enemy"
  repeats: []
  rolls: 8
  against_the_dice: []
  lines: 10
  ignores_the_line:
    - "10: the line is echoed, but the wager is never taken up, the axe never thrown and no lance split; the outriders just give in"
  acts_for_a_player: []
  matter: [Mother Senna, the refugees, the eel-catchers, the enemy's outriders, carpenter's axe, coil of good rope, seal ring, the boats]
  missed:
    - "Mother Senna: leads the refugees, who are on the wrong bank with him at 10, but she is Elsewhere from 3 to the end"
    - "the refugees: at the raft at 5 and cheering at 10, but only ever in the goal, never here or Elsewhere"
    - "carpenter's axe: drops off the sheet at 10, though no passage has it thrown or lost"
    - "coil of good rope: lashes the boats under the raft at 5, and they are lost at 8, but it is carried unchanged throughout"
  failures: 2
  costless: []
  goal_settled: true
  verdict: "No: the flood and the wrecked raft had real tension, but I win with no boats and the refugees still 'on the wrong bank', the enemy thanks me for saving their lives, and Senna has not one word for my confession."
