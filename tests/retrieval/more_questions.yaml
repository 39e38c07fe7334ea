# Model-labelled, in the form of questions.yaml. These only add to the tuning half, which had too few misses to choose by.
longer:
  binary-trinity:
    how many coins do i flip: as many coins as
    what do i need to get for a hard thing: three for a hard one
    all tails, how bad is that: no heads is a critical failure
    we both got 2 heads: [On a tie the conflict carries on, after a tie your next deed]
    can i make my own guy: write your own
    none of my skills apply here: toss two coins and keep the worse
    can i get a do-over after messing up: Spend it after failing
    how do dogfights work: A battle between ships
    what happens when my sanity runs out: goes mad and is out
    how do i level up my time travel skill: Two successes running
    whose go is it: in no turn order
    how do we win: the day is won if
    how long is an adventure: Eight successes
    can i kill the guy i beat: decides what happens to the loser
    can i use the ships stats: Anyone aboard
    whats the max a stat can be: No dictum rises above 3
    how is the plot generated: four tables of four entries
  rise-of-the-necrobakers-sourdough:
    how many cards do we start with: hidden hand of five
    can i skip my go if i dont want to play: [pass only when, have to play a card if you can]
    how do i cast a spell: [gives a magical action, work magic whatever the suit]
    what can i buy with bravado: you may spend 1
    i drew someone elses king: just a face card to you
    can the crisis actually hurt us: may harm one wizard
    how do we get rid of the crisis: Only Bravado lowers
    vote was 2-2: a tie means no
    can i joker myself: neither can your own action
    do i get my point back if i get jokered: Bravado spent is refunded
    why is the game waiting after each card: play waits 5 to 20 seconds
    who runs the game: There is no GM
    everyone passed, now what: everyone has passed in a row
    we both drew a 9 at the start: tie for the focus draw again
    can my wizard do any kind of magic: [only kind of magic, field of your Degree]
    does bravado carry over to next session: Bravado at 0 again
    can 2 of us pick the same face card: no two players may share one
    what do i narrate on a 7 of clubs: gives a normal action
    is it ok to be gory: no place for gore
  21-pacts:
    i got 16: Below 17 you fail
    is an ace 11: An ace is worth 1
    can i peek at my deck: Nobody may look through
    how do i get more cards in hand: To get a card back
    ran out of cards: discards are shuffled
    all my cards are red, does it matter: mostly red destroys
    how much health do i have: no hit points
    do the classes do anything: no rules of its own
    can i bust deliberately: go over on purpose
    can the others see whats wrong with me: Only you and the GM learn
    i dont want addiction in the game: strike any harm
    how many actions do we get per night: five hours until dawn
    how do we beat the monsters: Enough marks bind
    what does my pet do: [be in two places, one move elsewhere]
    do i lose my resource after using it: never discarded
    how do i get a second resource: GM may award a kind
    how many decks for 5 people: one pack for each three
    how do i make up a monster: three tags
    can i stop after one card: at least two cards
    half black half red: [even mix is always one, a mixture changes]
    whats the good ending: the city is safe
    hand limit?: [never holds more than four, while you hold four]
  pocketmod-rpg:
    how many traits do i pick: three positive tags
    my brave hit zero: falls to tier 0
    how do i heal: [raise one tag by a tier, tags rise by a tier]
    i dont like that result, can i change it: [may resist, raises the result by any amount]
    can i save my friend from a bad roll: [a friend may step in, Anyone may help with a failure]
    what happens when the clock fills up: [threat that it names comes true, named consequence happens]
    i need a skill i dont have: tell a short flashback
    how do i get xp: quest is done gains a level
    this is getting uncomfortable how do i stop it: owes no reason
    can i reuse a scroll: works once
    can i just say i brought rope: turns out to have packed it
    when is a scene over: headway reaches two more
    any downside to sleeping: night ticks the clock
    can i keep my character for next week: paste the sheet
    level cap?: highest level is 12
    what do bad tags do to my rolls: invoke one negative tag
    can a roll go above 6: stays between 1 and 6
