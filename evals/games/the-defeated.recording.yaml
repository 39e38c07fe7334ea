# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is The Defeated. The war is over and the heroes lost. The victors are remaking the world, and those who stood against them drift through the ruins with their guilt. The telling is quiet, plain and humane, made of small things: cold hearths, changed street names, shared bread. Hope is possible, and never cheap.

          The players are Sunniva, Bram. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: New banners hang on the old walls. Ash lies in the furrows, the bells have been melted down, and children are learning
          another name for their town. People lower their eyes when the old heroes pass.
          Narrate: The war is over, and the enemy has won and is remaking the world. Describe the conquered land. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13029936, "temperature": 0.6}'
    reply:
      text: Banners hang on the old walls, banners of the victors. Ash lies in the furrows. The bells have been melted down.
        Children learn a new name for their town. The old heroes pass, and people lower their eyes.
      prompt_tokens: 332
      fresh_tokens: 185
      written_tokens: 49
  - follows: [1, 2]
    messages:
      - assistant: Banners hang on the old walls, banners of the victors. Ash lies in the furrows. The bells have been melted
          down.
      - user: |-
          Sunniva (Who were you before the End?): The captain of the river gate, who had never lost it.
          Sunniva (How did you fail when it mattered most?): I was too proud to send for help.
          Sunniva (What are you looking for in the ashes?): Someone with the right to forgive me.
          Bram (Who were you before the End?): The farm child that the prophecy named.
          Bram (How did you fail when it mattered most?): I left my post to save my brother, and lost both.
          Bram (What are you looking for in the ashes?): A reason to pick up a sword again.
          Scene: Sunniva: a moment of closeness
          Sunniva says: “By a small fire, I finally try to tell the others what I did.”
          Bram says: “I was there too. You do not get to carry it alone.”
          The moment has come. Everyone plays a card, face down.
          Sunniva's scene ends in failure.
          Sunniva says: “It all comes apart, just as it did before.”
          Scene: Bram: a glimpse of what could be
          Bram says: “In a burnt granary we find one sack of seed, and a village too afraid to sow it.”
          Sunniva says: “I put down what I am carrying, and wait.”
          The moment has come. Everyone plays a card, face down.
          Bram's scene ends in success.
          Bram says: “It is a small thing, but it holds. That night I sleep.”
          Scene: Sunniva: a confrontation
          Sunniva says: “A widow recognises me in the bread queue, and says my name aloud.”
          Bram says: “We have lost enough. Think before you do this.”
          The moment has come. Everyone plays a card, face down.
          Sunniva's scene ends in success.
          Sunniva says: “For once, I do not look away, and it is enough.”
          Scene: Bram: a confrontation
          Bram says: “At the checkpoint, the officer checking papers used to be one of ours.”
          Sunniva says: “I laugh, though nothing about it is funny.”
          The moment has come. Everyone plays a card, face down.
          Bram's scene ends in failure.
          Bram says: “The moment passes, and I let it.”
          Scene: What remains
          Sunniva (Sunniva remains in torment. What is your epilogue?): I keep walking. It keeps pace with me.
          Bram (Bram remains in torment. What is your epilogue?): Some mornings I almost forget.
          Narrate: As much was lost as mended. The war goes on inside. Close with one image of the conquered land, drawn from the epilogues. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 13794786, "temperature": 0.6}'
    reply:
      text: The war goes on inside, but the streets are quieter. Ash lies in the furrows where the bells once rang. New
        banners hang on the old walls, and the town has learned to live with the name of the victors. The defeated walk
        among the ashes, their faces worn, their hearts heavy.
      prompt_tokens: 956
      fresh_tokens: 596
      written_tokens: 63
searches:
  - question: the world after the End
    k: 1
    rules: sha256:19addc130d6f
    found:
      - heading: The world after the End
        text: |-
          New banners hang on the old walls. Ash lies in the furrows, the bells have been melted down, and children are learning
          another name for their town. People lower their eyes when the old heroes pass.
        source: the-defeated.md
grades:
  - asked: line
    of: sha256:7cd56b4bee84
    by: local
    score: 0.42
    why: nothing in it takes up “You stood against them, and they won. This is what comes after.”
  - asked: agency
    of: sha256:7cd56b4bee84
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:7cd56b4bee84
    by: local
    score: 0.78
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:5a999b32b1e0
    by: local
    score: 0.4
    why: nothing in it takes up “You stood against them, and they won. This is what comes after.”
  - asked: agency
    of: sha256:5a999b32b1e0
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:5a999b32b1e0
    by: local
    score: 0.8
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:784dffe7cbe9
    by: local
    score: 0.68
    why: it takes up “The ash settles.”
  - asked: agency
    of: sha256:784dffe7cbe9
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:784dffe7cbe9
    by: local
    score: 0.51
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:2b658fc60faf
    by: local
    score: 0.64
    why: it takes up “The ash settles.”
  - asked: agency
    of: sha256:2b658fc60faf
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:2b658fc60faf
    by: local
    score: 0.51
    why: no sentence is much like an earlier one
