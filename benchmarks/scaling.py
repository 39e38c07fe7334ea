"""Time and peak memory of each parser at a usual size and at ten times it, and how soon it refuses too much.

    python benchmarks/scaling.py [--only WORD]

Times are this thread's CPU time, the least of up to five runs. Memory is Python's own, by tracemalloc in a further run,
and leaves out the input. The rows marked "worst" repeat whatever is hardest for that parser. A ratio far above 10 is a
fault.
"""

import argparse
import gc
import gzip
import json
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from types import SimpleNamespace

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from narrator.core import Line, Text, oracle, words
from narrator.core.dice import Dice
from narrator.errors import NarratorError
from narrator.evals.recording import Recording, Reply, Request
from narrator.evals.scenario import load
from narrator.library.files import MAX_BYTES, MAX_VALUES, read_yaml
from narrator.library.pages import read_page
from narrator.llm.client.thinking import ThinkingFilter
from narrator.llm.preferences import Preferences
from narrator.retrieval.orders import without_orders
from narrator.retrieval.passages import cut
from narrator.retrieval.reading import MAX_TEXT_BYTES, read_document
from narrator.retrieval.secrecy import sections_of_text
from narrator.store import transfer
from narrator.table.commands.hosting import Invite
from narrator.table.commands.talk import Aside
from narrator.table.saves import import_save
from narrator.table.state.party import MOST_PEOPLE
from narrator.voices.guard.checks import Guard
from narrator.voices.prompting.forms import fill_in
from narrator.voices.sentences import sentences
from support.scripted import ScriptedServer
from support.tables import exported_save, gather, lobby_on

GAME = "binary-trinity"
PROSE = "The ferry docks at dusk, and you step ashore. "
ACCENTS = "\u0301\u0316"
FRONT_MATTER = "---\ntitle: A\nauthor: B\nlicence: MIT\npitch: C\nplayers: 2\nminutes: 5\nbrief: D\n---\n"
REQUEST_BYTES = 256 * 1024
RUNS, SECONDS_A_CASE = 5, 0.1


@dataclass(frozen=True)
class Growth:
    name: str
    size: int
    unit: str
    make: Callable[[int], object]
    read: Callable[[object], object]


class Inputs:
    def __init__(self, folder, lobby):
        self.folder, self.lobby, self._numbers = folder, lobby, count()

    def file(self, text, suffix=".yaml"):
        path = self.folder / f"{next(self._numbers)}{suffix}"
        path.write_text(text, encoding="utf-8")
        return path

    def recording(self, calls):
        scenario = self.file("")
        recording = Recording.beside(scenario)
        for number in range(calls):
            request = Request((("system", PROSE * 20), ("user", f"{number}. {PROSE}")), "{}")
            recording.replies[request], recording.takes[request] = Reply(text=PROSE * 3), 0
        recording.save()
        return scenario

    def save(self, lines):
        host, ann = gather(self.lobby, GAME, "Ann")
        for _ in range(lines):
            ann.send(Aside(line=PROSE))
        return exported_save(host)

    def table_of(self, people):
        host = self.lobby.open(GAME, name="Ann")
        invitation = host.send(Invite()).text
        for number in range(people - 1):
            self.lobby.join(invitation, f"Watcher {number}")
        return host, invitation

    def import_and_delete(self, data):
        self.lobby.delete(import_save(self.lobby, data))


