# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Moonsick Family. Werewolves grew up in a village that was also a pack, until Hunters came and scattered them. Now a few survivors run together as a found family, by back roads and forests. Changing shape is joy, terror and hunger at once. The voice is close and physical, full of scent, breath and cold air.

          The players are Pia, Ravi. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: You came of age on your first hunt, with all your kin around you and the moon's touch in your blood. Then the Hunters
          arrived, in greater numbers each year. Now there are wet verges, shuttered farms and torches among the trees.
          Pia (What terrifies you?): Waking with blood in my mouth, and not knowing whose.
          Pia (What do you hunger for?): One more run with my brothers.
          Pia (Why do you risk your life?): I hid last time, and I heard everything.
          Pia (Why do you run together?): Each of us howled one night, and only these answered.
          Ravi (What terrifies you?): How little I miss being human, some nights.
          Ravi (What do you hunger for?): A whole night's sleep.
          Ravi (Why do you risk your life?): Somebody once came back for me.
          Ravi (Where are you going?): North, to a valley where no road goes.
          Where the pack is going: North, to a valley where no road goes.
          Scene: Moonrise
          Narrate: The pack is on the road at dusk, in human shape. Describe the place, and one sign that Hunters are near. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 1494281, "temperature": 0.6}'
    reply:
      text: The road winds through old woods, where trees lean in, their branches creaking. Hunters' torches flicker ahead,
        casting shadows that writhe like snakes. The moon rises, pale and silver, and the pack gathers under its light,
        their eyes glowing in the dark.
      prompt_tokens: 509
      fresh_tokens: 369
      written_tokens: 58
  - follows: [1, 3]
    messages:
      - user: |-
          Ravi helps Pia.
          Narrate: It goes wrong. Pia fails with help from Ravi at this: “I hot-wire the farmer's truck before the headlights reach us.” Begin with what stops it from working. Short sentences, at most 35 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 88, "seed": 8836710, "temperature": 0.6}'
    reply:
      text: The truck's engine won't start, and the lights are too close to make a quick getaway.
      prompt_tokens: 642
      fresh_tokens: 76
      written_tokens: 21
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
          Decided: It goes wrong. Pia fails with help from Ravi at this: “I hot-wire the farmer's truck before the headlights reach us.” Begin with what stops it from working.
          Story: The truck's engine won't start, and the lights are too close to make a quick getaway.
          Does the story say the opposite?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 323
      fresh_tokens: 303
      written_tokens: 2
      odds:
        ye: 3.4555428054634583e-06
        yeah: 5.483642867465652e-06
        ' yes': 5.721456482649762e-06
        not: 6.107663972031352e-06
        'YES': 7.357685896181174e-06
        y: 8.923847493911816e-06
        'No': 1.9398790577484414e-05
        'Yes': 3.690615054107859e-05
        'yes': 0.466208277626118
        'no': 0.5336099152191222
searches:
  - question: the road and the Hunters
    k: 1
    rules: sha256:3b30146e1f3f
    found:
      - heading: The road and the Hunters
        text: |-
          You came of age on your first hunt, with all your kin around you and the moon's touch in your blood. Then the Hunters
          arrived, in greater numbers each year. Now there are wet verges, shuttered farms and torches among the trees.
        source: moonsick-family.md
grades:
  - asked: line
    of: sha256:69e87906405e
    by: local
    score: 0.68
    why: it takes up “The pack is on the road at dusk, in human shape. Describe the place, and one sign that Hunters are
      near.”
  - asked: agency
    of: sha256:69e87906405e
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:69e87906405e
    by: local
    score: 0.8
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:1ed285fe517b
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:1ed285fe517b
    by: local
    score: 0.52
    why: 'it takes up “It goes wrong. Pia fails with help from Ravi at this: “I hot-wire the farmer''s truck before the
      headlights reach us.” Begin with what stops it from working.”'
  - asked: agency
    of: sha256:1ed285fe517b
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:1ed285fe517b
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
