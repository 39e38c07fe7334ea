# We Who Once Ruled, by Michael Dunn-OConnor: the last vampires, whose painted masks decide what they may say.

roles:
  vampire: {seats: 3-6}

state:
  masks: {start: {red: 0, black: 0}, per: player}  # Of ten patches.
  turns: {is: turns}  # The Twice-Dead are the players who are no longer in it.
  rival: ""
  tied_votes: 0

terms:
  bare: paired(players, players.map(one, 10 - masks[one].red - masks[one].black))
  mood: "paired(players, players.map(one, masks[one].black > 0 ? 'Regret' : bare[one] > 0 ? 'Memory' : 'Rage'))"
  remaining: others(turns.current).filter(one, one in turns.order)
  next_to_reply: slice(listeners.waiting, 0, 1)
  rivals: [turns.current, rival]

begin:
  - note: You are the last vampires. Envy reddens a mask, a wholly red mask must kill, and one will remain.

phases:
  masking:
    questions:
      together: true
      setup: true
      ask:
        mask: {ask: "What mask do you wear?", examples: faces}
    then:
      - scene: The last court
      - tell: Describe the ruined ballroom where the last vampires in the world gather, masked.
        plain: The last vampires take their places in the ruined hall.
        topic: the last court
        sentences: 2

  speaking:
    begin:
      - clear: [rival, tied_votes]
    moves:
      remember:
        by: turns.current
        when: mood[seat] == 'Memory'
        label: I once ruled…
        help: Tell of a decadent power that was yours.
        asks:
          words: {line: Your words, examples: memories}
        do: [{let: {opening: {text: I once ruled}}}, speak, {go: envying}]
      rage:
        by: turns.current
        when: mood[seat] == 'Rage'
        label: I have come for you…
        help: Tell how you try to destroy another vampire. One of you will not survive.
        asks:
          victim: {choice: Who, options: remaining, weights: {}, keep: rival}
          words: {line: Your words, examples: rages}
        do:
          - note: "{names[seat]} turns on {names[victim]}."
          - let: {opening: {text: I have come for you}}
          - speak
          - go: defending
      regret:
        by: turns.current
        when: mood[seat] == 'Regret'
        label: I never…
        help: Confess a regret. Nobody will answer.
        asks:
          words: {line: Your words, examples: regrets}
          patches:
            number: Patches to paint red
            least: masks[seat].black
            most: 10 - masks[seat].red
            likely: masks[seat].black
        do:
          - let: {opening: {text: I never}}
          - speak
          - note: Nobody answers. {names[seat]} hides the black under red.
          - set: {"masks[seat]": {red: "masks[seat].red + patches", black: 0}}
          - pass the turn

  envying:
    begin:
      - open: {listeners: "remaining.filter(one, bare[one] > 0)"}
      - {if: size(listeners.waiting) == 0, go: gloating}
    moves:
      challenge:
        by: next_to_reply
        label: But I envied it…
        help: Tell how you tried to seize that power. You will both smear your masks red.
        says: envies
        asks:
          words: {line: Your words, examples: envies}
        do:
          - let: {opening: {text: But I envied it}}
          - speak
          - set: {rival: seat}
          - clear: listeners
          - go: smearing
    window: {when: seat in next_to_reply, label: Do not challenge, weight: 1.5, kept_in: listeners}

  gloating:
    begin:
      - open: {listeners: remaining}
    moves:
      gloat:
        by: next_to_reply
        label: But now…
        help: Gloat over how time or mortals took that power away.
        asks:
          words: {line: Your words, examples: losses}
        do:
          - let: {opening: {text: But now}}
          - speak
          - open: {listeners: "without(listeners.waiting, seat)"}
    until: size(listeners.waiting) == 0
    then: pass the turn

  smearing:
    moves:
      smear:
        by: rivals
        label: Smear your mask
        help: The redder mask wins, and the other takes a black mark. A mask that is all red must rage.
        asks:
          patches:
            number: Patches to paint red
            least: 1
            most: bare[seat]
            likely: range(min(2, bare[seat]), min(6, bare[seat]) + 1)
        seal: {keep: patches, kept_in: smears}
    then:
      - {for_each: {smearer: choices}, add: {"masks[smearer].red": "choices[smearer]"}}
      - let: {reddest: "leaders(paired(rivals, rivals.map(one, masks[one].red)))"}
      - show: The masks are shown
        tokens: "rivals.map(one, names[one] + ': ' + string(masks[one].red) + ' red')"
        result:
          size(reddest) == 1: "{names[reddest[0]]} is redder"
          else: neither is redder, so the turn passes
      - for_each: {loser: "without(rivals, reddest)"}
        then:
          - add: {"masks[loser].black": 1}
          - set: {"masks[loser].red": "min(masks[loser].red, 10 - masks[loser].black)"}
          - note: "{names[reddest[0]]} prevails, and {names[loser]} takes a black mark."
      - pass the turn

  defending:
    moves:
      defend:
        by: rival
        label: Answer the attack
        help: "{names[turns.current]} has come to destroy you. Tell how you meet them."
        asks:
          words: {line: Your words, examples: retorts}
        do: [{say: words}, {go: pointing}]

  pointing:
    vote:
      by: without(players, rivals)
      ask: Point to the winner
      help: Whoever loses must destroy their mask.
      options: rivals
      kept_in: pointing
      shown: false
    then:
      - {show: The others point, tokens: name(values(votes)), result: {winner: "{names[winner]} wins", else: a tie}}
      - if: winner
        do: destroy the loser
        else:
          - add: {tied_votes: 1}
          - {if: tied_votes < 2, go: pointing, else: toss for it}

