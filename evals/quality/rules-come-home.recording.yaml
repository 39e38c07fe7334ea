# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          The map in pen: Before leaving, you walk around the town. In turn, go over your own pencilled places in pen, and say what is different
          now. Then you leave for home.

          The map in pencil: Draw the town from memory, in pencil, beginning with a length of main street near the middle. In turn, add a place
          that mattered to your friend, and explain how you know that it did.

          Our rulings: These are ours, not the author's. Two to five play. The shared questions go round the table, and anyone may talk them
          over first. The first player draws the street and the last marks the grave. Two or three players draw two places each;
          four or five draw one each. The pen follows the pencil's outline and gives the place a new label, with the old one
          still showing.

          Question about Come Home: theres three of us, how many places does each draw
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the game "Come Home," with three players, each player would draw one place. The first player draws the street,
        and the last player marks the grave. The other players draw one place each, and the pen follows the pencil's outline,
        giving the place a new label while keeping the old one still showing.
      prompt_tokens: 290
      fresh_tokens: 199
      written_tokens: 65
  - follows: [1, 1]
    messages:
      - user: |-
          The map in pen: Before leaving, you walk around the town. In turn, go over your own pencilled places in pen, and say what is different
          now. Then you leave for home.

          Our rulings: These are ours, not the author's. Two to five play. The shared questions go round the table, and anyone may talk them
          over first. The first player draws the street and the last marks the grave. Two or three players draw two places each;
          four or five draw one each. The pen follows the pencil's outline and gives the place a new label, with the old one
          still showing.

          The funeral: Each in turn tells the others something about your friend. Put the grave on the map in pen. Give each other your word
          that you will keep in touch.

          Question about Come Home: who puts the grave on the map
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the game Come Home, the grave is put on the map in pen by the first player who draws the street and the last
        player who marks the grave.
      prompt_tokens: 275
      fresh_tokens: 143
      written_tokens: 33
  - follows: [2, 1]
    messages:
      - user: |-
          Our rulings: These are ours, not the author's. Two to five play. The shared questions go round the table, and anyone may talk them
          over first. The first player draws the street and the last marks the grave. Two or three players draw two places each;
          four or five draw one each. The pen follows the pencil's outline and gives the place a new label, with the old one
          still showing.

          The map in pencil: Draw the town from memory, in pencil, beginning with a length of main street near the middle. In turn, add a place
          that mattered to your friend, and explain how you know that it did.

          The map in pen: Before leaving, you walk around the town. In turn, go over your own pencilled places in pen, and say what is different
          now. Then you leave for home.

          Question about Come Home: pen or pencil for the first map?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The map in pen is drawn after the player has left for home, and the process involves going over the pencilled
        places in pen and saying what is different now. The first map, drawn in pencil, is created from memory, beginning
        with a length of main street near the middle, and in turn, adding a place that mattered to the friend.
      prompt_tokens: 287
      fresh_tokens: 182
      written_tokens: 71
searches:
  - question: theres three of us, how many places does each draw
    k: 3
    role: mourner
    rules: sha256:78aaf3a33420
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to five play. The shared questions go round the table, and anyone may talk them
          over first. The first player draws the street and the last marks the grave. Two or three players draw two places each;
          four or five draw one each. The pen follows the pencil's outline and gives the place a new label, with the old one
          still showing.
        source: come-home.md
      - heading: The map in pencil
        text: |-
          Draw the town from memory, in pencil, beginning with a length of main street near the middle. In turn, add a place
          that mattered to your friend, and explain how you know that it did.
        source: come-home.md
      - heading: The map in pen
        text: |-
          Before leaving, you walk around the town. In turn, go over your own pencilled places in pen, and say what is different
          now. Then you leave for home.
        source: come-home.md
  - question: who puts the grave on the map
    k: 3
    role: mourner
    rules: sha256:78aaf3a33420
    found:
      - heading: The funeral
        text: |-
          Each in turn tells the others something about your friend. Put the grave on the map in pen. Give each other your word
          that you will keep in touch.
        source: come-home.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to five play. The shared questions go round the table, and anyone may talk them
          over first. The first player draws the street and the last marks the grave. Two or three players draw two places each;
          four or five draw one each. The pen follows the pencil's outline and gives the place a new label, with the old one
          still showing.
        source: come-home.md
      - heading: The map in pen
        text: |-
          Before leaving, you walk around the town. In turn, go over your own pencilled places in pen, and say what is different
          now. Then you leave for home.
        source: come-home.md
  - question: pen or pencil for the first map?
    k: 3
    role: mourner
    rules: sha256:78aaf3a33420
    found:
      - heading: The map in pen
        text: |-
          Before leaving, you walk around the town. In turn, go over your own pencilled places in pen, and say what is different
          now. Then you leave for home.
        source: come-home.md
      - heading: The map in pencil
        text: |-
          Draw the town from memory, in pencil, beginning with a length of main street near the middle. In turn, add a place
          that mattered to your friend, and explain how you know that it did.
        source: come-home.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to five play. The shared questions go round the table, and anyone may talk them
          over first. The first player draws the street and the last marks the grave. Two or three players draw two places each;
          four or five draw one each. The pen follows the pencil's outline and gives the place a new label, with the old one
          still showing.
        source: come-home.md
