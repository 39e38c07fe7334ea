# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Missing Parts. Broken robots lie in a vast scrap heap, trying to mend themselves and escape. They come in every shape, and all of them think and feel. Each part they find stirs anger, trust, hope or sorrow. The voice is gentle and a little rusty, like a fable, full of rain, small lights and ticking metal.

          The players are Ravi, Lark. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.
          Ravi (What kind of robot are you?): A lawnmower who has never stopped thinking about one particular lawn.
          Lark (What kind of robot are you?): A toy dinosaur, outgrown and very polite about it.
          Narrate: Broken robots flicker awake in a vast scrap heap. Describe the heap, and the far-off fence. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 9110548, "temperature": 0.6}'
    reply:
      text: The scrap heap is vast, with hills of dead machines. Rain drums on casings. A rusted fence looms in the distance,
        like a wall of bones.
      prompt_tokens: 383
      fresh_tokens: 237
      written_tokens: 35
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
          Sentence: Rain drums on casings.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 414
      fresh_tokens: 373
      written_tokens: 2
      odds:
        ne: 4.499774006716765e-06
        neutral: 4.72521243746251e-06
        none: 5.807965990387849e-06
        it: 6.261322357869966e-06
        ' no': 7.784854368017884e-06
        not: 1.297080462020135e-05
        you: 1.6122119052850012e-05
        'No': 0.00015046059866936071
        'yes': 0.0011267731935189716
        'no': 0.9986139535671202
  - follows: [1, 3]
    messages:
      - user: |-
          To escape whole, collect four of a kind and your missing part.
          Ravi says: “A solar panel the size of a stamp. It tingles at dawn.”
          Ravi scavenges the nine of diamonds.
          Ravi says: “I spin on the spot, shedding rust. “I can see the fence from here!””
          Lark says: “A charging socket with room for two cables.”
          Lark scavenges the ace of spades.
          Lark says: “I hum on the frequency we all share, until someone hums back.”
          Ravi says: “One good wheel. It remembers downhill.”
          Ravi offers the nine of diamonds for Lark's ace of spades.
          Lark accepts the trade.
          Ravi says: “Something clicks into place, and I play my start-up chime twice.”
          Lark says: ““I will remember this.” My lens does not leave you.”
          Lark says: “A small bell with no function at all.”
          Lark scavenges the six of diamonds.
          Lark says: “I spin on the spot, shedding rust. “I can see the fence from here!””
          Ravi says: “A gripper built to drop things on command.”
          Ravi scavenges the king of spades.
          Ravi says: “I hammer on a dead fridge until my arm rattles. “Why does nothing ever fit?””
          Lark says: “An aerial that still picks up my old workmates.”
          Lark shares with Ravi, who takes the seven of diamonds.
          Lark says: “I dim my lamp and sit close. “You can look at my wiring, if you like.””
          Ravi says: “I hold very still, and let my motor tick over.”
          Ravi says: “A clock still set for a shift that nobody works.”
          Ravi scavenges the two of clubs.
          Ravi says: “I lay my pieces in a row and count them again. It is never enough.”
          Lark says: “A handle, worn shiny by a child who used to hold it.”
          Lark scavenges the nine of hearts.
          Lark says: “I hum on the frequency we all share, until someone hums back.”
          Ravi says: “An aerial that still picks up my old workmates.”
          Ravi scavenges the queen of clubs.
          Ravi says: “I hum on the frequency we all share, until someone hums back.”
          Lark says: “A small bell with no function at all.”
          Lark scavenges the six of clubs.
          Lark says: “Something clicks into place, and I play my start-up chime twice.”
          Ravi says: “A knee that locks whenever I hurry. They knew, and fitted it anyway.”
          Ravi scavenges the ace of hearts.
          Ravi says: “My fans scream. “I was built for better than this.””
          Narrate: The robot Ravi gets out of the scrap heap, whole at last. Describe it from far off. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8337351, "temperature": 0.6}'
    reply:
      text: Ravi stands tall, a lawnmower of parts, on the edge of the heap. He looks up at the fence, still a wall of bones.
        His fans scream, and he hums a start-up chime.
      prompt_tokens: 1061
      fresh_tokens: 1061
      written_tokens: 47
  - follows: [2, 1]
    messages:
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
          Sentence: Sam stands tall, a lawnmower of parts, on the edge of the heap.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 409
      fresh_tokens: 409
      written_tokens: 2
      odds:
        unknown: 1.9023602145452566e-05
        none: 2.1073922664619125e-05
        the: 2.2442617589159686e-05
        The: 2.6511994030329065e-05
        not: 3.726189521334094e-05
        it: 4.972753474107661e-05
        'No': 0.0003003121243891718
        'Yes': 0.0005333492805710814
        'yes': 0.31168248292940015
        'no': 0.6868864793848476
  - follows: [4, 17]
    messages:
      - user: |-
          Sentence: Sam looks up at the fence, still a wall of bones.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 404
      fresh_tokens: 36
      written_tokens: 2
      odds:
        the: 8.373478808206228e-06
        a: 8.562899086444957e-06
        unknown: 9.83911994769747e-06
        it: 1.4367370754565009e-05
        none: 1.4568093631879993e-05
        not: 2.057822805176219e-05
        'No': 0.00014932416342655999
        'Yes': 0.00014988201273516093
        'yes': 0.16764988932892638
        'no': 0.831730847534541
  - follows: [5, 17]
    messages:
      - user: |-
          Sentence: Sam's fans scream, and he hums a start-up chime.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 406
      fresh_tokens: 38
      written_tokens: 2
      odds:
        ' yes': 1.554584337310066e-05
        not: 1.927036418175932e-05
        unknown: 1.9512733193226193e-05
        it: 2.3979428353194432e-05
        maybe: 2.4660949096799735e-05
        both: 2.902374475391378e-05
        'No': 0.00012655718174498737
        'Yes': 0.0007812682187380013
        'no': 0.3191296625701248
        'yes': 0.6793266548244212
searches:
  - question: the scrap heap
    k: 1
    rules: sha256:55d5202e80d1
    found:
      - heading: The scrap heap
        text: |-
          Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.
        source: missing-parts.md
grades:
  - asked: line
    of: sha256:3e70c5c1dca7
    by: local
    score: 0.67
    why: it takes up “Broken robots flicker awake in a vast scrap heap. Describe the heap, and the far-off fence.”
  - asked: agency
    of: sha256:3e70c5c1dca7
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:3e70c5c1dca7
    by: local
    score: 0.85
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:d15e6b22331d
    by: local
    score: 0.65
    why: it takes up “Ravi climbs out of the heap, whole at last.”
  - asked: agency
    of: sha256:d15e6b22331d
    by: local
    score: 0.66
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:d15e6b22331d
    by: local
    score: 0.6
    why: no sentence is much like an earlier one
