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
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Who is Wren, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a woman; Wren's sister; in Stromness, Orkney
      prompt_tokens: 590
      fresh_tokens: 166
      written_tokens: 16
  - follows: [2, 17]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Who is Maggie Flett, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a woman; the innkeeper; at the Pilot's Arms
      prompt_tokens: 591
      fresh_tokens: 20
      written_tokens: 13
  - follows: [3, 17]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Who is Sandy Groat, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a man; the bosun; with the crew of the whaler Perdita
      prompt_tokens: 591
      fresh_tokens: 20
      written_tokens: 18
  - follows: [4, 17]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Who is Orkney, and where as the story starts?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: a place; a group of islands; in the North Sea
      prompt_tokens: 591
      fresh_tokens: 167
      written_tokens: 13
  - follows: [5, 17]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Where must the hero be, in order to get Wren off the Perdita?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the Pilot's Arms, a tavern in Stromness
      prompt_tokens: 596
      fresh_tokens: 27
      written_tokens: 11
  - follows: [6, 17]
    messages:
      - user: |-
          Premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven shillings.
          Notes: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          When and where is the story set?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: Stromness, Orkney, in 1823, during a sleet storm
      prompt_tokens: 586
      fresh_tokens: 17
      written_tokens: 19
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events.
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
          Now: Stromness, Orkney, 1823, in a sleet storm.
          Narrate: The story begins in Stromness. Describe it.
    options: '{"max_tokens": 44, "seed": 1274388, "temperature": 0.4}'
    reply:
      text: In the grey dawn of a sleet storm, Stromness pierces the horizon like a shard of ice. The light of the rising
        sun glints off the waves, and the wind howls through the narrow streets,
      finish: length
      prompt_tokens: 857
      fresh_tokens: 41
      written_tokens: 44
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
          The story: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero is Callum Roe, the lamplighter, who has yet to get Wren off the Perdita.
          Sandy Groat is the bosun. The bosun, Sandy Groat, cannot resist a game. What does Sandy Groat say, in asking warily what Callum Roe wants?
    options: '{"max_tokens": 45, "seed": 1274388, "temperature": 0.0}'
    reply:
      text: “Lamplighter, what do you want with Wren? She's not your woman.”
      prompt_tokens: 1096
      fresh_tokens: 108
      written_tokens: 21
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
      - user: The story begins in Stromness. In the grey dawn of a sleet storm, Stromness pierces the horizon like a shard
          of ice. Sandy Groat, the bosun, is here, and would rather not have been noticed. “Lamplighter, what do you want
          with Wren?”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Sandy Groat","Lamplighter"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 477
      fresh_tokens: 71
      written_tokens: 23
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
      prompt_tokens: 583
      fresh_tokens: 1
      written_tokens: 8
  - follows: [8, 15]
    messages:
      - user: |-
          Just before: The story begins in Stromness. In the grey dawn of a sleet storm, Stromness pierces the horizon like a shard of ice. Sandy Groat, the bosun, is here, and would rather not have been noticed. “Lamplighter, what do you want with Wren?”
          Known from earlier, and not happening now: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Now: The place is Stromness. Sandy Groat, the bosun, is here. Sandy Groat must be won over.
          The player tries: “I fan out my cards. "One hand, Mr Groat. If I win, you tell me where she's berthed and look the other way." I deal from the bottom.”
          Narrate: You succeed. Tell how it works. Sandy Groat agrees.
      - assistant: 'It works: You fan out your cards.'
    options: '{"max_tokens": 44, "seed": 10087709, "temperature": 0.4}'
    reply:
      text: '"One hand, Mr Groat. If I win, you tell me where she''s berthed and look the other way." You deal from the
        bottom. Sandy Groat''s eyes flick to the cards, then back'
      finish: length
      prompt_tokens: 1066
      fresh_tokens: 250
      written_tokens: 44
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
          Sentence: You deal from the bottom.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 414
      fresh_tokens: 1
      written_tokens: 2
      odds:
        'YES': 1.650883609482313e-05
        maybe: 2.0146769169720717e-05
        not: 4.4287675931436695e-05
        you: 4.768896958379665e-05
        'No': 5.5495922318061006e-05
        unknown: 6.948690144557371e-05
        it: 7.549208552555468e-05
        'Yes': 0.0007892700498849959
        'no': 0.10237989805313512
        'yes': 0.8961303249838223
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
          Attempt: I fan out my cards. "One hand, Mr Groat. If I win, you tell me where she's berthed and look the other way." I deal from the bottom.
          Next: You deal from the bottom.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 349
      fresh_tokens: 1
      written_tokens: 3
      odds:
        not: 0.0006179034910431114
        I: 0.0007334930942753381
        ' unclear': 0.000796050409705658
        un: 0.000940337542067233
        it: 0.0017205958080121811
        unknown: 0.0022118944649999325
        clear: 0.0043558462027252845
        'yes': 0.05930921961547934
        'no': 0.06305310499283873
        unc: 0.8571261766222046
  - follows: [10, 11]
    messages:
      - user: You fan out your cards. You deal from the bottom. Sandy Groat lets out a long breath. “Fair is fair. You shall
          have my help. You need to see Maggie Flett, in the Pilot's Arms. And you had better know this. Captain Isbister
          never gives up a hand once signed.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Sandy Groat","Captain Isbister"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 480
      fresh_tokens: 74
      written_tokens: 23
  - follows: [12, 25]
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
      prompt_tokens: 564
      fresh_tokens: 33
      written_tokens: 8
  - follows: [16, 11]
    messages:
      - user: Maggie Flett turns cold. “I have heard enough. Do not look to me for help.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Maggie Flett"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 437
      fresh_tokens: 31
      written_tokens: 19
  - follows: [17, 25]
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
      prompt_tokens: 570
      fresh_tokens: 33
      written_tokens: 8
  - follows: [13, 15]
    messages:
      - user: |-
          Known from earlier, and not happening now: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Now: The place is the Pilot's Arms. Maggie Flett is here, wary of you. Wren is not here.
          The player tries: “I put my eleven shillings on the bar and tell Maggie the truth: Wren is all the family I have.”
          Narrate: You succeed. Tell how it works. Maggie Flett forgives you.
      - assistant: 'It works: You put your eleven shillings on the bar and tell Maggie the truth: Wren is all the family
          you have.'
    options: '{"max_tokens": 44, "seed": 16443490, "temperature": 0.4}'
    reply:
      text: Maggie Flett looks at you with a mixture of pity and suspicion, but she does not ask questions. She nods, and
        you see her take the shillings and slip them into a pouch under her apron.
      finish: length
      prompt_tokens: 1007
      fresh_tokens: 987
      written_tokens: 44
  - follows: [14, 17]
    messages:
      - user: |-
          Sentence: Maggie Flett looks at you with a mixture of pity and suspicion.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 422
      fresh_tokens: 40
      written_tokens: 2
      odds:
        a: 1.0502284718433722e-05
        it: 1.2255017893693175e-05
        The: 1.234364604293134e-05
        the: 2.860949320338393e-05
        not: 4.237348070928922e-05
        you: 4.8316038052406206e-05
        'Yes': 0.0002454182328288199
        'No': 0.0005916974343550032
        'yes': 0.0801849354843615
        'no': 0.9185856551358642
  - follows: [15, 11]
    messages:
      - user: |-
          Attempt: I put my eleven shillings on the bar and tell Maggie the truth: Wren is all the family I have.
          Next: Maggie Flett looks at you with a mixture of pity and suspicion.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 344
      fresh_tokens: 53
      written_tokens: 3
      odds:
        ' unclear': 0.0005081339651302198
        not: 0.0005835504426496003
        un: 0.0009642821629875217
        maybe: 0.001129783329708141
        it: 0.001276184709077283
        clear: 0.0033184461628617385
        unknown: 0.005176882753610568
        'no': 0.07772031323411821
        'yes': 0.3792804695317881
        unc: 0.5244738575721578
  - follows: [18, 11]
    messages:
      - user: Maggie Flett looks at you with a mixture of pity and suspicion. Maggie Flett relents. “Let us say no more
          about it. Head for the ship's galley, and keep your eyes open.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: |-
        {"met":["Maggie Flett"],"left":[],"got":[],"lost":[]
        }
      prompt_tokens: 460
      fresh_tokens: 49
      written_tokens: 20
  - follows: [19, 25]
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
      prompt_tokens: 565
      fresh_tokens: 28
      written_tokens: 8
  - follows: [20, 15]
    messages:
      - user: 'Narrate: Describe the Perdita.'
    options: '{"max_tokens": 44, "seed": 14518222, "temperature": 0.4}'
    reply:
      text: The Perdita is a sleek, black hull, with a tall, square forecastle and a narrow stern. Her sails are black as
        coal, and her rigging is a tangle of rope and iron.
      prompt_tokens: 834
      fresh_tokens: 18
      written_tokens: 44
  - follows: [23, 11]
    messages:
      - user: You borrow a skiff from the slip and row out to the Perdita in the dark. The Perdita is a sleek, black hull,
          with a tall, square forecastle and a narrow stern. And there is Wren, so nearly within reach. And now, piece by
          piece, you put the truth together. Wren signed on of her own will.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Wren"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 491
      fresh_tokens: 85
      written_tokens: 16
  - follows: [24, 25]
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
      prompt_tokens: 570
      fresh_tokens: 33
      written_tokens: 8
  - follows: [9, 31]
    messages:
      - user: |-
          The story: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero is Callum Roe, the lamplighter, who has yet to get Wren off the Perdita.
          Learned so far: Wren signed on of her own will.
          Captain Isbister never gives up a hand once signed. Wren is in the Perdita. Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. The hero tries this: “I hook the rail with my lamp hook, haul myself aboard, and ask Wren why she signed on without telling me.” It works. What does Wren say, in answering?
    options: '{"max_tokens": 45, "seed": 5940546, "temperature": 0.0}'
    reply:
      text: “I signed on to be a mate, not a cabin boy. I wanted to see the world, not be a slave.”
      prompt_tokens: 1157
      fresh_tokens: 169
      written_tokens: 26
  - follows: [26, 11]
    messages:
      - user: You hook the rail with your lamp hook, haul yourself aboard, and ask Wren why she signed on without telling
          you. Wren considers it. “I signed on to be a mate, not a cabin boy. I wanted to see the world, not be a slave.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the ship","met":["Wren"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 471
      fresh_tokens: 65
      written_tokens: 21
  - follows: [27, 25]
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
      prompt_tokens: 571
      fresh_tokens: 34
      written_tokens: 8
  - follows: [25, 15]
    messages:
      - user: |-
          Just before: You hook the rail with your lamp hook, haul yourself aboard, and ask Wren why she signed on without telling you. Wren considers it. “I signed on to be a mate, not a cabin boy. I wanted to see the world, not be a slave.”
          Known from earlier, and not happening now: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Now: The place is the Perdita. Wren, the sister, is here.
          The player tries: “I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as mate myself.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works: You give Wren your lamp hook and beg her to come with you: you will find her an honest berth
          as mate yourself.'
    options: '{"max_tokens": 66, "seed": 1486989, "temperature": 0.4}'
    reply:
      text: Wren considers it, then nods. You hand her the hook, and she slips it over her wrist. You both climb out of
        the bucket and onto the Perdita's deck. Wren looks at the ship, then at you. “Where are we?” she asks.
      prompt_tokens: 1054
      fresh_tokens: 234
      written_tokens: 58
  - follows: [21, 17]
    messages:
      - user: |-
          Sentence: You hand her the hook, and she slips it over her wrist.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 422
      fresh_tokens: 40
      written_tokens: 2
      odds:
        y: 5.385313758250578e-06
        the: 6.093915650285633e-06
        not: 1.1375751522417814e-05
        ' yes': 1.1464885176938593e-05
        'YES': 1.1719140091706772e-05
        you: 1.7427230288521943e-05
        'No': 3.18355773387324e-05
        'Yes': 0.0003995049185581675
        'no': 0.18004963440956873
        'yes': 0.8193118005764168
  - follows: [22, 11]
    messages:
      - user: |-
          Attempt: I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as mate myself.
          Next: You hand her the hook, and she slips it over her wrist.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 345
      fresh_tokens: 54
      written_tokens: 2
      odds:
        ' unclear': 0.00018326855063448307
        not: 0.000271142817028971
        it: 0.0003139929027979622
        maybe: 0.000361787255028721
        un: 0.0004996755686995823
        clear: 0.0018943754697821362
        unknown: 0.0029476854208805824
        'no': 0.055302770621734144
        unc: 0.1767306971552475
        'yes': 0.7584471008152768
  - follows: [31, 15]
    messages:
      - user: |-
          Now: The place is the Perdita. Sandy Groat is the bosun.
          Narrate: You come face to face with Captain Isbister. Describe what Captain Isbister wears.
    options: '{"max_tokens": 44, "seed": 9147960, "temperature": 0.4}'
    reply:
      text: He wears a coat of black velvet, and a hat with a wide brim to shade his face. His eyes are cold as steel, and
        his voice is like a whip.
      prompt_tokens: 865
      fresh_tokens: 49
      written_tokens: 37
  - follows: [29, 11]
    messages:
      - user: You hand her the hook, and she slips it over her wrist. You come face to face with Captain Isbister. He wears
          a coat of black velvet, and a hat with a wide brim to shade his face. “So Sandy Groat has been talking. I shall
          see to that, once I have seen to you.” Sandy Groat arrives just in time. “I could not stay away.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Captain Isbister", "Sandy Groat"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 498
      fresh_tokens: 77
      written_tokens: 24
  - follows: [30, 25]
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
      prompt_tokens: 579
      fresh_tokens: 42
      written_tokens: 8
  - follows: [34, 15]
    messages:
      - user: |-
          Just before: You hand her the hook, and she slips it over her wrist. You come face to face with Captain Isbister. He wears a coat of black velvet, and a hat with a wide brim to shade his face. “So Sandy Groat has been talking. I shall see to that, once I have seen to you.” Sandy Groat arrives just in time. “I could not stay away.”
          Known from earlier, and not happening now: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren signed on of her own will.
          Now: The place is the Perdita. Wren, the sister, is here. Sandy Groat, the bosun, is here, a friend. Captain Isbister is here, against you. The last chance to get Wren off the Perdita, with Captain Isbister in the way. A lamp hook was lost, and cannot be used.
          The player tries: “I offer the captain one cut of my deck: high card takes Wren's papers, low card and he has me as well. I know where the ace is.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works: You offer the captain one cut of your deck: high card takes Wren''s papers, low card and he
          has you as well.'
    options: '{"max_tokens": 66, "seed": 10378617, "temperature": 0.4}'
    reply:
      text: The captain looks at the cards, and then at Wren. He raises his hand, and you see the ace of spades. He nods,
        and Wren's papers slip into your hand. The captain turns to Sandy Groat, and says, “Well, Sandy, you have a choice.
        Either you keep your mouth
      finish: length
      prompt_tokens: 1147
      fresh_tokens: 331
      written_tokens: 66
  - follows: [33, 11]
    messages:
      - user: |-
          Attempt: I offer the captain one cut of my deck: high card takes Wren's papers, low card and he has me as well. I know where the ace is.
          Next: The captain looks at the cards, and then at Wren.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 352
      fresh_tokens: 61
      written_tokens: 3
      odds:
        ' unclear': 0.0003505101238566421
        it: 0.00036105894658605036
        clar: 0.0003971337961155405
        not: 0.0004182680968979501
        un: 0.0006978708097257398
        unknown: 0.004249774571523657
        clear: 0.00450096758328927
        'no': 0.058790329345881485
        'yes': 0.45411738174217636
        unc: 0.47119430219829506
  - follows: [32, 17]
    messages:
      - user: |-
          Sentence: He raises his hand, and you see the ace of spades.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 422
      fresh_tokens: 40
      written_tokens: 2
      odds:
        It: 9.474044913789877e-06
        do: 9.47840085875787e-06
        The: 1.1838389721859658e-05
        it: 2.51629841055723e-05
        not: 3.426022108703218e-05
        you: 4.664631608219146e-05
        'Yes': 0.00042968196117535156
        'No': 0.0005665141979561624
        'yes': 0.1196248161465086
        'no': 0.8789750324351492
  - follows: [38, 11]
    messages:
      - user: |-
          Attempt: I offer the captain one cut of my deck: high card takes Wren's papers, low card and he has me as well. I know where the ace is.
          Next: The captain looks at the cards, and then at Wren. He raises his hand, and you see the ace of spades.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 366
      fresh_tokens: 28
      written_tokens: 2
      odds:
        ' unclear': 8.028422856856259e-05
        'Yes': 9.842184392097817e-05
        not: 0.00011172541777320436
        clar: 0.00011373099672979512
        un: 0.000391756124106855
        unknown: 0.000938661618244183
        clear: 0.0014986922506621514
        unc: 0.08788130524966992
        'no': 0.12667417055963992
        'yes': 0.7806942493734271
  - follows: [28, 31]
    messages:
      - user: |-
          The story: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night to get her off that ship.
          The hero is Callum Roe, the lamplighter, who has managed to get Wren off the Perdita.
          Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. What does Wren say, in thanking Callum Roe?
    options: '{"max_tokens": 45, "seed": 11307942, "temperature": 0.0}'
    reply:
      text: “Thank you, Callum. I thought I was lost forever.”
      prompt_tokens: 1091
      fresh_tokens: 54
      written_tokens: 15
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
  - line: I limp to the Pilot's Arms and ask Maggie which boatman would row me out tonight.
    among: [11 memories]
    examples: sha256:5e06209069f9
    shares:
      '9': 0.242
      '0': 0.213
      '1': 0.174
      '2': 0.124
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
  - line: 'I put my eleven shillings on the bar and tell Maggie the truth: Wren is all the family I have.'
    among: [16 memories]
    examples: sha256:9857fba9c04c
    shares:
      '14': 0.209
      '15': 0.19
      '6': 0.186
      '9': 0.096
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
  - line: I borrow a skiff from the slip and row out to the Perdita in the dark.
    among: [19 memories]
    examples: sha256:7db18f11e43d
    shares:
      '0': 0.18
      '1': 0.139
      '10': 0.129
      '12': 0.128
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
  - line: I hook the rail with my lamp hook, haul myself aboard, and ask Wren why she signed on without telling me.
    among: [23 memories]
    examples: sha256:cfa888b45d13
    shares:
      '6': 0.249
      '1': 0.076
      '18': 0.067
      '2': 0.043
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
  - line: 'I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as mate myself.'
    among: [29 memories]
    examples: sha256:e24769660d63
    shares:
      '28': 0.38
      '6': 0.331
      '1': 0.17
      '2': 0.151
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
  - line: 'I offer the captain one cut of my deck: high card takes Wren''s papers, low card and he has me as well. I know
      where the ace is.'
    among: [33 memories]
    examples: sha256:159720100e80
    shares:
      '8': 0.202
      '11': 0.149
      '1': 0.037
      '9': 0.025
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
  - line: I find Wren a mate's berth on the mail packet, and light the harbour lamps early whenever she is due.
    among: [41 memories]
    examples: sha256:f45627e15643
    shares:
      '32': 0.203
      '1': 0.162
      '29': 0.154
      '28': 0.103
