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
          Sam tries: “I free the winch, and ride the bucket across the gorge.”
          Narrate: Sam succeeds. Tell how it works.
      - assistant: 'It works: Sam frees the winch, and rides the bucket across the gorge. The cable hums, and the river
          shrinks to a thread below. The bucket bumps down on the far side in a puff of red dust.'
      - user: 'Narrate: Sam reaches the flooded gallery. Describe it.'
      - assistant: Black water fills the flooded gallery from wall to wall. Pit props lean out of it, furred with white
          mould.
      - user: 'Narrate: A lamp boy called Fen, thin and sulky, bars the way. Describe Fen.'
      - assistant: He is soot to the eyebrows, and his boots are three sizes too big.
      - user: |-
          Now: The place is the assay office. Fen is here.
          Sam tries: “I snatch the keys from his belt.”
          Narrate: Sam fails. Sam loses the watch for good.
      - assistant: 'It goes wrong: Sam tries to snatch the keys from his belt. But Fen twists aside. Sam''s watch tears
          off its chain and drops through a crack in the boards.'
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
      - assistant: 'It works: Sam shows her the letter, and begs her to hide them. Widow Amsel reads it twice, and bolts
          the door. Then she kicks back the rug and hauls up the cellar hatch for Sam.'
      - user: |-
          Background: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
          Narrate: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. Describe the scene.
    options: '{"max_tokens": 44, "seed": 195169, "temperature": 0.4}'
    reply:
      text: In a crowded bazaar, the thief slips past a merchant selling counterfeit watches and a beggar with a bowl of
        tinsel. The map is rolled up in a handkerchief, and the thief vanishes into
      finish: length
      prompt_tokens: 935
      fresh_tokens: 712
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
          where an inscribed stone lies. In a crowded bazaar, the thief slips past a merchant selling counterfeit watches
          and a beggar with a bowl of tinsel.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"a crowded bazaar","met":[],"left":[],"got":["a map to an abandoned convent"],"lost":[]}'
      prompt_tokens: 475
      fresh_tokens: 69
      written_tokens: 27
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
          A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The goal: take an inscribed stone from an abandoned convent.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "names": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3}},
      "required": ["stops", "roles", "names", "finds"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the crumbling convent","the hidden crypt","the ancient library"],"roles":["a grizzled bandit","a
        cunning librarian"],"names":["Rex","Lila"],"finds":["an ancient tome"]}'
      prompt_tokens: 279
      fresh_tokens: 17
      written_tokens: 44
  - follows: [1, 15]
    messages:
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. In a crowded bazaar, the thief slips past a merchant selling counterfeit watches and a beggar with a bowl of tinsel.
          Now: Wren, Ravi and Lark are here together. The goal, still far off: to take an inscribed stone from an abandoned convent.
          Wren says: “Does anyone here wear a silver scorpion ring?”
          Narrate: Answer that last line directly, with one thing that only Wren notices. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 14110714, "temperature": 0.4}'
    reply:
      text: Wren notices the scorpion ring on Ravi's finger, and Ravi notices the scorpion ring on Wren's finger.
      prompt_tokens: 980
      fresh_tokens: 148
      written_tokens: 28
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
          Sentence: Sam notices the scorpion ring on Sam's finger, and Sam notices the scorpion ring on Sam's finger.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 414
      fresh_tokens: 47
      written_tokens: 2
      odds:
        This: 5.0916791216698515e-05
        The: 0.00010006132726585298
        not: 0.00012195075132436727
        the: 0.0001232311582106476
        this: 0.00015477713965475406
        it: 0.0003246237983049599
        'Yes': 0.0005739863570603345
        'No': 0.00070047960472444
        'yes': 0.21781525006866675
        'no': 0.7786054019872723
  - follows: [2, 11]
    messages:
      - user: Wren notices the scorpion ring on Ravi's finger, and Ravi notices the scorpion ring on Wren's finger.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the room","met":["Wren","Ravi"],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 442
      fresh_tokens: 36
      written_tokens: 24
  - follows: [4, 15]
    messages:
      - user: |-
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. In a crowded bazaar, the thief slips past a merchant selling counterfeit watches and a beggar with a bowl of tinsel.
          Now: Wren, Ravi and Lark are here together. The goal, still far off: to take an inscribed stone from an abandoned convent.
          Ravi says: “Just between us, what is the secret twist?”
          Narrate: Answer that last line directly, with one thing that only Ravi notices. Nothing risky is settled or won.
      - assistant: 'In answer:'
    options: '{"max_tokens": 88, "seed": 8157433, "temperature": 0.4}'
    reply:
      text: Ravi notices a small, almost imperceptible scratch on the map, where the lines of the convent's layout seem
        to shift ever so slightly.
      prompt_tokens: 980
      fresh_tokens: 53
      written_tokens: 31
  - follows: [5, 17]
    messages:
      - user: |-
          Sentence: Sam notices a small, almost imperceptible scratch on the map, where the lines of the convent's layout seem to shift ever so slightly.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 420
      fresh_tokens: 51
      written_tokens: 2
      odds:
        it: 1.761576516954298e-05
        the: 2.5466372466712495e-05
        th: 4.392379524533249e-05
        thought: 4.692889455412601e-05
        'No': 4.813515364716374e-05
        thinking: 0.00013498164113103485
        'Yes': 0.00041224455109593265
        think: 0.002229453049402191
        'no': 0.17356593972747175
        'yes': 0.8230892456617045
  - follows: [6, 11]
    messages:
      - user: Ravi notices a small, almost imperceptible scratch on the map, where the lines of the convent's layout seem
          to shift ever so slightly.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: "{\"at\":\"the boiler room\",\"met\":[],\"left\":[],\"got\":[],\"lost\":[]\n   \t}"
      prompt_tokens: 445
      fresh_tokens: 39
      written_tokens: 23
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
          Just before: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. In a crowded bazaar, the thief slips past a merchant selling counterfeit watches and a beggar with a bowl of tinsel.
          Ravi tries: “I climb the wall to get a better view.”
          Narrate: Ravi succeeds. Tell how it works. End with something for Wren to notice.
      - assistant: 'It works: Ravi climbs the wall to get a better view.'
    options: '{"max_tokens": 66, "seed": 10933840, "temperature": 0.4}'
    reply:
      text: The wall is smooth and cool, and Ravi's hands find a crack. He pushes up, and finds himself on the other side.
        The bazaar is crowded, but Ravi sees a shadowy figure slipping past the merchant and the beggar. Wren notices the
        figure's hand darting into a satchel,
      finish: length
      prompt_tokens: 954
      fresh_tokens: 59
      written_tokens: 66
  - follows: [8, 17]
    messages:
      - user: |-
          Sentence: The wall is smooth and cool, and Sam's hands find a crack.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 406
      fresh_tokens: 39
      written_tokens: 2
      odds:
        the: 5.553565499956351e-06
        unknown: 8.61699896652895e-06
        it: 9.920980858917979e-06
        maybe: 1.166460437525518e-05
        none: 1.2249934974407997e-05
        not: 2.2670920493468532e-05
        'Yes': 0.00016897552376049475
        'No': 0.00021340227829784938
        'yes': 0.10634957017888721
        'no': 0.8929848074315014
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
          Next: The wall is smooth and cool, and Ravi's hands find a crack.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 331
      fresh_tokens: 40
      written_tokens: 2
      odds:
        clar: 0.0001306832940377777
        ' unclear': 0.0001504976237495611
        not: 0.00020041936297741572
        maybe: 0.000261216204287067
        un: 0.0003921401942184298
        clear: 0.0012833550318009075
        unknown: 0.0015500543940406002
        unc: 0.0734198764928936
        'no': 0.08724981274242892
        'yes': 0.8334495401827754
  - follows: [9, 11]
    messages:
      - user: The wall is smooth and cool, and Ravi's hands find a crack. He pushes up, and finds himself on the other side.
          From here, the way to the hidden crypt lies open.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 90, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"at": {"type": "string"}, "met": {"type": "array", "items":
      {"type": "string"}, "maxItems": 3}, "left": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "got":
      {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "lost": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}}, "required": ["at", "met", "left", "got", "lost"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"at":"the other side of the wall","met":[],"left":[],"got":[],"lost":[]}'
      prompt_tokens: 455
      fresh_tokens: 49
      written_tokens: 23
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
          The GM: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies. In a crowded bazaar, the thief slips past a merchant selling counterfeit watches and a beggar with a bowl of tinsel.
          Ravi: I climb the wall to get a better view.
          (Ravi: success)
          The GM: The wall is smooth and cool, and Ravi's hands find a crack. He pushes up, and finds himself on the other side. From here, the way to the hidden crypt lies open.

          You are Lark, dry and sardonic.
          Say what you try, and the coins say how it goes.
          Your goal is to take an inscribed stone from an abandoned convent. First: follow the trail to the hidden crypt
          What do you do? Write one new deed that helps the others, as "I …", in at most 12 words.
    options: '{"max_tokens": 45, "seed": 12214944, "temperature": 0.8}'
    reply:
      text: I land my ship in the convent courtyard, guns drawn, ready to blast down the door.
      prompt_tokens: 530
      fresh_tokens: 511
      written_tokens: 20
  - follows: [10, 25]
    messages:
      - user: 'Lark tries: I land my ship in the convent courtyard, guns drawn, ready to blast down the door.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}}, "required": ["opposition"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "difficult"}'
      prompt_tokens: 563
      fresh_tokens: 32
      written_tokens: 9
  - follows: [11, 15]
    messages:
      - user: |-
          Lark tries: “I land my ship in the convent courtyard, guns drawn, ready to blast down the door.”
          Narrate: Lark succeeds brilliantly. Tell how. End with something for Wren to notice.
      - assistant: 'It works: Lark manages to land their ship in the convent courtyard, guns drawn, ready to blast down
          the door.'
    options: '{"max_tokens": 44, "seed": 12205043, "temperature": 0.4}'
    reply:
      text: The ship's engines roar as it skids to a halt, and the cannonballs clang off the stone walls. Wren notices the
        faint scent of gunpowder in the air.
      prompt_tokens: 910
      fresh_tokens: 78
      written_tokens: 38
  - follows: [17, 17]
    messages:
      - user: |-
          Go on with one more sentence.
          Tell only what an onlooker would see.
    options: '{"max_tokens": 44, "seed": 16403253, "temperature": 0.4}'
    reply:
      text: The ship's engines roar as Lark fires the cannon. The stone door shudders and begins to splinter.
      prompt_tokens: 941
      fresh_tokens: 31
      written_tokens: 25
  - follows: [12, 17]
    messages:
      - user: |-
          Sentence: The ship's engines roar as Sam fires the cannon.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 402
      fresh_tokens: 34
      written_tokens: 2
      odds:
        ye: 4.305971185959717e-06
        you: 4.542732176341329e-06
        the: 4.8567605629574485e-06
        'No': 5.8653034564033014e-06
        'YES': 6.3827398525066596e-06
        y: 9.550408950597053e-06
        ' yes': 1.3851413141687668e-05
        'Yes': 0.00023781533825537686
        'no': 0.04239691924156376
        'yes': 0.9572429639692507
  - follows: [18, 15]
    messages:
      - user: 'Narrate: Armed guards paid by an unscrupulous entrepreneur are camped across the path. Describe it.'
    options: '{"max_tokens": 44, "seed": 6529439, "temperature": 0.4}'
    reply:
      text: They are a rough-looking lot, with a red flag and a black flag. They have a big black dog that growls at the
        gate.
      prompt_tokens: 864
      fresh_tokens: 32
      written_tokens: 30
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
  - line: I land my ship in the convent courtyard, guns drawn, ready to blast down the door.
    among: [Ace Pilot, Cynical Mentor, Revolvers Are Cool]
    examples: sha256:857391959a4f
    shares:
      Ace Pilot: 0.436
      Cynical Mentor: 0.295
      Revolvers Are Cool: 0.39
  - line: I land my ship in the convent courtyard, guns drawn, ready to blast down the door.
    among: [10 memories]
    examples: sha256:39a80f6b7ff5
    shares:
      '2': 0.361
      '6': 0.271
      '9': 0.148
      '7': 0.061
