"""Finding a game: by what it takes, by its mood, by what it leaves out, and by a wish."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from narrator.library.pages import RulesPage

FIRST_GAMES = ("binary-trinity", "our-bed-is-but-a-mossy-stone", "speak-with-dead")
MOST_NEAREST = 6
_MOST_KEYWORDS = 2
"""More words than this are a wish, even if some pitch happens to hold them all."""

MOODS = {
    "Funny": "comedy|farce|satire|absurd|slapstick|party|playful|whimsical",
    "Gentle": "gentle|cosy|tender|children|nature|hopeful|nostalgic|intimate",
    "Adventurous": "adventure|action|fantasy|heist|caper|mecha|spies|sport|on the run|time travel|mythic",
    "Dark or eerie": "horror|eerie|ghost|gothic|slasher|bleak|dark|apocalyptic|tense|anxious",
    "Moving": "grief|melancholy|bittersweet|wistful|sombre|solemn|emotional|romance|drama|reflective",
    "Scheming": "intrigue|politic|competitive|betrayal|spiteful|heist|caper",
    "Wordy or puzzling": "wordplay|puzzling|mystery|written|writing|worldbuilding",
}
"""By the words of a page's `tone` that show them."""

THEMES = {
    "Death and grief": "death|dead|murder|grief|mourning|funeral|bereave|loss|human remains|eaten",
    "Violence": "violen|murder|battle|war|blood|injury|hunting|robbery|branding|cruel|eaten",
    "Horror": "horror|haunt|madness|demon|vampire|zombie|undead|flesh|eaten|blood|murder",
    "Illness and disaster": "illness|surgery|hospital|disaster|end of the world",
    "Children and parents": "child|parent|mother|young people|tweens",
    "Cruelty and oppression": "abuse|cruel|servitude|persecution|controlling|intimidation|occupation|exile|branding",
    "Heavy feelings": "emotional|despair|abandon|lonel|isolation|heartache|anxiety|guilt|grief",
    "Religion and politics": "religio|politic",
    "Players at odds": "against player|antagonistic|betrayal",
}
"""By the words of a page's `content_notes` that show them."""


class Wanted(BaseModel, str_max_length=200):
    wish: str = ""
    players: int = 0
    minutes: int = 0
    mood: str = ""
    without: list[str] = Field(default=[], max_length=len(THEMES))

    @property
    def anything(self) -> bool:
        return self == Wanted()

    def allows(self, page: RulesPage) -> bool:
        return (
            (not self.players or page.fewest <= self.players <= page.most)
            and (not self.minutes or page.minutes <= self.minutes)
            and (self.mood not in MOODS or _shows(MOODS[self.mood], page.tone))
            and not any(_shows(THEMES[theme], page.content_notes) for theme in self.without if theme in THEMES)
        )


@dataclass(frozen=True)
class Found:
    pages: Sequence[RulesPage]
    nearest: bool = False
    """They were found by the meaning of the wish, and not by its words."""


def find(pages: Sequence[RulesPage], wanted: Wanted, rank: Callable[[str], Sequence[str]]) -> Found:
    """`rank` gives slugs for a wish, best first."""
    allowed, words = {page.slug: page for page in pages if wanted.allows(page)}, _words(wanted.wish)
    named = [page for page in allowed.values() if _has_all(words, page)]
    if named or not allowed:
        return Found(named)
    return Found([allowed[slug] for slug in rank(wanted.wish) if slug in allowed][:MOST_NEAREST], nearest=True)


def _has_all(words: Sequence[str], page: RulesPage) -> bool:
    described = [page.pitch, *page.tone] if len(words) <= _MOST_KEYWORDS else []
    own = _words(" ".join([page.title, page.author, *described]))
    return all(any(each.startswith(word) for each in own) for word in words)


def _words(text: str) -> list[str]:
    bare = "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))
    return re.findall(r"\w+", bare.casefold())


def _shows(signs: str, phrases: Sequence[str]) -> bool:
    return re.search(rf"\b({signs})", ", ".join(phrases), re.IGNORECASE) is not None
