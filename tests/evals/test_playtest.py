import pytest

from narrator.errors import NarratorError
from narrator.evals.playtest import playtest
from narrator.evals.starter import write_game
from narrator.settings import Settings
from narrator.voices.prompting.prompter import Prompter
from support.designing import edit, run
from support.scripted import Fail, ScriptedServer


class NoPassages:
    def search(self, *question):
        return []

    own_background = forget = search


@pytest.fixture
def rules(tmp_path):
    return write_game("Mine", tmp_path / "games").files[1]


@pytest.fixture
def settings(tmp_path, rules):
    return Settings(model="none", data_dir=tmp_path / "data", games_dir=tmp_path / "games")


def last_verdict(report):
    return report.scenarios[0].steps[-1].verdicts[-1]


def test_the_model_plays_every_seat_in_its_own_temperament(settings):
    news = []
    with ScriptedServer() as server:
        prompter = Prompter(server.model(), NoPassages())
        report = playtest(settings, "mine", temperaments=["sly and peckish"], progress=news.append, prompter=prompter)
    (result,) = report.scenarios
    calls = [call for step in result.steps for call in step.calls]
    cast = result.about.split("; ")
    assert last_verdict(report).passed
    assert cast[0].endswith("sly and peckish")
    assert len({each.partition(", ")[2] for each in cast}) == 3
    assert all(any(f"You are {each}." in call.messages[-1][1] for call in calls) for each in cast)
    assert {"seat", "ruling", "narration"} <= {call.purpose for call in calls}
    assert len(calls) == len(server.requests) + len(server.judgements)
    assert report.rates["agency"]["draft"].of
    assert "[1] The game begins" in news


def test_the_command_writes_the_report_and_keeps_no_save(capsys, settings, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = run(capsys, "playtest", "mine", "--model", "none", "--games-dir", "games", "--data-dir", "data", "--json")
    assert (ran.status, ran.json["passed"]) == (0, 1)
    assert "Call for a roll" in ran.err
    assert "Into the marsh" in (tmp_path / "mine-playtest.html").read_text(encoding="utf-8")
    assert not list(tmp_path.glob("data/*.*"))


@pytest.mark.parametrize("slug", ["dirty-papers", "you-are-a-tree", "the-waiting-room"])
def test_long_and_timed_games_reach_their_end(settings, slug):
    assert playtest(settings, slug).passed == 1


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("self.deed = deed", "self.deed = dede", "mine.py:{line}: NameError"),
        ("self.deed = deed", "self.hazard = ''", "stuck"),
        ("self.deed = deed", "pass", "still going after"),
        ("self.deed = deed", "raise KeyboardInterrupt", "interrupted"),
    ],
)
def test_a_game_that_does_not_end_fails_and_keeps_its_transcript(settings, rules, old, new, why):
    line = edit(rules, old, new)
    report = playtest(settings, "mine", most_moves=40)
    assert report.failed == 1
    assert why.format(line=line) in last_verdict(report).why
    assert "Into the marsh" in [shown.text for step in report.scenarios[0].steps for shown in step.transcript]


def test_a_dead_model_is_a_failure_not_a_game_of_plain_sentences(settings):
    with ScriptedServer(lambda body: Fail(401)) as server:
        report = playtest(settings, "mine", prompter=Prompter(server.model(), NoPassages()))
    assert (report.failed, last_verdict(report).check) == (1, "model")


def test_too_many_temperaments(settings):
    with pytest.raises(NarratorError, match="2 temperaments for 1 player"):
        playtest(settings, "mine", players=1, temperaments=["bold", "shy"])
