"""Saves a half-played table of every game, as the fixture for a new format.

python tests/store/make_dump.py tests/store/format_N.sql.gz
"""

import gzip
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from narrator.core import Refused
from narrator.table.commands.notes import AddNote
from narrator.table.commands.play import MakeMove
from narrator.table.commands.safety import SetLimit
from narrator.table.commands.shelf import BringWorld
from narrator.table.commands.talk import Aside
from narrator.table.commands.world import DescribeWorld
from support.scripted import ScriptedServer
from support.shelved import OMENS, lorebook, pack
from support.tables import Wall, gather, lobby_on

MOVES = 8


def half_play(lobby, slug):
    counts, chance = lobby.catalogue.rules(slug).player_counts(), Random(1)
    host, guest = gather(lobby, slug, "Zoë", ai=min(max(counts[0], 2), counts[-1]) - 1, seed=5)
    guest.send(Aside(line="Back in a minute."))
    guest.send(SetLimit(kind="veil", subject="spiders"))
    guest.send(
        DescribeWorld(premise="It has rained for a year.", setting="The river is called the Wend.", length="short")
    )
    guest.send(DescribeWorld(characters={guest.seat: "Tall, and owes money."}))
    guest.send(AddNote(about="promise", text="Zoë will return the ladder.", pinned=True))
    guest.send(BringWorld(pack=pack(lorebook(), "Marsh.json").but(tables=pack(OMENS).tables)))
    lobby.settle(host.table)
    while len(host.table.moves) < MOVES and (due := [offer for offer in guest.screen().offers if offer.due]):
        try:
            guest.send(MakeMove(offer=due[0].id, values=due[0].sample(chance)))
        except Refused:
            break
        lobby.settle(host.table)


def main(target):
    with tempfile.TemporaryDirectory() as folder, ScriptedServer() as server:
        with lobby_on(server, Path(folder), wall=Wall()) as lobby:
            for slug in (*lobby.catalogue.slugs, *(tool.slug for tool in lobby.catalogue.tools())):
                half_play(lobby, slug)
        with closing(sqlite3.connect(Path(folder) / "saves.sqlite")) as database:
            dump = "\n".join(database.iterdump())
    with target.open("xb") as file:
        file.write(gzip.compress(dump.encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
