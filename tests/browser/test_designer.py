from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from narrator.evals.runner import Runner
from narrator.evals.starter import write_game
from narrator.settings import Settings
from support.browser import Player, Server


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    scenario = write_game("Marsh Lights", folder).files[-1]
    wrong = scenario.read_text().replace("miles: 2", "miles: 9").replace("about: ", "about: <img src=x> ")
    scenario.with_name("wrong.yaml").write_text(wrong)
    write_game("Night Train", folder, "binary-trinity")
    write_game("Broken", folder).files[1].write_text("import os\nthis is not Python\n")
    return folder


@pytest.fixture(scope="module")
def designer(browser, games, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), model="none", games_dir=str(games)) as server, ExitStack() as pages:
        yield lambda: pages.enter_context(closing(Player(browser, server.url)))


def test_own_games_are_in_the_library_and_a_broken_one_says_where(designer):
    player = designer()
    expect(player["broken-games"]).to_contain_text("broken.py:2")
    player.quick_start("night-train")
    expect(player.page.locator("#story")).to_contain_text("The express is bound for")


def test_the_host_runs_scenarios_and_reads_the_report(designer):
    player = designer()
    player["tab-designer"].click()
    player["tick-none"].click()
    player["replay"].click()
    expect(player["refusal"]).to_contain_text("Tick at least one")
    player.check_access()
    for name in ("marsh-lights-opening", "wrong"):
        player["scenario"].filter(has_text=name).click()
    player["replay"].click()
    report = player["report"].content_frame
    expect(report.locator(".badge")).to_have_text(["passed", "failed"])
    expect(report.locator(".verdicts .failed")).to_contain_text("state")
    expect(player["designer"]).to_contain_text("<img src=x>")
    with player.page.expect_download() as download:
        player["keep-report"].click()
    assert "<b>wrong</b>" in Path(download.value.path()).read_text()
    player["scenario"].filter(has_text="wrong").click()
    player["replay"].click()
    expect(report.locator(".badge")).to_have_text(["passed"])
    expect(report.locator(".badge")).to_be_visible()
    assert not player.errors


def test_the_host_writes_simulates_and_plays_a_rulebook(designer, games):
    player = designer()
    player["tab-designer"].click()
    player["new-name"].fill("Salt Road")
    player["start-draft"].click()
    expect(player["verdict"]).to_contain_text("No mistakes")
    expect(player["edit-page"]).to_be_hidden()
    text = player["edit-rules"].input_value()
    player["edit-rules"].fill(text.replace("risky:", "riskey:"))
    player.page.reload()
    expect(player["mistake"]).to_contain_text("did you mean 'risky'?")
    player["mistake"].get_by_role("button").click()
    player.page.keyboard.insert_text("        risky: true")
    expect(player["edit-rules"]).to_have_value(text)
    expect(player["verdict"]).to_contain_text("No mistakes")
    player["simulate-draft"].click()
    expect(player["plots"]).to_contain_text("attempt: the roll on line")
    player.check_access()

    player["play-draft"].click()
    expect(player.offer("attempt")).to_contain_text("Try something")
    player.to_library()
    player["tab-designer"].click()
    player["edit-rules"].fill(text.replace("- say: deed", "- say: 1 / steps").replace("Try something", "Chance it"))
    player["play-draft"].click()
    expect(player.offer("attempt")).to_contain_text("Chance it")
    player.fill_in(player.offer("attempt")).click()
    expect(player["crash"]).to_contain_text("salt-road.yaml:")
    assert "Chance it" in (games / "salt-road" / "salt-road.yaml").read_text()
    assert not player.errors


def test_a_played_game_downloads_as_a_scenario_that_passes(designer, games, tmp_path):
    player = designer().quick_start("marsh-lights")
    player.make(player.offer("give_up"))
    player.to_library()
    player["tab-designer"].click()
    with player.page.expect_download() as download:
        player["save-scenario"].first.click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert "move: give_up" in saved.read_text()
    with Runner(Settings(data_dir=tmp_path, games_dir=games)) as runner:
        result = runner.run_file(saved)
    assert result.status == "passed"
    assert result.checks.of
