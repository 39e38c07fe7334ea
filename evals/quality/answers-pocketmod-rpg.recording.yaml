# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          de.BUG: looking for a clue: A search for a clue is a Controlled, Risky or Desperate move like any other. A chance prompt is then drawn, and inspires
          the actual clue: something that can be seen, heard or held.

          Sing-a-Song: Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.

          The Desperate move: The danger is already upon the character. A 6 has great effect and raises a tag by two tiers. A 1, 2 or 3 lowers a tag
          by one.

          Question: wat does desperate mean
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["A search for a
      clue is a Controlled, Risky or Desperate move like any other.", "A chance prompt is then drawn, and inspires the actual
      clue: something that can be seen, heard or held.", "Once a game, a character may sing to call on their royal patron''s
      power.", "It can do only what that patron is known for, and it is always a Desperate move.", "The danger is already
      upon the character.", "A 6 has great effect and raises a tag by two tiers.", "A 1, 2 or 3 lowers a tag by one.", "The
      rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"quote": "The danger is already upon the character."}'
      prompt_tokens: 229
      fresh_tokens: 171
      written_tokens: 14
  - follows: [1, 1]
    messages:
      - user: |-
          Our rulings: how far resisting and helping go: Resisting or helping raises the result by any amount up to the tag's tier, and costs one tier. Each character may do so
          once a roll, until it is changed into a success. Anyone may help with a failure; a success is touched only if its player
          asks. Complications and clocks take hold only when the result stands.

          The Desperate move: The danger is already upon the character. A 6 has great effect and raises a tag by two tiers. A 1, 2 or 3 lowers a tag
          by one.

          The Controlled move: The outcome is in doubt, but the character has time and nobody is interfering. Add 1 to the die. No tag rises or falls.

          Question: do i get anything extra for being in a controlled position
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Resisting or helping
      raises the result by any amount up to the tag''s tier, and costs one tier.", "Each character may do so once a roll,
      until it is changed into a success.", "Anyone may help with a failure; a success is touched only if its player asks.",
      "Complications and clocks take hold only when the result stands.", "The danger is already upon the character.", "A
      6 has great effect and raises a tag by two tiers.", "A 1, 2 or 3 lowers a tag by one.", "The outcome is in doubt,
      but the character has time and nobody is interfering.", "Add 1 to the die.", "No tag rises or falls.", "The rules
      do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The outcome is in doubt, but the character has time and nobody is interfering."}'
      prompt_tokens: 255
      fresh_tokens: 197
      written_tokens: 23
  - follows: [2, 1]
    messages:
      - user: |-
          Levelling up at the end of the evening: When the evening ends, each character whose quest is done gains a level, and so one more tag, which is theirs to keep.

          Preparing an evening: factions with clashing goals: The GM prepares little: a look at the players' quests, places where those might be fulfilled, and a few groups whose
          goals collide, perhaps with one on the players' side. Conflict grows where the goals overlap. Last, the GM picks a reward.

          Our rulings: clock segments and camping: Each rival faction has one clock of four segments, kept from scene to scene. If it fills, its named consequence happens,
          the scene is lost, and the clock is wiped. A faction's goal is the GM's secret until it enters the story. Between scenes
          the party may agree to camp once, for a Long Rest, but the night ticks the clock of the faction that they last faced.

          Question: is there pvp initiative order
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["When the evening
      ends, each character whose quest is done gains a level, and so one more tag, which is theirs to keep.", "The GM prepares
      little: a look at the players'' quests, places where those might be fulfilled, and a few groups whose goals collide,
      perhaps with one on the players'' side.", "Conflict grows where the goals overlap.", "Last, the GM picks a reward.",
      "Each rival faction has one clock of four segments, kept from scene to scene.", "If it fills, its named consequence
      happens, the scene is lost, and the clock is wiped.", "A faction''s goal is the GM''s secret until it enters the story.",
      "Between scenes the party may agree to camp once, for a Long Rest, but the night ticks the clock of the faction that
      they last faced.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0,
      "temperature": 0.0}'
    reply:
      text: '{ "quote": "The rules do not say." }'
      prompt_tokens: 284
      fresh_tokens: 226
      written_tokens: 13
searches:
  - question: wat does desperate mean
    k: 3
    role: gm
    rules: sha256:853e81b677f7
    found:
      - heading: The Desperate move
        text: |-
          The danger is already upon the character. A 6 has great effect and raises a tag by two tiers. A 1, 2 or 3 lowers a tag
          by one.
        source: pocketmod-rpg.md
      - heading: Sing-a-Song
        text: |-
          Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.
        source: pocketmod-rpg.md
      - heading: 'de.BUG: looking for a clue'
        text: |-
          A search for a clue is a Controlled, Risky or Desperate move like any other. A chance prompt is then drawn, and inspires
          the actual clue: something that can be seen, heard or held.
        source: pocketmod-rpg.md
  - question: do i get anything extra for being in a controlled position
    k: 3
    role: gm
    rules: sha256:853e81b677f7
    found:
      - heading: The Controlled move
        text: The outcome is in doubt, but the character has time and nobody is interfering. Add 1 to the die. No tag rises
          or falls.
        source: pocketmod-rpg.md
      - heading: The Desperate move
        text: |-
          The danger is already upon the character. A 6 has great effect and raises a tag by two tiers. A 1, 2 or 3 lowers a tag
          by one.
        source: pocketmod-rpg.md
      - heading: 'Our rulings: how far resisting and helping go'
        text: |-
          Resisting or helping raises the result by any amount up to the tag's tier, and costs one tier. Each character may do so
          once a roll, until it is changed into a success. Anyone may help with a failure; a success is touched only if its player
          asks. Complications and clocks take hold only when the result stands.
        source: pocketmod-rpg.md
  - question: is there pvp initiative order
    k: 3
    role: gm
    rules: sha256:853e81b677f7
    found:
      - heading: 'Our rulings: clock segments and camping'
        text: |-
          Each rival faction has one clock of four segments, kept from scene to scene. If it fills, its named consequence happens,
          the scene is lost, and the clock is wiped. A faction's goal is the GM's secret until it enters the story. Between scenes
          the party may agree to camp once, for a Long Rest, but the night ticks the clock of the faction that they last faced.
        source: pocketmod-rpg.md
      - heading: 'Preparing an evening: factions with clashing goals'
        text: |-
          The GM prepares little: a look at the players' quests, places where those might be fulfilled, and a few groups whose
          goals collide, perhaps with one on the players' side. Conflict grows where the goals overlap. Last, the GM picks a reward.
        source: pocketmod-rpg.md
      - heading: Levelling up at the end of the evening
        text: When the evening ends, each character whose quest is done gains a level, and so one more tag, which is theirs
          to keep.
        source: pocketmod-rpg.md
sortings:
  - line: wat does desperate mean
    among: [6 texts]
    examples: sha256:4d290af7b8e6
    shares:
      '0': 0.406
      '1': 0.211
      '2': 0.414
      '3': 0.128
      '4': 0.075
      '5': 0.503
  - line: do i get anything extra for being in a controlled position
    among: [6 texts]
    examples: sha256:da06c8b7e76c
    shares:
      '0': 0.354
      '1': 0.34
      '2': 0.294
      '3': 0.208
      '4': 0.141
      '5': 0.105
  - line: is there pvp initiative order
    among: [8 texts]
    examples: sha256:37b9d49334a6
    shares:
      '0': 0.186
      '1': 0.125
      '2': 0.265
      '3': 0.228
      '4': 0.027
      '5': 0.082
      '6': 0.031
      '7': 0.175
