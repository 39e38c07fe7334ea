"""On a small touch screen: one thing scrolls, nothing is too wide, and axe-core finds no fault in light or dark."""

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, Player


@pytest.fixture(scope="module")
def phone(browser, server):
    player = Player(browser, server.url, **PHONE, color_scheme="dark")
    yield player
    player.close()
    assert player.errors == []


@pytest.fixture
def player(phone):
    phone.page.evaluate("location.hash = ''")
    phone["filter"].clear()
    return phone


def check(player):
    assert len(player.scrollers()) <= 1
    assert player.too_wide() == []
    player.check_access()


def test_the_library_and_the_set_up(player):
    player["filter"].fill("quick, not scary, for two")
    player["filters"].get_by_label("No horror").uncheck()
    expect(player["game-final-girls"]).to_be_visible()
    check(player)
    player.set_up("final-girls", name="Ann")
    check(player)


def test_every_move_of_a_full_hand_is_in_view_with_the_story(player):
    player.quick_start("21-pacts").take_turn()
    player.wait_for_turn()
    assert player.due.count() >= 5
    for control in (*player.due.all(), player["chip"].last, player.composer, player["x-card"], player["model"]):
        expect(control).to_be_in_viewport(ratio=1)
    check(player)
    player["show-sheet"].tap()
    expect(player["widget-pieces"].first).to_be_visible()
    assert player.too_wide() == []
    player.check_access()


def test_reading_back_has_the_whole_screen_and_one_press_returns(player):
    player.quick_start("binary-trinity").take_turn()
    player.wait_for_turn()
    expect(player.page.locator(".passage-tools").last).not_to_have_css("opacity", "0")
    player["retell"].last.tap()
    expect(player["tellings"]).to_contain_text("2 of 2")
    check(player)
    player.page.locator("#reel").evaluate("reel => reel.scrollTo(0, 0)")
    expect(player["status"]).not_to_be_in_viewport()
    expect(player["x-card"]).to_be_in_viewport(ratio=1)
    player["to-end"].tap()
    expect(player["asking"]).to_be_in_viewport(ratio=1)
    expect(player["to-end"]).to_be_hidden()


def test_a_long_form_opens_at_its_top_and_scrolls_with_the_story(player):
    player.set_up("our-bed-is-but-a-mossy-stone", name="Ann")
    player["begin"].tap()
    expect(player.due.first.locator("summary")).to_be_in_viewport(ratio=1)
    assert player.scrollers() == ["reel"]
    check(player)
    player.make(player.due.first)


def test_the_studio(player):
    player["tab-designer"].tap()
    player["new-name"].fill("Salt Road")
    player["start-draft"].tap()
    expect(player["verdict"]).to_contain_text("No mistakes")
    check(player)
