"""The referee's first reading of a typed line: as a move, as talk, or as something said outside the game.

Two kernel regressions over example lines do this, so it is quick and there is nothing in it to take orders. The first
is the same in every game, and tells play from a rules question, a safety call and a request for ideas. The second is
fitted to the moves on offer, and shares play out among them and talk.
"""

import re
import threading
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import chain, pairwise
from pathlib import Path

import numpy as np

from narrator.errors import NarratorError
from narrator.library.files import FileMistake, read_text
from narrator.retrieval.embedder import Embed, Vectors

TALK, RISKY, STORY, SYNONYMS, PLAY = "talk", "risky", "story", "synonyms", "play"
ASIDES = ("rules", "safety", "ideas")
GENERAL = (TALK, *ASIDES)

MAX_EXAMPLES = 2_000
WORDING_SLOTS = 2048
WORDING_WEIGHT = 0.5
FORM_WEIGHT = 0.3
LOCALITY = 2
RIDGE = 0.1
SHARPNESS = 8
# A move has a few examples against hundreds of general ones, so a likeness to one of them counts for more.
RARITY = 0.4
# A general example this similar to one of a move's own is left out, for in this game such a line is that move.
OVERLAP = 0.6

QUESTION = re.compile(
    r"\?$|^(?:whose|who|what|when|where|why|how|which|is|are|was|were|do|does|did|can|could|will|have|am)s?\b",
    re.IGNORECASE,
)
# The embedder hears a line's topic. These catch who is speaking, and to what end.
_FORMS = [
    re.compile(pattern)
    for pattern in (
        r'^["“]',
        QUESTION.pattern,
        r"\b(?:you|your|youre|u)\b",
        r"\b(?:he|she|him|his|her|they|them|their)\b",
        r"\b(?:game|story|scene|plot|topic|subject|theme|content|descri\w+|details?|stuff|graphic|gore|screen)\b",
        r"\b(?:irl|ooc|out of character|real life|for real|actually|personally|honestly|seriously|genuinely|for me)\b",
        r"\b(?:please|pls|plz|(?:can|could) (?:we|you)|rather|prefer)\b",
        r"comf|\b(?:upset|trigger|phobi|anxi|squeam|queas|bother|disturb|offens|inappropr|sensitiv)",
        r"\b(?:rules?|turns?|rounds?|roll\w*|dice|cards?|coins?|tails|points?|tokens?|score|vot\w+|bonus|allowed)\b",
        r"\b(?:ideas?|hints?|suggest\w*|options?|stuck|inspir\w+|examples?|prompts?)\b",
        r"\b(?:succe\w+|wins?|won|fail\w*|crit\w*|(?:it|this) (?:just )?work\w*"
        r"|let (?:me|us|it|my|the)|say (?:i|it))\b",
    )
]

Lines = tuple[str, ...]
Moves = tuple[tuple[str, Lines], ...]


class Sorter:
    """A file in `examples_dir` replaces the bundled one of the same name."""

    def __init__(self, embedder: Embed, examples_dir: Path | None = None) -> None:
        self._embed = embedder
        self._examples = {name: _read_examples(name, examples_dir) for name in (*GENERAL, RISKY, STORY)}
        families = _read_examples(SYNONYMS, examples_dir)
        self._synonyms = [tuple(filter(None, map(str.strip, family.split("|")))) for family in families]
        self._fitting = threading.Lock()
        self._among_moves = lru_cache(maxsize=64)(self._fit_moves)

    def sort(self, line: str, moves: Mapping[str, Sequence[str]], risky: str | None) -> dict[str, float]:
        """The probability of each general class and each move, given each move's own example lines.

        The move named `risky` also takes the general risky lines. With no such move they are talk.
        """
        if clashes := moves.keys() & set(GENERAL):
            raise NarratorError(f"A move cannot be called '{min(clashes)}': the referee uses that name itself.")
        if risky is not None and risky not in moves:
            raise NarratorError(f"The risky move '{risky}' is not among the moves on offer.")
        learnt = tuple(sorted((name, tuple(lines)) for name, lines in moves.items()))
        with self._fitting:
            among_asides, among_moves = self._among_asides(), self._among_moves(learnt, risky)
        (vector,) = _features(self._embed, [line])
        chances = among_asides(vector)
        play = chances.pop(PLAY)
        chances |= {name: play * chance for name, chance in among_moves(vector).items()}
        return {name: round(chances.get(name, 0), 4) for name in (*GENERAL, *moves)}

    def _among_asides(self) -> "_Classifier":
        play = (*self._examples[TALK], *self._examples[RISKY], *self._examples[STORY], *chain(*self._synonyms))
        return _fit_asides(self._embed, ((PLAY, play), *((name, self._examples[name]) for name in ASIDES)))

    def _fit_moves(self, moves: Moves, risky: str | None) -> "_Classifier":
        own = {name: self._learn(self._with_synonyms(lines)) for name, lines in moves if lines}
        groups = {name: [*vectors] for name, vectors in own.items()}
        for kind, name in ((TALK, TALK), (RISKY, risky or TALK)):
            rivals = np.array([vector for move, vectors in own.items() if move != name for vector in vectors])
            general = self._learn(self._examples[kind])
            groups.setdefault(name, []).extend(v for v in general if not len(rivals) or (rivals @ v).max() < OVERLAP)
        return _Classifier(groups, RARITY)

    def _with_synonyms(self, lines: Lines) -> Lines:
        said = {line.casefold() for line in lines}
        families = [family for family in self._synonyms if said & {each.casefold() for each in family}]
        return tuple(dict.fromkeys(chain(lines, *families)))

    def _learn(self, lines: Lines) -> list[Vectors]:
        return [_example(self._embed, line) for line in lines]


