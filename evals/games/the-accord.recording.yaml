# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is The Accord. The Arch-Duke and the Tyrant have ordered an end to the long war between humans and monsters. Corrupt dignitaries from both sides meet at Blighthollow to write the treaty, and each of them profited by the war. The voice is pompous, dry and venal: noble phrases wrapped around shabby motives.

          The players are Ravi, Lark, Sunniva. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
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
          Background: The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.
          Narrate: Describe the half-burned abbey where human and monster dignitaries sit down to draft a peace. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13269348, "temperature": 0.7}'
    reply:
      text: The half-burned abbey's wooden table, a jagged scar in the floor, holds delegates cloaked in shadow, candles
        casting flickering shadows on the walls. The air is thick with smoke and suspicion, as each side guards their interests,
        their silence a battle of wits.
      prompt_tokens: 581
      fresh_tokens: 510
      written_tokens: 60
  - follows: [1, 3]
    messages:
      - user: |-
          Scene: Proposal 1
          Ravi: All deeds done in the war are pardoned.
          Lark: We all know whose purse this clause would fill.
          Sunniva: I think only of the widows, and the widows demand this.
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
          Narrate: Describe a border village on the first morning of the uneasy peace, as the accord is read aloud. At most 30 words.
    options: '{"max_tokens": 84, "seed": 7570098, "temperature": 0.7}'
    reply:
      text: A village awakes to the drone of a bell, villagers huddled by fires as the accord is read aloud. The air hangs
        heavy with hope and fear, as the villagers whisper to each other, wondering if the peace will bring prosperity or
        more suffering.
      prompt_tokens: 884
      fresh_tokens: 244
      written_tokens: 52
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
