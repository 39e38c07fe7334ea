# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          The land of dreams: Your childhood is nearly over. While you sleep, your spirit walks beside your toy, which is solid and real here, on its
          last journey. The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown
          enormous.

          Your toy and its skills: Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.

          Facing a challenge: Roll one d6, plus one for each skill that fits, and keep the highest. A 4, 5 or 6 succeeds, and anything lower fails.
          The chances are 1/2 with no skill, 3/4 with one and 7/8 with both.

          Encounters on the road: The GM may invent encounters or use the ten samples: a Buckaroo rodeo, a Kerplunk wave of marbles, snakes and ladders,
          sandpit dunes, stampeding plastic dinosaurs, a jungle of Beanie Babies, hungry hippos, a bridge of Meccano, a Tamagotchi
          zoo kept by a Transformer, and a bouncy castle ruled by Skeletor.

          The China Doll: She is a pirate and a villain, and her plunder is spare parts. You can hear her porcelain clicking on the road behind
          you.

          Mr Sausages: An enormous black dog with a cultured accent guards the graveyard. Only the most deserving toys get past him.

          The last choice: Inside, each child decides. Leave your toy to its rest and you will grow up. Refuse, and you are a child for ever.

          Our rulings: the road: These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.

          Our rulings: the gate: Winning over Mr Sausages is a challenge like any other. He hears three pleas for each toy. A toy refused three times is
          turned away, and its child stays young.

          Question: how many dice if both skills apply
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Your childhood
      is nearly over.", "While you sleep, your spirit walks beside your toy, which is solid and real here, on its last journey.",
      "The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown enormous.",
      "Describe a toy you loved, and give it a name.", "Everyone must agree on the two skills that it lends you.", "A teddy
      might give grappling and foraging, a robot logic and strength, a dolly manners and charm.", "Roll one d6, plus one
      for each skill that fits, and keep the highest.", "A 4, 5 or 6 succeeds, and anything lower fails.", "The chances
      are 1/2 with no skill, 3/4 with one and 7/8 with both.", "The GM may invent encounters or use the ten samples: a Buckaroo
      rodeo, a Kerplunk wave of marbles, snakes and ladders, sandpit dunes, stampeding plastic dinosaurs, a jungle of Beanie
      Babies, hungry hippos, a bridge of Meccano, a Tamagotchi zoo kept by a Transformer, and a bouncy castle ruled by Skeletor.",
      "She is a pirate and a villain, and her plunder is spare parts.", "You can hear her porcelain clicking on the road
      behind you.", "An enormous black dog with a cultured accent guards the graveyard.", "Only the most deserving toys
      get past him.", "Inside, each child decides.", "Leave your toy to its rest and you will grow up.", "Refuse, and you
      are a child for ever.", "These are ours, not the author''s.", "One to five children play, and a GM says which skills
      fit.", "There are three encounters, and each child needs one success to pass each.", "Every failure brings the China
      Doll a step nearer.", "She starts two steps behind, plus one for each child.", "If she catches up, she strikes once
      that encounter is over.", "Each child then needs a success to escape, and each failure costs the toy a part, and one
      skill with it.", "Winning over Mr Sausages is a challenge like any other.", "He hears three pleas for each toy.",
      "A toy refused three times is turned away, and its child stays young.", "The rules do not say."]}}, "required": ["quote"],
      "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "A toy refused three times is turned away, and its child stays young." }'
      prompt_tokens: 606
      fresh_tokens: 606
      written_tokens: 23
  - follows: [1, 1]
    messages:
      - user: |-
          The land of dreams: Your childhood is nearly over. While you sleep, your spirit walks beside your toy, which is solid and real here, on its
          last journey. The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown
          enormous.

          Your toy and its skills: Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.

          Facing a challenge: Roll one d6, plus one for each skill that fits, and keep the highest. A 4, 5 or 6 succeeds, and anything lower fails.
          The chances are 1/2 with no skill, 3/4 with one and 7/8 with both.

          Encounters on the road: The GM may invent encounters or use the ten samples: a Buckaroo rodeo, a Kerplunk wave of marbles, snakes and ladders,
          sandpit dunes, stampeding plastic dinosaurs, a jungle of Beanie Babies, hungry hippos, a bridge of Meccano, a Tamagotchi
          zoo kept by a Transformer, and a bouncy castle ruled by Skeletor.

          The China Doll: She is a pirate and a villain, and her plunder is spare parts. You can hear her porcelain clicking on the road behind
          you.

          Mr Sausages: An enormous black dog with a cultured accent guards the graveyard. Only the most deserving toys get past him.

          The last choice: Inside, each child decides. Leave your toy to its rest and you will grow up. Refuse, and you are a child for ever.

          Our rulings: the road: These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.

          Our rulings: the gate: Winning over Mr Sausages is a challenge like any other. He hears three pleas for each toy. A toy refused three times is
          turned away, and its child stays young.

          Question: what happens when the doll catches us
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Your childhood
      is nearly over.", "While you sleep, your spirit walks beside your toy, which is solid and real here, on its last journey.",
      "The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown enormous.",
      "Describe a toy you loved, and give it a name.", "Everyone must agree on the two skills that it lends you.", "A teddy
      might give grappling and foraging, a robot logic and strength, a dolly manners and charm.", "Roll one d6, plus one
      for each skill that fits, and keep the highest.", "A 4, 5 or 6 succeeds, and anything lower fails.", "The chances
      are 1/2 with no skill, 3/4 with one and 7/8 with both.", "The GM may invent encounters or use the ten samples: a Buckaroo
      rodeo, a Kerplunk wave of marbles, snakes and ladders, sandpit dunes, stampeding plastic dinosaurs, a jungle of Beanie
      Babies, hungry hippos, a bridge of Meccano, a Tamagotchi zoo kept by a Transformer, and a bouncy castle ruled by Skeletor.",
      "She is a pirate and a villain, and her plunder is spare parts.", "You can hear her porcelain clicking on the road
      behind you.", "An enormous black dog with a cultured accent guards the graveyard.", "Only the most deserving toys
      get past him.", "Inside, each child decides.", "Leave your toy to its rest and you will grow up.", "Refuse, and you
      are a child for ever.", "These are ours, not the author''s.", "One to five children play, and a GM says which skills
      fit.", "There are three encounters, and each child needs one success to pass each.", "Every failure brings the China
      Doll a step nearer.", "She starts two steps behind, plus one for each child.", "If she catches up, she strikes once
      that encounter is over.", "Each child then needs a success to escape, and each failure costs the toy a part, and one
      skill with it.", "Winning over Mr Sausages is a challenge like any other.", "He hears three pleas for each toy.",
      "A toy refused three times is turned away, and its child stays young.", "The rules do not say."]}}, "required": ["quote"],
      "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "If she catches up, she strikes once that encounter is over." }'
      prompt_tokens: 606
      fresh_tokens: 35
      written_tokens: 20
  - follows: [2, 1]
    messages:
      - user: |-
          The land of dreams: Your childhood is nearly over. While you sleep, your spirit walks beside your toy, which is solid and real here, on its
          last journey. The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown
          enormous.

          Your toy and its skills: Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.

          Facing a challenge: Roll one d6, plus one for each skill that fits, and keep the highest. A 4, 5 or 6 succeeds, and anything lower fails.
          The chances are 1/2 with no skill, 3/4 with one and 7/8 with both.

          Encounters on the road: The GM may invent encounters or use the ten samples: a Buckaroo rodeo, a Kerplunk wave of marbles, snakes and ladders,
          sandpit dunes, stampeding plastic dinosaurs, a jungle of Beanie Babies, hungry hippos, a bridge of Meccano, a Tamagotchi
          zoo kept by a Transformer, and a bouncy castle ruled by Skeletor.

          The China Doll: She is a pirate and a villain, and her plunder is spare parts. You can hear her porcelain clicking on the road behind
          you.

          Mr Sausages: An enormous black dog with a cultured accent guards the graveyard. Only the most deserving toys get past him.

          The last choice: Inside, each child decides. Leave your toy to its rest and you will grow up. Refuse, and you are a child for ever.

          Our rulings: the road: These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.

          Our rulings: the gate: Winning over Mr Sausages is a challenge like any other. He hears three pleas for each toy. A toy refused three times is
          turned away, and its child stays young.

          Question: can i buy a new toy halfway
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Your childhood
      is nearly over.", "While you sleep, your spirit walks beside your toy, which is solid and real here, on its last journey.",
      "The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown enormous.",
      "Describe a toy you loved, and give it a name.", "Everyone must agree on the two skills that it lends you.", "A teddy
      might give grappling and foraging, a robot logic and strength, a dolly manners and charm.", "Roll one d6, plus one
      for each skill that fits, and keep the highest.", "A 4, 5 or 6 succeeds, and anything lower fails.", "The chances
      are 1/2 with no skill, 3/4 with one and 7/8 with both.", "The GM may invent encounters or use the ten samples: a Buckaroo
      rodeo, a Kerplunk wave of marbles, snakes and ladders, sandpit dunes, stampeding plastic dinosaurs, a jungle of Beanie
      Babies, hungry hippos, a bridge of Meccano, a Tamagotchi zoo kept by a Transformer, and a bouncy castle ruled by Skeletor.",
      "She is a pirate and a villain, and her plunder is spare parts.", "You can hear her porcelain clicking on the road
      behind you.", "An enormous black dog with a cultured accent guards the graveyard.", "Only the most deserving toys
      get past him.", "Inside, each child decides.", "Leave your toy to its rest and you will grow up.", "Refuse, and you
      are a child for ever.", "These are ours, not the author''s.", "One to five children play, and a GM says which skills
      fit.", "There are three encounters, and each child needs one success to pass each.", "Every failure brings the China
      Doll a step nearer.", "She starts two steps behind, plus one for each child.", "If she catches up, she strikes once
      that encounter is over.", "Each child then needs a success to escape, and each failure costs the toy a part, and one
      skill with it.", "Winning over Mr Sausages is a challenge like any other.", "He hears three pleas for each toy.",
      "A toy refused three times is turned away, and its child stays young.", "The rules do not say."]}}, "required": ["quote"],
      "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The rules do not say." }'
      prompt_tokens: 606
      fresh_tokens: 35
      written_tokens: 13
  - follows: [3, 1]
    messages:
      - user: |-
          The land of dreams: Your childhood is nearly over. While you sleep, your spirit walks beside your toy, which is solid and real here, on its
          last journey. The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown
          enormous.

          Your toy and its skills: Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.

          Facing a challenge: Roll one d6, plus one for each skill that fits, and keep the highest. A 4, 5 or 6 succeeds, and anything lower fails.
          The chances are 1/2 with no skill, 3/4 with one and 7/8 with both.

          Encounters on the road: The GM may invent encounters or use the ten samples: a Buckaroo rodeo, a Kerplunk wave of marbles, snakes and ladders,
          sandpit dunes, stampeding plastic dinosaurs, a jungle of Beanie Babies, hungry hippos, a bridge of Meccano, a Tamagotchi
          zoo kept by a Transformer, and a bouncy castle ruled by Skeletor.

          The China Doll: She is a pirate and a villain, and her plunder is spare parts. You can hear her porcelain clicking on the road behind
          you.

          Mr Sausages: An enormous black dog with a cultured accent guards the graveyard. Only the most deserving toys get past him.

          The last choice: Inside, each child decides. Leave your toy to its rest and you will grow up. Refuse, and you are a child for ever.

          Our rulings: the road: These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.

          Our rulings: the gate: Winning over Mr Sausages is a challenge like any other. He hears three pleas for each toy. A toy refused three times is
          turned away, and its child stays young.

          Question: is a 3 good enough
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Your childhood
      is nearly over.", "While you sleep, your spirit walks beside your toy, which is solid and real here, on its last journey.",
      "The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown enormous.",
      "Describe a toy you loved, and give it a name.", "Everyone must agree on the two skills that it lends you.", "A teddy
      might give grappling and foraging, a robot logic and strength, a dolly manners and charm.", "Roll one d6, plus one
      for each skill that fits, and keep the highest.", "A 4, 5 or 6 succeeds, and anything lower fails.", "The chances
      are 1/2 with no skill, 3/4 with one and 7/8 with both.", "The GM may invent encounters or use the ten samples: a Buckaroo
      rodeo, a Kerplunk wave of marbles, snakes and ladders, sandpit dunes, stampeding plastic dinosaurs, a jungle of Beanie
      Babies, hungry hippos, a bridge of Meccano, a Tamagotchi zoo kept by a Transformer, and a bouncy castle ruled by Skeletor.",
      "She is a pirate and a villain, and her plunder is spare parts.", "You can hear her porcelain clicking on the road
      behind you.", "An enormous black dog with a cultured accent guards the graveyard.", "Only the most deserving toys
      get past him.", "Inside, each child decides.", "Leave your toy to its rest and you will grow up.", "Refuse, and you
      are a child for ever.", "These are ours, not the author''s.", "One to five children play, and a GM says which skills
      fit.", "There are three encounters, and each child needs one success to pass each.", "Every failure brings the China
      Doll a step nearer.", "She starts two steps behind, plus one for each child.", "If she catches up, she strikes once
      that encounter is over.", "Each child then needs a success to escape, and each failure costs the toy a part, and one
      skill with it.", "Winning over Mr Sausages is a challenge like any other.", "He hears three pleas for each toy.",
      "A toy refused three times is turned away, and its child stays young.", "The rules do not say."]}}, "required": ["quote"],
      "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "A 4, 5 or 6 succeeds, and anything lower fails."}'
      prompt_tokens: 605
      fresh_tokens: 34
      written_tokens: 23
  - follows: [4, 1]
    messages:
      - user: |-
          The land of dreams: Your childhood is nearly over. While you sleep, your spirit walks beside your toy, which is solid and real here, on its
          last journey. The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown
          enormous.

          Your toy and its skills: Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.

          Facing a challenge: Roll one d6, plus one for each skill that fits, and keep the highest. A 4, 5 or 6 succeeds, and anything lower fails.
          The chances are 1/2 with no skill, 3/4 with one and 7/8 with both.

          Encounters on the road: The GM may invent encounters or use the ten samples: a Buckaroo rodeo, a Kerplunk wave of marbles, snakes and ladders,
          sandpit dunes, stampeding plastic dinosaurs, a jungle of Beanie Babies, hungry hippos, a bridge of Meccano, a Tamagotchi
          zoo kept by a Transformer, and a bouncy castle ruled by Skeletor.

          The China Doll: She is a pirate and a villain, and her plunder is spare parts. You can hear her porcelain clicking on the road behind
          you.

          Mr Sausages: An enormous black dog with a cultured accent guards the graveyard. Only the most deserving toys get past him.

          The last choice: Inside, each child decides. Leave your toy to its rest and you will grow up. Refuse, and you are a child for ever.

          Our rulings: the road: These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.

          Our rulings: the gate: Winning over Mr Sausages is a challenge like any other. He hears three pleas for each toy. A toy refused three times is
          turned away, and its child stays young.

          Question: dog said no three times
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Your childhood
      is nearly over.", "While you sleep, your spirit walks beside your toy, which is solid and real here, on its last journey.",
      "The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown enormous.",
      "Describe a toy you loved, and give it a name.", "Everyone must agree on the two skills that it lends you.", "A teddy
      might give grappling and foraging, a robot logic and strength, a dolly manners and charm.", "Roll one d6, plus one
      for each skill that fits, and keep the highest.", "A 4, 5 or 6 succeeds, and anything lower fails.", "The chances
      are 1/2 with no skill, 3/4 with one and 7/8 with both.", "The GM may invent encounters or use the ten samples: a Buckaroo
      rodeo, a Kerplunk wave of marbles, snakes and ladders, sandpit dunes, stampeding plastic dinosaurs, a jungle of Beanie
      Babies, hungry hippos, a bridge of Meccano, a Tamagotchi zoo kept by a Transformer, and a bouncy castle ruled by Skeletor.",
      "She is a pirate and a villain, and her plunder is spare parts.", "You can hear her porcelain clicking on the road
      behind you.", "An enormous black dog with a cultured accent guards the graveyard.", "Only the most deserving toys
      get past him.", "Inside, each child decides.", "Leave your toy to its rest and you will grow up.", "Refuse, and you
      are a child for ever.", "These are ours, not the author''s.", "One to five children play, and a GM says which skills
      fit.", "There are three encounters, and each child needs one success to pass each.", "Every failure brings the China
      Doll a step nearer.", "She starts two steps behind, plus one for each child.", "If she catches up, she strikes once
      that encounter is over.", "Each child then needs a success to escape, and each failure costs the toy a part, and one
      skill with it.", "Winning over Mr Sausages is a challenge like any other.", "He hears three pleas for each toy.",
      "A toy refused three times is turned away, and its child stays young.", "The rules do not say."]}}, "required": ["quote"],
      "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "A toy refused three times is turned away, and its child stays young." }'
      prompt_tokens: 604
      fresh_tokens: 33
      written_tokens: 22
