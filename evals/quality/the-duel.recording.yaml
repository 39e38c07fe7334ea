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
          Premise: In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel. She has until the end of Carnival to prove that someone else struck the blow.
          The hero Maestra Ilaria Contarno: Sixty-one years old, proud, and concealing a tremor in her sword hand. She carries a plain practice rapier and the key to her shuttered school.
          Notes: Swashbuckling and intrigue, without magic. The pupil, Benedetto, is held in the Salt Tower and refuses to say a word in his own defence. Magistrate Orsolo has never been known to take a bribe. A secret, which Ilaria does not know at the start: the killer is Benedetto's sister Fiammetta, who learned to fence by watching the lessons through a skylight.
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
      text: '{"hero_has":["a plain practice rapier","the key to her shuttered school"],"vehicle":"","companions":[],"goal":"prove
        that someone else struck the blow in the unlawful duel","for_whom":"Benedetto","threat":"Magistrate Orsolo","bound_for":"the
        Salt Tower","place":"the canal city of Verrasine","people":["Maestra Ilaria Contarno","Benedetto","Magistrate Orsolo","Fiammetta"],"places":[],"objects":["the
        skylight"],"bystander":"a fisherman","bystander_name":"Luca"}'
      prompt_tokens: 762
      fresh_tokens: 193
      written_tokens: 124
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events.
          Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The premise: In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel. She has until the end of Carnival to prove that someone else struck the blow.
          About The player: Sixty-one years old, proud, and concealing a tremor in her sword hand. She carries a plain practice rapier and the key to her shuttered school.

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
      - user: |-
          Now: Swashbuckling and intrigue, without magic.
          Narrate: The story begins in the canal city of Verrasine. Describe it.
    options: '{"max_tokens": 66, "seed": 6310530, "temperature": 0.4}'
    reply:
      text: Verrasine is a city of canals and warehouses, where the smell of coal and tar hangs in the air. The city is
        a maze of narrow streets and alleys, with buildings that seem to lean in on one another. The city is a hub of trade
        and industry, with a population that is rough and ready.
      finish: length
      prompt_tokens: 849
      fresh_tokens: 830
      written_tokens: 66
  - follows: [2, 15]
    messages:
      - user: |-
          Now: The place is the canal city of Verrasine.
          Narrate: Fiammetta is here, and comes straight over. Describe what Fiammetta wears.
    options: '{"max_tokens": 44, "seed": 6310530, "temperature": 0.4}'
    reply:
      text: She wears a dress of black silk, with a high neckline and a long train. Her hair is tied back in a tight braid,
        and she carries a small, silver-headed dagger in her hand.
      prompt_tokens: 854
      fresh_tokens: 43
      written_tokens: 42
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
          The story: In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel. She has until the end of Carnival to prove that someone else struck the blow.
          The hero is Maestra Ilaria Contarno, who has yet to prove that someone else struck the blow in the unlawful duel.
          A secret, which Ilaria does not knows something. What does Fiammetta say, in doubting that Maestra Ilaria Contarno can prove that someone else struck the blow in the unlawful duel?
    options: '{"max_tokens": 45, "seed": 6310530, "temperature": 0.0}'
    reply:
      text: “Maestra, you are a great teacher, but a judge you are not. The law is clear, and the law will not be swayed
        by your words.”
      prompt_tokens: 685
      fresh_tokens: 129
      written_tokens: 36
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
      - user: The story begins in the canal city of Verrasine. Verrasine is a city of canals and warehouses, where the smell
          of coal and tar hangs in the air. The city is a maze of narrow streets and alleys, with buildings that seem to
          lean in on one another. Fiammetta is here, and comes straight over. She wears a dress of black silk, with a high
          neckline and a long train. “Maestra, you are a great teacher, but a judge you are not. The law is clear, and the
          law will not be swayed by your words.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Fiammetta"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 538
      fresh_tokens: 131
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
          In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel. She has until the end of Carnival to prove that someone else struck the blow.
          The goal: prove that someone else struck the blow in the unlawful duel.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "finale": {"type": "string"}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems":
      3}, "names": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type":
      "string"}, "maxItems": 3}}, "required": ["stops", "finale", "roles", "names", "finds"], "additionalProperties": false}}},
      "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the city gates","the carnival grounds"],"finale":"the magistrate''s chambers","roles":["a street
        urchin","a noblewoman"],"names":["Eira","Kael"],"finds":["a silver dagger"]}'
      prompt_tokens: 277
      fresh_tokens: 72
      written_tokens: 47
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
      - user: 'Maestra Ilaria Contarno tries: I remind Fiammetta that her brother has only days to live, and beg her to
          take me to where the duel was fought.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 578
      fresh_tokens: 47
      written_tokens: 8
  - follows: [3, 15]
    messages:
      - user: |-
          Just before: The city is a maze of narrow streets and alleys, with buildings that seem to lean in on one another. Fiammetta is here, and comes straight over. She wears a dress of black silk, with a high neckline and a long train. “Maestra, you are a great teacher, but a judge you are not. The law is clear, and the law will not be swayed by your words.”
          Known from earlier, and not happening now: The adventure: In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel.
          Now: The place is the canal city of Verrasine. Fiammetta is here. Fiammetta has yet to be won over.
          The player tries: “I remind Fiammetta that her brother has only days to live, and beg her to take me to where the duel was fought.”
          Narrate: You succeed. Tell how it works. Fiammetta agrees.
      - assistant: 'It works:'
    options: '{"max_tokens": 44, "seed": 13093304, "temperature": 0.4}'
    reply:
      text: Fiammetta looks at you, then at the letter. She nods, and says, “I will take you to the spot. But you must understand,
        you will be alone there. And you must not speak
      finish: length
      prompt_tokens: 1036
      fresh_tokens: 227
      written_tokens: 44
  - follows: [8, 16]
    messages:
      - assistant: 'It works: You remind Fiammetta that her brother has only days to live, and beg her to take you to where
          the duel was fought.'
      - user: |-
          Go on with one more sentence.
          Tell only what an onlooker would see.
    options: '{"max_tokens": 44, "seed": 1699239, "temperature": 0.4}'
    reply:
      text: Fiammetta's eyes widen, and she looks at you as if you have just spoken the truth.
      prompt_tokens: 1095
      fresh_tokens: 59
      written_tokens: 23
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
          Sentence: Fiammetta's eyes widen, and she looks at you as if you have just spoken the truth.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 430
      fresh_tokens: 48
      written_tokens: 2
      odds:
        none: 1.4198428552021164e-05
        The: 2.5596613536425464e-05
        the: 2.723389237978707e-05
        it: 4.1426889177238396e-05
        not: 4.929041704875833e-05
        you: 5.971801596296922e-05
        'Yes': 0.0006681142482659646
        'No': 0.0007521502141994464
        'yes': 0.1958290972745084
        'no': 0.8020734817675435
  - follows: [4, 17]
    messages:
      - user: |-
          The story: In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel. She has until the end of Carnival to prove that someone else struck the blow.
          The hero is Maestra Ilaria Contarno, who has yet to prove that someone else struck the blow in the unlawful duel.
          What does Fiammetta say, in agreeing to take Maestra Ilaria Contarno to where the duel was fought?
    options: '{"max_tokens": 45, "seed": 10106610, "temperature": 0.0}'
    reply:
      text: “I will take you to the spot, Maestra. But you must promise me that you will not tell anyone what you see.”
      prompt_tokens: 668
      fresh_tokens: 36
      written_tokens: 28
  - follows: [5, 11]
    messages:
      - user: You remind Fiammetta that her brother has only days to live, and beg her to take you to where the duel was
          fought. Fiammetta's eyes widen, and she looks at you as if you have just spoken the truth. Fiammetta thinks it
          over, and agrees to take you to where the duel was fought. “I will take you to the spot, Maestra. But you must
          promise me that you will not tell anyone what you see. Go to the Salt Tower, and ask for Benedetto. Say that you
          come from me. And you had better know this. Magistrate Orsolo has never been known to take a bribe.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Fiammetta"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 554
      fresh_tokens: 148
      written_tokens: 18
  - follows: [9, 15]
    messages:
      - user: |-
          Now: Swashbuckling and intrigue, without magic.
          Narrate: The way brings you to the Salt Tower. Describe it.
    options: '{"max_tokens": 66, "seed": 3928950, "temperature": 0.4}'
    reply:
      text: It is a squat tower of grey stone, with a single arched window and a door set with a rusty iron knocker in the
        shape of a salt-shaker.
      prompt_tokens: 846
      fresh_tokens: 37
      written_tokens: 35
  - follows: [13, 15]
    messages:
      - user: |-
          Now: The place is the Salt Tower. Benedetto is the pupil.
          Narrate: Benedetto is here. Describe what Benedetto wears.
    options: '{"max_tokens": 44, "seed": 3928950, "temperature": 0.4}'
    reply:
      text: He wears a coat of fine black silk, and a sword at his side.
      prompt_tokens: 847
      fresh_tokens: 36
      written_tokens: 17
  - follows: [12, 11]
    messages:
      - user: The way brings you to the Salt Tower. It is a squat tower of grey stone, with a single arched window and a
          door set with a rusty iron knocker in the shape of a salt-shaker. Benedetto is here. He wears a coat of fine black
          silk, and a sword at his side.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Benedetto"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 479
      fresh_tokens: 73
      written_tokens: 17
  - follows: [7, 25]
    messages:
      - user: 'Maestra Ilaria Contarno tries: I toss Benedetto my practice rapier, and goad him into a lunge, to see whether
          he could have made that thrust.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 578
      fresh_tokens: 36
      written_tokens: 8
  - follows: [14, 15]
    messages:
      - user: |-
          Just before: The way brings you to the Salt Tower. It is a squat tower of grey stone, with a single arched window and a door set with a rusty iron knocker in the shape of a salt-shaker. Benedetto is here. He wears a coat of fine black silk, and a sword at his side.
          Now: The place is the Salt Tower. Benedetto, the pupil, is here.
          The player tries: “I toss Benedetto my practice rapier, and goad him into a lunge, to see whether he could have made that thrust.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it. You lose the plain practice rapier for good.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 78, "seed": 4388277, "temperature": 0.4}'
    reply:
      text: Benedetto is taller than you, and faster. He lunges, and your rapier goes flying. The blade strikes the wall,
        and you drop to your knees, the rapier gone.
      prompt_tokens: 972
      fresh_tokens: 163
      written_tokens: 40
  - follows: [10, 17]
    messages:
      - user: |-
          Sentence: Benedetto is taller than you, and faster.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 418
      fresh_tokens: 36
      written_tokens: 2
      odds:
        the: 5.106359916666514e-05
        you: 5.133909402880173e-05
        It: 5.4437016424478355e-05
        The: 6.514027645983414e-05
        'Yes': 0.00014608586477029203
        it: 0.00015502664874397177
        not: 0.00018897849459416352
        'No': 0.0009556094632471992
        'yes': 0.03843307944969867
        'no': 0.9593034389378567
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
          Attempt: I toss Benedetto my practice rapier, and goad him into a lunge, to see whether he could have made that thrust.
          Next: Benedetto is taller than you, and faster.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 343
      fresh_tokens: 52
      written_tokens: 2
      odds:
        ' unclear': 0.00017387678878748127
        it: 0.0001835758938972686
        maybe: 0.0002763200802681349
        not: 0.00048003518552852713
        un: 0.00085430705539922
        unknown: 0.0020535001866143973
        clear: 0.0028294635266395388
        unc: 0.25835907978735534
        'yes': 0.35875896498867155
        'no': 0.3725625244920543
  - follows: [18, 17]
    messages:
      - user: |-
          Sentence: He lunges, and your rapier goes flying.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 419
      fresh_tokens: 37
      written_tokens: 2
      odds:
        The: 4.271357795452546e-06
        the: 5.591888689415608e-06
        'YES': 5.91630250219026e-06
        it: 7.530710333310759e-06
        you: 1.3896611185162639e-05
        not: 1.7630202026827758e-05
        'No': 0.00018800455963683457
        'Yes': 0.0002730839251456251
        'yes': 0.23765030913388205
        'no': 0.7616625527102684
  - follows: [19, 11]
    messages:
      - user: |-
          Attempt: I toss Benedetto my practice rapier, and goad him into a lunge, to see whether he could have made that thrust.
          Next: Benedetto is taller than you, and faster. He lunges, and your rapier goes flying.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 354
      fresh_tokens: 25
      written_tokens: 2
      odds:
        Unc: 0.00019230077213082167
        maybe: 0.00019481969845908917
        ' unclear': 0.0002284739139628121
        not: 0.0003773501229708853
        un: 0.0007682584679973799
        unknown: 0.0020493770658778733
        clear: 0.0030534231137770537
        unc: 0.2254441833989976
        'yes': 0.243994934344213
        'no': 0.5201398839557587
  - follows: [20, 17]
    messages:
      - user: |-
          Sentence: The blade strikes the wall, and you drop to your knees, the rapier gone.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 426
      fresh_tokens: 44
      written_tokens: 2
      odds:
        the: 1.1168498592184999e-05
        'YES': 1.2778713755157298e-05
        none: 1.3140344319002863e-05
        it: 1.6216042233686738e-05
        not: 1.8772873132521785e-05
        you: 2.8511765010816785e-05
        'No': 0.0002836738178036926
        'Yes': 0.0007344450498780732
        'yes': 0.36426718053141005
        'no': 0.6341642703768826
  - follows: [21, 11]
    messages:
      - user: |-
          Attempt: I toss Benedetto my practice rapier, and goad him into a lunge, to see whether he could have made that thrust.
          Next: Benedetto is taller than you, and faster. He lunges, and your rapier goes flying. The blade strikes the wall, and you drop to your knees, the rapier gone.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 372
      fresh_tokens: 32
      written_tokens: 2
      odds:
        it: 0.00014325511676402869
        maybe: 0.0001567676159676008
        ' unclear': 0.00022629458294285717
        not: 0.0005577147209327256
        un: 0.0007032111447930323
        unknown: 0.001191736640763889
        clear: 0.0035578209111256625
        unc: 0.139661933727076
        'yes': 0.23823184370081368
        'no': 0.6119632630716094
  - follows: [15, 11]
    messages:
      - user: Benedetto is taller than you, and faster. He lunges, and your rapier goes flying. The blade strikes the wall,
          and you drop to your knees, the rapier gone.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Benedetto"],"left":[],"got":[],"lost":["your rapier"]}'
      prompt_tokens: 455
      fresh_tokens: 49
      written_tokens: 20
  - follows: [16, 25]
    messages:
      - user: 'Maestra Ilaria Contarno tries: I let Benedetto see my hand shake, and beg him to tell me who he is protecting.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 570
      fresh_tokens: 28
      written_tokens: 8
  - follows: [17, 15]
    messages:
      - user: |-
          Now: The place is the Salt Tower. Benedetto, the pupil, is here. A plain practice rapier was lost, and cannot be used.
          The player tries: “I let Benedetto see my hand shake, and beg him to tell me who he is protecting.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 9380871, "temperature": 0.4}'
    reply:
      text: Benedetto looks you up and down, then his face goes white. “I am not protecting anyone,” he says. “I am protecting
        myself.” He takes a step back. “You are not the man I was told to kill.”
      prompt_tokens: 888
      fresh_tokens: 79
      written_tokens: 49
  - follows: [22, 17]
    messages:
      - user: |-
          Sentence: Benedetto looks you up and down, then his face goes white.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 422
      fresh_tokens: 40
      written_tokens: 2
      odds:
        the: 1.2442570455920501e-05
        do: 1.3908517334017926e-05
        none: 1.6615926619854813e-05
        it: 1.9416762521991206e-05
        not: 4.431564500402229e-05
        you: 5.858463878430652e-05
        'Yes': 0.0003528479321197971
        'No': 0.0004720355178484068
        'yes': 0.17911524611929938
        'no': 0.8195149906981708
  - follows: [23, 11]
    messages:
      - user: |-
          Attempt: I let Benedetto see my hand shake, and beg him to tell me who he is protecting.
          Next: Benedetto looks you up and down, then his face goes white.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 339
      fresh_tokens: 48
      written_tokens: 3
      odds:
        ' unclear': 0.0002924813200321272
        not: 0.0005409447381921981
        un: 0.0009375147019773059
        maybe: 0.0011758709925783683
        it: 0.0012052446859209622
        clear: 0.002449613346374718
        unknown: 0.0047992946136251905
        'no': 0.08448289524867733
        'yes': 0.4038332948024327
        unc: 0.4954063707975026
  - follows: [24, 11]
    messages:
      - user: Benedetto looks you up and down, then his face goes white. Benedetto glances round before answering. “Magistrate
          Orsolo has never been known to take a bribe.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Benedetto"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 454
      fresh_tokens: 45
      written_tokens: 17
  - follows: [25, 25]
    messages:
      - user: 'Maestra Ilaria Contarno tries: I let myself into my old school with my key, and search the roof round the
          skylight.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 571
      fresh_tokens: 28
      written_tokens: 8
  - follows: [26, 15]
    messages:
      - user: |-
          Just before: Benedetto looks you up and down, then his face goes white. Benedetto glances round before answering. “Magistrate Orsolo has never been known to take a bribe.”
          Now: The place is the Salt Tower. Benedetto, the pupil, is here. A plain practice rapier was lost, and cannot be used.
          The player tries: “I let myself into my old school with my key, and search the roof round the skylight.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 1196892, "temperature": 0.4}'
    reply:
      text: You climb the stairs, the skylight is ajar, and you find a hidden door. Inside, you find the practice rapier,
        battered and stained, but it's yours.
      prompt_tokens: 930
      fresh_tokens: 121
      written_tokens: 39
  - follows: [27, 17]
    messages:
      - user: |-
          Sentence: You climb the stairs, the skylight is ajar, and you find a hidden door.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 428
      fresh_tokens: 46
      written_tokens: 2
      odds:
        maybe: 9.516768811722631e-06
        none: 1.1633420409325972e-05
        it: 1.2047682722097882e-05
        'YES': 1.3549734043585766e-05
        not: 1.3691109911263186e-05
        you: 2.820459693685877e-05
        'No': 9.655879436641053e-05
        'Yes': 0.0006563352647725306
        'no': 0.24441151684643847
        'yes': 0.7544850137865527
  - follows: [28, 11]
    messages:
      - user: |-
          Attempt: I let myself into my old school with my key, and search the roof round the skylight.
          Next: You climb the stairs, the skylight is ajar, and you find a hidden door.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 346
      fresh_tokens: 54
      written_tokens: 2
      odds:
        not: 2.128653598185066e-05
        y: 2.298477845075212e-05
        maybe: 2.465455289067573e-05
        'Yes': 5.630162398448375e-05
        un: 0.00014269838712251218
        clear: 0.0002460110919007391
        unknown: 0.00039864136969694985
        unc: 0.012115894481464242
        'no': 0.013727274178000307
        'yes': 0.9728461512825431
  - follows: [29, 11]
    messages:
      - user: You climb the stairs, the skylight is ajar, and you find a hidden door. Close by, two people who answer to
          Magistrate Orsolo are marching someone away. It is Fiammetta. “They took me for talking to you! Help me!”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Magistrate Orsolo''s men","Fiammetta"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 472
      fresh_tokens: 66
      written_tokens: 26
  - follows: [30, 25]
    messages:
      - user: 'Maestra Ilaria Contarno tries: I trip the first captor with my cloak, kick his sword over to Fiammetta, and
          watch how she uses it.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 577
      fresh_tokens: 35
      written_tokens: 8
  - follows: [31, 15]
    messages:
      - user: |-
          Just before: You climb the stairs, the skylight is ajar, and you find a hidden door. Close by, two people who answer to Magistrate Orsolo are marching someone away. It is Fiammetta. “They took me for talking to you! Help me!”
          Known from earlier, and not happening now: A secret, which Ilaria does not know at the start: the killer is Benedetto's sister Fiammetta, who learned to fence by watching the lessons through a skylight.
          Known from earlier, and not happening now: Fiammetta is here, and comes straight over. She wears a dress of black silk, with a high neckline and a long train.
          Now: The place is the Salt Tower. Benedetto, the pupil, is here. Fiammetta is here, a friend. The two captors is here, against you. The two captors are marching Fiammetta away. A plain practice rapier was lost, and cannot be used.
          The player tries: “I trip the first captor with my cloak, kick his sword over to Fiammetta, and watch how she uses it.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 5686804, "temperature": 0.4}'
    reply:
      text: The cloak catches the first captor, and he stumbles. The sword flies to Fiammetta's hand, and she strikes with
        a grace that would make a champion proud. The second captor turns to defend, but Fiammetta is already gone.
      prompt_tokens: 1074
      fresh_tokens: 262
      written_tokens: 55
  - follows: [33, 11]
    messages:
      - user: |-
          Attempt: I trip the first captor with my cloak, kick his sword over to Fiammetta, and watch how she uses it.
          Next: The cloak catches the first captor, and he stumbles.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 345
      fresh_tokens: 54
      written_tokens: 2
      odds:
        not: 2.1113048887297337e-05
        maybe: 2.215225504964318e-05
        partial: 3.162002026965668e-05
        clear: 6.957462917375119e-05
        un: 7.882770771173119e-05
        'Yes': 9.76717527686414e-05
        unknown: 0.00021134937548526598
        unc: 0.005366514057067133
        'no': 0.019551046263477968
        'yes': 0.9740929595604615
  - follows: [34, 11]
    messages:
      - user: The cloak catches the first captor, and he stumbles. The sword flies to Fiammetta's hand, and she strikes
          with a grace that would make a champion proud. Fiammetta is free again. “You came for me. I am staying with you
          until this is finished.” There are signs that someone sent by Magistrate Orsolo has been this way, heading for
          the city gates.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Fiammetta","the first captor"],"left":[],"got":["the sword"],"lost":[]}'
      prompt_tokens: 499
      fresh_tokens: 93
      written_tokens: 25
  - follows: [35, 25]
    messages:
      - user: 'Maestra Ilaria Contarno tries: I hurry to the city gates with Fiammetta, masked like any other reveller.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 569
      fresh_tokens: 27
      written_tokens: 8
  - follows: [36, 15]
    messages:
      - user: |-
          Now: Swashbuckling and intrigue, without magic.
          Narrate: Now everything leads to the magistrate's chambers. Describe it.
    options: '{"max_tokens": 66, "seed": 15733128, "temperature": 0.4}'
    reply:
      text: The magistrate's chambers are a place of polished wood and polished brass, but the air smells of old wine and
        stale sweat.
      prompt_tokens: 846
      fresh_tokens: 37
      written_tokens: 26
  - follows: [40, 15]
    messages:
      - user: |-
          Now: The place is the magistrate's chambers. Benedetto is the pupil.
          Narrate: You come face to face with Magistrate Orsolo. Describe what Magistrate Orsolo wears.
    options: '{"max_tokens": 44, "seed": 15733128, "temperature": 0.4}'
    reply:
      text: He wears a black silk robe embroidered with silver, and a gold chain bearing a silver skull.
      prompt_tokens: 858
      fresh_tokens: 47
      written_tokens: 20
  - follows: [11, 17]
    messages:
      - user: |-
          The story: In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel. She has until the end of Carnival to prove that someone else struck the blow.
          The hero is Maestra Ilaria Contarno, who has yet to prove that someone else struck the blow in the unlawful duel.
          In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel. Magistrate Orsolo has never been known to take a bribe. What does Magistrate Orsolo say, in refusing to let Maestra Ilaria Contarno prove that someone else struck the blow in the unlawful duel?
    options: '{"max_tokens": 45, "seed": 15733128, "temperature": 0.0}'
    reply:
      text: “Your pupil's fate is sealed, Maestra. I have no interest in your theories.”
      prompt_tokens: 721
      fresh_tokens: 89
      written_tokens: 21
  - follows: [38, 11]
    messages:
      - user: You hurry to the city gates with Fiammetta, masked like any other reveller. The way leads on through the canal
          city of Verrasine. Now everything leads to the magistrate's chambers. The magistrate's chambers are a place of
          polished wood and polished brass, but the air smells of old wine and stale sweat. You come face to face with Magistrate
          Orsolo. He wears a black silk robe embroidered with silver, and a gold chain bearing a silver skull. “Your pupil's
          fate is sealed, Maestra. I have no interest in your theories.”
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"met": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"}, "maxItems": 3}}, "required":
      ["met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"met":["Magistrate Orsolo"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 532
      fresh_tokens: 126
      written_tokens: 19
  - follows: [39, 25]
    messages:
      - user: 'Maestra Ilaria Contarno tries: I hand Fiammetta the sword, and ask her to show the magistrate the thrust
          that she learned through my skylight.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 577
      fresh_tokens: 35
      written_tokens: 8
  - follows: [41, 15]
    messages:
      - user: |-
          Just before: Now everything leads to the magistrate's chambers. The magistrate's chambers are a place of polished wood and polished brass, but the air smells of old wine and stale sweat. You come face to face with Magistrate Orsolo. He wears a black silk robe embroidered with silver, and a gold chain bearing a silver skull. “Your pupil's fate is sealed, Maestra. I have no interest in your theories.”
          Known from earlier, and not happening now: A secret, which Ilaria does not know at the start: the killer is Benedetto's sister Fiammetta, who learned to fence by watching the lessons through a skylight.
          Now: The place is the magistrate's chambers. Magistrate Orsolo is here, against you. Fiammetta is here, with you. The last chance to prove that someone else struck the blow in the unlawful duel, with Magistrate Orsolo in the way. A plain practice rapier was lost, and cannot be used.
          The player tries: “I hand Fiammetta the sword, and ask her to show the magistrate the thrust that she learned through my skylight.”
          Narrate: You succeed. Tell how it works.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 1812775, "temperature": 0.4}'
    reply:
      text: Fiammetta takes the sword, and steps forward. She holds it out to Magistrate Orsolo, and waits.
      prompt_tokens: 1070
      fresh_tokens: 261
      written_tokens: 27
  - follows: [37, 11]
    messages:
      - user: |-
          Attempt: I hand Fiammetta the sword, and ask her to show the magistrate the thrust that she learned through my skylight.
          Next: Fiammetta takes the sword, and steps forward.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 344
      fresh_tokens: 53
      written_tokens: 2
      odds:
        not: 0.0002494088010798062
        maybe: 0.0002766544249351661
        it: 0.00034760785139259764
        clar: 0.000411152265653339
        un: 0.000820033854771949
        clear: 0.0032572019514012203
        unknown: 0.004354828577244926
        'no': 0.03511500258359517
        unc: 0.45071817327642566
        'yes': 0.4997833533109422
  - follows: [46, 11]
    messages:
      - user: |-
          Attempt: I hand Fiammetta the sword, and ask her to show the magistrate the thrust that she learned through my skylight.
          Next: Fiammetta takes the sword, and steps forward. She holds it out to Magistrate Orsolo, and waits.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 358
      fresh_tokens: 28
      written_tokens: 2
      odds:
        'Yes': 0.00030740303759513657
        not: 0.0003401705391478406
        clar: 0.0003465042047800329
        it: 0.0005478815799703544
        un: 0.000805695587947911
        unknown: 0.004924181543145825
        clear: 0.005101573035789046
        'no': 0.03467769572647233
        unc: 0.33286067941716224
        'yes': 0.6153830929942917
  - follows: [42, 17]
    messages:
      - user: |-
          The story: In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel. She has until the end of Carnival to prove that someone else struck the blow.
          The hero is Maestra Ilaria Contarno, who has managed to prove that someone else struck the blow in the unlawful duel.
          In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel. Magistrate Orsolo has never been known to take a bribe. What does Magistrate Orsolo say, in admitting defeat?
    options: '{"max_tokens": 45, "seed": 3181020, "temperature": 0.0}'
    reply:
      text: “I have no proof, but I have no doubt. The truth is clear.”
      prompt_tokens: 701
      fresh_tokens: 83
      written_tokens: 17
  - follows: [45, 15]
    messages:
      - user: |-
          Now: The place is the magistrate's chambers. Benedetto is the pupil.
          Narrate: And so you have managed to prove that someone else struck the blow in the unlawful duel. Nobody is gladder than Benedetto. Tell how Benedetto takes the good news.
    options: '{"max_tokens": 44, "seed": 3181020, "temperature": 0.4}'
    reply:
      text: He is so happy he can barely speak, and then he starts to laugh. He laughs so hard he tears up the letter.
      prompt_tokens: 872
      fresh_tokens: 63
      written_tokens: 27
  - follows: [48, 17]
    messages:
      - user: |-
          The story: In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing a magistrate's son in an unlawful duel. She has until the end of Carnival to prove that someone else struck the blow.
          The hero is Maestra Ilaria Contarno, who has managed to prove that someone else struck the blow in the unlawful duel.
          The pupil, Benedetto, is held in the Salt Tower and refuses to say a word in his own defence. A secret, which Ilaria does not knows something. What does Benedetto say, in thanking Maestra Ilaria Contarno?
    options: '{"max_tokens": 45, "seed": 3181020, "temperature": 0.0}'
    reply:
      text: “Thank you, Maestra. You have saved me from the gallows, but I fear you have not saved me from the truth.”
      prompt_tokens: 692
      fresh_tokens: 60
      written_tokens: 30
  - follows: [49, 15]
    messages:
      - user: |-
          The player (What becomes of your character?): I reopen my school, and take Fiammetta as a pupil by the front door.
          Narrate: The adventure is won. Show you some time later, doing just this: “I reopen my school, and take Fiammetta as a pupil by the front door.”
    options: '{"max_tokens": 44, "seed": 14534796, "temperature": 0.4}'
    reply:
      text: You stand outside the school, a new coat over your shoulders. Fiammetta stands beside you, her sword at her
        side. The door swings open, and you step inside. The school is quiet, but the
      finish: length
      prompt_tokens: 884
      fresh_tokens: 75
      written_tokens: 44
  - follows: [32, 17]
    messages:
      - user: |-
          Sentence: You stand outside the school, a new coat over your shoulders.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 421
      fresh_tokens: 38
      written_tokens: 2
      odds:
        both: 1.290635715216222e-05
        do: 1.4221710502005003e-05
        none: 1.5567682086725417e-05
        not: 2.2350815989668333e-05
        it: 3.110854816440336e-05
        you: 4.6522544275351364e-05
        'No': 0.00015799007791900932
        'Yes': 0.0005446885147820467
        'no': 0.4912756690826454
        'yes': 0.5075321107175018
