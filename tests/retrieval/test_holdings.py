"""A page and its added texts are read once, and again after any change."""

import os

import pytest

from narrator.errors import NarratorError
from narrator.retrieval import holdings

GAME = "night-ferry"
LONG_AGO = (1e9, 1e9)


@pytest.fixture
def copy(settings, page, no_secrets):
    """An added text. It and the page are old enough for their times to be trusted."""
    path = settings.data_dir / "texts" / GAME / "house.txt"
    path.parent.mkdir(parents=True)
    path.write_text("The loser rows home.")
    for each in (path, page):
        os.utime(each, LONG_AGO)
    return path


@pytest.fixture
def readings(monkeypatch):
    paths, read_page = [], holdings.read_page
    monkeypatch.setattr(holdings, "read_page", lambda path: paths.append(path) or read_page(path))
    return paths


def test_unchanged_files_are_read_once(index, page, copy, readings):
    index.edition(GAME)
    index.search(GAME, "who rows?")
    index.own_background(GAME, "rowing")
    assert readings == [page]


def test_a_file_just_written_is_not_trusted_to_show_its_next_edit(index, page, readings):
    page.touch()
    assert index.edition(GAME) == index.edition(GAME)
    assert readings == [page, page]


def test_every_kind_of_change_is_seen_at_once(index, page, copy):
    editions = [index.edition(GAME)]
    for path, text in [
        (page, page.read_text().replace("six", "ten")),
        (copy, "The loser rows away."),
        (copy.with_name("more.txt"), "The winner steers."),
    ]:
        path.write_text(text)
        os.utime(path, (2e8, 2e8))
        editions.append(index.edition(GAME))
    copy.unlink()
    editions.append(index.edition(GAME))
    assert len(set(editions)) == 5
    page.unlink()
    with pytest.raises(NarratorError, match="no game called"):
        index.edition(GAME)


def test_a_new_page_replaces_a_bundled_one_at_once(index, page):
    bundled = index.edition("binary-trinity")
    page.rename(page.with_name("binary-trinity.md"))
    assert index.edition("binary-trinity") != bundled
