# Rules as people word them, and what must be understood. Each text follows "A game for 2-4 players."
# `only` names the kinds of finding that may be there at all.

- text: Roll 2d6. On a 7+, you succeed. On a 6-, you fail.
  rolls: [{count: 2, sides: 6, occasion: for a risky deed, bands: [{low: 7, high: null, outcome: success}, {high: 6, outcome: failure}]}]
- text: To do something hard, roll a six-sided die. You succeed on a 4, 5 or 6.
  rolls: [{count: 1, sides: 6, bands: [{low: 4, high: 6, outcome: success}]}]
- text: Roll a d20; anything over 10 is a success.
  rolls: [{sides: 20, bands: [{low: 11, high: null, outcome: success}]}]
- text: Roll 3d6 and try to beat 12.
  rolls: [{count: 3, keep: sum, bands: [{low: 13, outcome: success}]}]
- text: "Roll d10. 1-3 = failure, 4-7 = partial success, 8-10 = success."
  rolls: [{bands: [{low: 1, high: 3, outcome: failure}, {low: 4, high: 7, outcome: partial success}, {low: 8, high: 10, outcome: success}]}]
- text: "When it matters, throw two dice.\nSuccess: 9 or more\nFailure: 8 or less"
  rolls: [{count: 2, sides: 6, bands: [{low: 9, outcome: success}, {high: 8, outcome: failure}]}]
- text: If you roll a 5 or higher on a d8, you succeed. Otherwise, you fail.
  rolls: [{count: 1, sides: 8, bands: [{low: 5, outcome: success}]}]
- text: "Conflicts are resolved with 1d6: 1-2 you fail, 3-4 you succeed at a cost, 5-6 you succeed."
  rolls: [{sides: 6, bands: [{low: 1, high: 2, outcome: failure}, {low: 3, high: 4, outcome: partial success}, {low: 5, high: 6, outcome: success}]}]
- text: Roll a die when you take a risk. Odds, you fail. Evens, you succeed.
  rolls: [{bands: [{low: 1, high: 1, outcome: failure}, {low: 2, high: 2, outcome: success}, {low: 5, high: 5, outcome: failure}, {low: 6, high: 6, outcome: success}]}]
- text: Roll 2d6+1. A total of 8 or better succeeds.
  rolls: [{plus: 1, bands: [{low: 8, outcome: success}]}]
- text: Roll 4d6 and take the lowest. On a 3+ it works.
  rolls: [{count: 4, keep: lowest, bands: [{low: 3, outcome: success}]}]
- text: Roll 3d10. Each 8+ is a hit. You need two hits to succeed.
  rolls: [{count: 3, keep: hits, hits_from: 8, bands: [{low: 2, high: null, outcome: success}]}]
- text: Roll percentile dice. If you roll under 40, you succeed.
  rolls: [{sides: 100, bands: [{high: 39, outcome: success}]}]
- text: "Distribute 3, 2 and 1 between Body, Mind and Soul. To act, roll d6s equal to the stat. If any die is 5 or higher, you succeed."
  stats: {names: [Body, Mind, Soul], method: assigned, scores: [3, 2, 1]}
  rolls: [{score_is: the number of dice, keep: hits, hits_from: 5}]
- text: "Stats: Strong, Quick, Smart. Spend 10 points on them, no more than 5 each. Roll 1d6 under your stat to succeed."
  stats: {method: shared, points: 10, most: 5}
  rolls: [{score_is: the target, test: less than}]
- text: "You have three skills: sailing, fighting and lying. Make one +2, one +1 and one -1. Roll 2d6+skill. 10+ succeeds, 7-9 succeeds with a complication, and 6 or below fails."
  stats: {names: [Sailing, Fighting, Lying], scores: [2, 1, -1]}
  rolls: [{score_is: added, bands: [{low: 10, outcome: success}, {low: 7, high: 9, outcome: partial success}, {high: 6, outcome: failure}]}]