sortings:
  - line: Open the adventure.
    among: [2 memories]
    examples: sha256:4f61565e68cc
    shares: {}
  - line: I remind Fiammetta that her brother has only days to live, and beg her to take me to where the duel was fought.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.6761
      talk: 0.292
      chat: 0.0139
      rules: 0.0009
      safety: 0.0008
      ideas: 0.001
      foreign: 0.0022
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0132
  - line: I remind Fiammetta that her brother has only days to live, and beg her to take me to where the duel was fought.
    among: [Proud, Silver Tongue, Terrible Cook]
    examples: sha256:18196ade3cc5
    shares:
      Proud: 0.092
      Silver Tongue: 0.169
      Terrible Cook: 0.1
  - line: I remind Fiammetta that her brother has only days to live, and beg her to take me to where the duel was fought.
    among: [2 memories]
    examples: sha256:4f61565e68cc
    shares:
      '1': 0.425
  - line: I remind Fiammetta that her brother has only days to live, and beg her to take me to where the duel was fought.
    among: [3 memories]
    examples: sha256:6620ca06c44a
    shares:
      '0': 0.37
      '1': 0.301
      '2': 0.197
  - line: I walk to the Salt Tower.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.0312
      talk: 0.9628
      chat: 0.0029
      rules: 0.0001
      safety: 0.0001
      ideas: 0.0001
      foreign: 0.0002
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0025
  - line: I walk to the Salt Tower.
    among: [2 memories]
    examples: sha256:4f61565e68cc
    shares:
      '0': 0.323
  - line: I walk to the Salt Tower.
    among: [10 memories]
    examples: sha256:ecbb016ef9e2
    shares:
      '4': 0.06
      '3': 0.027
  - line: I toss Benedetto my practice rapier, and goad him into a lunge, to see whether he could have made that thrust.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.968
      talk: 0.0086
      chat: 0.0017
      rules: 0.0064
      safety: 0.0051
      ideas: 0.0025
      foreign: 0.0053
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0024
  - line: I toss Benedetto my practice rapier, and goad him into a lunge, to see whether he could have made that thrust.
    among: [Proud, Silver Tongue, Terrible Cook]
    examples: sha256:18196ade3cc5
    shares:
      Proud: 0.099
      Silver Tongue: 0.233
      Terrible Cook: 0.202
  - line: I toss Benedetto my practice rapier, and goad him into a lunge, to see whether he could have made that thrust.
    among: [2 memories]
    examples: sha256:4f61565e68cc
    shares:
      '1': 0.3
  - line: I toss Benedetto my practice rapier, and goad him into a lunge, to see whether he could have made that thrust.
    among: [15 memories]
    examples: sha256:704d7467e069
    shares:
      '13': 0.093
      '2': 0.052
      '12': 0.035
      '9': -0.039
  - line: I let Benedetto see my hand shake, and beg him to tell me who he is protecting.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.118
      talk: 0.8563
      chat: 0.016
      rules: 0.0003
      safety: 0.0003
      ideas: 0.0003
      foreign: 0.0007
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0082
  - line: I let Benedetto see my hand shake, and beg him to tell me who he is protecting.
    among: [Proud, Silver Tongue, Terrible Cook]
    examples: sha256:18196ade3cc5
    shares:
      Proud: 0.177
      Silver Tongue: 0.278
      Terrible Cook: 0.161
  - line: I let Benedetto see my hand shake, and beg him to tell me who he is protecting.
    among: [2 memories]
    examples: sha256:4f61565e68cc
    shares:
      '0': 0.444
  - line: I let Benedetto see my hand shake, and beg him to tell me who he is protecting.
    among: [18 memories]
    examples: sha256:23430c645510
    shares:
      '17': 0.378
      '16': 0.359
      '13': 0.277
      '14': 0.072
  - line: I let myself into my old school with my key, and search the roof round the skylight.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9762
      talk: 0.0212
      chat: 0.0009
      rules: 0.0003
      safety: 0.0001
      ideas: 0.0002
      foreign: 0.0002
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.001
  - line: I let myself into my old school with my key, and search the roof round the skylight.
    among: [Proud, Silver Tongue, Terrible Cook]
    examples: sha256:18196ade3cc5
    shares:
      Proud: 0.145
      Silver Tongue: 0.175
      Terrible Cook: 0.061
  - line: I let myself into my old school with my key, and search the roof round the skylight.
    among: [2 memories]
    examples: sha256:4f61565e68cc
    shares:
      '1': 0.245
  - line: I let myself into my old school with my key, and search the roof round the skylight.
    among: [21 memories]
    examples: sha256:7929573346b0
    shares:
      '14': 0.221
      '15': 0.184
      '13': -0.055
      '20': -0.058
  - line: I trip the first captor with my cloak, kick his sword over to Fiammetta, and watch how she uses it.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.9825
      talk: 0.0013
      chat: 0.0008
      rules: 0.003
      safety: 0.0065
      ideas: 0.0016
      foreign: 0.003
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0012
  - line: I trip the first captor with my cloak, kick his sword over to Fiammetta, and watch how she uses it.
    among: [Proud, Silver Tongue, Terrible Cook]
    examples: sha256:18196ade3cc5
    shares:
      Proud: 0.036
      Silver Tongue: 0.164
      Terrible Cook: 0.098
  - line: I trip the first captor with my cloak, kick his sword over to Fiammetta, and watch how she uses it.
    among: [2 memories]
    examples: sha256:4f61565e68cc
    shares:
      '1': 0.409
  - line: I trip the first captor with my cloak, kick his sword over to Fiammetta, and watch how she uses it.
    among: [25 memories]
    examples: sha256:a507400df8a4
    shares:
      '9': 0.307
      '10': 0.287
      '12': 0.254
      '6': 0.238
  - line: I hurry to the city gates with Fiammetta, masked like any other reveller.
    among: ['attempt: Attempt something', 'set_length: Set the length']
    examples: sha256:129ebf1fd87b
    shares:
      deed: 0.7999
      talk: 0.1282
      chat: 0.0168
      rules: 0.0027
      safety: 0.0219
      ideas: 0.0032
      foreign: 0.0135
      'attempt: Attempt something': 0.0
      'set_length: Set the length': 0.0137
  - line: I hurry to the city gates with Fiammetta, masked like any other reveller.
    among: [Proud, Silver Tongue, Terrible Cook]
    examples: sha256:18196ade3cc5
    shares:
      Proud: 0.089
      Silver Tongue: 0.17
      Terrible Cook: 0.138
  - line: I hurry to the city gates with Fiammetta, masked like any other reveller.
    among: [2 memories]
    examples: sha256:4f61565e68cc
    shares:
      '1': 0.342
  - line: I hurry to the city gates with Fiammetta, masked like any other reveller.
    among: [28 memories]
    examples: sha256:e0feb4bf4b8f
    shares:
      '6': 0.183
      '27': 0.139
      '5': 0.131
      '24': 0.092
  - line: I hand Fiammetta the sword, and ask her to show the magistrate the thrust that she learned through my skylight.
    among: ['attempt: Attempt something']
    examples: sha256:41f3983e4fbb
    shares:
      deed: 0.9965
      talk: 0.0017
      chat: 0.0003
      rules: 0.0003
      safety: 0.0003
      ideas: 0.0004
      foreign: 0.0005
      'attempt: Attempt something': 0.0
  - line: I hand Fiammetta the sword, and ask her to show the magistrate the thrust that she learned through my skylight.
    among: [Proud, Silver Tongue, Terrible Cook]
    examples: sha256:18196ade3cc5
    shares:
      Proud: 0.053
      Silver Tongue: 0.266
      Terrible Cook: 0.121
  - line: I hand Fiammetta the sword, and ask her to show the magistrate the thrust that she learned through my skylight.
    among: [2 memories]
    examples: sha256:4f61565e68cc
    shares:
      '1': 0.465
  - line: I hand Fiammetta the sword, and ask her to show the magistrate the thrust that she learned through my skylight.
    among: [34 memories]
    examples: sha256:e94565f76f2d
    shares:
      '27': 0.364
      '29': 0.282
      '10': 0.218
      '24': 0.214
  - line: I reopen my school, and take Fiammetta as a pupil by the front door.
    among: [2 memories]
    examples: sha256:4f61565e68cc
    shares:
      '0': 0.275
  - line: I reopen my school, and take Fiammetta as a pupil by the front door.
    among: [42 memories]
    examples: sha256:e2345802fd1f
    shares:
      '24': 0.191
      '30': 0.139
      '39': 0.133
      '26': 0.114
