# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Our rulings: These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.

          Contingents and the neutral: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.

          Roles and Needs: Each role has a Need that peace puts in danger, and you want the accord changed to save it. The Aristocrat needs Trophies,
          the Bishop Rage, the Chancellor a Scapegoat, the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the
          Priest Fear and the Traitor Protection. Champion and Warlord both need an Enemy. Sketch your character, and say what the
          Need means to them.

          Question about The Accord: what does the necromancer want
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The Necromancer wants Protection. According to the rules, the Necromancer's Need is Protection, which is a role
        that requires the player to want the accord changed to save it.
      prompt_tokens: 347
      fresh_tokens: 256
      written_tokens: 39
  - follows: [1, 1]
    messages:
      - user: |-
          Proposing and debating: The two contingents take turns to put forward an amendment, and a neutral can propose too. Debate each one in character.
          Along the way you can mark the map, keep notes, invent the world and strike private bargains.

          Our rulings: These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.

          Voting: Whenever someone calls a vote and another seconds it, everyone votes. A majority writes the amendment into the accord. A
          proposal that fails can never be brought back.

          Question about The Accord: can i propose it again after it got voted down
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: According to the rules, a proposal that fails can never be brought back. Therefore, you cannot propose it again
        after it got voted down.
      prompt_tokens: 310
      fresh_tokens: 219
      written_tokens: 29
  - follows: [2, 1]
    messages:
      - user: |-
          The hall at Blighthollow: The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.

          Contingents and the neutral: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.

          Our rulings: These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.

          Question about The Accord: how many hit points do monsters get
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The Accord does not specify the number of hit points monsters receive. The rules provided do not mention hit
        points for monsters.
      prompt_tokens: 304
      fresh_tokens: 212
      written_tokens: 25
searches:
  - question: what does the necromancer want
    k: 3
    role: dignitary
    rules: sha256:7a455da08c7a
    found:
      - heading: Roles and Needs
        text: |-
          Each role has a Need that peace puts in danger, and you want the accord changed to save it. The Aristocrat needs Trophies,
          the Bishop Rage, the Chancellor a Scapegoat, the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the
          Priest Fear and the Traitor Protection. Champion and Warlord both need an Enemy. Sketch your character, and say what the
          Need means to them.
        source: the-accord.md
      - heading: Contingents and the neutral
        text: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.
        source: the-accord.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.
        source: the-accord.md
  - question: can i propose it again after it got voted down
    k: 3
    role: dignitary
    rules: sha256:7a455da08c7a
    found:
      - heading: Voting
        text: |-
          Whenever someone calls a vote and another seconds it, everyone votes. A majority writes the amendment into the accord. A
          proposal that fails can never be brought back.
        source: the-accord.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.
        source: the-accord.md
      - heading: Proposing and debating
        text: |-
          The two contingents take turns to put forward an amendment, and a neutral can propose too. Debate each one in character.
          Along the way you can mark the map, keep notes, invent the world and strike private bargains.
        source: the-accord.md
  - question: how many hit points do monsters get
    k: 3
    role: dignitary
    rules: sha256:7a455da08c7a
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.
        source: the-accord.md
      - heading: Contingents and the neutral
        text: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.
        source: the-accord.md
      - heading: The hall at Blighthollow
        text: |-
          The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.
        source: the-accord.md
