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

          The game is Hey, this song reminds me of you. Two people come to know each other through the songs they share, over days or years: in parked cars, on late calls, with one earbud each. The voice is soft, present and a little shy. It names songs by their titles, never quotes or invents lyrics, and leaves every feeling to the two listeners.

          The players are Pia, Ravi. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Some things are easier to say with music on. A parked car, a call long after midnight, one earbud each in a noisy
          room: for three minutes two people hear the same thing, and let their guard down.
          Pia (A first song): Pink Moon by Nick Drake
          Ravi (A first song): Feeling Good by Nina Simone
          Pia (Going by these two songs, who are you?): The one who stayed in our home town, and says that it was a choice.
          Ravi (Going by these two songs, who are you?): A night-shift baker who sings only when the mixers are loud enough.
          Narrate: Describe the hush just before a song begins, as two people sit down to listen. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 9110548, "temperature": 0.6}'
    reply:
      text: The door closes softly behind them, the car's engine dies, and silence falls. Pia adjusts the earbuds, and Ravi
        pulls the headphones over his ears. The dim glow of the dashboard casts an amber light on their faces, like two
        half-remembered dreams.
      prompt_tokens: 421
      fresh_tokens: 324
      written_tokens: 58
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
          Sentence: Sam adjusts the earbuds, and Sam pulls the headphones over his ears.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 407
      fresh_tokens: 39
      written_tokens: 2
      odds:
        a: 1.6975638521254238e-05
        not: 1.7045005009780805e-05
        both: 2.6245586052158317e-05
        ' yes': 2.751941136086484e-05
        y: 2.9906243835107905e-05
        the: 3.162876648740467e-05
        'No': 4.929577613861557e-05
        'Yes': 0.0005463668584871847
        'no': 0.16981044708799395
        'yes': 0.8290534055103226
  - follows: [1, 2]
    messages:
      - assistant: The door closes softly behind them, the car's engine dies, and silence falls. The dim glow of the dashboard
          casts an amber light on their faces, like two half-remembered dreams.
      - user: |-
          Scene: Águas de Março by Elis Regina
          Pia says: “Listen to this one. It makes me think of you: Águas de Março by Elis Regina”
          Ravi says: “We are parked outside your building with the engine off. I say I am not ready to go home.”
          Pia says: “I turn it up, so that neither of us has to say anything.”
          Ravi says: “Are you all right? You can say no.”
          Pia says: “I keep thinking you will get tired of me.”
          Ravi says: “Wait, this is the bit. Listen.”
          The song ends.
          Scene: Plastic Love by Mariya Takeuchi
          Ravi says: “Listen to this one. It makes me think of you: Plastic Love by Mariya Takeuchi”
          Pia says: “A party where we know nobody. We share earbuds on the stairs, and I admit that I am lonely here.”
          Ravi says: “Can we play it once more before we go?”
          Pia says: “I am glad it is you here.”
          Ravi says: “I have never played this for anyone else.”
          Pia says: “It's a bit too shiny for us, though, isn't it?”
          The song ends.
          Ravi proposes: Our story is told
          Ravi (The playlist's name): songs for the long way home
          songs for the long way home: Pink Moon by Nick Drake; Feeling Good by Nina Simone; Águas de Março by Elis Regina.
          Narrate: Describe the quiet after the last song of a playlist called “songs for the long way home”. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8000655, "temperature": 0.6}'
    reply:
      text: The last notes fade into the night air, leaving only the glow of the dashboard and the faint hum of the car's
        engine. They sit in silence, the playlist's name echoing softly in the stillness.
      prompt_tokens: 826
      fresh_tokens: 807
      written_tokens: 43
searches:
  - question: listening together
    k: 1
    rules: sha256:587e60e7aa8d
    found:
      - heading: Listening together
        text: |-
          Some things are easier to say with music on. A parked car, a call long after midnight, one earbud each in a noisy
          room: for three minutes two people hear the same thing, and let their guard down.
        source: hey-this-song-reminds-me-of-you.md
grades:
  - asked: line
    of: sha256:667d8b02cb4f
    by: local
    score: 0.54
    why: it takes up “Describe the hush just before a song begins, as two people sit down to listen.”
  - asked: agency
    of: sha256:667d8b02cb4f
    by: local
    score: 0.52
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:667d8b02cb4f
    by: local
    score: 0.83
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:e177d7705abe
    by: local
    score: 0.53
    why: it takes up “Describe the hush just before a song begins, as two people sit down to listen.”
  - asked: agency
    of: sha256:e177d7705abe
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:e177d7705abe
    by: local
    score: 0.83
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:65af08399182
    by: local
    score: 0.68
    why: it takes up “Describe the quiet after the last song of a playlist called “songs for the long way home”.”
  - asked: agency
    of: sha256:65af08399182
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:65af08399182
    by: local
    score: 0.69
    why: no sentence is much like an earlier one
