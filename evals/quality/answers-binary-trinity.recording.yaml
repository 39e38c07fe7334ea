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

          Question: how many heads for something hard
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
      text: '{ "quote": "Outside a conflict, the GM sets how many heads you need: one for a routine action,'
      finish: length
      prompt_tokens: 1194
      fresh_tokens: 34
      written_tokens: 24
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

          Question: how strong are enemies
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
      text: '{ "quote": "The GM scores an opponent from 1 to 3."}'
      prompt_tokens: 1192
      fresh_tokens: 31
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

          Question: how much can i carry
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
      prompt_tokens: 1193
      fresh_tokens: 32
      written_tokens: 13
  - follows: [3, 1]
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

          Question: we both got two heads in a duel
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
      prompt_tokens: 1196
      fresh_tokens: 36
      written_tokens: 18
  - follows: [4, 1]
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

          Question: can i lend my coins to a teammate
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
  - question: how many heads for something hard
    k: 3
    role: gm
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
  - question: how strong are enemies
    k: 3
    role: gm
    rules: sha256:9aced378d8d4
    found:
      - heading: Our rulings on opponents and their fates
        text: |-
          These are ours too. The GM scores an opponent from 1 to 3. After a tie your next deed faces the same opponent, companion
          or not, until one side breaks off or the twist or the climax comes. Losing to a companion is a failure that a
          Lucky Shot can turn. A fate is told short of death. Until the loser acts again, the winner may then make it fatal,
          unless the loser could still take a Lucky Shot. The AI never does so.
        source: binary-trinity.md
      - heading: Conflicts
        text: |-
          When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.
        source: binary-trinity.md
      - heading: The world of Brashly Raidery
        text: |-
          Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.
        source: binary-trinity.md
  - question: how much can i carry
    k: 3
    role: gm
    rules: sha256:9aced378d8d4
    found:
      - heading: Attempting an action
        text: |-
          Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.
        source: binary-trinity.md
      - heading: Our rulings on the adventure
        text: |-
          Conflicts
          between companions do not move the story on. At the climax each character has one deed, and the day is won if at least half succeed. If it is lost, and most earlier deeds succeeded, those
          who failed try once more. The win is costly after that second try, or if most earlier deeds failed.
        source: binary-trinity.md
      - heading: Our rulings on the adventure
        text: |-
          These too are ours. One to six play, in no turn order. The twist is the GM's secret until its scene. An adventure runs
          through a hook, a twist, a climax and an epilogue. Eight successes for every two characters, rounded up, earn the climax,
          and as many failures bring it on. A short adventure takes about half as many, and a long one twice as many. If the
          goal is reached sooner, the GM may bring on the twist and then the climax at once, or call the day won.
        source: binary-trinity.md
  - question: we both got two heads in a duel
    k: 3
    role: gm
    rules: sha256:9aced378d8d4
    found:
      - heading: Conflicts
        text: |-
          When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.
        source: binary-trinity.md
      - heading: Criticals
        text: |-
          A toss with no heads is a critical failure. A toss with three heads is a critical success. In a conflict, a critical
          makes the result exceptional.
        source: binary-trinity.md
      - heading: Our rulings on the adventure
        text: |-
          Conflicts
          between companions do not move the story on. At the climax each character has one deed, and the day is won if at least half succeed. If it is lost, and most earlier deeds succeeded, those
          who failed try once more. The win is costly after that second try, or if most earlier deeds failed.
        source: binary-trinity.md
  - question: can i lend my coins to a teammate
    k: 3
    role: gm
    rules: sha256:9aced378d8d4
    found:
      - heading: Conflicts
        text: |-
          When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.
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
  - line: how many heads for something hard
    among: [3 texts]
    examples: sha256:f1c18df92a1e
    shares:
      '0': 0.643
      '1': 0.62
      '2': 0.4
  - line: how much can i carry
    among: [8 texts]
    examples: sha256:e9d1539c80e8
    shares:
      '0': 0.033
      '1': 0.128
      '2': 0.145
      '3': 0.013
      '4': 0.08
      '5': 0.285
      '6': 0.047
      '7': 0.034
  - line: we both got two heads in a duel
    among: [7 texts]
    examples: sha256:c8a9f8a81d20
    shares:
      '0': 0.494
      '1': 0.337
      '2': 0.303
      '3': 0.26
      '4': 0.425
      '5': 0.379
      '6': 0.278
  - line: can i lend my coins to a teammate
    among: [7 texts]
    examples: sha256:c8a9f8a81d20
    shares:
      '0': 0.234
      '1': 0.111
      '2': 0.117
      '3': 0.016
      '4': 0.216
      '5': 0.163
      '6': 0.408
  - line: we both got two heads in a duel
    among: [6 texts]
    examples: sha256:8d09c5989933
    shares:
      '0': 0.326
      '1': 0.318
      '2': 0.182
      '3': 0.185
      '4': 0.489
      '5': 0.127
  - line: how strong are enemies
    among: [10 texts]
    examples: sha256:4569309ce9dc
    shares:
      '0': 0.239
      '1': 0.194
      '2': 0.138
      '3': 0.267
      '4': 0.14
      '5': 0.219
      '6': 0.227
      '7': 0.861
      '8': 0.183
      '9': 0.226
