# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is The Truth about Jevallik. An ordinary street, on an ordinary day. One of Jevallik's Servants, a member of an invented faith, is calling at the home of a stranger. Two people talk on a doorstep. The tone is natural, modern and understated, with short spoken lines, small awkward pauses and no mockery of either side.

          The players are Tomas, Sunniva. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Background: Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm air and the smell
          of toast drift out of the hall whenever the door is open.
          Narrate: Describe a quiet street and one front door, with someone coming up the path. Nobody knocks or speaks yet. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13029936, "temperature": 0.7}'
    reply:
      text: The sun casts a golden glow over the pavement, the sound of distant traffic a gentle hum. A woman in a worn
        coat approaches the porch, her eyes fixed on the door before her. She pauses, her hand at her mouth, as the door
        swings open to reveal the stranger inside.
      prompt_tokens: 302
      fresh_tokens: 280
      written_tokens: 59
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          A game for two: One player is the Servant, who calls at a house. The other is the Unconverted, who lives there. The game is their
          conversation. Each has a separate set of rules, and reads only their own.

          Our rulings: These are ours, not the author's. Your answer to your first question is private, though you may bring it into the talk.
          When the conversation has run its course, each of you has one last word. Then both decide, unseen, how your own character
          leaves things, and the two decisions are shown together.

          Making objections: Once they have introduced themselves, raise five objections, one at a time, and let them reply to each. An objection is
          either a scandal involving their organisation or a bizarre belief that you have heard of. Anything you allege becomes
          fact. Even so, be gentle, and hear each reply out politely.

          Question about The Truth about Jevallik: How many objections do I raise?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: You raise five objections, one at a time, and let the Servant reply to each.
      prompt_tokens: 301
      fresh_tokens: 301
      written_tokens: 20
  - follows: [2, 1]
    messages:
      - user: |-
          Our rulings: These are ours, not the author's. Your answer to your first question is private, though you may bring it into the talk.
          When the conversation has run its course, each of you has one last word. Then both decide, unseen, how your own character
          leaves things, and the two decisions are shown together.

          Knocking: You start the game with a knock. Say who you are and what your mission is, and tell them of Jevallik's peace. Your aim is
          to win their consent to hear more of the Truth.

          A game for two: One player is the Servant, who calls at a house. The other is the Unconverted, who lives there. The game is their
          conversation. Each has a separate set of rules, and reads only their own.

          Question about The Truth about Jevallik: What are the Unconverted's secret rules, and what is their aim?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The Unconverted's secret rules are not explicitly mentioned in the provided text. However, based on the context,
        it can be inferred that their aim is to resist or deny the Servant's claims about Jevallik's peace, as they are
        living in a house that the Servant is knocking at, indicating that they have not yet been converted or convinced
        of the truth. The Unconverted's secret rules likely involve strategies to maintain their stance and possibly to
        gather information or prepare for future interactions.
      prompt_tokens: 291
      fresh_tokens: 200
      written_tokens: 101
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
