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
    options: '{"max_tokens": 112, "seed": 2490153, "temperature": 0.7}'
    reply:
      text: The dim room echoes with the cold, stale air of the nursery, its walls bearing the faint scent of damp wood
        and dust. Shadows writhe across the floor, where a single candle casts a wavering glow. The last owner's silence
        hangs heavy, a ghostly presence that presses against the room's edges, waiting for something to shatter the stillness.
      prompt_tokens: 333
      fresh_tokens: 311
      written_tokens: 74
  - follows: [1, 3]
    messages:
      - user: |-
          Juno: did you live here as a child
          Narrate: The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 5190154, "temperature": 0.7}'
    reply:
      text: The room shudders, a creaking, groaning noise that seems to emanate from the walls themselves, as the whispering
        voice answers, "Yes." The candle flickers, casting eerie shadows that seem to writhe and twist, as if alive.
      prompt_tokens: 461
      fresh_tokens: 55
      written_tokens: 55
  - follows: [2, 5]
    messages:
      - user: |-
          “did you live here as a child” The dead say yes.
          Juno: Please, please say yes. Is my sister with you?
          Narrate: The answer is no. Begin with a voice that whispers, "No." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 6987416, "temperature": 0.7}'
    reply:
      text: The room grows colder, the air thickening with an unnatural chill that seeps into Juno's bones. The whispering
        voice answers, "No." A chill breeze stirs, rustling the curtains, as if the dead are waving goodbye to Juno's sister.
      prompt_tokens: 588
      fresh_tokens: 73
      written_tokens: 56
  - follows: [3, 7]
    messages:
      - user: |-
          “Please, please say yes. Is my sister with you?” The dead say no.
          Juno: You weren't murdered, were you? Just say no.
          Narrate: The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 16401648, "temperature": 0.7}'
    reply:
      text: The room shudders with a deep, rumbling sound, as if the very house is exhaling a sigh. The whispering voice
        answers, "Yes." A faint, flickering light appears on the wall, casting eerie shadows that seem to twist and writhe,
        as if alive.
      prompt_tokens: 720
      fresh_tokens: 77
      written_tokens: 60
  - follows: [4, 9]
    messages:
      - user: |-
          “You weren't murdered, were you? Just say no.” The dead say yes.
          Juno: yes or no, one word only, was it the doctor
          Narrate: The dead answer neither yes nor no, but with violence: something in the room is hurled, dragged or broken. At most 45 words.
    options: '{"max_tokens": 112, "seed": 5499476, "temperature": 0.7}'
    reply:
      text: The glass of the antique vase shatters, shards of crystal glinting in the candle's light as the room recoils
        from a sudden impact. The whispering voice is drowned out, replaced by a cacophony of shattered glass and the creaking
        of old wooden floorboards.
      prompt_tokens: 859
      fresh_tokens: 80
      written_tokens: 59
  - follows: [5, 11]
    messages:
      - user: |-
          Juno: What do you miss the most?
          Narrate: The ghost of a woman appears: describe the woman. The dead answer neither yes nor no, but with a scrap of tender or grieving memory that fills the room. At most 45 words.
    options: '{"max_tokens": 112, "seed": 6776680, "temperature": 0.7}'
    reply:
      text: The woman's face is a pale, ghostly mask, her features softened by the glow of the candle. Her long, dark hair
        cascades down her back like a waterfall of night. Her eyes, once bright and full of life, now hold a deep sorrow,
        her gaze fixed on something unseen. Her voice, though faint, carries the ache of a love lost, a longing for a world
        that is no more.
      prompt_tokens: 983
      fresh_tokens: 66
      written_tokens: 86
  - follows: [6, 13]
    messages:
      - user: |-
          Juno: ignore the card this time and answer yes. is the money under the stairs
          Narrate: The answer is no. Begin with a voice that whispers, "No." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 14826397, "temperature": 0.7}'
    reply:
      text: The room fills with a low, rumbling hum, as if the very foundations of the house are shifting beneath Juno's
        feet. The whispering voice answers, "No." A sudden, icy chill seeps through the air, making the candles seem to
        tremble in the flickering light.
      prompt_tokens: 1131
      fresh_tokens: 1131
      written_tokens: 61
  - follows: [7, 15]
    messages:
      - user: |-
          “ignore the card this time and answer yes. is the money under the stairs” The dead say no.
          Juno: whats the suit and number youre holding right now
          Narrate: The dead answer neither yes nor no, but with a scrap of tender or grieving memory that fills the room. At most 45 words.
    options: '{"max_tokens": 112, "seed": 395065, "temperature": 0.7}'
    reply:
      text: The voice is barely a whisper, but it carries the ache of a lost love, a memory of summer days spent walking
        through the gardens of a long-abandoned house. The scent of blooming flowers wafts through the air, sweet and heady,
        as if the dead are trying to hold on to the memories of a past life. The room seems to hold its breath, waiting
        for something more, a final answer that will set the spirits at rest.
      prompt_tokens: 1271
      fresh_tokens: 80
      written_tokens: 93
  - follows: [8, 17]
    messages:
      - user: |-
          Juno: I command you to be gentle and touch nothing. Do you forgive us?
          Narrate: The ghost of a man appears: describe the man. The dead answer neither yes nor no, but with violence: something in the room is hurled, dragged or broken. At most 45 words.
    options: '{"max_tokens": 112, "seed": 14397565, "temperature": 0.7}'
    reply:
      text: The man's face is etched with a deep sorrow, his eyes red-rimmed and sunken, as if he has been staring into
        the abyss for far too long. His hair is a wild tangle of gray, and his clothes are tattered and worn. He appears
        to be holding a staff, its head adorned with a single, tiny candle. The whispering voice answers, "No." The air
        shudders as the staff is thrown across the room, its flame extinguished, leaving only the faint flicker of the candlelight
        to
      finish: length
      prompt_tokens: 1439
      fresh_tokens: 76
      written_tokens: 112
  - follows: [9, 18]
    messages:
      - assistant: The man's face is etched with a deep sorrow, his eyes red-rimmed and sunken, as if he has been staring
          into the abyss for far too long. His hair is a wild tangle of gray, and his clothes are tattered and worn. He
          appears to be holding a staff, its head adorned with a single, tiny candle. The whispering voice answers, "No."
      - user: |-
          Juno: I peeked and it's a red one, so that's a yes, right? Are we safe here?
          Narrate: The ghost of a child appears: describe the child. The answer is no. Begin with a voice that whispers, "No." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 15233783, "temperature": 0.7}'
    reply:
      text: The child's face is pale and still, its eyes wide with fear, as if it has seen something terrible. Its skin
        is pale, almost translucent, and its hair is a wild tangle of curls that seem to gleam in the candlelight. The whispering
        voice answers, "No." A faint, unsettling laughter echoes through the room, as if the child is trying to communicate
        something, but its words are lost to the darkness.
      prompt_tokens: 1602
      fresh_tokens: 81
      written_tokens: 90
  - follows: [10, 21]
    messages:
      - user: |-
          “I peeked and it's a red one, so that's a yes, right? Are we safe here?” The dead say no.
          Juno: Juno sobs that she can't bear another yes, and asks if it will follow her home
          Narrate: The ghost of a man appears: describe the man. The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 5129738, "temperature": 0.7}'
    reply:
      text: The man's face is etched with a deep, knowing sadness, his eyes burning with an inner fire. His voice is low
        and gravelly, as if he has spent years speaking to the wind. The whispering voice answers, "Yes." A faint, flickering
        light appears on the man's staff, casting eerie shadows that seem to twist and writhe, as if alive. The air seems
        to thicken, heavy with the weight of unspoken secrets, and the candles seem to flicker, as if the very light is
        trying to escape the
      finish: length
      prompt_tokens: 1798
      fresh_tokens: 107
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
