"""The referee reads a typed line. It sorts by embeddings and calls no model, so it is quick and takes no orders."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from narrator.core import Choice, Line, Number, Offer, Refused
from narrator.errors import NarratorError
from narrator.voices.sorter import ASIDES, QUESTION
from narrator.voices.studio import Lookups

LIKELY = 0.35
"""Enough to send a deed to the dice, which is where a doubtful one belongs."""
SURE = 0.5
"""Enough to act on a reading that is cheap to get wrong."""
VERY_SURE = 0.7
"""Needed to make a move that has no words, to strike a passage, or to take a line from the question it answers."""
CERTAIN = 0.95
"""Needed to strike a passage for a line that could well be the character's own words."""
WORTH_ASKING = 0.3
"""A second reading this likely holds a line back, if missing it would do harm."""
WORTH_OFFERING = 0.12
APT = 5
"""How much likelier a move is when the line has the form of its examples."""

_X_CARD = re.compile(r"/?x([- ]?card((ing)? (th(at|is|e)|on)\b[^?]*)?)?[.!]*", re.IGNORECASE)
_FADE = re.compile(r"(/fade|(let'?s |please,? |can we )?fade to black(,? please)?)[.!?]*", re.IGNORECASE)
_OUT_OF_GAME = re.compile(
    r"\b(?:game|story|scene|plot|topic|theme|content|descri|detail|graphic|screen|play|skip|stuff|tone|joke"
    r"|irl\b|ooc\b|character|real life|x[- ]?card|trigger|phobi|(?:un)?comf)",
    re.IGNORECASE,
)
_TRYING = re.compile(r"\b(?:try|tries|attempts?) (?:to|and|n)\b", re.IGNORECASE)
_SPEECH = re.compile(r'["“].*["”][.!?]*')
_ENQUIRY = re.compile(
    r"\?|\b(?:how|what'?s?|when|why|which|who|explain|clarify|rules?|mean|remind|understand|confused|help)\b"
    r"|\b(?:don'?t|not sure i) get\b|(?:^|[,.:)] *|\b(?:ooc|wait|so) )(?:can|could|do|does|is|are|am|should|will|if)\b",
    re.IGNORECASE,
)

Kind = Literal["move", "talk", "rules", "ideas", "safety", "fade"]
BESIDE_MOVES: tuple[Kind, ...] = ("talk", "rules", "ideas", "safety", "fade")


@dataclass(frozen=True, slots=True)
class Reading:
    kind: Kind
    offer: Offer | None = None
    values: dict[str, object] | None = field(default_factory=dict)
    """`None` when the move is clear but its form has still to be filled in."""

    @property
    def key(self) -> str:
        return self.offer.id if self.offer else self.kind


def as_move(offer: Offer, line: str) -> Reading:
    if not offer.fields:
        return Reading("move", offer)
    if name := offer.text_field:
        return Reading("move", offer, {name: line})
    return _spelled_out(offer, line) or Reading("move", offer, None)


def read(lookups: Lookups, line: str, offers: Sequence[Offer]) -> list[Reading]:
    """One reading when the referee is sure. Otherwise several, likeliest first, for the player to choose from."""
    if literal := _literal(line, offers):
        return [literal]
    due = [offer for offer in offers if offer.due]
    wording = [offer for offer in due if offer.text_field and not offer.risky]
    awaited = as_move(wording[0], line) if len(due) == 1 and wording else None
    try:
        ranked = _ranked(lookups, line, offers, wording)
    except NarratorError:  # With no embedder, the player says what they meant.
        return [awaited] if awaited else [*(as_move(offer, line) for offer in offers), Reading("talk")]
    (best, certainty), *others = ranked
    doubts = [reading for reading, share in others if share >= WORTH_ASKING and _must_not_be_missed(reading)]
    if awaited and best != awaited:
        if best.offer is None and certainty >= max(VERY_SURE, _needed(best, line, wording)):
            return [best]
        return [best, awaited] if certainty >= SURE or best.kind == "safety" else [awaited, *doubts]
    if awaited or certainty >= _needed(best, line, wording):
        return [best, *doubts]
    return [reading for place, (reading, share) in enumerate(ranked[:3]) if place < 2 or share >= WORTH_OFFERING]


