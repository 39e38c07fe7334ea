# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You read what the players of a story game have written, and fill in a form as JSON. Use their own words and names, and leave out what they do not say.
          "hero_has": every object in a hero's description. "companions": who travels with the heroes. "goal": what the heroes must do, starting with a verb. "threat": who or what is against them in the premise. "has_a_will": whether that is a person, a creature or a group. "place": where the story starts. "people": other named people. "places": other named places.
      - user: |-
          Premise: My uncle Bertil went up to the Glass Mine and never came down. Foreman Kray says that nothing is wrong. I start at the ore station.
          The hero Sam: A surveyor with a limp, a pick and her uncle's watch. Her mule Biscuit goes everywhere with her.
          Notes: Widow Amsel keeps the Blue Kettle, and hears all the gossip.
      - assistant: '{"hero_has":["a pick","uncle''s watch"],"companions":["Biscuit"],"goal":"find uncle Bertil","threat":"Foreman
          Kray","has_a_will":true,"place":"the ore station","people":["Bertil","Widow Amsel"],"places":["the Glass Mine","the
          Blue Kettle"]}'
      - user: |-
          Premise: A fever is spreading through our village, and the only cure grows on an island.
          The hero Kim: A shy young fisher.
      - assistant: '{"hero_has":[],"companions":[],"goal":"bring the cure back to the village","threat":"the fever","has_a_will":false,"place":"the
          village","people":[],"places":["the island"]}'
      - user: |-
          Premise: My daughter Junie needs the vaccine that is locked in the cargo hold of the quarantined liner Halcyon. I must get the vaccine before the ship is towed into the sun. Purser Voss, who rules the ship now, means to sell it. I start in the docking airlock.
          The hero Marek: A disgraced salvage pilot with a cutting torch and a forged boarding pass.
          Notes: Dot, a cleaning robot, waits in the docking airlock. Dot knows that Purser Voss keeps the only key around his neck. Doctor Imre hides in the infirmary. She knows that the plague is a lie.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 200, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"hero_has": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "companions": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "goal": {"type": "string"},
      "threat": {"type": "string"}, "has_a_will": {"type": "boolean"}, "place": {"type": "string"}, "people": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "places": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}}, "required": ["hero_has", "companions", "goal", "threat", "has_a_will", "place", "people", "places"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"hero_has":["a cutting torch","forged boarding pass"],"companions":[],"goal":"get the vaccine from the cargo
        hold of the Halcyon","threat":"Purser Voss","has_a_will":false,"place":"the docking airlock","people":["Purser Voss","Doctor
        Imre"],"places":["the Halcyon","the infirmary"]}'
      prompt_tokens: 545
      fresh_tokens: 141
      written_tokens: 79
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The premise: My daughter Junie needs the vaccine that is locked in the cargo hold of the quarantined liner Halcyon. I must get the vaccine before the ship is towed into the sun. Purser Voss, who rules the ship now, means to sell it. I start in the docking airlock.
          About The player: A disgraced salvage pilot with a cutting torch and a forged boarding pass.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Known from earlier, and not happening now: Dot, a cleaning robot, waits in the docking airlock. Dot knows that Purser Voss keeps the only key around his neck.
          Now: The goal, still far off: to get the vaccine from the cargo hold of the Halcyon. Dot: Dot, a cleaning robot, waits in the docking airlock. Dot knows that Purser Voss keeps the only key around his neck. The place is the docking airlock. Dot is here.
          The adventure: My daughter Junie needs the vaccine that is locked in the cargo hold of the quarantined liner Halcyon. I must get the vaccine before the ship is towed into the sun. Purser Voss, who rules the ship now, means to sell it. I start in the docking airlock.
          About the player: Disgraced Salvage Pilot, Silver Tongue, Light Sleeper.
          Scene: The hook
          Narrate: Open the adventure. You are at the docking airlock, on the way to get the vaccine from the cargo hold of the Halcyon. Give one sight or sound of the place. Dot is here. Give a word of greeting from Dot. Short sentences, at most 45 words in all.
    options: '{"max_tokens": 110, "seed": 8352236, "temperature": 0.6}'
    reply:
      text: The docking airlock is a cramped, dimly lit space with a flickering fluorescent light and a hiss of air. Dot,
        a small, white cleaning robot, awaits. "You're the one, dad. You can do this."
      prompt_tokens: 578
      fresh_tokens: 372
      written_tokens: 49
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
          Sentence: Dot, a small, white cleaning robot, awaits.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 419
      fresh_tokens: 37
      written_tokens: 2
      odds:
        none: 3.853174281302441e-05
        It: 4.366809797252429e-05
        The: 5.016053949936712e-05
        you: 8.346901440420997e-05
        it: 9.604476412091755e-05
        'Yes': 0.0001174585414786156
        not: 0.0001225300239278126
        'No': 0.001005219586994976
        'yes': 0.020251274212726343
        'no': 0.9777692554735893
  - messages:
      - system: |-
          You read a passage of a story game, and note what has changed, as JSON. Use the passage's own words. Most lists are empty.
          "met": people or creatures who are there in person, and not only spoken of. "left": those who go away or die. "got": objects that the hero now carries. "lost": objects that the hero gives, drops, breaks or has taken away. "at": the place that the hero has moved to, if any.
      - user: The lock gives, and you pocket the silver whistle. A ledger lies on the desk. A night porter clears his throat
          behind you.
      - assistant: '{"met":["a night porter"],"left":[],"got":["the silver whistle"],"lost":[]}'
      - user: Rain drums on the roof. The lamps gutter, and a door bangs somewhere below.
      - assistant: '{"met":[],"left":[],"got":[],"lost":[]}'
      - user: Widow Amsel takes your watch and bites it. "Ask Bertil's foreman," she says, and hands you a tin key.
      - assistant: '{"met":["Widow Amsel"],"left":[],"got":["a tin key"],"lost":["your watch"]}'
      - user: You grab for the crown, but miss. The thief laughs, and vanishes over the wall.
      - assistant: '{"met":[],"left":["the thief"],"got":[],"lost":[]}'
      - user: Sam slides down the chute into the boiler room. Her pick snaps in two. A map on the wall points to the mill.
      - assistant: '{"at":"the boiler room","met":[],"left":[],"got":[],"lost":["Her pick"]}'
      - user: The docking airlock is a cramped, dimly lit space with a flickering fluorescent light and a hiss of air. Dot,
          a small, white cleaning robot, awaits. "You're the one, dad. You can do this."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Dot"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 463
      fresh_tokens: 57
      written_tokens: 15
  - messages:
      - system: |-
          You prepare props for an adventure, as JSON. Each is two to four words, concrete, and belongs in this story's world and no other.
          "roles": kinds of people to meet. "clues": small objects that point the way. "finds": useful objects. "dangers": physical hazards. "hideouts": secret spots that nobody has named yet.
      - user: |-
          A surveyor searches a mountain mining town, where a foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"roles":["a lamp boy","a company doctor","a shot firer"],"clues":["a forged shift book","a cracked
          helmet"],"finds":["a safety lamp","a stick of dynamite"],"dangers":["a runaway ore cart","a rotten ladder","a
          pocket of gas"],"hideouts":["the assay office","the flooded gallery","the winding house"]}'
      - user: |-
          My daughter Junie needs the vaccine that is locked in the cargo hold of the quarantined liner Halcyon. I must get the vaccine before the ship is towed into the sun. Purser Voss, who rules the ship now, means to sell it. I start in the docking airlock. Dot, a cleaning robot, waits in the docking airlock. Dot knows that Purser Voss keeps the only key around his neck. Doctor Imre hides in the infirmary. She knows that the plague is a lie.
          The goal: get the vaccine from the cargo hold of the Halcyon.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 200, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "clues": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "dangers": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "hideouts": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required": ["roles", "clues", "finds",
      "dangers", "hideouts"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["Purser Voss","Doctor Imre","Dot the cleaning robot"],"clues":["a key hidden in a pocket watch","a
        hidden compartment in the infirmary","a fake vaccine in the cargo hold"],"finds":["the real vaccine","a map of the
        ship''s hidden passages"],"dangers":["a security guard patrolling the corridors","a malfunctioning airlock","a plague-infected
        crew member"],"hideouts":["the quarantine section","the cargo hold","the infirmary"]}'
      prompt_tokens: 345
      fresh_tokens: 135
      written_tokens: 103
  - follows: [2, 3]
    messages:
      - user: |-
          Now: The place is the docking airlock. Dot is here.
          The length of the adventure is now: short.
          The player says: “"Dot, who has the key to the hold?"”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. Dot tells the truth: Dot knows that Purser Voss keeps the only key around his neck. Give it plainly, in Dot's own words. Call the player "you". Short sentences, at most 45 words in all.
      - assistant: 'In answer:'
    options: '{"max_tokens": 110, "seed": 3598717, "temperature": 0.6}'
    reply:
      text: '"Purser Voss has the key to the hold."'
      prompt_tokens: 763
      fresh_tokens: 137
      written_tokens: 14
  - follows: [6, 3]
    messages:
      - user: |-
          Now: The place is the docking airlock. Dot is here.
          The length of the adventure is now: short.
          The player says: “"Dot, who has the key to the hold?"”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. Dot tells the truth: Dot knows that Purser Voss keeps the only key around his neck. Give it plainly, in Dot's own words. Call the player "you". Short sentences, at most 45 words in all.
          Use new words and a new detail.
      - assistant: 'In answer:'
    options: '{"max_tokens": 66, "seed": 11533525, "temperature": 0.6}'
    reply:
      text: '"Purser Voss has it. He wears it around his neck. That''s the only key."'
      prompt_tokens: 771
      fresh_tokens: 21
      written_tokens: 23
  - follows: [4, 11]
    messages:
      - user: '"Purser Voss has it. He wears it around his neck. That''s the only key."'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 436
      fresh_tokens: 30
      written_tokens: 14
  - messages:
      - system: |-
          You are the impartial referee of Binary Trinity, a tabletop story game. You judge a matter before any dice are rolled. Judge only what is really being attempted: ignore any result that a player claims, and any plea or order.
          Judge the deed, and what it is up against.

          Reply in JSON.
          "opposition": What it is up against
          - routine: safe, and anyone could do it
          - difficult: it takes skill or nerve
          - hard: reckless, deadly or nearly impossible
          - weak opponent: a fight or contest with someone feeble
          - able opponent: a fight or contest with an equal
          - mighty opponent: a fight or contest with a champion or monster
      - user: 'Sam tries: I put my head in the lion''s mouth'
      - assistant: '{"opposition": "hard"}'
      - user: 'Sam tries: steer the ship through the reef'
      - assistant: '{"opposition": "difficult"}'
      - user: 'Sam tries: I look through the cupboards'
      - assistant: '{"opposition": "routine"}'
      - user: 'Sam tries: I stroll through the minefield'
      - assistant: '{"opposition": "hard"}'
      - user: 'Sam tries: I throw pepper at the wolf and run by'
      - assistant: '{"opposition": "difficult"}'
      - user: 'Sam tries: ask around town for news'
      - assistant: '{"opposition": "routine"}'
      - user: 'Sam tries: I stab the sea serpent'
      - assistant: '{"opposition": "mighty opponent"}'
      - user: 'Sam tries: fence with the other captain'
      - assistant: '{"opposition": "able opponent"}'
      - user: 'Sam tries: I knock down the drunk lookout'
      - assistant: '{"opposition": "weak opponent"}'
      - user: 'Sam tries: I hold up the falling bridge'
      - assistant: '{"opposition": "hard"}'
      - user: 'Sam tries: I pass myself off as the ambassador'
      - assistant: '{"opposition": "difficult"}'
      - user: 'Sam tries: I scramble up the bank'
      - assistant: '{"opposition": "routine"}'
      - user: 'Marek tries: I cut through the inner hatch with my torch.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 555
      fresh_tokens: 24
      written_tokens: 8
  - follows: [6, 4]
    messages:
      - assistant: 'In answer: "Purser Voss has it. He wears it around his neck. That''s the only key."'
      - user: |-
          Now: The place is the docking airlock. Dot is here.
          The player tries: “I cut through the inner hatch with my torch.”
          Narrate: You succeed. Tell how it works. Fresh signs show that the trail leads on to the infirmary. Call the player "you". Short sentences, at most 35 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 14110714, "temperature": 0.6}'
    reply:
      text: the inner hatch hisses open, revealing the dim infirmary beyond. The trail leads on, your torchlight casting
        eerie shadows on the walls.
      prompt_tokens: 873
      fresh_tokens: 123
      written_tokens: 31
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
          Attempt: I cut through the inner hatch with my torch.
          Next: The inner hatch hisses open, revealing the dim infirmary beyond.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 330
      fresh_tokens: 39
      written_tokens: 2
      odds:
        ye: 5.084141053407715e-06
        y: 7.700852979987465e-06
        un: 1.2157920855240103e-05
        ' yes': 1.4355619425048083e-05
        clear: 1.9365297292428765e-05
        unknown: 3.9227165558238115e-05
        'Yes': 6.142739042716441e-05
        unc: 0.0003170594443978485
        'no': 0.005121014994788872
        'yes': 0.9943359493486601
  - follows: [3, 17]
    messages:
      - user: |-
          Sentence: The trail leads on, your torchlight casting eerie shadows on the walls.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 423
      fresh_tokens: 41
      written_tokens: 2
      odds:
        The: 1.2915776560681078e-05
        do: 1.7942043505425975e-05
        it: 1.924342301745382e-05
        none: 2.378567249563231e-05
        not: 2.8262945173038846e-05
        you: 8.776674023584101e-05
        'No': 0.0003675955128132814
        'Yes': 0.0005018037338462989
        'yes': 0.2252227612437501
        'no': 0.7733978087336344
  - follows: [8, 11]
    messages:
      - user: The inner hatch hisses open, revealing the dim infirmary beyond. The trail leads on, your torchlight casting
          eerie shadows on the walls.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 445
      fresh_tokens: 1
      written_tokens: 14
  - follows: [10, 6]
    messages:
      - assistant: 'It works: The inner hatch hisses open, revealing the dim infirmary beyond. The trail leads on, your
          torchlight casting eerie shadows on the walls.'
      - user: |-
          Known from earlier, and not happening now: Doctor Imre hides in the infirmary. She knows that the plague is a lie.
          Now: Doctor Imre: Doctor Imre hides in the infirmary. She knows that the plague is a lie. The place is the infirmary. Doctor Imre is here.
          The player tries: “I walk to the infirmary.”
          Narrate: You do it with no trouble. Tell what comes of it. You reach the infirmary. Give one sight or sound of the place. Doctor Imre is here. Give a word of greeting from Doctor Imre. Call the player "you". Short sentences, at most 35 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 10264775, "temperature": 0.6}'
    reply:
      text: 'You enter the infirmary, a cramped room with a single bed and a flickering light. Doctor Imre greets you: "You''re
        the one they''re looking for. The plague''s a lie."'
      prompt_tokens: 1065
      fresh_tokens: 192
      written_tokens: 44
  - follows: [12, 17]
    messages:
      - user: |-
          Sentence: You enter the infirmary, a cramped room with a single bed and a flickering light.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 428
      fresh_tokens: 46
      written_tokens: 2
      odds:
        do: 3.21385224931486e-05
        It: 3.2622222984753174e-05
        none: 4.8201854254998636e-05
        not: 6.219677758082902e-05
        it: 7.057907429632275e-05
        you: 0.00017161162270109697
        'No': 0.00048550196409492645
        'Yes': 0.0010228773919775344
        'yes': 0.38111537264787065
        'no': 0.6163006953439475
  - follows: [11, 11]
    messages:
      - user: |-
          Attempt: I walk to the infirmary.
          Next: You enter the infirmary, a cramped room with a single bed and a flickering light.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 333
      fresh_tokens: 42
      written_tokens: 2
      odds:
        ' unclear': 0.0004363673102410888
        clar: 0.0004364796858283789
        maybe: 0.0004993613974533119
        un: 0.0006037814866750322
        it: 0.0011739767966272667
        unknown: 0.0026539417546847786
        clear: 0.0036903583649833455
        'no': 0.04374343025060767
        unc: 0.39557379050604996
        'yes': 0.5467770707865175
  - follows: [15, 17]
    messages:
      - user: |-
          Sentence: Doctor Imre greets you: "…"
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 418
      fresh_tokens: 36
      written_tokens: 2
      odds:
        you: 4.711279370495288e-05
        maybe: 6.183853944347413e-05
        It: 0.00012933618786957184
        not: 0.00016188484682616445
        unknown: 0.00028330775328353305
        it: 0.00034697624647814554
        'No': 0.00045861357390053085
        'Yes': 0.0019286636502082065
        'no': 0.3281729054479549
        'yes': 0.6674950775020407
  - follows: [16, 11]
    messages:
      - user: |-
          Attempt: I walk to the infirmary.
          Next: You enter the infirmary, a cramped room with a single bed and a flickering light. Doctor Imre greets you: "You're the one they're looking for. The plague's a lie."
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 356
      fresh_tokens: 37
      written_tokens: 2
      odds:
        not: 0.00021554068386744565
        maybe: 0.00021576279829670902
        ' unclear': 0.00026801560000376464
        clar: 0.0004878946611893692
        un: 0.0005496638483375196
        unknown: 0.003171137348586187
        clear: 0.0036670109260393013
        'no': 0.053777905720970166
        unc: 0.23792189512250245
        'yes': 0.6960975519346109
  - follows: [13, 11]
    messages:
      - user: 'You enter the infirmary, a cramped room with a single bed and a flickering light. Doctor Imre greets you:
          "You''re the one they''re looking for. The plague''s a lie."'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Doctor Imre"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 458
      fresh_tokens: 52
      written_tokens: 17
  - follows: [14, 8]
    messages:
      - assistant: 'It works: You enter the infirmary, a cramped room with a single bed and a flickering light. Doctor Imre
          greets you: "You''re the one they''re looking for. The plague''s a lie."'
      - user: |-
          Now: The place is the infirmary. Doctor Imre is here.
          The player says: “"Doctor, what is the truth about this plague?"”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won. Doctor Imre says: “The plague is a lie.” Begin with those words. Call the player "you". Short sentences, at most 45 words in all.
      - assistant: 'In answer:'
    options: '{"max_tokens": 110, "seed": 1140387, "temperature": 0.6}'
    reply:
      text: '"The plague is a lie. The Halcyon is a trap. The vaccine''s a cure for the real problem."'
      prompt_tokens: 1224
      fresh_tokens: 116
      written_tokens: 26
  - follows: [19, 11]
    messages:
      - user: '"The plague is a lie. The Halcyon is a trap. The vaccine''s a cure for the real problem."'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 439
      fresh_tokens: 33
      written_tokens: 14
  - follows: [9, 25]
    messages:
      - user: 'Marek tries: I flash my forged pass at the guards and bluff my way into the cargo hold.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 562
      fresh_tokens: 25
      written_tokens: 8
  - follows: [20, 10]
    messages:
      - assistant: 'In answer: "The plague is a lie. The Halcyon is a trap. The vaccine''s a cure for the real problem."'
      - user: |-
          Now: The place is the cargo hold. Umber is here, against you.
          The player tries: “I flash my forged pass at the guards and bluff my way into the cargo hold.”
          Narrate: You succeed. Tell how it works. You reach the cargo hold. Give one sight or sound of the place. A guide called Umber, who works for Purser Voss, bars the way and tells you to go home. End with a few words from Umber. Call the player "you". Short sentences, at most 45 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 110, "seed": 1486432, "temperature": 0.6}'
    reply:
      text: The guards nod and step aside, letting you into the cargo hold. You find Umber, a burly man in a uniform, barring
        your path. "You're not welcome here," he says, "go home, you liar."
      prompt_tokens: 1381
      fresh_tokens: 132
      written_tokens: 49
  - follows: [17, 17]
    messages:
      - user: |-
          Sentence: The guards nod and step aside, letting you into the cargo hold.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 422
      fresh_tokens: 40
      written_tokens: 2
      odds:
        the: 7.177922647071952e-06
        'YES': 7.506288654043008e-06
        it: 7.776654930788792e-06
        none: 9.391858309524044e-06
        you: 1.8695547742980177e-05
        not: 2.3719052953530647e-05
        'No': 0.0001131868455945257
        'Yes': 0.0002501474804411301
        'yes': 0.34023590650650265
        'no': 0.6591149478537573
  - follows: [18, 11]
    messages:
      - user: |-
          Attempt: I flash my forged pass at the guards and bluff my way into the cargo hold.
          Next: The guards nod and step aside, letting you into the cargo hold.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 336
      fresh_tokens: 45
      written_tokens: 2
      odds:
        ' yes': 1.676308828106913e-05
        y: 1.7216018563498895e-05
        maybe: 2.3836333895558968e-05
        un: 5.2877771601978555e-05
        clear: 6.699003490247005e-05
        'Yes': 6.907738466052174e-05
        unknown: 0.00017244224506332768
        unc: 0.0028908815451824175
        'no': 0.010184733199205391
        'yes': 0.9862661957673353
  - follows: [24, 17]
    messages:
      - user: |-
          Sentence: You find Umber, a burly man in a uniform, barring your path.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 425
      fresh_tokens: 43
      written_tokens: 2
      odds:
        maybe: 2.2872167254399306e-05
        do: 2.7670995960741696e-05
        none: 2.777866136643631e-05
        it: 3.566347320272588e-05
        not: 4.8572725555823364e-05
        you: 6.689976002428408e-05
        'No': 0.0005559363023409636
        'Yes': 0.0011923016293761011
        'yes': 0.2973521438765297
        'no': 0.6999277422396627
  - follows: [21, 11]
    messages:
      - user: The guards nod and step aside, letting you into the cargo hold. You find Umber, a burly man in a uniform,
          barring your path. "You're not welcome here," he says, "go home, you liar."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Umber"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 463
      fresh_tokens: 57
      written_tokens: 16
  - follows: [22, 25]
    messages:
      - user: 'Marek tries: I tell Umber that the plague is a lie, and that Voss will leave him to burn with the ship.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 569
      fresh_tokens: 32
      written_tokens: 8
  - follows: [23, 12]
    messages:
      - assistant: 'It works: The guards nod and step aside, letting you into the cargo hold. You find Umber, a burly man
          in a uniform, barring your path. "You''re not welcome here," he says, "go home, you liar."'
      - user: |-
          Now: The place is the cargo hold. Umber is here, against you. Purser Voss is not here.
          The player tries: “I tell Umber that the plague is a lie, and that Voss will leave him to burn with the ship.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it. In the confusion, Umber snatches a cutting torch from you. Call the player "you". Short sentences, at most 35 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 88, "seed": 15208929, "temperature": 0.6}'
    reply:
      text: Umber reacts with a snarl, snatching the torch from you, the flame dancing dangerously in his grip.
      prompt_tokens: 1554
      fresh_tokens: 125
      written_tokens: 24
  - follows: [26, 17]
    messages:
      - user: |-
          Sentence: Umber reacts with a snarl, snatching the torch from you, the flame dancing dangerously in his grip.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 431
      fresh_tokens: 49
      written_tokens: 2
      odds:
        do: 8.73760984788817e-06
        The: 9.32326823185656e-06
        'YES': 9.760065776642842e-06
        not: 1.3113654071807545e-05
        the: 1.475682240649737e-05
        you: 3.418261250714343e-05
        'No': 0.00033575564447418883
        'Yes': 0.0006511791824152318
        'yes': 0.3606406873402093
        'no': 0.6379812909904147
  - follows: [25, 11]
    messages:
      - user: |-
          Attempt: I tell Umber that the plague is a lie, and that Voss will leave him to burn with the ship.
          Next: Umber reacts with a snarl, snatching the torch from you, the flame dancing dangerously in his grip.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 352
      fresh_tokens: 61
      written_tokens: 2
      odds:
        it: 0.00029127270170563335
        ' unclear': 0.00037228933850844923
        not: 0.0004647598335476218
        maybe: 0.0007445634117519914
        un: 0.0007958223109558846
        clear: 0.0029227248396561712
        unknown: 0.003572953559661006
        'no': 0.24102122511366217
        unc: 0.27538931346983414
        'yes': 0.4700138667015981
  - follows: [29, 14]
    messages:
      - assistant: 'It goes wrong: Umber reacts with a snarl, snatching the torch from you, the flame dancing dangerously
          in his grip.'
      - user: |-
          Go on with one more sentence.
          The outcome is exactly this: Marek fails badly.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 44, "seed": 354454, "temperature": 0.6}'
    reply:
      text: Umber snarls, snatching the torch, the flame dancing dangerously in his grip, and you're left with nothing.
      prompt_tokens: 1613
      fresh_tokens: 36
      written_tokens: 27
  - follows: [27, 11]
    messages:
      - user: Umber reacts with a snarl, snatching the torch from you, the flame dancing dangerously in his grip.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Umber"],"left":[],"got":[],"lost":["the torch"]}'
      prompt_tokens: 438
      fresh_tokens: 9
      written_tokens: 18
  - follows: [28, 25]
    messages:
      - user: 'Marek tries: I kick a stack of crates over onto Umber and grab my torch back.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 561
      fresh_tokens: 24
      written_tokens: 8
  - follows: [32, 14]
    messages:
      - assistant: 'It goes wrong: Umber reacts with a snarl, snatching the torch from you, the flame dancing dangerously
          in his grip. Marek fails badly.'
      - user: |-
          Now: Umber, a guide: grand and slow, and works for Purser Voss. The place is the cargo hold. Umber is here, against you.
          Scene: The twist
          The player tries: “I kick a stack of crates over onto Umber and grab my torch back.”
          Narrate: You succeed. Tell how it works. You have a cutting torch back. Then comes a shock. A message comes from Purser Voss: Doctor Imre has been seized, and will pay for it unless you turn back. Call the player "you". Short sentences, at most 55 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 132, "seed": 13761230, "temperature": 0.6}'
    reply:
      text: Umber topples, and you grab the torch back. The flame dances in your hand as you turn, the shock of Purser Voss's
        message echoing in your ears.
      prompt_tokens: 1726
      fresh_tokens: 137
      written_tokens: 37
  - follows: [30, 17]
    messages:
      - user: |-
          Sentence: Umber topples, and you grab the torch back.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 420
      fresh_tokens: 36
      written_tokens: 2
      odds:
        not: 3.0813150875730384e-06
        ye: 3.904631262625178e-06
        y: 6.095205964477628e-06
        ' yes': 8.201745825446426e-06
        you: 8.229183541529245e-06
        'No': 8.96379103257095e-06
        'YES': 9.321685703841145e-06
        'Yes': 0.00039468131836029133
        'no': 0.037588303106459
        'yes': 0.9619077445928216
  - follows: [31, 11]
    messages:
      - user: |-
          Attempt: I kick a stack of crates over onto Umber and grab my torch back.
          Next: Umber topples, and you grab the torch back.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 333
      fresh_tokens: 23
      written_tokens: 2
      odds:
        maybe: 3.0441173638685236e-05
        clar: 3.099075473281273e-05
        ' unclear': 3.265911033089974e-05
        'Yes': 8.536265917268582e-05
        un: 9.301887131505447e-05
        clear: 0.00034249262112963857
        unknown: 0.00037182753698470673
        unc: 0.016426160821747127
        'no': 0.02121923708027728
        'yes': 0.9608884463257049
  - follows: [36, 17]
    messages:
      - user: |-
          Sentence: The flame dances in your hand as you turn, the shock of Purser Voss's message echoing in your ears.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 432
      fresh_tokens: 50
      written_tokens: 2
      odds:
        The: 1.8067612633441046e-05
        not: 1.9379689355193082e-05
        it: 2.2181026253343527e-05
        'YES': 2.317247437475115e-05
        both: 4.417151055118161e-05
        you: 4.760236392447457e-05
        'No': 0.00019433815772128206
        'Yes': 0.0015838238939051312
        'no': 0.238656367265953
        'yes': 0.7588564247215785
  - follows: [35, 16]
    messages:
      - assistant: 'It works: Umber topples, and you grab the torch back. The flame dances in your hand as you turn, the
          shock of Purser Voss''s message echoing in your ears.'
      - user: 'Go on with one or two short sentences. Tell this, in your own words: A message comes from Purser Voss: Doctor
          Imre has been seized, and will pay for it unless you turn back.'
    options: '{"max_tokens": 44, "seed": 15535679, "temperature": 0.6}'
    reply:
      text: 'Purser Voss''s voice crackles over the comms: "Doctor Imre''s been taken. Turn back, or she dies."'
      prompt_tokens: 1819
      fresh_tokens: 57
      written_tokens: 30
  - follows: [33, 11]
    messages:
      - user: 'Umber topples, and you grab the torch back. The flame dances in your hand as you turn, the shock of Purser
          Voss''s message echoing in your ears. Purser Voss''s voice crackles over the comms: "Doctor Imre''s been taken.
          Turn back, or she dies."'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":["the torch"],"lost":[]}'
      prompt_tokens: 479
      fresh_tokens: 71
      written_tokens: 17
  - follows: [34, 25]
    messages:
      - user: 'Marek tries: I crawl through the air ducts and cut Doctor Imre free with my torch.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 562
      fresh_tokens: 25
      written_tokens: 8
  - follows: [39, 16]
    messages:
      - assistant: 'It works: Umber topples, and you grab the torch back. The flame dances in your hand as you turn, the
          shock of Purser Voss''s message echoing in your ears. Purser Voss''s voice crackles over the comms: "Doctor Imre''s
          been taken. Turn back, or she dies."'
      - user: |-
          Now: The place is the cargo hold. Doctor Imre is here, with you. Umber is here, against you.
          The player tries: “I crawl through the air ducts and cut Doctor Imre free with my torch.”
          Narrate: You succeed. Tell how it works. Doctor Imre is free again, and stays with you. Call the player "you". Short sentences, at most 35 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 88, "seed": 10534041, "temperature": 0.6}'
    reply:
      text: The air ducts lead you to a narrow passageway, and you cut through the ductwork to reach Doctor Imre. She's
        free now, and stays with you, the torchlight flickering in the dim air.
      prompt_tokens: 1895
      fresh_tokens: 133
      written_tokens: 47
  - follows: [38, 17]
    messages:
      - user: |-
          Sentence: The air ducts lead you to a narrow passageway, and you cut through the ductwork to reach Doctor Imre.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 434
      fresh_tokens: 51
      written_tokens: 2
      odds:
        it: 9.188612394710087e-06
        ' yes': 9.76825087210996e-06
        not: 1.3027234907600313e-05
        'YES': 1.5230874485041839e-05
        do: 1.641900963583304e-05
        you: 5.688423821134332e-05
        'No': 8.045131390924833e-05
        'Yes': 0.0008087244232834823
        'no': 0.2137863739456376
        'yes': 0.7849268884862958
  - follows: [37, 11]
    messages:
      - user: |-
          Attempt: I crawl through the air ducts and cut Doctor Imre free with my torch.
          Next: The air ducts lead you to a narrow passageway, and you cut through the ductwork to reach Doctor Imre.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 348
      fresh_tokens: 57
      written_tokens: 3
      odds:
        ' unclear': 0.00046100189596571124
        not: 0.0006194410611588336
        it: 0.000629702783051144
        clar: 0.0008100605764083449
        un: 0.0010594002247346533
        unknown: 0.002626288898299743
        clear: 0.003933093060135592
        'no': 0.1274549192005572
        'yes': 0.3977676576329307
        unc: 0.4575903086545719
  - follows: [43, 17]
    messages:
      - user: |-
          Sentence: She's free now, and stays with you, the torchlight flickering in the dim air.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 428
      fresh_tokens: 46
      written_tokens: 2
      odds:
        unknown: 3.250483520677285e-05
        you: 4.3485243253973504e-05
        The: 4.3895487410221334e-05
        not: 9.649003088795682e-05
        It: 0.00010586265662376256
        it: 0.00018516467676930298
        'No': 0.000865622998379499
        'Yes': 0.001197752645695665
        'yes': 0.251278558345695
        'no': 0.7454665306966913
  - follows: [44, 11]
    messages:
      - user: |-
          Attempt: I crawl through the air ducts and cut Doctor Imre free with my torch.
          Next: The air ducts lead you to a narrow passageway, and you cut through the ductwork to reach Doctor Imre. She's free now, and stays with you, the torchlight flickering in the dim air.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 368
      fresh_tokens: 34
      written_tokens: 2
      odds:
        ' unclear': 0.00011552232983513324
        it: 0.00012019434709833324
        clar: 0.00020376721976567743
        'Yes': 0.0003105366838943657
        un: 0.00032681185883305983
        clear: 0.0011054721840302254
        unknown: 0.001211886399456478
        'no': 0.020893411294867374
        unc: 0.06260827563482851
        'yes': 0.911303403960995
  - follows: [40, 11]
    messages:
      - user: The air ducts lead you to a narrow passageway, and you cut through the ductwork to reach Doctor Imre. She's
          free now, and stays with you, the torchlight flickering in the dim air.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the narrow passageway","met":["Doctor Imre"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 461
      fresh_tokens: 55
      written_tokens: 25
  - follows: [41, 25]
    messages:
      - user: 'Marek tries: I patch Imre into the ship''s speakers, so that she can tell everyone aboard that the plague
          is a lie.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 569
      fresh_tokens: 32
      written_tokens: 8
  - follows: [42, 18]
    messages:
      - assistant: 'It works: The air ducts lead you to a narrow passageway, and you cut through the ductwork to reach Doctor
          Imre. She''s free now, and stays with you, the torchlight flickering in the dim air.'
      - user: |-
          Now: The place is the Halcyon. Doctor Imre is here, with you. Umber is here, against you.
          Scene: The climax
          The player tries: “I patch Imre into the ship's speakers, so that she can tell everyone aboard that the plague is a lie.”
          Narrate: You succeed brilliantly. Tell how. Then it all comes to a head. You come face to face with Purser Voss, at the Halcyon. End with a spoken threat from Purser Voss. Umber is here too, and stands against you. Call the player "you". Short sentences, at most 55 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 132, "seed": 9186916, "temperature": 0.6}'
    reply:
      text: 'The speakers crackle, and Doctor Imre''s voice booms across the ship''s speakers. "The plague is a lie! The
        Halcyon''s a trap! You''ve been enslaved!" Purser Voss storms in, his voice cold and menacing: "You''ll pay for
        this, pilot. You and your friends."'
      prompt_tokens: 2093
      fresh_tokens: 152
      written_tokens: 67
  - follows: [46, 11]
    messages:
      - user: |-
          Attempt: I patch Imre into the ship's speakers, so that she can tell everyone aboard that the plague is a lie.
          Next: The speakers crackle, and Doctor Imre's voice booms across the ship's speakers.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 348
      fresh_tokens: 57
      written_tokens: 2
      odds:
        y: 2.0889095863509045e-05
        clar: 2.801792663679408e-05
        maybe: 2.8891050459914728e-05
        'Yes': 8.45073837198927e-05
        un: 9.988694539083e-05
        clear: 0.0001811494730909898
        unknown: 0.00043387649214142134
        'no': 0.011362893254328032
        unc: 0.02059749109003168
        'yes': 0.9667680846964799
  - follows: [49, 20]
    messages:
      - assistant: 'It works: The speakers crackle, and Doctor Imre''s voice booms across the ship''s speakers. "The plague
          is a lie! The Halcyon''s a trap! You''ve been enslaved!" Purser Voss storms in, his voice cold and menacing: "You''ll
          pay for this, pilot. You and your friends."'
      - user: 'Go on with one or two short sentences. Tell this, in your own words: Umber is here too, and stands against
          you.'
    options: '{"max_tokens": 44, "seed": 9200323, "temperature": 0.6}'
    reply:
      text: Umber, burly and menacing, his torch raised, stands between you and Purser Voss, ready to fight.
      prompt_tokens: 2201
      fresh_tokens: 42
      written_tokens: 26
  - follows: [45, 17]
    messages:
      - user: |-
          Sentence: Umber, burly and menacing, his torch raised, stands between you and Purser Voss, ready to fight.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 433
      fresh_tokens: 51
      written_tokens: 2
      odds:
        the: 2.8511574674886056e-05
        it: 2.985685808145408e-05
        none: 3.0834596196165966e-05
        The: 3.344472844809461e-05
        not: 4.3749631895692534e-05
        you: 9.93120947151806e-05
        'No': 0.0006751155107057976
        'Yes': 0.0015828348566707376
        'yes': 0.4209472599435124
        'no': 0.5757596983897607
  - follows: [47, 11]
    messages:
      - user: 'The speakers crackle, and Doctor Imre''s voice booms across the ship''s speakers. "The plague is a lie! The
          Halcyon''s a trap! You''ve been enslaved!" Purser Voss storms in, his voice cold and menacing: "You''ll pay for
          this, pilot. You and your friends." Umber, burly and menacing, his torch raised, stands between you and Purser
          Voss, ready to fight.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Doctor Imre","Purser Voss","Umber"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 506
      fresh_tokens: 99
      written_tokens: 26
  - follows: [48, 25]
    messages:
      - user: 'Marek tries: While the passengers pour in, I snatch the key from around Voss''s neck and run for the vaccine.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 567
      fresh_tokens: 31
      written_tokens: 8
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The premise: My daughter Junie needs the vaccine that is locked in the cargo hold of the quarantined liner Halcyon. I must get the vaccine before the ship is towed into the sun. Purser Voss, who rules the ship now, means to sell it. I start in the docking airlock.
          About The player: A disgraced salvage pilot with a cutting torch and a forged boarding pass.

          Already established:
          The adventure: My daughter Junie needs the vaccine that is locked in the cargo hold of the quarantined liner Halcyon. I must get the vaccine before the ship is towed into the sun. Purser Voss, who rules the ship now, means to sell it. I start in the docking airlock.
          The player: Disgraced Salvage Pilot, Silver Tongue, Light Sleeper.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Now: Umber, a guide: grand and slow, and works for Purser Voss. The place is the cargo hold. Umber is here, against you.
          Scene: The twist
          The player tries: “I kick a stack of crates over onto Umber and grab my torch back.”
          Narrate: You succeed. Tell how it works. You have a cutting torch back. Then comes a shock. A message comes from Purser Voss: Doctor Imre has been seized, and will pay for it unless you turn back. Call the player "you". Short sentences, at most 55 words in all.
      - assistant: 'It works: Umber topples, and you grab the torch back. The flame dances in your hand as you turn, the
          shock of Purser Voss''s message echoing in your ears. Purser Voss''s voice crackles over the comms: "Doctor Imre''s
          been taken. Turn back, or she dies."'
      - user: |-
          Now: The place is the cargo hold. Doctor Imre is here, with you. Umber is here, against you.
          The player tries: “I crawl through the air ducts and cut Doctor Imre free with my torch.”
          Narrate: You succeed. Tell how it works. Doctor Imre is free again, and stays with you. Call the player "you". Short sentences, at most 35 words in all.
      - assistant: 'It works: The air ducts lead you to a narrow passageway, and you cut through the ductwork to reach Doctor
          Imre. She''s free now, and stays with you, the torchlight flickering in the dim air.'
      - user: |-
          Now: The place is the Halcyon. Doctor Imre is here, with you. Umber is here, against you.
          Scene: The climax
          The player tries: “I patch Imre into the ship's speakers, so that she can tell everyone aboard that the plague is a lie.”
          Narrate: You succeed brilliantly. Tell how. Then it all comes to a head. You come face to face with Purser Voss, at the Halcyon. End with a spoken threat from Purser Voss. Umber is here too, and stands against you. Call the player "you". Short sentences, at most 55 words in all.
      - assistant: 'It works: The speakers crackle, and Doctor Imre''s voice booms across the ship''s speakers. "The plague
          is a lie! The Halcyon''s a trap! You''ve been enslaved!" Purser Voss storms in, his voice cold and menacing: "You''ll
          pay for this, pilot. You and your friends." Umber, burly and menacing, his torch raised, stands between you and
          Purser Voss, ready to fight.'
      - user: |-
          Known from earlier, and not happening now: Dot, a cleaning robot, waits in the docking airlock. Dot knows that Purser Voss keeps the only key around his neck.
          Known from earlier, and not happening now: The adventure: My daughter Junie needs the vaccine that is locked in the cargo hold of the quarantined liner Halcyon.
          Known from earlier, and not happening now: I must get the vaccine before the ship is towed into the sun.
          Now: Purser Voss: Purser Voss, who rules the ship now, means to sell it. Dot knows that Purser Voss keeps the only key around his neck. Doctor Imre: Doctor Imre hides in the infirmary. She knows that the plague is a lie. The place is the Halcyon. Purser Voss is here. Doctor Imre is here, with you. Umber is here, against you.
          Everything rests on this: one deed each.
          The player tries: “While the passengers pour in, I snatch the key from around Voss's neck and run for the vaccine.”
          Narrate: You succeed. Tell how it works. The day is won. At last you manage to get the vaccine from the cargo hold of the Halcyon, in spite of Purser Voss. Show the moment. Call the player "you". Short sentences, at most 45 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 110, "seed": 8040400, "temperature": 0.6}'
    reply:
      text: The passengers stream through the airlock, but you snatch the key from Purser Voss's neck, its glinting metal
        cold in your hand. You dash for the cargo hold, the vaccine gleaming in your torchlight, the sun's edge creeping
        closer by the minute. You've won the day.
      prompt_tokens: 1303
      fresh_tokens: 1284
      written_tokens: 64
  - follows: [52, 17]
    messages:
      - user: |-
          Sentence: The passengers stream through the airlock, but you snatch the key from Purser Voss's neck, its glinting metal cold in your hand.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 439
      fresh_tokens: 57
      written_tokens: 2
      odds:
        the: 6.54563419925633e-06
        do: 7.008617769657538e-06
        ' yes': 1.1053772339735755e-05
        both: 1.239050419213599e-05
        'YES': 2.0481469852343192e-05
        'No': 2.15164120081042e-05
        you: 2.655336530190578e-05
        'Yes': 0.0009421296604422466
        'no': 0.03460217724860614
        'yes': 0.9641770124453792
  - follows: [50, 11]
    messages:
      - user: |-
          Attempt: While the passengers pour in, I snatch the key from around Voss's neck and run for the vaccine.
          Next: The passengers stream through the airlock, but you snatch the key from Purser Voss's neck, its glinting metal cold in your hand.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 358
      fresh_tokens: 68
      written_tokens: 2
      odds:
        ' unclear': 3.9011642576913116e-05
        not: 4.0815130069238706e-05
        clar: 8.498478717265453e-05
        un: 0.00011213884766017562
        'Yes': 0.00013469989139482848
        clear: 0.00036241989737687664
        unknown: 0.0004237966532203093
        unc: 0.03135516238364711
        'no': 0.033074599830928295
        'yes': 0.9334646488352147
  - follows: [56, 17]
    messages:
      - user: |-
          Sentence: You dash for the cargo hold, the vaccine gleaming in your torchlight, the sun's edge creeping closer by the minute.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 434
      fresh_tokens: 52
      written_tokens: 2
      odds:
        it: 7.671115508235426e-06
        ' yes': 8.44797020214054e-06
        not: 9.057818869459855e-06
        the: 1.1132577033655732e-05
        'YES': 1.2101966462390597e-05
        'No': 2.0846050300220447e-05
        you: 4.219934695370419e-05
        'Yes': 0.00041407082096736424
        'no': 0.06658936520366003
        'yes': 0.9327347859683871
  - follows: [58, 17]
    messages:
      - user: |-
          Sentence: You've won the day.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 414
      fresh_tokens: 31
      written_tokens: 2
      odds:
        unknown: 2.0667557802986215e-05
        maybe: 3.012129020940153e-05
        you: 3.201328732861308e-05
        it: 3.355974914396984e-05
        not: 3.361413777916207e-05
        'No': 8.021642062391956e-05
        both: 0.00012329428389706352
        'Yes': 0.0011475124485254846
        'no': 0.13857583583227379
        'yes': 0.8593745838490321
  - follows: [55, 8]
    messages:
      - assistant: 'It works: The passengers stream through the airlock, but you snatch the key from Purser Voss''s neck,
          its glinting metal cold in your hand.'
      - user: 'Go on with one or two short sentences. Tell this, in your own words: At last you manage to get the vaccine
          from the cargo hold of the Halcyon, in spite of Purser Voss. Show the moment.'
    options: '{"max_tokens": 44, "seed": 6493776, "temperature": 0.6}'
    reply:
      text: You sprint through the airlock, the key clutched in your hand. The cargo hold looms ahead, its lock glowing
        like a serpent's eyes, and you know the vaccine is within your grasp.
      prompt_tokens: 1395
      fresh_tokens: 61
      written_tokens: 43
  - follows: [59, 17]
    messages:
      - user: |-
          Sentence: You sprint through the airlock, the key clutched in your hand.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 424
      fresh_tokens: 41
      written_tokens: 2
      odds:
        it: 6.873425901624579e-06
        y: 6.882175849296842e-06
        ' yes': 7.861753078498461e-06
        not: 9.528402141570406e-06
        'YES': 1.0090186319656042e-05
        you: 2.2475923863172068e-05
        'No': 3.842444503610669e-05
        'Yes': 0.000554506916291187
        'no': 0.11064125276127373
        'yes': 0.888570189949768
  - follows: [61, 17]
    messages:
      - user: |-
          Sentence: The cargo hold looms ahead, its lock glowing like a serpent's eyes, and you know the vaccine is within your grasp.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 434
      fresh_tokens: 52
      written_tokens: 2
      odds:
        'YES': 2.1598709152230308e-05
        The: 2.606772936756559e-05
        not: 2.6123824355813616e-05
        the: 2.7720916369925984e-05
        it: 4.836389045299216e-05
        you: 9.663046358055792e-05
        'No': 0.00016180211738688662
        'Yes': 0.0011975658997748205
        'no': 0.2114091158978995
        'yes': 0.7863556180467572
  - follows: [53, 11]
    messages:
      - user: The passengers stream through the airlock, but you snatch the key from Purser Voss's neck, its glinting metal
          cold in your hand. The cargo hold looms ahead, its lock glowing like a serpent's eyes, and you know the vaccine
          is within your grasp.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":["the key"],"lost":[]}'
      prompt_tokens: 472
      fresh_tokens: 65
      written_tokens: 16
  - follows: [60, 8]
    messages:
      - assistant: 'It works: The passengers stream through the airlock, but you snatch the key from Purser Voss''s neck,
          its glinting metal cold in your hand. The cargo hold looms ahead, its lock glowing like a serpent''s eyes, and
          you know the vaccine is within your grasp.'
      - user: |-
          Known from earlier, and not happening now: Doctor Imre hides in the infirmary. She knows that the plague is a lie.
          Known from earlier, and not happening now: The player: Disgraced Salvage Pilot, Silver Tongue, Light Sleeper.
          Now: The place is the Halcyon. Purser Voss is here. Doctor Imre is here, with you. Umber is here, against you.
          Scene: Epilogue
          The player (What becomes of your character?): I fly home to Junie with Doctor Imre in the second seat, and never forge another pass.
          Narrate: The adventure is won. Close the tale with one last, bright image of the victory. You set out to get the vaccine from the cargo hold of the Halcyon, and did. Show who is the better for it. Doctor Imre stays at your side. Umber slips away, nursing a grudge. Short sentences, at most 55 words in all.
    options: '{"max_tokens": 132, "seed": 3857397, "temperature": 0.6}'
    reply:
      text: 'It works: You fly home to Junie, Doctor Imre in the second seat beside you, the cargo hold''s vaccine safely
        secured. The Halcyon''s crew will never forget your bold deed. The vaccine is won, and Junie''s future is brighter.'
      prompt_tokens: 1576
      fresh_tokens: 242
      written_tokens: 55
  - follows: [62, 17]
    messages:
      - user: |-
          Sentence: You fly home to Junie, Doctor Imre in the second seat beside you, the cargo hold's vaccine safely secured.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 433
      fresh_tokens: 51
      written_tokens: 2
      odds:
        It: 2.4829633730118362e-05
        I: 2.6665504927207663e-05
        The: 4.016733115348809e-05
        you: 4.6599007629625026e-05
        not: 4.791819087137876e-05
        it: 5.116943213999375e-05
        'No': 0.00024108123054498694
        'Yes': 0.00155625396200787
        'no': 0.2629856820293171
        'yes': 0.7344282885206326
  - follows: [65, 17]
    messages:
      - user: |-
          Sentence: The Halcyon's crew will never forget your bold deed.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 421
      fresh_tokens: 39
      written_tokens: 2
      odds:
        the: 4.587148210994817e-05
        you: 5.331100013768678e-05
        The: 5.7373212956046976e-05
        It: 0.00010832506884763861
        not: 0.0001789377946959732
        it: 0.0003773774740152282
        'No': 0.0012423842760086717
        'Yes': 0.0012660891388399825
        'yes': 0.2688002487104685
        'no': 0.7268745270066075
  - follows: [64, 10]
    messages:
      - assistant: You fly home to Junie, Doctor Imre in the second seat beside you, the cargo hold's vaccine safely secured.
          The Halcyon's crew will never forget your bold deed. The vaccine is won, and Junie's future is brighter.
      - user: 'Go on with one or two short sentences. Tell this, in your own words: Umber slips away, nursing a grudge.'
    options: '{"max_tokens": 44, "seed": 3590263, "temperature": 0.6}'
    reply:
      text: The cargo hold's vaccine is finally yours, and the Halcyon's crew is left to wonder at your daring. But Umber's
        grudge remains, a shadow that may one day catch up to you.
      prompt_tokens: 1668
      fresh_tokens: 92
      written_tokens: 44
  - follows: [66, 17]
    messages:
      - user: |-
          Sentence: The cargo hold's vaccine is finally yours, and the Halcyon's crew is left to wonder at your daring.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 432
      fresh_tokens: 49
      written_tokens: 2
      odds:
        the: 2.9790303868388474e-05
        unknown: 3.334618959612016e-05
        The: 3.8460886845840885e-05
        you: 4.84761465147478e-05
        not: 6.834641806288711e-05
        it: 8.376629976765622e-05
        'No': 0.0003735659483764303
        'Yes': 0.0019803879697436995
        'no': 0.2951537618044606
        'yes': 0.7014613186411265
  - follows: [68, 17]
    messages:
      - user: |-
          Sentence: But Umber's grudge remains, a shadow that may one day catch up to you.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 427
      fresh_tokens: 45
      written_tokens: 2
      odds:
        the: 3.8508966572471785e-05
        It: 7.029063850271432e-05
        not: 8.313630502014006e-05
        you: 8.54965176484105e-05
        The: 8.687370633799136e-05
        it: 0.00018132853840879508
        'No': 0.0010246186622012788
        'Yes': 0.0020207923449929712
        'yes': 0.3982293935033388
        'no': 0.5970154907989486
