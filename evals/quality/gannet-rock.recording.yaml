# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You read what the players of a story game have written, and fill in a form as JSON. Use their own words and names, and leave out what they do not say.
          "hero_has": every object in a hero's description. "companions": who travels with the heroes. "goal": the one thing that the premise says the heroes want, in a few of its words, starting with a verb. "threat": who or what is against them in the premise. "place": where the story starts. "people": other named people. "places": other named places. "bystander": make up one nameless person who works where the story starts.
      - user: |-
          Premise: My uncle Bertil went up to the Glass Mine and never came down. Foreman Kray says that nothing is wrong. I start at the ore station.
          The hero Sam: A surveyor with a limp, a pick and her uncle's watch. Her mule Biscuit goes everywhere with her.
          Notes: Widow Amsel keeps the Blue Kettle, and hears all the gossip.
      - assistant: '{"hero_has":["a pick","uncle''s watch"],"companions":["Biscuit"],"goal":"find uncle Bertil","threat":"Foreman
          Kray","place":"the ore station","people":["Bertil","Widow Amsel"],"places":["the Glass Mine","the Blue Kettle"],"bystander":"a
          ticket clerk"}'
      - user: |-
          Premise: A fever is spreading through our village. Kim only wants the neighbours to be well by winter, and the cure grows on an island.
          The hero Kim: A shy young fisher.
      - assistant: '{"hero_has":[],"companions":[],"goal":"make the neighbours well by winter","threat":"the fever","place":"the
          village","people":[],"places":["the island"],"bystander":"a net mender"}'
      - user: |-
          Premise: Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight. I must relight the lamp before it does. I start on the shingle beach.
          The hero Tamsin: A keeper's apprentice, stubborn and nimble, with a tinderbox and a boathook.
          Notes: Old Jago mends nets on the shingle beach. He knows that the causeway is guarded, but the sea cave is not. Captain Morrow cannot swim. The lamp is in the lantern room.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 200, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"hero_has": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "companions": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "goal": {"type": "string"},
      "threat": {"type": "string"}, "place": {"type": "string"}, "people": {"type": "array", "items": {"type": "string"},
      "maxItems": 6}, "places": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "bystander": {"type": "string"}},
      "required": ["hero_has", "companions", "goal", "threat", "place", "people", "places", "bystander"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"hero_has":["a tinderbox","a boathook"],"companions":[],"goal":"relight the lamp on Gannet Rock","threat":"the
        wreckers","place":"the shingle beach","people":["Old Jago"],"places":["the lantern room","the sea cave"],"bystander":"a
        fisherman"}'
      prompt_tokens: 551
      fresh_tokens: 551
      written_tokens: 67
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events.
          Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The premise: Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight. I must relight the lamp before it does. I start on the shingle beach.
          About The player: A keeper's apprentice, stubborn and nimble, with a tinderbox and a boathook.

          There is one player. Always call the player "you".
      - user: |-
          Now: The place is the ore station.
          The player tries: “I wedge my pick in the winch and ride the bucket across the gorge.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works: The pick bites, the winch groans, and the bucket swings you out over the gorge. It bumps down
          on the far side in a puff of red dust.'
      - user: 'Narrate: You reach the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          The player tries: “I snatch the keys from his belt.”
          Narrate: You fail. You lose the watch for good.
      - assistant: 'It goes wrong: You snatch at the keys, but Fen twists aside. Your watch tears off its chain and drops
          through a crack in the boards.'
      - user: |-
          Now: The place is the inn. Widow Amsel is here.
          The player says: “Why is it so empty in here?”
          Narrate: Answer that last line directly.
      - assistant: 'In answer: Widow Amsel goes on wiping the counter. “Payday is not until Friday, and I give no credit.
          My husband did, and it killed him.”'
      - user: |-
          The player tries: “I show her the letter, and beg her to hide me.”
          Narrate: You succeed.
      - assistant: 'It works: Widow Amsel reads the letter twice, and bolts the door. Then she kicks back the rug and hauls
          up the cellar hatch for you.'
      - user: 'Narrate: The story begins at the shingle beach. Describe it.'
    options: '{"max_tokens": 66, "seed": 10212535, "temperature": 0.4}'
    reply:
      text: The shingle beach is a scatter of pebbles and driftwood, with the sea lapping at the base of Gannet Rock. The
        lamp is still out, and the air is cool and damp.
      prompt_tokens: 751
      fresh_tokens: 751
      written_tokens: 44
  - follows: [2, 13]
    messages:
      - user: |-
          Now: The place is the shingle beach.
          Narrate: Old Jago is here, and looks you over. Describe Old Jago.
    options: '{"max_tokens": 44, "seed": 10212535, "temperature": 0.4}'
    reply:
      text: He is a tall, gaunt man, with a face like a weathered map. His eyes are cold as the sea.
      prompt_tokens: 765
      fresh_tokens: 38
      written_tokens: 27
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
      - user: The story begins at the shingle beach. It is a scatter of pebbles and driftwood, with the sea lapping at the
          base of Gannet Rock. The lamp is still out, and the air is cool and damp. Old Jago is here, and looks you over.
          He is a tall, gaunt man, with a face like a weathered map. “You have the face of someone with a question. Out
          with it.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Old Jago"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 508
      fresh_tokens: 508
      written_tokens: 17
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
          Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight. I must relight the lamp before it does. I start on the shingle beach. Old Jago mends nets on the shingle beach. He knows that the causeway is guarded, but the sea cave is not. Captain Morrow cannot swim. The lamp is in the lantern room.
          The goal: relight the lamp on Gannet Rock.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 200, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "clues": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "dangers": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "hideouts": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required": ["roles", "clues", "finds",
      "dangers", "hideouts"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["Old Jago","a lighthouse keeper","a wreckers'' captain"],"clues":["a lantern key","a rope ladder"],"finds":["a
        lantern oil flask","a waterproof matchbox"],"dangers":["a jagged rock","a slippery slope","a sudden storm"],"hideouts":["the
        sea cave","the lantern room"]}'
      prompt_tokens: 318
      fresh_tokens: 298
      written_tokens: 70
  - follows: [4, 11]
    messages:
      - user: Old Jago does not need asking twice. “The causeway is guarded, but the sea cave is not.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Old Jago"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 438
      fresh_tokens: 32
      written_tokens: 17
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
      - user: 'Tamsin tries: I wade into the sea cave, feeling ahead with my boathook.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 561
      fresh_tokens: 541
      written_tokens: 8
  - follows: [3, 13]
    messages:
      - user: |-
          Just before: Old Jago does not need asking twice. “The causeway is guarded, but the sea cave is not.”
          Now: The place is the shingle beach. Old Jago is here.
          The player tries: “I wade into the sea cave, feeling ahead with my boathook.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it. You lose the boathook for good.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 74, "seed": 10347361, "temperature": 0.4}'
    reply:
      text: You wade in, feeling ahead with your boathook, but the cave is choked with tangles of seaweed and rubble. The
        boathook slips, and you go down hard on your back. You hear the sound of shifting stones above you.
      prompt_tokens: 834
      fresh_tokens: 107
      written_tokens: 53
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
          Sentence: You wade in, feeling ahead with your boathook, but the cave is choked with tangles of seaweed and rubble.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 435
      fresh_tokens: 416
      written_tokens: 2
      odds:
        'YES': 9.912327468049011e-06
        none: 1.0881558876950665e-05
        do: 1.1068128906818027e-05
        a: 1.2158628152321593e-05
        not: 1.6266722164789153e-05
        you: 5.166635834719489e-05
        'No': 0.00021808764869145903
        'Yes': 0.0006636990233092241
        'yes': 0.3999347627307617
        'no': 0.5987721564487672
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
          Attempt: I wade into the sea cave, feeling ahead with my boathook.
          Next: You wade in, feeling ahead with your boathook, but the cave is choked with tangles of seaweed and rubble.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 348
      fresh_tokens: 328
      written_tokens: 3
      odds:
        ' unclear': 0.0004687428214610108
        it: 0.0005140891220667086
        incorrect: 0.0005471594379852757
        not: 0.0006851903956690322
        unknown: 0.000977868602633085
        un: 0.001318136862919693
        clear: 0.00430167424505659
        'yes': 0.12792804920869474
        'no': 0.3567645545208814
        unc: 0.49958436988990046
  - follows: [9, 17]
    messages:
      - user: |-
          Sentence: The boathook slips, and you go down hard on your back.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 423
      fresh_tokens: 41
      written_tokens: 2
      odds:
        ' no': 3.5867765878343948e-06
        it: 3.692933350017622e-06
        the: 4.121981359949211e-06
        a: 4.4055039251365165e-06
        not: 6.028344068899734e-06
        you: 8.535219613389683e-06
        'Yes': 0.00013533055943573504
        'No': 0.00020633438876126425
        'yes': 0.10581106432321732
        'no': 0.8937183038981913
  - follows: [10, 11]
    messages:
      - user: |-
          Attempt: I wade into the sea cave, feeling ahead with my boathook.
          Next: You wade in, feeling ahead with your boathook, but the cave is choked with tangles of seaweed and rubble. The boathook slips, and you go down hard on your back.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 363
      fresh_tokens: 29
      written_tokens: 2
      odds:
        ' unclear': 0.0003848780165254031
        it: 0.00038991279730701356
        'No': 0.0005245879538657
        not: 0.0007346215772772608
        unknown: 0.0007518332316091504
        un: 0.0013920633708723055
        clear: 0.004892489258204105
        'yes': 0.03206763452797718
        unc: 0.33912530369174454
        'no': 0.6143296380049331
  - follows: [11, 17]
    messages:
      - user: |-
          Sentence: You hear the sound of shifting stones above you.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 418
      fresh_tokens: 36
      written_tokens: 2
      odds:
        unknown: 1.6128654858897857e-05
        it: 3.4888598008765576e-05
        neutral: 4.3626015023171176e-05
        none: 4.425888033186035e-05
        not: 6.066584292215533e-05
        you: 6.603439999441587e-05
        'Yes': 0.00019388128804762804
        'No': 0.00031143472472142016
        'yes': 0.10540593425403076
        'no': 0.8934060911002842
  - follows: [12, 11]
    messages:
      - user: |-
          Attempt: I wade into the sea cave, feeling ahead with my boathook.
          Next: You wade in, feeling ahead with your boathook, but the cave is choked with tangles of seaweed and rubble. The boathook slips, and you go down hard on your back. You hear the sound of shifting stones above you.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 373
      fresh_tokens: 24
      written_tokens: 3
      odds:
        ' unclear': 0.0004725498899249431
        Unc: 0.0005107222108087051
        not: 0.0007845639134828316
        it: 0.0008244946078391807
        un: 0.0011877342719662232
        unknown: 0.001461423042677687
        clear: 0.005293582444011848
        'yes': 0.07200614210008152
        'no': 0.42163451984458716
        unc: 0.48891429748049636
  - follows: [6, 11]
    messages:
      - user: You wade in, feeling ahead with your boathook, but the cave is choked with tangles of seaweed and rubble.
          The boathook slips, and you go down hard on your back. You hear the sound of shifting stones above you. You lose
          the boathook for good.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":["the boathook"],"lost":[]}'
      prompt_tokens: 476
      fresh_tokens: 70
      written_tokens: 18
  - follows: [7, 25]
    messages:
      - user: 'Tamsin tries: I refuse to give up, and try again when the next wave draws back, crawling into the sea cave.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 567
      fresh_tokens: 30
      written_tokens: 8
  - follows: [8, 13]
    messages:
      - user: |-
          Just before: You wade in, feeling ahead with your boathook, but the cave is choked with tangles of seaweed and rubble. The boathook slips, and you go down hard on your back. You hear the sound of shifting stones above you. You lose the boathook for good.
          Now: The place is the shingle beach. Old Jago is here. A boathook was lost, and cannot be used.
          The player tries: “I refuse to give up, and try again when the next wave draws back, crawling into the sea cave.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 732871, "temperature": 0.4}'
    reply:
      text: The wave draws back, and you crawl into the cave. The boathook is lost, but you manage to push aside the seaweed
        and rubble. You find the opening to the gallery, and your pick bites into the winch. The bucket swings you out over
        the gorge, and you land on the far side.
      prompt_tokens: 869
      fresh_tokens: 139
      written_tokens: 66
  - follows: [13, 17]
    messages:
      - user: |-
          Sentence: The wave draws back, and you crawl into the cave.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 420
      fresh_tokens: 38
      written_tokens: 2
      odds:
        do: 6.088710671094912e-06
        none: 6.550648768877163e-06
        it: 6.712852230614805e-06
        'YES': 9.374301549260226e-06
        not: 1.099159373059031e-05
        you: 2.1631443770283863e-05
        'No': 0.0001450736180488243
        'Yes': 0.0005570000689524854
        'no': 0.48122830081143253
        'yes': 0.5177894355127176
  - follows: [14, 11]
    messages:
      - user: |-
          Attempt: I refuse to give up, and try again when the next wave draws back, crawling into the sea cave.
          Next: The wave draws back, and you crawl into the cave.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 339
      fresh_tokens: 48
      written_tokens: 2
      odds:
        maybe: 0.0002827603510171833
        ' unclear': 0.0003077212834012262
        un: 0.000367736818224506
        clar: 0.0003719772093015899
        it: 0.0004384333883335716
        unknown: 0.0016300343884534673
        clear: 0.002094790810598682
        'no': 0.025004654661402004
        unc: 0.16147369733018366
        'yes': 0.804544567719246
  - follows: [17, 13]
    messages:
      - user: 'Narrate: You reach the sea cave. Describe it.'
    options: '{"max_tokens": 66, "seed": 11179450, "temperature": 0.4}'
    reply:
      text: The sea cave is a yawning mouth of rock, the water lapping at the entrance, the air thick with the smell of
        salt and damp.
      prompt_tokens: 748
      fresh_tokens: 21
      written_tokens: 31
  - follows: [20, 13]
    messages:
      - user: |-
          Now: The place is the sea cave.
          Narrate: A fisherman called Kenji backs away from you. Describe Kenji, who is blunt and tired.
    options: '{"max_tokens": 44, "seed": 11179450, "temperature": 0.4}'
    reply:
      text: He is a burly man with a scar on his cheek and a look of weary resignation. His eyes are red-rimmed, and his
        hands tremble as he backs away.
      prompt_tokens: 769
      fresh_tokens: 42
      written_tokens: 38
  - follows: [15, 11]
    messages:
      - user: The wave draws back, and you crawl into the cave. You reach the sea cave. It is a yawning mouth of rock, the
          water lapping at the entrance, the air thick with the smell of salt and damp. A fisherman called Kenji backs away
          from you. He is a burly man with a scar on his cheek and a look of weary resignation. “I saw nothing. Whatever
          you have heard about the wreckers, you did not hear it from me.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Kenji"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 513
      fresh_tokens: 107
      written_tokens: 16
  - follows: [16, 25]
    messages:
      - user: 'Tamsin tries: I tell Kenji that there are forty men on that ship, and that one of them is my father.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 567
      fresh_tokens: 30
      written_tokens: 8
  - follows: [21, 13]
    messages:
      - user: |-
          Just before: You reach the sea cave. It is a yawning mouth of rock, the water lapping at the entrance, the air thick with the smell of salt and damp. A fisherman called Kenji backs away from you. He is a burly man with a scar on his cheek and a look of weary resignation. “I saw nothing. Whatever you have heard about the wreckers, you did not hear it from me.”
          Known from earlier, and not happening now: The adventure: Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight.
          Now: The place is the sea cave. Kenji, a fisherman, is here. Kenji knows something, and is too frightened to say. A boathook was lost, and cannot be used.
          The player tries: “I tell Kenji that there are forty men on that ship, and that one of them is my father.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 6176624, "temperature": 0.4}'
    reply:
      text: Kenji's eyes grow wide, but he shakes his head. “I don't know what you're talking about. You're talking to the
        wrong man.” He backs away, and the cave's mouth closes behind him.
      prompt_tokens: 960
      fresh_tokens: 233
      written_tokens: 46
  - follows: [19, 11]
    messages:
      - user: |-
          Attempt: I tell Kenji that there are forty men on that ship, and that one of them is my father.
          Next: Kenji's eyes grow wide, but he shakes his head.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 340
      fresh_tokens: 49
      written_tokens: 3
      odds:
        ' unclear': 0.0003274995065182555
        it: 0.0007755233061508755
        not: 0.000924326725217395
        un: 0.0011791444155317664
        maybe: 0.0012580952905909878
        clear: 0.001766815833087316
        unknown: 0.00329407442136845
        'yes': 0.09405127139843224
        'no': 0.31302000542389474
        unc: 0.5788457450439559
  - follows: [25, 11]
    messages:
      - user: |-
          Attempt: I tell Kenji that there are forty men on that ship, and that one of them is my father.
          Next: Kenji's eyes grow wide, but he shakes his head. “I don't know what you're talking about. You're talking to the wrong man.”
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 359
      fresh_tokens: 33
      written_tokens: 2
      odds:
        probably: 0.0004526105325739217
        maybe: 0.0005046751264223874
        unlikely: 0.0005538777145160013
        not: 0.0008470745203315271
        un: 0.0010460592632960798
        unknown: 0.0014001184154970327
        clear: 0.00417437247703745
        'yes': 0.017900829780552744
        unc: 0.30704287173753225
        'no': 0.662220951170283
  - follows: [22, 11]
    messages:
      - user: Kenji's eyes grow wide, but he shakes his head. “I don't know what you're talking about. You're talking to
          the wrong man.” Every moment that is lost is a gift to the wreckers.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Kenji"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 460
      fresh_tokens: 54
      written_tokens: 16
  - follows: [23, 25]
    messages:
      - user: 'Tamsin tries: I swear that the wreckers will never hear his name from me, and beg him to show me the way
          up.'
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
  - follows: [24, 13]
    messages:
      - user: |-
          Just before: Kenji's eyes grow wide, but he shakes his head. “I don't know what you're talking about. You're talking to the wrong man.” Every moment that is lost is a gift to the wreckers.
          Known from earlier, and not happening now: The adventure: Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight.
          Now: The place is the sea cave. Kenji, a fisherman, is here. Kenji knows something, and is too frightened to say. A boathook was lost, and cannot be used.
          The player tries: “I swear that the wreckers will never hear his name from me, and beg him to show me the way up.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 6603854, "temperature": 0.4}'
    reply:
      text: Kenji's eyes grow wide, but he shakes his head. “I don't know what you're talking about. You're talking to the
        wrong man.” Every moment that is lost is a gift to the wreckers.
      prompt_tokens: 921
      fresh_tokens: 191
      written_tokens: 46
  - follows: [29, 13]
    messages:
      - user: |-
          Known from earlier, and not happening now: The adventure: Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight.
          Now: The place is the sea cave. Kenji, a fisherman, is here. Kenji knows something, and is too frightened to say. A boathook was lost, and cannot be used.
          The player tries: “I swear that the wreckers will never hear his name from me, and beg him to show me the way up.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it.
          Use new words and a new detail.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 13904193, "temperature": 0.4}'
    reply:
      text: Kenji's eyes dart to the sea, and then to the wall. He shakes his head, and the sea cave is silent. You swear
        again, but the words hang in the air.
      prompt_tokens: 881
      fresh_tokens: 154
      written_tokens: 40
  - follows: [26, 11]
    messages:
      - user: |-
          Attempt: I swear that the wreckers will never hear his name from me, and beg him to show me the way up.
          Next: Kenji's eyes dart to the sea, and then to the wall.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 344
      fresh_tokens: 53
      written_tokens: 3
      odds:
        unk: 0.0002830601034748651
        it: 0.00030828554807650984
        ' unclear': 0.0003363511063273379
        not: 0.00038820399835420556
        un: 0.0011178638438016251
        clear: 0.0035272379600181174
        unknown: 0.0040510157291441945
        'yes': 0.08033041825102288
        'no': 0.1427623934322954
        unc: 0.7628330559883179
  - follows: [31, 11]
    messages:
      - user: |-
          Attempt: I swear that the wreckers will never hear his name from me, and beg him to show me the way up.
          Next: Kenji's eyes dart to the sea, and then to the wall. He shakes his head, and the sea cave is silent.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 356
      fresh_tokens: 26
      written_tokens: 2
      odds:
        unlikely: 0.00021127642391195978
        maybe: 0.0003575184307081468
        ' unclear': 0.0003588533734161407
        not: 0.00044304363718312176
        un: 0.0008164501656306836
        unknown: 0.0030883289070418193
        clear: 0.004013384860532498
        unc: 0.2903406772324502
        'yes': 0.3146236394198371
        'no': 0.3817679096285228
  - follows: [27, 11]
    messages:
      - user: Kenji's eyes dart to the sea, and then to the wall. He shakes his head, and the sea cave is silent. Kenji
          turns cold. “So that is what you are after. I thought better of you.” Close by, two people who answer to the wreckers
          are marching someone away. It is Old Jago. “They took me for talking to you! Help me!”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Kenji","two people who answer to the wreckers","Old Jago"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 496
      fresh_tokens: 86
      written_tokens: 29
  - follows: [28, 25]
    messages:
      - user: 'Tamsin tries: I creep up behind them and trip the nearest into the rock pool, so that Jago can run.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 566
      fresh_tokens: 29
      written_tokens: 8
  - follows: [30, 13]
    messages:
      - user: |-
          Just before: Kenji's eyes dart to the sea, and then to the wall. He shakes his head, and the sea cave is silent. Kenji turns cold. “So that is what you are after. I thought better of you.” Close by, two people who answer to the wreckers are marching someone away. It is Old Jago. “They took me for talking to you! Help me!”
          Known from earlier, and not happening now: Old Jago mends nets on the shingle beach. He knows that the causeway is guarded, but the sea cave is not.
          Now: The place is the sea cave. Old Jago is here. Kenji, a fisherman, is here, wary of you. Old Jago is being marched away. A boathook was lost, and cannot be used.
          The player tries: “I creep up behind them and trip the nearest into the rock pool, so that Jago can run.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 16243696, "temperature": 0.4}'
    reply:
      text: The guard trips, and the rock pool is cold and dark. Old Jago dashes past, and Kenji follows, his eyes fixed
        on you. The others stop, confused, and you slip away into the darkness.
      prompt_tokens: 947
      fresh_tokens: 947
      written_tokens: 45
  - follows: [32, 11]
    messages:
      - user: |-
          Attempt: I creep up behind them and trip the nearest into the rock pool, so that Jago can run.
          Next: The guard trips, and the rock pool is cold and dark.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 339
      fresh_tokens: 48
      written_tokens: 2
      odds:
        clar: 0.00014649324126829596
        ' unclear': 0.00018936637357555347
        it: 0.000194389873152483
        'Yes': 0.00022017597382635178
        un: 0.0002568198683653912
        clear: 0.0012319044736881714
        unknown: 0.0012331957068943058
        'no': 0.0372291758863313
        unc: 0.06647840414422723
        'yes': 0.8908260445054218
  - follows: [18, 17]
    messages:
      - user: |-
          Sentence: Old Jago dashes past, and Kenji follows, his eyes fixed on you.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 425
      fresh_tokens: 43
      written_tokens: 2
      odds:
        a: 9.525331233107463e-06
        none: 1.1404591481735682e-05
        the: 1.2058729255820408e-05
        it: 1.400169066639367e-05
        you: 2.8637363875829198e-05
        not: 3.916496478427651e-05
        'Yes': 0.0001901811549306997
        'No': 0.0003645310855568837
        'yes': 0.11079353751503862
        'no': 0.8882298492784533
  - follows: [33, 11]
    messages:
      - user: The guard trips, and the rock pool is cold and dark. Old Jago dashes past, and Kenji follows, his eyes fixed
          on you. Old Jago is free again. “You came for me. I am staying with you until this is finished.” A shout goes
          up. Someone has seen you, and is running off to tell the wreckers.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the rock pool","met":["Old Jago","Kenji"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 488
      fresh_tokens: 82
      written_tokens: 26
  - follows: [34, 25]
    messages:
      - user: 'Tamsin tries: I race the lookout up the wet stair, and bolt the door in his face.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 562
      fresh_tokens: 562
      written_tokens: 8
  - follows: [35, 13]
    messages:
      - user: |-
          Just before: The guard trips, and the rock pool is cold and dark. Old Jago dashes past, and Kenji follows, his eyes fixed on you. Old Jago is free again. “You came for me. I am staying with you until this is finished.” A shout goes up. Someone has seen you, and is running off to tell the wreckers.
          Now: The place is the sea cave. Old Jago is here, with you. Kenji, a fisherman, is here, wary of you. A lookout is running to raise the alarm. A boathook was lost, and cannot be used.
          The player tries: “I race the lookout up the wet stair, and bolt the door in his face.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 3755685, "temperature": 0.4}'
    reply:
      text: You sprint up the stairs, the lookout close behind. You slam the door shut, and the sound of his bootsteps echoes
        off the walls. You lock the door, and then you hear the sound of the lookout's voice, faint but urgent, calling
        for the wreckers.
      prompt_tokens: 901
      fresh_tokens: 901
      written_tokens: 57
  - follows: [37, 17]
    messages:
      - user: |-
          Sentence: You sprint up the stairs, the lookout close behind.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 419
      fresh_tokens: 419
      written_tokens: 2
      odds:
        the: 5.468404080591558e-06
        y: 6.624927211500253e-06
        ' yes': 7.163185957425786e-06
        'YES': 1.020713052093262e-05
        'No': 1.3012806518508544e-05
        both: 1.3321396332173682e-05
        you: 2.9167060499000317e-05
        'Yes': 0.0004012389715463063
        'no': 0.05245079477458097
        'yes': 0.9469434011009221
  - follows: [41, 17]
    messages:
      - user: |-
          Sentence: You slam the door shut, and the sound of his bootsteps echoes off the walls.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 426
      fresh_tokens: 43
      written_tokens: 2
      odds:
        the: 5.237151477510729e-06
        not: 5.291462052482471e-06
        ' yes': 7.32071616021578e-06
        both: 7.392600047696991e-06
        'YES': 1.1815391844063744e-05
        you: 2.5347984053887038e-05
        'No': 4.416658217363049e-05
        'Yes': 0.0007081160907105615
        'no': 0.11792097148922852
        'yes': 0.8811247315460196
  - follows: [40, 13]
    messages:
      - user: |-
          Now: The place is the sea cave. Old Jago is here, with you. Kenji, a fisherman, is here, wary of you. A lookout is running to raise the alarm. A boathook was lost, and cannot be used.
          The player tries: “I race the lookout up the wet stair, and bolt the door in his face.”
          Narrate: You succeed. Tell how it works.
          Tell only what an onlooker would see.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 2808467, "temperature": 0.4}'
    reply:
      text: You dash up the stairs, the lookout in hot pursuit. You slam the door, and the sound of his hammer on the doorframe
        echoes through the cave. You hear his voice, angry and loud.
      prompt_tokens: 835
      fresh_tokens: 108
      written_tokens: 42
  - follows: [42, 17]
    messages:
      - user: |-
          Sentence: You dash up the stairs, the lookout in hot pursuit.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 420
      fresh_tokens: 37
      written_tokens: 2
      odds:
        not: 5.6689193636298555e-06
        ' yes': 6.976362011729453e-06
        y: 1.006919210151872e-05
        'YES': 1.0487591871276754e-05
        both: 1.2065412665557865e-05
        'No': 1.873275915835551e-05
        you: 2.3208479479630132e-05
        'Yes': 0.0004201326707263528
        'no': 0.06231659743056528
        'yes': 0.9370620827388688
  - follows: [44, 17]
    messages:
      - user: |-
          Sentence: You slam the door, and the sound of his hammer on the doorframe echoes through the cave.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 428
      fresh_tokens: 45
      written_tokens: 2
      odds:
        do: 9.1646769727845e-06
        'YES': 1.230816977379355e-05
        the: 1.2335243825693215e-05
        The: 1.2740213053652977e-05
        ' yes': 1.330282294003209e-05
        you: 3.870325292957812e-05
        'No': 0.000169964144552583
        'Yes': 0.0010030214080536878
        'no': 0.31079914015462584
        'yes': 0.6876702828168073
  - follows: [36, 11]
    messages:
      - user: |-
          Attempt: I race the lookout up the wet stair, and bolt the door in his face.
          Next: You slam the door, and the sound of his hammer on the doorframe echoes through the cave.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 342
      fresh_tokens: 322
      written_tokens: 2
      odds:
        ' unclear': 5.542515378069088e-05
        not: 6.781460669084836e-05
        maybe: 7.915125062966191e-05
        un: 0.00014572227916204053
        'Yes': 0.00015078825654431358
        clear: 0.0003545919434013411
        unknown: 0.0010420744776975686
        unc: 0.031647046367562624
        'no': 0.049549816763142594
        'yes': 0.9160700430961598
  - follows: [45, 17]
    messages:
      - user: |-
          Sentence: You hear his voice, angry and loud.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 417
      fresh_tokens: 34
      written_tokens: 2
      odds:
        a: 1.2400504989708199e-05
        do: 1.3620303492850014e-05
        it: 1.756249003587724e-05
        none: 2.0320802706953785e-05
        not: 4.269331854241312e-05
        you: 9.548892897694464e-05
        'No': 0.00019984296632189838
        'Yes': 0.0005049124609939529
        'yes': 0.3591464328943494
        'no': 0.6394203378455092
  - follows: [43, 13]
    messages:
      - user: 'Narrate: Now everything leads to the lantern room. Describe it.'
    options: '{"max_tokens": 66, "seed": 14612484, "temperature": 0.4}'
    reply:
      text: The lantern room is a high, dark place with a single window. The window is barred, and a lantern hangs from
        the ceiling.
      prompt_tokens: 750
      fresh_tokens: 23
      written_tokens: 28
  - follows: [48, 13]
    messages:
      - user: |-
          Now: The place is the lantern room.
          Narrate: You come face to face with the wreckers. Describe the wreckers.
    options: '{"max_tokens": 44, "seed": 14612484, "temperature": 0.4}'
    reply:
      text: They are a pair of burly men, one with a scar across his cheek and a pistol in his hand, the other with a lantern
        in his mouth, its light spilling over your face.
      prompt_tokens: 763
      fresh_tokens: 36
      written_tokens: 41
  - follows: [47, 17]
    messages:
      - user: |-
          Sentence: They are a pair of burly men, one with a scar across his cheek and a pistol in his hand, the other with a lantern in his mouth, its light spilling over your face.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 448
      fresh_tokens: 66
      written_tokens: 2
      odds:
        It: 3.031980551507612e-05
        none: 3.363138883799155e-05
        The: 3.9426992969411676e-05
        it: 5.150907284856907e-05
        not: 6.142621880384644e-05
        you: 0.00011167066466800475
        'Yes': 0.0002172633037864828
        'No': 0.0006761451519149005
        'yes': 0.06400789913226869
        'no': 0.934277531159408
  - follows: [38, 11]
    messages:
      - user: You slam the door, and the sound of his hammer on the doorframe echoes through the cave. You hear his voice,
          angry and loud. Now everything leads to the lantern room. It is a high, dark place with a single window. The window
          is barred, and a lantern hangs from the ceiling. You come face to face with the wreckers. They are a pair of burly
          men, one with a scar across his cheek and a pistol in his hand, the other with a lantern in his mouth, its light
          spilling over your face. “Everyone else had the sense to give up. What makes you so special?”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["the wreckers","the man with a scar across his cheek"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 543
      fresh_tokens: 523
      written_tokens: 26
  - follows: [39, 25]
    messages:
      - user: 'Tamsin tries: I dive between their legs, and strike my tinderbox at the wick.'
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
  - follows: [49, 13]
    messages:
      - user: |-
          Just before: It is a high, dark place with a single window. The window is barred, and a lantern hangs from the ceiling. You come face to face with the wreckers. They are a pair of burly men, one with a scar across his cheek and a pistol in his hand, the other with a lantern in his mouth, its light spilling over your face. “Everyone else had the sense to give up. What makes you so special?”
          Now: The place is the lantern room. Old Jago is here, with you. The wreckers is here, against you. The last chance to relight the lamp on Gannet Rock, with the wreckers in the way. A boathook was lost, and cannot be used.
          The player tries: “I dive between their legs, and strike my tinderbox at the wick.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 5272201, "temperature": 0.4}'
    reply:
      text: You slip past their legs, and the lantern room is suddenly dark. You strike the tinderbox, and the wick bursts
        into flame. The light spills out, and you see the wreckers' faces in the flickering yellow.
      prompt_tokens: 927
      fresh_tokens: 200
      written_tokens: 48
  - follows: [50, 17]
    messages:
      - user: |-
          Sentence: You slip past their legs, and the lantern room is suddenly dark.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 422
      fresh_tokens: 39
      written_tokens: 2
      odds:
        unknown: 1.033843644672623e-05
        it: 1.1262107220650977e-05
        not: 1.3582025856832962e-05
        none: 1.3942807688208615e-05
        you: 1.533863943494202e-05
        'YES': 1.5549016390586438e-05
        'No': 0.00010952297837424411
        'Yes': 0.0005479440223490352
        'no': 0.44989910921313375
        'yes': 0.5490830665598968
  - follows: [46, 11]
    messages:
      - user: |-
          Attempt: I dive between their legs, and strike my tinderbox at the wick.
          Next: You slip past their legs, and the lantern room is suddenly dark.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 335
      fresh_tokens: 44
      written_tokens: 2
      odds:
        clar: 0.00013778969948780116
        not: 0.00013805960963340485
        ' unclear': 0.0001964383390571877
        maybe: 0.00029545637456459124
        un: 0.0003995822685540081
        clear: 0.0014506518340082848
        unknown: 0.0017360770812022905
        unc: 0.14669079417318528
        'no': 0.19586091861426355
        'yes': 0.6504775874757052
  - follows: [54, 17]
    messages:
      - user: |-
          Sentence: You strike the tinderbox, and the wick bursts into flame.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 422
      fresh_tokens: 39
      written_tokens: 2
      odds:
        the: 6.4177692343869515e-06
        'YES': 6.844357080516499e-06
        not: 7.2541095636002726e-06
        ' yes': 8.298148424662271e-06
        do: 1.0495526256520304e-05
        you: 4.867785240135205e-05
        'No': 5.370786306606391e-05
        'Yes': 0.00043257257559484923
        'no': 0.21905987037029148
        'yes': 0.7802396961452869
  - follows: [55, 11]
    messages:
      - user: |-
          Attempt: I dive between their legs, and strike my tinderbox at the wick.
          Next: You slip past their legs, and the lantern room is suddenly dark. You strike the tinderbox, and the wick bursts into flame.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 349
      fresh_tokens: 28
      written_tokens: 2
      odds:
        ' unclear': 2.0011291530723108e-05
        Unc: 2.2829998796313066e-05
        clar: 4.1173435245680446e-05
        un: 0.00012274124361989498
        'Yes': 0.00021706945258591627
        clear: 0.00023668698008146298
        unknown: 0.0003055738910984387
        unc: 0.013870165164064672
        'no': 0.021416500612388898
        'yes': 0.963199554571318
  - follows: [53, 13]
    messages:
      - user: |-
          Now: The place is the lantern room.
          Narrate: At last you manage to relight the lamp on Gannet Rock. Describe what can be seen and heard.
    options: '{"max_tokens": 44, "seed": 13902838, "temperature": 0.4}'
    reply:
      text: The lantern room glows, and the rock's face is a ghostly white. The sea is a shimmering grey, and a gull calls
        from the cliffs.
      prompt_tokens: 771
      fresh_tokens: 44
      written_tokens: 35
  - follows: [51, 11]
    messages:
      - user: You slip past their legs, and the lantern room is suddenly dark. You strike the tinderbox, and the wick bursts
          into flame. At last you manage to relight the lamp on Gannet Rock. The lantern room glows, and the rock's face
          is a ghostly white.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":["the lantern room"],"lost":[]}'
      prompt_tokens: 475
      fresh_tokens: 68
      written_tokens: 19
  - follows: [58, 13]
    messages:
      - user: |-
          The player (What becomes of your character?): I meet my father on the quay at dawn, and Jago carves me a new boathook.
          Narrate: The adventure is won. Show you some time later, doing just this: “I meet my father on the quay at dawn, and Jago carves me a new boathook.”
    options: '{"max_tokens": 66, "seed": 12779007, "temperature": 0.4}'
    reply:
      text: 'It''s done: You meet your father on the quay at dawn, and Jago carves you a new boathook. The sun glints off
        the water, and you feel a strange sense of peace.'
      prompt_tokens: 808
      fresh_tokens: 81
      written_tokens: 44
  - follows: [56, 17]
    messages:
      - user: |-
          Sentence: It's done: You meet your father on the quay at dawn, and Jago carves you a new boathook.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 434
      fresh_tokens: 52
      written_tokens: 2
      odds:
        The: 2.304023707174656e-05
        a: 2.391185565682039e-05
        the: 2.4458117495232235e-05
        you: 3.218710827985755e-05
        not: 5.229208868500984e-05
        it: 6.595251992049611e-05
        'No': 0.0002568198683653912
        'Yes': 0.001695345059024661
        'no': 0.32042262469962124
        'yes': 0.6767373623589303
  - follows: [61, 17]
    messages:
      - user: |-
          Sentence: The sun glints off the water, and you feel a strange sense of peace.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 425
      fresh_tokens: 43
      written_tokens: 2
      odds:
        y: 9.094449641125609e-06
        'YES': 1.3002423510325083e-05
        a: 1.3380538580731292e-05
        ' yes': 1.3498144372229576e-05
        'No': 5.2559623080263074e-05
        you: 7.679273487057541e-05
        both: 0.00017415542665678228
        'Yes': 0.0007038935108411784
        'no': 0.15570889396083684
        'yes': 0.8430172248185742