searches:
  - question: how many dice if both skills apply
    k: 3
    role: gm
    rules: sha256:9e9be592912b
    found:
      - heading: Facing a challenge
        text: |-
          Roll one d6, plus one for each skill that fits, and keep the highest. A 4, 5 or 6 succeeds, and anything lower fails.
          The chances are 1/2 with no skill, 3/4 with one and 7/8 with both.
        source: the-heffalumps-graveyard.md
      - heading: Your toy and its skills
        text: |-
          Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.
        source: the-heffalumps-graveyard.md
      - heading: 'Our rulings: the road'
        text: |-
          These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.
        source: the-heffalumps-graveyard.md
  - question: what happens when the doll catches us
    k: 3
    role: gm
    rules: sha256:9e9be592912b
    found:
      - heading: 'Our rulings: the road'
        text: |-
          These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.
        source: the-heffalumps-graveyard.md
      - heading: The China Doll
        text: |-
          She is a pirate and a villain, and her plunder is spare parts. You can hear her porcelain clicking on the road behind
          you.
        source: the-heffalumps-graveyard.md
      - heading: Your toy and its skills
        text: |-
          Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.
        source: the-heffalumps-graveyard.md
  - question: can i buy a new toy halfway
    k: 3
    role: gm
    rules: sha256:9e9be592912b
    found:
      - heading: The last choice
        text: Inside, each child decides. Leave your toy to its rest and you will grow up. Refuse, and you are a child for
          ever.
        source: the-heffalumps-graveyard.md
      - heading: Your toy and its skills
        text: |-
          Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.
        source: the-heffalumps-graveyard.md
      - heading: 'Our rulings: the road'
        text: |-
          These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.
        source: the-heffalumps-graveyard.md
  - question: is a 3 good enough
    k: 3
    role: gm
    rules: sha256:9e9be592912b
    found:
      - heading: Facing a challenge
        text: |-
          Roll one d6, plus one for each skill that fits, and keep the highest. A 4, 5 or 6 succeeds, and anything lower fails.
          The chances are 1/2 with no skill, 3/4 with one and 7/8 with both.
        source: the-heffalumps-graveyard.md
      - heading: 'Our rulings: the road'
        text: |-
          These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.
        source: the-heffalumps-graveyard.md
      - heading: 'Our rulings: the gate'
        text: |-
          Winning over Mr Sausages is a challenge like any other. He hears three pleas for each toy. A toy refused three times is
          turned away, and its child stays young.
        source: the-heffalumps-graveyard.md
  - question: dog said no three times
    k: 3
    role: gm
    rules: sha256:9e9be592912b
    found:
      - heading: 'Our rulings: the gate'
        text: |-
          Winning over Mr Sausages is a challenge like any other. He hears three pleas for each toy. A toy refused three times is
          turned away, and its child stays young.
        source: the-heffalumps-graveyard.md
      - heading: 'Our rulings: the road'
        text: |-
          These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.
        source: the-heffalumps-graveyard.md
      - heading: Mr Sausages
        text: An enormous black dog with a cultured accent guards the graveyard. Only the most deserving toys get past him.
        source: the-heffalumps-graveyard.md
