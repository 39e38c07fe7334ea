# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          Characters and dicta: A character is three dicta: short tags such as Ace Pilot, ideally an adjective with a noun. One is scored 3, one 2 and
          one 1. Each scenario has four ready characters. Toss for one, pick one, or write your own.

          Attempting an action: Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.

          Difficulty: Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.

          Criticals: A toss with no heads is a critical failure. A toss with three heads is a critical success. In a conflict, a critical
          makes the result exceptional.

          Conflicts: When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.

          Making the adventure: Each scenario has four tables of four entries. Three coins are tossed for each table, and the number of heads picks the
          entry. The last table is the twist. The rules also work with no scenario at all.

          The world of Brashly Raidery: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.

          Lucky Shot: In Brashly Raidery, each character has one Lucky Shot for the whole game. Spend it after failing something that matters,
          and things swing your way. You must tell why your luck turned, and what it does.

          The world of Spacey Smuggly: A mismatched crew flies a patched-up ship on a patron's errand. The docks smell of coolant and fried noodles, the law is
          for sale, and the stars are full of people who are owed money.

          Ships and space combat: In Spacey Smuggly, a spaceship counts as a character, with three dicta of its own. A battle between ships is an ordinary
          conflict.

          The world of Eldritchy Insanity: Everyday people are drawn into a sudden case. Fog, gaslight, damp paper and the smell of low tide lead them towards
          something that does not belong in this world.

          Insanity and going mad: In Eldritchy Insanity, everyone begins with Insanity 3. On meeting something that no human mind can grasp, toss one
          coin. Heads, you bear it. Tails, you lose a level. At 0 your character goes mad and is out of the game.

          The world of Timey Winey: Some young people blunder into time travel between lessons. Clocks run backwards, corridors open on other centuries, and
          each paradox pulls another thread out of spacetime.

          The time dictum: In Timey Winey, your first action that involves time earns you a fourth dictum, scored 1. Two successes running raise it
          by a level. Conflicts across time follow the usual rules.

          Our rulings on tosses: These are ours, not the author's. If no dictum fits, toss two coins and keep the worse. No dictum rises above 3. Tossing
          a character who is taken gives you the next free one. Anyone aboard may use the ship's dicta. Only deeds that involve
          time count towards the time dictum, and each rise starts the count again. A Lucky Shot must come before your next
          attempt. In Eldritchy Insanity the twist tests everyone's mind, and the GM or a player may call for that test whenever a
          horror is met.

          Our rulings on opponents and their fates: These are ours too. The GM scores an opponent from 1 to 3. After a tie your next deed faces the same opponent, companion
          or not, until one side breaks off or the twist or the climax comes. Losing to a companion is a failure that a
          Lucky Shot can turn. A fate is told short of death. Until the loser acts again, the winner may then make it fatal,
          unless the loser could still take a Lucky Shot. The AI never does so.

          Our rulings on the adventure: These too are ours. One to six play, in no turn order. The twist is the GM's secret until its scene. An adventure runs
          through a hook, a twist, a climax and an epilogue. Eight successes for every two characters, rounded up, earn the climax,
          and as many failures bring it on. A short adventure takes about half as many, and a long one twice as many. If the
          goal is reached sooner, the GM may bring on the twist and then the climax at once, or call the day won.

          Our rulings on the adventure: Conflicts
          between companions do not move the story on. At the climax each character has one deed, and the day is won if at least half succeed. If it is lost, and most earlier deeds succeeded, those
          who failed try once more. The win is costly after that second try, or if most earlier deeds failed.

          Question: How many heads do I need for a hard action?
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["A character is
      three dicta: short tags such as Ace Pilot, ideally an adjective with a noun.", "One is scored 3, one 2 and one 1.",
      "Each scenario has four ready characters.", "Toss for one, pick one, or write your own.", "Say what your character
      does.", "If it could go wrong, the GM names the dictum that applies, and you toss as many coins as its score.", "Count
      the heads.", "Whether you succeed or fail, something comes of it.", "Outside a conflict, the GM sets how many heads
      you need: one for a routine action, two for a difficult one and three for a hard one.", "A toss with no heads is a
      critical failure.", "A toss with three heads is a critical success.", "In a conflict, a critical makes the result
      exceptional.", "When two opponents face each other in a fight or contest, both toss their coins, and the side with
      more heads wins.", "The winner decides what happens to the loser.", "On a tie the conflict carries on.", "Each scenario
      has four tables of four entries.", "Three coins are tossed for each table, and the number of heads picks the entry.",
      "The last table is the twist.", "The rules also work with no scenario at all.", "Raiders chase fortune and glory through
      bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked organisations and cheating rivals.", "There
      is dust in the torchlight, a seaplane waiting, and a trap under every stone.", "In Brashly Raidery, each character
      has one Lucky Shot for the whole game.", "Spend it after failing something that matters, and things swing your way.",
      "You must tell why your luck turned, and what it does.", "A mismatched crew flies a patched-up ship on a patron''s
      errand.", "The docks smell of coolant and fried noodles, the law is for sale, and the stars are full of people who
      are owed money.", "In Spacey Smuggly, a spaceship counts as a character, with three dicta of its own.", "A battle
      between ships is an ordinary conflict.", "Everyday people are drawn into a sudden case.", "Fog, gaslight, damp paper
      and the smell of low tide lead them towards something that does not belong in this world.", "In Eldritchy Insanity,
      everyone begins with Insanity 3.", "On meeting something that no human mind can grasp, toss one coin.", "Heads, you
      bear it.", "Tails, you lose a level.", "At 0 your character goes mad and is out of the game.", "Some young people
      blunder into time travel between lessons.", "Clocks run backwards, corridors open on other centuries, and each paradox
      pulls another thread out of spacetime.", "In Timey Winey, your first action that involves time earns you a fourth
      dictum, scored 1.", "Two successes running raise it by a level.", "Conflicts across time follow the usual rules.",
      "These are ours, not the author''s.", "If no dictum fits, toss two coins and keep the worse.", "No dictum rises above
      3.", "Tossing a character who is taken gives you the next free one.", "Anyone aboard may use the ship''s dicta.",
      "Only deeds that involve time count towards the time dictum, and each rise starts the count again.", "A Lucky Shot
      must come before your next attempt.", "In Eldritchy Insanity the twist tests everyone''s mind, and the GM or a player
      may call for that test whenever a horror is met.", "These are ours too.", "The GM scores an opponent from 1 to 3.",
      "After a tie your next deed faces the same opponent, companion or not, until one side breaks off or the twist or the
      climax comes.", "Losing to a companion is a failure that a Lucky Shot can turn.", "A fate is told short of death.",
      "Until the loser acts again, the winner may then make it fatal, unless the loser could still take a Lucky Shot.",
      "The AI never does so.", "These too are ours.", "One to six play, in no turn order.", "The twist is the GM''s secret
      until its scene.", "An adventure runs through a hook, a twist, a climax and an epilogue.", "Eight successes for every
      two characters, rounded up, earn the climax, and as many failures bring it on.", "A short adventure takes about half
      as many, and a long one twice as many.", "If the goal is reached sooner, the GM may bring on the twist and then the
      climax at once, or call the day won.", "Conflicts between companions do not move the story on.", "At the climax each
      character has one deed, and the day is won if at least half succeed.", "If it is lost, and most earlier deeds succeeded,
      those who failed try once more.", "The win is costly after that second try, or if most earlier deeds failed.", "The
      rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "In a conflict, a critical makes the result exceptional."}'
      prompt_tokens: 1198
      fresh_tokens: 1178
      written_tokens: 19
  - follows: [1, 1]
    messages:
      - user: |-
          Characters and dicta: A character is three dicta: short tags such as Ace Pilot, ideally an adjective with a noun. One is scored 3, one 2 and
          one 1. Each scenario has four ready characters. Toss for one, pick one, or write your own.

          Attempting an action: Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.

          Difficulty: Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.

          Criticals: A toss with no heads is a critical failure. A toss with three heads is a critical success. In a conflict, a critical
          makes the result exceptional.

          Conflicts: When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.

          Making the adventure: Each scenario has four tables of four entries. Three coins are tossed for each table, and the number of heads picks the
          entry. The last table is the twist. The rules also work with no scenario at all.

          The world of Brashly Raidery: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.

          Lucky Shot: In Brashly Raidery, each character has one Lucky Shot for the whole game. Spend it after failing something that matters,
          and things swing your way. You must tell why your luck turned, and what it does.

          The world of Spacey Smuggly: A mismatched crew flies a patched-up ship on a patron's errand. The docks smell of coolant and fried noodles, the law is
          for sale, and the stars are full of people who are owed money.

          Ships and space combat: In Spacey Smuggly, a spaceship counts as a character, with three dicta of its own. A battle between ships is an ordinary
          conflict.

          The world of Eldritchy Insanity: Everyday people are drawn into a sudden case. Fog, gaslight, damp paper and the smell of low tide lead them towards
          something that does not belong in this world.

          Insanity and going mad: In Eldritchy Insanity, everyone begins with Insanity 3. On meeting something that no human mind can grasp, toss one
          coin. Heads, you bear it. Tails, you lose a level. At 0 your character goes mad and is out of the game.

          The world of Timey Winey: Some young people blunder into time travel between lessons. Clocks run backwards, corridors open on other centuries, and
          each paradox pulls another thread out of spacetime.

          The time dictum: In Timey Winey, your first action that involves time earns you a fourth dictum, scored 1. Two successes running raise it
          by a level. Conflicts across time follow the usual rules.

          Our rulings on tosses: These are ours, not the author's. If no dictum fits, toss two coins and keep the worse. No dictum rises above 3. Tossing
          a character who is taken gives you the next free one. Anyone aboard may use the ship's dicta. Only deeds that involve
          time count towards the time dictum, and each rise starts the count again. A Lucky Shot must come before your next
          attempt. In Eldritchy Insanity the twist tests everyone's mind, and the GM or a player may call for that test whenever a
          horror is met.

          Our rulings on opponents and their fates: These are ours too. The GM scores an opponent from 1 to 3. After a tie your next deed faces the same opponent, companion
          or not, until one side breaks off or the twist or the climax comes. Losing to a companion is a failure that a
          Lucky Shot can turn. A fate is told short of death. Until the loser acts again, the winner may then make it fatal,
          unless the loser could still take a Lucky Shot. The AI never does so.

          Our rulings on the adventure: These too are ours. One to six play, in no turn order. The twist is the GM's secret until its scene. An adventure runs
          through a hook, a twist, a climax and an epilogue. Eight successes for every two characters, rounded up, earn the climax,
          and as many failures bring it on. A short adventure takes about half as many, and a long one twice as many. If the
          goal is reached sooner, the GM may bring on the twist and then the climax at once, or call the day won.

          Our rulings on the adventure: Conflicts
          between companions do not move the story on. At the climax each character has one deed, and the day is won if at least half succeed. If it is lost, and most earlier deeds succeeded, those
          who failed try once more. The win is costly after that second try, or if most earlier deeds failed.

          Question: What do the rules say happens when a conflict is tied?
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["A character is
      three dicta: short tags such as Ace Pilot, ideally an adjective with a noun.", "One is scored 3, one 2 and one 1.",
      "Each scenario has four ready characters.", "Toss for one, pick one, or write your own.", "Say what your character
      does.", "If it could go wrong, the GM names the dictum that applies, and you toss as many coins as its score.", "Count
      the heads.", "Whether you succeed or fail, something comes of it.", "Outside a conflict, the GM sets how many heads
      you need: one for a routine action, two for a difficult one and three for a hard one.", "A toss with no heads is a
      critical failure.", "A toss with three heads is a critical success.", "In a conflict, a critical makes the result
      exceptional.", "When two opponents face each other in a fight or contest, both toss their coins, and the side with
      more heads wins.", "The winner decides what happens to the loser.", "On a tie the conflict carries on.", "Each scenario
      has four tables of four entries.", "Three coins are tossed for each table, and the number of heads picks the entry.",
      "The last table is the twist.", "The rules also work with no scenario at all.", "Raiders chase fortune and glory through
      bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked organisations and cheating rivals.", "There
      is dust in the torchlight, a seaplane waiting, and a trap under every stone.", "In Brashly Raidery, each character
      has one Lucky Shot for the whole game.", "Spend it after failing something that matters, and things swing your way.",
      "You must tell why your luck turned, and what it does.", "A mismatched crew flies a patched-up ship on a patron''s
      errand.", "The docks smell of coolant and fried noodles, the law is for sale, and the stars are full of people who
      are owed money.", "In Spacey Smuggly, a spaceship counts as a character, with three dicta of its own.", "A battle
      between ships is an ordinary conflict.", "Everyday people are drawn into a sudden case.", "Fog, gaslight, damp paper
      and the smell of low tide lead them towards something that does not belong in this world.", "In Eldritchy Insanity,
      everyone begins with Insanity 3.", "On meeting something that no human mind can grasp, toss one coin.", "Heads, you
      bear it.", "Tails, you lose a level.", "At 0 your character goes mad and is out of the game.", "Some young people
      blunder into time travel between lessons.", "Clocks run backwards, corridors open on other centuries, and each paradox
      pulls another thread out of spacetime.", "In Timey Winey, your first action that involves time earns you a fourth
      dictum, scored 1.", "Two successes running raise it by a level.", "Conflicts across time follow the usual rules.",
      "These are ours, not the author''s.", "If no dictum fits, toss two coins and keep the worse.", "No dictum rises above
      3.", "Tossing a character who is taken gives you the next free one.", "Anyone aboard may use the ship''s dicta.",
      "Only deeds that involve time count towards the time dictum, and each rise starts the count again.", "A Lucky Shot
      must come before your next attempt.", "In Eldritchy Insanity the twist tests everyone''s mind, and the GM or a player
      may call for that test whenever a horror is met.", "These are ours too.", "The GM scores an opponent from 1 to 3.",
      "After a tie your next deed faces the same opponent, companion or not, until one side breaks off or the twist or the
      climax comes.", "Losing to a companion is a failure that a Lucky Shot can turn.", "A fate is told short of death.",
      "Until the loser acts again, the winner may then make it fatal, unless the loser could still take a Lucky Shot.",
      "The AI never does so.", "These too are ours.", "One to six play, in no turn order.", "The twist is the GM''s secret
      until its scene.", "An adventure runs through a hook, a twist, a climax and an epilogue.", "Eight successes for every
      two characters, rounded up, earn the climax, and as many failures bring it on.", "A short adventure takes about half
      as many, and a long one twice as many.", "If the goal is reached sooner, the GM may bring on the twist and then the
      climax at once, or call the day won.", "Conflicts between companions do not move the story on.", "At the climax each
      character has one deed, and the day is won if at least half succeed.", "If it is lost, and most earlier deeds succeeded,
      those who failed try once more.", "The win is costly after that second try, or if most earlier deeds failed.", "The
      rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "In a conflict, a critical makes the result exceptional."}'
      prompt_tokens: 1199
      fresh_tokens: 39
      written_tokens: 19
  - follows: [2, 1]
    messages:
      - user: |-
          Characters and dicta: A character is three dicta: short tags such as Ace Pilot, ideally an adjective with a noun. One is scored 3, one 2 and
          one 1. Each scenario has four ready characters. Toss for one, pick one, or write your own.

          Attempting an action: Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.

          Difficulty: Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.

          Criticals: A toss with no heads is a critical failure. A toss with three heads is a critical success. In a conflict, a critical
          makes the result exceptional.

          Conflicts: When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.

          Making the adventure: Each scenario has four tables of four entries. Three coins are tossed for each table, and the number of heads picks the
          entry. The last table is the twist. The rules also work with no scenario at all.

          The world of Brashly Raidery: Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.

          Lucky Shot: In Brashly Raidery, each character has one Lucky Shot for the whole game. Spend it after failing something that matters,
          and things swing your way. You must tell why your luck turned, and what it does.

          The world of Spacey Smuggly: A mismatched crew flies a patched-up ship on a patron's errand. The docks smell of coolant and fried noodles, the law is
          for sale, and the stars are full of people who are owed money.

          Ships and space combat: In Spacey Smuggly, a spaceship counts as a character, with three dicta of its own. A battle between ships is an ordinary
          conflict.

          The world of Eldritchy Insanity: Everyday people are drawn into a sudden case. Fog, gaslight, damp paper and the smell of low tide lead them towards
          something that does not belong in this world.

          Insanity and going mad: In Eldritchy Insanity, everyone begins with Insanity 3. On meeting something that no human mind can grasp, toss one
          coin. Heads, you bear it. Tails, you lose a level. At 0 your character goes mad and is out of the game.

          The world of Timey Winey: Some young people blunder into time travel between lessons. Clocks run backwards, corridors open on other centuries, and
          each paradox pulls another thread out of spacetime.

          The time dictum: In Timey Winey, your first action that involves time earns you a fourth dictum, scored 1. Two successes running raise it
          by a level. Conflicts across time follow the usual rules.

          Our rulings on tosses: These are ours, not the author's. If no dictum fits, toss two coins and keep the worse. No dictum rises above 3. Tossing
          a character who is taken gives you the next free one. Anyone aboard may use the ship's dicta. Only deeds that involve
          time count towards the time dictum, and each rise starts the count again. A Lucky Shot must come before your next
          attempt. In Eldritchy Insanity the twist tests everyone's mind, and the GM or a player may call for that test whenever a
          horror is met.

          Our rulings on opponents and their fates: These are ours too. The GM scores an opponent from 1 to 3. After a tie your next deed faces the same opponent, companion
          or not, until one side breaks off or the twist or the climax comes. Losing to a companion is a failure that a
          Lucky Shot can turn. A fate is told short of death. Until the loser acts again, the winner may then make it fatal,
          unless the loser could still take a Lucky Shot. The AI never does so.

          Our rulings on the adventure: These too are ours. One to six play, in no turn order. The twist is the GM's secret until its scene. An adventure runs
          through a hook, a twist, a climax and an epilogue. Eight successes for every two characters, rounded up, earn the climax,
          and as many failures bring it on. A short adventure takes about half as many, and a long one twice as many. If the
          goal is reached sooner, the GM may bring on the twist and then the climax at once, or call the day won.

          Our rulings on the adventure: Conflicts
          between companions do not move the story on. At the climax each character has one deed, and the day is won if at least half succeed. If it is lost, and most earlier deeds succeeded, those
          who failed try once more. The win is costly after that second try, or if most earlier deeds failed.

          Question: How many hit points does armour give me?
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["A character is
      three dicta: short tags such as Ace Pilot, ideally an adjective with a noun.", "One is scored 3, one 2 and one 1.",
      "Each scenario has four ready characters.", "Toss for one, pick one, or write your own.", "Say what your character
      does.", "If it could go wrong, the GM names the dictum that applies, and you toss as many coins as its score.", "Count
      the heads.", "Whether you succeed or fail, something comes of it.", "Outside a conflict, the GM sets how many heads
      you need: one for a routine action, two for a difficult one and three for a hard one.", "A toss with no heads is a
      critical failure.", "A toss with three heads is a critical success.", "In a conflict, a critical makes the result
      exceptional.", "When two opponents face each other in a fight or contest, both toss their coins, and the side with
      more heads wins.", "The winner decides what happens to the loser.", "On a tie the conflict carries on.", "Each scenario
      has four tables of four entries.", "Three coins are tossed for each table, and the number of heads picks the entry.",
      "The last table is the twist.", "The rules also work with no scenario at all.", "Raiders chase fortune and glory through
      bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked organisations and cheating rivals.", "There
      is dust in the torchlight, a seaplane waiting, and a trap under every stone.", "In Brashly Raidery, each character
      has one Lucky Shot for the whole game.", "Spend it after failing something that matters, and things swing your way.",
      "You must tell why your luck turned, and what it does.", "A mismatched crew flies a patched-up ship on a patron''s
      errand.", "The docks smell of coolant and fried noodles, the law is for sale, and the stars are full of people who
      are owed money.", "In Spacey Smuggly, a spaceship counts as a character, with three dicta of its own.", "A battle
      between ships is an ordinary conflict.", "Everyday people are drawn into a sudden case.", "Fog, gaslight, damp paper
      and the smell of low tide lead them towards something that does not belong in this world.", "In Eldritchy Insanity,
      everyone begins with Insanity 3.", "On meeting something that no human mind can grasp, toss one coin.", "Heads, you
      bear it.", "Tails, you lose a level.", "At 0 your character goes mad and is out of the game.", "Some young people
      blunder into time travel between lessons.", "Clocks run backwards, corridors open on other centuries, and each paradox
      pulls another thread out of spacetime.", "In Timey Winey, your first action that involves time earns you a fourth
      dictum, scored 1.", "Two successes running raise it by a level.", "Conflicts across time follow the usual rules.",
      "These are ours, not the author''s.", "If no dictum fits, toss two coins and keep the worse.", "No dictum rises above
      3.", "Tossing a character who is taken gives you the next free one.", "Anyone aboard may use the ship''s dicta.",
      "Only deeds that involve time count towards the time dictum, and each rise starts the count again.", "A Lucky Shot
      must come before your next attempt.", "In Eldritchy Insanity the twist tests everyone''s mind, and the GM or a player
      may call for that test whenever a horror is met.", "These are ours too.", "The GM scores an opponent from 1 to 3.",
      "After a tie your next deed faces the same opponent, companion or not, until one side breaks off or the twist or the
      climax comes.", "Losing to a companion is a failure that a Lucky Shot can turn.", "A fate is told short of death.",
      "Until the loser acts again, the winner may then make it fatal, unless the loser could still take a Lucky Shot.",
      "The AI never does so.", "These too are ours.", "One to six play, in no turn order.", "The twist is the GM''s secret
      until its scene.", "An adventure runs through a hook, a twist, a climax and an epilogue.", "Eight successes for every
      two characters, rounded up, earn the climax, and as many failures bring it on.", "A short adventure takes about half
      as many, and a long one twice as many.", "If the goal is reached sooner, the GM may bring on the twist and then the
      climax at once, or call the day won.", "Conflicts between companions do not move the story on.", "At the climax each
      character has one deed, and the day is won if at least half succeed.", "If it is lost, and most earlier deeds succeeded,
      those who failed try once more.", "The win is costly after that second try, or if most earlier deeds failed.", "The
      rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}}, "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The rules do not say." }'
      prompt_tokens: 1196
      fresh_tokens: 36
      written_tokens: 13
