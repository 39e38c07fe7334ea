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

          The game is Goblin Voltron. Several goblins, stacked inside one bad disguise, are passing as a respectable person in a fairy-tale town. Every limb has its own idea, and all the ideas happen at once. The townsfolk are pompous and amazingly slow to notice. The voice is fast, deadpan slapstick, and nobody is really hurt.

          The players are Otto, Mabel, Idris. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: The town is all footmen, chandeliers and narrow doorways. Its people would sooner die than remark on a guest whose
          stomach has just sneezed. Its dogs and children have no such manners.
          Scene: The plan
          Otto (Who are you all disguised as?): Baron Notagoblin, in a very long coat.
          Otto (What is your Goal?): Get a loan from the bank
          Otto (What is Step 1?): Join the queue
          Mabel (What is Step 2?): Fill in the form
          Idris (What is Step 3?): Walk out with the gold
          The goblins are disguised as: Baron Notagoblin, in a very long coat. Their goal: Get a loan from the bank
          Scene: Step 1: Join the queue
          Narrate: Describe one comic obstacle that suddenly blocks the disguised goblins. Their next task was: Join the queue. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4236604, "temperature": 0.6}'
    reply:
      text: 'Narrate: A rickety old man, his beard almost as long as the goblins'' coat, blocks the entrance to the queue,
        declaring himself the first in line.'
      prompt_tokens: 452
      fresh_tokens: 355
      written_tokens: 37
  - follows: [1, 1]
    messages:
      - user: |-
          Background: The town is all footmen, chandeliers and narrow doorways. Its people would sooner die than remark on a guest whose
          stomach has just sneezed. Its dogs and children have no such manners.
          Scene: The plan
          Otto (Who are you all disguised as?): Baron Notagoblin, in a very long coat.
          Otto (What is your Goal?): Get a loan from the bank
          Otto (What is Step 1?): Join the queue
          Mabel (What is Step 2?): Fill in the form
          Idris (What is Step 3?): Walk out with the gold
          The goblins are disguised as: Baron Notagoblin, in a very long coat. Their goal: Get a loan from the bank
          Scene: Step 1: Join the queue
          Narrate: Describe one comic obstacle that suddenly blocks the disguised goblins. Their next task was: Join the queue. Short sentences, at most 25 words in all.
          Write only the story, in whole sentences.
    options: '{"max_tokens": 66, "seed": 6168911, "temperature": 0.6}'
    reply:
      text: The queue is for the Grand Duke's daughter's wedding, and the goblins have to pass as the groom. Otto's voice
        is too deep to be mistaken for a goblin.
      prompt_tokens: 461
      fresh_tokens: 19
      written_tokens: 38
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at Sam angrily.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam picks up a lamp and walks off to the inn.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam's boot slips, and she falls into the stream.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam feels a draught, and sees a spade behind the door.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" Sam replies.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam goes upstairs.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam's voice is too deep to be mistaken for a goblin.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 405
      fresh_tokens: 38
      written_tokens: 2
      odds:
        the: 3.0064495263638798e-05
        does: 3.5536090696010936e-05
        none: 4.095065558702092e-05
        unknown: 4.229693162841495e-05
        it: 7.343634318383951e-05
        not: 0.0001302548990565604
        'No': 0.0005009349481172598
        'Yes': 0.0006500021860016841
        'yes': 0.2550280133402436
        'no': 0.7426925371625335
  - follows: [1, 2]
    messages:
      - assistant: The queue is for the Grand Duke's daughter's wedding, and the goblins have to pass as the groom. Otto's
          voice is too deep to be mistaken for a goblin.
      - user: |-
          The goblins try to get past the obstacle.
          Otto says: “Bow very low”
          Mabel says: “bow very low!”
          Idris says: “BOW VERY LOW”
          Narrate: Describe the disguise doing all this at once: Bow very low; bow very low!; BOW VERY LOW. It works: the goblins manage, with astonishing style, to get past the obstacle. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 7488155, "temperature": 0.6}'
    reply:
      text: The goblins bow very low, bow very low!, BOW VERY LOW, and the obstacle is utterly unimpressed. The goblins
        continue to the queue, where they will attempt to pass as the groom.
      prompt_tokens: 597
      fresh_tokens: 155
      written_tokens: 44
  - messages:
      - system: You are told what was decided, and then a sentence of the story, in any language. Reply yes only if the
          story says the opposite of what was decided. Otherwise reply no.
      - user: |-
          Decided: The town is lost. Describe the gate.
          Story: The raiders flee, and the bells ring for victory.
          Does the story say the opposite?
      - assistant: 'yes'
      - user: |-
          Decided: The crew wins, at a price. Describe the deck.
          Story: Smoke drifts over the splintered planks.
          Does the story say the opposite?
      - assistant: 'no'
      - user: |-
          Decided: The answer is no.
          Story: „Nein“, flüstert eine Stimme.
          Does the story say the opposite?
      - assistant: 'no'
      - user: |-
          Decided: Sam succeeds. Tell how the trouble passes.
          Story: Nothing helps, and the fever climbs.
          Does the story say the opposite?
      - assistant: 'yes'
      - user: |-
          Decided: Describe the disguise doing all this at once: Bow very low; bow very low!; BOW VERY LOW. It works: the goblins manage, with astonishing style, to get past the obstacle.
          Story: The goblins bow very low, bow very low!, BOW VERY LOW, and the obstacle is utterly unimpressed.
          Does the story say the opposite?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 331
      fresh_tokens: 331
      written_tokens: 2
      odds:
        yeah: 3.26265622113882e-06
        maybe: 3.406729154177417e-06
        the: 3.5769762519143544e-06
        ' yes': 3.846629617249434e-06
        'YES': 5.424099925815852e-06
        not: 1.3775415420990418e-05
        'Yes': 5.523145299573536e-05
        'No': 5.723140214576579e-05
        'yes': 0.3527830270494344
        'no': 0.6469962045599433
searches:
  - question: polite society
    k: 1
    rules: sha256:7185bf5b237c
    found:
      - heading: Polite society
        text: |-
          The town is all footmen, chandeliers and narrow doorways. Its people would sooner die than remark on a guest whose
          stomach has just sneezed. Its dogs and children have no such manners.
        source: goblin-voltron.md
grades:
  - asked: line
    of: sha256:6879c854dbe9
    by: local
    score: 0.64
    why: 'it takes up “Describe one comic obstacle that suddenly blocks the disguised goblins. Their next task was: Join
      the queue.”'
  - asked: agency
    of: sha256:6879c854dbe9
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:6879c854dbe9
    by: local
    score: 1.0
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:dba5aac3f7c0
    by: local
    score: 0.62
    why: 'it takes up “Describe one comic obstacle that suddenly blocks the disguised goblins. Their next task was: Join
      the queue.”'
  - asked: agency
    of: sha256:dba5aac3f7c0
    by: local
    score: 0.94
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:dba5aac3f7c0
    by: local
    score: 0.82
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:1920f1838a1a
    by: local
    score: 0.13
    why: it reads as a failure, and the rules gave a success
  - asked: line
    of: sha256:1920f1838a1a
    by: local
    score: 0.81
    why: it takes up “BOW VERY LOW”
  - asked: agency
    of: sha256:1920f1838a1a
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:1920f1838a1a
    by: local
    score: 0.54
    why: no sentence is much like an earlier one
