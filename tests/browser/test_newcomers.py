"""Finding a game, being taught it, and playing it by keyboard or by ear."""

from playwright.sync_api import expect

from support.scripted import Gate, Reply


def test_games_are_found_by_filter_and_by_wish(visitor):
    player = visitor()
    player["by-mood"].select_option("Dark or eerie")
    expect(player["game-no-honor-among-thieves"]).to_have_count(0)
    expect(player["game-speak-with-dead"]).to_be_visible()
    player["by-notes"].click()
    player.page.get_by_label("Death and grief").check()
    expect(player["game-speak-with-dead"]).to_have_count(0)
    player.page.keyboard.press("Escape")
    player["show-all"].click()
    expect(player["game-binary-trinity"]).to_be_visible()
    player["filter"].fill("robbers who double-cross each other over the loot")
    expect(player["tally"]).to_contain_text("The nearest to your wish")
    expect(player["game-no-honor-among-thieves"]).to_be_visible()
    player["filter"].fill("sad, for one, ten minutes")
    expect(player["no-match"]).to_contain_text("No game fits")
    player["filters"].get_by_label("Up to 10 minutes").uncheck()
    expect(player["game-are-you-my-maker"]).to_be_visible()
    expect(player["game-rendezvous"]).to_have_count(0)


def test_tips_come_one_at_a_time_until_they_are_turned_off(visitor):
    player = visitor().quick_start("binary-trinity")
    tip = player["lesson"].locator("visible=true")
    expect(tip).to_contain_text("Your own words")
    tip.get_by_test_id("got-it").click()
    expect(tip).to_have_count(0)
    player.page.reload()
    expect(tip).to_have_count(1)
    expect(tip).not_to_contain_text("Your own words")
    tip.get_by_test_id("no-tips").click()
    player.page.reload()
    player["asking"].wait_for()
    expect(tip).to_have_count(0)


def test_a_turn_is_taken_by_keyboard_and_its_narration_is_announced_once(visitor, model):
    player = visitor().quick_start("binary-trinity")
    player.wait_for_turn()
    gate = Gate(after_words=9)
    slow = Reply("A heron lifts off the grey water. Its wings creak in the cold.", gate=gate)
    model.respond = lambda body: model.improvise(body) if "response_format" in body else slow
    player["skip"].press("Enter")
    expect(player.composer).to_be_focused()
    player.page.keyboard.type("What can I see from here?\n")
    announced = player.page.locator(".announcer p").filter(has_text="A heron lifts")
    expect(player["narration"].last).to_contain_text("A heron lifts")
    assert announced.count() == 0
    model.respond = model.improvise
    gate.release()
    expect(announced).to_contain_text(["wings creak"])
    assert announced.count() == 1
