# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Hey, this song reminds me of you. Two people come to know each other through the songs they share, over days or years: in parked cars, on late calls, with one earbud each. The voice is soft, present and a little shy. It names songs by their titles, never quotes or invents lyrics, and leaves every feeling to the two listeners.

          The players are Pia, Ravi. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Pia (A first song): Pink Moon by Nick Drake
          Ravi (A first song): Feeling Good by Nina Simone
          Pia (Going by these two songs, who are you?): The one who stayed in our home town, and says that it was a choice.
          Ravi (Going by these two songs, who are you?): A night-shift baker who sings only when the mixers are loud enough.
          Background: Some things are easier to say with music on. A parked car, a call long after midnight, one earbud each in a noisy
          room: for three minutes two people hear the same thing, and let their guard down.
          Narrate: Describe the hush just before a song begins, as two people sit down to listen. At most 30 words.
    options: '{"max_tokens": 84, "seed": 9110548, "temperature": 0.7}'
    reply:
      text: The glow of a setting sun filters through the car's window, casting an amber light on the vinyl records and
        the two faces. A gentle rustle of anticipation fills the air, the only sound before the first notes of a song begin
        to play, binding their attention together.
      prompt_tokens: 387
      fresh_tokens: 316
      written_tokens: 56
  - follows: [1, 3]
    messages:
      - user: |-
          Scene: Águas de Março by Elis Regina
          Pia: Hey, this song reminds me of you: Águas de Março by Elis Regina
          Ravi: We are parked outside your building with the engine off. I say I am not ready to go home.
          Pia: I turn it up, so that neither of us has to say anything.
          Ravi: Are you all right? You can say no.
          Pia: I keep thinking you will get tired of me.
          Ravi: Wait, this is the bit. Listen.
          The song ends.
          Scene: Plastic Love by Mariya Takeuchi
          Ravi: Hey, this song reminds me of you: Plastic Love by Mariya Takeuchi
          Pia: A party where we know nobody. We share earbuds on the stairs, and I admit that I am lonely here.
          Ravi: Can we play it once more before we go?
          Pia: I am glad it is you here.
          Ravi: I have never played this for anyone else.
          Pia: It's a bit too shiny for us, though, isn't it?
          The song ends.
          Ravi proposes: Our story is told
          Ravi (The playlist's name): songs for the long way home
          songs for the long way home: Pink Moon by Nick Drake; Feeling Good by Nina Simone; Águas de Março by Elis Regina.
          Narrate: Describe the quiet after the last song of a playlist called “songs for the long way home”. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8000655, "temperature": 0.7}'
    reply:
      text: The quiet of the morning settles over the car, the silence heavy with the memories of shared songs and the distance
        between them. The final note of the playlist lingers, a soft echo of the past, before the reality of departure becomes
        clear.
      prompt_tokens: 771
      fresh_tokens: 329
      written_tokens: 50
searches:
  - question: listening together
    k: 1
    rules: sha256:587e60e7aa8d
    found:
      - heading: Listening together
        text: |-
          Some things are easier to say with music on. A parked car, a call long after midnight, one earbud each in a noisy
          room: for three minutes two people hear the same thing, and let their guard down.
        source: hey-this-song-reminds-me-of-you.md
