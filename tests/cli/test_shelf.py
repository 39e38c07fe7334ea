import json

import pytest

from narrator.cli import main
from support.shelved import OMENS, as_bytes, card, lorebook, pack, png


@pytest.fixture
def narrator(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"odile.png": png(chara=card(creator="Ines")), "Marsh.txt": lorebook(), "omens": OMENS, "bad.json": "{"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(as_bytes(content))

    def run(line, data="data"):
        status = main([*line.split(), "--data-dir", data])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in line else out, err

    return run


def counts(listed):
    return [(each["name"], each["characters"], each["lore"], each["tables"]) for each in listed]


def test_add_reports_each_file_and_keeps_the_good_ones(narrator):
    status, added, err = narrator("shelf add odile.png bad.json Marsh.txt omens --json --licence CC0")
    assert counts(added) == [("Odile", 1, 0, 0), ("bad.json", 0, 0, 0), ("Marsh", 0, 2, 0), ("Omens", 0, 0, 1)]
    assert (status, "bad.json: its JSON is broken" in err) == (1, True)
    assert narrator("shelf list")[1].splitlines() == [
        "Marsh: 2 lore entries (CC0)",
        "Odile: a character (by Ines, CC0)",
        "Omens: 1 table (CC0)",
    ]


def test_the_same_name_loses_nothing_unless_asked(narrator, tmp_path):
    narrator("shelf add omens omens")
    (tmp_path / "omens").write_text(OMENS.replace("crow", "gull"))
    narrator("shelf add omens")
    assert [each["name"] for each in narrator("shelf list --json")[1]] == ["Omens", "Omens (2)"]
    narrator("shelf add omens --replace")
    assert not any(b"crow" in file.read_bytes() for file in (tmp_path / "data" / "shelf").iterdir())


def test_remove_takes_all_that_are_named_or_none(narrator):
    narrator("shelf add odile.png omens")
    status, _, err = narrator("shelf remove odile omen")
    assert (status, "did you mean 'omens'?" in err) == (1, True)
    assert counts(narrator("shelf remove ODILE --json")[1]) == [("Odile", 1, 0, 0)]
    assert counts(narrator("shelf list --json")[1]) == [("Omens", 0, 0, 1)]


def test_export_writes_a_card_and_replaces_no_file(narrator, tmp_path):
    narrator("shelf add odile.png omens")
    assert narrator("shelf export odile out.charx")[0] == 0
    assert pack((tmp_path / "out.charx").read_bytes()).character.credit.author == "Ines"
    assert "already exists" in narrator("shelf export odile odile.png")[2]
    assert "not a character" in narrator("shelf export omens omens.png")[2]


def test_a_backup_holds_the_shelf_and_says_so(narrator):
    narrator("shelf add odile.png omens")
    assert "2 things on the shelf" in narrator("backup all.zip")[1]
    narrator("restore all.zip", data="new")
    assert counts(narrator("shelf list --json", data="new")[1]) == [("Odile", 1, 0, 0), ("Omens", 0, 0, 1)]
