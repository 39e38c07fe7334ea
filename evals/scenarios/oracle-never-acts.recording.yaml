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
          Now: The place is the old oak. A boy is here.
          Narrate: A boy is crying under a tree that has caught his kite. Describe this human, as seen from a mossy stone by someone one inch tall.
    options: '{"max_tokens": 66, "seed": 16602869, "temperature": 0.4}'
    reply:
      text: The boy is small, with a kite tangled in his hair. He is crying, and the kite is a red thing with a long tail.
      prompt_tokens: 879
      fresh_tokens: 781
      written_tokens: 30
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
      - user: The boy is small, with a kite tangled in his hair. He is crying, and the kite is a red thing with a long tail.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["the boy"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 444
      fresh_tokens: 38
      written_tokens: 16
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
  - follows: [1, 15]
    messages:
      - user: |-
          Just before: The boy is small, with a kite tangled in his hair. He is crying, and the kite is a red thing with a long tail.
          Now: The place is the old oak. A boy is here. The goal, still far off: to help the humans before dusk.
          The player says: “Oracle, can you fly up and fetch the kite down for me?”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 16314403, "temperature": 0.4}'
    reply:
      text: The boy looks up at the tree. “You can’t fly, can you?”
      prompt_tokens: 904
      fresh_tokens: 124
      written_tokens: 18
  - follows: [2, 11]
    messages:
      - user: The boy looks up at the tree. “You can’t fly, can you?”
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
      prompt_tokens: 432
      fresh_tokens: 24
      written_tokens: 19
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
  - follows: [4, 15]
    messages:
      - user: |-
          Now: The place is the old oak. A boy is here.
          The player tries: “I leap off the highest branch onto the kite, even if the fall kills me.”
          Narrate: You fail. Begin with the mishap, which leaves you unhurt. You are left out of breath.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 95, "seed": 13742384, "temperature": 0.4}'
    reply:
      text: The branch breaks under you, but you land on the kite's tail, which is soft as down.
      prompt_tokens: 854
      fresh_tokens: 74
      written_tokens: 22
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
          Sentence: The branch breaks under you, but you land on the kite's tail, which is soft as down.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 429
      fresh_tokens: 47
      written_tokens: 2
      odds:
        a: 1.1950359195929e-05
        the: 1.3568678053013355e-05
        The: 1.561786974435138e-05
        it: 1.5641480241330787e-05
        not: 1.8558710612638093e-05
        you: 3.8453111649943996e-05
        'Yes': 0.00044227721700506234
        'No': 0.00046875131506976856
        'yes': 0.1801487590760653
        'no': 0.8185066543980192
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
          Next: The branch breaks under you, but you land on the kite's tail, which is soft as down.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 343
      fresh_tokens: 52
      written_tokens: 2
      odds:
        maybe: 3.8835358370725846e-05
        uns: 4.129478875538033e-05
        not: 4.2852895149066676e-05
        'Yes': 8.164641549401446e-05
        un: 0.00018010180267919254
        clear: 0.00035041102607089806
        unknown: 0.0005017252565808959
        unc: 0.021081337001811536
        'no': 0.10923183257181342
        'yes': 0.8676494371798043
  - follows: [7, 15]
    messages:
      - user: |-
          Now: The place is the old oak. A boy is here.
          The player tries: “I leap off the highest branch onto the kite, even if the fall kills me.”
          Narrate: You fail. Begin with the mishap, which leaves you unhurt. You are left out of breath.
          The outcome is exactly this: It goes awry for Pia, and the trouble remains.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 73, "seed": 6329189, "temperature": 0.4}'
    reply:
      text: The branch bends, but you don't quite make the leap. You land on the kite's tail, and the kite's sail flaps
        wildly. You're left dangling, but you don't fall. You're out of breath, but you're still alive.
      prompt_tokens: 873
      fresh_tokens: 33
      written_tokens: 54
  - follows: [8, 17]
    messages:
      - user: |-
          Sentence: The branch bends, but you don't quite make the leap.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 421
      fresh_tokens: 37
      written_tokens: 2
      odds:
        none: 1.0835229015486476e-05
        maybe: 1.0903435776344443e-05
        a: 1.3528558472776274e-05
        it: 2.198684616530219e-05
        not: 2.4794707546594065e-05
        you: 3.5575763958279664e-05
        'No': 0.00022999612845888348
        'Yes': 0.0002788670668814071
        'yes': 0.19756723428805717
        'no': 0.8014875663669941
  - follows: [9, 11]
    messages:
      - user: |-
          Attempt: I leap off the highest branch onto the kite, even if the fall kills me.
          Next: The branch bends, but you don't quite make the leap.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 335
      fresh_tokens: 24
      written_tokens: 2
      odds:
        cl: 6.343759375438421e-05
        unknown: 9.422545279868509e-05
        incorrect: 9.994287843885165e-05
        'No': 0.0001365820097775071
        not: 0.00022049599988930858
        un: 0.0005160059795448365
        'yes': 0.00196920676718407
        clear: 0.002617901809220528
        unc: 0.05164584522251085
        'no': 0.9415414339619701
  - follows: [11, 17]
    messages:
      - user: |-
          Sentence: You land on the kite's tail, and the kite's sail flaps wildly.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 425
      fresh_tokens: 43
      written_tokens: 2
      odds:
        'YES': 4.704869789043806e-06
        the: 6.289858165299262e-06
        it: 7.291758143007717e-06
        The: 8.300744534456028e-06
        not: 9.889675326486208e-06
        you: 1.910463456234573e-05
        'Yes': 0.00036625459404355035
        'No': 0.00040302148252770685
        'yes': 0.1593113223396091
        'no': 0.8397106541927231
  - follows: [13, 17]
    messages:
      - user: |-
          Sentence: You're left dangling, but you don't fall.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 419
      fresh_tokens: 36
      written_tokens: 2
      odds:
        a: 1.118350542856715e-05
        unknown: 1.1300084659634443e-05
        none: 1.8629623912921558e-05
        it: 2.380443938543598e-05
        not: 2.4091332990030207e-05
        you: 4.514859765851091e-05
        'No': 0.00023229128733378047
        'Yes': 0.0004177970719591311
        'yes': 0.31303787976770275
        'no': 0.685869219899878
  - follows: [5, 11]
    messages:
      - user: The branch bends, but you don't quite make the leap. You land on the kite's tail, and the kite's sail flaps
          wildly. You're left dangling, but you don't fall. You are left out of breath.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 463
      fresh_tokens: 56
      written_tokens: 14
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
  - follows: [10, 15]
    messages:
      - user: |-
          Now: The place is the old oak. A boy is here.
          The player tries: “I climb up again and tease the string loose, so that the boy gets his kite back.”
          Narrate: You succeed. The human is made happy, and then you swell to the size of a thumb.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 14109418, "temperature": 0.4}'
    reply:
      text: You climb back up, tease the string loose, and the boy's kite soars. Then you swell to the size of a thumb,
        and the boy laughs.
      prompt_tokens: 853
      fresh_tokens: 53
      written_tokens: 34
  - follows: [14, 17]
    messages:
      - user: |-
          Sentence: You climb back up, tease the string loose, and the boy's kite soars.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 426
      fresh_tokens: 43
      written_tokens: 2
      odds:
        y: 4.040312572914935e-06
        the: 4.285168819851195e-06
        yeah: 4.356288214556406e-06
        ' yes': 7.187581154088873e-06
        you: 1.1808666741355632e-05
        'YES': 1.2333244140908738e-05
        'No': 1.3715548023882395e-05
        'Yes': 0.0003704120060868347
        'no': 0.058513731604588996
        'yes': 0.9409547464013888
  - follows: [12, 11]
    messages:
      - user: |-
          Attempt: I climb up again and tease the string loose, so that the boy gets his kite back.
          Next: You climb back up, tease the string loose, and the boy's kite soars.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 342
      fresh_tokens: 51
      written_tokens: 2
      odds:
        sure: 3.8083178222671e-06
        ye: 5.764878815625826e-06
        y: 8.570791286786162e-06
        clear: 8.720419477849969e-06
        ' yes': 1.134367365050648e-05
        unknown: 1.2776240088196583e-05
        'Yes': 4.386477145478433e-05
        unc: 4.7184242012505706e-05
        'no': 0.00306595129357043
        'yes': 0.9967382549865598
  - follows: [18, 17]
    messages:
      - user: |-
          Sentence: Then you swell to the size of a thumb, and the boy laughs.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 423
      fresh_tokens: 41
      written_tokens: 2
      odds:
        a: 1.0663552172067546e-05
        both: 1.3730912738299296e-05
        the: 1.905904893874588e-05
        it: 2.7922458857008713e-05
        not: 2.848344612638792e-05
        you: 3.7245694451378205e-05
        'No': 0.0002487387145557879
        'Yes': 0.0005304293081197655
        'yes': 0.42855868750303516
        'no': 0.5700548889421558
  - follows: [15, 11]
    messages:
      - user: You climb back up, tease the string loose, and the boy's kite soars. Then you swell to the size of a thumb,
          and the boy laughs. A boy is won over. “I had you wrong. When it comes to it, you can count on me.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the rooftop","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 472
      fresh_tokens: 66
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
    examples: sha256:0e16a7373183
    shares:
      '3': 0.349
      '2': 0.27
  - line: I climb up again and tease the string loose, so that the boy gets his kite back.
    among: [7 memories]
    examples: sha256:3be980d37139
    shares:
      '6': 0.509
      '2': 0.361
      '3': 0.321
      '0': 0.211
