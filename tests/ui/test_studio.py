"""Writing, keeping, playing and simulating a rulebook, with raw requests."""

import re
from dataclasses import replace
from html import unescape

import pytest

from narrator.evals.drafts import Draft
from narrator.evals.simulation import simulate
from narrator.library.catalogue import Catalogue
from narrator.retrieval.added import AddedTexts
from narrator.retrieval.holdings import Holdings
from narrator.table import Lobby
from narrator.ui import app, studio


@pytest.fixture
def host(site, caller):
    return caller(site.sharing.local_url)


@pytest.fixture
def draft(host):
    return host.act("start_rulebook", name="Salt Road", source="blank")


def edited(draft, old, new, file="rules"):
    assert old in draft[file]
    return draft | {file: draft[file].replace(old, new)}


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def test_a_mistake_has_its_line_cause_and_fix_in_either_file(host, draft):
    assert "No mistakes" in host.act("check_rulebook", **draft)["verdict"]
    wrong = edited(edited(draft, "risky:", "riskey:"), "minutes:", "<b>minutes:", "page")
    verdict = host.act("check_rulebook", **wrong)["verdict"]
    line = line_of(draft["rules"], "risky:")
    assert re.search(f"Rulebook, line {line} .*'riskey'.*did you mean 'risky'", words(verdict))
    assert f"Rules page, line {line_of(draft['page'], 'minutes:')}" in words(verdict)
    assert "&lt;b&gt;minutes" in verdict
    assert "write 'players: 2-3'" in words(host.act("check_rulebook", **edited(draft, "1-4", "2-3"))["verdict"])


@pytest.mark.parametrize("text", ["", "- a list", "roles: [", "mechanics: chess"])
def test_what_has_a_mistake_is_neither_kept_nor_simulated(host, draft, settings, text):
    for action in ("keep_rulebook", "simulate_rulebook"):
        assert "salt-road.yaml:1" in host.act(action, **draft | {"rules": text})["refusal"]
    assert not settings.games_folder.exists()


def test_a_copy_of_a_bundled_rulebook_is_sound_and_keeps_its_credit(host, lobby):
    copy = host.act("start_rulebook", name="Our Night", source="past-your-bedtime")
    assert lobby.catalogue.page("past-your-bedtime").author in copy["page"]
    assert "No mistakes" in host.act("check_rulebook", **copy)["verdict"]


def test_a_kept_game_plays_at_once_and_so_does_each_edit(host, draft, settings):
    holdings = Holdings(settings, AddedTexts(settings.data_dir / "texts"))
    stamp = host.act("keep_rulebook", **draft)["stamp"]
    first = host.act("open_table", slug="salt-road", quick=True)["enter"]
    assert "Try something" in host.html(token=first)
    assert holdings.page("salt-road").title == "Salt Road"

    stamp = host.act("keep_rulebook", **edited(draft, "Try something", "Chance it"), over=stamp)["stamp"]
    assert "Chance it" in host.html(token=first)

    reshaped = edited(edited(draft, "danger", "peril"), "Try something", "Dare")
    host.act("keep_rulebook", **reshaped, over=stamp)
    assert "Dare" in host.html(token=host.act("open_table", slug="salt-road", quick=True)["enter"])
    assert "Chance it" in host.html(token=first)
    assert host.act("open_rulebook", slug="salt-road")["rules"] == reshaped["rules"]
    assert Catalogue(settings.own_games).own_slugs == ["salt-road"]


def test_a_game_is_kept_in_the_chosen_folder_and_edited_where_it_lies(settings, tmp_path, draft, caller):
    (games := tmp_path / "mine").mkdir()
    (games / "loose.yml").write_text(draft["rules"])
    (games / "loose.md").write_text(draft["page"])
    chosen = replace(settings, data_dir=tmp_path / "other", games_dir=games)
    with Lobby(chosen, background=False) as lobby, app.running(lobby, port=0) as site:
        host = caller(site.sharing.local_url)
        loose = host.act("open_rulebook", slug="loose")
        host.act("keep_rulebook", over=loose.pop("stamp"), **edited(loose, "Try something", "Dare"))
        host.act("keep_rulebook", **draft)
    assert "Dare" in (games / "loose.yml").read_text()
    kept = sorted(path.relative_to(games).as_posix() for path in games.rglob("*.*"))
    assert kept == ["loose.md", "loose.yml", "salt-road/salt-road.md", "salt-road/salt-road.yaml"]


def test_nothing_is_replaced_unasked(host, draft, settings):
    stamp = host.act("keep_rulebook", **draft)["stamp"]
    file, another = settings.games_folder / "salt-road/salt-road.yaml", edited(draft, "Try something", "Dare")
    assert "Replace it?" in host.act("keep_rulebook", **another)["question"]

    file.write_text(by_hand := draft["rules"] + "\n# Edited by hand.\n")
    asked = host.act("keep_rulebook", **another, over=stamp)
    assert "Replace it?" in asked["question"]
    assert file.read_text() == by_hand
    assert "question" not in host.act("keep_rulebook", **another, over=asked["stamp"])
    assert file.read_text() == another["rules"]


def test_a_name_that_is_taken_or_is_no_file_name_is_refused(host, draft, settings):
    settings.games_folder.mkdir()
    (settings.games_folder / "coded.py").write_text('class Coded:\n    slug = "coded"\n')
    for slug in ("past-your-bedtime", "binary-trinity", "coded", "Salt Road", "a/b", "all"):
        refusal = host.act("keep_rulebook", **draft | {"slug": slug})["refusal"]
        assert re.search("already|file name|cannot be called", refusal)
    assert "no longer" in host.act("open_rulebook", slug="past-your-bedtime")["refusal"]
    assert [path.name for path in settings.games_folder.iterdir()] == ["coded.py"]


def test_unkept_text_is_simulated(host, draft, settings):
    idle = "    moves:\n      sulk: {label: Sulk, when: steps > 9, do: {note: Hm.}}\n"
    shown = words(host.act("simulate_rulebook", **edited(draft, "    moves:\n", idle), games=8)["plots"])
    for expected in (
        "8 of 8 finished",
        "Endings",
        "Games by length",
        "Moves never reached: sulk",
        "attempt: the roll on line",
    ):
        assert expected in shown
    assert not settings.games_folder.exists()


def test_a_simulation_stops_when_its_time_is_up(host, draft, monkeypatch):
    monkeypatch.setattr(studio, "MOST_SECONDS", -1)
    assert "still going" in host.act("simulate_rulebook", **draft)["refusal"]
    assert "games" in host.act("simulate_rulebook", **draft, games=studio.MOST_GAMES + 1)["refusal"]


def test_each_rolls_odds_are_counted_by_band_or_else_by_total(draft):
    twice = "- {roll: 1d4, for_each: {n: [1, 2]}, results: {1: {is: low}, 2-4: {is: high}, 9: {is: never}}}"
    (low, high), moves = _rolls(edited(draft, "- say: deed", twice))
    assert sum(low.results.values()) == 2 * moves
    assert (low.results["1"] / (2 * moves), low.results["9"]) == (pytest.approx(1 / 4, abs=0.07), 0)
    assert high.results["7+"] / moves == pytest.approx(21 / 36, abs=0.09)

    rolls, moves = _rolls(edited(draft, "- say: deed", "- roll: 1d4"))
    (plain,) = (roll for roll in rolls if roll.name == "1d4")
    assert (list(plain.totals), sum(plain.totals.values())) == ([1, 2, 3, 4], moves)


def _rolls(draft):
    result = simulate(Draft(**draft).game(), 40)
    return result.rolls, result.moves["attempt"]
