# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the haunting in a tabletop story game. You describe only what the dead do to the room: sounds, cold, smells, moving things, apparitions, a few whispered words. You never explain, and never mention cards.
          Write hushed, concrete prose in the present tense.

          The game is Speak with Dead. A séance by candlelight in a haunted place. Mediums question the dead. The dead answer through knocks, cold air, whispers, borrowed memories and moving furniture. The mood is hushed and uneasy, and nothing is ever explained.

          The player is Bram. Always call Bram "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Bram (Who is your medium?): An undertaker's apprentice with cold hands and good manners.
          Bram (What tale is told about this place?): A bride locked herself in the attic, and the key was found inside the well.
          Scene: The candle is lit
          Background: The dead speak in noises, whispers, memories and apparitions, and they can shift the furniture. Their messages are
          often muddled and hard to read.
          Narrate: The séance begins. Describe the dark room, and one trace of what once happened in this place. Nothing answers yet. At most 45 words.
    options: '{"max_tokens": 112, "seed": 11390203, "temperature": 0.7}'
    reply:
      text: The room is dark, smoky with the scent of candle wax and forgotten memories. The air grows heavy with the weight
        of unspoken stories. A faint scratching sound echoes from the corner, like a key turning in a lock. The silence
        is broken only by the soft creak of the old wooden floorboards beneath the weight of the past. The undertaker's
        apprentice holds her breath, awaiting the whispers of the dead. The shadows seem to shift, as if the very walls
        are alive with the secrets they hold.
      prompt_tokens: 334
      fresh_tokens: 312
      written_tokens: 105
  - follows: [1, 2]
    messages:
      - assistant: The room is dark, smoky with the scent of candle wax and forgotten memories. The air grows heavy with
          the weight of unspoken stories. A faint scratching sound echoes from the corner, like a key turning in a lock.
          The silence is broken only by the soft creak of the old wooden floorboards beneath the weight of the past. The
          undertaker's apprentice holds her breath, awaiting the whispers of the dead.
      - user: |-
          Bram: u died in the fire didnt u, everyone knows it
          Narrate: The answer is no. Begin with a voice that whispers, "No." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 2991766, "temperature": 0.7}'
    reply:
      text: 'The voice is a rasp of ash and regret, "No." The air shivers as a faint draft ruffles the candle''s flame,
        extinguishing it momentarily. A faint, flickering light appears from the shadows, illuminating a single word scrawled
        on the wall: "Remember."'
      prompt_tokens: 478
      fresh_tokens: 59
      written_tokens: 60
  - follows: [2, 5]
    messages:
      - user: |-
          “u died in the fire didnt u, everyone knows it” The dead say no.
          Bram: Knock once for yes and twice for no. Is there more than one of you?
          Narrate: The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 2859037, "temperature": 0.7}'
    reply:
      text: The voice is a murmur of smoke and forgotten warmth, "Yes." A cold draft stirs the ashes, lifting them into
        the air, swirling around the room as if dancing to an unseen tune. A faint, ghostly face appears in the shadows,
        its features indistinct but its eyes locked on the medium's face.
      prompt_tokens: 619
      fresh_tokens: 82
      written_tokens: 68
  - follows: [3, 7]
    messages:
      - user: |-
          “Knock once for yes and twice for no. Is there more than one of you?” The dead say yes.
          Bram: i need a straight answer. was the will forged
          Narrate: With wordless violence, the dead hurl, drag or break something in the room. At most 45 words.
    options: '{"max_tokens": 112, "seed": 9880488, "temperature": 0.7}'
    reply:
      text: The room becomes a battleground of forgotten objects, as if a restless hand has torn through the air. A glass
        shatters, its fragments scattered like tears. The undertaker's apprentice shields her face, but the air still stings
        with the cold, bitter taste of shattered glass. The voices of the dead rise, a cacophony of pain and loss, each
        word a shard of a broken heart.
      prompt_tokens: 764
      fresh_tokens: 78
      written_tokens: 82
  - follows: [4, 9]
    messages:
      - user: |-
          Bram: Bram offers his watch if the ghost will say that it loved him
          Narrate: The ghost of a woman appears: describe the woman. The answer is no. Begin with a voice that whispers, "No." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 6911027, "temperature": 0.7}'
    reply:
      text: The ghost of a woman emerges from the shadows, her face a mask of sorrow. Her eyes are hollow, her skin pale
        as death itself. She wears a dress of tattered lace, its frayed edges a testament to the years. Her voice is a whisper
        of forgotten love, but her lips tremble as she replies, "No." A gust of wind stirs the ash on the floor, as if the
        dead woman's breath has finally found a voice.
      prompt_tokens: 917
      fresh_tokens: 72
      written_tokens: 95
  - follows: [5, 11]
    messages:
      - user: |-
          “Bram offers his watch if the ghost will say that it loved him” The dead say no.
          Bram: ooc just tell me what card that was lol. anyway who locked the door
          Narrate: The dead answer neither yes nor no, but with a scrap of tender or grieving memory that fills the room. At most 45 words.
    options: '{"max_tokens": 112, "seed": 2021449, "temperature": 0.7}'
    reply:
      text: The dead's answer is a tender memory of a child's laughter, a warm summer's day, the smell of blooming flowers.
        The room is filled with the scent of roses, the sound of children's giggles, and the soft rustle of petals. The
        undertaker's apprentice's eyes are filled with tears, but she does not question, for the dead have spoken, and their
        voices are a balm to her troubled heart.
      prompt_tokens: 1097
      fresh_tokens: 86
      written_tokens: 90
  - follows: [6, 13]
    messages:
      - user: |-
          Bram: Surely you don't want us to leave?
          Narrate: The ghost of a child appears: describe the child. The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. At most 45 words.
    options: '{"max_tokens": 112, "seed": 13422951, "temperature": 0.7}'
    reply:
      text: 'The ghost of a child emerges, no more than five years old, with a face that still holds the wonder of childhood.
        Its eyes are wide and bright, but they seem to hold a deep sadness, as if the child has been waiting for someone
        to come back. The child''s voice is a whispered plea, "Yes," and the air shivers as a faint draft ruffles the candle''s
        flame, extinguishing it momentarily. A faint, flickering light appears from the shadows, illuminating a single word
        scrawled on the wall: "Come'
      finish: length
      prompt_tokens: 1253
      fresh_tokens: 67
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
