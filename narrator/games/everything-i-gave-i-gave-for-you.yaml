# Everything I Gave, I Gave For You, by Ursidice: a parent spends their Boons on a child, and hands down Flaws.

roles:
  parent: {}

state:
  parent: {start: {name: "", boons: [], flaws: []}}
  child: {start: {name: "", boons: [], flaws: []}}
  forebears: []
  trouble: ""

terms:
  given: size(child.boons)  # The child grows as the parent dwindles.
  unshared: parent.flaws.filter(flaw, !child.flaws.exists(own, same_words(flaw, own)))

begin:
  - set: {parent.name: "names[players[0]]"}

phases:
  preparing:
    moves:
      name_boon:
        when: size(parent.boons) < 4
        label: Name Boon {size(parent.boons) + 1} of 4
        setup: true
        asks:
          boon:
            line: A strength or blessing
            examples: boons
            most: 60
            unlike: parent.boons + ['none']
            refusal: &nothing-new That adds nothing new. Name something else.
        do: [{add: {parent.boons: boon}}, {say: boon, asked: A Boon}]
      name_flaw:
        when: size(parent.boons) >= 4 && size(parent.flaws) < 4
        label: Name Flaw {size(parent.flaws) + 1} of 4
        setup: true
        asks:
          flaw:
            line: A failing or burden
            examples: flaws
            most: 60
            unlike: parent.flaws + ['none']
            refusal: *nothing-new
        do: [{add: {parent.flaws: flaw}}, {say: flaw, asked: A Flaw}]
      hold:
        when: size(parent.boons) >= 4 && size(parent.flaws) >= 4
        label: Name the life in your arms
        setup: true
        asks:
          name: {line: Their name, examples: "without(children, parent.name)", most: 40, keep: child.name}
        do:
          - fact: "{parent.name} is the parent of {name}."
          - scene: "{ages[given]}"
          - go: facing

  facing:
    begin:
      - {pick: "without(troubles[given], trouble)", keep: trouble}
      - tell: >-
          Tell the first moment of this trouble: {trouble}.
          {child.name} is {lower(ages[given])}, and {parent.name} is the parent.
        plain: "Trouble comes: {trouble}."
        topic: a life in your arms
        sentences: 2
    moves:
      face:
        label: What do you do?
        help: "The trouble: {trouble}."
        risky: true
        asks:
          deed: {line: What you do, examples: deeds}
        do: [{say: deed}, {go: rolling}]

  rolling:
    moves:
      roll:
        help: Be honest. A Boon adds a d10 on your side, and a Flaw adds a d6 against you.
        asks:
          boon: {choice: A Boon that aids you, options: "['none'] + parent.boons", weights: {none: 3}}
          flaw: {choice: A Flaw that hinders you, options: "['none'] + parent.flaws", weights: {none: 2}}
        do:
          - roll: "{boon == 'none' ? 1 : 2}d10"
            against: "{flaw == 'none' ? 1 : 2}d6"
            label: >-
              {parent.name}{boon == 'none' ? '' : ', aided by ' + boon}{flaw == 'none' ? '' : ', hindered by ' + flaw}
            results:
              0+:
                is: overcome
                outcome: success
                do:
                  - tell: "{parent.name} succeeds. Tell how the trouble passes, and {child.name} is safe."
                    plain: The trouble is overcome, at a price.
                    outcome: success
                    sentences: 2
                  - go: giving
              else:
                is: hindered
                outcome: failure
                do:
                  - tell: "{parent.name} fails to put it right. Tell what goes wrong, while {child.name} watches."
                    plain: It is not enough, and {child.name} is watching.
                    outcome: failure
                    sentences: 2
                  - go: passing

  giving:
    moves:
      give:
        label: Give up a Boon
        help: The gift may be what you gave up, or something you never had.
        asks:
          lost: {choice: The Boon you lose, options: parent.boons, weights: {}}
          gift:
            line: The Boon that {child.name} gains
            examples: parent.boons + boons
            most: 60
            unlike: child.boons + ['none']
            refusal: *nothing-new
        do:
          - take: {parent.boons: lost}
          - add: {child.boons: gift}
          - fact: "{parent.name} gives up “{lost}”, and {child.name} gains “{gift}”."
          - if: size(parent.boons) > 0
            then: [{scene: "{ages[given]}"}, {go: facing}]
            else: {go: parting}

  passing:
    moves:
      pass_on:
        when: size(unshared) > 0
        label: Pass on a Flaw
        help: You keep it too.
        asks:
          flaw: {choice: "The Flaw that {child.name} inherits", options: unshared, weights: {}}
        do: hand down the flaw
      pass_on_a_new_one:
        named: pass_on
        when: size(unshared) == 0
        label: Name a new Flaw
        help: "{child.name} has every Flaw of yours. This one is theirs alone."
        asks:
          flaw: {line: The Flaw, examples: flaws, most: 60, unlike: "child.flaws + ['none']", refusal: *nothing-new}
        do: hand down the flaw

  parting:
    begin: [{clear: trouble}, {scene: "{child.name}, grown"}]
    moves:
      let_go:
        label: Let them go
        says: [goodbye, I let go, end the story]
        weight: 4
        final: true
        do:
          - tell: Describe {child.name}, now grown, walking away from home with all that {parent.name} gave.
            plain: "{child.name} walks on alone, with all that you gave, and looks back once."
            sentences: 2
          - end: done
      carry_on:
        label: Play on as {child.name}
        help: Years on, they hold a life of their own.
        says: [play the child, next generation, keep playing]
        do:
          - add: {forebears: parent.name}
          - set: {parent: child}
          - clear: child
          - scene: "{parent.name} holds a life of their own"
          - go: preparing

procedures:
  hand down the flaw:
    - add: {child.flaws: flaw}
    - fact: "{child.name} grows up with a Flaw: {flaw}."
    - go: facing

endings:
  done: There is nothing left to give. The work is done.

sheet:
  - for_each: {life: [parent, child]}
    listing: "{life.name}"
    items:
      - {for_each: {boon: life.boons}, text: "{boon}", detail: Boon}
      - {for_each: {flaw: life.flaws}, text: "{flaw}", detail: Flaw}
  - {if: trouble, listing: The trouble, items: [{text: "{trouble}"}]}
  - {listing: Those who came before, items: [{for_each: {name: forebears}, text: "{name}"}]}

tables:
  ages: [A baby, A small child, A schoolchild, Nearly grown]
  troubles:
    - - a fever climbs in the night
      - the milk and the money run out together
      - the roof gives way in midwinter
    - - the child wanders off near deep water
      - the landlord wants the room back
      - the child wakes screaming nightly
    - - the child comes home bruised and silent
      - the only work is far away
      - the child is accused of stealing
    - - the child falls in with dangerous friends
      - a quarrel ends with a packed bag
      - an old debt is called in
  boons: [Patience, A strong back, A ready laugh, Clever hands, Courage, A singing voice, Good friends, Hope, A head
      for figures, Gentleness]
  flaws: [Pride, A quick temper, Worry, Stubbornness, Silence, Envy, Restlessness, Self-doubt, Holding grudges, Carelessness,
    Fear of the dark, Telling small lies]
  children: [Ada, Kit, Nuala, Emeka, Sol, Tamsin]
  deeds:
    - I stay up all night, and do what has to be done.
    - I swallow my shame and ask the neighbours for help.
    - I sell the one fine thing I own.
    - I put myself between my child and the worst of it.
    - I tell the truth, as gently as I can, and hold on tight.
