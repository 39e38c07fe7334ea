# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Hunger and transforming: You can change whenever you wish, and at Hunger 5 you have no choice. The change lasts a minute for each point of Hunger.
          As a wolf you win every challenge, and can lower Hunger by eating raw flesh.

          Our rulings: These are ours, not the author's. Two to five play, and a GM rates challenges. The first two players each write down one
          of the shared answers. The bag holds 30 sweet pieces and 6 spicy,
          never put back. Help cannot bring a draw below one piece, but Hunger can. A meal takes off one Hunger. A secret takes off
          one Moonsick, if told in human shape and new to its hearer. A change lasts at least a minute, wins any challenge that you
          were facing, and leaves Hunger at 4 or less. The game also ends when everyone is a beast.

          Moonsick and secrets: When a change ends, Moonsick rises by 1 if you chose it and by 3 if you did not. At 10 you stay the beast for good.
          Telling a packmate a secret lowers it.

          Question about Moonsick Family: how much moonsick do i get if im forced to change
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: When you are forced to change, you do not get any additional Moonsick points. The rule states that when a change
        ends, Moonsick rises by 1 if you chose it and by 3 if you did not. Since you are forced to change, you did not choose
        it, so you only get 1 Moonsick point.
      prompt_tokens: 351
      fresh_tokens: 260
      written_tokens: 72
  - follows: [1, 1]
    messages:
      - user: |-
          Ending the session: Play stops when the bag is empty.

          Our rulings: These are ours, not the author's. Two to five play, and a GM rates challenges. The first two players each write down one
          of the shared answers. The bag holds 30 sweet pieces and 6 spicy,
          never put back. Help cannot bring a draw below one piece, but Hunger can. A meal takes off one Hunger. A secret takes off
          one Moonsick, if told in human shape and new to its hearer. A change lasts at least a minute, wins any challenge that you
          were facing, and leaves Hunger at 4 or less. The game also ends when everyone is a beast.

          Challenges and jerky: A bag holds a lot of sweet jerky and a little spicy. A challenge is rated from 1 to 3, and you draw that many pieces. One
          spicy piece means failure. Each packmate who helps saves you a piece, and so does each point of Hunger that you take.

          Question about Moonsick Family: do the jerky pieces go back in the bag
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: No, the jerky pieces do not go back in the bag. The bag holds 30 sweet pieces and 6 spicy pieces, and once drawn,
        they are not put back.
      prompt_tokens: 327
      fresh_tokens: 236
      written_tokens: 38
  - follows: [2, 1]
    messages:
      - user: |-
          Challenges and jerky: A bag holds a lot of sweet jerky and a little spicy. A challenge is rated from 1 to 3, and you draw that many pieces. One
          spicy piece means failure. Each packmate who helps saves you a piece, and so does each point of Hunger that you take.

          Our rulings: These are ours, not the author's. Two to five play, and a GM rates challenges. The first two players each write down one
          of the shared answers. The bag holds 30 sweet pieces and 6 spicy,
          never put back. Help cannot bring a draw below one piece, but Hunger can. A meal takes off one Hunger. A secret takes off
          one Moonsick, if told in human shape and new to its hearer. A change lasts at least a minute, wins any challenge that you
          were facing, and leaves Hunger at 4 or less. The game also ends when everyone is a beast.

          Moonsick and secrets: When a change ends, Moonsick rises by 1 if you chose it and by 3 if you did not. At 10 you stay the beast for good.
          Telling a packmate a secret lowers it.

          Question about Moonsick Family: How do I get my moonsick down?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: To reduce your Moonsick, you can tell a packmate a secret. When you tell a secret, it lowers your Moonsick by
        1. If you don't tell a secret, your Moonsick will rise by 1 when a change ends.
      prompt_tokens: 365
      fresh_tokens: 274
      written_tokens: 55
searches:
  - question: how much moonsick do i get if im forced to change
    k: 3
    role: packmate
    rules: sha256:8f4b127d922b
    found:
      - heading: Moonsick and secrets
        text: |-
          When a change ends, Moonsick rises by 1 if you chose it and by 3 if you did not. At 10 you stay the beast for good.
          Telling a packmate a secret lowers it.
        source: moonsick-family.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to five play, and a GM rates challenges. The first two players each write down one
          of the shared answers. The bag holds 30 sweet pieces and 6 spicy,
          never put back. Help cannot bring a draw below one piece, but Hunger can. A meal takes off one Hunger. A secret takes off
          one Moonsick, if told in human shape and new to its hearer. A change lasts at least a minute, wins any challenge that you
          were facing, and leaves Hunger at 4 or less. The game also ends when everyone is a beast.
        source: moonsick-family.md
      - heading: Hunger and transforming
        text: |-
          You can change whenever you wish, and at Hunger 5 you have no choice. The change lasts a minute for each point of Hunger.
          As a wolf you win every challenge, and can lower Hunger by eating raw flesh.
        source: moonsick-family.md
  - question: do the jerky pieces go back in the bag
    k: 3
    role: packmate
    rules: sha256:8f4b127d922b
    found:
      - heading: Challenges and jerky
        text: |-
          A bag holds a lot of sweet jerky and a little spicy. A challenge is rated from 1 to 3, and you draw that many pieces. One
          spicy piece means failure. Each packmate who helps saves you a piece, and so does each point of Hunger that you take.
        source: moonsick-family.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to five play, and a GM rates challenges. The first two players each write down one
          of the shared answers. The bag holds 30 sweet pieces and 6 spicy,
          never put back. Help cannot bring a draw below one piece, but Hunger can. A meal takes off one Hunger. A secret takes off
          one Moonsick, if told in human shape and new to its hearer. A change lasts at least a minute, wins any challenge that you
          were facing, and leaves Hunger at 4 or less. The game also ends when everyone is a beast.
        source: moonsick-family.md
      - heading: Ending the session
        text: Play stops when the bag is empty.
        source: moonsick-family.md
  - question: How do I get my moonsick down?
    k: 3
    role: packmate
    rules: sha256:8f4b127d922b
    found:
      - heading: Moonsick and secrets
        text: |-
          When a change ends, Moonsick rises by 1 if you chose it and by 3 if you did not. At 10 you stay the beast for good.
          Telling a packmate a secret lowers it.
        source: moonsick-family.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to five play, and a GM rates challenges. The first two players each write down one
          of the shared answers. The bag holds 30 sweet pieces and 6 spicy,
          never put back. Help cannot bring a draw below one piece, but Hunger can. A meal takes off one Hunger. A secret takes off
          one Moonsick, if told in human shape and new to its hearer. A change lasts at least a minute, wins any challenge that you
          were facing, and leaves Hunger at 4 or less. The game also ends when everyone is a beast.
        source: moonsick-family.md
      - heading: Challenges and jerky
        text: |-
          A bag holds a lot of sweet jerky and a little spicy. A challenge is rated from 1 to 3, and you draw that many pieces. One
          spicy piece means failure. Each packmate who helps saves you a piece, and so does each point of Hunger that you take.
        source: moonsick-family.md
