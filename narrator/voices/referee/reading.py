"""The referee reads a typed line. It sorts by embeddings and calls no model, so it is quick and takes no orders.

The sorter says what the line is like. Here each kind of line goes to the move that is open for it, and the likeliest
reading is taken unless another comes close.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from statistics import mean
from typing import Literal

from narrator.core import Choice, Line, Number, Offer, Refused
from narrator.core.seats import Names
from narrator.errors import NarratorError
from narrator.voices.prompting.lookups import Lookups
from narrator.voices.referee.features import QUESTION
from narrator.voices.referee.sorter import ASIDES, KINDS

EXPECTED = 4.0
"""How much likelier a move is when the table is waiting for it, or the line names one of its options."""
IN_CHARACTER = 2.0
"""How much likelier play is when the game has asked for words, since a character in pain sounds like a player."""
POSSIBLE = 0.2
"""The share from which a safety call or a final move comes first, and a line may be in another language."""
CLOSE = 0.4
"""A reading that has this much of the best one's share is put to the player."""

_POLITELY = r"(?:(?:please|pls|sorry|ok|okay|let'?s|can we|could we)\W+)*(?:{})(?:\W+(?:please|pls|plz|thanks|now))*"
_THE_CARD = _POLITELY.format(r"/x|/?x[- ]?card(?:(?:ing)? (?:that|this|it))?")
_X_CARD = re.compile(rf"(?:x(?:,? please)?|{_THE_CARD})[.!]*", re.IGNORECASE)  # In "sorry x", the x is a kiss.
_FADE = re.compile(_POLITELY.format("/fade|fade to black") + "[.!?]*", re.IGNORECASE)
_SPEECH = re.compile(r'["“].*["”][.!?]*')
_COMPANION = "my companion"
"""What the examples call another player."""
_A_PLAYER = re.compile(r"\b(?:companion|(?:team|crew|ship) ?mate|partner|ally|friend|player)s?\b", re.IGNORECASE)

Kind = Literal["move", "talk", "rules", "ideas", "safety", "fade"]
BESIDE_MOVES: tuple[Kind, ...] = ("talk", "rules", "ideas", "safety", "fade")


@dataclass(frozen=True, slots=True)
class Reading:
    kind: Kind
    offer: Offer | None = None
    values: dict[str, object] | None = field(default_factory=dict)
    """`None` when the move is clear but its form has still to be filled in."""
    guessed: bool = field(default=True, compare=False)
    """False for a line that can mean nothing else: a bare safety word, a button's label, an option or a number."""

    @property
    def key(self) -> str:
        return self.offer.id if self.offer else self.kind

    @property
    def grave(self) -> bool:
        """Whether it cannot be taken back, so that a guess must be confirmed."""
        return self.offer.final if self.offer else self.kind in ("safety", "fade")


def as_move(offer: Offer, line: str) -> Reading:
    if not offer.fields:
        return Reading("move", offer)
    if name := offer.text_field:
        return Reading("move", offer, {name: line})
    return _spelled_out(offer, line) or Reading("move", offer, None)


def read(lookups: Lookups, line: str, offers: Sequence[Offer]) -> list[Reading]:
    """One reading when the referee is sure. Otherwise several, for the player to choose from.

    A safety call or a final move comes first whenever it is a real possibility, and the rest go by likelihood.
    """
    if literal := _literal(line, offers):
        return [literal]
    try:
        ranked = _ranked(lookups, line, offers)
    except NarratorError:  # There is no embedder.
        return _unread(line, offers, "talk")
    if not ranked:
        return _unread(line, [offer for offer in offers if offer.due or offer.risky], "talk", "rules", "safety")
    _, most = ranked[0]
    grave = [reading for reading, share in ranked if reading.grave and share >= POSSIBLE]
    close = [reading for reading, share in ranked[:3] if share >= CLOSE * most]
    return [*grave, *(reading for reading in close if reading not in grave)]


def in_the_story(lookups: Lookups, line: str, offers: Sequence[Offer]) -> Reading:
    """For a player who has said that a line was no safety call and no ending: a move that takes its words, or talk."""
    takers = [offer for offer in offers if offer.text_field and not offer.final]
    with suppress(NarratorError):
        for reading, _ in _ranked(lookups, line, takers):
            if reading.kind in ("move", "talk"):
                return reading
    return _unread(line, [offer for offer in takers if offer.due], "talk")[0]


def safety_call(lookups: Lookups, line: str, aimed_at: Offer | None) -> Reading | None:
    """For a line whose writer has said what it is for, so that only a fair chance of a safety call holds it back."""
    if literal := _literal(line, ()):
        return literal
    offers = [aimed_at] if aimed_at else []
    if any(isinstance(each, Line) and line in each.examples for offer in offers for each in offer.fields.values()):
        return None
    with suppress(NarratorError):
        possible = (reading for reading, share in _ranked(lookups, line, offers) if share >= POSSIBLE)
        return next((reading for reading in possible if reading.kind == "safety"), None)
    return None


def _literal(line: str, offers: Sequence[Offer]) -> Reading | None:
    """Lines that need no guessing: a safety word, a button's label, an option or a number that is asked for."""
    if _X_CARD.fullmatch(line.replace("’", "'")):
        return Reading("safety", guessed=False)
    if _FADE.fullmatch(line.replace("’", "'")):
        return Reading("fade", guessed=False)
    for offer in offers:
        if _bare(line) == _bare(offer.label) and not offer.text_field:
            return Reading("move", offer, None if offer.fields else {}, guessed=False)
    spelled = [reading for offer in offers if offer.due and (reading := _spelled_out(offer, line))]
    return replace(spelled[0], guessed=False) if len(spelled) == 1 else None


