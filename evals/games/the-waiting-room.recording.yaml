# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is The Waiting Room, Your Partner is in Surgery. A hospital waiting room, hour after hour. Someone waits for a partner who is in surgery. The voice is only the hospital: strip lights, a vending machine, staff who are kind and busy and know very little. It is plain and restrained, gives no medical details, and never says what the one who waits thinks or writes.

          The player is Noor. Always call Noor "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          The doors to the operating theatre swing shut.
          Scene: The first hour
          Noor's partner, Sam, is in surgery. It should take about an hour.
          Background: Rows of chairs under a light that never changes. A television with the sound off, a humming drinks machine, old
          magazines. Soft shoes pass in the corridor, and everyone looks up whenever the doors open.
          Narrate: Describe a hospital waiting room: the chairs, the light and the clock on the wall. At most 30 words.
    options: '{"max_tokens": 84, "seed": 3428626, "temperature": 0.7}'
    reply:
      text: The waiting room is dimly lit, lined with chairs beneath a constant hum of fluorescent lights. A wall clock
        ticks away the minutes, the only sound in the otherwise silent space. Vending machines and old magazines fill the
        shelves, while a soft hum echoes from the corridor beyond the doors to the operating theatre.
      prompt_tokens: 334
      fresh_tokens: 334
      written_tokens: 63
  - follows: [1, 3]
    messages:
      - user: |-
          Write to your partner about what is best in them.
          Scene: Running long
          Narrate: Describe a receptionist crossing the waiting room to say only that the operation is running long. At most 30 words.
    options: '{"max_tokens": 84, "seed": 4236604, "temperature": 0.7}'
    reply:
      text: The receptionist's steps echo through the waiting room, her face a neutral mask as she pauses before you. "The
        procedure is running long," she says, her voice clipped and impersonal, her eyes fixed on the clock ticking away
        on the wall.
      prompt_tokens: 453
      fresh_tokens: 453
      written_tokens: 52
searches:
  - question: the room itself
    k: 1
    rules: sha256:865d24bd85df
    found:
      - heading: The room itself
        text: |-
          Rows of chairs under a light that never changes. A television with the sound off, a humming drinks machine, old
          magazines. Soft shoes pass in the corridor, and everyone looks up whenever the doors open.
        source: the-waiting-room.md
