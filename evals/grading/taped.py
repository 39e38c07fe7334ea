"""Grades from a recording. Only a run that records asks a grader, and none of this calls the model under test."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from narrator.errors import NarratorError
from narrator.evals.grading.grades import Count, Grade, Grader, applies
from narrator.evals.occasion import Occasion
from narrator.evals.recording import Graded
from narrator.evals.tape import Tape, digest

_UNTOLD = Grade(score=0, why="the model told nothing, so the plain sentence stood in")


@dataclass(frozen=True)
class TapedGrades:
    """What is not recorded is left out, and makes the take stale."""

    tape: Tape
    counts: Sequence[Count]

    def __call__(self, passage: str, occasion: Occasion) -> dict[Count, Grade]:
        counts = [count for count in self.counts if applies(count, occasion)]
        if not passage:
            return {"line": _UNTOLD} if "line" in counts else {}
        return {count: grade for count in counts if (grade := self._grade(count, passage, occasion))}

    def answer(self, question: str, passage: str) -> Grade | None:
        return self._recorded(question, digest(passage), lambda grader: grader.answer(question, passage))

    def _grade(self, count: Count, passage: str, occasion: Occasion) -> Grade | None:
        of = digest([passage, occasion.model_dump(mode="json", exclude_defaults=True)])
        return self._recorded(count, of, lambda grader: grader.grade(count, passage, occasion))

    def _recorded(self, asked: str, of: str, ask: Callable[[Grader], Grade]) -> Grade | None:
        recording, live = self.tape.recording, self.tape.live
        graded = next((each for each in reversed(recording.grades) if (each.asked, each.of) == (asked, of)), None)
        if live and (graded is None or (live.regrades and graded.by != live.grader.name)):
            try:
                grade = ask(live.grader)
            except NarratorError as error:
                self.tape.note(f"the grader failed, so the recording stops here. {error}")
                self.tape.live = None
                return None
            recording.grades.append(graded := Graded(asked=asked, of=of, by=live.grader.name, **dict(grade)))
            recording.save()
        if graded is None:
            self.tape.note("a passage has not been graded; run with --record")
            return None
        recording.used.append(graded)
        return Grade(score=graded.score, why=graded.why)
