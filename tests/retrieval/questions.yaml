# Model-labelled. Under each game, a question and words from the passage that answers it.
short:
  002-license-to-eavesdrop:
    where do i get my secret phrase from: stray phrase strikes you
    the guy thought i was being weird, now what: is an Enemy Agent
    who wins: reached more Contacts wins
    can i use the same guest twice: counts once for each spy
  all-systems-critical:
    drew 8 of clubs whats my job: the Techie
    do i pick who im with before or after drawing: only then draw a card
    how do we know if we beat the kaiju: If red leads
    is ace high or low: Aces are low
  are-you-my-maker:
    can the golem talk: cannot speak
    what number do i need to find my creator: strong evidence
    do i have to pick one of them at the end: turns from them all
    what monsters are there: demon vultures
  at-your-highness-pleasure:
    how many words can i chnage: delete one word
    is my secret hidden from the others: lie face up
    Bob's edit makes no sense, can we object?: may challenge its wording
    how long does the game go on: three turns as Petitioner
  auspicious-ends:
    whose death do i predict: left-hand neighbour
    what do i roll: hope for a 5 or 6
    how many marks to save the world: Six or seven marks
    how do we earn a mark: that is one mark
  canticula-deperita:
    what stuff do i need to play: needs a text, a trinket
    i messed up one word of the chant does it still count: One mistake
    how often do we add new rituals: Every half-hour
    does spelling with caps matter: Capitals, accents
  come-home:
    when do we switch to pen: go over your own pencilled places
    how many locations do i draw: two places each
    what do we do at the burial: Put the grave on the map
    who died?: Settle on their name
  cooking-rpg:
    whats the dc for chopping: 13 for Cutting
    nat 1??: total failure
    who gets to say how i screw it up: last word
    can we use my own recipe: [Pick whatever recipe, pasted recipe]
  diners-drive-ins-and-dice:
    can i interupt the cook: butt in at will
    rolled a 3 is the food good: 3 or 4 poor
    how many turns with 5 ppl: five to seven have one
    when do i name my show: [contain the name of the show, show's name in secret]
  dirty-papers:
    how many dice do we roll: as many dice as you have Progress
    prof crossed out my idea, can anyone put it back: write it back in
    when does progress start going down: takes 1 Progress away
    who outranks who: rank falls with each seat
  everything-i-gave-i-gave-for-you:
    what if the totals are equal: a tie is a success
    do i lose the flaw when the kid gets it: still keep
    how many boons do i get: start with four Boons
    can i keep going as the kid after: play on as the child
  final-girls:
    rolled a 6: [your girl is dead, Six asks for your death]
    whats the lipstick for: red mark
    only Jess is left, what does she do: puts out the candle
    max players: Up to eight
  goblin-voltron:
    we all wrote the same thing: Cool Chaos, and clears
    how do we get caught: At the third they are Busted
    how do we get rid of problems: clears two Problems
    who decides for the group: The one on top
  hey-this-song-reminds-me-of-you:
    i said yes and she said no, what happens to the song: split vote
    who runs the scene: other player leads a scene
    can i pick a track thats already on there: cannot be shared again
    how does it end: [playlist gets its name, story is told]
  in-our-courts:
    how many pts if i pass first: worth three either way
    what does fouling do: moves back
    can we just use dice: roll a d20
    whats the winning score: 21 points
  missing-parts:
    what can i do on my turn: [Scavenge, Then take one]
    what feeling is clubs: clubs sadness
    can i leave without my part: broken and changed
    deck ran out: takes back the discards
  moonsick-family:
    i pulled a hot one: spicy piece means failure
    when am i forced to turn: at Hunger 5
    how do i get moonsick down: [secret lowers it, A secret takes off]
    can my friend help me with a draw: packmate who helps
  no-honor-among-thieves:
    do i get my money back if i lose the bid: even the losers
    how much cash does a pro start with: three for a Pro
    how do i become the boss: most cash unspent
    my guy died can i still bid: dead or not
  our-bed-is-but-a-mossy-stone:
    how do i get bigger: doubles in size
    what do i need on the d20: 11 or more
    can i die: immortal
    how do i assign stats: share twenty steps
  past-your-bedtime:
    can the kid change something that already happened: even what has already happened
    what makes awake go up: Awake rises by one
    how do we lose: At four Awake
    who picks the setting: picks where the story happens
  persist:
    can i quit if its too much: walk away
    what goes on my character sheet: five things they believe
    who crosses out my talents: strike out one of your talents
    can other ppl see my sheet: read only by its owner
  quest-giver:
    how do i get extra dice: each player who liked
    do i get a point for being hired: that Adventurer scores a point
    what if scores are tied at the end: share the win
    do we have to play out the quest: [stage is optional, whether the quest is played]
  rendezvous:
    can i use compliment again if he already did: used once in the whole game
    what if i want to stay and she doesnt: If they differ
    why did we break up: You parted
    who goes first: describes first
  six-degrees-of-singularity:
    how long can my purpose be: [no more than five words, eight words]
    someone already took the toaster: already has the device
    when do the humans notice me: humans notice you
    what happens if they vote me a threat: two oldest devices
  speak-with-dead:
    ghost said nothing, why: give no answer
    which suit is no: spade is a certain no
    do i get to see the card: never learns
    can i ask what they meant: explain or repeat
  sustenance-and-sustainability:
    what if i bite a zombie: makes you one
    how does the heartbeat thing work: last digit
    how does the first scene start: opens at sunset
    my vamp is dead am i out: can still tell scenes
  the-accord:
    what does the necromancer want: Necromancer Carrion
    we have an odd number of players: left over signs
    can i propose it again after it got voted down: never be brought back
    are deals binding: bind nobody
  the-defeated:
    how many cards each: twice as many
    flipped a spade, what kind of scene: spades for a flashback
    same number of red and black: settles a tie
    one win one loss whats my ending: torment goes on
  the-heffalumps-graveyard:
    how many dice if both skills apply: plus one for each skill
    what happens when the doll catches us: If she catches up
    how many tries do i get with the dog: three pleas
    what if i dont want to give up my teddy: child for ever
  the-truth-about-jevallik:
    can i read the other persons rules: reads only their own
    how does the conversation finish: one last word
    what are the two roles: One player is the Servant
    do i have to tell them my first answer: is private
  the-waiting-room:
    how much longer will the surgery take: Roll a d6
    what if i go get coffee: [Step out of the room, If you left the room]
    what do i write in the 2nd letter: cruel one
    does the timer stop if i close the app: keeps running
  tweenheist:
    how do you win stealth: fewest likes
    am i allowed to RT anything: only if your Equipment
    how much is the loot worth: biggest poll
    what goes in my profile: Pin a sheet
  we-are-centaurs:
    how long am i hurt for: [for two days, next two days]
    what happens if i help a human: first offence
    how do we get supplies: brings back one Supply
    who narrates the weather: Weatherwatcher
  we-are-sorry:
    we both got heads: body alters horribly
    everyone flipped tails: With no heads
    when is it game over: unable to get out
    who controls john: narrator plays John
  we-love-you-ninos-pizza:
    how many letters get stolen: ten at random
    can i use numbers on the sign: no digits
    what comes after anger: Denial, Bargaining
    can we skip bargaining and do something else: [invent another, replace a stage]
  we-who-once-ruled:
    my mask is all red what do i say: I have come for you
    how do i get rid of the black: hide the black
    what can i do once im eliminated: no turns and no words
    who wins a challenge: redder mask wins
  word-warriors:
    rolled exactly the difficulty, is that a pass: a tie included
    how do i learn new abilities: Knights spell words
    do strengths stack: One Strength counts at a time
    how do i get my name: take one word as your
  words-over-the-airwaves:
    rolled two 4s, what happens: your link fails
    how can i help someone else: takes 3 off
    whats the target number for something risky: 6 if risky
    do we need a gm: There is no GM
  you-are-a-tree:
    got summer again do i reroll: [rolled again, same odds]
    bark options?: Pick one bark
    fall + pinnate, whats my prompt: opinion of birds
    what happens after old age: every tree dies
  you-had-a-time-machine:
    what if we all vote the same: things go badly
    can i grab anything or does it have to be a book: something nearby
    how many decisions are there: five decisions
    can we talk to our future selves: cannot join you
longer:
  binary-trinity:
    whats a dictum: short tags
    how many coins do i get: as many coins as
    how many heads for something hard: three for a hard one
    3 heads!! is that special: critical success
    we got the same number of heads in a fight: conflict carries on
    can i kill him if i win: winner decides what happens
    is there a reroll or luck thing: one Lucky Shot
    does our ship have stats: spaceship counts as a character
    i just saw the monster, do i do a san check: no human mind can grasp
    insanity hit 0: goes mad
    how do i get better at time stuff: Two successes running
    i have no skill for this: keep the worse
    can a stat go to 4: rises above 3
    whose turn is it: no turn order
    how many scenes till the end: Eight successes
    are there pregens: four ready characters
    how strong are enemies: scores an opponent
    how is the mission picked: four tables
    what do we need to win the finale: at least half succeed
    whats the space setting like: mismatched crew
  21-pacts:
    how many decks for 5 ppl: one pack for each three
    how many cards do i start with: stack of 13 cards
    whats a king worth: queen or king 10
    is ace 1 or 11: ace is worth 1
    i got 23, did i bust: [If you go bust, one of three hard moves]
    hit exactly 21!: On exactly 21
    only got 15 what happens: Below 17 you fail
    what kind of spell is two reds: mostly red destroys
    how do i turn someone into a frog: [changes one thing into another, One thing becomes another]
    my pile is empty: stack is used up
    how do i get cards back in my hand: To get a card back
    max hand size: [never holds more than four, while you hold four]
    can i peek at my stack: Nobody may look
    what does a familiar do: [be in two places, one move elsewhere]
    do i have hp: no hit points
    how do we make up the monsters: [three tags, invents one kind]
    what classes are there: the Jackdaw
    do resources get used up: never discarded
    whats a demesne for: [draw more cards, meditation draws two]
    how does the game end: After three nights
  rise-of-the-necrobakers-sourdough:
    how many cards do we get: hand of five
    can i play a lower card: match or beat
    whats a queen worth: face card counts 11
    when can i cast spells: [gives a magical action, work magic whatever]
    i played an ace now what: Every ace raises
    how do i get bravado: You gain 1 Bravado for
    what can i spend bravado on: one of three things
    what does the joker do: The Joker interrupts
    nothing i can play: You may pass only
    when is the scene over: everyone has passed
    who is the scene about: [draws highest, one baker's small]
    can two of us have the same trump: no two players may share
    what traits does my wizard need: Traits are words
    4 aces out, how bad is it: bakery is at stake
    who makes up the crisis: plays the first ace
    how do we fix the crisis: [Only Bravado lowers, lower the Crisis by one]
    do we need a gm: There is no GM
    wheres our boss: [owner has still not, owner is always out]
    who goes first after the hook: left of the focus
    what happens at the very end: two closing rounds
  pocketmod-rpg:
    rolled a 4: a complication comes with it
    how many tags do i start with: take three positive tags
    can i change a bad roll: [may resist, raises the result by any amount]
    my tag hit zero: falls to tier 0
    how do i get tiers back: [build it up, raise one tag by a tier, tags rise by a tier]
    what does sleeping do: night's sleep
    can i help my friend after he fails: [friend may step in, Anyone may help with a failure]
    i dont have a tag for this but i want to: Lacking the right tag
    how do i level up: gains a level
    im not comfortable with this scene: owes no reason
    do i get a bonus if nobody is around: Add 1 to the die
    guard is charging me with a sword, what do i roll: danger is already upon
    whats a clock: trouble on its way
    how often can i sing: Once a game
    how many clues before we can guess: five clues or more
    how do scrolls work: comes only from scrolls
    i need a rope, do i have one: turns out to have packed it
    what settings are there: one of three storybooks
    what do negative tags do: [invoke one negative tag, takes its place]
    what kind of goal can i pick: personal goal
