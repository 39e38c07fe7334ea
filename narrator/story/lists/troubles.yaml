# Perils and twists that could befall any story.

troubles:
  - {tell: "{stock}", how: Describe it., weight: 1000, leaves: [{kind: trouble, name: "{stock}"}]}
  - tell: "{stranger.role} called {stranger} is trapped by {hazard}, and calls out."
    says: Get me out of this! I can help you, I swear it!
    weight: 2
    leaves:
      - {kind: person, name: "{stranger}", text: "{stranger}, {stranger.role}: {manner}", standing: here}
      - {kind: trouble, name: "{stranger} is trapped by {hazard}."}
  - tell: "{absent} has come all this way after {hero}, out of breath."
    says: You were followed. They have their orders from {distant}, and they are only moments behind me.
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
    needs: [underway]
    weight: 12
    leaves: [{kind: trouble, name: "The only way on lies past {danger}."}]
  - ask: What goes wrong next {place.at}, as {hero} tries to {unmet_goal}?
    otherwise: Something that {hero} was counting on turns out to be of no use.
    rewords: trouble
    needs: [sedentary]
    weight: 1.0e+9  # Asked for a danger, a model sets a dragon on a bell founder.
    leaves: [{kind: trouble, name: "Something that {hero} was counting on is of no use."}]
  - ask: What sudden danger does {hero} have to get past {place.at}?
    begins: Trouble comes in the shape of
    otherwise: There is a warning creak close by. Something heavy is about to give way.
    rewords: trouble
    weight: 6
    leaves: [{kind: trouble, name: Something heavy is about to give way.}]
  - tell: "With no warning, {hazard} cuts off the way ahead."
    weight: 12
    leaves: [{kind: trouble, name: "The way is cut off by {hazard}."}]
  - tell: "Footsteps are coming, several sets of them: a search party, sent by {distant}."
    once: true
    leaves:
      - {kind: person, name: the searchers, standing: here, stance: foe}
      - {kind: trouble, name: "The searchers are about to find {hero}."}
  - tell: "A shout goes up. Someone has seen {hero}, and is running off to tell {distant}."
    once: true
    leaves: [{kind: trouble, name: "A lookout is running to raise the alarm."}]
  - tell: "Round the corner are two lookouts, posted by {distant}. Their backs are turned."
    says: Nobody gets by. And if you see anyone you do not know, do not stop to ask questions.
    leaves:
      - {kind: person, name: the two lookouts, standing: here, stance: foe}
      - {kind: trouble, name: "The two lookouts stand in the way, and have not seen {hero} yet."}
  - tell: "All at once the danger from {force} is very close, and there is no going round it."
    once: true
    weight: 2
    leaves: [{kind: trouble, name: "There is no going round {force}."}]

standoffs:  # With the enemy here, no other trouble would matter.
  - tell: "{facing} is not finished, and comes on again."
    once: true
    leaves: [{kind: trouble, name: "{facing} is on the attack."}]
  - tell: "In one quick move, {facing} has hold of {hostage}."
    says: Another step, and your friend pays for it.
    weight: 4
    leaves: [{kind: trouble, name: "{facing} has hold of {hostage}."}]
  - tell: "{facing} tries another tack."
    says: Come, now. Everybody wants something. Name your price, and walk away.
    leaves: [{kind: trouble, name: "{facing} has made an offer, and is waiting."}]

revelations:  # The twist that the players wrote.
  - tell: "And now, piece by piece, {party} puts the truth together. {revelation}"
    leaves: [&revealed {kind: clue, name: "{revelation}"}]
  - tell: "Then come two voices, just out of sight, and {hero} catches every word. {revelation}"
    needs: [stranger]
    leaves: [*revealed]
  - tell: "Then {telltale} comes hurrying after {hero}, and can keep quiet no longer."
    says: "There is something that you should know. {revelation}"
    weight: 1000
    leaves: [*revealed, {kind: person, name: "{telltale}", standing: here, stance: friend}]
  - tell: "Then {confided} draws {hero} aside, and has plainly been working up to it."
    says: "I ought to have told you sooner. {confidence}"
    weight: 10000
    leaves: [*revealed, {kind: person, name: "{confided}", standing: here}]
  - tell: "Then {rival} appears, and cannot resist a boast."
    says: &boast "Have you still not guessed? {boast}"
    weight: 10000
    leaves:
      - *revealed
      - {kind: person, name: "{rival}", standing: here, stance: foe}
      - {kind: trouble, name: "{rival} is enjoying this, and stands in the way."}
  - {tell: "Then {facing} says too much.", says: *boast, weight: 10000, leaves: [*revealed]}
  - tell: "And now it all fits. {revelation} {traitor} has been watching {hero} work it out."
    says: I had hoped that you would never know.
    weight: 100000
    leaves: &found_out
      - *revealed
      - {kind: person, name: "{traitor}", standing: here, stance: foe}
      - {kind: trouble, name: "{traitor} has been found out, and blocks the way."}
  - tell: "Then {traitor} steps into the way, and drops the act."
    says: "You were bound to work it out. {treachery}"
    weight: 1.0e+10
    leaves: *found_out

