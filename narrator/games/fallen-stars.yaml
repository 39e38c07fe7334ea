# Fallen Stars, by Toby Sennett: four cards each, and four scenes in which to avenge the Empress.

roles:
  gm: {title: GM, voice: gm}
  avatar: {seats: 2-4}

state:
  deck: {is: deck}
  virtue: {start: "", per: player}
  hand: {start: [], per: player, seen_by: owner}
  laid: {start: "", per: player, seen_by: owner, until: phase == 'recounting'}
  chapter: 0
  prevailed: []

terms:
  stage: stages[chapter]
  lowest_first: "flat(range(1, 14).map(value, players.filter(one, rank(laid[one]) == value)))"

phases:
  swearing:
    turns: players
    moves:
      swear:
        label: Choose your Virtue
        help: A card of its suit wins a tie.
        setup: true
        asks:
          chosen:
            choice: Your Virtue
            options: without(keys(suits), values(virtue))
            labels: "{option} ({suits[option]})"
            weights: {}
            keep: virtue[seat]
        do:
          - fact: "{names[seat]} is the Avatar of {chosen}."
          - {draw: deck, count: 6, keep: "hand[seat]"}

  discarding:
    each: players
    moves:
      discard:
        label: Discard two cards
        help: You will play one of the other four in each scene. High is good, and aces are low.
        setup: true
        asks:
          unwanted:
            choices: Your discards
            options: hand[seat]
            labels: "{card_name(option)}"
            fewest: 2
            most: 2
            by_lot: true
        do: {set: {"hand[seat]": "without(hand[seat], unwanted)"}}

  framing:
    begin: [{clear: [laid, prevailed]}, {scene: "{stage.name}"}]
    moves:
      draw_scene:
        by: gm
        label: Take a scene by lot
        do:
          - pick: stage.scenes
          - {tell: "{picked} Describe it, and stop before the Avatars act.", plain: "{picked}", topic: the Empire}
          - go: acting
      set_scene:
        by: gm
        label: Set the scene yourself
        help: "{stage.about}"
        weight: 0
        asks:
          setting: {line: The scene, examples: stage.scenes, most: 2000}
        do: [{say: setting}, {go: acting}]

  acting:
    each: players
    moves:
      commit:
        label: Act, and lay a card face down
        help: "{stage.about}"
        says: stage.deeds
        risky: true
        asks:
          deed: {line: What you do, examples: stage.deeds}
          stake: {choice: Your card, options: "hand[seat]", labels: "{card_name(option)}", weights: {}, keep: "laid[seat]"}
        do: [{say: deed}, {take: {"hand[seat]": stake}}]

  recounting:
    begin:
      - draw: deck
      - {show: The opposition, cards: "[card]"}
      - for_each: {one: lowest_first}
        then:
          - let: {lead: "rank(laid[one]) - rank(card)"}
          - let: {won: "lead > 0 || (lead == 0 && suit(laid[one]) == suits[virtue[one]])"}
          - {show: "{names[one]}", cards: "[laid[one]]", good: won, result: {won: success, else: failure}}
          - {if: won, add: {prevailed: one}}
    turns: lowest_first
    moves:
      recount:
        label: {seat in prevailed: Tell how you succeed, else: Tell how you fail}
        help: What does it cost you?
        final: chapter == 3 && seat == last(lowest_first)
        asks:
          account: {line: What comes of it, examples: "seat in prevailed ? triumphs : defeats"}
        do: {say: account}
    then:
      - let: {carried: 2 * size(prevailed) >= size(players)}
      - let: {upshot: "carried ? stage.won : stage.lost"}
      - {tell: "{upshot} Describe the aftermath.", plain: "{upshot}", sentences: 2}
      - {if: chapter == 3 && carried, end: avenged, winners: players}
      - {if: chapter == 3, end: thwarted}
      - add: {chapter: 1}
      - go: framing

endings:
  avenged: The Empress is avenged.
  thwarted: The Usurper keeps the throne.

sheet:
  - {track: "{stage.name}", value: chapter + 1, most: 4}
  - {hand: Your hand, if: seat in hand, cards: "hand[seat]"}
  - sheet: The Avatars
    rows:
      "{names[one]}": {for_each: {one: players}, if: "virtue[one]", is: "{virtue[one]} ({suits[virtue[one]]})"}

tables:
  suits: {Glory: clubs, Honour: spades, Justice: diamonds, Passion: hearts}
  stages:
    - name: Raid
      about: The Avatars strike first, for secrets and supplies.
      scenes:
        - The traitors' war plans lie in a tower of glass, ringed by sentries.
        - A convoy of stolen imperial arms is crossing a bridge by night.
      deeds:
        - I drop from the sky into the midst of the guards.
        - I walk in wearing a traitor's face.
        - I put out every lamp with a word.
      won: The Avatars get away with what they came for.
      lost: The alarm is raised, and the Avatars flee with nothing.
    - name: Retaliation
      about: The traitors hit back.
      scenes:
        - The Usurper's fleet is burning the town that sheltered the Avatars.
        - Masked assassins have crept into the shrine where the Empress lies.
      deeds:
        - I hold the gate alone while the rest escape.
        - I call out their captain by name.
        - I spread my wings over the people.
      won: The traitors are thrown back, leaving their dead.
      lost: The Avatars' refuge burns, with friends inside it.
    - name: Rally
      about: The Avatars gather their forces.
      scenes:
        - The last loyal legion sits starving in the hills, ready to go home.
        - Seven frightened governors meet in a cellar to choose a side.
      deeds:
        - I raise her bloodied banner where all can see it.
        - I kneel, and beg them.
        - I remind each of them what they swore.
      won: An army swears to march on the palace.
      lost: Only a handful will march on the palace.
    - name: Revenge
      about: The Avatars fall on the Usurper.
      scenes:
        - The Usurper waits on the throne, wearing her crown, behind a hundred spears.
        - The Usurper is boarding a ship on the roof of the burning palace.
      deeds:
        - I go straight for the Usurper, whatever stands between.
        - I bring the pillars down on the guard.
        - I burn all the light that she gave me in one blow.
      won: The Usurper lies dead, and the crown rolls across the floor.
      lost: The Usurper lives, and the Avatars are driven from the palace.
  triumphs:
    - It is done, and I do not look at who had to pay for it.
    - They give way before me. For a moment I feel her hand on my shoulder.
    - I prevail, and my light is dimmer than it was.
  defeats:
    - I am a heartbeat too slow, and someone who trusted me dies of it.
    - They were ready for me. I crawl away with my blade broken.
    - I see a face that I once loved among them, and I falter.
