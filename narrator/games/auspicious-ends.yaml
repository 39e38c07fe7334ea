# Auspicious Ends, by Clare Jones: seven last days, in which each player is secretly the Fate of another.

roles:
  gm: {title: The GM, voice: gm, converses: true}
  dreamer: {seats: 2-6}

state:
  hands: {start: {}, seen_by: owner, guarded: false}
  predictions: {start: [], per: player}  # By the seat that they are about.
  dreams: []
  attempts: {}
  today: []
  asleep: []

terms:
  ward: first(others(seat))
  foretold: predictions[ward]
  matter: matters[size(foretold)]
  dreamt: last(dreams).omen
  doers: today.map(one, one.by)
  acted: seat in doers
  feats: slice(today.filter(one, one.succeeded).map(one, '“' + one.words + '”'), -6)
  marks: count(dreams.map(one, one.fulfilled), true)
  outcome: "marks >= 6 ? 'averted' : marks >= 3 ? 'endured' : 'fallen'"

begin:
  - for_each: {holder: names}
    then:
      - for_each: {omen: range(7)}
        then: [{pick: "without(omens, flat(hands))"}, {add: {"hands[holder]": picked}}]

phases:
  gathering:
    questions:
      setup: true
      ask:
        place: {by: gm, ask: "Where do they spend the last week?", examples: places}
        who: {ask: "Who are you?", examples: people}
    then:
      - fact: "The last week is spent here: {answers[gm].place}"
      - tell: "Describe how people behave, a week before Something comes, in this place: {answers[gm].place}"
        plain: Seven days are left. Nobody needs to be convinced.
        topic: the last week

  foretelling:
    moves:
      foretell:
        when: size(foretold) < 3
        label: "{fill(matter.ask, {'name': names[ward]})}"
        help: You are their Fate. They see the Omen, but never your words until the end.
        setup: true
        asks:
          words: {line: Your secret prediction, examples: matter.examples, most: 200}
          omen: {choice: The Omen that stands for it, options: "hands[seat]", weights: {}}
        do:
          - take: {"hands[seat]": omen}
          - add: {"predictions[ward]": {words: words, omen: omen}}
          - note: "{names[seat]} lays an Omen before {names[ward]}: {omen}."
    until: players.all(one, size(predictions[one]) == 3)

  night:
    moves:
      dream:
        by: gm
        label: Choose tonight's dream
        setup: size(dreams) == 0
        asks:
          omen: {choice: The dream, options: "hands[gm]", weights: {}}
        do:
          - take: {"hands[gm]": omen}
          - add: {dreams: {omen: omen, fulfilled: null}}
          - go: day

  day:
    begin:
      - clear: [today, asleep]
      - scene: "Day {size(dreams)}: {dreamt}"
      - tell: "Describe one real thing, seen this morning, that looks like what everyone dreamed last night: {dreamt}."
        plain: "Everyone wakes from the same dream: {dreamt}. Perhaps it can be made to come true."
    moves:
      invoke:
        when: ward in attempts
        label: Weigh {names[ward]}'s deed
        help: Does the deed play into this Omen? Each yes adds a die.
        ruling: "{names[ward]} tries: {attempts[ward]}"
        weight: 100
        # An AI Fate adds a die only for a deed that is more like the prediction, or its Omen, than like any deed.
        asks:
          be:
            choice: "{capitalised(foretold[0].omen)}: {foretold[0].words}"
            options: ["no", "yes"]
            weights: {"no": 4}
            likeness: {deed: "{attempts[ward]}", examples: {"yes": "values(foretold[0])", "no": any_deed}, otherwise: "no"}
          do:
            choice: "{capitalised(foretold[1].omen)}: {foretold[1].words}"
            options: ["no", "yes"]
            weights: {"no": 4}
            likeness: {deed: "{attempts[ward]}", examples: {"yes": "values(foretold[1])", "no": any_deed}, otherwise: "no"}
          die:
            choice: "{capitalised(foretold[2].omen)}: {foretold[2].words}"
            options: ["no", "yes"]
            weights: {"no": 4}
            likeness: {deed: "{attempts[ward]}", examples: {"yes": "values(foretold[2])", "no": any_deed}, otherwise: "no"}
        do:
          - let:
              doer: names[ward]
              invoked: range(3).filter(at, [be, do, die][at] == 'yes').map(at, foretold[at].omen)
          - {for_each: {omen: invoked}, note: "{doer}'s Fate sets a die on {omen}."}
          - roll: "{1 + size(invoked)}d6"
            keep: highest
            label: "{doer} acts"
            result: "best die {total}, needing 5: {result}"
            results: {5+: {outcome: success}, else: {outcome: failure}}
          # Quoted, a deed in the first person draws the narrator into it, so the cue ends on whose deed it is.
          - tell: "{doer} tries: “{attempts[ward]}” {doer} {turnouts[result].tell} {doer}, beginning with the word “{doer}”."
            plain: "{doer} {turnouts[result].plain}"
            outcome: "{result}"
            sentences: 2
          - add: {today: {by: ward, words: "attempts[ward]", succeeded: result == 'success'}}
          - take: {attempts: ward}
      act:
        by: without(players, keys(attempts) + asleep)
        label: Act
        help: "Try to make the dream come true: {dreamt}."
        says: deeds
        weight: "acted ? 0 : 1"
        risky: true
        asks:
          deed: {line: What you try, examples: deeds, keep: "attempts[seat]"}
        do: {say: deed}
      turn_in:
        by: without(players, keys(attempts) + asleep)
        label: Turn in for the night
        says: [I go to bed, I'm done for today, I sleep, end the day]
        weight: "acted ? 1 : 0"
        final: true
        do: [{add: {asleep: seat}}, {note: "{names[seat]} turns in."}]
    until: size(asleep) == size(players)

  dusk:
    moves:
      judge:
        by: gm
        label: Was the dream fulfilled?
        help: {feats: Dreams are not literal., else: "The dream was of {dreamt}. No deed succeeded today."}
        # With no success there is nothing for a model to judge, and the weights say no.
        ruling: {feats: "The dream was of {dreamt}. These deeds succeeded: {join(feats, ' ')}"}
        asks:
          fulfilled:
            choice: Fulfilled
            options:
              "yes": "yes: what was done is in the spirit of the dream"
              "no": "no: it is nothing like the dream"
            weights: {"yes": 3 * size(feats)}
        do:
          - set: {"dreams[size(dreams) - 1].fulfilled": fulfilled == 'yes'}
          - fact: "The dream of {dreamt} {fulfilled == 'yes' ? 'was fulfilled' : 'went unfulfilled'}."
          - {if: size(dreams) < 7, go: night, else: {go: arrival}}

  arrival:
    begin:
      - scene: The Arrival
      - for_each: {player: players}
        then:
          - for_each: {at: range(3)}
            note: >-
              {fill(matters[at].ask, {'name': names[player]})},
              by {predictions[player][at].omen}: {predictions[player][at].words}
      - fact: "{marks} of the 7 dreams came true. {endings[outcome]}"
    questions:
      ask:
        end: {ask: "{ends[outcome].ask}", examples: "ends[outcome].examples", final: true}
    then:
      - tell: The week is over. {endings[outcome]} Describe the place on the eighth morning.
        plain: The eighth morning comes, and nobody has dreamed.
      - end: "{outcome}"

endings:
  averted: The doom is averted.
  endured: Something arrives, and you hold on.
  fallen: Something arrives, and it all falls apart.

secrets:
  - for_each: {fate: players}
    if: phase != 'arrival'
    words: predictions[first(others(fate))].map(one, one.words)
    known_to: fate
    pooled: true

sheet:
  - if: gm in answers
    sheet: The last week
    rows:
      Where: "{answers[gm].place}"
      "{names[player]}": {for_each: {player: players}, is: "{get(answers[player], 'who', '')}"}
  - {if: dreams, track: Dreams fulfilled, value: marks, most: 7}
  - listing: The dreams
    items:
      - for_each: {at: range(size(dreams))}
        text: "{dreams[at].omen}"
        detail: day {at + 1}
        struck: dreams[at].fulfilled == false
        current: dreams[at].fulfilled == null
  - for_each: {fate: players}
    listing: Omens before {names[first(others(fate))]}
    items:
      - for_each: {prediction: "predictions[first(others(fate))]"}
        text: "{prediction.omen}"
        detail: {seat == fate || phase == 'arrival': "{prediction.words}"}
  - if: seat == gm || (seat in hands && phase == 'foretelling')
    listing: Your Omens
    items: [{for_each: {omen: "hands[seat]"}, text: "{omen}"}]

tables:
  any_deed: [I do something.]
  turnouts:
    success:
      tell: succeeds. Tell what changes for
      plain: succeeds.
    failure:
      tell: fails. Tell what goes wrong for
      plain: fails, and the day wears on.
  places:
    - A fishing town at the end of the line, where the trains have stopped coming.
    - A mountain observatory and the village that feeds it.
    - A grand hotel, out of season, on the shore of a salt lake.
  people:
    - A postal worker who means to finish the round.
    - A midwife with one birth still due.
    - A thief who has started giving things back.
    - A priest who stopped believing last spring.
    - A runaway of seventeen who had only just got here.
    - A retired engineer, sure that anything can be fixed.
  matters:
    - ask: Who {name} will be
      examples:
        - The one the others follow.
        - A traitor, for good reasons.
        - A parent to someone else's child.
        - The last believer.
        - A stranger to their friends.
        - A keeper of other people's secrets.
    - ask: What {name} will do
      examples:
        - Open what should stay shut.
        - Give away what they need most.
        - Forgive an enemy.
        - Start a fire.
        - Break a promise to save a life.
        - Go back for someone.
    - ask: How {name} will die
      examples:
        - In deep water, unafraid.
        - In another's place.
        - Very old, and not believed.
        - Falling from a height.
        - At a friend's hand.
        - Asleep, a moment before the dawn.
  deeds:
    - I search the oldest street for the thing we dreamed.
    - I try to talk the neighbours into acting out the dream with me.
    - I build what I saw in the dream, out of whatever I can find.
    - I climb to the highest place here, to look for a sign.
    - I break into the locked house that was at the edge of the dream.
  ends:
    averted:
      ask: By what miracle is the disaster turned aside?
      examples:
        - All that we made rings at once, and it turns away.
        - It looks at us, and knows us from its dreams.
        - I walk out to meet it, and it is small enough to carry.
    endured:
      ask: It comes. How do you manage to hold on?
      examples:
        - We keep one cellar lit, and count each other every hour.
        - I lose my name to it, but the others remember.
        - Half the streets are gone. I start sweeping the other half.
    fallen:
      ask: It comes. How does everything come undone?
      examples:
        - The colours go first, and I watch from the roof.
        - We are still arguing over the dream when the sky opens.
        - I hold someone's hand until there are no hands.
  omens:
    - a ladder leaning on the moon
    - a whale asleep in a wheat field
    - a door standing in the sea
    - a birdcage full of rain
    - a child leading a bear
    - a bell made of ice
    - a staircase of open books
    - a fox carrying a lantern
    - a key growing on a vine
    - a feast laid under water
    - a crown of moths
    - a boat sewn from letters
    - a clock shedding its leaves
    - a bridge of sleeping cats
    - a well full of stars
    - a house walking on stilts
    - a red thread through a forest
    - a mirror with its back turned
    - a candle burning under snow
    - an egg with a window in it
    - a scarecrow conducting crows
    - a river climbing a hill
    - a mask in a cradle
    - a tree hung with spoons
    - a giant mending a net
    - a shadow left on a hook
    - a piano full of bees
    - a kite tied to an anchor
    - a city inside a pear
    - a horse made of smoke
    - two chairs on a frozen lake
    - a lighthouse in a desert
    - a coat of closed eyes
    - a map that is bleeding
    - a snail carrying a chapel
    - a wolf in a wedding veil
    - a hand sowing teeth
    - a sun caught in a jar
    - a swing over the world's edge
    - an umbrella raining inside
    - a sword in a loaf
    - a train with roots
    - a choir of empty boots
    - a heron stitching the sky
    - a garden on a coffin lid
    - a drum that beats itself
    - a tower of teacups
    - a stag with burning antlers
    - a paper bird in a storm