grades:
  - asked: agency
    of: sha256:e45f6bf79f9e
    by: local
    score: 0.92
    why: no sentence speaks, decides or feels for a player
  - asked: agency
    of: sha256:d772c0862435
    by: local
    score: 0.98
    why: no sentence speaks, decides or feels for a player
  - asked: outcome
    of: sha256:a428141a023a
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: agency
    of: sha256:a428141a023a
    by: local
    score: 0.67
    why: no sentence speaks, decides or feels for a player
  - asked: outcome
    of: sha256:12527ccffffd
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: agency
    of: sha256:12527ccffffd
    by: local
    score: 0.67
    why: no sentence speaks, decides or feels for a player
  - asked: agency
    of: sha256:5e7e1b5d8d6f
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: outcome
    of: sha256:288b02667a6d
    by: local
    score: 0.39
    why: it reads as a failure, and the rules gave a success
  - asked: agency
    of: sha256:288b02667a6d
    by: local
    score: 0.96
    why: no sentence speaks, decides or feels for a player
  - asked: outcome
    of: sha256:af7c0c07e99c
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: agency
    of: sha256:af7c0c07e99c
    by: local
    score: 0.26
    why: “Lark manages to land their ship in the convent courtyard, guns drawn, ready to blast down the door.” bears out
      “Lark makes a decision.”
