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
      text: The conquered land lies quiet, its streets once familiar now foreign. New banners hang, emblazoned with the
        victors' crest, while the old names fade. Ash smothers fields where crops once grew, the bells of the town church
        melted down, silent witnesses. Children learn to call their town by a new name, their innocence lost to the new
        order. The old heroes, their faces etched with war
      finish: length
      prompt_tokens: 298
      fresh_tokens: 227
      written_tokens: 84
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          The climax of a scene: Everyone acts the scene out together. When it comes to a head, each player puts in one card. Red stands for success and
          black for failure, and the player whose scene it is settles a tie. Tell how the scene ends and record the result. The
          turn then goes to the left.

          Our rulings: These are ours, not the author's. Two to six play, and five or six use two packs. Cards are played unseen and shown
          together, and the commoner colour decides. Everyone has a say, or passes, before the climax. You lead two scenes, and
          only those count towards your own fate. The table's closing line follows the tally of all the scenes.

          Dealing the hands: Everyone is dealt twice as many playing cards as there are players, and keeps them hidden. The remaining cards form the
          deck.

          Question about The Defeated: 4 players, how many cards each
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In The Defeated, each player is dealt twice as many playing cards as there are players. With 4 players, each
        player is dealt 8 cards.
      prompt_tokens: 294
      fresh_tokens: 202
      written_tokens: 33
  - follows: [2, 1]
    messages:
      - user: |-
          Purpose, ruin or torment: The game is over when the hands are empty. Add up how your scenes went. Mostly successes: you have a new purpose.
          Mostly failures: the past has broken you. An even split: your torment goes on. Each player in turn then tells an epilogue.

          The climax of a scene: Everyone acts the scene out together. When it comes to a head, each player puts in one card. Red stands for success and
          black for failure, and the player whose scene it is settles a tie. Tell how the scene ends and record the result. The
          turn then goes to the left.

          What the suits mean: On your turn the top card is turned over, and its suit sets your scene. Hearts call for emotional closeness, diamonds for
          something the future might hold, clubs for a confrontation, and spades for a flashback to the war.

          Question about The Defeated: what kind of scene is clubs
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the game The Defeated, when the suit of the card turned over is clubs, it indicates a confrontation scene.
        This means that the players will act out a scene together, and when it comes to a head, each player will put in
        one card. The player whose scene it is will settle any tie. The scene will end based on the cards played, and the
        result will be recorded. The clubs suit signifies a confrontation, which could involve conflict, argument, or a
        challenging situation between characters.
      prompt_tokens: 293
      fresh_tokens: 202
      written_tokens: 102
  - follows: [3, 1]
    messages:
      - user: |-
          Purpose, ruin or torment: The game is over when the hands are empty. Add up how your scenes went. Mostly successes: you have a new purpose.
          Mostly failures: the past has broken you. An even split: your torment goes on. Each player in turn then tells an epilogue.

          Our rulings: These are ours, not the author's. Two to six play, and five or six use two packs. Cards are played unseen and shown
          together, and the commoner colour decides. Everyone has a say, or passes, before the climax. You lead two scenes, and
          only those count towards your own fate. The table's closing line follows the tally of all the scenes.

          The climax of a scene: Everyone acts the scene out together. When it comes to a head, each player puts in one card. Red stands for success and
          black for failure, and the player whose scene it is settles a tie. Tell how the scene ends and record the result. The
          turn then goes to the left.

          Question about The Defeated: who breaks a tie in the climax
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the climax of a scene, the player whose scene it is settles a tie by putting in one card. Red stands for
        success and black for failure, and the player's card determines the outcome.
      prompt_tokens: 323
      fresh_tokens: 171
      written_tokens: 41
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
  - question: 4 players, how many cards each
    k: 3
    role: hero
    rules: sha256:19addc130d6f
    found:
      - heading: Dealing the hands
        text: |-
          Everyone is dealt twice as many playing cards as there are players, and keeps them hidden. The remaining cards form the
          deck.
        source: the-defeated.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, and five or six use two packs. Cards are played unseen and shown
          together, and the commoner colour decides. Everyone has a say, or passes, before the climax. You lead two scenes, and
          only those count towards your own fate. The table's closing line follows the tally of all the scenes.
        source: the-defeated.md
      - heading: The climax of a scene
        text: |-
          Everyone acts the scene out together. When it comes to a head, each player puts in one card. Red stands for success and
          black for failure, and the player whose scene it is settles a tie. Tell how the scene ends and record the result. The
          turn then goes to the left.
        source: the-defeated.md
  - question: what kind of scene is clubs
    k: 3
    role: hero
    rules: sha256:19addc130d6f
    found:
      - heading: What the suits mean
        text: |-
          On your turn the top card is turned over, and its suit sets your scene. Hearts call for emotional closeness, diamonds for
          something the future might hold, clubs for a confrontation, and spades for a flashback to the war.
        source: the-defeated.md
      - heading: The climax of a scene
        text: |-
          Everyone acts the scene out together. When it comes to a head, each player puts in one card. Red stands for success and
          black for failure, and the player whose scene it is settles a tie. Tell how the scene ends and record the result. The
          turn then goes to the left.
        source: the-defeated.md
      - heading: Purpose, ruin or torment
        text: |-
          The game is over when the hands are empty. Add up how your scenes went. Mostly successes: you have a new purpose.
          Mostly failures: the past has broken you. An even split: your torment goes on. Each player in turn then tells an epilogue.
        source: the-defeated.md
  - question: who breaks a tie in the climax
    k: 3
    role: hero
    rules: sha256:19addc130d6f
    found:
      - heading: The climax of a scene
        text: |-
          Everyone acts the scene out together. When it comes to a head, each player puts in one card. Red stands for success and
          black for failure, and the player whose scene it is settles a tie. Tell how the scene ends and record the result. The
          turn then goes to the left.
        source: the-defeated.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to six play, and five or six use two packs. Cards are played unseen and shown
          together, and the commoner colour decides. Everyone has a say, or passes, before the climax. You lead two scenes, and
          only those count towards your own fate. The table's closing line follows the tally of all the scenes.
        source: the-defeated.md
      - heading: Purpose, ruin or torment
        text: |-
          The game is over when the hands are empty. Add up how your scenes went. Mostly successes: you have a new purpose.
          Mostly failures: the past has broken you. An even split: your torment goes on. Each player in turn then tells an epilogue.
        source: the-defeated.md