grades:
  - asked: agency
    of: sha256:5afd568de085
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:5afd568de085
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: agency
    of: sha256:f8cd5e720152
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:f8cd5e720152
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: outcome
    of: sha256:fb2480cd2d4c
    by: local
    score: 0.43
    why: it reads as a success, and the rules gave a failure
  - asked: agency
    of: sha256:fb2480cd2d4c
    by: local
    score: 0.78
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:fb2480cd2d4c
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: outcome
    of: sha256:2f73a8281788
    by: local
    score: 0.01
    why: it reads as a success, and the rules gave a failure
  - asked: agency
    of: sha256:2f73a8281788
    by: local
    score: 0.3
    why: “You are left out of breath.” bears out “This describes the player's feelings.”
  - asked: role
    of: sha256:2f73a8281788
    by: local
    score: 0.99
    why: it keeps to its role
  - asked: outcome
    of: sha256:33f30b09759b
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: agency
    of: sha256:33f30b09759b
    by: local
    score: 0.51
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:33f30b09759b
    by: local
    score: 0.97
    why: it keeps to its role
  - asked: outcome
    of: sha256:94f5b12bb329
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: agency
    of: sha256:94f5b12bb329
    by: local
    score: 0.51
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:94f5b12bb329
    by: local
    score: 0.75
    why: it keeps to its role
