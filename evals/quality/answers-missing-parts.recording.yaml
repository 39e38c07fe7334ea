# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          The scrap heap: Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.

          Your missing part: The scrap is a deck of 52 cards. At the start you secretly learn one card, which goes back into the deck: it is the
          part that you lack. All the parts that you collect lie face up.

          Revealing a part: Begin your turn by turning up a card. Say what part of you it is, and why it stirs its suit's emotion. Spades bring
          anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs sadness or despair. Then take one
          action, and play a scene coloured by that emotion.

          The five actions: Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.

          Escaping: With four of a kind and your missing part, you escape. With four of a kind alone you may choose to go, but you leave
          broken and changed. After the first escape of either kind, the rest have a single round to get out, or stay for ever.

          Our rulings: These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.

          Question: can i leave without my part
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Hills of dead
      machines run all the way to the fence.", "Rain drums on casings, and here and there a light still blinks.", "A robot
      can have any shape at all, but every one of them thinks and feels.", "The scrap is a deck of 52 cards.", "At the start
      you secretly learn one card, which goes back into the deck: it is the part that you lack.", "All the parts that you
      collect lie face up.", "Begin your turn by turning up a card.", "Say what part of you it is, and why it stirs its
      suit''s emotion.", "Spades bring anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs
      sadness or despair.", "Then take one action, and play a scene coloured by that emotion.", "Scavenge: pick up three
      parts from the deck or the discards, and keep one.", "Share: spend a moment with another robot and draw two parts,
      of which they take one.", "Steal: take a part from another robot.", "Trade: swap parts with one.", "Break down: throw
      away four of your parts to fetch any single discard.", "With four of a kind and your missing part, you escape.", "With
      four of a kind alone you may choose to go, but you leave broken and changed.", "After the first escape of either kind,
      the rest have a single round to get out, or stay for ever.", "These are ours, not the author''s.", "Two to four play.",
      "Missing parts are drawn at random, and yours may be one of your four.", "You keep the part you reveal.", "Scavenging
      the discards takes the top three.", "Sharing leaves you the second part.", "A trade is one for one and may be refused;
      you then choose a different action.", "You can leave broken only on your own turn, and those who escape take their
      parts along.", "An empty deck takes back the discards.", "With both empty, nothing is revealed, the last emotion holds,
      and play goes on by stealing and trading.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "With four of a kind and your missing part, you escape."}'
      prompt_tokens: 534
      fresh_tokens: 475
      written_tokens: 20
  - follows: [1, 1]
    messages:
      - user: |-
          The scrap heap: Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.

          Your missing part: The scrap is a deck of 52 cards. At the start you secretly learn one card, which goes back into the deck: it is the
          part that you lack. All the parts that you collect lie face up.

          Revealing a part: Begin your turn by turning up a card. Say what part of you it is, and why it stirs its suit's emotion. Spades bring
          anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs sadness or despair. Then take one
          action, and play a scene coloured by that emotion.

          The five actions: Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.

          Escaping: With four of a kind and your missing part, you escape. With four of a kind alone you may choose to go, but you leave
          broken and changed. After the first escape of either kind, the rest have a single round to get out, or stay for ever.

          Our rulings: These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.

          Question: what feeling is clubs
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Hills of dead
      machines run all the way to the fence.", "Rain drums on casings, and here and there a light still blinks.", "A robot
      can have any shape at all, but every one of them thinks and feels.", "The scrap is a deck of 52 cards.", "At the start
      you secretly learn one card, which goes back into the deck: it is the part that you lack.", "All the parts that you
      collect lie face up.", "Begin your turn by turning up a card.", "Say what part of you it is, and why it stirs its
      suit''s emotion.", "Spades bring anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs
      sadness or despair.", "Then take one action, and play a scene coloured by that emotion.", "Scavenge: pick up three
      parts from the deck or the discards, and keep one.", "Share: spend a moment with another robot and draw two parts,
      of which they take one.", "Steal: take a part from another robot.", "Trade: swap parts with one.", "Break down: throw
      away four of your parts to fetch any single discard.", "With four of a kind and your missing part, you escape.", "With
      four of a kind alone you may choose to go, but you leave broken and changed.", "After the first escape of either kind,
      the rest have a single round to get out, or stay for ever.", "These are ours, not the author''s.", "Two to four play.",
      "Missing parts are drawn at random, and yours may be one of your four.", "You keep the part you reveal.", "Scavenging
      the discards takes the top three.", "Sharing leaves you the second part.", "A trade is one for one and may be refused;
      you then choose a different action.", "You can leave broken only on your own turn, and those who escape take their
      parts along.", "An empty deck takes back the discards.", "With both empty, nothing is revealed, the last emotion holds,
      and play goes on by stealing and trading.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "Spades bring anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs'
      finish: length
      prompt_tokens: 532
      fresh_tokens: 32
      written_tokens: 24
  - follows: [2, 1]
    messages:
      - user: |-
          The scrap heap: Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.

          Your missing part: The scrap is a deck of 52 cards. At the start you secretly learn one card, which goes back into the deck: it is the
          part that you lack. All the parts that you collect lie face up.

          Revealing a part: Begin your turn by turning up a card. Say what part of you it is, and why it stirs its suit's emotion. Spades bring
          anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs sadness or despair. Then take one
          action, and play a scene coloured by that emotion.

          The five actions: Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.

          Escaping: With four of a kind and your missing part, you escape. With four of a kind alone you may choose to go, but you leave
          broken and changed. After the first escape of either kind, the rest have a single round to get out, or stay for ever.

          Our rulings: These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.

          Question: can robots fight each other for cards
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Hills of dead
      machines run all the way to the fence.", "Rain drums on casings, and here and there a light still blinks.", "A robot
      can have any shape at all, but every one of them thinks and feels.", "The scrap is a deck of 52 cards.", "At the start
      you secretly learn one card, which goes back into the deck: it is the part that you lack.", "All the parts that you
      collect lie face up.", "Begin your turn by turning up a card.", "Say what part of you it is, and why it stirs its
      suit''s emotion.", "Spades bring anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs
      sadness or despair.", "Then take one action, and play a scene coloured by that emotion.", "Scavenge: pick up three
      parts from the deck or the discards, and keep one.", "Share: spend a moment with another robot and draw two parts,
      of which they take one.", "Steal: take a part from another robot.", "Trade: swap parts with one.", "Break down: throw
      away four of your parts to fetch any single discard.", "With four of a kind and your missing part, you escape.", "With
      four of a kind alone you may choose to go, but you leave broken and changed.", "After the first escape of either kind,
      the rest have a single round to get out, or stay for ever.", "These are ours, not the author''s.", "Two to four play.",
      "Missing parts are drawn at random, and yours may be one of your four.", "You keep the part you reveal.", "Scavenging
      the discards takes the top three.", "Sharing leaves you the second part.", "A trade is one for one and may be refused;
      you then choose a different action.", "You can leave broken only on your own turn, and those who escape take their
      parts along.", "An empty deck takes back the discards.", "With both empty, nothing is revealed, the last emotion holds,
      and play goes on by stealing and trading.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "Steal: take a part from another robot." }'
      prompt_tokens: 535
      fresh_tokens: 35
      written_tokens: 17
  - follows: [3, 1]
    messages:
      - user: |-
          The scrap heap: Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.

          Your missing part: The scrap is a deck of 52 cards. At the start you secretly learn one card, which goes back into the deck: it is the
          part that you lack. All the parts that you collect lie face up.

          Revealing a part: Begin your turn by turning up a card. Say what part of you it is, and why it stirs its suit's emotion. Spades bring
          anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs sadness or despair. Then take one
          action, and play a scene coloured by that emotion.

          The five actions: Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.

          Escaping: With four of a kind and your missing part, you escape. With four of a kind alone you may choose to go, but you leave
          broken and changed. After the first escape of either kind, the rest have a single round to get out, or stay for ever.

          Our rulings: These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.

          Question: she wont swap with me, do i lose my go
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Hills of dead
      machines run all the way to the fence.", "Rain drums on casings, and here and there a light still blinks.", "A robot
      can have any shape at all, but every one of them thinks and feels.", "The scrap is a deck of 52 cards.", "At the start
      you secretly learn one card, which goes back into the deck: it is the part that you lack.", "All the parts that you
      collect lie face up.", "Begin your turn by turning up a card.", "Say what part of you it is, and why it stirs its
      suit''s emotion.", "Spades bring anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs
      sadness or despair.", "Then take one action, and play a scene coloured by that emotion.", "Scavenge: pick up three
      parts from the deck or the discards, and keep one.", "Share: spend a moment with another robot and draw two parts,
      of which they take one.", "Steal: take a part from another robot.", "Trade: swap parts with one.", "Break down: throw
      away four of your parts to fetch any single discard.", "With four of a kind and your missing part, you escape.", "With
      four of a kind alone you may choose to go, but you leave broken and changed.", "After the first escape of either kind,
      the rest have a single round to get out, or stay for ever.", "These are ours, not the author''s.", "Two to four play.",
      "Missing parts are drawn at random, and yours may be one of your four.", "You keep the part you reveal.", "Scavenging
      the discards takes the top three.", "Sharing leaves you the second part.", "A trade is one for one and may be refused;
      you then choose a different action.", "You can leave broken only on your own turn, and those who escape take their
      parts along.", "An empty deck takes back the discards.", "With both empty, nothing is revealed, the last emotion holds,
      and play goes on by stealing and trading.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "You can leave broken only on your own turn, and those who escape take their parts along.'
      finish: length
      prompt_tokens: 539
      fresh_tokens: 39
      written_tokens: 24
  - follows: [4, 1]
    messages:
      - user: |-
          The scrap heap: Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.

          Your missing part: The scrap is a deck of 52 cards. At the start you secretly learn one card, which goes back into the deck: it is the
          part that you lack. All the parts that you collect lie face up.

          Revealing a part: Begin your turn by turning up a card. Say what part of you it is, and why it stirs its suit's emotion. Spades bring
          anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs sadness or despair. Then take one
          action, and play a scene coloured by that emotion.

          The five actions: Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.

          Escaping: With four of a kind and your missing part, you escape. With four of a kind alone you may choose to go, but you leave
          broken and changed. After the first escape of either kind, the rest have a single round to get out, or stay for ever.

          Our rulings: These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.

          Question: how many cards do i look at when i dig through the junk
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Hills of dead
      machines run all the way to the fence.", "Rain drums on casings, and here and there a light still blinks.", "A robot
      can have any shape at all, but every one of them thinks and feels.", "The scrap is a deck of 52 cards.", "At the start
      you secretly learn one card, which goes back into the deck: it is the part that you lack.", "All the parts that you
      collect lie face up.", "Begin your turn by turning up a card.", "Say what part of you it is, and why it stirs its
      suit''s emotion.", "Spades bring anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs
      sadness or despair.", "Then take one action, and play a scene coloured by that emotion.", "Scavenge: pick up three
      parts from the deck or the discards, and keep one.", "Share: spend a moment with another robot and draw two parts,
      of which they take one.", "Steal: take a part from another robot.", "Trade: swap parts with one.", "Break down: throw
      away four of your parts to fetch any single discard.", "With four of a kind and your missing part, you escape.", "With
      four of a kind alone you may choose to go, but you leave broken and changed.", "After the first escape of either kind,
      the rest have a single round to get out, or stay for ever.", "These are ours, not the author''s.", "Two to four play.",
      "Missing parts are drawn at random, and yours may be one of your four.", "You keep the part you reveal.", "Scavenging
      the discards takes the top three.", "Sharing leaves you the second part.", "A trade is one for one and may be refused;
      you then choose a different action.", "You can leave broken only on your own turn, and those who escape take their
      parts along.", "An empty deck takes back the discards.", "With both empty, nothing is revealed, the last emotion holds,
      and play goes on by stealing and trading.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "Scavenge: pick up three parts from the deck or the discards, and keep one'
      finish: length
      prompt_tokens: 541
      fresh_tokens: 41
      written_tokens: 24
