# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is We Who Once Ruled. The last vampires in the world meet, masked, in a ruined hall. Each once held some decadent power that time or mortals have taken away. They boast, gloat, envy and at last destroy each other. The voice is grand, cold and spiteful, with grief showing through the cracks.

          The players are Tomas, Pia, Ravi. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          You are the last vampires. Envy reddens a mask, a wholly red mask must kill, and one will remain.
          Tomas (What mask do you wear?): Cracked porcelain, with a courtier's small smile.
          Pia (What mask do you wear?): A plague doctor's beak, bleached white.
          Ravi (What mask do you wear?): A bridal veil, stiffened with candle wax.
          Scene: The last court
          Background: Rain falls through the roof of what was a ballroom. The mirrors show an empty room. Beyond the shutters glows a mortal
          city that has forgotten how to be afraid.
          Narrate: Describe the ruined ballroom where the last vampires in the world gather, masked. At most 30 words.
    options: '{"max_tokens": 84, "seed": 4501318, "temperature": 0.7}'
    reply:
      text: The last vampires gather in a cracked ballroom, the mirrors reflecting a world they once ruled, now empty and
        cold. Rain drips from the shattered glass, while the shutters glow with the flickering lights of a forgotten city,
        a testament to human fear long lost.
      prompt_tokens: 378
      fresh_tokens: 306
      written_tokens: 56
  - follows: [1, 3]
    messages:
      - user: |-
          Tomas: I once ruled a winter court where one masquerade lasted forty years.
          Pia: But I envied it and whispered your resting place to the priests.
          Tomas prevails, and Pia takes a black mark.
          Pia: I never learned the name of the first one.
          Nobody answers. Pia hides the black under red.
          Ravi: I once ruled the opera, and no curtain rose until I had fed.
          Tomas: But I envied it and wore your face for a year, signing whatever I pleased.
          Tomas prevails, and Ravi takes a black mark.
          Tomas turns on Ravi.
          Tomas: I have come for you and I have taken the shutters from every eastern window.
          Ravi: I made you, and I call back every drop that I gave.
          Tomas has destroyed Ravi, who is Twice-Dead and will never speak again.
          Narrate: Describe the mask of Ravi breaking, as Tomas destroys them. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13033264, "temperature": 0.7}'
    reply:
      text: The bridal veil of Ravi shatters, its waxen petals falling, as Tomas' words cut through the veil of illusion,
        leaving Ravi's mask in tatters and his form Twice-Dead and silenced.
      prompt_tokens: 655
      fresh_tokens: 222
      written_tokens: 44
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is We Who Once Ruled. The last vampires in the world meet, masked, in a ruined hall. Each once held some decadent power that time or mortals have taken away. They boast, gloat, envy and at last destroy each other. The voice is grand, cold and spiteful, with grief showing through the cracks.

          The players are Tomas, Pia, Ravi. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Rain falls through the roof of what was a ballroom. The mirrors show an empty room. Beyond the shutters glows a mortal
          city that has forgotten how to be afraid.
          You are the last vampires. Envy reddens a mask, a wholly red mask must kill, and one will remain.
          Tomas (What mask do you wear?): Cracked porcelain, with a courtier's small smile.
          Pia (What mask do you wear?): A plague doctor's beak, bleached white.
          Ravi (What mask do you wear?): A bridal veil, stiffened with candle wax.
          Scene: The last court
          Narrate: Describe the ruined ballroom where the last vampires in the world gather, masked. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4501318, "temperature": 0.6}'
    reply:
      text: The chandelier hangs crookedly, its crystals dulled by the rain. A table sits in the center, draped in black
        velvet, where a glass of wine waits, untouched. Shadows writhe across the walls, and the mirrors show only the floor,
        where the blood of the dead licks at the edges of the glass
      finish: length
      prompt_tokens: 412
      fresh_tokens: 265
      written_tokens: 66
searches:
  - question: the last court
    k: 1
    rules: sha256:f910a4998a24
    found:
      - heading: The last court
        text: |-
          Rain falls through the roof of what was a ballroom. The mirrors show an empty room. Beyond the shutters glows a mortal
          city that has forgotten how to be afraid.
        source: we-who-once-ruled.md
grades:
  - asked: line
    of: sha256:638a4bfa68ec
    by: local
    score: 0.55
    why: it takes up “A bridal veil, stiffened with candle wax.”
  - asked: agency
    of: sha256:638a4bfa68ec
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:638a4bfa68ec
    by: local
    score: 0.85
    why: no sentence is much like an earlier one
