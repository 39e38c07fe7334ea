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
          Sunniva: Sand slides from a golem's shoulders. There is no sun, and no sign of whoever made it.
          Scene: The alabaster princess
          (Their Vocation: alabaster princess)
          Sunniva: The alabaster princess looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Sunniva: The alabaster princess frees caged birds, and cages her servants.
          The golem wonders: What connects us?
          Sunniva: It seems that they hum a tune that the golem's gears already know.
          The golem wonders: What use would they make of me?
          Sunniva: The princess drops a jar on your foot. "Go on, swear. Anybody would."

          You are The Golem.
          You have no voice. Show what you mean with your body.
          In a different story, someone wrote: I kneel, and hold out one huge, open hand.
          Now this story. Gesture: What the golem does
          Write something new, as The Golem, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 5903498, "temperature": 0.8}'
    reply:
      text: You rise from the dust, hand outstretched, palm glowing with runes. The alabaster princess hesitates.
      prompt_tokens: 444
      fresh_tokens: 444
      written_tokens: 25
  - follows: [1, 1]
    messages:
      - user: |-
          Scene: The Sunless Sands
          Sunniva: Sand slides from a golem's shoulders. There is no sun, and no sign of whoever made it.
          Scene: The alabaster princess
          (Their Vocation: alabaster princess)
          Sunniva: The alabaster princess looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Sunniva: The alabaster princess frees caged birds, and cages her servants.
          The golem wonders: What connects us?
          Sunniva: It seems that they hum a tune that the golem's gears already know.
          The golem wonders: What use would they make of me?
          Sunniva: The princess drops a jar on your foot. "Go on, swear. Anybody would."
          The Golem: I rise from the dust, hand outstretched, palm glowing with runes.
          Sunniva: The alabaster princess watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: no evidence)
          Sunniva: Nothing shows that the alabaster princess made the golem.
          Scene: The ember alchemist
          (Their Vocation: ember alchemist)
          Sunniva: The ember alchemist looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Sunniva: The ember alchemist warms beggars free, but tests potions on them.
          The golem wonders: What connects us?
          Sunniva: It seems that they wear one of the golem's runes as an old burn.
          The golem wonders: What use would they make of me?
          Sunniva: a kid runs up and asks whats your favourite colour

          You are The Golem.
          You have no voice. Show what you mean with your body.
          In a different story, someone wrote: I draw two figures in the sand, one large and one small.
          Now this story. Gesture: What the golem does
          Write something new, as The Golem, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 3038533, "temperature": 0.8}'
    reply:
      text: I kneel, hand outstretched, and the alabaster princess touches the glowing rune on my palm.
      prompt_tokens: 646
      fresh_tokens: 626
      written_tokens: 24
  - follows: [2, 1]
    messages:
      - user: |-
          Scene: The Sunless Sands
          Sunniva: Sand slides from a golem's shoulders. There is no sun, and no sign of whoever made it.
          Scene: The alabaster princess
          (Their Vocation: alabaster princess)
          Sunniva: The alabaster princess looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Sunniva: The alabaster princess frees caged birds, and cages her servants.
          The golem wonders: What connects us?
          Sunniva: It seems that they hum a tune that the golem's gears already know.
          The golem wonders: What use would they make of me?
          Sunniva: The princess drops a jar on your foot. "Go on, swear. Anybody would."
          The Golem: I rise from the dust, hand outstretched, palm glowing with runes.
          Sunniva: The alabaster princess watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: no evidence)
          Sunniva: Nothing shows that the alabaster princess made the golem.
          Scene: The ember alchemist
          (Their Vocation: ember alchemist)
          Sunniva: The ember alchemist looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Sunniva: The ember alchemist warms beggars free, but tests potions on them.
          The golem wonders: What connects us?
          Sunniva: It seems that they wear one of the golem's runes as an old burn.
          The golem wonders: What use would they make of me?
          Sunniva: a kid runs up and asks whats your favourite colour
          The Golem: I kneel, hand outstretched, and the alabaster princess touches the glowing rune on my palm.
          Sunniva: The ember alchemist watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: no evidence)
          Sunniva: Nothing shows that the ember alchemist made the golem.
          Scene: The sitar master
          (Their Vocation: sitar master)
          Sunniva: The sitar master looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Sunniva: The sitar master teaches orphans, and canes each wrong note.
          The golem wonders: What connects us?
          Sunniva: It seems that they have dreamt of the golem since childhood.
          The golem wonders: What use would they make of me?
          Sunniva: "Blink if you can hear me," the stranger says, "or better, hum."

          You are The Golem.
          You have no voice. Show what you mean with your body.
          In a different story, someone wrote: I tilt my head, and my runes dim to embers.
          Now this story. Gesture: What the golem does
          Write something new, as The Golem, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 8275089, "temperature": 0.8}'
    reply:
      text: I bow, hand outstretched. The runes dim to embers.
      prompt_tokens: 855
      fresh_tokens: 288
      written_tokens: 16
  - follows: [3, 1]
    messages:
      - user: |-
          The golem wonders: What use would they make of me?
          Sunniva: "Blink if you can hear me," the stranger says, "or better, hum."
          The Golem: I bow, hand outstretched. The runes dim to embers.
          Sunniva: The sitar master watches, and seems to understand a little.
          Without a word, the golem asks: are you my maker?
          (Hope: strong evidence)
          Sunniva: There is strong evidence that the sitar master made the golem.
          There is strong evidence that the sitar master made the golem.
          Scene: The obsidian warlord
          (Their Vocation: obsidian warlord)
          Sunniva: The obsidian warlord looks up as the golem's shadow falls.
          The golem wonders: How are they kind, and unkind?
          Sunniva: The obsidian warlord feeds the soldiers first, and takes no prisoners.
          The golem wonders: What connects us?
          Sunniva: It seems that they keep a bronze finger, and the golem lacks one.
          The golem wonders: What use would they make of me?
          Sunniva: They offer you all their water if you will read the letter aloud.

          Remember: The Golem: I rise from the dust, hand outstretched, palm glowing with runes.
          Remember: The princess drops a jar on your foot.
          Remember: The Golem: I kneel, hand outstretched, and the alabaster princess touches the glowing rune on my palm.
          You are The Golem.
          You have no voice. Show what you mean with your body.
          In a different story, someone wrote: I draw two figures in the sand, one large and one small.
          Now this story. Gesture: What the golem does
          Write something new, as The Golem, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 5818192, "temperature": 0.8}'
    reply:
      text: I grasp the letter, hand outstretched, runes glowing.
      prompt_tokens: 593
      fresh_tokens: 394
      written_tokens: 14
sortings:
  - line: 'Sunniva: They offer you all their water if you will read the letter aloud. Gesture'
    among: [5 memories]
    examples: sha256:2bd692a410d0
    shares:
      '4': 0.189
      '0': 0.132
      '2': 0.123
