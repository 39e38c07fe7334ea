# Night Shift, by Joshua Mackay: clerks at an all-night store try to take an interest, or try not to.

roles:
  manager: {voice: gm}
  clerk: {seats: 2-5}

state:
  stats: {start: {}, per: player}
  visitors: []
  culprit: ""

terms:
  visitor: last(visitors)
  hour: hours[size(visitors)]

phases:
  clocking_in:
    each: players
    moves:
      clock_in:
        label: Clock in
        help: Interest lets you deal with things, and Disinterest lets you ignore them. Each has one point already.
        setup: true
        asks:
          points: {share: Your other points, among: [interest, disinterest], points: 7, least: 1, keep: "stats[seat]"}
    then:
      - tell: The night shift begins at the 22/7. The store is empty. Describe its lights and its hum.
        plain: The strip lights buzz, the slush machine turns, and the forecourt is empty.
        topic: the store
        sentences: 2

  waiting:
    begin: {scene: "{hour.time}"}
    moves:
      ring_the_bell:
        by: manager
        label: See who comes in
        do:
          - pick: hour.callers
          - add: {visitors: picked}
          - {tell: "{picked} Describe it, and stop before any clerk reacts.", plain: "{picked}", sentences: 2}
          - go: serving
      send_in:
        by: manager
        label: Send in someone of your own
        help: Make it a little stranger than the last.
        weight: 0
        asks:
          caller: {line: Who or what comes in, examples: hour.callers}
        do: [{say: caller}, {add: {visitors: caller}}, {go: serving}]

  serving:
    each: players
    moves:
      engage:
        label: Take an interest
        help: Watch it or deal with it. If the roll fails, you ignore it.
        says: approaches
        risky: true
        asks:
          deed: {line: What you do, examples: approaches}
        do:
          - say: deed
          - roll: 1d6
            plus: stats[seat].interest
            label: Interest
            results:
              7+: {outcome: success, tell: "{visitor} {names[seat]} pays close attention, and gets involved."}
              6-: {outcome: failure, tell: "{visitor} {names[seat]} loses interest, and does nothing about it."}
      ignore:
        label: Ignore it
        help: Mind your own business. If the roll fails, you are drawn in.
        says: evasions
        asks:
          deed: {line: What you do instead, examples: evasions}
        do:
          - say: deed
          - roll: 1d6
            plus: stats[seat].disinterest
            label: Disinterest
            results:
              7+: {outcome: success, tell: "{visitor} {names[seat]} takes no notice, and is left in peace."}
              6-: {outcome: failure, tell: "{visitor} {names[seat]} cannot look away, and is dragged into it."}
    then: {if: size(visitors) < size(hours), go: waiting}

  blaming:
    begin:
      - scene: Dawn
      - tell: The sun rises on the 22/7. The visitors are gone. Describe the mess that they left.
        plain: The sun comes up on a sticky floor. Somebody will have to explain it.
        sentences: 2
    vote:
      ask: Who should the Manager have words with?
      options: players
      weights: {}
      ties: lot
    then:
      - set: {culprit: winner}
      - fact: "The clerks have picked {names[winner]} to answer for the night."

  next_day:
    moves:
      have_words:
        by: manager
        label: Have words with {names[culprit]}
        final: true
        asks:
          lecture: {line: What you tell them, examples: lectures}
        do: [{say: lecture}, {end: survived, winners: "without(players, culprit)"}]

endings:
  survived: The shift is over, and somebody has been spoken to.

sheet:
  - {track: Visitors, value: size(visitors), most: size(hours)}
  - sheet: "{names[one]}"
    for_each: {one: players}
    rows:
      "{capitalised(stat)}": {for_each: {stat: "stats[one]"}, is: "{stats[one][stat]}"}

tables:
  hours:
    - time: Eleven o'clock
      callers:
        - A trucker is paying for a full tank in pennies, one at a time.
        - A bride in muddy boots wants a road map and a shovel.
        - A man in a dressing gown is arguing with the cash machine.
    - time: One o'clock
      callers:
        - A pale man with no reflection is draining the cherry slush machine.
        - Three raccoons in a raincoat are trying to buy a lottery ticket.
        - A hearse is filling itself up at pump four.
    - time: Three o'clock
      callers:
        - Snow is blowing out of the drinks fridge, and something inside is knocking.
        - The hot dogs have stopped rolling and begun to sing.
        - A ghost wants a refund on a sandwich bought in 1974.
    - time: Five o'clock
      callers:
        - A goddess made of smaller goddesses is reading all the magazines at once.
        - The moon has parked across both pumps and wants the restroom key.
        - Aisle three is now a mile long, and an army is marching up it.
  approaches:
    - I lean over the counter and ask if I can help.
    - I go and take a closer look, mop in hand.
    - I point out that this is against store policy.
  evasions:
    - I turn my back and restock the gum.
    - I put my headphones on and count the till.
    - I am on my break, and I stare hard at my phone.
  lectures:
    - I have watched the tapes. I do not care what it was, it should have been offered a loyalty card.
    - The till is four dollars short and there are hoofprints on the ceiling. Let us start with the four dollars.
