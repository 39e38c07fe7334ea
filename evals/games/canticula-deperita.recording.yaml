# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Canticula Deperita. A thousand years after the world ended, keepers of knowledge search the ruins for scraps of the past, which they hold divine. Labels are scripture and household objects are relics. The voice is hushed and liturgical. It takes everything with complete seriousness, and never knows what an object was really for.

          The player is Tomas. Always call Tomas "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Dim the lights. Each keeper brings a text, a trinket and a tool of chance to the circle.
          Tomas lays down the soup tin, the brass key and a d6.
          Tomas (A new ritual: the chant of the soup tin): Once opened, keep cold and use within two days
          Scene: Reading 1
          The Reader (From the rules of Everything I Gave, I Gave For You, by Ursidice): You start with four Boons, which are your strengths and blessings, and four Flaws. The child starts with nothing of either kind.
          Background: Ten centuries of dust lie on the car parks. Pylons lean like old saints, and vines have climbed the shelves of drowned
          shops. The keepers go softly among the ruins, gathering holy scraps of what came before.
          Narrate: Describe a ruin ahead of the keepers, and what bars the way in. It resembles the holy page just read. At most 45 words.
    options: '{"max_tokens": 112, "seed": 4501318, "temperature": 0.7}'
    reply:
      text: The keepers stand before a ruin of marble and glass, its walls etched with a spiral of frost. A great iron door,
        covered in cobwebs, bears the mark of a faded sun. The door's latch is a rusted key, as if waiting for the brass
        key in Tomas' hand to unlock it. The air inside smells of forgotten bread and the distant tang of rain.
      prompt_tokens: 418
      fresh_tokens: 349
      written_tokens: 80
  - follows: [1, 3]
    messages:
      - user: |-
          Tomas: I squeeze under the fallen gate and feel about for more pages.
          Tomas performs the chant of the soup tin.
          Narrate: Tomas tries: “I squeeze under the fallen gate and feel about for more pages.” The gods are pleased, and it works. Tell what is uncovered. At most 45 words.
    options: '{"max_tokens": 112, "seed": 4236604, "temperature": 0.7}'
    reply:
      text: 'As Tomas squeezes beneath the gate, a hidden compartment beneath a moss-covered slab reveals a scroll with
        the sigil of the forgotten goddess, Lirael. It bears the text of a ritual long lost to time: "To call forth the
        sun''s breath, and the rain''s song."'
      prompt_tokens: 577
      fresh_tokens: 80
      written_tokens: 60
searches:
  - question: the world after the end
    k: 1
    rules: sha256:4c515ecbbbb0
    found:
      - heading: The world after the end
        text: |-
          Ten centuries of dust lie on the car parks. Pylons lean like old saints, and vines have climbed the shelves of drowned
          shops. The keepers go softly among the ruins, gathering holy scraps of what came before.
        source: canticula-deperita.md