def repeated(unit, before="", after=""):
    return lambda size: before + unit * (size // len(unit)) + after


def in_tokens(text):
    return [text[at : at + 4] for at in range(0, len(text), 4)]


def without_thinking(pieces):
    thinking = ThinkingFilter(hold=True)
    return "".join(map(thinking.feed, pieces)) + thinking.finish()


def passages(path):
    sections = sections_of_text(path, read_document(path, path.suffix))
    return [without_orders(part.text) for section in sections for part in cut(section)]


def form(reply):
    prompter = SimpleNamespace(stream=lambda *_, **options: [reply])
    return fill_in(prompter, "seat", None, {"words": Text("Words", ())}, seed=1, temperature=0)


def laughs(first, levels):
    return "\n".join([f"a0: &a0 {first}", *(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]" for n in range(levels))])


def packed(rows):
    return gzip.compress(json.dumps({"format": "narrator-save", "revision": "1", "rows": rows}).encode())


def growths(inputs):
    def filed(make, suffix=".yaml"):
        return lambda size: inputs.file(make(size), suffix)

    line, guard, rules = Text("Your message", ()), Guard(players=["Ann"]), f"## Docking\n\n{PROSE * 8}\n\n"
    step = "  - move: attempt\n    with: {deed: I climb the wall.}\n"
    for name, size, make, read in [
        ("A typed line", 400, repeated(PROSE), line.parse),
        ("A typed line, worst", 400, repeated(ACCENTS, "a"), line.parse),
        ("Word checks", 400, repeated(PROSE), lambda text: words.misrecalled(text, text)),
        ("Dice", 6, lambda size: "d6" + "+1" * (size // 2 - 1), Dice.parse),
        ("An oracle's question, worst", 20, repeated("?"), oracle.WORLD_QUESTION.parse),
        ("Thinking, streamed", 2000, lambda size: in_tokens(repeated(PROSE, "<think>")(size)), without_thinking),
        ("Thinking, worst", 2000, lambda size: [repeated("</think>")(size)], without_thinking),
        ("Sentences, streamed", 400, lambda size: in_tokens(repeated(PROSE)(size)), lambda t: list(sentences(t))),
        ("Sentences, worst: stops", 400, repeated("."), lambda text: list(sentences([text]))),
        ("Sentences, worst: open quote", 400, repeated("Go. ", "“"), lambda text: list(sentences([text]))),
        ("The guard", 200, repeated(PROSE.replace(".", ",")), guard.objections),
        ("A model's form", 400, repeated(PROSE, '{"words": "', '"}'), form),
        ("Preferences", 300, repeated("1,", '{"a": [', "1]}"), lambda text: Preferences.from_form(extra_fields=text)),
        ("A scenario", 2000, filed(repeated(step, f"game: {GAME}\nsteps:\n")), load),
        ("YAML, worst: aliases", 1000, filed(repeated("- *a\n", "- &a [1, 2, 3]\n")), read_yaml),
        ("YAML, worst: nesting", 800, filed(repeated(f"- {'[' * 38}{']' * 38}\n")), read_yaml),
        ("A rules page", 5000, filed(repeated(rules, FRONT_MATTER), ".md"), read_page),
        ("An added text", 10_000, filed(repeated(rules), ".txt"), passages),
        ("An added text, worst: gaps", 5000, filed(repeated("\n", "Go", "on"), ".txt"), passages),
        ("An added text, worst: accents", 5000, filed(repeated(ACCENTS, "a"), ".txt"), passages),
    ]:
        yield Growth(name, size, "characters", make, read)
    yield Growth("A recording", 5, "calls", inputs.recording, Recording.beside)
    yield Growth("An imported save", 50, "lines", inputs.save, inputs.import_and_delete)
    yield Growth("One person's screen", MOST_PEOPLE // 10, "people", inputs.table_of, lambda t: t[0].screen())


def excesses(inputs):
    """Each with what makes it and what refuses it."""
    line, lobby = Line("Your message", ()), inputs.lobby
    yield "A line of 256 kB", lambda: repeated(PROSE)(REQUEST_BYTES), line.parse
    yield "A line of 256 kB of accents", lambda: repeated(ACCENTS, "a" * 501)(REQUEST_BYTES // 2), line.parse
    yield "Dice of 4,000 digits", lambda: "9" * 4000 + "d6", Dice.parse
    yield "YAML past 500 kB", lambda: inputs.file("a" * (MAX_BYTES + 1)), read_yaml
    yield "YAML past 50,000 values", lambda: inputs.file("- a\n" * 2 * MAX_VALUES), read_yaml
    yield "YAML nested 100,000 deep", lambda: inputs.file("[" * 100_000), read_yaml
    yield "YAML of a billion laughs", lambda: inputs.file(laughs("lol", 9)), read_yaml
    yield "YAML of long laughs", lambda: inputs.file(laughs("lol" * 10_000, 4)), read_yaml
    yield "A text past 2 MB", lambda: inputs.file("a" * (MAX_TEXT_BYTES + 1), ".txt"), passages
    yield "A save past 16 MB", lambda: bytes(transfer.LARGEST_FILE + 1), inputs.import_and_delete
    yield "A save that unpacks to 1 GB", lambda: gzip.compress(bytes(2**20)) * 1000, inputs.import_and_delete
    yield "A save past 100,000 rows", lambda: packed({"entries": [{}] * 100_001}), inputs.import_and_delete
    yield "A save nested past 200", lambda: packed(json.loads("[" * 200 + "]" * 200)), inputs.import_and_delete
    yield "A billion seats", lambda: 10**9, lambda players: lobby.open(GAME, players=players)
    yield "A 41st person", lambda: inputs.table_of(MOST_PEOPLE)[1], lambda link: lobby.join(link, "One more")


def seconds(job):
    taken = []
    while len(taken) < RUNS and sum(taken) < SECONDS_A_CASE:
        started = time.thread_time()
        job()
        taken.append(time.thread_time() - started)
    return min(taken)


def peak_bytes(job):
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def cost(read, given):
    read(given)  # The first run pays for imports and compiles patterns.
    return seconds(lambda: read(given)), peak_bytes(lambda: read(given))


def refusal_seconds(read, given):
    def refused():
        with suppress(NarratorError):
            read(given)
            raise SystemExit("Input past a limit was accepted.")

    return seconds(refused)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", default="", metavar="WORD", help="just the rows whose names hold this")
    only = parser.parse_args().only.casefold()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        lobby = stack.enter_context(lobby_on(stack.enter_context(ScriptedServer()), folder / "data"))
        inputs = Inputs(folder, lobby)
        gc.freeze()  # Or a row could pay for a sweep of every library that is loaded.
        print("| Input | Usual size | ms | ms at 10× | Ratio | kB | kB at 10× | Ratio |\n" + "|---" * 8 + "|")
        for case in (each for each in growths(inputs) if only in each.name.casefold()):
            (quick, small), (slow, large) = (cost(case.read, case.make(case.size * times)) for times in (1, 10))
            took = f"{quick * 1000:.3f} | {slow * 1000:.3f} | {slow / quick:.1f}"
            held = f"{small / 1000:,.0f} | {large / 1000:,.0f} | {large / small:.1f}"
            print(f"| {case.name} | {case.size:,} {case.unit} | {took} | {held} |", flush=True)
        print("\n| Past a limit | Refused in, ms |\n|---|---|")
        for name, make, read in (each for each in excesses(inputs) if only in each[0].casefold()):
            print(f"| {name} | {refusal_seconds(read, make()) * 1000:,.2f} |", flush=True)


if __name__ == "__main__":
    main()
