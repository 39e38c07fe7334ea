"""A stuck or crashed random game, saved as a scenario that fails until the game is mended."""

from itertools import count
from pathlib import Path

from narrator.core import Game
from narrator.core.autoplay import stand_ins
from narrator.evals.capture import scenario_of_steps
from narrator.evals.scenario import Expect, Scenario, Sitter, Step
from narrator.evals.simulation import Mishap, Run
from narrator.evals.writing import as_yaml


def save_case(rules: type[Game], mishap: Mishap, folder: Path) -> Path:
    """An earlier file is never replaced, since the designer may have added to it."""
    scenario = _scenario(Run.play(rules, mishap.players, mishap.seed))
    scenario.about = f"Random play {'got stuck' if mishap.kind == 'stuck' else 'crashed'} here: {mishap.problem}"
    text = as_yaml(scenario.as_data()).encode()
    paths = (folder / f"{rules.slug}-{mishap.kind}-{number}.yaml" for number in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == text)
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text)
    return path


def _scenario(run: Run) -> Scenario:
    if run.start is None:
        seats = {seat: Sitter(name=name) for seat, name in stand_ins(run.rules, run.players).items()}
        return Scenario(game=run.rules.slug, seed=run.seed, seats=seats, quick_start=False, steps=[])
    scenario = scenario_of_steps(run.start, run.steps, then=run.attempt)
    if run.crash and not run.attempt:
        scenario.steps.append(Step(wait="deadline"))
    elif not run.crash and scenario.steps:
        scenario.steps[-1].expect = Expect()  # The stuck state is the one thing that a mended game will not reach.
    return scenario
