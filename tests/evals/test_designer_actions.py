"""The handlers behind the designer's tab, called as the page calls them."""

import subprocess

import pytest
from starlette.requests import HTTPConnection

from narrator.evals.starter import write_game
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.table.commands.hosting import Begin
from narrator.ui import designer
from narrator.ui.access import Access
from narrator.ui.actions import Doing, act
from narrator.ui.visit import Site, Visit, Where

OPENING = "own:marsh/marsh-opening"


@pytest.fixture
def site(tmp_path):
    write_game("Marsh", tmp_path / "games")
    (tmp_path / "prompts").mkdir()
    settings = Settings(model="none", data_dir=tmp_path, games_dir=tmp_path / "games", prompts_dir=tmp_path / "prompts")
    with Lobby(settings, background=False) as lobby:
        yield Site(lobby, Access(), sharing=None)


def ask(site, do, token="", **args):
    request = HTTPConnection({"type": "http", "headers": [(b"host", b"127.0.0.1")], "client": ("127.0.0.1", 1)})
    return act(Visit(site, request, Where(token=token)), Doing(do=do, args=args))


def test_every_handler_refuses_whoever_lacks_the_passcode(site):
    host = site.lobby.open("marsh")
    host.send(Begin(quick=True))
    calls = {
        "designer_desk": {},
        "replay_scenarios": {"chosen": [OPENING]},
        "save_as_scenario": {"table": host.table.id},
    }
    assert "game: marsh" in ask(site, "save_as_scenario", table=host.table.id)["text"]
    site.access.exposed = True
    for do, args in calls.items():
        assert "passcode" in ask(site, do, host.token, **args)["refusal"]


def test_only_listed_scenarios_can_be_run(site):
    path = site.lobby.settings.games_dir / "marsh" / "marsh-opening.yaml"
    assert "no longer there" in ask(site, "replay_scenarios", chosen=[str(path)])["refusal"]


def test_a_run_that_fails_says_why(site):
    (site.lobby.settings.prompts_dir / "narator.md").write_text("Hello.")
    assert "no prompt has this name" in ask(site, "replay_scenarios", chosen=[OPENING])["refusal"]


def test_one_run_at_a_time_and_none_for_ever(site, monkeypatch):
    def run(command, **options):
        assert "under way" in ask(site, "replay_scenarios", chosen=[OPENING])["refusal"]
        raise subprocess.TimeoutExpired(command, options["timeout"])

    monkeypatch.setattr(designer.subprocess, "run", run)
    for _ in range(2):
        assert "was stopped" in ask(site, "replay_scenarios", chosen=[OPENING])["refusal"]


def test_a_game_that_is_deleted_or_not_begun_cannot_be_saved(site):
    assert "deleted" in ask(site, "save_as_scenario", table="0" * 16)["refusal"]
    assert "not begun" in ask(site, "save_as_scenario", table=site.lobby.open("marsh").table.id)["refusal"]
