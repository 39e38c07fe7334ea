# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Are You My Maker?. A spare, melancholy fable in the Sunless Sands, an endless desert under a dark sky. A huge golem, marked with burning runes, searches for whoever made it. The golem never speaks: it has only gestures. The people it meets are both kind and cruel, and each of them wants something from it.

          The player is Otto. Always call Otto "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: The Sunless Sands
          Background: Grey dunes run on for ever beneath a sky like cold iron. The wind uncovers old roads and buries them again. The
          brightest thing for miles is the glow of the golem's own runes.
          Narrate: A silent golem stirs, half buried in an endless desert with no sun. Describe the sands around it. At most 30 words.
    options: '{"max_tokens": 84, "seed": 4513272, "temperature": 0.7}'
    reply:
      text: The sand shifts and crunches under the golem's massive, unyielding tread. Cracks open and seal as its feet move,
        marking the ground with faint, burning symbols. The dunes rise and fall, casting long, shadowy silhouettes. The
        golem's form is half buried, its face a jagged, molten mask of fire and ash. The air is still, heavy with the
      finish: length
      prompt_tokens: 305
      fresh_tokens: 236
      written_tokens: 84
  - follows: [1, 2]
    messages:
      - assistant: The sand shifts and crunches under the golem's massive, unyielding tread. Cracks open and seal as its
          feet move, marking the ground with faint, burning symbols. The dunes rise and fall, casting long, shadowy silhouettes.
          The golem's form is half buried, its face a jagged, molten mask of fire and ash.
      - user: |-
          Without a word, the golem asks: are you my maker?
          Narrate: The crescent smith knows nothing of how the golem was made. Tell how they show it, and disappoint it. At most 45 words.
    options: '{"max_tokens": 112, "seed": 9110548, "temperature": 0.7}'
    reply:
      text: The golem's voice is a low, rumbling growl, though its face is a mask of fire and ash. The crescent smith, a
        weary traveler, kneels before the golem, hands empty. They lift their face, gaze blank and lost. "I do not know,"
        they say, their voice barely audible over the wind. The golem's eyes burn with ancient, unrelenting hunger. "Then
        you are not my maker," it growls, its hands reaching out like molten stone. The smith shakes their head,
      finish: length
      prompt_tokens: 442
      fresh_tokens: 61
      written_tokens: 112
  - follows: [2, 3]
    messages:
      - user: |-
          Without a word, the golem asks: are you my maker?
          Narrate: The crescent smith knows nothing of how the golem was made. Tell how they show it, and disappoint it. At most 45 words.
          Tell only what an onlooker would see.
    options: '{"max_tokens": 84, "seed": 4200912, "temperature": 0.7}'
    reply:
      text: The smith steps forward, hands trembling, and bows low. "I have no knowledge of your creation," he says, voice
        cracking. He gestures to the desert, as if it could answer. The golem's gaze lingers on the dunes, then sharpens
        on the smith's face. He tries to show it a tool, a shard of metal, but the golem's fingers are rough and unyield
      finish: length
      prompt_tokens: 452
      fresh_tokens: 383
      written_tokens: 84
searches:
  - question: the Sunless Sands
    k: 1
    rules: sha256:c190df6d5db6
    found:
      - heading: The Sunless Sands
        text: |-
          Grey dunes run on for ever beneath a sky like cold iron. The wind uncovers old roads and buries them again. The
          brightest thing for miles is the glow of the golem's own runes.
        source: are-you-my-maker.md
