# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Adding up to 21: Total the cards of the spell. An ace is worth 1, and a jack, queen or king 10. Below 17 you fail. From 17 to 20 you
          succeed, but there is a catch. On exactly 21 you succeed, and gain something more. If you go bust, over 21, you still
          succeed, and the GM makes a hard move.

          The nine playbooks: Choose from the Ancient, the Jackdaw, the Coven, the Debtor, the Possessed, the Hacker, the Knight, the Queen and the
          Arcanist. A playbook says who you are, and has no rules of its own.

          Demesne: Ground that you have claimed as your own. It lets you draw more cards.

          Question about 21 Pacts: do i have hp
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The provided text does not mention anything about HP (Hit Points) in the context of the 21 Pacts game. The information
        given focuses on the rules of the game, specifically the scoring system for the 21 Pacts, the playbooks available,
        and the Demesne mechanic. There is no mention of HP in the text.
      prompt_tokens: 276
      fresh_tokens: 276
      written_tokens: 69
  - follows: [1, 1]
    messages:
      - user: |-
          Making a move: When you try something that matters and might not work, first say what you do. The GM can also demand a move because of
          what is happening. Turn up the top card of your stack. Then choose: turn up the next one as well, or add a card from
          your hand. Resources can add further cards.

          Your stack and your hand: Use one pack for each three players, rounding up and leaving out the GM. Everyone is dealt a stack of 13 cards, their
          deep store of magic. Nobody may look through a stack or rearrange it, not even its owner. Its top four cards become your
          hand, the power that you can control, and a hand never holds more than four. The undealt cards stay in the centre.

          Refilling your hand by meditation: To get a card back, spend time in the story on meditating, channelling or a rite that suits you. Then draw the top card
          of your stack into your hand. You cannot do this while you hold four.

          Question about 21 Pacts: how do i get cards back in my hand
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: To get cards back in your hand in 21 Pacts, you can meditate, channel, or perform a rite that suits you, then
        draw the top card from your stack into your hand. This can be done while you are not holding four cards in your
        hand.
      prompt_tokens: 330
      fresh_tokens: 239
      written_tokens: 57
  - follows: [2, 1]
    messages:
      - user: |-
          Making a move: When you try something that matters and might not work, first say what you do. The GM can also demand a move because of
          what is happening. Turn up the top card of your stack. Then choose: turn up the next one as well, or add a card from
          your hand. Resources can add further cards.

          Your stack and your hand: Use one pack for each three players, rounding up and leaving out the GM. Everyone is dealt a stack of 13 cards, their
          deep store of magic. Nobody may look through a stack or rearrange it, not even its owner. Its top four cards become your
          hand, the power that you can control, and a hand never holds more than four. The undealt cards stay in the centre.

          Discards and an empty stack: The cards that you spend go to your own discard pile. Once your stack is used up, those discards are shuffled to form a
          fresh one.

          Question about 21 Pacts: what happens once my stack is gone
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: Once your stack is gone, the cards from your discard pile are shuffled to form a new stack. This new stack becomes
        your new source of cards to draw from, allowing you to continue playing the game.
      prompt_tokens: 311
      fresh_tokens: 61
      written_tokens: 42
searches:
  - question: do i have hp
    k: 3
    role: player
    rules: sha256:54419aab316d
    found:
      - heading: Demesne
        text: Ground that you have claimed as your own. It lets you draw more cards.
        source: 21-pacts.md
      - heading: The nine playbooks
        text: |-
          Choose from the Ancient, the Jackdaw, the Coven, the Debtor, the Possessed, the Hacker, the Knight, the Queen and the
          Arcanist. A playbook says who you are, and has no rules of its own.
        source: 21-pacts.md
      - heading: Adding up to 21
        text: |-
          Total the cards of the spell. An ace is worth 1, and a jack, queen or king 10. Below 17 you fail. From 17 to 20 you
          succeed, but there is a catch. On exactly 21 you succeed, and gain something more. If you go bust, over 21, you still
          succeed, and the GM makes a hard move.
        source: 21-pacts.md
  - question: how do i get cards back in my hand
    k: 3
    role: player
    rules: sha256:54419aab316d
    found:
      - heading: Refilling your hand by meditation
        text: |-
          To get a card back, spend time in the story on meditating, channelling or a rite that suits you. Then draw the top card
          of your stack into your hand. You cannot do this while you hold four.
        source: 21-pacts.md
      - heading: Your stack and your hand
        text: |-
          Use one pack for each three players, rounding up and leaving out the GM. Everyone is dealt a stack of 13 cards, their
          deep store of magic. Nobody may look through a stack or rearrange it, not even its owner. Its top four cards become your
          hand, the power that you can control, and a hand never holds more than four. The undealt cards stay in the centre.
        source: 21-pacts.md
      - heading: Making a move
        text: |-
          When you try something that matters and might not work, first say what you do. The GM can also demand a move because of
          what is happening. Turn up the top card of your stack. Then choose: turn up the next one as well, or add a card from
          your hand. Resources can add further cards.
        source: 21-pacts.md
  - question: what happens once my stack is gone
    k: 3
    role: player
    rules: sha256:54419aab316d
    found:
      - heading: Discards and an empty stack
        text: |-
          The cards that you spend go to your own discard pile. Once your stack is used up, those discards are shuffled to form a
          fresh one.
        source: 21-pacts.md
      - heading: Your stack and your hand
        text: |-
          Use one pack for each three players, rounding up and leaving out the GM. Everyone is dealt a stack of 13 cards, their
          deep store of magic. Nobody may look through a stack or rearrange it, not even its owner. Its top four cards become your
          hand, the power that you can control, and a hand never holds more than four. The undealt cards stay in the centre.
        source: 21-pacts.md
      - heading: Making a move
        text: |-
          When you try something that matters and might not work, first say what you do. The GM can also demand a move because of
          what is happening. Turn up the top card of your stack. Then choose: turn up the next one as well, or add a card from
          your hand. Resources can add further cards.
        source: 21-pacts.md
