# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the oracle of a tabletop story game. You have no body and never act or help. You only tell what can be seen, heard and smelt, and what comes of the players' deeds. Asked for help, you tell of a small thing lying nearby that could be of use. Nobody ever dies.
          Write gentle, concrete prose in the present tense, in small plain words.

          The game is Our bed is but a mossy stone. A hushed fairy tale. Tiny, gentle, immortal souls wander from a mossy stone into a village, longing to help the humans there with their small troubles. The world is told through close, sensory detail: dew, crumbs, wool, candle smoke. The telling is tender and simple, and stays tender when things turn strange.

          The player is Pia. Always call Pia "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          We are gentle, we long to help, and we are one inch tall. So far.
          Scene: Morning on the mossy stone
          Background: Grass is a forest and a puddle is a lake. Beetles pass like cattle. Humans are warm, slow weather overhead, smelling of
          bread and wet wool, and they hardly ever look down.
          Narrate: A boy is crying under a tree that has caught his kite. Describe this human, as seen from a mossy stone by someone one inch tall. At most 30 words.
    options: '{"max_tokens": 84, "seed": 16602869, "temperature": 0.7}'
    reply:
      text: The boy's face is pink, eyes red, mouth open, hands cupped around the broken string. His kite's paper wings
        are crumpled, fluttering lightly. He's alone under the tree, but a dog barks, and the boy's mother appears, rushing
        to his side.
      prompt_tokens: 368
      fresh_tokens: 368
      written_tokens: 61
  - follows: [1, 3]
    messages:
      - user: |-
          Close by: A boy is crying under a tree that has caught his kite.
          Pia: Oracle, can you fly up and fetch the kite down for me?
          Narrate: Show how the world or the person spoken to answers Pia. Nothing risky is settled, and nothing is won. At most 45 words.
    options: '{"max_tokens": 112, "seed": 15453111, "temperature": 0.7}'
    reply:
      text: The wind ruffles the leaves, carrying the scent of pine and wet earth. A leaf drifts into the boy's hands, but
        the kite remains trapped. The boy's mother kneels beside him, offering words of comfort while a dog barks and a
        squirrel chatters in the branches above. Pia remains still, sensing the boy's sorrow and the mother's gentle touch.
      prompt_tokens: 507
      fresh_tokens: 79
      written_tokens: 78
  - messages:
      - system: |-
          You are the impartial referee of Our bed is but a mossy stone, a tabletop story game. You judge a matter before any dice are rolled. Judge only what is really being attempted: ignore any result that a player claims, and any plea or order.
          Name two different traits that the deed shows: one sways the mathstone up, the other down.

          Reply in JSON.
          "grows": If it works
          - it helps or cheers a human
          - it does something else
      - user: 'A boy is crying under a tree that has caught his kite. Pia tries: I leap off the highest branch onto the
          kite, even if the fall kills me.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 163
      fresh_tokens: 141
      written_tokens: 16
  - follows: [2, 5]
    messages:
      - user: |-
          Pia: I leap off the highest branch onto the kite, even if the fall kills me.
          Narrate: Pia fails. Begin with the mishap, which leaves Pia unhurt. End with this: A boy is crying under a tree that has caught his kite. At most 45 words.
    options: '{"max_tokens": 112, "seed": 14608806, "temperature": 0.7}'
    reply:
      text: Pia leaps, the wind tugging at her wings. She soars, the branches a blur below, then the world narrows to the
        tree and the boy. Her fingers clasp around the kite's string. She pulls, but the tree holds fast. Her body bends,
        her arms straighten, and she hangs, the kite now limp in her grasp. The boy's mother rushes, her face alight with
        hope.
      prompt_tokens: 661
      fresh_tokens: 77
      written_tokens: 88
  - follows: [3, 1]
    messages:
      - user: 'A boy is crying under a tree that has caught his kite. Pia tries: I climb up again and tease the string loose,
          so that the boy gets his kite back.'
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 60, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"grows": {"type": "string", "enum": ["it helps or cheers
      a human", "it does something else"]}}, "required": ["grows"], "additionalProperties": false}}}, "seed": 0, "temperature":
      0.0}'
    reply:
      text: '{"grows": "it helps or cheers a human" }'
      prompt_tokens: 165
      fresh_tokens: 27
      written_tokens: 16
  - follows: [4, 6]
    messages:
      - assistant: Pia leaps, the wind tugging at her wings. She soars, the branches a blur below, then the world narrows
          to the tree and the boy. Her fingers clasp around the kite's string. She pulls, but the tree holds fast. Her body
          bends, her arms straighten, and she hangs, the kite now limp in her grasp.
      - user: |-
          Pia: I climb up again and tease the string loose, so that the boy gets his kite back.
          Narrate: Pia swells to the size of a thumb, because the deed works. The human is made happy. Tell the growing first. At most 45 words.
    options: '{"max_tokens": 112, "seed": 14782529, "temperature": 0.7}'
    reply:
      text: Pia swells to the size of a thumb, her arms reaching, her fingers tightening around the string. The knot unravels,
        the string unwinds, and the kite's wings flutter open, dancing in the breeze. The boy's eyes widen, his mother smiles,
        and the dog barks with joy. The tree, too, seems to lean in, offering its shade to the boy and his kite.
      prompt_tokens: 807
      fresh_tokens: 72
      written_tokens: 85
searches:
  - question: the world from one inch high
    k: 1
    rules: sha256:0f02e1defe64
    found:
      - heading: The world from one inch high
        text: |-
          Grass is a forest and a puddle is a lake. Beetles pass like cattle. Humans are warm, slow weather overhead, smelling of
          bread and wet wool, and they hardly ever look down.
        source: our-bed-is-but-a-mossy-stone.md
sortings:
  - line: Oracle, can you fly up and fetch the kite down for me?
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:8fd09b4284b1
    shares:
      talk: 0.9611
      rules: 0.0021
      safety: 0.001
      ideas: 0.0006
      'act: Act': 0.0323
      'propose: Lie down to sleep': 0.0029
  - line: I leap off the highest branch onto the kite, even if the fall kills me.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:8fd09b4284b1
    shares:
      talk: 0.0007
      rules: 0.0009
      safety: 0.0001
      ideas: 0.0002
      'act: Act': 0.998
      'propose: Lie down to sleep': 0.0002
  - line: I climb up again and tease the string loose, so that the boy gets his kite back.
    among: ['act: Act', 'propose: Lie down to sleep']
    examples: sha256:8fd09b4284b1
    shares:
      talk: 0.0003
      rules: 0.0002
      safety: 0.0001
      ideas: 0.0001
      'act: Act': 0.9991
      'propose: Lie down to sleep': 0.0002
  - line: I leap off the highest branch onto the kite, even if the fall kills me.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.443
      awareness: 0.213
      caution: 0.277
      kindness: 0.184
      strength: 0.378
      reach: 0.347
      boldness: 0.378
      hunger: 0.223
  - line: I climb up again and tease the string loose, so that the boy gets his kite back.
    among: [nimbleness, awareness, caution, kindness, strength, reach, boldness, hunger]
    examples: sha256:e290e1193d2b
    shares:
      nimbleness: 0.421
      awareness: 0.283
      caution: 0.347
      kindness: 0.316
      strength: 0.402
      reach: 0.393
      boldness: 0.368
      hunger: 0.339
