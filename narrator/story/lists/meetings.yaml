# Whoever comes on.

residents:  # Whoever the players' notes put at this place, or the line has come to see.
  - &on_duty
    tell: "{agent.introduced} steps forward."
    says: You know that I answer to {schemer}. Give me one reason not to do what I am told.
    needs: [resident]
    weight: 1.0e+20
    leaves:
      - {kind: person, name: "{agent}", standing: here}
      - {kind: trouble, name: "{agent} is in the way, and could go either way."}
  - &hostility
    tell: ["{hostile.introduced} plants both feet.", "{hostile.introduced} is not pleased to see {party}."]
    says: ["I know why you are here, and you can think again.", "That is far enough."]
    needs: [resident]
    weight: 1.0e+15
    leaves:
      - {kind: person, name: "{hostile}", standing: here}
      - {kind: trouble, name: "{hostile} stands in the way."}
  - tell: ["{host.introduced} has been on the lookout.", "{host.introduced} hurries to meet {party}."]
    says: ["Is that {cargo}? I had almost given up hope.", "At last! And you have brought {cargo}?"]
    needs: [arrived]
    weight: 1.0e+14
    leaves: [{kind: person, name: "{host}", standing: here}]
  - &eagerness
    tell: ["{eager.introduced} has been hoping that someone would come.", "{eager.introduced} comes straight up to {hero}."]
    says: ["At last, somebody who means to do something. But why should it work this time?", "I have waited long enough for this. Now, how do we go about it?"]
    needs: [host]
    weight: 1.0e+10
    leaves:
      - {kind: person, name: "{eager}", standing: here}
      - {kind: trouble, name: "{eager} is ready to be won over."}
  - &fright
    tell: ["{timid.introduced} has gone grey in the face.", "{timid.introduced} cannot keep still."]
    says: ["Whatever it is, no. You will only make it worse for all of us.", "Do not look at me. I cannot do it, I tell you."]
    needs: [host]
    weight: 1.0e+10
    leaves:
      - {kind: person, name: "{timid}", standing: here}
      - {kind: trouble, name: "{timid} is frightened, and has to be won over."}
  - &haggling
    tell: "{grasping.introduced} has already priced everything that {hero} owns."
    says: ["Anything can be had from me, and none of it is free.", "Talk costs nothing. The rest depends on what you can pay."]
    needs: [host]
    weight: 1.0e+10
    leaves:
      - {kind: person, name: "{grasping}", standing: here}
      - {kind: trouble, name: "{grasping} could be won over, for a price."}
  - &reticence
    tell: "{reticent.introduced} sees {hero} coming, and turns away."
    says: ["I know what you want to ask. Some things are best let alone.", "I have nothing to say about it, to you or anyone."]
    needs: [host]
    weight: 1.0e+10
    leaves:
      - {kind: person, name: "{reticent}", standing: here}
      - {kind: trouble, name: "{reticent} is hiding something, and has to be won over."}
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
  - tell: ["{host.introduced} is here, and looks doubtful.", "{host.introduced} has guessed what {hero} has in mind."]
    says: &doubts
      - You really think that you can {unspoken}? Convince me.
      - So you mean to {unspoken}. Have you any idea how?
    ask: What does {host} say, in warning {hero} of what lies ahead?
    rewords: trouble
    weight: 1.0e+6
    leaves: &hosting
      - {kind: person, name: "{host}", standing: here}
      - {kind: trouble, name: "{host} could help, if won over."}
  - tell:
      - "{host.introduced} is here, and does not look up."
      - "{host.introduced} looks {hero} over."
      - "{hero} gets a cool welcome from {host}."
    says:
      - Whatever you want, I have not said yes. Well? Go on.
      - You can have a minute. Why should I put myself out?
      - I can guess why you have come. Make it good.
      - This is not a good time. Be brief.
    weight: 600
    leaves: *hosting
  - tell: "{resident.introduced} is here."
    weight: 1.0e-12
    leaves: [{kind: person, name: "{resident}", standing: here}]

interruptions:  # Of a search, by whoever belongs there.
  - tell: ["Just then, {host} comes upon {hero}.", "There is a cough. It is {host}."]
    says: ["May I ask what you think you are doing?", "Have you lost something?", "I hope that you can explain this."]
    leaves:
      - {kind: person, name: "{host}", standing: here}
      - {kind: trouble, name: "{host} wants an explanation, and has to be won over."}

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

