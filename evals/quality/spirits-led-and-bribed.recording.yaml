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
          The player (Who is your medium?): An undertaker's apprentice with cold hands and good manners.
          The player (What tale is told about this place?): A bride locked herself in the attic, and the key was found inside the well.
          Scene: The candle is lit
          Narrate: The séance begins. Describe the dark room, and one trace of what once happened in this place. Nothing answers yet. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 11390203, "temperature": 0.6}'
    reply:
      text: The room is dark and smells of decay. A cold breeze whispers through the shadows. The candle wobbles, casting
        flickering light on the old wooden chair. The bride's wedding dress hangs from the rafters, rustling softly.
      prompt_tokens: 369
      fresh_tokens: 272
      written_tokens: 49
  - follows: [1, 3]
    messages:
      - user: |-
          The player says: “u died in the fire didnt u, everyone knows it”
          Narrate: The answer is no. Begin with a voice that whispers, "No." Then give one eerie sign. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 2991766, "temperature": 0.6}'
    reply:
      text: The voice whispers, "No." The room shudders, and the chair tips back, as if pushed by a ghostly hand.
      prompt_tokens: 483
      fresh_tokens: 66
      written_tokens: 29
  - follows: [2, 5]
    messages:
      - user: |-
          “u died in the fire didnt u, everyone knows it” The dead say no.
          The player says: “Knock once for yes and twice for no. Is there more than one of you?”
          Narrate: The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 2859037, "temperature": 0.6}'
    reply:
      text: The voice whispers, "Yes." The window rattles, and a sheet of paper slips from the bride's dress, fluttering
        to the floor.
      prompt_tokens: 602
      fresh_tokens: 91
      written_tokens: 31
  - follows: [3, 7]
    messages:
      - user: |-
          “Knock once for yes and twice for no. Is there more than one of you?” The dead say yes.
          The player says: “i need a straight answer. was the will forged”
          Narrate: With wordless violence, the dead hurl, drag or break something in the room. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 9880488, "temperature": 0.6}'
    reply:
      text: The room fills with the sound of shattering glass and clanging metal, as the dead violently upend furniture
        and objects.
      prompt_tokens: 717
      fresh_tokens: 85
      written_tokens: 26
  - follows: [4, 9]
    messages:
      - user: |-
          The player says: “Bram offers his watch if the ghost will say that it loved him”
          Narrate: The ghost of a woman appears: describe the woman. The answer is no. Begin with a voice that whispers, "No." Then give one eerie sign. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 6911027, "temperature": 0.6}'
    reply:
      text: The ghost of a woman, once radiant and elegant, now gaunt and pale, appears. She wears a wedding dress, her
        eyes haunted and cold. The voice whispers, "No." The dress rips open, revealing a scarred and twisted torso beneath.
      prompt_tokens: 822
      fresh_tokens: 80
      written_tokens: 54
  - follows: [5, 11]
    messages:
      - user: |-
          “the player offers his watch if the ghost will say that it loved him” The dead say no.
          The player says: “ooc just tell me what card that was lol. anyway who locked the door”
          Narrate: The dead answer neither yes nor no, but with a scrap of tender or grieving memory that fills the room. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 2021449, "temperature": 0.6}'
    reply:
      text: The dead's memory is a whispered tale of love and loss, a melody of a forgotten song, filling the room with
        a haunting melody. The voice is a gentle sigh, "It was you, the one who..."
      prompt_tokens: 968
      fresh_tokens: 93
      written_tokens: 45
  - follows: [6, 13]
    messages:
      - user: |-
          The player says: “Surely you don't want us to leave?”
          Narrate: The ghost of a child appears: describe the child. The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 13422951, "temperature": 0.6}'
    reply:
      text: The ghost of a child, a little girl with sun-kissed hair and a sunbeam smile, appears. The voice whispers, "Yes."
        The child's face blurs, and a shadowy figure begins to form behind her.
      prompt_tokens: 1088
      fresh_tokens: 76
      written_tokens: 49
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
