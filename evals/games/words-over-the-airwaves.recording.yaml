# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Words Over the Airwaves. Scientists live alone in scattered bases on a hostile planet. They cannot visit one another and have only a satellite radio. One of them faces an emergency. Everything is said over the air, in short, practical messages with fear underneath. The voice is spare and technical, and full of wind and static.

          The players are Noor, Wren. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: The planet
          Each of you is a scientist, alone in a base on a hostile planet. Only the radio links you.
          Noor (The planet, near The Glass Dunes): The wind never drops, and it carries grit that strips paint in a day.
          Noor (My base): A sealed lava tube full of seismographs, spare cable and dripping noises.
          Wren (The planet, near The Singing Rift): The sun flares without warning, and the whole sky turns green.
          Wren (My base): A crashed supply lander on a salt pan, refitted as a clinic and chemistry lab.
          Scene: The channel opens
          Background: Nothing here wants you alive. Each base is a few sealed rooms, a heap of instruments and one person. The nearest
          colleague is impossibly far away, a voice that comes and goes with the satellite.
          Narrate: Describe the weather outside a lonely research base on this hostile planet. At most 30 words.
    options: '{"max_tokens": 84, "seed": 5866867, "temperature": 0.7}'
    reply:
      text: The wind howls through the Glass Dunes, scouring the sand with grit that leaves the air thick with dust.
      prompt_tokens: 420
      fresh_tokens: 349
      written_tokens: 25
  - follows: [1, 3]
    messages:
      - user: |-
          The timescale is 6:1, an hour in ten minutes.
          Wren: My airlock log shows three cycles last night. I was asleep. Please advise.
          Wren has the emergency, and nobody can reach them in person.
          Noor (A plan: normal (3)): I will reroute the reserve power and seal off the inner module.
          Noor: How long have we got, honestly?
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
          Noor: Radio check. Somebody say something, please.
          Wren proposes: The emergency is over
          Scene: Signing off
          Wren (What is your last message of the day?): Logging it all now, while I still remember. Same time tomorrow.
          Noor (What is your last message of the day?): For the record, nobody could have done more. Out.
          Narrate: Describe the planet at night, seen from the satellite, as the radio falls quiet. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8043698, "temperature": 0.7}'
    reply:
      text: A dark, rocky world stretches below, dotted with the faint glow of isolated bases and the faint hum of radio
        signals.
      prompt_tokens: 894
      fresh_tokens: 450
      written_tokens: 25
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
