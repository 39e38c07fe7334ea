"""What a table is told while it waits for the model."""

import pytest

from narrator.table.commands.talk import Whisper
from support.scripted import Raw, ScriptedServer
from support.tables import eventually, gather, lobby_on, messages, press


def reading(processed):
    """As llama.cpp reports a prompt of which a fifth was cached."""
    progress = {"total": 500, "cache": 100, "processed": processed, "time_ms": 1}
    return {"choices": [{"delta": {"role": "assistant", "content": None}}], "prompt_progress": progress}


def words(text):
    return {"choices": [{"delta": {"content": text}, "finish_reason": "stop"}]}


def watch(guest):
    """Each different thing that this guest is told, with the table's revision at the time."""
    seen = []

    def look():
        waiting = None if guest.table.gone else guest.screen().waiting
        now = waiting and (waiting.task, waiting.read, waiting.writing)
        if not seen or seen[-1][0] != now:
            seen.append((now, guest.table.revision))

    guest.table.listen(look)
    return seen


def test_the_reading_of_an_opening_is_followed_without_a_write(tmp_path):
    with ScriptedServer(owner="llamacpp") as server, lobby_on(server, tmp_path) as lobby:
        server.say(Raw(events=[*map(reading, (100, 200, 500)), words("A gull cries. The tide turns."), "[DONE]"]))
        _, ann = gather(lobby, "21-pacts", "Ann")
        seen = watch(ann)
        lobby.settle(ann.table)
        assert ann.screen().waiting is None
    task, seen = "The GM is setting the scene", [each for each in seen if each[0]]
    steps = [(None, False), (0, False), (0.25, False), (1, False), (None, True)]
    assert [now for now, _ in seen[:5]] == [(task, *step) for step in steps]
    assert len({revision for _, revision in seen[:5]}) == 1
    assert server.requests[0]["return_progress"] is True


def test_no_share_is_made_up_for_a_server_that_cannot_tell(lobby, scripted):
    _, ann = gather(lobby, "binary-trinity", "Ann", ai=1)
    lobby.settle(ann.table)
    seen = watch(ann)
    press(ann, "attempt", deed="I jump")
    lobby.settle(ann.table)
    told = [now for now, _ in seen if now]
    companion = ann.table.name_of("player-2")
    wanted = {"The GM is making a ruling", "The GM is telling what happens", f"{companion} is choosing what to do"}
    assert wanted <= {task for task, _, _ in told}
    assert {read for _, read, _ in told} == {None}
    assert not any("return_progress" in request for request in scripted.requests)


@pytest.mark.parametrize("reply", [Raw(status=400, body={}), Raw(events=[reading(200)])])
def test_a_call_that_fails_leaves_no_bar_behind(lobby, scripted, reply, monkeypatch):
    monkeypatch.setattr("narrator.llm.client.hangup.Line.pause", lambda line, seconds: None)
    scripted.respond = lambda body: reply
    _, ann = gather(lobby, "binary-trinity", "Ann")
    lobby.settle(ann.table)
    assert messages(ann, "narration")[0].stand_in
    assert (ann.screen().waiting, ann.table.unsaved.activities) == (None, {})


def test_nobody_else_learns_that_a_whisper_is_being_answered(scripted, tmp_path):
    with lobby_on(scripted, tmp_path, background=True) as lobby:
        _, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
        eventually(lambda: not ann.table.owed)
        gate = scripted.hold("The pocket holds a ruby.")
        ann.send(Whisper(to="gm", line="What is in his pocket?"))
        gate.wait()
        eventually(lambda: ann.screen().waiting.writing)
        assert bo.screen().waiting is None
        gate.release()
