"""Places to set a scene, and examples of what a wizard might say. All of them are ours."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Spot:
    where: str
    hooks: Sequence[str]


# fmt: off
PLACES = {
    "The shop counter": Spot("at the shop counter", (
        "I have sold the same birthday cake to two people, and both are in the queue.",
        "My old professor is coming in for a loaf, and thinks that I am a court magician.",
        "I want to win the best window in the village, and judging is at noon.",
    )),
    "The ovens": Spot("by the ovens", (
        "I have lost my grandmother's ring in one of sixty identical loaves.",
        "I want my own recipe on the menu, and it keeps coming out blue.",
        "I promised a wedding cake by three, and I have never made one.",
    )),
    "The cellar": Spot("down in the cellar", (
        "I have to count the stock by lunch, and the stock keeps moving.",
        "I have been secretly living down here, and my landlord has come to call.",
        "I hid a stray kitten among the sacks, and now I cannot find it.",
    )),
    "The farmers' market": Spot("at the farmers' market", (
        "I need six dozen basilisk eggs, and I have spent the egg money on a hat.",
        "I want to ask the honey seller to the dance, and have so far bought nine jars.",
        "Our stall has been given to a man who sells turnips, and I want it back.",
    )),
    "The village lanes": Spot("out in the village", (
        "The rain has washed the addresses off all my deliveries.",
        "My loan collector is in the village, and I have twenty doorsteps to visit.",
        "I have a job interview in an hour, and the delivery cart has lost a wheel.",
    )),
}
"""By the heading of each one's passage in the rules page."""
OWN_PLACES = ("the duck pond", "the necrobaker's attic", "the village hall")
ANY_HOOKS = ("I have left the day's takings somewhere here.", "I promised to meet two people here, who must not meet.")

ORDINARY = (
    "I make a list, lose my nerve at item two, and put the kettle on.",
    "I roll up my sleeves and offer to help, from a safe distance.",
    "I ask the nearest person for advice, and do not listen to all of it.",
    "I fetch a ladder, a bucket and some string, in case any of them is the answer.",
    "I hand round yesterday's buns and ask whether anyone has a plan.",
    "I retrace our steps, getting in everybody's way.",
    "I stall for time with a long story about rye.",
    "I nearly say something helpful, and sweep the floor instead.",
    "I look it up in the staff handbook, which bites.",
    "I stand next to my friend, so that at least there are two of us.",
)
MAGICAL = (
    "I try a first-year exercise in {degree}, and the air smells of burnt toast.",
    "Four years of {degree} were for this. I point a baguette and say the words.",
    "I chalk a diagram from my {degree} notes on a baking tray, and it starts to hum.",
    "I whisper the one bit of {degree} that I got full marks for.",
    "I use a pinch of {degree}, a little more than the textbook advises.",
    "I ask everyone to stand back, and demonstrate my thesis in {degree}.",
)
BRAVE = (
    "For once I do not get in my own way. I walk straight up and deal with it.",
    "I take a deep breath and do the very thing that I always avoid.",
    "I admit that I was wrong, out loud, and ask what I can do.",
    "My knees are knocking, but I go first.",
)
EASING = (
    "I face the trouble with a tray of warm buns and talk it down.",
    "I work out where it all began, and put that one thing right.",
    "I get everyone into a line with buckets, and we push the trouble back.",
    "I stand between the trouble and the bakery, holding the big paddle.",
)
MISHAPS = (
    "It is my old trouble, {flaw}. I step back into a stack of trays, and everything we have done goes with them.",
    "I mean to help, but what with {insecurity}, I panic and bury us all in flour.",
    "Thanks to {flaw}, I miss my moment and upend the treacle over the whole plan.",
    "I am so busy hiding {insecurity} that I pull the wrong rope, and we are back where we began.",
)
MOODS = (
    "The smell of warm crust drifts by.", "Somewhere a church clock strikes thirteen, as usual.",
    "Flour hangs in a beam of light.", "A skeleton goes past with a broom, whistling.",
    "Rain begins, and cannot be bothered to go on.", "A loaf sighs as it cools.", "The bakery cat changes sides.",
    "Far off, someone is practising the trumpet.", "A moth reads the price list.", "A cart rattles over cobbles.",
    "The rooks are arguing in the churchyard.", "A cup of tea goes cold on a ledge.", "A cloud crosses the sun.",
    "A spider lets itself down to have a look.", "There is cinnamon on the draught.", "A door bangs, two streets away.",
    "A sparrow makes off with a crumb twice its size.", "Children are chanting their runes in the schoolhouse.",
    "A small ghost drifts through, looking for its glasses.", "For a moment everything is perfectly quiet.",
)
LAST_ACTIONS = (
    "I give it one more try, with everyone watching.", "I own up to the whole thing, and offer a free loaf.",
    "I straighten my hat and finish the job as best I can.", "I thank the others, and tie it all up with string.",
)
FAREWELLS = (
    "I bank the ovens and tell everyone that they were magnificent.", "I sweep up, and hold the door for the others.",
    "I share out the unsold buns and wave from the corner.", "I count the till twice and say, same time tomorrow.",
    "I tuck the starter in and hug whoever is nearest.", "I hang up my apron and promise to be early, for once.",
)
EVENINGS = (
    "I fall asleep in the bath with a book on my face.", "I write home, and say that the job is going well.",
    "I sit on the roof with toast and watch the bats.", "I start a job application, and find that I am in no hurry.",
    "I pay the rent, and have enough left for one candle.", "I pick dough out of my hair by the fire, smiling.",
)
# fmt: on


def spot(place: str) -> Spot:
    return PLACES.get(place) or Spot(f"at {place}", ANY_HOOKS)
