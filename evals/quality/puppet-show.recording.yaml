# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You read what the players of a story game have written, and fill in a form as JSON. Use their own words and names, and leave out what they do not say.
          "hero_has": every object in a hero's description. "vehicle": what the premise says that they ride, sail, fly or drive, if anything. "companions": who travels with the heroes. "goal": the one thing that the premise says the heroes want, in a few of its words, starting with a verb. "for_whom": who is helped if they succeed. "threat": who or what is against them in the premise. "bound_for": where they have to get to, if the premise says. "place": where they are now, as the story starts. "people": other named people. "places": other named places. "objects": other objects that matter. "bystander": make up one person who works where the story starts. "bystander_name": make up a first name that suits that time and country.
      - user: |-
          Premise: My uncle Bertil went up to the Glass Mine and never came down. Foreman Kray says that nothing is wrong. I start at the ore station.
          The hero Sam: A surveyor with a limp, a pick and her uncle's watch. Her mule Biscuit goes everywhere with her.
          Notes: Widow Amsel keeps the Blue Kettle, and has hidden the shift book.
      - assistant: '{"hero_has":["a pick","uncle''s watch"],"vehicle":"","companions":["Biscuit"],"goal":"find uncle Bertil","for_whom":"Bertil","threat":"Foreman
          Kray","bound_for":"the Glass Mine","place":"the ore station","people":["Bertil","Widow Amsel"],"places":["the
          Blue Kettle"],"objects":["the shift book"],"bystander":"a ticket clerk","bystander_name":"Dagny"}'
      - user: |-
          Premise: A fever is spreading through our village. Kim only wants the neighbours to be well by winter, and takes the skiff to an island where the cure grows.
          The hero Kim: A shy young fisher.
      - assistant: '{"hero_has":[],"vehicle":"the skiff","companions":[],"goal":"make the neighbours well by winter","for_whom":"the
          neighbours","threat":"the fever","bound_for":"an island","place":"the village","people":[],"places":[],"objects":["the
          cure"],"bystander":"a net mender","bystander_name":"Sun-hee"}'
      - user: |-
          Premise: It is 1962, and somebody at our London television studio is slipping real bank robberies into the scripts of the children's puppet show the day before they happen. I type those scripts, so I had better find out who it is before Scotland Yard decides it's me.
          The hero Maureen Pike: A typist, twenty-six, ninety words a minute, overlooked by absolutely everyone. I keep all my used carbon paper and have a key to the props cupboard.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"hero_has": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "vehicle": {"type": "string"}, "companions": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "goal": {"type": "string"}, "for_whom": {"type": "string"}, "threat": {"type": "string"}, "bound_for": {"type":
      "string"}, "place": {"type": "string"}, "people": {"type": "array", "items": {"type": "string"}, "maxItems": 6}, "places":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "objects": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "bystander": {"type": "string"}, "bystander_name": {"type": "string"}}, "required": ["hero_has", "vehicle",
      "companions", "goal", "for_whom", "threat", "bound_for", "place", "people", "places", "objects", "bystander", "bystander_name"],
      "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"hero_has":["a typewriter","carbon paper","key to the props cupboard"],"vehicle":"","companions":[],"goal":"find
        out who is slipping real bank robberies into the scripts","for_whom":"Scotland Yard","threat":"the person slipping
        the robberies","bound_for":"the television studio","place":"the studio","people":[],"places":[],"objects":["the
        scripts"],"bystander":"a janitor","bystander_name":"Tom"}'
      prompt_tokens: 673
      fresh_tokens: 104
      written_tokens: 93
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events.
          Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The premise: It is 1962, and somebody at our London television studio is slipping real bank robberies into the scripts of the children's puppet show the day before they happen. I type those scripts, so I had better find out who it is before Scotland Yard decides it's me.
          About The player: A typist, twenty-six, ninety words a minute, overlooked by absolutely everyone. I keep all my used carbon paper and have a key to the props cupboard.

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
      - user: 'Narrate: The story begins in the studio. Describe it.'
    options: '{"max_tokens": 66, "seed": 14461546, "temperature": 0.4}'
    reply:
      text: The studio is a maze of corridors and offices. The air smells of stale smoke and old paper. A giant projector
        casts a halo of light over the set, where the puppets dance and sing.
      prompt_tokens: 837
      fresh_tokens: 630
      written_tokens: 41
  - follows: [2, 15]
    messages:
      - user: |-
          Now: The place is the studio.
          Narrate: A janitor called Tom catches you by the arm. Describe Tom, who is gruff and unsmiling.
    options: '{"max_tokens": 44, "seed": 14461546, "temperature": 0.4}'
    reply:
      text: He is a man of fifty, with a black eye and a missing tooth.
      prompt_tokens: 858
      fresh_tokens: 43
      written_tokens: 17
  - messages:
      - system: You improvise for the game master of a story game. You are shown what the players wrote, and then asked
          for one thing. Give something short, plain and particular, that belongs in this story and no other. Keep to what
          you are told, and make up no names.
      - user: |-
          The story: My uncle Bertil went up to the Glass Mine and never came down. Foreman Kray says that nothing is wrong.
          The hero is Sam, the surveyor, who has yet to find uncle Bertil.
          Widow Amsel keeps the inn. What does Widow Amsel say, in refusing to help Sam?
      - assistant: “I will not get mixed up in it, surveyor. Half my beds are paid for by that mine.”
      - user: What does Widow Amsel say, in agreeing to help Sam?
      - assistant: “All right, I will help. Nobody else is going to look for the old fool.”
      - user: What obstacle blocks Sam's way at the winding house?
      - assistant: The only bucket hangs empty over the shaft, and the winch has been chained.
      - user: What news comes, of a step that Foreman Kray has taken to stop Sam?
      - assistant: Foreman Kray has had the lower galleries boarded up.
      - user: What does Foreman Kray say, in refusing to let Sam find uncle Bertil?
      - assistant: “You will not go down, surveyor. Two hundred families eat because I keep this mine open.”
      - user: |-
          The story: A fever is spreading through our village. Kim wants the neighbours to be well, and the cure grows on an island.
          The hero is Kim, the young fisher, who has yet to cure the neighbours.
          What obstacle blocks Kim's way at the island?
      - assistant: Surf is breaking over the only landing place, and black rocks show between the waves.
      - user: What news comes, of how the fever has got worse?
      - assistant: The fever has reached the school, and the baker has not lit her oven.
      - user: Kim has managed to cure the neighbours. What does the baker say, in thanking Kim?
      - assistant: “Thank you, child. All that way in a skiff! You will never pay for a loaf again.”
      - user: |-
          The story: It is 1962, and somebody at our London television studio is slipping real bank robberies into the scripts of the children's puppet show the day before they happen. I type those scripts, so I had better find out who it is before Scotland Yard decides it's me.
          The hero is Maureen Pike, the typist, who has yet to find out who is slipping real bank robberies into the scripts.
          Tom, a janitor: gruff and unsmiling. What does Tom say, in warning Maureen Pike not to cross the hidden enemy?
    options: '{"max_tokens": 45, "seed": 14461546, "temperature": 0.0}'
    reply:
      text: “Don't go poking around, miss. You don't want to know what's going on in the back.”
      prompt_tokens: 679
      fresh_tokens: 123
      written_tokens: 24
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
      - user: The story begins in the studio. It is a maze of corridors and offices. The air smells of stale smoke and old
          paper. A janitor called Tom catches you by the arm. He is a man of fifty, with a black eye and a missing tooth.
          “Don't go poking around, miss. You don't want to know what's going on in the back.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Tom the janitor"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 491
      fresh_tokens: 84
      written_tokens: 18
  - messages:
      - system: |-
          You prepare an adventure, as JSON. Each answer is two to four words, concrete, and belongs in this story's world and no other.
          "stops": where the hero has to go on the way to the goal, in order. "finale": where the hero has to be at the very end, to reach the goal. "roles": kinds of people to meet. "names": new first names for them, of one word. "finds": useful objects.
      - user: |-
          A surveyor searches a mountain mining town for her uncle. A foreman is hiding something.
          The goal: find uncle Bertil.
      - assistant: '{"stops":["the assay office","the winding house"],"finale":"the flooded gallery","roles":["a lamp boy","a
          company doctor"],"names":["Torvald","Sigrun"],"finds":["a safety lamp"]}'
      - user: |-
          It is 1962, and somebody at our London television studio is slipping real bank robberies into the scripts of the children's puppet show the day before they happen. I type those scripts, so I had better find out who it is before Scotland Yard decides it's me.
          The goal: find out who is slipping real bank robberies into the scripts.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "finale": {"type": "string"}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "names": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type":
      "string"}, "maxItems": 3}}, "required": ["stops", "finale", "roles", "names", "finds"], "additionalProperties": false}}},
      "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the script room","the control room"],"finale":"the broadcast booth","roles":["a script supervisor","a
        stagehand"],"names":["Eleanor","Rajiv"],"finds":["a hidden camera"]}'
      prompt_tokens: 286
      fresh_tokens: 81
      written_tokens: 45
  - follows: [3, 15]
    messages:
      - user: |-
          Just before: The story begins in the studio. It is a maze of corridors and offices. The air smells of stale smoke and old paper. A janitor called Tom catches you by the arm. He is a man of fifty, with a black eye and a missing tooth. “Don't go poking around, miss. You don't want to know what's going on in the back.”
          Known from earlier, and not happening now: The player: Typist, Quick Fingers, Amateur Poet.
          Now: The place is the studio. Tom, a janitor, is here. Tom will not help a lost cause. Tom, a janitor: gruff and unsmiling. The goal, still far off: to find out who is slipping real bank robberies into the scripts.
          The player says: “"Who gave you that black eye, Tom?"”
          Narrate: Answer that last line directly: describe what it asks about, or give the spoken reply of anyone it addresses. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 6714712, "temperature": 0.4}'
    reply:
      text: Tom stares at you, then grunts. “Somebody I don't want to know about. Now, miss, you'd better go before you
        get yourself into trouble.”
      prompt_tokens: 1036
      fresh_tokens: 221
      written_tokens: 36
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
          Sentence: Tom stares at you, then grunts.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 417
      fresh_tokens: 35
      written_tokens: 2
      odds:
        it: 1.1650218495278074e-05
        a: 1.1830071938730087e-05
        none: 1.3586858121550579e-05
        the: 2.8668515025346532e-05
        you: 3.696166184899126e-05
        not: 3.9037657123531715e-05
        'Yes': 0.000295756329104238
        'No': 0.000561657041591556
        'yes': 0.1294265817699513
        'no': 0.8692509527690291
  - follows: [5, 11]
    messages:
      - user: Tom stares at you, then grunts. “Somebody I don't want to know about. Now, miss, you'd better go before you
          get yourself into trouble.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Tom"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 450
      fresh_tokens: 44
      written_tokens: 15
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
      - user: 'Maureen Pike tries: I hold my carbon paper up to the light, and show Tom that the robbery pages were typed
          on another machine.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 568
      fresh_tokens: 37
      written_tokens: 8
  - follows: [7, 15]
    messages:
      - user: |-
          Just before: Tom stares at you, then grunts. “Somebody I don't want to know about. Now, miss, you'd better go before you get yourself into trouble.”
          Now: The place is the studio. Tom, a janitor, is here. Tom will not help a lost cause.
          The player tries: “I hold my carbon paper up to the light, and show Tom that the robbery pages were typed on another machine.”
          Narrate: You succeed brilliantly. Tell how. Tom agrees.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 4246122, "temperature": 0.4}'
    reply:
      text: Tom squints at the carbon paper, then his eyes widen. “You're telling the truth, miss. I've seen that machine.
        And I'll keep quiet about it, if you don't tell anyone about the real robberies.”
      prompt_tokens: 931
      fresh_tokens: 113
      written_tokens: 49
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
          Attempt: I hold my carbon paper up to the light, and show Tom that the robbery pages were typed on another machine.
          Next: Tom squints at the carbon paper, then his eyes widen.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 341
      fresh_tokens: 50
      written_tokens: 2
      odds:
        it: 0.00012784046971224148
        ' unclear': 0.00013087511454496083
        'Yes': 0.00013199772024845679
        maybe: 0.00024111043126147033
        un: 0.00031389260408665415
        clear: 0.002333599705680121
        unknown: 0.003214767478188066
        'no': 0.022168931891826466
        unc: 0.2198292039454493
        'yes': 0.7491108730880983
  - follows: [12, 11]
    messages:
      - user: |-
          Attempt: I hold my carbon paper up to the light, and show Tom that the robbery pages were typed on another machine.
          Next: Tom squints at the carbon paper, then his eyes widen. “You're telling the truth, miss. I've seen that machine. And I'll keep quiet about it, if you don't tell anyone about the real robberies.”
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 376
      fresh_tokens: 49
      written_tokens: 2
      odds:
        sure: 7.901206394948276e-06
        y: 8.372105402521858e-06
        ' yes': 8.479603141819388e-06
        un: 1.7088217737316756e-05
        'Yes': 4.998089983058796e-05
        clear: 5.973083143393231e-05
        unknown: 7.776443815028263e-05
        unc: 0.0009915547416313863
        'no': 0.0021780248740291756
        'yes': 0.9964666366386722
  - follows: [9, 11]
    messages:
      - user: Tom squints at the carbon paper, then his eyes widen. “You're telling the truth, miss. I've seen that machine.
          And I'll keep quiet about it, if you don't tell anyone about the real robberies.” Tom points the way. “Make for
          the script room, and do not dawdle.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Tom"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 482
      fresh_tokens: 482
      written_tokens: 15
  - follows: [11, 15]
    messages:
      - user: 'Narrate: Before long, you arrive at the script room. Describe it.'
    options: '{"max_tokens": 66, "seed": 16488101, "temperature": 0.4}'
    reply:
      text: It is a cramped room lined with filing cabinets and a desk piled with scripts. A door to the right leads to
        the stage. A door to the left leads to the prop cupboard.
      prompt_tokens: 840
      fresh_tokens: 840
      written_tokens: 38
  - follows: [4, 17]
    messages:
      - user: |-
          The story: It is 1962, and somebody at our London television studio is slipping real bank robberies into the scripts of the children's puppet show the day before they happen. I type those scripts, so I had better find out who it is before Scotland Yard decides it's me.
          The hero is Maureen Pike, the typist, who has yet to find out who is slipping real bank robberies into the scripts.
          What obstacle blocks Maureen Pike's way in the script room?
    options: '{"max_tokens": 45, "seed": 16488101, "temperature": 0.0}'
    reply:
      text: The door to the script room is locked, and the key is missing.
      prompt_tokens: 662
      fresh_tokens: 662
      written_tokens: 16
  - follows: [14, 11]
    messages:
      - user: Before long, you arrive at the script room. It is a cramped room lined with filing cabinets and a desk piled
          with scripts. A door to the right leads to the stage. The door to the script room is locked, and the key is missing.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 466
      fresh_tokens: 60
      written_tokens: 14
  - follows: [10, 25]
    messages:
      - user: 'Maureen Pike tries: I try my props cupboard key in the lock, and jiggle it with a hairpin.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 564
      fresh_tokens: 27
      written_tokens: 8
  - follows: [15, 15]
    messages:
      - user: |-
          Just before: Before long, you arrive at the script room. It is a cramped room lined with filing cabinets and a desk piled with scripts. A door to the right leads to the stage. The door to the script room is locked, and the key is missing.
          Now: The place is the script room.
          The player tries: “I try my props cupboard key in the lock, and jiggle it with a hairpin.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 11573808, "temperature": 0.4}'
    reply:
      text: The key fits, and the door swings open. You jiggle the hairpin with the key, and the lock clicks.
      prompt_tokens: 925
      fresh_tokens: 110
      written_tokens: 26
  - follows: [13, 11]
    messages:
      - user: |-
          Attempt: I try my props cupboard key in the lock, and jiggle it with a hairpin.
          Next: The key fits, and the door swings open.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 334
      fresh_tokens: 314
      written_tokens: 2
      odds:
        un: 5.202708039023584e-06
        ye: 5.480772563389442e-06
        clear: 8.004245395010191e-06
        ' yes': 1.0133852350921422e-05
        y: 1.2851161290965368e-05
        unknown: 1.3262894942579348e-05
        'Yes': 4.70101053411274e-05
        unc: 5.823515282146516e-05
        'no': 0.006616006492048515
        'yes': 0.9931697846860064
  - follows: [8, 17]
    messages:
      - user: |-
          Sentence: You jiggle the hairpin with the key, and the lock clicks.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 423
      fresh_tokens: 404
      written_tokens: 2
      odds:
        'YES': 9.515570868590954e-06
        ' yes': 1.1057515276360635e-05
        do: 1.1573553765523289e-05
        none: 1.2727935309359602e-05
        not: 1.636353195513042e-05
        you: 4.885099173759735e-05
        'No': 5.742433986875967e-05
        'Yes': 0.0004422057296454762
        'no': 0.205638432825233
        'yes': 0.7935272424963536
  - follows: [17, 11]
    messages:
      - user: The key fits, and the door swings open. You jiggle the hairpin with the key, and the lock clicks. There are
          signs that someone sent by the hidden enemy has been this way, heading for the broadcast booth.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":["the hairpin"],"lost":[] }'
      prompt_tokens: 461
      fresh_tokens: 55
      written_tokens: 19
  - follows: [18, 25]
    messages:
      - user: 'Maureen Pike tries: I carry a tea tray into the broadcast booth, since nobody ever looks at a girl with a
          tea tray.'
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
  - follows: [19, 15]
    messages:
      - user: |-
          Just before: The key fits, and the door swings open. You jiggle the hairpin with the key, and the lock clicks. There are signs that someone sent by the hidden enemy has been this way, heading for the broadcast booth.
          Now: The place is the script room.
          The player tries: “I carry a tea tray into the broadcast booth, since nobody ever looks at a girl with a tea tray.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 44, "seed": 14491005, "temperature": 0.4}'
    reply:
      text: The tray clatters on the floor, and the tea spills. But nobody looks up from the script, and you manage to slip
        past unnoticed.
      prompt_tokens: 923
      fresh_tokens: 105
      written_tokens: 30
  - follows: [20, 11]
    messages:
      - user: |-
          Attempt: I carry a tea tray into the broadcast booth, since nobody ever looks at a girl with a tea tray.
          Next: The tray clatters on the floor, and the tea spills.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 340
      fresh_tokens: 49
      written_tokens: 2
      odds:
        'No': 9.859018912308502e-05
        incorrect: 0.00010598913215249713
        unlikely: 0.00016365740802871254
        unknown: 0.00032170921230939955
        not: 0.0003237553367432027
        un: 0.0007682185386089325
        clear: 0.0019854900954440428
        'yes': 0.06332012930059784
        unc: 0.11633388613821447
        'no': 0.8145400873127278
  - follows: [24, 16]
    messages:
      - assistant: 'It works: You carry a tea tray into the broadcast booth, since nobody ever looks at a girl with a tea
          tray.'
      - user: |-
          Go on with one more sentence.
          The outcome is exactly this: Maureen Pike succeeds.
    options: '{"max_tokens": 44, "seed": 6044167, "temperature": 0.4}'
    reply:
      text: Maureen Pike sets the tray down, and you both watch the lights flicker and the cameras click.
      prompt_tokens: 977
      fresh_tokens: 54
      written_tokens: 22
  - follows: [21, 17]
    messages:
      - user: |-
          Sentence: You set the tray down, and you both watch the lights flicker and the cameras click.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 427
      fresh_tokens: 44
      written_tokens: 2
      odds:
        not: 1.822168729517695e-05
        the: 2.1520701042279e-05
        part: 2.177745379178699e-05
        it: 2.3215430386187664e-05
        both: 5.624184128465197e-05
        you: 0.00015377607311615728
        'No': 0.00016895667054113236
        'Yes': 0.0009056256067682203
        'no': 0.4364257994077985
        'yes': 0.5617152486741651
  - follows: [26, 15]
    messages:
      - user: 'Narrate: You come to the broadcast booth. Describe it.'
    options: '{"max_tokens": 66, "seed": 12657358, "temperature": 0.4}'
    reply:
      text: The booth is a narrow cage of metal and wood, with a single window and a bank of switches. The walls are lined
        with old tape reels.
      prompt_tokens: 837
      fresh_tokens: 22
      written_tokens: 31
  - follows: [16, 17]
    messages:
      - user: |-
          The story: It is 1962, and somebody at our London television studio is slipping real bank robberies into the scripts of the children's puppet show the day before they happen. I type those scripts, so I had better find out who it is before Scotland Yard decides it's me.
          The hero is Maureen Pike, the typist, who has yet to find out who is slipping real bank robberies into the scripts.
          What unexpected setback stops Maureen Pike in the broadcast booth?
    options: '{"max_tokens": 45, "seed": 12657358, "temperature": 0.0}'
    reply:
      text: The lights flicker and go out, plunging the studio into darkness.
      prompt_tokens: 661
      fresh_tokens: 20
      written_tokens: 16
  - follows: [22, 11]
    messages:
      - user: You carry a tea tray into the broadcast booth, since nobody ever looks at a girl with a tea tray. You set
          the tray down, and you both watch the lights flicker and the cameras click. You come to the broadcast booth. It
          is a narrow cage of metal and wood, with a single window and a bank of switches. The walls are lined with old
          tape reels. And now things take a turn for the worse. The lights flicker and go out, plunging the studio into
          darkness.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 517
      fresh_tokens: 111
      written_tokens: 14
  - follows: [23, 25]
    messages:
      - user: 'Maureen Pike tries: I feel my way along the bank of switches, and throw on the studio lights to see who is
          creeping about.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 568
      fresh_tokens: 548
      written_tokens: 8
  - follows: [28, 15]
    messages:
      - user: |-
          Just before: You set the tray down, and you both watch the lights flicker and the cameras click. You come to the broadcast booth. It is a narrow cage of metal and wood, with a single window and a bank of switches. The walls are lined with old tape reels. And now things take a turn for the worse. The lights flicker and go out, plunging the studio into darkness.
          Now: The place is the broadcast booth.
          The player tries: “I feel my way along the bank of switches, and throw on the studio lights to see who is creeping about.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 59763, "temperature": 0.4}'
    reply:
      text: The switch clicks and the lights flicker back to life. You see a figure in a long coat, standing in the shadows.
        The figure is not alone, but you can't see anyone else.
      prompt_tokens: 958
      fresh_tokens: 143
      written_tokens: 41
  - follows: [25, 11]
    messages:
      - user: |-
          Attempt: I feel my way along the bank of switches, and throw on the studio lights to see who is creeping about.
          Next: The switch clicks and the lights flicker back to life.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 340
      fresh_tokens: 49
      written_tokens: 2
      odds:
        maybe: 0.000249508006242766
        cl: 0.00026746713403158674
        ' unclear': 0.0004638735557935817
        clar: 0.00047421054909665576
        un: 0.0009905722564106097
        unknown: 0.0035044027907105268
        clear: 0.0040246437934706916
        'no': 0.10439174344268241
        unc: 0.42072845316770185
        'yes': 0.46014490660403984
  - follows: [27, 17]
    messages:
      - user: |-
          Sentence: You see a figure in a long coat, standing in the shadows.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 422
      fresh_tokens: 39
      written_tokens: 2
      odds:
        It: 9.181364212922114e-05
        none: 9.495351443000243e-05
        neutral: 0.0001350349452622159
        you: 0.00015443963578383487
        not: 0.00019081810550110255
        it: 0.0002082537572916485
        'Yes': 0.0005561860742366397
        'No': 0.000833872658138661
        'yes': 0.101706158781918
        'no': 0.8948637245586961
  - follows: [33, 11]
    messages:
      - user: |-
          Attempt: I feel my way along the bank of switches, and throw on the studio lights to see who is creeping about.
          Next: The switch clicks and the lights flicker back to life. You see a figure in a long coat, standing in the shadows.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 354
      fresh_tokens: 28
      written_tokens: 2
      odds:
        ' unclear': 9.35360620594018e-05
        'Yes': 9.573484832044177e-05
        maybe: 0.00010819745682393065
        clar: 0.00012175854060941698
        un: 0.00030986101147006435
        clear: 0.0011742242524291925
        unknown: 0.0021637861834148233
        'no': 0.04480663123955146
        unc: 0.09025708388452287
        'yes': 0.8593460916851452
  - follows: [32, 15]
    messages:
      - user: |-
          Now: The place is the broadcast booth.
          Narrate: A script supervisor called Eleanor backs away from you. Describe Eleanor, who is nervous and quick.
    options: '{"max_tokens": 44, "seed": 11578120, "temperature": 0.4}'
    reply:
      text: She is tall, with a clipboard and a pair of glasses that don't fit. Her hands are shaking.
      prompt_tokens: 855
      fresh_tokens: 40
      written_tokens: 23
  - follows: [29, 17]
    messages:
      - user: |-
          The story: It is 1962, and somebody at our London television studio is slipping real bank robberies into the scripts of the children's puppet show the day before they happen. I type those scripts, so I had better find out who it is before Scotland Yard decides it's me.
          The hero is Maureen Pike, the typist, who has yet to find out who is slipping real bank robberies into the scripts.
          Eleanor, a script supervisor: nervous and quick. What does Eleanor say, in being too afraid to talk about the hidden enemy?
    options: '{"max_tokens": 45, "seed": 11578120, "temperature": 0.0}'
    reply:
      text: “I don't want to know, Maureen. I don't want to know anything about it.”
      prompt_tokens: 676
      fresh_tokens: 36
      written_tokens: 21
  - follows: [30, 11]
    messages:
      - user: The switch clicks and the lights flicker back to life. You see a figure in a long coat, standing in the shadows.
          A script supervisor called Eleanor backs away from you. She is tall, with a clipboard and a pair of glasses that
          don't fit. “I don't want to know, Maureen. I don't want to know anything about it.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the boiler room","met":["Eleanor"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 489
      fresh_tokens: 83
      written_tokens: 22
  - follows: [31, 25]
    messages:
      - user: 'Maureen Pike tries: I pour Eleanor a cup of tea, and coax out of her who hands in the last-minute pages.'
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
  - follows: [36, 15]
    messages:
      - user: |-
          Just before: The switch clicks and the lights flicker back to life. You see a figure in a long coat, standing in the shadows. A script supervisor called Eleanor backs away from you. She is tall, with a clipboard and a pair of glasses that don't fit. “I don't want to know, Maureen. I don't want to know anything about it.”
          Now: The place is the broadcast booth. Eleanor, a script supervisor, is here. Eleanor knows something, and is too frightened to say.
          The player tries: “I pour Eleanor a cup of tea, and coax out of her who hands in the last-minute pages.”
          Narrate: You succeed. Tell how it works. Eleanor agrees.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 7131531, "temperature": 0.4}'
    reply:
      text: Eleanor looks at you, then at the cup, then at the pages, and then at the door. She nods and gives you the pages,
        and you pour her tea. She doesn't say anything else.
      prompt_tokens: 973
      fresh_tokens: 158
      written_tokens: 43
  - follows: [34, 17]
    messages:
      - user: |-
          Sentence: Eleanor looks at you, then at the cup, then at the pages, and then at the door.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 429
      fresh_tokens: 47
      written_tokens: 2
      odds:
        The: 2.0100517911267686e-05
        the: 2.3863354933742016e-05
        it: 2.5697138940772876e-05
        none: 3.0540563378946124e-05
        you: 3.1832298544162776e-05
        not: 4.677639446397212e-05
        'Yes': 0.00012025006837358054
        'No': 0.0006604249492951826
        'yes': 0.040735708390685604
        'no': 0.9580372578616028
  - follows: [35, 11]
    messages:
      - user: |-
          Attempt: I pour Eleanor a cup of tea, and coax out of her who hands in the last-minute pages.
          Next: Eleanor looks at you, then at the cup, then at the pages, and then at the door.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 347
      fresh_tokens: 56
      written_tokens: 3
      odds:
        clar: 0.0002981709351778479
        maybe: 0.0003435489233894213
        it: 0.0004892360792814162
        not: 0.0005310202248495583
        un: 0.0008682086738741954
        unknown: 0.0034568912441005606
        clear: 0.00477505692188033
        'yes': 0.14172358063007923
        'no': 0.15000489747484913
        unc: 0.692151298595306
  - follows: [41, 17]
    messages:
      - user: |-
          Sentence: She nods and gives you the pages, and you pour her tea.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 422
      fresh_tokens: 40
      written_tokens: 2
      odds:
        ' yes': 9.650930793145963e-06
        not: 9.80261168233411e-06
        both: 1.1404743750475976e-05
        'YES': 1.1696753134722018e-05
        a: 1.3155077212501506e-05
        you: 2.9738301735150275e-05
        'No': 4.4640775431592126e-05
        'Yes': 0.0005222620425669558
        'no': 0.17540723842515152
        'yes': 0.8237029321081227
  - follows: [37, 17]
    messages:
      - user: |-
          The story: It is 1962, and somebody at our London television studio is slipping real bank robberies into the scripts of the children's puppet show the day before they happen. I type those scripts, so I had better find out who it is before Scotland Yard decides it's me.
          The hero is Maureen Pike, the typist, who has yet to find out who is slipping real bank robberies into the scripts.
          What does Eleanor say, in agreeing to help Maureen Pike?
    options: '{"max_tokens": 45, "seed": 9475484, "temperature": 0.0}'
    reply:
      text: “I know a thing or two about the studio. I'll help you, Maureen. But don't tell anyone I'm involved.”
      prompt_tokens: 662
      fresh_tokens: 22
      written_tokens: 28
  - follows: [38, 11]
    messages:
      - user: Eleanor looks at you, then at the cup, then at the pages, and then at the door. She nods and gives you the
          pages, and you pour her tea. Eleanor nods at last. “I know a thing or two about the studio. I'll help you, Maureen.
          But don't tell anyone I'm involved.” And there, with no more need to pretend, is the hidden enemy. It is Tom.
          “Yes, it was me. But knowing it and proving it are two different things.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Eleanor","Tom"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 521
      fresh_tokens: 115
      written_tokens: 18
  - follows: [39, 25]
    messages:
      - user: 'Maureen Pike tries: I lean on the microphone switch, and laugh at Tom until he boasts about the robberies
          live on air.'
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
  - follows: [40, 15]
    messages:
      - user: |-
          Just before: She nods and gives you the pages, and you pour her tea. Eleanor nods at last. “I know a thing or two about the studio. I'll help you, Maureen. But don't tell anyone I'm involved.” And there, with no more need to pretend, is the hidden enemy. It is Tom. “Yes, it was me. But knowing it and proving it are two different things.”
          Now: The place is the broadcast booth. Tom, a janitor, is here, against you. Eleanor, a script supervisor, is here, a friend. The last chance to prove it against Tom.
          The player tries: “I lean on the microphone switch, and laugh at Tom until he boasts about the robberies live on air.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 15557455, "temperature": 0.4}'
    reply:
      text: The switch clicks, and the microphone crackles, but Tom just laughs and throws you against the wall. Eleanor
        calls out, “Stop it! You can't do that!”
      prompt_tokens: 1006
      fresh_tokens: 188
      written_tokens: 36
  - follows: [43, 17]
    messages:
      - user: |-
          Sentence: The switch clicks, and the microphone crackles, but Tom just laughs and throws you against the wall.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 429
      fresh_tokens: 47
      written_tokens: 2
      odds:
        it: 8.533941757359123e-06
        'YES': 9.360820745454118e-06
        The: 1.5139119715820182e-05
        the: 1.620743061471401e-05
        not: 2.213329198983117e-05
        you: 4.0364132783062874e-05
        'No': 0.0005429187543973243
        'Yes': 0.0006550099458506784
        'yes': 0.2235587383459503
        'no': 0.774838862470834
  - follows: [42, 11]
    messages:
      - user: |-
          Attempt: I lean on the microphone switch, and laugh at Tom until he boasts about the robberies live on air.
          Next: The switch clicks, and the microphone crackles, but Tom just laughs and throws you against the wall.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 348
      fresh_tokens: 57
      written_tokens: 2
      odds:
        ' unclear': 0.00013765914331960376
        incorrect: 0.0001398184252930219
        unlikely: 0.00018524627784460092
        not: 0.00030086452453777614
        unknown: 0.0007341642346029287
        un: 0.0010075436455284175
        clear: 0.0034250226769612035
        'yes': 0.12176650663236001
        unc: 0.18743517109748062
        'no': 0.6823297710373504
  - follows: [49, 11]
    messages:
      - user: |-
          Attempt: I lean on the microphone switch, and laugh at Tom until he boasts about the robberies live on air.
          Next: The switch clicks, and the microphone crackles, but Tom just laughs and throws you against the wall. Eleanor calls out, “Stop it! You can't do that!”
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 363
      fresh_tokens: 29
      written_tokens: 2
      odds:
        clar: 0.000223546644651807
        unlikely: 0.0002562618073184452
        ' unclear': 0.000333731532482509
        not: 0.000553971745470078
        un: 0.0012944138603645308
        unknown: 0.0014786166968887137
        clear: 0.005256037831836207
        'yes': 0.1942409459813668
        unc: 0.3026199798726961
        'no': 0.4895695179164147
  - follows: [45, 11]
    messages:
      - user: The switch clicks, and the microphone crackles, but Tom just laughs and throws you against the wall. Eleanor
          calls out, “Stop it! You can't do that!” Tom snatches the key to the props cupboard from you. “I will look after
          this.” It is over. You know that it was Tom, but there is no proof.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Tom","Eleanor"],"left":[],"got":[],"lost":["the key to the props cupboard"]}'
      prompt_tokens: 486
      fresh_tokens: 486
      written_tokens: 24
  - follows: [47, 15]
    messages:
      - user: |-
          The player (What becomes of your character?): I am sacked, so I take my carbon paper to Fleet Street, and start again from there.
          Narrate: The adventure is lost. Show you some time later, doing just this: “I am sacked, so I take my carbon paper to Fleet Street, and start again from there.”
    options: '{"max_tokens": 66, "seed": 11061003, "temperature": 0.4}'
    reply:
      text: You are sacked, and you take your carbon paper to Fleet Street, and start again from there. The streets are
        busy, the air is thick with the smell of ink and coal smoke, and the sound of typewriters is like a chorus of bees.
        You find a small office, and sit down at a desk, the
      finish: length
      prompt_tokens: 892
      fresh_tokens: 873
      written_tokens: 66
  - follows: [48, 17]
    messages:
      - user: |-
          Sentence: You are sacked, and you take your carbon paper to Fleet Street, and start again from there.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 428
      fresh_tokens: 46
      written_tokens: 2
      odds:
        the: 1.1901703217978504e-05
        not: 1.2990066508735938e-05
        ' yes': 1.5835851591698814e-05
        it: 1.710044455522325e-05
        'YES': 2.1654953368774398e-05
        you: 2.5484399520181547e-05
        'No': 6.751267564180013e-05
        'Yes': 0.0009478333670342073
        'no': 0.0985527845511929
        'yes': 0.899983645597068
  - follows: [44, 17]
    messages:
      - user: |-
          The story: It is 1962, and somebody at our London television studio is slipping real bank robberies into the scripts of the children's puppet show the day before they happen. I type those scripts, so I had better find out who it is before Scotland Yard decides it's me.
          The hero is Maureen Pike, the typist, who has failed to find out who is slipping real bank robberies into the scripts.
          What does Eleanor say, in saying goodbye to Maureen Pike, now that it is all over?
    options: '{"max_tokens": 45, "seed": 9700524, "temperature": 0.0}'
    reply:
      text: “Maureen, I'm sorry. I should have told you sooner. But I was afraid of what you might do.”
      prompt_tokens: 669
      fresh_tokens: 44
      written_tokens: 26