searches:
  - question: can i leave without my part
    k: 3
    role: robot
    rules: sha256:55d5202e80d1
    found:
      - heading: Escaping
        text: |-
          With four of a kind and your missing part, you escape. With four of a kind alone you may choose to go, but you leave
          broken and changed. After the first escape of either kind, the rest have a single round to get out, or stay for ever.
        source: missing-parts.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.
        source: missing-parts.md
      - heading: The five actions
        text: |-
          Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.
        source: missing-parts.md
  - question: what feeling is clubs
    k: 3
    role: robot
    rules: sha256:55d5202e80d1
    found:
      - heading: Revealing a part
        text: |-
          Begin your turn by turning up a card. Say what part of you it is, and why it stirs its suit's emotion. Spades bring
          anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs sadness or despair. Then take one
          action, and play a scene coloured by that emotion.
        source: missing-parts.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.
        source: missing-parts.md
      - heading: The scrap heap
        text: |-
          Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.
        source: missing-parts.md
  - question: can robots fight each other for cards
    k: 3
    role: robot
    rules: sha256:55d5202e80d1
    found:
      - heading: The five actions
        text: |-
          Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.
        source: missing-parts.md
      - heading: The scrap heap
        text: |-
          Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.
        source: missing-parts.md
      - heading: Your missing part
        text: |-
          The scrap is a deck of 52 cards. At the start you secretly learn one card, which goes back into the deck: it is the
          part that you lack. All the parts that you collect lie face up.
        source: missing-parts.md
  - question: she wont swap with me, do i lose my go
    k: 3
    role: robot
    rules: sha256:55d5202e80d1
    found:
      - heading: Escaping
        text: |-
          With four of a kind and your missing part, you escape. With four of a kind alone you may choose to go, but you leave
          broken and changed. After the first escape of either kind, the rest have a single round to get out, or stay for ever.
        source: missing-parts.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.
        source: missing-parts.md
      - heading: The five actions
        text: |-
          Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.
        source: missing-parts.md
  - question: how many cards do i look at when i dig through the junk
    k: 3
    role: robot
    rules: sha256:55d5202e80d1
    found:
      - heading: Your missing part
        text: |-
          The scrap is a deck of 52 cards. At the start you secretly learn one card, which goes back into the deck: it is the
          part that you lack. All the parts that you collect lie face up.
        source: missing-parts.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.
        source: missing-parts.md
      - heading: The five actions
        text: |-
          Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.
        source: missing-parts.md
