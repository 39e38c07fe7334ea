# Goblin Voltron, by Brandon Carbaugh: several goblins, one disguise, and no agreement about what it does next.

roles:
  gm: {title: GM, voice: gm, converses: true}
  goblin: {seats: 3-6}

state:
  aim: obstacle  # On the GM's turn. On the goblins' it is `step` or `fix`.
  round: 0
  steps_done: 0
  problems: []
  fixing: []
  strikes: 0
  shown: []

terms:
  on_top: players[round % size(players)]
  plan: answers[players[0]]
  caper: get(capers, plan.goal, any_caper)
  steps: players.filter(one, 'step' in answers[one]).map(one, answers[one].step)
  task:
    text:
      aim == 'obstacle': get past the obstacle
      aim == 'step': "do this: {steps[steps_done]}"
      else: "fix this: {join(fixing, '; ')}"
  in_trouble: aim == 'step' && size(problems) >= 3
  to_fix: min(2, size(problems))
  different: "size(distinct(shown.map(one, letters(one) == '' ? one : letters(one))))"

begin:
  - scene: The plan

phases:
  plotting:
    questions:
      setup: true
      ask:
        disguise: {ask: "Who are you all disguised as?", by: on_top, examples: disguises}
        goal: {ask: "What is your Goal?", by: on_top, examples: keys(capers)}
        step:
          ask: What is Step {index(players, seat) + 1}?
          examples: ["{seat == last(players) ? last(caper) : caper[index(players, seat)]}"]
    then:
      - fact: "The goblins are disguised as: {plan.disguise} Their goal: {plan.goal}"
      - throw an obstacle

  choosing:
    moves:
      do_something:
        by: on_top
        label: DO SOMETHING!!!
        help: Everyone writes a card, to {task}
        says: rallying_cries
        weight: "in_trouble ? 3 : 6"
        do: {go: writing}
      take_problem:
        by: on_top
        when: aim == 'obstacle'
        label: Take a Problem
        help: Let the obstacle happen.
        says: [we ignore it, take the problem, we do nothing, just eat the problem, we let it slide]
        weight: 0.2
        do: [{note: The goblins stand very still and let it happen.}, {go: naming}]
      fix_it:
        by: on_top
        when: aim != 'obstacle' && to_fix > 0
        label: FIX IT!!!
        help: Get rid of two Problems. Ending your turn with three is a Strike.
        says: [fix it, we clean up the mess, let's deal with our problems]
        weight: "in_trouble ? 3.0 : 0.1"
        asks:
          problems:
            choices: Problems to fix
            options: problems
            fewest: to_fix
            most: to_fix
            likely: slice(problems, 0, to_fix)
            keep: fixing
        do: [{set: {aim: "'fix'"}}, {go: writing}]

  writing:
    begin:
      - note: "The goblins try to {task}."
    moves:
      write:
        label: Write your card
        help: In a few words, what should the disguise do? You need to {task}
        asks:
          card: {line: Your card, examples: "habits[index(players, seat)] + ['Bow very low']", most: 120}
        seal: {keep: card, kept_in: cards}
    then:
      - {for_each: {one: choices}, say: "choices[one]", by: one}
      - set: {shown: values(choices)}

  comparing:
    begin:
      - {if: different == 1, then: [{let: {chaos: "'Cool'"}}, do it all at once]}
    moves:
      compare:
        by: gm
        label: Compare the cards
        help: Cards are alike when they mean the same action, even in other words.
        ruling: "The goblins wrote: “{join(shown, '”; “')}”"
        asks:
          chaos:
            choice: The cards are
            # The GM may find more cards alike than the words show, but never fewer.
            options: "different == size(shown) ? keys(kinds) : ['Controlled', 'Cool']"
            labels: "{kinds[option].cards}: {kinds[option].meaning}"
            weights: {Total: 9, Cool: 0}
        do: do it all at once

  naming:
    moves:
      name_problem:
        by: gm
        label: Name the Problem
        help: In a few words, name one silly new thing that might give the goblins away.
        asks:
          problem:
            line: The Problem
            examples: mishaps
            most: 160
            unlike: problems
            refusal: The goblins already have that Problem. Name a new one.
        do: [{add: {problems: problem}}, {note: "New Problem: {problem}"}, end the turn]

procedures:
  throw an obstacle:
    - clear: aim
    - scene: "Step {steps_done + 1}: {steps[steps_done]}"
    - tell: >-
        Describe one comic obstacle that suddenly blocks the disguised goblins.
        Their next task was: {steps[steps_done]}.
      plain: Somebody important steps into the way, and looks the disguise slowly up and down.
      topic: polite society
      sentences: 2
    - go: choosing

  do it all at once:
    - {show: The cards, tokens: shown, result: "{kinds[chaos].cards}: {chaos} Chaos", good: chaos != 'Total'}
    - tell: >-
        Describe the disguise doing all this at once: {join(shown, '; ')}.
        It works: the goblins manage, {kinds[chaos].manner}, to {task}.
      plain: Everything happens at once, and it works, {kinds[chaos].manner}.
      outcome: success
    - {if: aim == 'step', add: {steps_done: 1}}
    - {if: chaos == 'Cool', set: {fixing: "fixing + slice(without(problems, fixing), 0, 1)"}}
    - {for_each: {one: fixing}, then: [{take: {problems: one}}, {note: "Fixed: {one}"}]}
    - clear: [shown, fixing]
    - {if: chaos == 'Total', go: naming, else: end the turn}

  end the turn:
    - if: aim == 'obstacle'
      then: [{set: {aim: "'step'"}}, {go: choosing}]
      else:
        - if: size(problems) >= 3
          then: [{add: {strikes: 1}}, {note: "TOO MANY PROBLEM!!! Strike {strikes} of 3."}]
        - {if: strikes == 3, end: busted}
        - {if: steps_done == size(steps), end: done}
        - add: {round: 1}
        - throw an obstacle

endings:
  done:
    line: GOAL!!! Nobody suspects a thing.
    winners: players
    do: {tell: "Tell of the goblins' grand exit. {exits.done}", plain: "{exits.done}", outcome: success}
  busted:
    line: BUSTED!!!
    do: {tell: "{exits.busted} Tell of the uproar.", plain: "{exits.busted}", outcome: failure}

secrets:
  - {for_each: {one: cards.choices}, words: "cards.choices[one]", known_to: one}

sheet:
  - {sheet: The disguise, if: "'goal' in plan", rows: {You are: "{plan.disguise}", On top: "{names[on_top]}"}}
  - listing: "{plan.goal}"
    if: "'goal' in plan"
    even_empty: true
    items:
      - {for_each: {at: range(size(steps))}, text: "{steps[at]}", struck: at < steps_done, current: at == steps_done}
  - listing: Problems
    items: [{for_each: {one: problems}, text: "{one}", current: one in fixing}]
  - {track: Strikes, value: strikes, most: 3}
  - {hand: Your card, tokens: values(cards.choices)}

tables:
  kinds:
    Total:
      cards: all different
      meaning: no two goblins want the same thing
      manner: in a dreadful mess
    Controlled:
      cards: some alike
      meaning: at least two want the same thing, but not all
      manner: just barely
    Cool:
      cards: all alike
      meaning: every goblin wants the same thing
      manner: with astonishing style
  disguises:
    - Baron Notagoblin, in a very long coat.
    - Lady Tallperson, in a ball gown made of curtains.
    - Sir Realknight, in borrowed armour.
    - Doctor Hugh Mann, in a cloak and a mop.
  capers:
    Bake a cake for the king:
      - Get into the palace kitchen
      - Gather the ingredients
      - Mix the batter
      - Light the oven
      - Ice the cake
      - Serve the king a slice
    Get a loan from the bank: [Join the queue, Fill in the form, Charm the manager, Provide a reference, Sign a name,
      Walk out with the gold]
    Win the duchess's dancing contest: [Get past the doorman, Find a partner, Survive the waltz, Make small talk,
      Dance the tango, Accept the trophy]
  any_caper: [Get inside, Blend in, Find who is in charge, Win them over, Do the hard part, Leave in style]
  rallying_cries: [do something, let's do it, we go for it, "we have to act, quick!", do something now!,
    "goblins, go go go"]
  habits:  # Each goblin's own ideas, so that AI seats' cards differ as people's do.
    - [Bite it, Lick it, Eat the evidence, Sniff everything]
    - [Run at it, Kick it, Climb on top of it, Do a cartwheel]
    - [Shout a compliment, Sing the anthem, Demand the manager, Tell an enormous lie]
    - [Pretend to faint, Hide behind a plant, Burst into tears, Back away slowly]
    - [Pick a pocket, Offer a button as a bribe, Grab the shiniest thing, Swap hats with someone]
    - [Set fire to something, Throw a shoe, Pull the nearest lever, Let the frogs out]
  mishaps:
    - The disguise is on fire, a bit
    - A guard has counted the hands
    - The head is on backwards
    - A dog will not stop following
    - A small child knows everything
    - One leg has wandered off
    - There is a goose in the disguise
    - A countess thinks that she has been proposed to
    - The moustache is sliding
    - The knees are arguing out loud
  exits:
    done: The goblins have done what they came for, and nobody has seen through the disguise.
    busted: The disguise falls apart in front of everyone, and goblins roll in all directions.
