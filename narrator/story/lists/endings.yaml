# The climax, and all that follows it.

climaxes:
  - {tell: "{climax}", how: Describe it., weight: 100000, leaves: [{kind: trouble, name: "{climax}"}]}
  - tell: "And there, with no more need to pretend, is {threat}. It is {culprit}."
    says: Well guessed. But knowing it and proving it are two different things.
    weight: 1000
    leaves:
      - {kind: person, name: "{culprit}", standing: here, stance: foe}
      - {kind: trouble, name: "The last chance to prove it against {culprit}."}
  - tell: "{guilty} is brought to bay, and has given up pretending."
    says: Knowing it and proving it are two different things.
    weight: 1.0e+8
    leaves:
      - {kind: person, name: "{guilty}", standing: here, stance: foe}
      - {kind: trouble, name: "The last chance to prove it against {guilty}."}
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
      - &last {kind: trouble, name: "The last chance to {task}, with {threat} in the way."}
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
  - tell: "At last {party} stands before {unapproached}."
    says: I do not expect to change my mind. But say your piece.
    weight: 1.0e+7
    leaves:
      - {kind: person, name: "{unapproached}", standing: here}
      - {kind: trouble, name: "The last chance to {task}."}
  - tell: "{unconvinced} has heard almost enough to decide."
    says: One more word, then. Make it count.
    weight: 10000
    leaves: [{kind: trouble, name: "The last chance to {task}."}]
  - tell: "And there, right in the way, {party} finds {creature}."
    how: Describe {creature}.
    weight: 1000
    leaves: [{kind: person, name: "{creature}", standing: here, stance: foe}, *last]
  - {tell: "Now there is nothing at all between {party} and {looming}.", weight: 1.0e+7, leaves: [*last]}
  - tell: "{wrongdoer} steps into the way, with nothing left to lose."
    says: ["You should have left it alone.", "So you know. It will do you no good."]
    weight: 2000
    leaves:
      - {kind: person, name: "{wrongdoer}", standing: here, stance: foe}
      - {kind: trouble, name: "The last chance to {task}, with {wrongdoer} in the way."}
  - tell: "But {holder} will not give up {prize} so easily."
    weight: 4000
    leaves:
      - {kind: person, name: "{holder}", stance: foe}
      - {kind: trouble, name: "The last chance to {task}, with {holder} in the way."}
  - {tell: "Now the danger from {force} is at its height.", how: Describe it., weight: 0.001, leaves: [*last]}
  - &last_difficulty
    tell: "Everything now hangs on one last effort."
    ask: What is the last difficulty {place.at}, before {hero} can {task}?
    rewords: trouble
    weight: 0.00001
    leaves: [&last_chance {kind: trouble, name: "The last chance to {task}."}]
  - {tell: "All that is left is to see {spoils} safely home.", weight: 0.002, leaves: [*last_chance]}
  - {tell: "The work on {repaired} is all but done, and wants only a last touch.", weight: 0.002, leaves: [*last_chance]}
  - {tell: "One thing more is needed, or it will all have been for nothing.", needs: [secured], weight: 0.00002, leaves: [*last_chance]}
  - {tell: "The truth is known at last. What is left is to act on it.", needs: [solved], weight: 0.002, leaves: [*last_chance]}
  - {<<: *last_difficulty, needs: [journeys_end], weight: 0.1}
  - {<<: *last_difficulty, needs: [arrived], weight: 0.1}
  - tell: "There is no time to look any further. {party} must put the pieces together, and say aloud what they show."
    needs: [riddle]
    weight: 0.05
    leaves: [*last_chance]
  - {tell: "It is now or never.", weight: 1.0e-8, leaves: [*last_chance]}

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
    leaves: [{kind: person, name: "{faithful}", standing: here}]
  - tell: ["{supporter} moves closer.", "{supporter} takes a deep breath."]
    says:
      - We have come this far. Let us finish it.
      - Whatever you are going to do, do it now.
      - I am right behind you.
    weight: 1000
  - tell: "{unseen_rival.in_person} has come to speak for the other side."
    says: You are not going to listen to this, surely?
    needs: [unconvinced]
    weight: 1.0e+6
    leaves: [{kind: person, name: "{unseen_rival.in_person}", standing: here, stance: foe}]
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
    about: "{deed}"
    ask: "{pressed} is shaken by this, but has not given in. What does {pressed} say?"
    begins: ["“Suppose that I", "“What if I"]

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
  - {tell: "There will be no more to fear from {nemesis}.", weight: 0.01}

