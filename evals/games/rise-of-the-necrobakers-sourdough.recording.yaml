# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You play one character in a tabletop story game, beside other players. Stay in character, be concrete, and build on what the others have said. Never tell what another player's character does, or whether your own attempt works.

          The game is Rise of the Necrobaker's Sourdough. A warm, whimsical comedy in a timeless village. Young wizards who could find no magical work pay their rent by staffing a necromancer's bakery, whose owner is always out. Their problems are small, their spells are overqualified, and they are becoming friends. The telling is fond, light and nostalgic, and smells of fresh bread.

          At the table: Wren, Lark, Otto.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          Scene: Help wanted
          Nobody is hiring wizards any more. The necromancer's bakery, though, has a card in its window.
          Wren, warlock (they/them), joins the staff. Degree: Portal Engineering; Insecurity: suspecting that nobody remembers my name; Passion: birdwatching; Flaw: being late for everything
          Lark, conjuror (she/her), joins the staff. Degree: Small Illusions; Insecurity: a much more successful sister; Passion: folk dancing; Flaw: correcting everyone's grammar
          Otto, witch (he/him), joins the staff. Degree: Animal Linguistics; Insecurity: a dread of geese; Passion: growing enormous marrows; Flaw: promising far too much
          Scene: Scene 1
          (Wren, Lark and Otto draw: Otto has the focus)
          (Wren plays: The four of hearts)
          Hearts lead, which brings in Otto's Passion (growing enormous marrows).
          Wren (Take a normal action): I shake a saucer of cream and call softly.
          (Lark plays: The seven of diamonds)

          You are Lark, warm and chatty, and longing to be needed.
          Only you know: Your hand: three of clubs
          Otto's problem: “I hid a kitten among the sacks and cannot find it.” As for the Crisis: It is only a small hint, which none of the wizards notices. Your magic must come from your Degree in Small Illusions.
          What spell of Small Illusions do you cast? Write one new deed, as "I …", in at most 12 words.
    options: '{"max_tokens": 45, "seed": 13934288, "temperature": 0.8}'
    reply:
      text: I peer through the sack and declare, "Oh, Otto! Here it is!" as if the kitten had materialized from nowhere,
        revealing a small toy cat in the corner of the sack, keeping the crisis in check.
      finish: length
      prompt_tokens: 531
      fresh_tokens: 511
      written_tokens: 45
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Rise of the Necrobaker's Sourdough. A warm, whimsical comedy in a timeless village. Young wizards who could find no magical work pay their rent by staffing a necromancer's bakery, whose owner is always out. Their problems are small, their spells are overqualified, and they are becoming friends. The telling is fond, light and nostalgic, and smells of fresh bread.

          The players are Wren, Lark, Otto. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: A well-meaning baker blunders, and one thing knocks over the next. Trays clatter, treacle spreads, and what the friends
          had nearly managed is undone. Nobody stays cross for long.
          Background: Cold steps lead down among sacks, cobwebs and jars of jam. The sourdough starter lives here in a chained crock. It has
          died eleven times, and mutters in its sleep.
          Scene: Help wanted
          Nobody is hiring wizards any more. The necromancer's bakery, though, has a card in its window.
          Wren, warlock (they/them), joins the staff. Degree: Portal Engineering; Insecurity: suspecting that nobody remembers my name; Passion: birdwatching; Flaw: being late for everything
          Lark, conjuror (she/her), joins the staff. Degree: Small Illusions; Insecurity: a much more successful sister; Passion: folk dancing; Flaw: correcting everyone's grammar
          Otto, witch (he/him), joins the staff. Degree: Animal Linguistics; Insecurity: a dread of geese; Passion: growing enormous marrows; Flaw: promising far too much
          Scene: Scene 1
          Hearts lead, which brings in Otto's Passion (growing enormous marrows).
          Wren (Take a normal action): I shake a saucer of cream and call softly.
          Lark (Work magic): I peer through the sack and declare, "Oh, Otto!"
          Lark's action comes to nothing.
          Wren (A mishap): I panic, back into the shelves and bring down every jar of jam.
          Narrate: Wren has blundered: “I panic, back into the shelves and bring down every jar of jam.” Describe the mess that it leaves. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8312574, "temperature": 0.6}'
    reply:
      text: The shelves shudder, and the jars of jam clatter to the floor. Cream splashes across the counter, and the sourdough
        starter's crock lies shattered, its chains rusted. The bakery is a mess, the air thick with the scent of spoiled
        jam and sourdough.
      prompt_tokens: 644
      fresh_tokens: 624
      written_tokens: 61
  - follows: [2, 3]
    messages:
      - user: |-
          Background: Now everybody can see what is wrong. It looms over one of the bakers, blocking a door or dogging their steps. It is all
          threat so far, and everyone is still in one piece.
          For being interrupted: Lark gains a point of Bravado.
          Lark (Passing): The smell of warm crust drifts by.
          The Crisis rises to level 2.
          Otto (Advance the Crisis): The starter slides out of its crock and blocks the stairs.
          Narrate: Describe the trouble in plain view, looming but harmless so far. The trouble: The sourdough starter has woken up and wants the building. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13033264, "temperature": 0.6}'
    reply:
      text: The sourdough starter, now free, rolls lazily down the stairs, its frothy surface glowing faintly. It blocks
        the bakery's main entrance, its presence harmless but undeniable, its foam-filled eyes fixed on the bakers.
      prompt_tokens: 864
      fresh_tokens: 160
      written_tokens: 49
searches:
  - question: A comic mishap
    k: 1
    rules: sha256:d161236009d9
    found:
      - heading: A comic mishap
        text: |-
          A well-meaning baker blunders, and one thing knocks over the next. Trays clatter, treacle spreads, and what the friends
          had nearly managed is undone. Nobody stays cross for long.
        source: rise-of-the-necrobakers-sourdough.md
  - question: The cellar
    k: 1
    rules: sha256:d161236009d9
    found:
      - heading: The cellar
        text: |-
          Cold steps lead down among sacks, cobwebs and jars of jam. The sourdough starter lives here in a chained crock. It has
          died eleven times, and mutters in its sleep.
        source: rise-of-the-necrobakers-sourdough.md
  - question: Trouble in plain sight
    k: 1
    rules: sha256:d161236009d9
    found:
      - heading: Trouble in plain sight
        text: |-
          Now everybody can see what is wrong. It looms over one of the bakers, blocking a door or dogging their steps. It is all
          threat so far, and everyone is still in one piece.
        source: rise-of-the-necrobakers-sourdough.md
grades:
  - asked: agency
    of: sha256:6312d612a2f0
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:6312d612a2f0
    by: local
    score: 0.86
    why: no sentence is much like an earlier one
  - asked: agency
    of: sha256:d0e5ec3dfebb
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:d0e5ec3dfebb
    by: local
    score: 0.8
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:c4de33d04a4c
    by: local
    score: 0.7
    why: it takes up “I panic, back into the shelves and bring down every jar of jam.”
  - asked: agency
    of: sha256:c4de33d04a4c
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:c4de33d04a4c
    by: local
    score: 0.71
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:0c2fb3ba637c
    by: local
    score: 0.71
    why: it takes up “The starter slides out of its crock and blocks the stairs.”
  - asked: agency
    of: sha256:0c2fb3ba637c
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:0c2fb3ba637c
    by: local
    score: 0.68
    why: no sentence is much like an earlier one
