# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Silence: On an ace, two, three, four or five the dead give no answer, whatever the suit. The medium waits, then passes the turn.
          From a full deck this happens five times in thirteen.

          Apparitions: A face card adds a figure that can be made out: a jack is a child, a queen a woman, a king a man. The suit still sets
          the attitude. From a full deck this happens three times in thirteen.

          What the suits mean: From six upwards, the suit sets the spirits' attitude. A heart brings feeling and memory. A diamond is a certain yes.
          A club brings violence and movement. A spade is a certain no.

          Question about Speak with Dead: what does a spade mean
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: From the passage, a spade means a certain no.
      prompt_tokens: 253
      fresh_tokens: 162
      written_tokens: 13
  - follows: [1, 1]
    messages:
      - user: |-
          How the dead make themselves known: The dead speak in noises, whispers, memories and apparitions, and they can shift the furniture. Their messages are
          often muddled and hard to read.

          Asking a question: Mediums take turns. On yours, shut your eyes and put one question to the dead. The spirits draw one card, read it and
          lay it face down: the medium never learns which card it was. The spirits then answer without conferring.

          After the answer: The medium may not ask the spirits to explain or repeat themselves, but may tell the table what they think the answer
          meant. Then the next medium asks.

          Question about Speak with Dead: can i ask the ghost to explain what it meant?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: No, the medium may not ask the spirits to explain or repeat themselves after receiving an answer. According
        to the rules, the medium may only tell the table what they think the answer meant, and then the next medium asks.
      prompt_tokens: 249
      fresh_tokens: 158
      written_tokens: 46
  - follows: [2, 1]
    messages:
      - user: |-
          Setting up the séance: Each player is a medium. Say who you are, and add one tale that people tell about the place where you have gathered.
          Every medium handles the deck before the first question. The other side of the table plays the spirits.

          Touching the deck: Anyone may lay a hand on the deck while the spirits answer. That stops the answer at once and ends the turn.

          Asking a question: Mediums take turns. On yours, shut your eyes and put one question to the dead. The spirits draw one card, read it and
          lay it face down: the medium never learns which card it was. The spirits then answer without conferring.

          Question about Speak with Dead: how much does a ouija board add to my roll
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The ouija board does not directly add to a roll in the context of the provided rules. The rules focus on the
        process of conducting a séance with mediums, spirits, and the use of a deck of cards. There is no mention of a roll
        mechanic or how the ouija board affects it. The rules provided do not cover the addition of the ouija board to a
        roll.
      prompt_tokens: 254
      fresh_tokens: 163
      written_tokens: 79
searches:
  - question: what does a spade mean
    k: 3
    role: medium
    rules: sha256:3dbaf7ea31b5
    found:
      - heading: What the suits mean
        text: |-
          From six upwards, the suit sets the spirits' attitude. A heart brings feeling and memory. A diamond is a certain yes.
          A club brings violence and movement. A spade is a certain no.
        source: speak-with-dead.md
      - heading: Apparitions
        text: |-
          A face card adds a figure that can be made out: a jack is a child, a queen a woman, a king a man. The suit still sets
          the attitude. From a full deck this happens three times in thirteen.
        source: speak-with-dead.md
      - heading: Silence
        text: |-
          On an ace, two, three, four or five the dead give no answer, whatever the suit. The medium waits, then passes the turn.
          From a full deck this happens five times in thirteen.
        source: speak-with-dead.md
  - question: can i ask the ghost to explain what it meant?
    k: 3
    role: medium
    rules: sha256:3dbaf7ea31b5
    found:
      - heading: After the answer
        text: |-
          The medium may not ask the spirits to explain or repeat themselves, but may tell the table what they think the answer
          meant. Then the next medium asks.
        source: speak-with-dead.md
      - heading: Asking a question
        text: |-
          Mediums take turns. On yours, shut your eyes and put one question to the dead. The spirits draw one card, read it and
          lay it face down: the medium never learns which card it was. The spirits then answer without conferring.
        source: speak-with-dead.md
      - heading: How the dead make themselves known
        text: |-
          The dead speak in noises, whispers, memories and apparitions, and they can shift the furniture. Their messages are
          often muddled and hard to read.
        source: speak-with-dead.md
  - question: how much does a ouija board add to my roll
    k: 3
    role: medium
    rules: sha256:3dbaf7ea31b5
    found:
      - heading: Asking a question
        text: |-
          Mediums take turns. On yours, shut your eyes and put one question to the dead. The spirits draw one card, read it and
          lay it face down: the medium never learns which card it was. The spirits then answer without conferring.
        source: speak-with-dead.md
      - heading: Touching the deck
        text: Anyone may lay a hand on the deck while the spirits answer. That stops the answer at once and ends the turn.
        source: speak-with-dead.md
      - heading: Setting up the séance
        text: |-
          Each player is a medium. Say who you are, and add one tale that people tell about the place where you have gathered.
          Every medium handles the deck before the first question. The other side of the table plays the spirits.
        source: speak-with-dead.md
