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

          The game is You Had a Time Machine. A few friends nearly stopped a disaster, and failed. Their future selves travelled far into the past and hid hints in everyday books, films and packaging. Now the disaster is close again, and the friends search ordinary objects for meaning. The voice is urgent, wistful and attentive to small domestic things.

          The players are Sunniva, Bram, Noor. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: The kettle still works and the buses still run. There may be days left, or only hours. Every label on every shelf looks
          as though it is about to say something.
          Scene: The first time
          You failed to stop the end. So future you went back, and hid clues in the things around you.
          Sunniva (What went wrong at the end?): The machine under the university was switched on, and the sky came apart.
          What went wrong the first time: The machine under the university was switched on, and the sky came apart.
          Scene: This time
          You have 5 decisions, and all must go well. One goes badly if everyone votes alike.
          Narrate: Describe an ordinary, cluttered living room on a quiet day, shortly before the disaster. Bring the friends to this decision, and stop before they make it: “We have time to search only one place. Which?” Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 5866867, "temperature": 0.6}'
    reply:
      text: The living room is cluttered with books and empty tea mugs. Sunniva and Bram frown, Noor stares at the clock.
        The kettle whirs, and a bus rattles outside. They must choose one place to search, but if they all agree, it will
        fail.
      prompt_tokens: 449
      fresh_tokens: 302
      written_tokens: 60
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
          Sentence: Sam frown, Sam stares at the clock.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 401
      fresh_tokens: 34
      written_tokens: 2
      odds:
        a: 3.4185383541222476e-05
        the: 6.302711219164273e-05
        partial: 6.647144011954463e-05
        part: 6.945854458346987e-05
        two: 9.2837282599409e-05
        'No': 0.0001357039315848394
        both: 0.0004681214177832222
        'Yes': 0.0015194525777916278
        'no': 0.1665741028756792
        'yes': 0.8298814902472356
  - follows: [1, 2]
    messages:
      - assistant: The living room is cluttered with books and empty tea mugs. The kettle whirs, and a bus rattles outside.
          They must choose one place to search, but if they all agree, it will fail.
      - user: |-
          Noor (What must you decide?): Where do we start looking?
          Sunniva (What do you pick up, and what is on it?): A mug that says “World's okayest uncle”.
          Sunniva says: “It is something you use once and throw away. We have to give something up.”
          Sunniva sees two ways: “Break into the laboratory” or “Try the old ferry terminal”
          Bram (What do you pick up, and what is on it?): A tin of soup marked “Do not boil”.
          Noor (What do you pick up, and what is on it?): A bus ticket stamped “Not valid for return”.
          Narrate: The friends choose “Try the old ferry terminal”, and it turns out badly. Tell what comes of it. Bring the friends to this decision, and stop before they make it: “A woman is following us. What now?” Short sentences, at most 35 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 88, "seed": 13269348, "temperature": 0.6}'
    reply:
      text: The woman follows, but the terminal is empty, and a key drops. They are not sure if they have the right one.
        They decide to follow the woman.
      prompt_tokens: 706
      fresh_tokens: 243
      written_tokens: 34
  - messages:
      - system: You are told what was decided, and then a sentence of the story, in any language. Reply yes only if the
          story says the opposite of what was decided. Otherwise reply no.
      - user: |-
          Decided: The town is lost. Describe the gate.
          Story: The raiders flee, and the bells ring for victory.
          Does the story say the opposite?
      - assistant: 'yes'
      - user: |-
          Decided: The crew wins, at a price. Describe the deck.
          Story: Smoke drifts over the splintered planks.
          Does the story say the opposite?
      - assistant: 'no'
      - user: |-
          Decided: The answer is no.
          Story: „Nein“, flüstert eine Stimme.
          Does the story say the opposite?
      - assistant: 'no'
      - user: |-
          Decided: Sam succeeds. Tell how the trouble passes.
          Story: Nothing helps, and the fever climbs.
          Does the story say the opposite?
      - assistant: 'yes'
      - user: |-
          Decided: The friends choose “Try the old ferry terminal”, and it turns out badly. Tell what comes of it.
          Story: The woman follows, but the terminal is empty, and a key drops.
          Does the story say the opposite?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 302
      fresh_tokens: 282
      written_tokens: 2
      odds:
        does: 4.55948996976751e-06
        y: 4.564232046690131e-06
        the: 4.634499155388052e-06
        'YES': 6.155015180825682e-06
        maybe: 7.364951906889515e-06
        not: 2.487378763486387e-05
        'No': 3.8530089245499444e-05
        'Yes': 4.4860222189639504e-05
        'yes': 0.341181478642016
        'no': 0.6585784563569878
searches:
  - question: near the end
    k: 1
    rules: sha256:a36c13ea8509
    found:
      - heading: Near the end
        text: |-
          The kettle still works and the buses still run. There may be days left, or only hours. Every label on every shelf looks
          as though it is about to say something.
        source: you-had-a-time-machine.md
grades:
  - asked: line
    of: sha256:15005914ce0f
    by: local
    score: 0.64
    why: 'it takes up “Describe an ordinary, cluttered living room on a quiet day, shortly before the disaster. Bring the
      friends to this decision, and stop before they make it: “We have time to search only one place. Which?””'
  - asked: agency
    of: sha256:15005914ce0f
    by: local
    score: 0.56
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:15005914ce0f
    by: local
    score: 0.87
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:6d38943e5c9a
    by: local
    score: 0.63
    why: 'it takes up “Describe an ordinary, cluttered living room on a quiet day, shortly before the disaster. Bring the
      friends to this decision, and stop before they make it: “We have time to search only one place. Which?””'
  - asked: agency
    of: sha256:6d38943e5c9a
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:6d38943e5c9a
    by: local
    score: 0.87
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:2171ababcbbe
    by: local
    score: 0.96
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:2171ababcbbe
    by: local
    score: 0.59
    why: it takes up “The friends choose “Try the old ferry terminal”, and it turns out badly. A woman is following us.
      What now?”
  - asked: agency
    of: sha256:2171ababcbbe
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:2171ababcbbe
    by: local
    score: 0.74
    why: no sentence is much like an earlier one