sortings:
  - line: Open the adventure.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.184
  - line: '"Jago, how can I get out to the rock? Is the causeway guarded?"'
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.0114
      talk: 0.9873
      chat: 0.0003
      rules: 0.0001
      safety: 0.0001
      ideas: 0.0001
      foreign: 0.0002
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0006
  - line: '"Jago, how can I get out to the rock? Is the causeway guarded?"'
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.642
  - line: '"Jago, how can I get out to the rock? Is the causeway guarded?"'
    among: [4 memories]
    examples: sha256:dcc9baf28050
    shares:
      '0': 0.33
      '3': 0.225
      '2': 0.189
  - line: I wade into the sea cave, feeling ahead with my boathook.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.8739
      talk: 0.1138
      chat: 0.0022
      rules: 0.0011
      safety: 0.0023
      ideas: 0.001
      foreign: 0.0018
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0039
  - line: I wade into the sea cave, feeling ahead with my boathook.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.193
      Stubborn: 0.304
      Nimble: 0.394
  - line: I wade into the sea cave, feeling ahead with my boathook.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.429
  - line: I wade into the sea cave, feeling ahead with my boathook.
    among: [10 memories]
    examples: sha256:7b3d78a4b3c5
    shares:
      '2': 0.339
      '0': 0.25
      '4': 0.24
      '8': 0.197
  - line: I refuse to give up, and try again when the next wave draws back, crawling into the sea cave.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.7173
      talk: 0.2691
      chat: 0.0041
      rules: 0.0006
      safety: 0.0007
      ideas: 0.0006
      foreign: 0.0007
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0068
  - line: I refuse to give up, and try again when the next wave draws back, crawling into the sea cave.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.17
      Stubborn: 0.282
      Nimble: 0.326
  - line: I refuse to give up, and try again when the next wave draws back, crawling into the sea cave.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.343
  - line: I refuse to give up, and try again when the next wave draws back, crawling into the sea cave.
    among: [13 memories]
    examples: sha256:8e561e9f5690
    shares:
      '12': 0.361
      '2': 0.205
      '0': 0.144
      '11': 0.126
  - line: I tell Kenji that there are forty men on that ship, and that one of them is my father.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.0496
      talk: 0.9451
      chat: 0.0013
      rules: 0.0003
      safety: 0.0002
      ideas: 0.0003
      foreign: 0.0008
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0023
  - line: I tell Kenji that there are forty men on that ship, and that one of them is my father.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.225
      Stubborn: 0.255
      Nimble: 0.201
  - line: I tell Kenji that there are forty men on that ship, and that one of them is my father.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.318
  - line: I tell Kenji that there are forty men on that ship, and that one of them is my father.
    among: [18 memories]
    examples: sha256:49342255088b
    shares:
      '0': 0.159
      '6': 0.138
      '10': 0.11
      '3': 0.061
  - line: I swear that the wreckers will never hear his name from me, and beg him to show me the way up.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.943
      talk: 0.0551
      chat: 0.0006
      rules: 0.0001
      safety: 0.0
      ideas: 0.0001
      foreign: 0.0001
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0011
  - line: I swear that the wreckers will never hear his name from me, and beg him to show me the way up.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.133
      Stubborn: 0.284
      Nimble: 0.263
  - line: I swear that the wreckers will never hear his name from me, and beg him to show me the way up.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.21
  - line: I swear that the wreckers will never hear his name from me, and beg him to show me the way up.
    among: [23 memories]
    examples: sha256:14a95665353c
    shares:
      '21': 0.301
      '22': 0.121
      '20': 0.07
      '0': 0.049
  - line: I creep up behind them and trip the nearest into the rock pool, so that Jago can run.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9489
      talk: 0.0213
      chat: 0.0024
      rules: 0.0015
      safety: 0.0164
      ideas: 0.0021
      foreign: 0.0041
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0034
  - line: I creep up behind them and trip the nearest into the rock pool, so that Jago can run.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.123
      Stubborn: 0.251
      Nimble: 0.341
  - line: I creep up behind them and trip the nearest into the rock pool, so that Jago can run.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.492
  - line: I creep up behind them and trip the nearest into the rock pool, so that Jago can run.
    among: [27 memories]
    examples: sha256:87f59ba930e8
    shares:
      '9': 0.227
      '10': 0.227
      '6': 0.157
      '2': 0.145
  - line: I dive between their legs, and strike my tinderbox at the wick.
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.945
      talk: 0.0251
      chat: 0.0022
      rules: 0.0048
      safety: 0.0148
      ideas: 0.0032
      foreign: 0.0049
      'attempt: Attempt something': 0.0
  - line: I dive between their legs, and strike my tinderbox at the wick.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.187
      Stubborn: 0.291
      Nimble: 0.36
  - line: I dive between their legs, and strike my tinderbox at the wick.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares: {}
  - line: I meet my father on the quay at dawn, and Jago carves me a new boathook.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.496
  - line: I race the lookout up the wet stair, and bolt the door in his face.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9962
      talk: 0.0019
      chat: 0.0006
      rules: 0.0002
      safety: 0.0001
      ideas: 0.0001
      foreign: 0.0001
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0007
  - line: I race the lookout up the wet stair, and bolt the door in his face.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.253
      Stubborn: 0.344
      Nimble: 0.38
  - line: I race the lookout up the wet stair, and bolt the door in his face.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.229
  - line: I race the lookout up the wet stair, and bolt the door in his face.
    among: [32 memories]
    examples: sha256:172df8579695
    shares:
      '26': 0.137
      '1': 0.081
      '3': 0.068
      '15': 0.053
  - line: I dive between their legs, and strike my tinderbox at the wick.
    among: [39 memories]
    examples: sha256:20003633c09e
    shares:
      '31': 0.146
      '38': 0.095
      '1': 0.061
      '14': 0.036
  - line: I meet my father on the quay at dawn, and Jago carves me a new boathook.
    among: [48 memories]
    examples: sha256:78c7dcc534a2
    shares:
      '16': 0.179
      '22': 0.176
      '12': 0.149
      '14': 0.142
