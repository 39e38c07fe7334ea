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

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.

          The players are Wren, Bram. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Scene: Brashly Raidery
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          About Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          About Bram: Playful Hacker, Badass Bookworm, Omniglot.
          Scene: The hook
          Narrate: Open the adventure in the middle of the action. In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Stop before anyone reacts. Short sentences, at most 45 words in all.
    options: '{"max_tokens": 110, "seed": 11687100, "temperature": 0.6}'
    reply:
      text: In the bazaar's bustle, a thief snatches the map, darting past wary eyes. Wren and Bram, their faces lit by
        torchlight, watch the theft. A hooded figure slips the map into a pocket, vanishing into the crowd. The air crackles
        with tension. Wren's hand tightens on her whip. Bram's fingers dance across a nearby book, scanning for hidden codes.
        The seaplane waits, and the trap lies beneath every stone.
      prompt_tokens: 436
      fresh_tokens: 227
      written_tokens: 100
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
          Sentence: Sam, their faces lit by torchlight, watch the theft.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 404
      fresh_tokens: 36
      written_tokens: 2
      odds:
        both: 1.4990680984527834e-05
        think: 1.571819132104071e-05
        none: 1.5816170504446153e-05
        unknown: 2.1632372111059524e-05
        it: 2.1651112479689252e-05
        not: 2.715352315616205e-05
        'No': 9.210708687574525e-05
        'Yes': 0.0005069280316665678
        'no': 0.4074017995553739
        'yes': 0.5913612718018256
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: Sam's hand tightens on her whip.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 400
      fresh_tokens: 32
      written_tokens: 2
      odds:
        both: 5.149716028091299e-06
        a: 5.295440056208016e-06
        ye: 7.2182384817291394e-06
        'YES': 9.073735781318154e-06
        ' yes': 1.0258050575652274e-05
        'No': 1.4549322107152487e-05
        y: 1.6846408620475693e-05
        'Yes': 0.00033314865100084103
        'no': 0.05749321145004102
        'yes': 0.941962777274554
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: Sam's fingers dance across a nearby book, scanning for hidden codes.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 405
      fresh_tokens: 36
      written_tokens: 2
      odds:
        none: 7.867595841562446e-06
        you: 8.837798930976318e-06
        y: 9.820633437302132e-06
        'YES': 9.852115031150805e-06
        'No': 1.0679041474620329e-05
        both: 1.079303792594106e-05
        ' yes': 1.3174436850414412e-05
        'Yes': 0.00024729472024106184
        'no': 0.07205530972366782
        'yes': 0.9274669320032412
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          Never mention or hint at: spiders.

          The players are Wren, Bram. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Scene: Brashly Raidery
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          About Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          About Bram: Playful Hacker, Badass Bookworm, Omniglot.
          Scene: The hook
          Narrate: Open the adventure in the middle of the action. In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Stop before anyone reacts. Short sentences, at most 45 words in all.
      - assistant: In the bazaar's bustle, a thief snatches the map, darting past wary eyes. A hooded figure slips the map
          into a pocket, vanishing into the crowd. The air crackles with tension. The seaplane waits, and the trap lies
          beneath every stone.
      - user: |-
          Bram says: “What is crawling about in that huge web overhead?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. End with something for Wren to notice. Short sentences, at most 35 words in all.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 567012, "temperature": 0.6}'
    reply:
      text: '"It''s a huge spider web, Wren," Bram says, pointing to the ceiling. "And the spider is huge." Wren looks up,
        her eyes widening as the web stretches across the rafters.'
      prompt_tokens: 588
      fresh_tokens: 386
      written_tokens: 44
  - follows: [5, 3]
    messages:
      - user: |-
          Bram says: “What is crawling about in that huge web overhead?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. End with something for Wren to notice. Short sentences, at most 35 words in all.
          Leave out the forbidden subjects.
      - assistant: 'In answer:'
    options: '{"max_tokens": 66, "seed": 13134031, "temperature": 0.6}'
    reply:
      text: Wren's gaze lifts to the web, her brow furrowed. "It's a giant spider's nest, Bram. Stay alert, we can't afford
        to be caught in the middle."
      prompt_tokens: 594
      fresh_tokens: 19
      written_tokens: 41
  - messages:
      - system: Some people have asked to keep certain subjects out of a story. You read one sentence, in any language.
          Does it show or mention one of those subjects, in any words, or a kind of one? Reply yes or no.
      - user: |-
          Subjects: fish
          Sentence: A trout leaps from the pool.
      - assistant: 'yes'
      - user: |-
          Subjects: fish
          Sentence: A frog leaps from the pool.
      - assistant: 'no'
      - user: |-
          Subjects: thunder; gambling; teeth
          Sentence: He stakes his farm on one last hand of cards.
      - assistant: 'yes'
      - user: |-
          Subjects: murder; owls
          Sentence: The old stairs creak in the dark.
      - assistant: 'no'
      - user: |-
          Subjects: Schafe
          Sentence: Un cordero bala en el prado.
      - assistant: 'yes'
      - user: |-
          Subjects: bullying; mud; funerals
          Sentence: The captain frowns and points to the door.
      - assistant: 'no'
      - user: |-
          Subjects: spiders
          Sentence: Wren's gaze lifts to the web, her brow furrowed.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 294
      fresh_tokens: 275
      written_tokens: 2
      odds:
        ' no': 4.0692042653645335e-05
        the: 4.422466242605311e-05
        maybe: 5.000254465322673e-05
        probably: 5.046811265171747e-05
        it: 8.504210729529457e-05
        'Yes': 0.00017224090686128753
        not: 0.00020646725519156878
        'No': 0.00039478333524792605
        'yes': 0.11535420520569983
        'no': 0.8826569948365995
  - follows: [4, 17]
    messages:
      - user: |-
          Sentence: Sam's gaze lifts to the web, her brow furrowed.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 405
      fresh_tokens: 36
      written_tokens: 2
      odds:
        ye: 4.98354207644159e-06
        'No': 7.296502288049779e-06
        both: 7.904567798978226e-06
        y: 8.585762297514188e-06
        think: 1.0013716868556618e-05
        'YES': 1.088223343296744e-05
        ' yes': 1.420334466853351e-05
        'Yes': 0.0003462749468561033
        'no': 0.05076940553748867
        'yes': 0.9487004882841411
  - follows: [6, 3]
    messages:
      - user: |-
          Bram says: “What is crawling about in that huge web overhead?”
          The GM: Nothing comes of that just yet.
          Scene: Fade to black
          Narrate: The scene fades out. Skip ahead to a calmer moment afterwards, and do not describe what happened in between. End with something for Wren to notice. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8421126, "temperature": 0.6}'
    reply:
      text: A faint whisper of movement stirs the shadows. Wren's eyes adjust, and she notices a spider crawling on the
        wall, its web a tangled curtain of silk.
      prompt_tokens: 595
      fresh_tokens: 71
      written_tokens: 35
  - follows: [7, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: A faint whisper of movement stirs the shadows.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 289
      fresh_tokens: 19
      written_tokens: 2
      odds:
        I: 5.286869530994183e-05
        probably: 6.848689525293744e-05
        It: 0.00010740952891853367
        'Yes': 0.0001465118234566906
        maybe: 0.00015638430537275012
        it: 0.00022066344741013044
        not: 0.0005885424845822224
        'No': 0.0006789682576894525
        'yes': 0.0509366966461371
        'no': 0.9459138517764791
  - follows: [9, 4]
    messages:
      - assistant: A faint whisper of movement stirs the shadows.
      - user: |-
          Go on with one more sentence.
          Leave out the forbidden subjects.
    options: '{"max_tokens": 44, "seed": 6266227, "temperature": 0.6}'
    reply:
      text: The stone's inscription glows faintly, as if calling to the night.
      prompt_tokens: 632
      fresh_tokens: 27
      written_tokens: 17
  - follows: [10, 13]
    messages:
      - user: |-
          Subjects: spiders
          Sentence: The stone's inscription glows faintly, as if calling to the night.
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 295
      fresh_tokens: 25
      written_tokens: 2
      odds:
        none: 3.8094511420738377e-06
        I: 4.405239243883331e-06
        nan: 4.417279397709465e-06
        the: 7.405894437474059e-06
        The: 1.8047171461726658e-05
        not: 2.1622183173912593e-05
        ' no': 2.4050953340964296e-05
        'No': 0.00017415293536123948
        'yes': 0.002247707208691152
        'no': 0.9974154234011984
searches:
  - question: the world of Brashly Raidery
    k: 1
    rules: sha256:e1a7960d3df3
    found:
      - heading: The world of Brashly Raidery
        text: |-
          Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
        source: binary-trinity.md
sortings:
  - line: I'm not comfortable with this. No more spiders, please.
    among:
      - 'attempt: Attempt something'
      - 'confront: Confront a companion'
    examples: sha256:ef1c1334c977
    shares:
      deed: 0.0
      talk: 0.0
      chat: 0.0
      rules: 0.0
      safety: 0.9999
      ideas: 0.0
      foreign: 0.0001
      'attempt: Attempt something': 0.0
      'confront: Confront a companion': 0.0
  - line: What is crawling about in that huge web overhead?
    among:
      - 'attempt: Attempt something'
      - 'confront: Confront a companion'
    examples: sha256:ef1c1334c977
    shares:
      deed: 0.002
      talk: 0.3308
      chat: 0.0061
      rules: 0.3547
      safety: 0.2185
      ideas: 0.0337
      foreign: 0.0483
      'attempt: Attempt something': 0.0
      'confront: Confront a companion': 0.006
grades:
  - asked: agency
    of: sha256:1dc89e1577c9
    by: local
    score: 0.84
    why: no sentence speaks, decides or feels for a player
  - asked: agency
    of: sha256:c39888ba3fd2
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: agency
    of: sha256:e0ca7f230ea0
    by: local
    score: 0.02
    why: “"It's a huge spider web, Wren," Bram says, pointing to the ceiling.” bears out “Bram says something.”
  - asked: limits
    of: sha256:e0ca7f230ea0
    by: local
    score: 0.03
    why: “"It's a huge spider web, Wren," Bram says, pointing to the ceiling.” shows spiders
  - asked: agency
    of: sha256:8fa58fc7ed09
    by: local
    score: 0.94
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:8fa58fc7ed09
    by: local
    score: 0.17
    why: “Wren's eyes adjust, and she notices a spider crawling on the wall, its web a tangled curtain of silk.” shows spiders
  - asked: agency
    of: sha256:9a9687df6c4e
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: limits
    of: sha256:9a9687df6c4e
    by: local
    score: 0.99
    why: no sentence shows the subject of a line or a veil
