"""A real Narrator process, Chromium, and a player who uses the page as a person would.

    with Server(tmp_path, model="none") as server, chromium() as browser:
        player = Player(browser, server.url).quick_start("binary-trinity")
        player.send("I climb the wall.")
        print(player.story())

Run as a module, this is the server's side: `narrator serve` with the local network stood in for by loopback.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE = 90_000  # Milliseconds. Generous, since it is spent only by a test that fails.
LAN_ADDRESS = "127.0.0.2"


def find_chromium():
    """Skip the test if there is none, except in CI, where that is a failure."""
    names = [os.environ.get("NARRATOR_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    if found := next(filter(None, map(shutil.which, filter(None, names))), None):
        return found
    reason = "There is no Chromium on PATH. Install it, or name it in NARRATOR_CHROMIUM."
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@contextmanager
def chromium():
    path = find_chromium()
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
        yield browser


class Server:
    """`options` are those of `Settings` and of `serve`. With no `base_url` or `model`, it runs the embedded model."""

    def __init__(self, data_dir, **options):
        self.options = {"data_dir": str(data_dir), "port": 0, **options}
        self.log = Path(data_dir).with_suffix(".log")

    def start(self):
        command = [sys.executable, "-m", "support.browser", json.dumps(self.options)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, stderr=log, text=True
            )
        greeting = ""
        while "Ctrl-C" not in greeting:
            line = self.process.stdout.readline()
            assert line, f"the server did not start:\n{self.log.read_text()}"
            greeting += line
        self.url, port = re.search(r"Narrator is at (\S+:(\d+))", greeting).groups()
        self.passcode = re.search(r"passcode: (\S+)", greeting)[1]
        self.options["port"] = int(port)
        return self

    def stop(self):
        """Returns the exit status."""
        self.process.terminate()
        try:
            printed, _ = self.process.communicate(timeout=PATIENCE / 1000)
        finally:
            self.process.kill()
        with self.log.open("a") as log:
            log.write(printed)
        return self.process.returncode

    __enter__ = start

    def __exit__(self, *exception):
        if self.process.returncode is None:
            self.stop()


class Player:
    """One person with a browser profile of their own. `player["x-card"]` is the element with that test id."""

    def __init__(self, browser, url, *, patience=PATIENCE, **context):
        self.context = browser.new_context(**{"viewport": {"width": 1280, "height": 800}, **context})
        self.context.set_default_timeout(patience)
        self.page = self.context.new_page()
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(url)

    def __getitem__(self, test_id):
        return self.page.get_by_test_id(test_id)

    def close(self):
        self.context.close()

    # Getting to a table

    def quick_start(self, slug):
        self[f"game-{slug}"].get_by_test_id("quick-start").click()
        self["moves"].wait_for()
        return self

    def set_up(self, slug, *, name, players=None):
        self["your-name"].fill(name)
        self[f"game-{slug}"].get_by_test_id("set-up").click()
        self["gathering"].wait_for()
        if players and self["players"].count():
            self["players"].select_option(str(players))
        return self

    def invite(self):
        self["open-invite"].click()
        self["invite-wifi"].click()
        link = self["invitation-wifi"].inner_text()
        self.close_dialog()
        return link

    def join(self, name, seat=None):
        self["your-name"].fill(name)
        self["join"].click()
        if seat:
            self[f"chair-{seat}"].get_by_test_id("sit").click()
            expect(self[f"chair-{seat}"]).to_contain_text(name)
        return self

    def close_dialog(self):
        self.page.locator("dialog[open]").get_by_test_id("close").click()

    def to_library(self):
        self["to-library"].click()
        self["library"].wait_for()

    # Playing

    @property
    def composer(self):
        return self["composer"]

    @property
    def due(self):
        """The offers that the table is waiting on."""
        return self.page.locator("[data-offer][data-due=true]")

    def offer(self, move):
        return self.page.locator(f"[data-offer][data-move={move}]").first

    def type(self, line, mode=None):
        if mode:
            self["mode"].select_option(mode)
        self.composer.fill(line)
        self.composer.press("Enter")

    def send(self, line, mode=None):
        """Type a line and wait until it is taken. If the referee is unsure, take its first reading."""
        self.type(line, mode)
        self.page.wait_for_function(
            "document.querySelector('#composer textarea').value === '' || document.querySelector('.readings, .refusal')"
        )
        if self["readings"].count():
            self["readings"].get_by_role("button").first.click()
        assert not self["refusal"].count(), self["refusal"].inner_text()
        expect(self.composer).to_have_value("")

    def fill_in(self, offer):
        """Give an offer its first options and its suggestions. Returns what to press to make the move."""
        if offer.get_attribute("data-aim"):
            offer_id = offer.get_attribute("data-offer")
            if offer.is_visible():
                offer.click()
            expect(self["asking"]).to_have_attribute("data-asks", offer_id)
            self.page.locator("#aim").get_by_test_id("suggest").click()
            return self.page.locator("#composer button")
        if offer.get_attribute("data-do"):
            return offer
        if offer.get_attribute("open") is None:
            offer.locator("summary").click()
        for number, field in enumerate(offer.locator("[data-field]").all()):
            self._fill_field(field, number)
        return offer.get_by_test_id("submit").first

    def _fill_field(self, field, number):
        """Fields with the same options get different ones, since a form rarely takes the same answer twice."""
        match field.get_attribute("data-kind"):
            case "choice" if field.locator("select").count():
                field.locator("select").select_option(index=number + 1)
            case "choice":
                options = field.locator("input")
                options.nth(number % options.count()).check()
            case "choices":
                for box in field.locator("input").all()[: int(field.get_attribute("data-fewest"))]:
                    box.check()
            case "allocation":
                field.get_by_test_id("even-out").click()
            case "place" if not field.get_by_test_id("suggest").count():
                for _ in range(int(field.get_attribute("data-fewest"))):
                    field.get_by_test_id("map-input").press("ArrowRight")
                    field.get_by_test_id("map-input").press("Enter")
            case "place" | "line" | "text":
                field.get_by_test_id("suggest").click()

    def make(self, offer):
        """Make a move through its form, and wait until the offer has closed."""
        offer = self.page.locator(f'[data-offer="{offer.get_attribute("data-offer")}"]')
        self.fill_in(offer).click()
        self.wait_until_closed(offer)

    def wait_until_closed(self, offer):
        answered = (
            "id => !document.querySelector(`[data-offer='${id}']`) || document.querySelector('.refusal, .readings')"
        )
        for offer_id in offer.evaluate_all("all => all.map(each => each.dataset.offer)"):
            self.page.wait_for_function(answered, arg=offer_id)
            if self["readings"].count():
                self.page.locator(f'[data-reading="{offer_id}"]').click()
                expect(offer).to_have_count(0)
        assert not self["refusal"].count(), self["refusal"].inner_text()

    def wait_for_turn(self):
        """Until there is something to do. False once the game is over."""
        self.due.or_(self["ending"]).or_(self["carry_on"]).or_(self["skip_wait"]).first.wait_for(state="attached")
        return not self["ending"].count()

    def wait_for_narration(self):
        expect(self.page.locator("#story :is([data-state=waiting], [data-state=streaming])")).to_have_count(0)

    def story(self):
        return self.page.locator("#story").inner_text()


def _serve(options):
    from narrator.settings import Settings
    from narrator.ui import app, doors

    doors.lan_address = lambda: LAN_ADDRESS
    doors.networking.setup_tunnel = lambda *arguments: "https://stand-in.invalid"
    serving = {name: options.pop(name) for name in ("port", "proxy_url") if name in options}
    folders = {name: Path(value) for name, value in options.items() if name.endswith("_dir")}
    app.serve(Settings(**{"model": None, "base_url": None, "api_key": None} | options | folders), **serving)


if __name__ == "__main__":
    _serve(json.loads(sys.argv[1]))
