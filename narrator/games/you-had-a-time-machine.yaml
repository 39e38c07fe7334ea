# You Had a Time Machine, by Michael Blatherwick: future you left clues in whatever happens to be lying around.

roles:
  traveller: {seats: 3-6}

state:
  answers: {start: {given: {}}}  # By seat: the `end` that the first told of, and the `object` in each one's hand.
  matter: ""
  courses: []
  unshown: {start: {}, seen_by: owner, guarded: false}  # Objects picked for a vote that is still sealed.
  decisions: []

terms:
  reader: players[size(decisions) % size(players)]
  ahead: crossroads[size(decisions)]
  empty_handed: "!('object' in get(answers.given, seat, {}))"

begin:
  - scene: The first time
  - note: You failed to stop the end. So future you went back, and hid clues in the things around you.

phases:
  remembering:
    moves:
      answer:
        by: reader
        label: What went wrong at the end?
        key: end
        setup: true
        asks:
          answer: {line: Your answer, examples: ends}
        do:
          - set: {"answers.given[seat]": {end: answer}}
          - {say: answer, asked: "What went wrong at the end?"}
          - fact: "What went wrong the first time: {answer}"
          - scene: This time
          - note: You have 5 decisions, and all must go well. One goes badly if everyone votes alike.
          - tell: Describe an ordinary, cluttered living room on a quiet day, shortly before the disaster.
            plain: It has not happened yet. Somewhere in this room is a message from yourselves.
            topic: near the end
            sentences: 2
          - go: reading

  reading:
    begin:
      - {pick: ahead.matters, keep: matter}
      - tell: "Bring the friends to this decision, and stop before they make it: “{matter}”"
        plain: "{matter}"
        topic: near the end
        sentences: 2
    moves:
      read_clue:
        by: reader
        label: Read the clue
        help: >-
          Choose a real object near you, and look it over. Future you knew that you would.
          Find two different answers in it to: {matter}
        asks:
          thing: {line: "{which_object}", if: empty_handed, examples: objects, keep: "unshown[seat]"}
          meaning: {line: What it means, examples: meanings}
          first: {line: One course of action, examples: ahead.firsts, most: 160}
          second: {line: Another course, examples: ahead.seconds, most: 160}
        do:
          - {if: "same_words(first, second)", refuse: Give two different courses of action.}
          - show the objects
          - say: meaning
          - note: "{names[seat]} sees two ways: “{first}” or “{second}”"
          - set: {courses: [first, second]}
          - go: voting
      face:
        by: others(reader)
        label: Face a different decision
        due: false
        asks:
          matter: {line: The decision, examples: ahead.matters, keep: matter}
        do: {say: matter, asked: "What must you decide?"}

  voting:
    moves:
      cast_vote:
        label: Which course?
        help: Vote as your object suggests. The majority is followed, but if all agree it turns out badly.
        asks:
          thing: {line: "{which_object}", if: empty_handed, examples: objects, keep: "unshown[seat]"}
          choice: {choice: Your vote, options: courses, weights: {}}
        seal: {keep: choice, kept_in: vote}
    then:
      - show the objects
      - let: {counts: "courses.map(one, count(choices, one))"}
      - let: {split: min(counts) > 0}
      - show: The vote
        tokens: "choices.map(one, names[one] + ': ' + choices[one])"
        result: {split: "split, {max(counts)} to {min(counts)}", else: unanimous}
        good: split
      - if: counts[0] == counts[1]
        go: tied
        else: [{let: {course: "courses[index(counts, max(counts))]", went_well: split}}, follow the course]

  tied:
    moves:
      break_tie:
        by: reader
        label: Break the tie
        asks:
          course: {choice: The course, options: courses, weights: {}}
        do: [{let: {went_well: true}}, follow the course]

