"""All the packs that have been brought to one table, taken together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from narrator.core.chance import Chance
from narrator.core.roll_tables import RollTable
from narrator.shelf import props
from narrator.shelf.firing import Index
from narrator.shelf.pack import Label, Lore, Pack, names_of
from narrator.shelf.portrayal import Portrayal
from narrator.shelf.prose import prose

GIST = 300
"""So many characters of an entry stand for its meaning."""
THE_PLAYER, NOBODY_KNOWN = "the player", "a local"


@dataclass(frozen=True)
class Book:
    """One pack's lore that can fire."""

    key: str
    pack: Pack
    _sentences: dict[int, Sequence[str]] = field(default_factory=dict, compare=False)

    @cached_property
    def entries(self) -> list[Lore]:
        own = Portrayal(self.pack.character, THE_PLAYER).lore if self.pack.character else ()
        return [*(self._with_names(each) for each in self.pack.lore if each.enabled and each.text), *own]

    @cached_property
    def gists(self) -> list[str]:
        texts = (prose(each.text[: 4 * GIST], self._char, THE_PLAYER) for each in self.entries)
        said = (" ".join([*text.facts, *text.speeches]) for text in texts)
        return [f"{each.title}: {words}"[:GIST] for each, words in zip(self.entries, said, strict=True)]

    def sentences(self, entry: Lore) -> Sequence[str]:
        if id(entry) not in self._sentences:
            text = prose(entry.text, self._char, THE_PLAYER)
            self._sentences[id(entry)] = [*text.facts, *(f"“{each}”" for each in text.speeches)]
        return self._sentences[id(entry)]

    @property
    def _char(self) -> str:
        return Portrayal(self.pack.character).name if self.pack.character else NOBODY_KNOWN

    def _with_names(self, entry: Lore) -> Lore:
        if not any("{{" in key for key in entry.keys):
            return entry
        return entry.model_copy(update={"keys": tuple(key.replace("{{char}}", self._char) for key in entry.keys)})


@dataclass(frozen=True)
class Kit:
    packs: Mapping[str, Pack] = field(default_factory=dict)
    """By their digests."""

    @cached_property
    def labels(self) -> list[Label]:
        return [pack.label() for pack in self.packs.values()]

    @cached_property
    def books(self) -> list[Book]:
        return [book for key, pack in self.packs.items() if (book := Book(key, pack)).entries]

    @cached_property
    def index(self) -> Index:
        """A card and a lorebook often hold the same entries."""
        entries = (entry for book in self.books for entry in book.entries)
        return Index([*{(each.name, each.text, each.keys, each.second_keys): each for each in entries}.values()])

    @cached_property
    def tables(self) -> list[RollTable]:
        return [table for pack in self.packs.values() for table in pack.tables]

    def props(self, chance: Chance) -> dict[str, list[str]]:
        return props.rolled(self._for_the_director, chance, self.linked)

    def book_of(self, entry: Lore) -> Book:
        return self._books[id(entry)]

    def named(self, name: str) -> Pack | None:
        return next((pack for pack in self.packs.values() if pack.name.casefold() == name.casefold()), None)

    def of_character(self, name: str) -> Pack | None:
        return next((pack for pack in self.packs.values() if pack.character and pack.character.seat_name == name), None)

    def linked(self, name: str, near: Pack | None = None) -> RollTable | None:
        """The table that a row calls for, from its own pack if that has one."""
        tables = [*(near.tables if near else ()), *self.tables]
        return next((table for table in tables if name.casefold() in names_of(table)), None)

    @cached_property
    def _for_the_director(self) -> dict[str, list[RollTable]]:
        return props.by_sort(self.tables)

    @cached_property
    def _books(self) -> dict[int, Book]:
        return {id(entry): book for book in self.books for entry in book.entries}
