# A whodunit that the players' notes answer. The culprit has left a mark, and every suspect bears one.

tokens:  # A search has worked.
  - tell: "{hero} notices {token}, which has no business there. Only the culprit can have left it."
    upshot: There is something to be learned.
    leaves: &token [{kind: clue, name: "The culprit left {token}."}]

afterthoughts:  # Nobody has searched.
  - tell: "Then {hero} hears of something that was overlooked. Where the deed was done, the culprit left {token}."
    leaves: *token

sleeves:
  - tell:
      - "On one sleeve, {suspect} has {mark}."
      - "There is {mark} on {suspect}'s cuff."
      - "{suspect} has {mark} at the elbow."
      - "{hero} catches {mark} on {suspect}'s wrist."
    leaves: [{kind: clue, name: "{suspect} has {mark} on one arm."}]

recoveries:
  - tell: "And there, hidden away, {hero} finds {unearthed}. That does not yet say who put it there."
    upshot: There is something to be learned.
    leaves: [{kind: thing, name: "{unearthed}", standing: here}]

accusations:  # Where the players left the riddle open, one that works is true.
  - tell: "{accused} flinches, and looks away."
    upshot: "{accused} is shaken."
    says: That is a serious thing to say. Be very sure of it.
    leaves: [{kind: person, name: "{accused}", stance: wary}]
  - &all_but
    tell: "{accused} goes white."
    upshot: "{accused} is shaken."
    says: You cannot know that. Nobody saw me.
    needs: [riddle]
    weight: 1.0e+8
    leaves:
      - {kind: person, name: "{accused}", stance: foe}
      - {kind: clue, name: "{accused} has all but confessed."}
  - {<<: *all_but, needs: [caught]}
  - tell: "{scapegoat} is bewildered, and it is plainly no act."
    upshot: "{scapegoat} is shaken."
    says: Me? Then whoever did it is laughing at us both.
    weight: 1.0e+8
    leaves: [{kind: clue, name: "It was not {scapegoat}."}]

lineups:  # The climax. The suspects are brought on.
  - tell: "There is no more time to search. {gathered} are called together, and every eye is on {party}."
    leaves: [{kind: trouble, name: The last chance to name the culprit.}]

challenges:
  - {tell: "It was one of them. Which?"}

namings:  # The deed at that climax has worked, whoever it named.
  - &naming
    tell: "Nobody breathes. {caught} looks round for a friend, and finds none."
    upshot: The culprit is found.
    needs: [unnamed]
    weight: 1.0e+8
    leaves:
      - {kind: person, name: "{unnamed}", stance: foe}
      - {kind: trouble, name: "The last chance to prove it against {unnamed}."}
  - {<<: *naming, tell: "{scapegoat} can only gape. It is {unnamed} who smiles too soon, and everybody sees it."}
  - {<<: *naming, tell: "That is too much for {unnamed}, who has begun to edge away.", weight: 1}

solutions:
  - {tell: "The truth is out. {solution}"}
  - {tell: "{unmasked} tells the rest.", says: "{whole_story}", goes_on: true, weight: 1.0e+8}
  - &truth {tell: The truth is out., ask: "What is the truth of the matter?", rewords: clue, needs: [riddle], weight: 100000}
  - {<<: *truth, begins: "{answer}", weight: 1.0e+12}

explanations:
  - tell: "No need now to ask who {loose_end}."
    needs: [unmasked]
    leaves: [{kind: thread, name: "find out who {loose_end}", standing: gone}]

restitutions:
  - {tell: "Somebody is sent at once to fetch {missing}.", needs: [unmasked]}

hindsights:  # It is lost, and the players still want to know.
  - {tell: "The truth comes out only when it can do no good. {solution}", needs: [guilty]}
