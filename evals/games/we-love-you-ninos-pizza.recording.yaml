# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is We Love You Nino's Pizza. Nino, who ran the neighbourhood pizza shop, has died. His family and friends are keeping it open while they mourn him. The voice is quiet, warm and plain, and notices small things: flour, the oven, the telephone, the sign outside. It never hurries grief or offers a moral.

          The player is Juno. Always call Juno "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Nino has died. You are the people who loved him, and his pizza shop has to carry on.
          Juno (What were you to Nino?): His daughter. I left for the city, and he never once asked me to come back.
          Background: Four tables, a counter worn pale, and an oven that is never quite cold. There is flour in the buttons of the telephone
          and a radio stuck on one station. An apron hangs by the kitchen door.
          Narrate: Gently describe the empty pizza shop, just as Nino left it on the morning that he died. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13064205, "temperature": 0.7}'
    reply:
      text: The air hums with the scent of stale pizza and the faint tang of yeast. A single lightbulb hangs from the ceiling,
        casting a warm glow over the dust. The counter's worn pale surface bears the faint imprint of doughy fingers, while
        the radio's static hums, stuck to a single station, a remnant of Nino's choice.
      prompt_tokens: 349
      fresh_tokens: 277
      written_tokens: 74
  - follows: [1, 3]
    messages:
      - user: |-
          Scene: Denial
          Juno (On the day itself, do you keep the shop open?): I fold boxes until midnight. Nobody has ordered anything.
          Juno (The sign outside): WE MISS U DAD
          Background: The sign faces the road. School runs, night shifts and the number nine bus all pass it. People slow down to read its
          crooked letters, and whatever it says, it moves them.
          Narrate: Describe one neighbour who drives past Nino's Pizza and is touched by its sign: “WE MISS U DAD” At most 30 words.
    options: '{"max_tokens": 84, "seed": 5866867, "temperature": 0.7}'
    reply:
      text: A mother parks her car, her eyes welling as she reads the sign, her son in tow, before they both turn to walk
        away, the tears in the mother's voice echoing as she whispers, "We miss you, Dad."
      prompt_tokens: 555
      fresh_tokens: 133
      written_tokens: 49
searches:
  - question: the shop on the corner
    k: 1
    rules: sha256:695d239683cd
    found:
      - heading: The shop on the corner
        text: |-
          Four tables, a counter worn pale, and an oven that is never quite cold. There is flour in the buttons of the telephone
          and a radio stuck on one station. An apron hangs by the kitchen door.
        source: we-love-you-ninos-pizza.md
  - question: the neighbourhood driving by
    k: 1
    rules: sha256:695d239683cd
    found:
      - heading: The neighbourhood driving by
        text: |-
          The sign faces the road. School runs, night shifts and the number nine bus all pass it. People slow down to read its
          crooked letters, and whatever it says, it moves them.
        source: we-love-you-ninos-pizza.md
