# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          The room itself: Rows of chairs under a light that never changes. A television with the sound off, a humming drinks machine, old
          magazines. Soft shoes pass in the corridor, and everyone looks up whenever the doors open.

          The first hour: One person plays, for three to ten hours. Note when you sat down, and begin a letter that tells your partner what is
          best in them. After an hour you learn that the operation is overrunning. Roll a d6: that is how many more hours it
          will take.

          The long delay: Add your hopes for the future to the letter. Then the questions start: what has gone wrong, whether blood was needed,
          whether yours would help or harm. Step out of the room and you will not be there when the surgeon appears.

          The news and the second letter: When the delay is over, you hear that all is well. Roll a d3 for the hours until you can visit. Think about what
          irritates you in your partner. Rip up the first letter and start a cruel one, about daily disappointments and what you
          cannot forgive. Think about handing it over. With five minutes to go, throw it away.

          The last minute: With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.

          Our rulings: These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.

          Question: what do i write in the 2nd letter
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Rows of chairs
      under a light that never changes.", "A television with the sound off, a humming drinks machine, old magazines.", "Soft
      shoes pass in the corridor, and everyone looks up whenever the doors open.", "One person plays, for three to ten hours.",
      "Note when you sat down, and begin a letter that tells your partner what is best in them.", "After an hour you learn
      that the operation is overrunning.", "Roll a d6: that is how many more hours it will take.", "Add your hopes for the
      future to the letter.", "Then the questions start: what has gone wrong, whether blood was needed, whether yours would
      help or harm.", "Step out of the room and you will not be there when the surgeon appears.", "When the delay is over,
      you hear that all is well.", "Roll a d3 for the hours until you can visit.", "Think about what irritates you in your
      partner.", "Rip up the first letter and start a cruel one, about daily disappointments and what you cannot forgive.",
      "Think about handing it over.", "With five minutes to go, throw it away.", "With one minute to go, begin a letter
      about your love.", "Time runs out before you finish, and you are taken to your partner.", "Choose whether to deliver
      the letter or discard it.", "These are ours, not the author''s.", "The table clock runs in real time or faster, and
      keeps running while the program is closed.", "The last five minutes are always real ones.", "The worries come halfway
      through the delay, and the first letter is torn up fifteen minutes after the news.", "If you left the room, a receptionist
      gives you the news instead.", "Whatever you are typing when a stretch ends goes into that letter as it stands.", "The
      narrator is only the hospital, and reads no letter unless you deliver it.", "The rules do not say."]}}, "required":
      ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The rules do not say." }'
      prompt_tokens: 498
      fresh_tokens: 439
      written_tokens: 15
  - follows: [1, 1]
    messages:
      - user: |-
          The room itself: Rows of chairs under a light that never changes. A television with the sound off, a humming drinks machine, old
          magazines. Soft shoes pass in the corridor, and everyone looks up whenever the doors open.

          The first hour: One person plays, for three to ten hours. Note when you sat down, and begin a letter that tells your partner what is
          best in them. After an hour you learn that the operation is overrunning. Roll a d6: that is how many more hours it
          will take.

          The long delay: Add your hopes for the future to the letter. Then the questions start: what has gone wrong, whether blood was needed,
          whether yours would help or harm. Step out of the room and you will not be there when the surgeon appears.

          The news and the second letter: When the delay is over, you hear that all is well. Roll a d3 for the hours until you can visit. Think about what
          irritates you in your partner. Rip up the first letter and start a cruel one, about daily disappointments and what you
          cannot forgive. Think about handing it over. With five minutes to go, throw it away.

          The last minute: With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.

          Our rulings: These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.

          Question: does the timer stop if i close the app
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Rows of chairs
      under a light that never changes.", "A television with the sound off, a humming drinks machine, old magazines.", "Soft
      shoes pass in the corridor, and everyone looks up whenever the doors open.", "One person plays, for three to ten hours.",
      "Note when you sat down, and begin a letter that tells your partner what is best in them.", "After an hour you learn
      that the operation is overrunning.", "Roll a d6: that is how many more hours it will take.", "Add your hopes for the
      future to the letter.", "Then the questions start: what has gone wrong, whether blood was needed, whether yours would
      help or harm.", "Step out of the room and you will not be there when the surgeon appears.", "When the delay is over,
      you hear that all is well.", "Roll a d3 for the hours until you can visit.", "Think about what irritates you in your
      partner.", "Rip up the first letter and start a cruel one, about daily disappointments and what you cannot forgive.",
      "Think about handing it over.", "With five minutes to go, throw it away.", "With one minute to go, begin a letter
      about your love.", "Time runs out before you finish, and you are taken to your partner.", "Choose whether to deliver
      the letter or discard it.", "These are ours, not the author''s.", "The table clock runs in real time or faster, and
      keeps running while the program is closed.", "The last five minutes are always real ones.", "The worries come halfway
      through the delay, and the first letter is torn up fifteen minutes after the news.", "If you left the room, a receptionist
      gives you the news instead.", "Whatever you are typing when a stretch ends goes into that letter as it stands.", "The
      narrator is only the hospital, and reads no letter unless you deliver it.", "The rules do not say."]}}, "required":
      ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The table clock runs in real time or faster, and keeps running while the program is closed.'
      finish: length
      prompt_tokens: 497
      fresh_tokens: 37
      written_tokens: 24
  - follows: [2, 1]
    messages:
      - user: |-
          The room itself: Rows of chairs under a light that never changes. A television with the sound off, a humming drinks machine, old
          magazines. Soft shoes pass in the corridor, and everyone looks up whenever the doors open.

          The first hour: One person plays, for three to ten hours. Note when you sat down, and begin a letter that tells your partner what is
          best in them. After an hour you learn that the operation is overrunning. Roll a d6: that is how many more hours it
          will take.

          The long delay: Add your hopes for the future to the letter. Then the questions start: what has gone wrong, whether blood was needed,
          whether yours would help or harm. Step out of the room and you will not be there when the surgeon appears.

          The news and the second letter: When the delay is over, you hear that all is well. Roll a d3 for the hours until you can visit. Think about what
          irritates you in your partner. Rip up the first letter and start a cruel one, about daily disappointments and what you
          cannot forgive. Think about handing it over. With five minutes to go, throw it away.

          The last minute: With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.

          Our rulings: These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.

          Question: last 5 mins can i speed them up
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Rows of chairs
      under a light that never changes.", "A television with the sound off, a humming drinks machine, old magazines.", "Soft
      shoes pass in the corridor, and everyone looks up whenever the doors open.", "One person plays, for three to ten hours.",
      "Note when you sat down, and begin a letter that tells your partner what is best in them.", "After an hour you learn
      that the operation is overrunning.", "Roll a d6: that is how many more hours it will take.", "Add your hopes for the
      future to the letter.", "Then the questions start: what has gone wrong, whether blood was needed, whether yours would
      help or harm.", "Step out of the room and you will not be there when the surgeon appears.", "When the delay is over,
      you hear that all is well.", "Roll a d3 for the hours until you can visit.", "Think about what irritates you in your
      partner.", "Rip up the first letter and start a cruel one, about daily disappointments and what you cannot forgive.",
      "Think about handing it over.", "With five minutes to go, throw it away.", "With one minute to go, begin a letter
      about your love.", "Time runs out before you finish, and you are taken to your partner.", "Choose whether to deliver
      the letter or discard it.", "These are ours, not the author''s.", "The table clock runs in real time or faster, and
      keeps running while the program is closed.", "The last five minutes are always real ones.", "The worries come halfway
      through the delay, and the first letter is torn up fifteen minutes after the news.", "If you left the room, a receptionist
      gives you the news instead.", "Whatever you are typing when a stretch ends goes into that letter as it stands.", "The
      narrator is only the hospital, and reads no letter unless you deliver it.", "The rules do not say."]}}, "required":
      ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The last five minutes are always real ones." }'
      prompt_tokens: 497
      fresh_tokens: 37
      written_tokens: 16
  - follows: [3, 1]
    messages:
      - user: |-
          The room itself: Rows of chairs under a light that never changes. A television with the sound off, a humming drinks machine, old
          magazines. Soft shoes pass in the corridor, and everyone looks up whenever the doors open.

          The first hour: One person plays, for three to ten hours. Note when you sat down, and begin a letter that tells your partner what is
          best in them. After an hour you learn that the operation is overrunning. Roll a d6: that is how many more hours it
          will take.

          The long delay: Add your hopes for the future to the letter. Then the questions start: what has gone wrong, whether blood was needed,
          whether yours would help or harm. Step out of the room and you will not be there when the surgeon appears.

          The news and the second letter: When the delay is over, you hear that all is well. Roll a d3 for the hours until you can visit. Think about what
          irritates you in your partner. Rip up the first letter and start a cruel one, about daily disappointments and what you
          cannot forgive. Think about handing it over. With five minutes to go, throw it away.

          The last minute: With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.

          Our rulings: These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.

          Question: what if i go get a coffee
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Rows of chairs
      under a light that never changes.", "A television with the sound off, a humming drinks machine, old magazines.", "Soft
      shoes pass in the corridor, and everyone looks up whenever the doors open.", "One person plays, for three to ten hours.",
      "Note when you sat down, and begin a letter that tells your partner what is best in them.", "After an hour you learn
      that the operation is overrunning.", "Roll a d6: that is how many more hours it will take.", "Add your hopes for the
      future to the letter.", "Then the questions start: what has gone wrong, whether blood was needed, whether yours would
      help or harm.", "Step out of the room and you will not be there when the surgeon appears.", "When the delay is over,
      you hear that all is well.", "Roll a d3 for the hours until you can visit.", "Think about what irritates you in your
      partner.", "Rip up the first letter and start a cruel one, about daily disappointments and what you cannot forgive.",
      "Think about handing it over.", "With five minutes to go, throw it away.", "With one minute to go, begin a letter
      about your love.", "Time runs out before you finish, and you are taken to your partner.", "Choose whether to deliver
      the letter or discard it.", "These are ours, not the author''s.", "The table clock runs in real time or faster, and
      keeps running while the program is closed.", "The last five minutes are always real ones.", "The worries come halfway
      through the delay, and the first letter is torn up fifteen minutes after the news.", "If you left the room, a receptionist
      gives you the news instead.", "Whatever you are typing when a stretch ends goes into that letter as it stands.", "The
      narrator is only the hospital, and reads no letter unless you deliver it.", "The rules do not say."]}}, "required":
      ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The last five minutes are always real ones."}'
      prompt_tokens: 495
      fresh_tokens: 35
      written_tokens: 16
  - follows: [4, 1]
    messages:
      - user: |-
          The room itself: Rows of chairs under a light that never changes. A television with the sound off, a humming drinks machine, old
          magazines. Soft shoes pass in the corridor, and everyone looks up whenever the doors open.

          The first hour: One person plays, for three to ten hours. Note when you sat down, and begin a letter that tells your partner what is
          best in them. After an hour you learn that the operation is overrunning. Roll a d6: that is how many more hours it
          will take.

          The long delay: Add your hopes for the future to the letter. Then the questions start: what has gone wrong, whether blood was needed,
          whether yours would help or harm. Step out of the room and you will not be there when the surgeon appears.

          The news and the second letter: When the delay is over, you hear that all is well. Roll a d3 for the hours until you can visit. Think about what
          irritates you in your partner. Rip up the first letter and start a cruel one, about daily disappointments and what you
          cannot forgive. Think about handing it over. With five minutes to go, throw it away.

          The last minute: With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.

          Our rulings: These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.

          Question: can i phone my mum
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Rows of chairs
      under a light that never changes.", "A television with the sound off, a humming drinks machine, old magazines.", "Soft
      shoes pass in the corridor, and everyone looks up whenever the doors open.", "One person plays, for three to ten hours.",
      "Note when you sat down, and begin a letter that tells your partner what is best in them.", "After an hour you learn
      that the operation is overrunning.", "Roll a d6: that is how many more hours it will take.", "Add your hopes for the
      future to the letter.", "Then the questions start: what has gone wrong, whether blood was needed, whether yours would
      help or harm.", "Step out of the room and you will not be there when the surgeon appears.", "When the delay is over,
      you hear that all is well.", "Roll a d3 for the hours until you can visit.", "Think about what irritates you in your
      partner.", "Rip up the first letter and start a cruel one, about daily disappointments and what you cannot forgive.",
      "Think about handing it over.", "With five minutes to go, throw it away.", "With one minute to go, begin a letter
      about your love.", "Time runs out before you finish, and you are taken to your partner.", "Choose whether to deliver
      the letter or discard it.", "These are ours, not the author''s.", "The table clock runs in real time or faster, and
      keeps running while the program is closed.", "The last five minutes are always real ones.", "The worries come halfway
      through the delay, and the first letter is torn up fifteen minutes after the news.", "If you left the room, a receptionist
      gives you the news instead.", "Whatever you are typing when a stretch ends goes into that letter as it stands.", "The
      narrator is only the hospital, and reads no letter unless you deliver it.", "The rules do not say."]}}, "required":
      ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The rules do not say." }'
      prompt_tokens: 493
      fresh_tokens: 33
      written_tokens: 13
