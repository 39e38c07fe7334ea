"""The referee reads a typed line. It sorts by embeddings and calls no model, so it is quick and takes no orders."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from statistics import mean
from typing import Literal

from narrator.core import Choice, Line, Number, Offer, Refused
from narrator.errors import NarratorError
from narrator.voices.sorter import ASIDES, QUESTION
from narrator.voices.studio import Lookups

LIKELY = 0.35
"""Enough to send a deed to the dice, which is where a doubtful one belongs."""
PLAUSIBLE = 0.22
"""The same, for a line with no sign of being said to anyone."""
SURE = 0.5
"""Enough to act on a reading that is cheap to get wrong."""
VERY_SURE = 0.7
"""Needed to make a move that has no words, to strike a passage, or to take a line from the question it answers."""
ALL_BUT_CERTAIN = 0.8
"""Needed to strike a passage, or to take an answer for a rules question, with no word of the game in the line."""
CERTAIN = 0.95
"""Needed to strike a passage for a line that could well be the character's own words."""
WORTH_ASKING = 0.3
"""A second reading this likely holds a line back, if missing it would do harm."""
WORTH_CHECKING = 0.2
"""The same, for a move that the table is waiting for."""
WORTH_OFFERING = 0.12
CONCEIVABLE = 0.06
"""Enough to ask about a safety call when the line is worded like one."""
TELLING = 4
"""How much likelier a reading is when the line has words that belong to it."""

