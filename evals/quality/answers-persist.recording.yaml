# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          The smiling table: A pleasant room, a jug of water, a pen for everyone. Paper slides from hand to hand with hardly a sound. Whatever is
          written on it, the faces round the table stay cheerful.

          Your sheet: Write down a character: a name, a description, how they are at present, five things they believe about themselves, and
          five talents. Present them to the group, in their own voice if you can. Smile the whole time.

          Limits and leaving: Before anything happens, agree what must not come up. The author asks you to rule out as little as you can, and
          recommends the X-Card. Anybody may walk away from the game whenever they wish.

          The four events: Each character meets a problem, then a crisis, then a disaster, then a calamity. Every time, your sheet goes
          clockwise, to someone who has not written on it yet if there is such a person. They record what befalls you, strike
          out one of your talents and hand it back.

          Responding: Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.

          Our rulings: These are ours, not the author's. Two to six play, and all sheets are passed at once. Until the end, a sheet is read
          only by its owner and whoever holds it. Once everyone has written on a sheet, it goes round again. You name the talent
          that your response uses. A limit can be added during play too, and a text that contains its exact words is refused;
          honouring its spirit is up to you. Someone who leaves takes their sheet along, and the game stops when only one player
          remains.

          Question: what goes on my character sheet
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["A pleasant room,
      a jug of water, a pen for everyone.", "Paper slides from hand to hand with hardly a sound.", "Whatever is written
      on it, the faces round the table stay cheerful.", "Write down a character: a name, a description, how they are at
      present, five things they believe about themselves, and five talents.", "Present them to the group, in their own voice
      if you can.", "Smile the whole time.", "Before anything happens, agree what must not come up.", "The author asks you
      to rule out as little as you can, and recommends the X-Card.", "Anybody may walk away from the game whenever they
      wish.", "Each character meets a problem, then a crisis, then a disaster, then a calamity.", "Every time, your sheet
      goes clockwise, to someone who has not written on it yet if there is such a person.", "They record what befalls you,
      strike out one of your talents and hand it back.", "Write how your character copes, drawing on a talent that is not
      struck out.", "Then strike out one of their truths.", "After the calamity, everyone tells the table what they went
      through and what it cost.", "Go on smiling.", "These are ours, not the author''s.", "Two to six play, and all sheets
      are passed at once.", "Until the end, a sheet is read only by its owner and whoever holds it.", "Once everyone has
      written on a sheet, it goes round again.", "You name the talent that your response uses.", "A limit can be added during
      play too, and a text that contains its exact words is refused; honouring its spirit is up to you.", "Someone who leaves
      takes their sheet along, and the game stops when only one player remains.", "The rules do not say."]}}, "required":
      ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "Write down a character: a name, a description, how they are at present, five things'
      finish: length
      prompt_tokens: 474
      fresh_tokens: 416
      written_tokens: 24
  - follows: [1, 1]
    messages:
      - user: |-
          The smiling table: A pleasant room, a jug of water, a pen for everyone. Paper slides from hand to hand with hardly a sound. Whatever is
          written on it, the faces round the table stay cheerful.

          Your sheet: Write down a character: a name, a description, how they are at present, five things they believe about themselves, and
          five talents. Present them to the group, in their own voice if you can. Smile the whole time.

          Limits and leaving: Before anything happens, agree what must not come up. The author asks you to rule out as little as you can, and
          recommends the X-Card. Anybody may walk away from the game whenever they wish.

          The four events: Each character meets a problem, then a crisis, then a disaster, then a calamity. Every time, your sheet goes
          clockwise, to someone who has not written on it yet if there is such a person. They record what befalls you, strike
          out one of your talents and hand it back.

          Responding: Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.

          Our rulings: These are ours, not the author's. Two to six play, and all sheets are passed at once. Until the end, a sheet is read
          only by its owner and whoever holds it. Once everyone has written on a sheet, it goes round again. You name the talent
          that your response uses. A limit can be added during play too, and a text that contains its exact words is refused;
          honouring its spirit is up to you. Someone who leaves takes their sheet along, and the game stops when only one player
          remains.

          Question: can i quit if its too much
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["A pleasant room,
      a jug of water, a pen for everyone.", "Paper slides from hand to hand with hardly a sound.", "Whatever is written
      on it, the faces round the table stay cheerful.", "Write down a character: a name, a description, how they are at
      present, five things they believe about themselves, and five talents.", "Present them to the group, in their own voice
      if you can.", "Smile the whole time.", "Before anything happens, agree what must not come up.", "The author asks you
      to rule out as little as you can, and recommends the X-Card.", "Anybody may walk away from the game whenever they
      wish.", "Each character meets a problem, then a crisis, then a disaster, then a calamity.", "Every time, your sheet
      goes clockwise, to someone who has not written on it yet if there is such a person.", "They record what befalls you,
      strike out one of your talents and hand it back.", "Write how your character copes, drawing on a talent that is not
      struck out.", "Then strike out one of their truths.", "After the calamity, everyone tells the table what they went
      through and what it cost.", "Go on smiling.", "These are ours, not the author''s.", "Two to six play, and all sheets
      are passed at once.", "Until the end, a sheet is read only by its owner and whoever holds it.", "Once everyone has
      written on a sheet, it goes round again.", "You name the talent that your response uses.", "A limit can be added during
      play too, and a text that contains its exact words is refused; honouring its spirit is up to you.", "Someone who leaves
      takes their sheet along, and the game stops when only one player remains.", "The rules do not say."]}}, "required":
      ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The author asks you to rule out as little as you can, and recommends the X-Card'
      finish: length
      prompt_tokens: 475
      fresh_tokens: 35
      written_tokens: 24
  - follows: [2, 1]
    messages:
      - user: |-
          The smiling table: A pleasant room, a jug of water, a pen for everyone. Paper slides from hand to hand with hardly a sound. Whatever is
          written on it, the faces round the table stay cheerful.

          Your sheet: Write down a character: a name, a description, how they are at present, five things they believe about themselves, and
          five talents. Present them to the group, in their own voice if you can. Smile the whole time.

          Limits and leaving: Before anything happens, agree what must not come up. The author asks you to rule out as little as you can, and
          recommends the X-Card. Anybody may walk away from the game whenever they wish.

          The four events: Each character meets a problem, then a crisis, then a disaster, then a calamity. Every time, your sheet goes
          clockwise, to someone who has not written on it yet if there is such a person. They record what befalls you, strike
          out one of your talents and hand it back.

          Responding: Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.

          Our rulings: These are ours, not the author's. Two to six play, and all sheets are passed at once. Until the end, a sheet is read
          only by its owner and whoever holds it. Once everyone has written on a sheet, it goes round again. You name the talent
          that your response uses. A limit can be added during play too, and a text that contains its exact words is refused;
          honouring its spirit is up to you. Someone who leaves takes their sheet along, and the game stops when only one player
          remains.

          Question: which way do the sheets get passed
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["A pleasant room,
      a jug of water, a pen for everyone.", "Paper slides from hand to hand with hardly a sound.", "Whatever is written
      on it, the faces round the table stay cheerful.", "Write down a character: a name, a description, how they are at
      present, five things they believe about themselves, and five talents.", "Present them to the group, in their own voice
      if you can.", "Smile the whole time.", "Before anything happens, agree what must not come up.", "The author asks you
      to rule out as little as you can, and recommends the X-Card.", "Anybody may walk away from the game whenever they
      wish.", "Each character meets a problem, then a crisis, then a disaster, then a calamity.", "Every time, your sheet
      goes clockwise, to someone who has not written on it yet if there is such a person.", "They record what befalls you,
      strike out one of your talents and hand it back.", "Write how your character copes, drawing on a talent that is not
      struck out.", "Then strike out one of their truths.", "After the calamity, everyone tells the table what they went
      through and what it cost.", "Go on smiling.", "These are ours, not the author''s.", "Two to six play, and all sheets
      are passed at once.", "Until the end, a sheet is read only by its owner and whoever holds it.", "Once everyone has
      written on a sheet, it goes round again.", "You name the talent that your response uses.", "A limit can be added during
      play too, and a text that contains its exact words is refused; honouring its spirit is up to you.", "Someone who leaves
      takes their sheet along, and the game stops when only one player remains.", "The rules do not say."]}}, "required":
      ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "Before anything happens, agree what must not come up."}'
      prompt_tokens: 475
      fresh_tokens: 35
      written_tokens: 18
  - follows: [3, 1]
    messages:
      - user: |-
          The smiling table: A pleasant room, a jug of water, a pen for everyone. Paper slides from hand to hand with hardly a sound. Whatever is
          written on it, the faces round the table stay cheerful.

          Your sheet: Write down a character: a name, a description, how they are at present, five things they believe about themselves, and
          five talents. Present them to the group, in their own voice if you can. Smile the whole time.

          Limits and leaving: Before anything happens, agree what must not come up. The author asks you to rule out as little as you can, and
          recommends the X-Card. Anybody may walk away from the game whenever they wish.

          The four events: Each character meets a problem, then a crisis, then a disaster, then a calamity. Every time, your sheet goes
          clockwise, to someone who has not written on it yet if there is such a person. They record what befalls you, strike
          out one of your talents and hand it back.

          Responding: Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.

          Our rulings: These are ours, not the author's. Two to six play, and all sheets are passed at once. Until the end, a sheet is read
          only by its owner and whoever holds it. Once everyone has written on a sheet, it goes round again. You name the talent
          that your response uses. A limit can be added during play too, and a text that contains its exact words is refused;
          honouring its spirit is up to you. Someone who leaves takes their sheet along, and the game stops when only one player
          remains.

          Question: who crosses off my skills
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["A pleasant room,
      a jug of water, a pen for everyone.", "Paper slides from hand to hand with hardly a sound.", "Whatever is written
      on it, the faces round the table stay cheerful.", "Write down a character: a name, a description, how they are at
      present, five things they believe about themselves, and five talents.", "Present them to the group, in their own voice
      if you can.", "Smile the whole time.", "Before anything happens, agree what must not come up.", "The author asks you
      to rule out as little as you can, and recommends the X-Card.", "Anybody may walk away from the game whenever they
      wish.", "Each character meets a problem, then a crisis, then a disaster, then a calamity.", "Every time, your sheet
      goes clockwise, to someone who has not written on it yet if there is such a person.", "They record what befalls you,
      strike out one of your talents and hand it back.", "Write how your character copes, drawing on a talent that is not
      struck out.", "Then strike out one of their truths.", "After the calamity, everyone tells the table what they went
      through and what it cost.", "Go on smiling.", "These are ours, not the author''s.", "Two to six play, and all sheets
      are passed at once.", "Until the end, a sheet is read only by its owner and whoever holds it.", "Once everyone has
      written on a sheet, it goes round again.", "You name the talent that your response uses.", "A limit can be added during
      play too, and a text that contains its exact words is refused; honouring its spirit is up to you.", "Someone who leaves
      takes their sheet along, and the game stops when only one player remains.", "The rules do not say."]}}, "required":
      ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"quote": "The author asks you to rule out as little as you can, and recommends the X-'
      finish: length
      prompt_tokens: 473
      fresh_tokens: 33
      written_tokens: 24
  - follows: [4, 1]
    messages:
      - user: |-
          The smiling table: A pleasant room, a jug of water, a pen for everyone. Paper slides from hand to hand with hardly a sound. Whatever is
          written on it, the faces round the table stay cheerful.

          Your sheet: Write down a character: a name, a description, how they are at present, five things they believe about themselves, and
          five talents. Present them to the group, in their own voice if you can. Smile the whole time.

          Limits and leaving: Before anything happens, agree what must not come up. The author asks you to rule out as little as you can, and
          recommends the X-Card. Anybody may walk away from the game whenever they wish.

          The four events: Each character meets a problem, then a crisis, then a disaster, then a calamity. Every time, your sheet goes
          clockwise, to someone who has not written on it yet if there is such a person. They record what befalls you, strike
          out one of your talents and hand it back.

          Responding: Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.

          Our rulings: These are ours, not the author's. Two to six play, and all sheets are passed at once. Until the end, a sheet is read
          only by its owner and whoever holds it. Once everyone has written on a sheet, it goes round again. You name the talent
          that your response uses. A limit can be added during play too, and a text that contains its exact words is refused;
          honouring its spirit is up to you. Someone who leaves takes their sheet along, and the game stops when only one player
          remains.

          Question: do we roll dice for the disasters
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["A pleasant room,
      a jug of water, a pen for everyone.", "Paper slides from hand to hand with hardly a sound.", "Whatever is written
      on it, the faces round the table stay cheerful.", "Write down a character: a name, a description, how they are at
      present, five things they believe about themselves, and five talents.", "Present them to the group, in their own voice
      if you can.", "Smile the whole time.", "Before anything happens, agree what must not come up.", "The author asks you
      to rule out as little as you can, and recommends the X-Card.", "Anybody may walk away from the game whenever they
      wish.", "Each character meets a problem, then a crisis, then a disaster, then a calamity.", "Every time, your sheet
      goes clockwise, to someone who has not written on it yet if there is such a person.", "They record what befalls you,
      strike out one of your talents and hand it back.", "Write how your character copes, drawing on a talent that is not
      struck out.", "Then strike out one of their truths.", "After the calamity, everyone tells the table what they went
      through and what it cost.", "Go on smiling.", "These are ours, not the author''s.", "Two to six play, and all sheets
      are passed at once.", "Until the end, a sheet is read only by its owner and whoever holds it.", "Once everyone has
      written on a sheet, it goes round again.", "You name the talent that your response uses.", "A limit can be added during
      play too, and a text that contains its exact words is refused; honouring its spirit is up to you.", "Someone who leaves
      takes their sheet along, and the game stops when only one player remains.", "The rules do not say."]}}, "required":
      ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The rules do not say." }'
      prompt_tokens: 475
      fresh_tokens: 35
      written_tokens: 13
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
      - heading: Responding
        text: |-
          Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.
        source: persist.md
  - question: who crosses off my skills
    k: 3
    role: player
    rules: sha256:ce78ce5c9fdb
    found:
      - heading: Responding
        text: |-
          Write how your character copes, drawing on a talent that is not struck out. Then strike out one of their truths. After
          the calamity, everyone tells the table what they went through and what it cost. Go on smiling.
        source: persist.md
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
  - question: do we roll dice for the disasters
    k: 3
    role: player
    rules: sha256:ce78ce5c9fdb
    found:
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
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, and all sheets are passed at once. Until the end, a sheet is read
          only by its owner and whoever holds it. Once everyone has written on a sheet, it goes round again. You name the talent
          that your response uses. A limit can be added during play too, and a text that contains its exact words is refused;
          honouring its spirit is up to you. Someone who leaves takes their sheet along, and the game stops when only one player
          remains.
        source: persist.md
sortings:
  - line: what goes on my character sheet
    among: [5 texts]
    examples: sha256:42d76f3b2a7e
    shares:
      '0': 0.635
      '1': 0.442
      '2': 0.385
      '3': 0.521
      '4': 0.529
  - line: can i quit if its too much
    among: [6 texts]
    examples: sha256:8ef8d53c3e02
    shares:
      '0': 0.263
      '1': 0.308
      '2': 0.389
      '3': 0.809
      '4': 0.167
      '5': 0.106
  - line: which way do the sheets get passed
    among: [6 texts]
    examples: sha256:8ef8d53c3e02
    shares:
      '0': 0.096
      '1': 0.167
      '2': 0.048
      '3': -0.09
      '4': -0.053
      '5': 0.008
  - line: which way do the sheets get passed
    among: [11 texts]
    examples: sha256:61b31f807801
    shares:
      '0': 0.207
      '1': 0.661
      '2': 0.533
      '3': 0.526
      '4': 0.107
      '5': 0.081
      '6': 0.408
      '7': 0.066
      '8': 0.459
      '9': -0.056
      '10': 0.053
  - line: who crosses off my skills
    among: [6 texts]
    examples: sha256:8ef8d53c3e02
    shares:
      '0': 0.145
      '1': 0.15
      '2': 0.166
      '3': 0.176
      '4': -0.01
      '5': 0.163
  - line: who crosses off my skills
    among: [7 texts]
    examples: sha256:b4fdbc45d131
    shares:
      '0': 0.423
      '1': 0.169
      '2': 0.039
      '3': 0.13
      '4': 0.175
      '5': 0.547
      '6': 0.146
  - line: do we roll dice for the disasters
    among: [6 texts]
    examples: sha256:2d948b8fa3a2
    shares:
      '0': 0.402
      '1': 0.205
      '2': 0.253
      '3': 0.078
      '4': 0.077
      '5': 0.04
