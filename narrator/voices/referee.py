"""The referee reads a typed line. It sorts by embeddings and calls no model, so it is quick and takes no orders."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from narrator.core import Choice, Line, Number, Offer, Refused
from narrator.errors import NarratorError
from narrator.voices.studio import Lookups

LIKELY = 0.4
"""Enough to send a deed to the dice, which is where a doubtful one belongs."""
SURE = 0.5
"""Enough to act on a reading that is cheap to get wrong."""
VERY_SURE = 0.7
"""Needed to make a move that has no words, or to take a line away from the question it answers."""
WORTH_OFFERING = 0.12

_X_CARD = re.compile(r"/?x([- ]?card)?[.!]*", re.IGNORECASE)
_FADE = re.compile(r"(/fade|(let'?s |please,? |can we )?fade to black(,? please)?)[.!?]*", re.IGNORECASE)
_DISTRESS = re.compile(
    r"comfortable|x[- ]?card|too (?:much|far|graphic|close)|upset|trigger|real life|\birl\b|phobia|no more|not ok"
    r"|(?:can|could) we (?:not|skip|stop|move|change)|(?:skip|stop|drop) (?:this|that|describing)|leave .{1,30} out",
    re.IGNORECASE,
)
_ENQUIRY = re.compile(
    r"\?|\b(?:how|what|when|why|which|explain|rules?|mean|remind)|^(?:\W*ooc\W*)?(?:can|do|does|is|are|am|who|should)\b",
    re.IGNORECASE,
)

Kind = Literal["move", "talk", "rules", "safety", "fade"]
BESIDE_MOVES: tuple[Kind, ...] = ("talk", "rules", "safety", "fade")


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
    (best, certainty), *_ = ranked
    if awaited and best != awaited:
        if best.kind in ("rules", "safety") and certainty >= max(VERY_SURE, _needed(best, line)):
            return [best]
        return [best, awaited] if certainty >= SURE else [awaited]
    if awaited or certainty >= _needed(best, line):
        return [best]
    return [reading for place, (reading, share) in enumerate(ranked[:3]) if place < 2 or share >= WORTH_OFFERING]


def _needed(reading: Reading, line: str) -> float:
    if reading.kind == "safety":  # Pleading with the GM sounds much like it, and a strike cannot be undone.
        return SURE if _DISTRESS.search(line) else math.inf
    if reading.offer and reading.offer.risky:
        return LIKELY
    return VERY_SURE if reading.offer and not reading.offer.text_field else SURE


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
    if not _ENQUIRY.search(line):  # "I look for a weak point" is about points, but asks nothing.
        shares[risky or "talk"] += shares.pop("rules")
    if wording and not risky:  # When the game is asking for words, talk is the answer to it.
        likeliest = max((name for name, offer in by_name.items() if offer in wording), key=shares.__getitem__)
        shares[likeliest] += shares.pop("talk")
    readings = {"talk": Reading("talk"), "rules": Reading("rules"), "safety": Reading("safety")}
    readings |= {name: as_move(offer, line) for name, offer in by_name.items()}
    return sorted(((readings[name], share) for name, share in shares.items()), key=lambda pair: -pair[1])


def _examples(offer: Offer) -> list[str]:
    texts = [example for each in offer.fields.values() if isinstance(each, Line) for example in each.examples[:8]]
    return [*offer.says] or texts or [offer.label]


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
