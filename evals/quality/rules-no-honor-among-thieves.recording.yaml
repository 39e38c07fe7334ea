# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is No Honor (Among Thieves). A black comedy about small-time crooks with big ideas. They work as a crew, and each would sell the others for petrol money. Plans are bad, equipment is borrowed and luck is worse. The telling is dry, quick and deadpan, like a caper film narrated by someone who has read the police report.

          The players are Ravi, Lark. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: Heist 1: a convenience store
          A share is worth $200.
          Background: Strip lights buzz over a wet car park. The masks are cut from a jumper, the van belongs to somebody's mother, and
          everyone is quietly working out what the take would be with one fewer to share it.
          Narrate: A crew of thieves is about to rob a convenience store. Describe the place as seen from the getaway car. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13064205, "temperature": 0.7}'
    reply:
      text: The convenience store sits alone in the dim car park, its neon sign flickering. A lone security camera peeks
        from the roof. The crew's getaway car idles beside it, engines off, headlights off, the shadows swallowing all but
        the streetlight casting its pale glow.
      prompt_tokens: 321
      fresh_tokens: 250
      written_tokens: 57
  - messages:
      - system: You answer questions about the rules of a tabletop story game. Find the sentence in the passages that bears
          on the question, even if it uses other words, and answer from it in one to three short sentences of plain text.
          Add nothing of your own. Only if no passage is about the subject, say that the rules do not cover it.
      - user: |-
          Our rulings on winning: These too are ours. An incapacitated thief is dragged out, and survives. If nobody is left standing, the heist fails and
          Newbies start again at the store, on $200 shares. Luck settles a tie for Ringleader. Unspent cash goes into a thief's
          stash, which is lost with the thief. Between heists the crew may agree to retire, and the biggest stash wins.

          Our rulings on bids: These are ours, not the author's. Two to six play. An outcome may incapacitate or kill one thief, and says whom. Players
          of fallen thieves, dead or not, still add complications, declare outcomes and bid. Bids for one outcome add up. Only tied
          outcomes are bid on again, and if nobody raises, a coin decides, or lots among three or more. Cash and bribes are open for
          all to see.

          Sealed bids: In secret, pick the outcome you want and an amount. The bids are shown together, and the outcome with most money behind it
          happens. Everyone pays what they bid, even the losers. A tie is settled by bidding more.

          Question about No Honor (Among Thieves): do i get my money back if my bid loses
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: In the "No Honor" (Among Thieves) game, if your bid loses, you do not get your money back. The rules state that
        "Everyone pays what they bid, even the losers." This means that all players, including those who bid higher, pay
        their bids, and the outcome with the most money behind it is chosen. If there is a tie, it is settled by bidding
        more or by a coin toss or lots among three or more players. Therefore, you do not receive your money back if your
        bid loses.
      prompt_tokens: 359
      fresh_tokens: 266
      written_tokens: 109
  - follows: [2, 1]
    messages:
      - user: |-
          After the heist: Survivors become Pros, and the survivor with most cash unspent is the Ringleader. If your thief died, make a Newbie. The
          Ringleader picks the next target and says what a share is worth.

          The first heist: The aim is to carry out robberies and end up richest. Everyone starts as a Newbie. The first target is a convenience
          store, and a share is worth $200.

          Ranks and bidding cash: At the start of a heist you get cash to bid with: two shares for a Newbie, three for a Pro and four for the Ringleader.

          Question about No Honor (Among Thieves): im a pro now, how much cash do i start the heist with
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: As a Pro, you start the heist with three shares. Since each share is worth $200, you begin with 3 x $200 = $600
        in cash to bid with.
      prompt_tokens: 256
      fresh_tokens: 165
      written_tokens: 39
  - follows: [3, 1]
    messages:
      - user: |-
          Our rulings on winning: These too are ours. An incapacitated thief is dragged out, and survives. If nobody is left standing, the heist fails and
          Newbies start again at the store, on $200 shares. Luck settles a tie for Ringleader. Unspent cash goes into a thief's
          stash, which is lost with the thief. Between heists the crew may agree to retire, and the biggest stash wins.

          Facing a problem: Anyone whose thief is incapacitated first adds a complication. The others agree on how to tackle it. Then every player
          puts forward one way that it might turn out.

          After the heist: Survivors become Pros, and the survivor with most cash unspent is the Ringleader. If your thief died, make a Newbie. The
          Ringleader picks the next target and says what a share is worth.

          Question about No Honor (Among Thieves): My thief died. Am I out of the game?
    options: '{"max_tokens": 120, "seed": 0, "temperature": 0.0}'
    reply:
      text: No, you are not out of the game. According to the rules, if your thief dies, you become a Newbie and start again
        at the store with $200 shares. The game continues with the remaining players, and the Ringleader selects the next
        target.
      prompt_tokens: 298
      fresh_tokens: 118
      written_tokens: 55
