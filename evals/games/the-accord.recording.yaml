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

          The game is The Accord. The Arch-Duke and the Tyrant have ordered an end to the long war between humans and monsters. Corrupt dignitaries from both sides meet at Blighthollow to write the treaty, and each of them profited by the war. The voice is pompous, dry and venal: noble phrases wrapped around shabby motives.

          The players are Ravi, Lark, Sunniva. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.
          Scene: The delegates arrive
          Peace has been decreed, and it threatens something that each of you needs. Amend the treaty.
          Ravi (What is your role?): Traitor
          Ravi (Who do you speak for?): Human
          Ravi (Describe your dignitary.): Charming, sleepless and seated near the door.
          Ravi (Why does peace threaten your Need (Protection)?): I sold secrets to both sides, and soon they will compare notes.
          Lark (What is your role?): Aristocrat
          Lark (Who do you speak for?): Monster
          Lark (Describe your dignitary.): Powdered, ancient and wearing other people's medals.
          Lark (Why does peace threaten your Need (Trophies)?): My long gallery has eleven empty plaques, and guests have noticed.
          Sunniva (What is your role?): Champion
          Sunniva (Who do you speak for?): Neutral
          Sunniva (What is your second Need?): Trophies
          Sunniva (Describe your dignitary.): Stooped, courteous and followed by flies.
          Sunniva (Why does peace threaten your Need (Enemy and Trophies)?): With nobody to fight, I am only a large person with debts. My long gallery has eleven empty plaques, and guests have noticed.
          Scene: Blighthollow
          Narrate: Describe the half-burned abbey where human and monster dignitaries sit down to draft a peace. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13269348, "temperature": 0.6}'
    reply:
      text: The half-burned abbey's windows let in dark, half-light. Stone steps lead to the long table, chairs on one side,
        perches and a trough on the other. Servants move unseen, their shadows cast by flickering candles.
      prompt_tokens: 615
      fresh_tokens: 518
      written_tokens: 52
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at you angrily.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You pick up a lamp and walk off to the inn.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Your boot slips, and you fall into the stream.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You feel a draught, and see a spade behind the door.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" you reply.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You go upstairs.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Servants move unseen, their shadows cast by flickering candles.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 421
      fresh_tokens: 39
      written_tokens: 2
      odds:
        it: 4.2783536171715896e-06
        a: 4.353908347715097e-06
        ' no': 5.966783237019363e-06
        you: 6.004263417521314e-06
        none: 7.891431785506204e-06
        'Yes': 9.548414511317995e-06
        not: 1.3241346803855423e-05
        'No': 0.0001600469032883985
        'yes': 0.007783619080898531
        'no': 0.9919529554184613
  - follows: [1, 3]
    messages:
      - user: |-
          Scene: Proposal 1
          Ravi says: “All deeds done in the war are pardoned.”
          Lark says: “We all know whose purse this clause would fill.”
          Sunniva says: “I think only of the widows, and the widows demand this.”
          Lark calls for a vote.
          Ravi seconds it.
          The accord now says: All deeds done in the war are pardoned.
          The Monster contingent has nothing more to propose.
          Scene: The fallout
          Sunniva (Does the accord meet your Need?): Yes
          Sunniva (What comes of the accord?): The peace lasts nine years, and is worse than the war.
          Ravi (Does the accord meet your Need?): Yes
          Ravi (What comes of the accord?): I grow fat on one clause, and the villages pay for it.
          Lark (Does the accord meet your Need?): Yes
          Lark (What comes of the accord?): They put up a statue to me as a peacemaker. I charge admission.
          Narrate: Describe a border village on the first morning of the uneasy peace, as the accord is read aloud. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 7570098, "temperature": 0.6}'
    reply:
      text: A village awakes to the echo of the accord's reading. The long shadows of the abbey stretch across the fields,
        and the peace feels as cold and distant as the parchment.
      prompt_tokens: 921
      fresh_tokens: 255
      written_tokens: 38
searches:
  - question: the hall at Blighthollow
    k: 1
    rules: sha256:7a455da08c7a
    found:
      - heading: The hall at Blighthollow
        text: |-
          The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.
        source: the-accord.md
grades:
  - asked: line
    of: sha256:755fa484806b
    by: local
    score: 0.63
    why: it takes up “Describe the half-burned abbey where human and monster dignitaries sit down to draft a peace.”
  - asked: agency
    of: sha256:755fa484806b
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:755fa484806b
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:36a23089ddc4
    by: local
    score: 0.74
    why: it takes up “Describe a border village on the first morning of the uneasy peace, as the accord is read aloud.”
  - asked: agency
    of: sha256:36a23089ddc4
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:36a23089ddc4
    by: local
    score: 0.69
    why: no sentence is much like an earlier one
