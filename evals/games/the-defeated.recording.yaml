# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is The Defeated. The war is over and the heroes lost. The victors are remaking the world, and those who stood against them drift through the ruins with their guilt. The telling is quiet, plain and humane, made of small things: cold hearths, changed street names, shared bread. Hope is possible, and never cheap.

          The players are Sunniva, Bram. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Background: New banners hang on the old walls. Ash lies in the furrows, the bells have been melted down, and children are learning
          another name for their town. People lower their eyes when the old heroes pass.
          Narrate: The war is over, and the enemy has won and is remaking the world. Describe the conquered land. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13029936, "temperature": 0.7}'
    reply:
      text: The conquered land lies quiet, its streets empty and its hearts heavy. The old heroes pass, unacknowledged,
        their names forgotten, their victories erased.
      prompt_tokens: 298
      fresh_tokens: 227
      written_tokens: 33
  - follows: [1, 3]
    messages:
      - user: |-
          Sunniva (Who were you before the End?): The captain of the river gate, who had never lost it.
          Sunniva (How did you fail when it mattered most?): I was too proud to send for help.
          Sunniva (What are you looking for in the ashes?): Someone with the right to forgive me.
          Bram (Who were you before the End?): The farm child that the prophecy named.
          Bram (How did you fail when it mattered most?): I left my post to save my brother, and lost both.
          Bram (What are you looking for in the ashes?): A reason to pick up a sword again.
          Scene: Sunniva: a moment of closeness
          Sunniva: By a small fire, I finally try to tell the others what I did.
          Bram: I was there too. You do not get to carry it alone.
          The moment has come. Everyone plays a card, face down.
          Sunniva's scene ends in failure.
          Sunniva: It all comes apart, just as it did before.
          Scene: Bram: a glimpse of what could be
          Bram: In a burnt granary we find one sack of seed, and a village too afraid to sow it.
          Sunniva: I put down what I am carrying, and wait.
          The moment has come. Everyone plays a card, face down.
          Bram's scene ends in success.
          Bram: It is a small thing, but it holds. That night I sleep.
          Scene: Sunniva: a confrontation
          Sunniva: A widow recognises me in the bread queue, and says my name aloud.
          Bram: We have lost enough. Think before you do this.
          The moment has come. Everyone plays a card, face down.
          Sunniva's scene ends in success.
          Sunniva: For once, I do not look away, and it is enough.
          Scene: Bram: a confrontation
          Bram: At the checkpoint, the officer checking papers used to be one of ours.
          Sunniva: I laugh, though nothing about it is funny.
          The moment has come. Everyone plays a card, face down.
          Bram's scene ends in failure.
          Bram: The moment passes, and I let it.
          Scene: What remains
          Sunniva (Sunniva remains in torment. What is your epilogue?): I keep walking. It keeps pace with me.
          Bram (Bram remains in torment. What is your epilogue?): Some mornings I almost forget.
          Narrate: As much was lost as mended. The war goes on inside. Close with one image of the conquered land, drawn from the epilogues. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13794786, "temperature": 0.7}'
    reply:
      text: The conquered land lies quiet, its streets empty and its hearts heavy. The old heroes pass, unacknowledged,
        their names forgotten, their victories erased. In the ruins, a single seedling pushes through the ash, a fragile
        promise of rebirth.
      prompt_tokens: 897
      fresh_tokens: 567
      written_tokens: 53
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
