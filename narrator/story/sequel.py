"""What a finished adventure hands on to the next."""

from narrator.story.stage import TRAIL, Note, Stage

REVENGE = "stop {threat} from striking back"


def premise_of_a_sequel(stage: Stage) -> str:
    verb = "managed" if stage.is_won else "set out"
    last = f"Last time, the heroes {verb} to {stage.goal.name}. " if stage.goal else ""
    return f"{last}Some time has passed, and now they must {_next_goal(stage)}."


def carried_over(stage: Stage) -> list[Note]:
    """The cast, what the heroes own and the loose threads. It starts back where the last one did, with hurts healed."""
    goal = _next_goal(stage)
    threads = [note for note in stage.threads if note.name != goal and not note.name.startswith(TRAIL)]
    been = (stage.notes[key] for key in stage.seen)
    home = [note.having(standing="here") for note in been if note in stage.all("place")][:1]
    foes = (note.changed(standing="away") for note in stage.present if note.memo.stance == "foe")
    kept = [
        note for note in stage.after([*home, *foes]).notes.values() if note.memo.kind in ("place", "person", "thing")
    ]
    threat = [stage.threat.having(clock=0)] if stage.threat else []
    notes = [Note.of("goal", goal, standing="here"), *threat, *kept, *threads]
    return [note.having(covers=None, mentions=(), source=None, pinned=False, by_person=True) for note in notes]


def _next_goal(stage: Stage) -> str:
    """A goal that was missed, a friend who was taken or a promise comes before a plain return match."""
    if (goal := stage.goal) and not stage.is_won:
        return goal.name
    pressing = [note for note in stage.threads if note.name.startswith(("free ", "win back "))] or stage.all("promise")
    return pressing[-1].name if pressing else REVENGE.format(threat=stage.threat.name if stage.threat else "the enemy")
