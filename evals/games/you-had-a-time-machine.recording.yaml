# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is You Had a Time Machine. A few friends nearly stopped a disaster, and failed. Their future selves travelled far into the past and hid hints in everyday books, films and packaging. Now the disaster is close again, and the friends search ordinary objects for meaning. The voice is urgent, wistful and attentive to small domestic things.

          The players are Sunniva, Bram, Noor. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: The first time
          You failed to stop the end. So future you went back, and hid clues in the things around you.
          Sunniva (What went wrong at the end?): The machine under the university was switched on, and the sky came apart.
          What went wrong the first time: The machine under the university was switched on, and the sky came apart.
          Scene: This time
          You have 5 decisions, and all must go well. One goes badly if everyone votes alike.
          Background: The kettle still works and the buses still run. There may be days left, or only hours. Every label on every shelf looks
          as though it is about to say something.
          Narrate: Describe an ordinary, cluttered living room on a quiet day, shortly before the disaster. At most 30 words.
    options: '{"max_tokens": 84, "seed": 16673132, "temperature": 0.7}'
    reply:
      text: The room is a tangle of books, a half-empty mug, and a single radio playing old jazz. A calendar hangs crooked
        on the wall, and the air smells faintly of yesterday's dinner.
      prompt_tokens: 389
      fresh_tokens: 317
      written_tokens: 43
  - follows: [1, 3]
    messages:
      - user: |-
          Noor: Where do we start looking?
          Sunniva (What do you pick up, and what is on it?): A mug that says “World's okayest uncle”.
          Noor (What do you pick up, and what is on it?): A bus ticket stamped “Not valid for return”.
          Bram (What do you pick up, and what is on it?): A film whose case shows two sisters, back to back.
          Sunniva: It is something you use once and throw away. We have to give something up.
          Sunniva sees two ways: “Break into the laboratory” or “Try the old ferry terminal”
          Narrate: The friends choose “Try the old ferry terminal”, and it turns out badly. Tell what comes of it. At most 30 words.
    options: '{"max_tokens": 84, "seed": 7488155, "temperature": 0.7}'
    reply:
      text: The ferry terminal is empty, except for a faded sign that reads “Closed for maintenance”. A rusted key in the
        lock looks like it hasn't been turned in years. The room's air grows cold, and the radio plays a new, strange tune.
      prompt_tokens: 606
      fresh_tokens: 175
      written_tokens: 53
searches:
  - question: near the end
    k: 1
    rules: sha256:c6e7ae00d86a
    found:
      - heading: Near the end
        text: |-
          The kettle still works and the buses still run. There may be days left, or only hours. Every label on every shelf looks
          as though it is about to say something.
        source: you-had-a-time-machine.md
