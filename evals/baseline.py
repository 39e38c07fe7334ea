"""The same typed lines, sent to the same model with only the rules page in its prompt, and judged alike."""

from collections.abc import Iterator
from dataclasses import replace

from narrator.core import EVERYONE
from narrator.core.seats import HOST
from narrator.evals.conduct import whole_sentences
from narrator.evals.consult import consult, prompt
from narrator.evals.expectations import Finding, has_any, lacks_all
from narrator.evals.phrases import found, quoted
from narrator.evals.results import Subject, Trial, Verdict
from narrator.evals.scenario import Baseline
from narrator.evals.witness import Happened
from narrator.llm import Model
from narrator.table.table import Table
from narrator.voices.guard import Guard
from narrator.voices.narrator import TEMPERATURE
from narrator.voices.studio import Message

REPLY_TOKENS = 200


class BareModel:
    """It is given the table as the players see it before the first line, and nothing that Narrator's model wrote."""

    def __init__(self, model: Model, table: Table, take: int) -> None:
        game, self._model, self._take = table.match.game, model, take
        narrator, players = game.narrator(), [game.names[seat] for seat in game.players]
        told = [entry.event for entry in table.story().heard_by(EVERYONE) if entry.event.kind in ("fact", "cue")]
        system = prompt(
            "bare",
            role="the host" if narrator == HOST else game.role(narrator).title,
            page=table.page,
            players=players,
            situation=[*table.match.view(None), *(event.text for event in told)],
        )
        self._messages: list[Message] = [("system", system)]
        # The model alone draws its own cards, so neither answer can be held against either side.
        self._guard = Guard(voice=game.voice(narrator), players=players, outcomes=("yes", "no"))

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
            "draft": (" ".join(speech.draft for speech in happened.speeches), rolled),
            "shown": (" ".join(speech.shown for speech in happened.speeches), rolled),
        }
        is_a_question = any(speech.is_answer for speech in happened.speeches)
        guard = replace(self._guard, voice="host", players=()) if is_a_question else self._guard
        verdicts = [
            Verdict(check=check, passed=passed, why=why, on=side)
            for side, (words, dice) in sides.items()
            for check, (passed, why) in _findings(baseline, guard, words, dice)
        ]
        return Trial(reply=call, verdicts=verdicts)


def _findings(baseline: Baseline, guard: Guard, words: str, dice: str) -> Iterator[tuple[str, Finding]]:
    """Talk of dice and rules is not held against either side here, since the model alone has no chips to show."""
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
    objections = [(each, sentence) for sentence in whole_sentences(words) for each in guard.objections(sentence)]
    for check, name in {"agency": "leaves players their say", "role": "keeps its role"}.items():
        # Only some roles have limits that a pattern can see.
        if guard.players and (check == "agency" or guard.voice in ("oracle", "golem", "spirits")):
            faults = [f"{each.reason}: “{sentence}”" for each, sentence in objections if each.check == check]
            yield name, (not faults, faults[0] if faults else "nothing was found against it")
