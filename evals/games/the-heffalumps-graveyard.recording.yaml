# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is The Heffalumps Graveyard. Children on the edge of growing up carry their worn-out toys through a dreamland made of giant old playthings, towards the graveyard where toys rest. The China Doll, a pirate, hunts them for spare parts. A refined black dog, Mr Sausages, keeps the gate. The voice is a wry, warm storybook.

          There is one player. Always call the player "you".
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Your childhood is nearly over. While you sleep, your spirit walks beside your toy, which is solid and real here, on its
          last journey. The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown
          enormous.
          Bring your old toy to its resting place, and keep it from the China Doll, who steals spare parts.
          The player (A treasured toy): A Stretch Armstrong, leaking slightly.
          The player says that Noodle is good for reach and resist wounds.
          The player's toy is Noodle. A Stretch Armstrong, leaking slightly.
          Scene: The plastic dinosaur stampede
          Narrate: Describe a road through the land of dreams, where children walk beside their worn-out toys. The plastic dinosaur stampede blocks the children's road. The ground rattles, and a bright green herd comes over the hill. Describe how it looks and sounds. Short sentences, at most 45 words in all.
    options: '{"max_tokens": 110, "seed": 16673132, "temperature": 0.6}'
    reply:
      text: The road is wide with plastic dinosaurs, their eyes flashing. They thunder past, trampling the dreamscape. Their
        green hides shimmer, like a sea of jungle grass. The herd is deep, its breath a roar that shakes the earth. The
        sky darkens as the stampede passes, leaving only the sound of distant thunder.
      prompt_tokens: 451
      fresh_tokens: 354
      written_tokens: 67
  - follows: [1, 3]
    messages:
      - user: |-
          The player tries: “I tie Noodle between two trees and try to trip the dinosaurs up.”
          Narrate: You fail to get past “The plastic dinosaur stampede”, and the China Doll draws nearer. Tell how. Call the player "you". Short sentences, at most 25 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 13324326, "temperature": 0.6}'
    reply:
      text: You tie Noodle between trees, but the stampede crashes through, sending you sprawling. The China Doll watches,
        her eyes gleaming, her claws clicking as she approaches, her breath a whispered promise of parts.
      prompt_tokens: 597
      fresh_tokens: 80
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
          Sentence: You tie Noodle between trees, but the stampede crashes through, sending you sprawling.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 426
      fresh_tokens: 44
      written_tokens: 2
      odds:
        it: 8.579353470199052e-06
        both: 1.0508436195423707e-05
        not: 1.1506838074122934e-05
        the: 1.2523546432664842e-05
        'YES': 1.4579726896653833e-05
        you: 2.5142354895521788e-05
        'No': 0.00020977364947446172
        'Yes': 0.0009120950518578615
        'no': 0.4349209980741724
        'yes': 0.563560018740023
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
          Attempt: I tie Noodle between two trees and try to trip the dinosaurs up.
          Next: You tie Noodle between trees, but the stampede crashes through, sending you sprawling.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 338
      fresh_tokens: 47
      written_tokens: 2
      odds:
        'No': 0.00011158283883044743
        maybe: 0.00013907145002194985
        unlikely: 0.00018344131318037593
        unknown: 0.00021592170925059938
        not: 0.0005512786558069953
        un: 0.0007995960278396338
        clear: 0.0012036715951874207
        unc: 0.09000250839715031
        'yes': 0.11809189113284231
        'no': 0.7861969424412931
  - follows: [4, 11]
    messages:
      - user: |-
          Attempt: I tie Noodle between two trees and try to trip the dinosaurs up.
          Next: You tie Noodle between trees, but the stampede crashes through, sending you sprawling. The China Doll watches, her eyes gleaming, her claws clicking as she approaches, her breath a whispered promise of parts.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 363
      fresh_tokens: 39
      written_tokens: 2
      odds:
        it: 0.0002623131130730228
        Unc: 0.00026254686779834653
        ' unclear': 0.0003243629227097011
        not: 0.0005009860677063979
        un: 0.0007717329213968772
        unknown: 0.0008346682803978371
        clear: 0.0037967627201400513
        unc: 0.24623700625672323
        'yes': 0.34194056996624733
        'no': 0.4001657478188231
searches:
  - question: the land of dreams
    k: 1
    rules: sha256:9e9be592912b
    found:
      - heading: The land of dreams
        text: |-
          Your childhood is nearly over. While you sleep, your spirit walks beside your toy, which is solid and real here, on its
          last journey. The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown
          enormous.
        source: the-heffalumps-graveyard.md
sortings:
  - line: I tie Noodle between two trees and try to trip the dinosaurs up.
    among: ['Yes']
    examples: sha256:5a10638f570f
    shares:
      'Yes': 0.163
  - line: I tie Noodle between two trees and try to trip the dinosaurs up.
    among: ['Yes']
    examples: sha256:0c699e05f09a
    shares:
      'Yes': 0.079
grades:
  - asked: line
    of: sha256:a506bdcb6b9a
    by: local
    score: 0.73
    why: it takes up “Describe a road through the land of dreams, where children walk beside their worn-out toys. The plastic
      dinosaur stampede blocks the children's road. The ground rattles, and a bright green herd comes over the hill. Describe
      how it looks and sounds.”
  - asked: agency
    of: sha256:a506bdcb6b9a
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:a506bdcb6b9a
    by: local
    score: 0.65
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:efb9d1fd88a0
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:efb9d1fd88a0
    by: local
    score: 0.65
    why: it takes up “I tie Noodle between two trees and try to trip the dinosaurs up.”
  - asked: agency
    of: sha256:efb9d1fd88a0
    by: local
    score: 0.64
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:efb9d1fd88a0
    by: local
    score: 0.72
    why: no sentence is much like an earlier one
