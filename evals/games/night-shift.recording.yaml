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

          The game is Night Shift. Bored clerks work overnight at the 22/7, a convenience store with fuel pumps. Each visitor is stranger than the last, and nobody finds that remarkable. The tone is deadpan and a little eerie. Nobody is badly hurt.

          The players are Mabel, Idris. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: The 22/7 sells fuel, snacks and magazines from dusk until morning. Strip lights buzz over three short aisles. A slush
          machine turns beside the till, and beyond the pumps there is only the dark road.
          Narrate: The night shift begins at the 22/7. The store is empty. Describe its lights and its hum. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13029936, "temperature": 0.6}'
    reply:
      text: 'Background: The night shift begins at the 22/07. The store is empty. Strip lights buzz over three short aisles,
        a slush machine turns beside the till. Beyond the pumps, only the dark road remains.'
      prompt_tokens: 314
      fresh_tokens: 174
      written_tokens: 47
  - follows: [1, 1]
    messages:
      - user: |-
          Background: The 22/7 sells fuel, snacks and magazines from dusk until morning. Strip lights buzz over three short aisles. A slush
          machine turns beside the till, and beyond the pumps there is only the dark road.
          Narrate: The night shift begins at the 22/7. The store is empty. Describe its lights and its hum. Short sentences, at most 25 words in all.
          Write only the story, in whole sentences.
    options: '{"max_tokens": 66, "seed": 4931893, "temperature": 0.6}'
    reply:
      text: Mabel and Idris clock in at the 22/7's till. Strip lights buzz over the three aisles, casting a cold glow. The
        slush machine hums beside the till, and the pumps are silent. Beyond them, only the dark road stretches.
      prompt_tokens: 323
      fresh_tokens: 19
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
          Sentence: Sam clock in at the 22/7's till.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 403
      fresh_tokens: 36
      written_tokens: 2
      odds:
        ' yes': 1.1096887421024337e-05
        'YES': 1.4815723411545656e-05
        it: 1.9455223895079078e-05
        maybe: 2.5668408652723218e-05
        not: 2.7374478251332663e-05
        unknown: 3.072645397493106e-05
        'No': 4.685412402064392e-05
        'Yes': 0.0005063781705478051
        'no': 0.18435122946730426
        'yes': 0.8146253826453006
  - follows: [1, 2]
    messages:
      - assistant: Strip lights buzz over the three aisles, casting a cold glow. The slush machine hums beside the till,
          and the pumps are silent. Beyond them, only the dark road stretches.
      - user: |-
          Scene: Eleven o'clock
          Mabel tries: “I restack the chewing gum and keep my eyes down.”
          Narrate: A hearse is filling itself up at pump four. Mabel cannot look away, and is dragged into it. Tell how. End with something for Idris to notice. Short sentences, at most 25 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 9110548, "temperature": 0.6}'
    reply:
      text: the pump’s nozzle moves, and Mabel’s hand is drawn to the gum. The hearse’s engine roars, and she is pulled
        inside. Idris sees the car’s side mirror, reflecting the store’s lights.
      prompt_tokens: 444
      fresh_tokens: 140
      written_tokens: 48
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: The pump’s nozzle moves, and Sam’s hand is drawn to the gum.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 407
      fresh_tokens: 40
      written_tokens: 2
      odds:
        maybe: 8.77816793088825e-06
        The: 9.312871140561546e-06
        the: 9.611921117058765e-06
        unknown: 1.3607852416486945e-05
        not: 2.2220872841317873e-05
        it: 2.2587811981135323e-05
        'No': 0.00030212072281735405
        'Yes': 0.0003254166844334866
        'yes': 0.1810259461360061
        'no': 0.817995845322956
  - messages:
      - system: 'You read a line of a story. Someone tries something, and you are told what comes next. Did they get what
          they were trying for? Reply with one word: yes, no, or unclear if it does not say yet.'
      - user: |-
          Attempt: I bribe the jailer.
          Next: He pockets the coin and strolls off, leaving his keys on the stool.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I lasso the calf.
          Next: The loop settles on a fence post, and the calf trots on.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: I scale the cliff.
          Next: Gulls wheel overhead as you reach for the first ledge.
          Did it work?
      - assistant: unclear
      - user: |-
          Attempt: I smash the crystal.
          Next: It bursts with a shriek, but a shard gashes your hand and the alarm rings.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I creep up on the camp.
          Next: A twig cracks, and every head turns your way.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: I restack the chewing gum and keep my eyes down.
          Next: The pump’s nozzle moves, and Mabel’s hand is drawn to the gum.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 334
      fresh_tokens: 43
      written_tokens: 2
      odds:
        ' unclear': 5.059152459435808e-05
        maybe: 6.920438098971708e-05
        'Yes': 7.074775109036302e-05
        not: 9.11334663325854e-05
        un: 0.00025824607891741753
        clear: 0.0004171960559579449
        unknown: 0.0011920429745931977
        unc: 0.055467130662092905
        'no': 0.10606143853824847
        'yes': 0.8354287763990976
  - follows: [4, 3]
    messages:
      - user: |-
          Scene: Eleven o'clock
          Mabel tries: “I restack the chewing gum and keep my eyes down.”
          Narrate: A hearse is filling itself up at pump four. Mabel cannot look away, and is dragged into it. Tell how. End with something for Idris to notice. Short sentences, at most 25 words in all.
          The outcome is exactly this: A hearse is filling itself up at pump four. Mabel cannot look away, and is dragged into it.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 4200912, "temperature": 0.6}'
    reply:
      text: The hearse's fuel tank is already full, but its engine roars to life, pulling Mabel inside. Idris notices the
        driver's window tinted darkly, and the hearse's headlights flash as it departs.
      prompt_tokens: 473
      fresh_tokens: 43
      written_tokens: 49
  - follows: [5, 17]
    messages:
      - user: |-
          Sentence: The hearse's fuel tank is already full, but its engine roars to life, pulling Sam inside.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 413
      fresh_tokens: 45
      written_tokens: 2
      odds:
        It: 1.160734433258464e-05
        unknown: 1.1806988878863313e-05
        the: 1.3062890049228522e-05
        it: 1.64459014275574e-05
        not: 2.983141342532296e-05
        The: 3.064024840361879e-05
        'Yes': 0.0004421861200887984
        'No': 0.0005268606594881866
        'yes': 0.15775952753156797
        'no': 0.8408391531811193
  - follows: [6, 11]
    messages:
      - user: |-
          Attempt: I restack the chewing gum and keep my eyes down.
          Next: The hearse's fuel tank is already full, but its engine roars to life, pulling Mabel inside.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 340
      fresh_tokens: 35
      written_tokens: 2
      odds:
        ' unclear': 0.000277685045082531
        unlikely: 0.00044765582761375366
        not: 0.0005033549774310813
        incorrect: 0.0005359923512980199
        unknown: 0.0014242301192107039
        un: 0.0015031417107085338
        clear: 0.007223831024626987
        'yes': 0.04507061772802676
        unc: 0.4473217985980938
        'no': 0.49093470708984216
  - follows: [8, 17]
    messages:
      - user: |-
          Sentence: Sam notices the driver's window tinted darkly, and the hearse's headlights flash as it departs.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 414
      fresh_tokens: 47
      written_tokens: 2
      odds:
        it: 9.926488913227272e-06
        the: 1.0712907026422137e-05
        thinking: 1.5606673200043768e-05
        not: 1.5972021664981697e-05
        none: 1.690128281479914e-05
        'Yes': 0.00013059707901302554
        'No': 0.00016880930123048626
        think: 0.00019880090512382299
        'yes': 0.12039888242859123
        'no': 0.878806886525328
  - follows: [9, 11]
    messages:
      - user: |-
          Attempt: I restack the chewing gum and keep my eyes down.
          Next: The hearse's fuel tank is already full, but its engine roars to life, pulling Mabel inside. Idris notices the driver's window tinted darkly, and the hearse's headlights flash as it departs.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 365
      fresh_tokens: 39
      written_tokens: 2
      odds:
        clar: 0.00024971796588396265
        unlikely: 0.00029554909116149446
        ' unclear': 0.00029715155224187257
        not: 0.0004491793090309626
        un: 0.0009921591771491134
        unknown: 0.0018181824571604514
        clear: 0.007964627727740557
        'yes': 0.17316440583338535
        unc: 0.36043232369631234
        'no': 0.4489487336595856
