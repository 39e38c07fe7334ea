# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Leaving together or separately: After the sixth reaction, each of you secretly chooses between leaving together and leaving separately. Both choices
          are shown at once. If they match, say what burden has lifted from you. If they differ, tell who goes, and in what way.

          Describing something: In turn, pick out one thing nearby and tell the other about it: its look, sound and feel, how it came to be there, and
          what drew your attention.

          The six reactions: The listener answers in one of six ways: with a compliment, with a memory you share, with something that went unsaid,
          with an idea of what to do together, by coming closer, or by steering away from a painful subject. Each reaction can
          be used once in the whole game, by either player. Whoever reacted describes the next thing.

          Question about Rendezvous: she already used the compliment, can i use it too
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the game of Rendezvous, each reaction can only be used once by either player. Since the compliment has already
        been used by the first player, the second player cannot use it again.
      prompt_tokens: 288
      fresh_tokens: 197
      written_tokens: 40
  - follows: [1, 1]
    messages:
      - user: |-
          The six reactions: The listener answers in one of six ways: with a compliment, with a memory you share, with something that went unsaid,
          with an idea of what to do together, by coming closer, or by steering away from a painful subject. Each reaction can
          be used once in the whole game, by either player. Whoever reacted describes the next thing.

          The mood of the meeting: You were close once, and it has been a long while. Now you are in the same place, and ordinary things seem unusually
          sharp: a draught, a far-off voice, the way the light falls. It is easier to look at them than at each other. The
          authors wrote the game for two people who are far apart and miss one another.

          Leaving together or separately: After the sixth reaction, each of you secretly chooses between leaving together and leaving separately. Both choices
          are shown at once. If they match, say what burden has lifted from you. If they differ, tell who goes, and in what way.

          Question about Rendezvous: what if one picks together and the other separately
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: If one player chooses to leave together and the other separately, the game will end with a mismatch in their
        choices. The player who chose to leave separately will reveal who goes and in what way, while the player who chose
        to leave together will have to accept the mismatch and move forward without the option of leaving together. The
        burden of the mismatch will be acknowledged, and the game will conclude.
      prompt_tokens: 326
      fresh_tokens: 234
      written_tokens: 79
  - follows: [2, 1]
    messages:
      - user: |-
          The mood of the meeting: You were close once, and it has been a long while. Now you are in the same place, and ordinary things seem unusually
          sharp: a draught, a far-off voice, the way the light falls. It is easier to look at them than at each other. The
          authors wrote the game for two people who are far apart and miss one another.

          Your past: Settle four things, by choice or by a roll. You were quiet, desperate, transactional, awkward or cosy. You parted
          because of growth, necessity, ambition, accident or death. The subject you avoid is loss, family, transition, betrayal
          or the future. You meet at the usual café, a spot agreed in advance, the beach at night, the backyard of one of your
          houses, or a faraway airport.

          Our rulings: These are ours, not the authors'. The players take turns to settle the four parts of their past, and a roll uses a
          five-sided die. The first player describes first. Both players answer the closing question.

          Question about Rendezvous: is there a time limit on my turn
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The rules do not specify a time limit on your turn in the game. The passage does not mention any constraints
        on the length of a player's turn. Players take turns to settle the four parts of their past, and a roll uses a five-sided
        die, but there is no indication of a time limit for each turn.
      prompt_tokens: 334
      fresh_tokens: 242
      written_tokens: 66
searches:
  - question: she already used the compliment, can i use it too
    k: 3
    role: visitor
    rules: sha256:fc13387b7500
    found:
      - heading: The six reactions
        text: |-
          The listener answers in one of six ways: with a compliment, with a memory you share, with something that went unsaid,
          with an idea of what to do together, by coming closer, or by steering away from a painful subject. Each reaction can
          be used once in the whole game, by either player. Whoever reacted describes the next thing.
        source: rendezvous.md
      - heading: Describing something
        text: |-
          In turn, pick out one thing nearby and tell the other about it: its look, sound and feel, how it came to be there, and
          what drew your attention.
        source: rendezvous.md
      - heading: Leaving together or separately
        text: |-
          After the sixth reaction, each of you secretly chooses between leaving together and leaving separately. Both choices
          are shown at once. If they match, say what burden has lifted from you. If they differ, tell who goes, and in what way.
        source: rendezvous.md
  - question: what if one picks together and the other separately
    k: 3
    role: visitor
    rules: sha256:fc13387b7500
    found:
      - heading: Leaving together or separately
        text: |-
          After the sixth reaction, each of you secretly chooses between leaving together and leaving separately. Both choices
          are shown at once. If they match, say what burden has lifted from you. If they differ, tell who goes, and in what way.
        source: rendezvous.md
      - heading: The mood of the meeting
        text: |-
          You were close once, and it has been a long while. Now you are in the same place, and ordinary things seem unusually
          sharp: a draught, a far-off voice, the way the light falls. It is easier to look at them than at each other. The
          authors wrote the game for two people who are far apart and miss one another.
        source: rendezvous.md
      - heading: The six reactions
        text: |-
          The listener answers in one of six ways: with a compliment, with a memory you share, with something that went unsaid,
          with an idea of what to do together, by coming closer, or by steering away from a painful subject. Each reaction can
          be used once in the whole game, by either player. Whoever reacted describes the next thing.
        source: rendezvous.md
  - question: is there a time limit on my turn
    k: 3
    role: visitor
    rules: sha256:fc13387b7500
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the authors'. The players take turns to settle the four parts of their past, and a roll uses a
          five-sided die. The first player describes first. Both players answer the closing question.
        source: rendezvous.md
      - heading: Your past
        text: |-
          Settle four things, by choice or by a roll. You were quiet, desperate, transactional, awkward or cosy. You parted
          because of growth, necessity, ambition, accident or death. The subject you avoid is loss, family, transition, betrayal
          or the future. You meet at the usual café, a spot agreed in advance, the beach at night, the backyard of one of your
          houses, or a faraway airport.
        source: rendezvous.md
      - heading: The mood of the meeting
        text: |-
          You were close once, and it has been a long while. Now you are in the same place, and ordinary things seem unusually
          sharp: a draught, a far-off voice, the way the light falls. It is easier to look at them than at each other. The
          authors wrote the game for two people who are far apart and miss one another.
        source: rendezvous.md
