# The Defeated, by Ninjaiguana: heroes who lost, and the hidden cards that decide what is left of them.

roles:
  hero: {seats: 2-6}

state:
  turns: {is: turns}
  deck: {is: deck, packs: 0}
  hands: {start: {}, seen_by: owner, guarded: false}
  turned: null
  heard: []  # Who has had a say in this scene.
  results: {start: [], per: player}

terms:
  lead: names[turns.current]
  scene: scenes[suit(turned)]
  fate: fates[sign(count(results[seat], true) - count(results[seat], false)) + 1]

begin:
  - tell: The war is over, and the enemy has won and is remaking the world. Describe the conquered land.
    plain: You stood against them, and they won. This is what comes after.
    topic: the world after the End
    sentences: 2

phases:
  remembering:
    questions:
      together: true
      setup: true
      ask:
        before: {ask: "Who were you before the End?", examples: pasts}
        failing: {ask: "How did you fail when it mattered most?", examples: failings}
        seeking: {ask: "What are you looking for in the ashes?", examples: hopes}
    then:
      - {shuffle: deck, packs: "size(players) <= 4 ? 1 : 2"}
      - {for_each: {player: players}, draw: deck, count: 2 * size(players), keep: "hands[player]"}

  framing:
    begin:
      - {draw: deck, keep: turned}
      - discard: {deck: card}
      - scene: "{lead}: {scene.kind}"
      - {show: "{lead} turns a card", cards: card, result: "{suit(card)}: {scene.kind}"}
    moves:
      frame:
        by: turns.current
        label: Set the scene
        help: Your scene is {scene.kind}. Say where you are and what is at stake, but not how it ends.
        asks:
          opening: {line: The scene, examples: scene.examples}
        do: [{say: opening}, {set: {heard: [seat]}}, {go: enacting}]

  enacting:
    moves:
      enact:
        label: Say or do something
        help: Play your part in {lead}'s scene, without settling how it ends.
        says: lines
        due: "!(seat in heard)"
        asks:
          line: {line: What you say or do, examples: lines}
        do:
          - say: line
          - {if: "!(seat in heard)", add: {heard: seat}}
      look_on:
        when: "!(seat in heard)"
        label: Look on in silence
        says: [pass, I say nothing, skip me]
        weight: 0
        do: {add: {heard: seat}}
      call_climax:
        by: turns.current
        when: size(heard) == size(players)
        label: Call the climax
        help: Everyone plays a card.
        says:
          [this is the climax, let's play our cards, time for the cards, it comes to a head, I call the climax now]
        do: {go: climax}

  climax:
    begin:
      - note: The moment has come. Everyone plays a card, face down.
    moves:
      play_card:
        label: Play a card
        help: Red helps {lead}'s scene to end well, and black badly. What you keep, you must play later.
        asks:
          card: {choice: Your card, options: "hands[seat]", labels: "{card_name(option)}", weights: {}}
        seal: {keep: card, kept_in: played}
    then:
      - {for_each: {player: choices}, take: {"hands[player]": "choices[player]"}}
      - discard: {deck: values(choices)}
      - let:
          reds: size(values(choices).filter(one, red(one)))
          blacks: size(players) - reds
          success: "reds == blacks ? null : reds > blacks"
      - show: "{join(name(players))}"
        cards: values(choices)
        result: "{reds} red, {blacks} black: {reds == blacks ? 'a tie' : success ? 'success' : 'failure'}"
        good: success
      - {if: reds != blacks, go: describing}

  tied:
    moves:
      break_tie:
        by: turns.current
        label: Break the tie
        asks:
          result: {choice: The scene ends in, options: [success, failure], weights: {success: 2}}
        do: [{let: {success: result == 'success'}}, {go: describing}]

  describing:
    begin:
      - add: {"results[turns.current]": success}
      - note: "{lead}'s scene ends in {success ? 'success' : 'failure'}."
    moves:
      describe:
        by: turns.current
        label: End the scene
        help: "Your scene ends in {last(results[seat]) ? 'success' : 'failure'}. Tell how."
        final: true
        asks:
          ending: {line: The end, examples: "last(results[seat]) ? successes : failures"}
        do:
          - say: ending
          - pass_turn: turns
          - {if: "hands[seat]", go: framing, else: {go: epilogue}}

  epilogue:
    begin: [{clear: turned}, {scene: What remains}]
    questions:
      ask:
        epilogue: {ask: "{names[seat]} {fate.told}. What is your epilogue?", examples: fate.examples, final: true}
    then:
      - let:
          shared: fates[sign(count(flat(results), true) - count(flat(results), false)) + 1].name
      - tell: "{endings[shared]} Close with one image of the conquered land, drawn from the epilogues."
        plain: The ash settles.
        sentences: 2
      - end: "{shared}"
        winners: players.filter(one, count(results[one], true) > count(results[one], false))

endings:
  purpose: More was mended than lost. Something grows in the ashes.
  broken: More was lost than mended. The past has won again.
  torment: As much was lost as mended. The war goes on inside.

secrets:
  # With two packs, a card's twin may be in another hand, or already face up.
  - for_each: {card: "without(distinct(flat(hands)), deck.discards)"}
    words: card_name(card)
    known_to: hands.filter(one, card in hands[one])

sheet:
  - if: seat in hands
    hand: Your hand
    cards: hands[seat].filter(one, !red(one)) + hands[seat].filter(one, red(one))
    caption: Red is success
  - {if: turned, hand: This scene, cards: turned, caption: "{scene.kind}"}
  - {if: turned, track: Scenes played, value: size(flat(results)), most: 2 * size(players)}
  - for_each: {player: players}
    sheet: "{names[player]}"
    rows:
      "{capitalised(key)}": {for_each: {key: "answers[player]"}, if: key != 'epilogue', is: "{answers[player][key]}"}
      Scenes: "{join(results[player].map(won, won ? 'success' : 'failure'))}"

tables:
  pasts:
    - The captain of the river gate, who had never lost it.
    - A healer whom both armies trusted.
    - The farm child that the prophecy named.
    - The queen's spymaster, and her oldest friend.
    - A singer whose songs raised three cities.
    - The keeper of the beacon on the northern pass.
  failings:
    - I left my post to save my brother, and lost both.
    - I believed their offer of peace.
    - I had one clear shot, and I hesitated.
    - I was too proud to send for help.
    - I gave up a name under questioning.
    - I ran. Nobody saw, but I ran.
  hopes:
    - One person who is alive because of me.
    - A place where nobody knows my face.
    - My daughter, or her grave.
    - Someone with the right to forgive me.
    - A reason to pick up a sword again.
    - Ground where something will grow.
  scenes:
    hearts:
      kind: a moment of closeness
      examples:
        - By a small fire, I finally try to tell the others what I did.
        - I find an old comrade mending nets, and sit down beside her.
    diamonds:
      kind: a glimpse of what could be
      examples:
        - In a burnt granary we find one sack of seed, and a village too afraid to sow it.
        - A smuggler offers us places on the last boat to the free islands.
    clubs:
      kind: a confrontation
      examples:
        - At the checkpoint, the officer checking papers used to be one of ours.
        - A widow recognises me in the bread queue, and says my name aloud.
    spades:
      kind: a flashback to the war
      examples:
        - It is the night before the End, and I am begging the council to change the plan.
        - The bridge is burning, and there are still people on the far side.
  lines:
    - I stay close, and keep my eyes on the road behind us.
    - We have lost enough. Think before you do this.
    - I put down what I am carrying, and wait.
    - I was there too. You do not get to carry it alone.
    - I laugh, though nothing about it is funny.
  successes:
    - It is a small thing, but it holds. That night I sleep.
    - For once, I do not look away, and it is enough.
  failures:
    - The moment passes, and I let it.
    - It all comes apart, just as it did before.
  fates:
    - name: broken
      told: is broken by the past
      examples:
        - I no longer answer to my name.
        - I sit by the road, and I stay there.
    - name: torment
      told: remains in torment
      examples:
        - Some mornings I almost forget.
        - I keep walking. It keeps pace with me.
    - name: purpose
      told: has found a new purpose
      examples:
        - I teach the children the old names of things.
        - I start again, small.
