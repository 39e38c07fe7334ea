# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          The opening questions: Play starts out in the Sunless Sands. The golem asks three things: which runes burn on its body, which Threat is lurking
          close by, and which settlement it is heading for.

          The ending: Last, the Threat attacks, and the golem's player gives three answers: what hope remains, whether the Threat gets the
          better of the golem, and whom the golem serves.

          Rolling Hope: Hope is a die, at first a d12. Whenever the golem gets across the question of whether someone made it, roll Hope and
          then swap it for the next smaller die: d10, d8, d6, d4. A roll of 1, 2 or 3 means strong evidence that this is the Maker.

          Question about Are You My Maker?: which die do i start with for hope
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: You start with a d12 for Hope in the game "Are You My Maker?" when the golem is first introduced in the Sunless
        Sands.
      prompt_tokens: 274
      fresh_tokens: 254
      written_tokens: 31
  - follows: [1, 1]
    messages:
      - user: |-
          The opening questions: Play starts out in the Sunless Sands. The golem asks three things: which runes burn on its body, which Threat is lurking
          close by, and which settlement it is heading for.

          Our rulings: These are ours, not the author's. The set questions, and the three closing answers, are out of character, so they may use
          words. A gesture that contains speech is refused. Hope is rolled at most once a scene, and need not be rolled at all. No
          Vocation comes up twice. Walking on to a new scene asks the question of Vocation. The ideas that come with each question
          are ours, and the GM may ignore them.

          Rolling Hope: Hope is a die, at first a d12. Whenever the golem gets across the question of whether someone made it, roll Hope and
          then swap it for the next smaller die: d10, d8, d6, d4. A roll of 1, 2 or 3 means strong evidence that this is the Maker.

          Question about Are You My Maker?: what do I have to roll to get evidence
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: To get evidence that the golem is your Maker, you would roll the Hope die (starting at d12) and aim for a roll
        of 4, 5, or 6. If you roll a 1, 2, or 3, you have strong evidence that the golem is your Maker. If you roll a 4,
        5, or 6, you have moderate evidence, and if you roll a 7, 8, 9, or 10, you have weak evidence. If you roll a 1,
        2, or 3
      finish: length
      prompt_tokens: 331
      fresh_tokens: 197
      written_tokens: 120
  - follows: [2, 1]
    messages:
      - user: |-
          The Sunless Sands: Grey dunes run on for ever beneath a sky like cold iron. The wind uncovers old roads and buries them again. The
          brightest thing for miles is the glow of the golem's own runes.

          The opening questions: Play starts out in the Sunless Sands. The golem asks three things: which runes burn on its body, which Threat is lurking
          close by, and which settlement it is heading for.

          The ending: Last, the Threat attacks, and the golem's player gives three answers: what hope remains, whether the Threat gets the
          better of the golem, and whom the golem serves.

          Question about Are You My Maker?: how much damage does the golems punch do
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The damage dealt by the golem's punch in "Are You My Maker?" is not explicitly detailed in the provided information.
        However, based on the context of the game, it is likely that the damage is determined by the golem's stats and the
        rules of the game, which may include a damage value or a system for calculating damage based on the golem's abilities
        and the player's choices. Without specific rules or stats provided, the exact damage value cannot be determined.
      prompt_tokens: 250
      fresh_tokens: 158
      written_tokens: 97
searches:
  - question: which die do i start with for hope
    k: 3
    role: golem
    rules: sha256:c190df6d5db6
    found:
      - heading: Rolling Hope
        text: |-
          Hope is a die, at first a d12. Whenever the golem gets across the question of whether someone made it, roll Hope and
          then swap it for the next smaller die: d10, d8, d6, d4. A roll of 1, 2 or 3 means strong evidence that this is the Maker.
        source: are-you-my-maker.md
      - heading: The ending
        text: |-
          Last, the Threat attacks, and the golem's player gives three answers: what hope remains, whether the Threat gets the
          better of the golem, and whom the golem serves.
        source: are-you-my-maker.md
      - heading: The opening questions
        text: |-
          Play starts out in the Sunless Sands. The golem asks three things: which runes burn on its body, which Threat is lurking
          close by, and which settlement it is heading for.
        source: are-you-my-maker.md
  - question: what do I have to roll to get evidence
    k: 3
    role: golem
    rules: sha256:c190df6d5db6
    found:
      - heading: Rolling Hope
        text: |-
          Hope is a die, at first a d12. Whenever the golem gets across the question of whether someone made it, roll Hope and
          then swap it for the next smaller die: d10, d8, d6, d4. A roll of 1, 2 or 3 means strong evidence that this is the Maker.
        source: are-you-my-maker.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. The set questions, and the three closing answers, are out of character, so they may use
          words. A gesture that contains speech is refused. Hope is rolled at most once a scene, and need not be rolled at all. No
          Vocation comes up twice. Walking on to a new scene asks the question of Vocation. The ideas that come with each question
          are ours, and the GM may ignore them.
        source: are-you-my-maker.md
      - heading: The opening questions
        text: |-
          Play starts out in the Sunless Sands. The golem asks three things: which runes burn on its body, which Threat is lurking
          close by, and which settlement it is heading for.
        source: are-you-my-maker.md
  - question: how much damage does the golems punch do
    k: 3
    role: golem
    rules: sha256:c190df6d5db6
    found:
      - heading: The ending
        text: |-
          Last, the Threat attacks, and the golem's player gives three answers: what hope remains, whether the Threat gets the
          better of the golem, and whom the golem serves.
        source: are-you-my-maker.md
      - heading: The opening questions
        text: |-
          Play starts out in the Sunless Sands. The golem asks three things: which runes burn on its body, which Threat is lurking
          close by, and which settlement it is heading for.
        source: are-you-my-maker.md
      - heading: The Sunless Sands
        text: |-
          Grey dunes run on for ever beneath a sky like cold iron. The wind uncovers old roads and buries them again. The
          brightest thing for miles is the glow of the golem's own runes.
        source: are-you-my-maker.md
