"""The table clock, on the game that leans on it most."""

from random import Random
from threading import Event, current_thread, main_thread

import pytest

from narrator.table.commands.hosting import Pause, SetClockSpeed, SkipWait
from narrator.table.commands.keepsakes import ExportSave
from narrator.table.commands.play import KeepDraft, MakeMove
from narrator.table.saves import import_save
from support.tables import Wall, eventually, gather, lobby_on, press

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
            ann.send(MakeMove(offer=due.id, values=due.sample(Random(0))))
        yield lobby, host


def deadlines_met(table):
    return sum(move.by == "clock" for move in table.moves)


def test_deadlines_missed_while_closed_are_applied_in_order(scripted, tmp_path, wall, waiting):
    _, host = waiting
    wall.seconds += 12 * HOUR
    with lobby_on(scripted, tmp_path, wall=wall) as reopened:
        table = reopened.enter(host.token).table
        reopened.settle(table)
        times = [snapshot["now"] for snapshot in reopened.store.snapshots(table.id).values()]
        assert deadlines_met(table) >= 4
        assert (times, table.match.deadline) == (sorted(times), None)


@pytest.fixture
def changed(scripted, tmp_path, wall):
    """A game of Moonsick Family, 20 seconds into a change that lasts a minute."""
    with lobby_on(scripted, tmp_path, wall=wall) as lobby:
        host, ann, _ = gather(lobby, "moonsick-family", "Ann", "Bo")
        wall.seconds += HOUR
        press(ann, "transform")
        wall.seconds += 20
        yield lobby, host


def seconds_left(lobby, table):
    lobby.settle(table)
    return table.match.deadline - table.now


def test_other_games_clocks_wait_while_the_server_is_stopped(scripted, tmp_path, wall, changed):
    lobby, host = changed
    assert seconds_left(lobby, host.table) == 40
    wall.seconds += 12 * HOUR
    with lobby_on(scripted, tmp_path, wall=wall) as reopened:
        table = reopened.enter(host.token).table
        assert seconds_left(reopened, table) == 40
        wall.seconds += 40
        reopened.settle(table)
        assert deadlines_met(table) == 1


def test_a_second_server_does_not_set_back_a_running_clock(scripted, tmp_path, wall, changed):
    lobby, host = changed
    lobby.settle(host.table)
    wall.seconds += 4
    with lobby_on(scripted, tmp_path, wall=wall) as second:
        assert seconds_left(second, second.enter(host.token).table) == 36


def test_the_clock_waits_in_an_exported_save(wall, changed):
    lobby, host = changed
    save = host.send(ExportSave()).data
    wall.seconds += 12 * HOUR
    assert seconds_left(lobby, lobby.resume(import_save(lobby, save)).table) == 40


def test_a_save_whose_clock_was_never_read_goes_on_from_its_last_move(scripted, tmp_path, wall, changed):
    _, host = changed
    with host.table.rearranging() as party:
        party.clock.reading, party.clock.since = 0, wall() - HOUR - 20
    wall.seconds += 12 * HOUR
    with lobby_on(scripted, tmp_path, wall=wall) as reopened:
        assert seconds_left(reopened, reopened.enter(host.token).table) == 60


def test_the_clock_runs_faster_by_choice_and_stops_with_a_pause(wall, waiting):
    lobby, host = waiting
    host.send(SetClockSpeed(speed=60))
    wall.seconds += 30
    host.send(Pause())
    wall.seconds += HOUR
    host.send(Pause(paused=False))
    lobby.settle(host.table)
    assert (host.table.now, deadlines_met(host.table)) == (HOUR / 2, 0)
    wall.seconds += 30
    lobby.settle(host.table)
    assert deadlines_met(host.table) == 1


def test_the_last_minute_runs_in_real_time_and_the_deadline_submits_the_draft(wall, waiting):
    lobby, host = waiting
    host.send(SetClockSpeed(speed=600))
    while host.table.match.deadline - host.table.now > 60:
        host.send(SkipWait())
    host.send(KeepDraft(text="My love, I never told you"))
    wall.seconds += 59
    lobby.settle(host.table)
    assert host.table.match.deadline - host.table.now == pytest.approx(1)
    wall.seconds += 2
    lobby.settle(host.table)
    assert "I never told you" in repr(host.screen())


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
        table = lobby.enter(host.token).table
        assert looked.wait(30)
        with table.lock:
            wall.seconds += HOUR
        eventually(lambda: deadlines_met(table), patience=10)


def test_a_lone_player_whose_radio_is_out_can_skip_the_wait(scripted, tmp_path, wall):
    with lobby_on(scripted, tmp_path, wall=wall) as lobby:
        host, _ = gather(lobby, "words-over-the-airwaves", "Ann", ai=1, seed=1)
        lobby.settle(host.table)
        press(host, "plan", what="I mend the mast.", estimate=3)
        press(host, "attempt", fixed=[4, 4, 6, 6])
        lobby.settle(host.table)
        assert ([offer.move for offer in host.screen().offers], host.screen().on_the_clock) == (["listen"], True)
        host.send(SkipWait())
        assert [offer.move for offer in host.screen().offers] == ["report"]
