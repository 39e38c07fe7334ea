"""What one process does for a table that is gathering, and for one that has been left."""

import gc
import weakref
from dataclasses import replace

import pytest

from narrator.table import open_tables
from narrator.table.commands.hosting import Begin
from narrator.table.commands.talk import Aside
from narrator.voices import rehearsal
from support.tables import eventually, gather, lobby_on, messages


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


@pytest.mark.parametrize("slug", ["binary-trinity", "speak-with-dead"])
def test_the_start_of_the_opening_prompt_is_read_while_people_gather(scripted, tmp_path, monkeypatch, slug):
    monkeypatch.setattr(rehearsal, "is_worthwhile", lambda model: True)
    with lobby_on(scripted, tmp_path, background=True) as lobby:
        host = lobby.open(slug, name="Ann")
        brief = host.table.page.brief
        eventually(lambda: scripted.requests)
        host.send(Begin(quick=True))
        eventually(lambda: len(scripted.requests) > 1)
    rehearsed, opening = (request["messages"][0]["content"] for request in scripted.requests[:2])
    assert scripted.requests[0]["max_tokens"] == 1
    assert opening.startswith(rehearsed[: rehearsed.index(brief) + len(brief)])


def test_a_server_that_may_charge_is_sent_no_rehearsal(scripted):
    model = scripted.model()
    model.note_success()
    assert not rehearsal.is_worthwhile(model)
    model._status = replace(model.status, embedded=True)
    assert rehearsal.is_worthwhile(model)
