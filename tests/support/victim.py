"""A player at a table, in a process that is killed at a random moment, over and over.

    python -m support.victim DATA_DIR MODEL_URL LIVES

Each life is forked, so that none pays for the imports. It resumes its game, and prints a line of JSON for
each screen that it sees. The last life is spared, and plays no move.
"""

import json
import os
import signal
import sys
import threading
import time
import traceback
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from narrator.llm import open_model
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.table.commands.hosting import Begin
from narrator.table.commands.play import MakeMove
from narrator.table.worker import lease
from narrator.voices.prompting.prompter import Prompter
from support.tables import NoLookups, eventually, gather

MOST_CHANGES = 10
LONGEST_MOMENT = 0.03


def report(life, guest, pulse, shown):
    """In one write, which a kill cannot tear."""
    story = guest.screen(most=6).story
    seen = [[each.id, each.state, each.text, each.chip and each.chip.model_dump_json()] for each in story]
    if seen == shown:  # A renewed lease is no progress, and on a slow machine would use up the life.
        return
    shown[:] = seen
    os.write(sys.stdout.fileno(), json.dumps([life, guest.table.id, seen]).encode() + b"\n")
    os.write(pulse, b".")


def resume(settings):
    """The game that is under way. The one before it may have been saved later, by its journal."""
    lobby = Lobby(settings, Prompter(open_model(settings), NoLookups()))
    return lobby, lobby.resume(min(lobby.saved(), key=lambda saved: saved.ending is not None).id)


def play(life, lobby, host, pulse):
    chance = Random(life)
    while True:
        guest, table = host, host.table
        table.listen(partial(report, life, guest, pulse, []))
        if not table.begun:
            host.send(Begin(quick=True))
        while table.owed or not table.match.over:
            with table.lock:
                due = [] if table.owed else [offer for offer in guest.screen(most=1).offers if offer.due]
            if due:
                guest.send(MakeMove(offer=due[0].id, values=due[0].sample(chance)))
            time.sleep(0.005)
        host = lobby.open(table.page.slug, players=1, seed=life)


def live(life, settings, pulse):
    try:
        play(life, *resume(settings), pulse)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def warm_up(settings):
    """Much is imported only by the first turn."""
    with TemporaryDirectory() as folder:
        scratch = replace(settings, data_dir=Path(folder))
        with Lobby(scratch, Prompter(open_model(scratch), NoLookups()), background=False) as lobby:
            lobby.settle(gather(lobby, "binary-trinity", "Ann")[0].table)


def main(data_dir, url, lives):
    settings = Settings(model="scripted", base_url=url, data_dir=Path(data_dir))
    lease.LEASE_SECONDS = 0.1
    warm_up(settings)
    chance = Random(1)
    for life in range(int(lives)):
        pulses, pulse = os.pipe()
        if not (child := os.fork()):
            live(life, settings, pulse)
        os.close(pulse)
        for _ in range(chance.randrange(MOST_CHANGES)):  # By changes first, so that a slow machine gets as far.
            os.read(pulses, 1)
        time.sleep(chance.uniform(0, LONGEST_MOMENT))
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, "it died by itself"
        os.close(pulses)
    lobby, host = resume(settings)
    with lobby:
        eventually(lambda: not host.table.owed)
    # Python aborts if it exits while a thread is in native code.
    eventually(lambda: {"narrator-worker", "narrator-call"}.isdisjoint(each.name for each in threading.enumerate()))


if __name__ == "__main__":
    main(*sys.argv[1:])
