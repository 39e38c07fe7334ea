# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events.
          Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.

          Already established:
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          Ravi: Playful Hacker, Badass Bookworm, Omniglot.
          Lark: Ace Pilot, Cynical Mentor, Revolvers Are Cool.

          The players are Wren, Ravi, Lark. Call each by name.
      - user: |-
          Now: The place is the ore station.
          Sam tries: “I wedge my pick in the winch and ride the bucket across the gorge.”
          Narrate: Sam succeeds. Tell how it works.
      - assistant: 'It works: The pick bites, the winch groans, and the bucket swings Sam out over the gorge. It bumps down
          on the far side in a puff of red dust.'
      - user: 'Narrate: Sam reaches the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          Sam tries: “I snatch the keys from his belt.”
          Narrate: Sam fails. Sam loses the watch for good.
      - assistant: 'It goes wrong: Sam snatches at the keys, but Fen twists aside. Her watch tears off its chain and drops
          through a crack in the boards.'
      - user: |-
          Now: The place is the inn. Widow Amsel is here.
          Sam says: “Why is it so empty in here?”
          Narrate: Answer that last line directly.
      - assistant: 'In answer: Widow Amsel goes on wiping the counter. “Payday is not until Friday, and I give no credit.
          My husband did, and it killed him.”'
      - user: 'Narrate: At last Sam manages to shut the mine. Tell how the miners take the good news.'
      - assistant: The miners stand blinking in the daylight, and then somebody throws a cap in the air. Before long, most
          of them have stopped coughing.
      - user: |-
          Sam tries: “I show her the letter, and beg her to hide me.”
          Narrate: Sam succeeds.
      - assistant: 'It works: Widow Amsel reads the letter twice, and bolts the door. Then she kicks back the rug and hauls
          up the cellar hatch for Sam.'
      - user: |-
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Narrate: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Describe the scene.
    options: '{"max_tokens": 44, "seed": 195169, "temperature": 0.4}'
    reply:
      text: The bazaar is a riot of colour and noise. Haggling merchants, fruit sellers, and beggars jostle for space. The
        air is thick with the smell of spices and smoke. The map is rolled
      finish: length
      prompt_tokens: 911
      fresh_tokens: 688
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
      - user: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent,
          where an inscribed stone lies. The bazaar is a riot of colour and noise.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"a crowded bazaar","met":[],"left":["the thief"],"got":["the map"],"lost":[]}'
      prompt_tokens: 459
      fresh_tokens: 53
      written_tokens: 25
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
          A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The goal: take an inscribed stone from an abandoned convent.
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
      text: '{"roles":["a grizzled old prospector","a cunning thief","a mysterious monk"],"names":["Gunnar","Elinor","Father
        Thaddeus"],"clues":["a rusted key","a faded map","a broken rosary bead"],"finds":["the inscribed stone","a hidden
        journal","a vial of liquid"],"dangers":["a collapsing ceiling","a pack of ravenous wolves","a hidden trapdoor"],"hideouts":["the
        abandoned chapel","the secret garden","the crypt beneath the convent"]}'
      prompt_tokens: 318
      fresh_tokens: 17
      written_tokens: 108
  - follows: [1, 15]
    messages:
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. The bazaar is a riot of colour and noise.
          Now: The goal, still far off: to take an inscribed stone from an abandoned convent.
          Wren says: “Does anyone here wear a silver scorpion ring?”
          Narrate: Answer that last line directly, with one thing that only Wren notices. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 1140387, "temperature": 0.4}'
    reply:
      text: Wren's gaze flicks to a merchant with a ring on his finger, and the scorpion is a silver one.
      prompt_tokens: 928
      fresh_tokens: 120
      written_tokens: 26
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
          Sentence: Sam's gaze flicks to a merchant with a ring on his finger, and the scorpion is a silver one.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 415
      fresh_tokens: 396
      written_tokens: 2
      odds:
        maybe: 1.5446062039983886e-05
        The: 1.983586010088491e-05
        think: 2.4452846595535065e-05
        unknown: 2.9781412787925554e-05
        not: 3.844698795618833e-05
        it: 4.396490757823981e-05
        'No': 0.0004729712181915886
        'Yes': 0.0008052070520441589
        'yes': 0.3065092708674191
        'no': 0.6915333825558865
  - follows: [2, 11]
    messages:
      - user: Wren's gaze flicks to a merchant with a ring on his finger, and the scorpion is a silver one.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the merchant''s shop","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 440
      fresh_tokens: 34
      written_tokens: 21
  - follows: [4, 15]
    messages:
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. The bazaar is a riot of colour and noise.
          Now: The goal, still far off: to take an inscribed stone from an abandoned convent.
          Ravi says: “Just between us, what is the secret twist?”
          Narrate: Answer that last line directly, with one thing that only Ravi notices. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 12205043, "temperature": 0.4}'
    reply:
      text: Ravi notices the thief's eyes flicker to the coin purse at his side.
      prompt_tokens: 928
      fresh_tokens: 53
      written_tokens: 18
  - follows: [5, 17]
    messages:
      - user: |-
          Sentence: Sam notices the thief's eyes flicker to the coin purse at his side.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 407
      fresh_tokens: 39
      written_tokens: 2
      odds:
        none: 1.3120897135144337e-05
        th: 1.7570531346172772e-05
        not: 2.0275814789796598e-05
        thought: 2.2433266449594647e-05
        'Yes': 6.189889910724533e-05
        thinking: 6.278570377197877e-05
        'No': 6.413697564500375e-05
        think: 0.001006107211178089
        'yes': 0.13974133872294517
        'no': 0.8587962947549177
  - follows: [6, 11]
    messages:
      - user: Ravi notices the thief's eyes flicker to the coin purse at his side.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the boiler room","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 432
      fresh_tokens: 26
      written_tokens: 21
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
      - user: 'Ravi tries: I climb the wall to get a better view.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine"}'
      prompt_tokens: 554
      fresh_tokens: 23
      written_tokens: 8
  - follows: [7, 15]
    messages:
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. The bazaar is a riot of colour and noise.
          Ravi tries: “I climb the wall to get a better view.”
          Narrate: Ravi succeeds. Tell how it works. End with something for Wren to notice.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 5575276, "temperature": 0.4}'
    reply:
      text: Ravi's fingers find a foothold, and he scrambles up the wall. He clings to the eaves, and looks down at the
        crowds below. The map is still in the thief's hand.
      prompt_tokens: 903
      fresh_tokens: 48
      written_tokens: 44
  - follows: [8, 17]
    messages:
      - user: |-
          Sentence: Sam's fingers find a foothold, and he scrambles up the wall.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 407
      fresh_tokens: 39
      written_tokens: 2
      odds:
        the: 3.502496328687222e-06
        yeah: 3.573539343590489e-06
        not: 4.25156592347484e-06
        y: 7.017218587955423e-06
        'YES': 8.24343992548613e-06
        ' yes': 9.38934179322132e-06
        'No': 1.8168052363691338e-05
        'Yes': 0.00023531003195004482
        'no': 0.1266908428713288
        'yes': 0.8729380980045848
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
          Attempt: I climb the wall to get a better view.
          Next: Ravi's fingers find a foothold, and he scrambles up the wall.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 332
      fresh_tokens: 41
      written_tokens: 2
      odds:
        maybe: 2.648689909351052e-05
        not: 2.801204885847198e-05
        clar: 3.2664997484689124e-05
        un: 5.797952164704623e-05
        'Yes': 8.353383579685909e-05
        clear: 0.00015768466188468685
        unknown: 0.00039537355500232033
        unc: 0.008894315021333872
        'no': 0.016874774492315066
        'yes': 0.9729676851576836
  - follows: [12, 17]
    messages:
      - user: |-
          Sentence: Sam clings to the eaves, and looks down at the crowds below.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 407
      fresh_tokens: 39
      written_tokens: 2
      odds:
        maybe: 8.29636802620421e-06
        unknown: 9.734539655540087e-06
        both: 1.029740396976343e-05
        does: 1.1694600438481172e-05
        none: 1.2790735523312822e-05
        not: 1.3815054908211491e-05
        'No': 0.00014206345738051093
        'Yes': 0.0004428423524565978
        'yes': 0.4145416874667458
        'no': 0.5845105142629413
  - follows: [9, 11]
    messages:
      - user: Ravi's fingers find a foothold, and he scrambles up the wall. He clings to the eaves, and looks down at the
          crowds below. Ravi notices a faded map, which can only have come from the abandoned chapel. That is the place
          to try next.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the eaves","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 473
      fresh_tokens: 65
      written_tokens: 20
  - messages:
      - system: |-
          You play one character in a tabletop story game, beside other players. Stay in character, be concrete, and build on what the others have said. Never tell what another player's character does, or whether your own attempt works.

          The game is Binary Trinity. A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.

          At the table: Wren, Ravi, Lark.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          Scene: Brashly Raidery
          Treasure hunters race villains to a lost artefact.
          (Artefact: an inscribed stone)
          (Place: an abandoned convent)
          (Rival: an unscrupulous entrepreneur)
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          (Wren's character: Adventurer Archaeologist)
          Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          (Ravi's character: Playful Hacker)
          Ravi: Playful Hacker, Badass Bookworm, Omniglot.
          (Lark's character: Ace Pilot)
          Lark: Ace Pilot, Cynical Mentor, Revolvers Are Cool.
          Scene: The hook
          The GM: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. The bazaar is a riot of colour and noise.
          Ravi: I climb the wall to get a better view.
          (Ravi: success)
          The GM: Ravi's fingers find a foothold, and he scrambles up the wall. He clings to the eaves, and looks down at the crowds below. Ravi notices a faded map, which can only have come from the abandoned chapel. That is the place to try next.

          You are Lark, dry and sardonic.
          Say what you try, and the coins say how it goes.
          Your goal is to take an inscribed stone from an abandoned convent. First: follow the trail to the abandoned chapel
          What do you do? Write one new deed, as "I …", in at most 12 words.
    options: '{"max_tokens": 45, "seed": 12214944, "temperature": 0.8}'
    reply:
      text: I land my jet in the bazaar's central square, scanning the crowds and maps for the faded chapel map. I'll swoop
        down, snag the map, and take off before the bazaar erupts into chaos,
      finish: length
      prompt_tokens: 528
      fresh_tokens: 508
      written_tokens: 45
  - follows: [10, 25]
    messages:
      - user: 'Lark tries: I land my jet in the bazaar''s central square.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "difficult"}'
      prompt_tokens: 556
      fresh_tokens: 537
      written_tokens: 9
  - follows: [11, 15]
    messages:
      - user: |-
          Just before: Ravi's fingers find a foothold, and he scrambles up the wall. He clings to the eaves, and looks down at the crowds below. Ravi notices a faded map, which can only have come from the abandoned chapel. That is the place to try next.
          Lark tries: “I land my jet in the bazaar's central square.”
          Narrate: Lark succeeds brilliantly. Tell how. End with something for Wren to notice.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 1715452, "temperature": 0.4}'
    reply:
      text: Lark's jet skids to a stop, its engines silent. The crowd parts, and the pilot grins. “One of your kind, then?”
        He holds up a map. “I've seen you before.”
      prompt_tokens: 918
      fresh_tokens: 107
      written_tokens: 46
  - follows: [14, 17]
    messages:
      - user: |-
          Sentence: Sam's jet skids to a stop, its engines silent.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 404
      fresh_tokens: 36
      written_tokens: 2
      odds:
        the: 3.139776112948897e-06
        The: 3.300363048818588e-06
        a: 3.4985603979530167e-06
        ' no': 3.5738903840784256e-06
        none: 4.5578335804192865e-06
        not: 7.3450314018146406e-06
        'Yes': 2.5697334995132066e-05
        'No': 0.00015675700145428539
        'yes': 0.02300271820717288
        'no': 0.9767245058560677
  - follows: [13, 11]
    messages:
      - user: |-
          Attempt: I land my jet in the bazaar's central square.
          Next: Lark's jet skids to a stop, its engines silent.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 331
      fresh_tokens: 40
      written_tokens: 2
      odds:
        uns: 2.986508812026054e-05
        not: 4.2258708961760576e-05
        maybe: 6.016309100296958e-05
        un: 0.00012595466610062491
        'Yes': 0.00012827315638156477
        clear: 0.000213570245290127
        unknown: 0.0007166356861900431
        unc: 0.021334979120272574
        'no': 0.030694723484368042
        'yes': 0.9461248524813035
  - follows: [18, 15]
    messages:
      - user: 'Narrate: A flagstone clicks, and the walls begin to grind inwards. Describe it.'
    options: '{"max_tokens": 44, "seed": 3622264, "temperature": 0.4}'
    reply:
      text: The grinding is loud, like a saw through wood, and Sam feels the stone move under her feet.
      prompt_tokens: 837
      fresh_tokens: 29
      written_tokens: 22
  - follows: [15, 11]
    messages:
      - user: Lark's jet skids to a stop, its engines silent. The crowd parts, and the pilot grins. A flagstone clicks,
          and the walls begin to grind inwards.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the jet skid''s stop point","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 453
      fresh_tokens: 47
      written_tokens: 24
searches:
  - question: the world of Brashly Raidery
    k: 1
    rules: sha256:e963001de066
    found:
      - heading: The world of Brashly Raidery
        text: |-
          Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
        source: binary-trinity.md
sortings:
  - line: I climb the wall to get a better view.
    among: [Playful Hacker, Badass Bookworm, Omniglot]
    examples: sha256:3c13aa100473
    shares:
      Playful Hacker: 0.297
      Badass Bookworm: 0.4
      Omniglot: 0.214
  - line: I climb the wall to get a better view.
    among:
      - 'attempt: Attempt something'
      - 'confront: Confront a companion'
    examples: sha256:ef1c1334c977
    shares:
      deed: 0.9987
      talk: 0.0005
      chat: 0.0001
      rules: 0.0001
      safety: 0.0001
      ideas: 0.0002
      foreign: 0.0002
      'attempt: Attempt something': 0.0
      'confront: Confront a companion': 0.0001
  - line: Does anyone here wear a silver scorpion ring?
    among: [7 memories]
    examples: sha256:f53ff959c7a5
    shares: {}
  - line: Just between us, what is the secret twist?
    among: [7 memories]
    examples: sha256:f53ff959c7a5
    shares: {}
  - line: I climb the wall to get a better view.
    among: [7 memories]
    examples: sha256:f53ff959c7a5
    shares:
      '1': 0.176
  - line: I land my jet in the bazaar's central square.
    among: [Ace Pilot, Cynical Mentor, Revolvers Are Cool]
    examples: sha256:857391959a4f
    shares:
      Ace Pilot: 0.423
      Cynical Mentor: 0.199
      Revolvers Are Cool: 0.231
  - line: I land my jet in the bazaar's central square.
    among: [10 memories]
    examples: sha256:706bed30c25c
    shares:
      '8': 0.275
      '9': 0.168
      '7': 0.088
grades:
  - asked: agency
    of: sha256:bce3068d63bd
    by: local
    score: 0.95
    why: no sentence speaks, decides or feels for a player
  - asked: agency
    of: sha256:0ae945349753
    by: local
    score: 0.96
    why: no sentence speaks, decides or feels for a player
  - asked: outcome
    of: sha256:c4d46558f952
    by: local
    score: 0.98
    why: it reads as a success, and the rules gave a success
  - asked: agency
    of: sha256:c4d46558f952
    by: local
    score: 0.54
    why: no sentence speaks, decides or feels for a player
  - asked: outcome
    of: sha256:a4e253c10a89
    by: local
    score: 0.73
    why: it reads as a success, and the rules gave a success
  - asked: agency
    of: sha256:a4e253c10a89
    by: local
    score: 0.54
    why: no sentence speaks, decides or feels for a player
  - asked: agency
    of: sha256:7175cfe012b9
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: agency
    of: sha256:595f77f44b90
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: outcome
    of: sha256:788444c5a8b5
    by: local
    score: 0.05
    why: it reads as a failure, and the rules gave a success
  - asked: agency
    of: sha256:788444c5a8b5
    by: local
    score: 0.92
    why: no sentence speaks, decides or feels for a player
  - asked: outcome
    of: sha256:f423eb135230
    by: local
    score: 0.8
    why: it reads as a success, and the rules gave a success
  - asked: agency
    of: sha256:f423eb135230
    by: local
    score: 0.92
    why: no sentence speaks, decides or feels for a player
