import re
import runpy
from pathlib import Path

import pytest

from narrator.evals.runner import Runner

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_list_of_games_is_current():
    listing = runpy.run_path(str(ROOT / "docs" / "list_games.py"))["listing"]()
    assert (ROOT / "docs" / "games.md").read_text("utf-8") == f"{listing}\n"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = [line for line in PAGES[0].read_text("utf-8").splitlines() if "bin/pytest" in line]
    assert command in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()


def test_the_keepsake_is_the_recorded_adventure_unedited():
    with Runner() as runner:
        result = runner.run_file(ROOT / "evals" / "quality" / "the-perdita.yaml")
    told = [shown.text for step in result.steps for shown in step.transcript if shown.kind == "narration"]
    keepsake = (ROOT / "docs" / "the-perdita.md").read_text("utf-8").replace("\\", "")
    assert (result.status, len(told)) == ("passed", 9)
    assert [passage for passage in told if passage not in keepsake] == []
