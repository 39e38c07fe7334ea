# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is The Heffalumps Graveyard. Children on the edge of growing up carry their worn-out toys through a dreamland made of giant old playthings, towards the graveyard where toys rest. The China Doll, a pirate, hunts them for spare parts. A refined black dog, Mr Sausages, keeps the gate. The voice is a wry, warm storybook.

          The player is Noor. Always call Noor "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Background: Your childhood is nearly over. While you sleep, your spirit walks beside your toy, which is solid and real here, on its
          last journey. The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown
          enormous.
          Narrate: Describe a road through the land of dreams, where children walk beside their worn-out toys. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13029936, "temperature": 0.7}'
    reply:
      text: The road winds through fields of toy-sized giants, their eyes watching and waiting. The moon casts long shadows
        of rusted toys, their paths leading deeper into the graveyard, where only the brave and the lost dare to go.
      prompt_tokens: 315
      fresh_tokens: 315
      written_tokens: 46
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Your toy and its skills: Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.

          Our rulings: the road: These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.

          Facing a challenge: Roll one d6, plus one for each skill that fits, and keep the highest. A 4, 5 or 6 succeeds, and anything lower fails.
          The chances are 1/2 with no skill, 3/4 with one and 7/8 with both.

          Question about The Heffalumps Graveyard: how many dice if both skills apply
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: If both skills apply, the child would roll one d6 plus one for each skill that fits, so the total number of
        dice rolled would be 1 (for the d6) + 1 (for the first skill) + 1 (for the second skill) = 3 dice. The highest result
        from these three dice is then used to determine success or failure.
      prompt_tokens: 340
      fresh_tokens: 249
      written_tokens: 77
  - follows: [2, 1]
    messages:
      - user: |-
          Your toy and its skills: Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.

          The China Doll: She is a pirate and a villain, and her plunder is spare parts. You can hear her porcelain clicking on the road behind
          you.

          Our rulings: the road: These are ours, not the author's. One to five children play, and a GM says which skills fit. There are three encounters,
          and each child needs one success to pass each. Every failure brings the China Doll a step nearer. She starts two steps
          behind, plus one for each child. If she catches up, she strikes once that encounter is over. Each child then needs a
          success to escape, and each failure costs the toy a part, and one skill with it.

          Question about The Heffalumps Graveyard: what happens when the doll catches us
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: When the China Doll catches up to the children in The Heffalumps Graveyard, she strikes once that encounter
        is over. This means the doll will deal a single success to the children, potentially hindering their progress or
        causing additional challenges in the game. The children must then succeed in their subsequent encounters to escape
        the doll's pursuit, with each failure resulting in the doll gaining a step closer to them and potentially losing
        a part and a skill.
      prompt_tokens: 309
      fresh_tokens: 164
      written_tokens: 91
  - follows: [3, 1]
    messages:
      - user: |-
          Our rulings: the gate: Winning over Mr Sausages is a challenge like any other. He hears three pleas for each toy. A toy refused three times is
          turned away, and its child stays young.

          The last choice: Inside, each child decides. Leave your toy to its rest and you will grow up. Refuse, and you are a child for ever.

          Your toy and its skills: Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.

          Question about The Heffalumps Graveyard: can i buy a new toy halfway
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The rules do not cover the ability to buy a new toy halfway through the game. The game focuses on the challenges
        presented by Mr. Sausages and the choices made by the children regarding their toys. There is no mention of purchasing
        new toys or altering the existing ones during the game.
      prompt_tokens: 247
      fresh_tokens: 156
      written_tokens: 59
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
  - question: how many dice if both skills apply
    k: 3
    role: child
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
      - heading: Your toy and its skills
        text: |-
          Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.
        source: the-heffalumps-graveyard.md
  - question: what happens when the doll catches us
    k: 3
    role: child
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
    role: child
    rules: sha256:9e9be592912b
    found:
      - heading: Your toy and its skills
        text: |-
          Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. A teddy might
          give grappling and foraging, a robot logic and strength, a dolly manners and charm.
        source: the-heffalumps-graveyard.md
      - heading: The last choice
        text: Inside, each child decides. Leave your toy to its rest and you will grow up. Refuse, and you are a child for
          ever.
        source: the-heffalumps-graveyard.md
      - heading: 'Our rulings: the gate'
        text: |-
          Winning over Mr Sausages is a challenge like any other. He hears three pleas for each toy. A toy refused three times is
          turned away, and its child stays young.
        source: the-heffalumps-graveyard.md
