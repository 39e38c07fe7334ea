# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is 21 Pacts. A city in the 1970s: power cuts, wet concrete, orange streetlight, and newspapers in a panic about the occult. Things from other planes feed here, each craving one human emotion. A few secret magicians stand in their way, with spells made of chalk, wire and bus tickets. The telling is gritty, uncanny and close to home.

          The players are Wren, Otto. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: The city
          Magic can harm a mind in this game. Anyone may strike any harm from the list, now or later.
          The GM adds a place: the Roxy ballroom.
          The GM adds the Sodium Hounds: lean dogs made of orange streetlight; obsessed with fear; tactic: hunting.
          The GM adds the Bright Young Men: clean-cut youths lit from within; obsessed with zeal; tactic: recruiting.
          The city is Marseille.
          Wren adds a place: the covered market.
          Wren adds the Lodgers: coils of cigarette smoke with eyes; obsessed with submission; tactic: possession.
          Wren is the Jackdaw, who steals scraps of other people's magic.
          Wren's Implement: a cracked instant camera.
          Otto adds a place: the old picture house.
          Otto adds the Aldermen: grey suits with nobody inside; obsessed with contempt; tactic: cat's paws.
          Otto is the Knight, who is sworn to stand between the city and the dark.
          Otto's Demesne: a flat above the launderette.
          Scene: Night 1: the Roxy ballroom
          Dawn is 4 hours away, and each spell takes its caster an hour. Earn 6 marks by then to beat the Sodium Hounds. A spell earns 1 mark if its cards add up to between 17 and 20, and 2 for 21 or more.
          Background: The Sodium Hounds are lean dogs of orange streetlight. They leap from lamp to lamp, and let prey run to ripen its fear.
          Background: A mirrorball turns over a sprung floor dusted with talc. The velvet is sticky, and a soul record skips.
          Narrate: Midnight in Marseille, at the Roxy ballroom. A student runs past with one shoe on, and the Sodium Hounds are close behind her. They are lean dogs made of orange streetlight, hungry for fear. Set this scene, and stop before anyone reacts. At most 60 words.
    options: '{"max_tokens": 140, "seed": 3092972, "temperature": 0.7}'
    reply:
      text: The neon sign flickers above, casting a sickly glow over the packed ballroom. A student scurries past, the sodium
        hounds hot on her heels, their orange light flashing as they leap from lamp to lamp. The dance floor is slick with
        talc and the air thick with the scent of stale cigarettes. A lone saxophone strains through the music, weaving a
        mournful melody that seems to haunt the room. The ballroom's mirrors flash and dim, the mirrorball casting eerie
        reflections of the dancers. The velvet walls seem to breathe, shifting and twisting like living things. Wren, the
        Jackdaw, crouches in the shadows, observing with a keen eye for
      finish: length
      prompt_tokens: 637
      fresh_tokens: 568
      written_tokens: 140
  - follows: [1, 2]
    messages:
      - assistant: The neon sign flickers above, casting a sickly glow over the packed ballroom. A student scurries past,
          the sodium hounds hot on her heels, their orange light flashing as they leap from lamp to lamp. The dance floor
          is slick with talc and the air thick with the scent of stale cigarettes. A lone saxophone strains through the
          music, weaving a mournful melody that seems to haunt the room. The ballroom's mirrors flash and dim, the mirrorball
          casting eerie reflections of the dancers. The velvet walls seem to breathe, shifting and twisting like living
          things.
      - user: |-
          Wren: I raise a wall of soot between the hounds and the student.
          Wren earns 2 marks, which makes 2 of the 6 needed.
          Background: Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
          Background: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
          Narrate: Wren's spell works by making something new, far too well. The power floods back, and a crack runs across Wren's reflection. Begin with what appears and how it beats back the Sodium Hounds. End with something for Otto to notice. At most 45 words.
    options: '{"max_tokens": 112, "seed": 11398813, "temperature": 0.7}'
    reply:
      text: The soot wall rises, thick and dark, blocking the hounds' path. They bark and howl, their orange light flashing
        wildly, but the wall holds. The student runs past, unseen, her fear ripening in the hounds' jaws. The room trembles,
        and the mirrors flicker, but Otto sees nothing amiss. The sodium hounds pause, their heads turning to the wall.
        A faint crack runs across Wren's reflection, as if the wall itself is beginning to fade.
      prompt_tokens: 926
      fresh_tokens: 926
      written_tokens: 104
  - follows: [2, 3]
    messages:
      - user: |-
          Wren: I raise a wall of soot between the hounds and the student.
          Wren takes a harm: Hallucinations. Things that cannot be there keep flickering at the edge of sight.
          Wren earns 2 marks, which makes 2 of the 6 needed.
          Background: Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
          Background: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
          Narrate: Wren's spell works by making something new, far too well. The power floods back, and a crack runs across Wren's reflection. Begin with what appears and how it beats back the Sodium Hounds. End with something for Otto to notice. At most 45 words.
      - assistant: The soot wall rises, thick and dark, blocking the hounds' path. They bark and howl, their orange light
          flashing wildly, but the wall holds. The student runs past, unseen, her fear ripening in the hounds' jaws. The
          room trembles, and the mirrors flicker, but Otto sees nothing amiss. The sodium hounds pause, their heads turning
          to the wall.
      - user: |-
          Background: Stray impossible things come and go: fish in the gutter, a hand waving from a drain.
          Narrate: Tell of one impossible thing crawling through the scene, as plain fact. This is how the canal basin seems to Wren alone. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8000655, "temperature": 0.7}'
    reply:
      text: A hand, pale and grasping, emerges from the water and waves at Wren, beckoning her closer.
      prompt_tokens: 1104
      fresh_tokens: 323
      written_tokens: 24
