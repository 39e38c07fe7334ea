# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Our rulings on Prophecy and Order: Any player may spend a turn telling how a Prophecy comes true. Whoever fulfils the tribe's third, sixth and so on creates
          the Duty. Anyone may accuse a centaur, and a majority of players convicts. The tale ends by agreement, or when every
          centaur is exiled.

          Scorning the tribe: Centaurs never aid Outsiders, desert the tribe or upset the Order. A first offence brings a Warning, a second Branding and
          a third Exile.

          Protecting and harm: Add the protectors to the number of different Supplies spent. On 1 they are harmed. On 2 they get away, harmed. On 3 they
          get away. On 4 they are harmed but save what they guarded. On 5 both they and it are safe. A harmed centaur can neither
          hunt nor protect for two days.

          Question about We are Centaurs: a GMless Tribe-tale: how long is a hurt centaur out for
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: A hurt centaur is out for two days after being harmed. According to the rules, when a centaur is harmed, they
        cannot hunt or protect for two days.
      prompt_tokens: 311
      fresh_tokens: 217
      written_tokens: 35
  - follows: [1, 1]
    messages:
      - user: |-
          Our rulings on days: These are ours, not the author's. Two to five play, taking Duties in turn until all three are held. A day gives each player
          one turn, and opens with a Circumstance picked at random. Supplies and Omens are shared. Hunters can do no more hunting or
          protecting that day. Harm falls on every protector, and lasts through the next two days. A sum above 5 counts as 5.

          Our rulings on Prophecy and Order: Any player may spend a turn telling how a Prophecy comes true. Whoever fulfils the tribe's third, sixth and so on creates
          the Duty. Anyone may accuse a centaur, and a majority of players convicts. The tale ends by agreement, or when every
          centaur is exiled.

          Scorning the tribe: Centaurs never aid Outsiders, desert the tribe or upset the Order. A first offence brings a Warning, a second Branding and
          a third Exile.

          Question about We are Centaurs: a GMless Tribe-tale: second time breaking the order, whats the punishment
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The punishment for a centaur breaking the Order for the second time is Exile. According to the rules, a first
        offence brings a Warning, a second Branding, and a third Exile.
      prompt_tokens: 328
      fresh_tokens: 237
      written_tokens: 41
  - follows: [2, 1]
    messages:
      - user: |-
          Scorning the tribe: Centaurs never aid Outsiders, desert the tribe or upset the Order. A first offence brings a Warning, a second Branding and
          a third Exile.

          Our rulings on Prophecy and Order: Any player may spend a turn telling how a Prophecy comes true. Whoever fulfils the tribe's third, sixth and so on creates
          the Duty. Anyone may accuse a centaur, and a majority of players convicts. The tale ends by agreement, or when every
          centaur is exiled.

          Protecting and harm: Add the protectors to the number of different Supplies spent. On 1 they are harmed. On 2 they get away, harmed. On 3 they
          get away. On 4 they are harmed but save what they guarded. On 5 both they and it are safe. A harmed centaur can neither
          hunt nor protect for two days.

          Question about We are Centaurs: a GMless Tribe-tale: how fast can a centaur gallop
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The passage does not provide specific information about the speed of a centaur's gallop. It discusses the rules
        of the game, including the consequences of actions, the process of creating duties, and the protection and harm
        mechanics. There is no mention of the speed of a centaur's gallop.
      prompt_tokens: 310
      fresh_tokens: 219
      written_tokens: 61
searches:
  - question: how long is a hurt centaur out for
    k: 3
    role: teller
    rules: sha256:0d45ca215ab1
    found:
      - heading: Protecting and harm
        text: |-
          Add the protectors to the number of different Supplies spent. On 1 they are harmed. On 2 they get away, harmed. On 3 they
          get away. On 4 they are harmed but save what they guarded. On 5 both they and it are safe. A harmed centaur can neither
          hunt nor protect for two days.
        source: we-are-centaurs.md
      - heading: Scorning the tribe
        text: |-
          Centaurs never aid Outsiders, desert the tribe or upset the Order. A first offence brings a Warning, a second Branding and
          a third Exile.
        source: we-are-centaurs.md
      - heading: Our rulings on Prophecy and Order
        text: |-
          Any player may spend a turn telling how a Prophecy comes true. Whoever fulfils the tribe's third, sixth and so on creates
          the Duty. Anyone may accuse a centaur, and a majority of players convicts. The tale ends by agreement, or when every
          centaur is exiled.
        source: we-are-centaurs.md
  - question: second time breaking the order, whats the punishment
    k: 3
    role: teller
    rules: sha256:0d45ca215ab1
    found:
      - heading: Scorning the tribe
        text: |-
          Centaurs never aid Outsiders, desert the tribe or upset the Order. A first offence brings a Warning, a second Branding and
          a third Exile.
        source: we-are-centaurs.md
      - heading: Our rulings on Prophecy and Order
        text: |-
          Any player may spend a turn telling how a Prophecy comes true. Whoever fulfils the tribe's third, sixth and so on creates
          the Duty. Anyone may accuse a centaur, and a majority of players convicts. The tale ends by agreement, or when every
          centaur is exiled.
        source: we-are-centaurs.md
      - heading: Our rulings on days
        text: |-
          These are ours, not the author's. Two to five play, taking Duties in turn until all three are held. A day gives each player
          one turn, and opens with a Circumstance picked at random. Supplies and Omens are shared. Hunters can do no more hunting or
          protecting that day. Harm falls on every protector, and lasts through the next two days. A sum above 5 counts as 5.
        source: we-are-centaurs.md
  - question: how fast can a centaur gallop
    k: 3
    role: teller
    rules: sha256:0d45ca215ab1
    found:
      - heading: Protecting and harm
        text: |-
          Add the protectors to the number of different Supplies spent. On 1 they are harmed. On 2 they get away, harmed. On 3 they
          get away. On 4 they are harmed but save what they guarded. On 5 both they and it are safe. A harmed centaur can neither
          hunt nor protect for two days.
        source: we-are-centaurs.md
      - heading: Our rulings on Prophecy and Order
        text: |-
          Any player may spend a turn telling how a Prophecy comes true. Whoever fulfils the tribe's third, sixth and so on creates
          the Duty. Anyone may accuse a centaur, and a majority of players convicts. The tale ends by agreement, or when every
          centaur is exiled.
        source: we-are-centaurs.md
      - heading: Scorning the tribe
        text: |-
          Centaurs never aid Outsiders, desert the tribe or upset the Order. A first offence brings a Warning, a second Branding and
          a third Exile.
        source: we-are-centaurs.md
