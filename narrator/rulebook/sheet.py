"""What each seat sees beside the story. Whatever a seat may not see is absent as its sheet is made."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from narrator import core
from narrator.core import Widget, pieces
from narrator.rulebook.functions import card, shown
from narrator.rulebook.limits import Fault
from narrator.rulebook.moves import holds
from narrator.rulebook.parts import Conditional, one_of
from narrator.rulebook.prose import named
from narrator.rulebook.scope import Scope
from narrator.rulebook.telling import words
from narrator.rulebook.written import Text, Value


class Panel(Conditional):
    def widget(self, scope: Scope) -> Widget | None:
        raise NotImplementedError

    def widgets(self, scope: Scope) -> Iterator[Widget]:
        return filter(None, map(self.widget, self.scopes(scope)))


class Rows(Conditional):
    """A row for each of several things."""

    is_: Text = Field(alias="is")


def _row(given: Any) -> Rows | Text:
    if isinstance(given, Rows | Text):
        return given
    return Rows.model_validate(given) if isinstance(given, dict) and "is" in given else Text(given)


Row = Annotated[Rows | Text, Field(union_mode="left_to_right"), BeforeValidator(_row)]


class Sheet(Panel):
    """Labelled rows. A blank row is left out, and so is a sheet with none."""

    sheet: Text
    rows: dict[Text, Row]

    def widget(self, scope: Scope) -> Widget | None:
        rows = {
            label(each): text
            for label, row in self.rows.items()
            for each in (row.scopes(scope) if isinstance(row, Rows) else [scope])
            if (text := words(row.is_ if isinstance(row, Rows) else row, each))
        }
        return core.Sheet(self.sheet(scope), rows) if rows else None


class Track(Panel):
    track: Text
    value: Value
    most: Value

    def widget(self, scope: Scope) -> Widget:
        return core.Track(self.track(scope), self.value.whole(scope), self.most.whole(scope, 0, 1000))


class Item(Conditional):
    text: Text
    detail: Text | None = None
    struck: Value | None = None
    current: Value | None = None


class Listing(Panel):
    listing: Text
    items: list[Item]
    look: Literal["list", "document", "playlist"] = "list"
    even_empty: bool = False

    def widget(self, scope: Scope) -> Widget | None:
        items = [
            core.Item(
                words(item.text, each), words(item.detail, each), holds(item.struck, each), holds(item.current, each)
            )
            for item in self.items
            for each in item.scopes(scope)
        ]
        return core.Listing(self.listing(scope), items, self.look) if items or self.even_empty else None


class Hand(Panel):
    """Cards, tokens and face-down cards."""

    hand: Text
    cards: Value | None = None
    tokens: Value | None = None
    backs: Value | None = None
    caption: Text | None = None
    even_empty: bool = False

    def widget(self, scope: Scope) -> Widget | None:
        cards, tokens = (scope.weighed(each.things(scope)) if each else [] for each in (self.cards, self.tokens))
        held = pieces.cards(map(card, cards)) + pieces.tokens(map(shown, tokens))
        held += pieces.backs(self.backs.whole(scope, 0, 500)) if self.backs else []
        scope.spend(100 * len(held))
        return core.Pieces(self.hand(scope), held, words(self.caption, scope)) if held or self.even_empty else None


class Countdown(Panel):
    countdown: Text
    until: Value

    def widget(self, scope: Scope) -> Widget:
        return core.Countdown(self.countdown(scope), self.until.number(scope))


class Map(Panel):
    """A grid with named marks on it."""

    map: Text
    width: int = Field(ge=1, le=100)
    height: int = Field(ge=1, le=100)
    marks: Value
    """From each name to its `[column, row]`."""

    def widget(self, scope: Scope) -> Widget:
        marks = scope.weighed(self.marks(scope))
        if not isinstance(marks, dict) or not all(map(self._is_on_it, marks.values())):
            raise Fault("this should map each name to a [column, row] on the map", part=self.marks)
        drawn = [core.Mark(name, [(column, row)]) for name, (column, row) in marks.items()]
        return core.Map(self.map(scope), self.width, self.height, drawn)

    def _is_on_it(self, point: object) -> bool:
        match point:
            case [int(column), int(row)]:
                return 0 <= column < self.width and 0 <= row < self.height
        return False


class Group(Panel):
    """Several panels under one `if` or `for_each`."""

    group: "list[AnyPanel]"

    def widgets(self, scope: Scope) -> Iterator[Widget]:
        return (widget for each in self.scopes(scope) for panel in self.group for widget in panel.widgets(each))


if TYPE_CHECKING:
    AnyPanel = Panel
else:
    AnyPanel = one_of(Panel)


def plain_sheet(scope: Scope) -> Iterator[Widget]:
    """For a rulebook with no `sheet`: all the state that the viewer may see."""
    game = scope.game
    shared: dict[str, str] = {}
    own: dict[str, dict[str, str]] = {seat: {} for seat in game.names}

    def reading(value: Any) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{reading(key)}: {reading(each)}" for key, each in value.items())
        if isinstance(value, list):
            return core.listed(map(reading, value))
        return game.names.get(value, value) if isinstance(value, str) else shown(value)

    for name, kept in game.book.state.items():
        label, value = named(name).capitalize(), game.readers[name](scope)
        if kept.per:
            for seat in own.keys() & value.keys():
                own[seat][label] = reading(value[seat])
        elif kept.is_ or not (kept.by_owner or kept.is_seen(scope)):
            continue
        elif type(value) is int and kept.most is not None and 0 < kept.most <= 1000:
            yield core.Track(label, value, kept.most)
        else:
            shared[label] = reading(value)
    for name in (name for name, kind in game.stores.items() if kind == "answers"):
        for seat, answers in game.readers[name](scope).items():
            own[seat] |= {named(key).capitalize(): answer for key, answer in answers.items()}
    for title, rows in (("The game", shared), *((game.names[seat], rows) for seat, rows in own.items())):
        if filled := {label: text for label, text in rows.items() if text}:
            yield core.Sheet(title, filled)
