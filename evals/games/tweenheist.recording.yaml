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

          The game is #TWEENHEIST: A Dystopian Social Media RPG. Corporations own everything and algorithms run it. Rival crews of bold twelve-year-olds raid the Megacorp for loot, posting every move on the Sociosphere while the world smoulders. The voice is breathless, funny and very online, in short posts. The danger is cartoonish, and everything stays fit for children.

          The players are Bram, Noor. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: The sky is sponsored. Drones mark homework, doors have subscription plans and every grown-up is too busy scrolling to look
          down. Nobody suspects a kid with a backpack.
          Scene: Pinned posts
          You are tweens, out to rob the Megacorp one post at a time. First, pin your sheet.
          Bram (What is your profile picture?): Me, mid-backflip.
          Bram (Which five verbs are your Specialties?): moonwalk, sulk, wriggle, calculate, race
          Bram (Which three things do you carry?): calculator, skipping rope, pet rat
          Noor (What is your profile picture?): A pigeon in a crown.
          Noor (Which five verbs are your Specialties?): sing, vault, prank, tiptoe, guess
          Noor (Which three things do you carry?): selfie stick, roller shoes, stickers
          Bram leads #SnackAttack.
          Noor leads #NoCurfew.
          Narrate: Describe a city at night, covered in adverts and drones, where one corporation runs everything. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 1494281, "temperature": 0.6}'
    reply:
      text: The city hums, drones flit, adverts blink, and skyscrapers glow. A single corporation rules the night, their
        ads everywhere, screens everywhere.
      prompt_tokens: 491
      fresh_tokens: 345
      written_tokens: 33
  - follows: [1, 3]
    messages:
      - user: |-
          Scene: Heist 1
          Bram says: “[gif: The last Skip Ad button, spinning] 📍 A server farm under the water park 🔒 Lasers, and a very long user agreement #SnackAttack #NoCurfew #TWEENHEIST”
          Noor says: “Nobody expects a kid to sing in here.”
          Bram (Going for the getaway): I grab the loot and race my way out!
          Noor likes Bram's Action (roller shoes).
          This job takes Speed: fastest reply.
          Bram's Action is the Turning Point.
          It was fast, and it works.
          #SnackAttack gets away with Loot worth 8.
          Narrate: The crew #SnackAttack escapes with the loot. Tell how the corporation reacts to its loss. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13033264, "temperature": 0.6}'
    reply:
      text: The corporation's servers flicker, then freeze. Their drones swarm, but the crew escapes. The Sociosphere lights
        up with rage posts.
      prompt_tokens: 706
      fresh_tokens: 183
      written_tokens: 29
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
          Decided: The crew #SnackAttack escapes with the loot. Tell how the corporation reacts to its loss.
          Story: The corporation's servers flicker, then freeze.
          Does the story say the opposite?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 295
      fresh_tokens: 275
      written_tokens: 2
      odds:
        does: 7.257763218016736e-06
        ' yes': 8.677032786416506e-06
        'YES': 1.1798186824198586e-05
        unknown: 1.240885698751009e-05
        maybe: 1.2797873458887503e-05
        'No': 3.6774119025643424e-05
        not: 3.764166872074443e-05
        'Yes': 7.386684066012788e-05
        'yes': 0.4491185811215141
        'no': 0.5505046399643814
searches:
  - question: the Sociosphere
    k: 1
    rules: sha256:080b912e399e
    found:
      - heading: The Sociosphere
        text: |-
          The sky is sponsored. Drones mark homework, doors have subscription plans and every grown-up is too busy scrolling to look
          down. Nobody suspects a kid with a backpack.
        source: tweenheist.md
grades:
  - asked: line
    of: sha256:0f8bd2827b46
    by: local
    score: 0.79
    why: it takes up “Describe a city at night, covered in adverts and drones, where one corporation runs everything.”
  - asked: agency
    of: sha256:0f8bd2827b46
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:0f8bd2827b46
    by: local
    score: 0.79
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:8e1764b279de
    by: local
    score: 0.22
    why: it reads as a failure, and the rules gave a success
  - asked: line
    of: sha256:8e1764b279de
    by: local
    score: 0.51
    why: 'it takes up “The crew #SnackAttack escapes with the loot. Tell how the corporation reacts to its loss.”'
  - asked: agency
    of: sha256:8e1764b279de
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:8e1764b279de
    by: local
    score: 0.73
    why: no sentence is much like an earlier one
