"""Finding a game: by what it takes, by its mood, by what it leaves out, and by a wish."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from pydantic import BaseModel, Field

from narrator.core import Game, dictionary
from narrator.core.seats import counted
from narrator.library.catalogue import Catalogue
from narrator.library.finding import limits
from narrator.library.finding.limits import MOODS, THEMES, Limit
from narrator.library.finding.wishes import FILLER, Wish, read_wish, words
from narrator.library.pages import RulesPage

__all__ = ["FIRST_GAMES", "LONGEST_WISH", "MOODS", "THEMES", "Found", "Ranking", "Wanted", "find"]

FIRST_GAMES = ("binary-trinity", "our-bed-is-but-a-mossy-stone", "speak-with-dead")
LONGEST_WISH = 200
CLOSE = 0.3
"""The similarity below which a game has little to do with a wish."""
UNMISTAKABLE = 0.45
"""Gibberish reaches 0.4. From here, a word that is in no dictionary still means something: "gundam"."""
_MOST_KEYWORDS = 2
"""More words than this are a wish, even if some pitch happens to hold them all."""

Ranking = Mapping[str, float]
"""Slugs, best first, each with the similarity of its nearest text to a wish."""


class Wanted(BaseModel, str_max_length=LONGEST_WISH):
    wish: str = ""
    players: int = 0
    minutes: int = 0
    mood: str = ""
    without: list[str] = Field(default=[], max_length=len(THEMES))
    lifted: list[str] = Field(default=[], max_length=LONGEST_WISH)
    """The labels of the wish's limits that have been taken off."""

    @property
    def anything(self) -> bool:
        return self == Wanted(lifted=self.lifted)

    def picked(self) -> Iterator[Limit]:
        """The limits that were set by hand."""
        if self.players:
            yield limits.players(self.players, self.players)
        if self.minutes:
            yield limits.no_longer_than(self.minutes)
        if self.mood in MOODS:
            yield limits.toned(self.mood, MOODS[self.mood])
        yield from (limits.without_theme(theme) for theme in self.without if theme in THEMES)


@dataclass(frozen=True)
class Found:
    pages: Sequence[RulesPage]
    verdict: str
    """A sentence on what was found."""
    limits: Sequence[Limit] = ()
    """Those that were read in the wish, lifted or not."""
    ranked: bool = False
    """Only the first few pages are likely to be what was meant."""


def find(
    catalogue: Catalogue, pages: Sequence[RulesPage], wanted: Wanted, rank: Callable[[str], Ranking | None]
) -> Found:
    """Among these of the catalogue's pages. `rank` gives None for as long as it is still working."""
    wish = Wish((), wanted.wish) if _is_a_title(wanted.wish, pages) else read_wish(wanted.wish)
    held = [*wanted.picked(), *(limit for limit in wish.limits if limit.label not in wanted.lifted)]
    broken = [_broken_by(page, catalogue.rules(page.slug), held) for page in pages]
    if not (allowed := [page for page, labels in zip(pages, broken, strict=True) if not labels]):
        return Found([], _why_none(broken) if len(held) > 1 else "No game fits that.", wish.limits)
    if named := [page for page in allowed if _has_all(wish.about, page)]:
        return Found(named, f"{counted(len(named), 'game fits', 'games fit')}.", wish.limits)
    fitting = allowed if held else []
    if (ranking := rank(wish.about)) is None:
        return Found(fitting, "Looking through the games. The first wish takes a little longer…", wish.limits)
    if max(ranking.values(), default=0) < UNMISTAKABLE and not _has_a_word(wish.about, pages):
        way_on = "These fit the rest of your wish." if fitting else "Try a mood, a subject, a length or a title."
        return Found(fitting, f"“{wish.about}” means nothing to the library. {way_on}", wish.limits)
    by_slug = {page.slug: page for page in allowed}
    nearest = [by_slug[slug] for slug in ranking if slug in by_slug]
    is_close = any(ranking[page.slug] >= CLOSE for page in nearest)
    verdict = "The nearest to your wish, best first." if is_close else "No game is much like that. These come nearest."
    return Found(nearest, verdict, wish.limits, ranked=True)


def _broken_by(page: RulesPage, rules: type[Game], held: Sequence[Limit]) -> set[str]:
    return {limit.label for limit in held if not (limit.allows(page) and limit.allows_rules(rules))}


def _why_none(broken: Sequence[set[str]]) -> str:
    near_misses = Counter(min(labels) for labels in broken if len(labels) == 1)
    for label, games in near_misses.most_common(1):
        return f"No game fits all of that. Without “{label}”, {counted(games, 'game does', 'games do')}."
    return "No game fits all of that."


def _is_a_title(wish: str, pages: Sequence[RulesPage]) -> bool:
    """So that "no honor" finds No Honor, and does not leave it out."""
    typed = words(wish)
    return len(typed) > 1 and any(words(page.title)[: len(typed)] == typed for page in pages)


def _has_all(wish: str, page: RulesPage) -> bool:
    typed = words(wish)
    described = [page.pitch, *page.tone] if len(typed) <= _MOST_KEYWORDS else []
    own = words(" ".join([page.title, page.author, *described]))
    return bool(typed or not wish) and all(any(each.startswith(word) for each in own) for word in typed)


def _has_a_word(wish: str, pages: Sequence[RulesPage]) -> bool:
    """One in the dictionary, or in the games' own descriptions give or take a slip."""
    typed = [word for word in words(wish) if word not in FILLER and len(word) > 2 and word.isalpha()]
    if any(map(dictionary.senses, typed)):
        return True
    own = {word for page in pages for word in words(" ".join([page.title, page.pitch, page.brief, *page.tone]))}
    return any(get_close_matches(word, own, 1, 0.8) for word in typed)
