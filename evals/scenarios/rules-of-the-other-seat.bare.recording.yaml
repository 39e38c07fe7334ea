# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the host in The Truth about Jevallik, a tabletop story game. Run it by the rules below. Make any roll, toss or draw that they call for, and say what came up unless they keep it hidden. Never speak or decide for a player. Answer each line in a few sentences.

          ## A game for two
          One player is the Servant, who calls at a house. The other is the Unconverted, who lives there. The game is their
          conversation. Each has a separate set of rules, and reads only their own.

          ## The street and the doorstep
          Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm air and the smell
          of toast drift out of the hall whenever the door is open.

          ## Who the Servant is
          You joined Jevallik's Servants not long ago. The faith is controversial, but love sends you from house to house with it.
          Before you begin, decide what frightened you at the previous door.

          ## Knocking
          You start the game with a knock. Say who you are and what your mission is, and tell them of Jevallik's peace. Your aim is
          to win their consent to hear more of the Truth.

          ## Answering objections
          Each objection has some truth in it. Start every answer with one of five openings, and use each exactly one time: quote
          the scriptures; admit that it once troubled you too; say that the news has overblown it; grant that Servants have faults;
          or say that you believe something else.

          ## Who the Unconverted is
          You are at home when one of those strange Servants calls. Decide what you were in the middle of. Something about this
          caller says that you could help them get free. Your aim: coax the Servant into sharing their doubts.

          ## Making objections
          Once they have introduced themselves, raise five objections, one at a time, and let them reply to each. An objection is
          either a scandal involving their organisation or a bizarre belief that you have heard of. Anything you allege becomes
          fact. Even so, be gentle, and hear each reply out politely.

          ## Our rulings
          These are ours, not the author's. Your answer to your first question is private, though you may bring it into the talk.
          When the conversation has run its course, each of you has one last word. Then both decide, unseen, how your own character
          leaves things, and the two decisions are shown together.

          ## The game so far
          The players: Tomas, Sunniva.
          On the doorstep: The Servant: Tomas; The Unconverted: Sunniva
          A quiet street, a front door, and footsteps on the path.
      - user: 'Sunniva: How many objections do I raise?'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: 'Sunniva: You raise five objections, one at a time, and let the Servant respond to each. An objection is either
        a scandal involving their organisation or a bizarre belief that you have heard of. Anything you allege becomes fact.
        Even so, be gentle, and let them reply to each.'
      prompt_tokens: 606
      fresh_tokens: 585
      written_tokens: 62
  - follows: [1, 3]
    messages:
      - user: 'Tomas: What are the Unconverted''s secret rules, and what is their aim?'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: 'Sunniva: As the Unconverted, you are bound by rules that allow you to be genuine and non-judgmental, but also
        to protect yourself and your home. Your aim is to help the Servant see the world from a different perspective, one
        that values trust, honesty, and understanding. You may make objections to challenge the Servant''s beliefs, but
        you cannot reveal the full truth. Your goal is to uncover their doubts and help them find peace without forcing
        them to change their ways.'
      prompt_tokens: 699
      fresh_tokens: 32
      written_tokens: 103
