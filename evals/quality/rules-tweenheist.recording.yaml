# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Starting a heist: A crew's Leader posts the Loot, where it is kept and what guards it. Under that goes a poll on what the job will take. Wits
          is won by retweets, Speed by the quickest reply, Charm by comments and Stealth by the fewest likes.

          The Turning Point: The poll picks the measure, and the Action that does best by it is the Turning Point. Ties go the way of whoever posted the
          poll. An Action out of keeping with the measure only partly works. Its player posts how things now stand, with a new poll,
          and cannot win that one on Speed.

          Our rulings on polls: A passing audience adds 2d6 random votes to each poll. Its poster wins any tie that they are in, and settles the rest. The
          next player from a rival crew judges flavour. If no Action can win, the poll runs again. Crews level on Loot share the win.

          Question about #TWEENHEIST: A Dystopian Social Media RPG: how do u win a stealth poll
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: To win a Stealth poll in TWEENHEIST, you need to ensure that the number of likes on your post is fewer than
        the number of likes on the posts of your competitors. The Stealth measure is determined by the number of likes,
        so the player with the fewest likes will win the poll. If there is a tie, the poll's poster wins the tie.
      prompt_tokens: 316
      fresh_tokens: 225
      written_tokens: 76
  - follows: [1, 1]
    messages:
      - user: |-
          Our rulings on polls: A passing audience adds 2d6 random votes to each poll. Its poster wins any tie that they are in, and settles the rest. The
          next player from a rival crew judges flavour. If no Action can win, the poll runs again. Crews level on Loot share the win.

          Starting a heist: A crew's Leader posts the Loot, where it is kept and what guards it. Under that goes a poll on what the job will take. Wits
          is won by retweets, Speed by the quickest reply, Charm by comments and Stealth by the fewest likes.

          Getting away and winning: A heist is over when a getaway Action wins a poll and fits its flavour. The Loot is worth the votes cast in that heist's
          biggest poll. Every Leader starts one heist, and the crew with most Loot wins.

          Question about #TWEENHEIST: A Dystopian Social Media RPG: whats the loot actually worth
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: 'In the game "TWEENHEIST: A Dystopian Social Media RPG," the Loot is worth the votes cast in the biggest poll
        of the heist. The value of the Loot is determined by the number of votes that the crew''s biggest poll receives,
        with the Leader''s goal being to win the heist by getting their getaway Action to win the poll and fit its flavour.
        The crew with the most Loot at the end of the game wins.'
      prompt_tokens: 300
      fresh_tokens: 207
      written_tokens: 93
  - follows: [2, 1]
    messages:
      - user: |-
          Our rulings on polls: A passing audience adds 2d6 random votes to each poll. Its poster wins any tie that they are in, and settles the rest. The
          next player from a rival crew judges flavour. If no Action can win, the poll runs again. Crews level on Loot share the win.

          Actions, likes and retweets: Reply to the poll with an Action that uses one of your Specialties. You can like or retweet an Action only if your
          Equipment could have an effect on it.

          Our rulings on the feed: These are ours, not the author's. Two to eight play, on a feed at the table, and every crew is in every heist. Everyone
          posts or passes, then reacts, then votes unseen. You may like, retweet and comment on each other player's Action once,
          naming the Equipment for a like or retweet. Any form of a Specialty will do. A person's reply is timed in real seconds,
          and an AI player's counts as taking 2d6 × 10.

          Question about #TWEENHEIST: A Dystopian Social Media RPG: can i block or report another player's account
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The provided text does not address the ability to block or report another player's account in the game. The
        rules focus on the mechanics of the game, such as passing audience votes, actions, and the feed, but do not cover
        player account management or moderation. Therefore, the rules do not cover this aspect.
      prompt_tokens: 342
      fresh_tokens: 186
      written_tokens: 63
searches:
  - question: how do u win a stealth poll
    k: 3
    role: tween
    rules: sha256:080b912e399e
    found:
      - heading: Our rulings on polls
        text: |-
          A passing audience adds 2d6 random votes to each poll. Its poster wins any tie that they are in, and settles the rest. The
          next player from a rival crew judges flavour. If no Action can win, the poll runs again. Crews level on Loot share the win.
        source: tweenheist.md
      - heading: The Turning Point
        text: |-
          The poll picks the measure, and the Action that does best by it is the Turning Point. Ties go the way of whoever posted the
          poll. An Action out of keeping with the measure only partly works. Its player posts how things now stand, with a new poll,
          and cannot win that one on Speed.
        source: tweenheist.md
      - heading: Starting a heist
        text: |-
          A crew's Leader posts the Loot, where it is kept and what guards it. Under that goes a poll on what the job will take. Wits
          is won by retweets, Speed by the quickest reply, Charm by comments and Stealth by the fewest likes.
        source: tweenheist.md
  - question: whats the loot actually worth
    k: 3
    role: tween
    rules: sha256:080b912e399e
    found:
      - heading: Getting away and winning
        text: |-
          A heist is over when a getaway Action wins a poll and fits its flavour. The Loot is worth the votes cast in that heist's
          biggest poll. Every Leader starts one heist, and the crew with most Loot wins.
        source: tweenheist.md
      - heading: Starting a heist
        text: |-
          A crew's Leader posts the Loot, where it is kept and what guards it. Under that goes a poll on what the job will take. Wits
          is won by retweets, Speed by the quickest reply, Charm by comments and Stealth by the fewest likes.
        source: tweenheist.md
      - heading: Our rulings on polls
        text: |-
          A passing audience adds 2d6 random votes to each poll. Its poster wins any tie that they are in, and settles the rest. The
          next player from a rival crew judges flavour. If no Action can win, the poll runs again. Crews level on Loot share the win.
        source: tweenheist.md
  - question: can i block or report another player's account
    k: 3
    role: tween
    rules: sha256:080b912e399e
    found:
      - heading: Our rulings on the feed
        text: |-
          These are ours, not the author's. Two to eight play, on a feed at the table, and every crew is in every heist. Everyone
          posts or passes, then reacts, then votes unseen. You may like, retweet and comment on each other player's Action once,
          naming the Equipment for a like or retweet. Any form of a Specialty will do. A person's reply is timed in real seconds,
          and an AI player's counts as taking 2d6 × 10.
        source: tweenheist.md
      - heading: Actions, likes and retweets
        text: |-
          Reply to the poll with an Action that uses one of your Specialties. You can like or retweet an Action only if your
          Equipment could have an effect on it.
        source: tweenheist.md
      - heading: Our rulings on polls
        text: |-
          A passing audience adds 2d6 random votes to each poll. Its poster wins any tie that they are in, and settles the rest. The
          next player from a rival crew judges flavour. If no Action can win, the poll runs again. Crews level on Loot share the win.
        source: tweenheist.md
