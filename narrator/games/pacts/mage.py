"""A character: a playbook, cards, resources and harms."""

from dataclasses import dataclass

from pydantic import BaseModel

from narrator.core import Card, Deck
from narrator.games.pacts.spell import Kind

STACK = 13
HAND = 4
RESOURCE_RANKS = range(3, 8)

PLAYBOOKS = {
    "Ancient": "who was here before the city was",
    "Jackdaw": "who steals scraps of other people's magic",
    "Coven": "who speaks for a circle of witches",
    "Debtor": "whose power is borrowed, at interest",
    "Possessed": "who shares a body with something else",
    "Hacker": "who works magic down the telephone lines",
    "Knight": "who is sworn to stand between the city and the dark",
    "Queen": "who holds court over a few streets",
    "Arcanist": "who learned it all from forbidden books",
}


@dataclass(frozen=True)
class Gift:
    """What a kind of resource is, and what it adds."""

    power: str
    examples: tuple[str, ...]
    earned_by: tuple[str, ...]


GIFTS: dict[Kind, Gift] = {
    "Familiar": Gift(
        "After a spell that calls on it, it can act for you somewhere else.",
        ("a one-eyed crow", "a fox made of exhaust fumes", "a cat with two shadows", "an imp in the radio"),
        ("I feed the stray cat until it agrees to terms.", "I summon a small spirit and bargain for its service."),
    ),
    "Demesne": Gift(
        "Meditation draws two cards.",
        ("a flat above the launderette", "a disused signal box", "a rooftop pigeon loft", "a walled allotment"),
        ("I chalk wards round an empty building and claim it.", "I walk the bounds of my street until it is mine."),
    ),
    "Implement": Gift(
        "A spell that calls on it may take one more card from your hand.",
        ("a car aerial wand", "a bus conductor's ticket punch", "a brass lighter", "a cracked instant camera"),
        ("I carve a wand from a snooker cue.", "I forge a ring at my workbench and engrave it with runes."),
    ),
    "Speciality": Gift(
        "Once a night, a spell that calls on it and works has an extra effect.",
        ("mirror magic", "the lore of locks", "a way with electricity", "the speech of rain"),
        ("I study old books of fire magic in the library.", "I practise one charm until I have mastered it."),
    ),
    "Mundane": Gift(
        "Meditation may take a card of your choice from your discards.",
        ("a job driving the night bus", "a sister who asks no questions", "the pub darts team", "a market stall"),
        ("I have dinner with my family and friends.", "I go to work, pay the rent and live an ordinary life."),
    ),
}


class Resource(BaseModel):
    what: str
    card: Card


class Mage(BaseModel):
    playbook: str
    stack: Deck = Deck()
    hand: list[Card] = []
    resources: dict[Kind, Resource] = {}
    harms: list[str] = []
    familiar_ready: bool = False
    played_by_ai: bool = False
    """As of their last spell. An AI seat reads its harms off the sheet, so no narration is spent on them."""

    @property
    def lacks(self) -> list[Kind]:
        return [kind for kind in GIFTS if kind not in self.resources]

    @property
    def draws(self) -> int:
        """The cards that meditation would bring."""
        return min(1 + ("Demesne" in self.resources), HAND - len(self.hand))
