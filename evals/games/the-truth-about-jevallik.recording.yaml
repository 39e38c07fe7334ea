# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is The Truth about Jevallik. An ordinary street, on an ordinary day. One of Jevallik's Servants, a member of an invented faith, is calling at the home of a stranger. Two people talk on a doorstep. The tone is natural, modern and understated, with short spoken lines, small awkward pauses and no mockery of either side.

          The players are Bram, Noor. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Background: Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm air and the smell
          of toast drift out of the hall whenever the door is open.
          Narrate: Describe a quiet street and one front door, with someone coming up the path. Nobody knocks or speaks yet. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13029936, "temperature": 0.7}'
    reply:
      text: The sun casts a golden glow over the pavement. A door stands slightly ajar, emitting the sweet scent of freshly
        baked bread. A person, no more than a silhouette, walks up the worn path, their footsteps gentle and deliberate.
        The street remains quiet, save for the distant hum of a radio and the soft rustling of leaves.
      prompt_tokens: 301
      fresh_tokens: 229
      written_tokens: 69
  - follows: [1, 3]
    messages:
      - user: |-
          Scene: On the doorstep
          Knock, knock.
          Bram: Good morning! I am one of Jevallik's Servants, and I have come to share the peace that I found this spring.
          Noor: Didn't your elders buy an island with the famine collection?
          Bram: We Servants have our faults, but to my mind: a cracked cup can still carry water.
          Noor: I heard you believe that the moon is an egg. Is that right?
          Bram: Our scriptures put it like this: it is an egg in the way that a heart is a home.
          Noor: My neighbour joined you, and now she may not speak to her own son.
          Bram: The news has blown that up a little. In truth: it was a long time ago, and most people were glad of it.
          Noor: Is it true that you have to bury your shoes every spring?
          Bram: That is not my belief. What I believe is: nobody was kind to me until they were.
          Noor: Your founder said that the world would end nine years ago, and people sold their homes.
          Bram: I struggled with that too. Try seeing it this way: every family looks strange through the window.
          Noor (What is your last appeal?): The kettle is on. If any of it ever keeps you awake, you could tell me.
          Bram (What is your last appeal?): Come on Thursday, just once. There is soup, and nobody will ask you for anything.
          For a moment, neither speaks.
          Bram: I stand firm in my faith.
          Noor: I wish them well, and hear no more.
          Narrate: The talk is over. The door closes, politely. Close with one image of the doorstep, taking no side. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13033264, "temperature": 0.7}'
    reply:
      text: The door closes softly behind them, leaving the doorstep with the scent of freshly brewed tea hanging in the
        air. The street remains quiet, except for the distant hum of the radio and the occasional rustling of leaves.
      prompt_tokens: 756
      fresh_tokens: 387
      written_tokens: 44
searches:
  - question: the street and the doorstep
    k: 1
    rules: sha256:4cdee8ac01c3
    found:
      - heading: The street and the doorstep
        text: |-
          Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm air and the smell
          of toast drift out of the hall whenever the door is open.
        source: the-truth-about-jevallik.md