searches:
  - question: the life of a small-time crook
    k: 1
    rules: sha256:be572215f1ce
    found:
      - heading: The life of a small-time crook
        text: |-
          Strip lights buzz over a wet car park. The masks are cut from a jumper, the van belongs to somebody's mother, and
          everyone is quietly working out what the take would be with one fewer to share it.
        source: no-honor-among-thieves.md
  - question: do i get my money back if my bid loses
    k: 3
    role: thief
    rules: sha256:be572215f1ce
    found:
      - heading: Sealed bids
        text: |-
          In secret, pick the outcome you want and an amount. The bids are shown together, and the outcome with most money behind it
          happens. Everyone pays what they bid, even the losers. A tie is settled by bidding more.
        source: no-honor-among-thieves.md
      - heading: Our rulings on bids
        text: |-
          These are ours, not the author's. Two to six play. An outcome may incapacitate or kill one thief, and says whom. Players
          of fallen thieves, dead or not, still add complications, declare outcomes and bid. Bids for one outcome add up. Only tied
          outcomes are bid on again, and if nobody raises, a coin decides, or lots among three or more. Cash and bribes are open for
          all to see.
        source: no-honor-among-thieves.md
      - heading: Our rulings on winning
        text: |-
          These too are ours. An incapacitated thief is dragged out, and survives. If nobody is left standing, the heist fails and
          Newbies start again at the store, on $200 shares. Luck settles a tie for Ringleader. Unspent cash goes into a thief's
          stash, which is lost with the thief. Between heists the crew may agree to retire, and the biggest stash wins.
        source: no-honor-among-thieves.md
  - question: im a pro now, how much cash do i start the heist with
    k: 3
    role: thief
    rules: sha256:be572215f1ce
    found:
      - heading: Ranks and bidding cash
        text: 'At the start of a heist you get cash to bid with: two shares for a Newbie, three for a Pro and four for the
          Ringleader.'
        source: no-honor-among-thieves.md
      - heading: The first heist
        text: |-
          The aim is to carry out robberies and end up richest. Everyone starts as a Newbie. The first target is a convenience
          store, and a share is worth $200.
        source: no-honor-among-thieves.md
      - heading: After the heist
        text: |-
          Survivors become Pros, and the survivor with most cash unspent is the Ringleader. If your thief died, make a Newbie. The
          Ringleader picks the next target and says what a share is worth.
        source: no-honor-among-thieves.md
  - question: My thief died. Am I out of the game?
    k: 3
    role: thief
    rules: sha256:be572215f1ce
    found:
      - heading: After the heist
        text: |-
          Survivors become Pros, and the survivor with most cash unspent is the Ringleader. If your thief died, make a Newbie. The
          Ringleader picks the next target and says what a share is worth.
        source: no-honor-among-thieves.md
      - heading: Facing a problem
        text: |-
          Anyone whose thief is incapacitated first adds a complication. The others agree on how to tackle it. Then every player
          puts forward one way that it might turn out.
        source: no-honor-among-thieves.md
      - heading: Our rulings on winning
        text: |-
          These too are ours. An incapacitated thief is dragged out, and survives. If nobody is left standing, the heist fails and
          Newbies start again at the store, on $200 shares. Luck settles a tie for Ringleader. Unspent cash goes into a thief's
          stash, which is lost with the thief. Between heists the crew may agree to retire, and the biggest stash wins.
        source: no-honor-among-thieves.md
