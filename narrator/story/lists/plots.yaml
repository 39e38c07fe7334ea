# Troubles that come of the kind of goal: a contest, a theft, a rescue, a delivery, a plea, a mystery, a defence,
# a hunt, an escape or a job of work. Each has to hold in any age and at any place, and whether or not the contest or the work has begun.

hitches:  # Before the twist.
  - tell:
      - "{stranger.role} called {stranger} is carrying {means}, just the thing for what lies ahead."
      - "{stranger.role} called {stranger} has {means}, and sees {hero} looking at it."
    says:
      - This? It is not for sale. Not for money, anyway.
      - You will not get far without it. But why should I part with it?
      - I came by this honestly. What is it to you?
    weight: 0.5
    leaves:
      - &met {kind: person, name: "{stranger}", text: "{stranger}, {stranger.role}: {manner}", standing: here}
      - {kind: trouble, name: "{stranger} has {means}, and could be won over."}
  - &dread
    tell: "There is no going on without facing {fear}, and nothing frightens {hero} more."
    weight: 2
    leaves: [{kind: trouble, name: "There is no going on without facing {fear}."}]
  - tell: "{stranger.role} called {stranger} takes {hero} aside."
    says: There is a lot riding on {contest}. You could do very well out of it, if you happened to lose.
    leaves: [*met, {kind: trouble, name: "{stranger} is offering a bribe."}]
  - tell: "{stranger.role} called {stranger} has been sizing {hero} up."
    says: You, win {contest}? I know why the last one lost, and you are making the same mistake.
    leaves: [*met, {kind: trouble, name: "{stranger} knows what it takes, and could be won over."}]
  - tell: "{stranger.role} called {stranger} falls into step beside {hero}."
    says: I am after {loot} too. We can work together, or I can spoil it for both of us.
    needs: [captor]
    leaves: [*met, {kind: trouble, name: "{stranger} wants to be cut in."}]
  - tell: "{stranger.role} called {stranger} is grumbling about {captor}, a little too loudly."
    says: All those years of service, and never a word of thanks. And the things that I could tell!
    leaves: [*met, {kind: trouble, name: "{stranger} bears a grudge, and could be won over."}]
  - tell: "{stranger.role} called {stranger} waits until nobody is looking."
    says: I could get word to {prisoner}. But it would be my neck, so make it worth the risk.
    needs: [captor]
    leaves: [*met, {kind: trouble, name: "{stranger} could take a message, if won over."}]
  - tell: "{stranger.role} called {stranger} gives a guilty start."
    says: You are looking for {quarry}? Then I had better say nothing. I do not want the blame.
    leaves: [*met, {kind: trouble, name: "{stranger} knows something, and could be won over."}]
  - tell: "{stranger.role} called {stranger} hurries up, with a smile that is a little too wide."
    says: I have been sent to take {cargo} the rest of the way. You can go home now.
    leaves: [*met, {kind: trouble, name: "{stranger} is holding out a hand, and may be lying."}]
  - tell: "Up ahead, everyone is being stopped and searched, on the orders of {distant}."
    weight: 2
    leaves: [{kind: trouble, name: "Everyone is being searched for {cargo}."}]
  - tell: "{charge} stops short."
    says: It is no good. I am only holding you back. Go on without me.
    weight: 2
    leaves: [{kind: trouble, name: "{charge} has lost heart, and will go no further."}]
  - tell: "{stranger.role} called {stranger} laughs out loud."
    says: You mean to talk {unconvinced} round? Others have tried, and with empty hands like yours.
    leaves: [*met, {kind: trouble, name: "{stranger} knows what would be heard, and could be won over."}]
  - tell: "{stranger.role} called {stranger} keeps glancing at {hero}."
    says: I did see something. But if I say what, I shall have to say what I was doing there.
    needs: [answered]
    leaves: [*met, {kind: trouble, name: "{stranger} saw something, and could be won over."}]
  - tell: "A note has been left where {hero} is sure to find it. It reads: STOP ASKING. The ink is still wet."
    needs: [whodunit]
    leaves: [{kind: thread, name: find out who wrote the note, standing: here}]
  - tell: "Something moves, a little way off. A scout of {besieger} has seen everything, and is backing away."
    weight: 2
    leaves:
      - {kind: person, name: the scout, standing: here, stance: foe}
      - {kind: trouble, name: The scout is about to get away.}
  - tell: "{stranger.role} called {stranger} is bundling up all that can be carried, and others are starting to do the same."
    says: Stay and face {besieger} if you like. We mean to be alive next week.
    weight: 2
    leaves: [*met, {kind: trouble, name: "{stranger} is starting a panic, and could be won over."}]
  - tell: "Here the signs of {hunted} point two ways at once, and only one of them can be right."
    once: true
    leaves: [{kind: trouble, name: The trail forks.}]
  - tell: "{stranger.role} called {stranger} is badly shaken."
    says: I have seen {hunted}, and far closer than you would like. Do not ask me where.
    leaves: [*met, {kind: trouble, name: "{stranger} has seen something, and could be won over."}]
  - tell: "Somebody has seen what {hero} is up to. It is {stranger}, who speaks in a whisper."
    says: Take me with you. Take me, or I shout.
    needs: [flight]
    weight: 2
    leaves:
      - {kind: person, name: "{stranger}", standing: here}
      - {kind: trouble, name: "{stranger} wants to come too, and could give it all away."}
  - &din
    tell: Something topples, and starts to roll. If it drops, the din will give everything away.
    needs: [secrecy]
    leaves: [{kind: trouble, name: "Something is rolling towards the edge, and will make a din."}]

