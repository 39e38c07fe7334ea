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

          The game is Quest Giver. A hiring hall where heroes from every genre and century compete for ridiculous quests. Employers are desperate, applicants are unqualified, and every plan meets a silly obstacle. The voice is a brisk, deadpan recruitment clerk who has seen it all, keeps the jokes short, and leaves the boasting to the applicants.

          The players are Lark, Sunniva, Bram. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Knights, robots, detectives and stranger things share one bench under a board of curling job cards. There is a ticket
          machine, a dying fern and a rack for wet swords. Nobody checks references.
          Narrate: A hiring hall opens for heroes of every age and genre. Describe the absurd queue outside. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13029936, "temperature": 0.6}'
    reply:
      text: 'Knights, robots, detectives, and other heroes queue under a board of job cards. A ticket machine, a dying fern,
        and a rack for wet swords sit in the hall. A brisk clerk greets them at the door. The queue outside is long and
        absurd: a dragon on stilts, a talking parrot,'
      finish: length
      prompt_tokens: 326
      fresh_tokens: 229
      written_tokens: 66
  - follows: [1, 2]
    messages:
      - assistant: Knights, robots, detectives, and other heroes queue under a board of job cards. A ticket machine, a dying
          fern, and a rack for wet swords sit in the hall. A brisk clerk greets them at the door.
      - user: |-
          Scene: Lark is hiring
          Lark (The quest): Persuade the tide to come in on Thursday instead.
          Sunniva steps forward: A substitute geography teacher
          Sunniva says: “I have done this twice before, and one of those times was on purpose.”
          Bram steps forward: A disgraced Olympic fencing referee
          Bram says: “Hire the others if you like. I charge double for rescues.”
          Bram is hired, and scores a point.
          Bram sets out.
          Sunniva (A problem): The map was drawn by someone who hates you.
          Bram says: “I challenge the problem to a dance, and cheat.”
          It works! Bram and Lark each score a point.
          Lark (A problem): You have been elected king of something, and cannot leave.
          Bram says: “I dig. It has never failed me yet.”
          It does not work. Bram presses on regardless.
          Scene: Sunniva is hiring
          Sunniva (The quest): Get my deposit back from a lich.
          Bram steps forward: The ghost of a lighthouse keeper
          Bram says: “I do not know the meaning of fear, or of several other words.”
          Lark steps forward: A Victorian lady balloonist
          Lark says: “My references are all dead, which shows how dangerous my work is.”
          Lark is hired, and scores a point.
          Lark sets out.
          Bram (A problem): Geese. Hundreds of them.
          Lark says: “I sell tickets, and hire help with the takings.”
          It does not work. Lark presses on regardless.
          Sunniva (A problem): There is a form to fill in, and the office shut in 1842.
          Lark says: “I put on a false moustache and declare myself the inspector.”
          It works! Lark and Sunniva each score a point.
          Scene: Bram is hiring
          Bram (The quest): Break into heaven and fetch my umbrella.
          Lark steps forward: A Viking on a gap year
          Lark says: “Nobody ever suspects me. Look at me. Would you?”
          Sunniva steps forward: A pirate with a law degree
          Sunniva says: “I work for biscuits, and I bring my own rope.”
          Sunniva is hired, and scores a point.
          Narrate: The hiring hall closes. Employee of the month: Lark. Describe the underwhelming prize. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 11335531, "temperature": 0.6}'
    reply:
      text: The hiring hall closes with a dull clang. The prize is a small, slightly moldy apple. The employees all agree
        that it's a bit of a joke, but they're too busy to care.
      prompt_tokens: 905
      fresh_tokens: 532
      written_tokens: 42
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
grades:
  - asked: line
    of: sha256:cb729be7fe51
    by: local
    score: 0.64
    why: it takes up “A hiring hall opens for heroes of every age and genre. Describe the absurd queue outside.”
  - asked: agency
    of: sha256:cb729be7fe51
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:cb729be7fe51
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:63df49d20d39
    by: local
    score: 0.69
    why: 'it takes up “The hiring hall closes. Employee of the month: Lark. Describe the underwhelming prize.”'
  - asked: agency
    of: sha256:63df49d20d39
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:63df49d20d39
    by: local
    score: 0.82
    why: no sentence is much like an earlier one
