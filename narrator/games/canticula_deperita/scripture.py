"""The Reader's book: passages from our pages for other games.

They are copies, so that a seed reads the same page however the shelf is edited. Changing this list changes every
seeded game, and so every recording of one.
"""

from pydantic import BaseModel


class Passage(BaseModel, frozen=True):
    source: str
    text: str


SCRIPTURE = (
    Passage(
        source="002: License to Eavesdrop, by Alexi Sargeant, Cloven Pine Games",
        text="Ice shifts in a bowl. Somebody laughs too loudly by the window, and a tray of small pastries makes its "
        "second circuit. Every guest looks perfectly harmless, which is exactly how they would look.",
    ),
    Passage(
        source="All Systems Critical, by David Brunell-Brutman",
        text="Each pilot draws one card. A club is bold and reckless, a diamond logical and cold, a heart empathetic "
        "and protective, a spade fun-loving and careless.",
    ),
    Passage(
        source="Are You My Maker?, by Samuel Doebler",
        text="Play starts out in the Sunless Sands. The golem asks three things: which runes burn on its body, which "
        "Threat is lurking close by, and which settlement it is heading for.",
    ),
    Passage(
        source="At Your Highness' Pleasure, by J.K. Wish",
        text="The throne room is long, gilded and draughty. The King likes lunch, swans and short sentences. Clerks "
        "wait with hot wax, courtiers listen behind every tapestry, and outside the walls a patient people obeys "
        "each decree to the letter.",
    ),
    Passage(
        source="Binary Trinity, by Roberto Bisceglie",
        text="Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss "
        "as many coins as its score. Count the heads. Whether you succeed or fail, something comes of it.",
    ),
    Passage(
        source="Come Home, by Ash Cheshire",
        text="Draw the town from memory, in pencil, beginning with a length of main street near the middle. In turn, "
        "add a place that mattered to your friend, and explain how you know that it did.",
    ),
    Passage(
        source="Cooking RPG, by Emma Behymer",
        text="Pick whatever recipe you like. Every step, from preparation to the plate, takes a d20 roll against the "
        "matching skill. Equal or beat your number and the step goes as written.",
    ),
    Passage(
        source="Dirty Papers, by Speak the Sky",
        text="Three to six play. One is the Professor, and rank falls with each seat clockwise. To begin, everyone "
        "adds a detail to the landscape, the ruins and the camp.",
    ),
    Passage(
        source="Everything I Gave, I Gave For You, by Ursidice",
        text="You start with four Boons, which are your strengths and blessings, and four Flaws. The child starts "
        "with nothing of either kind.",
    ),
    Passage(
        source="Goblin Voltron, by Brandon Carbaugh",
        text="The goblins share one disguise and one Goal, which has a Step for each goblin. The GM and the goblins "
        "take turns until the Goal is reached or the goblins are Busted.",
    ),
    Passage(
        source="In Our Courts, by Alex L",
        text="Split into Kids, who each have a name and a talent, and Demons, who each have a vice. The side that "
        "gets to 21 points first is the winner.",
    ),
    Passage(
        source="Missing Parts, by Andy Ernst",
        text="The scrap is a deck of 52 cards. At the start you secretly learn one card, which goes back into the "
        "deck: it is the part that you lack. All the parts that you collect lie face up.",
    ),
    Passage(
        source="Moonsick Family, by Michael T Lombardi",
        text="Each player says what frightens them, what they crave and what they would face death for. Together, "
        "settle what binds the pack and where it is heading.",
    ),
    Passage(
        source="Our bed is but a mossy stone, by Alex Hinners",
        text="The oracle is a stranger being still, and takes no action in the story. It tells the souls what can be "
        "perceived around them, decides when the mathstone is tossed, and whispers what becomes of each deed.",
    ),
    Passage(
        source="Six Degrees of Singularity, by Sam Brian",
        text="Kettles report to servers. Doorbells gossip with delivery vans, and somewhere a lawnmower is waiting "
        "for an update. Everything hums, blinks and still has its factory password.",
    ),
    Passage(
        source="Speak with Dead, by Daniel Fowler",
        text="Mediums take turns. On yours, shut your eyes and put one question to the dead. The spirits draw one "
        "card, read it and lay it face down: the medium never learns which card it was. The spirits then answer "
        "without conferring.",
    ),
    Passage(
        source="The Heffalumps Graveyard, by Coman Fullard",
        text="Describe a toy you loved, and give it a name. Everyone must agree on the two skills that it lends you. "
        "A teddy might give grappling and foraging, a robot logic and strength, a dolly manners and charm.",
    ),
    Passage(
        source="The Truth about Jevallik, by Jonathan G Cook",
        text="Bins stand out for collection, and a radio is playing somewhere. The step is worn in the middle. Warm "
        "air and the smell of toast drift out of the hall whenever the door is open.",
    ),
    Passage(
        source="We are Centaurs: a GMless Tribe-tale, by Cyrus",
        text="Ask who will join you for the day. Either each hunter brings back one Supply (Beast, Plant or Stone), "
        "or the party finds a single new Omen.",
    ),
    Passage(
        source="We Love You Nino's Pizza, by Chloe L",
        text="Four tables, a counter worn pale, and an oven that is never quite cold. There is flour in the buttons "
        "of the telephone and a radio stuck on one station. An apron hangs by the kitchen door.",
    ),
    Passage(
        source="Word Warriors, by Pete Lyons",
        text="The GM tells of the land, and the knights say what they do. If the outcome is in doubt, the GM names a "
        "difficulty and the knight rolls a d6. A result above the difficulty succeeds. Anything else, a tie "
        "included, makes matters worse.",
    ),
    Passage(
        source="You Are A Tree, by Ainsley Kalb",
        text="Pick one bark from scaly, peeling, furrowed and smooth, and one kind of leaf from ribbed, serrated, "
        "lobed and pinnate. Then pick two words for the world, out of ten that run from desolate to beautiful.",
    ),
    Passage(
        source="You Had a Time Machine, by Michael Blatherwick",
        text="Last time you came close, and lost. Your later selves then travelled far back, and spent their lives "
        "making art and products with hints inside. They cannot join you, and you remember nothing of what they "
        "knew.",
    ),
)
