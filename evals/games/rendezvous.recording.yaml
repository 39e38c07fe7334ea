# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Rendezvous. Two people who were once intimate meet after a long time apart. They talk about small things around them because the large things are too hard. The voice is quiet, close and unhurried, attentive to light, weather and small sounds. It never says what either of them feels, and it never decides for them.

          The players are Mabel, Idris. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          How you were: cosy.
          Why you parted: ambition.
          What you cannot talk about: transition.
          Where you meet: the backyard of one of your houses.
          Scene: After all this time
          Background: You were close once, and it has been a long while. Now you are in the same place, and ordinary things seem unusually
          sharp: a draught, a far-off voice, the way the light falls. It is easier to look at them than at each other. The
          authors wrote the game for two people who are far apart and miss one another.
          Narrate: Two people, once close, meet again. The place is the backyard of one of your houses. Describe only its light and sounds. At most 30 words.
    options: '{"max_tokens": 84, "seed": 16673132, "temperature": 0.7}'
    reply:
      text: The sun filters through the trees, casting dappled shadows on the lawn. The air is fresh and filled with the
        scent of blooming flowers. The distant hum of insects fills the silence, punctuated by the occasional rustle of
        leaves. A faint breeze carries the sound of distant voices, a gentle melody that seems to weave through the space
        between them.
      prompt_tokens: 373
      fresh_tokens: 302
      written_tokens: 73
  - follows: [1, 3]
    messages:
      - user: |-
          Mabel: A plane's tail light, crawling across the sky without a sound.
          Idris (Pay a compliment): I was looking at you, to be honest. You look wonderful.
          Idris: A weed growing out of a crack, with one ridiculous yellow flower.
          Mabel (Avoid a painful subject): Let's not talk about that. Look, I think it is going to rain.
          Mabel: A light that keeps flickering and ticking. Nobody has come to fix it, and I cannot stop counting.
          Idris (Suggest something to do): Let's find something terrible to eat and split it.
          Idris: A single glove that someone has propped up where its owner might see it. It is damp right through.
          Mabel (Say what went unsaid): I should have said it then: I wanted you to ask me to stay.
          Mabel: A radio somewhere out of sight, too far off for words. I nearly know the tune.
          Idris (Share a memory): Do you remember the night we missed the last train and walked home?
          Idris: A paper cup with lipstick on the rim, still warm. Somebody left in a hurry.
          Mabel (Come closer): I move over until our shoulders touch.
          Scene: Time to go
          Mabel wants to leave together. Idris wants to leave together.
          Mabel (What weight has lifted from you?): I had thought it was all my fault. I do not think so now.
          Idris (What weight has lifted from you?): I was afraid that I had imagined us. I had not.
          Narrate: The two have left side by side. Describe the meeting place now that it is empty. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8400734, "temperature": 0.7}'
    reply:
      text: The lawn remains the same, untouched by time. The flowers still bloom, and the air still carries the scent of
        blooming flowers. The only sign of departure are the faint footprints leading out of the yard, a reminder of the
        moment that has passed, leaving behind only the memory of the two who have walked away together.
      prompt_tokens: 809
      fresh_tokens: 364
      written_tokens: 67
searches:
  - question: the mood of the meeting
    k: 1
    rules: sha256:fc13387b7500
    found:
      - heading: The mood of the meeting
        text: |-
          You were close once, and it has been a long while. Now you are in the same place, and ordinary things seem unusually
          sharp: a draught, a far-off voice, the way the light falls. It is easier to look at them than at each other. The
          authors wrote the game for two people who are far apart and miss one another.
        source: rendezvous.md
