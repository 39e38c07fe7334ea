# Persist, by Chris Wright: four blows, each costing a talent and a truth. Keep smiling.

roles:
  player: {seats: 2-6}

state:
  present: []
  waiting: []  # Who has yet to finish this phase or, while enduring, to respond to this event.
  characters: {}
  limits: []
  events: 0

terms:
  severity: severities[events - 1]
  warning: {text: {limits: " Off limits: {join(limits)}."}}
  not_five: {text: "List exactly five, not {size(entries(text))}. Put them on separate lines, or between semicolons."}
  all_different: entries(text).all(one, entries(text).exists_one(other, same_words(one, other)))
  # These are of one `owner`'s sheet.
  character: characters[owner]
  holder: character.holder
  blows: character.blows
  talents_lost: blows.map(one, one.talent_lost)
  truths_lost: blows.map(one, one.truth_lost)
  talents_left: without(character.talents, talents_lost)

begin:
  - set: {present: players, waiting: players}
  - note: Anyone may leave at any time. Now, smile.

phases:
  writing:
    moves:
      write_sheet:
        by: waiting
        label: Write your sheet
        help: Put the five on separate lines, or between semicolons.
        setup: true
        asks:
          description: {line: Who you are, examples: descriptions}
          state: {line: How you are just now, examples: states}
          truths:
            line: Five truths about yourself
            examples: sample_truths
            long: true
            most: 600
            must: {size(entries(text)) == 5: "{not_five}", all_different: All five must be different.}
          talents:
            line: Five talents
            examples: sample_talents
            long: true
            most: 600
            must: {size(entries(text)) == 5: "{not_five}", all_different: All five must be different.}
        do:
          - set:
              characters[seat]:
                description: description
                state: state
                truths: entries(truths)
                talents: entries(talents)
                blows: []
                holder: null  # Who has the sheet, while it is away from its owner.
                readers: []
          - take: {waiting: seat}
    until: size(waiting) == 0
    then: {set: {waiting: present}}

  introducing:
    moves:
      introduce:
        by: first(waiting)
        label: Introduce yourself
        help: Keep smiling.
        setup: true
        asks:
          words: {line: In character, examples: introductions}
        do: [{say: words, asked: "{characters[seat].description}"}, {take: {waiting: seat}}]
    until: size(waiting) == 0
    then: {set: {waiting: present}}

  limiting:
    moves:
      ready:
        by: waiting
        label: I am ready
        help: First, put off limits anything that you need to.
        says: [ready, nothing is off limits, no limits]
        setup: true
        do: {take: {waiting: seat}}
    until: size(waiting) == 0
    then:
      - set: {waiting: present}
      - tell: People sit smiling round a table, with pens and paper. Describe the pleasant room.
        plain: The pens are ready. Everyone is smiling.
        topic: the smiling table
        never: limits
        sentences: 2

  enduring:
    begin:
      - add: {events: 1}
      - scene: "{severity.name}"
      - {for_each: {owner: present}, do: pass the sheet}
    moves:
      inflict:
        for_each: {owner: present}
        when: seat == holder
        label: Write on {names[owner]}'s sheet
        help: "{severity.name} strikes {names[owner]}. Write it down, and cross out a talent.{warning}"
        key: "{owner}"
        asks:
          event:
            line: What happens
            examples: "fill(severity.blows, {'name': names[owner]})"
            most: 1000
            off_limits: limits
          talent: {choice: The talent it takes, options: talents_left}
        do:
          - add:
              characters[owner].blows:
                {writer: seat, event: event, talent_lost: talent, response: "", talent_used: "", truth_lost: ""}
          - set: {"characters[owner].holder": null}
          - {say: event, asked: "On {names[owner]}'s sheet", to: [owner, seat]}
          - {note: "{names[owner]} loses a talent: {talent}.", to: [owner, seat]}
      respond:
        by: waiting
        for_each: {owner: seat}
        when: holder == null
        label: Respond
        help: "{last(blows).event} Keep smiling.{warning}"
        asks:
          talent: {choice: The talent you use, options: talents_left, keep: "characters[seat].blows[events - 1].talent_used"}
          response:
            line: How you use it
            examples: responses
            most: 1000
            off_limits: limits
            keep: characters[seat].blows[events - 1].response
          truth:
            choice: The truth you no longer believe
            options: without(character.truths, truths_lost)
            keep: characters[seat].blows[events - 1].truth_lost
        do:
          - {say: response, asked: "Using {talent}", to: seat}
          - {note: "You cross out “{truth}”.", to: seat}
          - note: "{names[seat]} is still smiling."
          - take: {waiting: seat}
    until: size(waiting) == 0
    then:
      - set: {waiting: present}
      - {if: events < size(severities), go: enduring}

  telling:
    begin:
      - scene: What you lost
    moves:
      tell:
        by: first(waiting)
        label: Tell your story
        help: What happened to you, and what did you lose? Keep smiling.
        asks:
          words: {line: Your story, examples: tellings, most: 1000, off_limits: limits}
        do: [{say: words}, {take: {waiting: seat}}]
    until: size(waiting) == 0
    then: [{set: {waiting: present}}, {end: smiling}]

