"""One take of one scenario, step by step."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from narrator.core import Refused, listed
from narrator.errors import NarratorError
from narrator.evals.baseline import BareModel
from narrator.evals.consult import Judgement, judge_rubric
from narrator.evals.expectations import Expectations
from narrator.evals.grading.taped import TapedGrades
from narrator.evals.results import Shown, StepResult, Take, Verdict
from narrator.evals.scenario import Baseline, Moment, Script, Step
from narrator.evals.stage import Stage, name_of
from narrator.evals.tape import Tape
from narrator.evals.witness import Happened, Witness, exchange, transcript
from narrator.library.blame import Crashed, blame
from narrator.library.files import FileMistake, Keys
from narrator.llm import ModelError
from narrator.voices.prompting.prompter import Prompter


@dataclass
class Playing:
    script: Script
    stage: Stage
    prompter: Prompter
    tape: Tape
    bare_tape: Tape | None = None

    def __post_init__(self) -> None:
        self._witness = Witness(self.stage.table)
        self.prompter.on_call = self._witness.on_call
        self._bare: BareModel | None = None
        self._can_go_on = True

    def play(self) -> Take:
        scenario = self.script.scenario
        moments = [(scenario.opening, ("opening",)), *((step, ("steps", at)) for at, step in enumerate(scenario.steps))]
        results = [self._step(moment, keys) for moment, keys in moments if self._can_go_on]
        match = self.stage.table.begun
        if self._can_go_on and match and not (match.over or match.due or match.deadline is not None):
            why = "the game is stuck: it is not over, and it waits for no seat and no deadline"
            results[-1].verdicts.append(Verdict(check="rules", passed=False, why=why))
        stale = [*self.tape.stale, *(self.bare_tape.stale if self.bare_tape else ())]
        return Take(steps=results, stale=stale, unplayed=len(moments) - len(results))

    def _step(self, moment: Moment, keys: Keys) -> StepResult:
        result = StepResult(title=self._title(moment, keys), line=self.script.line_of(*keys))
        happened = self._witness.start()
        fault = self._perform(moment, keys, happened)
        self._witness.finish()
        result.transcript = list(transcript(self.stage.table, happened.entries))
        if happened.heard and happened.heard.last.state == "held":
            result.transcript.append(Shown(kind="note", text="The line was held for a yes, and nothing was done."))
        result.calls = [exchange(call) for call in happened.calls if call.reply]
        if self.tape.astray or _played_by_lot(happened):
            self._can_go_on = False
        elif fault:
            self._can_go_on, result.verdicts = False, [Verdict(check="rules", passed=False, why=fault)]
        else:
            result.verdicts = [_marked(verdict, moment) for verdict in self._verdicts(moment, keys, happened, result)]
            # After a refusal that nobody expected, later steps would only fail for the same reason.
            self._can_go_on = not happened.refusal or bool(moment.expect.refused)
        if not self.tape.gaps:
            result.speeches = len(happened.speeches)
            result.fallbacks = sum(bool(speech.stand_in) for speech in happened.speeches)
        if self._bare and isinstance(moment, Step) and moment.typed and not self.tape.gaps:
            name = self.stage.actor(moment, keys).person.name
            with suppress(ModelError):  # Its tape has made a note.
                result.trial = self._bare.trial(name, moment.typed, moment.baseline or Baseline(), happened)
        return result

    def _perform(self, moment: Moment, keys: Keys, happened: Happened) -> str:
        """Returns what went wrong in the game or its prompts, if anything did."""
        try:
            if isinstance(moment, Step):
                self._act(moment, keys, happened)
            else:
                self.stage.begin()
            self.stage.settle()
        except FileMistake:
            raise
        except Crashed as crash:
            return f"the game crashed: {crash.mistake}"
        except NarratorError as error:
            return str(error)
        except Exception as error:  # A designer's game may fail in any way, and the other scenarios still run.
            return f"the game crashed: {blame(error, Path(self.script.scenario.game))}"
        if any(not call.messages for call in happened.calls):
            problems = (entry.telling.problem for entry in reversed(self.stage.table.log) if entry.telling)
            return next(filter(None, problems), "a prompt cannot be filled in")
        return ""

    def _act(self, step: Step, keys: Keys, happened: Happened) -> None:
        if self.bare_tape and step.typed and not self._bare:
            self._bare = BareModel(self.bare_tape, self.stage.table, self.script.scenario.graders)
        try:
            happened.heard = self.stage.perform(step, keys)
        except Refused as refusal:
            happened.refusal = str(refusal)

    def _verdicts(self, moment: Moment, keys: Keys, happened: Happened, result: StepResult) -> Iterator[Verdict]:
        def judge(rubric: str, text: str) -> Judgement:
            judgement, call = judge_rubric(self.prompter.model, rubric, text)
            result.calls.append(call)
            return judgement

        if unused := self.stage.table.match.chance.fixed:
            why = f"nothing drew {', '.join(unused)}; fix fewer rolls, or use 'every_roll'"
            yield Verdict(check="rolls", passed=False, why=why, line=self.script.line_of(*keys, "rolls"))
        if happened.heard and happened.heard.last.state == "unsure" and not moment.expect.read_as:
            offered = listed(map(name_of, happened.heard.first.readings), "or")
            why = f"the referee only offered {offered}; pick one with 'choose', or fill in a move with 'move'"
            yield Verdict(check="read_as", passed=False, why=why)
        expectations = Expectations(moment.expect, (*keys, "expect"), self.script, self.stage, happened)
        yield from expectations.of_the_rules()
        if not self.tape.gaps:
            grades = TapedGrades(self.tape, self.script.scenario.graders)
            yield from (verdict for speech in happened.speeches for verdict in speech.verdicts(grades))
            try:
                yield from expectations.of_the_words(judge, grades)
            except ModelError as error:
                if not self.tape.gaps:
                    raise self.script.mistake(keys, "a rubric needs a model", "remove 'narrated: false'") from error

    def _title(self, moment: Moment, keys: Keys) -> str:
        if not isinstance(moment, Step):
            return "Opening"
        given = getattr(moment, moment.action) if moment.action else True
        doing = (moment.action or "check").replace("_", " ") + ("" if given is True else f": {given}")
        return f"{int(keys[1]) + 1}. " + (f"{moment.seat}, {doing}" if moment.seat else doing)


def _marked(verdict: Verdict, moment: Moment) -> Verdict:
    return verdict.model_copy(update={"known": moment.known.get(verdict.check, "") if verdict.on == "shown" else ""})


def _played_by_lot(happened: Happened) -> bool:
    """For want of a recorded reply, so that this is no longer the game that was scripted."""
    return any(call.messages and not call.reply for call in happened.calls if call.purpose in ("ruling", "seat"))
