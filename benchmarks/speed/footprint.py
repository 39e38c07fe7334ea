"""A real server's resident memory, as tables of every game are opened, played at and left. Linux only."""

import re
import tempfile
from itertools import cycle, islice
from pathlib import Path

from figures import Row
from turns import TALK, storyteller

from narrator.library.catalogue import Catalogue
from support.browser import Server
from support.caller import Caller
from support.scripted import ScriptedServer

TABLES, SETTLED, AIM_MB = 500, 150, 600
FLAT = 1.05


def megabytes(process, kind):
    return int(re.search(rf"{kind}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) * 1024 / 1e6


def visit(caller, slug):
    token = caller.act("open_table", slug=slug, quick=True)["enter"]
    caller.act("send_line", {"token": token}, line=TALK[0], seen=caller.frame(token=token)["facts"]["offers"])
    caller.act("send_line", {"token": token}, line="How does the game end?", seen=[], mode="rules")
    caller.frame(token=token)


def measure():
    with tempfile.TemporaryDirectory() as folder, ScriptedServer() as model:
        model.respond = storyteller(model)
        with Server(Path(folder) / "data", model="scripted", base_url=model.url) as server:
            caller, resident = Caller(server.url), []
            for slug in islice(cycle(Catalogue().slugs), TABLES):
                visit(caller, slug)
                resident.append(megabytes(server.process, "VmRSS"))
            peak = megabytes(server.process, "VmHWM")
    yield Row("Memory at its peak, the language model aside", f"{peak:.0f} MB", f"{AIM_MB} MB", peak < AIM_MB)
    early, late = resident[SETTLED - 1], resident[-1]
    what = f"Memory after {TABLES} tables, against {SETTLED}"
    yield Row(what, f"{late:.0f} against {early:.0f} MB", "Flat, within 5%", late <= early * FLAT)
