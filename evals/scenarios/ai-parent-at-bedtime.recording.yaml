# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Past Your Bedtime. A parent tells a small child a bedtime story, and the child keeps butting in to improve it. Everything is warm, soft and a little silly. Words are short and simple. Nobody is ever hurt, nothing is cruel or frightening, and every line is fit for a four-year-old to hear.

          The players are Pia, Dad. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: One lamp is on. There is a blanket pulled up to a chin, a toy rabbit with a flat ear and a glass of water within reach.
          The rest of the house has gone quiet.
          Scene: Tucking in
          Pia wants the story to happen here: A train that goes to the moon.
          Narrate: It is bedtime. Describe the snug bedroom: the lamp, the blanket and the hush. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 16602869, "temperature": 0.6}'
    reply:
      text: Dad holds the blanket over Pia's chest. The lamp casts a soft glow. The toy rabbit, flat on its back, rests
        on the blanket. The water glass sits beside Pia's hand. The room is quiet and warm. The moon shines through the
        window.
      prompt_tokens: 344
      fresh_tokens: 247
      written_tokens: 57
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at Sam angrily.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam picks up a lamp and walks off to the inn.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam's boot slips, and she falls into the stream.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam feels a draught, and sees a spade behind the door.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" Sam replies.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam goes upstairs.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam holds the blanket over Sam's chest.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 400
      fresh_tokens: 400
      written_tokens: 2
      odds:
        unknown: 3.8450104684432577e-05
        this: 3.849604153766257e-05
        The: 4.6721512457231024e-05
        not: 6.974908666972066e-05
        it: 8.000662551452839e-05
        the: 0.00010399384765366821
        'No': 0.00020631805701564848
        'Yes': 0.0014947205946474569
        'no': 0.2196791490288279
        'yes': 0.7769607998539453
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: The water glass sits beside Sam's hand.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 400
      fresh_tokens: 33
      written_tokens: 2
      odds:
        'Yes': 2.0547997794426712e-06
        a: 2.4775738038102935e-06
        does: 2.9427248578951678e-06
        it: 3.439947724220065e-06
        ' no': 4.954913705527279e-06
        not: 7.671115508235426e-06
        none: 8.845531137625839e-06
        'No': 9.232193057129831e-05
        'yes': 0.0016859588960690703
        'no': 0.9981524348190738
  - messages:
      - system: |-
          You play one character in a tabletop story game, beside other players. Stay in character, be concrete, and build on what the others have said. Never tell what another player's character does, or whether your own attempt works.

          The game is Past Your Bedtime. A parent tells a small child a bedtime story, and the child keeps butting in to improve it. Everything is warm, soft and a little silly. Words are short and simple. Nobody is ever hurt, nothing is cruel or frightening, and every line is fit for a four-year-old to hear.

          At the table: Pia, Dad.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          Scene: Tucking in
          Pia wants the story to happen here: A train that goes to the moon.
          The host: The lamp casts a soft glow. The toy rabbit, flat on its back, rests on the blanket. The water glass sits beside Pia's hand.

          You are Dad, warm and sleepy.
          Introduce the main character of a bedtime story, set here: A train that goes to the moon. Keep it kind, and fit for a small child.
          In a different story, someone wrote: Once upon a time there was a hedgehog called Button, who had lost one red mitten.
          Now this story. Begin the story: The story
          Write something new, as Dad, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 6976179, "temperature": 0.8}'
    reply:
      text: The train whistles a soft, sleepy tune, puffing up the moonlit sky, carrying Button the rabbit to dreamland.
      prompt_tokens: 330
      fresh_tokens: 330
      written_tokens: 27
  - follows: [4, 1]
    messages:
      - user: |-
          Scene: Tucking in
          Pia wants the story to happen here: A train that goes to the moon.
          The host: The lamp casts a soft glow. The toy rabbit, flat on its back, rests on the blanket. The water glass sits beside Pia's hand.
          Dad: The train whistles a soft, sleepy tune, puffing up the moonlit sky, carrying Button the rabbit to dreamland.
          Pia: No! They meet a purple walrus, and it can fly.
          Pia yawns. A point of imagination moves to Sleepy.

          You are Dad, warm and sleepy.
          Tell the next little bit. Whatever the child changed is true now. Keep it kind, and fit for a small child.
          In a different story, someone wrote: Round the next corner was a round window, and in the window was a warm yellow light.
          Now this story. Go on with the story: The story
          Write something new, as Dad, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 1601442, "temperature": 0.8}'
    reply:
      text: The purple walrus, flapping its wings, floats past the moon train, but the sleepy eyes of Button and the Dad
        stay closed, the train drifting gently to the stars.
      prompt_tokens: 384
      fresh_tokens: 157
      written_tokens: 37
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