- text: Pick a number from 2 to 5. Roll 1d6 to act. If you roll under your number, you succeed.
  stats: {method: chosen, least: 2, most: 5}
  rolls: [{score_is: the target, test: less than}]
- text: The GM sets a target number from 5 to 15. Roll d20. You succeed if you meet or beat it.
  rolls: [{test: at least, target: {least: 5, most: 15}}]
- text: The GM runs the town. To act, roll 1d6 and the GM rolls 1d6. The higher roll wins.
  rolls: [{opposed_by: 1d6, test: more than}]
- text: Your Sanity starts at 6. When you see a horror, roll 1d6. If the result is higher than your Sanity, lose 1 Sanity. At 0 Sanity you are out of the game.
  counters: [{name: Sanity, start: 6, shared: false}]
  rolls: [{score_is: the target, test: more than, bands: [{low: 1, outcome: failure, changes: [{amount: -1}]}]}]
  limits: [{at: 0, then: that player is out}]
- text: You have three lives. Roll 1d6 to jump. On a 1 or 2 you fall and lose a life. When you have no lives left, you are eliminated.
  counters: [{name: Lives, start: 3}]
  rolls: [{bands: [{low: 1, high: 2, changes: [{counter: Lives, amount: -1}]}]}]
  limits: [{at: 0, then: that player is out}]
- text: Put 12 tokens in the middle of the table. On your turn, tell a memory and remove a token. When the last token is gone, the game ends.
  counters: [{start: 12, shared: true}]
  triggers: [{when: every turn, change: {amount: -1}}]
  limits: [{at: 0, then: the game ends}]
- text: The ship has 10 Hull. Roll 2d6; on 8+ you succeed. Each failure costs 2 Hull. If Hull reaches zero, everyone dies.
  counters: [{name: Hull, start: 10, shared: true}]
  triggers: [{when: a failure, change: {amount: -2}}]
  limits: [{at: 0, then: the game is lost}]
- text: Start with 3 Hope and 0 Doom. Roll d6, 4+ succeeds. If you succeed, gain 1 Hope; if you fail, gain 1 Doom. You win at 6 Hope, and lose at 4 Doom.
  triggers: [{when: a success, change: {counter: Hope}}, {when: a failure, change: {counter: Doom}}]
  limits: [{counter: Hope, at: 6, then: they win}, {counter: Doom, at: 4, then: that player is out}]
- text: Everyone gets 5 tokens. Spend a token to change a detail. Whoever has the most tokens after 4 rounds wins.
  counters: [{start: 5, shared: false}]
  triggers: [{when: the table says so, is_a_price: true}]
  length: {count: 4, of: rounds}
  winner: {has: the most}
- text: Roll 2d6, and succeed on 7 or more. Get five successes before three failures to win.
  limits: [{counter: Successes, at: 5, then: they win}, {counter: Failures, at: 3, then: the game is lost}]
- text: Each player starts with 5 dice. When you face danger, roll all your dice. If any die shows a 6, you succeed. Remove any dice that show a 1.
  rolls: [{scores: [Dice], hits_from: 6, discards: {low: 1, high: 1}}]
- text: Flip a coin to act. Heads, you succeed. Tails, you fail.
  rolls: [{source: coins, bands: [{low: 1, outcome: success}, {low: 0, outcome: failure}]}]
- text: To attempt something, draw a card. If it is red, you succeed. If it is black, you fail.
  rolls: [{source: card, bands: [{suits: [hearts, diamonds], outcome: success}, {suits: [clubs, spades], outcome: failure}]}]
- text: "Deal five cards to each player. On your turn, play a card and tell a story.\n\n♥ Love\n♦ Money\n♣ Work\n♠ Death"
  hand: {cards: 5, played: true}
  rolls: [{source: card in hand, bands: [{suits: [hearts], meaning: Love}, {suits: [spades]}]}]
- text: "Each turn, roll 1d4:\n\n1. A knock\n2. A draught\n3. A voice\n4. Silence"
  rolls: [{sides: 4, occasion: on every turn, bands: [{low: 3, meaning: A voice}]}]
