"""The table clock, on the game that leans on it most."""

from random import Random
from threading import Event, current_thread, main_thread

import pytest

from support.tables import Wall, eventually, gather, lobby_on

HOUR = 3600


@pytest.fixture
def wall():
    return Wall()


@pytest.fixture
def waiting(scripted, tmp_path, wall):
    with lobby_on(scripted, tmp_path, wall=wall) as lobby:
        host, ann = gather(lobby, "the-waiting-room", "Ann")
        while host.table.match.deadline is None:
            due = next(offer for offer in ann.screen().offers if offer.due)
            ann.move(due.id, due.sample(Random(0)))
        yield lobby, host


def deadlines_met(table):
    return sum(move.by == "clock" for move in table.moves)


def test_deadlines_missed_while_closed_are_applied_in_order(scripted, tmp_path, wall, waiting):
    _, host = waiting
    wall.seconds += 12 * HOUR
    with lobby_on(scripted, tmp_path, wall=wall) as reopened:
        table = reopened.enter(host.guest.token).table
        reopened.settle(table)
        times = [snapshot["now"] for snapshot in reopened.store.snapshots(table.id).values()]
        assert deadlines_met(table) >= 4
        assert (times, table.match.deadline) == (sorted(times), None)


def test_the_clock_runs_faster_by_choice_and_stops_with_a_pause(wall, waiting):
    lobby, host = waiting
    host.set_clock_speed(60)
    wall.seconds += 30
    host.pause()
    wall.seconds += HOUR
    host.pause(paused=False)
    lobby.settle(host.table)
    assert (host.table.now, deadlines_met(host.table)) == (HOUR / 2, 0)
    wall.seconds += 30
    lobby.settle(host.table)
    assert deadlines_met(host.table) == 1


def test_the_last_minute_runs_in_real_time_and_the_deadline_submits_the_draft(wall, waiting):
    lobby, host = waiting
    host.set_clock_speed(600)
    while host.table.match.deadline - host.table.now > 60:
        host.skip_wait()
    host.guest.keep_draft("My love, I never told you")
    wall.seconds += 59
    lobby.settle(host.table)
    assert host.table.match.deadline - host.table.now == pytest.approx(1)
    wall.seconds += 2
    lobby.settle(host.table)
    assert "I never told you" in repr(host.guest.screen())


def test_a_deadline_that_passed_while_the_computer_slept_is_met_on_waking(scripted, tmp_path, wall, waiting):
    first, host = waiting
    first.settle(host.table)
    looked = Event()

    def watched_wall():
        seconds = wall()
        if current_thread() is not main_thread():
            looked.set()
        return seconds

    with lobby_on(scripted, tmp_path, wall=watched_wall, background=True) as lobby:
        table = lobby.enter(host.guest.token).table
        assert looked.wait(30)
        with table.lock:
            wall.seconds += HOUR
        eventually(lambda: deadlines_met(table), patience=10)
