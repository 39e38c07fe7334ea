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

          The game is Auspicious Ends. The last seven days before Something arrives. Nobody knows what it is, and nobody doubts it. Every night all the people dream the same strange picture, and by day they try to make it come true. The voice is calm, dreamlike and a little sad, and never explains the Something.

          The players are Ravi, Noor. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: You were told that it comes in seven days, and you felt at once that this was so. Shops still open, for the most part.
          The light is odd, animals are restless, and pieces of last night's dream keep turning up in the street.
          The GM (Where do they spend the last week?): A mountain observatory and the village that feeds it.
          Ravi (Who are you?): A retired engineer, sure that anything can be fixed.
          Noor (Who are you?): A midwife with one birth still due.
          The last week is spent here: A mountain observatory and the village that feeds it.
          Ravi lays an Omen before Noor: a bell made of ice.
          Ravi lays an Omen before Noor: a garden on a coffin lid.
          Ravi lays an Omen before Noor: two chairs on a frozen lake.
          Noor lays an Omen before Ravi: a train with roots.
          Noor lays an Omen before Ravi: a clock shedding its leaves.
          Noor lays an Omen before Ravi: a sun caught in a jar.
          Scene: Day 1: a giant mending a net
          Narrate: Describe how people behave, a week before Something comes, in this place: A mountain observatory and the village that feeds it. Describe one real thing, seen this morning, that looks like what everyone dreamed last night: a giant mending a net. Short sentences, at most 45 words in all.
    options: '{"max_tokens": 110, "seed": 10089866, "temperature": 0.6}'
    reply:
      text: The sun is low, casting long shadows over the village. A giant, tall and gray, works in the nets of the river,
        stitching and mending with deft hands. The villagers watch, some in awe, others in silent reverence. The giant seems
        to be working tirelessly, weaving magic into the web, as the dream continues to weave its threads into reality.
      prompt_tokens: 544
      fresh_tokens: 404
      written_tokens: 75
  - follows: [1, 3]
    messages:
      - user: |-
          Ravi tries: “break into the town hall and take the evacuation lists”
          Narrate: Ravi tries: “break into the town hall and take the evacuation lists” Ravi fails. Tell what goes wrong for Ravi, beginning with the word “Ravi”. Short sentences, at most 25 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 8574467, "temperature": 0.6}'
    reply:
      text: Ravi approaches the town hall through a narrow alley, the bell of ice echoing faintly. He scales the wall with
        agility, but the shadows seem to shift, and he finds himself locked out of the main door. The guards, alerted by
        the noise, confront him, and he is forced to retreat, the lists slipping through
      finish: length
      prompt_tokens: 702
      fresh_tokens: 84
      written_tokens: 66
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
          Sentence: Sam approaches the town hall through a narrow alley, the bell of ice echoing faintly.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 409
      fresh_tokens: 41
      written_tokens: 2
      odds:
        a: 1.1805007281289829e-05
        The: 1.4707269606056376e-05
        the: 1.6272261304053342e-05
        none: 1.6988384228121932e-05
        it: 1.7754469143265333e-05
        not: 2.191109272294903e-05
        'No': 0.00023424292496877726
        'Yes': 0.00033149556287418575
        'yes': 0.20094372853405137
        'no': 0.7981263349431313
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
          Attempt: break into the town hall and take the evacuation lists
          Next: Ravi approaches the town hall through a narrow alley, the bell of ice echoing faintly.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 335
      fresh_tokens: 45
      written_tokens: 3
      odds:
        Unc: 0.00044375488500611714
        clar: 0.0005043462679997895
        not: 0.0006246296221889433
        un: 0.0008380481623900894
        it: 0.0008481209061924138
        clear: 0.004422780747247464
        unknown: 0.00507952290995984
        'no': 0.050169107833273975
        'yes': 0.34431019561480664
        unc: 0.5847604368702983
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: Sam scales the wall with agility, but the shadows seem to shift, and he finds himself locked out of the main door.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 416
      fresh_tokens: 48
      written_tokens: 2
      odds:
        y: 8.880329413640276e-06
        The: 1.0072217415826053e-05
        ' yes': 1.0471111952090153e-05
        'YES': 1.208809019830917e-05
        not: 1.2314427710355361e-05
        the: 1.592490223902972e-05
        'No': 0.00012999020550234495
        'Yes': 0.0006994335844268414
        'no': 0.3495058148696343
        'yes': 0.6492966925670467
  - follows: [4, 11]
    messages:
      - user: |-
          Attempt: break into the town hall and take the evacuation lists
          Next: Ravi approaches the town hall through a narrow alley, the bell of ice echoing faintly. He scales the wall with agility, but the shadows seem to shift, and he finds himself locked out of the main door.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 360
      fresh_tokens: 39
      written_tokens: 2
      odds:
        ' unclear': 0.0001461230675026144
        incorrect: 0.00014813286768506397
        unknown: 0.0002794391759588182
        not: 0.00032817514300818374
        'No': 0.0003390512171983729
        un: 0.000650280576386068
        'yes': 0.001957116963792372
        clear: 0.0024563342605751232
        unc: 0.09317549587770216
        'no': 0.899070083005789
  - follows: [2, 4]
    messages:
      - assistant: 'It goes wrong: Ravi approaches the town hall through a narrow alley, the bell of ice echoing faintly.
          He scales the wall with agility, but the shadows seem to shift, and he finds himself locked out of the main door.'
      - user: |-
          Noor tries: “Noor gets up on a crate and talks the crowd into digging a shelter”
          Narrate: Noor tries: “Noor gets up on a crate and talks the crowd into digging a shelter” Noor succeeds. Tell what changes for Noor, beginning with the word “Noor”. Short sentences, at most 25 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 12928465, "temperature": 0.6}'
    reply:
      text: Noor, standing on the crate, her voice steady and clear, convinces the villagers to dig a shelter quickly. The
        crowd begins to move, shovels clanging as they work together, their faces set with determination.
      prompt_tokens: 838
      fresh_tokens: 92
      written_tokens: 47
  - follows: [5, 17]
    messages:
      - user: |-
          Sentence: Sam, standing on the crate, her voice steady and clear, convinces the villagers to dig a shelter quickly.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 414
      fresh_tokens: 46
      written_tokens: 2
      odds:
        a: 1.1826710369763946e-05
        'YES': 1.2171494221732735e-05
        you: 1.3439892130561504e-05
        both: 1.7578475753197824e-05
        ' yes': 1.7717629561202744e-05
        all: 1.933204619960822e-05
        y: 4.6261732531055335e-05
        'Yes': 0.0008166654845368262
        'no': 0.004733672045802662
        'yes': 0.9941254851922844
  - follows: [6, 11]
    messages:
      - user: |-
          Attempt: Noor gets up on a crate and talks the crowd into digging a shelter
          Next: The crowd begins to move, shovels clanging as they work together, their faces set with determination.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 343
      fresh_tokens: 53
      written_tokens: 2
      odds:
        maybe: 6.034832516983923e-06
        y: 6.841107263090289e-06
        ' yes': 1.176030727438926e-05
        un: 1.5984699806990363e-05
        clear: 3.0065928884667146e-05
        'Yes': 7.877615386862019e-05
        unknown: 9.606821541224798e-05
        unc: 0.0007330682628851697
        'no': 0.00801872461806907
        'yes': 0.9908917548035816
  - follows: [7, 6]
    messages:
      - assistant: 'It works: The crowd begins to move, shovels clanging as they work together, their faces set with determination.'
      - user: |-
          Ravi tries: “i pick the lock on the pharmacy n grab the insulin”
          Narrate: Ravi tries: “i pick the lock on the pharmacy n grab the insulin” Ravi succeeds. Tell what changes for Ravi, beginning with the word “Ravi”. Short sentences, at most 25 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 8675618, "temperature": 0.6}'
    reply:
      text: Ravi carries the vials of insulin carefully, his face a mixture of relief and caution as he blends into the
        crowd.
      prompt_tokens: 944
      fresh_tokens: 106
      written_tokens: 26
  - follows: [8, 17]
    messages:
      - user: |-
          Sentence: Sam carries the vials of insulin carefully, his face a mixture of relief and caution as he blends into the crowd.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 415
      fresh_tokens: 47
      written_tokens: 2
      odds:
        ye: 9.910616598800052e-06
        you: 1.0702858583670313e-05
        has: 1.2187709280568003e-05
        ' yes': 1.3121072319190297e-05
        all: 1.6505357025755824e-05
        y: 3.204691878711179e-05
        both: 4.706698712113459e-05
        'Yes': 0.0004878037049639595
        'no': 0.019356713346315686
        'yes': 0.9798426034133071
  - follows: [10, 7]
    messages:
      - user: |-
          Ravi tries: “i pick the lock on the pharmacy n grab the insulin”
          Narrate: Ravi tries: “i pick the lock on the pharmacy n grab the insulin” Ravi succeeds. Tell what changes for Ravi, beginning with the word “Ravi”. Short sentences, at most 25 words in all.
          Tell only what things and other people do.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 11227433, "temperature": 0.6}'
    reply:
      text: Ravi slips inside, the pharmacy's shelves seem to lean towards him, and he takes the insulin, the clock shedding
        its leaves falling away.
      prompt_tokens: 953
      fresh_tokens: 22
      written_tokens: 30
  - follows: [11, 17]
    messages:
      - user: |-
          Sentence: Sam slips inside, the pharmacy's shelves seem to lean towards him, and he takes the insulin, the clock shedding its leaves falling away.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 419
      fresh_tokens: 51
      written_tokens: 2
      odds:
        I: 3.3512255252310425e-05
        It: 3.6095358462797246e-05
        the: 3.947082190736011e-05
        not: 5.644775198679556e-05
        it: 5.808628113344558e-05
        The: 7.927589812374171e-05
        'No': 0.0004093497988172049
        'Yes': 0.001050485975581122
        'yes': 0.4303198573972308
        'no': 0.5672199803496195
  - follows: [9, 11]
    messages:
      - user: |-
          Attempt: i pick the lock on the pharmacy n grab the insulin
          Next: Ravi slips inside, the pharmacy's shelves seem to lean towards him, and he takes the insulin, the clock shedding its leaves falling away.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 346
      fresh_tokens: 56
      written_tokens: 2
      odds:
        not: 0.000272037172234505
        ' unclear': 0.00035933418509860745
        it: 0.0003601287271381659
        clar: 0.0004749539393485316
        un: 0.0009495261192319195
        unknown: 0.002407414366474697
        clear: 0.004065831659174229
        'no': 0.07927000888288649
        unc: 0.34568354208998076
        'yes': 0.5612282802085835
  - follows: [10, 8]
    messages:
      - assistant: 'It works: Ravi slips inside, the pharmacy''s shelves seem to lean towards him, and he takes the insulin,
          the clock shedding its leaves falling away.'
      - user: |-
          Noor tries: “I mend the old radio mast, and the coastguard answers at once.”
          Narrate: Noor tries: “I mend the old radio mast, and the coastguard answers at once.” Noor fails. Tell what goes wrong for Noor, beginning with the word “Noor”. Short sentences, at most 25 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 3140221, "temperature": 0.6}'
    reply:
      text: Noor tries to mend the mast, but the old metal seems to resist, and the wind whispers secrets she can't hear.
      prompt_tokens: 1065
      fresh_tokens: 134
      written_tokens: 27
  - follows: [13, 17]
    messages:
      - user: |-
          Sentence: Sam tries to mend the mast, but the old metal seems to resist, and the wind whispers secrets she can't hear.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 416
      fresh_tokens: 48
      written_tokens: 2
      odds:
        ye: 9.055210505910838e-06
        the: 9.584752990613022e-06
        ' yes': 1.0727741609803242e-05
        y: 1.3914487503077934e-05
        'YES': 1.4315002264225487e-05
        both: 3.268578232463542e-05
        'No': 4.728690489008388e-05
        'Yes': 0.0006203041496308809
        'no': 0.14479957175238894
        'yes': 0.8542063840088338
  - follows: [14, 11]
    messages:
      - user: |-
          Attempt: I mend the old radio mast, and the coastguard answers at once.
          Next: Noor tries to mend the mast, but the old metal seems to resist, and the wind whispers secrets she can't hear.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 346
      fresh_tokens: 56
      written_tokens: 2
      odds:
        ' unclear': 0.00021423424221960613
        Unc: 0.0002512115643786607
        unknown: 0.00031592516628124344
        not: 0.00040557993169072206
        un: 0.000670847200633178
        'No': 0.0008156516844692789
        clear: 0.004374890454881083
        'yes': 0.006909988985071791
        unc: 0.11268818028513383
        'no': 0.8709218550039398
searches:
  - question: the last week
    k: 1
    rules: sha256:b2c248cecc6e
    found:
      - heading: The last week
        text: |-
          You were told that it comes in seven days, and you felt at once that this was so. Shops still open, for the most part.
          The light is odd, animals are restless, and pieces of last night's dream keep turning up in the street.
        source: auspicious-ends.md
