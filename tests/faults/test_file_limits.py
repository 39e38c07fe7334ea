"""Past each stated limit comes a refusal that names it. How soon it comes is measured by benchmarks/scaling.py."""

import gzip
import json
import unicodedata
from pathlib import Path

import pytest

from narrator.core import Refused
from narrator.core.dice import Dice
from narrator.core.fields import tidy
from narrator.errors import NarratorError
from narrator.library.catalogue import Catalogue
from narrator.library.files import FileMistake, YamlFile, read_yaml
from narrator.library.pages import read_page
from narrator.retrieval.placing import Stretch
from narrator.retrieval.reading import gather as gather_files
from narrator.retrieval.reading import read_document
from narrator.retrieval.sharing import Document
from narrator.table.commands.hosting import Invite
from narrator.table.commands.lines import SendLine
from narrator.table.commands.oracle import SeekVision
from narrator.table.commands.safety import SetLimit
from narrator.table.commands.talk import Aside, AskRules, Say
from narrator.table.saves import import_save
from support.tables import gather, press

LINES = {
    "a name": (30, lambda lobby, host, text: lobby.join(host.send(Invite()).text, text)),
    "talk": (1000, lambda lobby, host, text: host.send(Say(line=text))),
    "an aside": (1000, lambda lobby, host, text: host.send(Aside(line=text))),
    "a rules question": (300, lambda lobby, host, text: host.send(AskRules(line=text))),
    "a question for the oracle": (200, lambda lobby, host, text: host.send(SeekVision(question=text))),
    "a veil": (80, lambda lobby, host, text: host.send(SetLimit(kind="veil", subject=text))),
    "a line in a move": (500, lambda lobby, host, text: press(host, "attempt", deed=text)),
}


def sized(path, size):
    with path.open("wb") as file:
        file.truncate(size)
    return path


def parse(text):
    return YamlFile(Path("a.yaml"), text).data


@pytest.mark.parametrize("line", LINES)
def test_a_line_fits_up_to_its_limit(lobby, line):
    most, enter = LINES[line]
    host, _ = gather(lobby, "binary-trinity", "Ann")
    log = list(host.table.log)
    with pytest.raises(Refused, match=f"at most {most} characters fit, and this is {most + 1}"):
        enter(lobby, host, "龍" * (most + 1))
    assert list(host.table.log) == log
    enter(lobby, host, "龍" * most)


def test_a_long_text_or_roll_is_refused_before_it_is_read(lobby):
    _, ann = gather(lobby, "binary-trinity", "Ann")
    with pytest.raises(Refused, match="at most 4000 characters"):
        ann.send(SendLine(line="/roll " + "9" * 4000))
    with pytest.raises(Refused, match="at most 60 characters"):
        Dice.parse("9" * 5000 + "d6")


def test_a_letter_keeps_thirty_accents_and_real_writing_keeps_all(tmp_path):
    """Sorting an endless run of them would hold up every table."""
    heaped, real = "x" + "\u0301\u0316" * 1000, "ཀྲོང་ཁྱེར་" * 10 + "नमस्ते" * 10 + "🎲" * 50
    (path := tmp_path / "a.txt").write_text(heaped, encoding="utf-8")
    assert len(tidy(heaped)) == len(read_document(path, ".txt")) == 31
    assert tidy(real) == unicodedata.normalize("NFC", real)


@pytest.mark.parametrize(
    ("name", "most", "read"),
    [
        ("a.yaml", 500_000, read_yaml),
        ("a.md", 500_000, read_page),
        ("a.txt", 2_000_000, lambda path: read_document(path, ".txt")),
        ("a.pdf", 50_000_000, lambda path: read_document(path, ".pdf")),
    ],
)
def test_a_file_past_its_size_is_refused(tmp_path, name, most, read):
    with pytest.raises(FileMistake, match=f"{name}: the file is larger than {most:,} bytes; split it up"):
        read(sized(tmp_path / name, most + 1))


