"""Three separate browsers play a heist to its ending, through a reload, a frozen page and a restart."""

import time
from contextlib import ExitStack

from playwright.sync_api import expect

from support.browser import LAN_ADDRESS, Player, launch

CLICK_AT = "(button, instant) => { setTimeout(() => button.click(), instant - Date.now()) }"


def plan(planner, crew):
    planner.make(planner.offer("suggest_plan"))
    for thief in crew:
        if thief is not planner:
            thief.make(thief.offer("accept_plan"))


def declare(crew):
    for thief in crew:
        thief.make(thief.offer("declare"))


def fill_in_bid(thief, amount):
    button = thief.fill_in(thief.offer("bid"))
    amount_box(thief).fill(str(amount))
    return button


def amount_box(thief):
    return thief.offer("bid").get_by_test_id("field-amount").locator("input")


def bid(thief, amount):
    fill_in_bid(thief, amount).click()
    expect(thief.offer("bid")).to_have_count(0)


def expect_bids(crew, *bids):
    for thief in crew:
        for each in bids:
            expect(thief["chip"].filter(has_text=each)).to_have_count(1)


def test_three_browsers_play_to_an_ending(browser, start_server):
    with ExitStack() as stack:
        server = stack.enter_context(start_server())
        others = [stack.enter_context(launch(browser.browser_type)) for _ in range(2)]
        ann = Player(browser, server.url).set_up("no-honor-among-thieves", name="Ann", players=3)
        stack.callback(ann.close)
        link = ann.invite()
        assert link.startswith(f"http://{LAN_ADDRESS}:")
        bo = Player(others[0], link).join("Bo", "thief-2")
        cy = Player(others[1], link, viewport={"width": 360, "height": 740}).join("Cy", "thief-3")
        crew = (ann, bo, cy)
        cy["limit-subject"].fill("spiders")
        cy["add-line"].click()
        expect(ann["limits"]).to_contain_text("spiders")
        ann["begin-quick"].click()
        expect(bo["status"]).to_contain_text("Waiting for Ann")

        # Sealed bids sent at the same instant all count.
        plan(ann, crew)
        declare(crew)
        buttons = [fill_in_bid(thief, amount) for thief, amount in zip(crew, (11, 12, 13), strict=True)]
        instant = (time.time() + 1) * 1000
        for button in buttons:
            button.evaluate(CLICK_AT, instant)
        expect_bids(crew, "Ann: $11", "Bo: $12", "Cy: $13")

        # Another's move clears no form, a sealed bid shows to nobody, and a reload loses nothing.
        plan(bo, crew)
        declare(crew)
        fill_in_bid(bo, 22)
        bo.composer.fill("half a thought")
        bid(ann, 21)
        expect(bo["status"]).not_to_contain_text("Ann")
        expect(amount_box(bo)).to_have_value("22")
        assert "$21" not in bo.page.content()
        bo.page.reload()
        expect(amount_box(bo)).to_have_value("22")
        expect(bo.composer).to_have_value("half a thought")
        bid(cy, 23)

        # A page that is frozen and cut off catches up by itself.
        cy.composer.fill("typed before the phone locked")
        phone = cy.context.new_cdp_session(cy.page)
        cy.context.set_offline(True)
        phone.send("Page.setWebLifecycleState", {"state": "frozen"})
        bid(bo, 22)
        ann.send("Is Cy still with us?", "aside")
        ann["mode"].select_option("play")
        expect(ann["seat-thief-3"]).to_contain_text("away")
        phone.send("Page.setWebLifecycleState", {"state": "active"})
        cy.context.set_offline(False)
        expect_bids(crew, "Ann: $21", "Bo: $22", "Cy: $23")
        expect(cy["said"].filter(has_text="Is Cy still with us?")).to_have_count(1)
        expect(cy.composer).to_have_value("typed before the phone locked")

        # A restart, between one sealed bid and the next, puts everyone back in their seat.
        plan(cy, crew)
        declare(crew)
        bid(ann, 31)
        fill_in_bid(bo, 32)
        assert server.stop() == 0
        expect(bo.page.locator(".adrift")).to_be_visible()
        server.start()
        for thief in crew:
            expect(thief.page.locator(".adrift")).to_be_hidden()
        expect(amount_box(bo)).to_have_value("32")
        bid(bo, 32)
        bid(cy, 33)
        expect_bids(crew, "Ann: $31", "Bo: $32", "Cy: $33")

        for thief in crew:
            thief.make(thief["offer"].filter(has_text="Retire for good"))
        for thief in crew:
            expect(thief["ending"]).to_contain_text("The crew splits up")
            expect(thief["winners"]).to_have_text("Ann wins.")
            thief.wait_for_narration()
            assert thief.errors == []
            assert not thief.page.locator(".toast-body, .refusal").count()
        told = [thief["narration"].get_by_test_id("words").all_inner_texts() for thief in crew]
        assert told[0] == told[1] == told[2] != []

        # The passcode is new since the restart. With it, the host takes the people and their limits along.
        ann["choose-next"].click()
        ann["passcode"].fill(server.passcode)
        ann["sign-in"].click()
        ann["game-speak-with-dead"].get_by_test_id("play_another").click()
        expect(bo["chair-medium-2"]).to_contain_text("Bo")
        expect(cy["limits"]).to_contain_text("spiders")

        keys = [link.rpartition(".")[2], bo.page.evaluate("localStorage['narrator.token.' + location.hash.slice(7)]")]
        public = [f"{request.url} {request.headers.get('referer')}" for request in bo.requests]
    for key in keys:
        assert key.rpartition(".")[2] not in "".join([*public, server.log.read_text()])
    assert "Traceback" not in server.log.read_text()
