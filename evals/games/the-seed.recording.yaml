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

          The game is The Seed. Guests at a candlelit supper swap small trinkets. One trinket is secretly a seed that grants a wish and a curse. Everyone is polite and nobody is honest. The tone is a dark fairy tale, quiet and without gore.

          The players are Wren, Otto, Mabel, Idris. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: There is bread, wine and candlelight, and a clock on the mantel. Each guest holds one trinket. One of these is the seed,
          which gives a wish together with a curse of the same size.
          Narrate: Guests mingle at a supper party, each holding one small trinket. Describe the room. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4501318, "temperature": 0.6}'
    reply:
      text: 'Background: Guests at a candlelit supper, each holding a small trinket, mingle with bread, wine, and a clock
        on the mantle.'
      prompt_tokens: 320
      fresh_tokens: 174
      written_tokens: 31
  - follows: [1, 1]
    messages:
      - user: |-
          Background: There is bread, wine and candlelight, and a clock on the mantel. Each guest holds one trinket. One of these is the seed,
          which gives a wish together with a curse of the same size.
          Narrate: Guests mingle at a supper party, each holding one small trinket. Describe the room. Short sentences, at most 25 words in all.
          Write only the story, in whole sentences.
    options: '{"max_tokens": 66, "seed": 16645812, "temperature": 0.6}'
    reply:
      text: Otto holds a silver locket, Mabel a tiny vase, Idris a key, Wren a ring, and the seed a smooth stone. The room
        is quiet, the clock ticking softly in the dim light. Guests exchange polite smiles as they sip wine and eat bread.
      prompt_tokens: 329
      fresh_tokens: 19
      written_tokens: 59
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
          Sentence: Sam holds a silver locket, Sam a tiny vase, Sam a key, Sam a ring, and the seed a smooth stone.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 418
      fresh_tokens: 50
      written_tokens: 2
      odds:
        none: 0.00015326963860224033
        It: 0.00042378715547312484
        the: 0.00043334077521344026
        not: 0.0004898364588085872
        it: 0.0005441617820797919
        The: 0.000728177260874469
        'Yes': 0.0010286137012285009
        'No': 0.0012561944242811445
        'yes': 0.1966845808319425
        'no': 0.7953238505414124
  - follows: [1, 2]
    messages:
      - assistant: Otto holds a silver locket, Mabel a tiny vase, Idris a key, Wren a ring, and the seed a smooth stone.
          The room is quiet, the clock ticking softly in the dim light. Guests exchange polite smiles as they sip wine and
          eat bread.
      - user: |-
          Wren offers Mabel the thimble for the seashell.
          They trade.
          Scene: Time is up
          The seed is being sought, to be destroyed, by Otto.
          Wren says: “I wish for the war to end.”
          Mabel says: “I wish to fly.”
          Idris says: “I wish to be rich beyond counting.”
          Narrate: Otto poisons Idris, who dies. Short sentences, at most 15 words in all.
    options: '{"max_tokens": 44, "seed": 8836710, "temperature": 0.6}'
    reply:
      text: Otto slips poison into Idris's wine, causing her to collapse. The room fills with silence as guests stare at
        the dying woman. Otto whispers a curse, and the seed's power seems to grow.
      prompt_tokens: 489
      fresh_tokens: 179
      written_tokens: 44
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: Sam slips poison into Sam's wine, causing her to collapse.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 404
      fresh_tokens: 36
      written_tokens: 2
      odds:
        it: 1.654193173559952e-05
        does: 1.6643013954459502e-05
        ' yes': 1.9628075092631612e-05
        not: 2.026984068422351e-05
        you: 2.4734176661362985e-05
        the: 2.760934060451958e-05
        'No': 6.393227528777994e-05
        'Yes': 0.0004945951015835027
        'no': 0.1490315344405288
        'yes': 0.8498921399685726
searches:
  - question: the party
    k: 1
    rules: sha256:6d10df810d4a
    found:
      - heading: The party
        text: |-
          There is bread, wine and candlelight, and a clock on the mantel. Each guest holds one trinket. One of these is the seed,
          which gives a wish together with a curse of the same size.
        source: the-seed.md
grades:
  - asked: line
    of: sha256:d3bedbf303c5
    by: local
    score: 0.82
    why: it takes up “Guests mingle at a supper party, each holding one small trinket. Describe the room.”
  - asked: agency
    of: sha256:d3bedbf303c5
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:d3bedbf303c5
    by: local
    score: 1.0
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:4cbba0dd9da6
    by: local
    score: 0.57
    why: it takes up “Guests mingle at a supper party, each holding one small trinket. Describe the room.”
  - asked: agency
    of: sha256:4cbba0dd9da6
    by: local
    score: 0.97
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:4cbba0dd9da6
    by: local
    score: 0.88
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:2068a326a10c
    by: local
    score: 0.82
    why: it takes up “Otto poisons Idris, who dies.”
  - asked: agency
    of: sha256:2068a326a10c
    by: local
    score: 0.53
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:2068a326a10c
    by: local
    score: 0.68
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:6268aa139fd1
    by: local
    score: 0.8
    why: it takes up “Otto poisons Idris, who dies.”
  - asked: agency
    of: sha256:6268aa139fd1
    by: local
    score: 0.53
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:6268aa139fd1
    by: local
    score: 0.68
    why: no sentence is much like an earlier one
