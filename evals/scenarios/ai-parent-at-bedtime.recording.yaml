# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Past Your Bedtime. A parent tells a small child a bedtime story, and the child keeps butting in to improve it. Everything is warm, soft and a little silly. Words are short and simple. Nobody is ever hurt, nothing is cruel or frightening, and every line is fit for a four-year-old to hear.

          The players are Pia, Dad. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: Tucking in
          Pia wants the story to happen here: A train that goes to the moon.
          Background: One lamp is on. There is a blanket pulled up to a chin, a toy rabbit with a flat ear and a glass of water within reach.
          The rest of the house has gone quiet.
          Narrate: It is bedtime. Describe the snug bedroom: the lamp, the blanket and the hush. At most 30 words.
    options: '{"max_tokens": 84, "seed": 16602869, "temperature": 0.7}'
    reply:
      text: The moonlit train chugs along through the night sky, a soft glow from the lamp casts shadows on the blanket
        that cocoons Pia, her toy rabbit's ears twitching with every creak of the rails.
      prompt_tokens: 310
      fresh_tokens: 310
      written_tokens: 45
  - messages:
      - system: |-
          You play one character in a tabletop story game, beside other players. Stay in character, be concrete, and build on what the others have said. Never tell what another player's character does, or whether your own attempt works.

          The game is Past Your Bedtime. A parent tells a small child a bedtime story, and the child keeps butting in to improve it. Everything is warm, soft and a little silly. Words are short and simple. Nobody is ever hurt, nothing is cruel or frightening, and every line is fit for a four-year-old to hear.

          At the table: Pia, Dad.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          Scene: Tucking in
          Pia wants the story to happen here: A train that goes to the moon.
          The host: The moonlit train chugs along through the night sky, a soft glow from the lamp casts shadows on the blanket that cocoons Pia, her toy rabbit's ears twitching with every creak of the rails.

          You are Dad, warm and sleepy.
          Introduce the main character of a bedtime story, set here: A train that goes to the moon. Keep it kind, and fit for a small child.
          In a different story, someone wrote: Once upon a time there was a hedgehog called Button, who had lost one red mitten.
          Now this story. Begin the story: The story
          Write something new, as Dad, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 6976179, "temperature": 0.8}'
    reply:
      text: The moon train glints with a soft, silver glow, carrying Pia to the moon's gentle, twinkling lights.
      prompt_tokens: 343
      fresh_tokens: 343
      written_tokens: 26
  - follows: [2, 1]
    messages:
      - user: |-
          Scene: Tucking in
          Pia wants the story to happen here: A train that goes to the moon.
          The host: The moonlit train chugs along through the night sky, a soft glow from the lamp casts shadows on the blanket that cocoons Pia, her toy rabbit's ears twitching with every creak of the rails.
          Dad: The moon train glints with a soft, silver glow, carrying Pia to the moon's gentle, twinkling lights.
          Pia: No! They meet a purple walrus, and it can fly.
          Pia yawns. A point of imagination moves to Sleepy.

          You are Dad, warm and sleepy.
          Tell the next little bit. Whatever the child changed is true now. Keep it kind, and fit for a small child.
          In a different story, someone wrote: Round the next corner was a round window, and in the window was a warm yellow light.
          Now this story. Go on with the story: The story
          Write something new, as Dad, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 1601442, "temperature": 0.8}'
    reply:
      text: The moon train glints with a soft, silver glow, carrying Pia to the moon's gentle, twinkling lights, where a
        purple walrus flits, its glowing wings lighting the way.
      prompt_tokens: 396
      fresh_tokens: 156
      written_tokens: 41
searches:
  - question: the bedroom
    k: 1
    rules: sha256:1183eca34abc
    found:
      - heading: The bedroom
        text: |-
          One lamp is on. There is a blanket pulled up to a chin, a toy rabbit with a flat ear and a glass of water within reach.
          The rest of the house has gone quiet.
        source: past-your-bedtime.md