- text: "Roll a d6 for your job: 1) Cook 2) Pilot 3) Spy 4) Nurse 5) Thief 6) Poet"
  rolls: [{sides: 6, occasion: once for each player, bands: [{low: 2, high: 2, meaning: Pilot}, {low: 6, meaning: Poet}]}]
- text: "| 2d4 | Omen |\n|---|---|\n| 2-4 | Crows |\n| 5 | Frost |\n| 6-8 | Bells |"
  rolls: [{label: Omen, count: 2, sides: 4, bands: [{low: 6, high: 8, meaning: Bells}]}]
- text: You have 10 minutes to escape. When time runs out, the game is over.
  clock: {minutes: 10}
- text: Play three rounds. After each round, vote for the best story. The winner gets a point. The player with the most points wins.
  length: {count: 3}
  vote: {when: after every round, prize: {amount: 1}}
  winner: {has: the most}
- text: One player is secretly the Wolf. Each player writes two rumours on slips and puts them in a hat. On your turn, draw a slip.
  secret_role: {name: Wolf}
  slips: {each: 2}
- text: On your turn, speak for the ghost, using no more than seven words.
  turns: {most_words: 7}
- text: "Rolls are 2d6+Stat vs 8. Stats are Muscle, Brains, Heart; put 2 in one, 1 in another and 0 in the last."
  stats: {scores: [2, 1, 0]}
  rolls: [{score_is: added, bands: [{low: 8, outcome: success}]}]
- text: "When you act, roll a d6:\n\n6 - You do it perfectly.\n4-5 - You do it, but it costs you.\n1-3 - You don't."
  rolls: [{occasion: for a risky deed, bands: [{low: 6, outcome: success}, {low: 4, outcome: partial success}, {low: 1, outcome: failure}]}]
- text: "To ask the sea, roll 1d6.\n1: No, and\n2: No\n3: No, but\n4: Yes, but\n5: Yes\n6: Yes, and"
  rolls: [{bands: [{low: 2, outcome: failure}, {low: 4, outcome: partial success}, {low: 6, outcome: success}]}]
- text: Roll 1d6, or 2d6 if you are skilled. A 5 or 6 on any die is a success.
  rolls: [{count: 1, extra_dice: {most: 1}, bands: [{outcome: success}]}]
- text: Roll d20 plus your level, against a difficulty of 12.
  rolls: [{sides: 20, bonus: {least: 0}, bands: [{low: 12, outcome: success}]}]
- text: Each player has 10 hit points. Roll 1d20 to fight, and hit on 11+. On a miss, take 3 damage. At zero hit points, you die.
  counters: [{start: 10}]
  triggers: [{when: a failure, change: {amount: -3}}]
  limits: [{at: 0, then: that player is out}]
- text: Draw a Doom clock with 6 segments. Roll 2d6; 7+ succeeds. When you fail, fill one segment. When the clock is full, the game ends.
  counters: [{start: 0, shared: true}]
  triggers: [{when: a failure, change: {amount: 1}}]
  limits: [{at: 6, then: the game ends}]
- text: Each player takes three candles. If you lie, blow out a candle. When all your candles are gone, you are out.
  counters: [{name: Candles, start: 3}]
  limits: [{at: 0, then: that player is out}]
- text: The game ends when someone has 5 points. Whoever makes the judge laugh gets a point.
  counters: [{start: 0, shared: false}]
  triggers: [{when: the table says so, change: {amount: 1}}]
  limits: [{at: 5}]
- text: Take turns drawing a card and answering its question. Hearts ask about love, and spades about loss. The game ends when the deck runs out.
  rolls: [{source: card, occasion: on every turn, bands: [{suits: [hearts]}, {suits: [spades]}]}]
  length: {count: 52, of: single turns}
- text: Everyone rolls a d6. The highest goes first. Then take turns describing the storm for 5 rounds.
  length: {count: 5}
  rolls: [{bands: []}]
- text: "Answer these questions in turn:\n\n1. Where did you meet?\n2. What went wrong?\n3. Who left first?"
  prompts: [{when: one in each round, asks: ["Where did you meet?", "What went wrong?", "Who left first?"]}]
