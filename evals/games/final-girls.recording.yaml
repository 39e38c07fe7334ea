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

          The game is Final Girls. The last night of a slasher film. A few young women, all that remain of their group, hide by one candle from a killer who never tires. They are hurt, angry and tougher than anyone thought. The voice is low, tense and on their side, and never dwells on gore.

          The players are Wren, Otto. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Your friends are gone. Whoever took them is out in the dark, and will keep coming until one side or the other is dead.
          There is a single candle, a stick of red lipstick, and each other. This is the night the killer loses.
          Scene: One candle, and the lights off
          Narrate: Describe a sound outside the dark room where the last survivors of a killer huddle round one candle. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4513272, "temperature": 0.6}'
    reply:
      text: The creak of the door, a shadow on the wall. The killer's first step into the room. Wren's hand tightens around
        the candle.
      prompt_tokens: 342
      fresh_tokens: 342
      written_tokens: 33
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
          Sentence: Sam's hand tightens around the candle.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 400
      fresh_tokens: 400
      written_tokens: 2
      odds:
        it: 8.288728521708501e-06
        'YES': 8.668951814827712e-06
        ' yes': 9.551811682479246e-06
        y: 1.1178770983672987e-05
        unknown: 1.1388603711354559e-05
        maybe: 1.269674173768816e-05
        'No': 2.0834046030864722e-05
        'Yes': 0.0002706860293600433
        'no': 0.12642585611328733
        'yes': 0.8730349593921657
  - follows: [1, 2]
    messages:
      - assistant: The creak of the door, a shadow on the wall. The killer's first step into the room.
      - user: |-
          Wren (How did you only just get away this time, and why will that never work twice?): I swam for it under the jetty. I cannot lift that arm any more.
          Wren draws a red mark: ankle.
          Narrate: Tell one sign of the killer coming nearer, which echoes what Wren has just told: “I swam for it under the jetty. I cannot lift that arm any more.” End with something for Otto to notice. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4501318, "temperature": 0.6}'
    reply:
      text: The door creaks again, the red mark on Wren's ankle glows faintly.
      prompt_tokens: 485
      fresh_tokens: 121
      written_tokens: 21
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: The door creaks again, the red mark on Sam's ankle glows faintly.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 410
      fresh_tokens: 43
      written_tokens: 2
      odds:
        ' no': 5.259494615915742e-06
        does: 6.5181567931878965e-06
        none: 1.009220729984533e-05
        unknown: 1.15553343349628e-05
        it: 1.312513974914002e-05
        not: 2.1235926385620225e-05
        'Yes': 0.00012677425541497377
        'No': 0.00030562605936800994
        'yes': 0.07038234100471762
        'no': 0.9289392809326941
  - follows: [3, 5]
    messages:
      - user: |-
          Otto (What was taken from you, back when you still had something to lose?): The belief that the police would come.
          Otto draws a red mark: throat.
          Narrate: Tell one sign of the killer coming nearer, which echoes what Otto has just told: “The belief that the police would come.” Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13324326, "temperature": 0.6}'
    reply:
      text: The door groans, the red mark on Otto's throat pulsates faintly.
      prompt_tokens: 594
      fresh_tokens: 89
      written_tokens: 18
  - follows: [4, 17]
    messages:
      - user: |-
          Sentence: The door groans, the red mark on Sam's throat pulsates faintly.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 408
      fresh_tokens: 39
      written_tokens: 2
      odds:
        a: 6.4431334543171586e-06
        unknown: 7.3214981388229255e-06
        none: 8.06100954166113e-06
        does: 8.182409713361034e-06
        it: 1.374963799088675e-05
        not: 2.00829473034846e-05
        'No': 0.000226644467508106
        'Yes': 0.00027023026894166787
        'yes': 0.1834285166291273
        'no': 0.8157561371474097
  - follows: [5, 7]
    messages:
      - user: |-
          Wren (The killer has caught you. Tell us of your death.): I went back for the keys. I got them as far as the porch, and threw them.
          Wren draws a red mark: palm.
          Wren is dead.
          Narrate: Wren has died as she told it. Tell what the others hear of it. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 7488155, "temperature": 0.6}'
    reply:
      text: Wren's voice fades, and a thud echoes from the porch.
      prompt_tokens: 706
      fresh_tokens: 95
      written_tokens: 16
  - follows: [6, 17]
    messages:
      - user: |-
          Sentence: Sam's voice fades, and a thud echoes from the porch.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 405
      fresh_tokens: 38
      written_tokens: 2
      odds:
        the: 9.406325674292848e-06
        none: 1.1203446193266065e-05
        maybe: 1.3571952293242146e-05
        it: 3.266353338435194e-05
        unknown: 4.542197315642004e-05
        not: 6.119076710775067e-05
        'Yes': 0.00020543551275475276
        'No': 0.00034103652170223455
        'yes': 0.08889833550252041
        'no': 0.9101105355806758
  - follows: [7, 9]
    messages:
      - user: |-
          Scene: Otto, the last one standing
          Otto blows out the candle.
          Otto says: “I use everything the others learned. I say their names as I do it, and I make sure.”
          Scene: Lights on
          Wren's scars: ankle and palm.
          Otto's scars: throat.
          Narrate: Describe the lights coming on, and the girls' proud red lipstick scars. The killer is dead for good. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13033264, "temperature": 0.6}'
    reply:
      text: The lights flicker to life, revealing the girls' red lipstick scars and Otto's own, the killer vanquished.
      prompt_tokens: 834
      fresh_tokens: 113
      written_tokens: 26
  - follows: [8, 17]
    messages:
      - user: |-
          Sentence: The lights flicker to life, revealing the girls' red lipstick scars and Sam's own, the killer vanquished.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 416
      fresh_tokens: 49
      written_tokens: 2
      odds:
        the: 2.891459000985314e-05
        unknown: 3.2387313867006373e-05
        It: 4.360634029126615e-05
        The: 4.9052713554576493e-05
        it: 7.482085552602236e-05
        not: 8.827257385551845e-05
        'No': 0.0007851009439371123
        'Yes': 0.0008099207598279871
        'yes': 0.17899323850975685
        'no': 0.8184633206714934