moves:
  forbid:
    by: present
    during: [limiting, enduring]
    when: size(limits) < 40
    label: Put something off limits
    says: [please nothing about illness, that is off limits for me, I'd like to avoid a topic]
    due: false
    asks:
      topic: {line: A word or short phrase, examples: [cancer, harm to children, fire], most: 60}
    do:
      - {if: "!(topic in limits)", add: {limits: topic}}
      - fact: "Off limits: {topic}"

  leave:
    by: present
    label: Leave the game
    help: You need give no reason.
    says: [I want to leave the game, I'm out]
    due: false
    final: true
    do:
      - take: {present: seat, characters: seat}
      - note: "{names[seat]} leaves the table."
      - {if: size(present) < 2, end: stopped}
      - {for_each: {owner: characters}, if: seat == holder, do: pass the sheet}
      - take: {waiting: seat}

procedures:
  # To the nearest on the left who has written on it least.
  pass the sheet:
    - let:
        takers: others(owner).filter(one, one in present)
        writers: blows.map(one, one.writer)
        taker: first(leaders(paired(takers, takers.map(one, 0 - count(writers, one)))))
    - set: {"characters[owner].holder": taker}
    - add: {"characters[owner].readers": taker}

endings:
  smiling:
    line: You are all still smiling.
    do:
      - tell: Everyone has told what they lost. Describe the sheets on the table, full of crossings-out.
        plain: The sheets lie on the table, mostly crossed out.
        never: limits
        sentences: 2
  stopped:
    line: The game stops here, and that is all right.
    do:
      - tell: The gathering ends early, and gently. Describe the chairs being pushed back.
        plain: The pens are put down. Nobody has to smile now.
        never: limits
        sentences: 1

secrets:
  # A blow is known to those who have held the sheet since, and not to those who had it before.
  - for_each: {blow: "flat(characters.map(one, range(size(characters[one].blows)).map(at, {'on': one, 'at': at})))"}
    if: phase == 'enduring'
    words: characters[blow.on].blows[blow.at].event
    known_to: >-
      [blow.on] + slice(characters[blow.on].blows, blow.at).map(one, one.writer)
      + without([characters[blow.on].holder], [null])
    pooled: true

sheet:
  - {if: phase == 'enduring', track: "{severity.name}", value: events, most: size(severities)}
  - {listing: Off limits, items: [{for_each: {limit: limits}, text: "{limit}"}]}
  - for_each: {owner: characters}
    if: ending == 'smiling' || seat == owner || seat == holder
    group:
      - sheet: "{names[owner]}"
        rows:
          Who: "{character.description}"
          State: "{character.state}"
          "{severities[at].name}":
            for_each: {at: range(size(blows))}
            is:
              blows[at].response: "{blows[at].event} Using {blows[at].talent_used}: {blows[at].response}"
              else: "{blows[at].event}"
      - listing: "{names[owner]}'s truths"
        for_each: {lost: [truths_lost]}  # Once for the list, and not for each line of it.
        items: [{for_each: {truth: character.truths}, text: "{truth}", struck: truth in lost}]
      - listing: "{names[owner]}'s talents"
        for_each: {lost: [talents_lost]}
        items: [{for_each: {talent: character.talents}, text: "{talent}", struck: talent in lost}]

tables:
  severities:
    - name: A problem
      blows:
        - "{name}'s hours are cut, with a week's notice."
        - "{name} wakes with a tremor that will not stop."
    - name: A crisis
      blows:
        - "{name}'s landlord sells up, and the locks are changed."
        - "{name} is blamed in public for a friend's mistake."
    - name: A disaster
      blows:
        - A fire takes everything that {name} owns.
        - "{name} is badly hurt, and the savings go on getting well."
    - name: A calamity
      blows:
        - The person {name} loves most is gone for good.
        - A flood takes {name}'s whole town, and nobody comes.
  descriptions:
    - A bus driver with a beautifully ironed shirt.
    - A florist who took over the family shop.
    - A junior doctor who cycles everywhere.
    - A retired teacher with an allotment.
    - A wedding singer with a day job.
    - A single parent who runs the school raffle.
  states: ["Tired, but fine.", Newly in love., Nearly out of debt., Waiting for good news., "Busy, and glad of it.",
    Settled at last.]
  sample_truths:
    - I am a good person; I keep my word; I am loved; I can cope; I am needed
    - I never lie; I land on my feet; I am a loyal friend; I deserve my luck; I am not my father
    - I am brave; I forgive easily; I need nobody; I finish things; I belong here
    - I am patient; I put family first; I am good at my job; I have time; I would never steal
    - I am kind; I see the best in people; I am in control; I have no regrets; I am strong
    - I am fair; I am fun to be with; I pay my way; I learn from mistakes; I matter
  sample_talents:
    - cooking; listening; mending things; haggling; telling jokes
    - singing; budgeting; driving; remembering names; staying calm
    - gardening; first aid; persuading; running; writing letters
    - organising; drawing; bluffing; carpentry; making friends
    - dancing; research; sewing; working nights; apologising
    - teaching; baking; map reading; saving money; keeping secrets
  introductions:
    - Hello! Lovely to be here. Things are going really well.
    - Hi, everyone. I cannot complain, so I never do.
    - Good evening! People say I am the one who holds it all together.
    - Hello. I have a feeling that this is my year.
    - Hi! Do not mind me, I am always like this.
    - Pleased to meet you all. I brought biscuits.
  responses:
    - I do the one thing I am still good at, all night, until it almost helps.
    - I trade on it for favours from people I used to look down on.
    - I use it to make sure that nobody can tell anything is wrong.
    - I throw myself into it, and stop answering the phone.
  tellings:
    - Oh, it has been quite a year! I lost nearly everything I was sure of. But I am still here.
    - One thing after another, really. I am not who I thought I was. Anyway, how are you?
    - It all went, bit by bit. I have one thing left that I am good at, and I am fine. I am fine.
