# Paladin and Heathen, by Luke S Hendrix: a guard and a prisoner on a long road, each trying not to fall in love.

roles:
  paladin: {}
  heathen: {}

state:
  themes: {start: [], per: player}
  resolve: {start: 0, per: player}  # The Paladin's Duty, and the Heathen's Freedom.
  affection: {start: 0, per: player}
  passed: 0
  obstacle: ""
  borrowed: 0  # How many of the companion's themes are in the leader's deed.

terms:
  leader: "passed % 2 == 0 ? paladin : heathen"
  companion: first(others(leader))
  in_love: players.filter(one, affection[one] >= 4)
  ahead: "size(leaders(resolve)) == 1 ? first(leaders(resolve)) : 'neither'"
  fate: "size(in_love) == 1 ? first(others(first(in_love))) : size(in_love) == 2 ? in_love_fates[ahead] : ahead"

phases:
  setting_out:
    each: players
    moves:
      choose_themes:
        label: Choose three {sides[seat].themes}
        setup: true
        asks:
          chosen:
            choices: What you live by
            options: sides[seat].options
            fewest: 3
            most: 3
            by_lot: true
            keep: themes[seat]
    then:
      - fact: "{names[paladin]}, a paladin, is taking {names[heathen]}, a heathen, to be punished."
      - tell: A paladin and a bound prisoner set out on foot at dawn. Describe the road ahead.
        plain: The gate shuts behind you. It is a long way to the city.
        topic: the road
        sentences: 2

  travelling:
    begin: {scene: "Obstacle {passed + 1} of 12"}
    moves:
      set_obstacle:
        by: companion
        label: Say what blocks the way
        asks:
          trouble: {line: The obstacle, examples: ["{obstacles[passed]}"], keep: obstacle}
        do: [{say: trouble}, {go: leading}]

  leading:
    moves:
      lead:
        by: leader
        label: Face the obstacle
        help: Each of your companion's themes that you act on makes you likelier to fall for them.
        says: deeds
        risky: true
        asks:
          deed: {line: What you do, examples: deeds}
          shared: {choices: "Which of their themes it shows", options: "themes[companion]", fewest: 0, most: 3}
        do: [{say: deed}, {set: {borrowed: size(shared)}}, {go: answering}]

  answering:
    moves:
      step_in:
        by: companion
        for_each: {way: ways}
        label: "{way}"
        help: Your die is a d8 if you act on one of their themes, and otherwise a d6.
        says: ways[way].examples
        asks:
          deed: {line: What you do, examples: "ways[way].examples"}
          theme: {choice: Which of their themes it shows, options: "themes[leader] + ['none']", weights: {none: 3}}
        do:
          - {say: deed, asked: "{way}"}
          - let: {sway: "ways[way].sway"}
          - roll: 1d10
            against: "1d{theme == 'none' ? 6 : 8}"
            label: "{names[leader]} needs 8"
            result: "{total} {sway > 0 ? '+' : '−'} {their_total} = {total + sway * their_total}"
            good: total + sway * their_total > 7
          - if: total + sway * their_total <= 7
            go: failing
            else: {if: their_total + borrowed > total, go: wavering, else: succeed}

  wavering:
    moves:
      open_heart:
        by: leader
        label: Succeed, and grow fonder
        help: You gain {sides[leader].aim}, and also affection.
        do: [{let: {smitten: leader}}, grow fonder, succeed]
      harden_heart:
        by: leader
        label: Fail on purpose
        help: You gain nothing, and your heart is safe.
        weight: "affection[leader] == 3 ? 3.0 : 0.3"
        do: [{note: "{names[leader]} would sooner fail than feel this."}, {go: failing}]

  failing:
    moves:
      let_fail:
        by: companion
        label: Say how they fail
        asks:
          how: {line: What goes wrong, examples: failures}
        do: [{say: how}, walk on]
      rescue:
        by: companion
        label: Make them succeed
        help: They gain {sides[leader].aim}, and you gain affection.
        weight: "affection[companion] == 3 ? 0.7 : 2.0"
        do: [{let: {smitten: companion}}, grow fonder, succeed]

  arriving:
    begin:
      - scene: The end of the road
      - fact: "{endings[fate]}"
    questions:
      by: "fate in players ? others(fate) : players"
      ask:
        parting: {ask: "How does it end?", examples: partings, final: true}
    then: {end: "{fate}", winners: "fate == 'both' ? players : players.filter(one, one == fate)"}

procedures:
  succeed:
    - add: {"resolve[leader]": 1}
    - tell: "{obstacle} {names[leader]} gets them both safely past. Tell how."
      plain: "{names[leader]} gets you both past, and gains {sides[leader].aim}."
      outcome: success
      sentences: 2
    - walk on
  grow fonder:
    - add: {"affection[smitten]": 1}
    - note: "{names[smitten]} gains affection."
    - {if: "affection[smitten] == 4", fact: "{names[smitten]} is in love with {name(others(smitten))}."}
  walk on:
    - add: {passed: 1}
    - {if: passed < 12, go: travelling, else: {go: arriving}}

endings:
  paladin: The Paladin wins.
  heathen: The Heathen wins.
  both: They are in love, and freedom outweighs duty. Both win.
  lost: They are in love, and duty outweighs freedom. Both lose.
  neither: Duty and freedom weigh the same, and nobody wins.

sheet:
  - {track: Obstacles passed, value: passed, most: 12}
  - sheet: "{names[one]}"
    for_each: {one: players}
    rows:
      "{sides[one].themes}": "{themes[one]}"
      "{sides[one].aim}": "{resolve[one]}"
      Affection: {one in in_love: "{affection[one]}, in love", else: "{affection[one]} of 4"}

tables:
  sides:
    paladin: {aim: Duty, themes: Virtues, options: [courage, mercy, honesty, patience, faith, humility, justice]}
    heathen: {aim: Freedom, themes: Ideals, options: [kinship, wildness, joy, cunning, defiance, curiosity, pride]}
  in_love_fates: {paladin: lost, heathen: both, neither: neither}
  ways:
    Help:
      sway: 1
      examples: [I hold out my hand without a word., I call out a warning just in time., I take half the weight.]
    Hinder:
      sway: -1
      examples: [I sit down and refuse to move., I jerk the rope at the worst moment., I point the wrong way.]
  obstacles:
    - A flood has carried off the bridge.
    - Wolves are circling the camp.
    - A toll keeper wants more silver than we have.
    - Fog has swallowed the marsh path.
    - Bandits step out from the pines.
    - A village mob wants the prisoner now.
    - A rockfall has closed the pass.
    - A blizzard is coming, and there is no shelter.
    - The only ferry is on the far bank.
    - The heath ahead is on fire.
    - The prisoner's kin are lying in ambush.
    - The city gate is barred for plague.
  deeds:
    - I go first, and tell you to stay close behind me.
    - I look for a way round that nobody else would think of.
    - I untie the rope, because this will take both of us.
    - I stand my ground and wait for the right moment.
  failures:
    - You lose your nerve, and we go a day out of our way.
    - We get through in the end, without our food or our blankets.
    - You fall badly, and will not let me see the wound.
  partings:
    - At the courthouse steps the rope comes off, and neither of us moves.
    - One of us looks back. The other has been looking all along.
