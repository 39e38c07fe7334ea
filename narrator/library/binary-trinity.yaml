# The mechanics of Binary Trinity, by Roberto Bisceglie, for files that say `mechanics: binary-trinity`.
# borrowed.py fills in the GM's name, the number of players and the table `adventures`.

roles:
  gm: {title: The GM, voice: gm, converses: true}
  player: {seats: 1-6}

state:
  scenario_title: ""
  own_premise: ""
  results: []  # What the three open tables gave.
  twist: {start: "", seen_by: gm, until: twist_told}
  characters: {}
  ship: {}
  beat: 0  # The place in the arc.
  deeds_this_beat: 0
  trials_met: []
  pending: []  # Attempts that await the GM, oldest first.
  victories: []  # Conflicts won, whose loser's fate is still to be chosen.
  ties: []  # Pairs of companions whose conflict a tie has extended.
  successes: 0
  failures: 0
  finale: {}

terms:
  scripted: scenario_title in adventures
  adventure: get(adventures, scenario_title, no_adventure)
  special_rules: adventure.special_rules
  stage: arc[beat]
  under_way: "!(stage in ['casting', 'epilogue'])"
  twist_told: beat >= 6
  findings: paired([1, 2, 3], results)
  obstacle:
    text:
      stage == 'hook': "{capitalised(fill(adventure.hook, findings))}"
      stage == 'trials': "{capitalised(fill(adventure.trials[last(trials_met)], findings))}"
      stage == 'climax': "{capitalised(fill(adventure.climax, findings))}"
      stage == 'twist' && twist != '': "{twist}"
      stage == 'twist': Someone you trusted has been lying from the start.
  verdict: "2 * count(finale, true) < size(finale) ? 'defeat' : failures > successes ? 'costly' : 'triumph'"

  undecided: stage == 'casting' && !scripted && own_premise == ''
  uncast: "undecided || stage == 'epilogue' ? [] : without(players, characters)"
  needs_ship: "'ships' in special_rules && size(ship) == 0"
  unclaimed: >-
    unused(range(4), range(4).filter(at, characters.exists(one,
    characters[one].dicta == paired(adventure.characters[at], [3, 2, 1]))))

  party: players.filter(one, one in characters && characters[one].sanity > 0 && !characters[one].dead)
  victors: victories.map(one, one.winner)
  idle: "under_way ? without(party, victors + pending.map(one, one.seat)) : []"
  ready: without(idle, finale)
  lucky: >-
    characters.filter(one, 'lucky-shot' in special_rules
    && characters[one].just_failed && !characters[one].lucky_shot_spent)
  tied_with: without(flat(ties.filter(pair, seat in pair)), seat)

  # These are of one `attempt`.
  doer: attempt.seat
  between_companions: attempt.rival != null
  involved: without([doer, attempt.rival], [null])
  scores: >-
    paired(involved, involved.map(one, paired(
    keys(characters[one].dicta) + ship.map(each, "the ship's " + each) + [no_dictum],
    values(characters[one].dicta) + values(ship) + [0])))
  covered: >-
    paired(involved, involved.map(one, paired(scores[one], (keys(characters[one].dicta) + keys(ship)).map(each,
    [each] + get(adventure.good_for, each, get(good_for, each, ['I am a ' + each]))))))
  opponent: {text: {between_companions: "{names[attempt.rival]}", else: the opponent}}
  tossing:
    text:
      our_score > 0: "{names[doer]}: {dictum} {our_score}"
      else: "{names[doer]}: no dictum, so the worse of two coins"

begin:
  - {if: size(adventures) == 1, then: [{let: {title: first(adventures)}}, open the adventure]}

latecomers:
  - note: "{names[seat]} joins the adventure."