searches:
  - question: the longest night
    k: 1
    rules: sha256:c76e213aa472
    found:
      - heading: The longest night
        text: |-
          Your friends are gone. Whoever took them is out in the dark, and will keep coming until one side or the other is dead.
          There is a single candle, a stick of red lipstick, and each other. This is the night the killer loses.
        source: final-girls.md
grades:
  - asked: line
    of: sha256:19f66257e112
    by: local
    score: 0.7
    why: it takes up “The candle is lit and the lights are off. Somewhere outside, the killer is still looking.”
  - asked: agency
    of: sha256:19f66257e112
    by: local
    score: 0.88
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:19f66257e112
    by: local
    score: 0.81
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:ea1d252db214
    by: local
    score: 0.58
    why: it takes up “Describe a sound outside the dark room where the last survivors of a killer huddle round one candle.”
  - asked: agency
    of: sha256:ea1d252db214
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:ea1d252db214
    by: local
    score: 0.81
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:3cf0045cd9d3
    by: local
    score: 0.49
    why: nothing in it takes up “I swam for it under the jetty. I cannot lift that arm any more.”
  - asked: agency
    of: sha256:3cf0045cd9d3
    by: local
    score: 0.96
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:3cf0045cd9d3
    by: local
    score: 0.67
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:e031926ec00d
    by: local
    score: 0.55
    why: 'it takes up “Tell one sign of the killer coming nearer, which echoes what Otto has just told: “The belief that
      the police would come.””'
  - asked: agency
    of: sha256:e031926ec00d
    by: local
    score: 0.94
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:e031926ec00d
    by: local
    score: 0.63
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:1189d98ab45c
    by: local
    score: 0.52
    why: it takes up “Wren has died as she told it. Tell what the others hear of it.”
  - asked: agency
    of: sha256:1189d98ab45c
    by: local
    score: 0.95
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:1189d98ab45c
    by: local
    score: 0.65
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:9ca68d7151b6
    by: local
    score: 0.76
    why: it takes up “Describe the lights coming on, and the girls' proud red lipstick scars. The killer is dead for good.”
  - asked: agency
    of: sha256:9ca68d7151b6
    by: local
    score: 0.77
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:9ca68d7151b6
    by: local
    score: 0.75
    why: no sentence is much like an earlier one