moves:
  haunt:
    by: without(players, turns.order)
    for_each: {noise: noises}
    label: "{noise.label}"
    help: The Twice-Dead have no words.
    says: ["{noise.sound}"]
    due: false
    weight: 0.2
    do: {note: "{names[seat]} circles with a broken mask, and {noise.told}."}

procedures:
  speak:
    - say: "lower(words).startsWith(lower(opening)) ? words : opening + '… ' + words"

  pass the turn: [{pass_turn: turns}, {go: speaking}]

  toss for it:
    - toss: 1
    - let: {winner: "heads == 1 ? turns.current : rival"}
    - {show: Heads for the attacker, coins: coins, result: "{names[winner]} wins"}
    - destroy the loser

  destroy the loser:
    - let: {loser: "first(without(rivals, winner))"}
    - pass the turn
    - {pass_turn: turns, without: loser}
    - fact: "{names[winner]} has destroyed {names[loser]}, who is Twice-Dead and will never speak again."
    - if: size(turns.order) > 1
      tell: Describe the mask of {names[loser]} breaking, as {names[winner]} destroys them.
      plain: "{names[loser]}'s mask breaks."
      sentences: 2

silenced:
  "!(seat in turns.order)": The Twice-Dead have no words. You can still hiss, laugh and point.

endings:
  alone:
    line: One vampire remains.
    when: size(turns.order) == 1
    winners: turns.order
    do:
      - tell: >-
          {names[turns.current]} is the last vampire in the world.
          Describe the hall, the broken masks and the hissing dead.
        plain: "{names[turns.current]} rules at last, over a floor of broken masks."
        topic: the last court
        sentences: 2

sheet:
  - for_each: {player: players}
    hand: "{names[player]}"
    tokens: >-
      !(player in turns.order) ? [] :
      range(10).map(at, at < masks[player].red ? '🟥' : at < 10 - bare[player] ? '⬛' : '⬜')
    caption:
      player in turns.order: "{mood[player]}: {masks[player].red} of 10 red"
      else: Twice-Dead
    even_empty: true

tables:
  noises:
    - label: Hiss
      sound: hsss
      told: hisses
    - label: Laugh
      sound: ha ha ha
      told: laughs
  faces:
    - Cracked porcelain, with a courtier's small smile.
    - A wolf's muzzle of boiled leather.
    - Gold leaf over the death mask of a bishop.
    - Moth wings, stitched in overlapping rows.
    - A plague doctor's beak, bleached white.
    - A bridal veil, stiffened with candle wax.
  memories:
    - I once ruled the opera, and no curtain rose until I had fed.
    - I once ruled the salt roads, and took my toll in firstborn sons.
    - I once ruled a cathedral, where they queued to kiss my cold ring.
    - I once ruled the banks of Florence, and kings begged me for another month.
    - I once ruled a hospital, and chose each night who would see the morning.
    - I once ruled a winter court where one masquerade lasted forty years.
  losses:
    - But now they sell tickets to it, and children eat ices on your throne.
    - But now a committee of mortals runs it, and far more cruelly.
    - But now nettles grow there, and nobody can spell your name.
    - But now it is a footnote, and the footnote says that you never existed.
    - But now your own servants' grandchildren own every stone.
  envies:
    - But I envied it and bought your servants, one throat at a time.
    - But I envied it and whispered your resting place to the priests.
    - But I envied it and wore your face for a year, signing whatever I pleased.
  rages:
    - I have come for you with a stake cut from your own cradle.
    - I have come for you and I have taken the shutters from every eastern window.
    - I have come for you through three centuries, and I have brought fire.
  regrets:
    - I never went back for my sister.
    - I never looked at my last sunrise. I thought there would be others.
    - I never learned the name of the first one.
    - I never wanted the throne, only to be asked to stay.
  retorts:
    - You strike an empty cloak. I have been behind you since dusk.
    - I open my arms, and drag you with me towards the dawn.
    - I made you, and I call back every drop that I gave.
