"""A whole game with the AI in every seat, at a real table, and with every word held to the built-in checks."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from narrator.core import Game, Refused, counted
from narrator.core.autoplay import MOVE_CAP
from narrator.evals import adventure
from narrator.evals.conduct import Grades, ungraded
from narrator.evals.grading.entailment import weigh
from narrator.evals.grading.local import grade_on_every_count
from narrator.evals.results import Report, ScenarioResult, StepResult, Take, Verdict
from narrator.evals.scenario import OwnWorld, Scenario, Script, Sitter, Step
from narrator.evals.stage import Stage, Wall
from narrator.evals.witness import Witness, exchange, transcript
from narrator.library.blame import blame
from narrator.library.catalogue import Catalogue
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.voices.prompting.prompter import Prompter

USUAL_PLAYERS = 3

Progress = Callable[[str], object]


def playtest(
    settings: Settings,
    slug: str,
    *,
    players: int | None = None,
    seed: int = 0,
    temperaments: Sequence[str] = (),
    premise: str = "",
    heroes: Sequence[str] = (),
    setting: str = "",
    most_moves: int = MOVE_CAP,
    graded: bool = False,
    progress: Progress = lambda news: None,
    prompter: Prompter | None = None,
) -> Report:
    """Seats beyond the `temperaments` given get the table's own. The game is not kept among the user's saves."""
    scenario = _all_ai(Catalogue(settings.own_games).rules(slug), players or len(heroes), seed, temperaments)
    if len(heroes) > len(scenario.seats):
        raise Refused(f"There are {len(heroes)} heroes for {counted(len(scenario.seats), 'player')}.")
    world = OwnWorld(premise=premise, characters=dict(zip(scenario.seats, heroes, strict=False)), setting=setting)
    scenario = scenario.model_copy(update={"world": world, "quick_start": bool(premise)})
    prompter, wall = replace(prompter or Prompter.from_settings(settings), hears_out=True), Wall()
    with (
        TemporaryDirectory(prefix="narrator-") as scratch,
        Lobby(
            replace(settings, data_dir=Path(scratch), database_url=None, games_dir=settings.own_games),
            prompter,
            background=False,
            wall=wall,
        ) as lobby,
        closing(Stage(lobby, wall, Script(scenario))) as stage,
    ):
        if prompter.model.status.state != "off":
            prompter.model.start()
            progress(prompter.model.status.detail)
            prompter.model.wait()
        if graded:
            weigh("Ready.", "Ready.")  # Better to find now than in mid-game that its model cannot be fetched.
        steps = _Playtest(stage, prompter, most_moves, grade_on_every_count if graded else ungraded, progress).play()
        cast = (f"{chair.name}, {chair.temperament}" for chair in stage.table.party.chairs if chair.temperament)
        about = "; ".join(cast)
        result = ScenarioResult(
            name=slug, game=slug, about=about, model=prompter.model.status.name, takes=[Take(steps=steps)]
        )
    return Report(scenarios=[result])


def _all_ai(rules: type[Game], players: int | None, seed: int, temperaments: Sequence[str]) -> Scenario:
    counts = rules.player_counts()
    players = players or min(max(USUAL_PLAYERS, len(temperaments), counts[0]), counts[-1])
    seats = [seat for seat in rules.seating(players) if seat != rules.narrator()]
    if len(temperaments) > len(seats):
        raise Refused(f"There are {len(temperaments)} temperaments for {counted(len(seats), 'player')}.")
    given = dict(zip(seats, temperaments, strict=False))
    sitters = {seat: Sitter(ai=True, temperament=given.get(seat, "")) for seat in seats}
    return Scenario(
        game=rules.slug, seed=seed, players=players, seats=sitters, quick_start=False, journal=True, steps=[]
    )


@dataclass
class _Playtest:
    stage: Stage
    prompter: Prompter
    most_moves: int
    grades: Grades
    progress: Progress

    def __post_init__(self) -> None:
        self._table = self.stage.table
        self._witness = Witness(self._table)
        self.prompter.on_call = self._witness.on_call
        self._announced = 0
        self._table.listen(self._announce)

    def play(self) -> list[StepResult]:
        steps: list[StepResult] = []
        verdict = None
        while verdict is None:
            step, verdict = self._stretch()
            steps.append(step)
        steps[-1].verdicts += [*adventure.verdicts(self._table), verdict]
        return steps

    def _stretch(self) -> tuple[StepResult, Verdict | None]:
        """As far as AI seats go before they would wait for a person, and the verdict if the playtest stops there."""
        happened, first = self._witness.start(), len(self._table.moves) + 1
        try:
            if self._table.begun:
                self.stage.perform(Step(play_on=1), ())
            else:
                self.stage.begin()
            self.stage.settle()
            verdict = self._verdict(moved=len(self._table.moves) >= first)
        except KeyboardInterrupt:  # What has been played may have taken an hour, so it is still reported.
            verdict = _unfinished("the playtest was interrupted")
        except Exception as error:
            verdict = _unfinished(f"the game crashed: {blame(error, Path(self._table.rules.slug))}")
        self._witness.finish()
        step = StepResult(
            title=f"Moves {first} to {len(self._table.moves)}" if happened.moves else "No further move",
            transcript=list(transcript(self._table, happened.entries)),
            calls=[exchange(call) for call in happened.calls if call.reply],
            verdicts=[each for speech in happened.speeches for each in speech.verdicts(self.grades)],
            speeches=len(happened.speeches),
            fallbacks=sum(bool(speech.stand_in) for speech in happened.speeches),
        )
        return step, verdict

    def _verdict(self, *, moved: bool) -> Verdict | None:
        match, status = self._table.match, self.prompter.model.status
        if status.state == "down":
            return Verdict(check="model", passed=False, why=f"the model stopped answering. {status.detail}")
        if match.over:
            return Verdict(check="ends", passed=True, why=f"it ended as “{match.game.ending}” after {match.step} moves")
        if not moved:
            return _unfinished("the game is stuck: it is not over, and it waits for no seat and no deadline")
        return _unfinished(f"it was still going after {match.step} moves") if match.step >= self.most_moves else None

    def _announce(self) -> None:
        for move in self._table.moves[self._announced :]:
            who = self._table.name_of(move.seat)
            doing = f"{who}: {move.label}" if who else "Time passes" if move.by == "clock" else "The game begins"
            self.progress(f"[{move.step}] {doing}")
        self._announced = len(self._table.moves)


def _unfinished(why: str) -> Verdict:
    return Verdict(check="ends", passed=False, why=why)