- text: "Play three scenes:\n\n1. The meeting\n2. The quarrel\n3. The farewell"
  length: {count: 3, of: rounds, names: [The meeting, The quarrel, The farewell]}
- text: Start a five-minute timer. Argue about the will. When it goes off, everyone votes for who inherits.
  clock: {minutes: 5}
  vote: {when: at the end}
- text: Roll 2d6. Doubles are a disaster. Otherwise, 8 or more succeeds.
  rolls: [{bands: [{low: 8, outcome: success}]}]
- text: "Health: 5. Fuel: 3. Each turn, roll 1d6. On 1-2 lose 1 Health, on 3-4 lose 1 Fuel, and on 5-6 nothing happens."
  counters: [{name: Health, start: 5}, {name: Fuel, start: 3}]
  rolls: [{occasion: on every turn, bands: [{low: 1, changes: [{counter: Health}]}, {low: 3, changes: [{counter: Fuel}]}, {low: 5, changes: []}]}]
- text: You have 4 Grit. Roll 1d8. Rolling 5 or above means you manage it. If you don't, you lose a point of Grit.
  rolls: [{bands: [{low: 5, outcome: success}, {low: null, high: null, changes: [{counter: Grit, amount: -1}]}]}]
- text: Roll 1d6 + Courage. Courage starts at 2. You need a total of 6 to pass.
  rolls: [{scores: [Courage], score_is: added, bands: [{low: 6, high: null, outcome: success}]}]
- text: Toss three coins when you sneak. Two or more heads is a success.
  rolls: [{source: coins, count: 3, bands: [{low: 2, outcome: success}]}]
- text: Roll a d6 to see how it goes. A 1 is a failure, and a 6 is a triumph. Anything else is a success with a cost.
  rolls: [{bands: [{low: 1, outcome: failure}, {low: 6, outcome: success}, {low: null, outcome: partial success}]}]
- text: Everyone has 3 stones. When you like a story, give a stone to another player.
  gifts: [{counter: Stones, amount: 1}]
- text: Set a timer for 8 minutes, and plead with the jury. Keep on until the timer rings.
  clock: {minutes: 8}
- text: "STATS: Punch / Talk (split 6 points)\nHP: 10\nDO STUFF: d20 + stat >= 12\n0 HP = dead."
  rolls: [{sides: 20, score_is: added, bands: [{low: 12, outcome: success}]}]
  limits: [{counter: HP, at: 0, then: that player is out}]
- text: "On your turn, draw a card.\nHearts - someone you miss\nClubs - a fight\nSpades - a death"
  rolls: [{bands: [{suits: [hearts], outcome: neither}]}]
- text: Veto by spending one of your three Miracles. The game ends when all Miracles are spent.
  counters: [{start: 3, shared: false}]
  limits: [{at: 0, by_all: true, then: the game ends}]
- text: In turn, roll a die. On a 1, you're out. The last player remaining wins.
  rolls: [{bands: [{low: 1, ends: that player is out}]}]
  last_one_in: {enforced: true}
- text: To act, take any number of dice and roll them. A total of 7 or more succeeds.
  rolls: [{count: 0, keep: sum, extra_dice: {least: 1}, bands: [{low: 7, outcome: success}]}]
- text: When in doubt, spend a number and roll a d8. Add them. A total of 12 or more is a success.
  rolls: [{bonus: {most: 11}, bands: [{low: 12, outcome: success}]}]
- text: "Stats (assign: +1, 0, -1)\nFists (fighting)\nEyes (noticing)\nMouth (talking)\n\nChecks: 2d6+STAT\n10+: You do it\n9-: You fail\n0 HP = lie down"
  stats: {names: [Fists, Eyes, Mouth], scores: [1, 0, -1]}
  rolls: [{score_is: added, bands: [{low: 10}, {high: 9}]}]
