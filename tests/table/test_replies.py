"""Stopping, retelling, editing and inspecting a reply, and what replies cost."""

import pytest

from narrator.core import Refused
from narrator.table.commands.hosting import CapTokens
from narrator.table.commands.lines import SendLine
from narrator.table.commands.safety import Strike, XCard
from narrator.table.commands.story import EditPassage, Flip, Retell, StopReply, Undo
from narrator.table.commands.talk import ContinueStory, Say, Whisper
from narrator.table.state import traces
from support.tables import eventually, gather, lobby_on, messages, prompt_text

FIRST, SECOND = "A heron stands in the reeds. Mist lifts off the water.", "Bells ring far away. The road is empty."


@pytest.fixture
def ann(lobby, scripted):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    lobby.settle(host.table)
    return ann


def more(lobby, scripted, guest, *replies):
    scripted.say(*replies)
    guest.send(ContinueStory())
    lobby.settle(guest.table)
    return messages(guest, "narration")[-1]


def behind(guest, message_id):
    return traces.exchanges(guest.table.log, guest.table.entry(message_id).telling)


def sent(request):
    return [(each["role"], each["content"]) for each in request["messages"]]


def test_a_retelling_keeps_the_dice_and_later_prompts_follow_the_telling_on_show(lobby, scripted, ann):
    told, before = more(lobby, scripted, ann, FIRST), ann.table.match.snapshot()
    scripted.say(SECOND)
    ann.send(Retell(message=told.id, hint="more sound"))
    lobby.settle(ann.table)
    first, second = scripted.requests[-2:]
    assert "more sound" in prompt_text(second)
    assert "heron" not in prompt_text(second)
    assert first["seed"] != second["seed"]
    assert ann.table.match.snapshot() == before
    retold = messages(ann, "narration")[-1]
    assert (retold.text.startswith(SECOND), retold.telling, retold.tellings) == (True, 2, 2)

    ann.send(Flip(message=told.id, telling=1))
    more(lobby, scripted, ann)
    assert "heron" in prompt_text(scripted.requests[-1])
    assert "Bells ring" not in prompt_text(scripted.requests[-1])

    ann.send(Strike(message=messages(ann, "narration")[-1].id))
    ann.send(EditPassage(message=told.id, text="A stork stands there."))
    more(lobby, scripted, ann)
    assert "stork" in prompt_text(scripted.requests[-1])
    assert "heron" not in prompt_text(scripted.requests[-1])
    with pytest.raises(Refused, match="from 1 to 3"):
        ann.send(Flip(message=told.id, telling=4))


def test_the_x_card_erases_other_tellings_and_kept_prompts(lobby, scripted, ann):
    told = more(lobby, scripted, ann, FIRST)
    later = more(lobby, scripted, ann)
    ann.send(EditPassage(message=told.id, text=SECOND))
    ann.send(Strike(message=told.id))
    saved = repr(lobby.store.load(ann.table.id))
    assert "heron" not in saved
    assert "Bells ring" not in saved
    assert behind(ann, later.id)[0].told is None


def test_the_x_card_during_a_retelling_strikes_that_passage(lobby, scripted, ann):
    ann.send(Say(line="I wait by the water."))
    ann.send(Retell(message=more(lobby, scripted, ann, FIRST).id))
    ann.send(XCard())
    assert "heron" not in repr(lobby.store.load(ann.table.id))
    assert messages(ann, "say")[-1].text == "I wait by the water."


def test_each_prompt_can_be_read_back_though_its_start_is_saved_once(lobby, scripted, ann):
    asked = {}
    for _ in range(6):
        scripted.requests.clear()
        told = more(lobby, scripted, ann)
        asked[told.id] = [sent(each) for each in scripted.requests]
    for message_id, prompts in asked.items():
        assert [each.told for each in behind(ann, message_id)][: len(prompts)] == prompts
    assert len(prompts[0]) > 10
    assert len(ann.table.entry(message_id).telling.traces[0].messages) <= 2


def test_a_whispers_prompt_is_for_the_whisperer_alone(lobby):
    host, ann, bob = gather(lobby, "binary-trinity", "Ann", "Bob")
    ann.send(Whisper(to=host.table.rules.narrator(), line="I palm the key"))
    lobby.settle(host.table)
    reply = messages(ann, "narration")[-1]
    assert "palm the key" in repr(behind(ann, reply.id))
    assert reply.id not in [message.id for message in bob.screen().story]


def test_past_the_cap_the_game_goes_on_without_the_model_and_says_why(lobby, scripted, ann):
    host, before = lobby.resume(ann.table.id), ann.screen().tokens
    told = sum(each.prompt_tokens + each.written_tokens for each in behind(ann, more(lobby, scripted, ann).id))
    used = ann.screen().tokens - before
    assert used > told > 0, "the stagehand's reading counts too"
    assert lobby.store.load(ann.table.id).heading.party["tokens"] == before + used
    host.send(CapTokens(cap=before + used))
    scripted.requests.clear()
    plain = more(lobby, scripted, ann)
    assert not scripted.requests
    assert plain.stand_in
    assert "cap" in plain.problem == ann.screen().capped
    host.send(CapTokens())
    assert more(lobby, scripted, ann).text


@pytest.mark.parametrize("interruption", ["stop", "undo"])
def test_a_reply_in_flight_goes_no_further(scripted, tmp_path, interruption):
    with lobby_on(scripted, tmp_path, background=True) as lobby:
        _, ann = gather(lobby, "binary-trinity", "Ann")
        eventually(lambda: not ann.table.owed)
        gate = scripted.hold(FIRST, after_words=8)
        ann.send(SendLine(line="Hello there", meant="talk"))
        eventually(lambda: "heron" in messages(ann, "narration")[-1].text)
        told = messages(ann, "narration")[-1]
        ann.send(StopReply(message=told.id)) if interruption == "stop" else ann.send(Undo())
        gate.release()
        ann.send(ContinueStory())
        eventually(lambda: not ann.table.owed)
        story = repr(ann.screen().story)
        assert "Mist lifts" not in story
        assert ("heron" in story) == (interruption == "stop")
