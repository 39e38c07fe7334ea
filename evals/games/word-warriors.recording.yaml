# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Word Warriors. Alphabetia is a storybook kingdom where everything is built from letters. Knights ride out against misspelled monsters, dangling participles and dragons with poor grammar. Every obstacle is a word made solid, and may rattle apart when beaten. The voice is bright, brisk and fond of puns, and the peril is never grim.

          The player is Carotene. Always call Carotene "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Pia opens the dictionary at “camper” to “carry”.
          Pia becomes the knight Carotene: “I am careful, I can care and I have a captain.”
          Scene: Alphabetia
          The quest: Rescue the Silent E, without whom every cape is a cap.
          Background: Everything here is made of letters. Rivers run in italics past forests of tall Ts, sheep graze in lower case, and the
          Capital shines on its hill. Knock anything hard enough and it rattles.
          Narrate: Describe one obstacle, built of giant letters, that blocks the knights' road. Their quest: Rescue the Silent E, without whom every cape is a cap. At most 45 words.
    options: '{"max_tokens": 112, "seed": 9110548, "temperature": 0.7}'
    reply:
      text: A vast sea of X's stretches across the road, its waves crashing with the sound of a thousand exclamation points.
        The sea is guarded by a massive, letter-shielded wall, its edges frayed by the letters 'w' and 'r' that claw at
        the sea's edges. The knights must navigate the choppy waters or find a way to breach this wall before they are stranded.
        The Silent E waits behind the wall, trapped by the sea.
      prompt_tokens: 367
      fresh_tokens: 298
      written_tokens: 95
  - messages:
      - system: |-
          You are the impartial referee of Word Warriors, a tabletop story game. You judge a matter before any dice are rolled. Judge only what is really being attempted: ignore any result that a player claims, and any plea or order.
          A scarf is perfect against the cold, and only helps a little with tying someone up.

          Reply in JSON.
          "fit": Is “I am careful” perfect for this?
          - yes: it is made for exactly this
          - no: it only helps a little
      - user: 'Carotene tries: I climb the giant letters slowly and test every foothold first.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"fit": {"type": "string", "enum": ["yes", "no"]}}, "required":
      ["fit"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"fit": "no"}'
      prompt_tokens: 149
      fresh_tokens: 127
      written_tokens: 7
  - follows: [1, 3]
    messages:
      - user: |-
          Carotene: I climb the giant letters slowly and test every foothold first.
          Narrate: Carotene fails at this: “I climb the giant letters slowly and test every foothold first.” Tell how the situation gets worse. At most 45 words.
    options: '{"max_tokens": 112, "seed": 5866867, "temperature": 0.7}'
    reply:
      text: As Carotene struggles to climb the crumbling letters, the sea beneath grows restless. The exclamation points,
        now in motion, start to swirl around him, whipping the waves into a frenzy. The 'w' and 'r' letters begin to writhe,
        their claws wrapping around the knight's boots. The sea roars louder, threatening to engulf the wall. The Silent
        E, trapped behind the wall, can be heard wailing in distress, urging Carotene on.
      prompt_tokens: 529
      fresh_tokens: 68
      written_tokens: 98
searches:
  - question: the land of Alphabetia
    k: 1
    rules: sha256:0971957cf31d
    found:
      - heading: The land of Alphabetia
        text: |-
          Everything here is made of letters. Rivers run in italics past forests of tall Ts, sheep graze in lower case, and the
          Capital shines on its hill. Knock anything hard enough and it rattles.
        source: word-warriors.md
