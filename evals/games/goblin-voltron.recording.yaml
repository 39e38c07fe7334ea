# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Goblin Voltron. Several goblins, stacked inside one bad disguise, are passing as a respectable person in a fairy-tale town. Every limb has its own idea, and all the ideas happen at once. The townsfolk are pompous and amazingly slow to notice. The voice is fast, deadpan slapstick, and nobody is really hurt.

          The players are Otto, Mabel, Idris. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: The plan
          Otto (Who are you all disguised as?): Baron Notagoblin, in a very long coat.
          Otto (What is your Goal?): Get a loan from the bank
          Otto (What is Step 1?): Join the queue
          Mabel (What is Step 2?): Fill in the form
          Idris (What is Step 3?): Walk out with the gold
          The goblins are disguised as: Baron Notagoblin, in a very long coat. Their goal: Get a loan from the bank
          Scene: Step 1: Join the queue
          Background: The town is all footmen, chandeliers and narrow doorways. Its people would sooner die than remark on a guest whose
          stomach has just sneezed. Its dogs and children have no such manners.
          Narrate: Describe one comic obstacle that suddenly blocks the disguised goblins. Their next task was: Join the queue. At most 30 words.
    options: '{"max_tokens": 84, "seed": 4236604, "temperature": 0.7}'
    reply:
      text: The queue is a twisted, winding path of cobblestones. The goblins' long coat catches on a rusty nail protruding
        from the wall, causing the coat to billow like a balloon, halting their advance.
      prompt_tokens: 422
      fresh_tokens: 422
      written_tokens: 46
  - follows: [1, 3]
    messages:
      - user: |-
          The goblins try to get past the obstacle.
          Otto: Bow very low
          Mabel: bow very low!
          Idris: BOW VERY LOW
          Narrate: Describe the disguise doing all this at once: Bow very low; bow very low!; BOW VERY LOW. It works: the goblins manage, with astonishing style, to get past the obstacle. At most 45 words.
    options: '{"max_tokens": 112, "seed": 7488155, "temperature": 0.7}'
    reply:
      text: The coat, as if choreographed by a mischievous puppeteer, bows low, then bows low again, and again, each movement
        executed with a precision that makes the cobblestones seem to vibrate with the goblins' collective will. The obstacle
        vanishes into the swirl of the coat.
      prompt_tokens: 563
      fresh_tokens: 96
      written_tokens: 62
searches:
  - question: polite society
    k: 1
    rules: sha256:b3e94d332d36
    found:
      - heading: Polite society
        text: |-
          The town is all footmen, chandeliers and narrow doorways. Its people would sooner die than remark on a guest whose
          stomach has just sneezed. Its dogs and children have no such manners.
        source: goblin-voltron.md
