"""How long a move takes to reach four other browsers, alone and beside a slow narration at another table.

    python benchmarks/table_latency.py [--moves N] [--json]

Five browser profiles sit at Binary Trinity on a real server with a scripted model. A time runs from the press of Send
in one page until the line is in another page's document, read on the machine's one clock.
"""

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.browser import Player, Server, chromium
from support.scripted import Gate, Reply, ScriptedServer, prose

TARGET_MILLISECONDS = 250
PLAYERS = 5

NOTE_TIMES = """() => {
    window.times = {};
    document.addEventListener("click", () => (times.pressed = Date.now()), true);
    const story = document.getElementById("story");
    new MutationObserver(() => {
        for (const [mark] of story.textContent.matchAll(/attempt number \\d+\\./g)) times[mark] ??= Date.now();
    }).observe(story, { childList: true, subtree: true, characterData: true });
}"""


def seat_everyone(browser, url):
    host = Player(browser, url).set_up("binary-trinity", name="Player 1", players=PLAYERS)
    link = host.invite()
    guests = [Player(browser, link).join(f"Player {n}", f"player-{n}") for n in range(2, PLAYERS + 1)]
    host["begin-quick"].click()
    for player in (host, *guests):
        player["moves"].wait_for()
        player.page.evaluate(NOTE_TIMES)
    return [host, *guests]


def next_mover(players):
    """Whoever can attempt something, after any other moves that the game asks for, and in a new game if need be."""
    host = players[0]
    while True:
        host.wait_for_narration()
        if host["ending"].count():
            host["play_another"].click()
            host["begin-quick"].click()
            for player in players:
                player["ending"].wait_for(state="detached")
        due = [player for player in players if player.due.count()]
        if mover := next((player for player in due if player.offer("attempt").count()), None):
            return mover
        if due:
            due[0].take_turn()


def time_moves(players, numbers):
    times = []
    for number in numbers:
        mover, mark = next_mover(players), f"attempt number {number}."
        send = mover.fill_in(mover.offer("attempt"))
        mover.composer.fill(f"I leap the gap, {mark}")
        send.click()
        for other in players:
            other.page.wait_for_function("mark => times[mark]", arg=mark, polling=200)
        pressed = mover.page.evaluate("times.pressed")
        times += [other.page.evaluate("mark => times[mark]", mark) - pressed for other in players if other is not mover]
    return {
        "deliveries": len(times),
        "median_ms": round(statistics.median(times)),
        "p95_ms": round(statistics.quantiles(times, n=20, method="inclusive")[-1]),
        "worst_ms": max(times),
    }


def measure(moves):
    with (
        tempfile.TemporaryDirectory() as folder,
        ScriptedServer() as model,
        Server(Path(folder, "data"), model="scripted", base_url=model.url, seed=1) as server,
        chromium() as browser,
    ):
        players = seat_everyone(browser, server.url)
        time_moves(players, [0])  # The first line waits for the embedder.
        alone = time_moves(players, range(1, moves + 1))

        players[0].wait_for_narration()
        held = Gate(after_words=10)
        slow = Reply(prose(0, sentences=3), gate=held)
        model.respond = lambda body: slow if "séance" in str(body) else model.improvise(body)
        bystander = Player(browser, server.url)
        bystander["passcode"].fill(server.passcode)
        bystander["sign-in"].click()
        bystander.quick_start("speak-with-dead")
        held.wait()
        beside = time_moves(players, range(moves + 1, 2 * moves + 1))
        if bystander["narration"].first.get_attribute("data-state") != "streaming":
            sys.exit("The slow narration timed out before the last move. Use fewer moves.")
        held.release()
    return {"one table": alone, "beside a slow narration": beside}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--moves", type=int, default=20, help="moves to time in each case (default: 20)")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    results = measure(max(1, arguments.moves))
    if arguments.json:
        print(json.dumps(results))
        return
    for case, figures in results.items():
        verdict = "within" if figures["p95_ms"] <= TARGET_MILLISECONDS else "over"
        line = "median {median_ms} ms, 95th percentile {p95_ms} ms, worst {worst_ms} ms, of {deliveries} deliveries"
        print(f"{case}: {line.format(**figures)} ({verdict} the target of {TARGET_MILLISECONDS} ms)")


if __name__ == "__main__":
    main()
