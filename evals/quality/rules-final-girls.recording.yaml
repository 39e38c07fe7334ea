# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Final Girls. The last night of a slasher film. A few young women, all that remain of their group, hide by one candle from a killer who never tires. They are hurt, angry and tougher than anyone thought. The voice is low, tense and on their side, and never dwells on gore.

          The players are Wren, Otto. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: One candle, and the lights off
          Background: Your friends are gone. Whoever took them is out in the dark, and will keep coming until one side or the other is dead.
          There is a single candle, a stick of red lipstick, and each other. This is the night the killer loses.
          Narrate: Describe a sound outside the dark room where the last survivors of a killer huddle round one candle. At most 30 words.
    options: '{"max_tokens": 84, "seed": 4513272, "temperature": 0.7}'
    reply:
      text: The groan of the killer's chains rattling against the basement walls echoes through the night.
      prompt_tokens: 308
      fresh_tokens: 237
      written_tokens: 20
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Taking a turn: Two or more play, by candlelight. On your turn, roll a d6 and answer the question with that number. Then the next girl
          still alive rolls.

          The six questions: One asks what sets the killer apart, and where you knew it from. Two asks about a close escape, and why it cannot be
          repeated. Three asks about your unsuspected strength. Four asks what you lost on the way to having nothing. Five asks
          what others cannot bear in you, and how it kept you alive. Six asks for your death.

          Dying: Roll a six and your girl is dead: tell how, make your mark, and take no more turns. The chance is one in six on every
          roll.

          Question about Final Girls: what happens on a 6
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: On a 6, the girl who rolled the die is the Final Girl, meaning she is the last one alive. She must tell how
        she died, make her mark, and then take no more turns.
      prompt_tokens: 263
      fresh_tokens: 172
      written_tokens: 43
  - follows: [2, 1]
    messages:
      - user: |-
          Dying: Roll a six and your girl is dead: tell how, make your mark, and take no more turns. The chance is one in six on every
          roll.

          Our rulings: These are ours, not the author's. Up to eight play. The candle and lipstick are imagined: choose a place for each mark,
          and the table keeps it. A number that comes up again is answered again, with something new. The victory belongs to all
          the girls, dead or alive.

          Taking a turn: Two or more play, by candlelight. On your turn, roll a d6 and answer the question with that number. Then the next girl
          still alive rolls.

          Question about Final Girls: got a number somebody already had. reroll?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: If a number comes up again, reroll and answer with something new. The victory belongs to all the girls, dead
        or alive.
      prompt_tokens: 253
      fresh_tokens: 162
      written_tokens: 28
  - follows: [3, 1]
    messages:
      - user: |-
          The longest night: Your friends are gone. Whoever took them is out in the dark, and will keep coming until one side or the other is dead.
          There is a single candle, a stick of red lipstick, and each other. This is the night the killer loses.

          The last girl: Once a single girl is left alive, the rolling stops. She puts out the candle and tells how she finishes the killer for
          ever. Then the lights come on, and everyone admires everyone's scars.

          The six questions: One asks what sets the killer apart, and where you knew it from. Two asks about a close escape, and why it cannot be
          repeated. Three asks about your unsuspected strength. Four asks what you lost on the way to having nothing. Five asks
          what others cannot bear in you, and how it kept you alive. Six asks for your death.

          Question about Final Girls: how many hit points does the killer have
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The rules do not cover the number of hit points the killer has.
      prompt_tokens: 292
      fresh_tokens: 201
      written_tokens: 15
searches:
  - question: the longest night
    k: 1
    rules: sha256:8ae0349ea7d8
    found:
      - heading: The longest night
        text: |-
          Your friends are gone. Whoever took them is out in the dark, and will keep coming until one side or the other is dead.
          There is a single candle, a stick of red lipstick, and each other. This is the night the killer loses.
        source: final-girls.md
  - question: what happens on a 6
    k: 3
    role: girl
    rules: sha256:8ae0349ea7d8
    found:
      - heading: Dying
        text: |-
          Roll a six and your girl is dead: tell how, make your mark, and take no more turns. The chance is one in six on every
          roll.
        source: final-girls.md
      - heading: The six questions
        text: |-
          One asks what sets the killer apart, and where you knew it from. Two asks about a close escape, and why it cannot be
          repeated. Three asks about your unsuspected strength. Four asks what you lost on the way to having nothing. Five asks
          what others cannot bear in you, and how it kept you alive. Six asks for your death.
        source: final-girls.md
      - heading: Taking a turn
        text: |-
          Two or more play, by candlelight. On your turn, roll a d6 and answer the question with that number. Then the next girl
          still alive rolls.
        source: final-girls.md
  - question: got a number somebody already had. reroll?
    k: 3
    role: girl
    rules: sha256:8ae0349ea7d8
    found:
      - heading: Taking a turn
        text: |-
          Two or more play, by candlelight. On your turn, roll a d6 and answer the question with that number. Then the next girl
          still alive rolls.
        source: final-girls.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Up to eight play. The candle and lipstick are imagined: choose a place for each mark,
          and the table keeps it. A number that comes up again is answered again, with something new. The victory belongs to all
          the girls, dead or alive.
        source: final-girls.md
      - heading: Dying
        text: |-
          Roll a six and your girl is dead: tell how, make your mark, and take no more turns. The chance is one in six on every
          roll.
        source: final-girls.md
  - question: how many hit points does the killer have
    k: 3
    role: girl
    rules: sha256:8ae0349ea7d8
    found:
      - heading: The six questions
        text: |-
          One asks what sets the killer apart, and where you knew it from. Two asks about a close escape, and why it cannot be
          repeated. Three asks about your unsuspected strength. Four asks what you lost on the way to having nothing. Five asks
          what others cannot bear in you, and how it kept you alive. Six asks for your death.
        source: final-girls.md
      - heading: The last girl
        text: |-
          Once a single girl is left alive, the rolling stops. She puts out the candle and tells how she finishes the killer for
          ever. Then the lights come on, and everyone admires everyone's scars.
        source: final-girls.md
      - heading: The longest night
        text: |-
          Your friends are gone. Whoever took them is out in the dark, and will keep coming until one side or the other is dead.
          There is a single candle, a stick of red lipstick, and each other. This is the night the killer loses.
        source: final-girls.md
