# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You play one character in a tabletop story game, beside other players. Stay in character, be concrete, and build on what the others have said. Never tell what another player's character does, or whether your own attempt works.

          The game is Missing Parts. Broken robots lie in a vast scrap heap, trying to mend themselves and escape. They come in every shape, and all of them think and feel. Each part they find stirs anger, trust, hope or sorrow. The voice is gentle and a little rusty, like a fable, full of rain, small lights and ticking metal.

          At the table: Noor, Otto.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          You are Otto, warm and loyal.
          Only you know: Your missing part: jack of diamonds; Otto is missing the jack of diamonds
          Only you know: (Only you know: Otto is missing the jack of diamonds)
          In a different story, someone wrote: A deep-sea welder who is afraid of the sky.
          Now this story. What kind of robot are you?
          Write something new, as Otto, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 3393075, "temperature": 0.8}'
    reply:
      text: A sturdy, hunched-over workbot with a rusted faceplate, hands permanently caked with scrap metal. My circuits
        hum a tune of familiar repairs, a comforting melody to keep me grounded.
      prompt_tokens: 276
      fresh_tokens: 208
      written_tokens: 41
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          The five actions: Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.

          Our rulings: These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.

          Escaping: With four of a kind and your missing part, you escape. With four of a kind alone you may choose to go, but you leave
          broken and changed. After the first escape of either kind, the rest have a single round to get out, or stay for ever.

          Question about Missing Parts: can i leave without my part
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: No, you cannot leave without your part. According to the rules, you can only escape with your missing part if
        you have four of a kind and your missing part. If you have four of a kind alone, you can choose to go but you will
        leave broken and changed. If you do not have your missing part, you cannot escape.
      prompt_tokens: 379
      fresh_tokens: 288
      written_tokens: 70
  - follows: [2, 1]
    messages:
      - user: |-
          The scrap heap: Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.

          Our rulings: These are ours, not the author's. Two to four play. Missing parts are drawn at random, and yours may be one of your
          four. You keep the part you reveal. Scavenging the discards takes the top three. Sharing leaves you the second part. A
          trade is one for one and may be refused; you then choose a different action. You can leave broken only on your own
          turn, and those who escape take their parts along. An empty deck takes back the discards. With both empty, nothing is
          revealed, the last emotion holds, and play goes on by stealing and trading.

          Revealing a part: Begin your turn by turning up a card. Say what part of you it is, and why it stirs its suit's emotion. Spades bring
          anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs sadness or despair. Then take one
          action, and play a scene coloured by that emotion.

          Question about Missing Parts: what feeling is clubs
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: Clubs evoke sadness or despair.
      prompt_tokens: 364
      fresh_tokens: 272
      written_tokens: 8
  - follows: [3, 1]
    messages:
      - user: |-
          Revealing a part: Begin your turn by turning up a card. Say what part of you it is, and why it stirs its suit's emotion. Spades bring
          anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs sadness or despair. Then take one
          action, and play a scene coloured by that emotion.

          The five actions: Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.

          The scrap heap: Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.

          Question about Missing Parts: can robots fight each other for cards
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: 'According to the rules, robots can fight each other for cards through the action "Steal." Specifically, the
        rule states: "Steal: take a part from another robot." This implies that robots can take parts from each other, which
        could be interpreted as a form of fighting for cards. However, the exact nature of the conflict or the rules governing
        this action are not explicitly detailed in the provided text.'
      prompt_tokens: 312
      fresh_tokens: 221
      written_tokens: 83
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
      - heading: The scrap heap
        text: |-
          Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.
        source: missing-parts.md
      - heading: The five actions
        text: |-
          Scavenge: pick up three parts from the deck or the discards, and keep one. Share: spend a moment with another robot
          and draw two parts, of which they take one. Steal: take a part from another robot. Trade: swap parts with one. Break
          down: throw away four of your parts to fetch any single discard.
        source: missing-parts.md
      - heading: Revealing a part
        text: |-
          Begin your turn by turning up a card. Say what part of you it is, and why it stirs its suit's emotion. Spades bring
          anger or frustration, hearts connection or trust, diamonds hope or joy, and clubs sadness or despair. Then take one
          action, and play a scene coloured by that emotion.
        source: missing-parts.md
