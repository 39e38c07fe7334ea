# All Systems Critical, by David Brunell-Brutman: a giant robot's last push, decided by its pilots' memories.

roles:
  pilot: {seats: 2-7}

state:
  deck: {is: deck}
  pilots: {}  # Each one's card.
  memories: []  # The card of each flashback.
  turns: {is: turns, start: []}
  flashback: null

terms:
  post: band(posts, rank(card))
  nature: temperaments[suit(card)]
  memory: times[turns.round - 1]
  mood: "red(last(memories)) ? memory.red : memory.black"
  bond: "fill(mood.told, {'lead': names[turns.current], 'partner': names[flashback.partner]})"
  pair: [turns.current, flashback.partner]
  kept: values(pilots) + memories
  reds: size(kept.filter(one, red(one)))
  blacks: size(kept) - reds
  outcome: "reds > blacks ? 'victory' : reds < blacks ? 'defeat' : 'pyrrhic'"

begin:
  - scene: All systems critical
  - tell: The pilots have merged into a giant robot, and are still losing. Describe the failing cockpits.
    plain: Sirens, smoke, red light. Even the giant robot is losing, and it has one push left in it.
    topic: inside the robot
    sentences: 2

phases:
  drawing:
    moves:
      draw:
        by: without(players, pilots)
        label: Draw your pilot
        help: The suit is your nature, the rank your post.
        setup: true
        do:
          - draw: deck
            again_if: values(pilots).exists(one, band(posts, rank(one)) == post)
            before_again: {show: "{names[seat]} draws", cards: card, result: "{post} is taken: draw again"}
            keep: pilots[seat]
          - {show: "{names[seat]} draws", cards: card, result: "{post}, {nature}"}
          - fact: "{names[seat]} is the {post}, {nature}."
    until: size(pilots) == size(players)
    then:
      - let: {highest: "first(leaders(paired(pilots, values(pilots).map(one, rank(one)))))"}
      - give_turn: {turns: "[highest] + others(highest)"}

  present:
    begin:
      - scene: The present
    questions:
      by: turns.order
      ask:
        present: {ask: "Introduce yourself. What do you do and feel as the alarms sound?", examples: introductions}

  flashbacks:
    begin:
      - scene: "Flashbacks: {memory.title}"
    moves:
      remember:
        by: turns.current
        when: flashback == null
        label: Begin a flashback
        help: Choose first. A card then says how things stood between you.
        asks:
          partner: {choice: Your scene partner, options: others(seat), weights: {}}
        do:
          - draw: deck
          - add: {memories: card}
          - set: {flashback: {partner: partner, floor: seat, spoken: []}}
          - show: The flashback
            cards: card
            result: {red(card): "red: it counts towards victory", else: "black: it counts towards defeat"}
            good: red(card)
          - fact: "{capitalised(memory.title)}: {bond}."
      speak:
        when: flashback
        label:
          seat in pair: What do you say to {name(without(pair, seat))}?
          else: Join the scene
        help: A flashback. {memory.setting}. {bond}.
        says: mood.lines
        due: seat == flashback.floor
        asks:
          # The field repeats when this is, because a small model otherwise stays in the battle.
          line: {line: "{memory.setting}. {bond}", examples: mood.lines}
        do:
          - say: line
          - add: {flashback.spoken: seat}
          - {if: seat == flashback.floor, set: {flashback.floor: "first(without(pair, seat))"}}
      cut:
        by: "flashback == null ? nobody : pair"
        when: pair.all(one, one in flashback.spoken)
        label: End the flashback
        says: endings_of_a_scene
        due: seat == flashback.floor
        weight: "seat == flashback.floor ? size(flashback.spoken) : 0"
        final: true
        do:
          - clear: flashback
          - pass_turn: turns
            same_round: {note: The memory fades into the sound of sirens.}
            new_round: {if: turns.round <= 2, go: flashbacks, else: {go: conclusion}}

  conclusion:
    begin:
      - scene: The last push
      - {show: The count, cards: kept, result: "{reds} red, {blacks} black", good: outcome != 'defeat'}
      - fact: "{endings[outcome]}"
    questions:
      by: turns.order
      ask:
        part: {ask: "What part do you play in how it ends?", examples: parts, help: "{endings[outcome]}", final: true}
    then:
      - tell: >-
          {endings[outcome]} Begin with the enemy {outcome == 'defeat' ? 'standing over the squad' : 'lying beaten'}.
          Then describe the giant robot in the smoke.
        plain: The smoke clears, and one by one the alarms fall silent.
        outcome: {outcome == 'defeat': failure, else: success}
        sentences: 2
      - end: "{outcome}"

endings:
  victory: {line: The squad turns the battle round and wins., winners: players}
  defeat: The squad is beaten.
  pyrrhic: {line: "The squad wins, at a terrible price.", winners: players}

sheet:
  - listing: The squad
    items:
      - for_each: {one: pilots}
        text: "{names[one]}"
        detail: "{band(posts, rank(pilots[one]))}, {temperaments[suit(pilots[one])]}"
  - {hand: Cards drawn, cards: kept, caption: "{reds} red, {blacks} black"}

tables:
  temperaments:
    clubs: bold and reckless
    diamonds: logical and cold
    hearts: empathetic and protective
    spades: fun-loving and careless
  posts:
    1: Ace
    2-3: Heavy
    4-5: Newbie
    6-7: Scout
    8-9: Techie
    10-11: Second-in-command
    12-13: Leader
  introductions:
    - I am holding two cables together with my gloves, and trying not to think about the smell.
    - I am counting our missiles again. It is still one.
    - I am laughing, because otherwise the others will hear my teeth chatter.
    - I am kicking the pedal of a leg that is no longer there, furious.
    - I am listening to everyone's breathing on the radio, making sure it is all still there.
    - I am wiping soot off the photograph on my console, and I feel oddly calm.
    - I have one hand on the eject lever, and I am ashamed of it.
  times:
    - title: when the squad was new
      setting: It is long ago, in the squad's first week together
      red:
        told: "{lead} loves {partner}"
        lines:
          - You took the blame for my crash. Nobody has ever done that.
          - Take the top bunk. I like knowing where you are.
          - Fly on my wing tomorrow. Fly on it always, if you like.
          - I saved you the last dumpling. Do not make a thing of it.
      black:
        told: "{lead} dislikes {partner}"
        lines:
          - That is my locker, and that was my place on the shortlist.
          - I have read your file. It did not take long.
          - We have to combine. We do not have to talk.
          - Cut across my nose again and I will not swerve.
    - title: just before this battle
      setting: It is the last quiet hour before the battle
      red:
        told: "{lead} and {partner} let their guard down"
        lines:
          - My hands have been shaking for a week. Do not tell the others.
          - If I do not come back, there is a letter in my boot.
          - I am frightened too. Sit here until the siren goes.
          - I do not know who I am when I am not in that machine.
      black:
        told: "{lead} and {partner} fall out"
        lines:
          - You asked for a transfer, and I had to hear it from a mechanic?
          - You reported me. After everything.
          - "Somebody had to say it: you are going to get us killed."
          - When this one is over, so are we.
  endings_of_a_scene:
    - end the scene
    - cut back to the battle
    - we return to the present
    - the flashback ends
    - back to the fight
    - that's the scene
  parts:
    - I send all my power to the sword arm, and sit in the dark.
    - I see the gap in its armour, and for once they listen to me.
    - I turn my side of the robot into the blast.
    - I say the thing I should have said back then, and we all pull together.
    - I break formation, a second too soon.
    - I tear out the limiter with my bare hands.
    - I stay at my post after the order to eject.
