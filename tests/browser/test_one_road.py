"""What is typed is never lost, leaked or acted on by a guess, as the page shows it."""

import pytest
from playwright.sync_api import expect

from narrator.table.commands.hosting import Begin, Invite, RevokeInvitation
from narrator.table.commands.safety import XCard
from narrator.table.commands.seats import Sit
from narrator.table.commands.talk import Say
from narrator.ui import app
from support.tables import gather, lobby_on, messages, press

GAME = "binary-trinity"


@pytest.fixture(scope="module")
def site(scripted, lookups, tmp_path_factory):
    lookups.sort("Hello.", {}, None)  # As a server does at its start, or the first line would outwait the page.
    with (
        lobby_on(scripted, tmp_path_factory.mktemp("data"), lookups=lookups, background=True) as lobby,
        app.running(lobby, port=0) as site,
    ):
        yield site


@pytest.fixture
def seat(site, visitor):
    return lambda guest: visitor(f"{site.sharing.local_url}#seat={guest.token}")


def test_a_slow_reading_says_so_until_it_is_done(site, seat):
    ann, held = seat(gather(site.lobby, GAME, "Ann", "Bo")[1]), []

    def hold(route):
        return held.append(route) if "send_line" in (route.request.post_data or "") else route.fallback()

    ann.page.route("**/component_server/**", hold)
    ann.type("Back in five", "aside")
    expect(ann["still-waiting"]).to_have_text("Reading your line…")
    held[0].continue_()
    expect(ann.composer).to_have_value("")
    expect(ann["still-waiting"]).to_have_count(0)


def test_a_guess_is_confirmed_and_a_resent_line_counts_once(site, seat):
    _, guest, bo = gather(site.lobby, GAME, "Ann", "Bo")
    ann = seat(guest)
    expect(ann["narration"]).to_have_attribute("data-state", "told")
    ann.type("I'm really not comfortable with this, can we skip it?")
    ann["in-the-story"].wait_for()
    ann.check_access()
    expect(ann["struck"]).to_have_count(0)
    bo.send(Say(line="Onward."))
    ann["said"].filter(has_text="Onward").wait_for()
    ann["reading-safety"].click()
    expect(ann["struck"]).to_have_count(1)

    def lose_the_reply(route):
        if "send_line" not in (route.request.post_data or ""):
            return route.fallback()
        route.fetch()
        return route.abort()

    ann.page.route("**/component_server/**", lose_the_reply)
    ann.type("Back in five", "aside")
    expect(ann["refusal"]).to_contain_text("cannot be reached")
    ann.page.unroute_all(behavior="ignoreErrors")
    ann.page.reload()
    expect(ann.composer).to_have_value("Back in five")
    ann.composer.press("Enter")
    expect(ann.composer).to_have_value("")
    assert [each.text for each in messages(guest, "say")] == ["Onward.", "Back in five"]

    ann.type("help", "play")
    expect(ann["dialog-help"]).to_contain_text("undo")
    ann.close_dialog()
    ann["open-people"].click()
    ann["open-leaving"].click()
    ann["end_game"].click()
    ann["ending"].wait_for()


def test_a_whisper_stays_one_through_a_reload_and_a_pass_of_the_device(site, seat):
    host = site.lobby.open(GAME, name="Ann", players=3)
    host.send(Sit(seat="player-2", name="Bo"))
    host.send(Begin(quick=True))
    device = seat(host)
    device["uncover-player-1"].click()
    device["mode"].select_option("whisper:player-3")
    device.composer.fill("The opal is fake")
    device.page.reload()
    device["uncover-player-1"].click()
    device["pass"].click()
    device["uncover-player-2"].click()
    expect(device["seats"]).to_be_visible()
    expect(device.composer).to_have_value("")
    device["pass"].click()
    device["uncover-player-1"].click()
    expect(device.composer).to_have_value("The opal is fake")
    device.composer.press("Enter")
    expect(device["said"].filter(has_text="opal")).to_contain_text("only Ann and")


def test_the_menu_says_who_a_line_is_for_after_a_visit_to_the_library(site, seat):
    ann = seat(gather(site.lobby, GAME, "Ann", "Bo")[0])
    ann["mode"].select_option("whisper:player-2")
    ann.composer.fill("The opal is fake")
    ann.page.evaluate("location.hash = ''")
    expect(ann.composer).to_be_hidden()
    ann.page.go_back()
    expect(ann.composer).to_be_visible()
    expect(ann["mode"]).to_have_value("whisper:player-2")


def test_a_gms_draft_outlasts_the_x_card_and_a_reload(site, seat):
    guest = site.lobby.open(GAME, name="Gil", seat="gm", seed=1)
    guest.send(Begin(quick=True))
    gil = seat(guest)
    gil["telling"].fill("The bell tolls")
    guest.send(XCard())
    expect(gil["note"].last).to_contain_text("X-card")
    expect(gil["telling"]).to_have_value("The bell tolls")
    gil.page.reload()
    expect(gil["telling"]).to_have_value("The bell tolls")


def test_a_guest_outlasts_the_invitation_strikes_a_sheet_and_leaves(site, visitor):
    host = site.lobby.open("speak-with-dead", name="Ann", players=2)
    link = f"{site.sharing.local_url}#join={host.send(Invite()).text}"
    bo = visitor(link).join("Bo", "medium-2")
    host.send(Begin())
    press(host, "answer", answer="Maggots.")
    host.send(RevokeInvitation())
    bo.page.goto(link)
    expect(bo["sheet"]).to_contain_text("Maggots.")
    bo["open-safety"].click()
    bo["open-writings"].click()
    bo["ask-strike_writing"].click()
    bo["strike_writing"].click()
    expect(bo.page.locator("#app")).not_to_contain_text("Maggots")
    bo.close_dialog()
    bo["open-people"].click()
    bo["open-leaving"].click()
    bo["ask-leave"].click()
    bo["leave"].click()
    expect(bo["lost"]).to_contain_text("You have left")
