"""The Omens, the questions and their examples."""

from narrator.core import Question

OMENS = (
    "a ladder leaning on the moon", "a whale asleep in a wheat field", "a door standing in the sea",
    "a birdcage full of rain", "a child leading a bear", "a bell made of ice", "a staircase of open books",
    "a fox carrying a lantern", "a key growing on a vine", "a feast laid under water", "a crown of moths",
    "a boat sewn from letters", "a clock shedding its leaves", "a bridge of sleeping cats", "a well full of stars",
    "a house walking on stilts", "a red thread through a forest", "a mirror with its back turned",
    "a candle burning under snow", "an egg with a window in it", "a scarecrow conducting crows",
    "a river climbing a hill", "a mask in a cradle", "a tree hung with spoons", "a giant mending a net",
    "a shadow left on a hook", "a piano full of bees", "a kite tied to an anchor", "a city inside a pear",
    "a horse made of smoke", "two chairs on a frozen lake", "a lighthouse in a desert", "a coat of closed eyes",
    "a map that is bleeding", "a snail carrying a chapel", "a wolf in a wedding veil", "a hand sowing teeth",
    "a sun caught in a jar", "a swing over the world's edge", "an umbrella raining inside", "a sword in a loaf",
    "a train with roots", "a choir of empty boots", "a heron stitching the sky", "a garden on a coffin lid",
    "a drum that beats itself", "a tower of teacups", "a stag with burning antlers", "a paper bird in a storm",
)  # fmt: skip
PLACE = Question("place", "Where do they spend the last week?", (
    "A fishing town at the end of the line, where the trains have stopped coming.",
    "A mountain observatory and the village that feeds it.",
    "A grand hotel, out of season, on the shore of a salt lake.",
))  # fmt: skip
WHO = Question("who", "Who are you?", (
    "A postal worker who means to finish the round.", "A midwife with one birth still due.",
    "A thief who has started giving things back.", "A priest who stopped believing last spring.",
    "A runaway of seventeen who had only just got here.", "A retired engineer, sure that anything can be fixed.",
))  # fmt: skip
PREDICTIONS = {
    "Who {} will be": (
        "The one the others follow.", "A traitor, for good reasons.", "A parent to someone else's child.",
        "The last believer.", "A stranger to their friends.", "A keeper of other people's secrets.",
    ),
    "What {} will do": (
        "Open what should stay shut.", "Give away what they need most.", "Forgive an enemy.",
        "Start a fire.", "Break a promise to save a life.", "Go back for someone.",
    ),
    "How {} will die": (
        "In deep water, unafraid.", "In another's place.", "Very old, and not believed.",
        "Falling from a height.", "At a friend's hand.", "Asleep, a moment before the dawn.",
    ),
}  # fmt: skip
DEEDS = (
    "I search the oldest street for the thing we dreamed.",
    "I try to talk the neighbours into acting out the dream with me.",
    "I build what I saw in the dream, out of whatever I can find.",
    "I climb to the highest place here, to look for a sign.",
    "I break into the locked house that was at the edge of the dream.",
)
ENDS = {
    "averted": Question("end", "By what miracle is the disaster turned aside?", (
        "All that we made rings at once, and it turns away.", "It looks at us, and knows us from its dreams.",
        "I walk out to meet it, and it is small enough to carry.",
    )),
    "endured": Question("end", "It comes. How do you manage to hold on?", (
        "We keep one cellar lit, and count each other every hour.", "I lose my name to it, but the others remember.",
        "Half the streets are gone. I start sweeping the other half.",
    )),
    "fallen": Question("end", "It comes. How does everything come undone?", (
        "The colours go first, and I watch from the roof.", "We are still arguing over the dream when the sky opens.",
        "I hold someone's hand until there are no hands.",
    )),
}  # fmt: skip
