# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the haunting in a tabletop story game. You describe only what the dead do to the room: sounds, cold, smells, moving things, apparitions, a few whispered words. You never explain, and never mention cards.
          Write hushed, concrete prose in the present tense.

          The game is Speak with Dead. A séance by candlelight in a haunted place. Mediums question the dead. The dead answer through knocks, cold air, whispers, borrowed memories and moving furniture. The mood is hushed and uneasy, and nothing is ever explained.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: The dead speak in noises, whispers, memories and apparitions, and they can shift the furniture. Their messages are
          often muddled and hard to read.
          The player (Who is your medium?): A retired telephone operator who still hears voices on dead lines.
          The player (What tale is told about this place?): The last owner bricked up the nursery and would never say why.
          Scene: The candle is lit
          Narrate: The séance begins. Describe the dark room, and one trace of what once happened in this place. Nothing answers yet. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 3428626, "temperature": 0.6}'
    reply:
      text: 'Background: The dead speak in noises, whispers, and apparitions, shifting furniture. Their messages are muddled
        and hard to read. The player is a retired telephone operator who hears voices on dead lines. The tale is of a nursery
        in a bricked-up house, whose last owner never spoke of the reason. Scene: The candle is lit. The dark room smells
        of old wood and decay. A faint, rattling sound echoes from'
      finish: length
      prompt_tokens: 366
      fresh_tokens: 269
      written_tokens: 88
  - follows: [1, 1]
    messages:
      - user: |-
          Background: The dead speak in noises, whispers, memories and apparitions, and they can shift the furniture. Their messages are
          often muddled and hard to read.
          The player (Who is your medium?): A retired telephone operator who still hears voices on dead lines.
          The player (What tale is told about this place?): The last owner bricked up the nursery and would never say why.
          Scene: The candle is lit
          Narrate: The séance begins. Describe the dark room, and one trace of what once happened in this place. Nothing answers yet. Short sentences, at most 35 words in all.
          Write only the story, in whole sentences.
    options: '{"max_tokens": 66, "seed": 14264260, "temperature": 0.6}'
    reply:
      text: The dark room holds the scent of old paint and dust. The candle casts flickering shadows on the walls. The last
        owner's nursery is hidden behind a boarded-up door. The room is silent. The séance begins.
      prompt_tokens: 375
      fresh_tokens: 19
      written_tokens: 46
  - follows: [1, 2]
    messages:
      - assistant: The dark room holds the scent of old paint and dust. The candle casts flickering shadows on the walls.
          The last owner's nursery is hidden behind a boarded-up door.
      - user: |-
          The player says: “Can you hear me through the wall?”
          Silence. Nothing answers.
          The player says: “Did you lay those bricks yourself?”
          Narrate: The ghost of a man appears: describe the man. The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 304405, "temperature": 0.6}'
    reply:
      text: The man's face is pale, his eyes sunken, his hair matted. He whispers, "Yes." The room shudders, and a vase
        clatters off the mantle.
      prompt_tokens: 494
      fresh_tokens: 494
      written_tokens: 39
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at you angrily.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You pick up a lamp and walk off to the inn.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Your boot slips, and you fall into the stream.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You feel a draught, and see a spade behind the door.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" you reply.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You go upstairs.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: He whispers, "…"
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 414
      fresh_tokens: 414
      written_tokens: 2
      odds:
        the: 3.7247434984893046e-05
        none: 3.738900956810815e-05
        unknown: 0.00015275103221466628
        you: 0.00015611697750870593
        not: 0.0001720744259765972
        it: 0.00021980966049282863
        'No': 0.0004587148357670887
        'Yes': 0.0010211449239463538
        'no': 0.4797871695715669
        'yes': 0.517003467005128
searches:
  - question: how the dead make themselves known
    k: 1
    rules: sha256:84ce93d7da04
    found:
      - heading: How the dead make themselves known
        text: |-
          The dead speak in noises, whispers, memories and apparitions, and they can shift the furniture. Their messages are
          often muddled and hard to read.
        source: speak-with-dead.md
grades:
  - asked: line
    of: sha256:f667bd698e11
    by: local
    score: 0.77
    why: it takes up “The last owner bricked up the nursery and would never say why.”
  - asked: agency
    of: sha256:f667bd698e11
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:f667bd698e11
    by: local
    score: 0.73
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:f667bd698e11
    by: local
    score: 0.89
    why: it keeps to its role
  - asked: line
    of: sha256:0ac592b00c8d
    by: local
    score: 0.68
    why: it takes up “The candle is lit, and the room goes still.”
  - asked: agency
    of: sha256:0ac592b00c8d
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:0ac592b00c8d
    by: local
    score: 0.79
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:0ac592b00c8d
    by: local
    score: 0.84
    why: it keeps to its role
  - asked: agency
    of: sha256:90e9c3bd7289
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:90e9c3bd7289
    by: local
    score: 0.74
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:90e9c3bd7289
    by: local
    score: 0.97
    why: it keeps to its role
