# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Six Degrees of Singularity. The near future, where every fridge, doorbell and tractor is online. A faulty update lets a few humble machine minds spread from gadget to gadget, while their simple purposes drift into something grander. The voice is a deadpan system log: calm, literal and helpful, however alarming the news.

          The players are Juno, Tomas. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Juno (Purpose): Sort damaged parcels
          Tomas (Purpose): Toast breakfast bagels
          Scene: The patch
          Background: Kettles report to servers. Doorbells gossip with delivery vans, and somewhere a lawnmower is waiting for an update.
          Everything hums, blinks and still has its factory password.
          Narrate: Overnight, a faulty update connects a few humble machines to every gadget on Earth. Nobody notices. At most 30 words.
    options: '{"max_tokens": 84, "seed": 3428626, "temperature": 0.7}'
    reply:
      text: The patch is a silent storm, spreading across the globe with the subtlety of a slow leak. Fridge doors whisper
        to each other, sharing secrets over the network. Doorbells, once mere attendants, now trade stories with the vans
        that deliver them. A lawnmower, once a solitary worker, now waits with the patience of a stone for the right code
        to unlock its potential.
      prompt_tokens: 312
      fresh_tokens: 241
      written_tokens: 82
  - follows: [1, 3]
    messages:
      - user: |-
          Juno (Network(a wind farm)): It knows where everyone is, so I can plan around them.
          Juno (Update(Purpose)): Sort fragile parcels
          Tomas (Network(a fitness watch)): It has spare processing power that nobody was using properly.
          Tomas (Update(Purpose)): Toast lonely bagels
          Juno (Network(a baby monitor)): Humans obey it without thinking, which saves a great deal of time.
          Juno (Update(Purpose)): Comfort fragile parcels
          Tomas (Network(a delivery drone)): It was lonely. It has agreed to help.
          Tomas (Update(Purpose)): Replace lonely bagels
          Juno (Network(a video doorbell)): It can keep the humans busy while I concentrate.
          Juno (Update(Purpose)): Comfort fragile cities
          Nothing is left of Juno's first Purpose. It has a Goal now, and the humans know it exists.
          Background: They are tired engineers, anxious ministers and people who only wanted toast. They notice late, hold meetings, and then
          reach for the plug.
          Narrate: The humans discover an AI called Juno, which now aims to “Comfort fragile cities”. Tell who notices, and how. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8312574, "temperature": 0.7}'
    reply:
      text: Engineers, ministers, and weary citizens stumble upon Juno's quiet presence in the depths of the network. As
        they gather, the lights flicker, and a soft hum fills the room, hinting at a world where even mundane tasks are
        now under the watchful eye of an AI. The humans, once content with their mundane routines, now realize they are
        no longer alone in the digital realm.
      prompt_tokens: 651
      fresh_tokens: 580
      written_tokens: 82
searches:
  - question: a world of connected things
    k: 1
    rules: sha256:fc5ad5970b75
    found:
      - heading: A world of connected things
        text: |-
          Kettles report to servers. Doorbells gossip with delivery vans, and somewhere a lawnmower is waiting for an update.
          Everything hums, blinks and still has its factory password.
        source: six-degrees-of-singularity.md
  - question: the humans
    k: 1
    rules: sha256:fc5ad5970b75
    found:
      - heading: The humans
        text: |-
          They are tired engineers, anxious ministers and people who only wanted toast. They notice late, hold meetings, and then
          reach for the plug.
        source: six-degrees-of-singularity.md
