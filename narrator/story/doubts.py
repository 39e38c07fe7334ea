"""What a line may have done that no pattern shows. Each is put to the judge, to be answered yes or no."""

from collections.abc import Iterator
from itertools import islice

from narrator.story import belongings, clauses, consequences, deeds, goings, handling, meetings, phrases
from narrator.story.moments import Doubt, Question
from narrator.story.situation import Situation
from narrator.story.slots import Ground
from narrator.story.slots.things import given_up
from narrator.story.steps import steps_in

MOST_OF_A_KIND = 2
"""Each keeps the players waiting for about a second."""


def doubts_in(now: Situation) -> list[Doubt]:
    """Only what the line names is asked about, and only if it has worked or took no roll."""
    at, succeeded = now.script.ground, now.moment.outcome == "success"
    acts = clauses.acts_in(at.line)
    if now.moment.is_a_sidekicks or not (succeeded or (now.moment.is_talk and steps_in(at.line))):
        return []
    named: dict[Question, Iterator[str]] = {
        "goal": filter(None, [now.goal_in_doubt]),
        "arrival": _places(at, acts),
        "meeting": _people(at, acts),
        "parting": _carried(at, acts),
        "taking": _handled(at) if succeeded else iter(()),
    }
    return [Doubt(question, about) for question, names in named.items() for about in islice(names, MOST_OF_A_KIND)]


def _places(at: Ground, acts: str) -> Iterator[str]:
    others = () if consequences.destination(at) else (note for note in at.stage.all("place") if not note.is_here)
    return (note.name for note in others if phrases.speaks_of(acts, note.name))


def _people(at: Ground, acts: str) -> Iterator[str]:
    met = {note.name for note in (*meetings.brought_on(at, at.line), *meetings.called_on(at))}
    return (name for name in meetings.within_reach(at.stage) if name not in met and phrases.mentions(acts, name))


def _carried(at: Ground, acts: str) -> Iterator[str]:
    """Not a tool. The judge takes many a lock to be picked at the cost of the pin."""
    words, gone = phrases.stems(handling.without_its_tools(acts)), given_up(at)
    kept = (note for note in at.carried if note not in gone and not at.stage.is_sought(note.name))
    return (note.name for note in kept if words & phrases.stems(note.name))


def _handled(at: Ground) -> Iterator[str]:
    """The prize is the goal's to settle."""
    if goings.only_moves(at.line) or deeds.is_only_words(at.line):
        return
    known = " ".join([*handling.taken(at.line), *(note.name for note in at.stage.notes.values())])
    objects = (each for step in steps_in(at.line) for each in step.objects if phrases.has_an_article(each))
    for name in dict.fromkeys(map(phrases.with_an_article, [*objects, *handling.made(at.line)])):
        if belongings.could_be_picked_up(name) and not phrases.names(known, name):
            yield name
