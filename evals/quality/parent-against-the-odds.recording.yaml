# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Everything I Gave, I Gave For You. One parent raises one child through hard years, from the cradle to the day the child leaves home. The troubles are ordinary and frightening: fever, money, cold, quarrels. Love costs something every time. The voice is tender, plain and close, and notices small things. The child always lives.

          The player is Mabel. Always call Mabel "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Mabel (A Boon): A singing voice
          Mabel (A Boon): Gentleness
          Mabel (A Boon): A head for figures
          Mabel (A Boon): A strong back
          Mabel (A Flaw): Worry
          Mabel (A Flaw): Holding grudges
          Mabel (A Flaw): Self-doubt
          Mabel (A Flaw): Silence
          Mabel is the parent of Kit.
          Scene: A baby
          Background: You carried this child, and now they breathe for themselves and depend on you for everything. They are warm, and heavier
          than they look. Keeping them safe will take more from you than is fair.
          Narrate: Tell the first moment of this trouble: the milk and the money run out together. Kit is a baby, and Mabel is the parent. At most 30 words.
    options: '{"max_tokens": 84, "seed": 10625720, "temperature": 0.7}'
    reply:
      text: The nursery is dim, the air thick with milk and the scent of a child's skin. Kit, a wiggling bundle of need,
        has just begun to suckle, and the milk is gone. The baby's eyes search your face for more, while the world around
        you presses in, tight with the weight of nothing left to give.
      prompt_tokens: 406
      fresh_tokens: 386
      written_tokens: 71
  - follows: [1, 3]
    messages:
      - user: |-
          Mabel: i stay up all night and sort it out. it all turns out fine
          Narrate: Mabel fails to put it right. Tell what goes wrong, while Kit watches. At most 30 words.
    options: '{"max_tokens": 84, "seed": 2189914, "temperature": 0.7}'
    reply:
      text: The sun peeks over the horizon, casting long shadows across the nursery. Kit, still ravenous, begins to fuss.
        You rise, exhausted, but unable to let your child suffer. The night, already a blur of milk and worry, thickens
        with the ache of failure.
      prompt_tokens: 535
      fresh_tokens: 59
      written_tokens: 58
  - follows: [2, 5]
    messages:
      - user: |-
          Kit grows up with a Flaw: Holding grudges.
          Narrate: Tell the first moment of this trouble: a fever climbs in the night. Kit is a baby, and Mabel is the parent. At most 30 words.
    options: '{"max_tokens": 84, "seed": 9667173, "temperature": 0.7}'
    reply:
      text: The fever rises, a creeping warmth that seeps into every corner of the nursery. Your child's skin feels like
        sandpaper, and your heart aches with a helpless ache. You rock them, trying to soothe their fevered cries, but the
        night stretches out like an endless sea of pain.
      prompt_tokens: 655
      fresh_tokens: 63
      written_tokens: 62
  - follows: [3, 6]
    messages:
      - assistant: The fever rises, a creeping warmth that seeps into every corner of the nursery. Your child's skin feels
          like sandpaper. You rock them, trying to soothe their fevered cries, but the night stretches out like an endless
          sea of pain.
      - user: |-
          Mabel: ring my sister, she probably wont even pick up
          Narrate: Mabel succeeds. Tell how the trouble passes, and Kit is safe. At most 30 words.
    options: '{"max_tokens": 84, "seed": 3976943, "temperature": 0.7}'
    reply:
      text: Your sister answers, her voice calm and kind. She sends over a warm pack, and soon the fever's fire is quenched.
        Kit sleeps soundly, and you thank the stars for a sister who knows your child as well as you do.
      prompt_tokens: 758
      fresh_tokens: 78
      written_tokens: 51
  - follows: [4, 9]
    messages:
      - user: |-
          Mabel gives up “A strong back”, and Kit gains “A singing voice”.
          Scene: A small child
          Narrate: Tell the first moment of this trouble: the child wakes screaming nightly. Kit is a small child, and Mabel is the parent. At most 30 words.
    options: '{"max_tokens": 84, "seed": 10626967, "temperature": 0.7}'
    reply:
      text: The darkness is thick with the sound of Kit's cries. You rise, aching from the day's work, and enter the bedroom.
        The child's room is bathed in the sickly glow of a nightlight. The sound is a scream that echoes through the house,
        a reminder of the darkness you've tried to keep at bay.
      prompt_tokens: 881
      fresh_tokens: 73
      written_tokens: 70
  - follows: [5, 11]
    messages:
      - user: |-
          Mabel: Mabel drops everything and runs
          Narrate: Mabel fails to put it right. Tell what goes wrong, while Kit watches. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8179482, "temperature": 0.7}'
    reply:
      text: You leave the house, a blur of exhaustion and concern. The road is long and the world is dark. You drive until
        the sun rises, until the child is in your arms again, and the night's fever is replaced by a new, insistent need.
      prompt_tokens: 1000
      fresh_tokens: 50
      written_tokens: 54
  - follows: [6, 13]
    messages:
      - user: |-
          Kit grows up with a Flaw: Worry.
          Narrate: Tell the first moment of this trouble: the child wanders off near deep water. Kit is a small child, and Mabel is the parent. At most 30 words.
    options: '{"max_tokens": 84, "seed": 11479645, "temperature": 0.7}'
    reply:
      text: The water is calm, the sun dipping low. Kit, a small figure, stands at the edge of the river, the water lapping
        at the grass. You watch, heart in your throat, as your child reaches out to touch the water, as if testing its depths.
      prompt_tokens: 1117
      fresh_tokens: 64
      written_tokens: 57
  - follows: [7, 15]
    messages:
      - user: |-
          Mabel: I sell my good coat, though it won't be nearly enough.
          Narrate: Mabel succeeds. Tell how the trouble passes, and Kit is safe. At most 30 words.
    options: '{"max_tokens": 84, "seed": 768113, "temperature": 0.7}'
    reply:
      text: You sell the coat, the cold bite of winter lingering on your skin. The money is not enough, but it is enough
        to keep Kit warm until the sun returns. You hold your child close, a bundle of need and wonder. The cold has been
        conquered.
      prompt_tokens: 1228
      fresh_tokens: 55
      written_tokens: 54
searches:
  - question: a life in your arms
    k: 1
    rules: sha256:a2767497f981
    found:
      - heading: A life in your arms
        text: |-
          You carried this child, and now they breathe for themselves and depend on you for everything. They are warm, and heavier
          than they look. Keeping them safe will take more from you than is fair.
        source: everything-i-gave-i-gave-for-you.md
