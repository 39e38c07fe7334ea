"""What reading ahead saves a player. The reading itself is not counted, as people are busy meanwhile."""

import tempfile
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import mean

from figures import Row, seconds
from growth import Meter
from model import on_the_model
from turns import GAME, Player, storyteller

from narrator.table.commands.hosting import Begin
from narrator.table.commands.talk import Talk
from narrator.table.state import moves
from narrator.table.worker.reading_ahead import ReadingAhead
from support.scripted import ScriptedServer
from support.tables import gather, lobby_on, press

TURNS = 120


def first_waits(reads_ahead):
    """Seconds for the opening and for the first deed, on the embedded model with an empty cache."""
    with on_the_model(hears_out=False) as bench:
        host = bench.lobby.open(GAME, name="Wren", seed=1)
        player, ahead = Player(bench.lobby, host), ReadingAhead(host.table, bench.lobby.prompter, lambda: True)
        for turn in (lambda: (host.send(Begin(quick=True)), player.settle()), lambda: player.type(player.next_risk())):
            if reads_ahead:
                ahead.read()
            yield seconds(turn)


def narrations(reads_ahead):
    """For each passage of a long scripted game, the messages in its prompt and its fresh and written tokens."""
    meter, passages = Meter(), []

    def count(call):
        if call.messages[0][1].startswith("You narrate"):
            before = meter.tokens
            meter.count(replace(call, purpose="narration"))
            if call.purpose == "narration":
                passages.append((len(call.messages), meter.tokens - before))

    with tempfile.TemporaryDirectory() as folder, ScriptedServer() as server, lobby_on(server, Path(folder)) as lobby:
        server.respond, lobby.prompter.on_call = storyteller(server), count
        player = Player(lobby, gather(lobby, GAME, "Wren")[1])
        table = player.guest.table
        ahead, state = ReadingAhead(table, lobby.prompter, lambda: True), table.match.snapshot()["state"]
        for turn in range(TURNS):
            player.keep_journal()
            moves.arrange(table, state)  # Or the adventure would end.
            if reads_ahead:
                ahead.read()
            if turn % 2:
                press(player.guest, "attempt", deed=player.next_risk())
            else:
                player.guest.send(Talk(line=player.next_talk()))
    return passages


def in_a_long_game():
    cold, warm = narrations(False), narrations(True)
    cut = [False, *(now < before for (before, _), (now, _) in pairwise(cold))]
    for what, wanted in (("after the window is cut", True), ("otherwise", False)):
        unread, read = ([n for (_, n), was in zip(run, cut, strict=True) if was == wanted] for run in (cold, warm))
        measured = f"{mean(read) / mean(unread):.2f}×: {mean(read):.0f} against {mean(unread):.0f}, of {len(read)}"
        yield Row(f"A passage's fresh and written tokens {what}, read ahead against not", measured)


def at_the_start():
    for what, cold, warm in zip(
        ("The opening", "The first deed"), [*first_waits(False)], [*first_waits(True)], strict=True
    ):
        yield Row(f"{what}, read ahead against not", f"{warm / cold:.2f}×: {warm:.0f} against {cold:.0f} s")


def measure():
    yield from at_the_start()
    yield from in_a_long_game()
