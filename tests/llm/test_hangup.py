import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from narrator.llm import Hangup, HungUp
from narrator.llm.remote import RemoteModel
from support.scripted import PATIENCE, Fail, Gate, Hang, Reply
from support.tables import eventually

PROMPTLY = 5


@pytest.fixture
def model(server, monkeypatch):
    monkeypatch.setattr(RemoteModel, "calls_at_once", 1)
    return server.model()


def ask(model, hangup=None):
    return model.chat(max_tokens=9, temperature=0, hangup=hangup).invoke("Go on.")


def hang_up_on(model, is_stuck):
    hangup = Hangup()
    with ThreadPoolExecutor(1) as pool:
        call = pool.submit(ask, model, hangup)
        eventually(is_stuck)
        hangup.now()
        assert isinstance(call.exception(PROMPTLY), HungUp)
    assert model.status.state != "down"


@pytest.mark.parametrize(
    "stall",
    [Hang(), Hang(keep_alive=True), Reply("It creaks open.", gate=Gate()), Fail(429, retry_after=10)],
    ids=["before the headers", "on keep-alives", "in mid-reply", "between tries"],
)
def test_a_stalled_call_ends_and_the_next_is_answered(server, model, stall):
    server.say(stall, "It opens.")
    hang_up_on(model, lambda: server.requests)
    assert (ask(model).text, len(server.requests)) == ("It opens.", 2)
    assert isinstance(stall, Fail) or server.abandoned.wait(PATIENCE)


def test_a_call_that_is_still_connecting_ends_and_sends_nothing(server, model, monkeypatch):
    connecting, let_through, connect = threading.Event(), threading.Event(), socket.create_connection

    def slowly(*arguments, **options):
        connecting.set()
        let_through.wait(PATIENCE)
        return connect(*arguments, **options)

    monkeypatch.setattr(socket, "create_connection", slowly)
    hang_up_on(model, connecting.is_set)
    let_through.set()
    assert ask(model).text
    assert len(server.requests) == 1


def test_a_stream_that_nobody_is_reading_gives_up_its_place_and_its_unread_words(server, model):
    gate, hangup = server.hold("Creak. It slowly opens.", after_words=3), Hangup()
    stream = model.chat(max_tokens=9, temperature=0, hangup=hangup).stream("Go on.")
    next(stream)
    gate.wait()
    hangup.now()
    assert ask(model).text
    with pytest.raises(HungUp):
        next(stream)


def test_later_calls_are_refused(server, model):
    hangup = Hangup()
    hangup.now()
    with pytest.raises(HungUp):
        ask(model, hangup)
    assert server.requests == []
