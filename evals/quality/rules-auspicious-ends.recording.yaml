# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Auspicious Ends. The last seven days before Something arrives. Nobody knows what it is, and nobody doubts it. Every night all the people dream the same strange picture, and by day they try to make it come true. The voice is calm, dreamlike and a little sad, and never explains the Something.

          At the table: Idris, Juno.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          You are The GM.
          Only you know: Your Omens: a fox carrying a lantern; a red thread through a forest; an egg with a window in it; a heron stitching the sky; a ladder leaning on the moon; a feast laid under water; a giant mending a net
          In a different story, someone wrote: A grand hotel, out of season, on the shore of a salt lake.
          Now this story. Where do they spend the last week?
          Write something new in at most 25 words.
    options: '{"max_tokens": 90, "seed": 13122383, "temperature": 0.8}'
    reply:
      text: They settle into the salt lake's hotel, a winter wonderland of ice and frost, their footsteps echoing off the
        rickety walls as they gather stories and secrets beneath the celestial canvas.
      prompt_tokens: 288
      fresh_tokens: 288
      written_tokens: 39
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Being a Fate: You are the Fate of your left-hand neighbour. In secret, predict three things about them: the person they will become, a
          thing they will do, and their death. For each prediction, lay an Omen that suits it where they can see it.

          Our rulings: These are ours, not the author's. Two to six play, with a GM. Omens are word-pictures, and each seat is dealt seven. The
          first dream comes before the first day. One die showing 5 or 6 is enough. A day lasts until every player has turned in.
          Six or seven marks avert the doom, three to five mean you hold on, and with fewer it all falls apart. Predictions are
          read out at the Arrival, and each player tells part of the ending.

          Acting: To do something, roll a d6 and hope for a 5 or 6. Your Fate first adds a die for every one of your Omens that they think
          the deed serves. With none to three Omens, the chances are 1/3, 5/9, 19/27 and 65/81.

          Question about Auspicious Ends: wat do i need to roll to succeed
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: To succeed in the game, you need to roll a 5 or 6 on a d6. This is the standard roll to succeed in most actions,
        including those related to your Fate and the Omens.
      prompt_tokens: 354
      fresh_tokens: 263
      written_tokens: 44
  - follows: [2, 1]
    messages:
      - user: |-
          The shared dream: Every night brings one dream to everybody, which may show how to escape the doom. The GM picks an Omen for it. If the GM
          judges that the next day's deeds made it come true, that is one mark.

          The Arrival: After the seventh day the marks are counted. They decide which story you tell: a miraculous escape, bare survival, or
          ruin.

          Our rulings: These are ours, not the author's. Two to six play, with a GM. Omens are word-pictures, and each seat is dealt seven. The
          first dream comes before the first day. One die showing 5 or 6 is enough. A day lasts until every player has turned in.
          Six or seven marks avert the doom, three to five mean you hold on, and with fewer it all falls apart. Predictions are
          read out at the Arrival, and each player tells part of the ending.

          Question about Auspicious Ends: we have 4 marks, which ending is that
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: With 4 marks, the ending would likely be "bare survival," as this falls within the range of 3 to 5 marks, which
        the rules indicate means you hold on.
      prompt_tokens: 310
      fresh_tokens: 219
      written_tokens: 38
  - follows: [3, 1]
    messages:
      - user: |-
          Acting: To do something, roll a d6 and hope for a 5 or 6. Your Fate first adds a die for every one of your Omens that they think
          the deed serves. With none to three Omens, the chances are 1/3, 5/9, 19/27 and 65/81.

          Our rulings: These are ours, not the author's. Two to six play, with a GM. Omens are word-pictures, and each seat is dealt seven. The
          first dream comes before the first day. One die showing 5 or 6 is enough. A day lasts until every player has turned in.
          Six or seven marks avert the doom, three to five mean you hold on, and with fewer it all falls apart. Predictions are
          read out at the Arrival, and each player tells part of the ending.

          Setting up: Dreamlike pictures called Omens are shared out among everyone. The GM says where the week is spent, and the players say
          who they are.

          Question about Auspicious Ends: can i trade omens with another player
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The rules do not cover trading Omens with another player.
      prompt_tokens: 330
      fresh_tokens: 239
      written_tokens: 13
searches:
  - question: wat do i need to roll to succeed
    k: 3
    role: dreamer
    rules: sha256:b2c248cecc6e
    found:
      - heading: Acting
        text: |-
          To do something, roll a d6 and hope for a 5 or 6. Your Fate first adds a die for every one of your Omens that they think
          the deed serves. With none to three Omens, the chances are 1/3, 5/9, 19/27 and 65/81.
        source: auspicious-ends.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, with a GM. Omens are word-pictures, and each seat is dealt seven. The
          first dream comes before the first day. One die showing 5 or 6 is enough. A day lasts until every player has turned in.
          Six or seven marks avert the doom, three to five mean you hold on, and with fewer it all falls apart. Predictions are
          read out at the Arrival, and each player tells part of the ending.
        source: auspicious-ends.md
      - heading: Being a Fate
        text: |-
          You are the Fate of your left-hand neighbour. In secret, predict three things about them: the person they will become, a
          thing they will do, and their death. For each prediction, lay an Omen that suits it where they can see it.
        source: auspicious-ends.md
  - question: we have 4 marks, which ending is that
    k: 3
    role: dreamer
    rules: sha256:b2c248cecc6e
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, with a GM. Omens are word-pictures, and each seat is dealt seven. The
          first dream comes before the first day. One die showing 5 or 6 is enough. A day lasts until every player has turned in.
          Six or seven marks avert the doom, three to five mean you hold on, and with fewer it all falls apart. Predictions are
          read out at the Arrival, and each player tells part of the ending.
        source: auspicious-ends.md
      - heading: The Arrival
        text: |-
          After the seventh day the marks are counted. They decide which story you tell: a miraculous escape, bare survival, or
          ruin.
        source: auspicious-ends.md
      - heading: The shared dream
        text: |-
          Every night brings one dream to everybody, which may show how to escape the doom. The GM picks an Omen for it. If the GM
          judges that the next day's deeds made it come true, that is one mark.
        source: auspicious-ends.md
  - question: can i trade omens with another player
    k: 3
    role: dreamer
    rules: sha256:b2c248cecc6e
    found:
      - heading: Setting up
        text: |-
          Dreamlike pictures called Omens are shared out among everyone. The GM says where the week is spent, and the players say
          who they are.
        source: auspicious-ends.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, with a GM. Omens are word-pictures, and each seat is dealt seven. The
          first dream comes before the first day. One die showing 5 or 6 is enough. A day lasts until every player has turned in.
          Six or seven marks avert the doom, three to five mean you hold on, and with fewer it all falls apart. Predictions are
          read out at the Arrival, and each player tells part of the ending.
        source: auspicious-ends.md
      - heading: Acting
        text: |-
          To do something, roll a d6 and hope for a 5 or 6. Your Fate first adds a die for every one of your Omens that they think
          the deed serves. With none to three Omens, the chances are 1/3, 5/9, 19/27 and 65/81.
        source: auspicious-ends.md
