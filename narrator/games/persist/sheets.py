"""A character's sheet, and examples of what might be written on it."""

import re

from pydantic import BaseModel

from narrator.core import Refused, Seat
from narrator.core.words import fold

LISTED = 5

DESCRIPTIONS = (
    "A bus driver with a beautifully ironed shirt.", "A florist who took over the family shop.",
    "A junior doctor who cycles everywhere.", "A retired teacher with an allotment.",
    "A wedding singer with a day job.", "A single parent who runs the school raffle.",
)  # fmt: skip
STATES = (
    "Tired, but fine.",
    "Newly in love.",
    "Nearly out of debt.",
    "Waiting for good news.",
    "Busy, and glad of it.",
    "Settled at last.",
)
TRUTHS = (
    "I am a good person; I keep my word; I am loved; I can cope; I am needed",
    "I never lie; I land on my feet; I am a loyal friend; I deserve my luck; I am not my father",
    "I am brave; I forgive easily; I need nobody; I finish things; I belong here",
    "I am patient; I put family first; I am good at my job; I have time; I would never steal",
    "I am kind; I see the best in people; I am in control; I have no regrets; I am strong",
    "I am fair; I am fun to be with; I pay my way; I learn from mistakes; I matter",
)
TALENTS = (
    "cooking; listening; mending things; haggling; telling jokes",
    "singing; budgeting; driving; remembering names; staying calm",
    "gardening; first aid; persuading; running; writing letters",
    "organising; drawing; bluffing; carpentry; making friends",
    "dancing; research; sewing; working nights; apologising",
    "teaching; baking; map reading; saving money; keeping secrets",
)
INTRODUCTIONS = (
    "Hello! Lovely to be here. Things are going really well.", "Hi, everyone. I cannot complain, so I never do.",
    "Good evening! People say I am the one who holds it all together.", "Hello. I have a feeling that this is my year.",
    "Hi! Do not mind me, I am always like this.", "Pleased to meet you all. I brought biscuits.",
)  # fmt: skip
BLOWS = {
    "A problem": ("{}'s hours are cut, with a week's notice.", "{} wakes with a tremor that will not stop."),
    "A crisis": (
        "{}'s landlord sells up, and the locks are changed.",
        "{} is blamed in public for a friend's mistake.",
    ),
    "A disaster": ("A fire takes everything that {} owns.", "{} is badly hurt, and the savings go on getting well."),
    "A calamity": ("The person {} loves most is gone for good.", "A flood takes {}'s whole town, and nobody comes."),
}
RESPONSES = (
    "I do the one thing I am still good at, all night, until it almost helps.",
    "I trade on it for favours from people I used to look down on.",
    "I use it to make sure that nobody can tell anything is wrong.",
    "I throw myself into it, and stop answering the phone.",
)
TELLINGS = (
    "Oh, it has been quite a year! I lost nearly everything I was sure of. But I am still here.",
    "One thing after another, really. I am not who I thought I was. Anyway, how are you?",
    "It all went, bit by bit. I have one thing left that I am good at, and I am fine. I am fine.",
)


class Blow(BaseModel):
    writer: Seat
    event: str
    talent_lost: str
    response: str = ""
    talent_used: str = ""
    truth_lost: str = ""


class Character(BaseModel):
    description: str
    state: str
    truths: list[str]
    talents: list[str]
    blows: list[Blow] = []
    holder: Seat | None = None
    """Who has the sheet, while it is away from its owner."""
    readers: list[Seat] = []

    @property
    def truths_left(self) -> list[str]:
        return [truth for truth in self.truths if all(blow.truth_lost != truth for blow in self.blows)]

    @property
    def talents_left(self) -> list[str]:
        return [talent for talent in self.talents if all(blow.talent_lost != talent for blow in self.blows)]

    @property
    def reeling(self) -> bool:
        return bool(self.blows) and not self.blows[-1].response


def five(text: str) -> list[str]:
    """A list as people type one: on lines, or else between semicolons, or else between commas."""
    separator = next((mark for mark in "\n;" if mark in text), ",")
    items = [item for part in text.split(separator) if (item := re.sub(r"^(\d[.)]|[-*•])\s", "", part).strip(" ;,"))]
    if len(items) != LISTED:
        raise Refused(f"List exactly five, not {len(items)}. Put them on separate lines, or between semicolons.")
    if len({fold(item) for item in items}) < LISTED:
        raise Refused("All five must be different.")
    return items
