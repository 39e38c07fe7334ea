import subprocess
import sys
from functools import partial

import pytest

from narrator.evals.starter import write_game
from narrator.library.catalogue import Catalogue
from support.designing import edit, run


@pytest.fixture
def rules(tmp_path):
    return write_game("Mine", tmp_path / "games").files[1]


@pytest.fixture
def narrator(capsys, tmp_path, monkeypatch, rules):
    monkeypatch.chdir(tmp_path)
    return partial(run, capsys, "--games-dir", "games", "--data-dir", "data")


def test_the_figures_add_up_and_follow_the_seed(narrator):
    (result,) = narrator("simulate", "mine", "--games", 40, "--seed", 7, "--json").json
    assert (result["slug"], result["played"], result["finished"]) == ("mine", 40, 40)
    assert sum(result["endings"].values()) == sum(result["length"]["games"].values()) == 40
    assert [seat["played"] for seat in result["seats"].values()] == [40, 40, 30, 20, 10]
    assert result["seats"]["bearer-1"]["won"] == result["endings"]["home"]
    moves = sum(int(length) * games for length, games in result["length"]["games"].items())
    assert moves == sum(result["moves"].values()) == sum(seat["moves"] for seat in result["seats"].values())
    assert narrator("simulate", "mine", "--games", 40, "--seed", 7, "--json").json == [result]
    assert narrator("simulate", "mine", "--games", 40, "--seed", 8, "--json").json[0]["moves"] != result["moves"]


def test_a_chosen_number_of_players(narrator):
    (result,) = narrator("simulate", "mine", "--games", 5, "--players", 2, "--json").json
    assert (result["players"], list(result["seats"])) == ([2], ["gm", "bearer-1", "bearer-2"])
    assert narrator("simulate", "mine", "--players", 9).err == "narrator: This game takes 1 to 4 players, not 9.\n"


def test_plots_and_what_was_never_reached(narrator, rules, tmp_path):
    edit(rules, "if seat not in self.given_up:", "if False:")
    edit(rules, '"dark": "The', '"<b>": "Never.", "dark": "The')
    ran = narrator("simulate", "mine", "--games", 20, "--html", "out/plots.html")
    page = (tmp_path / "out/plots.html").read_text(encoding="utf-8")
    assert ran.status == 0
    assert "Moves never reached: give_up\n  Endings never reached: <b>" in ran.out
    assert "█" * 30 in ran.out
    assert '<rect width="100.0%"' in page
    assert "Endings never reached: &lt;b&gt;" in page


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("self.oil -= 1", "self.oil -= {}[roll]", "crashed"),
        ("self.turns = Turns(order=self.players)", "self.turns = Turns(order=self.player)", "crashed"),
        ('Line("What did it mean to you?", MEMORIES)', 'Line("What did it mean to you?", ())', "crashed"),
        ('self.end(play, "dark")', 'self.hazard = ""', "stuck"),
    ],
)
def test_a_broken_game_is_saved_as_a_scenario_that_fails_until_it_is_mended(narrator, rules, old, new, kind):
    edit(rules, old, new)
    ran = narrator("simulate", "mine", "--games", 12, "--json")
    (mishap,) = ran.json[0]["mishaps"]
    assert (ran.status, ran.err) == (1, "narrator: Not every game finished: mine.\n")
    assert (mishap["kind"], mishap["games"]) == (kind, 12 - ran.json[0]["finished"])
    assert narrator("eval", mishap["scenario"], "--json").json["failed"] == 1
    edit(rules, new, old)
    assert narrator("eval", mishap["scenario"], "--json").json["passed"] == 1


def test_a_crash_names_its_line_and_an_edited_scenario_is_kept(narrator, rules, tmp_path):
    line = edit(rules, "self.oil -= 1", "print('debugging'); self.oil -= oil")
    assert f"mine.py:{line}: NameError" in narrator("simulate", "mine", "--games", 3).out
    edit(tmp_path / "mine-crashed-1.yaml", "about:", "# Mine.\nabout:")
    for _ in range(2):
        assert (
            narrator("simulate", "mine", "--games", 3, "--json").json[0]["mishaps"][0]["scenario"]
            == "mine-crashed-2.yaml"
        )


def test_a_game_at_the_move_cap_is_not_finished(narrator, rules):
    edit(rules, "self.deed = deed", "pass")
    edit(rules, "if seat not in self.given_up:", "if False:")
    (result,) = narrator("simulate", "mine", "--games", 1, "--json").json
    assert (result["played"], result["finished"], result["endings"]) == (1, 0, {})
    assert result["mishaps"][0]["kind"] == "endless"


def test_all_goes_on_past_a_broken_game(narrator, rules):
    line = edit(rules, "GM = ", "GM == ")
    ran = narrator("simulate", "all", "--games", 1, "--json")
    assert [result["slug"] for result in ran.json if result["finished"]] == Catalogue().slugs
    assert f"mine.py:{line}" in next(result["problem"] for result in ran.json if result["slug"] == "mine")
    assert ran.status == 1


def test_no_heavy_library_is_imported():
    script = "import sys, narrator.cli as c; c.main(['simulate', 'binary-trinity', '--games=1']); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "narrator.evals.simulation" in printed
    assert not {"gradio", "chromadb", "langchain_core", "openai", "sqlalchemy"} & set(printed)
