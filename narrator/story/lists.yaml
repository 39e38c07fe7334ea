# What the director picks from. Each beat is a plain fact of the story, which the narrator puts in its own words.
# The slots are the methods of `Slots`. A beat gives no pronoun for a hero, and no verb that must agree with the threat.

beats:
  openings:
    - tell: "{hero} is at {place}, on the way to {goal}."
      how: Give one sight or sound of the place.
      sign: place

  ties:  # The players' own goal, in a game that brings its own scenes.
    - {tell: "{hero} is here for a private reason too: to {own_goal}.", sign: own_goal}

  hooks:
    - tell: "{hook}"
      sign: hook
      leaves: [{kind: trouble, name: "{hook}"}]

  arrivals:
    - tell: "{hero} reaches {place}."
      how: Give one sight or sound of the place.
      sign: place

  truths:
    - tell: "{knower} says: “{saying}”"
      how: Begin with those words.
      sign: saying
      weight: 1000
    - tell: "{knower} tells the truth: {truth}"
      how: Give it plainly, in {knower}'s own words.
      sign: truth

  bargains:  # Someone in the way is given what they asked for.
    - tell: "{paid} is satisfied, and says where to go next: {elsewhere}."
      how: End with a few words from {paid}.
      sign: elsewhere
      leaves:
        - {kind: person, name: "{paid}", stance: friend}
        - &known {kind: place, name: "{elsewhere}", standing: away}
        - &trail {kind: thread, name: "follow the trail to {elsewhere}", standing: here}

  residents:  # Whoever the players' notes put at this place.
    - tell: "{resident} is here."
      how: Give a word of greeting from {resident}.
      sign: resident
      leaves: [{kind: person, name: "{resident}", standing: here}]

  troubles:
    - tell: "{stock}"
      sign: stock
      weight: 3
      leaves: [{kind: trouble, name: "{stock}"}]
    - tell: "{absent} is waiting here, and has news about {threat}, but is afraid to give it."
      how: End with a few words from {absent}.
      sign: absent
      weight: 4
      leaves:
        - {kind: person, name: "{absent}", standing: here}
        - {kind: trouble, name: "{absent} has news, and is afraid to give it."}
    - tell: "{absent} has come after {hero} with a warning about {pressing}: it is a trap, and the way out is closing."
      how: End with a few words from {absent}.
      sign: absent
      weight: 3
      leaves:
        - {kind: person, name: "{absent}", standing: here}
        - {kind: trouble, name: "It is a trap, and the way out is closing."}
    - tell: "{enemy} has got here first, and blocks the way."
      how: End with a few words from {enemy}.
      sign: enemy
      weight: 4
      leaves:
        - {kind: person, name: "{enemy}", standing: here}
        - {kind: trouble, name: "{enemy} blocks the way."}
    - tell: "{stranger.role} called {stranger} knows something, but will not say what, and demands {price} first."
      how: End with a few words from {stranger}.
      sign: stranger
      weight: 2
      leaves:
        - {kind: person, name: "{stranger}", text: "{stranger}, {stranger.role}: {manner}", standing: here}
        - {kind: trouble, name: "{stranger} will not talk without {price}."}
    - tell: "{stranger.role} called {stranger}, who works for {schemer}, bars the way and tells {hero} to go home."
      how: End with a few words from {stranger}.
      sign: stranger
      weight: 2
      leaves:
        - kind: person
          name: "{stranger}"
          text: "{stranger}, {stranger.role}: {manner}, and works for {schemer}"
          standing: here
          stance: foe
        - {kind: trouble, name: "{stranger} bars the way."}
    - tell: "{stranger.role} called {stranger} knows the way on, but is in danger from {danger}, and cries for help."
      sign: stranger
      leaves:
        - {kind: person, name: "{stranger}", text: "{stranger}, {stranger.role}: {manner}", standing: here}
        - {kind: trouble, name: "{stranger} is in danger from {danger}."}
    - tell: "The only way on lies past {danger}."
      how: Show how dangerous it is.
      sign: danger
      weight: 2
      leaves: [{kind: trouble, name: "The only way on lies past {danger}."}]
    - tell: "{hero} spots {clue}, just out of reach beyond {danger}."
      sign: clue
      leaves: [{kind: trouble, name: "{clue} lies beyond {danger}."}]

  answers:  # A success that was aimed at an open thread.
    - tell: "{captive} is free again, and stays with {hero}."
      sign: captive
      leaves:
        - {kind: person, name: "{captive}", standing: here, stance: companion}
        - {kind: thread, name: "free {captive}", standing: gone}
    - tell: "{hero} has {wanted_back} back."
      sign: wanted_back
      leaves:
        - {kind: thing, name: "{wanted_back}", standing: here}
        - {kind: thread, name: "get {wanted_back} back", standing: gone}
    - tell: "{estranged} trusts {hero} again."
      sign: estranged
      leaves:
        - {kind: person, name: "{estranged}", stance: friend}
        - {kind: thread, name: "make peace with {estranged}", standing: gone}
    - tell: "{hero} is no longer {tended}."
      sign: tended
      leaves: [{kind: condition, name: "{tended}", standing: gone}]
    - tell: "{hero} has made good on this: to {aim}."
      sign: aim
      weight: 0.01
      leaves: [{kind: promise, name: "{aim}", standing: gone}]

  leads:
    - tell: "{addressed} gives way, and tells {hero} where to go next: {elsewhere}."
      how: End with a few words from {addressed}.
      sign: elsewhere
      weight: 30
      leaves:
        - {kind: person, name: "{addressed}", stance: friend}
        - *known
        - *trail
    - tell: "{swayed} stands aside, and lets slip where to go next: {elsewhere}."
      how: End with a few words from {swayed}.
      sign: elsewhere
      weight: 30
      leaves:
        - {kind: person, name: "{swayed}", stance: wary}
        - *known
        - *trail
    - tell: "{hero} finds {clue}, which points to {elsewhere}."
      sign: elsewhere
      weight: 3
      leaves: [{kind: thing, name: "{clue}", standing: here}, *known, *trail]
    - tell: "Fresh signs show that the trail leads on to {elsewhere}."
      sign: elsewhere
      leaves: [*known, *trail]

  gains:
    - tell: "{addressed} is won over, and is now on {hero}'s side."
      how: End with a few words from {addressed}.
      sign: addressed
      weight: 10
      leaves: [{kind: person, name: "{addressed}", stance: friend}]
    - tell: "{swayed} has second thoughts, and stands aside."
      how: End with a few words from {swayed}.
      sign: swayed
      weight: 30
      leaves: [{kind: person, name: "{swayed}", stance: wary}]
    - tell: "{hero} comes away with {find}."
      sign: find
      weight: 2
      leaves: [{kind: thing, name: "{find}", standing: here}]
    - tell: "{hero} finds {clue}, dropped by someone in the pay of {schemer}."
      sign: clue
      weight: 2
      leaves: [{kind: thing, name: "{clue}", standing: here}]
    - tell: "{hero} finds {clue}, which is worth keeping."
      sign: clue
      weight: 0.5
      leaves: [{kind: thing, name: "{clue}", standing: here}]
    - tell: "{friend} has taken to {hero}, and will come along."
      how: End with a few words from {friend}.
      sign: friend
      weight: 3
      leaves: [{kind: person, name: "{friend}", stance: companion}]
    - tell: "{hero} comes upon {lost} again."
      sign: lost
      leaves:
        - {kind: thing, name: "{lost}", standing: here}
        - {kind: thread, name: "get {lost} back", standing: gone}
    - tell: "That is a setback for {pressing}."
      sign: pressing
      leaves: [{kind: threat, name: "{pressing}", clock: -1}]

  costs:
    - tell: "{hero} loses {used} in the attempt."
      sign: used
      weight: 8
      leaves: [{kind: thing, name: "{used}", standing: gone}]
    - tell: "{hero} fumbles, and loses {loose} for good."
      sign: loose
      leaves: [{kind: thing, name: "{loose}", standing: gone}]
    - tell: "In the confusion, {rogue} snatches {thing} from {hero}."
      sign: thing
      weight: 4
      leaves:
        - {kind: thing, name: "{thing}", standing: gone}
        - {kind: thread, name: "get {thing} back", standing: here}
    - tell: "{addressed} takes offence, and turns against {hero} for good."
      how: End with a few words from {addressed}.
      sign: addressed
      weight: 8
      leaves: [{kind: person, name: "{addressed}", stance: foe}]
    - tell: "{ally} nearly comes to grief, and no longer trusts {hero}."
      sign: ally
      leaves:
        - {kind: person, name: "{ally}", stance: wary}
        - {kind: thread, name: "make peace with {ally}", standing: here}
    - tell: "{hero} is left {hurt}."
      sign: hurt
      weight: 3
      leaves: [{kind: condition, name: "{hurt}", standing: here}]

  blunders:  # A cost that is always to be had.
    - tell: "Word of it reaches {schemer}."
      sign: schemer
      weight: 3
      leaves: [&nearer {kind: threat, name: "{threat}", clock: 1}]
    - {tell: "Time is lost, and the danger from {threat} grows.", sign: threat, leaves: [*nearer]}

  portents:
    - {tell: "There is a fresh sign of {threat}, close by.", how: Show the sign., sign: threat, leaves: [*nearer]}
    - {tell: "Someone sent by {schemer} is watching, and slips away.", sign: schemer, leaves: [*nearer]}
    - {tell: "News comes of fresh harm done by {threat}.", how: Say what the harm is., sign: threat, leaves: [*nearer]}

  strikes:  # The threat's clock is full.
    - tell: "{hostage} is carried off by {threat}."
      sign: hostage
      weight: 4
      leaves:
        - {kind: person, name: "{hostage}", standing: gone}
        - {kind: thread, name: "free {hostage}", standing: here}
        - &spent {kind: threat, name: "{threat}", clock: -4}
    - tell: "{haven} is lost to {threat}."
      sign: haven
      weight: 2
      leaves:
        - {kind: place, name: "{haven}", standing: gone}
        - {kind: thread, name: "win back {haven}", standing: here}
        - *spent
    - tell: "The blow from {threat} falls at last, and leaves {hero} {hurt}."
      sign: threat
      leaves: [{kind: condition, name: "{hurt}", standing: here}, *spent]
    - {tell: "The blow from {threat} falls at last.", sign: threat, weight: 0.01, leaves: [*spent]}

  stirrings:  # After a quiet stretch.
    - tell: "{local} asks a favour of {hero}: {favour}."
      how: End with a few words from {local}.
      sign: local
      weight: 2
      leaves: [{kind: promise, name: "help {local} {favour}", standing: here}]
    - tell: "{absent} turns up, out of breath, and looking for {hero}."
      how: End with a few words from {absent}.
      sign: absent
      leaves: [{kind: person, name: "{absent}", standing: here}]

  twists:
    - tell: "{twist}"
      sign: twist
      weight: 6
      leaves: [{kind: trouble, name: "{twist}"}]
    - tell: "{trusted} steps forward, and has been working for {schemer} all along."
      how: Give the confession.
      sign: trusted
      weight: 6
      leaves:
        - {kind: person, name: "{trusted}", text: "{trusted}: works for {schemer}", standing: here, stance: foe}
        - {kind: trouble, name: "{trusted} has turned traitor, and blocks the way."}
    - tell: "{enemy} comes begging for help, and has only ever acted out of fear of {threat}."
      how: Give the confession.
      sign: enemy
      weight: 3
      leaves:
        - {kind: person, name: "{enemy}", text: "{enemy}: lives in fear of {threat}", standing: here, stance: wary}
        - {kind: trouble, name: "{enemy} begs for help."}
    - tell: "A message comes from {schemer}: {absent} has been seized, and will pay for it unless {hero} turns back."
      sign: absent
      weight: 4
      leaves:
        - {kind: person, name: "{absent}", standing: gone}
        - {kind: thread, name: "free {absent}", standing: here}
    - tell: "It is a trap. All along, {schemer} wanted {heirloom}, and now guards close in to take it."
      sign: heirloom
      weight: 2
      leaves: [{kind: trouble, name: "Guards close in, to take {heirloom}."}]
    - tell: "{found} was planted by {schemer} as bait, and the trap is closing."
      sign: found
      weight: 3
      leaves: [{kind: trouble, name: "The trail was bait, and the trap is closing."}]
    - tell: "There is far less time than anyone thought. In one hour it will be too late to stop {threat}."
      sign: threat
      weight: 0.5
      leaves: [{kind: trouble, name: "In one hour it will be too late to stop {threat}."}]

  bearings:  # On a twist that the game's own table gave.
    - tell: "It is {witness} who lets it out."
      sign: witness
      leaves: [{kind: person, name: "{witness}", standing: here}]
    - {tell: "The proof of it is {found}.", sign: found}

  climaxes:
    - tell: "{climax}"
      sign: climax
      weight: 1000
      leaves: [{kind: trouble, name: "{climax}"}]
    - tell: "{hero} comes face to face with {schemer}, at {place}."
      how: End with a spoken threat from {schemer}.
      sign: schemer
      weight: 30
      leaves: [&last {kind: trouble, name: "The last chance to {goal}, with {threat} in the way."}]
    - tell: "At {place}, the danger from {threat} is at its height."
      how: Show it.
      sign: threat
      weight: 0.01
      leaves: [*last]

  seconds:  # Whoever mattered most comes to the climax.
    - tell: "{enemy} is here too, and stands against {hero}."
      sign: enemy
      leaves: [{kind: person, name: "{enemy}", standing: here}]
    - tell: "{faithful} is here to help."
      sign: faithful
      leaves: [{kind: person, name: "{faithful}", standing: here}]

  victories:
    - tell: "At last {hero} manages to {goal}, in spite of {threat}."
      how: Show the moment.
      sign: goal
      leaves: [{kind: goal, name: "{goal}", text: "Achieved: {goal}", standing: gone}]

  defeats:
    - tell: "{hero} has failed to {goal}. The day goes to {threat}."
      how: Show what is lost.
      sign: goal
      leaves: [{kind: goal, name: "{goal}", text: "Failed: {goal}", standing: gone}]

  rewards:  # The epilogue of a goal that has been settled.
    - {tell: "{hero} set out to {goal}, and did.", how: Show who is the better for it., sign: goal}

  regrets:
    - {tell: "{hero} set out to {goal}, and could not.", how: Show who pays for it., sign: goal}

  partings:  # The table ended the game before its rules did.
    - tell: "{hero} has yet to {goal}, and that is a tale for another day."
      sign: goal

  fates:  # One for each of the people who mattered most.
    - {tell: "Nobody has word of {mourned}, who is still missed.", sign: mourned}
    - {tell: "{loyal} stays at {hero}'s side.", sign: loyal}
    - {tell: "{grateful} makes a fresh start, and never forgets {hero}.", sign: grateful}
    - {tell: "{doubter} leaves without a goodbye.", sign: doubter}
    - {tell: "{beaten} slips away, nursing a grudge.", sign: beaten}
    - {tell: "{victor} is rewarded, and gloats.", sign: victor}

