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

          The game is Dirty Papers. An archaeological team camps in ancient ruins under a Professor. They dig up puzzling objects, argue over what they mean, and pass sweeping judgements on people who cannot answer back. Rank matters more than evidence. The voice is a dry field diary, fond of dust and weather, and never reveals what the past was really like.

          The players are Tomas, Pia, Ravi. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Low walls in a wide landscape, a grid of string, a row of tents. Whoever lived here left no explanation. The team has
          one season, too little money and a strict order of who sits nearest the lamp.
          From most senior to least: Tomas, Pia, Ravi.
          Tomas (Describe something about the landscape.): A dry riverbed loops three times around the hill.
          Tomas (Describe something about the ruins.): One tower stands, and swifts nest in it.
          Tomas (Describe something about the camp.): The local diggers eat apart, and nobody asks their opinion.
          Pia (Describe something about the landscape.): Salt has turned the whole valley floor white.
          Pia (Describe something about the ruins.): Every doorway faces away from the sunrise.
          Pia (Describe something about the camp.): Our notes are drying on the washing line.
          Ravi (Describe something about the landscape.): The wind drops at noon, and the flies arrive.
          Ravi (Describe something about the ruins.): The thresholds are worn as hollow as spoons.
          Ravi (Describe something about the camp.): We are down to tinned peaches and gin.
          Narrate: Describe first light on ancient ruins, with an archaeologists' camp beside them. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 1494281, "temperature": 0.6}'
    reply:
      text: The sun rises over dry riverbeds and white salted hills, casting long shadows over ancient ruins. The diggers'
        tents, a grid of string and canvas, stand watch, their voices low and arguments sharp. The wind, once fierce, now
        carries the smell of flies as the hours stretch to noon.
      prompt_tokens: 527
      fresh_tokens: 381
      written_tokens: 64
  - follows: [1, 3]
    messages:
      - user: |-
          Scene: Day 1
          Tomas (A Find): A polished black mirror, buried face down.
          Tomas (A polished black mirror, buried face down.): They were afraid of what it showed.
          Pia (A polished black mirror, buried face down.): A gift from a foreign trader.
          Ravi (A polished black mirror, buried face down.): For signalling across the valley.
          Pia says: “Rain in the night has shown up the line of an old road.”
          Ravi says: “Dust has got into the bread again.”
          The tally: Tomas 1, Pia 1, Ravi 1.
          Tomas (A judgement): They counted in nines.
          Pia (A judgement): They named their houses.
          Ravi (A judgement): They were ruled by their grandmothers.
          Scene: Day 2
          Tomas (A Find): A loaf, burnt black, with a thumbprint in it.
          Pia (A Find): A ring of nine stools, one much lower than the rest.
          Tomas (A loaf, burnt black, with a thumbprint in it.): An apprentice's mistake, hidden from the master.
          Tomas (A ring of nine stools, one much lower than the rest.): A love token, never delivered.
          Ravi (A loaf, burnt black, with a thumbprint in it.): An offering against the dry season.
          Pia (A loaf, burnt black, with a thumbprint in it.): A token of rank, kept to be seen.
          Pia (A ring of nine stools, one much lower than the rest.): Part of a funeral.
          Ravi (A ring of nine stools, one much lower than the rest.): Ritual, obviously.
          Tomas crosses out Ravi's “Ritual, obviously.”
          Ravi says: “One trench has begun to slump.”
          The tally: Tomas 2, Pia 2, Ravi 1.
          Tomas (A judgement): They worshipped something underground.
          Pia (A judgement): They gambled.
          Ravi (A judgement): They loved their children to excess.
          Scene: Day 3
          Tomas (A Find): A stone tablet with one sign scratched over and over.
          Pia (A Find): A dog's skeleton, laid on a cushion of shells.
          Ravi (A stone tablet with one sign scratched over and over.): A toy. People had children, you know.
          Tomas (A stone tablet with one sign scratched over and over.): A tally of what somebody was owed.
          Ravi (A dog's skeleton, laid on a cushion of shells.): Somebody's best friend, plainly.
          Tomas (A dog's skeleton, laid on a cushion of shells.): The guardian of a doorway.
          Pia (A stone tablet with one sign scratched over and over.): The ruler's own hound.
          Pia (A dog's skeleton, laid on a cushion of shells.): A child's writing lesson.
          Ravi says: “A shepherd stops to watch us, and seems amused.”
          The tally: Tomas 2, Pia 2, Ravi 2.
          Tomas (A judgement): They were ashamed of eating.
          Pia (A judgement): They held long grudges.
          Ravi (A judgement): They thought silence was holy.
          Scene: Day 4
          The turning point. From tomorrow, each Find costs 1 Progress.
          Narrate: Describe a change in the weather over the ruins: the digging season is turning. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 14067393, "temperature": 0.6}'
    reply:
      text: A storm begins to brew, heavy clouds gathering over the ruined tower, and the wind picks up, rustling the tents
        and the string grid.
      prompt_tokens: 1338
      fresh_tokens: 748
      written_tokens: 30
searches:
  - question: the site
    k: 1
    rules: sha256:2f301d9575fe
    found:
      - heading: The site
        text: |-
          Low walls in a wide landscape, a grid of string, a row of tents. Whoever lived here left no explanation. The team has
          one season, too little money and a strict order of who sits nearest the lamp.
        source: dirty-papers.md
grades:
  - asked: line
    of: sha256:fde7f2af0990
    by: local
    score: 0.6
    why: it takes up “Describe first light on ancient ruins, with an archaeologists' camp beside them.”
  - asked: agency
    of: sha256:fde7f2af0990
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:fde7f2af0990
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:2b015a2b39d5
    by: local
    score: 0.43
    why: nothing in it takes up “They thought silence was holy.”
  - asked: agency
    of: sha256:2b015a2b39d5
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:2b015a2b39d5
    by: local
    score: 0.77
    why: no sentence is much like an earlier one
