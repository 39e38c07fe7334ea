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

          The game is Three Wishes. A condemned heretic waits in a cell for the dawn. A playful demon offers wishes, and twists their wording. The tone is a sly, dark fairy tale. The execution is never shown.

          The players are Wren, Otto. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: There is straw, a stub of candle and one high window. At dawn they will come for the prisoner.
          Wren (Who are you, and where do you wait to die?): I am a printer in Rome, in 1600. I set the wrong book in type, and my cell looks out on the square.
          Otto (How do you appear, and offer three wishes?): I unfold from the candle smoke, and hold up three long fingers. “Wishes. No charge.”
          Narrate: A demon stands in a condemned prisoner's cell, the night before the execution. Describe how the cell changes. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13064205, "temperature": 0.6}'
    reply:
      text: The cell smells of damp and decay. A thin beam of moonlight filters through the window, casting long shadows
        across the straw. A stub of candle flickers on a corner table, its flame dancing like a restless spirit.
      prompt_tokens: 362
      fresh_tokens: 216
      written_tokens: 46
  - follows: [1, 3]
    messages:
      - user: |-
          Wren (I wish): Let this door stand open.
          Wren (I wish): Make my judges believe me.
          Wren (I wish): Give me fifty more years.
          Otto (Yes, and…): it is better than you dared to hope, and the whole town sees it.
          Otto (Yes, but…): only for as long as you never speak again.
          Otto (Well, almost, but not really, because…): it happens to somebody else of the same name.
          Scene: The last wish
          Wren says: “Nothing is as I meant it, and the sky is getting light. One more, I beg you.”
          Wren (I wish): Let me live.
          The last wish is granted, with “die” in place of “live”.
          Otto (How does the last wish come true?): I read it back to you, slowly, as it now stands. It is already so.
          Wren (What becomes of you?): I begin to laugh, and find that I cannot blame anyone.
          Narrate: Dawn comes, and the demon is gone. Describe the light in the cell. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8312574, "temperature": 0.6}'
    reply:
      text: The dawn breaks, and the cell is bathed in a pale, golden light. The straw and candle stub are now cold, and
        the window looks out on the world beyond. The condemned prisoner stands, unshackled, in the light of day.
      prompt_tokens: 662
      fresh_tokens: 255
      written_tokens: 53
searches:
  - question: the cell
    k: 1
    rules: sha256:1fe29e2918c8
    found:
      - heading: The cell
        text: There is straw, a stub of candle and one high window. At dawn they will come for the prisoner.
        source: three-wishes.md
grades:
  - asked: line
    of: sha256:cd4ada37c673
    by: local
    score: 0.56
    why: it takes up “The candle burns blue, and the guard's footsteps stop between one and the next.”
  - asked: agency
    of: sha256:cd4ada37c673
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:cd4ada37c673
    by: local
    score: 0.79
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:402b003d6b46
    by: local
    score: 0.77
    why: it takes up “Dawn comes, and the demon is gone. Describe the light in the cell.”
  - asked: agency
    of: sha256:402b003d6b46
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:402b003d6b46
    by: local
    score: 0.67
    why: no sentence is much like an earlier one
