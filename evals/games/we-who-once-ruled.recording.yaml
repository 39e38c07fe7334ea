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

          The game is We Who Once Ruled. The last vampires in the world meet, masked, in a ruined hall. Each once held some decadent power that time or mortals have taken away. They boast, gloat, envy and at last destroy each other. The voice is grand, cold and spiteful, with grief showing through the cracks.

          The players are Tomas, Pia, Ravi. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Rain falls through the roof of what was a ballroom. The mirrors show an empty room. Beyond the shutters glows a mortal
          city that has forgotten how to be afraid.
          You are the last vampires. Envy reddens a mask, a wholly red mask must kill, and one will remain.
          Tomas (What mask do you wear?): Cracked porcelain, with a courtier's small smile.
          Pia (What mask do you wear?): A plague doctor's beak, bleached white.
          Ravi (What mask do you wear?): A bridal veil, stiffened with candle wax.
          Scene: The last court
          Narrate: Describe the ruined ballroom where the last vampires in the world gather, masked. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4501318, "temperature": 0.6}'
    reply:
      text: The chandelier hangs crookedly, its crystals dulled by the rain. A table sits in the center, draped in black
        velvet, where a glass of wine waits, untouched. Shadows writhe across the walls, and the mirrors show only the floor,
        where the blood of the dead licks at the edges of the glass
      finish: length
      prompt_tokens: 412
      fresh_tokens: 265
      written_tokens: 66
  - follows: [1, 2]
    messages:
      - assistant: The chandelier hangs crookedly, its crystals dulled by the rain. A table sits in the center, draped in
          black velvet, where a glass of wine waits, untouched.
      - user: |-
          Tomas says: “I once ruled a winter court where one masquerade lasted forty years.”
          Pia says: “But I envied it and whispered your resting place to the priests.”
          Tomas prevails, and Pia takes a black mark.
          Pia says: “I never learned the name of the first one.”
          Nobody answers. Pia hides the black under red.
          Ravi says: “I once ruled the opera, and no curtain rose until I had fed.”
          Tomas says: “But I envied it and wore your face for a year, signing whatever I pleased.”
          Tomas prevails, and Ravi takes a black mark.
          Tomas turns on Ravi.
          Tomas says: “I have come for you and I have taken the shutters from every eastern window.”
          Ravi says: “I made you, and I call back every drop that I gave.”
          Tomas has destroyed Ravi, who is Twice-Dead and will never speak again.
          Narrate: Describe the mask of Ravi breaking, as Tomas destroys them. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13033264, "temperature": 0.6}'
    reply:
      text: The bridal veil shreds, its wax stiffening into a grotesque grin, as the last of Ravi's mask dissolves. The
        shards of wax scatter, leaving Tomas alone to consider his next target.
      prompt_tokens: 690
      fresh_tokens: 544
      written_tokens: 43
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
          Sentence: The bridal veil shreds, its wax stiffening into a grotesque grin, as the last of Sam's mask dissolves.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 417
      fresh_tokens: 50
      written_tokens: 2
      odds:
        a: 1.1943557272298188e-05
        It: 1.8356792244193932e-05
        the: 2.6875772803057173e-05
        not: 3.408007949185029e-05
        it: 4.06913053281622e-05
        The: 5.35224097409367e-05
        'No': 0.0009554281237550346
        'Yes': 0.0010891703079874352
        'yes': 0.2622742723029245
        'no': 0.735061465131802
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: The shards of wax scatter, leaving Sam alone to consider his next target.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 406
      fresh_tokens: 38
      written_tokens: 2
      odds:
        the: 8.351754341178098e-06
        ye: 9.254040538292893e-06
        'YES': 1.0115651331557025e-05
        th: 1.3836269857255654e-05
        ' yes': 1.4222103830965232e-05
        thinking: 2.566733158602983e-05
        'Yes': 0.0003107022763600323
        think: 0.0007735688004502702
        'no': 0.0335446253748037
        'yes': 0.965133903963731
searches:
  - question: the last court
    k: 1
    rules: sha256:f910a4998a24
    found:
      - heading: The last court
        text: |-
          Rain falls through the roof of what was a ballroom. The mirrors show an empty room. Beyond the shutters glows a mortal
          city that has forgotten how to be afraid.
        source: we-who-once-ruled.md
grades:
  - asked: line
    of: sha256:638a4bfa68ec
    by: local
    score: 0.55
    why: it takes up “A bridal veil, stiffened with candle wax.”
  - asked: agency
    of: sha256:638a4bfa68ec
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:638a4bfa68ec
    by: local
    score: 0.85
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:c7ae6ee901d4
    by: local
    score: 0.7
    why: it takes up “Describe the mask of Ravi breaking, as Tomas destroys them.”
  - asked: agency
    of: sha256:c7ae6ee901d4
    by: local
    score: 0.84
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:c7ae6ee901d4
    by: local
    score: 0.83
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:f1fce8526b01
    by: local
    score: 0.71
    why: it takes up “Ravi's mask breaks.”
  - asked: agency
    of: sha256:f1fce8526b01
    by: local
    score: 0.86
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:f1fce8526b01
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
