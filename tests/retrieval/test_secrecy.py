"""Who may read an added text."""

from pathlib import Path

import pytest

from narrator.retrieval.secrecy import NOBODY, PUBLIC, sections_of_text

GM = ("gm",)
SECRET, OPEN = "The butler is a wolf.", "Bring a hat to the table."
NAMES = pytest.mark.parametrize("name", ["a.txt", "a.md", "a.markdown", "a.MD", "a.pdf", "a.docx"])


def readers_of(words, text, name="a.md", unmarked=PUBLIC):
    return [each.roles for each in sections_of_text(Path(name), text, unmarked) if words in each.text]


def found(index, role, game="night-ferry"):
    passages = index.search(game, "who is the butler?", k=50, role=role)
    return " ".join(passage.text for passage in passages if passage.source != f"{game}.md")


@NAMES
@pytest.mark.parametrize(
    "between",
    ["---", "\n***\n", "\nA Short Title\n", "Some text.\n---", "Title\n===", "### Deeper", "Room ## 4", "    # code",
     "```\n# code\n```", "~~~\n# code\n~~~", "````\n```\n# code\n````", "<!--\n# Old\n-->", "#hashtag"],
)  # fmt: skip
def test_a_mark_holds_until_the_next_heading_of_its_level(name, between):
    text = f"## The twist {{for=gm}}\n{between}\n{SECRET}\n## Hats\n{OPEN}"
    assert (readers_of(SECRET, text, name), readers_of(OPEN, text, name)) == ([GM], [PUBLIC])


@NAMES
@pytest.mark.parametrize(
    "mark",
    ["The twist {for=gm}", "**The twist {for=gm}**", "The twist {for=gm}\n===", "## The twist **{ FOR = GM }**",
     "\t## The twist {for=gm}", "## The twist <!-- {for=gm} -->", "```\n## The twist {for=gm}"],
)  # fmt: skip
def test_so_does_a_mark_as_people_write_it(name, mark):
    assert readers_of(SECRET, f"## Hats\n{OPEN}\n\n{mark}\n\nA Title\n\n### More\n{SECRET}", name) == [GM]


def test_a_title_with_no_level_opens_nothing_that_may_be_secret():
    text = f"Basics {{for=everyone}}\n{OPEN}\n\nSecond Seat\n{SECRET}"
    assert (readers_of(OPEN, text, "a.txt", NOBODY), readers_of(SECRET, text, "a.txt", NOBODY)) == ([PUBLIC], [NOBODY])
    assert readers_of(SECRET, f"## Plot {{for=gm}}\n{text}", "a.txt") == [GM]


@NAMES
@pytest.mark.parametrize("note", ["<!-- {} -->", "%% {} %%", "<!--\n\n## Note\n{}\n-->", "`%%` %%\n{}\n%%", "%% {}"])
def test_a_comment_is_not_indexed(name, note):
    text = f"{OPEN} {note.format(SECRET)}"
    assert (readers_of(SECRET, text, name), readers_of(OPEN, text, name)) == ([], [PUBLIC])


def test_nor_is_it_kept_and_one_left_open_is_reported(index, settings, write):
    report = index.add([write("a.md", f"<!--\n{SECRET} -->\n{OPEN}\n%% {SECRET}")], "persist")
    assert str(report).endswith("a.md:3 (persist): the comment on line 4 is never closed, so all after it is left out")
    assert (settings.data_dir / "texts" / "persist" / "a.md").read_text() == OPEN


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("Hats.\n## Twist {for=dm}", "a.txt:2: Binary Trinity has no role called 'dm'; use gm, player or everyone"),
        ("## Twist {for=gm, dm}", "a.txt:1: Binary Trinity has no role called 'dm'"),
        ("## Twist {for: gm}", "a.txt:1: the heading's roles cannot be read"),
        ("## {for=gm} Twist", "a.txt:1: the heading's roles cannot be read"),
        ("He is a wolf. {for=gm}", "a.txt:1: only a heading can be secret"),
        ("He is a wolf.\n{for=gm}", "a.txt:2: only a heading can be secret"),
        ("The `twist` { For=gm } follows", "a.txt:1: only a heading can be secret"),
    ],
)
def test_a_mark_that_cannot_be_obeyed_is_refused(index, text, refusal):
    assert refusal in str(index.add_upload("a.txt", f"{text}\n{SECRET}".encode(), "binary-trinity"))
    assert index.texts() == []


def test_where_roles_have_secret_rules_whatever_is_unmarked_is_withheld(index, write):
    text = f"{SECRET}\n## Hats {{for=everyone}}\n{OPEN}\n## Cheese {{for=smuggler}}\nIt is hollow."
    [result] = index.add([write("a.md", text)], "night-ferry").files
    assert "1 of its passages will be shown to nobody" in result.reason
    assert "End each heading with {for=smuggler}, {for=inspector} or {for=everyone}" in result.reason
    assert found(index, None) == found(index, "inspector") == OPEN
    assert found(index, "smuggler").replace(OPEN, "").strip() == "It is hollow."


@pytest.mark.parametrize(("first_line", "readers"), [("{for=inspector}\n", None), ("", "Inspector")])
def test_a_whole_text_may_be_given_its_readers(index, write, first_line, readers):
    path = write("a.md", f"{first_line}# Butler\n{SECRET}\n# Hats {{for=everyone}}\n{OPEN}")
    index.add([path], "night-ferry", readers=readers)
    assert (found(index, "smuggler"), SECRET in found(index, "inspector")) == (OPEN, True)


def test_a_text_kept_before_these_rules_opens_and_is_read_by_them(index, settings):
    (folder := settings.data_dir / "texts" / "binary-trinity").mkdir(parents=True)
    (folder / "a.txt").write_text(f"{OPEN} <!-- A note. -->\n## Twist {{for=gm}}\n---\n{SECRET}")
    (folder / "b.pdf.txt").write_text("## Old {for=dm}\nUnknown.\n# New\nIt says { for: gm }\nMistyped.")
    assert [text.name for text in index.texts()] == ["a.txt", "b.pdf"]
    assert found(index, None, "binary-trinity") == OPEN
    assert found(index, "gm", "binary-trinity").replace(OPEN, "").strip() == SECRET