def safety_call(lookups: Lookups, line: str, aimed_at: Offer | None) -> Reading | None:
    """For a line whose writer has said what it is for, so that only a fair chance of a safety call holds it back."""
    if literal := _literal(line, ()):
        return literal
    offers = [aimed_at] if aimed_at else []
    if any(isinstance(each, Line) and line in each.examples for offer in offers for each in offer.fields.values()):
        return None
    with suppress(NarratorError):
        likely = (reading for reading, share in _ranked(lookups, line, offers, ()) if share >= WORTH_ASKING)
        return next((reading for reading in likely if reading.kind in ("safety", "fade")), None)
    return None


def _needed(reading: Reading, line: str, wording: Sequence[Offer]) -> float:
    if reading.kind == "safety":  # A strike cannot be undone, and a character in pain sounds much like a player.
        return CERTAIN if wording and not _OUT_OF_GAME.search(line) else VERY_SURE
    if reading.offer and reading.offer.risky:
        return LIKELY
    return VERY_SURE if reading.offer and not reading.offer.text_field else SURE


def _must_not_be_missed(reading: Reading) -> bool:
    """A safety call, or a wordless answer such as "pass", which would otherwise be told as part of the story."""
    return reading.kind == "safety" or bool(reading.offer and reading.offer.due and not reading.offer.fields)


def _literal(line: str, offers: Sequence[Offer]) -> Reading | None:
    """Lines that need no guessing: a safety word, a button's label, an option or a number that is asked for."""
    if _X_CARD.fullmatch(line):
        return Reading("safety")
    if _FADE.fullmatch(line):
        return Reading("fade")
    for offer in offers:
        if _bare(line) == _bare(offer.label) and not offer.text_field:
            return Reading("move", offer, None if offer.fields else {})
    spelled = [reading for offer in offers if offer.due and (reading := _spelled_out(offer, line))]
    return spelled[0] if len(spelled) == 1 else None


def _spelled_out(offer: Offer, line: str) -> Reading | None:
    match list(offer.fields.items()):
        case [(name, Choice() | Number() as only)]:
            with suppress(Refused):
                return Reading("move", offer, {name: only.parse(line.rstrip(".!"))})
    return None


def _ranked(
    lookups: Lookups, line: str, offers: Sequence[Offer], wording: Sequence[Offer]
) -> list[tuple[Reading, float]]:
    by_name = {f"{offer.move}: {offer.label}": offer for offer in offers}
    risky = next((name for name, offer in by_name.items() if offer.risky), None)
    shares = dict(lookups.sort(line, {name: _examples(offer) for name, offer in by_name.items()}, risky))
    if _SPEECH.fullmatch(line):  # Words in quotation marks are a character's.
        shares["talk"] += sum(shares.pop(aside, 0) for aside in ASIDES)
    elif not _ENQUIRY.search(line):  # "I look for a weak point" is about points, but asks nothing.
        shares[risky or "talk"] += shares.pop("rules")
    if risky and not _SPEECH.fullmatch(line) and (shares[risky] >= LIKELY or _TRYING.search(line)):
        shares[risky] += shares.pop("talk")
    if wording and not risky:  # When the game is asking for words, talk is the answer to it.
        answers = {name: shares[name] * _aptness(offer, line) for name, offer in by_name.items() if offer in wording}
        shares[max(answers, key=answers.__getitem__)] += shares.pop("talk")
    readings = {name: as_move(offer, line) for name, offer in by_name.items()}
    readings |= {kind: Reading(kind) for kind in BESIDE_MOVES}
    return sorted(((readings[name], share) for name, share in shares.items()), key=lambda pair: -pair[1])


def _aptness(offer: Offer, line: str) -> float:
    """A question suits a move whose examples are all questions, and anything else suits the other moves."""
    asks = all(example.endswith("?") for example in _examples(offer))
    return APT if asks == bool(QUESTION.search(line)) else 1


def _examples(offer: Offer) -> list[str]:
    texts = [example for each in offer.fields.values() if isinstance(each, Line) for example in each.examples[:8]]
    examples = [*(offer.says or texts)]
    return examples if examples and offer.text_field else [*examples, offer.label]


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
