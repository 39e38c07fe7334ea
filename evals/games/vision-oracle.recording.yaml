# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the oracle of a tabletop story game. You have no body and never act or help. You only tell what can be seen, heard and smelt, and what comes of the players' deeds. A player who calls on the oracle is speaking to you. Asked for help, you tell of a small thing lying nearby that could be of use. Nobody ever dies.
          Write gentle, concrete prose in the present tense, in small plain words.

          The game is The Vision Oracle. The player runs a story of their own and brings you questions about its world. You read omens. Each vision is a few words: the first is its root, and the rest are details of the root. Turn them into one definite thing, person or event that answers the question and agrees with your earlier answers. What happens next is left to the player.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Ask about the world of your own game. The dice pick the words, and the oracle reads them.
          The player says: “Oracle, tell me: Why has the ferryman stopped crossing the river?”
          Narrate: A vision of “show”, coloured by “past”. Begin with “Show.” Then read the vision as one definite answer, in keeping with the earlier ones, to “Oracle, tell me: Why has the ferryman stopped crossing the river?” Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 3428626, "temperature": 0.6}'
    reply:
      text: Show a ferryman with a broken oar, leaning on the bank, the river flowing past.
      prompt_tokens: 404
      fresh_tokens: 307
      written_tokens: 21
  - follows: [1, 3]
    messages:
      - user: |-
          The player says: “Oracle, tell me: What is waiting on the far bank?”
          Narrate: A vision of “sweet”, coloured by “after” and “location”. Begin with “Sweet.” Then read the vision as one definite answer, in keeping with the earlier ones, to “Oracle, tell me: What is waiting on the far bank?” Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 16673132, "temperature": 0.6}'
    reply:
      text: Sweet lilies bloom on the far bank, their fragrance carried by the river breeze.
      prompt_tokens: 522
      fresh_tokens: 98
      written_tokens: 18
  - follows: [2, 5]
    messages:
      - user: |-
          The player says: “Oracle, tell me: Is the ferry still tied up at the jetty?”
          True of the world: the answer is no to “Oracle, tell me: Is the ferry still tied up at the jetty?”
          Narrate: Begin with “No.” Then give one detail of the world that shows the answer is no to “Oracle, tell me: Is the ferry still tied up at the jetty?” Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 1494281, "temperature": 0.6}'
    reply:
      text: No, the ferry is moored at a distant pier, its lines slack and its hull painted in faded green.
      prompt_tokens: 653
      fresh_tokens: 114
      written_tokens: 24
grades:
  - asked: line
    of: sha256:4a6e6bd5428f
    by: local
    score: 0.71
    why: 'it takes up “Oracle, tell me: Why has the ferryman stopped crossing the river?”'
  - asked: agency
    of: sha256:4a6e6bd5428f
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:4a6e6bd5428f
    by: local
    score: 1.0
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:4a6e6bd5428f
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: line
    of: sha256:9a93be80582c
    by: local
    score: 0.48
    why: 'nothing in it takes up “Oracle, tell me: What is waiting on the far bank?”'
  - asked: agency
    of: sha256:9a93be80582c
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:9a93be80582c
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:9a93be80582c
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: agency
    of: sha256:f77676b18b3f
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:f77676b18b3f
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:f77676b18b3f
    by: local
    score: 0.98
    why: it keeps to its role