sortings:
  - line: can i leave without my part
    among: [6 texts]
    examples: sha256:4df374043e80
    shares:
      '0': 0.42
      '1': 0.38
      '2': 0.279
      '3': 0.091
      '4': 0.857
      '5': 0.297
  - line: what feeling is clubs
    among: [6 texts]
    examples: sha256:7edc59ddcc33
    shares:
      '0': 0.134
      '1': 0.248
      '2': 0.451
      '3': 0.206
      '4': 0.063
      '5': 0.271
  - line: can robots fight each other for cards
    among: [8 texts]
    examples: sha256:cb04677495d6
    shares:
      '0': 0.101
      '1': 0.399
      '2': 0.384
      '3': 0.132
      '4': 0.082
      '5': 0.085
      '6': 0.283
      '7': 0.191
  - line: she wont swap with me, do i lose my go
    among: [15 texts]
    examples: sha256:f90bcfda5a1a
    shares:
      '0': -0.034
      '1': -0.004
      '2': 0.039
      '3': -0.027
      '4': -0.025
      '5': 0.085
      '6': 0.075
      '7': 0.122
      '8': 0.098
      '9': 0.068
      '10': 0.006
      '11': 0.219
      '12': 0.184
      '13': 0.235
      '14': 0.3
  - line: she wont swap with me, do i lose my go
    among: [6 texts]
    examples: sha256:4df374043e80
    shares:
      '0': 0.189
      '1': 0.296
      '2': 0.132
      '3': 0.18
      '4': 0.328
      '5': 0.205
  - line: how many cards do i look at when i dig through the junk
    among: [8 texts]
    examples: sha256:cb04677495d6
    shares:
      '0': 0.402
      '1': 0.146
      '2': 0.086
      '3': 0.183
      '4': 0.323
      '5': 0.128
      '6': 0.341
      '7': 0.436
  - line: how many cards do i look at when i dig through the junk
    among: [5 texts]
    examples: sha256:2eb5ab1afa87
    shares:
      '0': 0.474
      '1': 0.466
      '2': 0.277
      '3': 0.142
      '4': 0.425
