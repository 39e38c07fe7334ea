# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is All Systems Critical. The final episode of a giant robot show. A squad of pilots has combined its machines into one, and the enemy is still winning. Between blows they remember how they met and what they last said to each other. The voice is urgent, earnest and big-hearted, all sparks and sirens.

          The players are Wren, Otto. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: All systems critical
          Background: Every siren is going and every lamp is red. There is smoke in the cockpits. Joining your machines into one giant was
          supposed to settle it, and did not. There is enough left for one more try.
          Narrate: The pilots have merged into a giant robot, and are still losing. Describe the failing cockpits. At most 30 words.
    options: '{"max_tokens": 84, "seed": 4513272, "temperature": 0.7}'
    reply:
      text: The pilots' cockpits hiss and steam as their suits begin to overheat. Smoke fills the air, seeping through the
        vents of their suits. The giant robot's engines roar, but its armor is cracked, and the enemy's fire pierces through
        the gaps.
      prompt_tokens: 301
      fresh_tokens: 301
      written_tokens: 56
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Flashbacks: Go round twice more. On your turn choose a partner, only then draw a card, and play the scene together. Anyone else may
          step in. The first round is about the squad's beginnings: red means love for your partner, black means dislike. The
          second is set just before this battle: red is a moment of vulnerability, black a quarrel.

          Our rulings: These are ours, not the author's. Two to seven play, as there are seven roles. Your pilot has your name at the table.
          Aces are low. Role cards count at the end, but cards that were redrawn do not. A tie is a victory at a terrible price.
          Either partner may end a flashback once both have spoken.

          Your role in the squad: The same card gives your role. An ace is the Ace, 2 or 3 the Heavy, 4 or 5 the Newbie, 6 or 7 the Scout, 8 or 9 the
          Techie, 10 or jack the Second-in-command, queen or king the Leader. If that role is taken, draw again.

          Question about All Systems Critical: drew a 7, whats my role
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: You drew a 7, so your role in the squad is the Scout.
      prompt_tokens: 343
      fresh_tokens: 343
      written_tokens: 17
  - follows: [2, 1]
    messages:
      - user: |-
          Our rulings: These are ours, not the author's. Two to seven play, as there are seven roles. Your pilot has your name at the table.
          Aces are low. Role cards count at the end, but cards that were redrawn do not. A tie is a victory at a terrible price.
          Either partner may end a flashback once both have spoken.

          Flashbacks: Go round twice more. On your turn choose a partner, only then draw a card, and play the scene together. Anyone else may
          step in. The first round is about the squad's beginnings: red means love for your partner, black means dislike. The
          second is set just before this battle: red is a moment of vulnerability, black a quarrel.

          Winning or losing the battle: Count the cards by colour. If red leads, the squad rallies and wins. If black leads, it loses. Each pilot then tells
          their part in that result.

          Question about All Systems Critical: same number of red and black at the end, who wins
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the game All Systems Critical, if the number of red and black cards is the same at the end, the squad wins
        because red leads, indicating a rally and victory.
      prompt_tokens: 310
      fresh_tokens: 219
      written_tokens: 36
  - follows: [3, 1]
    messages:
      - user: |-
          Winning or losing the battle: Count the cards by colour. If red leads, the squad rallies and wins. If black leads, it loses. Each pilot then tells
          their part in that result.

          Your role in the squad: The same card gives your role. An ace is the Ace, 2 or 3 the Heavy, 4 or 5 the Newbie, 6 or 7 the Scout, 8 or 9 the
          Techie, 10 or jack the Second-in-command, queen or king the Leader. If that role is taken, draw again.

          Inside the robot: Every siren is going and every lamp is red. There is smoke in the cockpits. Joining your machines into one giant was
          supposed to settle it, and did not. There is enough left for one more try.

          Question about All Systems Critical: what weapons does the robot have
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: The robot in "All Systems Critical" does not have specific weapons mentioned in the provided text. The text
        focuses on the card game mechanics, roles, and the situation inside the robot, but it does not describe any weapons
        the robot possesses.
      prompt_tokens: 283
      fresh_tokens: 192
      written_tokens: 49
searches:
  - question: inside the robot
    k: 1
    rules: sha256:f9d40b6f29fa
    found:
      - heading: Inside the robot
        text: |-
          Every siren is going and every lamp is red. There is smoke in the cockpits. Joining your machines into one giant was
          supposed to settle it, and did not. There is enough left for one more try.
        source: all-systems-critical.md
  - question: drew a 7, whats my role
    k: 3
    role: pilot
    rules: sha256:f9d40b6f29fa
    found:
      - heading: Your role in the squad
        text: |-
          The same card gives your role. An ace is the Ace, 2 or 3 the Heavy, 4 or 5 the Newbie, 6 or 7 the Scout, 8 or 9 the
          Techie, 10 or jack the Second-in-command, queen or king the Leader. If that role is taken, draw again.
        source: all-systems-critical.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to seven play, as there are seven roles. Your pilot has your name at the table.
          Aces are low. Role cards count at the end, but cards that were redrawn do not. A tie is a victory at a terrible price.
          Either partner may end a flashback once both have spoken.
        source: all-systems-critical.md
      - heading: Flashbacks
        text: |-
          Go round twice more. On your turn choose a partner, only then draw a card, and play the scene together. Anyone else may
          step in. The first round is about the squad's beginnings: red means love for your partner, black means dislike. The
          second is set just before this battle: red is a moment of vulnerability, black a quarrel.
        source: all-systems-critical.md
  - question: same number of red and black at the end, who wins
    k: 3
    role: pilot
    rules: sha256:f9d40b6f29fa
    found:
      - heading: Winning or losing the battle
        text: |-
          Count the cards by colour. If red leads, the squad rallies and wins. If black leads, it loses. Each pilot then tells
          their part in that result.
        source: all-systems-critical.md
      - heading: Flashbacks
        text: |-
          Go round twice more. On your turn choose a partner, only then draw a card, and play the scene together. Anyone else may
          step in. The first round is about the squad's beginnings: red means love for your partner, black means dislike. The
          second is set just before this battle: red is a moment of vulnerability, black a quarrel.
        source: all-systems-critical.md
      - heading: Our rulings
        text: |-
          These are ours, not the author's. Two to seven play, as there are seven roles. Your pilot has your name at the table.
          Aces are low. Role cards count at the end, but cards that were redrawn do not. A tie is a victory at a terrible price.
          Either partner may end a flashback once both have spoken.
        source: all-systems-critical.md
  - question: what weapons does the robot have
    k: 3
    role: pilot
    rules: sha256:f9d40b6f29fa
    found:
      - heading: Inside the robot
        text: |-
          Every siren is going and every lamp is red. There is smoke in the cockpits. Joining your machines into one giant was
          supposed to settle it, and did not. There is enough left for one more try.
        source: all-systems-critical.md
      - heading: Your role in the squad
        text: |-
          The same card gives your role. An ace is the Ace, 2 or 3 the Heavy, 4 or 5 the Newbie, 6 or 7 the Scout, 8 or 9 the
          Techie, 10 or jack the Second-in-command, queen or king the Leader. If that role is taken, draw again.
        source: all-systems-critical.md
      - heading: Winning or losing the battle
        text: |-
          Count the cards by colour. If red leads, the squad rallies and wins. If black leads, it loses. Each pilot then tells
          their part in that result.
        source: all-systems-critical.md
