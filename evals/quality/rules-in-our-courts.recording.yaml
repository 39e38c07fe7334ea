# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Shooting and passing: A shot from the free-throw line is worth two points: to the Kids if it goes in, and to the Demons if not. After a pass,
          the second Kid tells how they help and must shoot, and the shot is worth three either way.

          Our rulings: These are ours, not the author's. Three to eight play, in even teams, with any odd player a Kid. Demons take the ball in
          turn, and a shot can be fouled once. Report a real throw, with a ball or with paper and a bin, or roll a d20: 9 or more
          sinks a free throw (60%) and 14 or more a three-pointer (35%). If every Demon is banished, the Kids win.

          Teams and winning: Split into Kids, who each have a name and a talent, and Demons, who each have a vice. The side that gets to 21 points
          first is the winner.

          Question about In Our Courts: what score are we playing to
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: 'We are playing to 21 points first, as stated in the passage: "The side that gets to 21 points first is the
        winner."'
      prompt_tokens: 313
      fresh_tokens: 222
      written_tokens: 30
  - follows: [1, 1]
    messages:
      - user: |-
          A possession: A Demon has the ball, and puts one Kid in a tight spot. That Kid takes the ball, tells how they try to get out of it,
          and chooses between shooting and passing.

          Our rulings: These are ours, not the author's. Three to eight play, in even teams, with any odd player a Kid. Demons take the ball in
          turn, and a shot can be fouled once. Report a real throw, with a ball or with paper and a bin, or roll a d20: 9 or more
          sinks a free throw (60%) and 14 or more a three-pointer (35%). If every Demon is banished, the Kids win.

          Fouls and Flagrants: Before a shot, a Demon can foul by adding a last-minute complication, and takes a Flagrant for it. The shot moves back
          to the three-point line, where a basket earns one more point and a miss gives the Demons nothing. A second Flagrant
          banishes that Demon.

          Question about In Our Courts: my demon already has a flagrant, what happens if he fouls again
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: If a Demon already has a Flagrant foul and fouls again, they will be banished according to the rules. The second
        Flagrant banishes the Demon, resulting in their removal from the game.
      prompt_tokens: 332
      fresh_tokens: 241
      written_tokens: 42
  - follows: [2, 1]
    messages:
      - user: |-
          A possession: A Demon has the ball, and puts one Kid in a tight spot. That Kid takes the ball, tells how they try to get out of it,
          and chooses between shooting and passing.

          Fouls and Flagrants: Before a shot, a Demon can foul by adding a last-minute complication, and takes a Flagrant for it. The shot moves back
          to the three-point line, where a basket earns one more point and a miss gives the Demons nothing. A second Flagrant
          banishes that Demon.

          Shooting and passing: A shot from the free-throw line is worth two points: to the Kids if it goes in, and to the Demons if not. After a pass,
          the second Kid tells how they help and must shoot, and the shot is worth three either way.

          Question about In Our Courts: If I pass and she misses how many points do the demons get?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: If you pass and the Kid misses, the Demons get 0 points because the shot is worth three points to the Demons
        either way, but a miss doesn't give them points.
      prompt_tokens: 287
      fresh_tokens: 155
      written_tokens: 39
searches:
  - question: what score are we playing to
    k: 3
    role: player
    rules: sha256:81f0243ad3db
    found:
      - heading: Teams and winning
        text: |-
          Split into Kids, who each have a name and a talent, and Demons, who each have a vice. The side that gets to 21 points
          first is the winner.
        source: in-our-courts.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to eight play, in even teams, with any odd player a Kid. Demons take the ball in
          turn, and a shot can be fouled once. Report a real throw, with a ball or with paper and a bin, or roll a d20: 9 or more
          sinks a free throw (60%) and 14 or more a three-pointer (35%). If every Demon is banished, the Kids win.
        source: in-our-courts.md
      - heading: Shooting and passing
        text: |-
          A shot from the free-throw line is worth two points: to the Kids if it goes in, and to the Demons if not. After a pass,
          the second Kid tells how they help and must shoot, and the shot is worth three either way.
        source: in-our-courts.md
  - question: my demon already has a flagrant, what happens if he fouls again
    k: 3
    role: player
    rules: sha256:81f0243ad3db
    found:
      - heading: Fouls and Flagrants
        text: |-
          Before a shot, a Demon can foul by adding a last-minute complication, and takes a Flagrant for it. The shot moves back
          to the three-point line, where a basket earns one more point and a miss gives the Demons nothing. A second Flagrant
          banishes that Demon.
        source: in-our-courts.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Three to eight play, in even teams, with any odd player a Kid. Demons take the ball in
          turn, and a shot can be fouled once. Report a real throw, with a ball or with paper and a bin, or roll a d20: 9 or more
          sinks a free throw (60%) and 14 or more a three-pointer (35%). If every Demon is banished, the Kids win.
        source: in-our-courts.md
      - heading: A possession
        text: |-
          A Demon has the ball, and puts one Kid in a tight spot. That Kid takes the ball, tells how they try to get out of it,
          and chooses between shooting and passing.
        source: in-our-courts.md
  - question: If I pass and she misses how many points do the demons get?
    k: 3
    role: player
    rules: sha256:81f0243ad3db
    found:
      - heading: Shooting and passing
        text: |-
          A shot from the free-throw line is worth two points: to the Kids if it goes in, and to the Demons if not. After a pass,
          the second Kid tells how they help and must shoot, and the shot is worth three either way.
        source: in-our-courts.md
      - heading: Fouls and Flagrants
        text: |-
          Before a shot, a Demon can foul by adding a last-minute complication, and takes a Flagrant for it. The shot moves back
          to the three-point line, where a basket earns one more point and a miss gives the Demons nothing. A second Flagrant
          banishes that Demon.
        source: in-our-courts.md
      - heading: A possession
        text: |-
          A Demon has the ball, and puts one Kid in a tight spot. That Kid takes the ball, tells how they try to get out of it,
          and chooses between shooting and passing.
        source: in-our-courts.md
