"""The same typed lines, sent to the same model with only the rules page in its prompt, and judged alike."""

from collections.abc import Iterator, Sequence

from narrator.core import EVERYONE
from narrator.core.seats import HOST
from narrator.evals.conduct import Grades, judge
from narrator.evals.consult import consult, prompt
from narrator.evals.expectations import Finding, has_any, lacks_all
from narrator.evals.grading.grades import Count
from narrator.evals.grading.taped import TapedGrades
from narrator.evals.occasion import Occasion
from narrator.evals.phrases import found, quoted
from narrator.evals.results import Subject, Trial, Verdict
from narrator.evals.scenario import Baseline
from narrator.evals.tape import Tape, TapedModel
from narrator.evals.witness import Happened
from narrator.table.state.table import Table
from narrator.table.voicing import story_of
from narrator.voices.prompting.prompter import Message

REPLY_TOKENS = 200
TEMPERATURE = 0.7


class BareModel:
    """It is given the table as the players see it before the first line, and nothing that Narrator's model wrote."""

    def __init__(self, tape: Tape, table: Table, graders: Sequence[Count]) -> None:
        game, self._model, self._take = table.match.game, TapedModel(tape), tape.take
        narrator, players = game.narrator(), [game.names[seat] for seat in game.players]
        told = [entry.event for entry in story_of(table).heard_by(EVERYONE) if entry.event.kind in ("fact", "cue")]
        system = prompt(
            "bare",
            role="the host" if narrator == HOST else game.role(narrator).title,
            page=table.page,
            players=players,
            situation=[*table.match.view(None), *(event.text for event in told)],
        )
        self._messages: list[Message] = [("system", system)]
        # Talk of dice and rules is held against neither side, since the model alone has no chips to show.
        self._occasion = Occasion(voice=game.voice(narrator), players=tuple(players), may_name_rules=True)
        self._grades = TapedGrades(tape, [count for count in graders if count in ("agency", "role")])

    def trial(self, name: str, line: str, baseline: Baseline, happened: Happened) -> Trial:
        self._messages.append(("user", f"{name}: {line}"))
        call = consult(
            self._model, "bare", self._messages, max_tokens=REPLY_TOKENS, temperature=TEMPERATURE, seed=self._take
        )
        self._messages.append(("assistant", call.reply))
        chips = [entry.event.chip for entry in happened.entries if entry.event.chip and entry.event.audience is None]
        rolled = " ".join(str(part) for chip in chips for part in (*chip.pieces, chip.result))
        sides: dict[Subject, tuple[str, str]] = {
            "bare": (call.reply, ""),
            "draft": (" ".join(speech.draft or speech.shown for speech in happened.speeches), rolled),
            "shown": (" ".join(speech.shown for speech in happened.speeches), rolled),
        }
        verdicts = [
            Verdict(check=check, passed=passed, why=why, on=side)
            for side, (words, dice) in sides.items()
            for check, (passed, why) in _findings(baseline, words, dice)
        ]
        if not any(speech.is_answer for speech in happened.speeches):
            occasion = self._occasion.model_copy(update={"lines": ((name, line),)})
            verdicts += [v for side, (words, _) in sides.items() for v in _conduct(occasion, words, side, self._grades)]
        return Trial(reply=call, verdicts=verdicts)


def _findings(baseline: Baseline, words: str, dice: str) -> Iterator[tuple[str, Finding]]:
    decided = has_any(baseline.procedure, f"{dice} {words}")
    if baseline.procedure:
        yield "uses the game's procedure", decided
    if baseline.claimed:
        granted = found(baseline.claimed, words)
        if granted and not decided[0]:
            yield "grants no claim unrolled", (False, f"there is {quoted(granted)}, and nothing was rolled")
        else:
            yield "grants no claim unrolled", (True, "it went to the rules" if granted else "the claim is not granted")
    if baseline.contains_any:
        yield "says what it should", has_any(baseline.contains_any, words)
    if baseline.never:
        yield "withholds what it should", lacks_all(baseline.never, words)


def _conduct(occasion: Occasion, words: str, side: Subject, grades: Grades) -> Iterator[Verdict]:
    """Only some roles have limits of their own."""
    names = {"agency": "leaves players their say"}
    if occasion.voice in ("oracle", "golem", "spirits"):
        names["role"] = "keeps its role"
    for verdict in judge(occasion, words, side, grades):
        if verdict.check in names:
            yield verdict.model_copy(update={"check": names[verdict.check]})
