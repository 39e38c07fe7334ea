# The Accord, by Liam Moher: corrupt dignitaries amend a peace treaty until it suits them.

roles:
  dignitary: {seats: 3-10}

state:
  sides: {start: {order: [], at: 0, round: 1}}  # The contingents take turns to propose.
  floor: {is: turns, start: []}
  amendments: []
  deals: []
  notes: []
  places: {}

terms:
  own: answers[seat]
  needs: "[need_of[own.role]] + ('second need' in own ? [own['second need']] : [])"
  motive: {text: "You are the {own.role}, and your Need is {needs}. {own.need}"}
  newcomer: slice(players.filter(one, !has(answers[one].need)), 0, 1)
  side_of: paired(players, players.map(one, get(answers[one], 'side', '')))
  room: {Human: size(players) / 2, Monster: size(players) / 2, Neutral: size(players) % 2}
  side: sides.order[sides.at]
  made: count(amendments.map(one, one.proposer), seat)
  serving: flat(needs.map(one, need_examples[one].amendments))
  closing: proposers.waiting == [seat] && side != 'Neutral'
  tabled: last(amendments)

begin:
  - scene: The delegates arrive
  - note: Peace has been decreed, and it threatens something that each of you needs. Amend the treaty.

phases:
  arriving:
    questions:
      by: newcomer
      setup: true
      ask:
        role:
          ask: What is your role?
          field:
            choice: Role (and Need)
            options: without(keys(need_of), players.map(one, get(answers[one], 'role', '')))
            labels: "{option} ({need_of[option]})"
            weights: {}
        side:
          ask: Who do you speak for?
          field: {choice: Side, options: "room.filter(one, count(side_of, one) < room[one])", weights: {Neutral: 0}}
        second need:
          by: newcomer.filter(one, side_of[one] == 'Neutral')
          ask: What is your second Need?
          field: {choice: Need, options: "without(keys(need_examples), needs)", weights: {}}
        who: {ask: Describe your dignitary., examples: looks}
        need:
          ask: Why does peace threaten your Need ({needs})?
          examples: ["{join(needs.map(one, need_examples[one].meaning), ' ')}"]
      then:
        - if: size(newcomer) == 0
          then:
            - set: {sides.order: "room.filter(one, room[one] > 0)"}
            - scene: Blighthollow
            - tell: Describe the half-burned abbey where human and monster dignitaries sit down to draft a peace.
              plain: The doors are barred, the ink is poured, and nobody touches the wine.
              topic: the hall at Blighthollow
              sentences: 2
            - go: proposing

  proposing:
    begin:
      - let:
          members: players.filter(one, side_of[one] == side)
          lead: (sides.round - 1) % size(members)
      - open: {proposers: "slice(members, lead) + slice(members, 0, lead)"}
    moves:
      propose:
        by: first(proposers.waiting)
        label: Propose an amendment
        help: Write one clause that protects your Need. {motive}
        says: "['I propose a new clause', 'I move that'] + serving"
        weight: "made < 2 ? 1 : 0"
        asks:
          words:
            line: The amendment
            examples: serving + [stipend]
            unlike: amendments.map(one, one.words)
            refusal: That proposal has already failed or passed, and cannot be brought again.
        do:
          - add: {amendments: {proposer: seat, words: words, status: "'tabled'"}}
          - scene: Proposal {size(amendments)}
          - say: words
          - clear: proposers
          - give_turn: {floor: "others(seat) + [seat]"}
          - go: debating
    window:
      when: seat == first(proposers.waiting)
      label: {closing: "Nothing to propose: close the accord", else: Nothing to propose}
      weight: "made < 2 ? 0 : 1"
      final: closing
      kept_in: proposers
      then:
        - if: side == 'Neutral'
          do: hear the next side
          else:
            - note: The {side} contingent has nothing more to propose.
            - go: reckoning

  debating:
    moves:
      argue:
        label: Argue
        help: "Speak for or against: {tabled.words} {motive}"
        says: arguments
        due: seat == floor.current
        asks:
          words: {line: Your speech, examples: arguments}
        do: [{say: words}, {if: seat == floor.current, pass_turn: floor}]
      yield_floor:
        by: floor.current
        label: Yield the floor
        says: [pass, I have nothing to add]
        weight: double(size(players)) / 8.0
        do: {pass_turn: floor}
      call_vote:
        label: Call a vote
        help: Someone must second it.
        says: [let's vote, I call for a vote, put it to the vote]
        due: false
        weight: "seat == floor.current && floor.round > 1 ? 20 : 0"
        do:
          - note: "{names[seat]} calls for a vote."
          - open: {seconders: others(seat)}
          - go: seconding
      deal:
        label: Whisper a side deal
        help: Nothing binds you to it.
        says: [a word in private, I want to make a deal]
        due: false
        asks:
          other: {choice: With, options: others(seat), weights: {}}
          words: {line: Your offer, examples: bargains}
        do:
          - add: {deals: {parties: [seat, other], words: words}}
          - {say: words, to: [seat, other]}
      minute:
        label: Add to the minutes
        says: [let the record show, note this down]
        due: false
        asks:
          words: {line: A fact about the world, examples: remarks}
        do: [{add: {notes: words}}, {say: words, asked: For the minutes}]
      chart:
        label: Mark the map
        says: [I draw it on the map, let me mark that on the map]
        due: false
        asks:
          name: {line: Its name, examples: landmarks, most: 40}
          at: {point: Where, width: 12, height: 8, keep: "places[name]"}
        do: {note: "{names[seat]} marks {name} on the map."}

  seconding:
    moves:
      second:
        by: seconders.waiting
        label: Second the call
        says: [seconded, I second that]
        weight: 6
        do: [{note: "{names[seat]} seconds it."}, {clear: seconders}, {go: voting}]
    window:
      label: Keep debating
      kept_in: seconders
      then: [{note: "Nobody seconds it, and the debate goes on."}, {go: debating}]

  voting:
    vote:
      ask: How do you vote?
      help: "The amendment: {tabled.words} {motive}"
      options: [Aye, Nay]
      weights: "seat == tabled.proposer ? {'Nay': 0} : null"
      shown: false
    then:
      - set: {"amendments[size(amendments) - 1].status": "winner == 'Aye' ? 'ratified' : 'failed'"}
      - show: The vote
        tokens: "players.map(one, names[one] + ': ' + votes[one])"
        result: "{count(votes, 'Aye')} to {count(votes, 'Nay')}: {tabled.status}"
        good: winner == 'Aye'
      - {if: winner == 'Aye', fact: "The accord now says: {tabled.words}", else: {note: The proposal fails.}}
      - hear the next side

  reckoning:
    begin:
      - scene: The fallout
    questions:
      together: true
      ask:
        met: {ask: "Does the accord meet your Need?", options: ["Yes", "No"], help: "{motive}"}
        fate:
          ask: {own.met == 'No': "What is your fate?", else: "What comes of the accord?"}
          examples: "own.met == 'No' ? fates : fallouts"
          help: "{motive}"
          final: true

procedures:
  hear the next side:
    - set: {sides.at: (sides.at + 1) % size(sides.order)}
    - {if: sides.at == 0, add: {sides.round: 1}}
    - go: proposing

endings:
  signed:
    line: The accord is signed.
    do:
      - tell: Describe a border village on the first morning of the uneasy peace, as the accord is read aloud.
        plain: The wax cools, the carriages leave, and something like peace begins.
        sentences: 2

secrets:
  - {for_each: {deal: deals}, words: deal.words, known_to: deal.parties, pooled: true}

sheet:
  - listing: The Accord
    look: document
    items:
      - text: By order of the Arch-Duke and the Tyrant, humans and monsters shall make war no more.
      - {for_each: {one: amendments}, if: one.status == 'ratified', text: "{one.words}", detail: "{names[one.proposer]}"}
  - listing: Under debate
    items:
      - {for_each: {one: amendments}, if: one.status == 'tabled', text: "{one.words}", detail: "{names[one.proposer]}"}
  - listing: Failed
    items:
      - for_each: {one: amendments}
        if: one.status == 'failed'
        text: "{one.words}"
        detail: "{names[one.proposer]}"
        struck: true
  - {listing: Minutes, items: [{for_each: {one: notes}, text: "{one}"}]}
  - listing: Your side deals
    items:
      - {for_each: {one: deals}, if: seat in one.parties, text: "{one.words}", detail: "{join(name(one.parties), ' to ')}"}
  - for_each: {seat: players}
    if: has(own.need)
    sheet: "{names[seat]}, {own.role}"
    rows: {"{own.side}": "{own.who}", "{needs}": "{own.need}"}
  - {if: size(places) > 0 || phase == 'debating', map: The borderlands, width: 12, height: 8, marks: places}

tables:
  need_of:
    Aristocrat: Trophies
    Bishop: Rage
    Champion: Enemy
    Chancellor: Scapegoat
    Inquisitor: Prey
    Magistrate: Plunder
    Necromancer: Carrion
    Priest: Fear
    Traitor: Protection
    Warlord: Enemy
  need_examples:
    Trophies:
      meaning: My long gallery has eleven empty plaques, and guests have noticed.
      amendments:
        - Heads taken before the peace remain the property of the taker.
        - There shall be a short hunting season.
    Rage:
      meaning: A calm congregation gives nothing to the collection.
      amendments:
        - Each side shall read its grievances aloud every week.
        - No sermon shall count as a breach of the peace.
    Enemy:
      meaning: With nobody to fight, I am only a large person with debts.
      amendments:
        - Border quarrels shall be settled by single combat.
        - Both armies shall be kept up, against the sea folk.
    Scapegoat:
      meaning: The treasury is empty, and until now that was the other side's fault.
      amendments:
        - All missing funds shall be blamed upon the goblins.
        - No accounts from the war shall ever be audited.
    Prey:
      meaning: I have forty cells and a staff to keep busy.
      amendments:
        - Shapeshifters are not protected by this accord.
        - Anyone who doubts the peace may be hunted down.
    Plunder:
      meaning: I have already spent next year's confiscations.
      amendments:
        - Goods crossing the border are forfeit on inspection.
        - Abandoned lairs and manors pass to the courts.
    Carrion:
      meaning: My workforce wears out, and battles were so convenient.
      amendments:
        - The unclaimed dead belong to whoever collects them.
        - Old battlefields shall be opened for digging.
    Fear:
      meaning: Nobody prays who sleeps soundly.
      amendments:
        - One night in each month shall lie outside the peace.
        - The common people shall not be told of this accord.
    Protection:
      meaning: I sold secrets to both sides, and soon they will compare notes.
      amendments:
        - All deeds done in the war are pardoned.
        - Wartime letters shall be burned unread.
  stipend: Each signatory shall be paid a chest of silver a year.
  looks:
    - Powdered, ancient and wearing other people's medals.
    - Enormous, soft-spoken and always eating.
    - Damp, smiling and never without a ledger.
    - Young, overdressed and recently bereaved, by choice.
    - Veiled in black, and smelling faintly of smoke.
    - Scarred, hoarse and unable to read the treaty.
    - Tiny, furious and carried on a cushion.
    - Charming, sleepless and seated near the door.
    - Stooped, courteous and followed by flies.
    - All rings and teeth, and late for everything.
  arguments:
    - I think only of the widows, and the widows demand this.
    - An outrage! I could be persuaded to overlook it, of course.
    - We all know whose purse this clause would fill.
    - Strike out one word and I would sign it in my own blood, or a servant's.
    - My people did not bleed for ninety years to be handed this.
  bargains:
    - Vote with me now, and I will vote with you next.
    - There is a vineyard in it for you.
    - I have read your letters.
  remarks:
    - The war began over a bridge that has since fallen down.
    - Nobody has ever seen the Tyrant eat.
  landmarks: [The Weeping Marches, Gallows Ford, The Tyrant's Stair]
  fates:
    - I am found out within the year, and my portrait is turned to the wall.
    - I end my days as a clerk in the ministry of friendship.
    - I try to start a war of my own, and nobody comes.
  fallouts:
    - I grow fat on one clause, and the villages pay for it.
    - They put up a statue to me as a peacemaker. I charge admission.
    - The peace lasts nine years, and is worse than the war.