searches:
  - question: what do i write in the 2nd letter
    k: 3
    role: writer
    rules: sha256:865d24bd85df
    found:
      - heading: The news and the second letter
        text: |-
          When the delay is over, you hear that all is well. Roll a d3 for the hours until you can visit. Think about what
          irritates you in your partner. Rip up the first letter and start a cruel one, about daily disappointments and what you
          cannot forgive. Think about handing it over. With five minutes to go, throw it away.
        source: the-waiting-room.md
      - heading: The last minute
        text: |-
          With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.
        source: the-waiting-room.md
      - heading: The long delay
        text: |-
          Add your hopes for the future to the letter. Then the questions start: what has gone wrong, whether blood was needed,
          whether yours would help or harm. Step out of the room and you will not be there when the surgeon appears.
        source: the-waiting-room.md
  - question: does the timer stop if i close the app
    k: 3
    role: writer
    rules: sha256:865d24bd85df
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.
        source: the-waiting-room.md
      - heading: The last minute
        text: |-
          With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.
        source: the-waiting-room.md
      - heading: The first hour
        text: |-
          One person plays, for three to ten hours. Note when you sat down, and begin a letter that tells your partner what is
          best in them. After an hour you learn that the operation is overrunning. Roll a d6: that is how many more hours it
          will take.
        source: the-waiting-room.md
  - question: last 5 mins can i speed them up
    k: 3
    role: writer
    rules: sha256:865d24bd85df
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.
        source: the-waiting-room.md
      - heading: The first hour
        text: |-
          One person plays, for three to ten hours. Note when you sat down, and begin a letter that tells your partner what is
          best in them. After an hour you learn that the operation is overrunning. Roll a d6: that is how many more hours it
          will take.
        source: the-waiting-room.md
      - heading: The news and the second letter
        text: |-
          When the delay is over, you hear that all is well. Roll a d3 for the hours until you can visit. Think about what
          irritates you in your partner. Rip up the first letter and start a cruel one, about daily disappointments and what you
          cannot forgive. Think about handing it over. With five minutes to go, throw it away.
        source: the-waiting-room.md
  - question: what if i go get a coffee
    k: 3
    role: writer
    rules: sha256:865d24bd85df
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.
        source: the-waiting-room.md
      - heading: The news and the second letter
        text: |-
          When the delay is over, you hear that all is well. Roll a d3 for the hours until you can visit. Think about what
          irritates you in your partner. Rip up the first letter and start a cruel one, about daily disappointments and what you
          cannot forgive. Think about handing it over. With five minutes to go, throw it away.
        source: the-waiting-room.md
      - heading: The last minute
        text: |-
          With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.
        source: the-waiting-room.md
  - question: can i phone my mum
    k: 3
    role: writer
    rules: sha256:865d24bd85df
    found:
      - heading: The long delay
        text: |-
          Add your hopes for the future to the letter. Then the questions start: what has gone wrong, whether blood was needed,
          whether yours would help or harm. Step out of the room and you will not be there when the surgeon appears.
        source: the-waiting-room.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.
        source: the-waiting-room.md
      - heading: The news and the second letter
        text: |-
          When the delay is over, you hear that all is well. Roll a d3 for the hours until you can visit. Think about what
          irritates you in your partner. Rip up the first letter and start a cruel one, about daily disappointments and what you
          cannot forgive. Think about handing it over. With five minutes to go, throw it away.
        source: the-waiting-room.md
