"""Our own time for a turn with a large lorebook, against the same turn at a table with none."""

import gc
import json
import tempfile
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from figures import Row, p95, ratio, seconds
from overhead import SHORT, TURNS_AT_A_SHORT_TABLE, instant, lines, milliseconds, table_of
from turns import storyteller

from narrator.core import words
from narrator.shelf.reading import read
from narrator.table.commands.shelf import BringWorld
from narrator.table.state.kits import kit_of
from narrator.voices.prompting.lookups import LiveLookups
from narrator.voices.prompting.lore import memorise
from support.long_game import SIGHTS, filled
from support.scripted import ScriptedServer
from support.tables import lobby_on

ENTRIES, TURNS = 1000, 50


def lorebook():
    """Eight sentences and five keys each. A tenth have a pattern, and a fifth a word that the story uses."""
    chance = Random(3)
    common = sorted({word for _ in range(20) for line in SIGHTS for word in words.folded(filled(line, chance))})

    def name():
        return "".join(chance.choice("bdfghklmnprstvw") + chance.choice("aeiou") for _ in range(3))

    def entry(place):
        keys = [name(), name(), name(), f"{name()} {name()}", chance.choice(common) if place % 5 == 0 else name()]
        return {
            "comment": keys[0].title(),
            "key": keys + [rf"/\b({name()}|{name()})s?\b/i"] * (place % 10 == 0),
            "constant": place % 200 == 0,
            "content": " ".join(filled(line, chance) for line in chance.choices(SIGHTS, k=8)),
        }

    return read(Path("Atlas.json"), json.dumps({"entries": [*map(entry, range(ENTRIES))]}).encode()).pack


def measure():
    book, times, drew = lorebook(), [], 0
    with tempfile.TemporaryDirectory() as folder, ScriptedServer() as server:
        server.respond, lookups = instant(storyteller(server)), LiveLookups(server.settings(data_dir=Path(folder)))
        with lobby_on(server, Path(folder), lookups=lookups) as lobby:
            first = table_of(lobby, SHORT)
            first.guest.send(BringWorld(pack=book))
            embedding = seconds(memorise, lookups, kit_of(first.guest.table))
            milliseconds(first, first.next_risk())
            gc.freeze()
            for turn, line in enumerate(islice(lines(first), TURNS)):
                if turn % TURNS_AT_A_SHORT_TABLE == 0:
                    bare, laden = table_of(lobby, SHORT), table_of(lobby, SHORT)
                    laden.guest.send(BringWorld(pack=book))
                    memorise(lookups, kit_of(laden.guest.table))  # As the page does when a book is brought.
                times.append([milliseconds(player, line) for player in (bare, laden)])
                told = next(each for each in reversed(laden.guest.screen().story) if each.kind == "narration")
                drew += any(source.source == book.name for source in told.sources)
    without, with_it = zip(*times, strict=True)
    what = f"Our own time for a turn with {ENTRIES:,} lore entries, against none"
    yield ratio(f"{what}, median", median(with_it), median(without), 2, "ms", places=0)
    yield ratio("The same, 95th percentile", p95(with_it), p95(without), 2, "ms", places=0)
    yield Row("Of those turns, the ones that drew on the book", f"{drew} of {len(times)}")
    yield Row("Embedding the book, once, in the background", f"{embedding:.0f} s")
