# Our bed is but a mossy stone, by Alex Hinners: tiny helpers who grow with every kindness, and keep growing.

roles:
  oracle: {title: The Oracle, voice: oracle, converses: true}
  soul: {seats: 1-5}

state:
  souls: {}
  met: []  # The humans come upon so far. The last is here now.
  deeds: {}  # Those that await the oracle, oldest first.
  delighted: 0
  consumed: 0
  resting: false
  own: ""  # The players' own human, who comes before any other.
  steps: 0  # Towards making that one happy.

terms:
  all_traits: seed_traits + thorn_traits
  human: humans[last(met)]
  is_own: own != ''
  is_done: is_own && delighted > 0
  is_near: steps >= 3
  trouble: "is_own ? own : human.trouble"
  next_actor: slice(deeds, 0, 1)
  growths: souls[actor].growths
  consumes: growths >= 7
  bulk: sizes[min(growths, size(sizes) - 1)]
  inches: power(2, min(growths, 39))
  aims:
    "yes": {text: {consumes: it eats or consumes a human, else: it helps or cheers a human}}
    "no": {text: it does something else}
  leanings: "paired(['yes', 'no'], !is_own ? [6, 1] : is_near ? [1, 0] : [0, 1])"
  matter: {text: "{trouble} {names[actor]} tries: {deeds[actor]}"}
  village: {text: {consumed: "dark and very quiet, with doors left open", else: "warm, with every window lit"}}

begin:
  - note: We are gentle, we long to help, and we are one inch tall. So far.

adventure:  # Ours.
  goal: help the humans before dusk
  threat: the miller's cat
  premise: "{own}"
  place: "{size(met) > 0 && !is_own ? human.place : ''}"
  present: "size(met) > 0 && !is_own ? [human.who] : []"
  won: consumed == 0 && delighted > 0
  open_road: is_own
  unnoticed: true
  animals_talk: true
  cuts: {climax: draw_near}
  props:
    conditions: [soaked with dew, tangled in cobweb, dusty all over, out of breath]
    roles: [a beetle, a snail, a wren, a woodlouse, a field mouse, a bumblebee, a cricket]
    dangers: [a puddle as wide as a lake, a sticky cobweb, a column of ants, a step as high as a cliff]
    finds: [a bent pin, a length of thread, a dandelion seed, an acorn cup]

latecomers:
  - note: "{names[seat]} uncurls from the moss."

