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
          Teenagers must mend time before paradox tears it apart.
          Culprit: a ruthless physics professor. Incident: an accidental trip through time. Task: uncover a government conspiracy.
          The player: Book Smart, Goth Eccentric, Bully Hunter.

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
          Background: Some young people blunder into time travel between lessons. Clocks run backwards, corridors open on other centuries, and
          each paradox pulls another thread out of spacetime.
          Narrate: At school, a ruthless physics professor causes an accidental trip through time. You must uncover a government conspiracy, but the laboratory door is ageing to rust with you shut inside. Describe the scene.
    options: '{"max_tokens": 44, "seed": 4812843, "temperature": 0.4}'
    reply:
      text: The laboratory door is a slab of metal, rusting like a skeleton, and the air inside is stale and cold. The clock
        on the wall ticks backwards, and the clock tower outside is still ticking forward. The room
      finish: length
      prompt_tokens: 881
      fresh_tokens: 740
      written_tokens: 44
  - messages:
      - system: You read a passage of a story game, and answer in a few of its own words.
      - user: |-
          The hero: I pick the lock.
          The lock gives, and you pocket the silver whistle. A ledger lies on the desk. A night porter clears his throat behind you.
          Who is on the spot with the hero, at the end of this?
      - assistant: a night porter
      - user: What object has the hero gained?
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
      - user: What object has the hero gained?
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
          At school, a ruthless physics professor causes an accidental trip through time. You must uncover a government conspiracy, but the laboratory door is ageing to rust with you shut inside. The laboratory door is a slab of metal, rusting like a skeleton.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the laboratory door
      prompt_tokens: 643
      fresh_tokens: 73
      written_tokens: 4
  - follows: [2, 29]
    messages:
      - user: |-
          At school, a ruthless physics professor causes an accidental trip through time. You must uncover a government conspiracy, but the laboratory door is ageing to rust with you shut inside. The laboratory door is a slab of metal, rusting like a skeleton.
          What sort of thing is “the laboratory door”?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: an object
      prompt_tokens: 638
      fresh_tokens: 19
      written_tokens: 3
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
          The goal: uncover a government conspiracy and end an accidental trip through time.
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 240, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"stops": {"type": "array", "items": {"type": "string"},
      "maxItems": 3}, "roles": {"type": "array", "items": {"type": "string"}, "maxItems": 3}, "names": {"type": "array",
      "items": {"type": "string"}, "maxItems": 3}, "finds": {"type": "array", "items": {"type": "string"}, "maxItems": 3}},
      "required": ["stops", "roles", "names", "finds"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"stops":["the old clock tower","the abandoned mine shaft","the secret underground chamber"],"roles":["a grizzled
        prospector","a cunning spy"],"names":["Rusty","Violet"],"finds":["a pocket watch"]}'
      prompt_tokens: 281
      fresh_tokens: 83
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
          "temporal": The kind of deed
          - an ordinary deed
          - a deed that meddles with time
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
      - user: 'Juno tries: I read the professor''s notes on the blackboard and work out how to reverse it.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 100, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"opposition": {"type": "string", "enum": ["routine",
      "difficult", "hard", "weak opponent", "able opponent", "mighty opponent"]}, "temporal": {"type": "string", "enum":
      ["an ordinary deed", "a deed that meddles with time"]}}, "required": ["opposition", "temporal"], "additionalProperties":
      false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{"opposition": "routine","temporal": "an ordinary deed"}'
      prompt_tokens: 586
      fresh_tokens: 567
      written_tokens: 17
  - follows: [1, 15]
    messages:
      - user: |-
          Just before: At school, a ruthless physics professor causes an accidental trip through time. You must uncover a government conspiracy, but the laboratory door is ageing to rust with you shut inside. The laboratory door is a slab of metal, rusting like a skeleton.
          The player tries: “I read the professor's notes on the blackboard and work out how to reverse it.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it.
      - assistant: 'It goes wrong: You try to read the professor''s notes on the blackboard and work out how to reverse
          it.'
    options: '{"max_tokens": 66, "seed": 8000655, "temperature": 0.4}'
    reply:
      text: But the chalk is too old and crumbly. You struggle to write down the equations, and the board begins to crack.
        The professor's notes fade away, and you can't make sense of them.
      prompt_tokens: 925
      fresh_tokens: 906
      written_tokens: 43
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
          Attempt: I read the professor's notes on the blackboard and work out how to reverse it.
          Next: But the chalk is too old and crumbly.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 334
      fresh_tokens: 43
      written_tokens: 2
      odds:
        unlikely: 8.952860136000559e-05
        ' unclear': 9.581815001887507e-05
        unknown: 0.00014317494401484964
        'No': 0.0002075837468629273
        not: 0.0002212526257856398
        un: 0.0004041272377723039
        clear: 0.0013541712702616125
        'yes': 0.004372444131676439
        unc: 0.06124877720615093
        'no': 0.9307921498321371
  - messages:
      - system: You improvise for the game master of a story game. You are shown what the players wrote, and then asked
          for one thing. Give something short, plain and particular, that belongs in this story and no other. Keep to what
          you are told, and make up no names.
      - user: |-
          The story: My uncle Bertil went up to the Glass Mine and never came down. Foreman Kray says that nothing is wrong.
          The hero is Sam, the surveyor, who has yet to find uncle Bertil.
          Widow Amsel keeps the inn. What does Widow Amsel say, in agreeing to help Sam?
      - assistant: “All right, I will help. Nobody else is going to look for the old fool.”
      - user: 'The hero tries this: “I ask her where Kray keeps the shift book.” It works. What does Widow Amsel say, in
          answering?'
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
          The story: A fast pulp adventure, told like a Saturday matinee. Bold heroes, colourful villains, narrow escapes and dry wit. Every scene has one vivid place and one pressing danger. Success and failure both change the situation, and the story never stalls. The heroes' words and choices belong to the players.
          The hero is Juno, who has yet to uncover a government conspiracy and end an accidental trip through time.
          What news comes, of a lie that a ruthless physics professor has spread about Juno?
    options: '{"max_tokens": 45, "seed": 8726615, "temperature": 0.0}'
    reply:
      text: The professor has told the world that Juno is a time-traveling madman, and that he has been trying to kill him.
      prompt_tokens: 1291
      fresh_tokens: 109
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
          Sentence: The professor has told the world that you are a time-traveling madman.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 425
      fresh_tokens: 27
      written_tokens: 2
      odds:
        the: 1.837407919689724e-05
        do: 1.9936963151144188e-05
        none: 2.6001362881868198e-05
        it: 4.4678766491176974e-05
        not: 6.884188031564689e-05
        you: 0.00011826332913149119
        'No': 0.0003428870862019876
        'Yes': 0.0009364325916103427
        'yes': 0.4495769490047468
        'no': 0.548179375484752
  - follows: [3, 29]
    messages:
      - user: |-
          The hero: I read the professor's notes on the blackboard and work out how to reverse it.
          You try to read the professor's notes on the blackboard and work out how to reverse it. But the chalk is too old and crumbly.
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the hero
      prompt_tokens: 646
      fresh_tokens: 76
      written_tokens: 3