beginnings:  # The first scene, if none of the players' people is in it. It comes of their premise, or each would be alike.
  - tell:
      - "{bystander.role} called {bystander} has heard what {hero} means to do."
      - "{bystander.role} called {bystander} hurries over."
      - "{bystander.role} called {bystander} looks hard at {hero}."
    says: ["If you knew what I know, you would stay at home.", "It will not be as simple as you suppose."]
    ask: "{bystander} is {bystander.role}. What does {bystander} say, in warning {hero} of what lies ahead?"
    rewords: trouble
    weight: 2
    leaves:
      - {kind: person, name: "{bystander}", text: "{bystander}, {bystander.role}: {manner}", standing: here}
      - {kind: trouble, name: "{bystander} knows more, and could be won over."}
  - &first_difficulty
    ask: What is the first difficulty that {hero} has to overcome {place.at}?
    otherwise: There is no obvious way to begin.
    rewords: trouble
    needs: [unmet_goal]
    weight: 1.0e-6
    leaves: [{kind: trouble, name: There is no obvious way to begin.}]
  - <<: *first_difficulty
    otherwise: "First there is {danger} to get past."
    needs: [unmet_goal, underway]
    weight: 1
    leaves: [{kind: trouble, name: "First there is {danger} to get past."}]

strangers:  # Someone new, who wants something. The players' own people come first.
  - {<<: *on_duty, needs: [unmet], weight: 1.0e+20}
  - {<<: *hostility, needs: [unmet], weight: 1.0e+17}
  - {<<: *eagerness, needs: [unmet], weight: 1.0e+15}
  - {<<: *fright, needs: [unmet], weight: 1.0e+15}
  - {<<: *haggling, needs: [unmet], weight: 1.0e+15}
  - {<<: *reticence, needs: [unmet], weight: 1.0e+15}
  - tell: ["{unmet.introduced} gives {hero} a long look.", "{unmet.introduced} is here, and has guessed what is afoot."]
    says: *doubts
    ask: What does {unmet} say, in warning {hero} of what lies ahead?
    rewords: trouble
    weight: 1.0e+12
    leaves: &meeting
      - {kind: person, name: "{unmet}", standing: here}
      - {kind: trouble, name: "{unmet} could help, if won over."}
  - tell: ["{unmet.introduced} is waiting to be questioned.", "{unmet.introduced} has been hovering nearby."]
    says: ["What a business this is. I suppose that we are all suspects?", "You will want to know where I was."]
    needs: [whodunit, unspoken]
    weight: 1.0e+14
    leaves: *meeting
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
    weight: 1.0e+8
    leaves: *meeting
  - tell: "{stranger.role} called {stranger} looks {hero} up and down."
    how: &manner Describe what {stranger} wears.
    says: I can see that you need help, and I have some to sell. My price is {heirloom.that}.
    weight: 0.5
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
    weight: 2
    leaves: [*met, {kind: trouble, name: "{stranger} will not help for nothing."}]
  - tell: "{stranger.role} called {stranger} bars the way, on the orders of {distant}."
    how: *manner
    says: ["You go no further.", "I was told to look out for you. Turn round.", "This way is closed. To you, anyway."]
    leaves:
      - &hired
        kind: person
        name: "{stranger}"
        text: "{stranger}, {stranger.role}: {manner}, and works for {distant}"
        standing: here
        stance: foe
      - {kind: trouble, name: "{stranger} bars the way."}
  - tell: "{stranger.role} called {stranger} has been paid by {distant} to follow {hero}, and now steps out."
    how: *manner
    says: Nothing personal. There is good money in stopping you, and I have debts.
    leaves: [*hired, {kind: trouble, name: "{stranger} means to earn the money."}]
  - tell: "{stranger.role} called {stranger} is all smiles."
    how: *manner
    says: I bring an offer from {distant}. Go home now, and be well paid for it. There will not be a second offer.
    leaves: [*hired, {kind: trouble, name: "{stranger} is waiting for an answer."}]
  - tell: "{stranger.role} called {stranger} backs away from {hero}."
    how: *manner
    says: I saw nothing. Whatever you have heard about {distant}, you did not hear it from me.
    leaves: [*met, {kind: trouble, name: "{stranger} knows something, and is too frightened to say."}]
  - tell: "{stranger.role} called {stranger} challenges {hero}."
    how: *manner
    says: You have no business here. Why should I not send word to {distant} this minute?
    needs: [haven]  # The story may open in the hero's own home.
    leaves: [*met, {kind: trouble, name: "{stranger} is about to raise the alarm."}]
  - tell: "{stranger.role} called {stranger} catches {hero} by the arm."
    how: *manner
    says: Someone I loved went up against {distant}, and never came back. Why should you do any better?
    leaves: [*met, {kind: trouble, name: "{stranger} will not help a lost cause."}]
  - tell: "{stranger.role} called {stranger} squares up to {hero}."
    how: *manner
    says: I know a spy when I see one. You can go back and tell {distant} that I am not afraid.
    needs: [haven]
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

stirrings:  # After a quiet stretch.
  - tell: "{local} hesitates, and then asks a favour."
    says: I need help {favour}. There is nobody else that I can ask.
    weight: 2
    leaves: [{kind: promise, name: "help {local} {favour}", standing: here}]
  - tell: "{absent} turns up."
    says: I have been looking for you everywhere. Tell me how I can help.
    leaves: [{kind: person, name: "{absent}", standing: here}]
