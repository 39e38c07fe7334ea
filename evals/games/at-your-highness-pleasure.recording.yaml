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

          The game is At Your Highness' Pleasure. A royal court where ambitious advisors, each with a ruinous secret, push petitions past a drowsy King who signs whatever is read to him. The kingdom must then live with the exact wording. The voice is that of a dry court herald: formal, unhurried and never admitting that anything is absurd.

          The players are Idris, Juno, Tomas. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: The throne room is long, gilded and draughty. The King likes lunch, swans and short sentences. Clerks wait with hot wax,
          courtiers listen behind every tapestry, and outside the walls a patient people obeys each decree to the letter.
          Idris (Describe your advisor.): The Keeper of the Privy Purse, who counts the candles after every feast.
          Idris (What is your Ambitious Goal?): To be named Regent while the King has a long rest.
          Idris (What is your Deadly Secret?): I cannot read, and have signed a great many things.
          Juno (Describe your advisor.): The Admiral of a kingdom with one lake.
          Juno (What is your Ambitious Goal?): To own every bridge in the kingdom.
          Juno (What is your Deadly Secret?): I ate the King's favourite swan.
          Tomas (Describe your advisor.): The Royal Astrologer, all sleeves and no forecasts.
          Tomas (What is your Ambitious Goal?): To have the capital moved to my own estate.
          Tomas (What is your Deadly Secret?): The rightful heir lives in my cellar.
          Narrate: The King takes his throne to hear petitions. Describe the drowsy King and his throne room. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13324326, "temperature": 0.6}'
    reply:
      text: The King sits on his throne, a gilded armchair, his crown a heavy weight. His eyes are closed, his mouth slack,
        as the room is long and dusty. The air hums with the weight of parchment and wax, the King's body a still pool of
        rest.
      prompt_tokens: 524
      fresh_tokens: 427
      written_tokens: 59
  - follows: [1, 3]
    messages:
      - user: |-
          Scene: Idris's first petition
          Tomas (The petition): Every farmer must give the King a goose.
          Idris pays Tomas a token, and changes “goose” to “haircut”.
          Idris (The petition now): Every farmer must give the King a haircut.
          Juno pays Tomas a token, and changes “farmer” to “goose”.
          Juno (The petition now): Every goose must give the King a haircut.
          Tomas (Before the King): “Every goose must give the King a haircut.” Sire, the geese have been idle for too long.
          The King makes it Law: “Every goose must give the King a haircut.”
          Idris (Goal furthered, Secret hidden): Nobody is watching me now that the geese have scissors.
          Juno (Goal obstructed, Secret hidden): Every bridge is jammed with geese on their way to court.
          Tomas (Goal obstructed, Secret exposed): A goose takes a wrong turn into my cellar.
          Narrate: Describe one village solemnly obeying the kingdom's newest Law, to the letter: “Every goose must give the King a haircut.” Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 13033264, "temperature": 0.6}'
    reply:
      text: A village, the villagers' faces grim, gather geese by the stream. Each one, a beak raised, holds a pair of scissors,
        their hands steady, their eyes to the King's throne. The King's Law is done, and the geese obey.
      prompt_tokens: 841
      fresh_tokens: 259
      written_tokens: 56
searches:
  - question: the King and his court
    k: 1
    rules: sha256:500194d2dcf8
    found:
      - heading: The King and his court
        text: |-
          The throne room is long, gilded and draughty. The King likes lunch, swans and short sentences. Clerks wait with hot wax,
          courtiers listen behind every tapestry, and outside the walls a patient people obeys each decree to the letter.
        source: at-your-highness-pleasure.md
grades:
  - asked: line
    of: sha256:9831ce6556ba
    by: local
    score: 0.74
    why: it takes up “The King takes his throne to hear petitions. Describe the drowsy King and his throne room.”
  - asked: agency
    of: sha256:9831ce6556ba
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:9831ce6556ba
    by: local
    score: 0.77
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:73bea247c406
    by: local
    score: 0.68
    why: 'it takes up “Describe one village solemnly obeying the kingdom''s newest Law, to the letter: “Every goose must
      give the King a haircut.””'
  - asked: agency
    of: sha256:73bea247c406
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:73bea247c406
    by: local
    score: 0.75
    why: no sentence is much like an earlier one
