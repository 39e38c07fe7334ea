# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Auspicious Ends. The last seven days before Something arrives. Nobody knows what it is, and nobody doubts it. Every night all the people dream the same strange picture, and by day they try to make it come true. The voice is calm, dreamlike and a little sad, and never explains the Something.

          The players are Ravi, Noor. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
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
          Background: You were told that it comes in seven days, and you felt at once that this was so. Shops still open, for the most part.
          The light is odd, animals are restless, and pieces of last night's dream keep turning up in the street.
          Narrate: Describe how people behave, a week before Something comes, in this place: A mountain observatory and the village that feeds it. Describe one real thing, seen this morning, that looks like what everyone dreamed last night: a giant mending a net. At most 60 words.
    options: '{"max_tokens": 140, "seed": 10089866, "temperature": 0.7}'
    reply:
      text: The mountain observatory's windows gleam with a pale, iridescent light, and the village streets are still bustling,
        though the air is heavy with unease. A giant, its back to the sky, stands on the edge of a frozen lake, its hands
        busily weaving a web of threads, the net seeming to stretch into the heavens. The threads are of a material that
        might have been ice or glass, but whatever they are, they're already woven with the same strange patterns that appeared
        in everyone's dreams last night.
      prompt_tokens: 514
      fresh_tokens: 445
      written_tokens: 109
  - follows: [1, 3]
    messages:
      - user: |-
          Ravi: break into the town hall and take the evacuation lists
          Narrate: Ravi tries: “break into the town hall and take the evacuation lists” Ravi fails. Tell what goes wrong for Ravi, beginning with the word “Ravi”. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8574467, "temperature": 0.7}'
    reply:
      text: Ravi stumbles through the snow-covered streets, the wind whipping his scarf into a frenzy. The town hall looms
        ahead, its stone walls seeming to absorb the chill. Ravi dashes forward, his hands grasping the door handle, but
        the door is locked, the key hidden in a forgotten dream. A burst of light from the window reveals a room filled
        with maps and lists, but the evacuation plans
      finish: length
      prompt_tokens: 695
      fresh_tokens: 73
      written_tokens: 84
  - follows: [2, 4]
    messages:
      - assistant: Ravi stumbles through the snow-covered streets, the wind whipping his scarf into a frenzy. The town hall
          looms ahead, its stone walls seeming to absorb the chill. Ravi dashes forward, his hands grasping the door handle,
          but the door is locked, the key hidden in a forgotten dream.
      - user: |-
          Noor: Noor gets up on a crate and talks the crowd into digging a shelter
          Narrate: Noor tries: “Noor gets up on a crate and talks the crowd into digging a shelter” Noor succeeds. Tell what changes for Noor, beginning with the word “Noor”. At most 30 words.
    options: '{"max_tokens": 84, "seed": 12928465, "temperature": 0.7}'
    reply:
      text: Noor stands on a crate, her voice rising above the wind, as she gestures to the villagers gathered around the
        town hall. They listen, drawn by her words, and soon a chorus of shovels and shouts fills the air, as the crowd
        begins to dig a shelter beneath the observatory's foundations.
      prompt_tokens: 839
      fresh_tokens: 137
      written_tokens: 64
  - follows: [3, 7]
    messages:
      - user: |-
          Ravi: i pick the lock on the pharmacy n grab the insulin
          Narrate: Ravi tries: “i pick the lock on the pharmacy n grab the insulin” Ravi succeeds. Tell what changes for Ravi, beginning with the word “Ravi”. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8675618, "temperature": 0.7}'
    reply:
      text: Ravi's fingers dance over the keyhole, the groaning hinges yielding to his touch as the lock clicks open. He
        slips inside, his hands moving deftly, his eyes scanning the shelves for the familiar vials. A few seconds later,
        he's holding the insulin, its label peeling back, and slipping into his pocket.
      prompt_tokens: 976
      fresh_tokens: 74
      written_tokens: 70
  - follows: [4, 9]
    messages:
      - user: |-
          Noor: I mend the old radio mast, and the coastguard answers at once.
          Narrate: Noor tries: “I mend the old radio mast, and the coastguard answers at once.” Noor fails. Tell what goes wrong for Noor, beginning with the word “Noor”. At most 30 words.
    options: '{"max_tokens": 84, "seed": 3140221, "temperature": 0.7}'
    reply:
      text: Noor settles onto the crate, her hands moving with practiced precision as she wraps the old radio mast in a
        tangle of wire and tape. But as she finishes, the mast seems to sag, its signal faltering, and the coastguard's
        voice fades, replaced by an eerie silence.
      prompt_tokens: 1126
      fresh_tokens: 81
      written_tokens: 60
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
