"""What a game has to teach just now, the most pressing first. The page shows the first that its player has not seen."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from narrator.table import Screen

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_A_LINE = 170
_LATELY = 6


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    text: str
    is_rule: bool = False
    """Its title is a heading of the rules page."""


def lessons(screen: Screen) -> Iterator[Lesson]:
    if screen.stage != "playing" or screen.seat is None:
        return
    slug, lately = screen.page.slug, screen.story[-_LATELY:]
    if any(offer.risky for offer in screen.offers):
        yield Lesson("type", "Your own words", "Type what you try. If it could go wrong, the rules roll for it.")
    if any(message.chip for message in lately):
        yield Lesson(
            "roll", "Rolls", "The rules make every roll, and the narrator cannot bend one. Press ? for its rule."
        )
    in_hand = {source.heading for message in lately if message.kind == "narration" for source in message.sources}
    for section in screen.page.sections:
        if section.heading in in_hand and (line := first_line(section.text)):
            yield Lesson(f"{slug}/{section.heading}", section.heading, line, is_rule=True)
    for offer in screen.offers:
        if offer.help and not offer.due:  # The help of a move that is due is in view already.
            yield Lesson(f"{slug}/{offer.move}", offer.label, offer.help)
    yield Lesson(
        "rules", "Unsure?", "Ask about the rules in your own words. Only you see the answer, and it takes no turn."
    )
    if screen.journal:
        yield Lesson("journal", "The journal", "It holds what the narrator remembers. Pin or correct any note.")
    yield Lesson(
        "x-card", "The X-card", "It stops the narrator and strikes the latest passage. Nobody is told who asked."
    )


def first_line(markdown: str) -> str:
    """As many whole sentences of the opening paragraph as make a line, and none from a list or a table."""
    paragraph, line = " ".join(re.sub(r"[*_`]", "", markdown.partition("\n\n")[0]).split()), ""
    for sentence in _SENTENCE_END.split(paragraph) if paragraph[:1].isalnum() else ():
        if len(line) + len(sentence) > _A_LINE or sentence[-1] not in ".!?":
            break
        line = f"{line} {sentence}".strip()
    return line
