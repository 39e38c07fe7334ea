# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          The land of Alphabetia: Everything here is made of letters. Rivers run in italics past forests of tall Ts, sheep graze in lower case, and the
          Capital shines on its hill. Knock anything hard enough and it rattles.

          Rolling the die: The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a difficulty and
          the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie included, makes matters worse.

          Making a knight: One player is the GM, and everyone else is a knight. Open the dictionary at random. From that page take one word as your
          name, and an adjective, a verb and a noun as your Strengths. A knight called Plum might be plucky, able to plunge, and
          the owner of a plume.

          Question about Word Warriors: how do i get my name
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: To get your name in Word Warriors, you need to be a knight. When you create your knight, the GM will have you
        open the dictionary at random and take one word as your name, along with an adjective, a verb, and a noun as your
        Strengths. So, the process involves being a knight and following the specific steps outlined for creating a knight
        in the game.
      prompt_tokens: 290
      fresh_tokens: 198
      written_tokens: 78
  - follows: [1, 1]
    messages:
      - user: |-
          Using a Strength: A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2. A ladle adds 1 for rapping a goblin on
          the head, and 2 for serving soup.

          Rolling the die: The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a difficulty and
          the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie included, makes matters worse.

          Our rulings: These are ours, not the author's. One to five knights play. Difficulty runs from 1 to 7 and is set before the roll. One
          Strength counts at a time. Letters drop only after a successful roll, into a pool that all share. A new Strength must be
          a real adjective, verb or noun, and uses up its letters. An inflected word gives its dictionary form, so RAN lets you
          run. The quest ends when the knights agree that it has.

          Question about Word Warriors: rolled exactly the difficulty, is that a pass
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the context of the rules provided, rolling exactly the difficulty does not result in a pass. The rules state
        that a result above the difficulty succeeds, and anything else, including a tie, makes matters worse. Therefore,
        rolling exactly the difficulty does not meet the criteria for success.
      prompt_tokens: 325
      fresh_tokens: 234
      written_tokens: 57
  - follows: [2, 1]
    messages:
      - user: |-
          Dropped letters and new Strengths: A beaten obstacle may shed letters. Knights spell words from them, and each word becomes a Strength. If a troll is
          cheered up and drops GRUMPY, a knight might take P, R and Y, and from then on be able to pry.

          Our rulings: These are ours, not the author's. One to five knights play. Difficulty runs from 1 to 7 and is set before the roll. One
          Strength counts at a time. Letters drop only after a successful roll, into a pool that all share. A new Strength must be
          a real adjective, verb or noun, and uses up its letters. An inflected word gives its dictionary form, so RAN lets you
          run. The quest ends when the knights agree that it has.

          Using a Strength: A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2. A ladle adds 1 for rapping a goblin on
          the head, and 2 for serving soup.

          Question about Word Warriors: whats the bonus if my strength is spot on
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: If your Strength is spot on, you get a bonus of 2 to the roll. According to the passage, "A Strength that applies
        adds 1 to the roll, and one that fits perfectly adds 2."
      prompt_tokens: 327
      fresh_tokens: 236
      written_tokens: 45
searches:
  - question: how do i get my name
    k: 3
    role: knight
    rules: sha256:0971957cf31d
    found:
      - heading: Making a knight
        text: |-
          One player is the GM, and everyone else is a knight. Open the dictionary at random. From that page take one word as your
          name, and an adjective, a verb and a noun as your Strengths. A knight called Plum might be plucky, able to plunge, and
          the owner of a plume.
        source: word-warriors.md
      - heading: Rolling the die
        text: |-
          The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a difficulty and
          the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie included, makes matters worse.
        source: word-warriors.md
      - heading: The land of Alphabetia
        text: |-
          Everything here is made of letters. Rivers run in italics past forests of tall Ts, sheep graze in lower case, and the
          Capital shines on its hill. Knock anything hard enough and it rattles.
        source: word-warriors.md
  - question: rolled exactly the difficulty, is that a pass
    k: 3
    role: knight
    rules: sha256:0971957cf31d
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. One to five knights play. Difficulty runs from 1 to 7 and is set before the roll. One
          Strength counts at a time. Letters drop only after a successful roll, into a pool that all share. A new Strength must be
          a real adjective, verb or noun, and uses up its letters. An inflected word gives its dictionary form, so RAN lets you
          run. The quest ends when the knights agree that it has.
        source: word-warriors.md
      - heading: Rolling the die
        text: |-
          The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a difficulty and
          the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie included, makes matters worse.
        source: word-warriors.md
      - heading: Using a Strength
        text: |-
          A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2. A ladle adds 1 for rapping a goblin on
          the head, and 2 for serving soup.
        source: word-warriors.md
  - question: whats the bonus if my strength is spot on
    k: 3
    role: knight
    rules: sha256:0971957cf31d
    found:
      - heading: Using a Strength
        text: |-
          A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2. A ladle adds 1 for rapping a goblin on
          the head, and 2 for serving soup.
        source: word-warriors.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. One to five knights play. Difficulty runs from 1 to 7 and is set before the roll. One
          Strength counts at a time. Letters drop only after a successful roll, into a pool that all share. A new Strength must be
          a real adjective, verb or noun, and uses up its letters. An inflected word gives its dictionary form, so RAN lets you
          run. The quest ends when the knights agree that it has.
        source: word-warriors.md
      - heading: Dropped letters and new Strengths
        text: |-
          A beaten obstacle may shed letters. Knights spell words from them, and each word becomes a Strength. If a troll is
          cheered up and drops GRUMPY, a knight might take P, R and Y, and from then on be able to pry.
        source: word-warriors.md
