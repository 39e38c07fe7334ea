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

          You are Lark, warm and loyal.
          Only you know: Your hand: three of clubs
          Otto's problem: “I hid a kitten among the sacks and cannot find it.” As for the Crisis: It is only a small hint, which none of the wizards notices. Your magic must come from your Degree in Small Illusions.
          In a different story, someone wrote: I try a first-year exercise in Small Illusions, and the air smells of burnt toast.
          Now this story. Work magic: What spell of Small Illusions do you cast?
          Write something new, as Lark, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 13934288, "temperature": 0.8}'
    reply:
      text: The sacks glow faintly, their contents seeming to shift and bubble.
      prompt_tokens: 556
      fresh_tokens: 536
      written_tokens: 15
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Rise of the Necrobaker's Sourdough. A warm, whimsical comedy in a timeless village. Young wizards who could find no magical work pay their rent by staffing a necromancer's bakery, whose owner is always out. Their problems are small, their spells are overqualified, and they are becoming friends. The telling is fond, light and nostalgic, and smells of fresh bread.

          The players are Wren, Lark, Otto. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: Help wanted
          Nobody is hiring wizards any more. The necromancer's bakery, though, has a card in its window.
          Wren, warlock (they/them), joins the staff. Degree: Portal Engineering; Insecurity: suspecting that nobody remembers my name; Passion: birdwatching; Flaw: being late for everything
          Lark, conjuror (she/her), joins the staff. Degree: Small Illusions; Insecurity: a much more successful sister; Passion: folk dancing; Flaw: correcting everyone's grammar
          Otto, witch (he/him), joins the staff. Degree: Animal Linguistics; Insecurity: a dread of geese; Passion: growing enormous marrows; Flaw: promising far too much
          Scene: Scene 1
          Hearts lead, which brings in Otto's Passion (growing enormous marrows).
          Wren (Take a normal action): I shake a saucer of cream and call softly.
          Lark (Work magic): The sacks glow faintly, their contents seeming to shift and bubble.
          Lark's action comes to nothing.
          Wren (A mishap): I panic, back into the shelves and bring down every jar of jam.
          Background: A well-meaning baker blunders, and one thing knocks over the next. Trays clatter, treacle spreads, and what the friends
          had nearly managed is undone. Nobody stays cross for long.
          Background: Cold steps lead down among sacks, cobwebs and jars of jam. The sourdough starter lives here in a chained crock. It has
          died eleven times, and mutters in its sleep.
          Narrate: Wren has blundered: “I panic, back into the shelves and bring down every jar of jam.” Describe the mess that it leaves. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8312574, "temperature": 0.7}'
    reply:
      text: The shelves groan under the weight of tumbling jars, their contents spilling into the air. Cream and jam coat
        the floor, creating a sticky, sweet chaos. Otto's enormous marrow, still in its bag, rolls away. The sourdough crock
        lies shattered, its chains tangled. The bakery is a sticky, sticky mess.
      prompt_tokens: 611
      fresh_tokens: 540
      written_tokens: 70
  - follows: [2, 2]
    messages:
      - assistant: The shelves groan under the weight of tumbling jars, their contents spilling into the air. Cream and
          jam coat the floor, creating a sticky, sweet chaos. Otto's enormous marrow, still in its bag, rolls away. The
          sourdough crock lies shattered, its chains tangled.
      - user: |-
          For being interrupted: Lark gains a point of Bravado.
          Lark (Passing): The smell of warm crust drifts by.
          The Crisis rises to level 2.
          Otto (Advance the Crisis): The starter slides out of its crock and blocks the stairs.
          Background: Now everybody can see what is wrong. It looms over one of the bakers, blocking a door or dogging their steps. It is all
          threat so far, and everyone is still in one piece.
          Narrate: Describe the trouble in plain view, looming but harmless so far. The trouble: The sourdough starter has woken up and wants the building. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13033264, "temperature": 0.7}'
    reply:
      text: A massive, sticky mound of sourdough dough sits at the entrance of the bakery, blocking the way. It glows faintly
        and seems to be watching everyone with eyes that flicker between orange and white.
      prompt_tokens: 826
      fresh_tokens: 155
      written_tokens: 44
searches:
  - question: A comic mishap
    k: 1
    rules: sha256:015e7b724f5f
    found:
      - heading: A comic mishap
        text: |-
          A well-meaning baker blunders, and one thing knocks over the next. Trays clatter, treacle spreads, and what the friends
          had nearly managed is undone. Nobody stays cross for long.
        source: rise-of-the-necrobakers-sourdough.md
  - question: The cellar
    k: 1
    rules: sha256:015e7b724f5f
    found:
      - heading: The cellar
        text: |-
          Cold steps lead down among sacks, cobwebs and jars of jam. The sourdough starter lives here in a chained crock. It has
          died eleven times, and mutters in its sleep.
        source: rise-of-the-necrobakers-sourdough.md
  - question: Trouble in plain sight
    k: 1
    rules: sha256:015e7b724f5f
    found:
      - heading: Trouble in plain sight
        text: |-
          Now everybody can see what is wrong. It looms over one of the bakers, blocking a door or dogging their steps. It is all
          threat so far, and everyone is still in one piece.
        source: rise-of-the-necrobakers-sourdough.md
