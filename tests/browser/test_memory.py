"""The journal, the players' world, asking the narrator, the oracle, the recap and the host's own texts."""

import re

from playwright.sync_api import expect

from narrator.table.commands.talk import Say
from narrator.table.views.recap import BREAK_SECONDS
from narrator.ui import app
from support.tables import Wall, gather, lobby_on

GAME = "binary-trinity"


def continue_story(player, model):
    """Press Continue, and return what the model was told."""
    player.wait_for_turn()
    told, asked = player["narration"].count(), len(model.requests)
    player["continue_story"].click()
    expect(player["narration"].nth(told)).to_have_attribute("data-state", "told")
    return str(model.requests[asked:])


def test_the_players_world_reaches_the_narrator(visitor, model):
    player = visitor().set_up(GAME, name="Ann")
    player["open-world"].click()
    player["world-premise"].fill(too_long := "Bells ring under the sea. " * 40)
    player["world-tone"].fill("wry")
    player["describe_world"].click()
    expect(player["refusal"]).to_contain_text("premise")
    expect(player["world-premise"]).to_have_value(too_long)
    expect(player["world-tone"]).to_have_value("wry")
    player.check_access()
    player["world-premise"].fill("Bells ring under the sea.")
    player["world-characters:player-1"].fill("A diver with a brass knee.")
    player["world-setting"].fill("The Guild of Ropes keeps the harbour.\n\nNobody sails on a feast day.")
    player["describe_world"].click()
    expect(player["world"]).to_contain_text("Setting notes: 13 words")
    player["begin-quick"].click()

    player["moves"].wait_for()
    player["open-world"].click()
    expect(player["world-premise"]).to_have_value("Bells ring under the sea.")
    player["world-note"].fill("Keep gulls in every scene.")
    player["world-tone"].fill("wistful")
    player["world-length"].select_option("long")
    player["describe_world"].click()
    expect(player["world"]).to_contain_text("Replies: long")
    player.wait_for_turn()
    offer = player.due.first.get_attribute("data-offer")
    prompt = continue_story(player, model)
    assert [words for words in ("Bells ring", "brass knee", "Keep gulls", "wistful") if words not in prompt] == []

    player["ask_for_ideas"].click()
    expect(player["answer"]).to_have_attribute("data-state", "told")
    expect(player["answer"]).to_contain_text("Ideas only you")
    expect(player.due.first).to_have_attribute("data-offer", offer)


def test_the_journal_is_written_pinned_corrected_and_erased(visitor, model):
    player = visitor().quick_start(GAME)
    player["open-journal"].click()
    player["note-text"].fill("Mira owes us a goat.")
    player["note-about"].select_option("promise")
    player["add_note"].click()
    note = player["journal-promise"].get_by_test_id("journal-note")
    note.get_by_test_id("pin_note").click()
    expect(note).to_contain_text("pinned")
    note.get_by_test_id("ask-correct_note").click()
    note.get_by_test_id("correction").fill("Mira owes us a <b>boat</b>.")
    note.get_by_test_id("correct_note").click()
    expect(note.locator("p").first).to_contain_text("a <b>boat</b>.")
    player.close_dialog()
    prompt = continue_story(player, model)
    assert "boat" in prompt
    assert "us a goat" not in prompt

    player["open-journal"].click()
    note.get_by_test_id("ask-delete_note").click()
    note.get_by_test_id("delete_note").click()
    expect(note).to_have_count(0)
    player.close_dialog()
    assert "Mira owes" not in continue_story(player, model)


def test_the_oracle_stands_beside_a_game_and_alone(visitor):
    player = visitor().quick_start(GAME)
    player["open-oracle"].click()
    player["vision-question"].fill("What is in the well?")
    player["seek_vision"].click()
    expect(player["chip"].last).to_contain_text("The Vision Oracle")
    player["open-oracle"].click()
    expect(player["dialog-oracle"]).to_contain_text("our own addition")
    player["closed-question"].fill("Is the rope sound?")
    player["likelihood"].select_option("very-unlikely")
    player["ask_yes_or_no"].click()
    expect(player["chip"].last).to_contain_text("Very unlikely, so yes on 6")
    player["open-oracle"].click()
    player["dice"].fill("3d8")
    player["roll_freely"].click()
    expect(player["chip"].last.locator(".die")).to_have_count(3)
    player.send("/roll 4d6", "aside")
    expect(player["chip"].last.locator(".die")).to_have_count(4)

    player.to_library()
    expect(player["tools"]).to_contain_text("The Vision Oracle")
    player.quick_start("vision-oracle").make(player.offer("seek_vision"))
    expect(player["widget-listing"]).to_contain_text("What waits behind the door?")
    expect(player["narration"].last).to_have_attribute("data-state", "told")
    player.to_library()
    expect(player["saved"].filter(has_text="The Vision Oracle").first).to_be_visible()


def test_a_break_ends_with_a_recap(visitor, scripted, tmp_path):
    wall = Wall()
    with lobby_on(scripted, tmp_path, wall=wall) as lobby, app.running(lobby, port=0) as site:
        host, *_ = gather(lobby, GAME, "Ann")
        host.send(Say(line="We ride at dawn."))
        wall.seconds += BREAK_SECONDS
        player = visitor(f"{site.sharing.local_url}#seat={host.token}")
        expect(player["recap"]).to_contain_text("We ride at dawn.")
        expect(player["recap"]).to_be_in_viewport()
        host.send(Say(line="Dawn it is."))
        expect(player["recap"]).to_have_count(0)
        player.page.goto("about:blank")


def test_the_hosts_own_text_is_added_quoted_and_removed(visitor):
    files = {"house.txt": b"House rule: a wombat may be bribed with three turnips.", "photo.png": b"\x89PNG"}
    player = visitor()
    player["open-texts"].click()
    player["text-files"].set_input_files([{"name": n, "mimeType": "text/plain", "buffer": b} for n, b in files.items()])
    player["text-game"].select_option(GAME)
    player["add-texts"].click()
    expect(player["text-report"].locator("p")).to_have_text(
        [re.compile("^Added: house"), re.compile("^Skipped: photo")]
    )
    other = {"name": "house.txt", "mimeType": "text/plain", "buffer": files["house.txt"].replace(b"three", b"nine")}
    for answer, outcome in {"Keep the old one": "Not added: house.txt", "Replace it": "Replaced: house.txt"}.items():
        player["text-files"].set_input_files([other])
        player["add-texts"].click()
        player["text-report"].get_by_role("button", name=answer).click()
        expect(player["text-report"]).to_contain_text(outcome)
    player.check_access()
    player.close_dialog()

    player.quick_start(GAME).send("How is a wombat bribed?", "rules")
    expect(player["answer"].get_by_test_id("sources")).to_contain_text("nine turnips. house.txt")
    player.to_library()
    player["open-texts"].click()
    player["ask-remove_text"].click()
    player["remove_text"].click()
    expect(player["text"]).to_have_count(0)
