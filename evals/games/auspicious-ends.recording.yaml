# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Auspicious Ends. The last seven days before Something arrives. Nobody knows what it is, and nobody doubts it. Every night all the people dream the same strange picture, and by day they try to make it come true. The voice is calm, dreamlike and a little sad, and never explains the Something.

          The players are Idris, Juno. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          The GM (Where do they spend the last week?): A fishing town at the end of the line, where the trains have stopped coming.
          Idris (Who are you?): A priest who stopped believing last spring.
          Juno (Who are you?): A runaway of seventeen who had only just got here.
          The last week is spent here: A fishing town at the end of the line, where the trains have stopped coming.
          Idris lays an Omen before Juno: a clock shedding its leaves.
          Idris lays an Omen before Juno: a mirror with its back turned.
          Idris lays an Omen before Juno: a mask in a cradle.
          Juno lays an Omen before Idris: a key growing on a vine.
          Juno lays an Omen before Idris: a well full of stars.
          Juno lays an Omen before Idris: a sword in a loaf.
          Scene: Day 1: a ladder leaning on the moon
          Background: You were told that it comes in seven days, and you felt at once that this was so. Shops still open, for the most part.
          The light is odd, animals are restless, and pieces of last night's dream keep turning up in the street.
          Narrate: Describe how people behave, a week before Something comes, in this place: A fishing town at the end of the line, where the trains have stopped coming. Describe one real thing, seen this morning, that looks like what everyone dreamed last night: a ladder leaning on the moon. At most 60 words.
    options: '{"max_tokens": 140, "seed": 14619479, "temperature": 0.7}'
    reply:
      text: The town's lone diner serves a half-emptied bowl of cold coffee, its patrons sitting in hushed reverence. A
        ladder leans against the moonlit water, a ghostly silhouette reaching toward the horizon. Fishermen cast their lines,
        but none are reeling anything new. The air hums with the faint whisper of something waiting, hidden just beyond
        the veil of daylight.
      prompt_tokens: 536
      fresh_tokens: 467
      written_tokens: 77
  - follows: [1, 3]
    messages:
      - user: |-
          Idris: I climb the lighthouse to look for the ladder we both dreamed of.
          Narrate: Idris tries: “I climb the lighthouse to look for the ladder we both dreamed of.” Idris fails. Tell what goes wrong for Idris, beginning with the word “Idris”. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8312574, "temperature": 0.7}'
    reply:
      text: Idris scrambles up the spiral stairs, the wind whipping her hair into a frenzy. The ladder, a long-forgotten
        relic of the town's past, is nowhere to be found. As she reaches the lantern room, she finds only the faint outline
        of a ladder, its rungs reaching for the moon, but it seems to be part of the lighthouse itself, a dream she's seen
        but never quite
      finish: length
      prompt_tokens: 696
      fresh_tokens: 696
      written_tokens: 84
searches:
  - question: the last week
    k: 1
    rules: sha256:b2c248cecc6e
    found:
      - heading: The last week
        text: |-
          You were told that it comes in seven days, and you felt at once that this was so. Shops still open, for the most part.
          The light is odd, animals are restless, and pieces of last night's dream keep turning up in the street.
        source: auspicious-ends.md
