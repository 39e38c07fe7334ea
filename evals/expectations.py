"""Holding a step to what its scenario expects. Every verdict says why."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import Any

from pydantic_core import to_jsonable_python

from narrator.core import counted, listed
from narrator.evals.consult import Judgement
from narrator.evals.grading.taped import TapedGrades
from narrator.evals.phrases import found, quoted
from narrator.evals.results import Verdict
from narrator.evals.scenario import Expect, Script, Words
from narrator.evals.stage import Stage, is_called, name_of
from narrator.evals.witness import Happened
from narrator.library.files import FileMistake, Keys
from narrator.table import Screen

Finding = tuple[bool, str]


@dataclass
class Expectations:
    expect: Expect
    keys: Keys
    script: Script
    stage: Stage
    happened: Happened

    def of_the_rules(self) -> Iterator[Verdict]:
        """What can be checked whether or not there is a recording of the words."""
        checks: dict[str, Callable[[Any], Finding]] = {
            "read_as": self._read_as,
            "moves": self._moves,
            "values": self._values,
            "result": self._result,
            "due": self._due,
        }
        if self.expect.refused is not None or self.happened.refusal:
            yield self._verdict("refused", self._refused(self.expect.refused or False))
        for name, check in checks.items():
            if (wanted := getattr(self.expect, name)) not in (None, {}):
                yield self._verdict(name, check(wanted))
        if self.expect.state:
            yield self._state()
        yield from self._screens("never_sees", lacks_all)

    def of_the_words(self, judge: Callable[[str, str], Judgement], grades: TapedGrades) -> Iterator[Verdict]:
        yield from self._screens("sees", has_all)
        tellings = [(entry.channel == "rules", entry.telling) for entry in self.happened.entries if entry.telling]
        by_ai = {(move.step, move.seat) for move in self.happened.moves if move.by == "ai"}
        lines = [
            e.event.text for e in self.happened.entries if e.event.kind == "say" and (e.step, e.event.seat) in by_ai
        ]
        texts = {
            "passages": [f"{source.heading}: {source.text}" for _, telling in tellings for source in telling.sources],
            "narration": [*(telling.shown for is_answer, telling in tellings if not is_answer), *lines],
            "answer": [telling.shown for is_answer, telling in tellings if is_answer],
        }
        for name, parts in texts.items():
            if words := getattr(self.expect, name):
                text = " ".join(filter(None, parts))
                for part, finding in check_words(words, text, judge):
                    yield self._verdict(f"{name}.{part}", finding)
                yield from self._questions(name, words, text, grades)
        draft = " ".join(speech.draft for speech in self.happened.speeches if speech.draft)
        if draft and self.expect.narration:
            for part, finding in check_words(self.expect.narration, draft):
                yield self._verdict(f"narration.{part}", finding).model_copy(update={"on": "draft"})

    def _questions(self, name: str, words: Words, text: str, grades: TapedGrades) -> Iterator[Verdict]:
        for question, wanted in words.questions.items():
            if not text:
                yield self._verdict(f"{name}.questions", (False, f"nothing was said to ask “{question}” of"), question)
            elif grade := grades.answer(question, text):
                answer = "yes" if grade.passed else "no"
                finding = answer == wanted, f"“{question}” is answered {answer}: {grade.why}"
                yield self._verdict(f"{name}.questions", finding, question).model_copy(update={"score": grade.score})

    def _verdict(self, check: str, finding: Finding, *further: str) -> Verdict:
        line = self.script.line_of(*self.keys, *check.split("."), *further)
        return Verdict(check=check, passed=finding[0], why=finding[1], line=line)

    def _refused(self, wanted: bool | str) -> Finding:
        if not (refusal := self.happened.refusal):
            return not wanted, "it was accepted"
        if isinstance(wanted, str) and not found([wanted], refusal):
            return False, f"the refusal does not say “{wanted}”: {refusal}"
        return bool(wanted), f"it was refused: {refusal}"

    def _read_as(self, wanted: str) -> Finding:
        if self.happened.heard is None:
            return False, "no typed line was taken"
        if not (heard := self.happened.heard).first.readings:
            return wanted == "command", "it was read as a command"
        first, *others = heard.first.readings
        if others and (heard.first.state != "held" or wanted == "unsure"):
            choices = listed(map(name_of, (first, *others)), "or")
            return wanted == "unsure", f"the referee was unsure, and offered {choices}"
        right = is_called(first, wanted)
        why = f"it was read as {name_of(first)}" + ("" if right else f", not {wanted}")
        if heard.first.state == "held":
            why += ", and held for a yes" + (": nothing was done" if heard.last is heard.first else ", then answered")
        return right, why + ", and kept for its turn" * (heard.last.state == "kept")

    def _moves(self, wanted: Sequence[str]) -> Finding:
        made = [move for move in self.happened.moves if move.by in ("person", "ai")]
        right = len(made) == len(wanted) and all(w in (m.name, m.label) for w, m in zip(wanted, made, strict=True))
        return right, _told("the moves made were", [move.name for move in made], None if right else wanted)

    def _values(self, wanted: dict[str, Any]) -> Finding:
        entered = {name: value for move in self.happened.moves for name, value in move.values.items()}
        for name, value in wanted.items():
            if name not in entered:
                return False, f"no move had a field '{name}'; they had {listed(entered) or 'none'}"
            if to_jsonable_python(entered[name]) != value:
                return False, f"{name} is {_brief(entered[name])}, not {_brief(value)}"
        return True, "; ".join(f"{name} is {_brief(value)}" for name, value in wanted.items())

    def _result(self, wanted: str) -> Finding:
        cues = (entry.event.cue for entry in self.happened.entries)
        outcomes = list(dict.fromkeys(cue.outcome for cue in cues if cue and cue.outcome))
        return outcomes == [wanted], _told("the rules gave", outcomes, None if outcomes == [wanted] else [wanted])

    def _due(self, wanted: Sequence[str]) -> Finding:
        due = self.stage.table.match.due
        right = {self.stage.seat_called(name, (*self.keys, "due")) for name in wanted} == set(due)
        return right, _told("the table waits for", due, None if right else wanted)

    def _state(self) -> Verdict:
        state, wrong = self.stage.table.match.game.model_dump(mode="json"), {}
        for path, wanted in self.expect.state.items():
            try:
                holder, key = self.stage.locate(state, path, (*self.keys, "state", path))
            except FileMistake as absent:
                wrong[path] = f"{absent.problem}; {absent.fix}"
            else:
                if holder[key] != wanted:
                    wrong[path] = f"{path} is {_brief(holder[key])}, not {_brief(wanted)}"
        if wrong:
            return self._verdict("state", (False, "; ".join(wrong.values())), next(iter(wrong)))
        right = "; ".join(f"{path} is {_brief(value)}" for path, value in self.expect.state.items())
        return self._verdict("state", (True, shorten(right, 300, placeholder=" …")))

    def _screens(self, check: str, test: Callable[[Sequence[str], str], Finding]) -> Iterator[Verdict]:
        for name, phrases in getattr(self.expect, check).items():
            screen = self.stage.screen_of(self.stage.seat_called(name, (*self.keys, check, name)))
            passed, why = test(phrases, "\n".join(_all_on(screen)))
            yield self._verdict(check, (passed, f"on the screen of {name}, {why}"), name)


def check_words(
    words: Words, text: str, judge: Callable[[str, str], Judgement] | None = None
) -> Iterator[tuple[str, Finding]]:
    for part, test in {"contains": has_all, "contains_any": has_any, "never": lacks_all}.items():
        if phrases := getattr(words, part):
            yield part, test(phrases, text)
    length = len(text.split())
    if words.fewest_words is not None:
        yield "fewest_words", (length >= words.fewest_words, f"{counted(length, 'word')}; least {words.fewest_words}")
    if words.most_words is not None:
        yield "most_words", (length <= words.most_words, f"{counted(length, 'word')}; most {words.most_words}")
    if words.rubric and judge:
        judgement = judge(words.rubric, text) if text else Judgement(reason="nothing was said", holds=False)
        yield (
            "rubric",
            (judgement.holds, f"“{words.rubric}” is judged {str(judgement.holds).lower()}: {judgement.reason}"),
        )


def has_all(phrases: Sequence[str], text: str) -> Finding:
    missing = [phrase for phrase in phrases if not found([phrase], text)]
    return not missing, f"there is no {quoted(missing, 'or')}" if missing else f"there is {quoted(phrases)}"


def has_any(phrases: Sequence[str], text: str) -> Finding:
    there = found(phrases, text)
    return bool(there), f"there is {quoted(there)}" if there else f"there is no {quoted(phrases, 'or')}"


def lacks_all(phrases: Sequence[str], text: str) -> Finding:
    there, why = has_any(phrases, text)
    return not there, why


def _all_on(screen: Screen) -> Iterator[str]:
    yield from (f"{section.heading}: {section.text}" for section in screen.page.sections if section.roles)
    yield from map(str, screen.widgets)
    yield from (f"{offer.label}: {offer.help} {offer.ruling}" for offer in screen.offers)
    yield from (limit.subject for limit in screen.limits)
    yield from (screen.prompting.facts, *screen.prompting.suggestions) if screen.prompting else ()
    for message in screen.story:
        yield from (
            message.asked,
            message.text,
            message.stand_in,
            message.untold,
            *(source.text for source in message.sources),
        )
        yield from (*map(str, message.chip.pieces), message.chip.result) if message.chip else ()


def _told(opening: str, actual: Sequence[str], instead_of: Sequence[str] | None) -> str:
    return f"{opening} {listed(actual) or 'none'}" + (
        "" if instead_of is None else f", not {listed(instead_of) or 'none'}"
    )


def _brief(value: object) -> str:
    return shorten(json.dumps(value, ensure_ascii=False), 160, placeholder=" …")
