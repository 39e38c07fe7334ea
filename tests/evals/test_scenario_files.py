import json
from pathlib import Path

import jsonschema
import pytest

from narrator import evals
from narrator.errors import NarratorError
from narrator.evals.phrases import found
from narrator.evals.scenario import Scenario, find_scenarios, load
from narrator.library.files import read_yaml

SCHEMA = json.loads((Path(evals.__file__).parent / "scenario.schema.json").read_text(encoding="utf-8"))
SEANCE = "game: speak-with-dead\nseats: {medium-1: Zoë}\n"


def test_the_published_schema_is_current():
    assert Scenario.model_json_schema() == SCHEMA, "run: narrator eval --schema > evals/scenario.schema.json"


@pytest.mark.parametrize("path", find_scenarios().values(), ids=lambda path: path.stem)
def test_the_bundled_scenarios_fit_the_schema_and_survive_saving(path, tmp_path):
    jsonschema.validate(read_yaml(path).data, SCHEMA)
    load(path).scenario.save(tmp_path / "again.yaml")
    assert load(tmp_path / "again.yaml").scenario == load(path).scenario


@pytest.mark.parametrize(
    ("text", "line", "explanation"),
    [
        ("game: speak-with-ded\nsteps: []", 1, "did you mean 'speak-with-dead'?"),
        ("game: speak-with-dead\nplayers: 9\nsteps: []", 2, "takes 1 to 5 players"),
        ("game: speak-with-dead\nseats:\n  medum-1: Ann\nsteps: []", 3, "did you mean 'medium-1'?"),
        ("game: speak-with-dead\nseats:\n  medium-1: Ann\n  medium-2: ann\nsteps: []", 4, "already called"),
        ("game: speak-with-dead\nseats:\n  medium-1: {temperament: shy}\nsteps: []", 3, "add 'ai: true'"),
        (SEANCE + "state:\n  phaze: asking\nsteps: []", 4, "did you mean 'phase'?"),
        (SEANCE + "state:\n  phase: dancing\nsteps: []", 4, "'phase' does not fit this game"),
        (SEANCE + "steps:\n  - move: ask\n    expcet: {}", 5, "did you mean 'expect'?"),
        (SEANCE + "steps:\n  - move: ask\n  - move: intrepret", 5, "did you mean 'interpret'?"),
        (SEANCE + "steps:\n  - move: ask\n  - move: ask\n    say: Hello", 5, "a step does one thing"),
        (SEANCE + "steps:\n  - seat: Zoë", 4, "does nothing"),
        (SEANCE + "steps:\n  - say: Hello\n    with: {a: 1}", 4, "'with' goes with 'move'"),
        (SEANCE + "steps:\n  - move: ask\n    seat: Zoe", 5, "did you mean 'zoë'?"),
        (SEANCE + "steps:\n  - move: ask\n    seat: spirits", 5, "the AI plays spirits"),
        (SEANCE + "steps:\n  - move: ask\n    known: {agensy: x}", 4, "did you mean 'agency'?"),
        (SEANCE + "steps:\n  - move: ask\n    expect:\n      never_sees: {nobody: x}", 6, "nobody here is called"),
        (SEANCE + "steps:\n  - move: ask\n    rolls: ZZ", 4, "can only give: AH"),
        (SEANCE + "steps:\n  - wait: soon", 4, "'deadline'"),
        (SEANCE + "narrated: false\nsteps:\n  - {fade: true, expect: {narration: {rubric: x}}}", 5, "needs a model"),
    ],
)  # fmt: skip
def test_a_mistake_is_reported_with_its_line_and_a_fix(offline, write, text, line, explanation):
    path = write(text)
    result = offline.run_file(path)
    (complaint,) = result.complaints()
    assert result.status == "failed"
    assert complaint.startswith(f"{path}:{line}: ")
    assert explanation in complaint


def test_a_file_saved_on_windows_reads_the_same(write):
    path = write(SEANCE, "steps:\n  - say: Déjà vu.\n    expect: {sees: {Zoë: [déjà, 007, no]}}\n")
    clean = load(path).scenario
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert load(path).scenario == clean
    assert clean.steps[0].expect.sees == {"Zoë": ["déjà", "007", "no"]}


def test_loading_runs_no_code(offline, write, tmp_path):
    marker = tmp_path / "made"
    attack = f"!!python/object/apply:os.mkdir ['{marker}']"
    assert offline.run_file(write(f"game: {attack}\nsteps: []")).mistake
    write(f"version: 1\nmodel: {attack}\n", name="play.recording.yaml")
    assert "play.recording.yaml:2" in offline.run_file(write(SEANCE, "steps: []")).mistake
    assert not marker.exists()


def test_a_folder_gives_its_scenarios_and_nothing_else(write, tmp_path):
    for name in ("one.yaml", "more/one.yml", "one.recording.yaml", ".hidden/two.yaml"):
        write(SEANCE, "steps: []", name=name)
    write("setting: the sea", name="setting.yaml")
    assert list(find_scenarios([tmp_path, tmp_path / "one.yaml"])) == ["more/one", "one"]
    with pytest.raises(NarratorError, match="no scenario or folder"):
        find_scenarios([tmp_path / "absent"])
    with pytest.raises(NarratorError, match="no scenarios there"):
        find_scenarios([tmp_path / "one.recording.yaml"])


def test_phrases_are_whole_words_in_any_case_and_typography():
    text = "Nothing stirs. The SPIDERS   won’t wait (3+)."
    assert found(["no", "spider", "spider*", "spiders won't", "(3+)"], text) == ["spider*", "spiders won't", "(3+)"]
