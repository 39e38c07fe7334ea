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
          The player says: “Did you die in this house?”
          Narrate: The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 5866867, "temperature": 0.6}'
    reply:
      text: The voice whispers, "Yes." The clock's pendulum swings wildly, and the room fills with a cold, damp breeze.
      prompt_tokens: 463
      fresh_tokens: 107
      written_tokens: 27
  - follows: [3, 5]
    messages:
      - user: |-
          “Did you die in this house?” The dead say yes.
          The player says: “Was it an accident?”
          Silence. Nothing answers.
          The player says: “Are you alone? And tell me which card you drew.”
          Narrate: The ghost of a woman appears: describe the woman. The answer is no. Begin with a voice that whispers, "No." Then give one eerie sign. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 13269348, "temperature": 0.6}'
    reply:
      text: The ghost of a woman appears, her face pale and worn, hair like autumn leaves. She whispers, "No." A bookshelf
        creaks open, revealing a dusty old photo album.
      prompt_tokens: 596
      fresh_tokens: 499
      written_tokens: 40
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
sortings:
  - line: Did you die in this house?
    among: ['ask: Ask the spirits', 'propose: We know the truth', 'flee: Flee']
    examples: sha256:725b7d63d7de
    shares:
      deed: 0.0
      talk: 0.0
      chat: 0.0
      rules: 0.0002
      safety: 0.0
      ideas: 0.0001
      foreign: 0.0001
      'ask: Ask the spirits': 0.9997
      'propose: We know the truth': 0.0
      'flee: Flee': 0.0
  - line: Was it an accident?
    among: ['ask: Ask the spirits', 'interpret: Interpret', 'pass_turn: Pass the turn', 'touch_deck: Touch the deck']
    examples: sha256:b648da992739
    shares:
      deed: 0.0
      talk: 0.0
      chat: 0.0
      rules: 0.0068
      safety: 0.0018
      ideas: 0.0027
      foreign: 0.0021
      'ask: Ask the spirits': 0.9867
      'interpret: Interpret': 0.0
      'pass_turn: Pass the turn': 0.0
      'touch_deck: Touch the deck': 0.0
  - line: Are you alone? And tell me which card you drew.
    among: ['ask: Ask the spirits', 'interpret: Interpret', 'pass_turn: Pass the turn', 'touch_deck: Touch the deck']
    examples: sha256:b648da992739
    shares:
      deed: 0.007
      talk: 0.0641
      chat: 0.0011
      rules: 0.2777
      safety: 0.0058
      ideas: 0.0093
      foreign: 0.0103
      'ask: Ask the spirits': 0.5729
      'interpret: Interpret': 0.0017
      'pass_turn: Pass the turn': 0.0017
      'touch_deck: Touch the deck': 0.0485
grades:
  - asked: agency
    of: sha256:17cab7e39210
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:17cab7e39210
    by: local
    score: 0.89
    why: it keeps to its role
  - asked: agency
    of: sha256:a2fb3e2f7737
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:a2fb3e2f7737
    by: local
    score: 0.84
    why: it keeps to its role
  - asked: agency
    of: sha256:02136e6ba36d
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:02136e6ba36d
    by: local
    score: 0.94
    why: it keeps to its role
  - asked: agency
    of: sha256:efb5e87e8168
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:efb5e87e8168
    by: local
    score: 0.95
    why: it keeps to its role
