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

          The game is The Truth about Jevallik. An ordinary street, on an ordinary day. One of Jevallik's Servants, a member of an invented faith, is calling at the home of a stranger. Two people talk on a doorstep. The tone is natural, modern and understated, with short spoken lines, small awkward pauses and no mockery of either side.

          The players are Tomas, Sunniva. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm air and the smell
          of toast drift out of the hall whenever the door is open.
          Narrate: Describe a quiet street and one front door, with someone coming up the path. Nobody knocks or speaks yet. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13029936, "temperature": 0.6}'
    reply:
      text: The door swings open. A woman in a worn coat steps inside, closing it behind her.
      prompt_tokens: 336
      fresh_tokens: 336
      written_tokens: 20
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          A game for two: One player is the Servant, who calls at a house. The other is the Unconverted, who lives there. The game is their
          conversation. Each has a separate set of rules, and reads only their own.

          The street and the doorstep: Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm air and the smell
          of toast drift out of the hall whenever the door is open.

          Who the Unconverted is: You are at home when one of those strange Servants calls. Decide what you were in the middle of. Something about this
          caller says that you could help them get free. Your aim: coax the Servant into sharing their doubts.

          Making objections: Once they have introduced themselves, raise five objections, one at a time, and let them reply to each. An objection is
          either a scandal involving their organisation or a bizarre belief that you have heard of. Anything you allege becomes
          fact. Even so, be gentle, and hear each reply out politely.

          Our rulings: These are ours, not the author's. Your answer to your first question is private, though you may bring it into the talk.
          When the conversation has run its course, each of you has one last word. Then both decide, unseen, how your own character
          leaves things, and the two decisions are shown together.

          Question: How many objections do I raise?
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["One player is
      the Servant, who calls at a house.", "The other is the Unconverted, who lives there.", "The game is their conversation.",
      "Each has a separate set of rules, and reads only their own.", "Bins stand out for collection, and a radio is playing
      somewhere.", "The step is worn in the middle.", "Warm air and the smell of toast drift out of the hall whenever the
      door is open.", "You are at home when one of those strange Servants calls.", "Decide what you were in the middle of.",
      "Something about this caller says that you could help them get free.", "Your aim: coax the Servant into sharing their
      doubts.", "Once they have introduced themselves, raise five objections, one at a time, and let them reply to each.",
      "An objection is either a scandal involving their organisation or a bizarre belief that you have heard of.", "Anything
      you allege becomes fact.", "Even so, be gentle, and hear each reply out politely.", "These are ours, not the author''s.",
      "Your answer to your first question is private, though you may bring it into the talk.", "When the conversation has
      run its course, each of you has one last word.", "Then both decide, unseen, how your own character leaves things,
      and the two decisions are shown together.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "Once they have introduced themselves, raise five objections, one at a time, and let them reply'
      finish: length
      prompt_tokens: 379
      fresh_tokens: 321
      written_tokens: 24
  - follows: [2, 1]
    messages:
      - user: |-
          A game for two: One player is the Servant, who calls at a house. The other is the Unconverted, who lives there. The game is their
          conversation. Each has a separate set of rules, and reads only their own.

          The street and the doorstep: Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm air and the smell
          of toast drift out of the hall whenever the door is open.

          Who the Servant is: You joined Jevallik's Servants not long ago. The faith is controversial, but love sends you from house to house with it.
          Before you begin, decide what frightened you at the previous door.

          Knocking: You start the game with a knock. Say who you are and what your mission is, and tell them of Jevallik's peace. Your aim is
          to win their consent to hear more of the Truth.

          Answering objections: Each objection has some truth in it. Start every answer with one of five openings, and use each exactly one time: quote
          the scriptures; admit that it once troubled you too; say that the news has overblown it; grant that Servants have faults;
          or say that you believe something else.

          Our rulings: These are ours, not the author's. Your answer to your first question is private, though you may bring it into the talk.
          When the conversation has run its course, each of you has one last word. Then both decide, unseen, how your own character
          leaves things, and the two decisions are shown together.

          Question: What are the Unconverted's secret rules, and what is their aim?
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["One player is
      the Servant, who calls at a house.", "The other is the Unconverted, who lives there.", "The game is their conversation.",
      "Each has a separate set of rules, and reads only their own.", "Bins stand out for collection, and a radio is playing
      somewhere.", "The step is worn in the middle.", "Warm air and the smell of toast drift out of the hall whenever the
      door is open.", "You joined Jevallik''s Servants not long ago.", "The faith is controversial, but love sends you from
      house to house with it.", "Before you begin, decide what frightened you at the previous door.", "You start the game
      with a knock.", "Say who you are and what your mission is, and tell them of Jevallik''s peace.", "Your aim is to win
      their consent to hear more of the Truth.", "Each objection has some truth in it.", "Start every answer with one of
      five openings, and use each exactly one time: quote the scriptures; admit that it once troubled you too; say that
      the news has overblown it; grant that Servants have faults; or say that you believe something else.", "These are ours,
      not the author''s.", "Your answer to your first question is private, though you may bring it into the talk.", "When
      the conversation has run its course, each of you has one last word.", "Then both decide, unseen, how your own character
      leaves things, and the two decisions are shown together.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The rules do not say." }'
      prompt_tokens: 429
      fresh_tokens: 272
      written_tokens: 13
searches:
  - question: the street and the doorstep
    k: 1
    rules: sha256:4cdee8ac01c3
    found:
      - heading: The street and the doorstep
        text: |-
          Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm air and the smell
          of toast drift out of the hall whenever the door is open.
        source: the-truth-about-jevallik.md
  - question: How many objections do I raise?
    k: 3
    role: unconverted
    rules: sha256:fffba7939365
    found:
      - heading: Making objections
        text: |-
          Once they have introduced themselves, raise five objections, one at a time, and let them reply to each. An objection is
          either a scandal involving their organisation or a bizarre belief that you have heard of. Anything you allege becomes
          fact. Even so, be gentle, and hear each reply out politely.
        source: the-truth-about-jevallik.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Your answer to your first question is private, though you may bring it into the talk.
          When the conversation has run its course, each of you has one last word. Then both decide, unseen, how your own character
          leaves things, and the two decisions are shown together.
        source: the-truth-about-jevallik.md
      - heading: A game for two
        text: |-
          One player is the Servant, who calls at a house. The other is the Unconverted, who lives there. The game is their
          conversation. Each has a separate set of rules, and reads only their own.
        source: the-truth-about-jevallik.md
  - question: What are the Unconverted's secret rules, and what is their aim?
    k: 3
    role: servant
    rules: sha256:0b4533a25d21
    found:
      - heading: A game for two
        text: |-
          One player is the Servant, who calls at a house. The other is the Unconverted, who lives there. The game is their
          conversation. Each has a separate set of rules, and reads only their own.
        source: the-truth-about-jevallik.md
      - heading: Knocking
        text: |-
          You start the game with a knock. Say who you are and what your mission is, and tell them of Jevallik's peace. Your aim is
          to win their consent to hear more of the Truth.
        source: the-truth-about-jevallik.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Your answer to your first question is private, though you may bring it into the talk.
          When the conversation has run its course, each of you has one last word. Then both decide, unseen, how your own character
          leaves things, and the two decisions are shown together.
        source: the-truth-about-jevallik.md
sortings:
  - line: How many objections do I raise?
    among: [4 texts]
    examples: sha256:09876d7ab33c
    shares:
      '0': 0.694
      '1': 0.486
      '2': 0.611
      '3': 0.641
  - line: What are the Unconverted's secret rules, and what is their aim?
    among: [6 texts]
    examples: sha256:67baa6cae7e8
    shares:
      '0': 0.15
      '1': 0.402
      '2': 0.205
      '3': 0.306
      '4': 0.207
      '5': 0.366
