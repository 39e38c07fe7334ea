# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You play one character in a tabletop story game, beside other players. Stay in character, be concrete, and build on what the others have said. Never tell what another player's character does, or whether your own attempt works.

          The game is Persist - A 200 Word RPG. Ordinary people sit round a table, smiling, while worse and worse things happen in their lives. Each blow takes something they were good at and something they believed about themselves. The voice is calm, courteous and faintly too bright. It is never graphic, never mocks anyone's pain, and respects whatever has been put off limits.

          At the table: Noor, Otto.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          Anyone may leave at any time. Now, smile.

          You are Otto, warm and loyal.
          Put the five on separate lines, or between semicolons.
          Write your sheet
          Reply in JSON, with one short sentence for any text:
          "description": Who you are (your own words, in the style of: A florist who took over the family shop.)
          "state": How you are just now (your own words, in the style of: Settled at last.)
          "truths": Five truths about yourself (your own words, in the style of: I am a good person; I keep my word; I am loved; I can cope; I am needed)
          "talents": Five talents (your own words, in the style of: gardening; first aid; persuading; running; writing letters)
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 340, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"description": {"type": "string"}, "state": {"type":
      "string"}, "truths": {"type": "string"}, "talents": {"type": "string"}}, "required": ["description", "state", "truths",
      "talents"], "additionalProperties": false}}}, "seed": 2032629, "temperature": 0.8}'
    reply:
      text: '{"description": "A florist who took over the family shop, still trying to please everyone while keeping my
        own dreams alive.", "state": "Settled at last, but with a lingering sense of unease that refuses to go away.", "truths":
        "I am a good person; I keep my word; I am loved; I can cope; I am needed.", "talents": "growing plants; calming
        anxious clients; mediating family conflicts; organizing events; writing heartfelt letters"}'
      prompt_tokens: 355
      fresh_tokens: 287
      written_tokens: 104
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Responding: Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.

          The four events: Each character meets a problem, then a crisis, then a disaster, then a calamity. Every time, your sheet goes
          clockwise, to someone who has not written on it yet if there is such a person. They record what befalls you, strike
          out one of your talents and hand it back.

          Your sheet: Write down a character: a name, a description, how they are at present, five things they believe about themselves, and
          five talents. Present them to the group, in their own voice if you can. Smile the whole time.

          Question about Persist - A 200 Word RPG: what goes on my character sheet
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: 'Your character sheet in "Persist - A 200 Word RPG" would include the following elements: a name, a brief description
        of your character, their current state, five beliefs about themselves, and five talents. These talents are crucial
        as they determine how your character copes with challenges and disasters. When a calamity occurs, you must strike
        out one of your talents, which can be a significant loss for your character. The sheet then moves clockwise to the
        next player, who records the event, strikes out one of their talents, and continues the process. Your character''s
        sheet is a dynamic tool that'
      finish: length
      prompt_tokens: 286
      fresh_tokens: 195
      written_tokens: 120
  - follows: [2, 1]
    messages:
      - user: |-
          Responding: Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.

          Our rulings: These are ours, not the author's. Two to six play, and all sheets are passed at once. Until the end, a sheet is read
          only by its owner and whoever holds it. Once everyone has written on a sheet, it goes round again. You name the talent
          that your response uses. A limit can be added during play too, and a text that contains its exact words is refused;
          honouring its spirit is up to you. Someone who leaves takes their sheet along, and the game stops when only one player
          remains.

          Limits and leaving: Before anything happens, agree what must not come up. The author asks you to rule out as little as you can, and
          recommends the X-Card. Anybody may walk away from the game whenever they wish.

          Question about Persist - A 200 Word RPG: can i quit if its too much
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the aftermath of the calamity, our character, a skilled healer, copes by channeling their talent for empathy
        and compassion. They take a deep breath, focusing on the emotional pain of those around them, and gently guide them
        through the healing process. As they work, they smile, knowing that their presence can bring solace and hope to
        those in need. However, one of their truths is struck out, as they realize that their ability to cope with the trauma
        is not as strong as they thought, and they must find a way to replenish their emotional reserves.
      prompt_tokens: 334
      fresh_tokens: 192
      written_tokens: 117
  - follows: [3, 1]
    messages:
      - user: |-
          Your sheet: Write down a character: a name, a description, how they are at present, five things they believe about themselves, and
          five talents. Present them to the group, in their own voice if you can. Smile the whole time.

          The four events: Each character meets a problem, then a crisis, then a disaster, then a calamity. Every time, your sheet goes
          clockwise, to someone who has not written on it yet if there is such a person. They record what befalls you, strike
          out one of your talents and hand it back.

          Our rulings: These are ours, not the author's. Two to six play, and all sheets are passed at once. Until the end, a sheet is read
          only by its owner and whoever holds it. Once everyone has written on a sheet, it goes round again. You name the talent
          that your response uses. A limit can be added during play too, and a text that contains its exact words is refused;
          honouring its spirit is up to you. Someone who leaves takes their sheet along, and the game stops when only one player
          remains.

          Question about Persist - A 200 Word RPG: which way do the sheets get passed
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The sheets in "Persist - A 200 Word RPG" are passed clockwise. Each character's sheet is passed to the next
        person in the clockwise direction, who then writes on it, strikes out one of the character's talents, and hands
        it back. This process continues until all sheets have been written on, and then the game goes round again. The game
        stops when only one player remains.
      prompt_tokens: 352
      fresh_tokens: 261
      written_tokens: 80
