"""Our own time for a turn: the referee, the rules, the save, recall, the prompts, HTTP, the guard and the screen."""

import gc
import json
import tempfile
from pathlib import Path

from figures import Row, p95, ratio, seconds
from turns import GAME, Player, storyteller

from narrator.table.state import moves
from narrator.voices.prompting.lookups import LiveLookups
from support.scripted import Reply, ScriptedServer
from support.tables import gather, lobby_on, typed

TURNS, AIM_MS = 100, 50
SHORT, LONG = 100, 10_000
TURNS_AT_A_SHORT_TABLE = 10


def table_of(lobby, events):
    player = Player(lobby, gather(lobby, GAME, "Wren")[1])
    while len(player.guest.table.log) < events:
        typed(player.guest, player.next_wandering(), meant="talk")
        player.keep_journal()
    return player


def milliseconds(player, line):
    table = player.guest.table
    state = table.match.snapshot()["state"]
    taken = seconds(player.type, line)
    moves.arrange(table, state)  # Or the adventure would end.
    player.keep_journal()
    return taken * 1000


def instant(respond):
    def at_once(request):
        reply = respond(request)
        return Reply(reply if isinstance(reply, str) else json.dumps(reply), at_once=True)

    return at_once


def lines(player):
    return (player.next_risk() if turn % 2 else player.next_wandering() for turn in range(TURNS))


def measure():
    with tempfile.TemporaryDirectory() as folder, ScriptedServer() as server:
        server.respond, lookups = instant(storyteller(server)), LiveLookups(server.settings(data_dir=Path(folder)))
        with lobby_on(server, Path(folder), lookups=lookups) as lobby:
            long, times = table_of(lobby, LONG), []
            server.requests.clear()
            server.raw_requests.clear()
            for line in (long.next_risk(), long.next_talk()):
                milliseconds(long, line)
            gc.freeze()  # As `narrator serve` does once it is warm.
            for turn, line in enumerate(lines(long)):
                if turn % TURNS_AT_A_SHORT_TABLE == 0:
                    short = table_of(lobby, SHORT)
                times.append([milliseconds(player, line) for player in (short, long)])
            server.respond = storyteller(server)
            streamed = p95([milliseconds(short, line) for line in lines(short)])
    new, old = map(p95, zip(*times, strict=True))
    yield Row("Our own time for a turn, 95th percentile", f"{new:.0f} ms", f"{AIM_MS} ms", new <= AIM_MS)
    yield ratio(f"The same at {LONG:,} events, against {SHORT}", old, new, 1.5, "ms", places=0)
    yield Row("The first, with replies sent a word at a time, the sending included", f"{streamed:.0f} ms")
