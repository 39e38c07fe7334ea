"""What a finished adventure hands on to the next."""

from narrator.story.director import TRAIL
from narrator.story.stage import Note, Stage

REVENGE = "stop {threat} from striking back"


def premise_of_a_sequel(stage: Stage) -> str:
    last = f"In the last adventure: {stage.goal.text}. " if stage.goal else ""
    return f"{last}Some time has passed, and now the heroes must {_next_goal(stage)}."


def carried_over(stage: Stage) -> list[Note]:
    """The cast, what the heroes own and the loose threads. Hurts have healed, and the threat starts afresh."""
    goal = _next_goal(stage)
    threads = [note for note in stage.threads if note.name != goal and not note.name.startswith(TRAIL)]
    kept = [note for note in stage.notes.values() if note.memo.kind in ("place", "person", "thing")]
    threat = [stage.threat.having(clock=0)] if stage.threat else []
    notes = [Note.of("goal", goal, standing="here"), *threat, *kept, *threads]
    return [note.having(covers=None, mentions=(), source=None, pinned=False, by_person=True) for note in notes]


def _next_goal(stage: Stage) -> str:
    """A goal that was missed, a friend who was taken or a promise comes before a plain return match."""
    if (goal := stage.goal) and not goal.text.startswith("Achieved"):
        return goal.name
    pressing = [note for note in stage.threads if note.name.startswith(("free ", "win back "))] or stage.all("promise")
    return pressing[-1].name if pressing else REVENGE.format(threat=stage.threat.name if stage.threat else "the enemy")
