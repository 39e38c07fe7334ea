# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Disagreeing: When players want different things, each of them tosses a coin. Heads takes control of the cat, and tails gives way.

          How the cat changes: If two or more coins land heads, all those players get their way at once, and the cat's body alters horribly to make
          that possible. Between two players this happens one time in four.

          Our rulings: These are ours, not the author's. Two to six share the cat. Anyone may declare a deed, though the table prompts each in
          turn. To object, say what the cat does instead. With no heads, the cat does nothing. The narrator names each change, and
          it is permanent. After each deed, the narrator says whether John can still leave.

          Question about We Are Sorry: we both got heads, now what
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: When two or more players get heads, all those players get their way at once, and the cat's body alters horribly
        to make that possible. Between two players, this happens one time in four. In this case, since both players got
        heads, the cat's body will alter to accommodate both players' desires. The narrator will name each change, and it
        will be permanent. After each deed, the narrator says whether John can still leave.
      prompt_tokens: 266
      fresh_tokens: 175
      written_tokens: 90
  - follows: [1, 1]
    messages:
      - user: |-
          Disagreeing: When players want different things, each of them tosses a coin. Heads takes control of the cat, and tails gives way.

          How the cat changes: If two or more coins land heads, all those players get their way at once, and the cat's body alters horribly to make
          that possible. Between two players this happens one time in four.

          Our rulings: These are ours, not the author's. Two to six share the cat. Anyone may declare a deed, though the table prompts each in
          turn. To object, say what the cat does instead. With no heads, the cat does nothing. The narrator names each change, and
          it is permanent. After each deed, the narrator says whether John can still leave.

          Question about We Are Sorry: and if nobody gets heads?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: If nobody gets heads, the cat does nothing.
      prompt_tokens: 265
      fresh_tokens: 15
      written_tokens: 11
  - follows: [2, 1]
    messages:
      - user: |-
          Disagreeing: When players want different things, each of them tosses a coin. Heads takes control of the cat, and tails gives way.

          How the cat changes: If two or more coins land heads, all those players get their way at once, and the cat's body alters horribly to make
          that possible. Between two players this happens one time in four.

          The end: Play stops once John is unable to get out of the house.

          Question about We Are Sorry: when does this game end
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The game ends when John is unable to get out of the house, as stated in the rules.
      prompt_tokens: 202
      fresh_tokens: 36
      written_tokens: 21
searches:
  - question: we both got heads, now what
    k: 3
    role: cat
    rules: sha256:a4315f8c53fa
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six share the cat. Anyone may declare a deed, though the table prompts each in
          turn. To object, say what the cat does instead. With no heads, the cat does nothing. The narrator names each change, and
          it is permanent. After each deed, the narrator says whether John can still leave.
        source: we-are-sorry.md
      - heading: How the cat changes
        text: |-
          If two or more coins land heads, all those players get their way at once, and the cat's body alters horribly to make
          that possible. Between two players this happens one time in four.
        source: we-are-sorry.md
      - heading: Disagreeing
        text: When players want different things, each of them tosses a coin. Heads takes control of the cat, and tails
          gives way.
        source: we-are-sorry.md
  - question: and if nobody gets heads?
    k: 3
    role: cat
    rules: sha256:a4315f8c53fa
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six share the cat. Anyone may declare a deed, though the table prompts each in
          turn. To object, say what the cat does instead. With no heads, the cat does nothing. The narrator names each change, and
          it is permanent. After each deed, the narrator says whether John can still leave.
        source: we-are-sorry.md
      - heading: How the cat changes
        text: |-
          If two or more coins land heads, all those players get their way at once, and the cat's body alters horribly to make
          that possible. Between two players this happens one time in four.
        source: we-are-sorry.md
      - heading: Disagreeing
        text: When players want different things, each of them tosses a coin. Heads takes control of the cat, and tails
          gives way.
        source: we-are-sorry.md
  - question: when does this game end
    k: 3
    role: cat
    rules: sha256:a4315f8c53fa
    found:
      - heading: The end
        text: Play stops once John is unable to get out of the house.
        source: we-are-sorry.md
      - heading: How the cat changes
        text: |-
          If two or more coins land heads, all those players get their way at once, and the cat's body alters horribly to make
          that possible. Between two players this happens one time in four.
        source: we-are-sorry.md
      - heading: Disagreeing
        text: When players want different things, each of them tosses a coin. Heads takes control of the cat, and tails
          gives way.
        source: we-are-sorry.md