triumphs:  # The very moment.
  - {tell: "Nothing stands between {party} and {prisoner} any longer."}
  - {tell: "And there, at last, is {quarry}.", weight: 100000}
  - {tell: "There is a hush, while the result is given out, and then a roar.", needs: [contest]}
  - {tell: "For one long moment nothing seems to happen, and then all is well with {wreck}."}
  - {tell: "One last touch, and there is no more to be done to {handiwork}."}
  - {tell: "And then there is nothing ahead but the open, and nobody behind.", needs: [flight]}
  - {tell: "{party} hands {cargo} to {addressee}."}
  - tell: "At length, {unconvinced} speaks."
    says: ["It shall be as you ask.", "I have been wrong, and for too long. Yes."]

victories:
  - &victory
    tell:
      - "And so {party} has managed to {goal}."
      - "It is done. {party} has managed to {goal}."
      - "After all that, {party} has managed to {goal}."
    ask: What is the happy ending?
    may_speak: true
    leaves: [&achieved {kind: goal, name: "{goal}", text: "Achieved: {goal}", standing: gone}]
  - {<<: *victory, ask: "What is the happy ending for {beneficiary}?", weight: 10000}
  - <<: *victory
    ask: What does {oblivious} do now?
    begins: "{oblivious} never knows who helped, and"
    otherwise: "{oblivious} never knows who helped."
    weight: 1.0e+12
  - {<<: *victory, tell: "And so {party} has managed to {goal}, and can {purpose}.", ask: "", weight: 1.0e+6}
  - {<<: *victory, ask: "", needs: [answered], weight: 1.0e+16}
  - <<: *victory
    tell: "And so {party} has managed to {goal}. Nobody is gladder than {thankful}."
    says: Thank you. I shall never forget it.
    about: "{deed}"
    ask: "{thankful} is overjoyed. What does {thankful} say?"
    begins: “Thank you,
    weight: 1.0e+12
    leaves: [*achieved, {kind: person, name: "{thankful}", standing: here, stance: friend}]

overtakings:  # The last deed worked, and the rules give the day to the enemy.
  - {tell: "But too much has gone wrong before, and it is not enough."}

downfalls:  # The very moment.
  - {tell: "{facing} closes in, and takes back {spoils}.", weight: 1.0e+8}
  - {tell: "There is no holding on to {spoils}.", weight: 10000}
  - {tell: "There is no reaching {prisoner} now.", weight: 100}
  - {tell: "That puts {loot} out of reach for good.", weight: 100}
  - {tell: "The result is read out, and the name is somebody else's.", needs: [contest], weight: 100}
  - {tell: "There is one last shudder from {wreck}, and then nothing.", weight: 100}
  - {tell: "Nothing more can be made of {handiwork}.", weight: 100}
  - {tell: "It is too late now for {cargo} to do any good.", weight: 100}
  - {tell: "{unconvinced} turns away, and will hear no more.", weight: 100}
  - {tell: "The suspects go their ways, and one of them is smiling.", needs: [unnamed], weight: 100}
  - {tell: "{facing} closes in, and {party} can only give way."}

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
  - {tell: "It is a long while before anyone forgets how {party} got the better of {master}."}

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
    tell:
      - "Long afterwards, {grateful} still talks of it."
      - "Some days later, {grateful} seeks {party} out."
      - "The last word belongs to {grateful}."
      - "Whenever the subject comes up, {grateful} has only one thing to say."
      - "A message comes from {grateful}, in the end."
    says:
      - If you ever need a door opened, you know whose to knock on.
      - I would do it all again. Not soon, mind.
      - Well. That was a day.
      - I had my doubts, and I take them back.
      - Look after yourself, now.
  - {<<: *farewell, says: "A pity about {lost.the}. But you would do it all again, would you not?", weight: 8}
  - {<<: *farewell, says: "I hope that you still have {heirloom.the}. It brought you luck.", weight: 3}
  - {<<: *farewell, says: "I doubt that {master} will ever live it down.", weight: 3}
  - <<: *farewell
    says: ["I am so sorry. Nobody could have tried harder.", "It should have worked.", "You tried. Most people would not have."]
    needs: [failed]
    weight: 1.0e+8
