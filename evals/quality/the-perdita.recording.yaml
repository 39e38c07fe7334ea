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
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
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
      text: '{"hero_has":["a deck of marked cards","a lamp hook","eleven shillings"],"vehicle":"the Perdita","companions":[],"goal":"get
        my sister Wren off the Perdita","for_whom":"Wren","threat":"Captain Isbister","bound_for":"Stromness, Orkney","place":"the
        Perdita","people":["Wren","Maggie Flett","Sandy Groat"],"places":[],"objects":["the Pilot''s Arms"],"bystander":"a
        sailor","bystander_name":"Tom"}'
      prompt_tokens: 723
      fresh_tokens: 154
      written_tokens: 117
  - messages:
      - system: You answer questions about what the players of a story game have written, in a few of their own words.
      - user: |-
          Premise: My uncle went up the mountain and never came down, and I set off from the ore station to find him. Foreman Kray says that nothing is wrong.
          The hero Sam: A surveyor with a limp and a pick. Her mule Biscuit goes everywhere with her.
          Notes: Peru, 1902. Widow Amsel is the innkeeper. My uncle is Bertil, who is shut in the Glass Mine.
          Who is Biscuit, and where as the story starts?
      - assistant: an animal; Sam's mule; with Sam
      - user: Who is Widow Amsel, and where as the story starts?
      - assistant: a woman; the innkeeper; at the inn
      - user: Where is Sam as the story starts?
      - assistant: the ore station
      - user: Where must the hero be, in order to find Bertil?
      - assistant: the Glass Mine
      - user: Is Foreman Kray against Sam?
      - assistant: 'yes'
      - user: Is Bertil with Sam as the story starts?
      - assistant: 'no'
      - user: When and where is the story set?
      - assistant: in a mining town in the mountains, long ago
      - user: |-
          Premise: Kim and her deckhand Jo must win Sunday's regatta, to pay the fine that keeps Lise, a herbalist, in jail.
          The hero Kim: A shy young fisher.
          Where must the hero be, in order to pay the fine?
      - assistant: the regatta
      - user: Who is Lise, and where as the story starts?
      - assistant: a woman; a herbalist; held in jail
      - user: Where is Kim as the story starts?
      - assistant: the harbour
      - user: Is Lise against Kim?
      - assistant: 'no'
      - user: Is Jo with Kim as the story starts?
      - assistant: 'yes'
      - user: Who is with Kim as the story starts?
      - assistant: Jo
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Who is with Callum Roe as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: none; he is alone
      prompt_tokens: 715
      fresh_tokens: 165
      written_tokens: 6
  - follows: [2, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Who is Wren, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: Wren is the sister; she is on the whaler Perdita; the story starts in Stromness, Or
      finish: length
      prompt_tokens: 716
      fresh_tokens: 19
      written_tokens: 24
  - follows: [3, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Who is Maggie Flett, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a woman; the innkeeper; at the Pilot's Arms
      prompt_tokens: 717
      fresh_tokens: 20
      written_tokens: 13
  - follows: [4, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Who is Sandy Groat, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a bosun; the whaler Perdita; in Stromness, Orkney
      prompt_tokens: 717
      fresh_tokens: 20
      written_tokens: 19
  - follows: [5, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Who is Orkney, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: an island; in Stromness, Orkney
      prompt_tokens: 717
      fresh_tokens: 20
      written_tokens: 11
  - follows: [6, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Is Captain Isbister against Callum Roe?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 714
      fresh_tokens: 19
      written_tokens: 2
      odds:
        it: 0.00348143655086586
        'Yes': 0.004069745918675994
        maybe: 0.006527021524215202
        not: 0.007510019908158435
        unknown: 0.007872129789132489
        likely: 0.010908252311040695
        probably: 0.012279973445964248
        possibly: 0.013290308470948368
        'no': 0.12156676044077405
        'yes': 0.7930006368423758
  - follows: [7, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Is Wren against Callum Roe?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 712
      fresh_tokens: 16
      written_tokens: 2
      odds:
        'No': 0.003788154809997272
        likely: 0.00466008771387961
        unc: 0.006279232455723776
        possibly: 0.006400200673729193
        probably: 0.006985167059758221
        unknown: 0.01426901631740869
        it: 0.01708800752209265
        not: 0.039382549815215155
        'yes': 0.2431292897504036
        'no': 0.6276426822888883
  - follows: [8, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Is Maggie Flett against Callum Roe?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 713
      fresh_tokens: 17
      written_tokens: 2
      odds:
        maybe: 0.012506295364103097
        likely: 0.01697963126445514
        probably: 0.01757732913318595
        unc: 0.021677751506871817
        it: 0.032806963108433666
        possibly: 0.04016964304288429
        not: 0.04956609857415417
        unknown: 0.050546016031077626
        'yes': 0.242643783681748
        'no': 0.4540815457793022
  - follows: [9, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Is Sandy Groat against Callum Roe?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 713
      fresh_tokens: 17
      written_tokens: 2
      odds:
        unc: 0.009622987959139153
        it: 0.011059884003482295
        not: 0.012741046578997288
        maybe: 0.013632513748156792
        unknown: 0.014529571534617437
        probably: 0.01520547062863136
        likely: 0.016319935373611427
        possibly: 0.039485838420165405
        'no': 0.15578603795276258
        'yes': 0.6733124780980377
  - follows: [10, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Is Orkney against Callum Roe?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 713
      fresh_tokens: 17
      written_tokens: 2
      odds:
        likely: 0.006908480067549135
        maybe: 0.00714258565689758
        probably: 0.011804310430069593
        unc: 0.016351630873354304
        it: 0.017524345721699055
        possibly: 0.01917940982768225
        unknown: 0.01979808303860073
        not: 0.0730927974011092
        'yes': 0.318982925571468
        'no': 0.45253507172807644
  - follows: [11, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Where is Callum Roe as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the lamplighter's house
      prompt_tokens: 714
      fresh_tokens: 19
      written_tokens: 7
  - follows: [12, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          When and where is the story set?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: Stromness, Orkney, 1823, in a sleet storm
      prompt_tokens: 712
      fresh_tokens: 17
      written_tokens: 18
  - follows: [13, 27]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Where must the hero be, in order to get Wren off the Perdita?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the Pilot's Arms, Orkney
      prompt_tokens: 722
      fresh_tokens: 27
      written_tokens: 9
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events. Tell a deed by the very things that the player's words name, and not by what follows later.
          Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          About The player: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.

          There is one player. Always call the player "you".
      - user: |-
          Now: The place is the ore station.
          The player tries: “I free the winch, and ride the bucket across the gorge.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works: The winch hums, and the bucket swings you out over the gorge.'
      - user: 'Narrate: You reach the flooded gallery. Describe it.'
      - assistant: It is black and dripping, and its timbers are furred with white mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: Fen is here.
          The player tries: “I snatch the keys from his belt.”
          Narrate: You fail. You lose the watch for good.
      - assistant: 'It goes wrong: Fen twists the keys away so sharply that your watch tears off its chain and is gone.'
      - user: |-
          Now: The place is the inn. Widow Amsel is here.
          The player says: “Why is it so empty in here?”
          Narrate: Answer that last line directly.
      - assistant: 'In answer: Widow Amsel goes on wiping the counter. “Payday is not until Friday, and I give no credit.
          My husband did, and it killed him.”'
      - user: |-
          The player tries: “I follow the cart tracks to see where they lead.”
          Narrate: You fail. The deed does not work.
      - assistant: 'It goes wrong: The cart tracks cross and double back until you cannot tell one from another.'
      - user: |-
          The player tries: “I mix a quick remedy, like gran taught me, and hope for the best”
          Narrate: You succeed.
      - assistant: 'It works: The remedy turns just the shade of green that your gran''s used to.'
      - user: |-
          The player tries: “I run flat out for the ferry with the parcel under my arm.”
          Narrate: You fail.
      - assistant: 'It goes wrong: A stitch doubles you up, still clutching the parcel, a long way short of the ferry.'
      - user: |-
          The player tries: “I creep past the sentry while she eats.”
          Narrate: You succeed. Tell how.
      - assistant: 'It works: You creep near enough to the sentry to smell the onion.'
      - user: |-
          The player tries: “I patch into the relay and spoof our call sign.”
          Narrate: You fail.
      - assistant: 'It goes wrong: The relay takes the call sign, and then asks for one more code than you have.'
      - user: |-
          Now: Stromness, Orkney, 1823, in a sleet storm.
          Narrate: The story begins in Stromness. Describe it.
    options: '{"max_tokens": 44, "seed": 1274388, "temperature": 0.4}'
    reply:
      text: Stromness is a small town, with a blackened church and a windmill that creaks in the wind. The streets are narrow
        and slippery with ice. The sky is a leaden grey, and the
      finish: length
      prompt_tokens: 973
      fresh_tokens: 953
      written_tokens: 44
  - messages:
      - system: You improvise for the game master of a story game. You are shown what the players wrote, and then asked
          for one thing. Give something short, plain and particular, that belongs in this story and no other. Keep to what
          you are told, and make up no names.
      - user: |-
          The story: My uncle Bertil went up to the Glass Mine and never came down. Foreman Kray says that nothing is wrong.
          The hero is Sam, the surveyor, who has yet to find uncle Bertil.
          Widow Amsel keeps the inn. The hero tries this: “I ask her where Kray keeps the shift book.” It works. What does Widow Amsel say, in answering?
      - assistant: “He keeps it in the powder store, under the fuses. I have seen him take it there at night.”
      - user: 'The hero does not know this yet: It has to do with a new brick wall. Give only a small hint of it. The hero
          tries this: “I ask her what she has noticed lately.” It works. What does Widow Amsel say, in answering?'
      - assistant: “A cartload of bricks went down the shaft last week. Who lays bricks in a mine?”
      - user: 'The hero does not know this yet: Somebody has walled Bertil in, on the ninth level. Give only a small hint
          of it. The hero tries this: “I go through the lamp room, looking for Bertil''s tag.” It works. What does Sam find
          out?'
      - assistant: Bertil's tag is on the hook for the ninth level, and someone has tried to scratch the number off.
      - user: 'The hero tries this: “I pick the lock of the winding house.” It works. What new difficulty does Sam have
          to overcome at the winding house?'
      - assistant: The last bucket is about to go down, and the winchman will take nobody without a pass.
      - user: What can be heard at the ore station?
      - assistant: There is a sound of empty buckets, knocking along the cable.
      - user: Fen is a lamp boy. What does Fen say, in naming a small service that Sam must do here first?
      - assistant: “I can help you, if you get my lamp back from the foreman's dog.”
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
      - user: What does the boat shed smell of?
      - assistant: It smells of tar and old herring.
      - user: 'The hero tries this: “I press the hermit to tell me why he left.” It works. What does the hermit say, in
          answering?'
      - assistant: “I left because the well turned sour, and nobody would believe me.”
      - user: What is the last difficulty at the village, before Kim can cure the neighbours?
      - assistant: The sick have barred their doors, and will not drink anything that is green.
      - user: What news comes, of how the fever has got worse?
      - assistant: The fever has reached the school, and the baker has not lit her oven.
      - user: Kim has managed to cure the neighbours. What is the happy ending?
      - assistant: By morning there is smoke in the baker's chimney again.
      - user: |-
          The story: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero is Callum Roe, the lamplighter, who has yet to get Wren off the Perdita.
          Stromness, Orkney, 1823, in a sleet storm. What can Callum Roe see in Stromness, that shows how urgent it is?
    options: '{"max_tokens": 45, "seed": 1274388, "temperature": 0.0}'
    reply:
      text: The lighthouse is dark, and the foghorn is silent.
      prompt_tokens: 1131
      fresh_tokens: 104
      written_tokens: 14
  - follows: [16, 31]
    messages:
      - user: |-
          The story: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero is Callum Roe, the lamplighter, who has yet to get Wren off the Perdita.
          Stromness, Orkney, 1823, in a sleet storm. Sandy Groat is a bosun. The bosun, Sandy Groat, cannot resist a game. What does Sandy Groat say, in warning Callum Roe of what lies ahead?
    options: '{"max_tokens": 45, "seed": 1274388, "temperature": 0.0}'
    reply:
      text: “Callum, you're not going to get Wren off this ship without a fight. The captain's got a prize crew, and they're
        not going to let her go without a struggle.”
      prompt_tokens: 1152
      fresh_tokens: 47
      written_tokens: 41
  - messages:
      - system: You read a passage of a story game, and answer in a few of its own words.
      - user: |-
          The hero: I pick the lock.
          The lock gives, and you pocket the silver whistle. A ledger lies on the desk. A night porter clears his throat behind you.
          Who is on the spot with the hero, at the end of this?
      - assistant: a night porter
      - user: What new object does the hero carry away, if any?
      - assistant: the silver whistle
      - user: What sort of thing is “a night porter”?
      - assistant: a person
      - user: |-
          Rain drums on the roof, and a slate falls. The lamps gutter.
          Who is on the spot with the hero, at the end of this?
      - assistant: nobody
      - user: What sort of thing is “the lamps”?
      - assistant: an object
      - user: |-
          The hero: I offer the landlady my watch.
          She takes it and bites it. “Ask the doctor,” she says. Fen sniggers, and takes a biscuit.
          Who is on the spot with the hero, at the end of this?
      - assistant: the landlady; Fen
      - user: What new object does the hero carry away, if any?
      - assistant: nothing
      - user: What object has the hero parted with?
      - assistant: my watch
      - user: |-
          The hero: I chase the thief down the chute.
          You slide into the boiler room, and your pick snaps in two. The thief vanishes through a hatch. The way on is barred by two mastiffs.
          Who is on the spot with the hero, at the end of this?
      - assistant: two mastiffs
      - user: What object has the hero parted with?
      - assistant: your pick
      - user: What place has the hero moved to?
      - assistant: the boiler room
      - user: What sort of thing is “two mastiffs”?
      - assistant: a creature
      - user: |-
          Widow Amsel runs the Blue Kettle. Foreman Kray has shut the mine.
          What is the name of the landlady?
      - assistant: Widow Amsel
      - user: What is the name of the lamp boy?
      - assistant: not given
      - user: |-
          The story begins in Stromness. It is a small town, with a blackened church and a windmill that creaks in the wind. The lighthouse is dark. “Callum, you're not going to get Wren off this ship without a fight. The captain's got a prize crew, and they're not going to let her go without a struggle.”
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the captain and his prize crew
      prompt_tokens: 680
      fresh_tokens: 99
      written_tokens: 7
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
          My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The goal: get Wren off the Perdita.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "names": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3}},
      "required": ["stops", "roles", "names", "finds"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the captain''s quarters","the ship''s galley"],"roles":["a sailor","a ship''s cook"],"names":["Rafael","Isaiah"],"finds":["a
        key to the captain''s quarters"]}'
      prompt_tokens: 253
      fresh_tokens: 56
      written_tokens: 46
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
      - user: 'Sam tries: “If the dam goes, so does your mill. Help us.”'
      - assistant: '{"opposition": "routine"}'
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
      - user: 'Callum Roe tries: I fan out my cards. "One hand, Mr Groat. If I win, you tell me where she''s berthed and
          look the other way." I deal from the bottom.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 621
      fresh_tokens: 52
      written_tokens: 8
  - messages:
      - system: 'You are told one thing that a story''s hero does, which works. Say whether they are then left without a
          certain object: yes or no. To use it, show it or give a little of it is not to part with it.'
      - user: |-
          Deed: I prise the lid off with my knife.
          Has the hero parted with the knife?
      - assistant: 'no'
      - user: |-
          Deed: I send the lantern bobbing away downstream, as a decoy
          Has the hero parted with the lantern?
      - assistant: 'yes'
      - user: |-
          Deed: I show the clerk my pass and ask for Kray.
          Has the hero parted with the pass?
      - assistant: 'no'
      - user: |-
          Deed: the watch is his if he looks the other way
          Has the hero parted with the watch?
      - assistant: 'yes'
      - user: |-
          Deed: I pour her a nip from the flask.
          Has the hero parted with the flask?
      - assistant: 'no'
      - user: |-
          Deed: I jam the crowbar in the gears and run.
          Has the hero parted with the crowbar?
      - assistant: 'yes'
      - user: |-
          Deed: I fan out my cards. "One hand, Mr Groat. If I win, you tell me where she's berthed and look the other way." I deal from the bottom.
          Has the hero parted with the deck of marked cards?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 355
      fresh_tokens: 57
      written_tokens: 2
      odds:
        assuming: 7.756512421266252e-05
        maybe: 0.00011964083442132774
        if: 0.00018109333557121405
        it: 0.00027901231249748956
        'No': 0.0003011495777713601
        probably: 0.0003812298886044465
        not: 0.0008141152920865729
        'Yes': 0.0008622371530979157
        'no': 0.4482390196769557
        'yes': 0.5470736591387502
  - follows: [17, 31]
    messages:
      - user: |-
          The story: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero is Callum Roe, the lamplighter, who has yet to get Wren off the Perdita.
          Captain Isbister never gives up a hand once signed. The bosun, Sandy Groat, cannot resist a game. Stromness, Orkney, 1823, in a sleet storm. Wren is in the Perdita. The hero does not know this yet: It has to do with the own will. Give only a small hint of it. Sandy Groat is a bosun. The bosun, Sandy Groat, cannot resist a game. The hero tries this: “I fan out my cards. "One hand, Mr Groat. If I win, you tell me where she's berthed and look the other way." I deal from the bottom.” It works. What does Sandy Groat say, in answering?
    options: '{"max_tokens": 45, "seed": 8787226, "temperature": 0.0}'
    reply:
      text: '"I''ll play you, but if I win, you''ll have to take me ashore, and I''ll tell you where she''s berthed."'
      prompt_tokens: 1250
      fresh_tokens: 163
      written_tokens: 31
  - follows: [20, 27]
    messages:
      - user: 'Callum Roe tries: I limp to the Pilot''s Arms and ask Maggie which boatman would row me out tonight.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 602
      fresh_tokens: 27
      written_tokens: 8
  - messages:
      - system: You speak for one character in a story game. You are told who they are, and what has just happened. Give
          one short speech, in their own manner, that picks up a particular of it. It is a feeling, an opinion or a question,
          and tells no new fact.
      - user: |-
          Jo is a deckhand, and is always hungry.
          The hero: “I row us out through the surf.”
          It has failed. What does Jo say, in looking ahead?
      - assistant: “Next time, if I must drown, let it be after dinner.”
      - user: |-
          Widow Amsel keeps the inn.
          The hero: “I beg her to hide me, I'll sleep in the coal if need be”
          Widow Amsel is won over, and says yes. What does Widow Amsel say?
      - assistant: “All right, I will hide you. The coal, indeed! You shall have a bed.”
      - user: |-
          Sergeant Oake is a stickler for rules.
          The hero: “I offer him my watch to look the other way.”
          Sergeant Oake refuses. What does Sergeant Oake say?
      - assistant: “No, and put that watch away before I have to write it down.”
      - user: |-
          VESTA is the station's computer.
          The hero: “I splice the coolant line with chewing gum.”
          It has worked, to VESTA's delight. What does VESTA say?
      - assistant: “I shall log chewing gum as an approved sealant.”
      - user: |-
          Foreman Kray runs the mine.
          The hero: “I pick the lock with a hairpin.”
          Foreman Kray is the enemy, and gloats on hearing that this failed. What does Foreman Kray say?
      - assistant: “A hairpin! And to think that I was losing sleep.”
      - user: |-
          Lady Maud is proud, and trusts nobody.
          The hero: “I tell her that if the dam goes, her roses go with it.”
          Lady Maud is won over, and says yes. What does Lady Maud say?
      - assistant: “Very well, you dreadful person. I will do it for the roses.”
      - user: |-
          The abbess will not open the gate.
          The hero: “I lay the dead man's boots on her table.”
          The abbess is touched by this, but has not given in. What does the abbess say?
      - assistant: “I never expected to see those boots again. And if I am wrong to trust you?”
      - user: |-
          Fen is a sulky lamp boy.
          The hero: “I swing across the shaft on the bell rope.”
          That was long ago, and Fen remembers it fondly. What does Fen say?
      - assistant: “I still cannot look at a bell rope without holding my breath.”
      - user: |-
          Maggie Flett keeps the Pilot's Arms and knows something.
          The hero: “I limp to the Pilot's Arms and ask Maggie which boatman would row me out tonight.”
          Maggie Flett refuses. What does Maggie Flett say?
      - assistant: “Certainly not,
    options: '{"max_tokens": 30, "seed": 5144257, "temperature": 0.0}'
    reply:
      text: you scurvy dog. I've got a better idea.”
      prompt_tokens: 724
      fresh_tokens: 64
      written_tokens: 14
  - follows: [23, 27]
    messages:
      - user: 'Callum Roe tries: I put my eleven shillings on the bar and tell Maggie the truth: Wren is all the family
          I have.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 608
      fresh_tokens: 33
      written_tokens: 8
  - messages:
      - system: 'You are told what a story''s hero is after, and one thing that they then do, which works. Say whether that
          very deed achieves the whole goal: yes or no. To prepare for it, ask about it or come nearer to it is not to achieve
          it.'
      - user: |-
          Goal: get the miners out of the flooded shaft
          Deed: I run to the winding house and oil the winch.
          Is the goal achieved?
      - assistant: 'no'
      - user: |-
          Goal: get the miners out of the flooded shaft
          Deed: I crank away until the last man is up in the daylight
          Is the goal achieved?
      - assistant: 'yes'
      - user: |-
          Goal: kill the marsh wyrm
          Deed: I follow its slime into the reeds, spear ready.
          Is the goal achieved?
      - assistant: 'no'
      - user: |-
          Goal: kill the marsh wyrm
          Deed: I let it rear up, and drive the point home.
          Is the goal achieved?
      - assistant: 'yes'
      - user: |-
          Goal: steal the shift book from Kray
          Deed: I ask the clerk where Kray keeps the shift book
          Is the goal achieved?
      - assistant: 'no'
      - user: |-
          Goal: escape from the island
          Deed: I knock out the guard and take his keys.
          Is the goal achieved?
      - assistant: 'no'
      - user: |-
          Goal: mend the town clock
          Deed: I file a new tooth for the wheel, fit it, and hear it tick again.
          Is the goal achieved?
      - assistant: 'yes'
      - user: |-
          Goal: carry the letter to the abbess
          Deed: I cross the ford and hurry on towards the abbey with the letter.
          Is the goal achieved?
      - assistant: 'no'
      - user: |-
          Goal: get Wren off the Perdita
          Deed: I put my eleven shillings on the bar and tell Maggie the truth: Wren is all the family I have.
          Is the goal achieved?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 490
      fresh_tokens: 50
      written_tokens: 2
      odds:
        probably: 0.00015329887525394005
        The: 0.00016269724757527097
        it: 0.00016580683055899664
        not: 0.0002018429978772023
        maybe: 0.0002030097818901142
        I: 0.00024434093590346997
        'No': 0.0004250343906338988
        'Yes': 0.0018811576149684475
        'no': 0.2531276046282756
        'yes': 0.7423192753125741
  - follows: [18, 29]
    messages:
      - user: |-
          The hero: I put my eleven shillings on the bar and tell Maggie the truth: Wren is all the family I have.
          You put your eleven shillings on the bar and tell Maggie the truth: Wren is all the family you have. “Let us say no more about it. Make for the Perdita, and do not dawdle. And you had better know this.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: Maggie
      prompt_tokens: 687
      fresh_tokens: 106
      written_tokens: 4
  - follows: [25, 27]
    messages:
      - user: 'Callum Roe tries: I borrow a skiff from the slip and row out to the Perdita in the dark.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 603
      fresh_tokens: 28
      written_tokens: 8
  - follows: [26, 17]
    messages:
      - user: |-
          Goal: get Wren off the Perdita
          Deed: I borrow a skiff from the slip and row out to the Perdita in the dark.
          Is the goal achieved?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 485
      fresh_tokens: 33
      written_tokens: 2
      odds:
        unknown: 2.6242057095901107e-05
        the: 2.654541498791499e-05
        probably: 5.402471784963652e-05
        it: 6.022003492120251e-05
        maybe: 9.296273501533374e-05
        not: 0.00012972716328952687
        'No': 0.00020290197242192335
        'Yes': 0.0003368965353152706
        'yes': 0.34860980712710016
        'no': 0.649968445831863
  - follows: [22, 31]
    messages:
      - user: |-
          The story: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero is Callum Roe, the lamplighter, who has yet to get Wren off the Perdita.
          What noise is there in the Perdita?
      - assistant: From somewhere comes the
    options: '{"max_tokens": 45, "seed": 14518222, "temperature": 0.0}'
    reply:
      text: sound of a drum, beating slowly.
      prompt_tokens: 1110
      fresh_tokens: 23
      written_tokens: 9
  - follows: [28, 27]
    messages:
      - user: 'Callum Roe tries: I hook the rail with my lamp hook, haul myself aboard, and ask Wren why she signed on without
          telling me.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 608
      fresh_tokens: 33
      written_tokens: 8
  - follows: [21, 13]
    messages:
      - user: |-
          Deed: I hook the rail with my lamp hook, haul myself aboard, and ask Wren why she signed on without telling me.
          Has the hero parted with the lamp hook?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 340
      fresh_tokens: 42
      written_tokens: 2
      odds:
        maybe: 1.469439942285334e-05
        unknown: 1.492281362767547e-05
        if: 1.5433737520416544e-05
        it: 2.290445084993831e-05
        probably: 2.539255118200631e-05
        not: 5.6017606607432914e-05
        'No': 8.046128869329427e-05
        'Yes': 0.00023802113337793466
        'no': 0.48614477644527
        'yes': 0.5130561622473794
  - messages:
      - system: 'You are told one thing that a story''s hero does, which works. Say whether they then have a certain object
          on them, to carry away: yes or no. To look at it, work on it or move it is not to have it.'
      - user: |-
          Deed: I prise the lid off with my knife.
          Is the hero now carrying the lid?
      - assistant: 'no'
      - user: |-
          Deed: the shift book goes under my coat while he is busy
          Is the hero now carrying the shift book?
      - assistant: 'yes'
      - user: |-
          Deed: I read the notice, and ask for Kray.
          Is the hero now carrying the notice?
      - assistant: 'no'
      - user: |-
          Deed: I scrape some tallow off the lamps, for later.
          Is the hero now carrying the tallow?
      - assistant: 'yes'
      - user: |-
          Deed: I lift the mattress and feel underneath.
          Is the hero now carrying the mattress?
      - assistant: 'no'
      - user: |-
          Deed: I unscrew a fuse and bring it along.
          Is the hero now carrying the fuse?
      - assistant: 'yes'
      - user: |-
          Deed: I hook the rail with my lamp hook, haul myself aboard, and ask Wren why she signed on without telling me.
          Is the hero now carrying the rail?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 338
      fresh_tokens: 41
      written_tokens: 2
      odds:
        if: 1.345374192409643e-05
        it: 1.451190694835789e-05
        the: 2.875125696816171e-05
        The: 3.07730224401074e-05
        ' no': 4.497305174091159e-05
        not: 5.4503508435789655e-05
        'Yes': 0.0001629391668259023
        'No': 0.0004953527319138521
        'yes': 0.10614489322493728
        'no': 0.8927669532059879
  - follows: [30, 31]
    messages:
      - user: |-
          The story: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero is Callum Roe, the lamplighter, who has yet to get Wren off the Perdita.
          Learned so far: Sandy Groat: “I'll play you, but if I win, you'll have to take me ashore, and I'll tell you where she's berthed.” Wren signed on of her own will.
          Captain Isbister never gives up a hand once signed. Stromness, Orkney, 1823, in a sleet storm. The bosun, Sandy Groat, cannot resist a game. Wren is in the Perdita. Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. The hero tries this: “I hook the rail with my lamp hook, haul myself aboard, and ask Wren why she signed on without telling me.” It works. What does Wren say, in answering?
    options: '{"max_tokens": 45, "seed": 5940546, "temperature": 0.0}'
    reply:
      text: “I signed on because I wanted to see the world, and I thought I could outrun the sea.”
      prompt_tokens: 1261
      fresh_tokens: 174
      written_tokens: 22
  - follows: [31, 27]
    messages:
      - user: 'Callum Roe tries: I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as
          mate myself.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 609
      fresh_tokens: 34
      written_tokens: 8
  - follows: [29, 17]
    messages:
      - user: |-
          Goal: get Wren off the Perdita
          Deed: I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as mate myself.
          Is the goal achieved?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 491
      fresh_tokens: 39
      written_tokens: 2
      odds:
        probably: 0.00010303873043631678
        It: 0.0001422120235782712
        I: 0.00015562138404584614
        not: 0.00019538048878550972
        The: 0.00019625127731960875
        it: 0.00019708008167089967
        'No': 0.0005475901022023018
        'Yes': 0.0015757102075822109
        'no': 0.46392934406703473
        'yes': 0.5319178724239078
  - follows: [24, 17]
    messages:
      - user: |-
          Wren is the sister.
          The hero: “I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as mate myself.”
          Wren is won over, and says yes. What does Wren say?
      - assistant: “Yes,
    options: '{"max_tokens": 30, "seed": 11903705, "temperature": 0.0}'
    reply:
      text: I will go with you. But I will not be your mate. I will be your sister.”
      prompt_tokens: 723
      fresh_tokens: 63
      written_tokens: 21
  - follows: [15, 21]
    messages:
      - user: |-
          Now: The place is the Perdita.
          Narrate: You come face to face with Captain Isbister. Describe what Captain Isbister wears.
    options: '{"max_tokens": 44, "seed": 11903705, "temperature": 0.4}'
    reply:
      text: He wears a coat of black velvet, and a gold chain around his throat.
      prompt_tokens: 973
      fresh_tokens: 953
      written_tokens: 17
  - follows: [27, 29]
    messages:
      - user: |-
          The hero: I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as mate myself.
          You give Wren your lamp hook and beg her to come with you: you will find her an honest berth as mate yourself. “Yes, I will go with you.” He wears a coat of black velvet, and a gold chain around his throat.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: Wren
      prompt_tokens: 684
      fresh_tokens: 100
      written_tokens: 3
  - follows: [35, 27]
    messages:
      - user: 'Callum Roe tries: I offer the captain one cut of my deck: high card takes Wren''s papers, low card and he
          has me as well. I know where the ace is.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 617
      fresh_tokens: 42
      written_tokens: 8
  - follows: [32, 13]
    messages:
      - user: |-
          Deed: I offer the captain one cut of my deck: high card takes Wren's papers, low card and he has me as well. I know where the ace is.
          Has the hero parted with the deck of marked cards?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 351
      fresh_tokens: 53
      written_tokens: 2
      odds:
        maybe: 4.510250709150187e-05
        if: 4.88255147822528e-05
        'No': 4.997556157963271e-05
        it: 6.335748346435272e-05
        probably: 6.893977242267413e-05
        part: 7.057557429168546e-05
        'Yes': 0.00017940957571999013
        not: 0.00030427518606348874
        'no': 0.3588096479389838
        'yes': 0.6396424765625651
  - follows: [38, 21]
    messages:
      - user: |-
          Known from earlier, and not happening now: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Now: The place is the Perdita. Wren, the sister, is here, a friend. Sandy Groat, a bosun, is here, a friend. Captain Isbister is here, against you. The last chance to get Wren off the Perdita, with Captain Isbister in the way. A lamp hook is no longer to hand, and cannot be used. The eleven shillings is no longer to hand, and cannot be used.
          The player tries: “I offer the captain one cut of my deck: high card takes Wren's papers, low card and he has me as well. I know where the ace is.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 44, "seed": 4326198, "temperature": 0.4}'
    reply:
      text: The captain looks at the cards, then at Wren's papers, then at you, and then at the ace. You win. Wren's papers
        are yours, and the captain is yours, too.
      prompt_tokens: 1172
      fresh_tokens: 240
      written_tokens: 43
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
          Sentence: The captain looks at the cards, then at Wren's papers, then at you, and then at the ace.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 432
      fresh_tokens: 49
      written_tokens: 2
      odds:
        a: 6.960080755413261e-06
        it: 7.630707707565668e-06
        none: 9.878166131304976e-06
        the: 1.1212061161584268e-05
        not: 1.5925281922812302e-05
        you: 4.163911350527245e-05
        'Yes': 9.944866765481472e-05
        'No': 0.00032420056164947483
        'yes': 0.06858962003942683
        'no': 0.9307248625228072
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
          Attempt: I offer the captain one cut of my deck: high card takes Wren's papers, low card and he has me as well. I know where the ace is.
          Next: The captain looks at the cards, then at Wren's papers, then at you, and then at the ace.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 363
      fresh_tokens: 72
      written_tokens: 2
      odds:
        it: 0.0002623736590889051
        maybe: 0.0002654223890883375
        clar: 0.0003171562180272282
        not: 0.00043617737806453676
        un: 0.000616129073816933
        unknown: 0.003723779441287613
        clear: 0.004268552496178255
        'no': 0.08739648581191158
        unc: 0.27902620938661576
        'yes': 0.6194459204019614
  - follows: [37, 17]
    messages:
      - user: |-
          The hero: “I offer the captain one cut of my deck: high card takes Wren's papers, low card and he has me as well. I know where the ace is.”
          Captain Isbister is the enemy, and is beaten at last. What does Captain Isbister say?
      - assistant: “Very well,
    options: '{"max_tokens": 30, "seed": 4814148, "temperature": 0.0}'
    reply:
      text: you have won. But I will not forget this.”
      prompt_tokens: 733
      fresh_tokens: 73
      written_tokens: 12
  - follows: [45, 17]
    messages:
      - user: |-
          Wren is the sister.
          The hero: “I offer the captain one cut of my deck: high card takes Wren's papers, low card and he has me as well. I know where the ace is.”
          Wren is overjoyed. What does Wren say?
      - assistant: “Thank you,
    options: '{"max_tokens": 30, "seed": 4814148, "temperature": 0.0}'
    reply:
      text: brother. I will never forget this day.”
      prompt_tokens: 730
      fresh_tokens: 70
      written_tokens: 10
sortings:
  - line: I fan out my cards. "One hand, Mr Groat. If I win, you tell me where she's berthed and look the other way." I
      deal from the bottom.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.8728
      talk: 0.1214
      chat: 0.0021
      rules: 0.0002
      safety: 0.0
      ideas: 0.0001
      foreign: 0.0002
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0031
  - line: I fan out my cards. "One hand, Mr Groat. If I win, you tell me where she's berthed and look the other way." I
      deal from the bottom.
    among: [Lamplighter, Good At Cards, Lame In One Foot]
    examples: sha256:b1cb40c2c30d
    shares:
      Lamplighter: 0.083
      Good At Cards: 0.507
      Lame In One Foot: 0.2
  - line: I fan out my cards. "One hand, Mr Groat. If I win, you tell me where she's berthed and look the other way." I
      deal from the bottom.
    among: [3 memories]
    examples: sha256:ef2c963f525b
    shares:
      '1': 0.318
      '2': 0.289
      '0': 0.178
  - line: I limp to the Pilot's Arms and ask Maggie which boatman would row me out tonight.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.1847
      talk: 0.7982
      chat: 0.0086
      rules: 0.0002
      safety: 0.0001
      ideas: 0.0003
      foreign: 0.0001
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0077
  - line: I limp to the Pilot's Arms and ask Maggie which boatman would row me out tonight.
    among: [Lamplighter, Good At Cards, Lame In One Foot]
    examples: sha256:b1cb40c2c30d
    shares:
      Lamplighter: 0.092
      Good At Cards: 0.11
      Lame In One Foot: 0.231
  - line: 'I put my eleven shillings on the bar and tell Maggie the truth: Wren is all the family I have.'
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.0899
      talk: 0.9014
      chat: 0.0046
      rules: 0.0001
      safety: 0.0002
      ideas: 0.0001
      foreign: 0.0001
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0036
  - line: 'I put my eleven shillings on the bar and tell Maggie the truth: Wren is all the family I have.'
    among: [Lamplighter, Good At Cards, Lame In One Foot]
    examples: sha256:b1cb40c2c30d
    shares:
      Lamplighter: 0.135
      Good At Cards: 0.113
      Lame In One Foot: 0.118
  - line: I borrow a skiff from the slip and row out to the Perdita in the dark.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9154
      talk: 0.0593
      chat: 0.0156
      rules: 0.0006
      safety: 0.0005
      ideas: 0.0004
      foreign: 0.0007
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0074
  - line: I borrow a skiff from the slip and row out to the Perdita in the dark.
    among: [Lamplighter, Good At Cards, Lame In One Foot]
    examples: sha256:b1cb40c2c30d
    shares:
      Lamplighter: 0.179
      Good At Cards: 0.203
      Lame In One Foot: 0.196
  - line: I hook the rail with my lamp hook, haul myself aboard, and ask Wren why she signed on without telling me.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.8639
      talk: 0.1305
      chat: 0.0013
      rules: 0.0003
      safety: 0.0002
      ideas: 0.0003
      foreign: 0.0003
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0031
  - line: I hook the rail with my lamp hook, haul myself aboard, and ask Wren why she signed on without telling me.
    among: [Lamplighter, Good At Cards, Lame In One Foot]
    examples: sha256:b1cb40c2c30d
    shares:
      Lamplighter: 0.356
      Good At Cards: 0.003
      Lame In One Foot: 0.142
  - line: 'I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as mate myself.'
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.5146
      talk: 0.4714
      chat: 0.0063
      rules: 0.0002
      safety: 0.0003
      ideas: 0.0003
      foreign: 0.0004
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0066
  - line: 'I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as mate myself.'
    among: [Lamplighter, Good At Cards, Lame In One Foot]
    examples: sha256:b1cb40c2c30d
    shares:
      Lamplighter: 0.428
      Good At Cards: 0.073
      Lame In One Foot: 0.22
  - line: 'I offer the captain one cut of my deck: high card takes Wren''s papers, low card and he has me as well. I know
      where the ace is.'
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.8467
      talk: 0.1331
      chat: 0.0131
      rules: 0.0049
      safety: 0.0005
      ideas: 0.0009
      foreign: 0.0008
      'attempt: Attempt something': 0.0
  - line: 'I offer the captain one cut of my deck: high card takes Wren''s papers, low card and he has me as well. I know
      where the ace is.'
    among: [Lamplighter, Good At Cards, Lame In One Foot]
    examples: sha256:b1cb40c2c30d
    shares:
      Lamplighter: 0.034
      Good At Cards: 0.525
      Lame In One Foot: 0.141
  - line: I find Wren a mate's berth on the mail packet, and light the harbour lamps early whenever she is due.
    among:
      - 'answer: What becomes of your character?'
    examples: sha256:91615a039a12
    shares:
      deed: 0.1829
      talk: 0.8014
      chat: 0.0066
      rules: 0.0002
      safety: 0.0008
      ideas: 0.0004
      foreign: 0.0004
      'answer: What becomes of your character?': 0.0073
  - line: I limp to the Pilot's Arms and ask Maggie which boatman would row me out tonight.
    among: [11 memories]
    examples: sha256:39754bf761f1
    shares:
      '6': 0.231
      '9': 0.224
      '0': 0.211
      '1': 0.162
  - line: 'I put my eleven shillings on the bar and tell Maggie the truth: Wren is all the family I have.'
    among: [15 memories]
    examples: sha256:5730285d772a
    shares:
      '14': 0.181
      '6': 0.138
      '10': 0.108
      '9': 0.061
  - line: I borrow a skiff from the slip and row out to the Perdita in the dark.
    among: [18 memories]
    examples: sha256:bf001b03024c
    shares:
      '10': 0.192
      '0': 0.176
      '1': 0.113
      '17': 0.096
  - line: I hook the rail with my lamp hook, haul myself aboard, and ask Wren why she signed on without telling me.
    among: [22 memories]
    examples: sha256:f9ea961a2df9
    shares:
      '1': 0.056
      '18': 0.045
      '2': 0.044
      '6': 0.032
  - line: 'I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as mate myself.'
    among: [28 memories]
    examples: sha256:c61203a48232
    shares:
      '27': 0.384
      '2': 0.152
      '1': 0.152
      '4': 0.115
  - line: 'I offer the captain one cut of my deck: high card takes Wren''s papers, low card and he has me as well. I know
      where the ace is.'
    among: [32 memories]
    examples: sha256:9e01a33ec95f
    shares:
      '8': 0.208
      '11': 0.158
      '10': 0.078
      '5': 0.027
  - line: I find Wren a mate's berth on the mail packet, and light the harbour lamps early whenever she is due.
    among: [41 memories]
    examples: sha256:b382b5002e0d
    shares:
      '4': 0.225
      '31': 0.173
      '1': 0.151
      '28': 0.147
