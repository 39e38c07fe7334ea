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
          Premise: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero Nutmeg: An inch-tall pantry spirit, shy, with an excellent nose. Carries a bent pin and a coil of teabag string.
          Notes: A third-floor flat with noisy radiators and an elderly cat called Bishop. The spider behind the cooker remembers everything that has ever fallen down there.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"hero_has": {"type": "array", "items": {"type": "string"},
      "maxItems": 6}, "vehicle": {"type": "string"}, "companions": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "goal": {"type": "string"}, "for_whom": {"type": "string"}, "threat": {"type": "string"}, "bound_for": {"type":
      "string"}, "place": {"type": "string"}, "people": {"type": "array", "items": {"type": "string"}, "maxItems": 6}, "places":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "objects": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "bystander": {"type": "string"}, "bystander_name": {"type": "string"}}, "required": ["hero_has", "vehicle",
      "companions", "goal", "for_whom", "threat", "bound_for", "place", "people", "places", "objects", "bystander", "bystander_name"],
      "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"hero_has":["a bent pin","a coil of teabag string"],"vehicle":"","companions":[],"goal":"find the lost recipe
        card","for_whom":"Mr. Adeyemi''s grandchildren","threat":"Mr. Adeyemi''s attempts to cook the soup","bound_for":"the
        third-floor flat","place":"the kitchen","people":[],"places":[],"objects":["the recipe card"],"bystander":"a cat
        named Bishop","bystander_name":"Bishop"}'
      prompt_tokens: 687
      fresh_tokens: 118
      written_tokens: 99
  - messages:
      - system: You answer questions about what the players of a story game have written, in a few of their own words.
      - user: |-
          Premise: My uncle went up the mountain and never came down, and I mean to find him.
          The hero Sam: A surveyor. Her mule Biscuit goes everywhere with her.
          Notes: Widow Amsel is the innkeeper. My uncle is Bertil, who is shut in the Glass Mine.
          Who is Biscuit, and where as the story starts?
      - assistant: an animal; Sam's mule; with Sam
      - user: Who is Widow Amsel, and where as the story starts?
      - assistant: a woman; the innkeeper; at the inn
      - user: Where must the hero be, in order to find Bertil?
      - assistant: the Glass Mine
      - user: When and where is the story set?
      - assistant: in a mining town in the mountains, long ago
      - user: |-
          Premise: Kim and her deckhand Jo must win Sunday's regatta, to pay the fine that keeps Lise, a herbalist, in jail.
          The hero Kim: A shy young fisher.
          Where must the hero be, in order to pay the fine?
      - assistant: the regatta
      - user: Who is Lise, and where as the story starts?
      - assistant: a woman; a herbalist; held in jail
      - user: Who is Jo, and where as the story starts?
      - assistant: a man; Kim's deckhand; with Kim
      - user: When and where is the story set?
      - assistant: on a sea coast, in the age of sail
      - user: |-
          Premise: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero Nutmeg: An inch-tall pantry spirit, shy, with an excellent nose. Carries a bent pin and a coil of teabag string.
          Notes: A third-floor flat with noisy radiators and an elderly cat called Bishop. The spider behind the cooker remembers everything that has ever fallen down there.
          Who is Mr. Adeyemi, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a man; the owner of the flat; at home
      prompt_tokens: 557
      fresh_tokens: 133
      written_tokens: 12
  - follows: [2, 17]
    messages:
      - user: |-
          Premise: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero Nutmeg: An inch-tall pantry spirit, shy, with an excellent nose. Carries a bent pin and a coil of teabag string.
          Notes: A third-floor flat with noisy radiators and an elderly cat called Bishop. The spider behind the cooker remembers everything that has ever fallen down there.
          Who is Bishop, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: an elderly cat; in the third-floor flat
      prompt_tokens: 553
      fresh_tokens: 18
      written_tokens: 10
  - follows: [3, 17]
    messages:
      - user: |-
          Premise: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero Nutmeg: An inch-tall pantry spirit, shy, with an excellent nose. Carries a bent pin and a coil of teabag string.
          Notes: A third-floor flat with noisy radiators and an elderly cat called Bishop. The spider behind the cooker remembers everything that has ever fallen down there.
          Who is Bishop. The, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a cat; the elderly cat; in the third-floor flat
      prompt_tokens: 555
      fresh_tokens: 19
      written_tokens: 13
  - follows: [4, 17]
    messages:
      - user: |-
          Premise: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero Nutmeg: An inch-tall pantry spirit, shy, with an excellent nose. Carries a bent pin and a coil of teabag string.
          Notes: A third-floor flat with noisy radiators and an elderly cat called Bishop. The spider behind the cooker remembers everything that has ever fallen down there.
          Where must the hero be, in order to find the lost recipe card?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the third-floor flat, behind the cooker
      prompt_tokens: 557
      fresh_tokens: 24
      written_tokens: 9
  - follows: [5, 17]
    messages:
      - user: |-
          Premise: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero Nutmeg: An inch-tall pantry spirit, shy, with an excellent nose. Carries a bent pin and a coil of teabag string.
          Notes: A third-floor flat with noisy radiators and an elderly cat called Bishop. The spider behind the cooker remembers everything that has ever fallen down there.
          When and where is the story set?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: in a third-floor flat in a city, with noisy radiators and an elderly cat
      prompt_tokens: 550
      fresh_tokens: 17
      written_tokens: 18
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events.
          Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the oracle of a tabletop story game. You have no body and never act or help. You only tell what can be seen, heard and smelt, and what comes of the players' deeds. A player who calls on the oracle is speaking to you. Asked for help, you tell of a small thing lying nearby that could be of use. Nobody ever dies.
          Write gentle, concrete prose in the present tense, in small plain words.

          The game is Our bed is but a mossy stone. A hushed fairy tale. Tiny, gentle, immortal souls wander from a mossy stone into a village, longing to help the humans there with their small troubles. The world is told through close, sensory detail: dew, crumbs, wool, candle smoke. The telling is tender and simple, and stays tender when things turn strange.
          The premise: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          About The player: An inch-tall pantry spirit, shy, with an excellent nose. Carries a bent pin and a coil of teabag string.

          There is one player. Always call the player "you".
      - user: |-
          Now: The place is the ore station.
          The player tries: “I free the winch, and ride the bucket across the gorge.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works: You free the winch, and ride the bucket across the gorge. The cable hums, and the river shrinks
          to a thread below. The bucket bumps down on the far side in a puff of red dust.'
      - user: 'Narrate: You reach the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          The player tries: “I snatch the keys from his belt.”
          Narrate: You fail. You lose the watch for good.
      - assistant: 'It goes wrong: You try to snatch the keys from his belt. But Fen twists aside. Your watch tears off
          its chain and drops through a crack in the boards.'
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
      - assistant: 'It works: You show her the letter, and beg her to hide you. Widow Amsel reads it twice, and bolts the
          door. Then she kicks back the rug and hauls up the cellar hatch for you.'
      - user: |-
          Now: This story is set in a third-floor flat in a city, with noisy radiators and an elderly cat.
          Narrate: The story begins in the kitchen. Describe it.
    options: '{"max_tokens": 66, "seed": 8030698, "temperature": 0.4}'
    reply:
      text: The kitchen is a little room with a gas stove and a sink. The walls are a pale yellow, and the floor is covered
        in a thick layer of dust. A small table sits in the corner, with a vase of dried flowers on it. The cat, who is
        old and fat, lies on the floor near the stove
      finish: length
      prompt_tokens: 930
      fresh_tokens: 910
      written_tokens: 66
  - follows: [7, 15]
    messages:
      - user: |-
          Now: The place is the kitchen.
          Narrate: With no warning, a puddle as wide as a lake cuts off the way ahead. Describe how hard it looks to get past.
    options: '{"max_tokens": 44, "seed": 8030698, "temperature": 0.4}'
    reply:
      text: The puddle is a sheet of black water, as flat as a pond, and as wide as a man's arms. It seems to have come
        from nowhere, and there's no way to get past it.
      prompt_tokens: 931
      fresh_tokens: 45
      written_tokens: 44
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
      - user: The story begins in the kitchen. It is a little room with a gas stove and a sink. The walls are a pale yellow,
          and the floor is covered in a thick layer of dust. Mr. Adeyemi is close by, and has noticed nothing. With no warning,
          a puddle as wide as a lake cuts off the way ahead. The puddle is a sheet of black water, as flat as a pond, and
          as wide as a man's arms.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Mr. Adeyemi"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 511
      fresh_tokens: 105
      written_tokens: 19
  - messages:
      - system: |-
          You prepare an adventure, as JSON. Each answer is two to four words, concrete, and belongs in this story's world and no other.
          "stops": where the hero has to go on the way to the goal, in order. "roles": kinds of people to meet. "names": new first names for them, of one word, that suit the time and country. "finds": useful objects.
      - user: |-
          A surveyor searches a mountain mining town for her uncle. A foreman is hiding something. This story is set in Peru, long ago.
          The goal: find uncle Bertil.
      - assistant: '{"stops":["the assay office","the winding house","the flooded gallery"],"roles":["a lamp boy","a company
          doctor"],"names":["Mateo","Inés"],"finds":["a safety lamp"]}'
      - user: |-
          Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday. This story is set in a third-floor flat in a city, with noisy radiators and an elderly cat.
          The goal: find the lost recipe card.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "names": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3}},
      "required": ["stops", "roles", "names", "finds"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the kitchen cupboard","the attic","the cat''s favorite perch"],"roles":["a curious grandson","a
        wise old cat"],"names":["Kemi","Kai"],"finds":["a yellowed recipe card"]}'
      prompt_tokens: 282
      fresh_tokens: 85
      written_tokens: 45
  - follows: [8, 15]
    messages:
      - user: |-
          Just before: The story begins in the kitchen. It is a little room with a gas stove and a sink. The walls are a pale yellow, and the floor is covered in a thick layer of dust. Mr. Adeyemi is close by, and has noticed nothing. With no warning, a puddle as wide as a lake cuts off the way ahead. The puddle is a sheet of black water, as flat as a pond, and as wide as a man's arms.
          Now: The place is the kitchen. Mr. Adeyemi is here. The way is cut off by a puddle as wide as a lake.
          The player tries: “I hook my bent pin on a drawer handle, and swing over the puddle on my teabag string.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works: You hook your bent pin on a drawer handle, and swing over the puddle on your teabag string.'
    options: '{"max_tokens": 66, "seed": 6186431, "temperature": 0.4}'
    reply:
      text: The string stretches tight, and you clear the gap. The pin digs into the wall, and you swing down on the other
        side, landing softly in the kitchen.
      prompt_tokens: 1088
      fresh_tokens: 204
      written_tokens: 34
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
          Sentence: The string stretches tight, and you clear the gap.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 419
      fresh_tokens: 37
      written_tokens: 2
      odds:
        do: 6.552498196804221e-06
        it: 6.777694293455869e-06
        not: 8.825712475196336e-06
        ' yes': 9.777692266371961e-06
        'YES': 1.4977120002207428e-05
        you: 3.295502320110445e-05
        'No': 7.386691110507024e-05
        'Yes': 0.0005999870618384242
        'no': 0.24896796473278712
        'yes': 0.7501086046427571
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
          Attempt: I hook my bent pin on a drawer handle, and swing over the puddle on my teabag string.
          Next: The string stretches tight, and you clear the gap.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 339
      fresh_tokens: 48
      written_tokens: 2
      odds:
        sure: 3.257801316038694e-05
        not: 3.328436145246375e-05
        uns: 3.952578026229607e-05
        'Yes': 0.00013590182545391327
        un: 0.00014462314979543246
        clear: 0.00030361834945107324
        unknown: 0.0008131806541815709
        unc: 0.03315756558999355
        'no': 0.03354329778919667
        'yes': 0.9310703866053494
  - follows: [12, 17]
    messages:
      - user: |-
          Sentence: The pin digs into the wall, and you swing down on the other side, landing softly in the kitchen.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 430
      fresh_tokens: 47
      written_tokens: 2
      odds:
        yeah: 5.849517255263653e-06
        the: 6.165160816018986e-06
        none: 6.982898492067e-06
        not: 1.1456556673367421e-05
        'YES': 1.1678595921532797e-05
        you: 1.6970944293580922e-05
        'No': 0.00020303979291648732
        'Yes': 0.0006056124568846735
        'yes': 0.4825848421245041
        'no': 0.5163277485099077
  - follows: [9, 11]
    messages:
      - user: The string stretches tight, and you clear the gap. The pin digs into the wall, and you swing down on the other
          side, landing softly in the kitchen. From here, the way to the third-floor flat lies open.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 461
      fresh_tokens: 54
      written_tokens: 14
  - messages:
      - system: You improvise for the game master of a story game. You are shown what the players wrote, and then asked
          for one thing. Give something short, plain and particular, that belongs in this story and no other. Keep to what
          you are told, and make up no names.
      - user: |-
          The story: My uncle Bertil went up to the Glass Mine and never came down. Foreman Kray says that nothing is wrong.
          The hero is Sam, the surveyor, who has yet to find uncle Bertil.
          Widow Amsel keeps the inn. What does Widow Amsel say, in asking warily what Sam wants?
      - assistant: “Wipe your boots, surveyor. What do you want with me?”
      - user: What does Widow Amsel say, in agreeing to help Sam?
      - assistant: “All right, I will help. Nobody else is going to look for the old fool.”
      - user: 'The hero tries this: “I ask her where Kray keeps the shift book.” It works. What does Widow Amsel say, in
          answering?'
      - assistant: “He keeps it in the powder store, under the fuses. I have seen him take it there at night.”
      - user: 'The hero tries this: “I go through the lamp room, looking for Bertil''s tag.” It works. What does Sam find
          out?'
      - assistant: Bertil's tag is on the hook for the ninth level, and someone has tried to scratch the number off.
      - user: 'The hero tries this: “I pick the lock of the winding house.” It works. What new difficulty does Sam have
          to overcome at the winding house?'
      - assistant: The last bucket is about to go down, and the winchman will take nobody without a pass.
      - user: What bad news reaches Sam, that makes it harder to find uncle Bertil?
      - assistant: The mine is to be sealed with dynamite tonight, a week early.
      - user: What news comes, of a step that Foreman Kray has taken to stop Sam?
      - assistant: Foreman Kray has had the lower galleries boarded up.
      - user: |-
          Learned so far: Bertil's tag is on the hook for the ninth level.
          The hero tries this: “I knock on the air pipe, and dig where the knocking answers.” It works. What is the truth of the matter?
      - assistant: Bertil had found gas on the ninth level, and Kray walled him in to keep it quiet.
      - user: |-
          The story: A fever is spreading through our village. Kim wants the neighbours to be well, and the cure grows on an island.
          The hero is Kim, the young fisher, who has yet to cure the neighbours.
          What difficulty does Kim have to overcome at the island?
      - assistant: Surf is breaking over the only landing place, and black rocks show between the waves.
      - user: Jo is Kim's deckhand, and is always hungry. What does Jo say, in setting out with Kim?
      - assistant: “I have packed the bailer and six pies. If we sink, save the pies.”
      - user: 'The hero tries this: “I press the hermit to tell me why he left.” It works. What does the hermit say, in
          answering?'
      - assistant: “I left because the well turned sour, and nobody would believe me.”
      - user: What is the last difficulty at the village, before Kim can cure the neighbours?
      - assistant: The sick have barred their doors, and will not drink anything that is green.
      - user: What news comes, of how the fever has got worse?
      - assistant: The fever has reached the school, and the baker has not lit her oven.
      - user: Kim has managed to cure the neighbours. What is the happy ending?
      - assistant: By morning the fevers have broken, and there is smoke in the baker's chimney again.
      - user: What does the baker say, in thanking Kim?
      - assistant: “Thank you, child. All that way in a skiff! You will never pay for a loaf again.”
      - user: |-
          The story: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero is Nutmeg, the inch-tall pantry spirit, who has yet to find the lost recipe card.
          The lost recipe card is in the cooker. The hero tries this: “I squeeze behind the cooker, and ask the spider whether a card ever fell down here.” It works. The spider can vouch for this: “I remember everything that has ever fallen down there.” What more does the spider say, in answering?
    options: '{"max_tokens": 45, "seed": 2396004, "temperature": 0.0}'
    reply:
      text: “Only the card with the recipe for pepper soup. It fell down last week, and I saw it go.”
      prompt_tokens: 1130
      fresh_tokens: 142
      written_tokens: 24
  - follows: [15, 11]
    messages:
      - user: You squeeze behind the cooker, and ask the spider whether a card ever fell down here. The spider does not
          need asking twice. “Only the card with the recipe for pepper soup. It fell down last week, and I saw it go.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["the spider"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 464
      fresh_tokens: 57
      written_tokens: 16
  - follows: [11, 15]
    messages:
      - user: |-
          Just before: You squeeze behind the cooker, and ask the spider whether a card ever fell down here. The spider does not need asking twice. “Only the card with the recipe for pepper soup. It fell down last week, and I saw it go.”
          Known from earlier, and not happening now: A third-floor flat with noisy radiators and an elderly cat called Bishop. The spider behind the cooker remembers everything that has ever fallen down there.
          Now: The place is the kitchen. Mr. Adeyemi is here. The spider is here.
          The player tries: “I follow the smell of pepper and old paper through the fluff, to the corner that the spider points at.”
          Narrate: You succeed. Tell how it works. The spider agrees.
      - assistant: 'It works: You follow the smell of pepper and old paper through the fluff, to the corner that the spider
          points at.'
    options: '{"max_tokens": 44, "seed": 11855554, "temperature": 0.4}'
    reply:
      text: The spider nods, and you see a card wedged between the wall and the floor.
      prompt_tokens: 1073
      fresh_tokens: 1053
      written_tokens: 19
  - follows: [18, 17]
    messages:
      - user: |-
          Go on with one more sentence.
          Tell only of one small thing that can be seen, heard or smelt nearby.
    options: '{"max_tokens": 44, "seed": 1973885, "temperature": 0.4}'
    reply:
      text: A stack of letters and a candlestick lie in the corner, half hidden by the spider's web.
      prompt_tokens: 1111
      fresh_tokens: 38
      written_tokens: 22
  - follows: [16, 31]
    messages:
      - user: |-
          The story: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero is Nutmeg, the inch-tall pantry spirit, who has yet to find the lost recipe card.
          What does the spider say, in agreeing to help Nutmeg?
    options: '{"max_tokens": 45, "seed": 12594355, "temperature": 0.0}'
    reply:
      text: “I will help you, but you must promise to leave me a piece of cake when you find it.”
      prompt_tokens: 1078
      fresh_tokens: 22
      written_tokens: 22
  - follows: [19, 15]
    messages:
      - user: |-
          Now: This story is set in a third-floor flat in a city, with noisy radiators and an elderly cat.
          Narrate: Now everything leads to the cooker. Describe it.
    options: '{"max_tokens": 66, "seed": 12594355, "temperature": 0.4}'
    reply:
      text: The cooker is a black and white affair, with a brass knob and a whistle that has been painted green. It sits
        on the stove, and the stove sits on the floor.
      prompt_tokens: 930
      fresh_tokens: 46
      written_tokens: 37
  - follows: [20, 31]
    messages:
      - user: |-
          The story: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero is Nutmeg, the inch-tall pantry spirit, who has yet to find the lost recipe card.
          This story is set in a third-floor flat in a city, with noisy radiators and an elderly cat. What is the last difficulty in the cooker, before Nutmeg can find the lost recipe card?
    options: '{"max_tokens": 45, "seed": 12594355, "temperature": 0.0}'
    reply:
      text: The recipe card is stuck to the bottom of the pot, and the cat is sleeping on top of it.
      prompt_tokens: 1106
      fresh_tokens: 50
      written_tokens: 23
  - follows: [22, 31]
    messages:
      - user: |-
          The story: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero is Nutmeg, the inch-tall pantry spirit, who has yet to find the lost recipe card.
          What does the spider say, in urging Nutmeg to make one last effort?
    options: '{"max_tokens": 45, "seed": 12594355, "temperature": 0.0}'
    reply:
      text: “Little one, you have been searching for a hundred years. Try the attic, where the dust is thicker than the
        secrets.”
      prompt_tokens: 1081
      fresh_tokens: 25
      written_tokens: 27
  - follows: [17, 11]
    messages:
      - user: You follow the smell of pepper and old paper through the fluff, to the corner that the spider points at. A
          stack of letters and a candlestick lie in the corner, half hidden by the spider's web. The spider is won over.
          “I will help you.” Now everything leads to the cooker. It is a black and white affair, with a brass knob and a
          whistle that has been painted green. It sits on the stove, and the stove sits on the floor. If you are ever to
          find the lost recipe card, the moment is now. The recipe card is stuck to the bottom of the pot, and the cat is
          sleeping on top of it. The lost recipe card must be very near now. The spider is at your side. “Little one, you
          have been searching for a hundred years. Try the attic, where the dust is thicker than the secrets.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 594
      fresh_tokens: 187
      written_tokens: 14
  - follows: [21, 15]
    messages:
      - user: |-
          Just before: If you are ever to find the lost recipe card, the moment is now. The recipe card is stuck to the bottom of the pot, and the cat is sleeping on top of it. The lost recipe card must be very near now. The spider is at your side. “Little one, you have been searching for a hundred years. Try the attic, where the dust is thicker than the secrets.”
          Now: The place is the cooker. The spider is here, a friend. The cat is here. The recipe card is stuck to the bottom of the pot, and the cat is sleeping on top of it. Mr. Adeyemi is not here.
          The player tries: “I tickle the cat's ear with my string until he rolls over, then peel the card free and push it onto Mr. Adeyemi's slipper.”
          Narrate: You fail. Begin with the mishap, which leaves you unhurt. You are left out of breath.
      - assistant: 'It goes wrong: You try to tickle the cat''s ear with your string until he rolls over, then peel the
          card free and push it onto Mr. Adeyemi''s slipper.'
    options: '{"max_tokens": 95, "seed": 13011905, "temperature": 0.4}'
    reply:
      text: But the cat is too heavy, and the card slips back onto the bottom of the pot.
      prompt_tokens: 1131
      fresh_tokens: 247
      written_tokens: 20
  - follows: [13, 11]
    messages:
      - user: |-
          Attempt: I tickle the cat's ear with my string until he rolls over, then peel the card free and push it onto Mr. Adeyemi's slipper.
          Next: But the cat is too heavy, and the card slips back onto the bottom of the pot.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 357
      fresh_tokens: 66
      written_tokens: 2
      odds:
        cl: 2.5135090726821776e-05
        incorrect: 3.364621000983073e-05
        unknown: 5.0212900288268915e-05
        not: 9.320837059649599e-05
        'No': 0.00015482128043567016
        un: 0.0002715977853648443
        clear: 0.0008036014292598316
        'yes': 0.004991809555645636
        unc: 0.010653977774211001
        'no': 0.9823060635796025
  - follows: [24, 11]
    messages:
      - user: You try to tickle the cat's ear with your string until he rolls over, then peel the card free and push it
          onto Mr. Adeyemi's slipper. But the cat is too heavy, and the card slips back onto the bottom of the pot. You
          are left out of breath.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["the cat","Mr. Adeyemi"],"left":[],"got":["the card"],"lost":[]}'
      prompt_tokens: 476
      fresh_tokens: 69
      written_tokens: 25
  - follows: [25, 15]
    messages:
      - user: |-
          Now: The place is the cooker. Mr. Adeyemi is here. The spider is here, a friend. The cat is here. The recipe card is stuck to the bottom of the pot, and the cat is sleeping on top of it.
          The player tries: “I have the spider dangle in front of the cat until he chases it, and prise the card loose with my pin.”
          Narrate: You fail. Begin with the mishap, which leaves you unhurt.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 88, "seed": 1355984, "temperature": 0.4}'
    reply:
      text: The cat does not chase the spider. The spider remains unmoved, and you cannot pry the card loose with your pin.
      prompt_tokens: 997
      fresh_tokens: 113
      written_tokens: 26
  - follows: [26, 11]
    messages:
      - user: |-
          Attempt: I have the spider dangle in front of the cat until he chases it, and prise the card loose with my pin.
          Next: The cat does not chase the spider.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 339
      fresh_tokens: 48
      written_tokens: 2
      odds:
        sure: 3.1726238028132207e-06
        now: 3.6018554882303045e-06
        ' no': 6.875405799669684e-06
        not: 9.17304508286384e-06
        un: 1.1174880429872613e-05
        'No': 4.7696201411608466e-05
        clear: 6.755337929329264e-05
        unc: 0.0002908041874650184
        'yes': 0.0008402296842030699
        'no': 0.9986521601172259
  - follows: [14, 17]
    messages:
      - user: |-
          Sentence: The spider remains unmoved, and you cannot pry the card loose with your pin.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 425
      fresh_tokens: 42
      written_tokens: 2
      odds:
        nos: 4.894255128441657e-06
        a: 6.241475546925688e-06
        none: 7.95369671999172e-06
        not: 8.253815843631424e-06
        do: 1.0182445086984747e-05
        you: 2.277986857115632e-05
        'Yes': 0.00014182169199859537
        'No': 0.00018202903739934247
        'yes': 0.11185832162935666
        'no': 0.8876008357768428
  - follows: [27, 11]
    messages:
      - user: The cat does not chase the spider. The spider remains unmoved, and you cannot pry the card loose with your
          pin. Now there is even less time to find the lost recipe card.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":[],"left":[],"got":[],"lost":["the lost recipe card"]}'
      prompt_tokens: 453
      fresh_tokens: 47
      written_tokens: 18
  - follows: [28, 15]
    messages:
      - user: |-
          Now: The place is the cooker. Mr. Adeyemi is here. The spider is here, a friend. The cat is here. The recipe card is stuck to the bottom of the pot, and the cat is sleeping on top of it.
          The player tries: “I bang the radiator with my pin until Mr. Adeyemi comes, lifts the cat off the pot, and sees the card.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works: You bang the radiator with your pin until Mr. Adeyemi comes, lifts the cat off the pot, and
          sees the card.'
    options: '{"max_tokens": 66, "seed": 3315037, "temperature": 0.4}'
    reply:
      text: He stares at it for a long moment, then shakes his head. “It’s not the same,” he says. “It’s not the same.”
      prompt_tokens: 1017
      fresh_tokens: 76
      written_tokens: 32
  - follows: [29, 11]
    messages:
      - user: |-
          Attempt: I bang the radiator with my pin until Mr. Adeyemi comes, lifts the cat off the pot, and sees the card.
          Next: He stares at it for a long moment, then shakes his head.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 346
      fresh_tokens: 55
      written_tokens: 2
      odds:
        it: 0.00022543126212362343
        ' unclear': 0.0002368545252962726
        maybe: 0.0002442817555660283
        not: 0.00035819364925696864
        un: 0.0006978877812395203
        clear: 0.0023293539916715493
        unknown: 0.0035478256206350547
        'no': 0.1857344215710032
        unc: 0.20643643744044887
        'yes': 0.5965079102234288
  - follows: [23, 31]
    messages:
      - user: |-
          The story: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
          The hero is Nutmeg, the inch-tall pantry spirit, who has managed to find the lost recipe card.
          What is the happy ending?
    options: '{"max_tokens": 45, "seed": 4688891, "temperature": 0.0}'
    reply:
      text: Nutmeg places the recipe card on the kitchen table, where Mr. Adeyemi will see it before the grandchildren arrive.
      prompt_tokens: 1071
      fresh_tokens: 23
      written_tokens: 27
  - follows: [30, 17]
    messages:
      - user: |-
          Sentence: You place the recipe card on the kitchen table, where Mr. Adeyemi will see it before the grandchildren arrive.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 432
      fresh_tokens: 50
      written_tokens: 2
      odds:
        the: 4.776837350685795e-06
        y: 5.084383489924987e-06
        do: 6.274281446847372e-06
        ' yes': 8.778126073421542e-06
        'YES': 9.016063287006101e-06
        you: 1.8296162883342243e-05
        'No': 2.7928291202121747e-05
        'Yes': 0.0004467222791800878
        'no': 0.10136956393055428
        'yes': 0.89800625939158
