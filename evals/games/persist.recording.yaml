# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Persist - A 200 Word RPG. Ordinary people sit round a table, smiling, while worse and worse things happen in their lives. Each blow takes something they were good at and something they believed about themselves. The voice is calm, courteous and faintly too bright. It is never graphic, never mocks anyone's pain, and respects whatever has been put off limits.

          The players are Mabel, Idris. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Anyone may leave at any time. Now, smile.
          Mabel (A bus driver with a beautifully ironed shirt.): Hello. I have a feeling that this is my year.
          Idris (A wedding singer with a day job.): Hello! Lovely to be here. Things are going really well.
          Background: A pleasant room, a jug of water, a pen for everyone. Paper slides from hand to hand with hardly a sound. Whatever is
          written on it, the faces round the table stay cheerful.
          Narrate: People sit smiling round a table, with pens and paper. Describe the pleasant room. At most 30 words.
    options: '{"max_tokens": 84, "seed": 3428626, "temperature": 0.7}'
    reply:
      text: A room with a gentle glow, the smell of old books and coffee. The walls are lined with books, their spines gleaming
        with age. A small fire crackles in a hearth, casting a warm light. The air is crisp with the scent of pine and wood
        polish. A jug of water sits on a low table, its surface a mirror for the faces of the people who sit there, their
        smiles
      finish: length
      prompt_tokens: 358
      fresh_tokens: 287
      written_tokens: 84
  - follows: [1, 2]
    messages:
      - assistant: A room with a gentle glow, the smell of old books and coffee. The walls are lined with books, their spines
          gleaming with age. A small fire crackles in a hearth, casting a warm light. The air is crisp with the scent of
          pine and wood polish.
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
          Mabel: It all went, bit by bit. I have one thing left that I am good at, and I am fine. I am fine.
          Idris: One thing after another, really. I am not who I thought I was. Anyway, how are you?
          Narrate: Everyone has told what they lost. Describe the sheets on the table, full of crossings-out. At most 30 words.
    options: '{"max_tokens": 84, "seed": 2172120, "temperature": 0.7}'
    reply:
      text: The sheets are spread out in a tangled mess, each line crossed out with a flourish. The words are in a neat
        hand, but the lines have become a blur, as if the hand trying to cross them grew tired and clumsy. The notes are
        strewn about, some falling into the water jug, and some fluttering like birds from the table.
      prompt_tokens: 589
      fresh_tokens: 173
      written_tokens: 72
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
