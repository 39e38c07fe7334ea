# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          The hall at Blighthollow: The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.

          Roles and Needs: Each role has a Need that peace puts in danger, and you want the accord changed to save it. The Aristocrat needs Trophies,
          the Bishop Rage, the Chancellor a Scapegoat, the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the
          Priest Fear and the Traitor Protection. Champion and Warlord both need an Enemy. Sketch your character, and say what the
          Need means to them.

          Contingents and the neutral: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.

          Proposing and debating: The two contingents take turns to put forward an amendment, and a neutral can propose too. Debate each one in character.
          Along the way you can mark the map, keep notes, invent the world and strike private bargains.

          Voting: Whenever someone calls a vote and another seconds it, everyone votes. A majority writes the amendment into the accord. A
          proposal that fails can never be brought back.

          The fallout: Drafting stops when one contingent has nothing left to propose. Talk over what the accord leads to. Anyone whose Need went
          unmet tells what becomes of them.

          Our rulings: These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.

          Question: what does the necromancer want
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["The long table
      stands in a half-burned abbey on the old front line.", "One side has chairs, and the other has perches, pits and a
      trough.", "The candles smoke, and every servant is somebody''s spy.", "Each role has a Need that peace puts in danger,
      and you want the accord changed to save it.", "The Aristocrat needs Trophies, the Bishop Rage, the Chancellor a Scapegoat,
      the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the Priest Fear and the Traitor Protection.",
      "Champion and Warlord both need an Enemy.", "Sketch your character, and say what the Need means to them.", "Players
      divide into Humans and Monsters.", "A player left over signs as a neutral, and takes a second Need.", "The two contingents
      take turns to put forward an amendment, and a neutral can propose too.", "Debate each one in character.", "Along the
      way you can mark the map, keep notes, invent the world and strike private bargains.", "Whenever someone calls a vote
      and another seconds it, everyone votes.", "A majority writes the amendment into the accord.", "A proposal that fails
      can never be brought back.", "Drafting stops when one contingent has nothing left to propose.", "Talk over what the
      accord leads to.", "Anyone whose Need went unmet tells what becomes of them.", "These are ours, not the author''s.",
      "Three to ten play, each in a different role.", "Humans propose first, then Monsters, then the neutral, who may pass
      freely.", "Members of a contingent are asked in rotation, and it is finished when all of them pass.", "The floor goes
      round the table, though anyone may interrupt.", "Votes are cast unseen, and a tie fails.", "No proposal may repeat
      the words of an earlier one.", "Side deals bind nobody.", "You judge for yourself whether your Need was met.", "The
      rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The rules do not say." }'
      prompt_tokens: 508
      fresh_tokens: 508
      written_tokens: 13
  - follows: [1, 1]
    messages:
      - user: |-
          The hall at Blighthollow: The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.

          Roles and Needs: Each role has a Need that peace puts in danger, and you want the accord changed to save it. The Aristocrat needs Trophies,
          the Bishop Rage, the Chancellor a Scapegoat, the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the
          Priest Fear and the Traitor Protection. Champion and Warlord both need an Enemy. Sketch your character, and say what the
          Need means to them.

          Contingents and the neutral: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.

          Proposing and debating: The two contingents take turns to put forward an amendment, and a neutral can propose too. Debate each one in character.
          Along the way you can mark the map, keep notes, invent the world and strike private bargains.

          Voting: Whenever someone calls a vote and another seconds it, everyone votes. A majority writes the amendment into the accord. A
          proposal that fails can never be brought back.

          The fallout: Drafting stops when one contingent has nothing left to propose. Talk over what the accord leads to. Anyone whose Need went
          unmet tells what becomes of them.

          Our rulings: These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.

          Question: can i propose it again after it got voted down
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["The long table
      stands in a half-burned abbey on the old front line.", "One side has chairs, and the other has perches, pits and a
      trough.", "The candles smoke, and every servant is somebody''s spy.", "Each role has a Need that peace puts in danger,
      and you want the accord changed to save it.", "The Aristocrat needs Trophies, the Bishop Rage, the Chancellor a Scapegoat,
      the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the Priest Fear and the Traitor Protection.",
      "Champion and Warlord both need an Enemy.", "Sketch your character, and say what the Need means to them.", "Players
      divide into Humans and Monsters.", "A player left over signs as a neutral, and takes a second Need.", "The two contingents
      take turns to put forward an amendment, and a neutral can propose too.", "Debate each one in character.", "Along the
      way you can mark the map, keep notes, invent the world and strike private bargains.", "Whenever someone calls a vote
      and another seconds it, everyone votes.", "A majority writes the amendment into the accord.", "A proposal that fails
      can never be brought back.", "Drafting stops when one contingent has nothing left to propose.", "Talk over what the
      accord leads to.", "Anyone whose Need went unmet tells what becomes of them.", "These are ours, not the author''s.",
      "Three to ten play, each in a different role.", "Humans propose first, then Monsters, then the neutral, who may pass
      freely.", "Members of a contingent are asked in rotation, and it is finished when all of them pass.", "The floor goes
      round the table, though anyone may interrupt.", "Votes are cast unseen, and a tie fails.", "No proposal may repeat
      the words of an earlier one.", "Side deals bind nobody.", "You judge for yourself whether your Need was met.", "The
      rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "Votes are cast unseen, and a tie fails."}'
      prompt_tokens: 511
      fresh_tokens: 38
      written_tokens: 19
  - follows: [2, 1]
    messages:
      - user: |-
          The hall at Blighthollow: The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.

          Roles and Needs: Each role has a Need that peace puts in danger, and you want the accord changed to save it. The Aristocrat needs Trophies,
          the Bishop Rage, the Chancellor a Scapegoat, the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the
          Priest Fear and the Traitor Protection. Champion and Warlord both need an Enemy. Sketch your character, and say what the
          Need means to them.

          Contingents and the neutral: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.

          Proposing and debating: The two contingents take turns to put forward an amendment, and a neutral can propose too. Debate each one in character.
          Along the way you can mark the map, keep notes, invent the world and strike private bargains.

          Voting: Whenever someone calls a vote and another seconds it, everyone votes. A majority writes the amendment into the accord. A
          proposal that fails can never be brought back.

          The fallout: Drafting stops when one contingent has nothing left to propose. Talk over what the accord leads to. Anyone whose Need went
          unmet tells what becomes of them.

          Our rulings: These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.

          Question: how many hit points do monsters get
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["The long table
      stands in a half-burned abbey on the old front line.", "One side has chairs, and the other has perches, pits and a
      trough.", "The candles smoke, and every servant is somebody''s spy.", "Each role has a Need that peace puts in danger,
      and you want the accord changed to save it.", "The Aristocrat needs Trophies, the Bishop Rage, the Chancellor a Scapegoat,
      the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the Priest Fear and the Traitor Protection.",
      "Champion and Warlord both need an Enemy.", "Sketch your character, and say what the Need means to them.", "Players
      divide into Humans and Monsters.", "A player left over signs as a neutral, and takes a second Need.", "The two contingents
      take turns to put forward an amendment, and a neutral can propose too.", "Debate each one in character.", "Along the
      way you can mark the map, keep notes, invent the world and strike private bargains.", "Whenever someone calls a vote
      and another seconds it, everyone votes.", "A majority writes the amendment into the accord.", "A proposal that fails
      can never be brought back.", "Drafting stops when one contingent has nothing left to propose.", "Talk over what the
      accord leads to.", "Anyone whose Need went unmet tells what becomes of them.", "These are ours, not the author''s.",
      "Three to ten play, each in a different role.", "Humans propose first, then Monsters, then the neutral, who may pass
      freely.", "Members of a contingent are asked in rotation, and it is finished when all of them pass.", "The floor goes
      round the table, though anyone may interrupt.", "Votes are cast unseen, and a tie fails.", "No proposal may repeat
      the words of an earlier one.", "Side deals bind nobody.", "You judge for yourself whether your Need was met.", "The
      rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The rules do not say." }'
      prompt_tokens: 508
      fresh_tokens: 35
      written_tokens: 13
  - follows: [3, 1]
    messages:
      - user: |-
          The hall at Blighthollow: The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.

          Roles and Needs: Each role has a Need that peace puts in danger, and you want the accord changed to save it. The Aristocrat needs Trophies,
          the Bishop Rage, the Chancellor a Scapegoat, the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the
          Priest Fear and the Traitor Protection. Champion and Warlord both need an Enemy. Sketch your character, and say what the
          Need means to them.

          Contingents and the neutral: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.

          Proposing and debating: The two contingents take turns to put forward an amendment, and a neutral can propose too. Debate each one in character.
          Along the way you can mark the map, keep notes, invent the world and strike private bargains.

          Voting: Whenever someone calls a vote and another seconds it, everyone votes. A majority writes the amendment into the accord. A
          proposal that fails can never be brought back.

          The fallout: Drafting stops when one contingent has nothing left to propose. Talk over what the accord leads to. Anyone whose Need went
          unmet tells what becomes of them.

          Our rulings: These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.

          Question: its 2 for and 2 against
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["The long table
      stands in a half-burned abbey on the old front line.", "One side has chairs, and the other has perches, pits and a
      trough.", "The candles smoke, and every servant is somebody''s spy.", "Each role has a Need that peace puts in danger,
      and you want the accord changed to save it.", "The Aristocrat needs Trophies, the Bishop Rage, the Chancellor a Scapegoat,
      the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the Priest Fear and the Traitor Protection.",
      "Champion and Warlord both need an Enemy.", "Sketch your character, and say what the Need means to them.", "Players
      divide into Humans and Monsters.", "A player left over signs as a neutral, and takes a second Need.", "The two contingents
      take turns to put forward an amendment, and a neutral can propose too.", "Debate each one in character.", "Along the
      way you can mark the map, keep notes, invent the world and strike private bargains.", "Whenever someone calls a vote
      and another seconds it, everyone votes.", "A majority writes the amendment into the accord.", "A proposal that fails
      can never be brought back.", "Drafting stops when one contingent has nothing left to propose.", "Talk over what the
      accord leads to.", "Anyone whose Need went unmet tells what becomes of them.", "These are ours, not the author''s.",
      "Three to ten play, each in a different role.", "Humans propose first, then Monsters, then the neutral, who may pass
      freely.", "Members of a contingent are asked in rotation, and it is finished when all of them pass.", "The floor goes
      round the table, though anyone may interrupt.", "Votes are cast unseen, and a tie fails.", "No proposal may repeat
      the words of an earlier one.", "Side deals bind nobody.", "You judge for yourself whether your Need was met.", "The
      rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "Votes are cast unseen, and a tie fails."}'
      prompt_tokens: 509
      fresh_tokens: 36
      written_tokens: 19
  - follows: [4, 1]
    messages:
      - user: |-
          The hall at Blighthollow: The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.

          Roles and Needs: Each role has a Need that peace puts in danger, and you want the accord changed to save it. The Aristocrat needs Trophies,
          the Bishop Rage, the Chancellor a Scapegoat, the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the
          Priest Fear and the Traitor Protection. Champion and Warlord both need an Enemy. Sketch your character, and say what the
          Need means to them.

          Contingents and the neutral: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.

          Proposing and debating: The two contingents take turns to put forward an amendment, and a neutral can propose too. Debate each one in character.
          Along the way you can mark the map, keep notes, invent the world and strike private bargains.

          Voting: Whenever someone calls a vote and another seconds it, everyone votes. A majority writes the amendment into the accord. A
          proposal that fails can never be brought back.

          The fallout: Drafting stops when one contingent has nothing left to propose. Talk over what the accord leads to. Anyone whose Need went
          unmet tells what becomes of them.

          Our rulings: These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.

          Question: i promised him my vote, am i stuck with that
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["The long table
      stands in a half-burned abbey on the old front line.", "One side has chairs, and the other has perches, pits and a
      trough.", "The candles smoke, and every servant is somebody''s spy.", "Each role has a Need that peace puts in danger,
      and you want the accord changed to save it.", "The Aristocrat needs Trophies, the Bishop Rage, the Chancellor a Scapegoat,
      the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the Priest Fear and the Traitor Protection.",
      "Champion and Warlord both need an Enemy.", "Sketch your character, and say what the Need means to them.", "Players
      divide into Humans and Monsters.", "A player left over signs as a neutral, and takes a second Need.", "The two contingents
      take turns to put forward an amendment, and a neutral can propose too.", "Debate each one in character.", "Along the
      way you can mark the map, keep notes, invent the world and strike private bargains.", "Whenever someone calls a vote
      and another seconds it, everyone votes.", "A majority writes the amendment into the accord.", "A proposal that fails
      can never be brought back.", "Drafting stops when one contingent has nothing left to propose.", "Talk over what the
      accord leads to.", "Anyone whose Need went unmet tells what becomes of them.", "These are ours, not the author''s.",
      "Three to ten play, each in a different role.", "Humans propose first, then Monsters, then the neutral, who may pass
      freely.", "Members of a contingent are asked in rotation, and it is finished when all of them pass.", "The floor goes
      round the table, though anyone may interrupt.", "Votes are cast unseen, and a tie fails.", "No proposal may repeat
      the words of an earlier one.", "Side deals bind nobody.", "You judge for yourself whether your Need was met.", "The
      rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "Side deals bind nobody." }'
      prompt_tokens: 512
      fresh_tokens: 39
      written_tokens: 12
searches:
  - question: what does the necromancer want
    k: 3
    role: dignitary
    rules: sha256:7a455da08c7a
    found:
      - heading: Roles and Needs
        text: |-
          Each role has a Need that peace puts in danger, and you want the accord changed to save it. The Aristocrat needs Trophies,
          the Bishop Rage, the Chancellor a Scapegoat, the Inquisitor Prey, the Magistrate Plunder, the Necromancer Carrion, the
          Priest Fear and the Traitor Protection. Champion and Warlord both need an Enemy. Sketch your character, and say what the
          Need means to them.
        source: the-accord.md
      - heading: Contingents and the neutral
        text: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.
        source: the-accord.md
      - heading: The fallout
        text: |-
          Drafting stops when one contingent has nothing left to propose. Talk over what the accord leads to. Anyone whose Need went
          unmet tells what becomes of them.
        source: the-accord.md
  - question: can i propose it again after it got voted down
    k: 3
    role: dignitary
    rules: sha256:7a455da08c7a
    found:
      - heading: Voting
        text: |-
          Whenever someone calls a vote and another seconds it, everyone votes. A majority writes the amendment into the accord. A
          proposal that fails can never be brought back.
        source: the-accord.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.
        source: the-accord.md
      - heading: The fallout
        text: |-
          Drafting stops when one contingent has nothing left to propose. Talk over what the accord leads to. Anyone whose Need went
          unmet tells what becomes of them.
        source: the-accord.md
  - question: how many hit points do monsters get
    k: 3
    role: dignitary
    rules: sha256:7a455da08c7a
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.
        source: the-accord.md
      - heading: Contingents and the neutral
        text: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.
        source: the-accord.md
      - heading: The hall at Blighthollow
        text: |-
          The long table stands in a half-burned abbey on the old front line. One side has chairs, and the other has perches, pits
          and a trough. The candles smoke, and every servant is somebody's spy.
        source: the-accord.md
  - question: its 2 for and 2 against
    k: 3
    role: dignitary
    rules: sha256:7a455da08c7a
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.
        source: the-accord.md
      - heading: Contingents and the neutral
        text: Players divide into Humans and Monsters. A player left over signs as a neutral, and takes a second Need.
        source: the-accord.md
      - heading: Proposing and debating
        text: |-
          The two contingents take turns to put forward an amendment, and a neutral can propose too. Debate each one in character.
          Along the way you can mark the map, keep notes, invent the world and strike private bargains.
        source: the-accord.md
  - question: i promised him my vote, am i stuck with that
    k: 3
    role: dignitary
    rules: sha256:7a455da08c7a
    found:
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to ten play, each in a different role. Humans propose first, then Monsters, then
          the neutral, who may pass freely. Members of a contingent are asked in rotation, and it is finished when all of them pass.
          The floor goes round the table, though anyone may interrupt. Votes are cast unseen, and a tie fails. No proposal may
          repeat the words of an earlier one. Side deals bind nobody. You judge for yourself whether your Need was met.
        source: the-accord.md
      - heading: Voting
        text: |-
          Whenever someone calls a vote and another seconds it, everyone votes. A majority writes the amendment into the accord. A
          proposal that fails can never be brought back.
        source: the-accord.md
      - heading: Proposing and debating
        text: |-
          The two contingents take turns to put forward an amendment, and a neutral can propose too. Debate each one in character.
          Along the way you can mark the map, keep notes, invent the world and strike private bargains.
        source: the-accord.md
sortings:
  - line: what does the necromancer want
    among: [6 texts]
    examples: sha256:7571a95298a2
    shares:
      '0': 0.151
      '1': 0.434
      '2': 0.295
      '3': 0.323
      '4': 0.163
      '5': 0.245
  - line: can i propose it again after it got voted down
    among: [14 texts]
    examples: sha256:2e5153a03de3
    shares:
      '0': 0.089
      '1': 0.082
      '2': 0.233
      '3': 0.227
      '4': 0.179
      '5': 0.182
      '6': 0.414
      '7': 0.028
      '8': 0.096
      '9': 0.093
      '10': 0.048
      '11': 0.304
      '12': 0.3
      '13': 0.35
  - line: can i propose it again after it got voted down
    among: [5 texts]
    examples: sha256:253f09e464e2
    shares:
      '0': 0.209
      '1': 0.172
      '2': 0.527
      '3': 0.179
      '4': 0.459
  - line: how many hit points do monsters get
    among: [14 texts]
    examples: sha256:2e5153a03de3
    shares:
      '0': 0.011
      '1': 0.202
      '2': 0.219
      '3': 0.047
      '4': 0.091
      '5': 0.124
      '6': -0.061
      '7': -0.017
      '8': -0.011
      '9': 0.304
      '10': 0.097
      '11': 0.129
      '12': 0.124
      '13': -0.075
  - line: its 2 for and 2 against
    among: [14 texts]
    examples: sha256:2e5153a03de3
    shares:
      '0': 0.158
      '1': 0.394
      '2': 0.124
      '3': 0.264
      '4': 0.227
      '5': 0.21
      '6': 0.222
      '7': 0.217
      '8': 0.153
      '9': 0.307
      '10': 0.228
      '11': 0.1
      '12': 0.084
      '13': -0.061
  - line: i promised him my vote, am i stuck with that
    among: [14 texts]
    examples: sha256:2e5153a03de3
    shares:
      '0': 0.116
      '1': 0.073
      '2': 0.142
      '3': 0.123
      '4': 0.124
      '5': 0.312
      '6': 0.242
      '7': 0.087
      '8': 0.201
      '9': -0.035
      '10': 0.006
      '11': 0.414
      '12': 0.478
      '13': 0.478
