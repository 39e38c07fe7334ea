# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You read what the players of a story game have written, and fill in a form as JSON. Use their own words and names, and leave out what they do not say.
          "hero_has": every object in a hero's description. "companions": who travels with the heroes. "goal": the one thing that the premise says the heroes want, in a few of its words, starting with a verb. "for_whom": who is helped if they succeed. "threat": who or what is against them in the premise. "place": where the story starts. "people": other named people. "places": other named places. "bystander": make up one person who works where the story starts. "bystander_name": make up a first name that suits that time and country.
      - user: |-
          Premise: My uncle Bertil went up to the Glass Mine and never came down. Foreman Kray says that nothing is wrong. I start at the ore station.
          The hero Sam: A surveyor with a limp, a pick and her uncle's watch. Her mule Biscuit goes everywhere with her.
          Notes: Widow Amsel keeps the Blue Kettle, and hears all the gossip.
      - assistant: '{"hero_has":["a pick","uncle''s watch"],"companions":["Biscuit"],"goal":"find uncle Bertil","for_whom":"Bertil","threat":"Foreman
          Kray","place":"the ore station","people":["Bertil","Widow Amsel"],"places":["the Glass Mine","the Blue Kettle"],"bystander":"a
          ticket clerk","bystander_name":"Dagny"}'
      - user: |-
          Premise: A fever is spreading through our village. Kim only wants the neighbours to be well by winter, and the cure grows on an island.
          The hero Kim: A shy young fisher.
      - assistant: '{"hero_has":[],"companions":[],"goal":"make the neighbours well by winter","for_whom":"the neighbours","threat":"the
          fever","place":"the village","people":[],"places":["the island"],"bystander":"a net mender","bystander_name":"Sun-hee"}'
      - user: |-
          Premise: Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight. I must relight the lamp before it does. I start on the shingle beach.
          The hero Tamsin: A keeper's apprentice, stubborn and nimble, with a tinderbox and a boathook.
          Notes: Old Jago mends nets on the shingle beach. He knows that the causeway is guarded, but the sea cave is not. Captain Morrow cannot swim. The lamp is in the lantern room.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"hero_has": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "companions": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "goal": {"type": "string"},
      "for_whom": {"type": "string"}, "threat": {"type": "string"}, "place": {"type": "string"}, "people": {"type": "array",
      "items": {"type": "string"}, "maxItems": 6}, "places": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "bystander": {"type": "string"}, "bystander_name": {"type": "string"}}, "required": ["hero_has", "companions",
      "goal", "for_whom", "threat", "place", "people", "places", "bystander", "bystander_name"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"hero_has":["a tinderbox","a boathook"],"companions":[],"goal":"relight the lamp","for_whom":"the ship","threat":"the
        wreckers","place":"the shingle beach","people":[],"places":["the lantern room","the sea cave"],"bystander":"Old
        Jago","bystander_name":"Jago"}'
      prompt_tokens: 611
      fresh_tokens: 611
      written_tokens: 74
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
      - user: 'Narrate: At last you manage to shut the mine. Tell how the miners take the good news.'
      - assistant: The miners stand blinking in the daylight, and then somebody throws a cap in the air. Before long, most
          of them have stopped coughing.
      - user: |-
          The player tries: “I show her the letter, and beg her to hide me.”
          Narrate: You succeed.
      - assistant: 'It works: Widow Amsel reads the letter twice, and bolts the door. Then she kicks back the rug and hauls
          up the cellar hatch for you.'
      - user: 'Narrate: The story begins on the shingle beach. Describe it.'
    options: '{"max_tokens": 66, "seed": 10212535, "temperature": 0.4}'
    reply:
      text: The shingle beach is littered with the wreckage of the wreckers' ship, and the lamp is still out. The waves
        crash against the rocks, and the wind howls in the trees.
      prompt_tokens: 815
      fresh_tokens: 815
      written_tokens: 41
  - follows: [2, 15]
    messages:
      - user: |-
          Now: The place is the shingle beach. Old Jago is a he.
          Narrate: Old Jago is here, and looks up. Describe Old Jago.
    options: '{"max_tokens": 44, "seed": 10212535, "temperature": 0.4}'
    reply:
      text: He is a tall, gaunt man, with a long beard and a scar across his cheek. He squints at you, then looks back at
        the sea.
      prompt_tokens: 835
      fresh_tokens: 44
      written_tokens: 34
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
      - user: The story begins on the shingle beach. It is littered with the wreckage of the wreckers' ship, and the lamp
          is still out. The waves crash against the rocks, and the wind howls in the trees. Old Jago is here, and looks
          up. He is a tall, gaunt man, with a long beard and a scar across his cheek. “I wondered who would come. What do
          you want to know?”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Old Jago"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 505
      fresh_tokens: 99
      written_tokens: 17
  - messages:
      - system: |-
          You prepare props for an adventure, as JSON. Each is two to four words, concrete, and belongs in this story's world and no other.
          "roles": kinds of people to meet. "names": new first names for them, of one word. "clues": small objects that point the way. "finds": useful objects. "dangers": physical hazards. "hideouts": secret spots that nobody has named yet.
      - user: |-
          A surveyor searches a mountain mining town, where a foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"roles":["a lamp boy","a company doctor","a shot firer"],"names":["Torvald","Sigrun","Nils"],"clues":["a
          forged shift book","a cracked helmet"],"finds":["a safety lamp","a stick of dynamite"],"dangers":["a runaway ore
          cart","a rotten ladder","a pocket of gas"],"hideouts":["the assay office","the flooded gallery","the winding house"]}'
      - user: |-
          Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight. I must relight the lamp before it does. I start on the shingle beach. Old Jago mends nets on the shingle beach. He knows that the causeway is guarded, but the sea cave is not. Captain Morrow cannot swim. The lamp is in the lantern room.
          The goal: relight the lamp.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"roles": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "names": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "clues": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3},
      "dangers": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "hideouts": {"type": "array", "items": {"type":
      "string"}, "maxItems": 3}}, "required": ["roles", "names", "clues", "finds", "dangers", "hideouts"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"roles":["a lantern boy","an old fisherman","a sea captain"],"names":["Erik","Jago","Morrow"],"clues":["a
        lantern oil can","a lantern key"],"finds":["a lantern oil can","a lantern key"],"dangers":["a jagged rock","a slippery
        slope","a strong current"],"hideouts":["the sea cave","the lantern room"]}'
      prompt_tokens: 339
      fresh_tokens: 319
      written_tokens: 79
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
  - follows: [3, 15]
    messages:
      - user: |-
          Just before: Old Jago does not need asking twice. “The causeway is guarded, but the sea cave is not.”
          Now: The place is the shingle beach. Old Jago is here.
          The player tries: “I wade into the sea cave, feeling ahead with my boathook.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it. You are left dazed by a blow to the head.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 77, "seed": 6461455, "temperature": 0.4}'
    reply:
      text: The boathook hits something hard, and you stagger. A blow to your head sends you reeling, and you lose your
        footing.
      prompt_tokens: 901
      fresh_tokens: 110
      written_tokens: 29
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
          Sentence: The boathook hits something hard, and you stagger.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 420
      fresh_tokens: 401
      written_tokens: 2
      odds:
        the: 9.23104384550351e-06
        do: 9.85592102828637e-06
        it: 1.4074909287199708e-05
        none: 1.8437568919728466e-05
        not: 2.5308876997388917e-05
        you: 4.02761923998267e-05
        'No': 0.0001753951777544056
        'Yes': 0.00048256198628479445
        'yes': 0.3348957178221605
        'no': 0.6639648616612814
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
          Next: The boathook hits something hard, and you stagger.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 333
      fresh_tokens: 313
      written_tokens: 2
      odds:
        it: 0.0001634889328695749
        not: 0.00023559250805300222
        ' unclear': 0.0002492803925721632
        maybe: 0.000479687156959559
        un: 0.0006449801187957331
        clear: 0.0021822018210271915
        unknown: 0.004278741659991083
        'no': 0.1019331607455525
        unc: 0.20732780451005842
        'yes': 0.678785869616672
  - follows: [9, 17]
    messages:
      - user: |-
          Sentence: A blow to your head sends you reeling, and you lose your footing.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 424
      fresh_tokens: 42
      written_tokens: 2
      odds:
        the: 3.1816287896059147e-06
        none: 3.208809636302028e-06
        a: 4.273647707188808e-06
        ' no': 4.4812052665208226e-06
        you: 5.357809931597119e-06
        not: 6.829243539233327e-06
        'Yes': 7.158245411863978e-05
        'No': 0.00016892428658795444
        'yes': 0.06663504064542695
        'no': 0.9330149867916852
  - follows: [10, 11]
    messages:
      - user: |-
          Attempt: I wade into the sea cave, feeling ahead with my boathook.
          Next: A blow to your head sends you reeling, and you lose your footing.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 337
      fresh_tokens: 29
      written_tokens: 2
      odds:
        probably: 3.135824697237417e-05
        incorrect: 3.736462817543681e-05
        unknown: 7.179945977546237e-05
        'No': 7.589032792685424e-05
        not: 0.00013268809850682466
        un: 0.00022299707611247608
        clear: 0.0006935115416199536
        unc: 0.01577904244294585
        'yes': 0.023257985826668413
        'no': 0.9589247103828449
  - follows: [6, 11]
    messages:
      - user: You try to wade into the sea cave, feeling ahead with your boathook. A blow to your head sends you reeling,
          and you lose your footing.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":["your boathook"]}'
      prompt_tokens: 449
      fresh_tokens: 43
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
  - follows: [8, 15]
    messages:
      - user: |-
          Now: The place is the shingle beach. Old Jago is here.
          The player tries: “I refuse to give up, and try again when the next wave draws back, crawling into the sea cave.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 44, "seed": 6176624, "temperature": 0.4}'
    reply:
      text: The wave pulls back, and you crawl into the cave. The tide is low enough to let you in. You push the rock aside,
        and the cave opens up to the sea.
      prompt_tokens: 857
      fresh_tokens: 66
      written_tokens: 38
  - follows: [11, 17]
    messages:
      - user: |-
          Sentence: The wave pulls back, and you crawl into the cave.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 420
      fresh_tokens: 38
      written_tokens: 2
      odds:
        ' yes': 7.843727167952356e-06
        it: 7.912864371564268e-06
        none: 8.07181012999951e-06
        not: 1.1639446279806412e-05
        'YES': 1.1853087086368024e-05
        you: 2.2938989415533373e-05
        'No': 0.000145217161060204
        'Yes': 0.0006038586502655252
        'yes': 0.49122480834008364
        'no': 0.5076964622273131
  - follows: [12, 11]
    messages:
      - user: |-
          Attempt: I refuse to give up, and try again when the next wave draws back, crawling into the sea cave.
          Next: The wave pulls back, and you crawl into the cave.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 339
      fresh_tokens: 48
      written_tokens: 2
      odds:
        it: 0.0002115530476150438
        maybe: 0.0002464718363882132
        ' unclear': 0.0002620603219059091
        clar: 0.0002793733597014988
        un: 0.00040446325851708126
        unknown: 0.0014252240269595896
        clear: 0.0020419519573656253
        'no': 0.03380497065167028
        unc: 0.12050459313013015
        'yes': 0.8379463602640005
  - follows: [15, 15]
    messages:
      - user: 'Narrate: Before long, you arrive at the sea cave. Describe it.'
    options: '{"max_tokens": 66, "seed": 5779606, "temperature": 0.4}'
    reply:
      text: The sea cave is a cavern with a jagged roof and a floor of wet sand. The tide is low, and the waves crash against
        the rocks outside.
      prompt_tokens: 816
      fresh_tokens: 25
      written_tokens: 33
  - follows: [18, 15]
    messages:
      - user: |-
          Now: The place is the sea cave.
          Narrate: There is no way on but past Captain Morrow's wreckers. Describe Captain Morrow's wreckers.
    options: '{"max_tokens": 44, "seed": 5779606, "temperature": 0.4}'
    reply:
      text: They are two men in oilskins, their faces smeared with tar, their hands on the ropes that lead down to the wreck.
      prompt_tokens: 832
      fresh_tokens: 41
      written_tokens: 28
  - follows: [13, 11]
    messages:
      - user: The wave pulls back, and you crawl into the cave. Before long, you arrive at the sea cave. It is a cavern
          with a jagged roof and a floor of wet sand. The tide is low, and the waves crash against the rocks outside. There
          is no way on but past Captain Morrow's wreckers. They are two men in oilskins, their faces smeared with tar, their
          hands on the ropes that lead down to the wreck.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 507
      fresh_tokens: 101
      written_tokens: 14
  - follows: [14, 25]
    messages:
      - user: 'Tamsin tries: I hook their lantern off its nail with my boathook, and slip by them in the dark.'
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
  - follows: [19, 15]
    messages:
      - user: |-
          Just before: The wave pulls back, and you crawl into the cave. Before long, you arrive at the sea cave. It is a cavern with a jagged roof and a floor of wet sand. The tide is low, and the waves crash against the rocks outside. There is no way on but past Captain Morrow's wreckers. They are two men in oilskins, their faces smeared with tar, their hands on the ropes that lead down to the wreck.
          Now: The place is the sea cave. Captain Morrow's wreckers is here, against you. There is no way on but past Captain Morrow's wreckers.
          The player tries: “I hook their lantern off its nail with my boathook, and slip by them in the dark.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 16721270, "temperature": 0.4}'
    reply:
      text: You swing your boathook, but the lantern is held too high. The light blinds you, and the wreckers see you. They
        grab the ropes, and you feel the weight of their hands closing in.
      prompt_tokens: 980
      fresh_tokens: 189
      written_tokens: 44
  - follows: [16, 17]
    messages:
      - user: |-
          Sentence: You swing your boathook, but the lantern is held too high.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 423
      fresh_tokens: 41
      written_tokens: 2
      odds:
        ye: 3.482472259799211e-06
        do: 4.397113295132572e-06
        y: 4.508476623455543e-06
        ' yes': 5.999146455195181e-06
        'YES': 7.860800947056006e-06
        you: 1.5208666991166468e-05
        'No': 2.3023411990106208e-05
        'Yes': 0.0003216723977184118
        'no': 0.1185198368925225
        'yes': 0.8810036832746684
  - follows: [17, 11]
    messages:
      - user: |-
          Attempt: I hook their lantern off its nail with my boathook, and slip by them in the dark.
          Next: You swing your boathook, but the lantern is held too high.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 341
      fresh_tokens: 50
      written_tokens: 2
      odds:
        cl: 4.6209481489189134e-05
        incorrect: 5.511259317827893e-05
        'No': 7.569697245781099e-05
        unknown: 8.981577076255462e-05
        not: 9.201112759849726e-05
        un: 0.0003584251580961427
        clear: 0.001092560221168857
        'yes': 0.011837961846412686
        unc: 0.03776913672653987
        'no': 0.9477903247941724
  - follows: [23, 17]
    messages:
      - user: |-
          Sentence: The light blinds you, and the wreckers see you.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 420
      fresh_tokens: 38
      written_tokens: 2
      odds:
        you: 1.9282975375412862e-05
        The: 2.9675605789149336e-05
        unknown: 3.4787994630518055e-05
        It: 3.7039115293717284e-05
        it: 4.5410192251243714e-05
        not: 6.053904075532565e-05
        'Yes': 0.0006414061716347634
        'No': 0.0007418986796551809
        'yes': 0.11183421535896536
        'no': 0.8861646062437758
  - follows: [20, 11]
    messages:
      - user: You swing your boathook, but the lantern is held too high. The light blinds you, and the wreckers see you.
          Precious time is gone, and the danger from Captain Morrow grows.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 456
      fresh_tokens: 456
      written_tokens: 14
  - follows: [21, 25]
    messages:
      - user: 'Tamsin tries: I tell the wreckers that the ship carries nothing but salt, and that Morrow knows it, and will
          let them hang for it.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 572
      fresh_tokens: 35
      written_tokens: 8
  - follows: [22, 15]
    messages:
      - user: |-
          Known from earlier, and not happening now: The story begins on the shingle beach. It is littered with the wreckage of the wreckers' ship, and the lamp is still out.
          Known from earlier, and not happening now: The adventure: Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight.
          Now: The place is the sea cave. Captain Morrow's wreckers is here, against you. There is no way on but past Captain Morrow's wreckers. Captain Morrow is not here.
          The player tries: “I tell the wreckers that the ship carries nothing but salt, and that Morrow knows it, and will let them hang for it.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 3360217, "temperature": 0.4}'
    reply:
      text: The wreckers stare at you, and then at each other. One of them says, “You're right, but we don't hang for nothing.
        We've got the lamp, and we're taking it in.”
      prompt_tokens: 963
      fresh_tokens: 172
      written_tokens: 45
  - follows: [25, 17]
    messages:
      - user: |-
          Sentence: The wreckers stare at you, and then at each other.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 421
      fresh_tokens: 38
      written_tokens: 2
      odds:
        ' no': 3.934310034838974e-06
        the: 7.47976307748315e-06
        it: 8.223487893819923e-06
        none: 1.3100879007965411e-05
        you: 1.780155157306448e-05
        not: 2.1252620722041742e-05
        'Yes': 2.907527375423896e-05
        'No': 0.00026231936717954714
        'yes': 0.022793463533479576
        'no': 0.9767296908496446
  - follows: [24, 11]
    messages:
      - user: |-
          Attempt: I tell the wreckers that the ship carries nothing but salt, and that Morrow knows it, and will let them hang for it.
          Next: The wreckers stare at you, and then at each other.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 345
      fresh_tokens: 54
      written_tokens: 3
      odds:
        ' unclear': 0.00032350379743284415
        it: 0.0003977889816768527
        not: 0.0006243005883729057
        un: 0.0009549526128126261
        maybe: 0.0010134326565426194
        clear: 0.003360208867946129
        unknown: 0.004075161869564
        'no': 0.15397412255992557
        'yes': 0.2854981034850451
        unc: 0.5454569611331751
  - follows: [30, 11]
    messages:
      - user: |-
          Attempt: I tell the wreckers that the ship carries nothing but salt, and that Morrow knows it, and will let them hang for it.
          Next: The wreckers stare at you, and then at each other. One of them says, “You're right, but we don't hang for nothing. We've got the lamp, and we're taking it in.”
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 376
      fresh_tokens: 45
      written_tokens: 2
      odds:
        maybe: 0.00010675096118133486
        incorrect: 0.00012781779494326848
        ' unclear': 0.00013183794582345042
        not: 0.0003586248370828638
        unknown: 0.00038275154570478276
        un: 0.0009897946150975976
        clear: 0.0035515476971691978
        unc: 0.09709845458776215
        'yes': 0.12524413959876737
        'no': 0.7697139448363735
  - follows: [26, 11]
    messages:
      - user: You tell the wreckers that the ship carries nothing but salt, and that Morrow knows it, and will let them
          hang for it. The wreckers stare at you, and then at each other. One of Captain Morrow's wreckers stands aside.
          “Go on, then, before I think better of it.” Close by, two people who answer to Captain Morrow are marching someone
          away. It is Old Jago. “They took me for talking to you! Help me!”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["the wreckers", "Captain Morrow''s wreckers", "Old Jago"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 511
      fresh_tokens: 65
      written_tokens: 29
  - follows: [27, 25]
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
      fresh_tokens: 566
      written_tokens: 8
  - follows: [28, 15]
    messages:
      - user: |-
          Just before: The wreckers stare at you, and then at each other. One of Captain Morrow's wreckers stands aside. “Go on, then, before I think better of it.” Close by, two people who answer to Captain Morrow are marching someone away. It is Old Jago. “They took me for talking to you! Help me!”
          Known from earlier, and not happening now: Old Jago mends nets on the shingle beach. He knows that the causeway is guarded, but the sea cave is not.
          Now: The place is the sea cave. Old Jago is here. Captain Morrow's wreckers is here, wary of you. The two captors is here, against you. The two captors are marching Old Jago away.
          The player tries: “I creep up behind them and trip the nearest into the rock pool, so that Jago can run.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 9781718, "temperature": 0.4}'
    reply:
      text: You slip up behind the first captor, and the sound of your step echoes off the cave walls. The captor trips,
        and the water swallows them. Old Jago darts out, and the other captor turns, just as you strike. He stumbles, and
        Jago is free.
      prompt_tokens: 998
      fresh_tokens: 998
      written_tokens: 63
  - follows: [29, 17]
    messages:
      - user: |-
          Sentence: You slip up behind the first captor, and the sound of your step echoes off the cave walls.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 429
      fresh_tokens: 410
      written_tokens: 2
      odds:
        ' yes': 7.514790669754471e-06
        none: 8.72150068208213e-06
        not: 8.799230773162464e-06
        'YES': 1.0348902671841096e-05
        do: 1.1304471587371215e-05
        you: 3.120074252509485e-05
        'No': 7.503050346781904e-05
        'Yes': 0.0005280608785012061
        'no': 0.28137623473318935
        'yes': 0.7177852346134834
  - follows: [31, 11]
    messages:
      - user: |-
          Attempt: I creep up behind them and trip the nearest into the rock pool, so that Jago can run.
          Next: You slip up behind the first captor, and the sound of your step echoes off the cave walls.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 347
      fresh_tokens: 327
      written_tokens: 2
      odds:
        ' unclear': 0.0005292936124943374
        it: 0.000561752928958919
        not: 0.0006027453413297995
        clar: 0.0006982213052945471
        un: 0.0010715257792987775
        unknown: 0.0029968857352919553
        clear: 0.005777254474488082
        'no': 0.18456637180090865
        unc: 0.3953448433292397
        'yes': 0.39922456963738273
  - follows: [36, 11]
    messages:
      - user: |-
          Attempt: I creep up behind them and trip the nearest into the rock pool, so that Jago can run.
          Next: You slip up behind the first captor, and the sound of your step echoes off the cave walls. The captor trips, and the water swallows them.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 359
      fresh_tokens: 26
      written_tokens: 2
      odds:
        not: 1.5639600827625944e-05
        y: 1.6035818946523847e-05
        ' yes': 1.786251785703657e-05
        un: 4.584887076776737e-05
        clear: 7.503522622427942e-05
        unknown: 9.989742449805142e-05
        'Yes': 0.00012275856900794918
        unc: 0.002119295569510269
        'no': 0.014824876429169983
        'yes': 0.9823955887853177
  - follows: [34, 15]
    messages:
      - user: |-
          Now: The place is the sea cave.
          Narrate: An old fisherman called Erik challenges you. Describe Erik, who is thin and watchful.
    options: '{"max_tokens": 44, "seed": 3979960, "temperature": 0.4}'
    reply:
      text: He is old, but not slow. His eyes are like two lanterns in the dark.
      prompt_tokens: 831
      fresh_tokens: 40
      written_tokens: 20
  - follows: [32, 11]
    messages:
      - user: You slip up behind the first captor, and the sound of your step echoes off the cave walls. The captor trips,
          and the water swallows them. Old Jago is free again. “You came for me. I am staying with you until this is finished.”
          An old fisherman called Erik challenges you. He is old, but not slow. “You have no business here. Give me one
          good reason not to send word to Captain Morrow.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the cave","met":["Old Jago","Erik"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 508
      fresh_tokens: 101
      written_tokens: 25
  - follows: [33, 25]
    messages:
      - user: 'Tamsin tries: I tell Erik that there are forty men on that ship, and that one of them is my father.'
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
  - follows: [38, 15]
    messages:
      - user: |-
          Just before: You slip up behind the first captor, and the sound of your step echoes off the cave walls. The captor trips, and the water swallows them. Old Jago is free again. “You came for me. I am staying with you until this is finished.” An old fisherman called Erik challenges you. He is old, but not slow. “You have no business here. Give me one good reason not to send word to Captain Morrow.”
          Known from earlier, and not happening now: The adventure: Captain Morrow's wreckers have put out the light on Gannet Rock, and my father's ship will reach the reef tonight.
          Now: The place is the sea cave. Old Jago is here, with you. Captain Morrow's wreckers is here, wary of you. Erik, an old fisherman, is here. Erik is about to raise the alarm.
          The player tries: “I tell Erik that there are forty men on that ship, and that one of them is my father.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 5272201, "temperature": 0.4}'
    reply:
      text: Erik's face turns red, and he shakes his head. “No, no, I wouldn't believe it. But if you say so, I'll give
        you a moment to prove it.” He turns away, but you know he's keeping an eye on you.
      prompt_tokens: 1023
      fresh_tokens: 232
      written_tokens: 55
  - follows: [37, 11]
    messages:
      - user: |-
          Attempt: I tell Erik that there are forty men on that ship, and that one of them is my father.
          Next: Erik's face turns red, and he shakes his head.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 338
      fresh_tokens: 47
      written_tokens: 3
      odds:
        unlikely: 0.0004735328962350182
        not: 0.0006984627269734023
        it: 0.0008394271596223792
        un: 0.0009261179170101179
        maybe: 0.0013053681631026517
        clear: 0.0022788148595694353
        unknown: 0.005593756031761605
        'no': 0.16928341064081975
        'yes': 0.3543383596703021
        unc: 0.45871411420750235
  - follows: [42, 11]
    messages:
      - user: |-
          Attempt: I tell Erik that there are forty men on that ship, and that one of them is my father.
          Next: Erik's face turns red, and he shakes his head. “No, no, I wouldn't believe it. But if you say so, I'll give you a moment to prove it.”
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 365
      fresh_tokens: 41
      written_tokens: 2
      odds:
        unlikely: 0.00025838255555661247
        ' unclear': 0.00026541352980815204
        clar: 0.00027609538965445575
        un: 0.0005353744571200543
        maybe: 0.0006447322807322012
        unknown: 0.002181127192488147
        clear: 0.0032789641370069974
        'no': 0.04457476628310955
        unc: 0.42814859469277355
        'yes': 0.5159928654909004
  - follows: [41, 15]
    messages:
      - user: 'Narrate: Now everything leads to the lantern room. Describe it.'
    options: '{"max_tokens": 66, "seed": 13902838, "temperature": 0.4}'
    reply:
      text: The lantern room is a narrow spiral staircase, lit by a lantern suspended from the ceiling. It leads up to the
        lantern room's parapet, where the lamp is mounted.
      prompt_tokens: 814
      fresh_tokens: 23
      written_tokens: 37
  - follows: [44, 15]
    messages:
      - user: |-
          Now: The place is the lantern room.
          Narrate: You come face to face with Captain Morrow. Describe Captain Morrow.
    options: '{"max_tokens": 44, "seed": 13902838, "temperature": 0.4}'
    reply:
      text: He is tall and lean, with a scar across his cheek, a silver watch on his wrist, and a cigar in his mouth.
      prompt_tokens: 825
      fresh_tokens: 34
      written_tokens: 28
  - follows: [39, 11]
    messages:
      - user: Erik's face turns red, and he shakes his head. “No, no, I wouldn't believe it. But if you say so, I'll give
          you a moment to prove it.” Erik softens. “I will not forget this. You have a friend here.” Now everything leads
          to the lantern room. It is a narrow spiral staircase, lit by a lantern suspended from the ceiling. It leads up
          to the lantern room's parapet, where the lamp is mounted. You come face to face with Captain Morrow. He is tall
          and lean, with a scar across his cheek, a silver watch on his wrist, and a cigar in his mouth. “So Erik has been
          talking. I shall see to that, once I have seen to you.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Erik", "Captain Morrow"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 570
      fresh_tokens: 164
      written_tokens: 20
  - follows: [40, 25]
    messages:
      - user: 'Tamsin tries: I dive between Morrow''s legs, and strike my tinderbox at the wick of the lamp.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 565
      fresh_tokens: 28
      written_tokens: 8
  - follows: [45, 15]
    messages:
      - user: |-
          Just before: It is a narrow spiral staircase, lit by a lantern suspended from the ceiling. It leads up to the lantern room's parapet, where the lamp is mounted. You come face to face with Captain Morrow. He is tall and lean, with a scar across his cheek, a silver watch on his wrist, and a cigar in his mouth. “So Erik has been talking. I shall see to that, once I have seen to you.”
          Known from earlier, and not happening now: Captain Morrow cannot swim. The lamp is in the lantern room.
          Now: The place is the lantern room. Old Jago is here, with you. Captain Morrow is here, against you. The last chance to relight the lamp, with Captain Morrow in the way.
          The player tries: “I dive between Morrow's legs, and strike my tinderbox at the wick of the lamp.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 9206220, "temperature": 0.4}'
    reply:
      text: You slip between Morrow's legs, and strike your tinderbox at the wick of the lamp. The flame leaps up, but the
        lamp's glass shatters, and the light spills out into the lantern room.
      prompt_tokens: 996
      fresh_tokens: 205
      written_tokens: 44
  - follows: [35, 17]
    messages:
      - user: |-
          Sentence: You slip between Morrow's legs, and strike your tinderbox at the wick of the lamp.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 428
      fresh_tokens: 44
      written_tokens: 2
      odds:
        it: 6.261113367176713e-06
        the: 6.614403434712036e-06
        not: 7.851847560303845e-06
        'YES': 1.0622819737693907e-05
        ' yes': 1.1739274605602857e-05
        you: 2.4045609665763614e-05
        'No': 3.969035784998124e-05
        'Yes': 0.0006219615676026844
        'no': 0.0916090537571511
        'yes': 0.9075309648658233
  - follows: [43, 11]
    messages:
      - user: |-
          Attempt: I dive between Morrow's legs, and strike my tinderbox at the wick of the lamp.
          Next: You slip between Morrow's legs, and strike your tinderbox at the wick of the lamp.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 345
      fresh_tokens: 54
      written_tokens: 3
      odds:
        'Yes': 0.0010683249113550375
        un: 0.0011327442516642946
        not: 0.0011805351414279843
        clar: 0.0013241278197200863
        it: 0.0043196679622734555
        unknown: 0.005470371042673915
        clear: 0.006003227656597351
        'no': 0.07077368809801834
        'yes': 0.37554177782069836
        unc: 0.5136043968934062
  - follows: [50, 11]
    messages:
      - user: |-
          Attempt: I dive between Morrow's legs, and strike my tinderbox at the wick of the lamp.
          Next: You slip between Morrow's legs, and strike your tinderbox at the wick of the lamp. The flame leaps up, but the lamp's glass shatters, and the light spills out into the lantern room.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 368
      fresh_tokens: 37
      written_tokens: 2
      odds:
        it: 0.0001749813392586459
        ' unclear': 0.00022730553658296417
        clar: 0.00034325614361346455
        un: 0.00044474394047340124
        'Yes': 0.00055211574351095
        unknown: 0.0015120918362616156
        clear: 0.0018307247258369497
        'no': 0.05165997054222345
        unc: 0.13501116832259
        'yes': 0.8048676307267508
  - follows: [48, 15]
    messages:
      - user: |-
          Now: The place is the lantern room.
          Narrate: The rest soon follows, and at last you manage to relight the lamp. Tell the happy ending for the ship.
    options: '{"max_tokens": 66, "seed": 5945109, "temperature": 0.4}'
    reply:
      text: The ship creeps up the reef, and the lamp blazes out across the water. Captain Morrow's wreckers cheer, and
        the ship's horn blasts a victory song.
      prompt_tokens: 836
      fresh_tokens: 45
      written_tokens: 36
  - follows: [52, 15]
    messages:
      - user: |-
          The player (What becomes of your character?): I meet my father on the quay at dawn, and Jago carves my name on the boathook.
          Narrate: The adventure is won. Show you some time later, doing just this: “I meet my father on the quay at dawn, and Jago carves my name on the boathook.”
    options: '{"max_tokens": 44, "seed": 143000, "temperature": 0.4}'
    reply:
      text: Later, you are standing on the quay at dawn, the sun rising over the water. Jago is there, the boathook in his
        hand, and your father is waiting for you.
      prompt_tokens: 874
      fresh_tokens: 83
      written_tokens: 40
  - follows: [49, 17]
    messages:
      - user: |-
          Sentence: Later, you are standing on the quay at dawn, the sun rising over the water.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 426
      fresh_tokens: 44
      written_tokens: 2
      odds:
        none: 5.4592256096062524e-05
        you: 5.803096748779742e-05
        The: 6.988691474754414e-05
        not: 0.00011770433999415902
        It: 0.00015021285143682804
        it: 0.00019647281231027864
        'No': 0.0008543885323539882
        'Yes': 0.0011059456483244472
        'yes': 0.2367342963354322
        'no': 0.7597172358125388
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
    examples: sha256:c051db294382
    shares:
      '2': 0.335
      '0': 0.238
      '8': 0.188
      '9': 0.156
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
    examples: sha256:00054732b3dc
    shares:
      '12': 0.369
      '2': 0.208
      '5': 0.162
      '11': 0.137
  - line: I hook their lantern off its nail with my boathook, and slip by them in the dark.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9916
      talk: 0.0036
      chat: 0.0007
      rules: 0.0005
      safety: 0.001
      ideas: 0.001
      foreign: 0.0006
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.001
  - line: I hook their lantern off its nail with my boathook, and slip by them in the dark.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.153
      Stubborn: 0.178
      Nimble: 0.199
  - line: I hook their lantern off its nail with my boathook, and slip by them in the dark.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '1': 0.32
  - line: I hook their lantern off its nail with my boathook, and slip by them in the dark.
    among: [16 memories]
    examples: sha256:521113aad732
    shares:
      '1': 0.262
      '14': 0.103
      '0': 0.088
      '12': 0.059
  - line: I tell the wreckers that the ship carries nothing but salt, and that Morrow knows it, and will let them hang for
      it.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.7283
      talk: 0.2663
      chat: 0.0021
      rules: 0.0001
      safety: 0.0
      ideas: 0.0
      foreign: 0.0001
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.003
  - line: I tell the wreckers that the ship carries nothing but salt, and that Morrow knows it, and will let them hang for
      it.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.135
      Stubborn: 0.21
      Nimble: 0.198
  - line: I tell the wreckers that the ship carries nothing but salt, and that Morrow knows it, and will let them hang for
      it.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '1': 0.422
  - line: I tell the wreckers that the ship carries nothing but salt, and that Morrow knows it, and will let them hang for
      it.
    among: [21 memories]
    examples: sha256:7d2e0c5f89fe
    shares:
      '19': 0.294
      '0': 0.173
      '20': 0.163
      '4': 0.138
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
    among: [25 memories]
    examples: sha256:c30297001ffa
    shares:
      '10': 0.24
      '9': 0.234
      '20': 0.221
      '6': 0.15
  - line: I tell Erik that there are forty men on that ship, and that one of them is my father.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.0548
      talk: 0.9419
      chat: 0.0008
      rules: 0.0002
      safety: 0.0001
      ideas: 0.0001
      foreign: 0.0002
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0018
  - line: I tell Erik that there are forty men on that ship, and that one of them is my father.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.257
      Stubborn: 0.205
      Nimble: 0.195
  - line: I tell Erik that there are forty men on that ship, and that one of them is my father.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.26
  - line: I tell Erik that there are forty men on that ship, and that one of them is my father.
    among: [31 memories]
    examples: sha256:29c91723018a
    shares:
      '0': 0.092
      '7': 0.088
      '29': 0.058
      '19': 0.055
  - line: I dive between Morrow's legs, and strike my tinderbox at the wick of the lamp.
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.9957
      talk: 0.0017
      chat: 0.0002
      rules: 0.0006
      safety: 0.0006
      ideas: 0.0006
      foreign: 0.0005
      'attempt: Attempt something': 0.0
  - line: I dive between Morrow's legs, and strike my tinderbox at the wick of the lamp.
    among: [Keeper's Apprentice, Stubborn, Nimble]
    examples: sha256:0d0bfc0ec479
    shares:
      Keeper's Apprentice: 0.219
      Stubborn: 0.311
      Nimble: 0.344
  - line: I dive between Morrow's legs, and strike my tinderbox at the wick of the lamp.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '1': 0.517
  - line: I dive between Morrow's legs, and strike my tinderbox at the wick of the lamp.
    among: [38 memories]
    examples: sha256:e9374dd8a169
    shares:
      '1': 0.185
      '20': 0.117
      '14': 0.099
      '0': 0.083
  - line: I meet my father on the quay at dawn, and Jago carves my name on the boathook.
    among: [2 memories]
    examples: sha256:8d54f45db0b1
    shares:
      '0': 0.473
  - line: I meet my father on the quay at dawn, and Jago carves my name on the boathook.
    among: [48 memories]
    examples: sha256:70e5b90b6654
    shares:
      '2': 0.142
      '37': 0.135
      '30': 0.12
      '12': 0.107
