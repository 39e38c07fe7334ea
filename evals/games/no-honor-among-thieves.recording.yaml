# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is No Honor (Among Thieves). A black comedy about small-time crooks with big ideas. They work as a crew, and each would sell the others for petrol money. Plans are bad, equipment is borrowed and luck is worse. The telling is dry, quick and deadpan, like a caper film narrated by someone who has read the police report.

          The players are Ravi, Lark. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: Heist 1: a convenience store
          A share is worth $200.
          Background: Strip lights buzz over a wet car park. The masks are cut from a jumper, the van belongs to somebody's mother, and
          everyone is quietly working out what the take would be with one fewer to share it.
          Narrate: A crew of thieves is about to rob a convenience store. Describe the place as seen from the getaway car. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13064205, "temperature": 0.7}'
    reply:
      text: The convenience store sits alone in the dim car park, its neon sign flickering, a lone figure waiting inside,
        while the crew peers through the van's rearview, calculating the take and the divide.
      prompt_tokens: 321
      fresh_tokens: 321
      written_tokens: 42
  - follows: [1, 3]
    messages:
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
          Narrate: Nobody is hurt. Tell this moment of the heist, drily: The clerk runs out to save his comics, and leaves the till open. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8836710, "temperature": 0.7}'
    reply:
      text: The clerk's comics are safe, but the till remains open, a tempting target for the van, as the crew prepares
        to make their escape through the flooding parking lot.
      prompt_tokens: 579
      fresh_tokens: 217
      written_tokens: 35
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
