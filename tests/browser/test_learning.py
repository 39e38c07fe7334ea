"""From a file of rules to the end of a game."""

import pytest
from playwright.sync_api import expect

from support.outlines import TEXTS


@pytest.fixture(scope="module")
def server(start_server):
    """Of its own, since the library gains a game."""
    with start_server() as server:
        yield server
    assert "Traceback" not in server.log.read_text()


def test_a_game_is_added_corrected_and_played_to_its_end(visitor):
    host = visitor()
    host["tab-learn"].click()
    host["rules-file"].set_input_files(TEXTS / "long-way-down.md")
    expect(host["rules-text"]).not_to_have_value("")
    host["learn"].click()
    expect(host["learned-text"].locator(".enforced", has_text="Start with 5 Warmth.")).to_be_visible()
    host.check_access()

    turns = host.page.locator('[name="length.count"]')
    turns.fill("0")
    turns.press("Tab")
    expect(host["refusal"]).to_contain_text("greater than or equal to 1")
    turns.fill("2")
    host["play-learned"].click()
    host["begin"].click()
    assert [*iter(host.take_turn, None)] == ["begin_turn", "take_turn"] * 2
