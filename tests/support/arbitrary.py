"""Input that nobody planned for. `NARRATOR_TEST_EFFORT=20` tries twenty times as much of it."""

import json
import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

EFFORT = int(os.environ.get("NARRATOR_TEST_EFFORT", "1"))

AWKWARD_WORDS = (
    *("\0", "\ud800", "\x85", "\u2028", "\u200d", "\u0301", "\ufeff", "\u202e", "\x1b[2J", " ", "\n", "\r\n", "\t"),
    *("²", "٣", "①", "½", "0", "-1", "1.0", "1e999", "nan", "9" * 40, "ß", "İ", "ʼ", "ﷺ", "ͺ", "ﾞ", "龍", "🎲", "_"),
    *(
        "{0}",
        "{x}",
        "{",
        "%s",
        "\\1",
        "\\",
        "(",
        "[",
        "*",
        "<b>",
        "'",
        '"',
        "“",
        ".",
        "...",
        "?",
        "!",
        ",",
        ";",
        ":",
        "-",
    ),
    *("a", "the", "I", "and", "1.", "a, a, a", ", , ,"),
)
HUGE_NUMBER = "9" * 5000
"""Longer than Python will turn into an int."""

texts = st.one_of(
    st.sampled_from([*AWKWARD_WORDS, "", HUGE_NUMBER]),
    st.lists(st.sampled_from(AWKWARD_WORDS), max_size=8).map("".join),
    st.text(st.characters(exclude_categories=()), max_size=20),
)
scalars = st.one_of(
    texts, st.sampled_from([None, True, False, 10**400, float("nan"), float("inf")]), st.integers(-3, 20), st.floats()
)
values = st.one_of(
    scalars,
    st.lists(scalars | st.lists(scalars, max_size=2), max_size=3),
    st.dictionaries(texts, scalars, max_size=2),
)


def trying(examples):
    """The same examples on every run, however slow the machine."""
    return settings(
        max_examples=examples * EFFORT,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def spliced(*pieces, most=12):
    """Text made of a format's own pieces and awkward ones, which gets further into a parser than noise does."""
    return st.lists(st.one_of(st.sampled_from(pieces), st.sampled_from(pieces), texts), max_size=most).map("".join)


def slip(text, random, odd):
    """The text with one slip of the kind that people make, or with `odd` put into it."""
    words = text.split(" ")
    at, word = random.randint(0, len(text)), random.randrange(len(words))
    return random.choice(
        [
            text[:at],
            text[at:],
            text[:at] + odd + text[at:],
            text + odd,
            text.swapcase(),
            " ".join([*words[:word], odd, *words[word + 1 :]]),
            " ".join([words[word]] * len(words)),
            "".join(odd if letter.isdigit() else letter for letter in text),
        ]
    )


def altered(data, random, odd):
    """A copy of JSON-like data in which one part has slipped, gone, doubled or given way to `odd`."""
    if isinstance(data, dict) and data and random.random() < 0.95:
        key = random.choice(list(data))
        rest = {name: value for name, value in data.items() if name != key}
        return rest if random.random() < 0.05 else data | {key: altered(data[key], random, odd)}
    if isinstance(data, list | tuple) and data and random.random() < 0.95:
        at = random.randrange(len(data))
        middle = random.choice([[], [data[at]] * 2]) if random.random() < 0.2 else [altered(data[at], random, odd)]
        return [*data[:at], *middle, *data[at + 1 :]]
    if isinstance(data, str) and isinstance(odd, str) and random.random() < 0.6:
        return slip(data, random, odd)
    if isinstance(data, int) and random.random() < 0.6:
        return random.choice([data - 1, data + 1, -data, float(data), str(data), bool(data), data << 64])
    return odd


def assert_storable(data):
    """PostgreSQL takes no NUL or NaN in JSON, and UTF-8 has no lone surrogates."""
    written = json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    assert b"\\u0000" not in written.replace(b"\\\\", b"")
