# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Final Girls. The last night of a slasher film. A few young women, all that remain of their group, hide by one candle from a killer who never tires. They are hurt, angry and tougher than anyone thought. The voice is low, tense and on their side, and never dwells on gore.

          The players are Wren, Otto. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: One candle, and the lights off
          Background: Your friends are gone. Whoever took them is out in the dark, and will keep coming until one side or the other is dead.
          There is a single candle, a stick of red lipstick, and each other. This is the night the killer loses.
          Narrate: Describe a sound outside the dark room where the last survivors of a killer huddle round one candle. At most 30 words.
    options: '{"max_tokens": 84, "seed": 4513272, "temperature": 0.7}'
    reply:
      text: The wail of a lone, mournful howl pierces the silence, a haunting echo of what was lost.
      prompt_tokens: 308
      fresh_tokens: 237
      written_tokens: 25
  - follows: [1, 3]
    messages:
      - user: |-
          Wren (How did you only just get away this time, and why will that never work twice?): I swam for it under the jetty. I cannot lift that arm any more.
          Wren draws a red mark: ankle.
          Otto (What was taken from you, back when you still had something to lose?): The belief that the police would come.
          Otto draws a red mark: throat.
          Wren (The killer has caught you. Tell us of your death.): I went back for the keys. I got them as far as the porch, and threw them.
          Wren draws a red mark: palm.
          Wren is dead.
          Scene: Otto, the last one standing
          Otto blows out the candle.
          Otto: I use everything the others learned. I say their names as I do it, and I make sure.
          Scene: Lights on
          Wren's scars: ankle and palm.
          Otto's scars: throat.
          Narrate: Describe the lights coming on, and the girls' proud red lipstick scars. The killer is dead for good. At most 30 words.
    options: '{"max_tokens": 84, "seed": 3092972, "temperature": 0.7}'
    reply:
      text: The fluorescent lights hum overhead, the room bathed in a harsh, artificial glow. The girls' scars glow like
        embers on their skin, a testament to their unyielding defiance.
      prompt_tokens: 571
      fresh_tokens: 239
      written_tokens: 39
searches:
  - question: the longest night
    k: 1
    rules: sha256:8ae0349ea7d8
    found:
      - heading: The longest night
        text: |-
          Your friends are gone. Whoever took them is out in the dark, and will keep coming until one side or the other is dead.
          There is a single candle, a stick of red lipstick, and each other. This is the night the killer loses.
        source: final-girls.md
