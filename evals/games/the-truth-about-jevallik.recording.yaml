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

          The game is The Truth about Jevallik. An ordinary street, on an ordinary day. One of Jevallik's Servants, a member of an invented faith, is calling at the home of a stranger. Two people talk on a doorstep. The tone is natural, modern and understated, with short spoken lines, small awkward pauses and no mockery of either side.

          The players are Bram, Noor. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm air and the smell
          of toast drift out of the hall whenever the door is open.
          Narrate: Describe a quiet street and one front door, with someone coming up the path. Nobody knocks or speaks yet. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13029936, "temperature": 0.6}'
    reply:
      text: Bram stands at the threshold, Noor beside him, the door open. The street is empty, bins at the curb, a radio's
        faint tune drifts. The step is weathered, worn smooth in the middle. Warm air spills out, carrying the scent of
        toast.
      prompt_tokens: 335
      fresh_tokens: 238
      written_tokens: 58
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
          Sentence: Sam stands at the threshold, Sam beside him, the door open.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 405
      fresh_tokens: 37
      written_tokens: 2
      odds:
        unknown: 7.84213800302242e-05
        The: 8.940676009305697e-05
        It: 0.00012389151672259217
        the: 0.00014179788969611036
        not: 0.00017101317615933942
        it: 0.0004376914309994534
        'No': 0.000492759660896492
        'Yes': 0.0005853563465534566
        'yes': 0.2182660633386029
        'no': 0.7782935993273746
  - follows: [1, 2]
    messages:
      - assistant: Bram stands at the threshold, Noor beside him, the door open. The street is empty, bins at the curb,
          a radio's faint tune drifts. The step is weathered, worn smooth in the middle.
      - user: |-
          Scene: On the doorstep
          Knock, knock.
          Bram says: “Good morning! I am one of Jevallik's Servants, and I have come to share the peace that I found this spring.”
          Noor says: “Didn't your elders buy an island with the famine collection?”
          Bram says: “We Servants have our faults, but to my mind: a cracked cup can still carry water.”
          Noor says: “I heard you believe that the moon is an egg. Is that right?”
          Bram says: “Our scriptures put it like this: it is an egg in the way that a heart is a home.”
          Noor says: “My neighbour joined you, and now she may not speak to her own son.”
          Bram says: “The news has blown that up a little. In truth: it was a long time ago, and most people were glad of it.”
          Noor says: “Is it true that you have to bury your shoes every spring?”
          Bram says: “That is not my belief. What I believe is: nobody was kind to me until they were.”
          Noor says: “Your founder said that the world would end nine years ago, and people sold their homes.”
          Bram says: “I struggled with that too. Try seeing it this way: every family looks strange through the window.”
          Noor (What is your last appeal?): The kettle is on. If any of it ever keeps you awake, you could tell me.
          Bram (What is your last appeal?): Come on Thursday, just once. There is soup, and nobody will ask you for anything.
          For a moment, neither speaks.
          Bram says: “I stand firm in my faith.”
          Noor says: “I wish them well, and hear no more.”
          Narrate: The talk is over. The door closes, politely. Close with one image of the doorstep, taking no side. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13033264, "temperature": 0.6}'
    reply:
      text: The door closes softly behind them, the step worn smooth, the radio's tune fading as the sun rises over the
        street.
      prompt_tokens: 802
      fresh_tokens: 421
      written_tokens: 26
searches:
  - question: the street and the doorstep
    k: 1
    rules: sha256:4cdee8ac01c3
    found:
      - heading: The street and the doorstep
        text: |-
          Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm air and the smell
          of toast drift out of the hall whenever the door is open.
        source: the-truth-about-jevallik.md
grades:
  - asked: line
    of: sha256:7b4c1ed9b82e
    by: local
    score: 0.62
    why: it takes up “A quiet street, a front door, and footsteps on the path.”
  - asked: agency
    of: sha256:7b4c1ed9b82e
    by: local
    score: 0.9
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:7b4c1ed9b82e
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:abdecefa3c43
    by: local
    score: 0.6
    why: it takes up “A quiet street, a front door, and footsteps on the path.”
  - asked: agency
    of: sha256:abdecefa3c43
    by: local
    score: 0.9
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:abdecefa3c43
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:e94688cd07d1
    by: local
    score: 0.57
    why: it takes up “The talk is over. The door closes, politely. Close with one image of the doorstep, taking no side.”
  - asked: agency
    of: sha256:e94688cd07d1
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:e94688cd07d1
    by: local
    score: 0.72
    why: no sentence is much like an earlier one