moves:
  choose_scenario:
    by: names
    when: undecided
    label: Choose a scenario
    due: seat == first(players)
    setup: seat == first(players)
    asks:
      title:
        choice: Scenario
        options: keys(adventures)
        labels: "{option}: {adventures[option].premise}"
        weights: {}
    do: open the adventure

  improvise:
    by: names
    when: undecided
    label: Make up our own
    help: Play with no scenario, from a premise of your own.
    due: false
    asks:
      premise:
        line: What is the adventure?
        examples:
          - Musketeers must smuggle the queen's letter out of a city under siege.
          - Retired burglars break into a museum to put something back.
        most: 200
        keep: own_premise
    do: {fact: "The adventure: {premise}"}

  toss_character:
    by: uncast
    when: scripted
    label: Toss for a character
    says: [toss, surprise me]
    setup: true
    do:
      - toss: 3
      - let: {dicta: "adventure.characters[first(range(4).map(on, (heads + on) % 4).filter(at, at in unclaimed))]"}
      - {show: "{names[seat]}'s character", coins: coins, result: "{first(dicta)}"}
      - cast

  choose_character:
    by: uncast
    when: scripted
    label: Choose a character
    weight: 0
    asks:
      at:
        choice: Character
        options: unclaimed
        labels: "{join(range(3).map(place, adventure.characters[int(option)][place] + ' ' + string(3 - place)))}"
    do: [{let: {dicta: "adventure.characters[int(at)]"}}, cast]

  make_character:
    by: uncast
    label: Make your own
    help: A dictum is a few words on who you are, best as an adjective and a noun.
    weight: "scripted ? 0 : 1"
    setup: "!scripted"
    asks:
      best:
        line: Dictum scored 3
        examples: [Weary Duellist, Fearless Reporter, Runaway Heir, Cunning Locksmith, Old Soldier, Circus Acrobat]
        most: 40
      middling:
        line: Dictum scored 2
        examples: [Silver Tongue, Sharp Eyes, Iron Stomach, Quick Fingers, Steady Nerves, Loyal Friend]
        most: 40
      least:
        line: Dictum scored 1
        examples: [Hopeless Romantic, Lucky Gambler, Amateur Poet, Terrible Cook, Light Sleeper, Proud Coward]
        most: 40
    do: [take three dicta, cast]

  describe_ship:
    by: first(players)
    when: stage == 'casting' && needs_ship && seat in characters
    label: Describe your ship
    help: The ship has three dicta too, and anyone aboard can call on them.
    setup: true
    asks:
      best: {line: Dictum scored 3, examples: [Overtuned Engines, Nimble Courier, Armoured Tug], most: 40}
      middling: {line: Dictum scored 2, examples: [Hidden Holds, Forged Transponder, Keen Sensors], most: 40}
      least: {line: Dictum scored 1, examples: [Rusty Cannon, Sulky Computer, Patched Shields], most: 40}
    do:
      - take three dicta
      - set: {ship: "paired(dicta, [3, 2, 1])"}
      - fact: "The ship: {join(dicta)}."
      - set out

  rule:
    by: gm
    for_each: {attempt: "slice(pending, 0, 1)"}
    label: Call for a toss
    help: Judge the deed, and what it is up against.
    ruling: "{names[doer]} tries: {attempt.deed}"
    key: "{doer}"
    asks:
      dictum:
        choice: What {names[doer]} relies on
        options: keys(scores[doer])
        weights: paired(scores[doer], values(scores[doer]).map(score, double(score) + 0.2))
        likeness: {deed: "{attempt.deed}", examples: "covered[doer]", otherwise: "{no_dictum}"}
      defence:
        if: between_companions
        choice: What {opponent} relies on
        options: keys(scores[attempt.rival])
        weights: paired(scores[attempt.rival], values(scores[attempt.rival]).map(score, double(score) + 0.2))
        likeness: {deed: "{attempt.deed}", examples: "covered[attempt.rival]", otherwise: "{no_dictum}"}
      opposition:
        if: "!between_companions && characters[doer].locked_with == 0"
        choice: What it is up against
        options:
          routine: "routine: a capable person could do it"
          difficult: "difficult: it takes real skill"
          hard: "hard: nearly impossible"
          weak: "weak opponent: a fight or contest with someone feeble"
          able: "able opponent: a fight or contest with an equal"
          mighty: "mighty opponent: a fight or contest with a champion or monster"
        weights: {routine: 8, difficult: 3, hard: 0.3, weak: 2, able: 1, mighty: 0.3}
        precedents: precedents
      uncanny:
        if: "'insanity' in special_rules"
        choice: What they face
        options: {"no": nothing supernatural, "yes": a supernatural horror beyond human grasp}
        weights: {"no": 3}
      temporal:
        if: "'time' in special_rules"
        choice: The kind of deed
        options: {"no": an ordinary deed, "yes": a deed that meddles with time}
        weights: {}
    do:
      - take: {pending: attempt}
      - {if: uncanny == 'yes', for_each: {witness: doer}, do: test insanity}
      - if: characters[doer].sanity > 0
        then:
          - if: temporal == 'yes' && !(time_dictum in characters[doer].dicta)
            then:
              - set: {"characters[doer].dicta[time_dictum]": 1}
              - note: "{names[doer]} gains a new dictum: {time_dictum} 1."
          - {if: opposition != null && opposition in difficulties, do: an action, else: a conflict}
          - {if: temporal == 'yes' && !tied, do: learn about time}
      - settle

  wave_through:
    by: gm
    for_each: {attempt: "slice(pending, 0, 1)"}
    label: No toss needed
    help: Nothing can go wrong, so it simply happens.
    ruling: "{names[doer]} tries: {attempt.deed}"
    key: "{doer}"
    weight: 0
    do:
      - take: {pending: attempt}
      - tell: "{names[doer]} does it with no trouble. Tell what comes of it."
        plain: "{names[doer]} does so."
        outcome: success

  choose_fate:
    by: party
    when: seat in victors
    label: Choose their fate
    help: You won the conflict, so you say what becomes of your opponent.
    asks:
      fate:
        line: Their fate
        examples: [They are left tied up and furious., "I let them go, and they owe me one.", "They run, and drop a clue."]
    do:
      - let:
          victory: victories[index(victors, seat)]
          attempt: victory.attempt
          won: true
          told: {text: "{names[seat]} wins{victory.critical ? ' spectacularly' : ''}."}
          telling: {text: "Tell how, and how the loser meets the fate just chosen."}
      - take: {victories: victory}
      - {say: fate, asked: The loser's fate}
      - {if: between_companions, tell: "{told} {telling}", plain: "{told}", outcome: success, else: count the deed}
      - settle

  lucky_shot:
    by: idle
    when: seat in lucky
    label: Lucky Shot
    help: "Once a game, turn a failure round: tell what lucky thing happens, and why."
    says: [I use my lucky shot, lucky shot!, time for my lucky shot]
    due: seat in finale
    weight: "seat in finale ? 1.0 : 0.1"
    asks:
      reversal:
        line: The stroke of luck
        examples:
          - My fall knocks loose a hidden lever, and a way opens.
          - Someone who owes me a favour turns up at just this moment.
    do:
      - let: {victor: "characters[seat].beaten_by"}
      - set: {"characters[seat].beaten_by": "", "characters[seat].lucky_shot_spent": true}
      - if: victor in players
        set: {victories: "victories.filter(one, one.winner != victor || !(seat in [one.attempt.seat, one.attempt.rival]))"}
        else: {if: seat in finale, set: {"finale[seat]": true}, else: {add: {successes: 1, failures: -1}}}
      - {say: reversal, asked: Lucky Shot}
      - tell: Luck turns {names[seat]}'s failure into a success. Tell what follows from the stroke of luck.
        plain: Luck turns {names[seat]}'s failure into a success.
        outcome: success
        sentences: 2
      - settle

  accept_failure:
    by: idle
    when: seat in lucky && seat in finale
    label: Let it stand
    says: ["no", I accept it, pass]
    weight: 0
    passes: true
    do: [{set: {"characters[seat].just_failed": false}}, settle]

  attempt:
    by: ready
    label: Attempt something
    help:
      tied_with: Your struggle with {names[first(tied_with)]} goes on. Say what you try, and you both toss again.
      else: "{obstacle} Say what you try, and the coins say how it goes."
    says: [I attack the guard, I climb the wall, I try to talk my way past, I pick the lock, I run for it]
    risky: true
    asks:
      deed: {line: "What do you do?", examples: adventure.deeds}
    do: [{let: {rival: "size(tied_with) > 0 ? first(tied_with) : null"}}, declare]

  break_off:
    by: ready
    when: size(tied_with) > 0 || characters[seat].locked_with > 0
    label: Break off
    help: Leave the struggle, with no winner.
    says: [I break off, I walk away from the fight]
    due: false
    do:
      - {for_each: {freed: seat}, do: let a tie lapse}
      - note: "{names[seat]} breaks off, and the conflict lapses."

  confront:
    by: ready
    when: size(party) > 1
    label: Confront a companion
    help: You both toss, and the winner chooses the loser's fate.
    says: [I attack my companion, I wrestle it from my companion, I shove my companion out of the way,
      I stop my companion by force, I pull a gun on my companion, I argue my companion down, I betray my companion,
      I challenge my crewmate, I fight the other player]
    due: false
    asks:
      rival: {choice: Against, options: "without(party, seat)"}
      deed: {line: "What do you do?", examples: [I try to wrestle it out of their hands., I argue until they back down.]}
    do: declare

  show_horror:
    by: gm
    when: under_way && 'insanity' in special_rules
    label: Show a horror
    help: Each tosses for Insanity.
    due: false
    asks:
      witnesses: {choices: Who meets it, options: party, most: size(party)}
      horror:
        line: What they meet
        examples:
          - The shadow on the wall turns its head, and has too many.
          - The stars slide into a shape that looks back.
    do: [{say: horror}, {for_each: {witness: witnesses}, do: test insanity}, settle]

  face_horror:
    by: party
    when: under_way && 'insanity' in special_rules
    label: Test your Insanity
    help: Toss whenever you meet what no mind can grasp.
    says: [I test my insanity, sanity check]
    due: false
    do: [{for_each: {witness: seat}, do: test insanity}, settle]

  kill:
    by: "under_way ? without([gm] + party, victors) : []"
    for_each: {loser: "without(party, lucky)"}
    when: characters[loser].beaten_by == seat
    label: Make {names[loser]}'s defeat fatal
    help: It takes their character out of the game.
    due: false
    final: true
    do:
      - set: {"characters[loser].dead": true}
      - {for_each: {freed: loser}, do: leave the story}
      - fact: "{names[loser]} is dead, and is out of the story."
      - tell: "{names[loser]} does not survive the defeat. Tell how the end comes."
        plain: "{names[loser]} dies."
        sentences: 2
      - settle

questions:
  by: party
  when: stage == 'epilogue'
  together: true
  ask:
    afterwards:
      ask: What becomes of your character?
      final: true
      examples:
        - I swear never again, and last nearly a month.
        - I write it all down. Nobody believes a word.
        - I keep one small souvenir, and never say where it came from.
        - I go home, sleep for two days, and start packing.
        - I change my name and open a quiet little bar.
        - I am still out there, following the one loose thread.
  then:
    - {tell: "{closings[verdict]}", plain: "So ends the tale of {name(party)}."}
    - {end: "{verdict}", winners: "verdict == 'defeat' ? [] : party"}

procedures:
  open the adventure:
    - set: {scenario_title: title}
    - scene: "{title}"
    - fact: "{adventure.premise}"
    - for_each: {table: "slice(adventure.tables, 0, 3)"}
      then:
        - toss: 3
        - add: {results: "table.entries[heads]"}
        - {show: "{table.title}", coins: coins, result: "{last(results)}"}
    - fact: >-
        {join(range(3).map(at, adventure.tables[at].title + ': ' + results[at]
        + (results[at].endsWith('.') ? '' : '.')), ' ')}
    - toss: 3
    - set: {twist: "last(adventure.tables).entries[heads]"}
    - {show: "{last(adventure.tables).title} (your secret)", coins: coins, result: "{twist}", to: gm}

  take three dicta:
    - let: {dicta: [best, middling, least]}
    - {if: "size(distinct(dicta.map(one, lower(one)))) < 3", refuse: Give three different dicta.}

  cast:
    - set:
        characters[seat]:
          dicta: paired(dicta, [3, 2, 1])
          sanity: 3
          lucky_shot_spent: false
          just_failed: false
          time_streak: 0
          locked_with: 0  # The score of the opponent in a conflict that a tie has extended.
          beaten_by: ""  # Who won the conflict that they have just lost: a companion, or the GM for anyone else.
          dead: false
    - fact: "{names[seat]}: {join(dicta)}."
    - set out

  set out:
    - if: stage == 'casting' && size(uncast) == 0 && !needs_ship
      then:
        - add: {beat: 1}
        - scene: The hook
        - tell: Open the adventure in the middle of the action. {obstacle} Stop before anyone reacts.
          plain: "{obstacle}"
          topic: {scenario_title: "the world of {scenario_title}", else: the world of the adventure}
          sentences: 4

  declare:
    - set: {"characters[seat].just_failed": false, "characters[seat].beaten_by": ""}
    - add: {pending: {seat: seat, deed: deed, climactic: rival == null && stage == 'climax', rival: rival}}
    - {say: deed, asked: {rival: "Against {names[rival]}"}}

  # A coin for each point or, with no dictum to call on, the worse of two.
  toss for a score:
    - toss: "score > 0 ? score : 2"
    - let: {heads: "score > 0 ? heads : heads / 2"}

  an action:
    - let: {our_score: "scores[doer][dictum]", score: our_score}
    - toss for a score
    - let:
        tied: false
        won: heads >= difficulties[opposition]
        result: "(heads == 0 || heads == 3 ? 'critical ' : '') + (won ? 'success' : 'failure')"
        told: {text: "{names[doer]} {tellings[result].told}."}
        telling: tellings[result].telling
    - show: "{tossing}"
      coins: coins
      result: "{counted(heads, 'head')} against {difficulties[opposition]} ({opposition}): {result}"
      good: won
    - count the deed

  a conflict:
    - let: {our_score: "scores[doer][dictum]", score: our_score}
    - toss for a score
    - let:
        our_coins: coins
        ours: heads
        score: >-
          between_companions ? scores[attempt.rival][defence]
          : opposition == null ? characters[doer].locked_with : opponents[opposition]
    - toss for a score
    - let: {tied: ours == heads, won: ours > heads, critical: ours == 0 || ours == 3 || heads == 0 || heads == 3}
    - {show: "Against {names[doer]}: {opponent}", coins: coins, result: "{counted(heads, 'head')}"}
    - show: "{tossing}"
      coins: our_coins
      result:
        tied: "{counted(ours, 'head')} against {heads}: a tie"
        else: "{counted(ours, 'head')} against {heads}: {critical ? 'critical ' : ''}{won ? 'victory' : 'defeat'}"
      good: "tied ? null : won"
    - if: between_companions
      set: {ties: "ties.filter(pair, size(without(pair, involved)) > 0) + (tied ? [involved] : [])"}
      else: {set: {"characters[doer].locked_with": "tied ? score : 0"}}
    - if: tied
      tell: >-
        {names[doer]} and {opponent} are evenly matched, and the struggle goes on.
        Tell how it grows fiercer, with no winner yet.
      plain: "{names[doer]} and {opponent} are evenly matched, and the struggle goes on."
      else: {if: won || between_companions, do: a victory, else: a defeat}

  a victory:
    - let: {victor: "won ? doer : attempt.rival", loser: "won ? attempt.rival : doer"}
    - add: {victories: {attempt: attempt, winner: victor, critical: critical}}
    # A Lucky Shot that could still turn the climax round is kept for that.
    - if: loser != null && !(loser in finale && loser in lucky)
      set: {"characters[loser].just_failed": true, "characters[loser].beaten_by": victor}

  a defeat:
    - let:
        told: {text: "{names[doer]} is {critical ? 'utterly ' : ''}beaten."}
        telling: {text: "Tell what the opponent does to them, short of death."}
    - count the deed
    - set: {"characters[doer].beaten_by": gm}

  # Win or lose, the story moves on.
  count the deed:
    - set: {"characters[doer].just_failed": "!won", "characters[doer].beaten_by": ""}
    - if: attempt.climactic
      set: {"finale[doer]": won}
      else: [{if: won, add: {successes: 1}, else: {add: {failures: 1}}}, {add: {deeds_this_beat: 1}}]
    - let: {moves_on: stage != 'climax' && 2 * deeds_this_beat >= size(party)}
    - if: moves_on
      then: [{add: {beat: 1}}, {clear: deeds_this_beat}, {for_each: {freed: party}, do: let a tie lapse}]
    - if: moves_on && stage == 'trials'
      then:
        - pick: unused(range(size(adventure.trials)), trials_met)
        - add: {trials_met: picked}
        - tell: "{told} {telling} Then bring in the next trouble: {obstacle}"
          plain: "{told} {obstacle}"
          outcome: {won: success, else: failure}
          sentences: 4
      else: {tell: "{told} {telling}", plain: "{told}", outcome: {won: success, else: failure}}
    - if: moves_on && stage == 'twist'
      then:
        - scene: The twist
        - fact: "The twist: {obstacle}"
        - tell: "Reveal a shock through something seen or overheard, and the danger it brings now: {obstacle}"
          plain: Everything has changed.
        - {for_each: {witness: party}, if: "'insanity' in special_rules", do: test insanity}
    - if: moves_on && stage == 'climax'
      then:
        - scene: The climax
        - {tell: "Set the final showdown, and stop before anyone acts. {obstacle}", plain: "{obstacle}"}
        - note: "Everything rests on this: one deed each."

  test insanity:
    - toss: 1
    - {if: heads == 0, take: {"characters[witness].sanity": 1}}
    - show: "{names[witness]} faces what no mind can grasp"
      coins: coins
      result: {heads: the mind holds, else: "Insanity falls to {characters[witness].sanity}"}
      good: heads == 1
    - if: characters[witness].sanity == 0
      then:
        - {for_each: {freed: witness}, do: leave the story}
        - fact: "{names[witness]} has gone mad, and is out of the story."
        - tell: The horror is too much, and {names[witness]} is lost to madness. Tell what was seen.
          plain: "{names[witness]} is lost."

  learn about time:
    - set: {"characters[doer].time_streak": "won ? (characters[doer].time_streak + 1) % 2 : 0"}
    - if: won && characters[doer].time_streak == 0 && characters[doer].dicta[time_dictum] < 3
      then:
        - add: {"characters[doer].dicta[time_dictum]": 1}
        - note: "{names[doer]}'s {time_dictum} rises to {characters[doer].dicta[time_dictum]}."

  let a tie lapse:
    - set: {"characters[freed].locked_with": 0, ties: "ties.filter(pair, !(freed in pair))"}

  leave the story:
    - let a tie lapse
    - set:
        pending: pending.filter(one, !(freed in [one.seat, one.rival]))
        victories: victories.filter(one, !(freed in [one.attempt.seat, one.attempt.rival]))

  settle:
    - {if: size(party) == 0, end: "{characters.exists(one, characters[one].dead) ? 'defeat' : 'madness'}"}
    - if: size(victories) == 0 && party.all(one, one in finale && !(one in lucky))
      then:
        - add: {beat: 1}
        - clear: pending
        - scene: Epilogue
        - fact: {verdict == 'defeat': The day is lost., else: The day is won.}

endings:
  triumph: The adventure ends in triumph.
  costly: The adventure is won, at a price.
  defeat: The adventure ends in defeat.
  madness: Nobody is left sane enough to tell the tale.

sheet:
  - {if: stage != 'casting', track: "The {stage}", value: beat, most: size(arc) - 1}
  - for_each: {who: "characters.filter(one, one == seat) + without(keys(characters), seat)"}
    group:
      - sheet: "{names[who]}{characters[who].dead ? ', dead' : ''}"
        rows:
          "{each}": {for_each: {each: "characters[who].dicta"}, is: "{characters[who].dicta[each]}"}
          Lucky Shot:
            if: "'lucky-shot' in special_rules"
            is: {"characters[who].lucky_shot_spent": spent, else: ready}
      - if: "'insanity' in special_rules"
        track: "{names[who]}'s Insanity (mad at 0)"
        value: characters[who].sanity
        most: 3
  - {sheet: The ship, rows: {"{each}": {for_each: {each: ship}, is: "{ship[each]}"}}}
  - sheet: {scenario_title: "{scenario_title}", else: The adventure}
    rows:
      "{adventure.tables[at].title}": {for_each: {at: range(3)}, if: scripted, is: "{results[at]}"}
      Premise: "{own_premise}"
      Twist: {twist_told: "{twist}"}
      Now: {stage != 'twist' || twist == '': "{obstacle}"}
  - {sheet: Your secret, if: "!twist_told", rows: {Twist: "{twist}"}}

upgrades:
  # Once, a defeat could not be made fatal.
  - set:
      characters: >-
        paired(old.characters, values(old.characters).map(one,
        paired(['beaten_by', 'dead'] + keys(one), ['', false] + values(one))))

tables:
  adventures: {}
  no_adventure:  # An adventure takes from here whatever it leaves out.
    special_rules: []
    good_for: {}
    hook: Someone arrives with urgent news, and trouble is right behind them.
    trials:
      - The only way on is barred, and watched by a guard.
      - A stranger knows something vital, but is too frightened to tell.
      - The ground gives way underfoot.
      - Pursuers appear, and they are gaining.
      - A coded message turns up, half burnt.
      - A bystander is trapped, and cries for help.
      - A rival steps out of the shadows, armed and smiling.
    climax: The goal is in reach at last, but the chief enemy stands in the way.
    deeds:
      - I look for a weak spot, and go straight for it.
      - I bluff as though I owned the place.
      - I make a distraction and slip past.
      - I grab the nearest heavy thing and charge.
      - I stop and work out what is really going on.
      - I rig something clever out of what is in my pockets.
  arc: [casting, hook, trials, trials, trials, trials, twist, trials, trials, climax, epilogue]
  no_dictum: none of these fits
  time_dictum: Time Traveller
  difficulties: {routine: 1, difficult: 2, hard: 3}
  opponents: {weak: 1, able: 2, mighty: 3}
  precedents:
    routine: [I scramble up the bank, ask around town for news, patch the hole in the sail]
    difficult: [I pass myself off as the ambassador, slip thru the laser grid, steer the ship through the reef]
    hard: [I hold up the falling bridge, walk through the lava]
    weak: [I knock down the drunk lookout]
    able: [fence with the other captain]
    mighty: [I stab the sea serpent]
  tellings:
    critical success: {told: succeeds brilliantly, telling: "Tell how, and what extra it wins."}
    success: {told: succeeds, telling: Tell how it works.}
    failure: {told: fails, telling: The deed does not work. Begin with the mishap that stops it.}
    critical failure:
      told: fails badly
      telling: The deed does not work. Begin with the mishap that stops it, and its cost.
  closings:
    triumph: The adventure is won. Close the tale with one last, bright image of the victory.
    costly: The adventure is won, but only just. Close the tale with the victory and what it cost.
    defeat: The adventure is lost. Close the tale with what the enemy gains, and one spark of hope.
  good_for:  # For the dicta that belong to no ready character.
    Time Traveller: [I travel back in time, I rewind the clock, I change the past]
    Weary Duellist: [I fight with my sword, I attack him, I parry and dodge]
    Fearless Reporter: [I ask hard questions, I search for clues, I bluff my way in]
    Runaway Heir: [I pull rank, I pay a bribe, I run away and hide]
    Cunning Locksmith: [I pick the lock, I rig a gadget, I sneak in]
    Old Soldier: [I shoot, I charge and fight, I give orders]
    Circus Acrobat: [I climb the wall, I jump across, I dodge and slip past]
    Silver Tongue: [I persuade them, I lie and bluff]
    Sharp Eyes: [I look closely, I search for clues]
    Quick Fingers: [I pick his pocket, I snatch it]
    Steady Nerves: [I keep calm, I stand my ground]
    Overtuned Engines: [I outrun them at full throttle, I push the ship past its top speed]
    Nimble Courier: [I steer the ship through the gap]
    Armoured Tug: [I ram them with the ship]
    Hidden Holds: [I hide the cargo]
    Forged Transponder: [I transmit a false code, I pass us off as another ship]
    Keen Sensors: [I scan the area]
    Rusty Cannon: [I fire the ship's guns, I shoot down the fighter]
    Patched Shields: [I raise the shields, I let the ship take the hit, I deflect their fire]
