import pytest

from narrator.errors import NarratorError
from narrator.library.catalogue import Catalogue
from narrator.library.files import FileMistake
from narrator.library.pages import find_pages, read_page, split_sections

PAGE = """\
---
title: Café Spies
author: Narrator
licence: MIT
pitch: Two spies share a table.
players: 2
minutes: 10
brief: A café.
---

## Ordering

Order in turn.

## The mole's orders {for=mole, Handler}

Drop the napkin.

### If watched

Cough twice.

## Paying

Split the bill.
"""


def write(folder, text=PAGE, name="cafe-spies.md"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_a_comment_is_no_part_of_the_rules(tmp_path):
    (plain := tmp_path / "a.md").write_text(PAGE, "utf-8")
    (noted := tmp_path / "b.md").write_text(f"{PAGE}\n<!-- The mole is Ann. -->\n%% Or Bo. %%", "utf-8")
    assert read_page(noted).sections == read_page(plain).sections


@pytest.mark.parametrize("slug", find_pages())
def test_every_bundled_page_reads(slug):
    assert read_page(find_pages()[slug]).slug == slug


@pytest.mark.parametrize(("players", "span"), [("2", (2, 2)), ("1-5", (1, 5)), ("3 – 12", (3, 12))])
def test_players_are_a_number_or_a_range(tmp_path, players, span):
    page = read_page(write(tmp_path, PAGE.replace("players: 2", f"players: {players}")))
    assert (page.fewest, page.most) == span


def test_a_secret_heading_hides_all_that_is_under_it(tmp_path):
    page = read_page(write(tmp_path))
    for role in (None, "waiter"):
        assert [section.heading for section in page.sections_for(role)] == ["Ordering", "Paying"]
    for role in ("mole", "handler"):
        headings = [section.heading for section in page.sections_for(role)]
        assert headings == ["Ordering", "The mole's orders", "If watched", "Paying"]


def test_a_pasted_heading_with_no_break_spaces_is_a_heading(tmp_path):
    page = read_page(write(tmp_path, PAGE.replace("## The mole's orders", "##\u00a0The\u00a0mole's orders")))
    assert (page.sections[1].heading, page.sections[1].roles) == ("The mole's orders", ("mole", "handler"))


def test_a_page_saved_on_windows_reads_the_same(tmp_path):
    path = write(tmp_path)
    clean = read_page(path)
    path.write_bytes(("\n" + PAGE).replace("\n", " \r\n").encode("utf-8-sig"))
    assert read_page(path) == clean


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("licence", "license", ":4: unknown key 'license'; did you mean 'licence'?"),
        ("players: 2", "players: 5-2", ":6: 'players' should be a number such as 2"),
        ("minutes: 10\n", "", ":2: 'minutes' is missing"),
        ("{for=mole, Handler}", "{for: mole}", ":15: the heading's roles cannot be read"),
        ("## The mole", "##The mole", ":15: only a heading can be secret"),
        ("A café.\n---", "A café.", ":1: there is no front matter"),
        (PAGE[PAGE.index("## Ordering") :], "", ":9: the page has no rules"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, right, wrong, message):
    with pytest.raises(FileMistake) as caught:
        read_page(write(tmp_path, PAGE.replace(right, wrong)))
    assert f"cafe-spies.md{message}" in str(caught.value)


def test_a_designers_pages_join_the_bundled_ones_even_if_one_is_broken(tmp_path):
    write(tmp_path)
    write(tmp_path / "nested", name="nested.md")
    write(tmp_path, "# Notes to myself", "README.md")
    write(tmp_path, "---\ntitle: [", "broken.md")
    assert find_pages(tmp_path).keys() - find_pages().keys() == {"cafe-spies", "nested", "broken"}
    assert "speak-with-dead" in find_pages(tmp_path)


def test_a_missing_games_folder_is_reported(tmp_path):
    with pytest.raises(NarratorError, match="no games folder"):
        find_pages(tmp_path / "absent")


def test_a_tool_opens_like_a_game_and_is_listed_apart():
    catalogue = Catalogue()
    assert [page.slug for page in catalogue.tools()] == ["vision-oracle"]
    assert catalogue.rules("vision-oracle").slug == "vision-oracle"
    assert "vision-oracle" not in [*catalogue.slugs, *(page.slug for page in catalogue.playable()[0])]
    with pytest.raises(NarratorError, match="did you mean 'vision-oracle'"):
        catalogue.page("vision-orcale")


def test_a_broken_tool_is_reported(tmp_path):
    write(tmp_path, PAGE.replace("minutes: 10", "minutes: 10\ntool: true"))
    catalogue = Catalogue(tmp_path)
    assert "cafe-spies" not in [*catalogue.slugs, *(page.slug for page in catalogue.tools())]
    assert any("cafe-spies.md:1: this page has no rules" in problem for problem in catalogue.playable()[1])


def test_a_sections_questions_stay_with_it_and_out_of_its_text(tmp_path):
    markdown = (
        "## Falls\n<!-- asked: Do I have HP? Can I\n  die? -->\nA fall gives a Wound. <!-- Too harsh? -->\n"
        "## The mole {for=mole}\n<!-- asked: Whom do I betray? -->\nCut the rope."
    )
    falls, mole = split_sections(tmp_path, markdown, untitled="Overview", first_line=9)
    assert (falls.text, falls.asked) == ("A fall gives a Wound.", ("Do I have HP?", "Can I die?"))
    assert (mole.roles, mole.asked) == (("mole",), ("Whom do I betray?",))
