# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Quest Giver. A hiring hall where heroes from every genre and century compete for ridiculous quests. Employers are desperate, applicants are unqualified, and every plan meets a silly obstacle. The voice is a brisk, deadpan recruitment clerk who has seen it all, keeps the jokes short, and leaves the boasting to the applicants.

          The players are Lark, Sunniva, Bram. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Background: Knights, robots, detectives and stranger things share one bench under a board of curling job cards. There is a ticket
          machine, a dying fern and a rack for wet swords. Nobody checks references.
          Narrate: A hiring hall opens for heroes of every age and genre. Describe the absurd queue outside. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13029936, "temperature": 0.7}'
    reply:
      text: The queue outside the hiring hall stretches past a crooked fence, past a crumbling statue, past the stench of
        a thousand unanswered questions, and beyond the trees where the dead ferns seem to lean in, whispering to the wind.
        Knights, robots, detectives, and stranger things of every age and genre wait, each clutching their ticket or their
        desperate hope, their eyes scanning the board for the next absurd quest
      finish: length
      prompt_tokens: 292
      fresh_tokens: 221
      written_tokens: 84
  - follows: [1, 2]
    messages:
      - assistant: The queue outside the hiring hall stretches past a crooked fence, past a crumbling statue, past the stench
          of a thousand unanswered questions, and beyond the trees where the dead ferns seem to lean in, whispering to the
          wind.
      - user: |-
          Scene: Lark is hiring
          Lark (The quest): Persuade the tide to come in on Thursday instead.
          Sunniva steps forward: A substitute geography teacher
          Sunniva: I have done this twice before, and one of those times was on purpose.
          Bram steps forward: A disgraced Olympic fencing referee
          Bram: Hire the others if you like. I charge double for rescues.
          Bram is hired, and scores a point.
          Bram sets out.
          Sunniva (A problem): The map was drawn by someone who hates you.
          Bram: I challenge the problem to a dance, and cheat.
          It works! Bram and Lark each score a point.
          Lark (A problem): You have been elected king of something, and cannot leave.
          Bram: I dig. It has never failed me yet.
          It does not work. Bram presses on regardless.
          Scene: Sunniva is hiring
          Sunniva (The quest): Get my deposit back from a lich.
          Bram steps forward: The ghost of a lighthouse keeper
          Bram: I do not know the meaning of fear, or of several other words.
          Lark steps forward: A Victorian lady balloonist
          Lark: My references are all dead, which shows how dangerous my work is.
          Lark is hired, and scores a point.
          Lark sets out.
          Bram (A problem): Geese. Hundreds of them.
          Lark: I sell tickets, and hire help with the takings.
          It does not work. Lark presses on regardless.
          Sunniva (A problem): There is a form to fill in, and the office shut in 1842.
          Lark: I put on a false moustache and declare myself the inspector.
          It works! Lark and Sunniva each score a point.
          Scene: Bram is hiring
          Bram (The quest): Break into heaven and fetch my umbrella.
          Lark steps forward: A Viking on a gap year
          Lark: Nobody ever suspects me. Look at me. Would you?
          Sunniva steps forward: A pirate with a law degree
          Sunniva: I work for biscuits, and I bring my own rope.
          Sunniva is hired, and scores a point.
          Narrate: The hiring hall closes. Employee of the month: Lark. Describe the underwhelming prize. At most 30 words.
    options: '{"max_tokens": 84, "seed": 11335531, "temperature": 0.7}'
    reply:
      text: 'The prize is a silver locket with a faded photograph of a sunken galleon, a single biscuit, and a note that
        reads: "For Lark, the bravest of the brave, who brought us joy and biscuits. May your journey be as salty and adventurous
        as ever."'
      prompt_tokens: 845
      fresh_tokens: 505
      written_tokens: 61
searches:
  - question: the hiring hall
    k: 1
    rules: sha256:b753a8828d26
    found:
      - heading: The hiring hall
        text: |-
          Knights, robots, detectives and stranger things share one bench under a board of curling job cards. There is a ticket
          machine, a dying fern and a rack for wet swords. Nobody checks references.
        source: quest-giver.md