props:
  # A role may be anyone's wife or boy, so no name says which.
  names: [Arden, Bryn, Corin, Darrow, Ellery, Fen, Garland, Hollis, Ira, Jory, Kestrel, Linden, Marlow, Noor, Oakes,
    Perrin, Quinlan, Rook, Sable, Teague, Umber, Vesper, Winslow, Yarrow, Zell, Ansa, Kit, Lorne, Merritt, Tam]
  roles: [a guard, a trader, a messenger, a thief, a guide, a clerk]
  manners: [blunt and tired, nervous and quick, grand and slow, sly and cheerful, stiff and polite, gruff but fair,
    dreamy and exact, loud and easily hurt]
  prices: [a secret in return, a promise of protection, a large payment, safe passage out]
  favours: [to get a message home, to settle an old debt, to hide until it is over, to take back what was stolen]
  places: [a hideout, a crowded market, a locked archive, a watchtower, a passage underground, a lonely crossing]
  finds: [a stout rope, a ring of keys, a good lamp, a disguise]
  clues: [a torn note, a marked map, a broken seal]
  dangers: [a sheer drop, a locked gate, a watchful patrol, a spreading fire]
  conditions: [limping on a twisted ankle, bleeding from a cut hand, aching from cracked ribs, dazed by a blow to the head,
    bruised about the shoulder]
  twists: []
