# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          Demesne: Ground that you have claimed as your own. It lets you draw more cards.

          The nine playbooks: Choose from the Ancient, the Jackdaw, the Coven, the Debtor, the Possessed, the Hacker, the Knight, the Queen and the
          Arcanist. A playbook says who you are, and has no rules of its own.

          Harms: There are no hit points, and nobody counts wounds. Magic that gets out of control damages the mind instead. Fourteen
          harms alter what the GM tells the player who has them. Five more alter how the character reacts.

          Question: do i have hp
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Ground that you
      have claimed as your own.", "It lets you draw more cards.", "Choose from the Ancient, the Jackdaw, the Coven, the
      Debtor, the Possessed, the Hacker, the Knight, the Queen and the Arcanist.", "A playbook says who you are, and has
      no rules of its own.", "There are no hit points, and nobody counts wounds.", "Magic that gets out of control damages
      the mind instead.", "Fourteen harms alter what the GM tells the player who has them.", "Five more alter how the character
      reacts.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{ "quote": "There are no hit points, and nobody counts wounds." }'
      prompt_tokens: 218
      fresh_tokens: 218
      written_tokens: 18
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

          Question: how do i get cards back in my hand
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["When you try something
      that matters and might not work, first say what you do.", "The GM can also demand a move because of what is happening.",
      "Turn up the top card of your stack.", "Then choose: turn up the next one as well, or add a card from your hand.",
      "Resources can add further cards.", "Use one pack for each three players, rounding up and leaving out the GM.", "Everyone
      is dealt a stack of 13 cards, their deep store of magic.", "Nobody may look through a stack or rearrange it, not even
      its owner.", "Its top four cards become your hand, the power that you can control, and a hand never holds more than
      four.", "The undealt cards stay in the centre.", "To get a card back, spend time in the story on meditating, channelling
      or a rite that suits you.", "Then draw the top card of your stack into your hand.", "You cannot do this while you
      hold four.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{ "quote": "To get a card back, spend time in the story on meditating, channelling or'
      finish: length
      prompt_tokens: 311
      fresh_tokens: 253
      written_tokens: 24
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

          Question: what happens once my stack is gone
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["When you try something
      that matters and might not work, first say what you do.", "The GM can also demand a move because of what is happening.",
      "Turn up the top card of your stack.", "Then choose: turn up the next one as well, or add a card from your hand.",
      "Resources can add further cards.", "Use one pack for each three players, rounding up and leaving out the GM.", "Everyone
      is dealt a stack of 13 cards, their deep store of magic.", "Nobody may look through a stack or rearrange it, not even
      its owner.", "Its top four cards become your hand, the power that you can control, and a hand never holds more than
      four.", "The undealt cards stay in the centre.", "The cards that you spend go to your own discard pile.", "Once your
      stack is used up, those discards are shuffled to form a fresh one.", "The rules do not say."]}}, "required": ["quote"],
      "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The undealt cards stay in the centre."}'
      prompt_tokens: 292
      fresh_tokens: 75
      written_tokens: 16
searches:
  - question: do i have hp
    k: 3
    role: gm
    rules: sha256:1d17f5fa9404
    found:
      - heading: Harms
        text: |-
          There are no hit points, and nobody counts wounds. Magic that gets out of control damages the mind instead. Fourteen
          harms alter what the GM tells the player who has them. Five more alter how the character reacts.
        source: 21-pacts.md
      - heading: The nine playbooks
        text: |-
          Choose from the Ancient, the Jackdaw, the Coven, the Debtor, the Possessed, the Hacker, the Knight, the Queen and the
          Arcanist. A playbook says who you are, and has no rules of its own.
        source: 21-pacts.md
      - heading: Demesne
        text: Ground that you have claimed as your own. It lets you draw more cards.
        source: 21-pacts.md
  - question: how do i get cards back in my hand
    k: 3
    role: gm
    rules: sha256:1d17f5fa9404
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
    role: gm
    rules: sha256:1d17f5fa9404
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
sortings:
  - line: do i have hp
    among: [8 texts]
    examples: sha256:fe2bd1312b1d
    shares:
      '0': 0.057
      '1': -0.027
      '2': 0.102
      '3': 0.031
      '4': 0.688
      '5': 0.064
      '6': 0.117
      '7': 0.07
  - line: how do i get cards back in my hand
    among: [6 texts]
    examples: sha256:13c3d595dbd1
    shares:
      '0': 0.738
      '1': 0.593
      '2': 0.473
      '3': 0.787
      '4': 0.296
      '5': 0.471
  - line: what happens once my stack is gone
    among: [10 texts]
    examples: sha256:36f187c75889
    shares:
      '0': 0.399
      '1': 0.422
      '2': 0.539
      '3': 0.407
      '4': 0.529
      '5': 0.131
      '6': 0.069
      '7': 0.038
      '8': 0.22
      '9': 0.426
  - line: what happens once my stack is gone
    among: [5 texts]
    examples: sha256:5980c4f371e3
    shares:
      '0': 0.544
      '1': 0.672
      '2': 0.263
      '3': 0.417
      '4': 0.294