crises:  # After it.
  - *dread
  - *din
  - tell: "A protest goes up. Somebody is accusing {hero} of cheating, and people are starting to listen."
    leaves: [{kind: trouble, name: "{hero} may be thrown out of {contest}."}]
  - tell: Another of the entrants is in real trouble, and nobody else has noticed. To help could mean losing.
    leaves: [{kind: trouble, name: "Another entrant in {contest} is in trouble."}]
  - tell: "The other entrants have had a quiet word from {master}, and are ganging up on {hero}."
    weight: 2
    leaves: [{kind: trouble, name: "The others in {contest} are playing foul."}]
  - tell: "The watch on {prize} has just been doubled, by order of {captor}, and the new guards are wide awake."
    leaves:
      - {kind: person, name: the guards, standing: here, stance: foe}
      - {kind: trouble, name: The guards are wide awake.}
  - tell: "Something catches at {hero}'s foot: a tripwire, set by {captor}. The least movement now will sound the alarm."
    leaves: [{kind: trouble, name: The least movement will sound the alarm.}]
  - tell: "A quick hand darts out, and closes on {cargo}. For a moment, two are holding on."
    leaves: [{kind: trouble, name: "A thief has hold of {cargo}."}]
  - tell: "There is a smell of burning. Somebody has set light to a bundle of papers, and left in a hurry."
    needs: [whodunit]
    leaves:
      - {kind: trouble, name: The evidence is burning.}
      - {kind: thread, name: find out who set the fire, standing: here}
  - tell: "Something heavy crashes down, a step away from {hero}. That was no accident, and more is about to fall."
    needs: [whodunit]
    leaves:
      - {kind: trouble, name: "More is about to come down on {hero}."}
      - {kind: thread, name: find out who arranged the accident, standing: here}
  - tell: "The trouble with {wreck} goes deeper than it seemed. One part is past mending, and there is no spare."
    weight: 2
    leaves: [{kind: trouble, name: "Something must be found to do for a part of {wreck}."}]
  - tell: "There is not enough of what is needed for {handiwork}. Something else will have to do."
    weight: 2
    leaves: [{kind: trouble, name: "Something else must be found for {handiwork}."}]
  - tell: "Somebody has got to {unconvinced} first, with a tale about {hero} that is not true."
    needs: [stranger]
    leaves: [{kind: trouble, name: "A lie about {hero} has to be put right."}]
  - tell: "Smoke goes up. Somebody in the pay of {besieger} has started a fire, to draw the defenders off."
    once: true
    weight: 2
    leaves: [{kind: trouble, name: A fire is spreading.}]
  - tell: "There is a cry for help, not far ahead. Somebody else has come upon {hunted} first, and has had the worst of it."
    needs: [stranger]
    once: true
    leaves: [{kind: trouble, name: "Somebody is hurt, and to stop would let the trail go cold."}]
  - tell: "The very way out that {party} was counting on has been blocked, and not long ago."
    needs: [flight]
    once: true
    weight: 2
    leaves: [{kind: trouble, name: The way out is blocked.}]

