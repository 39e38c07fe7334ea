"""Making a wizard."""

from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel

from narrator.core import Card, Choice, Field, Line, Refused, Suit
from narrator.core.cards import PACK

Trait = Literal["Degree", "Insecurity", "Passion", "Flaw"]

TRAITS: dict[Suit, Trait] = {"diamonds": "Degree", "spades": "Insecurity", "hearts": "Passion", "clubs": "Flaw"}
FACE_CARDS = tuple(card for card in PACK if card.rank > 10)
LONGEST_DEGREE = 3

# fmt: off
TITLES = ("witch", "sorcerer", "hedge mage", "conjuror", "warlock", "enchanter", "wizard", "alchemist")
PRONOUNS = ("they/them", "she/her", "he/him")
DEGREES = (
    "Domestic Weatherworking", "Comparative Levitation", "Small Illusions", "Practical Time Travel", "Frost Studies",
    "Animal Linguistics", "Furniture Animation", "Portal Engineering",
)
INSECURITIES = (
    "a dread of geese", "being the only one who failed the broom test", "a horror of speaking in public",
    "never having been any good at sums", "a fear of the dark", "a much more successful sister", "no head for heights",
    "suspecting that nobody remembers my name",
)
PASSIONS = (
    "competitive knitting", "playing the tuba", "murder mysteries", "growing enormous marrows", "village gossip",
    "amateur dramatics", "birdwatching", "folk dancing",
)
FLAWS = (
    "eating the stock", "correcting everyone's grammar", "never reading the instructions", "being late for everything",
    "turning anything into a contest", "blurting out secrets", "falling asleep on the job", "promising far too much",
)
DETAILS = (
    "Still wears the graduation robe, now mostly flour.", "Tall, stooping, with a toad in the apron pocket.",
    "Has one eyebrow, since the final exam.", "Wears three cardigans and hums.", "Arrives on a very old bicycle.",
    "Has a hat that sighs at bad ideas.", "Small, brisk and covered in ink.", "Keeps a pencil behind each ear.",
)
# fmt: on


class Wizard(BaseModel):
    title: str
    pronouns: str
    trump: Card
    degree: str
    insecurity: str
    passion: str
    flaw: str
    details: str
    bravado: int = 0

    @property
    def traits(self) -> dict[Trait, str]:
        return {"Degree": self.degree, "Insecurity": self.insecurity, "Passion": self.passion, "Flaw": self.flaw}

    @property
    def rows(self) -> dict[str, str | int]:
        rows: dict[str, str | int] = {"Bravado": self.bravado, "Trump": self.trump.name}
        return rows | {str(trait): text for trait, text in self.traits.items()} | {"Details": self.details}


def application(name: str, other_names: Collection[str], trumps_taken: Collection[Card]) -> dict[str, Field]:
    """The form for one wizard, who may keep the name that their seat has."""

    def must_be_free(wanted: str) -> None:
        if wanted.casefold() in map(str.casefold, other_names):
            raise Refused(f"Somebody here is already called {wanted}.")

    trumps = {card: card.name for card in FACE_CARDS if card not in trumps_taken}
    return {
        "name": Line("Name", (name,), most=30, check=must_be_free),
        "title": Line("Magical title", TITLES, most=40),
        "pronouns": Line("Pronouns", PRONOUNS, most=30),
        "trump": Choice("Trump card, which nobody else may have", trumps, weights={}),
        "degree": Line("Magical Degree, in one to three words", DEGREES, most=60, check=_must_be_short),
        "insecurity": Line("Insecurity or fear", INSECURITIES, most=120),
        "passion": Line("Passion, which is not magic", PASSIONS, most=120),
        "flaw": Line("Flaw that annoys people", FLAWS, most=120),
        "details": Line("Looks, dress and habits", DETAILS, most=200),
    }


def _must_be_short(degree: str) -> None:
    if (words := len(degree.split())) > LONGEST_DEGREE:
        raise Refused(f"A Degree is named in one to three words, and this has {words}.")
