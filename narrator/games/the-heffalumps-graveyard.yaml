# The Heffalumps Graveyard, by Coman Fullard: children walk their worn-out toys across the land of dreams.

roles:
  gm: {title: The Dream, voice: gm, converses: true}
  child: {seats: 1-5}

state:
  toys: {}
  agreed: []
  encounters: []
  pursuit: 0
  attempts: {}  # Deeds that wait for the GM's ruling.
  through: []

terms:
  toy: toys[seat]
  like: samples[first(samples.filter(kind, has_phrase(toy.description, kind)) + ['other'])]
  all_introduced: size(toys.filter(one, size(toys[one].skills) > 0)) == size(players)
  peril: last(encounters)
  head_start: 2 + size(players)  # The China Doll catches up after so many failures.
  undecided: toys.filter(one, toys[one].fate == null)
  yet_to_try: without(undecided, through + keys(attempts))
  all_through: size(without(undecided, through)) == 0
  trier: first(attempts)
  at_hand: toys[trier].skills
  own_deeds: >-
    toy.skills.map(skill, toy.name + ' shows me the way: ' + skill + ', just as we used to play it.')
    + fill(deeds, toy)
  skill_hint: {text: {toy.skills: " Each skill that you use adds a die: {toy.skills}."}}
  rested: size(toys.filter(one, toys[one].fate == 'at rest'))
  outcome: "rested == size(toys) ? 'grown' : rested > 0 ? 'parted' : 'young'"

begin:
  - tell: Describe a road through the land of dreams, where children walk beside their worn-out toys.
    plain: You fall asleep with an old toy under your arm, and wake on the road to the Heffalumps Graveyard.
    topic: the land of dreams
    sentences: 2
  - note: Bring your old toy to its resting place, and keep it from the China Doll, who steals spare parts.

phases:
  packing:
    moves:
      bring:
        by: without(players, toys)
        label: Which toy did you treasure?
        setup: true
        asks:
          description: {line: Your toy, examples: treasures, most: 200}
        do:
          - set: {"toys[seat]": {description: description, name: "", skills: [], stolen: [], refusals: 0, fate: null}}
          - {say: description, asked: A treasured toy}
      introduce:
        by: toys.filter(one, size(toys[one].skills) == 0)
        label: Name it, and suggest two skills
        setup: true
        asks:
          name: {line: Its name, examples: [{toy.name: "{toy.name}", else: "{like.name}"}], most: 40}
          first: {line: A skill that it gives you, examples: ["{like.skills[0]}"], most: 40}
          second: {line: Another skill, examples: ["{like.skills[1]}"], most: 40}
        do:
          - {if: "same_words(first, second)", refuse: A toy gives two different skills.}
          - set: {"toys[seat].name": name, "toys[seat].skills": [first, second]}
          - note: "{names[seat]} says that {name} is good for {first} and {second}."
          - {if: size(players) == 1, add: {agreed: seat}}
      approve:
        by: without(players, agreed)
        when: all_introduced
        label: Agree to everyone's skills
        says: [agreed, "yes", looks fair]
        setup: true
        do: {add: {agreed: seat}}
      query:
        by: without(players, agreed)
        when: all_introduced
        label: Ask for other skills
        says: [I don't agree with that skill, that toy can't do that]
        weight: 0
        asks:
          owner: {choice: Whose toy, options: players, weights: {}}
        do:
          - set: {"toys[owner].skills": [], agreed: []}
          - note: "{names[seat]} asks {names[owner]} to think of other skills."
    until: size(agreed) == size(players)
    then:
      - {for_each: {one: toys}, fact: "{names[one]}'s toy is {toys[one].name}. {toys[one].description}"}

  travelling:
    moves:
      encounter:
        by: gm
        label: Choose an encounter
        setup: size(encounters) == 0
        asks:
          title: {choice: The encounter, options: "without(keys(perils), encounters)", weights: {}}
        do: [{add: {encounters: title}}, {go: encounter}]
      invent:
        named: encounter
        by: gm
        label: Invent an encounter
        says: other_perils
        weight: 0
        asks:
          title: {line: The encounter, examples: other_perils, most: 80}
        do: [{add: {encounters: title}}, {go: encounter}]

  encounter:
    begin:
      - scene: "{peril}"
      - let: {sight: "get(perils, peril, peril + ' lies across the road.')"}
      - tell: "{peril} blocks the children's road. {sight} Describe how it looks and sounds."
        plain: "{sight}"
    until: all_through
    then: press on

  ambush:
    begin:
      - clear: pursuit
      - scene: The China Doll
      - {tell: "{sights.doll} Describe her.", plain: "{sights.doll}", topic: the China Doll}
    until: all_through
    then: press on

  gate:
    begin:
      - scene: Mr Sausages
      - {tell: "{sights.dog} Describe him, and let him speak.", plain: "{sights.dog}", topic: Mr Sausages}
      - note: He admits only the worthiest toys, and will hear 3 pleas for each.
    moves:
      plead:
        named: attempt
        by: yet_to_try
        label: Win over Mr Sausages
        help: Say why {toy.name} is worthy.{skill_hint}
        says: fill(praise, toy)
        risky: true
        asks:
          deed: {line: What you try, examples: "fill(praise, toy)"}
        do: try it
    until: all_through
    then:
      - clear: through
      - {if: size(undecided) == 0, do: wake}

  graveyard:
    begin:
      - scene: The Heffalumps Graveyard
      - {tell: "{sights.graveyard} Describe it.", plain: "{sights.graveyard}", sentences: 2}
    moves:
      lay_to_rest:
        by: undecided
        label: Lay it to rest, and grow up
        says: fill(farewells, toy)
        weight: 3
        final: true
        asks:
          words: {line: What you tell it, examples: "fill(farewells, toy)"}
        do:
          - say: words
          - set: {"toys[seat].fate": "'at rest'"}
          - fact: "{names[seat]} lays {toy.name} to rest, and will grow up."
      refuse:
        by: undecided
        label: Refuse, and stay young
        says: fill(refusals, toy)
        final: true
        asks:
          words: {line: What you tell it, examples: "fill(refusals, toy)"}
        do:
          - say: words
          - set: {"toys[seat].fate": "'kept'"}
          - fact: "{names[seat]} keeps {toy.name}, and stays young for ever."
    until: size(undecided) == 0
    then: wake