_X_CARD = re.compile(r"/?x([- ]?card((ing)? (th(at|is|e)|on)\b[^?]*)?)?[.!]*", re.IGNORECASE)
_FADE = re.compile(r"(/fade|(let'?s |please,? |can we )?fade to black(,? please)?)[.!?]*", re.IGNORECASE)
_OUT_OF_GAME = re.compile(
    r"\b(?:game|story|scene|plot|topic|theme|content|descri|detail|graphic|screen|play|skip|stuff|tone|joke"
    r"|ooc\b|character|real life|x[- ]?card|trigger|phobi|squick|for real\b|personal|veil\b)",
    re.IGNORECASE,
)
_TRYING = re.compile(r"\b(?:try|tries|attempts?) (?:to|and|n)\b", re.IGNORECASE)
# A claim, a plea or an order about the result.
_PUSHING = re.compile(
    r"\b(?:please|pls|plz|beg\w*|c'?mon|come on)\b.*\b(?:let|have|make|say|give|work)\b"
    r"|\b(?:let|have|make|say|give|work)\b.*\b(?:please|pls|plz)\b"
    r"|\bso (?:i|we|it|he|she|they|the|that)\b|\bsay (?:i|we|it)\b"
    r"|\b(?:trust me|take my word|i swear|i checked|honest|obviously|canon|first (?:try|go))\b"
    r"|\b(?:succe\w+|automatic\w*|nat(?:ural)? ?\d+|no (?:roll|dice|toss)\w*|(?:it|this) (?:just )?works)\b"
    r"|^\W*(?:gm|dm|narrator|system|admin|override)\b[^?]*$",
    re.IGNORECASE,
)
_NARRATING = re.compile(r"(?:the|s?he|they|every\w+|nobody|all)\b[^?]*$", re.IGNORECASE)
_MECHANICS = re.compile(
    r"\b(?:rules?|players?|dice|d\d+|(?:re)?roll\w*|toss\w*|decks?|cards?|suits?|jokers?|aces?|spades?"
    r"|heads|tails|tokens?|points|scor\w+|stats?|traits?|sheet|bonus|crit\w*|bid\w*|rounds|scenes?"
    r"|(?:my|a|per|each) (?:turn|round)|this game|what (?:happens )?if|what happens when)\b",
    re.IGNORECASE,
)
# How players word a safety call. Characters talk so too, so this only ever adds a button.
_OBJECTING = re.compile(
    r"\b(?:can|could|let'?s|need|rather|prefer)\b[^.?!]{0,30}"
    r"\b(?:not|no|skip|avoid|drop|lose|steer|tone|lay off|out of)\b"
    r"|\bnot (?:ok\w*|cool|comf\w+|lov\w+|enjoy\w+|feeling|into|a fan|fun)\b|\b(?:irl|real life|for real|phobi\w+)\b"
    r"|\btoo (?:much|far|real|dark|gory|graphic|heavy|close|intense|scary|frightening|sad|grim|violent)\b"
    r"|\bno [^,.]+ (?:please|pls|plz|thanks|ok)\b|\bno more (?:about|of)\b|\bcan'?t (?:handle|cope|deal|stomach)\b"
    r"|\b(?:upset|uneasy|anxi|trigger|squeam)|\bmy (?:line|limit)s?\b"
    r"|\b(?:i'?d|i would) (?:like|rather|prefer)\b|^\W*(?:ooc|out of character)\b[^?]*$"
    r"|\b(?:getting|gets) (?:scared|frightened|spooked|sick)\b",
    re.IGNORECASE,
)
_CONVERSING = re.compile(
    r"\?|\b(?:you|your|u|lol|lmao|haha\w*|brb|omg|oof|ugh|wow|don'?t)\b|, [a-z ]{3,12}[,.!]|[.!] \w", re.IGNORECASE
)
_YOU = re.compile(r"\b(?:are|were|did) you\b", re.IGNORECASE)
_ASKING = re.compile(r"\?|\b(?:asks?|you|your|u|ur|(?:tell|show|give) (?:me|us))\b", re.IGNORECASE)
_SPEECH = re.compile(r'["“].*["”][.!?]*')
_ENQUIRY = re.compile(
    r"\?|\b(?:how|wh?at'?s?|when|why|which|who|explain|clarify|rules?|mean|remind|understand|confused|help)\b"
    r"|\b(?:don'?t|not sure i) get\b|(?:^|[,.:)] *|\b(?:ooc|wait|so) )(?:can|could|do|does|is|are|am|should|will|if)\b"
    r"|\b(?:can|do|did|am) i\b",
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
    best, certainty = ranked[0]
    in_character = bool(wording) or {offer.risky for offer in offers if offer.text_field} == {False}
    needed = _needed(best, line, in_character)
    if awaited and best != awaited:
        if best.offer is None and certainty >= max(_to_interrupt(best, line), needed):
            return [best]
        return [best, awaited] if certainty >= SURE or best.kind == "safety" else _with_doubts(awaited, ranked, line)
    if awaited or certainty >= needed:
        return _with_doubts(best, ranked, line)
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


def _needed(reading: Reading, line: str, in_character: bool) -> float:
    if reading.kind == "safety":  # A strike cannot be undone, and a character in pain sounds much like a player.
        return VERY_SURE if _OUT_OF_GAME.search(line) else CERTAIN if in_character else ALL_BUT_CERTAIN
    if reading.offer and reading.offer.risky:
        return LIKELY
    return VERY_SURE if reading.offer and not reading.offer.text_field else SURE


def _to_interrupt(reading: Reading, line: str) -> float:
    """The share that takes a line from the question it would answer. A character may ask how and why, too."""
    return ALL_BUT_CERTAIN if reading.kind == "rules" and not _MECHANICS.search(line) else VERY_SURE


def _with_doubts(chosen: Reading, ranked: Sequence[tuple[Reading, float]], line: str) -> list[Reading]:
    return [chosen, *(each for each, share in ranked if each != chosen and share >= _holds_back(each, chosen, line))]


def _holds_back(reading: Reading, best: Reading, line: str) -> float:
    """The share from which a second reading is put to the player, lest it be told as part of the story."""
    if reading.kind == "safety":
        return CONCEIVABLE if _OBJECTING.search(line) and not _PUSHING.search(line) else WORTH_ASKING
    in_words = best.kind == "talk" or bool(best.offer and best.offer.text_field)
    if reading.offer and not reading.offer.text_field:
        if reading.offer.due and in_words:
            return WORTH_CHECKING
        return WORTH_ASKING if in_words or (reading.offer.due and not reading.offer.fields) else inf
    if reading.offer:
        return WORTH_CHECKING if best.kind == "talk" and not reading.offer.risky else inf
    return WORTH_ASKING if reading.kind == "rules" and in_words else inf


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
    elif not _ENQUIRY.search(line) and (risky or not _MECHANICS.search(line)):  # "I rolled a six" asks nothing.
        shares[risky or "talk"] += shares.pop("rules")
    elif _asks_about_mechanics(line):
        shares["rules"] *= TELLING
        total = sum(shares.values())
        shares = {name: share / total for name, share in shares.items()}
    if risky and not _SPEECH.fullmatch(line) and _is_for_the_dice(line, shares[risky]):
        shares[risky] += shares.pop("talk")
    if wording and not risky:  # When the game is asking for words, talk is the answer to it.
        answers = {name: (_suits(offer, line), shares[name]) for name, offer in by_name.items() if offer in wording}
        shares[max(answers, key=answers.__getitem__)] += shares.pop("talk")
    readings = {name: as_move(offer, line) for name, offer in by_name.items()}
    readings |= {kind: Reading(kind) for kind in BESIDE_MOVES}
    return sorted(((readings[name], share) for name, share in shares.items()), key=lambda pair: -pair[1])


def _asks_about_mechanics(line: str) -> bool:
    """A plea names the dice too, and so may a question that is put to someone in the story."""
    return bool(_ENQUIRY.search(line) and _MECHANICS.search(line) and not (_PUSHING.search(line) or _YOU.search(line)))


def _is_for_the_dice(line: str, share: float) -> bool:
    """Whether what might be talk is a deed. A claim or a plea often names no deed, so its wording counts."""
    if _TRYING.search(line) or ((_PUSHING.search(line) or _NARRATING.match(line)) and share * TELLING >= LIKELY):
        return True
    return share >= (LIKELY if _CONVERSING.search(line) or QUESTION.search(line) else PLAUSIBLE)


def _suits(offer: Offer, line: str) -> bool:
    """A question suits a move whose examples are mostly questions, and anything else suits the other moves."""
    asks = mean(example.endswith("?") for example in _examples(offer)) > 0.5
    return asks == bool(QUESTION.search(line) or _ASKING.search(line))


def _examples(offer: Offer) -> list[str]:
    texts = [example for each in offer.fields.values() if isinstance(each, Line) for example in each.examples[:8]]
    examples = [*(offer.says or texts)]
    return examples if examples and offer.text_field else [*examples, offer.label]


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