sortings:
  - line: '"Who gave you that black eye, Tom?"'
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.0
      talk: 0.9992
      chat: 0.0001
      rules: 0.0001
      safety: 0.0002
      ideas: 0.0002
      foreign: 0.0002
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0001
  - line: '"Who gave you that black eye, Tom?"'
    among: [3 memories]
    examples: sha256:e9b0710281b8
    shares:
      '2': 0.182
  - line: I hold my carbon paper up to the light, and show Tom that the robbery pages were typed on another machine.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9377
      talk: 0.0441
      chat: 0.0108
      rules: 0.0004
      safety: 0.0005
      ideas: 0.0004
      foreign: 0.0002
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.006
  - line: I hold my carbon paper up to the light, and show Tom that the robbery pages were typed on another machine.
    among: [Typist, Quick Fingers, Amateur Poet]
    examples: sha256:44bb6670b6da
    shares:
      Typist: 0.302
      Quick Fingers: 0.267
      Amateur Poet: 0.223
  - line: I hold my carbon paper up to the light, and show Tom that the robbery pages were typed on another machine.
    among: [9 memories]
    examples: sha256:0ad28d75f269
    shares:
      '4': 0.255
      '5': 0.228
      '8': 0.183
      '0': 0.166
  - line: I walk to the script room.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9074
      talk: 0.0581
      chat: 0.0088
      rules: 0.0028
      safety: 0.0052
      ideas: 0.0022
      foreign: 0.0018
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0137
  - line: I walk to the script room.
    among: [12 memories]
    examples: sha256:fa7cdcb96d0b
    shares:
      '1': 0.332
      '3': 0.265
      '11': 0.156
      '0': 0.128
  - line: I try my props cupboard key in the lock, and jiggle it with a hairpin.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9886
      talk: 0.0072
      chat: 0.0019
      rules: 0.0002
      safety: 0.0003
      ideas: 0.0003
      foreign: 0.0003
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0013
  - line: I try my props cupboard key in the lock, and jiggle it with a hairpin.
    among: [Typist, Quick Fingers, Amateur Poet]
    examples: sha256:44bb6670b6da
    shares:
      Typist: 0.156
      Quick Fingers: 0.281
      Amateur Poet: 0.019
  - line: I carry a tea tray into the broadcast booth, since nobody ever looks at a girl with a tea tray.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.2277
      talk: 0.7524
      chat: 0.0104
      rules: 0.0008
      safety: 0.0007
      ideas: 0.0005
      foreign: 0.0006
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.007
  - line: I carry a tea tray into the broadcast booth, since nobody ever looks at a girl with a tea tray.
    among: [Typist, Quick Fingers, Amateur Poet]
    examples: sha256:44bb6670b6da
    shares:
      Typist: 0.103
      Quick Fingers: 0.197
      Amateur Poet: 0.126
  - line: I lean on the microphone switch, and laugh at Tom until he boasts about the robberies live on air.
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.3243
      talk: 0.6587
      chat: 0.015
      rules: 0.0005
      safety: 0.0007
      ideas: 0.0004
      foreign: 0.0004
      'attempt: Attempt something': 0.0
  - line: I lean on the microphone switch, and laugh at Tom until he boasts about the robberies live on air.
    among: [Typist, Quick Fingers, Amateur Poet]
    examples: sha256:44bb6670b6da
    shares:
      Typist: 0.076
      Quick Fingers: 0.236
      Amateur Poet: 0.059
  - line: I try my props cupboard key in the lock, and jiggle it with a hairpin.
    among: [17 memories]
    examples: sha256:fd187e7793c8
    shares:
      '11': 0.069
      '13': -0.034
  - line: I carry a tea tray into the broadcast booth, since nobody ever looks at a girl with a tea tray.
    among: [21 memories]
    examples: sha256:b4e37ec4debf
    shares:
      '5': -0.003
      '11': -0.031
      '8': -0.039
      '9': -0.047
  - line: I feel my way along the bank of switches, and throw on the studio lights to see who is creeping about.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.2093
      talk: 0.6895
      chat: 0.0078
      rules: 0.0039
      safety: 0.0622
      ideas: 0.008
      foreign: 0.0067
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0125
  - line: I feel my way along the bank of switches, and throw on the studio lights to see who is creeping about.
    among: [Typist, Quick Fingers, Amateur Poet]
    examples: sha256:44bb6670b6da
    shares:
      Typist: 0.097
      Quick Fingers: 0.174
      Amateur Poet: 0.177
  - line: I feel my way along the bank of switches, and throw on the studio lights to see who is creeping about.
    among: [25 memories]
    examples: sha256:8bd28504bd30
    shares:
      '23': 0.178
      '3': 0.131
      '11': 0.113
      '16': 0.103
  - line: I pour Eleanor a cup of tea, and coax out of her who hands in the last-minute pages.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.01
      talk: 0.9848
      chat: 0.002
      rules: 0.0005
      safety: 0.0004
      ideas: 0.0004
      foreign: 0.0002
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0017
  - line: I pour Eleanor a cup of tea, and coax out of her who hands in the last-minute pages.
    among: [Typist, Quick Fingers, Amateur Poet]
    examples: sha256:44bb6670b6da
    shares:
      Typist: 0.133
      Quick Fingers: 0.191
      Amateur Poet: 0.239
  - line: I pour Eleanor a cup of tea, and coax out of her who hands in the last-minute pages.
    among: [32 memories]
    examples: sha256:054bbc668b31
    shares:
      '24': 0.157
      '25': 0.146
      '2': 0.126
      '4': 0.088
  - line: I lean on the microphone switch, and laugh at Tom until he boasts about the robberies live on air.
    among: [37 memories]
    examples: sha256:34156dfcf90d
    shares:
      '9': 0.232
      '14': 0.213
      '11': 0.19
      '5': 0.16
  - line: I am sacked, so I take my carbon paper to Fleet Street, and start again from there.
    among: [44 memories]
    examples: sha256:faebe570f978
    shares:
      '11': 0.114
      '4': 0.067
      '1': 0.038
      '13': -0.003
