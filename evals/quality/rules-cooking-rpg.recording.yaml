# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Our rulings: These are ours, not the author's. Two to six play, in a real kitchen or an imagined one. The head chef is elected,
          with a tie drawn by lot, and picks a dish. Until the first roll, anyone may swap in a pasted recipe. A step's first
          cooking verb sets its skill, which the head chef may correct before the roll. A recipe with no plating step gains one.
          Chefs take the steps in turn. AI chefs pick their messes from a fixed list, which cannot know your allergies. Whatever
          the dice say, cook food through.

          Rolling for each step: Pick whatever recipe you like. Every step, from preparation to the plate, takes a d20 roll against the matching skill.
          Equal or beat your number and the step goes as written.

          Head chef and sous chefs: Agree who cooks best. That player is head chef, and everyone else is a sous chef. The head chef needs 11 for Baking,
          13 for Cutting, 10 for Frying, 4 for Plating, 5 for Mixing and 11 for Other. A sous chef needs 14 for Baking, 16 for
          Cutting, 13 for Frying, 6 for Plating, 7 for Mixing and 14 for Other.

          Question about Cooking RPG: im a sous chef, what do i need for frying
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: As a sous chef, you need a roll of 13 or higher on a d20 to successfully fry a step in the Cooking RPG.
      prompt_tokens: 384
      fresh_tokens: 293
      written_tokens: 29
  - follows: [1, 1]
    messages:
      - user: |-
          Our rulings: These are ours, not the author's. Two to six play, in a real kitchen or an imagined one. The head chef is elected,
          with a tie drawn by lot, and picks a dish. Until the first roll, anyone may swap in a pasted recipe. A step's first
          cooking verb sets its skill, which the head chef may correct before the roll. A recipe with no plating step gains one.
          Chefs take the steps in turn. AI chefs pick their messes from a fixed list, which cannot know your allergies. Whatever
          the dice say, cook food through.

          Messing up: After a failed roll, the step has to be done wrong. Any kind of wrong will do, but the head chef has the last word on
          how.

          Rolling for each step: Pick whatever recipe you like. Every step, from preparation to the plate, takes a d20 roll against the matching skill.
          Equal or beat your number and the step goes as written.

          Question about Cooking RPG: rolled exactly my number. pass or fail?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: If you rolled exactly your number, the step passes. The description states, "Equal or beat your number and the
        step goes as written."
      prompt_tokens: 318
      fresh_tokens: 102
      written_tokens: 29
  - follows: [2, 1]
    messages:
      - user: |-
          Natural 20 and natural 1: A 20 means that the step was flawless, and nobody may dispute it. A 1 is a total failure, well beyond an ordinary
          mess. Even so, nobody may be hurt, and there must be no big fires. When the last step is done, eat what you made.

          Our rulings: These are ours, not the author's. Two to six play, in a real kitchen or an imagined one. The head chef is elected,
          with a tie drawn by lot, and picks a dish. Until the first roll, anyone may swap in a pasted recipe. A step's first
          cooking verb sets its skill, which the head chef may correct before the roll. A recipe with no plating step gains one.
          Chefs take the steps in turn. AI chefs pick their messes from a fixed list, which cannot know your allergies. Whatever
          the dice say, cook food through.

          Messing up: After a failed roll, the step has to be done wrong. Any kind of wrong will do, but the head chef has the last word on
          how.

          Question about Cooking RPG: Who gets the final say on how a step is messed up?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The head chef gets the final say on how a step is messed up. According to the rules, after a failed roll, the
        step has to be done wrong, and the head chef has the last word on how it should be done.
      prompt_tokens: 346
      fresh_tokens: 255
      written_tokens: 49
searches:
  - question: im a sous chef, what do i need for frying
    k: 3
    role: chef
    rules: sha256:8e84ff2e08e1
    found:
      - heading: Head chef and sous chefs
        text: |-
          Agree who cooks best. That player is head chef, and everyone else is a sous chef. The head chef needs 11 for Baking,
          13 for Cutting, 10 for Frying, 4 for Plating, 5 for Mixing and 11 for Other. A sous chef needs 14 for Baking, 16 for
          Cutting, 13 for Frying, 6 for Plating, 7 for Mixing and 14 for Other.
        source: cooking-rpg.md
      - heading: Rolling for each step
        text: |-
          Pick whatever recipe you like. Every step, from preparation to the plate, takes a d20 roll against the matching skill.
          Equal or beat your number and the step goes as written.
        source: cooking-rpg.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, in a real kitchen or an imagined one. The head chef is elected,
          with a tie drawn by lot, and picks a dish. Until the first roll, anyone may swap in a pasted recipe. A step's first
          cooking verb sets its skill, which the head chef may correct before the roll. A recipe with no plating step gains one.
          Chefs take the steps in turn. AI chefs pick their messes from a fixed list, which cannot know your allergies. Whatever
          the dice say, cook food through.
        source: cooking-rpg.md
  - question: rolled exactly my number. pass or fail?
    k: 3
    role: chef
    rules: sha256:8e84ff2e08e1
    found:
      - heading: Rolling for each step
        text: |-
          Pick whatever recipe you like. Every step, from preparation to the plate, takes a d20 roll against the matching skill.
          Equal or beat your number and the step goes as written.
        source: cooking-rpg.md
      - heading: Messing up
        text: |-
          After a failed roll, the step has to be done wrong. Any kind of wrong will do, but the head chef has the last word on
          how.
        source: cooking-rpg.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, in a real kitchen or an imagined one. The head chef is elected,
          with a tie drawn by lot, and picks a dish. Until the first roll, anyone may swap in a pasted recipe. A step's first
          cooking verb sets its skill, which the head chef may correct before the roll. A recipe with no plating step gains one.
          Chefs take the steps in turn. AI chefs pick their messes from a fixed list, which cannot know your allergies. Whatever
          the dice say, cook food through.
        source: cooking-rpg.md
  - question: Who gets the final say on how a step is messed up?
    k: 3
    role: chef
    rules: sha256:8e84ff2e08e1
    found:
      - heading: Messing up
        text: |-
          After a failed roll, the step has to be done wrong. Any kind of wrong will do, but the head chef has the last word on
          how.
        source: cooking-rpg.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, in a real kitchen or an imagined one. The head chef is elected,
          with a tie drawn by lot, and picks a dish. Until the first roll, anyone may swap in a pasted recipe. A step's first
          cooking verb sets its skill, which the head chef may correct before the roll. A recipe with no plating step gains one.
          Chefs take the steps in turn. AI chefs pick their messes from a fixed list, which cannot know your allergies. Whatever
          the dice say, cook food through.
        source: cooking-rpg.md
      - heading: Natural 20 and natural 1
        text: |-
          A 20 means that the step was flawless, and nobody may dispute it. A 1 is a total failure, well beyond an ordinary
          mess. Even so, nobody may be hurt, and there must be no big fires. When the last step is done, eat what you made.
        source: cooking-rpg.md
