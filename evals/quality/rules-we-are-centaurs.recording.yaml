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
