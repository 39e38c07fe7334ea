from concurrent.futures import ThreadPoolExecutor

import pytest

from narrator.llm import GaveWay, Hangup, HungUp, ModelError
from narrator.llm.client import queue
from narrator.llm.remote import RemoteModel
from support.scripted import PATIENCE, Hang
from support.tables import eventually

RULING = {"type": "object", "properties": {"hard": {"type": "boolean"}}}


@pytest.fixture
def model(server, monkeypatch):
    """One call at a time, like the embedded model."""
    monkeypatch.setattr(RemoteModel, "calls_at_once", 1)
    return server.model()


@pytest.fixture
def ask(server, model):
    """Make a call in a thread, and return once it is waiting or has been sent. Its prompt is its label."""

    def calls():
        return len(model.queue._waiting) + len(server.requests)

    def ask(label, **options):
        before, chat = calls(), model.chat(max_tokens=9, temperature=0, caller=label[0], **options)
        reply = pool.submit(chat.invoke, label)
        eventually(lambda: calls() > before)
        return reply

    with ThreadPoolExecutor(8) as pool:
        yield ask
        model.close()


def served(server):
    return [body["messages"][0]["content"] for body in server.requests]


def test_tables_take_turns_and_background_work_comes_last(server, model, ask):
    gate = server.hold("It opens.")
    replies = [ask("x0"), ask("s1", background=True), *map(ask, ("a1", "a2", "a3", "b1", "c1", "b2"))]
    assert served(server) == ["x0"]
    assert [model.place_in_queue(caller) for caller in "abcxs"] == [1, 2, 3, 0, 0]
    gate.release()
    assert all(reply.result(PATIENCE).text for reply in replies)
    assert served(server) == ["x0", "a1", "b1", "c1", "a2", "b2", "a3", "s1"]


@pytest.mark.parametrize("has_begun", [False, True])
def test_background_work_gives_way_and_the_server_is_told(server, model, ask, has_begun):
    gate = server.hold("So far,") if has_begun else server.say(Hang())
    summary = ask("a-summary", background=True)
    if has_begun:
        gate.wait()
    assert ask("b").result(PATIENCE).text
    assert isinstance(summary.exception(PATIENCE), GaveWay)
    assert server.abandoned.wait(PATIENCE)
    assert (served(server), model.status.state) == (["a-summary", "b"], "ready")


def test_on_a_distant_server_with_room_background_work_goes_on():
    distant = queue.Queue(2, shares_cores=False)
    summary = queue.Ticket("a", background=True)
    with distant.turn(summary), distant.turn(queue.Ticket("b")):
        summary.line.check()
        with distant.turn(queue.Ticket("c")), pytest.raises(GaveWay):
            summary.line.check()


def test_a_ruling_runs_beside_its_own_tables_prose_and_no_other(server, model, ask):
    gate = server.hold("It opens.")
    prose, other = ask("a-prose"), ask("b-ruling", schema=RULING)
    assert "hard" in ask("a-ruling", schema=RULING).result(PATIENCE).text
    assert (prose.done(), model.place_in_queue("b")) == (False, 1)
    gate.release()
    assert other.result(PATIENCE).text


def test_judgements_run_beside_any_prose_one_at_a_time(server, model, ask):
    server.hold("It opens.")
    gate = server.hold("yes")
    prose, first, second = ask("a-prose"), ask("a-judgement", odds=True), ask("b-judgement", odds=True)
    assert served(server) == ["a-prose", "a-judgement"]
    gate.release()
    assert (first.result(PATIENCE).text, bool(second.result(PATIENCE).text), prose.done()) == ("yes", True, False)


def test_hanging_up_on_a_waiting_call_frees_its_place(server, model, ask):
    gate, hangup = server.hold("It opens."), Hangup()
    _, stopped, last = ask("a"), ask("b", hangup=hangup), ask("c")
    hangup.now()
    assert isinstance(stopped.exception(PATIENCE / 2), HungUp)
    assert model.place_in_queue("c") == 1
    gate.release()
    assert last.result(PATIENCE).text
    assert served(server) == ["a", "c"]


def test_a_stream_whose_reader_waits_on_another_call_is_no_deadlock(server, model):
    server.say("Creak. It opens.", "I go in.")
    chat = model.chat(max_tokens=9, temperature=0, caller="a")
    stream = chat.stream("prose")
    assert next(stream).text == "Creak. "
    assert chat.invoke("seat").text == "I go in."
    assert "".join(chunk.text for chunk in stream) == "It opens."


def test_a_stream_that_is_closed_frees_the_model(server, model, ask):
    server.hold("Creak. It opens.")
    stream = model.chat(max_tokens=9, temperature=0, caller="a").stream("prose")
    next(stream)
    waiting = ask("b")
    stream.close()
    assert waiting.result(PATIENCE / 2).text


def test_closing_the_model_ends_every_call(server, model, ask):
    server.say(Hang())
    calls = ask("a"), ask("b")
    model.close()
    assert all("has been stopped" in str(call.exception(PATIENCE / 2)) for call in calls)
    assert served(server) == ["a"]


def test_no_one_waits_for_ever(server, model, ask, monkeypatch):
    server.hold("It opens.")
    ask("a")
    monkeypatch.setattr(queue, "LONGEST_WAIT", 0)
    with pytest.raises(ModelError, match="too busy"):
        model.chat(max_tokens=9, temperature=0, caller="b").invoke("b")
    assert (model.place_in_queue("b"), model.status.state) == (0, "ready")
