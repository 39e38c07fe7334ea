# Model-labelled. Under each game, a question and words from the passage that answers it.
questions:
  binary-trinity:
    how do I make a character: three dicta
    how many coins do I flip: as many coins as
    what do I need for a tough task: how many heads you need
    what if I get all tails: critical failure
    how does fighting work: more heads wins
    what happens on a draw: conflict carries on
    can I get a second chance after failing: one Lucky Shot
    how do dogfights work: battle between ships
    what happens when I lose my sanity: goes mad
    how do I level up time travel: fourth dictum
    none of my traits apply, what now: keep the worse
    how do we win: the day is won
    how is the plot generated: four tables
  all-systems-critical:
    what personality does a spade give: fun-loving
    I drew a king, who am I: the Leader
    who starts: highest card goes first
    what does black mean in a memory scene: black means dislike
    do we beat the monster: If red leads
    equal red and black?: terrible price
  final-girls:
    what do I do on my go: roll a d6
    what is question four: what you lost
    how do I get killed: your girl is dead
    when does it end: single girl is left
    what if I roll the same number twice: answered again
    what are scars: red mark
  in-our-courts:
    what score do we play to: 21 points
    how much is an assist worth: worth three
    how does a demon get sent off: second Flagrant
    we don't have a hoop: paper and a bin
    what does the demon do with the ball: tight spot
  past-your-bedtime:
    what stats does the kid have: ten points
    what does it cost to change the story: costs a
    what if the story is frightening: Awake rises
    when does the kid fall asleep: six Sleepy
    who decides if it was boring: listener judges
  quest-giver:
    can I play the character I wrote: no writer gets
    how do I get the job: argues for the job
    what do I need to roll: 5 or 6
    how many rounds are there: each player has had a round
    how many people can play: Three to six
  you-are-a-tree:
    what kinds of leaves can I choose: one kind of leaf
    how do I find out the season: rolls a d4
    who talks about squirrels: squirrels
    how does the game finish: every tree dies
    I rolled 4 and have serrated leaves: first death
  speak-with-dead:
    I drew a 3, what happens: give no answer
    what does a diamond mean: certain yes
    can I ask a follow-up: explain or repeat
    how do I interrupt the ghost: hand on the deck
    when is it over: game ends once
wishes:
  binary-trinity: [indiana jones style adventure, lovecraftian investigation, something with coins instead of dice]
  all-systems-critical: [mecha anime, power rangers last stand]
  final-girls: [slasher movie, survive a murderer]
  in-our-courts: [a sports game, hoops against devils]
  past-your-bedtime: [something cosy for a dad and his daughter, telling fairy tales to a sleepy kid]
  quest-giver: [funny job interview, recruit silly heroes]
  you-are-a-tree: [calm game about nature and time passing, I want to be an oak]
  speak-with-dead: [ouija board, talk to ghosts]
  we-who-once-ruled: [dracula and his jealous friends, bragging immortals]
  hey-this-song-reminds-me-of-you: [making a mixtape, a relationship told through music]
