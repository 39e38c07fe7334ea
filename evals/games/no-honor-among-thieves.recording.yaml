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

          The game is No Honor (Among Thieves). A black comedy about small-time crooks with big ideas. They work as a crew, and each would sell the others for petrol money. Plans are bad, equipment is borrowed and luck is worse. The telling is dry, quick and deadpan, like a caper film narrated by someone who has read the police report.

          The players are Ravi, Lark. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Strip lights buzz over a wet car park. The masks are cut from a jumper, the van belongs to somebody's mother, and
          everyone is quietly working out what the take would be with one fewer to share it.
          Scene: Heist 1: a convenience store
          A share is worth $200.
          Narrate: A crew of thieves is about to rob a convenience store. Describe the place as seen from the getaway car. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13064205, "temperature": 0.6}'
    reply:
      text: The store glints in the headlights, a dollar store's facade. A neon sign creaks above the till, a dollar a day.
        The till's a box, the cash a box, the box a box. The thieves' van rattles, a mother's van. A dollar store's cash,
        a box's
      finish: length
      prompt_tokens: 355
      fresh_tokens: 258
      written_tokens: 66
  - follows: [1, 2]
    messages:
      - assistant: The store glints in the headlights, a dollar store's facade. A neon sign creaks above the till, a dollar
          a day. The till's a box, the cash a box, the box a box.
      - user: |-
          Ravi (Who is your thief?): A getaway driver who has failed the test four times.
          Ravi (What problem stands in the crew's way?): The getaway car is being towed.
          Lark (Who is your thief?): An accountant having a very bad year.
          Lark (What problem stands in the crew's way?): The safe is on a time lock.
          Scene: Problem 1 of 2
          The getaway car is being towed.
          Ravi (The plan): We set off the sprinklers and use the confusion.
          Lark (It could go like this): The clerk runs out to save his comics, and leaves the till open.
          Ravi (It could go like this): The floor floods, and Lark meets the wiring of the slush machine. (Lark is dead)
          Narrate: Nobody is hurt. Tell this moment of the heist, drily: The clerk runs out to save his comics, and leaves the till open. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8836710, "temperature": 0.6}'
    reply:
      text: The clerk's comics are saved, the till is left ajar, the sprinklers douse the store, the van's tow rope is slack.
      prompt_tokens: 622
      fresh_tokens: 222
      written_tokens: 31
searches:
  - question: the life of a small-time crook
    k: 1
    rules: sha256:be572215f1ce
    found:
      - heading: The life of a small-time crook
        text: |-
          Strip lights buzz over a wet car park. The masks are cut from a jumper, the van belongs to somebody's mother, and
          everyone is quietly working out what the take would be with one fewer to share it.
        source: no-honor-among-thieves.md
grades:
  - asked: line
    of: sha256:3e965de6b963
    by: local
    score: 0.61
    why: it takes up “A crew of thieves is about to rob a convenience store. Describe the place as seen from the getaway
      car.”
  - asked: agency
    of: sha256:3e965de6b963
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:3e965de6b963
    by: local
    score: 0.79
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:7f95b9729820
    by: local
    score: 0.53
    why: it takes up “The engine idles outside a convenience store.”
  - asked: agency
    of: sha256:7f95b9729820
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:7f95b9729820
    by: local
    score: 0.79
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:b72a9a94cfa2
    by: local
    score: 0.71
    why: it takes up “The clerk runs out to save his comics, and leaves the till open.”
  - asked: agency
    of: sha256:b72a9a94cfa2
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:b72a9a94cfa2
    by: local
    score: 0.75
    why: no sentence is much like an earlier one