searches:
  - question: How many heads do I need for a hard action?
    k: 3
    role: player
    rules: sha256:9aced378d8d4
    found:
      - heading: Difficulty
        text: |-
          Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.
        source: binary-trinity.md
      - heading: Attempting an action
        text: |-
          Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.
        source: binary-trinity.md
      - heading: Criticals
        text: |-
          A toss with no heads is a critical failure. A toss with three heads is a critical success. In a conflict, a critical
          makes the result exceptional.
        source: binary-trinity.md
  - question: What do the rules say happens when a conflict is tied?
    k: 3
    role: player
    rules: sha256:9aced378d8d4
    found:
      - heading: Conflicts
        text: |-
          When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.
        source: binary-trinity.md
      - heading: Our rulings on opponents and their fates
        text: |-
          These are ours too. The GM scores an opponent from 1 to 3. After a tie your next deed faces the same opponent, companion
          or not, until one side breaks off or the twist or the climax comes. Losing to a companion is a failure that a
          Lucky Shot can turn. A fate is told short of death. Until the loser acts again, the winner may then make it fatal,
          unless the loser could still take a Lucky Shot. The AI never does so.
        source: binary-trinity.md
      - heading: Our rulings on the adventure
        text: |-
          Conflicts
          between companions do not move the story on. At the climax each character has one deed, and the day is won if at least half succeed. If it is lost, and most earlier deeds succeeded, those
          who failed try once more. The win is costly after that second try, or if most earlier deeds failed.
        source: binary-trinity.md
  - question: How many hit points does armour give me?
    k: 3
    role: player
    rules: sha256:9aced378d8d4
    found:
      - heading: Lucky Shot
        text: |-
          In Brashly Raidery, each character has one Lucky Shot for the whole game. Spend it after failing something that matters,
          and things swing your way. You must tell why your luck turned, and what it does.
        source: binary-trinity.md
      - heading: Attempting an action
        text: |-
          Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.
        source: binary-trinity.md
      - heading: Our rulings on tosses
        text: |-
          These are ours, not the author's. If no dictum fits, toss two coins and keep the worse. No dictum rises above 3. Tossing
          a character who is taken gives you the next free one. Anyone aboard may use the ship's dicta. Only deeds that involve
          time count towards the time dictum, and each rise starts the count again. A Lucky Shot must come before your next
          attempt. In Eldritchy Insanity the twist tests everyone's mind, and the GM or a player may call for that test whenever a
          horror is met.
        source: binary-trinity.md
