# What a success brings.

bargains:  # Someone in the way is given what they asked for.
  - tell: "{paid} puts the payment away."
    says: A bargain is a bargain. Go by way of {elsewhere}, and do not say who sent you.
    leaves:
      - {kind: person, name: "{paid}", stance: friend}
      - &known {kind: place, name: "{elsewhere}", standing: away}
      - &trail {kind: thread, name: "follow the trail to {elsewhere}", standing: here}

answers:  # A success that was aimed at an open thread.
  - tell: "{captive} is shaken, but safe."
    says: You came for me. I am staying with you until this is finished.
    leaves:
      - {kind: person, name: "{captive}", standing: here, stance: companion}
      - {kind: thread, name: "free {captive}", standing: gone}
  - tell: "{hero} has {wanted_back.the} back."
    weight: 1000
    leaves:
      - {kind: thing, name: "{wanted_back}", standing: here}
      - {kind: thread, name: "get {wanted_back} back", standing: gone}
  - tell: "{hero} comes away with {coveted}."
    needs: [addressed]
    leaves: [{kind: thing, name: "{coveted}", standing: here}]
  - tell: ["{estranged} relents.", "{estranged} thaws a little."]
    upshot: "{estranged} forgives {hero}."
    says: ["I was too hard on you.", "Let us say no more about it.", "We will start again, then."]
    leaves:
      - {kind: person, name: "{estranged}", stance: friend}
      - {kind: thread, name: "make peace with {estranged}", standing: gone}
  - tell: "{hero} is no longer {tended}."
    with_the_deed: "{tended}"
    leaves: [{kind: condition, name: "{tended}", standing: gone}]
  - tell: "{hero} has made good on this: to {aim}."
    weight: 0.01
    leaves: [{kind: promise, name: "{aim}", standing: gone}]

leads:
  - &lead
    tell: ["{helper} makes sure that nobody is listening.", "{helper} leans closer.", "{helper} points the way."]
    goes_on: true
    says: ["Go to {elsewhere}. That is where you will find {contact}.", "You need to see {contact}, {elsewhere.at}."]
    weight: 1.0e+8
    leaves: [*known, *trail]
  - <<: *lead
    says: ["You had better have a word with {referral}.", "Have you tried {referral}? I would."]
    weight: 1.0e+6
    leaves: [{kind: thread, name: "talk to {referral}", standing: here}]
  - <<: *lead
    says:
      - Make for {elsewhere}, and do not dawdle.
      - If it were me, I would try {elsewhere}.
      - It is {elsewhere} that you want next.
      - Head for {elsewhere}, and keep your eyes open.
    weight: 10000
  - tell: "{hero} notices {clue}, which can only have come from {elsewhere}. That is the place to try next."
    weight: 2
    leaves: [*known, *trail]
  - {tell: "There are signs that someone sent by {master} has been heading for {elsewhere}.", leaves: [*known, *trail]}
  - tell: ["From here, the way to {elsewhere} lies open.", "Next comes {elsewhere}.", "Nothing now keeps {party} from {elsewhere}."]
    leaves: [*known, *trail]

detours:  # So that bad luck does not stall the story.
  - {tell: "There is nothing to be gained here. That leaves {elsewhere}.", leaves: [*known, *trail]}
  - {tell: "{party} will have to try another way, by {elsewhere}.", leaves: [*known, *trail]}

