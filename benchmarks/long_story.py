"""Whether a game of 2,000 messages streams and scrolls as smoothly as one of 20.

    python benchmarks/long_story.py [--rounds N]

Both tables are open in one Chromium, on one server with a scripted model, and take turns to be measured.
"""

import argparse
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from narrator.ui import app
from support.browser import Player, chromium
from support.scripted import ScriptedServer, prose
from support.tables import gather, lobby_on

SHORT, LONG = 20, 2000

TIME_A_REPLY = """async () => {
    const last = () => [...document.querySelectorAll("[data-testid=narration]")].at(-1);
    const before = last()?.textContent, pressed = performance.now();
    document.querySelector("[data-testid=continue_story]").click();
    while (last()?.dataset.state !== "told" || last().textContent === before) await new Promise(requestAnimationFrame);
    return performance.now() - pressed;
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
        guest.say(prose(number))
    return host.guest.token


def measure(rounds):
    times = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        ScriptedServer() as model,
        lobby_on(model, Path(folder), background=True) as lobby,
        app.running(lobby, port=0) as site,
        chromium() as browser,
    ):
        links = {size: f"{site.doors.local_url}#seat={table_of(lobby, size)}" for size in (SHORT, LONG)}
        players = {size: Player(browser, link) for size, link in links.items()}
        for _ in range(rounds):
            for size, player in players.items():
                player.wait_for_turn()
                times["From Continue to the whole reply", size].append(player.page.evaluate(TIME_A_REPLY))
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
