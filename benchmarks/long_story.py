"""Whether a game of 2,000 messages streams and scrolls as smoothly as one of 20.

    python benchmarks/long_story.py [--rounds N]

Both tables are open in one Chromium, on one server with a scripted model, and take turns to be measured.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from narrator.table.commands.talk import Say
from narrator.ui import app
from support.browser import Player, chromium
from support.scripted import ScriptedServer, prose
from support.tables import gather, lobby_on

SHORT, LONG = 20, 2000

WHEN_SHOWN = """async (words) => {
    const last = () => [...document.querySelectorAll("[data-testid=narration]")].at(-1);
    while (!last()?.textContent.includes(words)) await new Promise(requestAnimationFrame);
    return Date.now();
}"""

TIME_SCROLLED_FRAMES = """async () => {
    let box = document.querySelector("[data-testid=said]");
    while (!["auto", "scroll"].includes(getComputedStyle(box).overflowY) || box.scrollHeight <= box.clientHeight)
        box = box.parentElement;
    const began = await new Promise(requestAnimationFrame), steps = [...Array(30).fill(-30), ...Array(30).fill(30)];
    for (const pixels of steps) {
        box.scrollBy({ top: pixels, behavior: "instant" });
        await new Promise(requestAnimationFrame);
    }
    return (performance.now() - began) / steps.length;
}"""


def table_of(lobby, messages):
    host, guest = gather(lobby, "binary-trinity", "Ann")
    for number in range(messages):
        guest.send(Say(line=prose(number)))
    return host.token


def time_a_reply(player, model, seed):
    """Milliseconds until its first sentence is shown, and from the model's sending the second until that is."""
    first, second = prose(f"first {seed}", 1), prose(f"second {seed}", 1)
    gate = model.hold(f"{first} {second}", after_words=len(first.split()) + 2)
    pressed = player["continue_story"].evaluate("button => (button.click(), Date.now())")
    begun = player.page.evaluate(WHEN_SHOWN, first) - pressed
    player.page.wait_for_timeout(300)
    sent = time.time() * 1000
    gate.release()
    return begun, player.page.evaluate(WHEN_SHOWN, second) - sent


def measure(rounds):
    times = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        ScriptedServer() as model,
        lobby_on(model, Path(folder), background=True) as lobby,
        app.running(lobby, port=0) as site,
        chromium() as browser,
    ):
        links = {size: f"{site.sharing.local_url}#seat={table_of(lobby, size)}" for size in (SHORT, LONG)}
        players = {size: Player(browser, link) for size, link in links.items()}
        for number in range(rounds):
            for size, player in players.items():
                player.wait_for_turn()
                begun, streamed = time_a_reply(player, model, number)
                times["From Continue to the first sentence", size].append(begun)
                times["From the model to the page, for the next", size].append(streamed)
                times["A frame while scrolling", size].append(player.page.evaluate(TIME_SCROLLED_FRAMES))
    return {key: statistics.median(each) for key, each in times.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=9)
    medians = measure(parser.parse_args().rounds)
    for what in dict.fromkeys(what for what, _ in medians):
        short, long = medians[what, SHORT], medians[what, LONG]
        print(f"{what}: {short:.0f} ms at {SHORT} messages, {long:.0f} ms at {LONG:,} ({long / short:.2f} times)")


if __name__ == "__main__":
    main()
