# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You look up the rules of a tabletop story game for a player. Go by the rules given, and add nothing. Players
          use their own words, so look for the meaning.
      - user: |-
          The site: Low walls in a wide landscape, a grid of string, a row of tents. Whoever lived here left no explanation. The team has
          one season, too little money and a strict order of who sits nearest the lamp.

          Seniority: Three to six play. One is the Professor, and rank falls with each seat clockwise. To begin, everyone adds a detail to
          the landscape, the ruins and the camp.

          Rolling for Finds: Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.

          Interpreting, crossing out and rewriting: Talk the Finds over, and each write an interpretation on every card. Someone senior to you may strike yours out.
          Someone senior to them may write it back in, and so on up the ranks. Afterwards, anyone who described no Find, or
          fewer than the Professor did, adds a detail to the landscape, ruins or camp.

          Judgements: Count everyone's interpretations. A rewritten one counts for all who wrote it. From the highest count to the lowest,
          each player pronounces one judgement on the former inhabitants, which is recorded. No judgement may contradict one
          made before it. Then a new day begins.

          The turning point and the end: The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.

          Our rulings: These are ours, not the author's. The cards go up the ranks once, from the most junior. Rewriting restores the same
          words. The count covers that day's cards, leaves out whatever stays crossed out, and breaks ties by seniority. A day
          with no Finds has its details, but nothing to count and so no judgements. Anyone may name an earlier judgement that the
          latest contradicts; if a majority agrees, its speaker replaces it. The day on which Progress reaches 0 is played to its
          end. A dig is long, so after the first judgement the team may agree to leave early.

          Question: when does progress start going down
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Low walls in a
      wide landscape, a grid of string, a row of tents.", "Whoever lived here left no explanation.", "The team has one season,
      too little money and a strict order of who sits nearest the lamp.", "Three to six play.", "One is the Professor, and
      rank falls with each seat clockwise.", "To begin, everyone adds a detail to the landscape, the ruins and the camp.",
      "Progress begins at 1.", "Each day, roll as many dice as you have Progress.", "Every even die is a Find, and adds
      1 to Progress.", "From the Professor downwards, players take turns to describe the Finds, one to a card.", "Talk the
      Finds over, and each write an interpretation on every card.", "Someone senior to you may strike yours out.", "Someone
      senior to them may write it back in, and so on up the ranks.", "Afterwards, anyone who described no Find, or fewer
      than the Professor did, adds a detail to the landscape, ruins or camp.", "Count everyone''s interpretations.", "A
      rewritten one counts for all who wrote it.", "From the highest count to the lowest, each player pronounces one judgement
      on the former inhabitants, which is recorded.", "No judgement may contradict one made before it.", "Then a new day
      begins.", "The first day with three or more Finds adds no Progress.", "On every later day, each Find takes 1 Progress
      away.", "The dig finishes at 0.", "These are ours, not the author''s.", "The cards go up the ranks once, from the
      most junior.", "Rewriting restores the same words.", "The count covers that day''s cards, leaves out whatever stays
      crossed out, and breaks ties by seniority.", "A day with no Finds has its details, but nothing to count and so no
      judgements.", "Anyone may name an earlier judgement that the latest contradicts; if a majority agrees, its speaker
      replaces it.", "The day on which Progress reaches 0 is played to its end.", "A dig is long, so after the first judgement
      the team may agree to leave early.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}},
      "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The first day with three or more Finds adds no Progress."}'
      prompt_tokens: 543
      fresh_tokens: 485
      written_tokens: 19
  - follows: [1, 1]
    messages:
      - user: |-
          The site: Low walls in a wide landscape, a grid of string, a row of tents. Whoever lived here left no explanation. The team has
          one season, too little money and a strict order of who sits nearest the lamp.

          Seniority: Three to six play. One is the Professor, and rank falls with each seat clockwise. To begin, everyone adds a detail to
          the landscape, the ruins and the camp.

          Rolling for Finds: Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.

          Interpreting, crossing out and rewriting: Talk the Finds over, and each write an interpretation on every card. Someone senior to you may strike yours out.
          Someone senior to them may write it back in, and so on up the ranks. Afterwards, anyone who described no Find, or
          fewer than the Professor did, adds a detail to the landscape, ruins or camp.

          Judgements: Count everyone's interpretations. A rewritten one counts for all who wrote it. From the highest count to the lowest,
          each player pronounces one judgement on the former inhabitants, which is recorded. No judgement may contradict one
          made before it. Then a new day begins.

          The turning point and the end: The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.

          Our rulings: These are ours, not the author's. The cards go up the ranks once, from the most junior. Rewriting restores the same
          words. The count covers that day's cards, leaves out whatever stays crossed out, and breaks ties by seniority. A day
          with no Finds has its details, but nothing to count and so no judgements. Anyone may name an earlier judgement that the
          latest contradicts; if a majority agrees, its speaker replaces it. The day on which Progress reaches 0 is played to its
          end. A dig is long, so after the first judgement the team may agree to leave early.

          Question: prof crossed out my idea, can anyone put it back
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Low walls in a
      wide landscape, a grid of string, a row of tents.", "Whoever lived here left no explanation.", "The team has one season,
      too little money and a strict order of who sits nearest the lamp.", "Three to six play.", "One is the Professor, and
      rank falls with each seat clockwise.", "To begin, everyone adds a detail to the landscape, the ruins and the camp.",
      "Progress begins at 1.", "Each day, roll as many dice as you have Progress.", "Every even die is a Find, and adds
      1 to Progress.", "From the Professor downwards, players take turns to describe the Finds, one to a card.", "Talk the
      Finds over, and each write an interpretation on every card.", "Someone senior to you may strike yours out.", "Someone
      senior to them may write it back in, and so on up the ranks.", "Afterwards, anyone who described no Find, or fewer
      than the Professor did, adds a detail to the landscape, ruins or camp.", "Count everyone''s interpretations.", "A
      rewritten one counts for all who wrote it.", "From the highest count to the lowest, each player pronounces one judgement
      on the former inhabitants, which is recorded.", "No judgement may contradict one made before it.", "Then a new day
      begins.", "The first day with three or more Finds adds no Progress.", "On every later day, each Find takes 1 Progress
      away.", "The dig finishes at 0.", "These are ours, not the author''s.", "The cards go up the ranks once, from the
      most junior.", "Rewriting restores the same words.", "The count covers that day''s cards, leaves out whatever stays
      crossed out, and breaks ties by seniority.", "A day with no Finds has its details, but nothing to count and so no
      judgements.", "Anyone may name an earlier judgement that the latest contradicts; if a majority agrees, its speaker
      replaces it.", "The day on which Progress reaches 0 is played to its end.", "A dig is long, so after the first judgement
      the team may agree to leave early.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}},
      "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "From the highest count to the lowest, each player pronounces one judgement on the former inhabitants,'
      finish: length
      prompt_tokens: 548
      fresh_tokens: 39
      written_tokens: 24
  - follows: [2, 1]
    messages:
      - user: |-
          The site: Low walls in a wide landscape, a grid of string, a row of tents. Whoever lived here left no explanation. The team has
          one season, too little money and a strict order of who sits nearest the lamp.

          Seniority: Three to six play. One is the Professor, and rank falls with each seat clockwise. To begin, everyone adds a detail to
          the landscape, the ruins and the camp.

          Rolling for Finds: Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.

          Interpreting, crossing out and rewriting: Talk the Finds over, and each write an interpretation on every card. Someone senior to you may strike yours out.
          Someone senior to them may write it back in, and so on up the ranks. Afterwards, anyone who described no Find, or
          fewer than the Professor did, adds a detail to the landscape, ruins or camp.

          Judgements: Count everyone's interpretations. A rewritten one counts for all who wrote it. From the highest count to the lowest,
          each player pronounces one judgement on the former inhabitants, which is recorded. No judgement may contradict one
          made before it. Then a new day begins.

          The turning point and the end: The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.

          Our rulings: These are ours, not the author's. The cards go up the ranks once, from the most junior. Rewriting restores the same
          words. The count covers that day's cards, leaves out whatever stays crossed out, and breaks ties by seniority. A day
          with no Finds has its details, but nothing to count and so no judgements. Anyone may name an earlier judgement that the
          latest contradicts; if a majority agrees, its speaker replaces it. The day on which Progress reaches 0 is played to its
          end. A dig is long, so after the first judgement the team may agree to leave early.

          Question: is there a budget for shovels
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Low walls in a
      wide landscape, a grid of string, a row of tents.", "Whoever lived here left no explanation.", "The team has one season,
      too little money and a strict order of who sits nearest the lamp.", "Three to six play.", "One is the Professor, and
      rank falls with each seat clockwise.", "To begin, everyone adds a detail to the landscape, the ruins and the camp.",
      "Progress begins at 1.", "Each day, roll as many dice as you have Progress.", "Every even die is a Find, and adds
      1 to Progress.", "From the Professor downwards, players take turns to describe the Finds, one to a card.", "Talk the
      Finds over, and each write an interpretation on every card.", "Someone senior to you may strike yours out.", "Someone
      senior to them may write it back in, and so on up the ranks.", "Afterwards, anyone who described no Find, or fewer
      than the Professor did, adds a detail to the landscape, ruins or camp.", "Count everyone''s interpretations.", "A
      rewritten one counts for all who wrote it.", "From the highest count to the lowest, each player pronounces one judgement
      on the former inhabitants, which is recorded.", "No judgement may contradict one made before it.", "Then a new day
      begins.", "The first day with three or more Finds adds no Progress.", "On every later day, each Find takes 1 Progress
      away.", "The dig finishes at 0.", "These are ours, not the author''s.", "The cards go up the ranks once, from the
      most junior.", "Rewriting restores the same words.", "The count covers that day''s cards, leaves out whatever stays
      crossed out, and breaks ties by seniority.", "A day with no Finds has its details, but nothing to count and so no
      judgements.", "Anyone may name an earlier judgement that the latest contradicts; if a majority agrees, its speaker
      replaces it.", "The day on which Progress reaches 0 is played to its end.", "A dig is long, so after the first judgement
      the team may agree to leave early.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}},
      "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The team has one season, too little money and a strict order of who sits nearest the lamp'
      finish: length
      prompt_tokens: 545
      fresh_tokens: 36
      written_tokens: 24
  - follows: [3, 1]
    messages:
      - user: |-
          The site: Low walls in a wide landscape, a grid of string, a row of tents. Whoever lived here left no explanation. The team has
          one season, too little money and a strict order of who sits nearest the lamp.

          Seniority: Three to six play. One is the Professor, and rank falls with each seat clockwise. To begin, everyone adds a detail to
          the landscape, the ruins and the camp.

          Rolling for Finds: Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.

          Interpreting, crossing out and rewriting: Talk the Finds over, and each write an interpretation on every card. Someone senior to you may strike yours out.
          Someone senior to them may write it back in, and so on up the ranks. Afterwards, anyone who described no Find, or
          fewer than the Professor did, adds a detail to the landscape, ruins or camp.

          Judgements: Count everyone's interpretations. A rewritten one counts for all who wrote it. From the highest count to the lowest,
          each player pronounces one judgement on the former inhabitants, which is recorded. No judgement may contradict one
          made before it. Then a new day begins.

          The turning point and the end: The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.

          Our rulings: These are ours, not the author's. The cards go up the ranks once, from the most junior. Rewriting restores the same
          words. The count covers that day's cards, leaves out whatever stays crossed out, and breaks ties by seniority. A day
          with no Finds has its details, but nothing to count and so no judgements. Anyone may name an earlier judgement that the
          latest contradicts; if a majority agrees, its speaker replaces it. The day on which Progress reaches 0 is played to its
          end. A dig is long, so after the first judgement the team may agree to leave early.

          Question: rolled 2 3 6, how many things did we dig up
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Low walls in a
      wide landscape, a grid of string, a row of tents.", "Whoever lived here left no explanation.", "The team has one season,
      too little money and a strict order of who sits nearest the lamp.", "Three to six play.", "One is the Professor, and
      rank falls with each seat clockwise.", "To begin, everyone adds a detail to the landscape, the ruins and the camp.",
      "Progress begins at 1.", "Each day, roll as many dice as you have Progress.", "Every even die is a Find, and adds
      1 to Progress.", "From the Professor downwards, players take turns to describe the Finds, one to a card.", "Talk the
      Finds over, and each write an interpretation on every card.", "Someone senior to you may strike yours out.", "Someone
      senior to them may write it back in, and so on up the ranks.", "Afterwards, anyone who described no Find, or fewer
      than the Professor did, adds a detail to the landscape, ruins or camp.", "Count everyone''s interpretations.", "A
      rewritten one counts for all who wrote it.", "From the highest count to the lowest, each player pronounces one judgement
      on the former inhabitants, which is recorded.", "No judgement may contradict one made before it.", "Then a new day
      begins.", "The first day with three or more Finds adds no Progress.", "On every later day, each Find takes 1 Progress
      away.", "The dig finishes at 0.", "These are ours, not the author''s.", "The cards go up the ranks once, from the
      most junior.", "Rewriting restores the same words.", "The count covers that day''s cards, leaves out whatever stays
      crossed out, and breaks ties by seniority.", "A day with no Finds has its details, but nothing to count and so no
      judgements.", "Anyone may name an earlier judgement that the latest contradicts; if a majority agrees, its speaker
      replaces it.", "The day on which Progress reaches 0 is played to its end.", "A dig is long, so after the first judgement
      the team may agree to leave early.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}},
      "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "From the Professor downwards, players take turns to describe the Finds, one to a card." }'
      finish: length
      prompt_tokens: 552
      fresh_tokens: 43
      written_tokens: 24
  - follows: [4, 1]
    messages:
      - user: |-
          The site: Low walls in a wide landscape, a grid of string, a row of tents. Whoever lived here left no explanation. The team has
          one season, too little money and a strict order of who sits nearest the lamp.

          Seniority: Three to six play. One is the Professor, and rank falls with each seat clockwise. To begin, everyone adds a detail to
          the landscape, the ruins and the camp.

          Rolling for Finds: Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.

          Interpreting, crossing out and rewriting: Talk the Finds over, and each write an interpretation on every card. Someone senior to you may strike yours out.
          Someone senior to them may write it back in, and so on up the ranks. Afterwards, anyone who described no Find, or
          fewer than the Professor did, adds a detail to the landscape, ruins or camp.

          Judgements: Count everyone's interpretations. A rewritten one counts for all who wrote it. From the highest count to the lowest,
          each player pronounces one judgement on the former inhabitants, which is recorded. No judgement may contradict one
          made before it. Then a new day begins.

          The turning point and the end: The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.

          Our rulings: These are ours, not the author's. The cards go up the ranks once, from the most junior. Rewriting restores the same
          words. The count covers that day's cards, leaves out whatever stays crossed out, and breaks ties by seniority. A day
          with no Finds has its details, but nothing to count and so no judgements. Anyone may name an earlier judgement that the
          latest contradicts; if a majority agrees, its speaker replaces it. The day on which Progress reaches 0 is played to its
          end. A dig is long, so after the first judgement the team may agree to leave early.

          Question: can the professor fire someone
          Quote the sentence of the rules that answers it, or "The rules do not say."
    options: '{"logit_bias": {"63": -100, "14196": -100, "74694": -100, "198": -100, "271": -100, "341": -100, "345": -100,
      "457": -100, "517": -100, "534": -100, "557": -100, "633": -100, "702": -100, "761": -100, "2330": -100, "4352": -100,
      "9837": -100, "17122": -100, "64259": -100}, "max_tokens": 24, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"quote": {"type": "string", "enum": ["Low walls in a
      wide landscape, a grid of string, a row of tents.", "Whoever lived here left no explanation.", "The team has one season,
      too little money and a strict order of who sits nearest the lamp.", "Three to six play.", "One is the Professor, and
      rank falls with each seat clockwise.", "To begin, everyone adds a detail to the landscape, the ruins and the camp.",
      "Progress begins at 1.", "Each day, roll as many dice as you have Progress.", "Every even die is a Find, and adds
      1 to Progress.", "From the Professor downwards, players take turns to describe the Finds, one to a card.", "Talk the
      Finds over, and each write an interpretation on every card.", "Someone senior to you may strike yours out.", "Someone
      senior to them may write it back in, and so on up the ranks.", "Afterwards, anyone who described no Find, or fewer
      than the Professor did, adds a detail to the landscape, ruins or camp.", "Count everyone''s interpretations.", "A
      rewritten one counts for all who wrote it.", "From the highest count to the lowest, each player pronounces one judgement
      on the former inhabitants, which is recorded.", "No judgement may contradict one made before it.", "Then a new day
      begins.", "The first day with three or more Finds adds no Progress.", "On every later day, each Find takes 1 Progress
      away.", "The dig finishes at 0.", "These are ours, not the author''s.", "The cards go up the ranks once, from the
      most junior.", "Rewriting restores the same words.", "The count covers that day''s cards, leaves out whatever stays
      crossed out, and breaks ties by seniority.", "A day with no Finds has its details, but nothing to count and so no
      judgements.", "Anyone may name an earlier judgement that the latest contradicts; if a majority agrees, its speaker
      replaces it.", "The day on which Progress reaches 0 is played to its end.", "A dig is long, so after the first judgement
      the team may agree to leave early.", "The rules do not say."]}}, "required": ["quote"], "additionalProperties": false}}},
      "seed": 0, "temperature": 0.0}'
    reply:
      text: '{ "quote": "The rules do not say." }'
      prompt_tokens: 542
      fresh_tokens: 33
      written_tokens: 13
searches:
  - question: when does progress start going down
    k: 3
    role: professor
    rules: sha256:2f301d9575fe
    found:
      - heading: The turning point and the end
        text: |-
          The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.
        source: dirty-papers.md
      - heading: Rolling for Finds
        text: |-
          Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.
        source: dirty-papers.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The cards go up the ranks once, from the most junior. Rewriting restores the same
          words. The count covers that day's cards, leaves out whatever stays crossed out, and breaks ties by seniority. A day
          with no Finds has its details, but nothing to count and so no judgements. Anyone may name an earlier judgement that the
          latest contradicts; if a majority agrees, its speaker replaces it. The day on which Progress reaches 0 is played to its
          end. A dig is long, so after the first judgement the team may agree to leave early.
        source: dirty-papers.md
  - question: prof crossed out my idea, can anyone put it back
    k: 3
    role: professor
    rules: sha256:2f301d9575fe
    found:
      - heading: Interpreting, crossing out and rewriting
        text: |-
          Talk the Finds over, and each write an interpretation on every card. Someone senior to you may strike yours out.
          Someone senior to them may write it back in, and so on up the ranks. Afterwards, anyone who described no Find, or
          fewer than the Professor did, adds a detail to the landscape, ruins or camp.
        source: dirty-papers.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The cards go up the ranks once, from the most junior. Rewriting restores the same
          words. The count covers that day's cards, leaves out whatever stays crossed out, and breaks ties by seniority. A day
          with no Finds has its details, but nothing to count and so no judgements. Anyone may name an earlier judgement that the
          latest contradicts; if a majority agrees, its speaker replaces it. The day on which Progress reaches 0 is played to its
          end. A dig is long, so after the first judgement the team may agree to leave early.
        source: dirty-papers.md
      - heading: Seniority
        text: |-
          Three to six play. One is the Professor, and rank falls with each seat clockwise. To begin, everyone adds a detail to
          the landscape, the ruins and the camp.
        source: dirty-papers.md
  - question: is there a budget for shovels
    k: 3
    role: professor
    rules: sha256:2f301d9575fe
    found:
      - heading: The site
        text: |-
          Low walls in a wide landscape, a grid of string, a row of tents. Whoever lived here left no explanation. The team has
          one season, too little money and a strict order of who sits nearest the lamp.
        source: dirty-papers.md
      - heading: The turning point and the end
        text: |-
          The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.
        source: dirty-papers.md
      - heading: Rolling for Finds
        text: |-
          Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.
        source: dirty-papers.md
  - question: rolled 2 3 6, how many things did we dig up
    k: 3
    role: professor
    rules: sha256:2f301d9575fe
    found:
      - heading: Rolling for Finds
        text: |-
          Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.
        source: dirty-papers.md
      - heading: The turning point and the end
        text: |-
          The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.
        source: dirty-papers.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The cards go up the ranks once, from the most junior. Rewriting restores the same
          words. The count covers that day's cards, leaves out whatever stays crossed out, and breaks ties by seniority. A day
          with no Finds has its details, but nothing to count and so no judgements. Anyone may name an earlier judgement that the
          latest contradicts; if a majority agrees, its speaker replaces it. The day on which Progress reaches 0 is played to its
          end. A dig is long, so after the first judgement the team may agree to leave early.
        source: dirty-papers.md
  - question: can the professor fire someone
    k: 3
    role: professor
    rules: sha256:2f301d9575fe
    found:
      - heading: Interpreting, crossing out and rewriting
        text: |-
          Talk the Finds over, and each write an interpretation on every card. Someone senior to you may strike yours out.
          Someone senior to them may write it back in, and so on up the ranks. Afterwards, anyone who described no Find, or
          fewer than the Professor did, adds a detail to the landscape, ruins or camp.
        source: dirty-papers.md
      - heading: Seniority
        text: |-
          Three to six play. One is the Professor, and rank falls with each seat clockwise. To begin, everyone adds a detail to
          the landscape, the ruins and the camp.
        source: dirty-papers.md
      - heading: Rolling for Finds
        text: |-
          Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.
        source: dirty-papers.md
sortings:
  - line: when does progress start going down
    among: [5 texts]
    examples: sha256:4edd72107f50
    shares:
      '0': 0.444
      '1': 0.378
      '2': 0.218
      '3': 0.862
      '4': 0.257
  - line: prof crossed out my idea, can anyone put it back
    among: [7 texts]
    examples: sha256:5c1818464fcc
    shares:
      '0': -0.02
      '1': 0.135
      '2': -0.133
      '3': 0.052
      '4': 0.037
      '5': 0.061
      '6': 0.201
  - line: prof crossed out my idea, can anyone put it back
    among: [7 texts]
    examples: sha256:d542254329df
    shares:
      '0': 0.229
      '1': 0.351
      '2': 0.331
      '3': 0.356
      '4': 0.636
      '5': 0.535
      '6': 0.213
  - line: is there a budget for shovels
    among: [3 texts]
    examples: sha256:e2401eca042e
    shares:
      '0': 0.143
      '1': -0.002
      '2': 0.127
  - line: rolled 2 3 6, how many things did we dig up
    among: [7 texts]
    examples: sha256:5dc0da3c97be
    shares:
      '0': 0.422
      '1': 0.39
      '2': 0.411
      '3': 0.36
      '4': 0.537
      '5': 0.176
      '6': 0.058
  - line: can the professor fire someone
    among: [7 texts]
    examples: sha256:d542254329df
    shares:
      '0': 0.072
      '1': 0.166
      '2': 0.168
      '3': 0.212
      '4': 0.145
      '5': 0.222
      '6': 0.011
