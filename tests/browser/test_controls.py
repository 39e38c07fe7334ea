"""Steering the story, settings and keepsakes. One page serves for all, and axe-core looks at each screen on the way."""

import json
import re

import pytest
from playwright.sync_api import expect

from narrator.table.commands.talk import Say
from narrator.ui import app
from support.browser import Player
from support.scripted import Gate, Reply
from support.tables import gather, lobby_on

RULING = {"opposition": "routine", "uncanny": "no", "temporal": "no"}


@pytest.fixture(scope="module")
def page(browser, server):
    player = Player(browser, server.url)
    player["your-name"].fill("Ann")
    yield player
    player.close()
    assert player.errors == []


@pytest.fixture
def player(page, model):
    """In the library, with a narrator that rules every deed routine."""

    def respond(body):
        return json.dumps(RULING) if "opposition" in str(body.get("response_format")) else model.improvise(body)

    model.respond = respond
    page.page.evaluate("location.hash = ''")
    page["library"].wait_for()
    return page


def at_a_table(player):
    player.quick_start("binary-trinity").wait_for_turn()
    return player["narration"].last.get_by_test_id("words")


def attempt(player, deed):
    player.fill_in(player.offer("attempt"))
    player.send(deed)


def test_a_passage_is_retold_stopped_flipped_edited_and_looked_behind(player, model):
    words = at_a_table(player)
    player["continue_story"].click()
    expect(player["narration"].nth(1)).to_have_attribute("data-state", "told")
    first = words.inner_text()
    player["more"].last.press("Enter")
    player["hint"].fill("more herons")
    player.check_access()
    model.say(Reply("A heron lifts off the grey water. Its wings creak in the cold.", gate=(gate := Gate(9))))
    player["hint"].press("Enter")
    expect(words).to_contain_text("A heron lifts")
    player["stop_reply"].click()
    expect(player["narration"].last).to_have_attribute("data-state", "cut")
    gate.release()
    assert "more herons" in str(model.requests[-1])
    assert "creak" not in player.story()

    player["previous-telling"].click()
    expect(words).to_have_text(first)
    player["more"].last.click()
    player["open-behind"].click()
    player["show-told"].first.click()
    expect(player["exchange"].first).to_contain_text(re.compile(r"Tokens read\s*\d.*Instructions", re.DOTALL))
    player.check_access()
    player.close_dialog()

    player["more"].last.click()
    player["prose"].fill("Rain falls on <b>the market</b>.")
    player["edit_passage"].click()
    expect(words).to_have_text("Rain falls on <b>the market</b>.")
    expect(player["tellings"]).to_contain_text(re.compile("3 of 3.*edited by Ann", re.DOTALL))
    player.check_access()


def test_a_ruling_is_disputed_thrown_by_hand_and_undone_into_a_branch(player):
    at_a_table(player)
    player["open-people"].click()
    player["use_real_dice"].click()
    player["allow_disputes"].click()
    expect(player["allow_disputes"]).to_have_text("Stop disputes")
    player.check_access()
    player.close_dialog()

    attempt(player, "I vault the cart.")
    expect(player["ruling"].locator("[value=routine]")).to_be_checked()
    expect(player["ruling"].get_by_test_id("odds")).to_contain_text("% to go well")
    player.check_access()
    player["ruling"].locator("[value=hard]").check()
    player["dispute_ruling"].click()
    coins = int(re.search(r"Flip (\d+)", player["throw"].inner_text())[1])
    player["results"].fill("7")
    player["enter_throw"].click()
    expect(player["refusal"]).to_contain_text("heads or tails")
    player.check_access()
    player["results"].fill("h " * coins)
    player["enter_throw"].click()
    expect(player.page.locator("#story")).to_contain_text(re.compile("disputed the ruling.*threw by hand", re.DOTALL))
    player.wait_for_turn()
    player["rule_of_roll"].last.click()
    expect(player["rule-in-hand"]).to_be_in_viewport()
    player.close_dialog()

    player["undo"].click()
    expect(player["vote"]).to_contain_text("makes a branch")
    player.check_access()
    player["agree_to_undo"].click()
    expect(player["said"]).to_have_count(0)
    player["open-branch"].click()
    expect(player["old-line"]).to_contain_text("I vault the cart.")
    player.check_access()
    player["return_to_branch"].click()
    player["agree_to_undo"].click()
    expect(player["said"]).to_contain_text("I vault the cart.")
    player["open-branch"].click()
    player["strike-branch"].click()
    expect(player["open-branch"]).to_have_count(0)


