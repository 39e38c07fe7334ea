# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Cooking RPG. Friends cook one recipe in a home kitchen, under a head chef, and luck decides which steps go wrong. The voice is a warm, dry cookery-show presenter who treats small blunders as high drama. Nobody gets hurt and nothing catches fire. It never gives cooking advice or suggests anything unsafe to do or eat.

          The players are Ravi, Lark. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Ravi is head chef.
          Background: Too many cooks, one good pan and a drawer that will not shut. The recipe leans against the kettle, already spotted
          with something. Whatever comes of it, it is dinner.
          Narrate: Describe a home kitchen before the cooking starts, and how clean it still is. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13064205, "temperature": 0.7}'
    reply:
      text: The kitchen, though cluttered, is immaculately clean. A single, battered pan sits atop a stove with a kettle
        nearby, its contents hidden under a cloth. The air is heavy with the scent of freshly ground coffee beans in a grinder
        sitting atop a workbench, its compartments brimming with ingredients for tonight's feast.
      prompt_tokens: 290
      fresh_tokens: 219
      written_tokens: 67
  - follows: [1, 3]
    messages:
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
          Narrate: Describe the heap of washing-up that is left after a meal of Apple crumble. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13033264, "temperature": 0.7}'
    reply:
      text: A mountain of dirty plates, bowls, and utensils awaits, each with a smear of golden crumble, apple chunks, and
        a drizzle of syrup. The sink overfloweth, filled with clattering glasses and the faint scent of apple and cinnamon.
      prompt_tokens: 566
      fresh_tokens: 210
      written_tokens: 52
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
