"""Running scenarios. One lobby and one throwaway database serve a whole run."""

import re
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from narrator.errors import NarratorError
from narrator.evals.grading.choice import open_grader
from narrator.evals.playing import Playing
from narrator.evals.recording import Recording
from narrator.evals.results import Report, ScenarioResult, Take
from narrator.evals.scenario import Scenario, Script, find_scenarios, load
from narrator.evals.stage import Stage, Wall
from narrator.evals.tape import Live, Tape, TapedLookups, TapedModel
from narrator.library.files import FileMistake
from narrator.llm import ModelError
from narrator.llm.model import NoModel
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.voices.prompting.prompter import Prompter

BARE = "bare"


class Runner:
    """With `record`, what a recording lacks is asked of the model in `settings`. Without, that model is ignored.

    `label` names a second set of recordings, for another model or other prompts. `bare` also puts each typed line of a
    scenario that has a `baseline` to the model alone. `grader` names a chat model to grade with, in place of the local
    graders.
    """

    def __init__(
        self,
        settings: Settings | None = None,
        *,
        record: bool = False,
        repeat: int = 1,
        label: str = "",
        bare: bool = False,
        grader: str | None = None,
        grader_url: str | None = None,
        progress: Callable[[str], object] = lambda news: None,
    ) -> None:
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,40}", label) or label == BARE:
            raise NarratorError(f"A label is up to 40 letters, digits and dashes, and not '{BARE}'.")
        if (grader or grader_url) and not record:
            raise NarratorError("Grades are replayed from the recording, so --grader goes with --record.")
        self._settings = settings = settings or Settings()
        self._repeat, self._label, self._bare, self._progress = repeat, label, bare, progress
        self._wall = Wall()
        self._prompter = replace(Prompter.from_settings(replace(settings, model="none")), hears_out=True)
        with ExitStack() as opened:
            folder = Path(opened.enter_context(TemporaryDirectory(prefix="narrator-")))
            scratch = replace(settings, data_dir=folder, database_url=None, games_dir=settings.own_games)
            self._lobby = opened.enter_context(Lobby(scratch, self._prompter, background=False, wall=self._wall))
            live = Live(
                settings, progress, opened.enter_context(open_grader(settings, grader, grader_url)), bool(grader)
            )
            self._live = opened.enter_context(closing(live)) if record else None
            self._opened = opened.pop_all()

    def run(self, paths: Iterable[Path | str] = (), *, strict: bool = False) -> Report:
        """The scenarios in these files and folders, or else the bundled ones."""
        found, results = find_scenarios(paths), []
        for number, (name, path) in enumerate(found.items(), 1):
            self._progress(f"[{number}/{len(found)}] {name}")
            results.append(self.run_file(path, name))
        return Report(label=self._label, strict=strict, scenarios=results)

    def run_file(self, path: Path, name: str = "") -> ScenarioResult:
        result = ScenarioResult(name=name or path.stem, path=str(path))
        try:
            script = load(path)
            has_baseline = self._bare and any(step.baseline for step in script.scenario.steps)
            bare = Recording.beside(path, self._label, BARE) if has_baseline else None
            return self._run(script, result, Recording.beside(path, self._label), bare)
        except FileMistake as mistake:
            return result.model_copy(update={"mistake": str(mistake)})

    def run_scenario(self, scenario: Scenario, name: str) -> ScenarioResult:
        """A scenario with no file. If it needs a model this runner must record, but the recording is not kept."""
        return self._run(Script(scenario), ScenarioResult(name=name), Recording(None), None)

    def close(self) -> None:
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _run(
        self, script: Script, result: ScenarioResult, recording: Recording, bare: Recording | None
    ) -> ScenarioResult:
        scenario = script.scenario
        recordings = [recording, *filter(None, [bare])]
        if self._live and scenario.needs_model:
            for each in recordings:
                _claim(each, self._live.name)
        takes = [
            self._take(script, recording, bare, take) for take in range(self._repeat if scenario.needs_model else 1)
        ]
        if self._live and not any(take.stale or take.unplayed for take in takes):
            for each in recordings:
                each.prune(len(takes))
        model = recording.model if scenario.needs_model else "none"
        return result.model_copy(
            update={"game": scenario.game, "about": scenario.about, "model": model, "takes": takes}
        )

    def _take(self, script: Script, recording: Recording, bare: Recording | None, take: int) -> Take:
        tape, prompter = Tape(recording, take, self._live), self._prompter
        with closing(Stage(self._lobby, self._wall, script)) as stage:
            prompter.model = TapedModel(tape) if script.scenario.needs_model else NoModel()
            prompter.lookups, prompter.take = TapedLookups(tape, stage.table.page, self._settings), take
            return Playing(script, stage, prompter, tape, Tape(bare, take, self._live) if bare else None).play()


def _claim(recording: Recording, model: str) -> None:
    """A recording holds one model's replies, and is too slow to make to be replaced by accident."""
    if recording.replies and recording.model != model:
        raise ModelError(
            f"{recording.path} was recorded with {recording.model}, not {model}. "
            "Give --label to keep the two apart, or delete that file."
        )
    recording.model = model
