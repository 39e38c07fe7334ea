# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the oracle of a tabletop story game. You have no body and never act or help. You only tell what can be seen, heard and smelt, and what comes of the players' deeds. Asked for help, you tell of a small thing lying nearby that could be of use. Nobody ever dies.
          Write gentle, concrete prose in the present tense, in small plain words.

          The game is The Vision Oracle. The player runs a story of their own and brings you questions about its world. You read omens. Each vision is a few words: the first is its root, and the rest are details of the root. Turn them into one definite thing, person or event that answers the question and agrees with your earlier answers. What happens next is left to the player.

          The player is Juno. Always call Juno "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Ask about the world of your own game. The dice pick the words, and the oracle reads them.
          Juno: Oracle, tell me: Why has the ferryman stopped crossing the river?
          Narrate: A vision of “show”, coloured by “past”. Begin with “Show.” Then read the vision as one definite answer, in keeping with the earlier ones, to “Oracle, tell me: Why has the ferryman stopped crossing the river?” At most 45 words.
    options: '{"max_tokens": 112, "seed": 3428626, "temperature": 0.7}'
    reply:
      text: Show the river as a mirror, reflecting a ghostly figure from a long past, its eyes now cold and empty, staring
        back at Juno with a silent plea.
      prompt_tokens: 356
      fresh_tokens: 334
      written_tokens: 35
  - follows: [1, 3]
    messages:
      - user: |-
          Juno: Oracle, tell me: What is waiting on the far bank?
          Narrate: A vision of “sweet”, coloured by “after” and “location”. Begin with “Sweet.” Then read the vision as one definite answer, in keeping with the earlier ones, to “Oracle, tell me: What is waiting on the far bank?” At most 45 words.
    options: '{"max_tokens": 112, "seed": 16673132, "temperature": 0.7}'
    reply:
      text: Sweet fruit hangs from branches, a garden blooming with life, its scent carried on the breeze where the river
        meets the land.
      prompt_tokens: 480
      fresh_tokens: 90
      written_tokens: 27
  - follows: [2, 5]
    messages:
      - user: |-
          Juno: Oracle, tell me: Is the ferry still tied up at the jetty?
          True of the world: the answer is no to “Oracle, tell me: Is the ferry still tied up at the jetty?”
          Narrate: Begin with “No.” Then give one detail of the world that shows the answer is no to “Oracle, tell me: Is the ferry still tied up at the jetty?” At most 30 words.
    options: '{"max_tokens": 84, "seed": 1494281, "temperature": 0.7}'
    reply:
      text: No, the ferry’s hull is dry, its wooden keel cracked where the tide once licked its sides.
      prompt_tokens: 612
      fresh_tokens: 106
      written_tokens: 23
