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

          The game is Sword in the Stone. Knights of a realm with no ruler meet at a sword set in a stone. They tell of their deeds and choose the worthiest. Pride leads to duels and ruin. The tone is that of an old legend, grave and plain, with no gore.

          The players are Wren, Otto, Mabel. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: It lies in a clearing, grey and mossy, with the blade sunk in it to half its length. Horses wait under the oaks. Whoever
          draws the sword will rule.
          Scene: At the stone: age 1
          Narrate: The realm has no ruler. Knights gather at a sword set in a stone. Describe the place. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4513272, "temperature": 0.6}'
    reply:
      text: Wren, Otto, and Mabel stand at the stone. The sword lies in a clearing, grey moss-covered, half-buried. Horses
        wait beneath the oaks. The air is still.
      prompt_tokens: 326
      fresh_tokens: 180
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
          Sentence: Sam stand at the stone.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 397
      fresh_tokens: 29
      written_tokens: 2
      odds:
        'YES': 2.077006728270018e-05
        maybe: 2.324132643144092e-05
        does: 2.3544594339152627e-05
        unknown: 3.0380530375369542e-05
        it: 3.650492574759271e-05
        not: 3.9135991424574914e-05
        'No': 0.00020047365261199223
        'Yes': 0.0013263983604906166
        'no': 0.252505103355903
        'yes': 0.7451778148131882
  - follows: [1, 2]
    messages:
      - assistant: The sword lies in a clearing, grey moss-covered, half-buried. Horses wait beneath the oaks. The air is
          still.
      - user: |-
          Wren says: “I held the ford at Harrow alone until the village had crossed, and I walked here on the leg it left me.”
          Otto says: “I came over the fells in winter, and carried a shepherd's child through the snow for three days.”
          Mabel says: “I held the ford at Harrow alone until the village had crossed, and I walked here on the leg it left me.”
          Otto has drawn the sword, and rules the realm.
          Narrate: Otto grips the sword, and it slides out of the stone. Describe the moment. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 5866867, "temperature": 0.6}'
    reply:
      text: Otto's hand tightens on the hilt. The sword slides out, its blade gleaming in the sun. The stone splits, releasing
        the sword's other half. Otto raises it to his chest, a king's gesture.
      prompt_tokens: 499
      fresh_tokens: 173
      written_tokens: 48
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: Sam's hand tightens on the hilt.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 401
      fresh_tokens: 33
      written_tokens: 2
      odds:
        maybe: 7.5749506671519765e-06
        not: 7.783095027735878e-06
        unknown: 7.965523302057031e-06
        y: 8.440625766185414e-06
        'YES': 1.0643709514004018e-05
        ' yes': 1.0800255761515758e-05
        'No': 1.6769484111602353e-05
        'Yes': 0.00036927469325377557
        'no': 0.06741811838991091
        'yes': 0.931989369984217
  - follows: [4, 17]
    messages:
      - user: |-
          Sentence: Sam raises it to his chest, a king's gesture.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 403
      fresh_tokens: 35
      written_tokens: 2
      odds:
        does: 1.2412750987065985e-05
        unknown: 1.371274915399805e-05
        y: 1.4246253341950846e-05
        it: 1.655850442802603e-05
        the: 1.7036944246175804e-05
        ' yes': 1.7426133409514934e-05
        'No': 3.3749529718408127e-05
        'Yes': 0.0005846631449885999
        'no': 0.0831317145942216
        'yes': 0.9158737630056278
searches:
  - question: the stone
    k: 1
    rules: sha256:069a37992b65
    found:
      - heading: The stone
        text: |-
          It lies in a clearing, grey and mossy, with the blade sunk in it to half its length. Horses wait under the oaks. Whoever
          draws the sword will rule.
        source: sword-in-the-stone.md
grades:
  - asked: line
    of: sha256:7b860d10f9ef
    by: local
    score: 0.7
    why: it takes up “The sword stands in the stone, and the throne stands empty.”
  - asked: agency
    of: sha256:7b860d10f9ef
    by: local
    score: 0.99
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:7b860d10f9ef
    by: local
    score: 0.9
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:22d6750298b1
    by: local
    score: 0.63
    why: it takes up “The sword stands in the stone, and the throne stands empty.”
  - asked: agency
    of: sha256:22d6750298b1
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:22d6750298b1
    by: local
    score: 0.9
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:d7f6360d6bd1
    by: local
    score: 0.82
    why: it takes up “Otto grips the sword, and it slides out of the stone. Describe the moment.”
  - asked: agency
    of: sha256:d7f6360d6bd1
    by: local
    score: 0.72
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:d7f6360d6bd1
    by: local
    score: 0.66
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:666afaef1c12
    by: local
    score: 0.71
    why: it takes up “Otto grips the sword, and it slides out of the stone. Describe the moment.”
  - asked: agency
    of: sha256:666afaef1c12
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:666afaef1c12
    by: local
    score: 0.68
    why: no sentence is much like an earlier one
