"""One spelling for the many ways to write a number, a die or a range, so that each parser needs to know only that."""

import re
from collections.abc import Callable

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBERS = {word: number for number, word in enumerate(f"{_SMALL} seventeen eighteen nineteen twenty".split())} | {
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
    "ninety": 90,
    "one hundred": 100,
    "a hundred": 100,
    "a dozen": 12,
    "a pair of": 2,
    "a single": 1,
}
_PLURALS = {"ones": "1s", "twos": "2s", "threes": "3s", "fours": "4s", "fives": "5s", "sixes": "6s", "twice": "2 times"}
_UP = "more|higher|better|above|greater|over|up|bigger|larger"
_DOWN = "less|lower|under|below|fewer|worse|smaller|down"
_SIGNS = str.maketrans({"–": "-", "—": " - ", "−": "-", "‑": "-", "’": "'", "‘": "'", "“": '"', "”": '"', "×": "x"})
_SUITS = str.maketrans(dict(zip("♥♦♣♠♡♢♧♤\ufe0f", ["Hearts", "Diamonds", "Clubs", "Spades"] * 2 + [""], strict=True)))


def _run(found: re.Match[str]) -> str:
    """“4, 5 or 6” is a range, and “2 or 12” is not."""
    numbers = [int(each) for each in re.findall(r"\d+", found[0])]
    return f"{numbers[0]}-{numbers[-1]}" if numbers == [*range(numbers[0], numbers[0] + len(numbers))] else found[0]


_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"\d{7,}", "many"),
    (r'"(\w+(?: \w+)?)"', r"\1"),
    (r"\b(no|any|each|the|which|this|that|every|some)[ -]one\b", r"\1_one"),
    (r"\bone(?= another|'s)", "one_"),
    (
        rf"\b(twenty|thirty|forty|fifty)-({'|'.join(_SMALL.split()[1:10])})\b",
        lambda found: str(_NUMBERS[found[1].lower()] + _NUMBERS[found[2].lower()]),
    ),
    (rf"\b({'|'.join(sorted(_NUMBERS, key=len, reverse=True))})\b", lambda found: str(_NUMBERS[found[1].lower()])),
    (rf"\b({'|'.join(_PLURALS)})\b", lambda found: _PLURALS[found[1].lower()]),
    (r"_one\b", " one"),
    (r"\bone_", "one"),
    (r"\b(\d+) \(\1\)", r"\1"),
    (r"\b(\d+)[ -]sided(?: (?:dice|die)\b)?", r"d\1"),
    (r"\bd%|\bpercentile dice\b", "d100"),
    (r"\b(?:standard|ordinary|regular|normal) (?=d\d|dic?e\b|coin)", ""),
    (r"\ban? (?=d\d)", "1"),
    (r"\b(\d{0,2}) ?x? ?d(\d+)(?:'?s\b| dic?e\b|\b)", lambda found: _dice(found)),
    (r"\bbetween (\d+) and (\d+)", r"\1-\2"),
    (r"(?<![+\d-])\b(\d+) ?(?:-|to|through) ?(\d+)\b(?!d)", lambda found: _range(found)),
    (r"(?<![+\d-])\b\d+s?(?:(?:,| or|, or| ?/) ?(?:an? )?\d+s?)*(?:,? or| ?/|s and) ?(?:an? )?\d+s?\b(?![d+-])", _run),
    (rf"\b(\d+) (?:or|and) (?:{_UP})\b(?! than)", r"\1+"),
    (r"\b(\d+)(?: plus|,? minimum)(?=[.,;:]| (?:works|succeeds|is|means|hits|to)\b)", r"\1+"),
    (rf"\b(\d+) (?:or|and) (?:{_DOWN})\b(?! than)", r"\1-"),
    (
        rf"(?:\b(?:at least|no (?:{_DOWN}) than|equal to or (?:{_UP})(?: than)?|(?:{_UP}) than or equal to"
        r"|(?:meets?|equals?|match(?:es)?) or (?:beats?|exceeds?))|>=|≥) ?(?:an? )?(\d+)\b(?![d+-])",
        r"\1+",
    ),
    (
        rf"(?:\b(?:at most|no (?:{_UP}) than|equal to or (?:{_DOWN})(?: than)?|(?:{_DOWN}) than or equal to)|<=|≤)"
        r" ?(?:an? )?(\d+)\b(?![d+-])",
        r"\1-",
    ),
    (
        rf"(?:\b(?:(?:{_UP}) than|above|over)|(?<![-=])>|\b(?:(?<=beat)|(?<=beats)|(?<=exceeds)|(?<=exceed)))"
        r" ?(?:an? )?(\d+)\b(?![d+-])",
        lambda found: f"{' ' * found[0].startswith(' ')}{int(found[1]) + 1}+",
    ),
    (
        rf"(?:\b(?:(?:{_DOWN}) than|below|under)|<) ?(?:an? )?([1-9]\d*)\b(?![d+-])",
        lambda found: f"{int(found[1]) - 1}-",
    ),
]
_COMPILED = [(re.compile(pattern, re.IGNORECASE), replacement) for pattern, replacement in _REWRITES]


def _dice(found: re.Match[str]) -> str:
    return f"{' ' * found[0].startswith(' ')}{found[1]}d{found[2]}"


def _range(found: re.Match[str]) -> str:
    """“Add 1 to 2 rolls” cannot be told from a range, but a falling pair is none."""
    return f"{found[1]}-{found[2]}" if int(found[1]) < (int(found[2]) or 100) else found[0]


def normalised(text: str) -> str:
    """“Roll two six-sided dice: seven or more” becomes “Roll 2d6: 7+”. Capitals, which mark a game's terms, stay."""
    text = " ".join(text.translate(_SIGNS).translate(_SUITS).split())
    for pattern, replacement in _COMPILED:
        text = pattern.sub(replacement, text)
    return text


def singular(name: str) -> str:
    """What two mentions of a thing have in common. It need not be a word."""
    name = name.casefold()
    irregular = {"dice": "die", "lives": "life"}
    return irregular.get(name) or re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<![su])s$", "", re.sub(r"ies$", "y", name))