def test_a_folder_of_too_many_files_is_refused(tmp_path):
    for number in range(1001):
        (tmp_path / f"{number}.txt").touch()
    with pytest.raises(NarratorError, match="more than 1,000 files"):
        gather_files([tmp_path])


def test_a_games_share_of_a_text_holds_each_heading_once():
    """Or a file within the limit could be kept as one far past it."""
    block = "# Plot {for=gm}\nThe butler did it.\n"
    stretches = [
        Stretch("a", at + block.index("The"), at + len(block) - 1) for at in range(0, 50 * len(block), len(block))
    ]
    assert "\n".join(Document(Path("a.md"), block * 50).excerpts(stretches)) == (block * 50).strip()


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ("{a: ", "}"), ("- ", "")])
def test_yaml_nests_forty_deep(opening, closing):
    assert parse(f"{opening * 40}x{closing * 40}")
    with pytest.raises(FileMistake, match=r"a\.yaml:1: values are nested more than 40 deep"):
        parse(f"{opening * 41}x{closing * 41}")


def test_yaml_is_not_read_past_its_last_allowed_value(monkeypatch):
    monkeypatch.setattr("narrator.library.files.MAX_VALUES", 100)
    assert len(parse("- a\n" * 99)) == 99
    with pytest.raises(FileMistake, match=r"a\.yaml:10\d: the file holds more than 100 values; split it up"):
        parse("- a\n" * 500 + "never: read")


@pytest.mark.parametrize(
    ("first", "width", "levels", "refusal"),
    [
        ("lol", 10, 9, "more than 50,000 values or 40 levels; check its aliases"),
        ("lol", 1, 41, "more than 50,000 values or 40 levels; check its aliases"),
        ("lol" * 1000, 10, 4, "aliases repeat more than 500,000 characters"),
        (f"{{{'lol' * 300}: a}}", 10, 4, "aliases repeat more than 500,000 characters"),
    ],
    ids=["a billion laughs", "a chain", "long laughs", "long keys"],
)
def test_aliases_cannot_multiply_a_small_file(first, width, levels, refusal):
    laughs = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]" for n in range(1, levels + 1)]
    with pytest.raises(FileMistake, match=refusal):
        parse("\n".join([f"a0: &a0 {first}", *laughs]))


def save_of(rows):
    return gzip.compress(json.dumps({"format": "narrator-save", "revision": "1", "rows": rows}).encode(), 1)


@pytest.mark.parametrize(
    ("make", "refusal"),
    [
        (lambda: bytes(16 * 2**20 + 1), "at most 16 MB"),
        (lambda: gzip.compress(bytes(2**20)) * 1000, "unpack to at most 64 MB"),
        (lambda: save_of({"entries": [{}] * 100_001}), "at most 100,000 rows"),
        (lambda: save_of(json.loads("[" * 200 + "]" * 200)), "nest at most 200 deep"),
    ],
    ids=["size", "unpacked size", "rows", "nesting"],
)
def test_a_save_past_a_limit_is_refused_and_leaves_nothing(lobby, make, refusal):
    with pytest.raises(NarratorError, match=refusal):
        import_save(lobby, make())
    assert lobby.saved() == []


def test_every_game_says_how_many_it_seats():
    catalogue = Catalogue()
    for slug in catalogue.slugs:
        rules = catalogue.rules(slug)
        counts = rules.player_counts()
        for players in (-1, counts[0] - 1, counts[-1] + 1, 10**18):
            with pytest.raises(Refused, match=rf"This game takes .*{counts[-1]} players?, not {players}\."):
                rules.seating(players)


def test_a_table_holds_forty_people(lobby):
    host = lobby.open("binary-trinity", name="Ann")
    invitation = host.send(Invite()).text
    for number in range(39):
        lobby.join(invitation, f"Watcher {number}")
    with pytest.raises(Refused, match="This table is full: it holds 40 people"):
        lobby.join(invitation, "One more")
    assert len(host.table.party.people) == 40
