"""The advisors, what they say at court and how they meddle with a sentence."""

import re
from collections.abc import Iterator

from narrator.core import Question, words

WHO = Question("who", "Describe your advisor.", (
    "The Keeper of the Privy Purse, who counts the candles after every feast.",
    "The Royal Astrologer, all sleeves and no forecasts.",
    "The Admiral of a kingdom with one lake.",
    "The Archbishop, who smiles like a closing door.",
    "The Master of Swans, bandaged and unbowed.",
    "The King's old nurse, who has never formally retired.",
))  # fmt: skip
GOAL = Question("goal", "What is your Ambitious Goal?", (
    "To own every bridge in the kingdom.",
    "To marry into the royal family, at any point of entry.",
    "To start a small and profitable war.",
    "To be named Regent while the King has a long rest.",
    "To have the capital moved to my own estate.",
    "To be made a saint without the trouble of dying.",
))  # fmt: skip
SECRET = Question("secret", "What is your Deadly Secret?", (
    "I sold the crown jewels. Those are boiled sweets.",
    "The rightful heir lives in my cellar.",
    "I am in the pay of three foreign courts.",
    "I cannot read, and have signed a great many things.",
    "I ate the King's favourite swan.",
    "The real me died years ago. I was the valet.",
), help="It lies face up: the players know it, but the King does not.")  # fmt: skip
PETITIONS = (
    "Every merchant must pay a toll at the royal bridges.",
    "All cellars shall be searched by the guards at midsummer.",
    "Every noble must show their letters to the King.",
    "The treasury shall reward all loyal servants with gold.",
    "All swans shall be counted by the priests at dawn.",
    "Every peasant may bring one complaint to the palace.",
    "The army shall guard the royal jewels at night.",
    "All foreign guests must dine with the King.",
    "Every widow shall inherit the land of her husband.",
    "The priests must forgive all debts at midwinter.",
    "Every spy shall wear a bell in the palace.",
    "All royal weddings must be approved by the council.",
    "The guards may arrest every poet in the capital.",
    "Every village shall send one goose to the army.",
    "All secrets must be reported to the council.",
    "The King shall spend every winter in the country.",
    "Every duke must lend his horses to the peasants.",
    "All prisoners shall be pardoned by the King at harvest.",
)
SWAPS = {
    "every": "no", "all": "some", "must": "may", "shall": "may", "may": "must", "one": "another", "King": "Queen",
    "royal": "private", "loyal": "wealthy", "foreign": "noble", "gold": "cheese", "guards": "jesters",
    "priests": "bankers", "council": "cook", "palace": "dungeon", "army": "navy", "merchant": "bishop",
    "peasant": "duke", "searched": "sealed", "counted": "knighted", "pardoned": "hired", "reward": "bury",
    "arrest": "marry", "forgive": "double", "reported": "sold", "guard": "borrow", "show": "sell",
}  # fmt: skip
MODALS = ("must", "shall", "may", "will", "should", "can")
AFTERTHOUGHTS = ("eventually", "sometimes", "tomorrow", "anyway", "henceforth", "regardless", "forthwith")
PLEAS = (
    "Sire, your late father wished for nothing else.",
    "Every word of this is exactly as I intended, Your Highness.",
    "The people cry out for it, Sire. Quietly, but they do.",
    "They have no such law next door, Sire, and look at them.",
    "It will cost nothing, Highness, and there may be a statue in it.",
    "Only a very wise king would see the point of this one.",
)
CONSEQUENCES = (
    "The clerks who enforce this will be going through my affairs by Tuesday.",
    "It all turns on one word, and my cousin is the judge who will interpret it.",
    "The whole court is now looking in a new direction, and I must move my furniture.",
    "I had bribed exactly the people whom this affects.",
    "My steward read it, went pale and began rewriting the ledgers.",
    "Someone has to administer this, and the King was looking at me.",
)


def meddlings(petition: str) -> Iterator[str]:
    """One-word edits that leave an ordinary sentence grammatical."""
    said = words.folded(petition)
    edits = [(rf"(?<![\w'’-]){old}(?![\w'’-])", new) for old, new in SWAPS.items()]
    edits += [(rf"(?<= {modal}) (?!not |never )", " never ") for modal in MODALS if not {"no", "every"} & set(said)]
    edits += [(r"(?<= )(not|never) ", "")] if len(said) > 2 else []
    for pattern, new in edits:
        if found := re.search(pattern, petition, re.IGNORECASE):
            edited = petition[: found.start()] + new + petition[found.end() :]
            yield edited[0].upper() + edited[1:]
    last = words.split(petition)[-1]
    start, _, stop = petition.rpartition(last)
    afterthoughts = [word for word in AFTERTHOUGHTS if word not in said] or AFTERTHOUGHTS
    yield from (f"{start}{last}, {word}{stop}" for word in afterthoughts[:2])
