# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          The long delay: Add your hopes for the future to the letter. Then the questions start: what has gone wrong, whether blood was needed,
          whether yours would help or harm. Step out of the room and you will not be there when the surgeon appears.

          The last minute: With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.

          The news and the second letter: When the delay is over, you hear that all is well. Roll a d3 for the hours until you can visit. Think about what
          irritates you in your partner. Rip up the first letter and start a cruel one, about daily disappointments and what you
          cannot forgive. Think about handing it over. With five minutes to go, throw it away.

          Question about The Waiting Room, Your Partner is in Surgery: what do i write in the 2nd letter
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the "The Waiting Room, Your Partner is in Surgery" scenario, when you receive the news that all is well and
        roll a d3 to determine the hours until you can visit, you should think about what irritates you in your partner.
        Then, you should rip up the first letter and start a cruel one, focusing on daily disappointments and what you cannot
        forgive. This letter should reflect your frustrations and unresolved issues, which you might choose to hand over
        or discard with only five minutes to go.
      prompt_tokens: 299
      fresh_tokens: 208
      written_tokens: 103
  - follows: [1, 1]
    messages:
      - user: |-
          The first hour: One person plays, for three to ten hours. Note when you sat down, and begin a letter that tells your partner what is
          best in them. After an hour you learn that the operation is overrunning. Roll a d6: that is how many more hours it
          will take.

          The last minute: With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.

          Our rulings: These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.

          Question about The Waiting Room, Your Partner is in Surgery: does the timer stop if i close the app
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: No, the timer does not stop if you close the app. According to the rules, the table clock runs in real time
        or faster and keeps running while the program is closed. The last five minutes are always real ones, meaning the
        timer continues to count down even if the app is closed.
      prompt_tokens: 340
      fresh_tokens: 248
      written_tokens: 60
  - follows: [2, 1]
    messages:
      - user: |-
          The last minute: With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.

          The first hour: One person plays, for three to ten hours. Note when you sat down, and begin a letter that tells your partner what is
          best in them. After an hour you learn that the operation is overrunning. Roll a d6: that is how many more hours it
          will take.

          Our rulings: These are ours, not the author's. The table clock runs in real time or faster, and keeps running while the program is
          closed. The last five minutes are always real ones. The worries come halfway through the delay, and the first letter is
          torn up fifteen minutes after the news. If you left the room, a receptionist gives you the news instead. Whatever you
          are typing when a stretch ends goes into that letter as it stands. The narrator is only the hospital, and reads no
          letter unless you deliver it.

          Question about The Waiting Room, Your Partner is in Surgery: last 5 mins can i speed them up
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: No, the rules do not cover speeding up the last five minutes. The last five minutes are always real ones, according
        to the given rulings.
      prompt_tokens: 340
      fresh_tokens: 248
      written_tokens: 30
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
      - heading: The last minute
        text: |-
          With one minute to go, begin a letter about your love. Time runs out before you finish, and you are taken to your
          partner. Choose whether to deliver the letter or discard it.
        source: the-waiting-room.md
