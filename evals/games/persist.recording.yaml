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

          The game is Persist - A 200 Word RPG. Ordinary people sit round a table, smiling, while worse and worse things happen in their lives. Each blow takes something they were good at and something they believed about themselves. The voice is calm, courteous and faintly too bright. It is never graphic, never mocks anyone's pain, and respects whatever has been put off limits.

          The players are Mabel, Idris. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: A pleasant room, a jug of water, a pen for everyone. Paper slides from hand to hand with hardly a sound. Whatever is
          written on it, the faces round the table stay cheerful.
          Anyone may leave at any time. Now, smile.
          Mabel (A bus driver with a beautifully ironed shirt.): Hello. I have a feeling that this is my year.
          Idris (A wedding singer with a day job.): Hello! Lovely to be here. Things are going really well.
          Narrate: People sit smiling round a table, with pens and paper. Describe the pleasant room. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 3428626, "temperature": 0.6}'
    reply:
      text: A cosy room with a jug of water. People sit smiling, with pens and paper. The room is pleasant, with a calm
        atmosphere.
      prompt_tokens: 392
      fresh_tokens: 246
      written_tokens: 29
  - follows: [1, 3]
    messages:
      - user: |-
          Scene: A problem
          Mabel is still smiling.
          Idris is still smiling.
          Scene: A crisis
          Mabel is still smiling.
          Idris is still smiling.
          Scene: A disaster
          Mabel is still smiling.
          Idris is still smiling.
          Scene: A calamity
          Idris is still smiling.
          Mabel is still smiling.
          Scene: What you lost
          Mabel says: “It all went, bit by bit. I have one thing left that I am good at, and I am fine. I am fine.”
          Idris says: “One thing after another, really. I am not who I thought I was. Anyway, how are you?”
          Narrate: Everyone has told what they lost. Describe the sheets on the table, full of crossings-out. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 2172120, "temperature": 0.6}'
    reply:
      text: The sheets on the table, full of crossed-out words. The room is quiet, with only the sound of a jug dripping.
        The faces are still smiling, but the air feels heavy.
      prompt_tokens: 603
      fresh_tokens: 183
      written_tokens: 39
searches:
  - question: the smiling table
    k: 1
    rules: sha256:ce78ce5c9fdb
    found:
      - heading: The smiling table
        text: |-
          A pleasant room, a jug of water, a pen for everyone. Paper slides from hand to hand with hardly a sound. Whatever is
          written on it, the faces round the table stay cheerful.
        source: persist.md
grades:
  - asked: line
    of: sha256:576c341e79bb
    by: local
    score: 0.82
    why: it takes up “People sit smiling round a table, with pens and paper. Describe the pleasant room.”
  - asked: agency
    of: sha256:576c341e79bb
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:576c341e79bb
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:7798d157959b
    by: local
    score: 0.77
    why: it takes up “The sheets lie on the table, mostly crossed out.”
  - asked: agency
    of: sha256:7798d157959b
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:7798d157959b
    by: local
    score: 0.62
    why: no sentence is much like an earlier one
