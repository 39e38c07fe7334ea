# We Are Sorry, by GenuineBelieverer: everyone is the same cat, and its body settles the arguments.

roles:
  narrator: {title: The House, voice: gm, converses: true}
  cat: {title: The Cat, seats: 2-6}

state:
  prompted: ""  # Anyone may declare, but the table waits on this seat, so that AI seats leave room for people.
  urges: {}
  changes: []
  deeds: 0
  john_in_doubt: false

terms:
  wants: listed(values(urges).map(urge, '“' + urge + '”'))
  torn: size(urges) > 0 && size(objections.waiting) == 0
  # An AI narrator leaves John a way out until the cat has passed two changes or twelve deeds.
  dread: max(0, size(changes) - 2, double(deeds - 12) / 4.0)

begin:
  - set: {prompted: "players[0]"}
  - scene: You are hungry
  - note: All of you are one cat, and John is your owner. The game ends when he cannot leave the house.
  - tell: Describe John hunting for his keys in the kitchen, late for work, beside the cat's empty bowl.
    plain: It is morning. The bowl is empty, and John is looking for his keys.
    topic: the house and John
    sentences: 2

moves:
  declare:
    when: size(urges) == 0
    label: Act as the cat
    help: You are all one cat. It does this unless someone objects.
    says: first_urges
    due: seat == prompted
    risky: true
    asks:
      urge: {line: What the cat does, examples: first_urges, keep: "urges[seat]"}
    do:
      - say: urge
      - set: {prompted: "others(seat)[0]"}
      - open: {objections: others(seat)}

  disagree:
    by: objections.waiting
    help: "Coins decide, and the cat may have to do both. The plan: {urges[first(urges)]}"
    says: other_urges
    weight: "size(urges) == 1 ? 1.5 : 0.3"
    risky: true
    asks:
      urge: {line: What the cat does instead, examples: other_urges, keep: "urges[seat]"}
    do: [{say: urge}, {withdraw: objections}]

  mutate:
    by: narrator
    when: torn
    label: How does the cat's body change?
    help: "Name one gruesome, lasting change that lets it do all of this at once: {wants}"
    asks:
      change: {line: Describe what the cat grows, examples: "unused(growths, changes)", most: 200}
    do:
      - add: {changes: change}
      - fact: "The cat has changed for good: {change}"
      - tell: >-
          The cat's body changes horribly: {change} It does all this at once: {wants}
          Show the cat doing it, then what that does to John.
        plain: "There is a wet sound, and the cat does it all at once: {wants}"
        outcome: success
      - count the deed

  spare_john:
    by: narrator
    when: john_in_doubt && !torn
    label: John can still leave
    says: [he can still get out, play on]
    do: {clear: john_in_doubt}

  trap_john:
    by: narrator
    when: deeds > 0 && !torn
    label: John cannot leave
    help: This ends the game.
    says: [John is trapped, there is no way out for him now]
    due: john_in_doubt
    weight: "john_in_doubt ? dread : 0"
    final: true
    do:
      - tell: >-
          Because of the cat, John can never leave the house again. Tell what stops him. The cat is still hungry.
        plain: John lets go of the door handle, and goes to fill the bowl. We are sorry, John. We are still hungry.
      - end: trapped

window:
  label: Go along with it
  kept_in: objections
  then:
    - if: size(urges) > 1
      then:
        - let: {rivals: keys(urges)}
        - toss: size(rivals)
        - {for_each: {rival: rivals}, if: "!coins[index(rivals, rival)]", take: {urges: rival}}
        - show: "{name(rivals)} toss for the cat"
          coins: coins
          result: {urges: "heads for {name(urges)}", else: heads for nobody}
    - {if: size(urges) == 0, note: "The cat stands quite still, and stares at the wall."}
    - if: size(urges) == 1
      then:
        - tell: "The cat does only this: {wants} Show the cat doing it, then what that does to John."
          plain: "The cat obeys: {wants}"
          outcome: success
        - count the deed

procedures:
  count the deed: [{clear: urges}, {set: {john_in_doubt: true}}, {add: {deeds: 1}}]

latecomers:
  - note: "{names[seat]} is also the cat."

endings:
  trapped: John cannot leave the house.

sheet:
  - listing: The cat
    items:
      - text: Hungry.
      - {for_each: {change: changes}, text: "{change}"}
  - sheet: The cat wants
    rows:
      "{names[one]}": {for_each: {one: urges}, is: "{urges[one]}"}

tables:
  first_urges:
    - We scream at the food bowl.
    - We climb into the fridge.
    - We sit on John's chest and watch him breathe.
    - We push John's keys down the drain.
    - We eat whatever is on the counter, and some of the counter.
    - We lie across the front door.
  other_urges:
    - We hide under the bed.
    - We go up the curtains.
    - We lick John's face, to learn the taste.
    - We get inside the wall.
    - We sleep in the sink.
    - We follow John into the bathroom.
  growths:
    - A second head, which pushes out through the ribs.
    - A spine that pays out like rope, from room to room.
    - Five new legs, none of them the same length.
    - A mouth along the whole of the belly.
    - A smaller cat, budded from the shoulder and still attached.
    - Eyes on stalks, which come up through the floorboards.
    - Fur that spreads across the carpet, and feels everything.
