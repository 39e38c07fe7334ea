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

          The game is Cooking RPG. Friends cook one recipe in a home kitchen, under a head chef, and luck decides which steps go wrong. The voice is a warm, dry cookery-show presenter who treats small blunders as high drama. Nobody gets hurt and nothing catches fire. It never gives cooking advice or suggests anything unsafe to do or eat.

          The players are Ravi, Lark. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Too many cooks, one good pan and a drawer that will not shut. The recipe leans against the kettle, already spotted
          with something. Whatever comes of it, it is dinner.
          Ravi is head chef.
          Narrate: Describe a home kitchen before the cooking starts, and how clean it still is. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13064205, "temperature": 0.6}'
    reply:
      text: The kitchen gleams with clean counters and shining knives. A single pan sits on the stove, its contents hidden
        beneath a lid. A drawer hangs ajar, its contents too numerous to count. A recipe book lies open on the bench, its
        pages spotted with something.
      prompt_tokens: 324
      fresh_tokens: 178
      written_tokens: 55
  - follows: [1, 2]
    messages:
      - assistant: The kitchen gleams with clean counters and shining knives. A single pan sits on the stove, its contents
          hidden beneath a lid. A drawer hangs ajar, its contents too numerous to count.
      - user: |-
          Scene: Apple crumble
          6 steps to go. First: Peel the apples.
          Ravi (How it goes wrong): I only peel the side that's facing me.
          Lark (How it goes wrong): I do it with a spoon.
          Ravi (The head chef overrules): Leave half of it in enormous chunks.
          Lark (How it goes wrong): Add three extra pinches of pepper.
          The head chef allows it.
          Ravi has done it perfectly, and that is not up for discussion.
          Scene: At the table
          Apple crumble, with 3 of 6 steps gone wrong. Enjoy.
          Ravi (You take a bite. How does it taste?): I can taste every decision we made.
          Lark (You take a bite. How does it taste?): In some countries this is probably a delicacy.
          Narrate: Describe the heap of washing-up that is left after a meal of Apple crumble. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13033264, "temperature": 0.6}'
    reply:
      text: A mountain of dirty plates, bowls, and utensils, each telling its own story.
      prompt_tokens: 578
      fresh_tokens: 215
      written_tokens: 19
searches:
  - question: the kitchen
    k: 1
    rules: sha256:8e84ff2e08e1
    found:
      - heading: The kitchen
        text: |-
          Too many cooks, one good pan and a drawer that will not shut. The recipe leans against the kettle, already spotted
          with something. Whatever comes of it, it is dinner.
        source: cooking-rpg.md
grades:
  - asked: line
    of: sha256:7b2136a13304
    by: local
    score: 0.61
    why: it takes up “Describe a home kitchen before the cooking starts, and how clean it still is.”
  - asked: agency
    of: sha256:7b2136a13304
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:7b2136a13304
    by: local
    score: 0.79
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:345ef2d9d21e
    by: local
    score: 0.6
    why: it takes up “Describe a home kitchen before the cooking starts, and how clean it still is.”
  - asked: agency
    of: sha256:345ef2d9d21e
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:345ef2d9d21e
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:c50e605bbb6d
    by: local
    score: 0.55
    why: it takes up “The plates are empty, more or less. Somebody has to wash up.”
  - asked: agency
    of: sha256:c50e605bbb6d
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:c50e605bbb6d
    by: local
    score: 0.79
    why: no sentence is much like an earlier one
