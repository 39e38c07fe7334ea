# Small Spaces, by Katie Friedman: the first people to live in space, one drawn word at a time.

roles:
  settler: {seats: 2-6}

state:
  turns: {is: turns}
  pile: {start: [], seen_by: nobody, guarded: false}
  drawn: 0
  theme: ""
  company: []

terms:
  last_card: drawn == 2 * size(players)

phases:
  moving_in:
    questions:
      setup: true
      ask:
        home:
          by: first(players)
          ask: What do you all live in?
          examples: [A dome on the rim of a lunar crater., A slow ship to Saturn., A station the size of two buses.]
        supplies:
          by: players[1]
          ask: What is there plenty of?
          examples: [Potatoes and duct tape., Batteries and powdered egg., Seeds and old films.]
        shortage:
          by: last(players)
          ask: What is there too little of?
          examples: [Coffee., Spare air filters., Doors that shut.]
        job:
          ask: What is your work here?
          examples: [Botanist., Doctor., Mechanic., Pilot., Cook., Geologist.]
        reason:
          ask: What made you come?
          examples: [Nobody was left to stay for., I wanted to be first at something., I promised my father., The pay.]
        feeling:
          ask: How do you get on with one of the others?
          examples: fill(feelings, paired(['other'], [names[first(others(seat))]]))
        pastime:
          ask: What do you do off duty?
          examples: [I knit with spare wire., I watch the Earth., I run in circles., I write letters and keep them.]

  writing:
    each: players
    moves:
      write_cards:
        label: Write your two cards
        help: Each will be the theme of somebody's scene.
        setup: true
        asks:
          complication: {line: A word for a complication, examples: complications, most: 40, most_words: 1}
          emotion: {line: A word for a feeling, examples: emotions, most: 40, most_words: 1}
        do: [{add: {pile: complication}}, {add: {pile: emotion}}]
    then:
      - tell: "The hatch seals behind the crew. This is their home: {answers[first(players)].home} Describe its sounds."
        plain: The hatch seals, and the fans start up. This is home now.
        topic: the habitat
        sentences: 2

  framing:
    begin:
      - {pick: pile, keep: theme}
      - take: {pile: theme}
      - add: {drawn: 1}
      - scene: {drawn <= size(players): "Week {drawn}", else: "Month {drawn - size(players) + 1}"}
      - note: "{names[turns.current]} draws “{theme}”."
    moves:
      frame:
        by: turns.current
        label: Play your scene
        help: Tell something that happens, as you see it. The theme is “{theme}”.
        final: last_card
        asks:
          event: {line: What happens, examples: "fill(events, {'theme': theme})", most: 2000}
          present: {choices: Who else is there, options: others(seat), fewest: 0, most: size(players) - 1, keep: company}
        do: [{say: event}, {go: joining}]

  joining:
    each: company
    moves:
      join_in:
        label: Join in the scene
        help: The theme is “{theme}”.
        final: last_card
        asks:
          reply: {line: What you say or do, examples: replies}
        do: {say: reply}
    then:
      - {if: last_card, end: settled}
      - pass_turn: turns
      - go: framing

endings:
  settled:
    line: The last card is played, and life goes on.
    do:
      - tell: Months have passed. The crew are asleep. Describe the marks that living has left on their small home.
        plain: The lights dim for the night. There are scuffs on every wall now, and you know who made each.
        sentences: 2

sheet:
  - {track: Scenes, value: drawn, most: 2 * size(players)}
  - {sheet: This scene, rows: {Theme: "{theme}"}}
  - sheet: "{names[one]}"
    for_each: {one: players}
    rows:
      "{capitalised(asked)}": {for_each: {asked: "answers[one]"}, is: "{answers[one][asked]}"}

tables:
  feelings:
    - I would trust {other} with my life, but not with my mug.
    - "{other} hums, and I may never forgive it."
    - I badly want {other} to like me.
  complications: [leak, blackout, mould, fever, static, theft, meteor, rationing]
  emotions: [homesickness, envy, joy, dread, boredom, tenderness, guilt, pride]
  events:
    - I wake at three to a noise in the wall. In the log I write only “{theme}”, and then I go to look.
    - At dinner nobody will say the word “{theme}”, so I put down my fork and say it.
    - I am recording a message home. I get as far as “{theme}”, and see that the door is open.
  replies:
    - I sit down beside you. There is nowhere else to sit.
    - I say that it is fine, and check the gauge again when you are not looking.
    - I fetch the last of the chocolate, which I had sworn was gone.
    - I laugh, much too loudly for the room.
