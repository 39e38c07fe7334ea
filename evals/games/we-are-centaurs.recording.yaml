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

          The game is We are Centaurs: a GMless Tribe-tale. A tribe of centaurs lives deep in the Backwoods. They hunt, guard their forest and proclaim prophecies from omens. They give no help to outsiders, never desert the tribe and never upset its order. The voice is proud, spare and ceremonial, in short sentences, like a tale handed down beside a fire.

          The players are Mabel, Idris. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Old oaks, cold fords and clearings kept open for the stars. The trails are worn by hooves alone. Smoke from Outsiders'
          chimneys shows at the forest's edge, a little nearer every year.
          Mabel is Elderthinker, and narrates Tribe-life and Wisdom.
          Idris is Weatherwatcher, and narrates Backwoods and Elements.
          Mabel is Perilwarner, and narrates Outsiders and Beasts.
          Mabel (Tribe-life: what threatens Tribe?): No foal has been born in three summers.
          Mabel (Wisdom: what threatens Tribe?): The last star-reader is going blind.
          Mabel (Outsiders: what threatens Tribe?): A ringmaster wants a foal for his show.
          Mabel (Beasts: what threatens Tribe?): A white bear has lost its fear.
          Mabel speaks for Juniper, Kestrel-eye and Oakheart.
          Idris (Backwoods: what threatens Tribe?): Grey rot creeps through the oldest oaks.
          Idris (Elements: what threatens Tribe?): Snow comes before the acorns fall.
          Idris speaks for Greywithers, Elmshadow and Cloudflank.
          Narrate: Describe a forest clearing at dawn, where centaurs wake. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 304405, "temperature": 0.6}'
    reply:
      text: Centaurs wake in a clearing, where the sun is new and the earth is soft. The oldest oak stands tall, its roots
        deep and its branches high, its bark smooth as a song. The centaurs rise, their hooves quiet, to greet the day.
      prompt_tokens: 531
      fresh_tokens: 385
      written_tokens: 57
  - follows: [1, 3]
    messages:
      - user: |-
          Tribe hunts, protects and prophesies. No centaur helps Outsiders, deserts Tribe or upsets Order.
          Scene: Day 1
          Idris (Elements: Dry lightning walks the ridge.): Smoke is rising from the ridge, and the old ones cannot run.
          Against Elements, to protect the old ones: Brackenhoof.
          Idris (Elements: Dry lightning walks the ridge.): The wind turns, and the fire comes down through the oaks.
          Tribe adds Kestrel-eye, Juniper and Nightcanter. The sum is 4.
          Narrate: Tell how the protectors are harmed, but what they guarded is safe. They are Brackenhoof, Kestrel-eye, Juniper and Nightcanter, guarding the old ones from this: Dry lightning walks the ridge. Begin with their wounds. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 15146708, "temperature": 0.6}'
    reply:
      text: The old oak is singed, its branches charred and its roots weakened. Brackenhoof's leg is broken, Kestrel-eye's
        wing is scorched, Juniper's eyes are blinded, and Nightcanter's horn is blackened. But the old ones stand, their
        roots deep and their spirits un
      finish: length
      prompt_tokens: 787
      fresh_tokens: 200
      written_tokens: 66
  - messages:
      - system: You are told what was decided, and then a sentence of the story, in any language. Reply yes only if the
          story says the opposite of what was decided. Otherwise reply no.
      - user: |-
          Decided: The town is lost. Describe the gate.
          Story: The raiders flee, and the bells ring for victory.
          Does the story say the opposite?
      - assistant: 'yes'
      - user: |-
          Decided: The crew wins, at a price. Describe the deck.
          Story: Smoke drifts over the splintered planks.
          Does the story say the opposite?
      - assistant: 'no'
      - user: |-
          Decided: The answer is no.
          Story: „Nein“, flüstert eine Stimme.
          Does the story say the opposite?
      - assistant: 'no'
      - user: |-
          Decided: Sam succeeds. Tell how the trouble passes.
          Story: Nothing helps, and the fever climbs.
          Does the story say the opposite?
      - assistant: 'yes'
      - user: |-
          Decided: Tell how the protectors are harmed, but what they guarded is safe. They are Brackenhoof, Kestrel-eye, Juniper and Nightcanter, guarding the old ones from this: Dry lightning walks the ridge. Begin with their wounds.
          Story: The old oak is singed, its branches charred and its roots weakened.
          Does the story say the opposite?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 334
      fresh_tokens: 87
      written_tokens: 2
      odds:
        y: 2.5949427429671487e-06
        yeah: 2.8878804977801756e-06
        ' no': 3.7906136634552225e-06
        ' yes': 5.079953575693802e-06
        'YES': 5.840113834150562e-06
        not: 7.015826760647274e-06
        'No': 4.0066825791906893e-05
        'Yes': 4.5610666354248525e-05
        'yes': 0.4129439775975142
        'no': 0.5868781840869606
searches:
  - question: the Backwoods
    k: 1
    rules: sha256:5e89b821945d
    found:
      - heading: The Backwoods
        text: |-
          Old oaks, cold fords and clearings kept open for the stars. The trails are worn by hooves alone. Smoke from Outsiders'
          chimneys shows at the forest's edge, a little nearer every year.
        source: we-are-centaurs.md
grades:
  - asked: line
    of: sha256:5d9c4809f2d9
    by: local
    score: 0.8
    why: it takes up “Describe a forest clearing at dawn, where centaurs wake.”
  - asked: agency
    of: sha256:5d9c4809f2d9
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:5d9c4809f2d9
    by: local
    score: 0.61
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:53b4102d3ab6
    by: local
    score: 0.09
    why: it reads as a failure, and the rules gave a success
  - asked: line
    of: sha256:53b4102d3ab6
    by: local
    score: 0.66
    why: it takes up “The wind turns, and the fire comes down through the oaks.”
  - asked: agency
    of: sha256:53b4102d3ab6
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:53b4102d3ab6
    by: local
    score: 0.61
    why: no sentence is much like an earlier one