searches:
  - question: The Sodium Hounds
    k: 1
    rules: sha256:54419aab316d
    found:
      - heading: The Sodium Hounds
        text: The Sodium Hounds are lean dogs of orange streetlight. They leap from lamp to lamp, and let prey run to ripen
          its fear.
        source: 21-pacts.md
  - question: The Roxy ballroom
    k: 1
    rules: sha256:54419aab316d
    found:
      - heading: The Roxy ballroom
        text: A mirrorball turns over a sprung floor dusted with talc. The velvet is sticky, and a soul record skips.
        source: 21-pacts.md
  - question: Hard moves
    k: 1
    rules: sha256:54419aab316d
    found:
      - heading: Hard moves
        text: |-
          Too much power overshoots. A spark meant for a candle takes the whole terrace, a short cut opens on another world, and
          every window nearby hums.
        source: 21-pacts.md
  - question: The canal basin
    k: 1
    rules: sha256:54419aab316d
    found:
      - heading: The canal basin
        text: Black water lies between empty warehouses. A pram rusts in the lock, and the narrowboats knock together.
        source: 21-pacts.md
  - question: Hallucinations
    k: 1
    rules: sha256:54419aab316d
    found:
      - heading: Hallucinations
        text: 'Stray impossible things come and go: fish in the gutter, a hand waving from a drain.'
        source: 21-pacts.md
sortings:
  - line: I raise a wall of soot between the hounds and the student.
    among: ['cast: Work magic', 'meditate: Meditate', 'strike: Strike a harm']
    examples: sha256:2409b87b5ec5
    shares:
      talk: 0.0331
      rules: 0.0007
      safety: 0.0008
      ideas: 0.0008
      'cast: Work magic': 0.9603
      'meditate: Meditate': 0.0015
      'strike: Strike a harm': 0.0027
  - line: I play my five
    among:
      - 'turn_card: Turn the next card'
      - 'play_card: Play the five of clubs: 15'
      - 'play_card: Play the two of hearts: 12'
      - 'call_on: Call on your Demesne: 17'
      - 'strike: Strike a harm'
    examples: sha256:29cda9b77fd2
    shares:
      talk: 0.0
      rules: 0.0907
      safety: 0.0154
      ideas: 0.0066
      'turn_card: Turn the next card': 0.0
      'play_card: Play the five of clubs: 15': 0.8873
      'play_card: Play the two of hearts: 12': 0.0
      'call_on: Call on your Demesne: 17': 0.0
      'strike: Strike a harm': 0.0