searches:
  - question: the world of Timey Winey
    k: 1
    rules: sha256:9a13954b8366
    found:
      - heading: The world of Timey Winey
        text: |-
          Some young people blunder into time travel between lessons. Clocks run backwards, corridors open on other centuries, and
          each paradox pulls another thread out of spacetime.
        source: binary-trinity.md
sortings:
  - line: I read the professor's notes on the blackboard and work out how to reverse it.
    among: [Book Smart, Goth Eccentric, Bully Hunter]
    examples: sha256:278a7ebc8345
    shares:
      Book Smart: 0.359
      Goth Eccentric: 0.219
      Bully Hunter: 0.274
  - line: I read the professor's notes on the blackboard and work out how to reverse it.
    among: [5 memories]
    examples: sha256:c0e2be4d411d
    shares:
      '1': 0.303
grades:
  - asked: outcome
    of: sha256:3434c3aedeb6
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:3434c3aedeb6
    by: local
    score: 0.7
    why: it takes up “I read the professor's notes on the blackboard and work out how to reverse it.”
  - asked: agency
    of: sha256:3434c3aedeb6
    by: local
    score: 0.78
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:3434c3aedeb6
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:edba09799fd9
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:edba09799fd9
    by: local
    score: 0.92
    why: it takes up “I read the professor's notes on the blackboard and work out how to reverse it.”
  - asked: agency
    of: sha256:edba09799fd9
    by: local
    score: 0.54
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:edba09799fd9
    by: local
    score: 0.63
    why: no sentence is much like an earlier one
