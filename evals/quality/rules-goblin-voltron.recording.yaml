# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Polite society: The town is all footmen, chandeliers and narrow doorways. Its people would sooner die than remark on a guest whose
          stomach has just sneezed. Its dogs and children have no such manners.

          Our rulings: These are ours, not the author's. Three to six goblins play. The one on top, who changes each round, chooses for all.
          Obstacles and fixing both use the cards, and neither completes a Step. A lone Problem can be fixed by itself. The GM
          names Problems and says which cards are alike, though the same words always are. Cool Chaos clears the oldest Problem.
          Finishing the last Step beats a third Strike.

          Cards and chaos: Each goblin privately writes what the disguise should do. The cards are shown together, all of it happens at once, and
          the GM tells the result. The goblins always get what they were after. No cards alike is Total Chaos, and adds a Problem.
          Two or more alike is Controlled Chaos, with no side effect. Every card alike is Cool Chaos, and clears a Problem.

          Question about Goblin Voltron: what if we all write the same thing
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: If all goblins write the same thing, it would result in Controlled Chaos, as two or more alike cards are considered
        Controlled Chaos, with no side effect. This means the Problem is cleared, but no additional effects occur.
      prompt_tokens: 339
      fresh_tokens: 248
      written_tokens: 46
  - follows: [1, 1]
    messages:
      - user: |-
          The Goal and its Steps: The goblins share one disguise and one Goal, which has a Step for each goblin. The GM and the goblins take turns until
          the Goal is reached or the goblins are Busted.

          Our rulings: These are ours, not the author's. Three to six goblins play. The one on top, who changes each round, chooses for all.
          Obstacles and fixing both use the cards, and neither completes a Step. A lone Problem can be fixed by itself. The GM
          names Problems and says which cards are alike, though the same words always are. Cool Chaos clears the oldest Problem.
          Finishing the last Step beats a third Strike.

          Strikes: Goblins who finish their turn with at least three Problems get a Strike. At the third they are Busted.

          Question about Goblin Voltron: how many strikes before were busted
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The rules do not specify a number of strikes before a goblin is busted. The only condition for being busted
        is when a goblin finishes their turn with at least three Problems and reaches the third Strike.
      prompt_tokens: 278
      fresh_tokens: 186
      written_tokens: 42
  - follows: [2, 1]
    messages:
      - user: |-
          The GM's turn: The GM puts an obstacle in the way. The goblins can DO SOMETHING about it, or else accept a Problem.

          Our rulings: These are ours, not the author's. Three to six goblins play. The one on top, who changes each round, chooses for all.
          Obstacles and fixing both use the cards, and neither completes a Step. A lone Problem can be fixed by itself. The GM
          names Problems and says which cards are alike, though the same words always are. Cool Chaos clears the oldest Problem.
          Finishing the last Step beats a third Strike.

          Cards and chaos: Each goblin privately writes what the disguise should do. The cards are shown together, all of it happens at once, and
          the GM tells the result. The goblins always get what they were after. No cards alike is Total Chaos, and adds a Problem.
          Two or more alike is Controlled Chaos, with no side effect. Every card alike is Cool Chaos, and clears a Problem.

          Question about Goblin Voltron: can a goblin cast spells, and how much mana do we get
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The passage does not mention anything about goblins casting spells or obtaining mana. The rules provided focus
        on obstacles, problems, and the use of cards to fix or create them, but there is no information about spellcasting
        or mana in the context of Goblin Voltron.
      prompt_tokens: 327
      fresh_tokens: 235
      written_tokens: 54
searches:
  - question: what if we all write the same thing
    k: 3
    role: goblin
    rules: sha256:b3e94d332d36
    found:
      - heading: Cards and chaos
        text: |-
          Each goblin privately writes what the disguise should do. The cards are shown together, all of it happens at once, and
          the GM tells the result. The goblins always get what they were after. No cards alike is Total Chaos, and adds a Problem.
          Two or more alike is Controlled Chaos, with no side effect. Every card alike is Cool Chaos, and clears a Problem.
        source: goblin-voltron.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to six goblins play. The one on top, who changes each round, chooses for all.
          Obstacles and fixing both use the cards, and neither completes a Step. A lone Problem can be fixed by itself. The GM
          names Problems and says which cards are alike, though the same words always are. Cool Chaos clears the oldest Problem.
          Finishing the last Step beats a third Strike.
        source: goblin-voltron.md
      - heading: Polite society
        text: |-
          The town is all footmen, chandeliers and narrow doorways. Its people would sooner die than remark on a guest whose
          stomach has just sneezed. Its dogs and children have no such manners.
        source: goblin-voltron.md
  - question: how many strikes before were busted
    k: 3
    role: goblin
    rules: sha256:b3e94d332d36
    found:
      - heading: Strikes
        text: Goblins who finish their turn with at least three Problems get a Strike. At the third they are Busted.
        source: goblin-voltron.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to six goblins play. The one on top, who changes each round, chooses for all.
          Obstacles and fixing both use the cards, and neither completes a Step. A lone Problem can be fixed by itself. The GM
          names Problems and says which cards are alike, though the same words always are. Cool Chaos clears the oldest Problem.
          Finishing the last Step beats a third Strike.
        source: goblin-voltron.md
      - heading: The Goal and its Steps
        text: |-
          The goblins share one disguise and one Goal, which has a Step for each goblin. The GM and the goblins take turns until
          the Goal is reached or the goblins are Busted.
        source: goblin-voltron.md
  - question: can a goblin cast spells, and how much mana do we get
    k: 3
    role: goblin
    rules: sha256:b3e94d332d36
    found:
      - heading: Cards and chaos
        text: |-
          Each goblin privately writes what the disguise should do. The cards are shown together, all of it happens at once, and
          the GM tells the result. The goblins always get what they were after. No cards alike is Total Chaos, and adds a Problem.
          Two or more alike is Controlled Chaos, with no side effect. Every card alike is Cool Chaos, and clears a Problem.
        source: goblin-voltron.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to six goblins play. The one on top, who changes each round, chooses for all.
          Obstacles and fixing both use the cards, and neither completes a Step. A lone Problem can be fixed by itself. The GM
          names Problems and says which cards are alike, though the same words always are. Cool Chaos clears the oldest Problem.
          Finishing the last Step beats a third Strike.
        source: goblin-voltron.md
      - heading: The GM's turn
        text: The GM puts an obstacle in the way. The goblins can DO SOMETHING about it, or else accept a Problem.
        source: goblin-voltron.md