def _spelled_out(offer: Offer, line: str) -> Reading | None:
    match list(offer.fields.items()):
        case [(name, Choice() | Number() as only)]:
            with suppress(Refused):
                return Reading("move", offer, {name: only.parse(line.rstrip(".!"))})
    return None


def _unread(line: str, offers: Sequence[Offer], *besides: Kind) -> list[Reading]:
    """A line that the referee cannot read is the answer, if only one is awaited. Otherwise its writer says."""
    due = [offer for offer in offers if offer.due]
    if len(due) == 1 and _awaiting_words(due):
        return [as_move(due[0], line)]
    readings = [*(as_move(offer, line) for offer in offers), *map(Reading, besides)]
    return sorted(readings, key=lambda reading: reading.grave)


def _ranked(lookups: Lookups, line: str, offers: Sequence[Offer]) -> list[tuple[Reading, float]]:
    """Each reading with its share, likeliest first. Nothing for a language that the embedder does not know."""
    moves = {f"{offer.move}: {offer.label}": offer for offer in offers}
    risky = next((name for name, offer in moves.items() if offer.risky), None)
    heard = _without_names(line, offers) if risky else line
    shares = lookups.sort(heard, {name: _examples(offer) for name, offer in moves.items()}, risky)
    if shares.get("foreign", 0) >= POSSIBLE:
        return []
    goes_to, odds = _takers(line, moves, risky, shares), defaultdict[str, float](float)
    for kind, share in shares.items():
        name = goes_to.get(kind, kind)
        odds[name] += share * (_prior(moves[name], heard, beside_a_deed=bool(risky)) if name in moves else 1)
    # What the table expects decides among the moves and talk. It makes a rules question no less likely.
    aside = {kind: odds.pop(kind, 0) for kind in ASIDES}
    play = (1 - sum(aside.values())) * (IN_CHARACTER if _awaiting_words(offers) else 1)
    readings = {name: as_move(offer, line) for name, offer in moves.items()} | {k: Reading(k) for k in BESIDE_MOVES}
    ranked = sorted(_scaled(_scaled(odds, play) | aside, 1).items(), key=lambda pair: -pair[1])
    return [(readings[name], share) for name, share in ranked]


def _scaled(odds: Mapping[str, float], total: float) -> dict[str, float]:
    whole = sum(odds.values()) or 1
    return {name: total * each / whole for name, each in odds.items()}


def _takers(line: str, moves: Mapping[str, Offer], risky: str | None, shares: Mapping[str, float]) -> dict[str, str]:
    """Where each general kind of line goes: a deed to the dice, words to the move that asks for them, chat nowhere."""
    awaiting = _awaiting_words(moves.values())
    answers = [name for name, offer in moves.items() if offer in awaiting and _could_answer(offer, line)]
    words = max(answers, key=lambda name: (_suits(moves[name], line), shares[name]), default="talk")
    if _SPEECH.fullmatch(line):  # Words in quotation marks are a character's.
        return dict.fromkeys(KINDS, words)
    # An answer may well tell of a deed. It is a new one only if the question can be passed over.
    is_new = risky and (not awaiting or any(offer.passes for offer in moves.values()))
    return {"deed": risky if risky and is_new else words, "talk": words, "foreign": words, "chat": "talk"}


def _awaiting_words(offers: Iterable[Offer]) -> list[Offer]:
    """The moves that take whatever is said. None does while the table waits for a deed."""
    due = [offer for offer in offers if offer.due and offer.text_field]
    return [] if any(offer.risky for offer in due) else due


def _could_answer(offer: Offer, line: str) -> bool:
    """Nobody ends their story with a question. "When it is over, I go home" only starts like one."""
    return not (offer.final and QUESTION.search(line) and (line.endswith("?") or not re.search("[,.]", line)))


def _suits(offer: Offer, line: str) -> bool:
    """A question suits a move whose examples are mostly questions, and anything else suits the other moves."""
    return (mean(example.endswith("?") for example in _examples(offer)) > 0.5) == bool(QUESTION.search(line))


def _prior(offer: Offer, line: str, *, beside_a_deed: bool) -> float:
    """How much likelier a move is than the sorter, which sees only its examples, can know."""
    if offer.text_field and not _could_answer(offer, line):
        return 0
    if beside_a_deed and _players(offer) and not (offer.due or offer.final):  # Unless aimed at one, it is a mere deed.
        return bool(_A_PLAYER.search(line))
    options = (label for each in offer.fields.values() if isinstance(each, Choice) for label in each.labels.values())
    named = any(_naming(option).search(line) for option in options)
    is_rival = beside_a_deed and offer.text_field and not offer.risky  # It would take a deed's words at some cost.
    return EXPECTED ** (((offer.due and not is_rival) or offer.risky) + named)


def _players(offer: Offer) -> list[str]:
    """The names of those whom a move may be aimed at."""
    choices = (each.options for each in offer.fields.values() if isinstance(each, Choice))
    return [name for options in choices if isinstance(options, Names) for name in options.values()]


def _without_names(line: str, offers: Sequence[Offer]) -> str:
    """Players go by any names, so the examples and the line both call them one thing."""
    for name in (name for offer in offers for name in _players(offer)):
        line = _naming(name).sub(_COMPANION, line)
    return line


def _naming(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", re.IGNORECASE)


def _examples(offer: Offer) -> list[str]:
    texts = [example for each in offer.fields.values() if isinstance(each, Line) for example in each.examples[:8]]
    examples = [*(offer.says or texts)]
    return examples if examples and offer.text_field else [*examples, offer.label]


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
