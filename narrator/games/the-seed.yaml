# The Seed, by Taom Sakal: one of the trinkets at this party grants a wish, and only its Keeper knows which.

roles:
  guest: {seats: 4-8}

state:
  part: {start: "", per: player, seen_by: owner, until: revealed, guarded: false}
  holding: {start: "", per: player}
  wish: {start: "", per: player}
  the_seed: {start: "", seen_by: keeper, until: revealed, guarded: false}
  killed: []

terms:
  keeper: "first(players.filter(one, part[one] == 'Keeper'))"
  seekers: "players.filter(one, part[one] == 'Seeker')"
  holder: "first(players.filter(one, holding[one] == the_seed))"
  revealed: phase == 'reckoning'

begin:
  - {deal: "slice(parts, 0, size(players))", keep: part}
  - {deal: objects, keep: holding}
  - set: {the_seed: "holding[keeper]"}
  - {for_each: {one: players}, fact: "{aims[part[one]]}", to: one}
  - {fact: "The seed is the {the_seed}.", to: keeper}
  - tell: Guests mingle at a supper party, each holding one small trinket. Describe the room.
    plain: The candles are lit. Everyone has something in their hand, and an eye on everyone else's.
    topic: the party
    sentences: 2

phases:
  mingling:
    each: players
    rounds: 5
    seconds: 900
    moves:
      muse:
        label: Talk of the seed
        help: Say what you would wish for, or drop a hint. You may lie.
        asks:
          remark: {line: What you say, examples: remarks}
        do: {say: remark}
      trade:
        label: Offer a trade
        says: ["will you swap with me?", I'll give you mine for yours]
        weight: "get(holding, seat, '') == the_seed ? 4.0 : 1.0"
        asks:
          partner: {choice: With, options: others(seat), weights: {}}
        do: {note: "{names[seat]} offers {names[partner]} the {holding[seat]} for the {holding[partner]}."}
        judged:
          by: partner
          label: Answer {names[seat]}
          matter: "{names[seat]} offers the {holding[seat]} for the {holding[partner]}."
          asks:
            reply: {choice: The trade, options: [accept, decline], weights: {accept: 2}}
          do:
            - if: reply == 'accept'
              then:
                - let: {offered: "holding[seat]"}
                - set: {"holding[seat]": "holding[partner]", "holding[partner]": offered}
                - note: They trade.
              else: {note: "{names[partner]} declines."}
      linger:
        label: Eat, and watch
        passes: true
        weight: 0.2

  wishing:
    begin:
      - scene: Time is up
      - fact: "The seed is being sought, to be destroyed, by {name(seekers)}."
    each: without(players, seekers)
    moves:
      make_wish:
        label: Wish on the {holding[seat]}
        help: A greater wish brings a greater curse.
        asks:
          longing: {line: Your wish, examples: "unused(wishes, values(wish))", keep: "wish[seat]"}
        do: {say: longing}

  striking:
    turns: seekers
    moves:
      kill:
        label: Kill whoever has the seed
        help: You may choose yourself.
        final: true
        asks:
          victim: {choice: Who dies, options: "without(players, killed)", weights: {}}
        do:
          - add: {killed: victim}
          - tell: {victim == seat: "{names[seat]} drinks poison, and dies.", else: "{names[seat]} poisons {names[victim]}, who dies."}
            sentences: 1

  reckoning:
    begin:
      - fact: "{names[keeper]} is the Keeper. The seed is the {the_seed}, and {names[holder]} has it."
      - {if: holder in killed, end: destroyed, winners: seekers}
      - {if: holder == keeper, end: kept}
    moves:
      curse:
        by: keeper
        label: Curse {names[holder]}
        help: {holder in seekers: A Seeker gets the curse and no wish., else: "Make it fit the wish: {wish[holder]}"}
        final: true
        asks:
          doom: {line: The curse, examples: curses}
        do:
          - say: doom
          - {if: holder in seekers, end: cursed, winners: keeper}
          - {end: granted, winners: "[keeper, holder]"}

endings:
  granted:
    line: The seed grants its wish, and its curse.
    do:
      - tell: "This wish of {names[holder]} comes true: {wish[holder]} Show the first sign of it."
        plain: The {the_seed} splits, and puts out one green leaf. The wish is granted.
        sentences: 2
  cursed: A Seeker held the seed, and has only the curse.
  kept:
    line: The Keeper failed to pass on the seed, and dies.
    do: {tell: "The {the_seed} takes root in the hand of {names[keeper]}, who dies.", sentences: 2}
  destroyed:
    line: The seed is destroyed, with its holder and its Keeper.
    do: {tell: "The {the_seed} burns to ash. {name(distinct([holder, keeper]))} will never wake.", sentences: 2}

tables:
  parts: [Keeper, Seeker, Dreamer, Dreamer, Dreamer, Dreamer, Dreamer, Seeker]
  aims:
    Keeper: You are the Keeper. Pass the seed on before time is up, or die.
    Seeker: You are a Seeker. Work out who has the seed, and destroy it.
    Dreamer: You are a Dreamer. Have the seed in your hand when time is up.
  objects: [brass key, thimble, glass marble, teaspoon, candle stub, chess pawn, seashell, wine cork, domino, old coin]
  remarks:
    - Is it me, or is this one slightly warm?
    - I would only wish for something small. Nobody gets much of a curse for a small thing.
    - Somebody here seems very keen to be rid of theirs.
    - I would not touch the seed for anything. What did you say yours was?
  wishes:
    - I wish to have my sister back.
    - I wish never to grow old.
    - I wish to be rich beyond counting.
    - I wish to know when anyone lies.
    - I wish for the war to end.
    - I wish to fly.
    - I wish for one good night's sleep.
  curses:
    - Nobody you love will remember your name.
    - All that you eat will taste of earth.
    - You will never sleep twice under one roof.
