# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is #TWEENHEIST: A Dystopian Social Media RPG. Corporations own everything and algorithms run it. Rival crews of bold twelve-year-olds raid the Megacorp for loot, posting every move on the Sociosphere while the world smoulders. The voice is breathless, funny and very online, in short posts. The danger is cartoonish, and everything stays fit for children.

          The players are Bram, Noor. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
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
          Background: The sky is sponsored. Drones mark homework, doors have subscription plans and every grown-up is too busy scrolling to look
          down. Nobody suspects a kid with a backpack.
          Narrate: Describe a city at night, covered in adverts and drones, where one corporation runs everything. At most 30 words.
    options: '{"max_tokens": 84, "seed": 1494281, "temperature": 0.7}'
    reply:
      text: The city hums with the glow of megacorp's ads, every rooftop a billboard. Drones zip through the air, their
        screens flickering with homework, homework, homework. The sky is a sea of sponsored views, with the megacorp's logo
        always lurking. Behind the scenes, a shadowy crew of teens plans their heist.
      prompt_tokens: 457
      fresh_tokens: 386
      written_tokens: 72
  - follows: [1, 3]
    messages:
      - user: |-
          Scene: Heist 1
          Bram: [gif: The last Skip Ad button, spinning] 📍 A server farm under the water park 🔒 Lasers, and a very long user agreement #SnackAttack #NoCurfew #TWEENHEIST
          Noor: Nobody expects a kid to sing in here.
          Bram (Going for the getaway): I grab the loot and race my way out!
          Noor likes Bram's Action (roller shoes).
          This job takes Speed: fastest reply.
          Bram's Action is the Turning Point.
          It was fast, and it works.
          #SnackAttack gets away with Loot worth 8.
          Narrate: The crew #SnackAttack escapes with the loot. Tell how the corporation reacts to its loss. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13033264, "temperature": 0.7}'
    reply:
      text: 'The megacorp''s servers hum with panic as its security drones crash down, their systems fried by the heist.
        The megacorp''s CEO, scrolling through the Sociosphere, notices the post of the missing loot. A red alert flashes,
        and the megacorp''s algorithms begin to purge the story, but the damage is done: the megacorp''s face is now marked
        by the daring heist of'
      finish: length
      prompt_tokens: 703
      fresh_tokens: 681
      written_tokens: 84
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
