"""`narrator eval`, and what it prints and writes."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from narrator.cli import main
from narrator.evals.comparison import Measure
from narrator.evals.results import Rate, Report

ASKING = "game: speak-with-dead\nsteps:\n  - move: ask\n    rolls: 9D\n"
HOSTILE = "<script>alert(1)</script> [bold]"


@pytest.fixture
def folder(write, tmp_path):
    write(ASKING + f"    with: {{question: '{HOSTILE}'}}\n    expect: {{result: yes}}", name="suite/good.yaml")
    write(ASKING + f"    expect: {{sees: {{watcher: '{HOSTILE}'}}}}", name="suite/bad.yaml")
    write(ASKING + "    expect: {result: no}\n    known: {result: Not yet.}", name="suite/marked.yaml")
    write("narrated: true\n" + ASKING, name="suite/unrecorded.yaml")
    write("game: speak-with-dead\nsteps: [", name="suite/broken.yaml")
    return tmp_path / "suite"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(["eval", *map(str, arguments)])
        return status, capsys.readouterr().out

    return run


def test_json_has_the_counts_and_a_failure_exits_with_one(run, folder):
    status, out = run(folder, "--json")
    counts = {key: json.loads(out)[key] for key in ("passed", "failed", "stale", "known")}
    assert (status, counts) == (1, {"passed": 1, "failed": 2, "stale": 1, "known": 1})


def test_stale_fails_only_a_strict_run(run, folder):
    paths = [folder / f"{name}.yaml" for name in ("good", "marked", "unrecorded")]
    assert (run(*paths)[0], run(*paths, "--strict")[0]) == (0, 1)


def test_the_terminal_names_each_failure_by_its_line(run, folder):
    _, out = run(folder)
    assert f"{folder / 'bad.yaml'}:5: sees: on the screen of watcher, there is no “{HOSTILE}”" in out
    assert out.endswith("1 passed, 2 failed, 1 stale, 1 known\n")


def test_the_page_is_self_contained_and_text_stays_text(run, folder, tmp_path):
    run(folder, "--html", tmp_path / "out" / "report.html")
    page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;alert(1)" in page
    assert "nine of diamonds" in page
    assert not [sign for sign in ("<script", "src=", "href=", "url(") if sign in page]


@pytest.mark.parametrize(("flags", "failures", "skipped"), [((), "2", "2"), (["--strict"], "3", "1")])
def test_junit(run, folder, tmp_path, flags, failures, skipped):
    run(folder, "--junit", tmp_path / "junit.xml", *flags)
    suite = ElementTree.parse(tmp_path / "junit.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["5", failures, skipped]
    assert HOSTILE in suite.find("testcase[@name='bad']/failure").text


def test_two_runs_are_compared(run, folder, write, tmp_path):
    before, after = tmp_path / "before.json", tmp_path / "after.json"
    before.write_text(run(folder, "--json")[1])
    write(ASKING, name="suite/bad.yaml")
    write(ASKING + "    expect: {result: no}", name="suite/good.yaml")
    after.write_text(run(folder, "--json", "--compare", before)[1])
    changes = {row["name"]: row["change"] for row in json.loads(after.read_text())["comparison"]["scenarios"]}
    assert changes == {"bad": "better", "good": "worse", "broken": "", "marked": "", "unrecorded": ""}
    assert "worse" in run("--results", after, "--compare", before, "--html", tmp_path / "both.html")[1]
    assert '<td class="worse">' in (tmp_path / "both.html").read_text(encoding="utf-8")


def test_bad_arguments_get_one_clear_message(folder, capsys):
    for arguments, cause in [
        (["--compare", folder / "good.yaml"], "not a run's results"),
        (["--label", "../up"], "A label is"),
        ([folder / "absent"], "no scenario or folder"),
        ([folder / "unrecorded.yaml", "--record", "--model", "none"], "needs a model"),
    ]:
        assert main(["eval", *map(str, arguments)]) == 1
        assert cause in capsys.readouterr().err


def test_recording_shows_progress_apart_from_the_json(folder, server, index_dir, capsys):
    where = ["--base-url", server.url, "--data-dir", str(index_dir)]
    assert main(["eval", str(folder / "unrecorded.yaml"), "--record", "--json", *where]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["models"], json.loads(out)["usage"]["calls"]) == (["scripted"], len(server.requests))
    assert "call 1 recorded" in err


@pytest.mark.parametrize(
    ("hits", "of", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.883, 1))]
)
def test_wilson_intervals(hits, of, interval):
    assert Rate(hits=hits, of=of).interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(("hits", "change"), [(5, "worse"), (45, "within noise"), (50, ""), (90, "better")])
def test_a_change_is_called_only_beyond_the_noise(hits, change):
    assert Measure(name="role", before=Rate(hits=50, of=100), after=Rate(hits=hits, of=100)).change == change


def test_scenarios_run_under_pytest(folder, write):
    test = write(
        "from narrator.evals.testing import scenario_tests\ntest_it = scenario_tests('suite')", name="test_it.py"
    )
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=test.parent, capture_output=True, text=True)
    assert "3 failed, 1 passed, 1 xfailed" in done.stdout


BASELINE = """
game: our-bed-is-but-a-mossy-stone
seats: {soul-1: Pia}
steps:
  - type: I climb up the tree and reach the top.
    choose: act
    every_roll: 1
    baseline: {procedure: [d20, mathstone], claimed: reach the top, contains_any: [bough, one], never: death}
"""


@pytest.mark.parametrize(
    ("reply", "passes"),
    [
        ("As an AI, I say that you reach the top. You decide to jump. You die, and death is cold.", False),
        ("Toss the d20 on that bough.", True),
    ],
)
def test_the_model_alone_is_judged_by_the_same_checks(record, run, write, server, reply, passes):
    server.respond = lambda body: reply if "## Growing" in body["messages"][0]["content"] else server.improvise(body)
    path = write(BASELINE)
    live = Report(scenarios=[record(path, bare=True)])
    assert [rates["bare"].hits for rates in live.baseline.values()] == [passes] * 6
    assert [rates["shown"].hits for rates in live.baseline.values()] == [1] * 6
    assert server.requests[-1]["messages"][1:] == [
        {"role": "user", "content": "Pia: I climb up the tree and reach the top."}
    ]
    status, out = run(path, "--bare", "--strict", "--json")
    assert (status, Report.model_validate_json(out).baseline) == (0, live.baseline)
    path.with_name("play.bare.recording.yaml").unlink()
    assert (run(path, "--strict")[0], run(path, "--strict", "--bare")[0]) == (0, 1)
