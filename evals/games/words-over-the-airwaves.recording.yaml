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

          The game is Words Over the Airwaves. Scientists live alone in scattered bases on a hostile planet. They cannot visit one another and have only a satellite radio. One of them faces an emergency. Everything is said over the air, in short, practical messages with fear underneath. The voice is spare and technical, and full of wind and static.

          The players are Noor, Wren. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Nothing here wants you alive. Each base is a few sealed rooms, a heap of instruments and one person. The nearest
          colleague is impossibly far away, a voice that comes and goes with the satellite.
          Scene: The planet
          Each of you is a scientist, alone in a base on a hostile planet. Only the radio links you.
          Noor (The planet, near The Glass Dunes): The wind never drops, and it carries grit that strips paint in a day.
          Noor (My base): A sealed lava tube full of seismographs, spare cable and dripping noises.
          Wren (The planet, near The Singing Rift): The sun flares without warning, and the whole sky turns green.
          Wren (My base): A crashed supply lander on a salt pan, refitted as a clinic and chemistry lab.
          Scene: The channel opens
          Narrate: Describe the weather outside a lonely research base on this hostile planet. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 5866867, "temperature": 0.6}'
    reply:
      text: The wind howls, sandstorms rage, and the sky burns with crimson and gold. The ground shakes and cracks, and
        the radio crackles with static and fear.
      prompt_tokens: 454
      fresh_tokens: 308
      written_tokens: 35
  - follows: [1, 3]
    messages:
      - user: |-
          The timescale is 6:1, an hour in ten minutes.
          Wren says: “My airlock log shows three cycles last night. I was asleep. Please advise.”
          Wren has the emergency, and nobody can reach them in person.
          Noor (A plan: normal (3)): I will reroute the reserve power and seal off the inner module.
          Noor says: “How long have we got, honestly?”
          Wren (A plan: risky (6)): I am going to rig something from the rover's spare parts.
          Noor (Assisting Wren: normal (3)): I will mock it up on my bench and find the snags first.
          Wren (Assisting Noor: risky (6)): I will check the figures and send a step-by-step list.
          Wren (Report: failure): That failed. Give me a moment. Any other ideas?
          Noor (Report: success): Done. My hands are shaking, but it is done.
          Wren's plan is down to difficulty 3.
          Noor sets to work.
          Noor (Report: success): It worked. I do not quite believe it, but it worked.
          Noor (A plan: normal (3)): I will run the readings through the analyser and find the cause.
          Wren sets to work.
          Noor sets to work.
          Noor (Report: success): Found it. Grit in the door sensor. Nobody came in.
          Wren (Report: success): And my new latch is holding. I might even sleep.
          Wren (A plan: risky (6)): I will try to turn the satellite and get a better scan.
          Noor says: “Radio check. Somebody say something, please.”
          Wren proposes: The emergency is over
          Scene: Signing off
          Wren (What is your last message of the day?): Logging it all now, while I still remember. Same time tomorrow.
          Noor (What is your last message of the day?): For the record, nobody could have done more. Out.
          Narrate: Describe the planet at night, seen from the satellite, as the radio falls quiet. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8043698, "temperature": 0.6}'
    reply:
      text: The planet's surface glows with bioluminescent plants, and the satellite's camera captures the eerie silence.
        The stars twinkle above, and the radio crackles only with the hum of silence.
      prompt_tokens: 950
      fresh_tokens: 462
      written_tokens: 42
searches:
  - question: life on the planet
    k: 1
    rules: sha256:6f1f410f6eea
    found:
      - heading: Life on the planet
        text: |-
          Nothing here wants you alive. Each base is a few sealed rooms, a heap of instruments and one person. The nearest
          colleague is impossibly far away, a voice that comes and goes with the satellite.
        source: words-over-the-airwaves.md
grades:
  - asked: line
    of: sha256:daa0800c5f58
    by: local
    score: 0.49
    why: nothing in it takes up “A crashed supply lander on a salt pan, refitted as a clinic and chemistry lab.”
  - asked: agency
    of: sha256:daa0800c5f58
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:daa0800c5f58
    by: local
    score: 0.82
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:f30be610e635
    by: local
    score: 0.76
    why: it takes up “Describe the planet at night, seen from the satellite, as the radio falls quiet.”
  - asked: agency
    of: sha256:f30be610e635
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:f30be610e635
    by: local
    score: 0.68
    why: no sentence is much like an earlier one
