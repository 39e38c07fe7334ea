"""Several seats on one device, a person as the narrator, and the host's controls."""

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def open_server(start_server):
    """Inviting turns the passcode on, so these tests keep away from the shared server."""
    with start_server() as server:
        yield server


def test_one_device_is_passed_between_seats(visitor):
    device = visitor().set_up("speak-with-dead", name="Ann", players=3)
    chair = device["chair-medium-2"]
    chair.get_by_test_id("open-shared").click()
    chair.get_by_test_id("shared-name").fill("Bo")
    chair.get_by_test_id("seat-shared").click()
    chair = device["chair-medium-3"]
    chair.get_by_test_id("open-ai").click()
    chair.get_by_label("Name", exact=True).fill("Marvin")
    chair.get_by_label("Temperament").fill("gloomy")
    chair.get_by_test_id("seat_ai").click()
    expect(chair).to_contain_text("gloomy")
    device["begin-quick"].click()

    expect(device["cover"]).to_contain_text("Pass the device to Ann")
    expect(device["offer"]).to_have_count(0)
    device["uncover-medium-1"].click()
    device.send("The key is under the fern.", "whisper:medium-3")
    expect(device["said"].last).to_contain_text("under the fern")
    device.composer.fill("An unsent secret")
    device["pass"].click()
    device["uncover-medium-2"].click()
    expect(device["status"]).to_contain_text("Waiting for Ann")
    expect(device["said"].filter(has_text="under the fern")).to_have_count(0)
    expect(device.composer).to_have_value("")
    device.page.reload()
    device["uncover-medium-1"].click()
    expect(device.composer).to_have_value("An unsent secret")


def test_a_person_narrates_with_a_draft(visitor):
    spirits = visitor().set_up("speak-with-dead", name="Ann")
    spirits["chair-spirits"].get_by_test_id("sit").click()
    expect(spirits["chair-spirits"]).to_contain_text("Ann")
    spirits["begin-quick"].click()
    expect(spirits["prompting"]).to_contain_text("The séance begins")
    spirits["draft"].click()
    expect(spirits["telling"]).not_to_have_value("")
    spirits["telling"].fill("The candle leans away from you.")
    spirits["tell"].click()
    expect(spirits["narration"].first).to_contain_text("The candle leans away from you.")


def test_the_host_seats_pauses_lends_relinks_and_removes(visitor, open_server):
    ann = visitor(open_server.url).set_up("speak-with-dead", name="An", players=2)
    ann["your-name"].fill("Ann")
    ann["your-name"].press("Enter")
    expect(ann["chair-medium-1"]).to_contain_text("Ann")
    ann["begin-quick"].click()
    ann["moves"].wait_for()
    bo = visitor(ann.invite())
    bo["join"].wait_for()
    bo.check_access()
    expect(bo.join("Bo")["status"]).to_contain_text("You are watching")

    ann["open-people"].click()
    row = ann["person"].filter(has_text="Bo")
    row.get_by_test_id("seat_latecomer").click()
    expect(bo["seat-medium-2"]).to_contain_text("you")
    ann["pause"].click()
    for each in (ann, bo):
        expect(each["status"]).to_contain_text("paused")
    ann["pause"].click()
    expect(bo["status"]).not_to_contain_text("paused")
    row.get_by_test_id("lend").click()
    bo["take-back"].click()
    expect(bo["status"]).to_contain_text("Waiting for Ann")

    row.get_by_test_id("ask-new_link").click()
    row.get_by_test_id("new_link").click()
    link = ann["seat-link-wifi"].inner_text()
    ann["dialog-shown"].get_by_test_id("close").click()
    expect(bo["lost"]).to_be_visible()
    bo.page.goto(link)
    expect(bo["seat-medium-2"]).to_contain_text("you")
    assert "#seat=" not in bo.page.url

    row.get_by_test_id("ask-remove").click()
    row.get_by_test_id("remove").click()
    expect(bo["lost"]).to_be_visible()
    ann.close_dialog()
    ann.to_library()
    bo.page.goto(open_server.url)
    bo["passcode"].wait_for()
    bo.check_access()
