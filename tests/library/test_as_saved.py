"""A designer's files, as Notepad, Word and macOS save them."""

import unicodedata

import pytest

from narrator.evals.scenario import find_scenarios, load
from narrator.evals.starter import write_game
from narrator.library.catalogue import Catalogue
from narrator.library.files import read_text, read_yaml
from narrator.library.pages import read_page
from narrator.voices.prompting.templates import Templates

TITLE = "Séance at Café Noël"
APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        \x00\x02\xb0\xff"
SAVINGS = pytest.mark.parametrize(
    ("encoding", "mark", "line_end"),
    [("cp1252", "", "\r\n"), ("utf-16-le", "\ufeff", "\r\n"), ("utf-16-be", "\ufeff", "\n"), ("utf-8", "\ufeff", "\r")],
)


def save_again(folder, encoding, mark, line_end):
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        data = (mark + path.read_text("utf-8")).replace("\n", line_end).encode(encoding)
        path.unlink()
        path.with_suffix(path.suffix.upper()).write_bytes(data)
        path.with_name(f"._{path.name}").write_bytes(APPLE_DOUBLE)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("A séance costs £5 – “cheap”, at 1½ hours.", "cp1252"),
        ("Der Würfel fällt.", "cp1252"),
        ("Каждый игрок бросает два кубика.", "cp1251"),
        ("プレイヤーはサイコロを二つ振ります。", "cp932"),
        ("每位玩家掷两颗骰子，点数高的人先行动。", "gb18030"),
        ("Roll two dice 🎲 and add them.", "utf-16"),
        ("Roll two dice and add them.", "utf-16-le"),
        ("Roll. " * 50_000 + "Voilà.", "cp1252"),
        ("Roll. " * 50_000 + "Voilà.", "utf-8"),
    ],
    ids=lambda value: value[:12],
)
def test_text_reads_as_it_was_typed(tmp_path, text, encoding):
    (path := tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert read_text(path) == text


@SAVINGS
@pytest.mark.parametrize("mechanics", [None, "binary-trinity"])
def test_a_game_and_its_scenario_are_the_same(tmp_path, mechanics, encoding, mark, line_end):
    def read():
        catalogue = Catalogue(tmp_path)
        [slug], [scenario] = catalogue.own_slugs, find_scenarios([tmp_path]).values()
        return catalogue.page(slug), catalogue.rules(slug).endings, load(scenario).scenario

    write_game(TITLE, tmp_path, mechanics)
    before = read()
    save_again(tmp_path, encoding, mark, line_end)
    assert read() == before
    assert before[0].title == TITLE


@SAVINGS
def test_a_prompt_replaces_the_bundled_one(tmp_path, encoding, mark, line_end):
    (tmp_path / "cue.md").write_text("Répondez à\n{{ name }}.\n", "utf-8")
    save_again(tmp_path, encoding, mark, line_end)
    assert Templates(tmp_path).render("cue", name="Ann") == "Répondez à\nAnn."


def test_an_edited_prompt_is_read_again(tmp_path):
    (path := tmp_path / "cue.md").write_text("One.")
    templates = Templates(tmp_path)
    path.write_text("Two.")
    assert templates.render("cue") == "Two."


def test_accents_that_macos_leaves_apart_are_composed(tmp_path):
    write_game(TITLE, tmp_path, "binary-trinity")
    [path] = tmp_path.rglob("*.md")
    path.write_text(unicodedata.normalize("NFD", f"{path.read_text('utf-8')}\n\x1b[32m## Fête\nVoilà."), "utf-8")
    page = read_page(path)
    assert (page.title, page.sections[-1].heading, page.sections[-1].text) == (TITLE, "Fête", "Voilà.")


def test_no_break_spaces_lay_out_yaml_as_spaces_do(tmp_path):
    (path := tmp_path / "a.yaml").write_text("steps:\n  - say: Go on\n    by: Ann".replace(" ", "\u00a0"), "utf-8")
    assert read_yaml(path).data == {"steps": [{"say": "Go\u00a0on", "by": "Ann"}]}


@pytest.mark.parametrize(
    "text", ["MZ is a robot.", "ID3 is his dog.", "RIFF on it.", "PK rules", "# coding: cp1251\né"]
)
def test_text_is_not_taken_for_another_kind_of_file_by_its_first_letters(tmp_path, text):
    (path := tmp_path / "a.txt").write_text(text, "utf-8")
    assert read_text(path) == text
