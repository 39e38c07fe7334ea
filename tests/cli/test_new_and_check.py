from functools import partial

import pytest

from narrator.library.catalogue import Catalogue
from narrator.voices.prompting.templates import Templates
from support.designing import edit, run


@pytest.fixture
def narrator(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return partial(run, capsys, "--games-dir", tmp_path / "games", "--data-dir", tmp_path / "data")


@pytest.mark.parametrize("kind", [(), ("--from", "binary-trinity")])
def test_a_new_game_is_listed_and_passes_its_checks_and_its_scenario(narrator, kind):
    assert narrator("new", "My Café Game", *kind).status == 0
    assert {"my-cafe-game": "My Café Game"}.items() <= {
        g["slug"]: g["title"] for g in narrator("games", "--json").json
    }.items()
    (checkup,) = narrator("check", "--json").json
    assert (checkup["slug"], len(checkup["passed"]), checkup["failed"]) == ("my-cafe-game", 5 if kind else 4, None)
    (result,) = narrator("simulate", "my-cafe-game", "--games", 60, "--json").json
    assert (result["finished"], result["unreached_moves"]) == (60, [])
    assert "madness" not in result["unreached_endings"]
    assert narrator("eval", "games", "--json").json["passed"] == 1


@pytest.mark.parametrize(
    ("name", "slug", "title"),
    [
        ("night-train", "night-train", "Night Train"),
        ("  Zoë’s   Straße_2 ", "zoes-strasse-2", "Zoë’s Straße_2"),
        ('Wait: "Why?" #1', "wait-why-1", 'Wait: "Why?" #1'),
        ("../up/{{ there }}", "up-there", "../up/{{ there }}"),
        ("13 Ghosts", "13-ghosts", "13 Ghosts"),
        ("1984", "1984", "1984"),
        ("Game", "game", "Game"),
        ("True", "true", "True"),
        ("Iterator", "iterator", "Iterator"),
        ("Ночь", "ночь", "Ночь"),
    ],
)
def test_any_name_makes_a_working_game(narrator, tmp_path, name, slug, title):
    narrator("new", name)
    assert Catalogue(tmp_path / "games").page(slug).title == title
    assert narrator("eval", "games", "--json").json["passed"] == 1


@pytest.mark.parametrize("name", ["?!", " ", "All", "x" * 61, "Binary Trinity"])
def test_a_name_that_cannot_work_writes_nothing(narrator, tmp_path, name):
    ran = narrator("new", name)
    assert (ran.status, ran.err.count("\n")) == (1, 1)
    assert not (tmp_path / "games").exists()


def test_nothing_is_overwritten(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(capsys, "new", "Mine").status == 0
    (tmp_path / "mine/mine.py").write_text("my work")
    assert "there already" in run(capsys, "new", "mine").err
    assert (tmp_path / "mine/mine.py").read_text() == "my work"


@pytest.mark.parametrize(
    ("file", "old", "new", "failed", "said"),
    [
        ("mine.py", "GM = ", "GM == ", "it loads", "mine.py:{line}: NameError"),
        ("mine.md", "players: 1-4", "players: 1-5", "the page agrees", "says 1-5 players, but the roles seat 1-4"),
        ("mine.md", "{for=gm}", "{for=mc}", "the page agrees", "“The follower” is for mc"),
        ("mine.py", "self.oil -= 1", "self.oil -= oil", "every law", "mine.py:{line}: NameError"),
        (
            "mine.py",
            "        if seat == GM:\n            yield Sheet",
            "        if seat:\n            yield Sheet",
            "every law",
            "can see the secret",
        ),
        ("mine.py", "if seat not in self.given_up:", "if False:", "every kind of move", "never reached give_up"),
    ],
)
def test_check_finds_what_is_wrong(narrator, tmp_path, file, old, new, failed, said):
    narrator("new", "Mine")
    narrator("new", "Sound")
    line = edit(tmp_path / "games/mine" / file, old, new)
    ran = narrator("check", "--json")
    mine, sound = ran.json
    assert failed in mine["failed"]
    assert said.format(line=line) in mine["problems"][0]
    assert (sound["failed"], ran.status, ran.err) == (None, 1, "narrator: Failed: mine.\n")
    assert said.format(line=line) in narrator("check", "mine").out


def test_check_with_nothing_to_check_fails(narrator, tmp_path):
    (tmp_path / "games").mkdir()
    assert "no games in" in narrator("check").err
    assert "did you mean 'binary-trinity'" in narrator("check", "binary-trinty").err


def test_copied_prompts_override_the_bundled_ones_and_edits_are_kept(narrator, tmp_path):
    narrator("prompts", "mine")
    (tmp_path / "mine/roles/gm.md").write_text("You are a parrot.")
    (tmp_path / "mine/referee/risky.txt").unlink()
    assert narrator("prompts", "mine").out.count("Wrote") == 1
    assert Templates(tmp_path / "mine").render("roles/gm") == "You are a parrot."


@pytest.mark.parametrize("source", ["blank", "rendezvous"])
def test_a_new_rulebook_works_as_it_stands(narrator, tmp_path, source):
    assert narrator("new", "Mine", "--from", source).status == 0
    listed = {game["slug"]: game for game in narrator("games", "--json").json}
    assert (listed["mine"]["written_in"], listed["tweenheist"]["written_in"]) == ("rulebook", "python")
    assert source == "blank" or listed[source]["author"] in listed["mine"]["author"]
    assert "Not checked:" in (ran := narrator("check")).out
    assert (ran.status, narrator("eval", "games", "--json").json["passed"]) == (0, 1)


def test_a_game_in_python_cannot_be_copied(narrator, tmp_path):
    assert "no rulebook to copy" in narrator("new", "Mine", "--from", "tweenheist").err
    assert not (tmp_path / "games" / "mine").exists()


def test_check_finds_each_part_of_a_rulebook_that_play_never_reaches(narrator, tmp_path, monkeypatch):
    monkeypatch.setattr("narrator.evals.checkup.GAMES_TO_REACH_EVERYTHING", 20)
    rules = tmp_path / "games/mine/mine.yaml"
    narrator("new", "Mine", "--from", "blank")
    edit(rules, "\nendings:", "  after: {moves: {rest: {do: {roll_on: dreams}}}}\ntables: {dreams: [a, b]}\nendings:")
    result = edit(rules, "7+: {outcome", "13: {}\n              7+: {outcome")
    edit(rules, "danger == 4}", "danger == 4}\n  never: Never.\n  seldom: {line: Seldom., rare: true}")
    (checkup,) = narrator("check", "--json").json
    found = {problem.split("never reached ")[1].split(";")[0]: problem for problem in checkup["problems"]}
    rows = {"row 1 of 'dreams'", "row 2 of 'dreams'"}
    assert set(found) == {"the phase 'after'", "the move 'rest'", "the result '13'", "the ending 'never'", *rows}
    assert found["the result '13'"].startswith(f"{rules}:{result}: ")
    assert any("'seldom'" in gap for gap in checkup["not_checked"])
