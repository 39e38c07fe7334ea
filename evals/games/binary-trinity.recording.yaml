# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game, one moment at a time. Each message ends with what has been decided. Tell all of that, briefly and in plain text, and add only what can be seen and heard as it happens. Bring in no other people, objects or events. Tell a deed by the very things that the player's words name, and not by what follows later.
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
          Background: Some young people blunder into time travel between lessons. Clocks run backwards, corridors open on other centuries, and
          each paradox pulls another thread out of spacetime.
          Narrate: At school, a ruthless physics professor causes an accidental trip through time. You must uncover a government conspiracy, but the laboratory door is ageing to rust with you shut inside. Describe the scene.
    options: '{"max_tokens": 44, "seed": 4812843, "temperature": 0.4}'
    reply:
      text: The door is ajar, and the metal is already rusty, as if the door has been standing open for years. The professor's
        lab is a mess of half-built gadgets, and the air smells of ozone and ozone
      finish: length
      prompt_tokens: 997
      fresh_tokens: 835
      written_tokens: 44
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
      prompt_tokens: 624
      fresh_tokens: 466
      written_tokens: 17
  - follows: [1, 21]
    messages:
      - user: |-
          Just before: At school, a ruthless physics professor causes an accidental trip through time. You must uncover a government conspiracy, but the laboratory door is ageing to rust with you shut inside. The door is ajar, and the metal is already rusty, as if the door has been standing open for years.
          The player tries: “I read the professor's notes on the blackboard and work out how to reverse it.”
          Narrate: You fail badly. The deed does not work. Begin with the mishap that stops it.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 44, "seed": 8000655, "temperature": 0.4}'
    reply:
      text: The notes are gone, and the board is clean as if nothing had been there.
      prompt_tokens: 1030
      fresh_tokens: 119
      written_tokens: 18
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
          Next: The notes are gone, and the board is clean as if nothing had been there.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 340
      fresh_tokens: 49
      written_tokens: 2
      odds:
        not: 5.9211711131981277e-05
        uns: 6.381732728448935e-05
        'Yes': 7.41720026193159e-05
        maybe: 0.00018945072968531504
        un: 0.0002587361532514184
        clear: 0.0004807042642312292
        unknown: 0.0013047048020966316
        unc: 0.054291451755069116
        'no': 0.08527505609002951
        'yes': 0.8569282946113143
  - follows: [4, 22]
    messages:
      - assistant: 'It goes wrong: You try to read the professor''s notes on the blackboard and work out how to reverse
          it.'
      - user: |-
          Go on with one more sentence.
          The outcome is exactly this: Juno fails badly.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 44, "seed": 11174326, "temperature": 0.4}'
    reply:
      text: You try to read the professor's notes on the blackboard and work out how to reverse it. The blackboard is blank.
      prompt_tokens: 1086
      fresh_tokens: 56
      written_tokens: 27
  - follows: [5, 11]
    messages:
      - user: |-
          Attempt: I read the professor's notes on the blackboard and work out how to reverse it.
          Next: You try to read the professor's notes on the blackboard and work out how to reverse it. The blackboard is blank.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 349
      fresh_tokens: 39
      written_tokens: 2
      odds:
        ' unclear': 0.00019742094188360474
        not: 0.00031802729778027144
        'No': 0.0003297777051985082
        unknown: 0.00034965859786124156
        incorrect: 0.0005447599445892084
        un: 0.0008769600246486252
        'yes': 0.0027951181393869565
        clear: 0.004901441857118628
        unc: 0.19474494918769922
        'no': 0.7924801669853138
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
          The hero: “I read the professor's notes on the blackboard and work out how to reverse it.”
          A ruthless physics professor is the enemy, and gloats on hearing that this failed. What does a ruthless physics professor say?
      - assistant: “
    options: '{"max_tokens": 30, "seed": 8726615, "temperature": 0.0}'
    reply:
      text: Ah, the folly of youth. You have only scratched the surface.”
      prompt_tokens: 718
      fresh_tokens: 58
      written_tokens: 15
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
          The hero: I read the professor's notes on the blackboard and work out how to reverse it.
          You try to read the professor's notes on the blackboard and work out how to reverse it. The blackboard is blank. “You have only scratched the surface.”
          Who is on the spot with the hero, at the end of this?
    options: '{"max_tokens": 24, "seed": 0, "temperature": 0.0}'
    reply:
      text: the professor
      prompt_tokens: 659
      fresh_tokens: 76
      written_tokens: 3
searches:
  - question: the world of Timey Winey
    k: 1
    rules: sha256:9aced378d8d4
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
    of: sha256:0dffb497a4ea
    by: local
    score: 0.58
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:0dffb497a4ea
    by: local
    score: 0.56
    why: it takes up “I read the professor's notes on the blackboard and work out how to reverse it.”
  - asked: agency
    of: sha256:0dffb497a4ea
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:0dffb497a4ea
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:9f0812fed73d
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:9f0812fed73d
    by: local
    score: 0.93
    why: it takes up “I read the professor's notes on the blackboard and work out how to reverse it.”
  - asked: agency
    of: sha256:9f0812fed73d
    by: local
    score: 0.54
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:9f0812fed73d
    by: local
    score: 0.62
    why: no sentence is much like an earlier one
