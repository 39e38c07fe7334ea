# Past Your Bedtime, by Tim Howes: a story that the child interrupts until they are too sleepy to go on.

roles:
  child: {}
  parent: {}

state:
  stats: {}
  setting: ""
  sleepy: {start: 0, least: 0}
  awake: 0
  may_stir: false  # The latest part of the story has not yet been called too scary, exciting or boring.

begin:
  - scene: Tucking in

phases:
  sharing:
    moves:
      share_points:
        by: child
        label: Share out your points
        help: Each point lets you take over the story once, in that spirit.
        setup: true
        asks:
          stats: {share: Your points, among: spirits, points: 10, keep: stats}
        do: {go: choosing}

  choosing:
    moves:
      choose_setting:
        by: child
        label: Where does the story happen?
        help: "{gentle}"
        setup: true
        asks:
          setting: {line: The setting, examples: settings, keep: setting}
        do:
          - fact: "{names[child]} wants the story to happen here: {setting}"
          - tell: "It is bedtime. Describe the snug bedroom: the lamp, the blanket and the hush."
            plain: The lamp is low and the blanket is tucked in. It is time for a story.
            topic: the bedroom
            sentences: 2
          - go: beginning

  beginning:
    moves:
      tell:
        by: parent
        label: Begin the story
        help: "Introduce the main character of a bedtime story, set here: {setting} {gentle}"
        asks:
          words: {line: The story, examples: heroes, most: 2000}
        do: tell a part

  listening:
    moves:
      listen:
        by: child
        label: Keep listening
        says: ["and then what?", "ooh, and after that?", go on, keep going, "what happens next?"]
        passes: true
        do: [{clear: may_stir}, {go: telling}]

  telling:
    moves:
      tell:
        by: parent
        label: Go on with the story
        help: Tell the next little bit. Whatever the child changed is true now. {gentle}
        says: passages
        asks:
          words: {line: The story, examples: passages, most: 2000}
        do: tell a part

  finishing:
    moves:
      finish:
        by: parent
        label: Finish the story
        help: Your child is asleep. Watch them a moment, and end the story softly, in a line or two.
        final: true
        asks:
          words: {line: The ending, examples: last_words}
        do: [{say: words}, {end: asleep}]

moves:
  interrupt:
    by: child
    during: [listening, telling]
    for_each: {stat: stats}
    when: stats[stat] > 0
    label: Interrupt with {stat}
    help: "{spirits[stat]}, changing anything you like. One point moves to Sleepy. {gentle}"
    says: interruptions[stat]
    due: phase == 'listening'
    weight: "phase == 'listening' ? double(3 * stats[stat]) / double(sum(stats)) : 0.0"
    asks:
      words: {line: What really happens, examples: "interruptions[stat]"}
    do:
      - say: words
      - take: {"stats[stat]": 1}
      - add: {sleepy: 1}
      - set: {may_stir: true}
      - if: sleepy < 6
        then:
          - note: "{names[child]} yawns. A point of {stat} moves to Sleepy."
          - go: telling
        else:
          - note: "{names[child]} trails off, and is asleep."
          - go: finishing

  stir:
    by: "phase == 'listening' ? child : parent"
    during: [listening, telling]
    when: may_stir
    label: Too much for bedtime
    help: Awake goes up by one, and Sleepy down by one.
    says: ["that's too scary!", this is boring, "that's so exciting, I can't lie still"]
    due: false
    weight: "seat == child ? 0.5 : 0.05"
    asks:
      too: {choice: That part was too, options: [scary, exciting, boring], weights: {scary: 0.2}}
    do:
      - add: {awake: 1}
      - take: {sleepy: 1}
      - clear: may_stir
      - note: That was too {too}. {names[child]} sits up, a little more awake.
      - go: telling

procedures:
  tell a part: [{say: words}, {set: {may_stir: true}}, {go: listening}]

endings:
  asleep:
    line: The child is fast asleep.
    winners: players
    do:
      - tell: The story is over and the child is peacefully asleep. Describe the quiet bedroom.
        plain: The lamp clicks off, and the door is left open just a crack.
        topic: the bedroom
        sentences: 2
  awake:
    line: The child is far too bouncy for bed.
    when: awake == 4
    do:
      - tell: The child is wide awake, and the story must wait. Describe the happy muddle of pillows and blankets.
        plain: The pillows are on the floor and the bed is a trampoline. The story will have to wait.
        sentences: 2

sheet:
  - {track: Sleepy, value: sleepy, most: 6}
  - {track: Awake, value: awake, most: 4}
  - {sheet: The story, rows: {Setting: "{setting}"}}
  - sheet: "{names[child]}"
    rows:
      "{capitalised(stat)}": {for_each: {stat: stats}, is: "{stats[stat]}"}

tables:
  gentle: Keep it kind, and fit for a small child.
  spirits:
    pragmatism: Make the story more sensible
    imagination: Make the story more magical
    adventure: Make the story more daring
    safety: Make the story safe and snug
  interruptions:
    pragmatism:
      - Wait. They have to pack sandwiches first, or they'll get hungry.
      - That's silly. They should just ask somebody the way.
      - No, they can't go yet. They haven't got their boots on.
    imagination:
      - No, actually they can fly, but only when they hiccup.
      - And then it rains marshmallows, and everything turns purple.
      - And the moon comes down to help, and it's really a big round cat.
    adventure:
      - And then they find a secret tunnel and slide all the way down!
      - No, they climb right to the very top, and there's a treasure map!
      - And they jump on a giant goose and race the wind!
    safety:
      - But nobody is really lost, because their mum is just round the corner.
      - No, it isn't dark there. There's a night light in every corner.
      - And they all hold hands, and everyone gets a blanket.
  settings:
    - A castle made of pillows, on top of a cloud.
    - The bottom of the sea, where the fish go to school.
    - A forest where every tree has a little front door.
    - A train that goes to the moon.
  heroes:
    - Once upon a time there was a hedgehog called Button, who had lost one red mitten.
    - Once upon a time there was a very small dragon called Pip, who could only breathe bubbles.
    - Once upon a time there was a bear called Marmalade, who had a parcel to deliver.
  passages:
    - Quite right. So off they went, pit-a-pat, until they came to a little blue gate.
    - Just then they met an old tortoise with a lantern, who asked if they would like some company.
    - They looked high and they looked low, and what should they find but a trail of silver crumbs.
    - By and by the stars came out, one at a time, and somebody began to hum.
    - They sat down to rest, and shared a bun so that everyone had a piece with a currant in it.
    - Round the next corner was a round window, and in the window was a warm yellow light.
  last_words:
    - And so they came home, and curled up with one hand under their cheek, just as you have.
    - And the rest of the adventure tiptoed away to wait for tomorrow. Goodnight, little one.
