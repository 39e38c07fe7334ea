# You Are A Tree, by Ainsley Kalb: three seasons from a long life, chosen by a die, your bark and your leaves.

roles:
  tree: {seats: 1-6}

state:
  trees: {}
  turns: {is: turns}

terms:
  living: size(trees) == size(players) && turns.round <= 3
  rolled: size(trees[seat].seasons) == turns.round
  season: seasons[last(trees[seat].seasons) - 1]
  own_bark: trees[seat].bark == season.bark
  own_leaves: trees[seat].leaves == season.leaves
  question: "season[own_bark ? (own_leaves ? 'both' : 'bark_only') : (own_leaves ? 'leaves_only' : 'neither')]"

moves:
  take_root:
    when: "!(seat in trees)"
    help: Your bark and leaves decide what each season asks of you.
    setup: true
    asks:
      bark: {choice: Your bark, options: [scaly, peeling, furrowed, smooth], weights: {}}
      leaves: {choice: Your leaves, options: [ribbed, serrated, lobed, pinnate], weights: {}}
      world: {choices: The world is, options: worlds, fewest: 2, most: 2, by_lot: true}
    do:
      - set: {"trees[seat]": {bark: bark, leaves: leaves, world: world, seasons: []}}
      - fact: "{names[seat]} has {bark} bark and {leaves} leaves, and finds the world {world}."
      - if: living
        then:
          - scene: Young
          - tell: >-
              Describe the ground and the light where seedlings break the soil,
              in a world that is {trees[players[0]].world}.
            plain: The soil parts, and there is light.
            topic: the life of a tree
            sentences: 2

  roll:
    by: turns.current
    when: living && !rolled
    label: Roll for your season
    says: [I roll, roll, next season]
    do:
      # The same odds as rolling again until the season is a new one.
      - pick: without([1, 2, 3, 4], trees[seat].seasons)
      - add: {"trees[seat].seasons": picked}
      - {show: "{names[seat]}'s season", dice: picked, sides: 4, result: "{picked}: {season.name}"}

  recall:
    by: turns.current
    when: living && rolled
    label: "{question.ask}"
    help: It is {season.name}, you are {lower(ages[turns.round - 1])}, and the world is {trees[seat].world}.
    asks:
      answer: {line: Your answer, examples: question.examples}
    do:
      - {say: answer, asked: "{question.ask}"}
      - {pass_turn: turns, new_round: {scene: "{ages[turns.round - 1]}"}}

questions:
  when: turns.round > 3
  ask:
    remembrance: {ask: "You have died. How are you remembered, if you are?", examples: remembrances, final: true}
  then:
    - tell: Describe one small thing growing in the place where the old trees stood before they died.
      plain: Light falls where the shade used to be, and something small begins to grow.
      sentences: 2
    - end: fallen

endings:
  fallen: Every tree has lived, and fallen.

sheet:
  - for_each: {player: trees}
    sheet: "{names[player]}"
    rows:
      Bark: "{trees[player].bark}"
      Leaves: "{trees[player].leaves}"
      World: "{trees[player].world}"
      "{ages[age]}":
        for_each: {age: "range(size(trees[player].seasons))"}
        is: "{seasons[trees[player].seasons[age] - 1].name}"

tables:
  ages: [Young, Middle-aged, Old, Fallen]
  worlds: [desolate, vibrant, surreal, magical, frightening, ancient, overwhelming, unforgiving, beautiful, chaotic]
  seasons:
    - name: spring
      bark: smooth
      leaves: lobed
      bark_only:
        ask: What is the earliest thing you remember?
        examples:
          - The dark splitting open, and knowing which way was up.
          - One raindrop, heavy enough to bend me double.
      leaves_only:
        ask: Tell of the first animal you met that was not a human.
        examples:
          - A deer ate half of me and looked sorry.
          - A snail took all day to climb me, and I felt tall.
      both:
        ask: Which creatures have made their home inside you?
        examples:
          - An owl, and the beetles she is too proud to eat.
          - Bees. I hum all night with their sleeping.
      neither:
        ask: Tell of the first human you met.
        examples:
          - A girl tied a goat to me and forgot us both.
          - He raised a spade, thought again, and dug round me.
          - She measured herself against me, and came back each year to lose.
    - name: summer
      bark: scaly
      leaves: ribbed
      bark_only:
        ask: What has been cut into your bark?
        examples:
          - Two names. I have stretched them further apart every year.
          - An arrow, pointing to a well long dry.
      leaves_only:
        ask: What is the happiest sight you have seen?
        examples:
          - A dog, when a soldier came up the lane.
          - The whole village out dancing in the first rain.
      both:
        ask: What do you make of squirrels?
        examples:
          - Thieves. Forgetful thieves, and so the parents of all my children.
          - They tickle. I would miss it.
      neither:
        ask: To whom, or to what, were you a comfort?
        examples:
          - A lost lamb, who took my shade for its mother.
          - A widower who needed something to lean on at noon.
          - A sapling in the drought. I passed it water in the dark.
    - name: autumn
      bark: furrowed
      leaves: pinnate
      bark_only:
        ask: What is the saddest sight you have seen?
        examples:
          - A thrush bringing food to a nest the wind had taken.
          - A picnic laid for two, and eaten by one.
      leaves_only:
        ask: What do you make of birds?
        examples:
          - They tell me of the sea. I think they are making it up.
          - Leaves that come back. I envy them.
      both:
        ask: What do you make of humans?
        examples:
          - So quick, and so poorly rooted. No wonder they are afraid.
          - I love them singly and dread them in teams.
      neither:
        ask: What comes to you in dreams?
        examples:
          - The other side of the hill.
          - Lying down, only for a moment.
          - The forest that stood here once, all of it breathing together.
    - name: winter
      bark: peeling
      leaves: serrated
      bark_only:
        ask: What will be made of your wood?
        examples:
          - A cradle, and with what is left over, a gate.
          - One warm week for a family who need it.
      leaves_only:
        ask: What was the first death you watched?
        examples:
          - A wren, in the frost. I had not known things could stop.
          - My mother. It took her forty years to fall.
      both:
        ask: How will your death come?
        examples:
          - From the middle outwards, and I shall be in leaf to the last.
          - By an ordinary wind, on a wet night.
      neither:
        ask: When did you come nearest to dying?
        examples:
          - Lightning opened me to the root. I grew round the gap.
          - They painted a cross on me. It rained.
          - The ice storm took every limb but one.
  remembrances:
    - The path still bends round the place where I stood.
    - Nobody remembers. The bluebells have my light now, and that will do.
    - There is a street named after me, though they got the species wrong.
    - An old woman puts out her hand as she passes, and is surprised each time.
    - A ring of mushrooms comes up every autumn, exactly my size.
    - The swallows circle once, where there is nothing, and fly on.
