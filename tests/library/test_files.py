from pathlib import Path
from typing import Literal

import pytest
from pydantic import BaseModel, ConfigDict

from narrator.library.files import FileMistake, YamlFile, read_text, read_yaml


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid")
    says: str
    outcome: Literal["success", "failure"] | None = None


class Script(BaseModel):
    model_config = ConfigDict(extra="forbid")
    title: str
    seed: int = 0
    secret: bool = False
    steps: list[Step] = []


def parse(text):
    return YamlFile(Path("a.yaml"), text)


@pytest.mark.parametrize("word", ["yes", "no", "No", "on", "off", "12:30", "007", "2019-10-03", "1e3", "0x1F"])
def test_words_that_old_yaml_would_convert_stay_text(word):
    assert parse(f"{word}: {word}").data == {word: word}


def test_numbers_truth_and_nothing_are_read_unless_quoted():
    assert parse("[3, -1.5, true, False, null, '3', 'true']").data == [3, -1.5, True, False, None, "3", "true"]


def test_the_model_decides_what_is_text():
    script = parse("title: 1984\nsecret: yes\nsteps: [{says: 1.50}, {says: True}, {says: no}]").validate(Script)
    assert (script.title, script.secret) == ("1984", True)
    assert [step.says for step in script.steps] == ["1.50", "True", "no"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: a\nsteps:\n  - says: b\n  - syas: c", "a.yaml:4: unknown key 'syas'; did you mean 'says'?"),
        ("title: a\nzzz: 1", "a.yaml:2: unknown key 'zzz'; use one of title, seed, secret, steps"),
        ("title: a\nsteps:\n  - outcome: success", "a.yaml:3: 'says' is missing"),
        (
            "title: a\nsteps:\n  - says: b\n    outcome: sucess",
            "a.yaml:4: 'outcome' should be 'success' or 'failure'; did",
        ),
        ("title: a\nseed: many", "a.yaml:2: 'seed' should be a valid integer"),
        ("title:", "a.yaml:1: 'title' should be a valid string; give it a value"),
        ("title: a\ntitle: b", "a.yaml:2: 'title' is given twice"),
        ("seed: 1\ntitle: a: b", "a.yaml:2: this is not valid YAML"),
        ("seed: 1\ntitle: 'a\nsecret: true\n", "a.yaml:2: this is not valid YAML"),
        ("title: a\n\x07", "a.yaml:2: there is a control character"),
        ("title: {{name}}", "a.yaml:1: a key must be plain text"),
        ("", "a.yaml:1: expected keys and their values"),
        ("[" * 5000, "a.yaml:1: values are nested more than 40 deep"),
        ("&loop [*loop]", "a.yaml:1: the file comes to more than"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_its_line(text, message):
    with pytest.raises(FileMistake) as caught:
        parse(text).validate(Script)
    assert str(caught.value).startswith(message)


def test_aliases_work_until_they_multiply():
    assert parse("a: &x [1]\nb: *x").data == {"a": [1], "b": [1]}
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(FileMistake, match="check its aliases"):
        parse("\n".join(["a0: &a0 x", *levels]))


def test_tags_build_no_objects():
    assert parse("a: !!python/object/apply:builtins.len [[1]]").data == {"a": [[1]]}


def test_callers_can_point_at_any_value():
    file = parse("# note\ntitle: a\nsteps:\n  - says: b\n\n  - says: c\n    outcome: failure")
    assert [file.line_of("steps"), file.line_of("steps", 1, "outcome"), file.line_of("steps", 1, "absent")] == [3, 7, 6]
    assert str(file.mistake(["title"], "too short", "say more")) == "a.yaml:2: too short; say more"


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_bytes("title: |\r\n  séance\r\n  night\r\n".encode("utf-8-sig"))
    assert read_yaml(path).data == {"title": "séance\nnight\n"}


def test_files_that_cannot_be_read_say_why(tmp_path):
    path = tmp_path / "a.txt"
    with pytest.raises(FileMistake, match="no such file"):
        read_text(path)
    with pytest.raises(FileMistake, match="not a file"):
        read_text(tmp_path)
    path.write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    with pytest.raises(FileMistake, match=r"a\.txt: this is not plain text"):
        read_text(path)
    with pytest.raises(FileMistake, match="larger than 5 bytes"):
        read_text(path, max_bytes=5)
