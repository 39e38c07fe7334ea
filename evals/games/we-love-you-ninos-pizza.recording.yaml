# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is We Love You Nino's Pizza. Nino, who ran the neighbourhood pizza shop, has died. His family and friends are keeping it open while they mourn him. The voice is quiet, warm and plain, and notices small things: flour, the oven, the telephone, the sign outside. It never hurries grief or offers a moral.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Four tables, a counter worn pale, and an oven that is never quite cold. There is flour in the buttons of the telephone
          and a radio stuck on one station. An apron hangs by the kitchen door.
          Nino has died. You are the people who loved him, and his pizza shop has to carry on.
          The player (What were you to Nino?): His daughter. I left for the city, and he never once asked me to come back.
          Narrate: Gently describe the empty pizza shop, just as Nino left it on the morning that he died. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13064205, "temperature": 0.6}'
    reply:
      text: The counter gleams with flour, the telephone is still stuck, the radio plays the same song. The oven's warmth
        lingers. The sign outside, Nino's Pizza, hangs crookedly. The kitchen door hangs open a crack. You sit at the table,
        the empty table, your father's apron hangs on
      finish: length
      prompt_tokens: 382
      fresh_tokens: 285
      written_tokens: 66
  - follows: [1, 2]
    messages:
      - assistant: The counter gleams with flour, the telephone is still stuck, the radio plays the same song. The oven's
          warmth lingers. The sign outside, Nino's Pizza, hangs crookedly.
      - user: |-
          Background: The sign faces the road. School runs, night shifts and the number nine bus all pass it. People slow down to read its
          crooked letters, and whatever it says, it moves them.
          Scene: Denial
          The player (On the day itself, do you keep the shop open?): I fold boxes until midnight. Nobody has ordered anything.
          The player (The sign outside): WE MISS U DAD
          Narrate: Describe one neighbour who drives past Nino's Pizza and is touched by its sign: “WE MISS U DAD” Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 5866867, "temperature": 0.6}'
    reply:
      text: A man stops, reading the sign. His face is sad, his eyes wet. He honks his horn, then drives away.
      prompt_tokens: 561
      fresh_tokens: 138
      written_tokens: 28
searches:
  - question: the shop on the corner
    k: 1
    rules: sha256:695d239683cd
    found:
      - heading: The shop on the corner
        text: |-
          Four tables, a counter worn pale, and an oven that is never quite cold. There is flour in the buttons of the telephone
          and a radio stuck on one station. An apron hangs by the kitchen door.
        source: we-love-you-ninos-pizza.md
  - question: the neighbourhood driving by
    k: 1
    rules: sha256:695d239683cd
    found:
      - heading: The neighbourhood driving by
        text: |-
          The sign faces the road. School runs, night shifts and the number nine bus all pass it. People slow down to read its
          crooked letters, and whatever it says, it moves them.
        source: we-love-you-ninos-pizza.md
grades:
  - asked: line
    of: sha256:33cbbc240583
    by: local
    score: 0.62
    why: it takes up “Nino is gone. The oven is still warm, and his apron is on its hook.”
  - asked: agency
    of: sha256:33cbbc240583
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:33cbbc240583
    by: local
    score: 0.83
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:5e275e31409d
    by: local
    score: 0.61
    why: it takes up “Nino is gone. The oven is still warm, and his apron is on its hook.”
  - asked: agency
    of: sha256:5e275e31409d
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:5e275e31409d
    by: local
    score: 0.83
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:97399866efdd
    by: local
    score: 0.58
    why: it takes up “A car slows down outside. Someone reads the sign, and carries it home with them.”
  - asked: agency
    of: sha256:97399866efdd
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:97399866efdd
    by: local
    score: 0.82
    why: no sentence is much like an earlier one