confrontations:  # At the twist. An enemy who is first seen at the climax, or never, is nobody to the players.
  - tell:
      - "Then {unseen_rival.in_person} turns up, far sooner than anyone expected."
      - "Then a shadow falls across {hero}. It is {unseen_rival.in_person}."
      - "Then comes a slow clap. {unseen_rival.in_person} has been looking on."
    says: ["I thought that I had better see to this myself.", "I wanted a look at you, before I stopped you."]
    about: "{feat}"
    ask: "{unseen_rival.in_person} is the enemy, and has come to put a stop to this. What does {unseen_rival.in_person} say?"
    leaves:
      - {kind: person, name: "{unseen_rival.in_person}", standing: here, stance: foe}
      - {kind: trouble, name: "{unseen_rival.in_person} has come to put a stop to it."}
  - tell: ["Then, all at once, {prowler} is there.", "Then something shifts, much too close. It is {prowler}."]
    how: Describe {prowler}.
    leaves:
      - {kind: person, name: "{prowler}", standing: here, stance: foe}
      - {kind: trouble, name: "{prowler} has come for {hero}."}

twists:
  - {tell: "{twist}", weight: 6, leaves: [{kind: trouble, name: "{twist}"}]}
  - tell: "{trusted} steps out ahead, and has not come as a friend."
    says: I am sorry. I was working for {master} before I ever met you.
    weight: 4
    leaves:
      - {kind: person, name: "{trusted}", standing: here, stance: foe}
      - {kind: trouble, name: "{trusted} has turned traitor, and blocks the way."}
  - tell: "{enemy} is back, and is shaking."
    says: Wait! I never wanted any of this. My family is in the hands of {distant}. What am I to do?
    weight: 5
    leaves:
      - {kind: person, name: "{enemy}", standing: here, stance: wary}
      - {kind: trouble, name: "{enemy} begs for help."}
  - tell: "Close by, two people who answer to {distant} are marching someone away. It is {absent}."
    says: They took me for talking to you! Help me!
    weight: 4
    leaves:
      - {kind: person, name: "{absent}", standing: gone}
      - {kind: thread, name: "free {absent}", standing: here}
      - {kind: person, name: the two captors, standing: here, stance: foe}
      - {kind: trouble, name: "The two captors are marching {absent} away."}
  - tell: "It is a trap. Three figures close in, and one holds out a hand."
    says: We were sent by {distant}. Hand over {heirloom.that}, and nobody gets hurt.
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
  - tell: "Then {facing} gives a signal. It was a trap all along, and now every way out is blocked."
    says: I have been expecting you.
    needs: [master, haven]  # Not in the hero's own home.
    weight: 4
    leaves: [{kind: trouble, name: "It was a trap, and the ways out are blocked."}]
  - tell: "Then {facing} loses patience."
    says: Enough of these games. I mean to have this settled, here and now.
    weight: 4
    leaves: [{kind: trouble, name: "{facing} will not be put off any longer."}]
  - tell: "Then things take a turn: the worst of {peril} has come early."
    weight: 4
    leaves: [{kind: trouble, name: "There is no more time to prepare for {peril}."}]
  - <<: *obstacle
    tell: Then things take a turn.
    ask: What bad news reaches {hero}, that makes it harder to {goal}?
    begins: Word comes that
    needs: []
    otherwise: There is far less time than anyone thought.
    leaves: [{kind: trouble, name: There is far less time than anyone thought.}]
    weight: 0.1
  - tell: "The hours have run away. In one more it will be too late."
    weight: 0.01
    leaves: [{kind: trouble, name: "In one hour it will be too late."}]

bearings:  # On a twist that the game's own table gave.
  - {tell: "{witness} has turned pale.", says: "I swear to you that I did not know."}
