# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Pocketmod RPG. A brisk storybook adventure that the players drive. A few heroes chase one prize, while rival groups want it for reasons of their own. Paint each place with one or two vivid details, give the rivals faces and voices, and let every setback open a new problem. Leave the next step to the heroes.

          The player is Wren. Always call Wren "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Agree on tone and subjects first. Anyone may say “Fade to Black” at any time to stop a scene.
          Scene: Playfellows
          A fairy tale of talking animals, each in the service of a prince or princess.
          Wren: Otter, Brave and Wise, serving Princess Marin, whom rivers and rain obey.
          Wren's quest: keep a promise, whatever it costs.
          The Spring Acorn is lost, and winter will not end. The party seeks the Spring Acorn, and is promised a treehouse of their own.
          Scene: The Elderwood
          The Mole Wardens want to bury the Spring Acorn for ever.
          Background: A fairy-tale land of animals who walk, talk and wear waistcoats. Each hero serves a prince or princess, and can borrow a
          little of that patron's power. Typical tags are Loyal, Spirited and Valiant; the negative ones include Envious and Ouch.
          Background: The oldest forest, dim and green. The trees mutter, hold grudges, and shuffle the paths about overnight.
          Narrate: The Elderwood: A sulking oak has caught an old tortoise in its roots, and will not let go. The Mole Wardens are here, and want to bury the Spring Acorn for ever. Show this, and stop before the heroes act. At most 60 words.
    options: '{"max_tokens": 140, "seed": 304405, "temperature": 0.7}'
    reply:
      text: The Elderwood shudders with the weight of ancient oaths. A gnarled oak, its bark twisted with age, holds a tiny
        tortoise prisoner. The mole wardens, grinning with purpose, circle around it, their faces set like the trees themselves.
        They have found the Spring Acorn, and the forest is eager to keep it buried, to prevent any more of the wild whims
        of the world from disrupting their peace. The tortoise's eyes, though dim, seem to hold a story that the trees refuse
        to hear. The air is heavy with the scent of damp earth and forgotten promises. The acorn, still warm with life,
        trembles in the mole wardens
      finish: length
      prompt_tokens: 498
      fresh_tokens: 429
      written_tokens: 140
  - follows: [1, 2]
    messages:
      - assistant: The Elderwood shudders with the weight of ancient oaths. A gnarled oak, its bark twisted with age, holds
          a tiny tortoise prisoner. The mole wardens, grinning with purpose, circle around it, their faces set like the
          trees themselves. They have found the Spring Acorn, and the forest is eager to keep it buried, to prevent any
          more of the wild whims of the world from disrupting their peace. The tortoise's eyes, though dim, seem to hold
          a story that the trees refuse to hear. The air is heavy with the scent of damp earth and forgotten promises.
      - user: |-
          Wren (Sing-a-Song): I sing for Princess Marin to send a wave that carries me past.
          Wren has Otter down to tier 2.
          Background: Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.
          Background: Solemn diggers with lanterns and rule books. Sergeant Loam believes that everything is safer underground.
          Narrate: Wren fails: “I sing for Princess Marin to send a wave that carries me past.” The song calls on Princess Marin, whom rivers and rain obey. The Mole Wardens gain ground. Tell how it happens. At most 45 words.
    options: '{"max_tokens": 112, "seed": 8312574, "temperature": 0.7}'
    reply:
      text: Wren's voice rises, a melody that echoes through the forest's ancient heart. Princess Marin's power surges,
        but it is a wave of slow, silent movement, not a torrent of water. The mole wardens press on, their digging hands
        driven by a sense of inevitability. The tortoise's grip on the oak's roots is weakening, but the tree's stubbornness
        is a fortress, and the wardens are forced to retreat, their hearts filled with a growing sense of the impossible.
      prompt_tokens: 785
      fresh_tokens: 163
      written_tokens: 104
  - follows: [2, 5]
    messages:
      - user: |-
          Wren (Resisting): I remember the second verse just in time.
          Wren has Wise down to tier 2.
          Background: The GM tells the whole outcome, and the table waits. A player who dislikes it may resist: a positive tag improves the
          result and then drops one tier. The GM tells the moment again, and this time that quality makes the difference.
          Narrate: Wren succeeds, but gains only a little: “I sing for Princess Marin to send a wave that carries me past.” Wren's own effort (Wise) makes the difference. Tell the same moment again, this new way. At most 45 words.
    options: '{"max_tokens": 112, "seed": 15146708, "temperature": 0.7}'
    reply:
      text: The forest hums with the song's final note, and the tortoise's grip begins to loosen. Wren's own wisdom allows
        her to grasp the moment, guiding the wave's gentle touch to part the roots and free the tortoise. The tortoise's
        eyes widen, and its shell glints with a promise of secrets to be unearthed. The mole wardens, momentarily distracted,
        stumble over roots and fall back, leaving a small clearing where the tortoise can crawl free.
      prompt_tokens: 1035
      fresh_tokens: 147
      written_tokens: 99
searches:
  - question: The world of Playfellows
    k: 1
    rules: sha256:5c8ba9560ee3
    found:
      - heading: The world of Playfellows
        text: |-
          A fairy-tale land of animals who walk, talk and wear waistcoats. Each hero serves a prince or princess, and can borrow a
          little of that patron's power. Typical tags are Loyal, Spirited and Valiant; the negative ones include Envious and Ouch.
        source: pocketmod-rpg.md
  - question: The Elderwood
    k: 1
    rules: sha256:5c8ba9560ee3
    found:
      - heading: The Elderwood
        text: The oldest forest, dim and green. The trees mutter, hold grudges, and shuffle the paths about overnight.
        source: pocketmod-rpg.md
  - question: Sing-a-Song
    k: 1
    rules: sha256:5c8ba9560ee3
    found:
      - heading: Sing-a-Song
        text: |-
          Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.
        source: pocketmod-rpg.md
  - question: The Mole Wardens
    k: 1
    rules: sha256:5c8ba9560ee3
    found:
      - heading: The Mole Wardens
        text: Solemn diggers with lanterns and rule books. Sergeant Loam believes that everything is safer underground.
        source: pocketmod-rpg.md
  - question: 'Resisting: That''s not what I heard!'
    k: 1
    rules: sha256:5c8ba9560ee3
    found:
      - heading: 'Resisting: That''s not what I heard!'
        text: |-
          The GM tells the whole outcome, and the table waits. A player who dislikes it may resist: a positive tag improves the
          result and then drops one tier. The GM tells the moment again, and this time that quality makes the difference.
        source: pocketmod-rpg.md
sortings:
  - line: I sing for Princess Marin to send a wave that carries me past.
    among: [Otter, Brave, Wise]
    examples: sha256:e31ffe1a344f
    shares:
      Otter: 0.22
      Brave: 0.091
      Wise: 0.182
