"""Each game opens from the library, and takes its first moves through the page's own forms."""

import pytest
from playwright.sync_api import expect

from narrator.library.catalogue import Catalogue
from support.browser import Player

MOVES = 3
STORY_IS_AT_ITS_END = """() => {
    const log = document.querySelector("#story [role=log]");
    return log.scrollHeight - log.scrollTop - log.clientHeight < 2;
}"""


@pytest.fixture(scope="module")
def player(browser, server):
    player = Player(browser, server.url)
    yield player
    player.close()


@pytest.mark.parametrize("slug", Catalogue().slugs)
def test_first_moves(player, slug):
    player.to_library()
    player.quick_start(slug)
    moves = [player.take_turn() for _ in range(MOVES)]
    assert set(moves) - {None, "nudge"}
    expect(player["trouble"].filter(has_text="went wrong")).to_have_count(0)
    player.page.wait_for_function(STORY_IS_AT_ITS_END)
    assert player.errors == []
