"""A character on paper, to carry to another table."""

import re

from narrator.core import Refused, counted
from narrator.games.pocketmod_rpg.character import (
    FIRST_LEVEL,
    HIGHEST_LEVEL,
    LONGEST_PATRON,
    LONGEST_TAG,
    Character,
    check_tag,
)

# Pasting can lose the line breaks, or bring the page's bullets and clause numbers along.
_LABEL = re.compile(r"\b(name|level|tags|patron)\s*:", re.IGNORECASE)
_CLUTTER = re.compile(r"§\s*\d+|[*•]")


def written(name: str, character: Character) -> str:
    lines = [f"Name: {name}", f"Level: {character.level}", f"Tags: {', '.join(tag.name for tag in character.tags)}"]
    return "; ".join(lines + [f"Patron: {character.patron}"] * bool(character.patron))


def read(sheet: str) -> Character:
    """The character on a sheet, fully rested."""
    entries = _entries(sheet)
    for label, example in (("level", "Level: 3"), ("tags", "Tags: Brave, Calm, Witty")):
        if not entries.get(label):
            raise Refused(f"That sheet gives no {label}. It needs a line such as “{example}”.")
    if entries["level"] not in map(str, range(FIRST_LEVEL, HIGHEST_LEVEL + 1)):
        raise Refused(f"The level must be a number from {FIRST_LEVEL} to {HIGHEST_LEVEL}.")
    level, tags = int(entries["level"]), [tag.strip() for tag in entries["tags"].split(",") if tag.strip()]
    if len(tags) != level:
        raise Refused(
            f"Level {level} means {level} tags with commas between, but this has {counted(len(tags), 'tag')}."
        )
    for tag in tags:
        check_tag(tag)
        if len(tag) > LONGEST_TAG:
            raise Refused(f"A tag has at most {LONGEST_TAG} characters, and “{tag[:LONGEST_TAG]}…” is longer.")
    if len(patron := entries.get("patron", "")) > LONGEST_PATRON:
        raise Refused(f"A patron is described in at most {LONGEST_PATRON} characters.")
    return Character.fresh(tags, patron)


def check_patron(patron: str) -> None:
    if label := _LABEL.search(patron):
        raise Refused(f"A patron cannot have “{label[0]}” in it, as that starts a line of your sheet.")


def _entries(sheet: str) -> dict[str, str]:
    _, *parts = _LABEL.split(_CLUTTER.sub("", sheet))
    labels = [label.lower() for label in parts[::2]]
    if len(set(labels)) < len(labels):
        raise Refused("That looks like more than one sheet. Paste only your own.")
    values = (value.strip().partition("\n")[0].strip(" ;.") for value in parts[1::2])
    return dict(zip(labels, values, strict=True))
