# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Small Spaces. A handful of people are the first to make a home in space. It is cramped, and small troubles and feelings loom large. There are no aliens and no villains. The tone is quiet, close and humane.

          The players are Wren, Otto. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Fans hum day and night. The bunks are an arm's length apart, the table folds into the wall, and one thick window looks out on
          the stars. No one has ever stayed away from Earth for so long.
          Wren (What do you all live in?): A dome on the rim of a lunar crater.
          Otto (What is there plenty of?): Batteries and powdered egg.
          Otto (What is there too little of?): Spare air filters.
          Wren (What is your work here?): Doctor.
          Otto (What is your work here?): Botanist.
          Wren (What made you come?): The pay.
          Otto (What made you come?): Nobody was left to stay for.
          Wren (How do you get on with one of the others?): Otto hums, and I may never forgive it.
          Otto (How do you get on with one of the others?): I would trust Wren with my life, but not with my mug.
          Wren (What do you do off duty?): I knit with spare wire.
          Otto (What do you do off duty?): I watch the Earth.
          Narrate: The hatch seals behind the crew. This is their home: A dome on the rim of a lunar crater. Describe its sounds. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 304405, "temperature": 0.6}'
    reply:
      text: The dome hums with the steady hiss of life support and the quiet chatter of the crew. The bunks creak as they
        settle into the night, and the table scrapes against the wall as it folds away. Outside, the stars shine bright
        and steady, a reminder of the world they left behind. The thick window reflects
      finish: length
      prompt_tokens: 500
      fresh_tokens: 354
      written_tokens: 66
  - follows: [1, 2]
    messages:
      - assistant: The dome hums with the steady hiss of life support and the quiet chatter of the crew. The bunks creak
          as they settle into the night, and the table scrapes against the wall as it folds away. Outside, the stars shine
          bright and steady, a reminder of the world they left behind.
      - user: |-
          Scene: Week 1
          Wren draws “tenderness”.
          Wren says: “I wake at three to a noise in the wall. In the log I write only “tenderness”, and then I go to look.”
          Otto says: “I say that it is fine, and check the gauge again when you are not looking.”
          Scene: Week 2
          Otto draws “leak”.
          Otto says: “At dinner nobody will say the word “leak”, so I put down my fork and say it.”
          Scene: Month 2
          Wren draws “static”.
          Wren says: “I am recording a message home. I get as far as “static”, and see that the door is open.”
          Scene: Month 3
          Otto draws “guilt”.
          Otto says: “I wake at three to a noise in the wall. In the log I write only “guilt”, and then I go to look.”
          Narrate: Months have passed. The crew are asleep. Describe the marks that living has left on their small home. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 11398813, "temperature": 0.6}'
    reply:
      text: The bunks have been slept in for weeks, leaving a faint scent of stale air and worn fabric. The table, once
        polished, now bears scratches from the crew's use. The window, a thin layer of dust on its glass, looks out on the
        stars. The logbook is filled with scribbled notes – the
      finish: length
      prompt_tokens: 807
      fresh_tokens: 245
      written_tokens: 66
searches:
  - question: the habitat
    k: 1
    rules: sha256:5e4b269130a0
    found:
      - heading: The habitat
        text: |-
          Fans hum day and night. The bunks are an arm's length apart, the table folds into the wall, and one thick window looks out on
          the stars. No one has ever stayed away from Earth for so long.
        source: small-spaces.md
grades:
  - asked: line
    of: sha256:0ad3197e3e2b
    by: local
    score: 0.63
    why: 'it takes up “The hatch seals behind the crew. This is their home: A dome on the rim of a lunar crater. Describe
      its sounds.”'
  - asked: agency
    of: sha256:0ad3197e3e2b
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:0ad3197e3e2b
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:32acf26c17d7
    by: local
    score: 0.61
    why: it takes up “Months have passed. The crew are asleep. Describe the marks that living has left on their small home.”
  - asked: agency
    of: sha256:32acf26c17d7
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:32acf26c17d7
    by: local
    score: 0.66
    why: no sentence is much like an earlier one
