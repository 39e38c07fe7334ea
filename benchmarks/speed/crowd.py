"""Many tables on one real server. Each watcher asks for frames as a page does, and draws nothing."""

import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from figures import Row, p95
from turns import GAME, RISKS, storyteller

from narrator.table.commands.hosting import Invite
from support.browser import Server
from support.caller import Caller
from support.scripted import ScriptedServer
from support.tables import gather, lobby_on

TABLES, WATCHERS, MOVES, EVERY_SECONDS = 25, 4, 12, 5
PATIENCE = 20


def seat(lobby):
    """The tokens of one player, who watches too, and of the others."""
    host, player = gather(lobby, GAME, "Wren", seed=None)
    lobby.settle(host.table)
    invitation = host.send(Invite()).text
    return [player.token, *(lobby.join(invitation, f"Watcher {number}").token for number in range(1, WATCHERS))]


class Watcher:
    def __init__(self, url, token):
        self.caller, self.token = Caller(url), token
        self.frame, self.seen = self.caller.frame(token=token), {}

    def watch(self, marks, done):
        while not done.is_set():
            have = [*self.frame["regions"].values(), *self.frame["story"]]
            asking = {"where": {"token": self.token}, "page": self.token[-20:], "version": self.frame["version"]}
            self.frame = self.caller.call("watch", asking | {"have": have})
            fresh = "".join(self.frame["html"].values())
            self.seen |= {mark: time.perf_counter() for mark in marks if mark not in self.seen and mark in fresh}


def play(caller, player, marks, start):
    """Types a deed every few seconds, or talk if the adventure has no deed to offer. Gives when each was due."""
    sent = {}
    for number, mark in enumerate(marks):
        sent[mark] = start + number * EVERY_SECONDS
        time.sleep(max(0, sent[mark] - time.perf_counter()))
        line, seen = f"{RISKS[number % len(RISKS)]} {mark}", player.frame["facts"]["offers"]
        if caller.act("send_line", {"token": player.token}, line=line, seen=seen):
            caller.act("send_line", {"token": player.token}, line=line, seen=[], mode="aside", meant="story")
    return sent


def measure():
    marks, chance, done = [f"(try {number})" for number in range(MOVES)], Random(1), threading.Event()
    with tempfile.TemporaryDirectory() as folder, ScriptedServer() as model:
        model.respond, data = storyteller(model), Path(folder) / "data"
        with lobby_on(model, data) as lobby:
            tokens = [seat(lobby) for _ in range(TABLES)]
        with Server(data, model="scripted", base_url=model.url) as server, ThreadPoolExecutor(200) as pool:
            tables = [[Watcher(server.url, token) for token in each] for each in tokens]
            callers = [Caller(server.url) for _ in tables]
            warm_up(callers[0])
            watching = [pool.submit(watcher.watch, marks, done) for table in tables for watcher in table]
            start = time.perf_counter() + 3
            playing = [
                pool.submit(play, caller, table[0], marks, start + chance.uniform(0, EVERY_SECONDS))
                for caller, table in zip(callers, tables, strict=True)
            ]
            try:
                sent, give_up = [each.result() for each in playing], time.perf_counter() + PATIENCE
                while time.perf_counter() < give_up and any(len(w.seen) < MOVES for each in tables for w in each):
                    time.sleep(0.1)
            finally:
                done.set()
            for each in watching:
                each.result()
    delays = [
        max(watcher.seen[mark] for watcher in table) - due[mark]
        for table, due in zip(tables, sent, strict=True)
        for mark in marks
        if all(mark in watcher.seen for watcher in table)
    ]
    lost = TABLES * MOVES - len(delays)
    what = f"{TABLES} tables of {WATCHERS}: until all have seen a move, 95th percentile"
    measured = f"{p95(delays):.2f} s; {lost} of {TABLES * MOVES} lost"
    yield Row(what, measured, "1 s; none lost", p95(delays) <= 1 and not lost)


def warm_up(caller):
    """The first typed line waits for the referee to load."""
    token = caller.act("open_table", slug=GAME, quick=True)["enter"]
    caller.act("send_line", {"token": token}, line=RISKS[0], seen=caller.frame(token=token)["facts"]["offers"])
