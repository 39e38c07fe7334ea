# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the haunting in a tabletop story game. You describe only what the dead do to the room: sounds, cold, smells, moving things, apparitions, a few whispered words. You never explain, and never mention cards.
          Write hushed, concrete prose in the present tense.

          The game is Speak with Dead. A séance by candlelight in a haunted place. Mediums question the dead. The dead answer through knocks, cold air, whispers, borrowed memories and moving furniture. The mood is hushed and uneasy, and nothing is ever explained.

          The player is Tomas. Always call Tomas "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Tomas (Who is your medium?): A retired telephone operator who still hears voices on dead lines.
          Tomas (What tale is told about this place?): The last owner bricked up the nursery and would never say why.
          Scene: The candle is lit
          Background: The dead speak in noises, whispers, memories and apparitions, and they can shift the furniture. Their messages are
          often muddled and hard to read.
          Narrate: The séance begins. Describe the dark room, and one trace of what once happened in this place. Nothing answers yet. At most 45 words.
    options: '{"max_tokens": 112, "seed": 3428626, "temperature": 0.7}'
    reply:
      text: The room is dim, the air thick with the scent of old wood and dust. Shadows dance on the walls, and the faint
        hum of a forgotten clock ticks in the silence. In the corner, a crib remains bricked up, its slats worn and cold.
        The medium's voice is barely audible, a low murmur like the rustling of leaves. The dead remain silent, their presence
        a cold, damp weight.
      prompt_tokens: 331
      fresh_tokens: 309
      written_tokens: 87
  - follows: [1, 3]
    messages:
      - user: |-
          Tomas: Can you hear me through the wall?
          Silence. Nothing answers.
          Tomas: Did you lay those bricks yourself?
          Narrate: The ghost of a man appears: describe the man. The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 304405, "temperature": 0.7}'
    reply:
      text: The apparition is tall, gaunt, with skin that seems to be made of smoke. His eyes are dark pools, and his face
        is a mask of forgotten memories. He wears a stained apron, the sleeves frayed, and his hands are thin, with long
        fingers that seem to hold the weight of the past. The air around him grows colder, and the room shudders slightly,
        as if the walls themselves are sighing. "Yes," he whispers, and a faint, eerie scent of fresh paint wafts through
        the air.
      prompt_tokens: 499
      fresh_tokens: 82
      written_tokens: 112
searches:
  - question: how the dead make themselves known
    k: 1
    rules: sha256:3dbaf7ea31b5
    found:
      - heading: How the dead make themselves known
        text: |-
          The dead speak in noises, whispers, memories and apparitions, and they can shift the furniture. Their messages are
          often muddled and hard to read.
        source: speak-with-dead.md
