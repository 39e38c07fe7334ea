# Final Girls, by Alex Flanigan: six questions by candlelight, until one survivor is left to end the killer.

roles:
  girl: {title: Final Girl, seats: 2-8}

state:
  living: {is: turns}
  rolled: 0
  marks: {}

terms:
  question: questions[rolled - 1]
  dies: rolled == 6
  bare_places: unused(places, get(marks, living.current, []))

begin:
  - scene: One candle, and the lights off
  - tell: Describe a sound outside the dark room where the last survivors of a killer huddle round one candle.
    plain: The candle is lit and the lights are off. Somewhere outside, the killer is still looking.
    topic: the longest night
    sentences: 2

phases:
  rolling:
    moves:
      roll:
        by: living.current
        label: Roll the die
        help: The die picks your question. A six is your death.
        says: [I roll, roll, my turn]
        do:
          - roll: d6
            result: "{result}"
            results:
              1-5: {is: "question {total}"}
              6: {is: "6: death", outcome: failure}
          - set: {rolled: total}
          - go: answering

  answering:
    moves:
      answer:
        by: living.current
        label: "{question.ask}"
        help: Every answer leaves a lipstick scar. Name a place, such as your cheek or palm, to put it there.
        final: dies
        asks:
          answer: {line: Your answer, examples: question.examples}
        do:
          - {say: answer, asked: "{question.ask}"}
          - let: {named: "places.filter(one, has_phrase(answer, one))"}
          - {if: named, let: {picked: first(named)}, else: {pick: bare_places}}
          - note: "{names[seat]} draws a red mark: {picked}."
          - if: dies
            then:
              - fact: "{names[seat]} is dead."
              - tell: "{names[seat]} has died as she told it. Tell what the others hear of it."
                plain: The candle gutters.
                topic: the longest night
                sentences: 2
            else:
              - tell: >-
                  Tell one sign of the killer coming nearer, which echoes what {names[seat]} has just told: “{answer}”
                plain: Outside, the footsteps come a little nearer.
                topic: the longest night
                sentences: 2
          - make her mark

  fighting:
    begin:
      - scene: "{names[living.current]}, the last one standing"
    moves:
      triumph:
        by: living.current
        label: How do you end it?
        help: Blow out the candle, and tell how you put an end to the killer for good.
        final: true
        asks:
          telling: {line: The end, examples: victories}
        do: [{note: "{names[seat]} blows out the candle."}, {say: telling}, {end: survived}]

procedures:
  make her mark:
    - add: {"marks[living.current]": picked}
    - {if: dies, pass_turn: living, without: living.current, else: {pass_turn: living}}
    - clear: rolled
    - {if: size(living.order) == 1, go: fighting, else: {go: rolling}}

endings:
  survived:
    line: The killer is dead, and the lights are on.
    winners: players
    do:
      - scene: Lights on
      - {for_each: {one: marks}, note: "{names[one]}'s scars: {distinct(marks[one])}."}
      - tell: Describe the lights coming on, and the girls' proud red lipstick scars. The killer is dead for good.
        plain: The lights come on. Look at all those scars, and be proud of every one.
        sentences: 2

sheet:
  - listing: Round the candle
    items:
      - for_each: {one: players}
        text: "{names[one]}"
        detail: {one in marks: "{join(marks[one])}", else: unmarked}
        struck: "!(one in living.order)"
        current: one == living.current

upgrades:
  # Marking was a move of its own. A girl who had yet to make hers takes the first bare place.
  - when: old.phase == 'marking'
    set: {phase: "'answering'"}
    do: [{let: {picked: first(bare_places)}}, make her mark]

tables:
  questions:
    - ask: What did you notice that sets the killer apart, and where had you seen it before?
      examples:
        - A dragging left foot. I used to hear it on the stairs at my grandmother's.
        - A class ring with the stone missing. It is in my mother's prom photograph.
        - He hums while he works. It is the song our bus driver used to hum.
        - Yellow rubber gloves, mended with tape. They hung by the sink at camp.
    - ask: How did you only just get away this time, and why will that never work twice?
      examples:
        - I went down the laundry chute. He has nailed it shut since.
        - I lay still among the others. Now he checks.
        - I fired the flare gun at his face. There was only one flare.
        - I swam for it under the jetty. I cannot lift that arm any more.
    - ask: Where does the strength come from that nobody expects of you?
      examples:
        - I raised three brothers, and I have not slept through a night since I was nine.
        - Twelve years of ballet. I can smile and keep moving on a broken foot.
        - I grew up on a farm. I know what has to be done, and I do not look away.
        - Nobody has ever come when I called, so I do not waste time calling.
    - ask: What was taken from you, back when you still had something to lose?
      examples:
        - My sister's hand. I was holding it, and then I was not.
        - The letter that was going to get me out of this town.
        - The belief that the police would come.
        - My best friend, a year before tonight, over something stupid.
    - ask: Which part of you do people find too much, too damaged or too untidy? How did it save you?
      examples:
        - I check every lock three times. That is how I knew one had been opened.
        - My temper. I was swinging before I had time to be afraid.
        - I never sleep, so I was awake when the window slid up.
        - I trust nobody, so I did not get into the nice deputy's car.
    - ask: The killer has caught you. Tell us of your death.
      examples:
        - I held the cellar door for as long as it took the rest of you to run.
        - I went back for the keys. I got them as far as the porch, and threw them.
        - I made all the noise I could, and led him the other way.
        - Quickly, in the boathouse. But I tore his mask off first.
  victories:
    - I let him follow me into the barn, bar the door, and drop the lantern. I stay until the roof falls.
    - I use everything the others learned. I say their names as I do it, and I make sure.
    - I stop running. He has never seen that before, and he hesitates just long enough.
  places: [cheek, brow, lips, throat, collarbone, shoulder, forearm, palm, ribs, knee, ankle]