- text: For anything risky, roll a dice. 5+ is good, 4- is bad.
  rolls: [{count: 1, bands: [{low: 5, outcome: success}, {high: 4, outcome: failure}]}]
- text: "Pick a number from 2-5. To act, roll 1d6:\n- BRAWN: roll higher than your number\n- BRAINS: roll lower than your number"
  rolls: [{ways: [Brains, Brawn], test: less than}]
- text: For a skill check, roll a d8. Difficulty runs from 3 (a stroll) to 8 (a miracle).
  rolls: [{test: at least, target: {least: 3, most: 8}}]
- text: Each turn, you can either Dig, Rest, or Pray. Declare simultaneously. If you Dig, gain one Ore. Once you have 4 Ore, you win.
  menu: {sealed: true, actions: [{name: Dig, changes: [{counter: Ore, amount: 1}]}, {name: Pray}]}
  limits: [{at: 4, then: they win}]
  triggers: []
- text: Tell a lie to earn a "Nerve" token. If you are caught you lose a "Nerve" token.
  triggers: [{change: {amount: 1}}, {change: {amount: -1}}]
- text: You have 4 Candles. When your Candles are gone, the game ends. Your Candles start at 4.
  triggers: [{when: the table says so, change: {counter: Candles, amount: -1}}]
- text: Roll a d20 when unsure. The threshold for success is 13.
  rolls: [{bands: [{low: 13, high: null}]}]
- text: When you sneak, chuck a D6. Four and up, you're fine. Three and down, the guard wakes.
  rolls: [{bands: [{low: 4, high: null}, {low: null, high: 3}]}]
- text: Actions succeed on a roll of 4-6 on a six sided die, and fail on 1-3.
  rolls: [{bands: [{low: 4, outcome: success}, {low: 1, outcome: failure}]}]
- text: Success = 5 or 6. Partial = 3 or 4. Fail = 1 or 2. Roll 1d6 for every action.
  rolls: [{count: 1, bands: [{low: 5, outcome: success}, {low: 3, outcome: partial success}, {low: 1, outcome: failure}]}]
- text: For anything dangerous, both you and the GM roll a d6. If yours is higher, you succeed.
  rolls: [{opposed_by: 1d6}]
- text: You begin with a Hunger of 2. Each night your Hunger increases by 1. Should it ever reach 6, you are out of the game.
  limits: [{counter: Hunger, at: 6, then: that player is out}]
- text: Each character has 3 HP. Characters with 0 HP are dead.
  limits: [{at: 0, then: that player is out}]
- text: Each character has 3 HP. Roll 2d6; seven plus works. A failed roll means losing 1 HP.
  triggers: [{when: a failure, change: {amount: -1}}]
- text: The game is over once every player has told two stories.
  length: {count: 2, of: rounds}
- text: Shuffle a deck of cards. On your turn draw one. Red means good news, black means bad news.
  rolls: [{source: card, occasion: on every turn, bands: [{suits: [hearts, diamonds]}, {suits: [clubs, spades]}]}]

# What only looks like a rule.
- text: "1. Sit down together.\n2. Describe a city.\n3. Burn it.\n4. Describe the ashes."
  only: []
- text: You will need 2d6, a pencil and three friends. Nobody ever uses the dice.
  only: []
- text: The war lasted seven years. After three days in the dark, you are hungry. You have two sisters.
  only: []
- text: Each speech may last 2 minutes. Do not roll dice. Never flip a coin.
  only: []
- text: "Describe the house. Variant: roll 2d6, and succeed on 7+."
  only: []
- text: The knight rolls 1d10 and the squire rolls 1d8, and the lower is taken from the higher. On a 5+ it works.
  rolls: [{sides: 10, bands: []}, {sides: 8, bands: []}]
- text: Roll 4d6, drop the lowest, and sum the rest. On 12+ you succeed.
  rolls: [{count: 4, bands: []}]
- text: Roll a d6. On a 9 or more, you succeed.
  rolls: [{bands: []}]
- text: Each player gets 3 cards (the aces) from a deck of cards. Take a blue d6. But what if you never came back?
  only: []
