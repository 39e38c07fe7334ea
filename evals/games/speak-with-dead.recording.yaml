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
          Narrate: The séance begins. Describe the dark room, with one detail from the tale told about this place. Nothing answers yet. At most 45 words.
    options: '{"max_tokens": 112, "seed": 3428626, "temperature": 0.7}'
    reply:
      text: The room is dark, the air thick with the scent of old wood and decay. The last owner's nursery, sealed behind
        a door the medium can't open, is the only detail from the tale. The faint sound of a child's lullaby drifts from
        the sealed room, a haunting melody that seems to come from beyond the walls. The candles flicker, casting long shadows
        on the walls, and the medium's eyes are fixed on the silent, stone door.
      prompt_tokens: 331
      fresh_tokens: 309
      written_tokens: 97
  - follows: [1, 3]
    messages:
      - user: |-
          Tomas: Can you hear me through the wall?
          Silence. Nothing answers.
          Tomas: Did you lay those bricks yourself?
          Narrate: The ghost of a man appears: describe the man. The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 304405, "temperature": 0.7}'
    reply:
      text: The man's voice is a low, rasping whisper. "Yes." The air seems to vibrate with the sound, and the candles flicker
        as if stirred by unseen hands. The apparition's eyes are cold and dark, and a faint scent of damp earth clings to
        him. As he speaks, the walls shudder, and the floorboards creak, as if the house itself is responding to his words.
        The medium's eyes remain fixed on the silent, stone door, the ghostly figure's gaze lingering on the sealed nursery.
      prompt_tokens: 509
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
