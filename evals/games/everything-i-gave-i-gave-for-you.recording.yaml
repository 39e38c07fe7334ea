# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Everything I Gave, I Gave For You. One parent raises one child through hard years, from the cradle to the day the child leaves home. The troubles are ordinary and frightening: fever, money, cold, quarrels. Love costs something every time. The voice is tender, plain and close, and notices small things. The child always lives.

          The player is Noor. Always call Noor "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Noor (A Boon): A strong back
          Noor (A Boon): A head for figures
          Noor (A Boon): Gentleness
          Noor (A Boon): Hope
          Noor (A Flaw): Self-doubt
          Noor (A Flaw): Restlessness
          Noor (A Flaw): Pride
          Noor (A Flaw): Envy
          Noor is the parent of Kit.
          Scene: A baby
          Background: You carried this child, and now they breathe for themselves and depend on you for everything. They are warm, and heavier
          than they look. Keeping them safe will take more from you than is fair.
          Narrate: Tell the first moment of this trouble: the milk and the money run out together. Kit is a baby, and Noor is the parent. At most 30 words.
    options: '{"max_tokens": 84, "seed": 1494281, "temperature": 0.7}'
    reply:
      text: The baby's wails pierce the stillness, a sound Noor has grown to recognize and dread. Exhausted, Noor cradles
        Kit, her eyes red from sleepless nights. The milk's gone, and money's scarce. A single tear slides down Noor's face
        as she whispers, "I'm sorry, Kit."
      prompt_tokens: 402
      fresh_tokens: 331
      written_tokens: 71
  - follows: [1, 2]
    messages:
      - assistant: The baby's wails pierce the stillness. Exhausted, Noor cradles Kit, her eyes red from sleepless nights.
          The milk's gone, and money's scarce.
      - user: |-
          Noor: I carry Kit next door and ask to borrow a pint of milk until Friday.
          Narrate: Noor fails to put it right. Tell what goes wrong, while Kit watches. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8836710, "temperature": 0.7}'
    reply:
      text: The neighbor grins, but Noor's face turns grim. Kit's eyes widen as Noor leaves, the pint of milk forgotten.
      prompt_tokens: 500
      fresh_tokens: 500
      written_tokens: 29
  - follows: [2, 4]
    messages:
      - assistant: Kit's eyes widen as Noor leaves, the pint of milk forgotten.
      - user: |-
          Go on with one more sentence.
          Describe only the surroundings and other people, not what a player says, feels or decides.
    options: '{"max_tokens": 56, "seed": 12467805, "temperature": 0.7}'
    reply:
      text: The woman, older than Noor, watches from the window, her expression unreadable.
      prompt_tokens: 554
      fresh_tokens: 554
      written_tokens: 19
searches:
  - question: a life in your arms
    k: 1
    rules: sha256:a2767497f981
    found:
      - heading: A life in your arms
        text: |-
          You carried this child, and now they breathe for themselves and depend on you for everything. They are warm, and heavier
          than they look. Keeping them safe will take more from you than is fair.
        source: everything-i-gave-i-gave-for-you.md
