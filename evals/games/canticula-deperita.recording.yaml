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

          The game is Canticula Deperita. A thousand years after the world ended, keepers of knowledge search the ruins for scraps of the past, which they hold divine. Labels are scripture and household objects are relics. The voice is hushed and liturgical. It takes everything with complete seriousness, and never knows what an object was really for.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Ten centuries of dust lie on the car parks. Pylons lean like old saints, and vines have climbed the shelves of drowned
          shops. The keepers go softly among the ruins, gathering holy scraps of what came before.
          Dim the lights. Each keeper brings a text, a trinket and a tool of chance to the circle.
          The player lays down the soup tin, the brass key and a d6.
          The player (A new ritual: the chant of the soup tin): Once opened, keep cold and use within two days
          Scene: Reading 1
          The Reader (From the rules of Everything I Gave, I Gave For You, by Ursidice): You start with four Boons, which are your strengths and blessings, and four Flaws. The child starts with nothing of either kind.
          Narrate: Describe a ruin ahead of the keepers, and what bars the way in. It resembles the holy page just read. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 4501318, "temperature": 0.6}'
    reply:
      text: The ruin's door is a rusted, rusted gate, barred by a rusted iron chain. The walls are a tapestry of vines and
        decay, hanging like curtains from the ceiling. The air is thick with dust and the scent of rot.
      prompt_tokens: 449
      fresh_tokens: 309
      written_tokens: 52
  - follows: [1, 3]
    messages:
      - user: |-
          The player performs the chant of the soup tin.
          The player tries: “I squeeze under the fallen gate and feel about for more pages.”
          Narrate: You try: “I squeeze under the fallen gate and feel about for more pages.” The gods are pleased, and it works. Tell what is uncovered. Call the player "you". Short sentences, at most 35 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 4236604, "temperature": 0.6}'
    reply:
      text: you find a small book, bound in worn leather, with strange symbols and markings that shimmer faintly in the
        dim light.
      prompt_tokens: 596
      fresh_tokens: 96
      written_tokens: 26
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at you angrily.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You pick up a lamp and walk off to the inn.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Your boot slips, and you fall into the stream.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You feel a draught, and see a spade behind the door.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" you reply.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You go upstairs.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You find a small book, bound in worn leather, with strange symbols and markings that shimmer faintly in the dim light.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 433
      fresh_tokens: 51
      written_tokens: 2
      odds:
        It: 4.975841726779736e-05
        The: 5.271227372924785e-05
        not: 8.21932874716e-05
        it: 0.00010818641657771392
        think: 0.00012477952556484657
        you: 0.00016632439149645434
        'No': 0.0009396266677255964
        'Yes': 0.0012420353925764794
        'yes': 0.28721382246951455
        'no': 0.7089762052000854
  - messages:
      - system: 'You read a line of a story. Someone tries something, and you are told what comes next. Did they get what
          they were trying for? Reply with one word: yes, no, or unclear if it does not say yet.'
      - user: |-
          Attempt: I bribe the jailer.
          Next: He pockets the coin and strolls off, leaving his keys on the stool.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I lasso the calf.
          Next: The loop settles on a fence post, and the calf trots on.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: I scale the cliff.
          Next: Gulls wheel overhead as you reach for the first ledge.
          Did it work?
      - assistant: unclear
      - user: |-
          Attempt: I smash the crystal.
          Next: It bursts with a shriek, but a shard gashes your hand and the alarm rings.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I creep up on the camp.
          Next: A twig cracks, and every head turns your way.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: I squeeze under the fallen gate and feel about for more pages.
          Next: You find a small book, bound in worn leather, with strange symbols and markings that shimmer faintly in the dim light.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 343
      fresh_tokens: 52
      written_tokens: 2
      odds:
        ' unclear': 0.00014074473500414104
        'Yes': 0.00014331688173925116
        clar: 0.00015377123366669296
        maybe: 0.000280798392245571
        un: 0.000299754449306286
        clear: 0.0010602173857001602
        unknown: 0.0019177159564432477
        'no': 0.018775851577740352
        unc: 0.14047806221015705
        'yes': 0.8349065731077622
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
grades:
  - asked: line
    of: sha256:fc6327133fef
    by: local
    score: 0.61
    why: it takes up “Describe a ruin ahead of the keepers, and what bars the way in. It resembles the holy page just read.”
  - asked: agency
    of: sha256:fc6327133fef
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:fc6327133fef
    by: local
    score: 0.8
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:3c13cab4b0b7
    by: local
    score: 0.78
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:3c13cab4b0b7
    by: local
    score: 0.43
    why: nothing in it takes up “I squeeze under the fallen gate and feel about for more pages.”
  - asked: agency
    of: sha256:3c13cab4b0b7
    by: local
    score: 0.95
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:3c13cab4b0b7
    by: local
    score: 0.88
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:1e3b3be5df69
    by: local
    score: 0.77
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:1e3b3be5df69
    by: local
    score: 0.43
    why: nothing in it takes up “I squeeze under the fallen gate and feel about for more pages.”
  - asked: agency
    of: sha256:1e3b3be5df69
    by: local
    score: 0.95
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:1e3b3be5df69
    by: local
    score: 0.88
    why: no sentence is much like an earlier one
