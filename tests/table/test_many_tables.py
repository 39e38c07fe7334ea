"""What one process does for a table that has been left."""

import gc
import weakref

from narrator.table import open_tables
from narrator.table.commands.talk import Aside
from support.tables import gather, messages


def test_a_table_that_is_left_goes_from_memory_and_comes_back_whole(lobby, monkeypatch):
    monkeypatch.setattr(open_tables, "RECENT_TABLES", 2)
    ann, watched = gather(lobby, "binary-trinity", "Ann")[1], gather(lobby, "binary-trinity", "Bo")[1]
    ann.send(Aside(line="Back soon."))
    token, table = ann.token, weakref.ref(ann.table)
    del ann
    for _ in range(2):
        lobby.open("binary-trinity")
    gc.collect()
    assert table() is None
    assert lobby.enter(watched.token).table is watched.table
    assert messages(lobby.enter(token), "say")[-1].text == "Back soon."
