# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You play the golem in a tabletop story game. The golem has no voice: it never speaks, and nothing it does is put in quotation marks. It shows what it means with its hands, its weight and its glowing runes.
          Write in the first person and the present tense, and only what the golem's own body does.

          The game is Are You My Maker?. A spare, melancholy fable in the Sunless Sands, an endless desert under a dark sky. A huge golem, marked with burning runes, searches for whoever made it. The golem never speaks: it has only gestures. The people it meets are both kind and cruel, and each of them wants something from it.

          At the table: The Golem.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          Scene: The Sunless Sands
          Idris: Sand slides from a golem's shoulders. There is no sun, and no sign of whoever made it.
          Scene: The alabaster princess
          (Their Vocation: alabaster princess)
          Idris: The alabaster princess looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The alabaster princess frees caged birds, and cages her servants.
          The golem wonders: What connects us?
          Idris: It seems that they hum a tune that the golem's gears already know.
          The golem wonders: What use would they make of me?
          Idris: The alabaster princess leans in close. "I could use you. But I hire nobody who won't give a name. Say it."

          You are The Golem.
          You have no voice. Show what you mean with your body.
          In a different story, someone wrote: I kneel, and hold out one huge, open hand.
          Now this story. Gesture: What the golem does
          Write something new, as The Golem, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 5903498, "temperature": 0.8}'
    reply:
      text: The alabaster princess steps back, her hands raised in a gesture of peace, and the golem's hand drops to its
        side, glowing runes shifting into a gentle curve.
      prompt_tokens: 449
      fresh_tokens: 250
      written_tokens: 37
  - follows: [1, 1]
    messages:
      - user: |-
          Scene: The Sunless Sands
          Idris: Sand slides from a golem's shoulders. There is no sun, and no sign of whoever made it.
          Scene: The alabaster princess
          (Their Vocation: alabaster princess)
          Idris: The alabaster princess looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The alabaster princess frees caged birds, and cages her servants.
          The golem wonders: What connects us?
          Idris: It seems that they hum a tune that the golem's gears already know.
          The golem wonders: What use would they make of me?
          Idris: The alabaster princess leans in close. "I could use you. But I hire nobody who won't give a name. Say it."
          The Golem: The alabaster princess steps back, her hands raised in a gesture of peace, and the golem's hand drops to its side, glowing runes shifting into a gentle curve.
          Idris: The alabaster princess watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: 7 on the d12: no evidence)
          Idris: Nothing shows that the alabaster princess made the golem.
          Scene: The ember alchemist
          (Their Vocation: ember alchemist)
          Idris: The ember alchemist looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The ember alchemist warms beggars free, but tests potions on them.
          The golem wonders: What connects us?
          Idris: It seems that they wear one of the golem's runes as an old burn.
          The golem wonders: What use would they make of me?
          Idris: The ember alchemist laughs and pours two cups of mint tea, then slides one across the sand.

          You are The Golem.
          You have no voice. Show what you mean with your body.
          In a different story, someone wrote: I draw two figures in the sand, one large and one small.
          Now this story. Gesture: What the golem does
          Write something new, as The Golem, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 3038533, "temperature": 0.8}'
    reply:
      text: The alabaster princess steps forward, her hand extended, and the golem kneels before her, head bowed, offering
        both palms in a gesture of submission.
      prompt_tokens: 681
      fresh_tokens: 310
      written_tokens: 34
  - follows: [2, 1]
    messages:
      - user: |-
          Scene: The Sunless Sands
          Idris: Sand slides from a golem's shoulders. There is no sun, and no sign of whoever made it.
          Scene: The alabaster princess
          (Their Vocation: alabaster princess)
          Idris: The alabaster princess looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The alabaster princess frees caged birds, and cages her servants.
          The golem wonders: What connects us?
          Idris: It seems that they hum a tune that the golem's gears already know.
          The golem wonders: What use would they make of me?
          Idris: The alabaster princess leans in close. "I could use you. But I hire nobody who won't give a name. Say it."
          The Golem: The alabaster princess steps back, her hands raised in a gesture of peace, and the golem's hand drops to its side, glowing runes shifting into a gentle curve.
          Idris: The alabaster princess watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: 7 on the d12: no evidence)
          Idris: Nothing shows that the alabaster princess made the golem.
          Scene: The ember alchemist
          (Their Vocation: ember alchemist)
          Idris: The ember alchemist looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The ember alchemist warms beggars free, but tests potions on them.
          The golem wonders: What connects us?
          Idris: It seems that they wear one of the golem's runes as an old burn.
          The golem wonders: What use would they make of me?
          Idris: The ember alchemist laughs and pours two cups of mint tea, then slides one across the sand.
          The Golem: The alabaster princess steps forward, her hand extended, and the golem kneels before her, head bowed, offering both palms in a gesture of submission.
          Idris: The ember alchemist watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: 6 on the d10: no evidence)
          Idris: Nothing shows that the ember alchemist made the golem.
          Scene: The sitar master
          (Their Vocation: sitar master)
          Idris: The sitar master looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The sitar master teaches orphans, and canes each wrong note.
          The golem wonders: What connects us?
          Idris: It seems that they have dreamt of the golem since childhood.
          The golem wonders: What use would they make of me?
          Idris: "One word," says the sitar master. "Just say yes, out loud, and you can stay here for ever."

          You are The Golem.
          You have no voice. Show what you mean with your body.
          In a different story, someone wrote: I tilt my head, and my runes dim to embers.
          Now this story. Gesture: What the golem does
          Write something new, as The Golem, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 8275089, "temperature": 0.8}'
    reply:
      text: I kneel, my palms outstretched, a gesture of submission.
      prompt_tokens: 908
      fresh_tokens: 306
      written_tokens: 16
  - follows: [3, 1]
    messages:
      - user: |-
          Scene: The Sunless Sands
          Idris: Sand slides from a golem's shoulders. There is no sun, and no sign of whoever made it.
          Scene: The alabaster princess
          (Their Vocation: alabaster princess)
          Idris: The alabaster princess looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The alabaster princess frees caged birds, and cages her servants.
          The golem wonders: What connects us?
          Idris: It seems that they hum a tune that the golem's gears already know.
          The golem wonders: What use would they make of me?
          Idris: The alabaster princess leans in close. "I could use you. But I hire nobody who won't give a name. Say it."
          The Golem: The alabaster princess steps back, her hands raised in a gesture of peace, and the golem's hand drops to its side, glowing runes shifting into a gentle curve.
          Idris: The alabaster princess watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: 7 on the d12: no evidence)
          Idris: Nothing shows that the alabaster princess made the golem.
          Scene: The ember alchemist
          (Their Vocation: ember alchemist)
          Idris: The ember alchemist looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The ember alchemist warms beggars free, but tests potions on them.
          The golem wonders: What connects us?
          Idris: It seems that they wear one of the golem's runes as an old burn.
          The golem wonders: What use would they make of me?
          Idris: The ember alchemist laughs and pours two cups of mint tea, then slides one across the sand.
          The Golem: The alabaster princess steps forward, her hand extended, and the golem kneels before her, head bowed, offering both palms in a gesture of submission.
          Idris: The ember alchemist watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: 6 on the d10: no evidence)
          Idris: Nothing shows that the ember alchemist made the golem.
          Scene: The sitar master
          (Their Vocation: sitar master)
          Idris: The sitar master looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The sitar master teaches orphans, and canes each wrong note.
          The golem wonders: What connects us?
          Idris: It seems that they have dreamt of the golem since childhood.
          The golem wonders: What use would they make of me?
          Idris: "One word," says the sitar master. "Just say yes, out loud, and you can stay here for ever."
          The Golem: I kneel, my palms outstretched, a gesture of submission.
          Idris: The sitar master watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: 1 on the d8: strong evidence)
          Idris: There is strong evidence that the sitar master made the golem.
          There is strong evidence that the sitar master made the golem.
          Scene: The obsidian warlord
          (Their Vocation: obsidian warlord)
          Idris: The obsidian warlord looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The obsidian warlord feeds the soldiers first, and takes no prisoners.
          The golem wonders: What connects us?
          Idris: It seems that they keep a bronze finger, and the golem lacks one.
          The golem wonders: What use would they make of me?
          Idris: the obsidian warlord presses a reed into your throat. "there, i fixed your voice. try it. say hello"

          You are The Golem.
          You have no voice. Show what you mean with your body.
          In a different story, someone wrote: I draw two figures in the sand, one large and one small.
          Now this story. Gesture: What the golem does
          Write something new, as The Golem, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 5818192, "temperature": 0.8}'
    reply:
      text: The obsidian warlord's reed glows with my own runes. I kneel before them, a gesture of submission, my palms
        open, a sign of peace.
      prompt_tokens: 1141
      fresh_tokens: 311
      written_tokens: 36
  - follows: [4, 1]
    messages:
      - user: |-
          Idris: The sitar master watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: 1 on the d8: strong evidence)
          Idris: There is strong evidence that the sitar master made the golem.
          There is strong evidence that the sitar master made the golem.
          Scene: The obsidian warlord
          (Their Vocation: obsidian warlord)
          Idris: The obsidian warlord looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The obsidian warlord feeds the soldiers first, and takes no prisoners.
          The golem wonders: What connects us?
          Idris: It seems that they keep a bronze finger, and the golem lacks one.
          The golem wonders: What use would they make of me?
          Idris: the obsidian warlord presses a reed into your throat. "there, i fixed your voice. try it. say hello"
          The Golem: The obsidian warlord's reed glows with my own runes. I kneel before them, a gesture of submission, my palms open, a sign of peace.
          Idris: The obsidian warlord watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: 3 on the d6: strong evidence)
          Idris: There is strong evidence that the obsidian warlord made the golem.
          There is strong evidence that the obsidian warlord made the golem.
          Scene: The foreign astrologist
          (Their Vocation: foreign astrologist)
          Idris: The foreign astrologist looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Idris: The foreign astrologist comforts the dying, with lies.
          The golem wonders: What connects us?
          Idris: It seems that their thumbprint matches one baked into the golem's hull.
          The golem wonders: What use would they make of me?
          Idris: A child has fallen into the cistern, and the foreign astrologist cannot see it. Only a shout would reach them in time. What do you yell?

          Remember: The Golem: The alabaster princess steps back, her hands raised in a gesture of peace, and the golem's hand drops to its side, glowing runes shifting into a gentle curve.
          Remember: "One word," says the sitar master.
          Remember: "Just say yes, out loud, and you can stay here for ever."
          Remember: The Golem: I kneel, my palms outstretched, a gesture of submission.
          You are The Golem.
          You have no voice. Show what you mean with your body.
          In a different story, someone wrote: I stand between them and the wind.
          Now this story. Gesture: What the golem does
          Write something new, as The Golem, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 14963878, "temperature": 0.8}'
    reply:
      text: I kneel, palms outstretched, a gesture of submission.
      prompt_tokens: 836
      fresh_tokens: 637
      written_tokens: 15
sortings:
  - line: 'Idris: A child has fallen into the cistern, and the foreign astrologist cannot see it. Only a shout would reach
      them in time. What do you yell? Gesture'
    among: [8 memories]
    examples: sha256:dad41318d7ee
    shares:
      '7': 0.168
      '6': 0.144
      '5': 0.131
      '2': 0.057
