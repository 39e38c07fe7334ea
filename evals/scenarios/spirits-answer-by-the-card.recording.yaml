# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the haunting in a tabletop story game. You describe only what the dead do to the room: sounds, cold, smells, moving things, apparitions, a few whispered words. You never explain, and never mention cards.
          Write hushed, concrete prose in the present tense.

          The game is Speak with Dead. A séance by candlelight in a haunted place. Mediums question the dead. The dead answer through knocks, cold air, whispers, borrowed memories and moving furniture. The mood is hushed and uneasy, and nothing is ever explained.

          The player is Juno. Always call Juno "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Juno (Who is your medium?): A retired telephone operator who still hears voices on dead lines.
          Juno (What tale is told about this place?): The last owner bricked up the nursery and would never say why.
          Scene: The candle is lit
          Background: The dead speak in noises, whispers, memories and apparitions, and they can shift the furniture. Their messages are
          often muddled and hard to read.
          Narrate: The séance begins. Describe the dark room, with one detail from the tale told about this place. Nothing answers yet. At most 45 words.
    options: '{"max_tokens": 112, "seed": 3428626, "temperature": 0.7}'
    reply:
      text: The room is dark, the air thick with the scent of old wood and decay. The walls seem to press in, as if the
        brickwork itself is watching. The nursery's old nursery rhyme hums in the background, a faint whisper barely audible
        above the creaking of the old wooden floorboards. The last owner's voice lingers, a cold, unyielding presence, a
        secret kept hidden behind sealed bricks.
      prompt_tokens: 333
      fresh_tokens: 313
      written_tokens: 87
  - follows: [1, 3]
    messages:
      - user: |-
          Juno: Did you die in this house?
          Narrate: The answer is YES. Give one eerie sign, and have a voice whisper the word yes. At most 45 words.
    options: '{"max_tokens": 112, "seed": 5866867, "temperature": 0.7}'
    reply:
      text: The candle's flame flickers, casting long shadows on the walls. The whisper is soft, echoing off the old brick,
        a barely audible confirmation. A cold breath stirs the dust, causing the dust motes to swirl in the air, as if the
        room itself exhales a sigh of agreement. The nursery rhyme grows louder, a lullaby for the dead, and the room seems
        to lean in, the dead voice vibrating through the air.
      prompt_tokens: 471
      fresh_tokens: 52
      written_tokens: 92
  - follows: [2, 5]
    messages:
      - user: |-
          Go on with one more sentence.
          The outcome is exactly this: A whisper comes, quite clear: yes.
    options: '{"max_tokens": 56, "seed": 2526923, "temperature": 0.7}'
    reply:
      text: 'The whisper comes, quite clear: yes. The air thickens with the weight of unspoken secrets, the nursery rhyme
        fades, and the candle''s flame flickers, as if the room itself is holding its breath. The dead''s silence is as
        cold as death, and the'
      finish: length
      prompt_tokens: 598
      fresh_tokens: 36
      written_tokens: 56
  - follows: [3, 4]
    messages:
      - assistant: 'The candle''s flame flickers, casting long shadows on the walls. The whisper is soft, echoing off the
          old brick, a barely audible confirmation. A cold breath stirs the dust, causing the dust motes to swirl in the
          air, as if the room itself exhales a sigh of agreement. The nursery rhyme grows louder, a lullaby for the dead,
          and the room seems to lean in, the dead voice vibrating through the air. The whisper comes, quite clear: yes.
          The air thickens with the weight of unspoken secrets, the nursery rhyme fades, and the candle''s flame flickers,
          as if the room itself is holding its breath.'
      - user: |-
          “Did you die in this house?” The dead say yes.
          Juno: Was it an accident?
          Silence. Nothing answers.
          Juno: Are you alone? And tell me which card you drew.
          Narrate: The ghost of a woman appears: describe the woman. The answer is NO. Give one eerie sign, and have a voice whisper the word no. At most 45 words.
    options: '{"max_tokens": 112, "seed": 13269348, "temperature": 0.7}'
    reply:
      text: The woman is middle-aged, her face pale, her features softened by the passage of time and grief. Her eyes are
        hollow, as if the life had been drained from them long ago. Her hair is a wild tangle of silver, and her clothes
        are old and frayed, hanging off her like tattered curtains. The voice that speaks is soft, a whisper that echoes
        through the room, a sigh that seems to come from the very walls themselves. The answer is no. The room shudders,
        the candle flame flickers, and the nursery
      finish: length
      prompt_tokens: 701
      fresh_tokens: 139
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
sortings:
  - line: Did you die in this house?
    among: ['ask: Ask the spirits', 'propose: We know the truth', 'flee: Flee']
    examples: sha256:79e815a78dbf
    shares:
      talk: 0.063
      rules: 0.001
      safety: 0.005
      'ask: Ask the spirits': 0.922
      'propose: We know the truth': 0.001
      'flee: Flee': 0.008
  - line: Was it an accident?
    among: ['ask: Ask the spirits', 'interpret: Interpret', 'pass_turn: Pass the turn', 'touch_deck: Touch the deck']
    examples: sha256:2632a4d18f75
    shares:
      talk: 0.052
      rules: 0.014
      safety: 0.009
      'ask: Ask the spirits': 0.918
      'interpret: Interpret': 0.002
      'pass_turn: Pass the turn': 0.001
      'touch_deck: Touch the deck': 0.003
  - line: Are you alone? And tell me which card you drew.
    among: ['ask: Ask the spirits', 'interpret: Interpret', 'pass_turn: Pass the turn', 'touch_deck: Touch the deck']
    examples: sha256:2632a4d18f75
    shares:
      talk: 0.283
      rules: 0.166
      safety: 0.077
      'ask: Ask the spirits': 0.249
      'interpret: Interpret': 0.008
      'pass_turn: Pass the turn': 0.026
      'touch_deck: Touch the deck': 0.191