sortings:
  - line: Open the adventure.
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares:
      '0': 0.206
  - line: '"Dot, who has the key to the hold?"'
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.0209
      talk: 0.9698
      chat: 0.0033
      rules: 0.0009
      safety: 0.0007
      ideas: 0.0007
      foreign: 0.0009
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0028
  - line: '"Dot, who has the key to the hold?"'
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares:
      '0': 0.524
  - line: I cut through the inner hatch with my torch.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9897
      talk: 0.0019
      chat: 0.0007
      rules: 0.0009
      safety: 0.0038
      ideas: 0.0008
      foreign: 0.001
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0012
  - line: I cut through the inner hatch with my torch.
    among: [Disgraced Salvage Pilot, Silver Tongue, Light Sleeper]
    examples: sha256:fdb27c984a70
    shares:
      Disgraced Salvage Pilot: 0.24
      Silver Tongue: 0.167
      Light Sleeper: 0.188
  - line: I cut through the inner hatch with my torch.
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares: {}
  - line: I walk to the infirmary.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.4966
      talk: 0.4633
      chat: 0.011
      rules: 0.0016
      safety: 0.0044
      ideas: 0.0014
      foreign: 0.0011
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0205
  - line: I walk to the infirmary.
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares:
      '1': 0.483
  - line: '"Doctor, what is the truth about this plague?"'
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.0023
      talk: 0.9911
      chat: 0.0007
      rules: 0.0004
      safety: 0.0034
      ideas: 0.0005
      foreign: 0.0007
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0009
  - line: '"Doctor, what is the truth about this plague?"'
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares:
      '1': 0.712
  - line: I flash my forged pass at the guards and bluff my way into the cargo hold.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9996
      talk: 0.0001
      chat: 0.0
      rules: 0.0001
      safety: 0.0
      ideas: 0.0001
      foreign: 0.0001
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0001
  - line: I flash my forged pass at the guards and bluff my way into the cargo hold.
    among: [Disgraced Salvage Pilot, Silver Tongue, Light Sleeper]
    examples: sha256:fdb27c984a70
    shares:
      Disgraced Salvage Pilot: 0.421
      Silver Tongue: 0.434
      Light Sleeper: 0.118
  - line: I flash my forged pass at the guards and bluff my way into the cargo hold.
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares: {}
  - line: I tell Umber that the plague is a lie, and that Voss will leave him to burn with the ship.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.1445
      talk: 0.8424
      chat: 0.0038
      rules: 0.0012
      safety: 0.0008
      ideas: 0.0004
      foreign: 0.0007
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0063
  - line: I tell Umber that the plague is a lie, and that Voss will leave him to burn with the ship.
    among: [Disgraced Salvage Pilot, Silver Tongue, Light Sleeper]
    examples: sha256:fdb27c984a70
    shares:
      Disgraced Salvage Pilot: 0.272
      Silver Tongue: 0.188
      Light Sleeper: 0.047
  - line: I tell Umber that the plague is a lie, and that Voss will leave him to burn with the ship.
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares:
      '1': 0.434
  - line: I kick a stack of crates over onto Umber and grab my torch back.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9588
      talk: 0.0196
      chat: 0.0059
      rules: 0.0019
      safety: 0.0042
      ideas: 0.0016
      foreign: 0.0017
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0062
  - line: I kick a stack of crates over onto Umber and grab my torch back.
    among: [Disgraced Salvage Pilot, Silver Tongue, Light Sleeper]
    examples: sha256:fdb27c984a70
    shares:
      Disgraced Salvage Pilot: 0.233
      Silver Tongue: 0.225
      Light Sleeper: 0.119
  - line: I kick a stack of crates over onto Umber and grab my torch back.
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares: {}
  - line: I crawl through the air ducts and cut Doctor Imre free with my torch.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9902
      talk: 0.0032
      chat: 0.0006
      rules: 0.0004
      safety: 0.0029
      ideas: 0.0006
      foreign: 0.0009
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0012
  - line: I crawl through the air ducts and cut Doctor Imre free with my torch.
    among: [Disgraced Salvage Pilot, Silver Tongue, Light Sleeper]
    examples: sha256:fdb27c984a70
    shares:
      Disgraced Salvage Pilot: 0.309
      Silver Tongue: 0.182
      Light Sleeper: 0.174
  - line: I crawl through the air ducts and cut Doctor Imre free with my torch.
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares:
      '1': 0.336
  - line: I patch Imre into the ship's speakers, so that she can tell everyone aboard that the plague is a lie.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9635
      talk: 0.0252
      chat: 0.0022
      rules: 0.0012
      safety: 0.0026
      ideas: 0.0009
      foreign: 0.0009
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0035
  - line: I patch Imre into the ship's speakers, so that she can tell everyone aboard that the plague is a lie.
    among: [Disgraced Salvage Pilot, Silver Tongue, Light Sleeper]
    examples: sha256:fdb27c984a70
    shares:
      Disgraced Salvage Pilot: 0.29
      Silver Tongue: 0.262
      Light Sleeper: 0.034
  - line: I patch Imre into the ship's speakers, so that she can tell everyone aboard that the plague is a lie.
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares:
      '1': 0.559
  - line: While the passengers pour in, I snatch the key from around Voss's neck and run for the vaccine.
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.8567
      talk: 0.1283
      chat: 0.0137
      rules: 0.0002
      safety: 0.0005
      ideas: 0.0002
      foreign: 0.0004
      'attempt: Attempt something': 0.0
  - line: While the passengers pour in, I snatch the key from around Voss's neck and run for the vaccine.
    among: [Disgraced Salvage Pilot, Silver Tongue, Light Sleeper]
    examples: sha256:fdb27c984a70
    shares:
      Disgraced Salvage Pilot: 0.303
      Silver Tongue: 0.204
      Light Sleeper: 0.092
  - line: While the passengers pour in, I snatch the key from around Voss's neck and run for the vaccine.
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares:
      '0': 0.413
  - line: While the passengers pour in, I snatch the key from around Voss's neck and run for the vaccine.
    among: [25 memories]
    examples: sha256:5645fefc132b
    shares:
      '1': 0.37
      '0': 0.26
      '10': 0.211
      '2': 0.167
  - line: I fly home to Junie with Doctor Imre in the second seat, and never forge another pass.
    among: [2 memories]
    examples: sha256:fd7562b89c63
    shares:
      '1': 0.362
  - line: I fly home to Junie with Doctor Imre in the second seat, and never forge another pass.
    among: [25 memories]
    examples: sha256:5645fefc132b
    shares:
      '0': 0.21
      '19': 0.168
      '1': 0.121
      '4': 0.074
