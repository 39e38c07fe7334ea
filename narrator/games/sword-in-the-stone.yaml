# Sword in the Stone, by Andy Munich: knights tell their deeds and vote for a ruler. None should vote for themselves.

roles:
  knight: {seats: 3-6}

state:
  age: 0
  fallen: []
  claimants: []
  ruler: ""
  quests: {}

terms:
  standing: without(players, fallen)
  unsent: without(without(standing, ruler), quests)

phases:
  tales:
    begin:
      - add: {age: 1}
      - scene: "At the stone: age {age}"
      - if: age == 1
        tell: The realm has no ruler. Knights gather at a sword set in a stone. Describe the place.
        plain: The sword stands in the stone, and the throne stands empty.
        topic: the stone
        sentences: 2
      - {if: fallen, fact: "Heirs take up the names and arms of the fallen: {name(fallen)}."}
      - clear: [fallen, claimants, ruler, quests]
    turns: players
    moves:
      tell_tale:
        label: Tell your tale
        help: How did you come here, and what have you done to deserve the sword?
        asks:
          tale: {line: Your journey and your deeds, examples: tales, most: 2000}
        do: {say: tale}

  voting:
    vote:
      ask: Who should draw the sword?
      help: Vote for yourself and you are corrupted, and must duel everyone.
      options: players
      weights: paired([seat], [0.2])
      shown: false
    then:
      - {show: The votes, tokens: "players.map(one, names[votes[one]])"}
      - let: {corrupted: "players.filter(one, votes[one] == one)"}
      - for_each: {challenger: corrupted}
        then:
          - fact: "{names[challenger]} has voted for themselves, and is corrupted."
          - {for_each: {foe: others(challenger)}, if: challenger in standing && foe in standing, do: duel}
      - {if: "corrupted.exists(one, one in standing)", end: ruin, winners: standing}
      - let: {backed: "standing.map(one, votes[one])"}
      - set: {claimants: "leaders(paired(standing, standing.map(one, count(backed, one))))"}
      - {if: size(claimants) > 1, note: "The vote is tied between {name(claimants)}."}

  contest:
    turns: claimants
    until: size(claimants) == 1
    moves:
      defer:
        label: Stand aside
        says: [I kneel, I yield my claim, let another have it]
        do: [{take: {claimants: seat}}, {note: "{names[seat]} stands aside."}]
      challenge:
        for_each: {foe: "without(claimants, seat)"}
        label: Duel {names[foe]}
        help: A coin decides which of you dies. The sword stays in the stone either way.
        weight: 0.5
        final: true
        do:
          - let: {challenger: seat}
          - duel
          - fact: Blood has been shed, and the sword will not move for anyone.
          - go: resting

  reigning:
    begin:
      - set: {ruler: first(claimants)}
      - fact: "{names[ruler]} has drawn the sword, and rules the realm."
      - tell: "{names[ruler]} grips the sword, and it slides out of the stone. Describe the moment."
        plain: The blade comes free as if from water.
        sentences: 2
    until: size(unsent) == 0
    moves:
      give_quest:
        by: ruler
        label: Give {names[first(unsent)]} a quest
        asks:
          quest: {line: The quest, examples: "unused(errands, values(quests))"}
        do:
          - {say: quest, asked: "To {names[first(unsent)]}"}
          - set: {"quests[first(unsent)]": quest}
    then: {note: "In time the reign of {names[ruler]} ends, and the sword goes back into the stone."}

  resting:
    each: players
    moves:
      ride_again:
        label: Play another age
        passes: true
        weight: "age < 3 ? 4.0 : 0.5"
      stop:
        label: End the legend here
        final: true
        weight: 0.5
        do: {end: legend}
    then: {go: tales}

procedures:
  duel:
    - toss: 1
    - let: {victor: "heads == 1 ? challenger : foe", slain: "heads == 1 ? foe : challenger"}
    - {show: "{names[challenger]} duels {names[foe]}", coins: coins, result: "{names[victor]} wins"}
    - add: {fallen: slain}
    - tell: "{names[victor]} kills {names[slain]} in a duel beside the stone. Tell the last blow."
      plain: "{names[slain]} falls to {names[victor]}, and does not rise."
      sentences: 1

endings:
  legend: The sword waits in the stone for another age.
  ruin:
    line: A corrupted knight stands alone, and the realm is ruined.
    do:
      - tell: "{name(standing)} has killed every other knight. The crops fail and the castles burn. Describe the ruined realm."
        plain: No knight is left to stop {name(standing)}. The fields go to thorn.
        sentences: 2

sheet:
  - listing: The knights
    items:
      - for_each: {one: players}
        text: "{names[one]}"
        detail: {one == ruler: Ruler, one in quests: "{quests[one]}"}
        struck: one in fallen

tables:
  tales:
    - I came over the fells in winter, and carried a shepherd's child through the snow for three days.
    - I held the ford at Harrow alone until the village had crossed, and I walked here on the leg it left me.
    - I was sent to kill a dragon. I found it old and blind, and read to it until it died.
    - I sold my horse to feed a town under siege, which is why I am late.
    - I ended a feud of ninety years with one dinner, and came here by the road that it opened.
    - I served a wicked duke, and on the day that he ordered a mill burnt I put down my torch.
  errands:
    - Find the bell that rings under the lake, and silence it.
    - Carry my peace to the giants of the north.
    - Bring back a seed of the first apple tree.
    - Guard the poorest village in the realm for a year and a day.
    - Follow the white hart, and tell me where it sleeps.