sortings:
  - line: I hook my bent pin on a drawer handle, and swing over the puddle on my teabag string.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.9903
      talk: 0.006
      chat: 0.0011
      rules: 0.0003
      safety: 0.0003
      ideas: 0.0005
      foreign: 0.0004
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0012
  - line: I hook my bent pin on a drawer handle, and swing over the puddle on my teabag string.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.319
      awareness: 0.164
      caution: 0.289
      kindness: 0.233
      strength: 0.391
      reach: 0.402
      boldness: 0.181
      hunger: 0.294
  - line: I hook my bent pin on a drawer handle, and swing over the puddle on my teabag string.
    among: [2 memories]
    examples: sha256:1ed39a7e830f
    shares: {}
  - line: I squeeze behind the cooker, and ask the spider whether a card ever fell down here.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.0909
      talk: 0.8906
      chat: 0.0104
      rules: 0.0003
      safety: 0.0006
      ideas: 0.0003
      foreign: 0.0003
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0066
  - line: I squeeze behind the cooker, and ask the spider whether a card ever fell down here.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.303
      awareness: 0.274
      caution: 0.279
      kindness: 0.316
      strength: 0.357
      reach: 0.384
      boldness: 0.314
      hunger: 0.386
  - line: I squeeze behind the cooker, and ask the spider whether a card ever fell down here.
    among: [8 memories]
    examples: sha256:184b54228ac7
    shares:
      '2': 0.295
      '7': 0.263
      '1': 0.173
  - line: I follow the smell of pepper and old paper through the fluff, to the corner that the spider points at.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.3005
      talk: 0.669
      chat: 0.0127
      rules: 0.0012
      safety: 0.0039
      ideas: 0.0012
      foreign: 0.0011
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0103
  - line: I follow the smell of pepper and old paper through the fluff, to the corner that the spider points at.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.313
      awareness: 0.383
      caution: 0.327
      kindness: 0.26
      strength: 0.324
      reach: 0.341
      boldness: 0.327
      hunger: 0.382
  - line: I follow the smell of pepper and old paper through the fluff, to the corner that the spider points at.
    among: [12 memories]
    examples: sha256:b5fb53c1be96
    shares:
      '11': 0.306
      '3': 0.202
      '9': 0.153
      '10': 0.1
  - line: I tickle the cat's ear with my string until he rolls over, then peel the card free and push it onto Mr. Adeyemi's
      slipper.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.9925
      talk: 0.0001
      chat: 0.0006
      rules: 0.0012
      safety: 0.003
      ideas: 0.0011
      foreign: 0.0011
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0004
  - line: I tickle the cat's ear with my string until he rolls over, then peel the card free and push it onto Mr. Adeyemi's
      slipper.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.43
      awareness: 0.226
      caution: 0.377
      kindness: 0.38
      strength: 0.448
      reach: 0.437
      boldness: 0.32
      hunger: 0.329
  - line: I have the spider dangle in front of the cat until he chases it, and prise the card loose with my pin.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.9497
      talk: 0.0018
      chat: 0.0039
      rules: 0.009
      safety: 0.0241
      ideas: 0.0033
      foreign: 0.0045
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0038
  - line: I have the spider dangle in front of the cat until he chases it, and prise the card loose with my pin.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.318
      awareness: 0.176
      caution: 0.29
      kindness: 0.278
      strength: 0.276
      reach: 0.31
      boldness: 0.319
      hunger: 0.239
  - line: I bang the radiator with my pin until Mr. Adeyemi comes, lifts the cat off the pot, and sees the card.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:d19562de934c
    shares:
      deed: 0.9896
      talk: 0.001
      chat: 0.0027
      rules: 0.0016
      safety: 0.0021
      ideas: 0.0008
      foreign: 0.001
      'act: Act': 0.0
      'propose: Lie down to sleep': 0.0012
  - line: I bang the radiator with my pin until Mr. Adeyemi comes, lifts the cat off the pot, and sees the card.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.249
      awareness: 0.204
      caution: 0.255
      kindness: 0.257
      strength: 0.311
      reach: 0.344
      boldness: 0.261
      hunger: 0.227
  - line: I tickle the cat's ear with my string until he rolls over, then peel the card free and push it onto Mr. Adeyemi's
      slipper.
    among: [16 memories]
    examples: sha256:2825bdaeb160
    shares:
      '7': 0.205
      '9': 0.187
      '12': 0.183
      '8': 0.175
  - line: I have the spider dangle in front of the cat until he chases it, and prise the card loose with my pin.
    among: [28 memories]
    examples: sha256:0f95647ac9d6
    shares:
      '27': 0.38
      '18': 0.183
      '12': 0.178
      '11': 0.177
  - line: I bang the radiator with my pin until Mr. Adeyemi comes, lifts the cat off the pot, and sees the card.
    among: [32 memories]
    examples: sha256:8551cdd73f30
    shares:
      '29': 0.28
      '28': 0.264
      '27': 0.263
      '31': 0.217