welcomes:  # Someone comes round. The telling of the deed may have said as much, so they only show it.
  - &welcome
    tell:
      - "{addressed} lets out a long breath."
      - "{addressed} softens."
      - "{addressed} nods slowly."
      - "{addressed} almost smiles."
    upshot: "{addressed} agrees."
    says:
      - All right. When it comes to it, you can count on me.
      - Very well. I am with you.
      - I must be mad, but the answer is yes.
      - So be it. I hope that you know what you are doing.
      - Fair is fair. You shall have my help.
    about: "{deed}"
    ask: "{addressed} is won over, and says yes. What does {addressed} say?"
    begins: &yes ["“Very well,", "“All right,"]
    needs: [plea]
    leaves: &befriended [{kind: person, name: "{addressed}", stance: friend}]
  - tell: ["{addressed} warms to {hero}.", "{addressed} looks at {hero} with new eyes."]
    says: ["That was well done. You can count on me.", "I misjudged you. I am on your side."]
    about: "{deed}"
    ask: "It has worked, to {addressed}'s delight. What does {addressed} say?"
    needs: [kindness]
    weight: 1.0e-4
    leaves: *befriended
  - <<: *welcome
    tell:
      - "{addressed} agrees to {request}."
      - "In the end, {addressed} agrees to {request}."
      - "{addressed} thinks it over, and agrees to {request}."
    says: ["You have my word.", "Consider it done.", "Do not make me regret it."]
    needs: []
    weight: 1.0e+8
  - {<<: *welcome, tell: "{addressed} is persuaded.", says: "", ask: "", weight: 1.0e-12}
  - tell: "That gets through to {entreated}."
    upshot: "{entreated} agrees."
    says: Yes. If only it can be done.
    about: "{deed}"
    ask: "{entreated} is won over, and says yes. What does {entreated} say?"
    begins: “Yes,
    leaves: [{kind: person, name: "{entreated}", stance: friend}]
  - tell: ["That tells with {courted}.", "{courted} is quiet for a moment."]
    upshot: "{courted} is touched."
    says: ["I will not say yes. But I have not said no.", "You give me something to think about."]
    about: "{deed}"
    ask: "{courted} is touched by this, but has not given in. What does {courted} say?"
    begins: “I never expected
    weight: 1.0e+12
  - &standing_aside
    tell: ["{swayed} stands aside.", "{swayed} looks the other way."]
    upshot: "{swayed} gives in."
    says: ["Go on, then, before I think better of it.", "I never saw you. Is that understood?"]
    about: "{deed}"
    ask: "{swayed} gives in, with a bad grace. What does {swayed} say?"
    begins: *yes
    leaves: [{kind: person, name: "{swayed}", stance: wary}]
  - {<<: *standing_aside, tell: "{swayed} agrees to {request}.", says: "This once, and that is all.", weight: 10000}
  - tell: ["{overcome} gives up.", "{overcome} has had enough."]
    upshot: "{overcome} gives in."
    says: ["Stop! Nothing is worth this.", "All right! Only leave me out of it."]
    leaves: [{kind: person, name: "{overcome}", stance: wary}]

reverses:  # The enemy is bested in person, before the climax.
  - tell: ["{bested} is thrown, and does not like it.", "{bested} gives ground, for now."]
    upshot: "{bested} gives ground."
    says: ["As you like. But this is not over.", "Enjoy it while it lasts.", "You shall have your way, this once."]
    about: "{deed}"
    ask: "{bested} is the enemy, and is put out that this has worked. What does {bested} say?"
    begins: ["“Very well,", "“Have it your way,"]
    leaves: [{kind: threat, name: "{clock}", clock: -1}]

exposures:  # A secret that was learned is put to use.
  - tell: "That strikes home. It is out in the open now, and there is no way for {schemer} to take it back."
    needs: [scandal]
    leaves: [{kind: threat, name: "{clock}", clock: -1}]

confidences:  # How the enemy might be beaten. What the players wrote comes first.
  - &more
    tell: And there is more.
    goes_on: true
    says: If you come up against {schemer}, try flattery. It has never failed yet.
    leaves: [{kind: thread, name: "try flattery on {schemer}", standing: here}]
  - <<: *more
    says: If it comes to it, offer {schemer} a wager. I have never seen one refused.
    leaves: [{kind: thread, name: "offer {schemer} a wager", standing: here}]
  - <<: *more
    says: Nobody sides with {master} for love. One good speech might turn the lot of them.
    leaves: [{kind: thread, name: "turn the followers of {master}", standing: here}]
  - <<: *more
    says: Nothing rattles {schemer} like being laughed at. Remember that.
    leaves: [{kind: thread, name: "make a fool of {schemer}", standing: here}]
  - <<: *more
    says: Nothing frightens {schemer} like a witness. Threaten to tell everyone, and see what happens.
    leaves: [{kind: thread, name: "threaten to expose {schemer}", standing: here}]
  - {<<: *more, says: "And you had better know this. {weakness}", leaves: [], weight: 1000}

gains:
  - tell: ["A stroke of luck puts {find} in {hero}'s hands.", "{hero} comes across {find}, which may come in useful."]
    leaves: [{kind: thing, name: "{find}", standing: here}]

assists:  # An AI player's deed has worked, and the scene is still the people's to settle.
  - tell:
      - For a moment, {opponent} has eyes only for {hero}.
      - That puts {opponent} off balance, and leaves an opening for someone else.
      - It will not fool {opponent} for long, but it is a chance.
    once: true
    weight: 100
  - tell:
      - "{listener} is paying attention now, and waits to hear the rest."
      - That does no harm with {listener}, who is almost ready to be persuaded.
      - "{listener} unbends a little. One more word might do it."
    once: true
    weight: 100
  - tell:
      - The thing begins to look possible.
      - That is one worry the less.
      - It helps, though the hard part is still to do.
    once: true
    needs: [difficulty]
