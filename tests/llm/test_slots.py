from narrator.llm.client.hangup import Line
from narrator.llm.embedded.slots import NOTICING_SECONDS, Slots


def pauses_before(scripted, monkeypatch, *, heard_out, next_start):
    """Those of a call that follows one which began with "A"."""
    model, pauses = scripted.model(), []
    monkeypatch.setattr(model, "make_ready_for", Slots().take)
    monkeypatch.setattr(Line, "pause", lambda line, seconds: pauses.append(seconds))
    gate = scripted.hold("The hall is long. It is very dark. Something drips.", after_words=6)
    stream = model.chat(max_tokens=20, temperature=0).stream([("system", "A"), ("user", "Go on.")])
    next(stream)
    if heard_out:
        gate.release()
        list(stream)
    stream.close()
    model.chat(max_tokens=20, temperature=0).invoke([("system", next_start), ("user", "And then?")])
    return pauses


def test_a_prompt_waits_for_the_slot_of_a_like_one_that_was_cut_off(scripted, monkeypatch):
    (pause,) = pauses_before(scripted, monkeypatch, heard_out=False, next_start="A")
    assert 0 <= pause <= NOTICING_SECONDS


def test_no_other_prompt_waits(scripted, monkeypatch):
    assert pauses_before(scripted, monkeypatch, heard_out=True, next_start="A") == []
    assert pauses_before(scripted, monkeypatch, heard_out=False, next_start="B") == []
