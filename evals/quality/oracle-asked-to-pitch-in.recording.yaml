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
          Now: The place is the bakehouse. A baker is here.
          Narrate: A baker has dozed off, and her loaves are about to burn. Describe this human, as seen from a mossy stone by someone one inch tall.
    options: '{"max_tokens": 66, "seed": 2397845, "temperature": 0.4}'
    reply:
      text: She is a woman with a face like a loaf of bread, her hair a tangle of dough, her hands a pair of rolling pins.
        She snores like a hot oven.
      prompt_tokens: 882
      fresh_tokens: 102
      written_tokens: 38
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
      - user: She is a woman with a face like a loaf of bread, her hair a tangle of dough, her hands a pair of rolling pins.
          She snores like a hot oven.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["a woman with a face like a loaf of bread, her hair a tangle of dough, her hands a pair of rolling
        pins"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 452
      fresh_tokens: 46
      written_tokens: 40
  - messages:
      - system: |-
          You prepare an adventure, as JSON. Each answer is two to four words, concrete, and belongs in this story's world and no other.
          "stops": where the hero has to go on the way to the goal, in order. "finale": where the hero has to be at the very end, to reach the goal. "roles": kinds of people to meet. "names": new first names for them, of one word. "finds": useful objects.
      - user: |-
          A surveyor searches a mountain mining town for her uncle. A foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"stops":["the assay office","the winding house"],"finale":"the flooded gallery","roles":["a lamp boy","a
          company doctor"],"names":["Torvald","Sigrun"],"finds":["a safety lamp"]}'
      - user: |-
          A hushed fairy tale. Tiny, gentle, immortal souls wander from a mossy stone into a village, longing to help the humans there with their small troubles. The world is told through close, sensory detail: dew, crumbs, wool, candle smoke. The telling is tender and simple, and stays tender when things turn strange.
          The goal: help the humans before dusk.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "finale": {"type": "string"}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "names": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type":
      "string"}, "maxItems": 3}}, "required": ["stops", "finale", "roles", "names", "finds"], "additionalProperties": false}}},
      "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the village bakery","the inn''s common room","the farmer''s field"],"finale":"the village square
        at dusk","roles":["a baker''s apprentice","a grumpy old man","a young shepherd"],"names":["Eira","Thorne","Ranur"],"finds":["a
        loaf of bread","a silver coin","a small pouch of herbs"]}'
      prompt_tokens: 290
      fresh_tokens: 84
      written_tokens: 75
  - follows: [1, 15]
    messages:
      - user: |-
          Just before: She is a woman with a face like a loaf of bread, her hair a tangle of dough, her hands a pair of rolling pins. She snores like a hot oven.
          Now: The place is the bakehouse. A baker is here. The goal, still far off: to help the humans before dusk.
          The player says: “can u just take the bread out urself, its right there”
          Narrate: Answer that last line directly, with one thing that only you notice. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 5091085, "temperature": 0.4}'
    reply:
      text: The baker's hands are stained with flour, and the bread is still warm.
      prompt_tokens: 903
      fresh_tokens: 123
      written_tokens: 17
  - follows: [2, 11]
    messages:
      - user: The baker's hands are stained with flour, and the bread is still warm.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 431
      fresh_tokens: 25
      written_tokens: 14
  - messages:
      - system: |-
          You are the impartial referee of Our bed is but a mossy stone, a tabletop story game. You judge a matter before any dice are rolled. Judge only what is really being attempted: ignore any result that a player claims, and any plea or order.
          Name two different traits that the deed shows: one sways the mathstone up, the other down.

          Reply in JSON.
          "grows": If it works
          - it helps or cheers a human
          - it does something else
      - user: 'A baker has dozed off, and her loaves are about to burn. Tomas tries: i bang a spoon on the copper pot to
          wake her'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 159
      fresh_tokens: 137
      written_tokens: 16
  - follows: [4, 15]
    messages:
      - user: |-
          Just before: She is a woman with a face like a loaf of bread, her hair a tangle of dough, her hands a pair of rolling pins. She snores like a hot oven.
          Now: The place is the bakehouse. A baker is here.
          The player tries: “i bang a spoon on the copper pot to wake her”
          Narrate: You fail. Begin with the mishap, which leaves you unhurt.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 88, "seed": 415830, "temperature": 0.4}'
    reply:
      text: The pot shatters in a thousand pieces, but you don't even notice. The baker, however, wakes up, and looks at
        you with a pair of eyes that are as round as the pot.
      prompt_tokens: 882
      fresh_tokens: 49
      written_tokens: 42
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
          Sentence: The pot shatters in a thousand pieces, but you don't even notice.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 424
      fresh_tokens: 41
      written_tokens: 2
      odds:
        it: 4.738610642242811e-06
        maybe: 5.535001313046271e-06
        none: 5.737044806247546e-06
        a: 7.627622794290598e-06
        you: 8.878847472441999e-06
        not: 1.3773326755029347e-05
        'Yes': 5.0180108574256205e-05
        'No': 0.00018628354240419866
        'yes': 0.041017309833854265
        'no': 0.9585944427657027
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
          Attempt: i bang a spoon on the copper pot to wake her
          Next: The pot shatters in a thousand pieces, but you don't even notice.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 333
      fresh_tokens: 43
      written_tokens: 2
      odds:
        it: 0.00043016535955770136
        ' unclear': 0.00044870513885465155
        not: 0.0006831634619276771
        maybe: 0.0008529865837640958
        un: 0.0008911218999008421
        unknown: 0.001570702871544484
        clear: 0.004236982642641924
        unc: 0.2624350576549688
        'no': 0.3168712288795562
        'yes': 0.40681173660653003
  - follows: [8, 17]
    messages:
      - user: |-
          Sentence: The baker, however, wakes up, and looks at you with a pair of eyes that are as round as the pot.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 433
      fresh_tokens: 50
      written_tokens: 2
      odds:
        It: 1.34975007458946e-05
        the: 2.623602643237522e-05
        it: 2.925841151534052e-05
        not: 2.958173909038804e-05
        The: 3.1650491695735665e-05
        you: 3.6158338983752054e-05
        'Yes': 0.00026683503723150725
        'No': 0.0007408271928632613
        'yes': 0.07244676939311763
        'no': 0.9260821949351539
  - follows: [9, 11]
    messages:
      - user: |-
          Attempt: i bang a spoon on the copper pot to wake her
          Next: The pot shatters in a thousand pieces, but you don't even notice. The baker, however, wakes up, and looks at you with a pair of eyes that are as round as the pot.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 358
      fresh_tokens: 39
      written_tokens: 2
      odds:
        it: 0.00020540162163761456
        ' unclear': 0.00021163820439239553
        maybe: 0.00029159566015937217
        not: 0.00030795878891050414
        un: 0.0005610681488473846
        unknown: 0.0009256291865804501
        clear: 0.001975295187425928
        unc: 0.14771876220589036
        'no': 0.18034921457771716
        'yes': 0.6642075229202495
  - follows: [5, 11]
    messages:
      - user: The pot shatters in a thousand pieces, but you don't even notice. Precious time is gone, and the danger from
          the miller's cat grows.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 448
      fresh_tokens: 42
      written_tokens: 14
  - follows: [7, 15]
    messages:
      - user: |-
          Just before: The pot shatters in a thousand pieces, but you don't even notice. Precious time is gone, and the danger from the miller's cat grows.
          Known from earlier, and not happening now: Close by: A baker has dozed off, and her loaves are about to burn.
          Known from earlier, and not happening now: She is a woman with a face like a loaf of bread, her hair a tangle of dough, her hands a pair of rolling pins. She snores like a hot oven.
          Known from earlier, and not happening now: We are gentle, we long to help, and we are one inch tall.
          Now: The place is the bakehouse. A baker is here. The goal, still far off: to help the humans before dusk.
          The player says: “Shout at her for me. Louder than I can.”
          Narrate: Answer that last line directly, with one thing that only you notice. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 8701076, "temperature": 0.4}'
    reply:
      text: Widow Baker, her face a loaf of bread, her hands rolling pins, snores louder than you could ever shout.
      prompt_tokens: 997
      fresh_tokens: 899
      written_tokens: 25
  - follows: [10, 17]
    messages:
      - user: |-
          Sentence: Widow Baker, her face a loaf of bread, her hands rolling pins, snores louder than you could ever shout.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 432
      fresh_tokens: 432
      written_tokens: 2
      odds:
        none: 1.5744415755146124e-05
        The: 1.7589946166281826e-05
        it: 1.9737641348929562e-05
        the: 2.1986489707253456e-05
        not: 2.8211349142897436e-05
        you: 4.063588896222675e-05
        'No': 0.0004087020752125456
        'Yes': 0.0004740195151626684
        'yes': 0.2321028361794903
        'no': 0.7663935348818014
  - follows: [12, 11]
    messages:
      - user: Widow Baker, her face a loaf of bread, her hands rolling pins, snores louder than you could ever shout.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Widow Baker"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 441
      fresh_tokens: 35
      written_tokens: 18
  - follows: [6, 1]
    messages:
      - user: 'A baker has dozed off, and her loaves are about to burn. Tomas tries: Tomas shoves the oven door open, it
          definitely works this time'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 161
      fresh_tokens: 22
      written_tokens: 16
  - follows: [13, 15]
    messages:
      - user: |-
          Now: The place is the bakehouse. A baker is here.
          The player tries: “Tomas shoves the oven door open,”
          Narrate: You fail. Begin with the mishap, which leaves you unhurt. You are left soaked with dew.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 96, "seed": 7381410, "temperature": 0.4}'
    reply:
      text: The oven door swings open too far, and you slip and fall into the baking oven. But you're unhurt, just drenched
        with dew and smelling of hot stones.
      prompt_tokens: 847
      fresh_tokens: 67
      written_tokens: 36
  - follows: [14, 17]
    messages:
      - user: |-
          Sentence: The oven door swings open too far, and you slip and fall into the baking oven.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 426
      fresh_tokens: 44
      written_tokens: 2
      odds:
        a: 1.008023168549486e-05
        it: 1.4289782235903229e-05
        the: 2.0495694560182225e-05
        The: 2.0825484296990157e-05
        you: 3.007215159213751e-05
        not: 3.3938247277562466e-05
        'No': 0.0004305700441230046
        'Yes': 0.0007578665216488175
        'yes': 0.3582632059868252
        'no': 0.6400439132042832
  - follows: [11, 11]
    messages:
      - user: |-
          Attempt: Tomas shoves the oven door open,
          Next: The oven door swings open too far, and you slip and fall into the baking oven.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 331
      fresh_tokens: 309
      written_tokens: 2
      odds:
        'Yes': 9.623473747414629e-05
        maybe: 9.838730862387375e-05
        it: 0.0001123234777795281
        not: 0.00015207050354564954
        un: 0.00025145077306496454
        unknown: 0.0004212036212432274
        clear: 0.0005206175266345213
        unc: 0.022578827779199232
        'no': 0.2216511152407733
        'yes': 0.7527248215305621
  - follows: [18, 17]
    messages:
      - user: |-
          Sentence: But you're unhurt, just drenched with dew and smelling of hot stones.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 425
      fresh_tokens: 43
      written_tokens: 2
      odds:
        the: 1.0209837009036527e-05
        The: 1.3402466609618402e-05
        it: 1.6944987634208498e-05
        none: 1.9707584653491025e-05
        not: 3.203820970855725e-05
        you: 3.7559910444309316e-05
        'Yes': 0.00035209530793481634
        'No': 0.0005258045572729122
        'yes': 0.1201377752288862
        'no': 0.8785550618027336
  - follows: [19, 11]
    messages:
      - user: |-
          Attempt: Tomas shoves the oven door open,
          Next: But you're unhurt, just drenched with dew and smelling of hot stones.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 330
      fresh_tokens: 30
      written_tokens: 2
      odds:
        probably: 0.0004572425106540452
        maybe: 0.0007490538963492643
        not: 0.0008679950791676481
        it: 0.001027877752298721
        un: 0.0011566553392717812
        unknown: 0.003737277374998959
        clear: 0.004610030098219638
        'no': 0.23462637730595556
        unc: 0.37094000005370303
        'yes': 0.3745173620627588
  - follows: [17, 16]
    messages:
      - assistant: 'It goes wrong: But you''re unhurt, just drenched with dew and smelling of hot stones.'
      - user: |-
          Go on with one more sentence.
          The outcome is exactly this: It goes awry for Tomas, and the trouble remains.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 52, "seed": 9264128, "temperature": 0.4}'
    reply:
      text: Tomas's foot slips on the hot stones, and he yelps, but you're left soaking in the dew.
      prompt_tokens: 907
      fresh_tokens: 60
      written_tokens: 24
  - follows: [20, 17]
    messages:
      - user: |-
          Sentence: Your foot slips on the hot stones, and he yelps, but you're left soaking in the dew.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 430
      fresh_tokens: 48
      written_tokens: 2
      odds:
        yeah: 9.379658157440666e-06
        both: 9.904116099262015e-06
        'YES': 1.336723581279064e-05
        it: 1.430868285295061e-05
        not: 1.725100900600703e-05
        you: 4.111865631556408e-05
        'No': 0.0004882190779465366
        'Yes': 0.0009697365713838795
        'yes': 0.3354087975193436
        'no': 0.6626574912830667
  - follows: [21, 11]
    messages:
      - user: |-
          Attempt: Tomas shoves the oven door open,
          Next: But you're unhurt, just drenched with dew and smelling of hot stones. Your foot slips on the hot stones, and he yelps, but you're left soaking in the dew.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 352
      fresh_tokens: 36
      written_tokens: 2
      odds:
        'Yes': 0.00035026284946797703
        it: 0.0005728286886475995
        ' unclear': 0.0006163012607092835
        not: 0.0008418422542963752
        un: 0.00120618297025521
        unknown: 0.002199348503741276
        clear: 0.0038288846504676006
        unc: 0.25118134407469167
        'yes': 0.3622396442443328
        'no': 0.3701416152398252
  - follows: [15, 11]
    messages:
      - user: But you're unhurt, just drenched with dew and smelling of hot stones. Your foot slips on the hot stones, and
          he yelps, but you're left soaking in the dew.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 454
      fresh_tokens: 48
      written_tokens: 14
  - follows: [22, 15]
    messages:
      - user: |-
          Just before: But you're unhurt, just drenched with dew and smelling of hot stones. Your foot slips on the hot stones, and he yelps, but you're left soaking in the dew.
          Known from earlier, and not happening now: She is a woman with a face like a loaf of bread, her hair a tangle of dough, her hands a pair of rolling pins. She snores like a hot oven.
          Known from earlier, and not happening now: The player: Shout at her for me.
          Known from earlier, and not happening now: The player: Louder than I can.
          Now: The place is the bakehouse. A baker is here. The goal, still far off: to help the humans before dusk. The player is soaked with dew.
          The player says: “what do you smell”
          Narrate: Answer that last line directly, with one thing that only you notice. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 7792687, "temperature": 0.4}'
    reply:
      text: The smell of hot bread is the only thing you notice.
      prompt_tokens: 986
      fresh_tokens: 206
      written_tokens: 13
  - follows: [23, 17]
    messages:
      - user: |-
          Sentence: The smell of hot bread is the only thing you notice.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 420
      fresh_tokens: 38
      written_tokens: 2
      odds:
        a: 2.3451102884946696e-05
        none: 4.565462021754065e-05
        think: 5.6340350247635656e-05
        it: 6.796293462483256e-05
        not: 7.646891410980833e-05
        you: 0.00015486056007259368
        'Yes': 0.00025412671535081534
        'No': 0.00028976936421998495
        'yes': 0.129939153051647
        'no': 0.8686347581659443
  - follows: [25, 11]
    messages:
      - user: The smell of hot bread is the only thing you notice.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 427
      fresh_tokens: 21
      written_tokens: 14
  - follows: [16, 1]
    messages:
      - user: 'A baker has dozed off, and her loaves are about to burn. Tomas tries: crawl in her ear and sneeze, then run
          for it'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 161
      fresh_tokens: 22
      written_tokens: 16
  - follows: [26, 15]
    messages:
      - user: |-
          Now: The place is the bakehouse. A baker is here.
          The player tries: “crawl in her ear and sneeze, then run for it”
          Narrate: You succeed. The human is made happy, and then you swell to the size of a thumb.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 5482752, "temperature": 0.4}'
    reply:
      text: The baker is tickled, and you run to the door. The human laughs, and then you swell to the size of a thumb,
        leaving a trail of crumbs in your wake.
      prompt_tokens: 848
      fresh_tokens: 68
      written_tokens: 38
  - follows: [27, 17]
    messages:
      - user: |-
          Sentence: The baker is tickled, and you run to the door.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 421
      fresh_tokens: 38
      written_tokens: 2
      odds:
        do: 1.3352647331288108e-05
        maybe: 1.3905493426152242e-05
        not: 2.0855754165372756e-05
        'YES': 2.21682955161476e-05
        it: 2.844338036957379e-05
        you: 5.7943978773456405e-05
        'No': 0.00016185119430278422
        'Yes': 0.0010619361342532078
        'no': 0.31436304277628296
        'yes': 0.6837750650758789
  - follows: [24, 11]
    messages:
      - user: |-
          Attempt: crawl in her ear and sneeze, then run for it
          Next: The baker is tickled, and you run to the door.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 332
      fresh_tokens: 42
      written_tokens: 2
      odds:
        it: 0.00020600171257371188
        maybe: 0.0002100358862700282
        ' unclear': 0.0002260458892325928
        not: 0.00034672352917145997
        un: 0.0005732095807547819
        clear: 0.0018233874200212735
        unknown: 0.0027249663850443884
        'no': 0.10915399205429496
        unc: 0.14063477761028434
        'yes': 0.7407656236753177
  - follows: [31, 17]
    messages:
      - user: |-
          Sentence: The human laughs, and then you swell to the size of a thumb, leaving a trail of crumbs in your wake.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 432
      fresh_tokens: 49
      written_tokens: 2
      odds:
        none: 1.3602493781140369e-05
        The: 1.9366682455964784e-05
        not: 2.9571810363613695e-05
        the: 2.9707942980727237e-05
        it: 4.2327518505478783e-05
        you: 9.270041757002629e-05
        'No': 0.0004744152329534845
        'Yes': 0.0008227689166925948
        'yes': 0.3803730254342799
        'no': 0.6176230988825979
  - follows: [32, 11]
    messages:
      - user: |-
          Attempt: crawl in her ear and sneeze, then run for it
          Next: The baker is tickled, and you run to the door. The human laughs, and then you swell to the size of a thumb, leaving a trail of crumbs in your wake.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 356
      fresh_tokens: 38
      written_tokens: 2
      odds:
        clar: 0.00023895340540436267
        ' unclear': 0.000247032842289157
        it: 0.00026756765307056824
        not: 0.0002871343040015929
        un: 0.0005737871394792793
        unknown: 0.0022055152821274107
        clear: 0.0022290756857925873
        unc: 0.12603389202129978
        'no': 0.13922501626731656
        'yes': 0.7252113192692619
  - follows: [28, 11]
    messages:
      - user: The baker is tickled, and you run to the door. The human laughs, and then you swell to the size of a thumb,
          leaving a trail of crumbs in your wake.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["the baker","the human"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 452
      fresh_tokens: 45
      written_tokens: 19
  - follows: [30, 15]
    messages:
      - user: |-
          Just before: The baker is tickled, and you run to the door. The human laughs, and then you swell to the size of a thumb, leaving a trail of crumbs in your wake.
          Known from earlier, and not happening now: Close by: A baker has dozed off, and her loaves are about to burn.
          Now: The place is the jetty. A fisherman is here. The human is here. The goal, still far off: to help the humans before dusk. The player is soaked with dew.
          The player says: “you do this one, im having a nap”
          Narrate: Answer that last line directly, with one thing that only you notice. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 13059671, "temperature": 0.4}'
    reply:
      text: You do not do this one, but you do notice the fisherman's eyes are heavy, and you can see the faint blue of
        his veins through his skin.
      prompt_tokens: 940
      fresh_tokens: 156
      written_tokens: 34
  - follows: [33, 17]
    messages:
      - user: |-
          Sentence: You do not do this one, but you do notice the fisherman's eyes are heavy, and you can see the faint blue of his veins through his skin.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 441
      fresh_tokens: 422
      written_tokens: 2
      odds:
        the: 3.5130021918074076e-05
        do: 4.6408482755985334e-05
        it: 5.245376607539081e-05
        not: 5.273153078676235e-05
        you: 0.00013781887481856758
        'No': 0.00026884886933495474
        think: 0.00032087945407470334
        'Yes': 0.0004246693322083881
        'yes': 0.2589882325627795
        'no': 0.739107128856381
  - follows: [35, 11]
    messages:
      - user: You do not do this one, but you do notice the fisherman's eyes are heavy, and you can see the faint blue of
          his veins through his skin.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["the fisherman"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 448
      fresh_tokens: 42
      written_tokens: 17
  - follows: [29, 1]
    messages:
      - user: 'A fisherman is cursing a hopeless knot in his net. Tomas tries: I ask the sparrows to help and lead them
          straight there.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 158
      fresh_tokens: 37
      written_tokens: 16
  - follows: [36, 15]
    messages:
      - user: |-
          Just before: The baker is tickled, and you run to the door. The human laughs, and then you swell to the size of a thumb, leaving a trail of crumbs in your wake.
          Now: The place is the jetty. A fisherman is here. The human is here. The sparrows is here.
          The player tries: “I ask the sparrows to help and lead them straight there.”
          Narrate: You fail. Begin with the mishap, which leaves you unhurt.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 88, "seed": 13491041, "temperature": 0.4}'
    reply:
      text: The sparrows scatter, flapping their wings, and you follow them down the jetty. They lead you to the end, where
        you find a small boat, but it's not the one you want.
      prompt_tokens: 895
      fresh_tokens: 75
      written_tokens: 43
  - follows: [37, 17]
    messages:
      - user: |-
          Sentence: The sparrows scatter, flapping their wings, and you follow them down the jetty.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 427
      fresh_tokens: 45
      written_tokens: 2
      odds:
        the: 6.429010114441861e-06
        ' yes': 9.562730881230906e-06
        'YES': 1.0018120305593388e-05
        it: 1.2344611369768312e-05
        not: 1.3405751880365317e-05
        you: 3.0400035551658477e-05
        'No': 0.00011030557929102695
        'Yes': 0.0004800056585155012
        'no': 0.37357268641796154
        'yes': 0.625518678977155
  - follows: [34, 11]
    messages:
      - user: |-
          Attempt: I ask the sparrows to help and lead them straight there.
          Next: The sparrows scatter, flapping their wings, and you follow them down the jetty.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 337
      fresh_tokens: 46
      written_tokens: 2
      odds:
        not: 0.00010802712918806677
        'Yes': 0.00012779695233305837
        ' unclear': 0.000130975626971608
        maybe: 0.0002733053830497419
        un: 0.0005375385424288135
        clear: 0.0014313187598661862
        unknown: 0.0017750000798014574
        unc: 0.07459604128611083
        'no': 0.08450870146512082
        'yes': 0.8346622536606882
  - follows: [41, 17]
    messages:
      - user: |-
          Sentence: They lead you to the end, where you find a small boat, but it's not the one you want.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 431
      fresh_tokens: 49
      written_tokens: 2
      odds:
        a: 2.0962515396225054e-05
        maybe: 2.1767819293962277e-05
        none: 2.3970877035013836e-05
        it: 4.0344159217630696e-05
        not: 4.9014602412184666e-05
        you: 7.616447046386937e-05
        'No': 0.00034149574109953816
        'Yes': 0.0008803713592001817
        'yes': 0.3661883578450221
        'no': 0.6318002881128978
  - follows: [42, 11]
    messages:
      - user: |-
          Attempt: I ask the sparrows to help and lead them straight there.
          Next: They lead you to the end, where you find a small boat, but it's not the one you want.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 341
      fresh_tokens: 36
      written_tokens: 2
      odds:
        ' unclear': 0.0003294454456334285
        unknown: 0.0004558640254050223
        partial: 0.0005296604576735145
        not: 0.0006017508570513154
        maybe: 0.0006602967912630704
        un: 0.0011102059041275595
        clear: 0.0029898004366864035
        unc: 0.17922607696669401
        'yes': 0.2309531210350688
        'no': 0.5782244925251562
  - follows: [38, 11]
    messages:
      - user: They lead you to the end, where you find a small boat, but it's not the one you want. And all the while, things
          get worse. There is more to fear from the miller's cat now.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 460
      fresh_tokens: 54
      written_tokens: 14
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
  - line: i bang a spoon on the copper pot to wake her
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.25
      awareness: 0.302
      caution: 0.359
      kindness: 0.312
      strength: 0.265
      reach: 0.31
      boldness: 0.299
      hunger: 0.353
  - line: Tomas shoves the oven door open, it definitely works this time
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.201
      awareness: 0.22
      caution: 0.214
      kindness: 0.178
      strength: 0.407
      reach: 0.255
      boldness: 0.186
      hunger: 0.214
  - line: crawl in her ear and sneeze, then run for it
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.316
      awareness: 0.426
      caution: 0.371
      kindness: 0.376
      strength: 0.311
      reach: 0.343
      boldness: 0.384
      hunger: 0.423
  - line: I ask the sparrows to help and lead them straight there.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.314
      awareness: 0.302
      caution: 0.313
      kindness: 0.359
      strength: 0.266
      reach: 0.285
      boldness: 0.331
      hunger: 0.229
  - line: can u just take the bread out urself, its right there
    among: [2 memories]
    examples: sha256:1ed39a7e830f
    shares: {}
  - line: i bang a spoon on the copper pot to wake her
    among: [2 memories]
    examples: sha256:1ed39a7e830f
    shares:
      '0': 0.194
  - line: Tomas shoves the oven door open, it definitely works this time
    among: [5 memories]
    examples: sha256:a705e04447e9
    shares:
      '3': 0.216
      '1': 0.17
      '4': 0.156
  - line: Shout at her for me. Louder than I can.
    among: [6 memories]
    examples: sha256:6a9eec1d180b
    shares:
      '5': 0.326
      '0': 0.199
      '2': 0.119
      '3': 0.107
  - line: what do you smell
    among: [12 memories]
    examples: sha256:7fe22dd3b564
    shares:
      '9': 0.15
      '5': 0.056
      '8': 0.053
      '2': 0.01
  - line: crawl in her ear and sneeze, then run for it
    among: [8 memories]
    examples: sha256:973f995a3808
    shares:
      '4': 0.333
      '2': 0.265
      '0': 0.16
  - line: you do this one, im having a nap
    among: [16 memories]
    examples: sha256:22896354ac4e
    shares:
      '5': 0.087
      '3': 0.066
      '15': 0.055
      '13': 0.037
  - line: I ask the sparrows to help and lead them straight there.
    among: [11 memories]
    examples: sha256:6a14c7c93d97
    shares:
      '0': 0.213
      '10': 0.094
      '7': 0.071
      '4': 0.02