def test_a_group_must_agree_to_an_undo_and_is_told_of_a_slow_model(visitor, model, tmp_path):
    with lobby_on(model, tmp_path) as lobby, app.running(lobby, port=0) as site:
        _, *guests = gather(lobby, "binary-trinity", "Ann", "Bo")
        guests[0].send(Say(line="I vault the cart."))
        lobby.model.reply_seconds.extend([40, 41, 42])
        ann, bo = (visitor(f"{site.sharing.local_url}#seat={guest.token}") for guest in guests)
        ann["undo"].click()
        expect(ann["vote"]).to_contain_text("Waiting for Bo")
        bo["decline_undo"].click()
        expect(ann["vote"]).to_have_count(0)
        expect(bo["said"]).to_contain_text("I vault the cart.")
        ann["undo"].click()
        bo["agree_to_undo"].click()
        for each in (ann, bo):
            expect(each["said"]).to_have_count(0)

        ann["model"].click()
        expect(ann["advice"]).to_contain_text(re.compile("about 41 seconds.*Faster choices"))
        for each in (ann, bo):
            each.page.goto("about:blank")


def test_odds_are_shown_and_a_cap_silences_the_model(player):
    player.quick_start("cooking-rpg").wait_for_turn()
    expect(player["odds"].first).to_have_text(re.compile(r"\d+% to go well"))
    player["open-people"].click()
    player["token-cap"].fill("1")
    player["cap_tokens"].click()
    player.close_dialog()
    expect(player["capped"]).to_contain_text("cap of 1 ")
    player["model"].click()
    expect(player["tokens"]).to_have_text(re.compile(r"used [1-9][\d,]* tokens, and its cap is 1"))
    player.check_access()
    player.page.keyboard.press("Escape")


def test_a_form_shows_its_odds_as_it_is_filled_in(player):
    player.set_up("binary-trinity", name="Ann")
    player["chair-player-1"].get_by_test_id("stand").click()
    player["chair-gm"].get_by_test_id("sit").click()
    expect(player["chair-gm"]).to_contain_text("Ann")
    player.check_access()
    player["begin"].click()
    ruling = player.due.filter(has=player["field-opposition"])
    ruling.or_(player["tell-plain"]).first.wait_for()
    player["tell-plain"].evaluate_all("all => all.forEach((button) => button.click())")  # The opening, if still owed.
    ruling.wait_for()
    player.fill_in(ruling)
    expect(ruling.get_by_test_id("odds")).to_contain_text("% to go well")
    player.check_access()


def test_the_other_dialogs_pass_axe_core(player):
    at_a_table(player)
    for button in ("read_rules", "open-journal", "open-safety", "open-invite", "open-oracle"):
        player[button].click()
        player.page.locator("dialog[open]").wait_for()
        player.check_access()
        player.close_dialog()


def test_the_story_is_downloaded_and_a_save_comes_back_as_a_new_table(player, tmp_path):
    told, address = at_a_table(player).inner_text(), player.page.url
    player["open-people"].click()
    player["open-keepsakes"].click()
    for button in ("export-md", "export-html", "export-jsonl", "export_save"):
        with player.page.expect_download() as download:
            player[button].click()
        download.value.save_as(path := tmp_path / download.value.suggested_filename)
        assert path.suffix == ".narrator" or told[:20] in path.read_text(encoding="utf-8")
    player.check_access()
    player.close_dialog()

    player.to_library()
    player["open-import"].click()
    player["save-file"].set_input_files(next(tmp_path.glob("*.md")))
    player["import-save"].click()
    expect(player["refusal"]).to_contain_text("save")
    player.check_access()
    player["save-file"].set_input_files(path)
    player["import-save"].click()
    expect(player["narration"].last).to_contain_text(told)
    assert player.page.url != address


def test_the_model_is_picked_tested_and_changed_in_mid_game(player, model):
    player.check_access()
    at_a_table(player)
    player["model"].click()
    player["change-model"].click()
    player["model-name"].fill("")
    player["list_models"].click()
    player["listed-models"].select_option("scripted")
    expect(player["model-name"]).to_have_value("scripted")
    player["temperature"].fill("9")
    player["try_model"].click()
    expect(player["refusal"]).to_contain_text("from 0 to 2")
    player["temperature"].fill("0.35")
    player["try_model"].click()
    expect(player["trial"]).to_contain_text("It works")
    player.check_access()
    player["base-url"].fill(f"{model.url}/")
    expect(player["trial"]).to_have_count(0)
    player["choose_model"].click()
    expect(player["dialog-settings"]).to_have_count(0)
    player["retell"].last.click()
    expect(player["tellings"]).to_contain_text("2 of 2")
    assert model.requests[-1]["temperature"] == 0.35
