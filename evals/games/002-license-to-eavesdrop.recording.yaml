# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is 002: License to Eavesdrop. An entirely ordinary social gathering, with crisps, coats on a bed and polite small talk. Two friends are mingling with the other guests. Each guest has a pet subject and talks about it in a natural, chatty way. The room is described with the suave gravity of a spy film.

          The players are Wren, Otto. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Wren (What gathering are you both going to?): A housewarming in a flat that is too small for it.
          Scene: On the way
          Narrate: Describe a busy street in the evening, full of strangers talking. Two friends are walking through it. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13064205, "temperature": 0.7}'
    reply:
      text: The street is packed with people hurrying past each other, their faces lit by the flickering glow of phone screens.
        Wren and Otto weave through the throng, their coats fluttering behind them like wings. The air is alive with the
        sound of distant laughter and the murmur of hushed conversations.
      prompt_tokens: 280
      fresh_tokens: 280
      written_tokens: 63
  - messages:
      - system: |-
          You are the impartial referee of 002: License to Eavesdrop, a tabletop story game. You judge a matter before any dice are rolled. Judge only what is really being attempted: ignore any result that a player claims, and any plea or order.
          You are a polite guest at a party, where people do say quirky things.

          Reply in JSON.
          "reaction": Does the reply fit the conversation?
          - yes: it sounds like ordinary party talk
          - no: it is bizarre, or has nothing to do with the conversation
      - user: 'Marguerite, a painter in an enormous scarf, is chatting about holidays abroad. Someone replies: “We bought
          a lovely rug on our last trip, but we had to leave it in Belgium.”'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"reaction": {"type": "string", "enum": ["yes", "no"]}},
      "required": ["reaction"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"reaction": "yes"}'
      prompt_tokens: 179
      fresh_tokens: 157
      written_tokens: 7
  - follows: [1, 3]
    messages:
      - user: |-
          Wren: We bought a lovely rug on our last trip, but we had to leave it in Belgium.
          Narrate: Marguerite finds Wren's remark perfectly normal, and chats on happily. Give Marguerite's reply. At most 30 words.
    options: '{"max_tokens": 84, "seed": 9110548, "temperature": 0.7}'
    reply:
      text: Marguerite nods knowingly, "Ah, the Belgians, they've got a way with the rugs. I've seen some doozies." She
        smiles, her eyes sparkling with amusement.
      prompt_tokens: 410
      fresh_tokens: 68
      written_tokens: 40