moves:
  name_a_human:
    by: oracle
    when: size(met) == 0 && !is_own
    label: Begin with the players' own human
    help: That trouble takes several deeds to end.
    due: false
    asks:
      premise:
        line: Who needs help, and with what?
        examples: "[humans[0].trouble]"
        long: true
        asks_for: errand
        keep: own

  take_shape:
    by: without(players, souls)
    when: "!resting"
    label: Take shape
    help: Twenty steps raise your seed traits, and twenty lower your thorn traits.
    setup: true
    asks:
      seeds: {share: Steps above zero, among: seed_traits, points: 20}
      thorns: {share: Steps below zero, among: thorn_traits, points: 20}
    do:
      - set:
          souls[seat]:
            traits: paired(all_traits, values(seeds) + values(thorns).map(steps, 0 - steps))
            growths: 0
      - if: size(met) == 0 && size(souls) == size(players)
        then:
          - wander on
          - if: is_own
            then: [{scene: Setting out}, {tell: Open the story., plain: "{own}", sentences: 0}]
            else: [{scene: Morning on the mossy stone}, come upon a human]

  wander:
    by: souls
    when: is_done && !resting
    label: Wander on
    help: Other humans need help too.
    says: [we look for someone else to help, let's wander on]
    do: [{set: {own: "''"}}, {scene: A little further on}, come upon a human]

  act:
    by: without(keys(souls), deeds)
    for_each: {actor: seat}
    when: size(met) > 0 && !resting && !is_done
    label: Act
    help: >-
      {is_own ? '' : human.trouble} You are the size of {bulk}.
      {consumes ? 'Only consuming a human will make you grow now.' : 'Make them happy, and you grow.'}
    says: typical_deeds
    risky: true
    asks:
      deed: {line: "What do you do?", examples: "consumes ? hungry_deeds : is_own ? first_steps : [human.help]", keep: "deeds[seat]"}
    do: {say: deed}

  toss:
    by: oracle
    for_each: {actor: next_actor}
    label: Toss the mathstone
    help: "Name two different traits that the deed shows: one sways the mathstone up, the other down."
    ruling: "{matter}"
    key: "{actor}"
    asks:
      upward:
        choice: The trait that helps
        options: all_traits
        weights: "paired(consumes ? seed_traits : thorn_traits, [0, 0, 0, 0])"
        likeness: {deed: "{deeds[actor]}", examples: shown_by}
      downward:
        choice: One that hinders
        options: all_traits
        weights: "paired(consumes ? thorn_traits : seed_traits, [0, 0, 0, 0])"
        likeness: {deed: "{deeds[actor]}", examples: shown_by, rank: 1}
      grows: {choice: If it works, options: aims, weights: leanings}
    do:
      - {if: upward == downward, refuse: Name two different traits.}
      - take: {deeds: actor}
      - let:
          up: souls[actor].traits[upward]
          down: souls[actor].traits[downward]
          sway: max(-5, min(5, up - down))
      - roll: d20
        plus: sway
        label: "{names[actor]}: {upward} {signed(up)} sways up, {downward} {signed(down)} sways down"
        result: "{dice[0]} swayed by {signed(sway)} is {total}: {result}"
        results:
          11+: {is: sweet fruit, outcome: success, do: bear fruit}
          10-:
            is: tangled weeds
            outcome: failure
            do:
              - tell: "{names[actor]} fails. Begin with the mishap, which leaves {names[actor]} unhurt."
                plain: It goes awry for {names[actor]}, and the trouble remains.
                outcome: failure

  allow:
    by: oracle
    for_each: {actor: next_actor}
    label: Let it be
    help: You foresee no misfortune, so it simply happens.
    ruling: "{matter}"
    key: "{actor}"
    weight: 0
    asks:
      grows: {choice: If it works, options: aims, weights: leanings}
    do: [{take: {deeds: actor}}, bear fruit]

  draw_near:
    by: oracle
    when: is_own && size(met) > 0 && !is_near && size(deeds) == 0 && !is_done && !resting
    label: Bring on the last deed
    help: For a story that has earned it early.
    due: false
    weight: 1
    do: [{set: {steps: 3}}, come near]

agreement:
  by: souls
  when: size(met) > 0 && !resting
  propose: Lie down to sleep
  says: [we go back to our stone and sleep, let's end the story here, time to rest]
  weight: "consumed >= 3 ? 0.3 : 0.0"
  kept_in: weariness
  then: [{set: {resting: true}}, {clear: deeds}, {scene: Dusk}]

questions:
  by: souls
  when: resting
  together: true
  ask:
    resting: {ask: "Where do you lie down at last, and what do you dream of?", examples: rests, final: true}
  then:
    - if: is_own
      then:
        - for_each: {soul: keys(souls)}
          then:
            - tell: "Night falls. Show {names[soul]} doing just this: “{answers[soul].resting}”"
              plain: Night falls on {names[soul]}.
              sentences: 2
      else:
        - tell: "The souls sleep. Close the tale with the mossy stone at night, and the village beyond it: {village}."
          plain: Night falls on the stone. The village is {village}.
    - end: {consumed: fed, else: gentle}

procedures:
  wander on:
    - pick: without(range(size(humans)), slice(met, 1 - size(humans)))
    - add: {met: picked}

  come upon a human:
    - tell: "{human.trouble} Describe this human, as seen from a mossy stone by someone one inch tall."
      plain: The dew is as big as your head.
      topic: the world from one inch high
      sentences: 2
    - note: "Close by: {human.trouble}"

  bear fruit:
    - if: grows == 'yes'
      do: grow
      else:
        - tell: "{names[actor]} succeeds. Tell {is_own ? 'how it works' : 'what can now be seen'}."
          plain: It goes as {names[actor]} hoped.
          outcome: success
          sentences: 2
        - {if: is_own, add: {steps: 1}}
        - {if: is_own && steps == 3, do: come near}

  come near:
    - scene: Nearly there
    - {tell: One more deed could do it., turn: climax, sentences: 0}

  grow:
    - let: {fate: {text: {consumes: "The human is swallowed whole, quietly", else: The human is made happy}}}
    - {if: consumes, add: {consumed: 1}, else: {add: {delighted: 1}}}
    - add: {"souls[actor].growths": 1}
    - {for_each: {trait: seed_traits}, take: {"souls[actor].traits[trait]": 1}}
    - {for_each: {trait: thorn_traits}, add: {"souls[actor].traits[trait]": 1}}
    - if: is_own
      then:
        - {tell: "{names[actor]} succeeds. Tell how it works.", plain: It works., outcome: success, sentences: 2}
        - {tell: "{fate}.", turn: reckoning, sentences: 0}
        - clear: deeds
      else:
        - tell: "{names[actor]} succeeds. {fate}, and then {names[actor]} swells to the size of {bulk}."
          plain: "{fate}."
          outcome: success
    - note: "{names[actor]} grows to the size of {bulk}."
    - if: growths == 7
      then:
        - scene: The seventh growth
        - fact: Delight no longer feeds {names[actor]}, who now hungers to consume humans.
    - if: "!is_own"
      then: [wander on, {note: "{consumes ? 'Far below' : 'A little further on'}: {human.trouble}"}]
    - if: consumes
      tell: "{human.trouble} Softly and ominously, tell how small and sweet-smelling this human is."
      plain: They look so small, and smell so sweet.
      topic: the world from above
      sentences: 2

endings:
  gentle: The wanderpod sleeps, and has harmed nobody.
  fed: The wanderpod sleeps, well fed.

sheet:
  - if: size(met) > 0 && !resting
    sheet: The humans
    rows:
      Here: {"!is_own": "{human.trouble}"}
      Made happy: {delighted: "{delighted}"}
      Consumed: {consumed: "{consumed}"}
  - for_each: {actor: "souls.filter(one, one == seat) + without(keys(souls), seat)"}
    group:
      - sheet: "{names[actor]}"
        rows:
          Size:
            inches < 12: "{inches} in, like {bulk}"
            else: "{thousands(inches / 12)} ft {inches % 12} in, like {bulk}"
          "{capitalised(trait)}": {for_each: {trait: all_traits}, is: "{signed(souls[actor].traits[trait])}"}
      - {track: "{names[actor]}'s growths", value: growths, most: "max(7, growths)"}

tables:
  seed_traits: [nimbleness, awareness, caution, kindness]
  thorn_traits: [strength, reach, boldness, hunger]
  sizes: [an acorn, a thumb, a teacup, a rabbit, a cat, a sheep, a pony, a haystack, a cottage, an oak, a steeple,
    a hill, a mountain]
  humans:
    - who: an old woman
      place: the village green
      trouble: An old woman is searching the grass for her wedding ring.
      help: I follow the glint and roll the ring to her.
    - who: a boy
      place: the old oak
      trouble: A boy is crying under a tree that has caught his kite.
      help: I climb up and tease the string loose.
    - who: a baker
      place: the bakehouse
      trouble: A baker has dozed off, and her loaves are about to burn.
      help: I tickle her nose with a feather.
    - who: a tailor
      place: the tailor's shop
      trouble: A tailor with tired eyes cannot thread his needle.
      help: I guide the thread through while he blinks.
    - who: a girl
      place: the attic bedroom
      trouble: A girl lies awake, afraid of the dark.
      help: I coax some fireflies to her window.
    - who: a shepherd
      place: the bramble patch
      trouble: A shepherd is calling for a lamb that is stuck in the brambles.
      help: I bend the thorns back, one by one.
    - who: a widower
      place: the cottage kitchen
      trouble: A widower has laid two cups for tea, out of habit.
      help: I leave a violet in the second saucer.
    - who: a fiddler
      place: the barn
      trouble: A fiddler has snapped a string, an hour before the dance.
      help: I twist a new string out of spider silk.
    - who: a farmhand
      place: the hayfield
      trouble: The wind has stolen a shy farmhand's love letter.
      help: I catch it and steer it to the right door.
    - who: a father
      place: the nursery
      trouble: A worn-out father cannot get his baby to sleep.
      help: I hum the song that moss sings to stones.
    - who: a gardener
      place: the vegetable plot
      trouble: A gardener is losing her last lettuces to the snails.
      help: I lead the snails away to sweeter weeds.
    - who: a pedlar
      place: the foggy lane
      trouble: A pedlar is lost in the fog, and his lantern has gone out.
      help: I lay white pebbles all the way to the road.
    - who: a child
      place: the parlour
      trouble: A child sits alone by a birthday cake. Nobody has come.
      help: I invite every sparrow in the hedge.
    - who: a fisherman
      place: the jetty
      trouble: A fisherman is cursing a hopeless knot in his net.
      help: I find the loose end and work it free.
    - who: a sick woman
      place: the thatched hut
      trouble: Rain is dripping through the thatch onto a sick woman's bed.
      help: I pack the hole with our softest moss.
    - who: the miller
      place: the well
      trouble: The miller has dropped his only key down the well.
      help: I go down the rope and fish it out.
  first_steps: [I climb up high for a better look., I creep closer and listen., I ask it nicely for help.]
  hungry_deeds:
    - I only mean to hold them close. I open my mouth.
    - I know how to end their troubles for good. I swallow them.
    - I wait, very still, until they come near enough to eat.
  typical_deeds: [I climb the table leg, I try to cheer her up, I push it towards him, I sneak past the cat, I eat
      him]
  rests:
    - As near to our old stone as I can fit. I dream of being small.
    - Under a lit window, dreaming of the first one who smiled.
    - In the long grass. I dream of tomorrow, and I am a little hungry.
    - By the stream, dreaming of everyone we have not met yet.
    - Wherever the others are. I do not dream at all.
  shown_by:
    nimbleness:
      - I climb up
      - I dart and leap
      - I weave and untangle it with quick fingers
      - I tickle them
      - I scamper along
      - I dodge and duck
      - I balance on it
      - I wriggle through
      - I hop and skip across
      - I tie a tiny knot
      - I dance and tumble
      - I run quickly
    awareness:
      - I search and look closely
      - I listen
      - I find the lost thing
      - I notice what they need
      - I peek inside
      - I watch them
      - I sniff and smell
      - I follow the tracks
      - I spot what is wrong
      - I peer about
      - I overhear them
      - I study her face
    caution:
      - I tiptoe and sneak past
      - I hide and wait
      - I do it slowly and carefully
      - I keep them safe
      - I creep quietly
      - I test it first
      - I stay out of sight
      - I keep still until the danger has passed
      - I back away
      - I make sure that it is safe
      - I take care not to wake them
      - I keep my distance
    kindness:
      - I comfort and cheer them
      - I leave a gift
      - I sing a gentle song
      - I coax and guide them
      - I hug her
      - I pat and stroke him gently
      - I whisper kind words
      - I dry their tears
      - I keep them warm
      - I share my food
      - I keep them company
      - I tend the hurt
    strength:
      - I push, drag and roll it
      - I lift and carry it
      - I break it
      - I hold them tight
      - I heave it up
      - I shove it aside
      - I haul and tug
      - I smash and crush it
      - I pull it out by the roots
      - I force it open
      - I prop up the heavy thing
      - I bend and snap it
    reach:
      - I stretch out my arm
      - I reach up high
      - I reach down and pluck it out
      - I throw it far
      - I stretch across the gap
      - I grab it from far away
      - I get it down from the top
      - I fish it out from the bottom
      - I stand on tiptoe to touch it
      - I extend my long limbs
    boldness:
      - I shout for attention
      - I march right up to them
      - I scare it away
      - I charge in
      - I stand up to them
      - I face it without fear
      - I make a loud noise
      - I show myself in plain sight
      - I confront and challenge him
      - I chase it off
      - I jump straight into danger
      - I roar and demand it
    hunger:
      - I eat them
      - I swallow them whole
      - I open my mouth and bite
      - I sniff out food
      - I gobble it up
      - I devour him
      - I chew and gnaw
      - I drink it dry
      - I lick and taste it
      - I feast on her
      - I gulp it down
      - I take a nibble
