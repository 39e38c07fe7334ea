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
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partialmethod
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect, sync_playwright

import support.scripted  # noqa: F401 - so that the server's side, too, streams a scripted model's first reply

PATIENCE = (
    int(os.environ.get("NARRATOR_TEST_PATIENCE", 90)) * 1000
)  # Milliseconds. Generous, since it is spent only by a test that fails.
LAN_ADDRESS = "127.0.0.2"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

_AXE_FAULTS = """async () => {
    const look = async (options) => {
        document.getAnimations().filter((each) => each instanceof CSSTransition).forEach((each) => each.finish());
        const within = document.querySelector("dialog[open]") ?? "#app";
        const { violations } = await axe.run(within, { resultTypes: ["violations"], iframes: false, ...options });
        const counts = (rule) => ["serious", "critical"].includes(rule.impact) || /wcag2\\d?a/.test(rule.tags);
        const theme = document.body.classList.contains("dark") ? "dark" : "light";
        const say = (node) => `${theme}: ${node.html.slice(0, 200)}\\n${node.failureSummary}`;
        return violations.filter(counts).flatMap((rule) => rule.nodes.map(say));
    };
    const faults = await look({ rules: { "target-size": { enabled: true } } });
    document.body.classList.toggle("dark");
    faults.push(...(await look({ runOnly: ["color-contrast", "link-in-text-block"] })));
    document.body.classList.toggle("dark");
    return faults;
}"""
_SCROLLERS = """() => [...document.querySelectorAll("html, body, #app, #app :not(textarea)")]
    .filter((each) => each.scrollHeight > each.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(each).overflowY))
    .map((each) => each.id || each.className)"""
_TOO_WIDE = """() => [...document.querySelectorAll("#app *")]
    .filter((each) => each.checkVisibility() && each.getBoundingClientRect().right > visualViewport.width + 1)
    .map((each) => each.outerHTML.slice(0, 100))"""


def find_chromium():
    """Skip the test if there is none, except in CI, where that is a failure."""
    # The headless shell has no window to build for each profile, and takes half the time.
    names = [
        os.environ.get("NARRATOR_CHROMIUM"),
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    if found := next(filter(None, map(shutil.which, filter(None, names))), None):
        return found
    reason = "There is no Chromium on PATH. Install it, or name it in NARRATOR_CHROMIUM."
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


def launch(browser_type):
    return browser_type.launch(executable_path=find_chromium(), args=["--disable-gpu"])


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


class Server:
    """`options` are those of `Settings` and `serve`, and every table's `seed`. By default it runs the real model."""

    def __init__(self, data_dir, **options):
        self.options = {"data_dir": str(data_dir), "port": 0, **options}
        self.log = Path(data_dir).with_suffix(".log")

    def start(self):
        command = [sys.executable, "-m", "support.browser", json.dumps(self.options)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command,
                cwd=Path(__file__).parents[1],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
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
        """Closing its input makes it send itself SIGTERM. Returns the exit status."""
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

    def check_access(self):
        """Fail if axe-core finds a breach of WCAG 2.2 AA, or another serious fault, in light or in dark.

        It looks at the open dialog or, with none open, at the page.
        """
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        faults = self.page.evaluate(_AXE_FAULTS)
        assert not faults, "\n".join(faults)

    def scrollers(self):
        """The elements in view that have more to scroll to, up or down."""
        return self.page.evaluate(_SCROLLERS)

    def too_wide(self):
        return self.page.evaluate(_TOO_WIDE)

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
            if offer.get_attribute("aria-pressed") == "false":
                offer.click()
            expect(self["asking"]).to_have_attribute("data-asks", offer_id)
            self.page.locator("#aim").get_by_test_id("suggest").click()
            return self.page.locator("#composer button")
        if offer.get_attribute("data-do"):
            return offer
        if offer.get_attribute("open") is None:
            offer.locator("summary").click()
        earlier = []
        for field in offer.locator("[data-field]").all():
            options = field.locator("[data-key]").all_text_contents()
            self._fill_field(field, earlier.count(options))
            earlier.append(options)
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
        selector = f'[data-offer="{offer.get_attribute("data-offer")}"]'
        self.fill_in(self.page.locator(selector)).click()
        answered = "offer => !document.querySelector(offer) || document.querySelector('.refusal')"
        self.page.wait_for_function(answered, arg=selector)
        assert not self["refusal"].count(), self["refusal"].inner_text()

    def take_turn(self):
        """Do the first thing that the table is waiting for, and return its name. `None` once the game is over."""
        while True:
            if not self.wait_for_turn():
                return None
            if due := self.due.evaluate_all("all => all.map(offer => [offer.dataset.offer, offer.dataset.move])"):
                offer_id, move = due[0]
                offer = self.page.locator(f'[data-offer="{offer_id}"]')
                try:
                    self.make(offer)
                except (AssertionError, BrowserTimeout):
                    if offer.count():
                        raise
                    continue  # An AI seat or the clock closed it first.
                return move
            if self._nudges.count():
                try:
                    with self.page.expect_response(lambda response: '"act"' in (response.request.post_data or "")):
                        self._nudges.first.click(timeout=5000)
                except BrowserTimeout:
                    continue  # The page was still showing one that had been answered.
                return "nudge"

    @property
    def _nudges(self):
        return self["tell-plain"].or_(self["carry_on"]).or_(self["skip_wait"])

    def wait_for_turn(self):
        """Until there is something to do, and the AI has fallen quiet. False once the game is over."""
        self.due.or_(self._nudges).or_(self["ending"]).first.wait_for(state="attached")
        self.wait_for_narration()
        expect(self["seats"]).not_to_contain_text("thinking")
        return not self["ending"].count()

    def wait_for_narration(self):
        """Until the model has no more to tell, or the telling falls to this player."""
        telling = "#story :is([data-state=waiting], [data-state=streaming])"
        self.page.wait_for_function(f"!document.querySelector('{telling}') || document.querySelector('.prompting')")

    def story(self):
        return self.page.locator("#story").inner_text()


def _stop_with_the_parent():
    """A test run that is killed leaves no server behind."""
    os.read(sys.stdin.fileno(), 1)
    signal.raise_signal(signal.SIGTERM)


def _serve(options):
    from narrator.settings import Settings
    from narrator.ui import app, sharing

    sharing.lan_address = lambda: LAN_ADDRESS
    sharing.networking.setup_tunnel = lambda *arguments: "https://stand-in.invalid"
    app.Lobby.open = partialmethod(app.Lobby.open, seed=options.pop("seed", None))
    serving = {name: options.pop(name) for name in ("port", "proxy_url") if name in options}
    folders = {name: Path(value) for name, value in options.items() if name.endswith("_dir")}
    usual = {"model": None, "base_url": None, "api_key": None, "adjustable": True}
    app.serve(Settings(**usual | options | folders), **serving)


if __name__ == "__main__":
    threading.Thread(target=_stop_with_the_parent, daemon=True).start()
    _serve(json.loads(sys.argv[1]))
