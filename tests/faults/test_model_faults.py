"""A model that is down, slow or talking nonsense costs the player nothing."""

import re
from contextlib import contextmanager

import pytest

from narrator.llm import open_model
from narrator.llm.client.hangup import Line
from narrator.llm.embedded import model as embedded
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.voices.prompting.prompter import Prompter
from support.scripted import PATIENCE, BadJson, Drop, Fail, Hang, Reply
from support.tables import NoLookups, gather, messages, press

# The fault, what the player is told, and how many requests the narration makes.
FAULTS = {
    "key refused": (Fail(401), "refused the key", 1),
    "rate limit": (Fail(429, retry_after=2), "rate limit", 3),
    "rate limit, for an hour": (Fail(429, retry_after=3600), "rate limit", 1),
    "server error": (Fail(500), "error 500", 3),
    "hang": (Hang(), "timed out", 1),
    "dropped at once": (Drop(), "dropped the reply", 3),
    "dropped mid-stream": (Drop("The door"), "dropped the reply", 3),
    "moderation": (Fail(403, "Flagged for violence."), "moderation.*violence", 1),
    "refusal": ("I'm sorry, but I can't help with that.", "refused to write", 1),
    "empty": ("", "empty reply", 3),
    "bad json": (BadJson(), "could not be read", 3),
    "overflow": (Fail(400, "The request exceeds the available context size."), "allow 4,096 tokens", 1),
    "nonsense": ("{{ <<>> }}.", "did not fit", 2),
}


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(Line, "pause", lambda line, seconds: taken.append(seconds))
    return taken


@pytest.fixture
def play(tmp_path):
    """Begins a game on a model, and gives a function that plays one turn of it and returns the narration."""

    @contextmanager
    def play(model):
        def turn():
            chips, narrations = len(messages(ann, "chip")), len(messages(ann, "narration"))
            press(ann, "ask", question="Anyone?", fixed=[next(cards)])
            lobby.settle(host.table)
            assert len(messages(ann, "chip")) > chips
            assert ann.screen().offers
            [told] = messages(ann, "narration")[narrations:]
            return told

        cards = (f"{rank}C" for rank in range(10, 5, -1))  # The spirits are silent on lower cards.
        with model, Lobby(Settings(data_dir=tmp_path), Prompter(model, NoLookups()), background=False) as lobby:
            host, ann = gather(lobby, "speak-with-dead", "Ann")
            lobby.settle(host.table)
            yield turn

    return play


def stood_in(told, cause):
    return not told.text and told.stand_in and re.search(cause, told.problem)


@pytest.mark.parametrize(("fault", "cause", "requests"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_and_the_next_turn_is_told(scripted, play, fault, cause, requests):
    model = scripted.model(timeout=1 if isinstance(fault, Hang) else PATIENCE)
    with play(model) as turn:
        scripted.requests.clear()
        scripted.respond = lambda body: fault
        assert stood_in(turn(), cause)
        assert len(scripted.requests) == requests
        scripted.respond = lambda body: "Dust falls."
        assert (turn().text, model.status.state) == ("Dust falls.", "ready")


@pytest.mark.parametrize("owner", ["scripted", "someone"])
def test_thinking_that_shows_only_by_its_closing_tag_is_not_kept(scripted, play, owner):
    scripted.owner = owner
    with play(scripted.model()) as turn:
        scripted.respond = lambda body: Reply("A chill seems right. Or dust </think>Dust falls.", delay=0.05)
        told = turn()
    assert (told.text, told.problem) == ("Dust falls.", "")


def test_a_passing_fault_is_waited_out_unseen(scripted, play, pauses):
    with play(scripted.model()) as turn:
        scripted.say(Fail(429, retry_after=2), Fail(500), "Dust falls.")
        told = turn()
    assert (told.text, told.stand_in, told.problem, pauses) == ("Dust falls.", "", "", [2, 0.5])


def test_the_roll_stands_when_the_ruling_fails_too(scripted, lobby):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    lobby.settle(host.table)
    scripted.respond = lambda body: Fail(500)
    chips = len(messages(ann, "chip"))
    press(ann, "attempt", deed="I jump")
    lobby.settle(host.table)
    assert len(messages(ann, "chip")) > chips
    assert stood_in(messages(ann, "narration")[-1], "error 500")
    assert ann.screen().offers


@pytest.fixture
def launches(scripted, monkeypatch):
    """Puts the scripted server in the place of the embedded one, and lists each launch of it."""
    launched = []

    class Process:
        key, has_stopped = "key", False

        def __init__(self, *orders):
            launched.append(self)

        def await_url(self):
            return scripted.url

        def stops_within(self, seconds):
            return self.has_stopped

        def stop(self):
            self.has_stopped = True

    monkeypatch.setattr(embedded, "ServerProcess", Process)
    return launched


@pytest.fixture
def torn_model(tmp_path, monkeypatch):
    monkeypatch.setattr(embedded, "MOST_LAUNCHES", 1)
    (tmp_path / "torn.gguf").write_bytes(b"GGUF, and then nonsense")
    return open_model(Settings(model=str(tmp_path / "torn.gguf")))


def test_an_embedded_server_that_dies_is_started_again_but_not_for_ever(scripted, play, launches, torn_model):
    def die(body):
        launches[-1].stop()
        return Drop()

    with play(torn_model) as turn:
        scripted.respond = die
        assert stood_in(turn(), "stopped, perhaps for lack of memory. It will be started again")
        scripted.say("Dust falls.")
        assert (turn().text, len(launches)) == ("Dust falls.", 2)
        assert stood_in(turn(), "It will be started again")
        assert stood_in(turn(), "Restart Narrator")
        assert stood_in(turn(), "Restart Narrator")
        assert len(launches) == 3


def test_an_embedded_server_that_hangs_is_stopped_and_started_again(scripted, play, launches, tmp_path):
    with play(embedded.EmbeddedModel(tmp_path / "any.gguf", timeout=1)) as turn:
        scripted.say(Hang())
        assert stood_in(turn(), "gave no answer in 1 seconds. It will be started again")
        scripted.say("Dust falls.")
        assert turn().text == "Dust falls."
        assert [server.has_stopped for server in launches] == [True, False]


def test_a_damaged_model_file_is_named_and_the_game_goes_on(play, torn_model):
    with play(torn_model) as turn:
        assert stood_in(turn(), r"torn\.gguf could not be loaded")
