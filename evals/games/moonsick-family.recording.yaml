# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Moonsick Family. Werewolves grew up in a village that was also a pack, until Hunters came and scattered them. Now a few survivors run together as a found family, by back roads and forests. Changing shape is joy, terror and hunger at once. The voice is close and physical, full of scent, breath and cold air.

          The players are Pia, Ravi. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Pia (What terrifies you?): Waking with blood in my mouth, and not knowing whose.
          Pia (What do you hunger for?): To be touched without a flinch.
          Pia (Why do you risk your life?): The young ones should get a first hunt like mine.
          Pia (Why do you run together?): We broke out of the same Hunters' van.
          Ravi (What terrifies you?): Headlights that slow down.
          Ravi (What do you hunger for?): A whole night's sleep.
          Ravi (Why do you risk your life?): I hid last time, and I heard everything.
          Ravi (Where are you going?): To the coast, where a ferryman asks no questions.
          Where the pack is going: To the coast, where a ferryman asks no questions.
          Scene: Moonrise
          Background: You came of age on your first hunt, with all your kin around you and the moon's touch in your blood. Then the Hunters
          arrived, in greater numbers each year. Now there are wet verges, shuttered farms and torches among the trees.
          Narrate: The pack is on the road at dusk, in human shape. Describe the place, and one sign that Hunters are near. At most 45 words.
    options: '{"max_tokens": 112, "seed": 1494281, "temperature": 0.7}'
    reply:
      text: The road winds through darkening woods, the trees casting long shadows that twist and writhe. Ahead, a line
        of flickering torches marks a clearing, and the air is heavy with the scent of smoke. The pack is cautious, their
        footsteps quiet on the worn road. Pia fidgets with the hem of her cloak, her eyes scanning the trees for movement.
        Ravi's hand rests on the grip of his knife, his gaze darting between the trees and the road ahead. The moon is hidden,
        but the tension in the air is
      finish: length
      prompt_tokens: 481
      fresh_tokens: 412
      written_tokens: 112
  - follows: [1, 2]
    messages:
      - assistant: The road winds through darkening woods, the trees casting long shadows that twist and writhe. Ahead,
          a line of flickering torches marks a clearing, and the air is heavy with the scent of smoke. The pack is cautious,
          their footsteps quiet on the worn road. Ravi's hand rests on the grip of his knife, his gaze darting between the
          trees and the road ahead.
      - user: |-
          Ravi helps Pia.
          Narrate: It goes wrong. Pia fails with help from Ravi at this: “I hot-wire the farmer's truck before the headlights reach us.” Begin with what stops it from working. At most 45 words.
    options: '{"max_tokens": 112, "seed": 8836710, "temperature": 0.7}'
    reply:
      text: The truck's engine sputters and dies, the headlights blindingly bright in the rearview mirror. Pia's hands tremble
        as she fumbles with the ignition, the cold metal a shock against her palms. Ravi's grip on her elbow steadies her,
        but the tension in his fingers is clear.
      prompt_tokens: 628
      fresh_tokens: 628
      written_tokens: 66
searches:
  - question: the road and the Hunters
    k: 1
    rules: sha256:8f4b127d922b
    found:
      - heading: The road and the Hunters
        text: |-
          You came of age on your first hunt, with all your kin around you and the moon's touch in your blood. Then the Hunters
          arrived, in greater numbers each year. Now there are wet verges, shuttered farms and torches among the trees.
        source: moonsick-family.md
