# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          de.BUG: looking for a clue: A search for a clue is a Controlled, Risky or Desperate move like any other. A chance prompt is then drawn, and inspires
          the actual clue: something that can be seen, heard or held.

          Sing-a-Song: Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.

          The Desperate move: The danger is already upon the character. A 6 has great effect and raises a tag by two tiers. A 1, 2 or 3 lowers a tag
          by one.

          Question about Pocketmod RPG: wat does desperate mean
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the context of Pocketmod RPG, a "Desperate" move refers to a situation where the character is already in
        a dangerous or critical state. When a character makes a Desperate move, the game mechanics are adjusted to reflect
        the heightened risk. Specifically, a 6 rolled on the die increases the tag by two tiers, while a 1, 2, or 3 rolled
        decreases the tag by one. This adjustment indicates that the character is already facing significant danger, and
        the move is made under these dire circumstances.
      prompt_tokens: 247
      fresh_tokens: 156
      written_tokens: 107
  - follows: [1, 1]
    messages:
      - user: |-
          The Risky move: The outcome is in doubt and danger is close. A 6 has great effect and raises a tag by one tier. A 1 lowers a tag by one.

          Our rulings: how far resisting and helping go: Resisting or helping raises the result by any amount up to the tag's tier, and costs one tier. Each character may do so
          once a roll, until it is changed into a success. Anyone may help with a failure; a success is touched only if its player
          asks. Complications and clocks take hold only when the result stands.

          The Controlled move: The outcome is in doubt, but the character has time and nobody is interfering. Add 1 to the die. No tag rises or falls.

          Question about Pocketmod RPG: do i get anything extra for being in a controlled position
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the Controlled move, you add 1 to the die roll, but you do not receive any extra benefits or advantages beyond
        this adjustment. The Controlled move does not grant any additional bonuses or tags, and the character does not gain
        anything extra for being in this position.
      prompt_tokens: 268
      fresh_tokens: 177
      written_tokens: 55
  - follows: [2, 1]
    messages:
      - user: |-
          Preparing an evening: factions with clashing goals: The GM prepares little: a look at the players' quests, places where those might be fulfilled, and a few groups whose
          goals collide, perhaps with one on the players' side. Conflict grows where the goals overlap. Last, the GM picks a reward.

          Our rulings: scenes and headway: A scene's danger passes when the party's headway reaches two more than their number, and at least 4. A success makes 2,
          a lesser one 1, and a great one 3. A GM may also declare it over. An evening is three scenes, the last a showdown for
          the prize, unless all agree to stop sooner.
          The descriptions of places, the troubles, the errands and the factions are all ours.

          Our rulings: clock segments and camping: Each rival faction has one clock of four segments, kept from scene to scene. If it fills, its named consequence happens,
          the scene is lost, and the clock is wiped. A faction's goal is the GM's secret until it enters the story. Between scenes
          the party may agree to camp once, for a Long Rest, but the night ticks the clock of the faction that they last faced.

          Question about Pocketmod RPG: is there pvp initiative order
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: No, the Pocketmod RPG rules do not mention a PvP initiative order. The provided information focuses on factions,
        scenes, headway, clock segments, camping, and other game mechanics, but there is no mention of a PvP initiative
        order.
      prompt_tokens: 363
      fresh_tokens: 272
      written_tokens: 49
searches:
  - question: wat does desperate mean
    k: 3
    role: player
    rules: sha256:5c8ba9560ee3
    found:
      - heading: The Desperate move
        text: |-
          The danger is already upon the character. A 6 has great effect and raises a tag by two tiers. A 1, 2 or 3 lowers a tag
          by one.
        source: pocketmod-rpg.md
      - heading: Sing-a-Song
        text: |-
          Once a game, a character may sing to call on their royal patron's power. It can do only what that patron is known for,
          and it is always a Desperate move.
        source: pocketmod-rpg.md
      - heading: 'de.BUG: looking for a clue'
        text: |-
          A search for a clue is a Controlled, Risky or Desperate move like any other. A chance prompt is then drawn, and inspires
          the actual clue: something that can be seen, heard or held.
        source: pocketmod-rpg.md
  - question: do i get anything extra for being in a controlled position
    k: 3
    role: player
    rules: sha256:5c8ba9560ee3
    found:
      - heading: The Controlled move
        text: The outcome is in doubt, but the character has time and nobody is interfering. Add 1 to the die. No tag rises
          or falls.
        source: pocketmod-rpg.md
      - heading: 'Our rulings: how far resisting and helping go'
        text: |-
          Resisting or helping raises the result by any amount up to the tag's tier, and costs one tier. Each character may do so
          once a roll, until it is changed into a success. Anyone may help with a failure; a success is touched only if its player
          asks. Complications and clocks take hold only when the result stands.
        source: pocketmod-rpg.md
      - heading: The Risky move
        text: The outcome is in doubt and danger is close. A 6 has great effect and raises a tag by one tier. A 1 lowers
          a tag by one.
        source: pocketmod-rpg.md
  - question: is there pvp initiative order
    k: 3
    role: player
    rules: sha256:5c8ba9560ee3
    found:
      - heading: 'Our rulings: clock segments and camping'
        text: |-
          Each rival faction has one clock of four segments, kept from scene to scene. If it fills, its named consequence happens,
          the scene is lost, and the clock is wiped. A faction's goal is the GM's secret until it enters the story. Between scenes
          the party may agree to camp once, for a Long Rest, but the night ticks the clock of the faction that they last faced.
        source: pocketmod-rpg.md
      - heading: 'Our rulings: scenes and headway'
        text: |-
          A scene's danger passes when the party's headway reaches two more than their number, and at least 4. A success makes 2,
          a lesser one 1, and a great one 3. A GM may also declare it over. An evening is three scenes, the last a showdown for
          the prize, unless all agree to stop sooner.
          The descriptions of places, the troubles, the errands and the factions are all ours.
        source: pocketmod-rpg.md
      - heading: 'Preparing an evening: factions with clashing goals'
        text: |-
          The GM prepares little: a look at the players' quests, places where those might be fulfilled, and a few groups whose
          goals collide, perhaps with one on the players' side. Conflict grows where the goals overlap. Last, the GM picks a reward.
        source: pocketmod-rpg.md
