# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is In Our Courts. Kids from the inner city play street basketball against demons, with their futures as the stake. Each possession is also a hard moment in a kid's real life: money, school, family, the law. The voice is quick, grounded and warm towards the kids. The demons are smooth and patient.

          The players are Idris, Juno, Tomas. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: Picking teams
          Idris (Which team are you on?): Kids
          Idris (What is your talent?): I do sums faster than the till.
          Juno (Which team are you on?): Kids
          Juno (What is your talent?): I draw faces so true that people look twice.
          Tomas (Which team are you on?): Demons
          Tomas (What is your vice?): Pride. I tell you that you need nobody.
          Scene: First to 21
          Background: Cracked asphalt between tower blocks, a chain for a net and one floodlight that hums. The visitors cast no shadows.
          Beyond the fence, scenes from the kids' lives slide by like lit trains.
          Narrate: Demons have challenged some city kids to basketball, with their futures as the prize. Describe the court. At most 30 words.
    options: '{"max_tokens": 84, "seed": 4236604, "temperature": 0.7}'
    reply:
      text: The court is a rusty, cracked battleground, the net hanging precariously above a chain. A single light casts
        a halo, spotlighting the faces of the players, their lives mirrored in the floodlit scenes beyond the fence.
      prompt_tokens: 393
      fresh_tokens: 322
      written_tokens: 47
  - follows: [1, 3]
    messages:
      - user: |-
          Tomas (What does Juno face?): Someone has shamed your family online, and the whole school is waiting to see you swing.
          Juno: I put my phone in my locker and walk straight past him to class.
          Juno lines up the shot.
          The Demons score 2. Kids 0, Demons 2.
          Narrate: The shot misses, and it goes badly for Juno. Tell how Juno's trouble turns out, by what other people do. At most 30 words.
    options: '{"max_tokens": 84, "seed": 7488155, "temperature": 0.7}'
    reply:
      text: Juno's classmates gather, shamed and jeering, their faces painted with the shame of Juno's stumble. The demons'
        smug grins grow wider as they walk toward Juno, the pressure of the game bearing down on her.
      prompt_tokens: 558
      fresh_tokens: 487
      written_tokens: 51
searches:
  - question: the court
    k: 1
    rules: sha256:81f0243ad3db
    found:
      - heading: The court
        text: |-
          Cracked asphalt between tower blocks, a chain for a net and one floodlight that hums. The visitors cast no shadows.
          Beyond the fence, scenes from the kids' lives slide by like lit trains.
        source: in-our-courts.md