procedures:
  show the objects:
    - for_each: {one: unshown}
      then:
        - {if: "!(one in answers.given)", set: {"answers.given[one]": {}}}
        - set: {"answers.given[one].object": "unshown[one]"}
        - {say: "unshown[one]", asked: "{which_object}", by: one}
    - clear: unshown

  follow the course:
    - add: {decisions: {matter: matter, course: course, went_well: went_well}}
    - clear: [matter, courses]
    - {for_each: {one: answers.given}, take: {"answers.given[one]": "'object'"}}
    - let: {told: {text: "The friends choose “{course}”, and it {went_well ? 'works' : 'turns out badly'}."}}
    - tell: "{told} Tell what comes of it."
      plain: "{told}"
      outcome: {went_well: success, else: failure}
      sentences: 2
    - if: size(decisions) < 5
      go: reading
      else:
        - scene: The end
        - end: {"decisions.all(one, one.went_well)": fixed, else: failed}

endings:
  fixed:
    line: This time, you fix it.
    winners: players
    do: {tell: "{last_days.fixed} Describe the ordinary morning after.", plain: "{last_days.fixed}", outcome: success}
  failed:
    line: It all goes wrong again. But you have a time machine.
    do:
      - tell: "{last_days.failed} Describe it, and the time machine waiting."
        plain: "{last_days.failed}"
        outcome: failure

sheet:
  - {sheet: Last time, for_each: {one: values(answers.given)}, rows: {The end: "{get(one, 'end', '')}"}}
  - {track: Decisions made, value: size(decisions), most: 5}
  - listing: This time
    items:
      - {for_each: {one: decisions}, text: "{one.course}", detail: {one.went_well: went well, else: went badly}}
      - {if: matter, text: "{matter}", current: true}
  - sheet: Clues in hand
    rows:
      "{names[one]}": {for_each: {one: answers.given}, is: "{get(answers.given[one], 'object', '')}"}

upgrades:
  # Posing a decision and picking objects were phases of their own.
  - when: old.phase in ['facing', 'looking']
    set:
      phase: "'reading'"
      matter: "old.matter == '' && size(old.decisions) < 5 ? crossroads[size(old.decisions)].matters[0] : old.matter"

tables:
  ends:
    - The machine under the university was switched on, and the sky came apart.
    - Something answered the radio telescope, and the whole city walked into the sea.
    - The cure was released a day early, and everybody forgot everybody.
  which_object: What do you pick up, and what is on it?
  objects:
    - A cereal box that says “Start your day the right way”.
    - A paperback with a lighthouse on the cover and its last page missing.
    - A tin of soup marked “Do not boil”.
    - A film whose case shows two sisters, back to back.
    - A bus ticket stamped “Not valid for return”.
    - A mug that says “World's okayest uncle”.
    - "A box of matches: “Strike away from the body”."
    - A seed packet that says “Sow thinly, after the last frost”.
    - A jigsaw of a bridge, “1,000 pieces, ages 9 and up”.
    - A bottle of shampoo that says “Rinse and repeat”.
  meanings:
    - Look at the wording. That is exactly how I would warn myself to slow down.
    - It is about things that come in pairs. We have only seen half of this.
    - Nobody would design it that way by accident. The obvious answer is the trap.
    - The small print is the message. It is the person we overlooked.
    - It is something you use once and throw away. We have to give something up.
  crossroads:
    - matters:
        - Where do we start looking?
        - We have time to search only one place. Which?
      firsts:
        - Break into the laboratory
        - Search the records office
      seconds:
        - Go to the professor's house
        - Try the old ferry terminal
    - matters:
        - A stranger says that she knows what is coming. What do we do?
        - A woman is following us. What now?
      firsts: [Tell her everything, Offer her a deal]
      seconds: [Give her the slip, Feed her a false story]
    - matters:
        - We have found the plans. What do we do with them?
        - We finally have proof. Who gets it?
      firsts: [Go to the newspapers, Go to the police]
      seconds:
        - Confront the director ourselves
        - Hide it all and wait
    - matters:
        - The roads are closed. How do we get there?
        - There are guards at the gate. How do we get in?
      firsts: [Take the storm drains, Go across the rooftops]
      seconds:
        - Borrow an ambulance
        - Let ourselves be arrested
    - matters:
        - This is the room where it all went wrong. What do we do?
        - One minute is left. How do we stop it?
      firsts: [Cut the power, Smash the controls]
      seconds:
        - Talk the director down
        - Do nothing at all, this time
  last_days:
    fixed: The moment of the disaster comes, and passes, and nothing goes wrong.
    failed: An earlier mistake catches up with the friends, and the disaster happens again.