reversals:  # At the twist.
  - tell: "Then terms are sent by {besieger}: mercy for all, in exchange for {party}. Too many people are listening."
    leaves: [{kind: trouble, name: "People are ready to give {party} up."}]
  - tell: "Then the tracks of {hunted} turn in a wide circle, and join {hero}'s own. The hunt has changed sides."
    leaves: [{kind: trouble, name: "An ambush by {hunted} is moments away."}]
  - tell: "Then, without any warning, {cornered} makes a run for it."
    weight: 1.0e+8
    leaves: [{kind: trouble, name: "{cornered} is getting away."}]
  - tell: "Then a message comes from {unapproached}, who has got wind of it. The answer is no, and nobody is to be let in."
    leaves: [{kind: trouble, name: "{unapproached} will see nobody."}]
  - tell: "Then the rules of {contest} are changed, in a way that suits {master} perfectly."
    leaves: [{kind: trouble, name: "The new rules favour {master}."}]
  - tell: "Then the plan falls apart. Orders have come from {captor} to move {prize}, and not a moment is to be lost."
    leaves: [{kind: trouble, name: "They are getting ready to move {prize}."}]
  - tell: "Then a messenger comes from {captor}."
    says: You may have {prisoner} back this minute, if you will stay in exchange. What is your answer?
    leaves:
      - {kind: person, name: the messenger, standing: here, stance: foe}
      - {kind: trouble, name: The messenger is waiting for an answer.}
  - tell: "Then the talk turns. Somebody has been planting evidence, and all of it points at {hero}."
    needs: [whodunit]
    leaves:
      - {kind: trouble, name: "Planted evidence points at {hero}."}
      - {kind: thread, name: find out who planted the evidence, standing: here}
  - tell: "Then word goes round that {distant} will pay a fortune for {cargo}. From now on, nobody can be trusted."
    leaves: [{kind: trouble, name: "There is a price on {cargo}."}]

breakthroughs:  # The goal is reached early, and the rest of the story is about keeping it.
  - tell: "But {facing} has seen it all."
    says: Do you suppose that I shall let you walk out of here?
    weight: 1.0e+12
    leaves: [{kind: trouble, name: "It remains to get past {facing}, with {spoils}."}]
  - tell: "Then the alarm goes up. By now {distant} must know, and every way out will soon be watched."
    weight: 1.0e+8
    leaves: [{kind: trouble, name: "It remains to get clear, with {spoils}."}]
  - tell: But nothing is settled until the result is declared, and somebody has objected.
    weight: 1.0e+10
    leaves: [{kind: trouble, name: "The result of {title} is in dispute."}]
  - tell: "But a yes is not yet a promise, and {unconvinced} may well think again."
    weight: 1.0e+10
    leaves: [{kind: trouble, name: "{unconvinced} is having second thoughts."}]
  - tell: "But the work on {repaired} has yet to hold. One part of it is already starting to give."
    weight: 1.0e+6
    leaves: [{kind: trouble, name: "The work on {repaired} is starting to give."}]
  - tell: "Now it remains to get home with {spoils}, and the way back will be harder than the way here."
    weight: 100
    leaves: [{kind: trouble, name: "It remains to get home, with {spoils}."}]
  - tell: "That would be the end of it, but for {threat}. It could all still be undone."
    leaves: [&unsafe {kind: trouble, name: "It is done, but it is not safe yet."}]
  - {tell: "So far, so good. But one slip could still undo it.", weight: 0.001, leaves: [*unsafe]}

rallies:  # The enemy is the goal, and is struck too early for that to be the end.
  - tell:
      - It is a telling blow, and for a moment it looks like the end. But there is fight left in {nemesis} yet.
      - That comes within a hair of being too much for {nemesis}.
      - It tells, and it is still not enough to finish {nemesis}.
    upshot: "That shakes {nemesis}."
    leaves: [{kind: trouble, name: "There is more to fear than ever from {nemesis}, now at bay."}]

stakes:  # The last word before the climax is played.
  - {tell: "There will be no other chance before {deadline}."}
  - {tell: "This is the only way left to {purpose}.", weight: 100}
  - {tell: "If this fails, {penalty}.", weight: 10000}

aftermaths:  # Of a defeat.
  - {tell: "Nothing more can be done before {deadline}."}
  - {tell: "So goes the hope that {party} had, to {purpose}.", weight: 100}
  - {tell: "And so {penalty}.", weight: 10000}
