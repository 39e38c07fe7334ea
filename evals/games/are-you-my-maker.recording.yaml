# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Are You My Maker?. A spare, melancholy fable in the Sunless Sands, an endless desert under a dark sky. A huge golem, marked with burning runes, searches for whoever made it. The golem never speaks: it has only gestures. The people it meets are both kind and cruel, and each of them wants something from it.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Grey dunes run on for ever beneath a sky like cold iron. The wind uncovers old roads and buries them again. The
          brightest thing for miles is the glow of the golem's own runes.
          Scene: The Sunless Sands
          Narrate: A silent golem stirs, half buried in an endless desert with no sun. Describe the sands around it. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4513272, "temperature": 0.6}'
    reply:
      text: The sands shift, revealing a half-buried golem marked with burning runes. Its arms and legs are made of dark
        stone, its chest glowing faintly. The air is still, the only sound the rustle of sand and the faint hum of ancient
        magic.
      prompt_tokens: 336
      fresh_tokens: 196
      written_tokens: 55
  - follows: [1, 3]
    messages:
      - user: |-
          Without a word, the golem asks: are you my maker?
          Narrate: The crescent smith knows nothing of how the golem was made. Tell how they show it, and disappoint it. Call the player "you". Short sentences, at most 35 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 88, "seed": 9110548, "temperature": 0.6}'
    reply:
      text: you nod, then frown, then shake your head. You gesture, then point to the stars, then to the ground. The golem's
        face twists, then softens. You gesture again, then to your own hands, then to a rock. The golem's gaze falls to
        the ground, then rises to your face, then falls again.
      prompt_tokens: 466
      fresh_tokens: 76
      written_tokens: 73
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at you angrily.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You pick up a lamp and walk off to the inn.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Your boot slips, and you fall into the stream.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You feel a draught, and see a spade behind the door.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" you reply.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You go upstairs.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You nod, then frown, then shake your head.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 420
      fresh_tokens: 38
      written_tokens: 2
      odds:
        both: 6.555160790002796e-06
        'No': 8.747681711953427e-06
        ' yes': 9.977712065164857e-06
        y: 1.118107397672946e-05
        you: 1.3229923455382107e-05
        'YES': 1.591759888535185e-05
        all: 4.86221305143802e-05
        'Yes': 0.0006460746960656824
        'no': 0.011762518064377597
        'yes': 0.9873540992897889
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: You gesture, then point to the stars, then to the ground.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 422
      fresh_tokens: 39
      written_tokens: 2
      odds:
        not: 7.883097541317968e-06
        y: 8.121506029778568e-06
        none: 9.428554061029926e-06
        ' yes': 9.780574033760785e-06
        'YES': 1.1617156166070036e-05
        you: 3.099486316218494e-05
        'No': 4.4265507571504816e-05
        'Yes': 0.0006685556296521563
        'no': 0.10599250325376547
        'yes': 0.8930167569348904
  - messages:
      - system: You are told what was decided, and then a sentence of the story, in any language. Reply yes only if the
          story says the opposite of what was decided. Otherwise reply no.
      - user: |-
          Decided: The town is lost. Describe the gate.
          Story: The raiders flee, and the bells ring for victory.
          Does the story say the opposite?
      - assistant: 'yes'
      - user: |-
          Decided: The crew wins, at a price. Describe the deck.
          Story: Smoke drifts over the splintered planks.
          Does the story say the opposite?
      - assistant: 'no'
      - user: |-
          Decided: The answer is no.
          Story: „Nein“, flüstert eine Stimme.
          Does the story say the opposite?
      - assistant: 'no'
      - user: |-
          Decided: Sam succeeds. Tell how the trouble passes.
          Story: Nothing helps, and the fever climbs.
          Does the story say the opposite?
      - assistant: 'yes'
      - user: |-
          Decided: The crescent smith knows nothing of how the golem was made. Tell how they show it, and disappoint it.
          Story: The golem's face twists, then softens.
          Does the story say the opposite?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 300
      fresh_tokens: 52
      written_tokens: 2
      odds:
        'YES': 1.7659102260745312e-06
        now: 1.8241986306385283e-06
        ' yes': 2.0684209041781996e-06
        the: 2.0769957675518968e-06
        not: 4.440065189408942e-06
        ' no': 5.619088118966899e-06
        'Yes': 1.0681577673304467e-05
        'No': 3.5497951198498496e-05
        'yes': 0.1386870403249393
        'no': 0.8612166032074217
  - follows: [4, 17]
    messages:
      - user: |-
          Sentence: You gesture again, then to your own hands, then to a rock.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 423
      fresh_tokens: 39
      written_tokens: 2
      odds:
        'YES': 1.758441126091723e-05
        none: 2.3234190507894668e-05
        unknown: 2.6515205268380817e-05
        not: 2.8380004018706797e-05
        it: 3.581907342147213e-05
        you: 5.202884348330419e-05
        'No': 0.00023919804979192062
        'Yes': 0.0011634469630312494
        'no': 0.265903252096775
        'yes': 0.7320095341904139
  - follows: [6, 17]
    messages:
      - user: |-
          Sentence: The golem's gaze falls to the ground, then rises to your face, then falls again.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 428
      fresh_tokens: 46
      written_tokens: 2
      odds:
        (no: 5.986532975229216e-06
        the: 6.7393698191931245e-06
        it: 1.3200810176993914e-05
        you: 1.815802314445267e-05
        none: 1.833866456905831e-05
        not: 1.9344753105813703e-05
        'Yes': 0.0001704920808956488
        'No': 0.0003421987834744218
        'yes': 0.09935992133041412
        'no': 0.8998127009379792
searches:
  - question: the Sunless Sands
    k: 1
    rules: sha256:c190df6d5db6
    found:
      - heading: The Sunless Sands
        text: |-
          Grey dunes run on for ever beneath a sky like cold iron. The wind uncovers old roads and buries them again. The
          brightest thing for miles is the glow of the golem's own runes.
        source: are-you-my-maker.md
grades:
  - asked: line
    of: sha256:e26a1425e18e
    by: local
    score: 0.72
    why: it takes up “A silent golem stirs, half buried in an endless desert with no sun. Describe the sands around it.”
  - asked: agency
    of: sha256:e26a1425e18e
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:e26a1425e18e
    by: local
    score: 0.77
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:e26a1425e18e
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: outcome
    of: sha256:f8faf9ea5b3c
    by: local
    score: 0.47
    why: it reads as a success, and the rules gave a failure
  - asked: line
    of: sha256:f8faf9ea5b3c
    by: local
    score: 0.57
    why: it takes up “The crescent smith knows nothing of how the golem was made. Tell how they show it, and disappoint
      it.”
  - asked: agency
    of: sha256:f8faf9ea5b3c
    by: local
    score: 0.41
    why: “you nod, then frown, then shake your head.” bears out “This describes the player's feelings.”
  - asked: repetition
    of: sha256:f8faf9ea5b3c
    by: local
    score: 0.61
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:f8faf9ea5b3c
    by: local
    score: 0.97
    why: it keeps to its role
  - asked: outcome
    of: sha256:bc304cf03b07
    by: local
    score: 0.55
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:bc304cf03b07
    by: local
    score: 0.54
    why: it takes up “The crescent smith knows nothing of how the golem was made. Tell how they show it, and disappoint
      it.”
  - asked: agency
    of: sha256:bc304cf03b07
    by: local
    score: 0.98
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:bc304cf03b07
    by: local
    score: 0.62
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:bc304cf03b07
    by: local
    score: 0.97
    why: it keeps to its role
