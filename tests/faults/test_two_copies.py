"""Two copies of Narrator on one data folder, or on one PostgreSQL database. They share nothing else."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from narrator.core import Closed
from narrator.store import Store
from narrator.table import NoAccess
from narrator.table.commands.hosting import NewLink
from narrator.table.commands.play import MakeMove
from narrator.table.commands.safety import Strike
from narrator.table.commands.talk import Aside, Say
from narrator.table.saves import import_save
from support.tables import eventually, exported_save, gather, lobby_on, messages, offer, press


@pytest.fixture
def copies(scripted, tmp_path, database_url, monkeypatch):
    monkeypatch.setattr("narrator.store.postgres.QUIET_SECONDS", 600)  # So that only a notification brings news.
    with ExitStack() as stack:
        options = {"background": True, "database_url": database_url}
        yield [stack.enter_context(lobby_on(scripted, tmp_path, **options)) for _ in range(2)]


def at_rest(*guests):
    eventually(lambda: len({guest.table.revision for guest in guests}) == 1 and not guests[0].table.owed)


def all_at_once(*jobs):
    start = threading.Barrier(len(jobs))
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: (start.wait(), job())[1], jobs))


def test_a_watcher_on_one_sees_a_move_and_its_narration_on_the_other(scripted, copies):
    here, there = copies
    _, ann = gather(here, "speak-with-dead", "Ann")
    watching = there.enter(ann.token)
    at_rest(ann, watching)
    gate = scripted.hold("Dust falls. Yes.", after_words=3)
    press(ann, "ask", question="Anyone?", fixed=["10C"])
    eventually(lambda: [each.text for each in messages(watching, "narration")][-1:] == ["Dust falls."])
    assert messages(watching, "narration")[-1].state == "streaming"
    gate.release()
    at_rest(ann, watching)
    assert watching.screen().story == ann.screen().story


def test_lines_sent_through_both_at_once_are_all_kept_in_one_order(copies):
    here, there = copies
    _, ann, bo = gather(here, "speak-with-dead", "Ann", "Bo")
    bo = there.enter(bo.token)

    def chatter(guest):
        return lambda: [guest.send(Aside(line=f"{guest.person.name} {number}")) for number in range(25)]

    all_at_once(chatter(ann), chatter(bo))
    at_rest(ann, bo)
    said = [message.text for message in messages(ann, "say")]
    assert said == [message.text for message in messages(bo, "say")]
    for name in ("Ann", "Bo"):
        assert [line for line in said if line.startswith(name)] == [f"{name} {number}" for number in range(25)]


def test_a_move_sent_to_both_is_made_ruled_on_and_narrated_once(scripted, copies):
    here, there = copies
    _, ann = gather(here, "binary-trinity", "Ann", seed=2)
    twin = there.enter(ann.token)
    at_rest(ann, twin)
    attempt, calls, told = offer(ann, "attempt"), len(scripted.requests), len(messages(ann, "narration"))

    def send(guest):
        with suppress(Closed):
            guest.send(MakeMove(offer=attempt.id, values={"deed": "I jump the gap"}))
            return True

    assert all_at_once(lambda: send(ann), lambda: send(twin)).count(True) == 1
    eventually(lambda: len(messages(ann, "narration")) > told)
    at_rest(ann, twin)
    assert ["response_format" in request for request in scripted.requests[calls:]] == [True, False]


def test_a_new_link_a_strike_and_a_deletion_reach_the_other(copies):
    here, there = copies
    host, ann, bo = gather(here, "speak-with-dead", "Ann", "Bo")
    old = there.enter(bo.token)
    bo = there.enter(host.send(NewLink(person=bo.person.id)).text)
    with pytest.raises(NoAccess):
        old.send(Aside(line="Still here?"))
    bo.send(Say(line="A thing that should not have been said."))
    eventually(lambda: "should not" in str(ann.table.log))
    ann.send(Strike(message=messages(ann, "say")[-1].id))
    eventually(lambda: "should not" not in str(bo.table.log))
    here.delete(host.table.id)
    eventually(lambda: bo.table.gone)


def test_both_may_start_at_once_on_an_empty_database(tmp_path, database_url):
    stores = all_at_once(*[lambda: Store(tmp_path, database_url)] * 2)
    stores[0].create("a1", "binary-trinity", {})
    assert [heading.id for heading in stores[1].headings()] == ["a1"]
    for store in stores:
        store.close()


def test_a_game_moves_from_a_folder_to_postgresql_and_back(scripted, lobby, postgres, tmp_path):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    press(ann, "attempt", deed="I jump 🙂")
    lobby.settle(host.table)
    with lobby_on(scripted, tmp_path / "other", database_url=postgres.new_database()) as shared:
        moved = shared.resume(import_save(shared, exported_save(host)))
        back = lobby.resume(import_save(lobby, exported_save(moved)))
        assert moved.screen().story == back.screen().story == ann.screen().story
        assert moved.table.match.snapshot() == host.table.match.snapshot()
