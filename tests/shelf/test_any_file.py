"""Whatever is in a file, it is refused with a message or else can be kept, listed, fired and rolled."""

from contextlib import suppress
from copy import deepcopy
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.core import Refused
from narrator.core.chance import Seeded
from narrator.core.roll_tables import roll
from narrator.errors import NarratorError
from narrator.shelf.firing import Firing
from narrator.shelf.kit import Kit
from narrator.shelf.pack import Pack
from narrator.shelf.portrayal import LONGEST_SUMMARY, Portrayal
from support.shelved import MARSH, card, lorebook, pack

quickly = settings(max_examples=100, derandomize=True, deadline=None, database=None)

CELLS = st.sampled_from(
    [
        *("", "1", "2", "0", "00", "-1", "1-3", "6+", "<2", "999999", "0.5", "d6", "2d6", "d%", "d0", "Roll", "Weight"),
        *("min", "max", "Eel", "Eel.", "[[1d4]]", "[[notes]]", "Roll twice", "4-Jan", '"', "**", "#", "1. a", "- 1 b"),
    ]
)
VALUES = st.recursive(
    st.sampled_from([None, True, -1, 0, 3, 10**30, 1.5, float("nan"), "", " ", "/(/", "{{char}}: *", "\ud800", "1d6"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "rows", "a"]), inner),
    max_leaves=3,
)
ROW = {"roll": {"min": 1, "max": 2}, "text": "a", "template": {"text": "b"}, "oracle_rolls": [{"dice": "1d2"}]}
SOUND = [
    card(3, character_book={"entries": [{"keys": ["a"], "content": "b", "extensions": {"probability": 5}}]}, assets=[]),
    lorebook([MARSH[0] | {"order": 1, "group": "a", "groupWeight": 1, "scanDepth": 1, "keysecondary": ["a"]}]),
    {"name": "a", "formula": "1d2", "results": [{"range": [1, 2], "weight": 1, "text": "b", "documentUuid": "c"}]},
    {"datasworn_version": "0.2.0", "oracles": {"a": {"name": "b", "dice": "1d2", "_source": {}, "rows": [ROW]}}},
]


def check(content):
    try:
        read = pack(content)
    except NarratorError as refusal:
        message = str(refusal)
    else:
        message, kit = "notes.bin: ", Kit({"key": read})
        assert Pack.model_validate_json(read.as_json()).label() == read.label()
        assert not read.character or len(Portrayal(read.character).summary()) <= LONGEST_SUMMARY
        assert all(len(book.gists) == len(book.entries) for book in kit.books)
        assert [*Firing(kit.index, ["a bell"], Random(1), lambda _: False).rounds()]
        for table in read.tables:
            with suppress(Refused):
                assert roll(table, Seeded(seed=1), kit.linked).text
    assert message.startswith("notes.bin: ")


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


@quickly
@given(st.lists(st.lists(CELLS, min_size=1, max_size=5), min_size=1, max_size=5), st.sampled_from(",| "), st.booleans())
def test_any_grid(rows, separator, is_markdown):
    lines = [separator.join(row) for row in rows]
    if is_markdown:
        first, *rest = (f"|{'|'.join(row)}|" for row in rows)
        lines = [first, "|-" * len(rows[0]) + "|", *rest]
    check("\n".join(lines))


@quickly
@given(st.sampled_from(SOUND), st.integers(0, 1000), VALUES)
def test_any_value_anywhere_in_json(sound, place, value):
    every = [*places(data := deepcopy(sound))]
    holder, key = every[place % len(every)]
    holder[key] = value
    check(data)
