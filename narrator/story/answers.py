"""Questions that the stage answers by itself, and the sheet that shows it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from narrator.core import Item, Listing, Seat, Sheet, Track, Widget, listed
from narrator.story import descriptions, knowledge
from narrator.story.phrases import capitalised, mentions
from narrator.story.places import being_at
from narrator.story.stage import FULL_CLOCK, Note, Stage

MOST_CLUES = 6
"""On the sheet. The journal has them all."""
STANCES = {"companion": "with you", "friend": "a friend", "wary": "wary of you", "foe": "against you"}

_QUESTIONS = {
    "things": r"what (?:am i|are we) (?:carrying|holding)"
    r"|what (?:do|have) (?:i|we) (?:have|got|carry)(?: (?:on|with) (?:me|us))?"
    r"|what(?: is|'s) in (?:my|our) (?:pockets?|pack|bag|inventory)"
    r"|(?:(?:check|show|open) )?(?:my |our )?(?:inventory|inv)",
    "people": r"who(?: else)?(?: is|'s)(?: still)? (?:here|around|present|nearby|with (?:me|us))(?: with (?:me|us))?",
    "place": r"where (?:am i|are we)|what place is this",
    "goal": r"what(?: is|'s| was) (?:my|our|the) (?:goal|quest|mission|objective)|why (?:am i|are we) here",
    "clues": r"what (?:do (?:i|we) know|have (?:i|we) (?:learn(?:ed|t)|found out))(?: so far)?",
    "conditions": r"(?:am i|are we) (?:hurt|injured|wounded)|how (?:badly )?hurt am i",
}
_ASKING = re.compile(
    r"(?:(?:so|wait|ok|okay|remind me|hang on)\W+)*(?:"
    + "|".join(f"(?P<{name}>{pattern})" for name, pattern in _QUESTIONS.items())
    + r")(?: (?:right now|now|again|exactly|at the moment))?\W*"
)


def question_in(line: str) -> str | None:
    found = _ASKING.fullmatch(line.casefold().replace("’", "'"))
    return found.lastgroup if found else None


def answer(question: str, stage: Stage, seat: Seat, companions: Sequence[str]) -> str:
    """`companions` are the other players."""
    match question:
        case "things":
            convoy = f", and you have {_names(stage.convoy)}" if stage.convoy else ""
            return f"You are carrying {_names(stage.held_by(seat, 'thing')) or 'nothing of note'}{convoy}."
        case "people":
            present = listed([*companions, *(note.name for note in stage.present)])
            return f"Here with you: {present}." if present else "Nobody else is here."
        case "place":
            return f"You are {being_at(stage.place.name)}." if stage.place else "The story has not named this place."
        case "goal":
            return f"Your goal: {stage.goal.text.rstrip('.')}." if stage.goal else "You have no goal yet."
        case "clues":
            return " ".join(note.text for note in stage.all("clue")) or "You have found nothing out yet."
    return f"You are {_names(stage.held_by(seat, 'condition')) or 'unhurt'}."


def sheet(stage: Stage, players: Mapping[Seat, str]) -> Iterator[Widget]:
    rows = {"Goal": _text(stage.goal), "Place": _text(stage.place), "Now": _text(stage.trouble)}
    for seat, name in players.items():
        alone = len(players) == 1
        rows["Carrying" if alone else f"{name} carries"] = _names(stage.held_by(seat, "thing")) or "nothing"
        rows["Condition" if alone else f"{name} is"] = _names(stage.held_by(seat, "condition"))
    rows |= {"Travelling with": _names(stage.convoy), "Bad news": "" if stage.is_won else stage.news}
    if stage.goal:
        yield Sheet("The story", {title: text for title, text in rows.items() if text})
        yield Listing("Who is here", [_person(note, stage) for note in stage.present] or [Item("Nobody else")])
    if threat := stage.threat:
        yield Track(f"The threat: {threat.name}", threat.memo.clock or 0, FULL_CLOCK)
    if stage.threads:
        yield Listing("Open threads", [Item(_text(note)) for note in stage.threads])
    if clues := stage.all("clue"):
        yield Listing("Learned", [Item(note.text) for note in clues[-MOST_CLUES:]])
    away = [_person(note, stage) for note in stage.all("person") if not note.is_here and _could_be_met(note, stage)]
    if away := [*away, *(Item(capitalised(note.name), "a captive") for note in stage.captives)]:
        yield Listing("Elsewhere" if stage.goal else "People", away)


def _could_be_met(note: Note, stage: Stage) -> bool:
    """As far as the players know: not the dead, nor someone who is only in a secret that has yet to come out."""
    noted = note.text.removeprefix(f"{note.name}: ")
    in_the_open = knowledge.without_secrets(noted, noted)
    has_come_out = note.key in stage.seen or any(mentions(each.text, note.name) for each in stage.all("clue"))
    return bool(in_the_open or has_come_out) and not descriptions.is_dead(note.name, in_the_open)


def _person(note: Note, stage: Stage) -> Item:
    """What the setting notes say of someone may be a secret."""
    is_from_the_notes = note.memo.source == "world" or (
        note.text.startswith(f"{note.name}: ") and not note.memo.by_person
    )
    about = "" if is_from_the_notes else note.text.removeprefix(note.name).lstrip(":, ")
    has = f"has {given}" if (given := _names(stage.in_the_hands_of(note))) else ""
    return Item(capitalised(note.name), "; ".join(filter(None, (STANCES.get(note.memo.stance or ""), about, has))))


def _text(note: Note | None) -> str:
    return capitalised(note.text) if note else ""


def _names(notes: Sequence[Note]) -> str:
    return listed(note.name for note in notes)