moves:
  attempt:
    by: yet_to_try
    during: [encounter, ambush]
    label: Try to get past
    help: Say how you and {toy.name} go about it.{skill_hint}
    says: own_deeds
    risky: true
    asks:
      deed: {line: What you try, examples: own_deeds}
    do: try it

  rule:
    by: gm
    when: attempts
    label: Which skills apply?
    help: Each of the toy's skills that would really help with this deed adds a die.
    ruling: "{names[trier]} tries: {attempts[trier]}"
    key: "{trier}"
    asks:
      first:
        choice: Does “{at_hand[0]}” help?
        options: ["Yes", "No"]
        likeness: {deed: "{attempts[trier]}", examples: {"Yes": ["at_hand[0]"]}, otherwise: "No"}
      second:
        if: size(at_hand) > 1
        choice: Does “{at_hand[1]}” help?
        options: ["Yes", "No"]
        likeness: {deed: "{attempts[trier]}", examples: {"Yes": ["at_hand[1]"]}, otherwise: "No"}
    do:
      - let: {who: trier, verdicts: [first, second]}
      - let: {helping: "at_hand.filter(skill, verdicts[index(at_hand, skill)] == 'Yes')"}
      - take: {attempts: who}
      - roll for it

procedures:
  try it:
    - say: deed
    - if: toy.skills
      set: {"attempts[seat]": deed}
      else: [{let: {who: seat, helping: []}}, roll for it]

  roll for it:
    - let: {theirs: "toys[who]"}
    - roll: "{1 + size(helping)}d6"
      keep: highest
      label: {helping: "{names[who]}, with {helping}", else: "{names[who]}"}
      result: "best die {total}, needing 4: {result}"
      results:
        4+:
          outcome: success
          tell:
            phase == 'encounter': "{names[who]} and {theirs.name} get safely past “{peril}”."
            phase == 'ambush': "{names[who]} and {theirs.name} slip away from the China Doll."
            else: Mr Sausages finds {theirs.name} worthy, and lets {names[who]} through the gate.
          do: {add: {through: who}}
        else:
          outcome: failure
          tell:
            phase == 'encounter': "{names[who]} fails to get past “{peril}”, and the China Doll draws nearer."
            phase == 'gate':
              theirs.refusals < 2: Mr Sausages is politely unconvinced that {theirs.name} is worthy.
              else: Mr Sausages, with regret, turns {names[who]} and {theirs.name} away for good.
            theirs.skills: "{names[who]} fails to escape, and the China Doll steals a part of {theirs.name}."
            else: "{names[who]} fails to escape, and the China Doll tightens her grip on {theirs.name}."
          do:
            - {if: phase == 'encounter' && pursuit < head_start, add: {pursuit: 1}}
            - if: phase == 'ambush' && size(theirs.skills) > 0
              then:
                - take: {"toys[who].skills": last(theirs.skills)}
                - add: {"toys[who].stolen": last(theirs.skills)}
            - if: phase == 'gate'
              then:
                - add: {"toys[who].refusals": 1}
                - {if: theirs.refusals == 2, set: {"toys[who].fate": "'turned away'"}}

  press on:
    - clear: through
    - if: pursuit == head_start
      go: ambush
      else: {if: size(encounters) < 3, go: travelling, else: {go: gate}}

  wake:
    - tell: The dream ends. {endings[outcome]} Describe the morning.
      plain: Morning comes through the curtains.
    - end: "{outcome}"