class _Classifier:
    """Kernel ridge regression, with its scores turned into probabilities."""

    def __init__(self, groups: Mapping[str, Sequence[Vectors]], rarity: float = 0) -> None:
        self._names = [name for name, vectors in groups.items() if vectors]
        self._examples = [vector for vectors in groups.values() for vector in vectors]
        sizes = np.array([len(groups[name]) for name in self._names])
        targets = np.repeat(np.diag((sizes.max() / sizes) ** rarity), sizes, axis=0)
        examples = np.array(self._examples)
        self._weights = np.linalg.solve(_kernel(examples @ examples.T) + RIDGE * np.eye(len(examples)), targets)

    def __call__(self, vector: Vectors) -> dict[str, float]:
        odds = np.exp(SHARPNESS * _kernel(np.array(self._examples) @ vector) @ self._weights)
        return dict(zip(self._names, (odds / odds.sum()).tolist(), strict=True))


def _kernel(cosines: Vectors) -> Vectors:
    nearness: Vectors = np.exp(LOCALITY * (cosines - 1))
    return nearness


@lru_cache(maxsize=4)
def _fit_asides(embed: Embed, groups: Moves) -> _Classifier:
    return _Classifier({name: [_example(embed, line) for line in lines] for name, lines in groups})


@lru_cache(maxsize=4 * MAX_EXAMPLES)
def _example(embed: Embed, line: str) -> Vectors:
    """Only examples are remembered: what a player types may be struck."""
    vector: Vectors = _features(embed, [line])[0]
    return vector


def _features(embed: Embed, lines: Sequence[str]) -> Vectors:
    """Meaning, wording and form together, as unit vectors."""
    plain = [re.sub("['’]", "", line.strip().lower()) for line in lines]
    wording = [WORDING_WEIGHT * _wording(line) for line in plain]
    forms = [[FORM_WEIGHT * bool(form.search(line)) for form in _FORMS] for line in plain]
    joined = np.hstack([embed(lines), wording, forms], dtype=np.float32)
    unit: Vectors = joined / np.linalg.norm(joined, axis=1, keepdims=True)
    return unit


def _wording(line: str) -> Vectors:
    """Hashed words and pairs of words, cut short so that endings and late slips of the finger do not count."""
    words = [word[:5] for word in re.findall(r"\w+", line)]
    terms = {*words, *map(" ".join, pairwise(["^", *words]))}
    vector = np.zeros(WORDING_SLOTS, dtype=np.float32)
    vector[[zlib.crc32(term.encode()) % WORDING_SLOTS for term in terms]] = max(len(terms), 1) ** -0.5
    return vector


def _read_examples(name: str, examples_dir: Path | None) -> Lines:
    path = Path(str(files("narrator.prompts"))) / "referee" / f"{name}.txt"
    if examples_dir is not None and (examples_dir / path.name).exists():
        path = examples_dir / path.name
    lines = tuple(text for line in read_text(path).splitlines() if (text := line.strip()) and not text.startswith("#"))
    if not 0 < len(lines) <= MAX_EXAMPLES:
        raise FileMistake(
            path, None, f"there are {len(lines):,} examples", f"give 1 to {MAX_EXAMPLES:,}, one to a line"
        )
    return lines
