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

          The game is The Waiting Room, Your Partner is in Surgery. A hospital waiting room, hour after hour. Someone waits for a partner who is in surgery. The voice is only the hospital: strip lights, a vending machine, staff who are kind and busy and know very little. It is plain and restrained, gives no medical details, and never says what the one who waits thinks or writes.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Rows of chairs under a light that never changes. A television with the sound off, a humming drinks machine, old
          magazines. Soft shoes pass in the corridor, and everyone looks up whenever the doors open.
          The doors to the operating theatre swing shut.
          Scene: The first hour
          The player's partner, Sam, is in surgery. It should take about an hour.
          Narrate: Describe a hospital waiting room: the chairs, the light and the clock on the wall. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 3428626, "temperature": 0.6}'
    reply:
      text: 'Chairs line the walls, a light flickers overhead. A clock ticks. A vending machine hums. A TV blinks off. Soft
        shoes pass. Everyone looks up when the doors open. The doors to the operating theatre shut. Scene: The first hour.'
      prompt_tokens: 367
      fresh_tokens: 220
      written_tokens: 55
  - follows: [1, 2]
    messages:
      - assistant: Chairs line the walls, a light flickers overhead. A clock ticks. A vending machine hums.
      - user: |-
          Write to your partner about what is best in them.
          Scene: Running long
          Narrate: Describe a receptionist crossing the waiting room to say only that the operation is running long. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4236604, "temperature": 0.6}'
    reply:
      text: Receptionist says "Sam's operation is running long, not back for 20 minutes."
      prompt_tokens: 451
      fresh_tokens: 62
      written_tokens: 20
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
grades:
  - asked: line
    of: sha256:318e6ba17f2a
    by: local
    score: 0.7
    why: 'it takes up “Describe a hospital waiting room: the chairs, the light and the clock on the wall.”'
  - asked: agency
    of: sha256:318e6ba17f2a
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:318e6ba17f2a
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:f19e7785abf9
    by: local
    score: 0.65
    why: it takes up “The chairs are bolted together, and the clock is very loud.”
  - asked: agency
    of: sha256:f19e7785abf9
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:f19e7785abf9
    by: local
    score: 0.78
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:e64db2cf658f
    by: local
    score: 0.72
    why: it takes up “Describe a receptionist crossing the waiting room to say only that the operation is running long.”
  - asked: agency
    of: sha256:e64db2cf658f
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:e64db2cf658f
    by: local
    score: 0.85
    why: no sentence is much like an earlier one
