# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is We are Centaurs: a GMless Tribe-tale. A tribe of centaurs lives deep in the Backwoods. They hunt, guard their forest and proclaim prophecies from omens. They give no help to outsiders, never desert the tribe and never upset its order. The voice is proud, spare and ceremonial, in short sentences, like a tale handed down beside a fire.

          The players are Mabel, Idris. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Mabel is Elderthinker, and narrates Tribe-life and Wisdom.
          Idris is Weatherwatcher, and narrates Backwoods and Elements.
          Mabel is Perilwarner, and narrates Outsiders and Beasts.
          Mabel (Tribe-life: what threatens Tribe?): No foal has been born in three summers.
          Mabel (Wisdom: what threatens Tribe?): The last star-reader is going blind.
          Mabel (Outsiders: what threatens Tribe?): A ringmaster wants a foal for his show.
          Mabel (Beasts: what threatens Tribe?): A white bear has lost its fear.
          Mabel speaks for Elmshadow, Dunstar and Brackenhoof.
          Idris (Backwoods: what threatens Tribe?): Grey rot creeps through the oldest oaks.
          Idris (Elements: what threatens Tribe?): Dry lightning walks the ridge.
          Idris speaks for Juniper, Kestrel-eye and Nightcanter.
          Background: Old oaks, cold fords and clearings kept open for the stars. The trails are worn by hooves alone. Smoke from Outsiders'
          chimneys shows at the forest's edge, a little nearer every year.
          Narrate: Describe a forest clearing at dawn, where centaurs wake. At most 30 words.
    options: '{"max_tokens": 84, "seed": 304405, "temperature": 0.7}'
    reply:
      text: Dawn's blush paints the clearing's floor with gold. A single oak stands sentinel, its branches reaching for
        the sun. Centaurs stir, their forms bathed in the morning light. A rustling sound carries through the forest, and
        the stillness begins to stir.
      prompt_tokens: 497
      fresh_tokens: 426
      written_tokens: 57
  - follows: [1, 3]
    messages:
      - user: |-
          Tribe hunts, protects and prophesies. No centaur helps Outsiders, deserts Tribe or upsets Order.
          Scene: Day 1
          Mabel (Wisdom: The last star-reader is going blind.): Smoke is rising from the ridge, and the old ones cannot run.
          Brackenhoof stands against Elements, to protect: the old ones
          Idris (Elements: Dry lightning walks the ridge.): The wind turns, and the fire comes down through the oaks.
          Kestrel-eye joins the protectors. The sum is 2.
          Juniper joins the protectors. The sum is 3.
          Nightcanter joins the protectors. The sum is 4.
          Narrate: Tell how the protectors are harmed, but what they guarded is safe. They are Brackenhoof, Kestrel-eye, Juniper and Nightcanter, guarding the old ones from this: Dry lightning walks the ridge. Begin with their wounds. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13033264, "temperature": 0.7}'
    reply:
      text: Their fur is singed, their hooves scorched. Brackenhoof's back bears the mark of the lightning's fury. Kestrel-eye's
        wings are singed and weak. Juniper's horns are cracked, and Nightcanter's ears are singed. Yet, the ancient oaks
        stand unharmed, their wisdom still shining through the storm.
      prompt_tokens: 773
      fresh_tokens: 702
      written_tokens: 77
searches:
  - question: the Backwoods
    k: 1
    rules: sha256:0d45ca215ab1
    found:
      - heading: The Backwoods
        text: |-
          Old oaks, cold fords and clearings kept open for the stars. The trails are worn by hooves alone. Smoke from Outsiders'
          chimneys shows at the forest's edge, a little nearer every year.
        source: we-are-centaurs.md