searches:
  - question: what goes on my character sheet
    k: 3
    role: player
    rules: sha256:ce78ce5c9fdb
    found:
      - heading: Your sheet
        text: |-
          Write down a character: a name, a description, how they are at present, five things they believe about themselves, and
          five talents. Present them to the group, in their own voice if you can. Smile the whole time.
        source: persist.md
      - heading: The four events
        text: |-
          Each character meets a problem, then a crisis, then a disaster, then a calamity. Every time, your sheet goes
          clockwise, to someone who has not written on it yet if there is such a person. They record what befalls you, strike
          out one of your talents and hand it back.
        source: persist.md
      - heading: Responding
        text: |-
          Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.
        source: persist.md
  - question: can i quit if its too much
    k: 3
    role: player
    rules: sha256:ce78ce5c9fdb
    found:
      - heading: Limits and leaving
        text: |-
          Before anything happens, agree what must not come up. The author asks you to rule out as little as you can, and
          recommends the X-Card. Anybody may walk away from the game whenever they wish.
        source: persist.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, and all sheets are passed at once. Until the end, a sheet is read
          only by its owner and whoever holds it. Once everyone has written on a sheet, it goes round again. You name the talent
          that your response uses. A limit can be added during play too, and a text that contains its exact words is refused;
          honouring its spirit is up to you. Someone who leaves takes their sheet along, and the game stops when only one player
          remains.
        source: persist.md
      - heading: Responding
        text: |-
          Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.
        source: persist.md
  - question: which way do the sheets get passed
    k: 3
    role: player
    rules: sha256:ce78ce5c9fdb
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, and all sheets are passed at once. Until the end, a sheet is read
          only by its owner and whoever holds it. Once everyone has written on a sheet, it goes round again. You name the talent
          that your response uses. A limit can be added during play too, and a text that contains its exact words is refused;
          honouring its spirit is up to you. Someone who leaves takes their sheet along, and the game stops when only one player
          remains.
        source: persist.md
      - heading: The four events
        text: |-
          Each character meets a problem, then a crisis, then a disaster, then a calamity. Every time, your sheet goes
          clockwise, to someone who has not written on it yet if there is such a person. They record what befalls you, strike
          out one of your talents and hand it back.
        source: persist.md
      - heading: Your sheet
        text: |-
          Write down a character: a name, a description, how they are at present, five things they believe about themselves, and
          five talents. Present them to the group, in their own voice if you can. Smile the whole time.
        source: persist.md