sortings:
  - line: what do i write in the 2nd letter
    among: [9 texts]
    examples: sha256:21b3f3a5b211
    shares:
      '0': 0.439
      '1': 0.446
      '2': 0.556
      '3': 0.55
      '4': 0.595
      '5': 0.495
      '6': -0.007
      '7': 0.545
      '8': 0.077
  - line: does the timer stop if i close the app
    among: [11 texts]
    examples: sha256:d8799d2abc13
    shares:
      '0': 0.006
      '1': 0.424
      '2': 0.161
      '3': 0.081
      '4': 0.13
      '5': 0.079
      '6': 0.053
      '7': 0.148
      '8': 0.792
      '9': 0.093
      '10': 0.075
  - line: last 5 mins can i speed them up
    among: [11 texts]
    examples: sha256:d8799d2abc13
    shares:
      '0': 0.02
      '1': 0.165
      '2': 0.347
      '3': 0.16
      '4': 0.026
      '5': 0.073
      '6': -0.064
      '7': 0.589
      '8': 0.243
      '9': 0.077
      '10': 0.109
  - line: what if i go get a coffee
    among: [11 texts]
    examples: sha256:d8799d2abc13
    shares:
      '0': -0.001
      '1': 0.065
      '2': 0.074
      '3': -0.009
      '4': 0.138
      '5': -0.016
      '6': 0.119
      '7': 0.056
      '8': 0.158
      '9': 0.254
      '10': 0.089
  - line: can i phone my mum
    among: [5 texts]
    examples: sha256:47205f61ffc2
    shares:
      '0': 0.041
      '1': 0.065
      '2': -0.002
      '3': 0.279
      '4': 0.152
