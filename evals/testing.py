"""Scenarios under pytest, one test each:

from narrator.evals.testing import scenario_tests
test_scenario = scenario_tests("scenarios")
"""

import warnings
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pytest

from narrator.evals.runner import Runner
from narrator.evals.scenario import find_scenarios
from narrator.settings import Settings


def scenario_tests(
    *paths: Path | str,
    games_dir: Path | str | None = None,
    prompts_dir: Path | str | None = None,
    label: str = "",
    strict: bool = True,
) -> Callable[[Path], None]:
    """A known failure is an expected one. A stale scenario fails or, without `strict`, is skipped."""
    found, given = find_scenarios(paths), Settings()
    settings = replace(
        given,
        games_dir=Path(games_dir) if games_dir else given.games_dir,
        prompts_dir=Path(prompts_dir) if prompts_dir else given.prompts_dir,
    )

    @pytest.mark.parametrize("path", found.values(), ids=list(found))
    def test_scenario(path: Path) -> None:
        with Runner(settings, label=label) as runner:
            result = runner.run_file(path)
        for check in result.mended:
            warnings.warn(f"{path}: marked as a known failure, but passes: {check}", stacklevel=1)
        complaints = "\n".join(result.complaints())
        if result.status == "known":
            pytest.xfail(complaints)
        if result.status == "stale" and not strict:
            pytest.skip(complaints)
        if result.status != "passed":
            pytest.fail(complaints, pytrace=False)

    return test_scenario
