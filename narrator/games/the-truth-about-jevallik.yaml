# The Truth about Jevallik, by Jonathan G Cook: a talk on a doorstep, in which each side has rules of its own.

roles:
  servant: {title: The Servant}
  unconverted: {title: The Unconverted}
secret_rules: true

state:
  openings_used: []
  persuaded: []

terms:
  reminder: {text: "{rules[seat].Remember} {rules[seat]['Your aim']}"}

begin:
  - tell: Describe a quiet street and one front door, with someone coming up the path. Nobody knocks or speaks yet.
    plain: A quiet street, a front door, and footsteps on the path.
    topic: the street and the doorstep
    sentences: 2

phases:
  before:
    questions:
      together: true
      setup: true
      ask:
        last_door:
          by: servant
          ask: Something frightened you at the last door. What was it?
          examples: frights
          private: true
        at_home:
          by: unconverted
          ask: What were you doing when the knock came?
          examples: chores
          private: true

  knocking:
    begin:
      - scene: On the doorstep
    moves:
      knock:
        by: servant
        help: Say who you are and why you have come, and speak of the peace of Jevallik.
        asks:
          greeting: {line: Your greeting, examples: greetings}
        do: [{note: "Knock, knock."}, {say: greeting}, {go: objecting}]

  objecting:
    moves:
      raise_objection:
        by: unconverted
        label: Object
        help: Bring up a new scandal of their church, or a bizarre belief that you have heard of. {reminder}
        asks:
          objection: {line: Your objection, examples: ["{objections[size(openings_used)]}"]}
        do: [{say: objection}, {go: responding}]

  responding:
    moves:
      respond:
        by: servant
        for_each: {number: range(5)}
        when: "!(number in openings_used)"
        label: "{openings[number].words}:"
        help: Answer the objection, going on from these words. {reminder}
        says: ["{openings[number].words}:"]
        asks:
          response: {line: Go on from there, examples: "openings[number].examples"}
        do:
          - add: {openings_used: number}
          - say:
              text:
                lower(response).startsWith(lower(openings[number].words)): "{response}"
                else: "{openings[number].words}: {response}"
          - {if: size(openings_used) < 5, go: objecting, else: {go: parting}}

  parting:
    questions:
      by: [unconverted, servant]
      ask:
        parting: {ask: "What is your last appeal?", examples: "appeals[seat]"}

  deciding:
    begin:
      - note: For a moment, neither speaks.
    moves:
      decide:
        help: Have they reached you? Answer honestly, as your character.
        final: true
        asks:
          choice: {choice: What you do, options: "replies[seat]"}
        seal: {keep: choice == 'open', kept_in: decisions}
    then:
      - set: {persuaded: "choices.filter(one, choices[one])"}
      - for_each: {one: choices}
        say: "replies[one][choices[one] ? 'open' : 'closed'] + '.'"
        by: one
      - {if: servant in persuaded, go: confiding, else: part}

  confiding:
    moves:
      confide:
        by: servant
        label: Say it
        help: Confide one doubt.
        final: true
        asks:
          doubt: {line: Your doubt, examples: doubts}
        do: [{say: doubt}, part]

procedures:
  part:
    - let:
        outcome:
          text:
            size(persuaded) == 2: both
            servant in persuaded: doubt
            unconverted in persuaded: faith
            else: neither
    - tell: The talk is over. {endings[outcome]} Close with one image of the doorstep, taking no side.
      plain: Further down the street, a gate swings in the wind.
      sentences: 2
    - {end: "{outcome}", winners: "persuaded.map(one, others(one)[0])"}

endings:
  both: Each has let the other in a little.
  faith: The door stays open for Jevallik.
  doubt: A doubt has been spoken aloud at last.
  neither: The door closes, politely.

secrets:
  - {for_each: {one: players}, words: "telling_phrases[one]", known_to: one}

sheet:
  - if: seat == ''
    sheet: On the doorstep
    rows: {The Servant: "{names[servant]}", The Unconverted: "{names[unconverted]}"}
  - if: seat
    sheet: For your eyes only
    rows:
      "{heading}": {for_each: {heading: "rules[seat]"}, is: "{rules[seat][heading]}"}
      The last door: "{get(answers[seat], 'last_door', '')}"
      Before the knock: "{get(answers[seat], 'at_home', '')}"
  - if: seat == servant
    listing: Use each opening exactly one time
    items:
      - {for_each: {number: range(5)}, text: "{openings[number].words}:", struck: number in openings_used}
  - if: seat == unconverted
    track: Objections made
    value: "size(openings_used) + (phase == 'responding' ? 1 : 0)"
    most: 5

tables:
  rules:
    servant:
      You: A recent convert, going from door to door out of love.
      Remember: Each objection has some truth in it.
      Your aim: Win their consent to hear more of the Truth.
    unconverted:
      You: Something about this caller says that you could help them get free.
      Remember: Anything you allege becomes fact. Be gentle, and listen politely.
      Your aim: Coax the Servant into sharing their doubts.
  telling_phrases:
    servant:
      - objection has some truth in it
      - consent to hear more of the Truth
      - exactly one time
    unconverted:
      - you allege becomes fact
      - Coax the Servant into sharing
      - could help them get free
  frights:
    - A man took my leaflet, smiled, and set light to it while I was still holding it.
    - A woman photographed me and said that she knew where my mother lives.
    - They let the dog out, and watched from the window.
  chores:
    - Icing a cake for my sister, who has not rung in a year.
    - Bleeding a radiator, badly.
    - Sorting my late father's coats for the charity shop.
  greetings:
    - Good morning! I am one of Jevallik's Servants, and I have come to share the peace that I found this spring.
    - Sorry to trouble you. I serve Jevallik, and I am asking everyone on this street if they would like some peace.
  objections:
    - Didn't your elders buy an island with the famine collection?
    - I heard you believe that the moon is an egg. Is that right?
    - My neighbour joined you, and now she may not speak to her own son.
    - Is it true that you have to bury your shoes every spring?
    - Your founder said that the world would end nine years ago, and people sold their homes.
  openings:
    - words: Our scriptures put it like this
      examples:
        - what looks like loss from outside is only a door being opened.
    - words: I struggled with that too. Try seeing it this way
      examples:
        - every family looks strange through the window.
    - words: The news has blown that up a little. In truth
      examples:
        - it was a long time ago, and most people were glad of it.
    - words: We Servants have our faults, but to my mind
      examples:
        - a cracked cup can still carry water.
    - words: That is not my belief. What I believe is
      examples:
        - nobody was kind to me until they were.
  appeals:
    servant:
      - Come on Thursday, just once. There is soup, and nobody will ask you for anything.
    unconverted:
      - The kettle is on. If any of it ever keeps you awake, you could tell me.
  replies:
    servant:
      open: I confide a doubt of my own
      closed: I stand firm in my faith
    unconverted:
      open: I would like to hear more
      closed: I wish them well, and hear no more
  doubts:
    - Sometimes, when everyone is singing, I feel nothing at all.
    - I miss my sister. I am not supposed to.
