# Quest Giver, by Paul Woolley: job interviews for heroes that somebody else made up.

roles:
  player: {seats: 3-6}

state:
  employers: {is: turns}
  points: {start: 0, per: player}
  characters: {start: {}, seen_by: owner, until: owner in announced, guarded: false}
  writers: {}  # Who wrote each Adventurer's character.
  announced: []
  quest: ""
  queue: []  # Who has yet to speak in the interview, or to pose a problem on the quest.
  hero: ""
  problem: ""

terms:
  employer: employers.current
  adventurers: others(employer)
  next_up: slice(queue, 0, 1)
  # No two seats share an example, so a round never has twins.
  own_applicants: range(index(adventurers, seat), size(applicants), size(adventurers)).map(at, applicants[at])
  best: leaders(points)

begin:
  - tell: A hiring hall opens for heroes of every age and genre. Describe the absurd queue outside.
    plain: The hiring hall opens. The queue goes round the block, and through several centuries.
    topic: the hiring hall
    sentences: 2

phases:
  writing:
    begin:
      - clear: [quest, hero, characters, writers, announced]
      - scene: "{names[employer]} is hiring"
    moves:
      write:
        by: adventurers
        label: Invent an applicant
        help: A few words, from any genre. Someone else will have to play them.
        setup: employers.at == 0
        asks:
          character: {line: The character, examples: own_applicants, most: 120}
        seal: {keep: character, kept_in: writing}
    then:
      - {deal: choices, keep: characters}
      - set: {writers: authors}
      - {for_each: {one: dealt}, note: "You are dealt: {dealt[one]}", to: one}

  pitching:
    moves:
      pitch:
        by: employer
        label: Announce the quest
        help: You are the Employer. Say what you need done.
        asks:
          quest: {line: The quest, examples: quests, keep: quest}
        do: [{say: quest, asked: The quest}, {set: {queue: adventurers}}, {go: interviewing}]

  interviewing:
    moves:
      apply:
        by: next_up
        label: {seat in announced: Answer the Employer, else: Make your case}
        help: "You are: {characters[seat]}. Win this job: {quest}"
        asks:
          words: {line: What you say, examples: "seat in announced ? replies : boasts"}
        do:
          - if: "!(seat in announced)"
            then: [{add: {announced: seat}}, {note: "{names[seat]} steps forward: {characters[seat]}"}]
          - say: words
          - take: {queue: seat}
      hire:
        by: employer
        when: size(queue) == 0
        label: Hire someone
        says: hirings
        weight: 5
        asks:
          hero: {choice: Who, options: adventurers, labels: "{names[option]}: {characters[option]}", keep: hero}
        do:
          - add: {"points[hero]": 1}
          - note: "{names[hero]} is hired, and scores a point."
          - go: hired
      question:
        by: employer
        when: size(queue) == 0
        label: Question the applicants
        says: questions
        asks:
          question: {line: Your question, examples: questions}
        do: [{say: question}, {set: {queue: adventurers}}]

  hired:
    moves:
      embark:
        by: employer
        label: Play the quest
        help: Each problem beaten scores for you both.
        says: [off you go, let's play the quest, begin the quest]
        do:
          - set: {queue: "without(adventurers + [employer], hero)"}
          - note: "{names[hero]} sets out."
          - go: problem
      skip_quest:
        by: employer
        label: Skip the quest
        says: [skip it, next round, no quest this time]
        weight: 0
        final: true
        do: change employer

  problem:
    moves:
      pose:
        by: next_up
        label: Pose a problem
        help: "What gets in {names[hero]}'s way? The quest: {quest}"
        asks:
          problem: {line: The problem, examples: problems, keep: problem}
        do: [{say: problem, asked: A problem}, {take: {queue: seat}}, {go: solving}]
    until: size(queue) == 0
    then: change employer

  solving:
    moves:
      solve:
        by: hero
        label: Solve the problem
        help: "You are: {characters[seat]}. Everyone who likes your answer lends you a die."
        asks:
          solution: {line: What you do, examples: solutions}
        do: [{say: solution}, {go: approving}]

  approving:
    vote:
      by: others(hero)
      ask: Do you like that solution?
      help: A yes lends a die.
      options: ["yes", "no"]
      weights: {"yes": "seat == employer ? 9.0 : 1.5"}
      kept_in: approval
      shown: false
    then:
      - let: {fans: "votes.filter(one, votes[one] == 'yes')"}
      - roll: "{1 + size(fans)}d6"
        keep: highest
        label: {fans: "One die, and {size(fans)} from {name(fans)}", else: "One die, and none lent"}
        result: "best {total}, needing 5 or 6: {result}"
        results:
          5+:
            outcome: success
            do:
              - add: {"points[hero]": 1, "points[employer]": 1}
              - note: It works! {names[hero]} and {names[employer]} each score a point.
          else:
            outcome: failure
            do: {note: "It does not work. {names[hero]} presses on regardless."}
      - clear: problem
      - go: problem

procedures:
  change employer: {pass_turn: employers, same_round: {go: writing}, new_round: {end: filled}}

endings:
  filled:
    line: Everyone has been the Employer, and every vacancy is filled.
    winners: best
    do:
      - tell: "The hiring hall closes. Employee of the month: {name(best)}. Describe the underwhelming prize."
        plain: "The hall closes. Employee of the month: {name(best)}, with {counted(max(points), 'point')}."
        sentences: 2

secrets:
  - {for_each: {one: writing.choices}, words: "writing.choices[one]", known_to: one}
  - {for_each: {one: "without(keys(characters), announced)"}, words: "characters[one]", known_to: [one, "writers[one]"]}

sheet:
  - sheet: The vacancy
    if: ending == ''
    rows: {Employer: "{names[employer]}", Quest: "{quest}", Problem: "{problem}"}
  - listing: Applicants
    items:
      - {for_each: {one: characters}, text: "{names[one]}", detail: "{characters[one]}", current: one == hero}
  - sheet: Points
    rows:
      "{names[one]}": {for_each: {one: points}, is: "{points[one]}"}

tables:
  applicants:
    - A vampire health inspector
    - Three raccoons in a suit of armour
    - A disgraced Olympic fencing referee
    - The ghost of a lighthouse keeper
    - A sentient vending machine with a grudge
    - A Viking on a gap year
    - A hard-boiled detective, aged nine
    - A retired sea monster
    - A wizard who knows one spell, for soup
    - A cowboy from the year 3000
    - A Victorian lady balloonist
    - The last surviving court jester
    - A pirate with a law degree
    - A mime raised by wolves
    - An Egyptian god between jobs
    - A substitute geography teacher
    - A spy who is famous everywhere
    - A very ambitious houseplant
  quests:
    - Return the Moon before anyone notices that I borrowed it.
    - Get my deposit back from a lich.
    - Escort a volcano to its new address.
    - Win the village marrow contest by any means.
    - Break into heaven and fetch my umbrella.
    - Cater a wedding between two warring planets.
    - Persuade the tide to come in on Thursday instead.
  boasts:
    - I have done this twice before, and one of those times was on purpose.
    - I work for biscuits, and I bring my own rope.
    - Nobody ever suspects me. Look at me. Would you?
    - My references are all dead, which shows how dangerous my work is.
    - I do not know the meaning of fear, or of several other words.
    - Hire the others if you like. I charge double for rescues.
  questions:
    - What is your greatest weakness?
    - Why did you leave your last quest?
    - How are you with bees?
  replies:
    - I am legally advised not to say.
    - Funny story. There was a fire.
    - Ask my horse. He saw everything.
  hirings:
    - you're hired
    - I hire the first one
    - the job is yours
    - I pick her
    - I am going with that one
    - I'll take the second applicant
  problems:
    - The only bridge is on strike.
    - Your arch-enemy has turned up, and wants to help.
    - The map was drawn by someone who hates you.
    - There is a form to fill in, and the office shut in 1842.
    - Geese. Hundreds of them.
    - You have been elected king of something, and cannot leave.
  solutions:
    - I put on a false moustache and declare myself the inspector.
    - I challenge the problem to a dance, and cheat.
    - I dig. It has never failed me yet.
    - I cry until someone more competent takes pity.
    - I sell tickets, and hire help with the takings.