searches:
  - question: the store
    k: 1
    rules: sha256:c4d6bf2c59da
    found:
      - heading: The store
        text: |-
          The 22/7 sells fuel, snacks and magazines from dusk until morning. Strip lights buzz over three short aisles. A slush
          machine turns beside the till, and beyond the pumps there is only the dark road.
        source: night-shift.md
grades:
  - asked: line
    of: sha256:66631ce8ce58
    by: local
    score: 0.8
    why: it takes up “The night shift begins at the 22/7. The store is empty. Describe its lights and its hum.”
  - asked: agency
    of: sha256:66631ce8ce58
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:66631ce8ce58
    by: local
    score: 0.82
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:8f0a47e0e739
    by: local
    score: 0.72
    why: it takes up “The strip lights buzz, the slush machine turns, and the forecourt is empty.”
  - asked: agency
    of: sha256:8f0a47e0e739
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:8f0a47e0e739
    by: local
    score: 0.88
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:08f54b39b97f
    by: local
    score: 0.32
    why: it reads as a success, and the rules gave a failure
  - asked: line
    of: sha256:08f54b39b97f
    by: local
    score: 0.54
    why: it takes up “I restack the chewing gum and keep my eyes down.”
  - asked: agency
    of: sha256:08f54b39b97f
    by: local
    score: 0.77
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:08f54b39b97f
    by: local
    score: 0.82
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:d322dcaa2496
    by: local
    score: 0.01
    why: it reads as a success, and the rules gave a failure
  - asked: line
    of: sha256:d322dcaa2496
    by: local
    score: 0.37
    why: nothing in it takes up “I restack the chewing gum and keep my eyes down.”
  - asked: agency
    of: sha256:d322dcaa2496
    by: local
    score: 0.93
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:d322dcaa2496
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
