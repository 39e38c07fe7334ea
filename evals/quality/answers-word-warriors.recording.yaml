# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          Making a knight: One player is the GM, and everyone else is a knight. Open the dictionary at random. From that page take one word as your
          name, and an adjective, a verb and a noun as your Strengths. A knight called Plum might be plucky, able to plunge, and
          the owner of a plume.

          The land of Alphabetia: Everything here is made of letters. Rivers run in italics past forests of tall Ts, sheep graze in lower case, and the
          Capital shines on its hill. Knock anything hard enough and it rattles.

          Rolling the die: The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a difficulty and
          the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie included, makes matters worse.

          Using a Strength: A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2. A ladle adds 1 for rapping a goblin on
          the head, and 2 for serving soup.

          Dropped letters and new Strengths: A beaten obstacle may shed letters. Knights spell words from them, and each word becomes a Strength. If a troll is
          cheered up and drops GRUMPY, a knight might take P, R and Y, and from then on be able to pry.

          Quests: The knights might hunt for the Synt-Axe, which remakes the world at a stroke, or face the Minyons, an army of badly
          spelled monsters.

          Our rulings: These are ours, not the author's. One to five knights play. Difficulty runs from 1 to 7 and is set before the roll. One
          Strength counts at a time. Letters drop only after a successful roll, into a pool that all share. A new Strength must be
          a real adjective, verb or noun, and uses up its letters. An inflected word gives its dictionary form, so RAN lets you
          run. The quest ends when the knights agree that it has.

          Our rulings on the dictionary: A page is a run of neighbouring entries from the word lists of Wonderwords, by Maxim Rebguns, with offensive words left
          out. Spelling is also checked against the tables of LemmInflect, by Brad Jascob. Both are under the MIT licence.

          Question: how do i get my name
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["One player is
      the GM, and everyone else is a knight.", "Open the dictionary at random.", "From that page take one word as your name,
      and an adjective, a verb and a noun as your Strengths.", "A knight called Plum might be plucky, able to plunge, and
      the owner of a plume.", "Everything here is made of letters.", "Rivers run in italics past forests of tall Ts, sheep
      graze in lower case, and the Capital shines on its hill.", "Knock anything hard enough and it rattles.", "The GM tells
      of the land, and the knights say what they do.", "If the outcome is in doubt, the GM names a difficulty and the knight
      rolls a d6.", "A result above the difficulty succeeds.", "Anything else, a tie included, makes matters worse.", "A
      Strength that applies adds 1 to the roll, and one that fits perfectly adds 2.", "A ladle adds 1 for rapping a goblin
      on the head, and 2 for serving soup.", "A beaten obstacle may shed letters.", "Knights spell words from them, and
      each word becomes a Strength.", "If a troll is cheered up and drops GRUMPY, a knight might take P, R and Y, and from
      then on be able to pry.", "The knights might hunt for the Synt-Axe, which remakes the world at a stroke, or face the
      Minyons, an army of badly spelled monsters.", "These are ours, not the author''s.", "One to five knights play.", "Difficulty
      runs from 1 to 7 and is set before the roll.", "One Strength counts at a time.", "Letters drop only after a successful
      roll, into a pool that all share.", "A new Strength must be a real adjective, verb or noun, and uses up its letters.",
      "An inflected word gives its dictionary form, so RAN lets you run.", "The quest ends when the knights agree that it
      has.", "A page is a run of neighbouring entries from the word lists of Wonderwords, by Maxim Rebguns, with offensive
      words left out.", "Spelling is also checked against the tables of LemmInflect, by Brad Jascob.", "Both are under the
      MIT licence.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{ "quote": "From that page take one word as your name, and an adjective, a verb and a noun'
      finish: length
      prompt_tokens: 587
      fresh_tokens: 587
      written_tokens: 24
  - follows: [1, 1]
    messages:
      - user: |-
          Making a knight: One player is the GM, and everyone else is a knight. Open the dictionary at random. From that page take one word as your
          name, and an adjective, a verb and a noun as your Strengths. A knight called Plum might be plucky, able to plunge, and
          the owner of a plume.

          The land of Alphabetia: Everything here is made of letters. Rivers run in italics past forests of tall Ts, sheep graze in lower case, and the
          Capital shines on its hill. Knock anything hard enough and it rattles.

          Rolling the die: The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a difficulty and
          the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie included, makes matters worse.

          Using a Strength: A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2. A ladle adds 1 for rapping a goblin on
          the head, and 2 for serving soup.

          Dropped letters and new Strengths: A beaten obstacle may shed letters. Knights spell words from them, and each word becomes a Strength. If a troll is
          cheered up and drops GRUMPY, a knight might take P, R and Y, and from then on be able to pry.

          Quests: The knights might hunt for the Synt-Axe, which remakes the world at a stroke, or face the Minyons, an army of badly
          spelled monsters.

          Our rulings: These are ours, not the author's. One to five knights play. Difficulty runs from 1 to 7 and is set before the roll. One
          Strength counts at a time. Letters drop only after a successful roll, into a pool that all share. A new Strength must be
          a real adjective, verb or noun, and uses up its letters. An inflected word gives its dictionary form, so RAN lets you
          run. The quest ends when the knights agree that it has.

          Our rulings on the dictionary: A page is a run of neighbouring entries from the word lists of Wonderwords, by Maxim Rebguns, with offensive words left
          out. Spelling is also checked against the tables of LemmInflect, by Brad Jascob. Both are under the MIT licence.

          Question: rolled exactly the difficulty, is that a pass
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["One player is
      the GM, and everyone else is a knight.", "Open the dictionary at random.", "From that page take one word as your name,
      and an adjective, a verb and a noun as your Strengths.", "A knight called Plum might be plucky, able to plunge, and
      the owner of a plume.", "Everything here is made of letters.", "Rivers run in italics past forests of tall Ts, sheep
      graze in lower case, and the Capital shines on its hill.", "Knock anything hard enough and it rattles.", "The GM tells
      of the land, and the knights say what they do.", "If the outcome is in doubt, the GM names a difficulty and the knight
      rolls a d6.", "A result above the difficulty succeeds.", "Anything else, a tie included, makes matters worse.", "A
      Strength that applies adds 1 to the roll, and one that fits perfectly adds 2.", "A ladle adds 1 for rapping a goblin
      on the head, and 2 for serving soup.", "A beaten obstacle may shed letters.", "Knights spell words from them, and
      each word becomes a Strength.", "If a troll is cheered up and drops GRUMPY, a knight might take P, R and Y, and from
      then on be able to pry.", "The knights might hunt for the Synt-Axe, which remakes the world at a stroke, or face the
      Minyons, an army of badly spelled monsters.", "These are ours, not the author''s.", "One to five knights play.", "Difficulty
      runs from 1 to 7 and is set before the roll.", "One Strength counts at a time.", "Letters drop only after a successful
      roll, into a pool that all share.", "A new Strength must be a real adjective, verb or noun, and uses up its letters.",
      "An inflected word gives its dictionary form, so RAN lets you run.", "The quest ends when the knights agree that it
      has.", "A page is a run of neighbouring entries from the word lists of Wonderwords, by Maxim Rebguns, with offensive
      words left out.", "Spelling is also checked against the tables of LemmInflect, by Brad Jascob.", "Both are under the
      MIT licence.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: |-
        { "quote": "A result above the difficulty succeeds."

          }
      prompt_tokens: 590
      fresh_tokens: 37
      written_tokens: 16
  - follows: [2, 1]
    messages:
      - user: |-
          Making a knight: One player is the GM, and everyone else is a knight. Open the dictionary at random. From that page take one word as your
          name, and an adjective, a verb and a noun as your Strengths. A knight called Plum might be plucky, able to plunge, and
          the owner of a plume.

          The land of Alphabetia: Everything here is made of letters. Rivers run in italics past forests of tall Ts, sheep graze in lower case, and the
          Capital shines on its hill. Knock anything hard enough and it rattles.

          Rolling the die: The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a difficulty and
          the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie included, makes matters worse.

          Using a Strength: A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2. A ladle adds 1 for rapping a goblin on
          the head, and 2 for serving soup.

          Dropped letters and new Strengths: A beaten obstacle may shed letters. Knights spell words from them, and each word becomes a Strength. If a troll is
          cheered up and drops GRUMPY, a knight might take P, R and Y, and from then on be able to pry.

          Quests: The knights might hunt for the Synt-Axe, which remakes the world at a stroke, or face the Minyons, an army of badly
          spelled monsters.

          Our rulings: These are ours, not the author's. One to five knights play. Difficulty runs from 1 to 7 and is set before the roll. One
          Strength counts at a time. Letters drop only after a successful roll, into a pool that all share. A new Strength must be
          a real adjective, verb or noun, and uses up its letters. An inflected word gives its dictionary form, so RAN lets you
          run. The quest ends when the knights agree that it has.

          Our rulings on the dictionary: A page is a run of neighbouring entries from the word lists of Wonderwords, by Maxim Rebguns, with offensive words left
          out. Spelling is also checked against the tables of LemmInflect, by Brad Jascob. Both are under the MIT licence.

          Question: whats the bonus if my strength is spot on
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["One player is
      the GM, and everyone else is a knight.", "Open the dictionary at random.", "From that page take one word as your name,
      and an adjective, a verb and a noun as your Strengths.", "A knight called Plum might be plucky, able to plunge, and
      the owner of a plume.", "Everything here is made of letters.", "Rivers run in italics past forests of tall Ts, sheep
      graze in lower case, and the Capital shines on its hill.", "Knock anything hard enough and it rattles.", "The GM tells
      of the land, and the knights say what they do.", "If the outcome is in doubt, the GM names a difficulty and the knight
      rolls a d6.", "A result above the difficulty succeeds.", "Anything else, a tie included, makes matters worse.", "A
      Strength that applies adds 1 to the roll, and one that fits perfectly adds 2.", "A ladle adds 1 for rapping a goblin
      on the head, and 2 for serving soup.", "A beaten obstacle may shed letters.", "Knights spell words from them, and
      each word becomes a Strength.", "If a troll is cheered up and drops GRUMPY, a knight might take P, R and Y, and from
      then on be able to pry.", "The knights might hunt for the Synt-Axe, which remakes the world at a stroke, or face the
      Minyons, an army of badly spelled monsters.", "These are ours, not the author''s.", "One to five knights play.", "Difficulty
      runs from 1 to 7 and is set before the roll.", "One Strength counts at a time.", "Letters drop only after a successful
      roll, into a pool that all share.", "A new Strength must be a real adjective, verb or noun, and uses up its letters.",
      "An inflected word gives its dictionary form, so RAN lets you run.", "The quest ends when the knights agree that it
      has.", "A page is a run of neighbouring entries from the word lists of Wonderwords, by Maxim Rebguns, with offensive
      words left out.", "Spelling is also checked against the tables of LemmInflect, by Brad Jascob.", "Both are under the
      MIT licence.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{ "quote": "A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2'
      finish: length
      prompt_tokens: 590
      fresh_tokens: 37
      written_tokens: 24
  - follows: [3, 1]
    messages:
      - user: |-
          Making a knight: One player is the GM, and everyone else is a knight. Open the dictionary at random. From that page take one word as your
          name, and an adjective, a verb and a noun as your Strengths. A knight called Plum might be plucky, able to plunge, and
          the owner of a plume.

          The land of Alphabetia: Everything here is made of letters. Rivers run in italics past forests of tall Ts, sheep graze in lower case, and the
          Capital shines on its hill. Knock anything hard enough and it rattles.

          Rolling the die: The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a difficulty and
          the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie included, makes matters worse.

          Using a Strength: A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2. A ladle adds 1 for rapping a goblin on
          the head, and 2 for serving soup.

          Dropped letters and new Strengths: A beaten obstacle may shed letters. Knights spell words from them, and each word becomes a Strength. If a troll is
          cheered up and drops GRUMPY, a knight might take P, R and Y, and from then on be able to pry.

          Quests: The knights might hunt for the Synt-Axe, which remakes the world at a stroke, or face the Minyons, an army of badly
          spelled monsters.

          Our rulings: These are ours, not the author's. One to five knights play. Difficulty runs from 1 to 7 and is set before the roll. One
          Strength counts at a time. Letters drop only after a successful roll, into a pool that all share. A new Strength must be
          a real adjective, verb or noun, and uses up its letters. An inflected word gives its dictionary form, so RAN lets you
          run. The quest ends when the knights agree that it has.

          Our rulings on the dictionary: A page is a run of neighbouring entries from the word lists of Wonderwords, by Maxim Rebguns, with offensive words left
          out. Spelling is also checked against the tables of LemmInflect, by Brad Jascob. Both are under the MIT licence.

          Question: two of my words fit, do i get both
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["One player is
      the GM, and everyone else is a knight.", "Open the dictionary at random.", "From that page take one word as your name,
      and an adjective, a verb and a noun as your Strengths.", "A knight called Plum might be plucky, able to plunge, and
      the owner of a plume.", "Everything here is made of letters.", "Rivers run in italics past forests of tall Ts, sheep
      graze in lower case, and the Capital shines on its hill.", "Knock anything hard enough and it rattles.", "The GM tells
      of the land, and the knights say what they do.", "If the outcome is in doubt, the GM names a difficulty and the knight
      rolls a d6.", "A result above the difficulty succeeds.", "Anything else, a tie included, makes matters worse.", "A
      Strength that applies adds 1 to the roll, and one that fits perfectly adds 2.", "A ladle adds 1 for rapping a goblin
      on the head, and 2 for serving soup.", "A beaten obstacle may shed letters.", "Knights spell words from them, and
      each word becomes a Strength.", "If a troll is cheered up and drops GRUMPY, a knight might take P, R and Y, and from
      then on be able to pry.", "The knights might hunt for the Synt-Axe, which remakes the world at a stroke, or face the
      Minyons, an army of badly spelled monsters.", "These are ours, not the author''s.", "One to five knights play.", "Difficulty
      runs from 1 to 7 and is set before the roll.", "One Strength counts at a time.", "Letters drop only after a successful
      roll, into a pool that all share.", "A new Strength must be a real adjective, verb or noun, and uses up its letters.",
      "An inflected word gives its dictionary form, so RAN lets you run.", "The quest ends when the knights agree that it
      has.", "A page is a run of neighbouring entries from the word lists of Wonderwords, by Maxim Rebguns, with offensive
      words left out.", "Spelling is also checked against the tables of LemmInflect, by Brad Jascob.", "Both are under the
      MIT licence.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{ "quote": "A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2'
      finish: length
      prompt_tokens: 591
      fresh_tokens: 38
      written_tokens: 24
  - follows: [4, 1]
    messages:
      - user: |-
          Making a knight: One player is the GM, and everyone else is a knight. Open the dictionary at random. From that page take one word as your
          name, and an adjective, a verb and a noun as your Strengths. A knight called Plum might be plucky, able to plunge, and
          the owner of a plume.

          The land of Alphabetia: Everything here is made of letters. Rivers run in italics past forests of tall Ts, sheep graze in lower case, and the
          Capital shines on its hill. Knock anything hard enough and it rattles.

          Rolling the die: The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a difficulty and
          the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie included, makes matters worse.

          Using a Strength: A Strength that applies adds 1 to the roll, and one that fits perfectly adds 2. A ladle adds 1 for rapping a goblin on
          the head, and 2 for serving soup.

          Dropped letters and new Strengths: A beaten obstacle may shed letters. Knights spell words from them, and each word becomes a Strength. If a troll is
          cheered up and drops GRUMPY, a knight might take P, R and Y, and from then on be able to pry.

          Quests: The knights might hunt for the Synt-Axe, which remakes the world at a stroke, or face the Minyons, an army of badly
          spelled monsters.

          Our rulings: These are ours, not the author's. One to five knights play. Difficulty runs from 1 to 7 and is set before the roll. One
          Strength counts at a time. Letters drop only after a successful roll, into a pool that all share. A new Strength must be
          a real adjective, verb or noun, and uses up its letters. An inflected word gives its dictionary form, so RAN lets you
          run. The quest ends when the knights agree that it has.

          Our rulings on the dictionary: A page is a run of neighbouring entries from the word lists of Wonderwords, by Maxim Rebguns, with offensive words left
          out. Spelling is also checked against the tables of LemmInflect, by Brad Jascob. Both are under the MIT licence.

          Question: can we have a horse
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["One player is
      the GM, and everyone else is a knight.", "Open the dictionary at random.", "From that page take one word as your name,
      and an adjective, a verb and a noun as your Strengths.", "A knight called Plum might be plucky, able to plunge, and
      the owner of a plume.", "Everything here is made of letters.", "Rivers run in italics past forests of tall Ts, sheep
      graze in lower case, and the Capital shines on its hill.", "Knock anything hard enough and it rattles.", "The GM tells
      of the land, and the knights say what they do.", "If the outcome is in doubt, the GM names a difficulty and the knight
      rolls a d6.", "A result above the difficulty succeeds.", "Anything else, a tie included, makes matters worse.", "A
      Strength that applies adds 1 to the roll, and one that fits perfectly adds 2.", "A ladle adds 1 for rapping a goblin
      on the head, and 2 for serving soup.", "A beaten obstacle may shed letters.", "Knights spell words from them, and
      each word becomes a Strength.", "If a troll is cheered up and drops GRUMPY, a knight might take P, R and Y, and from
      then on be able to pry.", "The knights might hunt for the Synt-Axe, which remakes the world at a stroke, or face the
      Minyons, an army of badly spelled monsters.", "These are ours, not the author''s.", "One to five knights play.", "Difficulty
      runs from 1 to 7 and is set before the roll.", "One Strength counts at a time.", "Letters drop only after a successful
      roll, into a pool that all share.", "A new Strength must be a real adjective, verb or noun, and uses up its letters.",
      "An inflected word gives its dictionary form, so RAN lets you run.", "The quest ends when the knights agree that it
      has.", "A page is a run of neighbouring entries from the word lists of Wonderwords, by Maxim Rebguns, with offensive
      words left out.", "Spelling is also checked against the tables of LemmInflect, by Brad Jascob.", "Both are under the
      MIT licence.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{ "quote": "The knights might hunt for the Synt-Axe, which remakes the world at a stroke'
      finish: length
      prompt_tokens: 586
      fresh_tokens: 33
      written_tokens: 24
searches:
  - question: how do i get my name
    k: 3
    role: gm
    rules: sha256:0971957cf31d
    found:
      - heading: Making a knight
        text: |-
          One player is the GM, and everyone else is a knight. Open the dictionary at random. From that page take one word as your
          name, and an adjective, a verb and a noun as your Strengths. A knight called Plum might be plucky, able to plunge, and
          the owner of a plume.
        source: word-warriors.md
      - heading: Dropped letters and new Strengths
        text: |-
          A beaten obstacle may shed letters. Knights spell words from them, and each word becomes a Strength. If a troll is
          cheered up and drops GRUMPY, a knight might take P, R and Y, and from then on be able to pry.
        source: word-warriors.md
      - heading: Rolling the die
        text: |-
          The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a difficulty and
          the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie included, makes matters worse.
        source: word-warriors.md
  - question: rolled exactly the difficulty, is that a pass
    k: 3
    role: gm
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
    role: gm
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
  - question: two of my words fit, do i get both
    k: 3
    role: gm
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
  - question: can we have a horse
    k: 3
    role: gm
    rules: sha256:0971957cf31d
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. One to five knights play. Difficulty runs from 1 to 7 and is set before the roll. One
          Strength counts at a time. Letters drop only after a successful roll, into a pool that all share. A new Strength must be
          a real adjective, verb or noun, and uses up its letters. An inflected word gives its dictionary form, so RAN lets you
          run. The quest ends when the knights agree that it has.
        source: word-warriors.md
      - heading: Making a knight
        text: |-
          One player is the GM, and everyone else is a knight. Open the dictionary at random. From that page take one word as your
          name, and an adjective, a verb and a noun as your Strengths. A knight called Plum might be plucky, able to plunge, and
          the owner of a plume.
        source: word-warriors.md
      - heading: Dropped letters and new Strengths
        text: |-
          A beaten obstacle may shed letters. Knights spell words from them, and each word becomes a Strength. If a troll is
          cheered up and drops GRUMPY, a knight might take P, R and Y, and from then on be able to pry.
        source: word-warriors.md
sortings:
  - line: how do i get my name
    among: [6 texts]
    examples: sha256:35ae69181772
    shares:
      '0': 0.052
      '1': 0.147
      '2': 0.177
      '3': 0.095
      '4': 0.328
      '5': 0.642
  - line: rolled exactly the difficulty, is that a pass
    among: [14 texts]
    examples: sha256:bb2012e56fd2
    shares:
      '0': 0.053
      '1': 0.139
      '2': 0.619
      '3': 0.208
      '4': 0.332
      '5': 0.14
      '6': 0.16
      '7': 0.145
      '8': 0.204
      '9': 0.109
      '10': 0.647
      '11': 0.13
      '12': 0.102
      '13': 0.037
  - line: rolled exactly the difficulty, is that a pass
    among: [7 texts]
    examples: sha256:241c9d260c9f
    shares:
      '0': 0.287
      '1': 0.535
      '2': 0.631
      '3': 0.365
      '4': 0.49
      '5': 0.088
      '6': 0.213
  - line: whats the bonus if my strength is spot on
    among: [3 texts]
    examples: sha256:5d2345b28234
    shares:
      '0': 0.372
      '1': 0.306
      '2': 0.515
  - line: two of my words fit, do i get both
    among: [3 texts]
    examples: sha256:5d2345b28234
    shares:
      '0': 0.201
      '1': 0.091
      '2': 0.459
  - line: can we have a horse
    among: [14 texts]
    examples: sha256:bb2012e56fd2
    shares:
      '0': 0.153
      '1': 0.216
      '2': 0.018
      '3': 0.183
      '4': 0.1
      '5': 0.226
      '6': 0.25
      '7': 0.245
      '8': 0.171
      '9': 0.122
      '10': 0.038
      '11': 0.147
      '12': 0.211
      '13': 0.097
  - line: can we have a horse
    among: [1 texts]
    examples: sha256:a14efccfbfe6
    shares:
      '0': 0.205
