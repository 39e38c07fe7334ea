# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is At Your Highness' Pleasure. A royal court where ambitious advisors, each with a ruinous secret, push petitions past a drowsy King who signs whatever is read to him. The kingdom must then live with the exact wording. The voice is that of a dry court herald: formal, unhurried and never admitting that anything is absurd.

          The players are Idris, Juno, Tomas. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Idris (Describe your advisor.): The Keeper of the Privy Purse, who counts the candles after every feast.
          Idris (What is your Ambitious Goal?): To be named Regent while the King has a long rest.
          Idris (What is your Deadly Secret?): I cannot read, and have signed a great many things.
          Juno (Describe your advisor.): The Admiral of a kingdom with one lake.
          Juno (What is your Ambitious Goal?): To own every bridge in the kingdom.
          Juno (What is your Deadly Secret?): I ate the King's favourite swan.
          Tomas (Describe your advisor.): The Royal Astrologer, all sleeves and no forecasts.
          Tomas (What is your Ambitious Goal?): To have the capital moved to my own estate.
          Tomas (What is your Deadly Secret?): The rightful heir lives in my cellar.
          Background: The throne room is long, gilded and draughty. The King likes lunch, swans and short sentences. Clerks wait with hot wax,
          courtiers listen behind every tapestry, and outside the walls a patient people obeys each decree to the letter.
          Narrate: The King takes his throne to hear petitions. Describe the drowsy King and his throne room. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13324326, "temperature": 0.7}'
    reply:
      text: The King sits on a throne of polished oak, draped with velvet and crowned with a heavy crown. His eyes are closed,
        his mouth open, a faint snore escaping, as he dozes on the cushioned back. The room is heavy with the scent of wax
        and old parchment, and the only sound is the soft ticking of a clock on the wall, ticking away the hours as the
        petitions begin.
      prompt_tokens: 490
      fresh_tokens: 419
      written_tokens: 83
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
          Narrate: Describe one village solemnly obeying the kingdom's newest Law, to the letter: “Every goose must give the King a haircut.” At most 45 words.
    options: '{"max_tokens": 112, "seed": 13033264, "temperature": 0.7}'
    reply:
      text: A village stands in awe, as a procession of geese marches solemnly to the royal palace, each one equipped with
        a pair of scissors. The villagers, ever vigilant, watch with their eyes as each goose approaches the King's throne,
        where a court of scissors awaits. The King's decree is followed to the letter, and the geese obediently cut their
        own hair before being sent back to their village, the village's hair now a little shorter.
      prompt_tokens: 826
      fresh_tokens: 254
      written_tokens: 93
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
