"""A model that is down, slow or talking nonsense costs the player nothing."""

import pytest

from narrator.table import Lobby
from narrator.voices.studio import Studio
from support.scripted import BadJson, Drop, Fail, Hang
from support.tables import NoLookups, gather, messages, press

FAULTS = {
    "key refused": Fail(401),
    "server error": Fail(500, retry_after=0),
    "hang": Hang(),
    "dropped": Drop("The door"),
    "empty": "",
    "bad json": BadJson(),
    "nonsense": "{{ <<>> }}.",
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_the_roll_stands_and_the_game_goes_on(scripted, tmp_path, fault):
    studio = Studio(scripted.model(timeout=1 if isinstance(fault, Hang) else 30), NoLookups())
    with Lobby(scripted.settings(data_dir=tmp_path), studio, background=False) as lobby:
        host, ann = gather(lobby, "binary-trinity", "Ann")
        scripted.respond = lambda body: fault
        chips = len(messages(ann, "chip"))
        press(ann, "attempt", deed="I jump")
        lobby.settle(host.table)
        told = messages(ann, "narration")[-1]
        assert len(messages(ann, "chip")) > chips
        assert (told.text, bool(told.stand_in), bool(told.problem)) == ("", True, True)
        assert ann.screen().offers


def test_the_next_turn_tries_the_model_again(lobby, scripted):
    scripted.say(Fail(401), "Dust falls.")
    host, ann = gather(lobby, "speak-with-dead", "Ann")
    lobby.settle(host.table)
    assert lobby.model.status.state == "down"
    press(ann, "ask", question="Anyone?", fixed=["9C"])
    lobby.settle(host.table)
    assert (messages(ann, "narration")[-1].text, lobby.model.status.state) == ("Dust falls.", "ready")