endings:
  grown: The toys are at rest, and the children wake a little older.
  young: No toy is laid to rest, and nobody will ever grow up.
  parted: Some wake older, and some stay young for ever.

sheet:
  - sheet: "{names[one]}"
    for_each: {one: toys}
    rows:
      Toy: "{toys[one].name}"
      Looks: "{toys[one].description}"
      Skills: "{toys[one].skills}"
      Stolen: "{toys[one].stolen}"
      Pleas refused: {"toys[one].refusals": "{toys[one].refusals} of 3"}
      Now: {"toys[one].fate": "{toys[one].fate}", one in through: safely past}
  - listing: "The road: {size(encounters)} of 3"
    items: [{for_each: {one: encounters}, text: "{one}"}]
  - {track: The China Doll closes in, if: "phase in ['travelling', 'encounter']", value: pursuit, most: head_start}

tables:
  treasures:
    - A teddy with one ear sucked flat.
    - An Action Man in a knitted jumper.
    - An Evel Knievel with a taped-up bike.
    - A tin robot who only turns left.
    - A My Little Pony with a home-made haircut.
    - A dolly with felt-tip lipstick.
    - A Stretch Armstrong, leaking slightly.
  samples:
    teddy: {name: Bishop, skills: [grapple, forage]}
    action man: {name: Sarge, skills: [eagle eyes, opposable thumbs]}
    knievel: {name: Crash, skills: [drive, jump]}
    robot: {name: Mr Volts, skills: [logic, strength]}
    pony: {name: Trifle, skills: [ride, kick]}
    dolly: {name: Lady Susan, skills: [etiquette, charm]}
    stretch: {name: Noodle, skills: [reach, resist wounds]}
    other: {name: Patch, skills: [hide, comfort]}
  perils:
    Buckaroo's rodeo: A mule the height of a house must be ridden, and he kicks at the lightest touch.
    The Kerplunk tsunami: Someone has pulled the last straw, and a wave of marbles is coming.
    The snakes and the ladders: The only way is up, and half of the ladders are breathing.
    The sandpit dunes: Sand runs to the horizon, and lost spades stick out of it like bones.
    The plastic dinosaur stampede: The ground rattles, and a bright green herd comes over the hill.
    The Beanie Baby jungle: Soft, heavy things hang from every branch, longing to be collected.
    The hungry, hungry hippos: Four hippos guard the ford, and snap at whatever moves.
    The Meccano bridge: It spans a bottomless gap, and its nuts are working loose.
    The Tamagotchi menagerie: Hundreds of cages beep for food, and the Transformer who keeps them wants more pets.
    Skeletor's bouncy castle: Nobody can stand up in it, and its bony master lets nobody leave.
  other_perils: [The jigsaw marsh, The Slinky stairs]
  sights:
    doll: The China Doll, a pirate patched with other toys' limbs, catches up. She wants spare parts.
    dog: A giant black dog, Mr Sausages, guards the gate. He asks, beautifully, why each toy deserves to enter.
    graveyard: Inside the graveyard it is warm and quiet, and a small bed is waiting for each toy.
  deeds:
    - I hold {name} tight and make a run for it.
    - I let {name} go first, and copy every move.
    - "{name} makes a distraction while I creep round the side."
    - I shut my eyes and trust {name} to find the way.
  praise:
    - "{name} stayed awake every night I was in hospital, sir."
    - "{name} was left out in the rain for a week, and forgave me."
    - "{name} knows all my secrets, and has never told one."
  farewells:
    - Good night, {name}. I can manage the dark now.
    - Thank you, {name}. Put your feet up.
    - Sleep tight, {name}.
  refusals:
    - No. Come on, {name}, we are going home.
    - Not yet, {name}. Not ever.
    - I am keeping you, {name}.