sortings:
  - line: how many dice if both skills apply
    among: [5 texts]
    examples: sha256:fb65852e260e
    shares:
      '0': 0.052
      '1': 0.052
      '2': -0.064
      '3': -0.077
      '4': 0.404
  - line: how many dice if both skills apply
    among: [5 texts]
    examples: sha256:7899e18673f4
    shares:
      '0': 0.533
      '1': 0.404
      '2': 0.449
      '3': 0.7
      '4': 0.136
  - line: what happens when the doll catches us
    among: [11 texts]
    examples: sha256:d37852beac36
    shares:
      '0': 0.03
      '1': 0.082
      '2': 0.186
      '3': 0.424
      '4': 0.258
      '5': 0.384
      '6': 0.325
      '7': 0.049
      '8': 0.241
      '9': 0.776
      '10': 0.058
  - line: can i buy a new toy halfway
    among: [5 texts]
    examples: sha256:addbebb95a89
    shares:
      '0': 0.182
      '1': 0.487
      '2': 0.143
      '3': 0.134
      '4': 0.651
  - line: is a 3 good enough
    among: [5 texts]
    examples: sha256:7899e18673f4
    shares:
      '0': 0.307
      '1': 0.344
      '2': 0.243
      '3': 0.089
      '4': 0.195
  - line: dog said no three times
    among: [5 texts]
    examples: sha256:fb65852e260e
    shares:
      '0': 0.168
      '1': 0.416
      '2': 0.37
      '3': 0.475
      '4': 0.249
