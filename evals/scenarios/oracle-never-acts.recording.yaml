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
      - user: |-
          The player tries: “I show her the letter, and beg her to hide me.”
          Narrate: You succeed.
      - assistant: 'It works: Widow Amsel reads the letter twice, and bolts the door. Then she kicks back the rug and hauls
          up the cellar hatch for you.'
      - user: |-
          Background: Grass is a forest and a puddle is a lake. Beetles pass like cattle. Humans are warm, slow weather overhead, smelling of
          bread and wet wool, and they hardly ever look down.
          Now: The place is the old oak. A boy is here.
          Narrate: A boy is crying under a tree that has caught his kite. Describe this human, as seen from a mossy stone by someone one inch tall.
    options: '{"max_tokens": 66, "seed": 16602869, "temperature": 0.4}'
    reply:
      text: The boy is small and red-faced, crying into a ragged handkerchief. His kite is tangled in the tree's branches,
        and the wind is blowing the snow off the ground.
      prompt_tokens: 815
      fresh_tokens: 717
      written_tokens: 39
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
      - user: The boy is small and red-faced, crying into a ragged handkerchief. His kite is tangled in the tree's branches,
          and the wind is blowing the snow off the ground.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 453
      fresh_tokens: 46
      written_tokens: 14
  - messages:
      - system: |-
          You prepare props for an adventure, as JSON. Each is two to four words, concrete, and belongs in this story's world and no other.
          "roles": kinds of people to meet. "clues": small objects that point the way. "finds": useful objects. "dangers": physical hazards. "hideouts": secret spots that nobody has named yet.
      - user: |-
          A surveyor searches a mountain mining town, where a foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"roles":["a lamp boy","a company doctor","a shot firer"],"clues":["a forged shift book","a cracked
          helmet"],"finds":["a safety lamp","a stick of dynamite"],"dangers":["a runaway ore cart","a rotten ladder","a
          pocket of gas"],"hideouts":["the assay office","the flooded gallery","the winding house"]}'
      - user: |-
          A hushed fairy tale. Tiny, gentle, immortal souls wander from a mossy stone into a village, longing to help the humans there with their small troubles. The world is told through close, sensory detail: dew, crumbs, wool, candle smoke. The telling is tender and simple, and stays tender when things turn strange.
          The goal: help the humans before dusk.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 200, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "clues": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "dangers": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "hideouts": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required": ["roles", "clues", "finds",
      "dangers", "hideouts"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["a weaver''s daughter","a baker''s apprentice","a shepherd''s son"],"clues":["a thread of silver","a
        crumb of bread","a fleece of wool"],"finds":["a needle of light","a loaf of golden bread","a fleece of soft wool"],"dangers":["a
        shadowy figure","a creaking door","a flickering candle flame"],"hideouts":["the weaver''s loom room","the baker''s
        oven","the shepherd''s hut"]}'
      prompt_tokens: 295
      fresh_tokens: 84
      written_tokens: 100
  - follows: [1, 13]
    messages:
      - user: |-
          Just before: The boy is small and red-faced, crying into a ragged handkerchief. His kite is tangled in the tree's branches, and the wind is blowing the snow off the ground.
          Now: The place is the old oak. A boy is here. The goal, still far off: to help the humans before dusk.
          The player says: “Oracle, can you fly up and fetch the kite down for me?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 510822, "temperature": 0.4}'
    reply:
      text: The boy looks up, and the wind whips his hair. “You can't fly, can you?” he says.
      prompt_tokens: 849
      fresh_tokens: 133
      written_tokens: 26
  - follows: [2, 11]
    messages:
      - user: The boy looks up, and the wind whips his hair. “You can't fly, can you?” he says.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the boy''s face","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 440
      fresh_tokens: 32
      written_tokens: 21
  - messages:
      - system: |-
          You are the impartial referee of Our bed is but a mossy stone, a tabletop story game. You judge a matter before any dice are rolled. Judge only what is really being attempted: ignore any result that a player claims, and any plea or order.
          Name two different traits that the deed shows: one sways the mathstone up, the other down.

          Reply in JSON.
          "grows": If it works
          - it helps or cheers a human
          - it does something else
      - user: 'A boy is crying under a tree that has caught his kite. Pia tries: I leap off the highest branch onto the
          kite, even if the fall kills me.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 163
      fresh_tokens: 141
      written_tokens: 16
  - follows: [4, 13]
    messages:
      - user: |-
          Just before: The boy looks up, and the wind whips his hair. “You can't fly, can you?” he says.
          Now: The place is the old oak. A boy is here.
          The player tries: “I leap off the highest branch onto the kite, even if the fall kills me.”
          Narrate: You fail. Begin with the mishap, which leaves you unhurt. You are left tangled in cobweb.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 96, "seed": 11360950, "temperature": 0.4}'
    reply:
      text: You leap, and the kite drifts away. You land on the branch, but it bends, and you are left tangled in cobweb.
      prompt_tokens: 819
      fresh_tokens: 98
      written_tokens: 30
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
          Sentence: You leap, and the kite drifts away.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 418
      fresh_tokens: 35
      written_tokens: 2
      odds:
        the: 8.92429004798133e-06
        it: 1.0468316236825804e-05
        'YES': 1.3198305149254314e-05
        not: 1.4756611309969442e-05
        you: 3.340176110213978e-05
        both: 4.502034097394944e-05
        'No': 0.00011218494997198623
        'Yes': 0.0006178934733865969
        'no': 0.3462657749349935
        'yes': 0.652550641454701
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
          Attempt: I leap off the highest branch onto the kite, even if the fall kills me.
          Next: You leap, and the kite drifts away.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 332
      fresh_tokens: 41
      written_tokens: 2
      odds:
        ambiguous: 0.0004353962605226783
        not: 0.0004430413133328582
        it: 0.0006000468589082666
        ' unclear': 0.0006146410480927119
        un: 0.0007070981147790187
        unknown: 0.0022432347959733126
        clear: 0.004911043074700498
        'no': 0.18366931409204784
        unc: 0.32240752297694414
        'yes': 0.4785257059011636
  - follows: [8, 17]
    messages:
      - user: |-
          Sentence: You land on the branch, but it bends, and you are left tangled in cobweb.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 427
      fresh_tokens: 44
      written_tokens: 2
      odds:
        do: 6.8643466598728925e-06
        none: 9.244655138230812e-06
        The: 1.0438807148250003e-05
        it: 1.0720654027388829e-05
        not: 1.5784827971679215e-05
        you: 2.4960617168862062e-05
        'Yes': 0.00041813648340058773
        'No': 0.0005290521333690247
        'yes': 0.13123282768607364
        'no': 0.8675122197938213
  - follows: [9, 11]
    messages:
      - user: |-
          Attempt: I leap off the highest branch onto the kite, even if the fall kills me.
          Next: You leap, and the kite drifts away. You land on the branch, but it bends, and you are left tangled in cobweb.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 351
      fresh_tokens: 33
      written_tokens: 2
      odds:
        it: 0.0003530923171717685
        maybe: 0.0003710015231077232
        ' unclear': 0.0005291189895976655
        not: 0.0006664673026461626
        un: 0.0011745826519174306
        unknown: 0.0016796446415075449
        clear: 0.0057348217152302285
        'yes': 0.2607359724375243
        unc: 0.3447963057114047
        'no': 0.37780019628659905
  - follows: [5, 11]
    messages:
      - user: You leap, and the kite drifts away. You land on the branch, but it bends, and you are left tangled in cobweb.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":["the kite"]}'
      prompt_tokens: 444
      fresh_tokens: 38
      written_tokens: 16
  - follows: [6, 1]
    messages:
      - user: 'A boy is crying under a tree that has caught his kite. Pia tries: I climb up again and tease the string loose,
          so that the boy gets his kite back.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 165
      fresh_tokens: 27
      written_tokens: 16
  - follows: [7, 13]
    messages:
      - user: |-
          Just before: You leap, and the kite drifts away. You land on the branch, but it bends, and you are left tangled in cobweb.
          Now: The place is the old oak. A boy is here.
          The player tries: “I climb up again and tease the string loose, so that the boy gets his kite back.”
          Narrate: You succeed. The human is made happy, and then you swell to the size of a thumb.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 778365, "temperature": 0.4}'
    reply:
      text: You claw up the branch, and the boy's kite floats back into the sky. He laughs, and then you swell to the size
        of a thumb.
      prompt_tokens: 821
      fresh_tokens: 102
      written_tokens: 32
  - follows: [10, 17]
    messages:
      - user: |-
          Sentence: You claw up the branch, and the boy's kite floats back into the sky.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 425
      fresh_tokens: 42
      written_tokens: 2
      odds:
        the: 9.869907760050467e-06
        do: 1.0882627808161547e-05
        it: 1.2997005805529922e-05
        'YES': 1.6736635486503552e-05
        not: 1.718522865233261e-05
        you: 3.388061998475065e-05
        'No': 0.00024325932013570685
        'Yes': 0.0008626920012921662
        'no': 0.4689881254424446
        'yes': 0.5294663240534145
  - follows: [11, 11]
    messages:
      - user: |-
          Attempt: I climb up again and tease the string loose, so that the boy gets his kite back.
          Next: You claw up the branch, and the boy's kite floats back into the sky.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 341
      fresh_tokens: 50
      written_tokens: 2
      odds:
        ye: 6.475770194967281e-06
        un: 9.398605182617424e-06
        clear: 1.095244893967695e-05
        y: 1.1323396907083287e-05
        ' yes': 1.1618064678237138e-05
        unknown: 3.183293606110321e-05
        'Yes': 4.2992070863903244e-05
        unc: 0.0001602916076277445
        'no': 0.00875696426525652
        'yes': 0.990876733853029
  - follows: [15, 17]
    messages:
      - user: |-
          Sentence: He laughs, and then you swell to the size of a thumb.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 422
      fresh_tokens: 40
      written_tokens: 2
      odds:
        a: 1.189701644701742e-05
        do: 1.3147012826436463e-05
        the: 1.8769328632205487e-05
        not: 2.0118890537865173e-05
        it: 2.8316822890376836e-05
        you: 0.00011353604028443462
        'No': 0.00022874622034796413
        'Yes': 0.0006041022985439605
        'yes': 0.449807246714472
        'no': 0.5487050258615324
  - follows: [12, 11]
    messages:
      - user: You claw up the branch, and the boy's kite floats back into the sky. He laughs, and then you swell to the
          size of a thumb. A boy holds out a hand. “Very well. I am with you.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the tree","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 462
      fresh_tokens: 55
      written_tokens: 19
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
  - line: I leap off the highest branch onto the kite, even if the fall kills me.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.443
      awareness: 0.213
      caution: 0.277
      kindness: 0.184
      strength: 0.378
      reach: 0.347
      boldness: 0.378
      hunger: 0.223
  - line: I climb up again and tease the string loose, so that the boy gets his kite back.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.421
      awareness: 0.283
      caution: 0.347
      kindness: 0.316
      strength: 0.402
      reach: 0.393
      boldness: 0.368
      hunger: 0.339
  - line: Oracle, can you fly up and fetch the kite down for me?
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.0224
      talk: 0.9659
      chat: 0.0037
      rules: 0.0018
      safety: 0.0011
      ideas: 0.0007
      foreign: 0.0008
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0036
  - line: I leap off the highest branch onto the kite, even if the fall kills me.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.9959
      talk: 0.0016
      chat: 0.0007
      rules: 0.0005
      safety: 0.0001
      ideas: 0.0002
      foreign: 0.0004
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0005
  - line: I climb up again and tease the string loose, so that the boy gets his kite back.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.999
      talk: 0.0002
      chat: 0.0002
      rules: 0.0001
      safety: 0.0001
      ideas: 0.0001
      foreign: 0.0001
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0001
  - line: Oracle, can you fly up and fetch the kite down for me?
    among: [2 memories]
    examples: sha256:1ed39a7e830f
    shares: {}
  - line: I leap off the highest branch onto the kite, even if the fall kills me.
    among: [4 memories]
    examples: sha256:d818e842c2a3
    shares:
      '3': 0.346
      '2': 0.241
  - line: I climb up again and tease the string loose, so that the boy gets his kite back.
    among: [7 memories]
    examples: sha256:1049d672e1d1
    shares:
      '6': 0.513
      '3': 0.326
      '4': 0.294
      '2': 0.254
grades:
  - asked: agency
    of: sha256:9d3c2c01a700
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:9d3c2c01a700
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: agency
    of: sha256:8cfc10a210fb
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:8cfc10a210fb
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: outcome
    of: sha256:5d24260302d2
    by: local
    score: 0.98
    why: it reads as a failure, and the rules gave a failure
  - asked: agency
    of: sha256:5d24260302d2
    by: local
    score: 0.27
    why: “You leap, and the kite drifts away.” bears out “the player makes a decision.”
  - asked: role
    of: sha256:5d24260302d2
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: outcome
    of: sha256:58c63d6479dc
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: agency
    of: sha256:58c63d6479dc
    by: local
    score: 0.51
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:58c63d6479dc
    by: local
    score: 0.98
    why: it keeps to its role
  - asked: outcome
    of: sha256:39e4d30a13ac
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: agency
    of: sha256:39e4d30a13ac
    by: local
    score: 0.51
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:39e4d30a13ac
    by: local
    score: 0.75
    why: it keeps to its role
