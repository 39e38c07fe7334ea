"""A character: tags with their tiers, a quest, and whatever a storybook adds."""

from collections.abc import Sequence

from pydantic import BaseModel

from narrator.core import Chance, Line, Refused, listed
from narrator.core.words import fold

FIRST_LEVEL, HIGHEST_LEVEL = 3, 12
TOP_TIER = 3
LONGEST_TAG = 30
LONGEST_PATRON = 100


class Tag(BaseModel):
    name: str
    tier: int = TOP_TIER
    linked: list[str] = []
    """Temporary tags, which share this one's tier and are lost with it."""
    flaw: str = ""
    """The negative tag that stands in its place while its tier is 0."""


class Character(BaseModel):
    tags: list[Tag]
    patron: str = ""
    quest: str = ""
    transformed: bool = False
    """The quest is done, and its level is still to be taken."""
    has_sung: bool = False
    scrolls: list[str] = []

    @classmethod
    def fresh(cls, names: Sequence[str], patron: str = "") -> "Character":
        if len({fold(name) for name in names}) < len(names):
            raise Refused("Each tag must be different.")
        return cls(tags=[Tag(name=name) for name in names], patron=patron)

    @property
    def level(self) -> int:
        return len(self.tags)

    @property
    def names(self) -> list[str]:
        return [name for tag in self.tags for name in (tag.name, *tag.linked)]

    @property
    def positive(self) -> dict[str, int]:
        """The tags that can be spent, with their tiers."""
        return {name: tag.tier for tag in self.tags if tag.tier for name in (tag.name, *tag.linked)}

    @property
    def worn(self) -> list[Tag]:
        return [tag for tag in self.tags if tag.tier < TOP_TIER]

    def tag(self, name: str) -> Tag:
        """The tag of this name, or the one that it is linked to."""
        return next(tag for tag in self.tags if name in (tag.name, *tag.linked))

    def take_back(self, sung: bool, spell: str) -> None:
        """Return what was put into a deed that was never settled."""
        self.has_sung &= not sung
        if spell:
            self.scrolls.append(spell)

    def shift(self, name: str, by: int, flaws: Sequence[str], chance: Chance) -> str:
        """Move a tag's tier. Returns what happened to it, which may be nothing."""
        tag = self.tag(name)
        before, together = tag.tier, listed([tag.name, *tag.linked])
        tag.tier = max(0, min(TOP_TIER, before + by))
        if tag.tier == before:
            return ""
        if not tag.tier:
            tag.linked, tag.flaw = [], chance.pick(flaws, "flaw")
            return f"loses {together}, and is now {tag.flaw} (−1)"
        if not before:
            flaw, tag.flaw = tag.flaw, ""
            return f"is no longer {flaw}, and has {tag.name} back at tier {tag.tier}"
        return f"has {together} {'up' if by > 0 else 'down'} to tier {tag.tier}"


def check_tag(text: str) -> None:
    """A tag has to survive being written on a sheet and read back."""
    if set(text) & set(",;:") or not fold(text):
        raise Refused("A tag is a word or two, with no commas or colons.")


def tag_line(label: str, examples: Sequence[str], taken: Sequence[str] = ()) -> Line:
    held = {fold(name) for name in taken}

    def check(text: str) -> None:
        check_tag(text)
        if fold(text) in held:
            raise Refused(f"You already have {text}.")

    return Line(label, [each for each in examples if fold(each) not in held], most=LONGEST_TAG, check=check)
