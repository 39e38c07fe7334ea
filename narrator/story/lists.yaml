# What the director picks from. Players read `tell` and `says` as they stand, and between them whatever the narrator adds
# when asked by `how`. Where there is an `ask`, the model's answer is read in place of `says` or `otherwise`. It must ask
# for one thing only, and nothing that the plot depends on, unless the answer is kept as a clue. The slots are in `slots/`.
# Asked for someone's reasons or for the enemy's next move, a small model makes up facts. Asked what someone makes of the
# player's own line (`about`), it is lively and safe. An `ask` for a speech names the speaker first.
# Asked how a place looks, it is apt to get it wrong or repeat itself, so most places get a sound or a smell.
# `tell` and `says` may each list several wordings. A speech is made once in a story, and no two rows share a phrase.
# A beat says nothing of where someone has been or what they were told, unless a slot vouches for it.
# A beat gives no pronoun for anyone, and no verb that must agree with the threat, which may be many.

beats:
  openings:
    - {tell: "The story begins {place.at}.", how: Describe it.}
    - {tell: "{party} sets out to {goal}.", how: Describe the road., weight: 0.0001}

  neighbours:
    - tell:
        - "{unaware.introduced} is close by, and has noticed nothing."
        - "{unaware.introduced} is here, and knows nothing of it."
        - "{unaware.introduced} is high above, as big as a hill."
      leaves: [{kind: person, name: "{unaware}", standing: here}]

  companions:
    - tell: ["{companion.introduced} is with {party}.", "{companion.introduced} has come along."]
      says: ["Well, we had better make a start.", "I hope that you have a plan.", "Lead on, before I lose my nerve."]
      ask: "{companion} is setting out with the hero, to {goal}. What does {companion} say?"

  followers:
    - tell: ["{follower.introduced} keeps close to {party}.", "{follower.introduced} brings up the rear."]

  comforts:  # After a failure.
    - tell: ["{supporter} winces.", "{supporter} has seen it all.", "{supporter} groans.", "{supporter} can hardly look."]
      says:
        - That could have gone better. What do we try next?
        - Tell me that you have another idea.
        - We are not finished yet. Think!
        - Let us never speak of that.
      about: "{deed}"
      ask: "It has failed, to {supporter}'s dismay. What does {supporter} say?"

  cheers:
    - tell: ["{supporter} grins.", "{supporter} stares.", "{supporter} breathes again.", "{supporter} is impressed."]
      says: ["I never doubted it.", "Now that was neatly done.", "Remind me to stay on your good side.", "Well, I never."]
      about: "{deed}"
      ask: "It has worked, to {supporter}'s delight. What does {supporter} say?"

  refusals:  # Words have failed.
    - tell: ["{refuser} is unmoved.", "{refuser} turns cold.", "{refuser} stiffens.", "{refuser} has heard enough."]
      upshot: "{refuser} refuses."
      says: ["No, and that is my last word.", "Save your breath.", "Not a chance.", "You are wasting your time with me."]
      about: "{deed}"
      ask: "{refuser} refuses. What does {refuser} say?"
      begins: ["“No,", "“Certainly not,"]

  ties:  # The players' own goal, in a game that brings an errand.
    - {tell: "This is the best hope there is to {own_goal}: first, {party} must {errand}.", weight: 100000}
    - {tell: "{party} has come to {own_goal}, and will have {threat} to reckon with."}

  traces:  # And in each of its scenes.
    - tell: "{hero} comes on a fresh trace of {threat}. This is the right road to {own_goal}."
      how: Describe the trace.
    - {tell: "Time is running short to {own_goal}.", weight: 0.1}

  hooks:
    - {tell: "{hook}", how: Describe the scene., leaves: [{kind: trouble, name: "{hook}"}]}

  arrivals:
    - tell: ["{party} reaches {place.the}.", "The way brings {party} to {place.the}."]
      <<: &smell {ask: "What does {place.the} smell of?", begins: It smells of}
    - tell: ["{party} comes to {place.the}.", "Before long, {party} arrives at {place.the}."]
      <<: &noise {ask: "What noise is there {place.at}?", begins: From somewhere comes the}

  sights:  # Where the deed itself tells of arriving.
    - {<<: *smell, begins: "{place.the} smells of"}
    - *noise
    - {ask: "What can be heard {place.at}?", begins: There is a sound of}

  returns:
    - {tell: "{party} is back {place.at}."}
    - {tell: "Once more {party} is {place.at}.", weight: 0.01}

  stragglings:  # After a second failure to get there.
    - tell:
        - It takes far longer than it should, but in the end {party} reaches {place.the}.
        - Late, and by a long way round, {party} gets to {place.the}.

  passings:  # On the way to the climax.
    - {tell: "The way leads on through {place.the}."}

  approaches:  # To the climax. The heroes may have been inside its place all along.
    - {<<: *noise, tell: &decided ["It will all be decided {place.at}.", "It comes to a head {place.at}."], begins: There is the sound of}
    - {tell: "At last {journeys_end} is in sight.", how: Describe it from afar., weight: 1000}
    - {tell: "The hour has come for {gathering}.", how: Describe the scene., weight: 100000}

  homecomings:
    - {tell: *decided}

  occasions:  # The players' set piece, if that has not brought it on.
    - {tell: "Time is short, with {occasion} at hand."}
    - {tell: "And now {gathering} begins.", weight: 100000}

  truths:  # What cannot be put in their mouth is left to the narrator, who is given their notes.
    - tell: ["{knower} glances round before answering.", "{knower} hesitates, and then comes out with it.", "{knower} is blunt."]
      says: "{saying}"
      leaves: [{kind: clue, name: "{knower}: “{saying}”"}]

  confessions:
    - tell: "{confessor} is silent for a long while, and then the truth comes out. {confession}"
      leaves: [{kind: clue, name: "{confession}"}]

  accusations:  # Where the players left the riddle open, one that works is true.
    - tell: "{accused} flinches, and looks away."
      upshot: "{accused} is shaken."
      says: That is a serious thing to say. Be very sure of it.
      leaves: [{kind: person, name: "{accused}", stance: wary}]
    - tell: "{accused} goes white."
      upshot: "{accused} is shaken."
      says: You cannot know that. Nobody saw me.
      needs: [riddle]
      weight: 1.0e+8
      leaves:
        - {kind: person, name: "{accused}", stance: foe}
        - {kind: clue, name: "{accused} has all but confessed."}

  replies:  # To a question that the notes leave open.
    - &reply
      tell: ["{informant} thinks back.", "For a moment, {informant} says nothing.", "{informant} frowns.", "{informant} considers it."]
      upshot: "{informant} answers."
      says: I wish that I knew more. But you are asking the right questions.
      ask: What does {informant} say, in answering?
      rewords: clue
    - <<: *reply
      tell: ["{expert} weighs the question.", "{expert} speaks low.", "{expert} answers at once.", "{expert} sighs."]
      says: "{saying}"
      ask: "{expert} can vouch for this: “{saying}” What more does {expert} say, in answering?"
      weight: 1.0e+16

  findings:
    - &finding
      upshot: There is something to be learned.
      ask: What does {hero} find out?
      begins: "{hero} finds"
      otherwise: It is not much, but it shows that {hero} is on the right track.
      rewords: clue
    - tell: "That brings something to light. {uncovered}"
      upshot: There is something to be learned.
      weight: 1.0e+24
      leaves: [{kind: clue, name: "{uncovered}"}]
    - &sought {<<: *finding, begins: "{hero} finds {sought}", otherwise: "{hero} finds {sought}.", weight: 1.0e+8}
    - {<<: *sought, leaves: [{kind: thing, name: "{evidence}", standing: here}], weight: 1.0e+16}

  residents:  # Whoever the players' notes put at this place, or the line has come to see.
    - &on_duty
      tell: "{agent.introduced} steps forward."
      says: You know that I answer to {schemer}. Give me one reason not to do what I am told.
      needs: [resident]
      weight: 1.0e+16
      leaves:
        - {kind: person, name: "{agent}", standing: here}
        - {kind: trouble, name: "{agent} is in the way, and could go either way."}
    - tell:
        - "{informed.introduced} is here, and looks up."
        - "{informed.introduced} beckons {hero} over."
        - "{informed.introduced} seems to have been expecting somebody."
      says:
        - I wondered who would come. What do you want to know?
        - Keep your voice down. If you have something to ask, ask it quickly.
        - You have the face of someone with a question. Out with it.
      weight: 1.0e+12
      leaves: [{kind: person, name: "{informed}", standing: here}]
    - tell:
        - "{host.introduced} is here, and does not look up."
        - "{host.introduced} looks {hero} over."
        - "{hero} gets a cool welcome from {host}."
      says:
        - Whatever you want, I have not said yes. Well? Go on.
        - You can have a minute. Why should I put myself out?
        - I can guess why you have come. Make it good.
        - This is not a good time. Be brief.
      ask: "{host} does not know what the hero wants. What does {host} ask?"
      weight: 600
      leaves:
        - {kind: person, name: "{host}", standing: here}
        - {kind: trouble, name: "{host} must be won over."}
    - tell: "{resident.introduced} is here."
      weight: 1.0e-12
      leaves: [{kind: person, name: "{resident}", standing: here}]

  incumbents:  # The enemy, where the players wrote that it is.
    - tell: "And there, large as life, is {incumbent}."
      leaves: [{kind: person, name: "{incumbent}", standing: here, stance: foe}]

  locals:  # Someone of the players' notes, in a scene that the rules have set.
    - tell: ["{unmet.introduced} is here too.", "{unmet.introduced} has got here first."]
      says: ["Ask me what you like, but be quick.", "What are you after, really?", "Is there something that you need?"]
      leaves: [{kind: person, name: "{unmet}", standing: here}]

  obstacles:
    - tell: "There is no way on but past {guard}."
      how: Describe {guard}.
      leaves:
        - {kind: person, name: "{guard}", standing: here, stance: foe}
        - {kind: trouble, name: "There is no way on but past {guard}."}

  strangers:  # Someone new, who wants something. The players' own people come first.
    - {<<: *on_duty, needs: [unmet]}
    - tell:
        - "{unmet.introduced} has seen {hero} coming."
        - "{unmet.introduced} is here, and would rather not have been noticed."
        - "{unmet.introduced} catches {hero}'s eye."
      says:
        - Whatever this is, why should I get mixed up in it?
        - I have troubles enough of my own. What is it?
        - What is it that you want from me?
        - I would rather be left out of this.
        - Say what you came to say.
        - I can tell from your face that I shall not like this.
        - Before you ask, I am promising nothing.
        - Not now. Unless it really cannot wait?
        - If this is trouble, take it somewhere else.
      ask: "{unmet} does not know what the hero wants. What does {unmet} ask?"
      weight: 1.0e+8
      leaves:
        - {kind: person, name: "{unmet}", standing: here}
        - {kind: trouble, name: "{unmet} must be won over."}
    - tell: "{stranger.role} called {stranger} looks {hero} up and down."
      how: &manner Describe what {stranger} wears.
      says: I can see that you need help, and I have some to sell. My price is {heirloom.that}.
      leaves:
        - &met {kind: person, name: "{stranger}", text: "{stranger}, {stranger.role}: {manner}", standing: here}
        - {kind: trouble, name: "{stranger} will not help without {heirloom.the}."}
    - tell: "{stranger.role} called {stranger} is hunting high and low for something."
      how: *manner
      says: I could tell you the way, if I could think. But I have lost my lucky pebble, and I cannot think of anything else.
      needs: [whimsy]
      leaves: [*met, {kind: trouble, name: "{stranger} has lost a lucky pebble, and can think of nothing else."}]
    - tell: "{stranger.role} called {stranger} is sitting right in the way, and does not move."
      how: *manner
      says: Everybody wants to get by, and nobody ever stops to talk. Well, I am not shifting.
      needs: [whimsy]
      leaves: [*met, {kind: trouble, name: "{stranger} is lonely, and will not shift."}]
    - tell:
        - "{stranger.role} called {stranger} hears what {hero} is after."
        - "{stranger.role} called {stranger} has been watching, and comes over."
      says: ["First show me that you are good for something.", "Nobody gets my help for the asking."]
      ask: What does {stranger} say, in naming a small service that {hero} must do here first?
      begins: “I can help you, if you
      rewords: trouble
      weight: 6
      leaves: [*met, {kind: trouble, name: "{stranger} will not help for nothing."}]
    - tell: "{stranger.role} called {stranger} bars the way, on the orders of {master}."
      how: *manner
      says: ["You go no further.", "I was told to look out for you. Turn round.", "This way is closed. To you, anyway."]
      leaves:
        - &hired
          kind: person
          name: "{stranger}"
          text: "{stranger}, {stranger.role}: {manner}, and works for {master}"
          standing: here
          stance: foe
        - {kind: trouble, name: "{stranger} bars the way."}
    - tell: "{stranger.role} called {stranger} has been paid by {master} to follow {hero}, and now steps out."
      how: *manner
      says: Nothing personal. There is good money in stopping you, and I have debts.
      leaves: [*hired, {kind: trouble, name: "{stranger} means to earn the money."}]
    - tell: "{stranger.role} called {stranger} is all smiles."
      how: *manner
      says: I bring an offer from {master}. Go home now, and be well paid for it. There will not be a second offer.
      leaves: [*hired, {kind: trouble, name: "{stranger} is waiting for an answer."}]
    - tell: "{stranger.role} called {stranger} backs away from {hero}."
      how: *manner
      says: I saw nothing. Whatever you have heard about {master}, you did not hear it from me.
      leaves: [*met, {kind: trouble, name: "{stranger} knows something, and is too frightened to say."}]
    - tell: "{stranger.role} called {stranger} challenges {hero}."
      how: *manner
      says: You have no business here. Why should I not send word to {master} this minute?
      leaves: [*met, {kind: trouble, name: "{stranger} is about to raise the alarm."}]
    - tell: "{stranger.role} called {stranger} catches {hero} by the arm."
      how: *manner
      says: Someone I loved went up against {master}, and never came back. Why should you do any better?
      leaves: [*met, {kind: trouble, name: "{stranger} will not help a lost cause."}]
    - tell: "{stranger.role} called {stranger} squares up to {hero}."
      how: *manner
      says: I know a spy when I see one. You can go back and tell {master} that I am not afraid.
      leaves: [*met, {kind: trouble, name: "{stranger} takes {hero} for a spy."}]
    - tell: "{stranger.role} called {stranger} stands in the way, with both arms out."
      how: *manner
      says: Nobody goes any further, not with {force} out there. I will not have it on my conscience.
      leaves: [*met, {kind: trouble, name: "{stranger} will let nobody by."}]
    - tell: "{stranger.role} called {stranger} is sitting on the ground, nursing a hurt leg."
      how: *manner
      says: I have seen {force}, and you cannot go the usual way. Get me on my feet, and I will tell you of another.
      leaves: [*met, {kind: trouble, name: "{stranger} is hurt, and cannot walk."}]
    - tell: "{stranger.role} called {stranger} is packing up in a hurry."
      how: *manner
      says: Going on, are you? Have you not heard about {force}? I could tell you a thing or two, but I am leaving.
      leaves: [*met, {kind: trouble, name: "{stranger} knows the way, and will not stop to tell it."}]

  troubles:
    - {tell: "{stock}", how: Describe it., weight: 1000, leaves: [{kind: trouble, name: "{stock}"}]}
    - tell: "{stranger.role} called {stranger} is trapped by {hazard}, and calls out."
      says: Get me out of this! I can help you, I swear it!
      weight: 2
      leaves: [*met, {kind: trouble, name: "{stranger} is trapped by {hazard}."}]
    - tell: "{absent} has come all this way after {hero}, out of breath."
      says: You were followed. They have their orders from {master}, and they are only moments behind me.
      weight: 2
      leaves:
        - {kind: person, name: "{absent}", standing: here}
        - {kind: trouble, name: "Pursuers are only moments away."}
    - tell: "{enemy} has caught up, and blocks the way."
      says: ["Did you think that I would give up so easily?", "You and I have unfinished business."]
      weight: 4
      leaves:
        - {kind: person, name: "{enemy}", standing: here}
        - {kind: trouble, name: "{enemy} blocks the way."}
    - &obstacle
      ask: What new difficulty does {hero} have to overcome {place.at}?
      begins: The way on is barred by
      otherwise: The only way on lies past {danger}.
      rewords: trouble
      weight: 12
      leaves: [{kind: trouble, name: "The only way on lies past {danger}."}]
    - {<<: *obstacle, ask: "What sudden danger does {hero} have to get past {place.at}?", begins: Trouble comes in the shape of, weight: 6}
    - tell: "With no warning, {hazard} cuts off the way ahead."
      weight: 12
      leaves: [{kind: trouble, name: "The way is cut off by {hazard}."}]
    - tell: "Footsteps are coming, several sets of them: a search party, sent by {master}."
      leaves: [{kind: trouble, name: "A search party is about to find {hero}."}]
    - tell: "A shout goes up. Someone has seen {hero}, and is running off to tell {master}."
      leaves: [{kind: trouble, name: "A lookout is running to raise the alarm."}]
    - tell: "Round the corner are two lookouts, posted by {master}. Their backs are turned."
      says: Nobody gets by. And if you see anyone you do not know, do not stop to ask questions.
      leaves:
        - {kind: person, name: the two lookouts, standing: here, stance: foe}
        - {kind: trouble, name: "The two lookouts stand in the way, and have not seen {hero} yet."}
    - tell: "All at once the danger from {force} is very close, and there is no going round it."
      weight: 2
      leaves: [{kind: trouble, name: "There is no going round {force}."}]

  bargains:  # Someone in the way is given what they asked for.
    - tell: "{paid} puts the payment away."
      says: A bargain is a bargain. Go by way of {elsewhere}, and do not say who sent you.
      leaves:
        - {kind: person, name: "{paid}", stance: friend}
        - &known {kind: place, name: "{elsewhere}", standing: away}
        - &trail {kind: thread, name: "follow the trail to {elsewhere}", standing: here}

  answers:  # A success that was aimed at an open thread.
    - tell: "{captive} is free again."
      says: You came for me. I am staying with you until this is finished.
      leaves:
        - {kind: person, name: "{captive}", standing: here, stance: companion}
        - {kind: thread, name: "free {captive}", standing: gone}
    - tell: "{hero} has {wanted_back.the} back."
      weight: 1000
      leaves:
        - {kind: thing, name: "{wanted_back}", standing: here}
        - {kind: thread, name: "get {wanted_back} back", standing: gone}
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
    - tell: ["Someone has left {find} behind, and {hero} takes it.", "{hero} comes across {find}, which may come in useful."]
      leaves: [{kind: thing, name: "{find}", standing: here}]

  costs:  # Each follows from the deed. Where none does, the cost is a blunder.
    - tell: "{hero} loses {used.the} for good."
      with_the_deed: &loss lost loses gone vanishes disappears breaks shatters snaps sinks
      weight: 8
      leaves: [{kind: thing, name: "{used}", standing: gone}]
    - tell: "{hero} loses {loose.the} for good."
      with_the_deed: *loss
      leaves: [{kind: thing, name: "{loose}", standing: gone}]
    - tell: ["{hero} is left {hurt}.", "{hero} comes out of it {hurt}.", "It leaves {hero} {hurt}."]
      with_the_deed: "{hurt}"
      weight: 3
      leaves: [{kind: condition, name: "{hurt}", standing: here}]
    - tell: "{rogue} snatches {thing.the} from {hero}."
      says: I will look after this.
      weight: 4
      leaves:
        - {kind: thing, name: "{thing}", standing: gone}
        - {kind: thread, name: "get {thing} back", standing: here}
    - tell: ["{addressed} will be wary of {hero} from now on.", "That will not soon be forgiven.", "It has cost {hero} any goodwill."]
      needs: [trusting]
      weight: 16
      leaves:
        - {kind: person, name: "{addressed}", stance: wary}
        - {kind: thread, name: "make peace with {addressed}", standing: here}
    - tell: "{ally} nearly comes to grief, and no longer trusts {hero}."
      needs: [hurt]
      leaves:
        - {kind: person, name: "{ally}", stance: wary}
        - {kind: thread, name: "make peace with {ally}", standing: here}

  blunders:
    - tell: ["Word of it soon reaches {distant}.", "Somebody runs to tell {distant}.", "Before long, the news gets to {distant}."]
      says: ["Good. That gives me all the time I need.", "Is that the best they can do?", "Then I had better press on."]
      about: "{deed}"
      ask: "{distant} is the enemy, and gloats on hearing that this failed. What does {distant} say?"
      weight: 400
      leaves: [&nearer {kind: threat, name: "{clock}", clock: 1}]
    - &scheme
      tell: That has cost time, and bad news follows.
      ask: What news comes, of a lie that {distant} has spread about {hero}?
      otherwise: Word of {hero} has reached {distant}.
      rewords: threat
      weight: 40
      leaves: [*nearer]
    - &worsening
      <<: *scheme
      tell: Precious time is gone.
      ask: What news comes, of how {peril} has got worse?
      otherwise: There will be no escaping {peril} for long.
      weight: 100
    - {tell: "And all the while, there is more to fear from {peril}.", weight: 4, leaves: [*nearer]}
    - {tell: "With every hour, the danger from {threat} grows.", leaves: [*nearer]}
    - {tell: "Every moment that is lost is a gift to {threat}.", leaves: [*nearer]}
    - {tell: "It is a setback, and leaves {threat} with the upper hand.", leaves: [*nearer]}
    - {tell: "That chance will not come again, and time is on the side of {threat}.", leaves: [*nearer]}
    - {tell: "Nothing could suit {threat} better.", leaves: [*nearer]}
    - {tell: "More time is gone, with nothing to show for it.", weight: 0.3, leaves: [*nearer]}
    - {tell: "There will not be many more chances.", weight: 0.3, leaves: [*nearer]}
    - {tell: "That has used up time which {party} could not spare.", weight: 0.3, leaves: [*nearer]}

  detours:  # So that bad luck does not stall the story.
    - {tell: "There is nothing to be gained here. That leaves {elsewhere}.", leaves: [*known, *trail]}
    - {tell: "{party} will have to try another way, by {elsewhere}.", leaves: [*known, *trail]}

  setbacks:  # When all else has been taken.
    - {tell: "{hero} is left {harm}.", leaves: [{kind: condition, name: "{harm}", standing: here}]}

  portents:
    - <<: *scheme
      tell: Then bad news comes.
      ask: What news comes, of a step that {distant} has taken to stop {hero}?
      weight: 10
    - {<<: *worsening, tell: Then bad news comes., weight: 10}
    - {tell: "There is a fresh sign of {force}, close by.", how: Describe it., leaves: [*nearer]}
    - {tell: "Someone sent by {distant} is watching, and slips away.", leaves: [*nearer]}
    - {tell: "Questions are being asked about {hero}, on behalf of {distant}.", leaves: [*nearer]}
    - {tell: "All this while, things have been going well for {threat}.", weight: 0.1, leaves: [*nearer]}
    - {tell: "Time is slipping away.", weight: 0.001, leaves: [*nearer]}

  strikes:  # The threat's clock is full.
    - tell: "{hostage} is carried off by {threat}."
      weight: 4
      leaves:
        - {kind: person, name: "{hostage}", standing: gone}
        - {kind: thread, name: "free {hostage}", standing: here}
        - &spent {kind: threat, name: "{clock}", clock: -4}
    - tell: "Word comes that {haven} has been lost to {threat}."
      weight: 2
      leaves:
        - {kind: place, name: "{haven}", standing: gone}
        - {kind: thread, name: "win back {haven}", standing: here}
        - *spent
    - tell: "The blow from {threat} falls at last, and leaves {hero} {harm}."
      leaves: [{kind: condition, name: "{harm}", standing: here}, *spent]
    - {tell: "There is no holding off {threat} any longer.", weight: 0.01, leaves: [*spent]}
    - tell: "There is no time left to be careful, and the rush leaves {hero} {harm}."
      weight: 0.001
      leaves: [{kind: condition, name: "{harm}", standing: here}, *spent]

  stirrings:  # After a quiet stretch.
    - tell: "{local} hesitates, and then asks a favour."
      says: I need help {favour}. There is nobody else that I can ask.
      weight: 2
      leaves: [{kind: promise, name: "help {local} {favour}", standing: here}]
    - tell: "{absent} turns up."
      says: I have been looking for you everywhere. Tell me how I can help.
      leaves: [{kind: person, name: "{absent}", standing: here}]

  revelations:  # The twist that the players wrote.
    - tell: "And now, piece by piece, {party} puts the truth together. {revelation}"
      leaves: [&revealed {kind: clue, name: "{revelation}"}]
    - {tell: "Then a secret comes out. {revelation}", leaves: [*revealed]}
    - tell: "And now it all fits. {revelation} {traitor} has been watching {hero} work it out."
      says: I had hoped that you would never know.
      weight: 100000
      leaves:
        - *revealed
        - {kind: person, name: "{traitor}", standing: here, stance: foe}
        - {kind: trouble, name: "{traitor} has been found out, and blocks the way."}

  twists:
    - {tell: "{twist}", weight: 6, leaves: [{kind: trouble, name: "{twist}"}]}
    - tell: "{trusted} steps out ahead, and has not come as a friend."
      says: I am sorry. I was working for {master} before I ever met you.
      weight: 4
      leaves:
        - {kind: person, name: "{trusted}", standing: here, stance: foe}
        - {kind: trouble, name: "{trusted} has turned traitor, and blocks the way."}
    - tell: "{enemy} is back, and is shaking."
      says: Wait! I never wanted any of this. My family is in the hands of {master}. What am I to do?
      weight: 5
      leaves:
        - {kind: person, name: "{enemy}", standing: here, stance: wary}
        - {kind: trouble, name: "{enemy} begs for help."}
    - tell: "Close by, two people who answer to {master} are marching someone away. It is {absent}."
      says: They took me for talking to you! Help me!
      weight: 4
      leaves:
        - {kind: person, name: "{absent}", standing: gone}
        - {kind: thread, name: "free {absent}", standing: here}
        - {kind: person, name: the two captors, standing: here, stance: foe}
        - {kind: trouble, name: "The two captors are marching {absent} away."}
    - tell: "It is a trap. Three figures close in, and one holds out a hand."
      says: We were sent by {master}. Hand over {heirloom.that}, and nobody gets hurt.
      weight: 0.5
      leaves:
        - {kind: person, name: the three figures, standing: here, stance: foe}
        - {kind: trouble, name: "The three figures close in, to take {heirloom.the}."}
    - tell: "A cry comes from close by. {absent} has followed {party} here, and has been caught by {force}."
      says: I only wanted to help! Do not leave me!
      weight: 4
      leaves:
        - {kind: person, name: "{absent}", standing: here}
        - {kind: trouble, name: "{absent} has been caught by {force}, and time is short."}
    - tell: "Then {rival.in_person} turns up, far sooner than anyone expected."
      says: I thought that I had better see to this myself.
      about: "{feat}"
      ask: "{rival.in_person} is the enemy, and has come to put a stop to this. What does {rival.in_person} say?"
      weight: 4
      leaves:
        - {kind: person, name: "{rival.in_person}", standing: here, stance: foe}
        - {kind: trouble, name: "{rival.in_person} has come to put a stop to it."}
    - tell: "Then things take a turn: the worst of {peril} has come early."
      weight: 4
      leaves: [{kind: trouble, name: "There is no more time to prepare for {peril}."}]
    - <<: *obstacle
      tell: Then things take a turn.
      ask: What bad news reaches {hero}, that makes it harder to {goal}?
      begins: ""
      otherwise: There is far less time than anyone thought.
      leaves: [{kind: trouble, name: There is far less time than anyone thought.}]
      weight: 0.1
    - tell: "The hours have run away. In one more it will be too late."
      weight: 0.01
      leaves: [{kind: trouble, name: "In one hour it will be too late."}]

  bearings:  # On a twist that the game's own table gave.
    - {tell: "{witness} has turned pale.", says: "I swear to you that I did not know."}

  climaxes:
    - {tell: "{climax}", how: Describe it., weight: 100000, leaves: [{kind: trouble, name: "{climax}"}]}
    - tell: "And there, with no more need to pretend, is {threat}. It is {culprit}."
      says: Yes, it was me. But knowing it and proving it are two different things.
      weight: 1000
      leaves:
        - {kind: person, name: "{culprit}", standing: here, stance: foe}
        - {kind: trouble, name: "The last chance to prove it against {culprit}."}
    - &exposure
      tell: "{guilty} is there, and has given up pretending."
      says: Knowing it and proving it are two different things.
      weight: 1.0e+8
      leaves:
        - &culpable {kind: person, name: "{guilty}", standing: here, stance: foe}
        - &to_prove {kind: trouble, name: "The last chance to prove it against {guilty}."}
    - <<: *exposure
      tell: "The last piece falls into place. {solution} And there stands {guilty}, who can see that {party} knows."
      weight: 1.0e+16
      leaves: [{kind: clue, name: "{solution}"}, *culpable, *to_prove]
    - &challenge
      tell: "{party} comes face to face with {awaited.in_person}."
      how: Describe what {awaited.in_person} wears.
      says: &defiance
        - So it is you. Come on, then, and try.
        - You have come a long way to lose.
        - Everyone else had the sense to give up. What makes you so special?
        - You have been a great deal of trouble. It stops here.
      weight: 4
      leaves:
        - {kind: person, name: "{awaited.in_person}", standing: here, stance: foe}
        - &last {kind: trouble, name: "The last chance to {goal}, with {threat} in the way."}
    - <<: *challenge
      tell:
        - "And then {awaited.in_person} steps out, and blocks the way."
        - "{awaited.in_person} has been waiting for this."
        - "One thing is left in the way, and that is {awaited.in_person}."
      how: ""
      about: "{feat}"
      ask: "{awaited.in_person} is the enemy, has heard of this, and is not impressed. What does {awaited.in_person} say?"
      weight: 24
    - {<<: *challenge, says: "All this trouble, for {sake}? I wonder whether you will be thanked.", weight: 2}
    - {<<: *challenge, says: "So you have come for {prize}. This is as close as you get.", weight: 2}
    - {<<: *challenge, says: "I hear that you lost {lost.the} on the way. Think what else you could lose."}
    - {<<: *challenge, says: "So {informer} has been talking. I shall see to that, once I have seen to you."}
    - {tell: "Now {facing} rounds on {party}.", says: *defiance, weight: 4, leaves: [*last]}
    - tell: "At last {party} stands before {unconvinced}."
      says: You will only be told no. But say your piece.
      weight: 10000
      leaves:
        - {kind: person, name: "{unconvinced}", standing: here}
        - {kind: trouble, name: "The last chance to {goal}."}
    - tell: "And there, right in the way, {party} finds {creature}."
      how: Describe {creature}.
      weight: 1000
      leaves: [{kind: person, name: "{creature}", standing: here, stance: foe}, *last]
    - tell: "{wrongdoer} steps into the way, with nothing left to lose."
      says: ["You should have left it alone.", "So you know. It will do you no good."]
      weight: 2000
      leaves:
        - {kind: person, name: "{wrongdoer}", standing: here, stance: foe}
        - {kind: trouble, name: "The last chance to {goal}, with {wrongdoer} in the way."}
    - tell: "But {holder} will not give up {prize} so easily."
      weight: 4000
      leaves:
        - {kind: person, name: "{holder}", stance: foe}
        - {kind: trouble, name: "The last chance to {goal}, with {holder} in the way."}
    - {tell: "Now the danger from {force} is at its height.", how: Describe it., weight: 0.001, leaves: [*last]}
    - &last_difficulty
      tell: "Everything now hangs on one last effort."
      ask: What is the last difficulty {place.at}, before {hero} can {goal}?
      rewords: trouble
      weight: 0.00001
      leaves: [&last_chance {kind: trouble, name: "The last chance to {goal}."}]
    - {<<: *last_difficulty, needs: [journeys_end], weight: 0.1}
    - tell: "There is no time to look any further. {party} must put the pieces together, and say aloud what they show."
      needs: [riddle]
      weight: 0.05
      leaves: [*last_chance]
    - {tell: "It is now or never.", weight: 1.0e-8, leaves: [*last_chance]}

  nearings:  # In the place where the prize is, before the climax.
    - {tell: "{prize} cannot be far away."}

  prizes:
    - {tell: "{quarry} must be very near now.", weight: 1.0e+8}
    - {tell: "Only a few steps now lie between {party} and {prize}."}
    - tell: "And there is {prisoner}, so nearly within reach."
      weight: 100000
      leaves: [{kind: person, name: "{prisoner}", standing: here}]
    - tell: "And there is {recipient}, not far off."
      leaves: [{kind: person, name: "{recipient}", standing: here}]
    - tell: "{oblivious.introduced} is near at hand, and suspects nothing."
      leaves: [{kind: person, name: "{oblivious}", standing: here}]

  seconds:  # Whoever mattered most comes to the climax.
    - tell: ["{faithful} arrives just in time.", "Then {faithful} is there too.", "{faithful} catches up."]
      says:
        - You did not think that I would let you do this alone?
        - I am no hero. But tell me where to stand.
        - I could not stay away.
      ask: "{faithful} has come running, to stand by the hero at the last. What does {faithful} say?"
      leaves: [{kind: person, name: "{faithful}", standing: here}]
    - tell: ["{supporter} moves closer.", "{supporter} takes a deep breath."]
      says:
        - We have come this far. Let us finish it.
        - Whatever you are going to do, do it now.
        - I am right behind you.
      weight: 1000
    - tell: "{enemy} arrives too."
      says: I have been looking forward to this.
      leaves: [{kind: person, name: "{enemy}", standing: here}]

  onlookers:
    - tell: ["{onlooker} has come too.", "{onlooker} is there as well."]
      leaves: [{kind: person, name: "{onlooker}", standing: here}]

  waverings:  # Words have told at the climax, and the rules want more.
    - tell: ["{pressed} is shaken, and tries to hide it.", "{pressed} is slow to reply.", "{pressed} looks down."]
      upshot: "{pressed} wavers."
      says: ["Go on. I am listening.", "Nobody has ever put it like that.", "And if I did? What then?"]

  payoffs:
    - {tell: "That was good advice.", leaves: [{kind: thread, name: "{hint}", standing: gone}]}

  reprieves:  # The last deed failed, and the rules give the day to the heroes.
    - {tell: "But what was done before has been enough."}

  surrenders:
    - tell: "{outargued} knows that it is over."
      says: ["Enough. Have it your way.", "You win. Do not expect me to like it.", "I misjudged you. That was my mistake."]
      about: "{deed}"
      ask: "{outargued} is the enemy, and is beaten at last. What does {outargued} say?"
      begins: “Very well,
      weight: 1000
    - tell: "{unmasked} can deny it no longer."
      says: Yes. It was me.
      about: "{deed}"
      ask: "{unmasked} is found out, and confesses. What does {unmasked} say?"
      begins: “Yes, it was me.
      weight: 1.0e+8
    - {tell: ["There is nothing more that {facing} can do.", "{facing} is beaten."]}

  triumphs:  # The very moment.
    - {tell: "Nothing stands between {party} and {prisoner} any longer."}
    - {tell: "And there, at last, is {quarry}.", weight: 100000}
    - {tell: "{party} hands {cargo} to {addressee}."}
    - tell: "At length, {unconvinced} speaks."
      says: ["It shall be as you ask.", "I have been wrong, and for too long. Yes."]

  victories:
    - &victory
      tell: "And so {party} has managed to {goal}."
      ask: What is the happy ending?
      may_speak: true
      leaves: [&achieved {kind: goal, name: "{goal}", text: "Achieved: {goal}", standing: gone}]
    - {<<: *victory, ask: "What is the happy ending for {beneficiary}?", weight: 10000}
    - {<<: *victory, ask: "What does {oblivious} do now, never knowing who helped?", weight: 1.0e+12}
    - {<<: *victory, ask: "", needs: [answered], weight: 1.0e+16}
    - <<: *victory
      tell: "And so {party} has managed to {goal}. Nobody is gladder than {thankful}."
      says: Thank you. I shall never forget it.
      about: "{deed}"
      ask: "{thankful} is overjoyed. What does {thankful} say?"
      begins: “Thank you,
      weight: 1.0e+12
      leaves: [*achieved, {kind: person, name: "{thankful}", standing: here, stance: friend}]

  solutions:
    - {tell: "The truth is out. {solution}"}
    - {tell: The truth is out., ask: "What is the truth of the matter?", rewords: clue, needs: [riddle], weight: 100000}

  defeats:
    - &defeat
      tell: "It is over. The day goes to {threat}, and {party} has failed to {goal}."
      leaves: [{kind: goal, name: "{goal}", text: "Failed: {goal}", standing: gone}]
    - {<<: *defeat, how: "Tell how {beneficiary} takes the bad news.", may_speak: true, weight: 10000}
    - {<<: *defeat, tell: "It is over. {party} knows that it was {unmasked}, but there is no proof.", weight: 1.0e+8}
    - {<<: *defeat, tell: "It is over. {party} knows that it was {confessed}, but there is no proof.", weight: 1.0e+8}
    - <<: *defeat
      tell: "It is over. {party} had all but managed to {forestalled}, and now it is undone."
      weight: 1.0e+6
    - {<<: *defeat, tell: "That was the last chance. {party} has failed to {goal}.", weight: 0.0001}

  gloats:
    - tell: "The last word comes from {facing}."
      says: Go home. You can tell them all that you tried.
      about: "{deed}"
      ask: "{facing} is the enemy, and gloats that this has failed. What does {facing} say?"

  rewards:  # The epilogue of a goal that has been settled.
    - tell:
        - The story is told for years afterwards, and grows a little each time.
        - What {party} did is not forgotten.
        - It could so easily have gone the other way.
        - Life goes on, and is a little better than it was.
        - That is how it happened, whatever anyone says.
    - {tell: "It is a long while before anyone forgets how {party} got the better of {schemer}."}

  regrets:
    - {tell: "People still tell how {party} stood up to {threat}, and how near a thing it was."}
    - {tell: "It was a near thing, and {party} did all that anyone could.", weight: 0.2}

  partings:  # The table ended the game before its rules did.
    - {tell: "{party} has yet to {goal}, and that is a tale for another day."}

  fates:  # One for each of the people who mattered most.
    - {tell: "Nobody has word of {mourned}, who is still missed."}
    - {tell: "In {loyal}, {party} has a friend for life."}
    - {tell: "{beaten} nurses a grudge."}
    - {tell: "{victor} goes unpunished."}
    - {tell: "{doubter} is slow to forgive, and keeps a distance."}

  farewells:
    - &farewell
      tell: ["Long afterwards, {grateful} still talks of it.", "Some days later, {grateful} seeks {party} out."]
      says:
        - If you ever need a door opened, you know whose to knock on.
        - I would do it all again. Not soon, mind.
        - Well. That was a day.
        - I had my doubts, and I take them back.
        - Look after yourself, now.
    - <<: *farewell
      about: "{feat}"
      ask: "That was long ago, and {grateful} remembers it fondly. What does {grateful} say?"
      weight: 1000
    - <<: *farewell
      says: ["I am so sorry. Nobody could have tried harder.", "It should have worked.", "You tried. Most people would not have."]
      needs: [failed]
      weight: 1.0e+8

props:
  women: [Ada, Greta, Ines, Mara, Nadia, Rosa, Vera, Thea, Lena, Hanna, Zora, Edith, Amara, Leila, Mei, Priya]
  men: [Anton, Bruno, Felix, Hugo, Ivo, Jonas, Otto, Silas, Viktor, Emil, Idris, Omar, Kenji, Ravi, Mateo, Conrad]
  roles: [a guard, a trader, a messenger, a thief, a guide, a clerk]
  manners: [blunt and tired, nervous and quick, grand and slow, sly and cheerful, stiff and polite, gruff and unsmiling,
    thin and watchful, loud and red in the face]
  favours: [to get a message home, to settle an old debt, to hide until it is over, to take back what was stolen]
  places: [a hideout, a crowded market, a locked archive, a watchtower, a passage underground, a lonely crossing]
  finds: [a stout rope, a ring of keys, a good lamp, a disguise]
  dangers: [a long stretch with no cover, a gap too wide to step over, a steep climb, a very tight squeeze]
  conditions: [limping on a twisted ankle, bleeding from a cut hand, aching from cracked ribs, dazed by a blow to the head,
    bruised about the shoulder]
  twists: []
