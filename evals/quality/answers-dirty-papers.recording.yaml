# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You play one character in a tabletop story game, beside other players. Stay in character, be concrete, and build on what the others have said. Never tell what another player's character does, or whether your own attempt works.

          The game is Dirty Papers. An archaeological team camps in ancient ruins under a Professor. They dig up puzzling objects, argue over what they mean, and pass sweeping judgements on people who cannot answer back. Rank matters more than evidence. The voice is a dry field diary, fond of dust and weather, and never reveals what the past was really like.

          At the table: Noor, Otto, Mabel.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          From most senior to least: Noor, Otto, Mabel.

          You are Otto, warm and loyal.
          In a different story, someone wrote: Wild fig trees grow in suspiciously straight rows.
          Now this story. Describe something about the landscape.
          Write something new, as Otto, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 4522642, "temperature": 0.8}'
    reply:
      text: We trudge through the dunes, the desert's vastness stretching before us like a forgotten map. The air hums with
        the songs of ancient winds, their whispers carrying secrets long buried in the sands.
      prompt_tokens: 250
      fresh_tokens: 250
      written_tokens: 43
  - follows: [1, 1]
    messages:
      - user: |-
          From most senior to least: Noor, Otto, Mabel.
          Otto (Describe something about the landscape.): We trudge through the dunes, the desert's vastness stretching before us like a forgotten map. The air hums with the songs of ancient winds, their whispers carrying secrets long buried in the sands.

          You are Mabel, dry and sardonic.
          In a different story, someone wrote: Wild fig trees grow in suspiciously straight rows.
          Now this story. Describe something about the landscape.
          Write something new, as Mabel, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 13693146, "temperature": 0.8}'
    reply:
      text: Our path winds through a field of twisted reeds, each stalk taller than a man, as if nature itself had been
        bent to our whim by some ancient curse.
      prompt_tokens: 306
      fresh_tokens: 116
      written_tokens: 34
  - follows: [2, 1]
    messages:
      - user: |-
          From most senior to least: Noor, Otto, Mabel.
          Otto (Describe something about the landscape.): We trudge through the dunes, the desert's vastness stretching before us like a forgotten map. The air hums with the songs of ancient winds, their whispers carrying secrets long buried in the sands.
          Mabel (Describe something about the landscape.): Our path winds through a field of twisted reeds, each stalk taller than a man, as if nature itself had been bent to our whim by some ancient curse.

          You are Otto, warm and loyal.
          In a different story, someone wrote: There is a great cistern, with a perfect echo.
          Now this story. Describe something about the ruins.
          Write something new, as Otto, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 14864762, "temperature": 0.8}'
    reply:
      text: We stumble upon a crumbling archway, its stone weathered to a honey-brown hue, as if kissed by the desert's
        own time-worn hands.
      prompt_tokens: 348
      fresh_tokens: 106
      written_tokens: 33
  - follows: [3, 1]
    messages:
      - user: |-
          From most senior to least: Noor, Otto, Mabel.
          Otto (Describe something about the landscape.): We trudge through the dunes, the desert's vastness stretching before us like a forgotten map. The air hums with the songs of ancient winds, their whispers carrying secrets long buried in the sands.
          Mabel (Describe something about the landscape.): Our path winds through a field of twisted reeds, each stalk taller than a man, as if nature itself had been bent to our whim by some ancient curse.
          Otto (Describe something about the ruins.): We stumble upon a crumbling archway, its stone weathered to a honey-brown hue, as if kissed by the desert's own time-worn hands.

          You are Mabel, dry and sardonic.
          In a different story, someone wrote: One tower stands, and swifts nest in it.
          Now this story. Describe something about the ruins.
          Write something new, as Mabel, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 8132214, "temperature": 0.8}'
    reply:
      text: The ruins are a tapestry of discordant stones, a jigsaw of disparate eras, where each relic whispers of a lost
        harmony, its discordant tones a testament to the vanity of man's grand design.
      prompt_tokens: 392
      fresh_tokens: 107
      written_tokens: 44
  - follows: [4, 1]
    messages:
      - user: |-
          From most senior to least: Noor, Otto, Mabel.
          Otto (Describe something about the landscape.): We trudge through the dunes, the desert's vastness stretching before us like a forgotten map. The air hums with the songs of ancient winds, their whispers carrying secrets long buried in the sands.
          Mabel (Describe something about the landscape.): Our path winds through a field of twisted reeds, each stalk taller than a man, as if nature itself had been bent to our whim by some ancient curse.
          Otto (Describe something about the ruins.): We stumble upon a crumbling archway, its stone weathered to a honey-brown hue, as if kissed by the desert's own time-worn hands.
          Mabel (Describe something about the ruins.): The ruins are a tapestry of discordant stones, a jigsaw of disparate eras, where each relic whispers of a lost harmony, its discordant tones a testament to the vanity of man's grand design.

          You are Otto, warm and loyal.
          In a different story, someone wrote: The generator runs for one hour a night.
          Now this story. Describe something about the camp.
          Write something new, as Otto, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 13373521, "temperature": 0.8}'
    reply:
      text: We camp beside the campfire, its flickering light casting eerie shadows on the dusty walls of our makeshift
        quarters, a testament to the fleeting nature of human endeavor amidst the ancient ruins.
      prompt_tokens: 439
      fresh_tokens: 112
      written_tokens: 38
  - follows: [5, 1]
    messages:
      - user: |-
          From most senior to least: Noor, Otto, Mabel.
          Otto (Describe something about the landscape.): We trudge through the dunes, the desert's vastness stretching before us like a forgotten map. The air hums with the songs of ancient winds, their whispers carrying secrets long buried in the sands.
          Mabel (Describe something about the landscape.): Our path winds through a field of twisted reeds, each stalk taller than a man, as if nature itself had been bent to our whim by some ancient curse.
          Otto (Describe something about the ruins.): We stumble upon a crumbling archway, its stone weathered to a honey-brown hue, as if kissed by the desert's own time-worn hands.
          Mabel (Describe something about the ruins.): The ruins are a tapestry of discordant stones, a jigsaw of disparate eras, where each relic whispers of a lost harmony, its discordant tones a testament to the vanity of man's grand design.
          Otto (Describe something about the camp.): We camp beside the campfire, its flickering light casting eerie shadows on the dusty walls of our makeshift quarters, a testament to the fleeting nature of human endeavor amidst the ancient ruins.

          You are Mabel, dry and sardonic.
          In a different story, someone wrote: Somebody has been moving the survey pegs.
          Now this story. Describe something about the camp.
          Write something new, as Mabel, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 3865379, "temperature": 0.8}'
    reply:
      text: The camp's walls are plastered with faded maps and notes, their ink smudged and dog-eared, as if someone's been
        rearranging the furniture, but no one's noticed the shifting of the stakes.
      prompt_tokens: 490
      fresh_tokens: 110
      written_tokens: 45
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          The turning point and the end: The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.

          Our rulings: These are ours, not the author's. The cards go up the ranks once, from the most junior. Rewriting restores the same
          words. The count covers that day's cards, leaves out whatever stays crossed out, and breaks ties by seniority. A day
          with no Finds has its details, but nothing to count and so no judgements. Anyone may name an earlier judgement that the
          latest contradicts; if a majority agrees, its speaker replaces it. The day on which Progress reaches 0 is played to its
          end. A dig is long, so after the first judgement the team may agree to leave early.

          Rolling for Finds: Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.

          Question about Dirty Papers: when does progress start going down
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: Progress starts going down on every later day after the first day with three or more Finds, when each Find takes
        1 Progress away. The dig finishes at 0 Progress.
      prompt_tokens: 339
      fresh_tokens: 248
      written_tokens: 36
  - follows: [7, 1]
    messages:
      - user: |-
          Seniority: Three to six play. One is the Professor, and rank falls with each seat clockwise. To begin, everyone adds a detail to
          the landscape, the ruins and the camp.

          Our rulings: These are ours, not the author's. The cards go up the ranks once, from the most junior. Rewriting restores the same
          words. The count covers that day's cards, leaves out whatever stays crossed out, and breaks ties by seniority. A day
          with no Finds has its details, but nothing to count and so no judgements. Anyone may name an earlier judgement that the
          latest contradicts; if a majority agrees, its speaker replaces it. The day on which Progress reaches 0 is played to its
          end. A dig is long, so after the first judgement the team may agree to leave early.

          Interpreting, crossing out and rewriting: Talk the Finds over, and each write an interpretation on every card. Someone senior to you may strike yours out.
          Someone senior to them may write it back in, and so on up the ranks. Afterwards, anyone who described no Find, or
          fewer than the Professor did, adds a detail to the landscape, ruins or camp.

          Question about Dirty Papers: prof crossed out my idea, can anyone put it back
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: 'According to the rules, if the Professor crosses out someone''s idea, a senior player can rewrite it back in.
        The sentence that bears on this question is: "Someone senior to them may write it back in, and so on up the ranks."
        Therefore, the answer is: Yes, a senior player can rewrite the crossed-out idea back in.'
      prompt_tokens: 363
      fresh_tokens: 272
      written_tokens: 71
  - follows: [8, 1]
    messages:
      - user: |-
          Rolling for Finds: Progress begins at 1. Each day, roll as many dice as you have Progress. Every even die is a Find, and adds 1 to
          Progress. From the Professor downwards, players take turns to describe the Finds, one to a card.

          The turning point and the end: The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.

          The site: Low walls in a wide landscape, a grid of string, a row of tents. Whoever lived here left no explanation. The team has
          one season, too little money and a strict order of who sits nearest the lamp.

          Question about Dirty Papers: is there a budget for shovels
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The passage does not mention a budget for shovels.
      prompt_tokens: 258
      fresh_tokens: 167
      written_tokens: 13
searches:
  - question: when does progress start going down
    k: 3
    role: professor
    rules: sha256:2f301d9575fe
    found:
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
      - heading: The turning point and the end
        text: |-
          The first day with three or more Finds adds no Progress. On every later day, each Find takes 1 Progress away. The dig
          finishes at 0.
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
