# Interns and Invaders, by Sheila Ayala Heady: your interview answers are all that you have against the thing downstairs.

roles:
  gm: {title: Narrator, voice: gm}
  intern: {seats: 1-5}

state:
  threat: ""
  goal: {start: "", seen_by: gm, until: learnt >= 1}
  weak_spot: {start: "", seen_by: gm, until: learnt >= 2}
  learnt: {start: 0, most: 2}

phases:
  interview:
    questions:
      setup: true
      together: true
      ask:
        yourself:
          ask: So, who are you?
          examples: [I grew up on a goat farm., I am a drama student., I was a scout for nine years.]
        strength:
          ask: What are you best at?
          examples: [I can fix any printer., I can talk anyone into anything., I run very fast.]
        weakness:
          ask: What are you worst at?
          examples: [I panic in the dark., I cannot keep quiet., I drop whatever I am handed.]
        future:
          ask: What will you be, five years from now?
          examples: [I will be giving the orders here., I will be a paramedic., I will be a detective.]
        hobbies:
          ask: What do you do for fun?
          examples: [I go rock climbing., I pick locks., I pitch for a softball team.]

  choosing:
    moves:
      roll_threat:
        by: gm
        label: Roll for the threat
        setup: true
        do: [{roll_on: keys(threats), label: The threat, keep: threat}, {go: plotting}]
      choose_threat:
        by: gm
        label: Choose the threat
        setup: true
        weight: 0
        asks:
          kind: {choice: The threat, options: keys(threats), weights: {}, keep: threat}
        do: {go: plotting}

  plotting:
    moves:
      plot:
        by: gm
        label: Give the threat a goal and a weakness
        help: Only you see them, until the interns find them out.
        setup: true
        asks:
          aim: {line: What it wants, examples: "threats[threat].goals", keep: goal}
          flaw: {line: What can stop it, examples: "threats[threat].weak_spots", keep: weak_spot}
        do:
          - scene: A scream from downstairs
          - fact: "The office is being invaded: {threat}."
          - tell: A friend downstairs messages that the staff are acting oddly. Someone screams. {threats[threat].sign}
            plain: “Everyone is being weird down here,” your friend types. Someone screams. {threats[threat].sign}
            topic: the office
          - go: invasion

  invasion:
    each: players
    until: false
    moves:
      attempt:
        label: Try something
        help: Say what you do. An interview answer that bears on it changes the roll.
        says: deeds
        risky: true
        asks:
          deed: {line: What you try, examples: deeds}
        do: {say: deed}
        judged:
          label: Rule on the attempt
          matter: "{names[seat]} tries: {deed}"
          help: Call for a roll if it could go wrong, and pick the interview answer that bears on it.
          asks:
            call:
              choice: The outcome is
              options: [uncertain, certain]
              weights: {certain: 0.1}
              likeness: {deed: "{deed}", examples: typical, otherwise: uncertain}
            answer:
              choice: The answer that bears on it
              options: keys(modifiers)
              labels: "{get(answers[seat], option, 'None of them')}"
              weights: {}
              likeness:
                deed: "{deed}"
                examples: paired(keys(answers[seat]), values(answers[seat]).map(said, [said]))
                otherwise: none
          do:
            - if: call == 'uncertain'
              do: roll for it
              else:
                tell: "{names[seat]} does this with no trouble: {deed}"
                plain: Nothing stops {names[seat]}.
                sentences: 2
    agreement:
      propose: Bring the story to a close
      says: [let's wrap it up, I think that's the end, we clock out]
      weight: "learnt == 2 || round > 6 ? 1.0 : 0.0"

procedures:
  roll for it:
    - roll: 2d6
      plus: modifiers[answer]
      results:
        6-:
          is: a failure
          outcome: failure
          do:
            - pick: complications
            - tell: "{names[seat]} tries this and fails: {deed} {picked}"
              plain: It goes wrong for {names[seat]}. {picked}
              outcome: failure
              sentences: 2
        7-9:
          is: a partial success
          outcome: success
          do:
            - pick: costs
            - tell: "{names[seat]} just manages this: {deed} {picked}"
              plain: "{names[seat]} just manages it. {picked}"
              outcome: success
              sentences: 2
        10+:
          is: a complete success
          outcome: success
          do:
            - tell: "{names[seat]} does this perfectly: {deed}"
              plain: "{names[seat]} pulls it off perfectly."
              outcome: success
              sentences: 2
            - {if: learnt == 0, fact: "The interns learn what the invaders want: {goal}"}
            - {if: learnt == 1, fact: "The interns learn what can stop the invaders: {weak_spot}"}
            - add: {learnt: 1}

endings:
  clocked_out:
    line: The working day is over.
    do:
      - tell: It is five o'clock. The interns step out into the street. Describe the office behind them.
        plain: It is five o'clock. Nobody is going to sign your timesheets.
        sentences: 2

sheet:
  - {sheet: The invaders, rows: {Threat: "{threat}", Goal: "{goal}", Weakness: "{weak_spot}"}}
  - sheet: "{names[one]}"
    for_each: {one: players}
    rows:
      "{capitalised(asked)} {modifiers[asked] > 0 ? '+1' : '−1'}":
        {for_each: {asked: "answers[one]"}, is: "{answers[one][asked]}"}

tables:
  modifiers: {yourself: 1, strength: 1, weakness: -1, future: 1, hobbies: 1, none: 0}
  threats:
    Hypnotic cultists of a Great Old One:
      sign: Chanting rises through the air vents.
      goals: [To wake their god in the boardroom., To enrol the whole payroll by noon.]
      weak_spots: [Hold music breaks the trance., They must obey any calendar invitation.]
    Shapeshifting cyborgs from another time:
      sign: Two identical receptionists step out of the lift.
      goals: [To stop a memo from ever being sent., To replace the founder's heir.]
      weak_spots: [Fridge magnets scramble them., They cannot do small talk.]
    Spores of alien bacteria:
      sign: Violet fur is spreading up the stairwell carpet.
      goals: [To reach the roof and catch the wind., To ripen in the warm server room.]
      weak_spots: [Hand sanitiser melts them., They wither in the cold.]
    Psychic octopuses that eat brains:
      sign: A wet tentacle slides out of the water cooler.
      goals: [To feast on the research team., To flood the basement for their eggs.]
      weak_spots: [Printer toner blinds them., Business jargon gives them cramp.]
    Vampires gathering thralls:
      sign: One by one, the window blinds snap shut.
      goals: [To staff an everlasting night shift., To bite the whole board at its meeting.]
      weak_spots: [The leftover garlic bread repels them., They have to count spilt paperclips.]
    A curse from a tainted coffee mug:
      sign: An accountant shuffles past, weeping black coffee.
      goals: [To be sipped by everyone in the building., To get back to its first owner.]
      weak_spots: [Somebody only has to wash it up., Decaf puts it to sleep.]
  deeds:
    - I barricade the door with the photocopier.
    - I sneak down the stairs to find our friend.
    - I grab the fire extinguisher and charge.
    - I hold up my lanyard and bluff my way past.
    - I climb into the ceiling and crawl towards the noise.
  typical:
    certain: [I look out of the window, I check my messages, I pick up my bag, I ask my friend what they think]
    uncertain: [I attack it, I sneak past, I run away, I bluff them, I break in, I search for clues, I block the door]
  complications:
    - The lights go out on the whole floor.
    - The invaders hear, and start up the stairs.
    - The fire doors lock.
    - A supervisor turns round, and is one of them.
  costs:
    - A phone is smashed along the way.
    - It makes a great deal of noise.
    - A key card is left behind.
    - It costs a twisted ankle.