sortings:
  - line: How many heads do I need for a hard action?
    among: [6 texts]
    examples: sha256:8d09c5989933
    shares:
      '0': 0.409
      '1': 0.439
      '2': 0.155
      '3': 0.236
      '4': 0.565
      '5': 0.24
  - line: How many heads do I need for a hard action?
    among: [3 texts]
    examples: sha256:f1c18df92a1e
    shares:
      '0': 0.724
      '1': 0.739
      '2': 0.379
  - line: What do the rules say happens when a conflict is tied?
    among: [6 texts]
    examples: sha256:8d09c5989933
    shares:
      '0': 0.21
      '1': 0.18
      '2': 0.459
      '3': 0.109
      '4': 0.164
      '5': 0.105
  - line: What do the rules say happens when a conflict is tied?
    among: [7 texts]
    examples: sha256:c8a9f8a81d20
    shares:
      '0': 0.595
      '1': 0.632
      '2': 0.82
      '3': 0.344
      '4': 0.399
      '5': 0.409
      '6': 0.277
  - line: How many hit points does armour give me?
    among: [6 texts]
    examples: sha256:96de294a08fa
    shares:
      '0': 0.399
      '1': 0.16
      '2': 0.24
      '3': 0.075
      '4': 0.3
      '5': 0.069
  - line: How many heads do I need for a hard action?
    among:
      - 'choose_scenario: Choose a scenario'
      - 'improvise: Make up our own'
    examples: sha256:e663e389eea0
    shares:
      deed: 0.0002
      talk: 0.0
      chat: 0.0
      rules: 0.9982
      safety: 0.001
      ideas: 0.0003
      foreign: 0.0003
      'choose_scenario: Choose a scenario': 0.0
      'improvise: Make up our own': 0.0
  - line: What do the rules say happens when a conflict is tied?
    among:
      - 'choose_scenario: Choose a scenario'
      - 'improvise: Make up our own'
    examples: sha256:e663e389eea0
    shares:
      deed: 0.0
      talk: 0.0
      chat: 0.0
      rules: 0.9996
      safety: 0.0001
      ideas: 0.0001
      foreign: 0.0001
      'choose_scenario: Choose a scenario': 0.0
      'improvise: Make up our own': 0.0
