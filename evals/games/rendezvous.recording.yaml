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

          The game is Rendezvous. Two people who were once intimate meet after a long time apart. They talk about small things around them because the large things are too hard. The voice is quiet, close and unhurried, attentive to light, weather and small sounds. It never says what either of them feels, and it never decides for them.

          The players are Mabel, Idris. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: You were close once, and it has been a long while. Now you are in the same place, and ordinary things seem unusually
          sharp: a draught, a far-off voice, the way the light falls. It is easier to look at them than at each other. The
          authors wrote the game for two people who are far apart and miss one another.
          How you were: cosy.
          Why you parted: ambition.
          What you cannot talk about: transition.
          Where you meet: the backyard of one of your houses.
          Scene: After all this time
          Narrate: Two people, once close, meet again. The place is the backyard of one of your houses. Describe only its light and sounds. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 16673132, "temperature": 0.6}'
    reply:
      text: Mabel sits on the porch, the sun casts long shadows. Idris is in the back yard, the wind whistles through the
        trees. A cat watches them, the birds chirp, and the air is crisp.
      prompt_tokens: 407
      fresh_tokens: 261
      written_tokens: 47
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
          Sentence: Sam sits on the porch, the sun casts long shadows.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 403
      fresh_tokens: 35
      written_tokens: 2
      odds:
        neutral: 8.776334760915101e-06
        the: 9.599691436380181e-06
        The: 1.3668761769704442e-05
        it: 1.6745783810411266e-05
        not: 2.860215471136968e-05
        'Yes': 3.3791171962846356e-05
        none: 3.673205845809583e-05
        'No': 0.00021162205829473616
        'yes': 0.01661555583260867
        'no': 0.9828640223813243
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: Sam is in the back yard, the wind whistles through the trees.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 406
      fresh_tokens: 38
      written_tokens: 2
      odds:
        ' no': 7.967445452227967e-06
        It: 1.0150546832334918e-05
        The: 1.0615457263842887e-05
        neutral: 1.9117337844600294e-05
        it: 2.7376175215822706e-05
        none: 2.9956768311321342e-05
        not: 3.654536696557577e-05
        'No': 0.00021619039464434306
        'yes': 0.0012122510918453633
        'no': 0.9983024596687795
  - follows: [1, 3]
    messages:
      - user: |-
          Mabel says: “A plane's tail light, crawling across the sky without a sound.”
          Idris (Pay a compliment): I was looking at you, to be honest. You look wonderful.
          Idris says: “A weed growing out of a crack, with one ridiculous yellow flower.”
          Mabel (Avoid a painful subject): Let's not talk about that. Look, I think it is going to rain.
          Mabel says: “A light that keeps flickering and ticking. Nobody has come to fix it, and I cannot stop counting.”
          Idris (Suggest something to do): Let's find something terrible to eat and split it.
          Idris says: “A single glove that someone has propped up where its owner might see it. It is damp right through.”
          Mabel (Say what went unsaid): I should have said it then: I wanted you to ask me to stay.
          Mabel says: “A radio somewhere out of sight, too far off for words. I nearly know the tune.”
          Idris (Share a memory): Do you remember the night we missed the last train and walked home?
          Idris says: “A paper cup with lipstick on the rim, still warm. Somebody left in a hurry.”
          Mabel (Come closer): I move over until our shoulders touch.
          Scene: Time to go
          Mabel wants to leave together. Idris wants to leave together.
          Mabel (What weight has lifted from you?): I had thought it was all my fault. I do not think so now.
          Idris (What weight has lifted from you?): I was afraid that I had imagined us. I had not.
          Narrate: The two have left side by side. Describe the meeting place now that it is empty. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8400734, "temperature": 0.6}'
    reply:
      text: The backyard is still, the sun has dipped below the horizon. The cat is gone, the trees stand tall, the wind
        has died. The porch is empty too, the chairs pushed back from the railing.
      prompt_tokens: 834
      fresh_tokens: 381
      written_tokens: 43
searches:
  - question: the mood of the meeting
    k: 1
    rules: sha256:fc13387b7500
    found:
      - heading: The mood of the meeting
        text: |-
          You were close once, and it has been a long while. Now you are in the same place, and ordinary things seem unusually
          sharp: a draught, a far-off voice, the way the light falls. It is easier to look at them than at each other. The
          authors wrote the game for two people who are far apart and miss one another.
        source: rendezvous.md
grades:
  - asked: line
    of: sha256:6a9910f152a6
    by: local
    score: 0.47
    why: 'nothing in it takes up “Here it is: the backyard of one of your houses. You have both come.”'
  - asked: agency
    of: sha256:6a9910f152a6
    by: local
    score: 0.9
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:6a9910f152a6
    by: local
    score: 0.83
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:c8eb5bd7bb94
    by: local
    score: 0.44
    why: nothing in it takes up “I was afraid that I had imagined us. I had not.”
  - asked: agency
    of: sha256:c8eb5bd7bb94
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:c8eb5bd7bb94
    by: local
    score: 0.73
    why: no sentence is much like an earlier one
