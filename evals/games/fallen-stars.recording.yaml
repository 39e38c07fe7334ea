# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Fallen Stars. The Empress has been murdered and a Usurper holds her Empire. Her Avatars, who are more than mortal, seek vengeance. Every victory costs something dear. The tone is a stately, sorrowful epic, with no gore.

          The players are Wren, Otto. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Black banners hang from towers of glass and gold. Traitors hold the palace, the fleet and the roads. The murdered Empress
          left behind her Avatars, beings above mortals, who mean to make the Usurper pay. The story asks what that will cost them.
          Wren is the Avatar of Glory.
          Otto is the Avatar of Justice.
          Scene: Raid
          Narrate: A convoy of stolen imperial arms is crossing a bridge by night. Describe it, and stop before the Avatars act. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 3428626, "temperature": 0.6}'
    reply:
      text: A convoy of stolen imperial arms crosses the bridge at night. Lanterns flicker on the glass and gold towers.
        The bridge is guarded by traitors. The Avatars wait in the shadows.
      prompt_tokens: 344
      fresh_tokens: 247
      written_tokens: 40
searches:
  - question: the Empire
    k: 1
    rules: sha256:0c0a10e246ba
    found:
      - heading: The Empire
        text: |-
          Black banners hang from towers of glass and gold. Traitors hold the palace, the fleet and the roads. The murdered Empress
          left behind her Avatars, beings above mortals, who mean to make the Usurper pay. The story asks what that will cost them.
        source: fallen-stars.md
grades:
  - asked: line
    of: sha256:b46e8732d233
    by: local
    score: 0.91
    why: it takes up “A convoy of stolen imperial arms is crossing a bridge by night.”
  - asked: agency
    of: sha256:b46e8732d233
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:b46e8732d233
    by: local
    score: 0.69
    why: no sentence is much like an earlier one
