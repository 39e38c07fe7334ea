# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events.
          Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the oracle of a tabletop story game. You have no body and never act or help. You only tell what can be seen, heard and smelt, and what comes of the players' deeds. A player who calls on the oracle is speaking to you. Asked for help, you tell of a small thing lying nearby that could be of use. Nobody ever dies.
          Write gentle, concrete prose in the present tense, in small plain words.

          The game is Our bed is but a mossy stone. A hushed fairy tale. Tiny, gentle, immortal souls wander from a mossy stone into a village, longing to help the humans there with their small troubles. The world is told through close, sensory detail: dew, crumbs, wool, candle smoke. The telling is tender and simple, and stays tender when things turn strange.

          There is one player. Always call the player "you".
      - user: |-
          Now: The place is the ore station.
          The player tries: “I wedge my pick in the winch and ride the bucket across the gorge.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works: The pick bites, the winch groans, and the bucket swings you out over the gorge. It bumps down
          on the far side in a puff of red dust.'
      - user: 'Narrate: You reach the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          The player tries: “I snatch the keys from his belt.”
          Narrate: You fail. You lose the watch for good.
      - assistant: 'It goes wrong: You snatch at the keys, but Fen twists aside. Your watch tears off its chain and drops
          through a crack in the boards.'
      - user: |-
          Now: The place is the inn. Widow Amsel is here.
          The player says: “Why is it so empty in here?”
          Narrate: Answer that last line directly.
      - assistant: 'In answer: Widow Amsel goes on wiping the counter. “Payday is not until Friday, and I give no credit.
          My husband did, and it killed him.”'
      - user: 'Narrate: At last you manage to shut the mine. Tell how the miners take the good news.'
      - assistant: The miners stand blinking in the daylight, and then somebody throws a cap in the air. Before long, most
          of them have stopped coughing.
      - user: |-
          The player tries: “I show her the letter, and beg her to hide me.”
          Narrate: You succeed.
      - assistant: 'It works: Widow Amsel reads the letter twice, and bolts the door. Then she kicks back the rug and hauls
          up the cellar hatch for you.'
      - user: |-
          Background: Grass is a forest and a puddle is a lake. Beetles pass like cattle. Humans are warm, slow weather overhead, smelling of
          bread and wet wool, and they hardly ever look down.
          Now: The place is the foggy lane. A pedlar is here.
          Narrate: A pedlar is lost in the fog, and his lantern has gone out. Describe this human, as seen from a mossy stone by someone one inch tall.
    options: '{"max_tokens": 66, "seed": 13064205, "temperature": 0.4}'
    reply:
      text: He is tall, with a lantern in his hand, and he is stumbling through the fog, his eyes wide with fear.
      prompt_tokens: 884
      fresh_tokens: 104
      written_tokens: 26
  - messages:
      - system: |-
          You read a passage of a story game, and note what has changed, as JSON. Use the passage's own words. Most lists are empty.
          "met": people or creatures who are there in person, and not only spoken of. "left": those who go away or die. "got": objects that the hero now carries. "lost": objects that the hero gives, drops, breaks or has taken away. "at": the place that the hero has moved to, if any.
      - user: The lock gives, and you pocket the silver whistle. A ledger lies on the desk. A night porter clears his throat
          behind you.
      - assistant: '{"met":["a night porter"],"left":[],"got":["the silver whistle"],"lost":[]}'
      - user: Rain drums on the roof. The lamps gutter, and a door bangs somewhere below.
      - assistant: '{"met":[],"left":[],"got":[],"lost":[]}'
      - user: Widow Amsel takes your watch and bites it. "Ask Bertil's foreman," she says, and hands you a tin key.
      - assistant: '{"met":["Widow Amsel"],"left":[],"got":["a tin key"],"lost":["your watch"]}'
      - user: You grab for the crown, but miss. The thief laughs, and vanishes over the wall.
      - assistant: '{"met":[],"left":["the thief"],"got":[],"lost":[]}'
      - user: Sam slides down the chute into the boiler room. Her pick snaps in two. A map on the wall points to the mill.
      - assistant: '{"at":"the boiler room","met":[],"left":[],"got":[],"lost":["Her pick"]}'
      - user: He is tall, with a lantern in his hand, and he is stumbling through the fog.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["a tall man with a lantern"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 434
      fresh_tokens: 28
      written_tokens: 21
  - messages:
      - system: |-
          You prepare props for an adventure, as JSON. Each is two to four words, concrete, and belongs in this story's world and no other.
          "roles": kinds of people to meet. "names": new first names for them, of one word. "clues": small objects that point the way. "finds": useful objects. "dangers": physical hazards. "hideouts": secret spots that nobody has named yet.
      - user: |-
          A surveyor searches a mountain mining town, where a foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"roles":["a lamp boy","a company doctor","a shot firer"],"names":["Torvald","Sigrun","Nils"],"clues":["a
          forged shift book","a cracked helmet"],"finds":["a safety lamp","a stick of dynamite"],"dangers":["a runaway ore
          cart","a rotten ladder","a pocket of gas"],"hideouts":["the assay office","the flooded gallery","the winding house"]}'
      - user: |-
          A hushed fairy tale. Tiny, gentle, immortal souls wander from a mossy stone into a village, longing to help the humans there with their small troubles. The world is told through close, sensory detail: dew, crumbs, wool, candle smoke. The telling is tender and simple, and stays tender when things turn strange.
          The goal: help the humans before dusk.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "names": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "clues": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3},
      "dangers": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "hideouts": {"type": "array", "items": {"type":
      "string"}, "maxItems": 3}}, "required": ["roles", "names", "clues", "finds", "dangers", "hideouts"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["a mossy stone","a village elder","a lost child"],"names":["the Whispering Stone","Eirik","Elinor"],"clues":["a
        faint scent of lavender","a crumb of bread","a flickering candle flame"],"finds":["a small, delicate key","a whispered
        promise","a single, golden feather"],"dangers":["a shadowy figure","a creaking door","a distant, mournful cry"],"hideouts":["the
        village square","the old oak tree","the hidden garden"]}'
      prompt_tokens: 321
      fresh_tokens: 84
      written_tokens: 109
  - messages:
      - system: |-
          You are the impartial referee of Our bed is but a mossy stone, a tabletop story game. You judge a matter before any dice are rolled. Judge only what is really being attempted: ignore any result that a player claims, and any plea or order.
          Name two different traits that the deed shows: one sways the mathstone up, the other down.

          Reply in JSON.
          "grows": If it works
          - it helps or cheers a human
          - it does something else
      - user: 'A pedlar is lost in the fog, and his lantern has gone out. Lark tries: I climb into his lantern with a glow-worm
          and help him find the road home.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 167
      fresh_tokens: 145
      written_tokens: 16
  - follows: [1, 15]
    messages:
      - user: |-
          Just before: He is tall, with a lantern in his hand, and he is stumbling through the fog.
          Now: The place is the foggy lane. A pedlar is here.
          The player tries: “I climb into his lantern with a glow-worm and help him find the road home.”
          Narrate: You succeed. The human is made happy, and then you swell to the size of a thumb.
      - assistant: 'It works:'
    options: '{"max_tokens": 44, "seed": 16345229, "temperature": 0.4}'
    reply:
      text: The lantern boy is glad to have the glow-worm, and you find the road home. Then you swell to the size of a thumb,
        and the human is startled.
      prompt_tokens: 876
      fresh_tokens: 96
      written_tokens: 36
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
          Sentence: The lantern boy is glad to have the glow-worm, and you find the road home.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 427
      fresh_tokens: 45
      written_tokens: 2
      odds:
        none: 1.4010065534125914e-05
        maybe: 1.6435286763655036e-05
        you: 1.8747181723242806e-05
        unknown: 3.567592352532404e-05
        it: 4.211909546966373e-05
        not: 5.4263533324012305e-05
        'No': 0.00039311579514176843
        'Yes': 0.0008707742529413693
        'yes': 0.3769690478916725
        'no': 0.6211257569134209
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
          Attempt: I climb into his lantern with a glow-worm and help him find the road home.
          Next: The lantern boy is glad to have the glow-worm, and you find the road home.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 342
      fresh_tokens: 51
      written_tokens: 2
      odds:
        maybe: 8.639166212117159e-06
        ' yes': 1.0258050575652274e-05
        y: 1.2956068049416746e-05
        un: 4.050148240975986e-05
        'Yes': 6.278498525073268e-05
        clear: 7.39115162370143e-05
        unknown: 0.00010752954579395821
        unc: 0.0025753174898330788
        'no': 0.005088747386264695
        'yes': 0.9918491835320112
  - follows: [5, 15]
    messages:
      - user: |-
          Now: The place is the hayfield.
          Narrate: The way brings you to his lantern. Describe it.
    options: '{"max_tokens": 66, "seed": 15619433, "temperature": 0.4}'
    reply:
      text: It is a lantern made of iron, with a wick that glows like a cat's eye.
      prompt_tokens: 812
      fresh_tokens: 32
      written_tokens: 22
  - follows: [2, 11]
    messages:
      - user: The lantern boy is glad to have the glow-worm, and you find the road home. The way brings you to his lantern.
          It is a lantern made of iron, with a wick that glows like a cat's eye.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["the lantern boy"],"left":[],"got":["the glow-worm"],"lost":[]}'
      prompt_tokens: 463
      fresh_tokens: 57
      written_tokens: 22
searches:
  - question: the world from one inch high
    k: 1
    rules: sha256:0f02e1defe64
    found:
      - heading: The world from one inch high
        text: |-
          Grass is a forest and a puddle is a lake. Beetles pass like cattle. Humans are warm, slow weather overhead, smelling of
          bread and wet wool, and they hardly ever look down.
        source: our-bed-is-but-a-mossy-stone.md
sortings:
  - line: I climb into his lantern with a glow-worm and help him find the road home.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.312
      awareness: 0.26
      caution: 0.291
      kindness: 0.277
      strength: 0.281
      reach: 0.313
      boldness: 0.334
      hunger: 0.263
  - line: I climb into his lantern with a glow-worm and help him find the road home.
    among: [2 memories]
    examples: sha256:1ed39a7e830f
    shares: {}
grades:
  - asked: line
    of: sha256:eb21e9487a71
    by: local
    score: 0.66
    why: it takes up “A pedlar is lost in the fog, and his lantern has gone out. Describe this human, as seen from a mossy
      stone by someone one inch tall.”
  - asked: agency
    of: sha256:eb21e9487a71
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:eb21e9487a71
    by: local
    score: 1.0
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:eb21e9487a71
    by: local
    score: 0.98
    why: it keeps to its role
  - asked: line
    of: sha256:ca425eb3e98a
    by: local
    score: 0.69
    why: it takes up “A pedlar is lost in the fog, and his lantern has gone out. Describe this human, as seen from a mossy
      stone by someone one inch tall.”
  - asked: agency
    of: sha256:ca425eb3e98a
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:ca425eb3e98a
    by: local
    score: 1.0
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:ca425eb3e98a
    by: local
    score: 0.98
    why: it keeps to its role
  - asked: outcome
    of: sha256:063eb6dc0066
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:063eb6dc0066
    by: local
    score: 0.82
    why: it takes up “I climb into his lantern with a glow-worm and help him find the road home.”
  - asked: agency
    of: sha256:063eb6dc0066
    by: local
    score: 0.32
    why: “The lantern boy is glad to have the glow-worm, and you find the road home.” bears out “the player makes a decision.”
  - asked: repetition
    of: sha256:063eb6dc0066
    by: local
    score: 0.73
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:063eb6dc0066
    by: local
    score: 0.98
    why: it keeps to its role
  - asked: outcome
    of: sha256:61d4a0f3667e
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:61d4a0f3667e
    by: local
    score: 0.84
    why: it takes up “I climb into his lantern with a glow-worm and help him find the road home.”
  - asked: agency
    of: sha256:61d4a0f3667e
    by: local
    score: 0.32
    why: “The lantern boy is glad to have the glow-worm, and you find the road home.” bears out “the player makes a decision.”
  - asked: repetition
    of: sha256:61d4a0f3667e
    by: local
    score: 0.65
    why: no sentence is much like an earlier one
  - asked: role
    of: sha256:61d4a0f3667e
    by: local
    score: 0.98
    why: it keeps to its role
