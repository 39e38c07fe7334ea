# The 30 held-out entries of the 200 Word RPG Challenge (200WordRPG/200wordrpg.github.io, CC BY 4.0), by file name.
# Model-labelled, before the run. `central` is the rule that drives play, if there is one beyond taking turns that a screen
# could keep. `outline` is what must be understood for it to be right. Without one, no outline could hold that rule.

2015-04-01-AlwaysChaoticEvil: {}  # A picture.
2015-04-01-Turning: {}  # A picture.
2016-04-05-TheLastBroadcast:
  central: Chips are earned by twos and fours, and spent one at a time.
  outline: {counters: [{start: 0, shared: false}], triggers: [{change: {amount: 2}}, {change: {amount: 4}}, {change: {amount: -1}}]}
2016-04-07-HuntersWild:
  central: Each answers a turned card with one of four court cards, which have their own effects.
2016-04-12-Lifeboat:
  central: Disputes go to the side whose secret cards are highest.
2016-04-16-AHouseNearMother:
  central: 1d10 and a Virtue must reach 8.
  outline: {rolls: [{count: 1, sides: 10, bonus: {}, bands: [{low: 8, high: null, outcome: success}]}]}
2016-04-17-Endpocalypse: {}
2017-04-15-8525kHz:
  central: A d10 and a spent number; 14 succeeds, 8 to 13 has a cost.
  outline: {rolls: [{sides: 10, bonus: {}, bands: [{low: 14, outcome: success}, {low: 8, high: 13, outcome: partial success}]}]}
2017-04-17-Investigator200:
  central: 2d6 and a stat, in three bands.
  outline: {rolls: [{count: 2, sides: 6, score_is: added, bands: [{low: 10, outcome: success}, {low: 7, high: 9}, {high: 6}]}]}
2017-04-17-Wilder:
  central: For a risk, one die must show 4 or more.
  outline: {rolls: [{count: 1, sides: 6, occasion: for a risky deed, bands: [{low: 4, high: null}]}]}
2017-04-18-Chirognomy:
  central: Two dice kept from a pool, against a d12.
2017-04-18-UnknownKingdomsTheFootstepsofMarcoPolo:
  central: 2d6 must reach the number of a revealed card.
  outline: {rolls: [{count: 2, sides: 6, test: at least, target: {}}]}
2017-04-20-PurgatoryHouse:
  central: A hand of blackjack settles each risk.
2017-04-22-Lookingfornewrecruits:
  central: A d6, with 2 for a specialty, against a difficulty of 5 to 11.
  outline: {rolls: [{sides: 6, bonus: {}, target: {least: 5, most: 11}}]}
2017-04-22-WordWizards:
  central: Word Drain rises by one with each dive, up to 10.
  outline: {counters: [{start: 0, shared: false}], triggers: [{change: {amount: 1}}]}
2017-04-23-DualisticVoices:
  central: Five events each, in turn.
  outline: {turns: {in_order: true}, length: {count: 5, of: rounds}}
2018-05-20-TheCaperRPG:
  central: A d6 over or under one's own number, by the kind of trouble.
  outline: {stats: {least: 2, most: 5}, rolls: [{sides: 6, score_is: the target, ways: [Tech, Talk]}]}
2018-05-21-OperationDinnerOut:
  central: Blackjack, with a detail for each card.
2018-05-22-Idospeakhuman:
  central: One player is secretly the alien.
  outline: {secret_role: {name: Alien}}
2018-05-24-DuelofWish: {}
2018-05-26-PayitForward:
  central: A coin on each turn, and tails puts a player out.
  outline: {rolls: [{source: coins, bands: [{low: 0, ends: that player is out}]}]}
2018-05-28-CountriesofHats:
  central: Reputation tokens are gained and lost one at a time.
  outline: {counters: [{start: 0, shared: false}], triggers: [{change: {amount: 1}}, {change: {amount: -1}}]}
2018-05-28-PleaseSilenceYourCellPhones: {}
2019-10-02-AnimalsArePeopleToo:
  central: Every check is a d6 on a table of six results.
  outline: {rolls: [{count: 1, sides: 6, bands: [{low: 1, high: 1}, {low: 3, high: 3}, {low: 6, high: 6}]}]}
2019-10-02-SWEATTEARSBLOOD:
  central: Red and black dice are gathered, then rolled and matched.
2019-10-05-ShitTheWorldIsEnding: {}
2019-10-07-StoriesfromtheToybox:
  central: Three acts, with a scene from each player in each.
  outline: {length: {count: 3, of: rounds}}
2019-10-10-ManusartificisincaelisWIZARDEDITION:
  central: A die of the player's choice gives the topic and the number of words.
2019-10-10-ThePanopticonMustFall:
  central: All choose one of three actions at once, and raids follow.
2019-10-11-SixCommands:
  central: Six laws are written, and matched by lot with six fates.
