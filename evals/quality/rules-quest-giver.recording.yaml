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
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Problems on the quest: This stage is optional. Going round from the Employer's left, everyone but the hired Adventurer poses one problem, and
          the Adventurer explains a solution. The Adventurer rolls one d6, and another for each player who liked the answer. Any
          5 or 6 overcomes the problem, and scores a point each for Adventurer and Employer.

          Our rulings: These are ours, not the author's. Three to six play. Adventurers speak in turn, and the Employer may put further
          questions to all of them before hiring. The Employer decides whether the quest is played, and poses its last problem.
          Everyone but the hired Adventurer may lend a die, and they decide at the same time. Players who tie share the win.

          Writing the applicants: In each round one player is the Employer and the others are Adventurers. Every Adventurer secretly writes down a
          character, from whatever genre they please. The characters are dealt out at random so that no writer gets their own,
          and stay hidden for now.

          Question about Quest Giver: can i end up with the character i wrote
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: No, you cannot end up with the character you wrote. The characters are dealt out at random so that no writer
        gets their own character.
      prompt_tokens: 328
      fresh_tokens: 237
      written_tokens: 29
  - follows: [2, 1]
    messages:
      - user: |-
          Writing the applicants: In each round one player is the Employer and the others are Adventurers. Every Adventurer secretly writes down a
          character, from whatever genre they please. The characters are dealt out at random so that no writer gets their own,
          and stay hidden for now.

          Our rulings: These are ours, not the author's. Three to six play. Adventurers speak in turn, and the Employer may put further
          questions to all of them before hiring. The Employer decides whether the quest is played, and poses its last problem.
          Everyone but the hired Adventurer may lend a die, and they decide at the same time. Players who tie share the win.

          Problems on the quest: This stage is optional. Going round from the Employer's left, everyone but the hired Adventurer poses one problem, and
          the Adventurer explains a solution. The Adventurer rolls one d6, and another for each player who liked the answer. Any
          5 or 6 overcomes the problem, and scores a point each for Adventurer and Employer.

          Question about Quest Giver: how many dice do i roll for a problem
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the given scenario, when a problem is posed by the Employer, the Adventurers who liked the answer decide
        at the same time. The Adventurer rolls one d6, and another for each player who liked the answer. Therefore, the
        Adventurer rolls one d6, and each player who liked the answer rolls one d6 as well. The total number of dice rolled
        for a problem is 1 (by the Adventurer) plus the number of players who liked the answer.
      prompt_tokens: 328
      fresh_tokens: 237
      written_tokens: 98
  - follows: [3, 1]
    messages:
      - user: |-
          The pitch and the interview: The Employer describes a quest. Each Adventurer then reveals who they are and argues for the job. The Employer hires
          one of them whenever ready, and that Adventurer scores a point.

          Our rulings: These are ours, not the author's. Three to six play. Adventurers speak in turn, and the Employer may put further
          questions to all of them before hiring. The Employer decides whether the quest is played, and poses its last problem.
          Everyone but the hired Adventurer may lend a die, and they decide at the same time. Players who tie share the win.

          Problems on the quest: This stage is optional. Going round from the Employer's left, everyone but the hired Adventurer poses one problem, and
          the Adventurer explains a solution. The Adventurer rolls one d6, and another for each player who liked the answer. Any
          5 or 6 overcomes the problem, and scores a point each for Adventurer and Employer.

          Question about Quest Giver: how much gold does the quest pay
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The rules do not specify how much gold the quest pays.
      prompt_tokens: 314
      fresh_tokens: 222
      written_tokens: 13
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
  - question: can i end up with the character i wrote
    k: 3
    role: player
    rules: sha256:b753a8828d26
    found:
      - heading: Writing the applicants
        text: |-
          In each round one player is the Employer and the others are Adventurers. Every Adventurer secretly writes down a
          character, from whatever genre they please. The characters are dealt out at random so that no writer gets their own,
          and stay hidden for now.
        source: quest-giver.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to six play. Adventurers speak in turn, and the Employer may put further
          questions to all of them before hiring. The Employer decides whether the quest is played, and poses its last problem.
          Everyone but the hired Adventurer may lend a die, and they decide at the same time. Players who tie share the win.
        source: quest-giver.md
      - heading: Problems on the quest
        text: |-
          This stage is optional. Going round from the Employer's left, everyone but the hired Adventurer poses one problem, and
          the Adventurer explains a solution. The Adventurer rolls one d6, and another for each player who liked the answer. Any
          5 or 6 overcomes the problem, and scores a point each for Adventurer and Employer.
        source: quest-giver.md
  - question: how many dice do i roll for a problem
    k: 3
    role: player
    rules: sha256:b753a8828d26
    found:
      - heading: Problems on the quest
        text: |-
          This stage is optional. Going round from the Employer's left, everyone but the hired Adventurer poses one problem, and
          the Adventurer explains a solution. The Adventurer rolls one d6, and another for each player who liked the answer. Any
          5 or 6 overcomes the problem, and scores a point each for Adventurer and Employer.
        source: quest-giver.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to six play. Adventurers speak in turn, and the Employer may put further
          questions to all of them before hiring. The Employer decides whether the quest is played, and poses its last problem.
          Everyone but the hired Adventurer may lend a die, and they decide at the same time. Players who tie share the win.
        source: quest-giver.md
      - heading: Writing the applicants
        text: |-
          In each round one player is the Employer and the others are Adventurers. Every Adventurer secretly writes down a
          character, from whatever genre they please. The characters are dealt out at random so that no writer gets their own,
          and stay hidden for now.
        source: quest-giver.md
  - question: how much gold does the quest pay
    k: 3
    role: player
    rules: sha256:b753a8828d26
    found:
      - heading: Problems on the quest
        text: |-
          This stage is optional. Going round from the Employer's left, everyone but the hired Adventurer poses one problem, and
          the Adventurer explains a solution. The Adventurer rolls one d6, and another for each player who liked the answer. Any
          5 or 6 overcomes the problem, and scores a point each for Adventurer and Employer.
        source: quest-giver.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to six play. Adventurers speak in turn, and the Employer may put further
          questions to all of them before hiring. The Employer decides whether the quest is played, and poses its last problem.
          Everyone but the hired Adventurer may lend a die, and they decide at the same time. Players who tie share the win.
        source: quest-giver.md
      - heading: The pitch and the interview
        text: |-
          The Employer describes a quest. Each Adventurer then reveals who they are and argues for the job. The Employer hires
          one of them whenever ready, and that Adventurer scores a point.
        source: quest-giver.md
