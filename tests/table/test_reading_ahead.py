"""The model reads the next turn's prompts while people gather, set up and type."""

from dataclasses import replace
from itertools import pairwise
from typing import get_args

import pytest

from narrator.story.moments import Question
from narrator.table.commands.hosting import Begin
from narrator.table.commands.talk import Talk
from narrator.table.worker.reading_ahead import ReadingAhead
from support.scripted import Hang, prose
from support.tables import eventually, gather, lobby_on, messages, press


def as_if_embedded(lobby):
    lobby.model._status = replace(lobby.model.status, embedded=True, state="ready")


def read_ahead(lobby, scripted, table, ahead=None):
    """The prompts that are read, the judge's aside."""
    scripted.requests.clear()
    (ahead or ReadingAhead(table, lobby.prompter, lambda: True)).read()
    read = [request["messages"] for request in scripted.requests]
    assert {request["max_tokens"] for request in scripted.requests} <= {1}
    scripted.requests.clear()
    return read


def was_read(request, read):
    """All but its last message."""
    return request["messages"][:-1] in [prompt[:-1] for prompt in read]


@pytest.mark.parametrize("slug", ["binary-trinity", "speak-with-dead", "our-bed-is-but-a-mossy-stone"])
def test_an_opening_is_read_while_people_gather(lobby, scripted, slug):
    host = lobby.open(slug, name="Ann", players=2, seed=1)
    read = read_ahead(lobby, scripted, host.table)
    assert (host.table.begun, host.table.log) == (None, [])
    host.send(Begin(quick=True))
    lobby.settle(host.table)
    assert was_read(scripted.requests[0], read)


def test_the_first_ruling_the_judge_and_the_ai_players_prompt_are_read_before_the_first_deed(lobby, scripted):
    _, ann = gather(lobby, "binary-trinity", "Ann", ai=1)
    lobby.settle(ann.table)
    scripted.judgements.clear()
    before = ann.table.revision, ann.table.match.snapshot(), ann.screen().tokens
    read = read_ahead(lobby, scripted, ann.table)
    assert (ann.table.revision, ann.table.match.snapshot(), ann.screen().tokens) == before
    assert {question for question, _ in scripted.judgements} == {"agency", "outcome", *get_args(Question)}
    scripted.say({"opposition": "routine", "uncanny": "no", "temporal": "no"})
    press(ann, "attempt", deed="I jump")
    lobby.settle(ann.table, journal=False)
    ruling, narration, seat = scripted.requests[:3]
    assert [was_read(each, read) for each in (ruling, narration, seat)] == [True] * 3


def test_a_story_that_has_outgrown_the_prompt_is_read_as_it_will_be_cut(lobby, scripted):
    _, ann = gather(lobby, "canticula-deperita", "Ann")
    lobby.model.context = 2048
    scripted.respond = lambda body: prose(len(ann.table.log), 4)
    lobby.settle(ann.table, journal=False)
    lengths = []
    for _ in range(12):
        read = read_ahead(lobby, scripted, ann.table)
        ann.send(Talk(line="What can I see from here?"))
        lobby.settle(ann.table, journal=False)
        lengths.append((len(scripted.requests[0]["messages"]), was_read(scripted.requests[0], read)))
    after_a_cut = [found for (before, _), (now, found) in pairwise(lengths) if now < before]
    assert any(after_a_cut)


def test_nothing_is_read_twice(lobby, scripted):
    _, ann = gather(lobby, "binary-trinity", "Ann")
    lobby.settle(ann.table)
    ahead = ReadingAhead(ann.table, lobby.prompter, lambda: True)
    assert read_ahead(lobby, scripted, ann.table, ahead)
    assert read_ahead(lobby, scripted, ann.table, ahead) == []


def test_it_gives_way_to_the_game_and_is_taken_up_afterwards(scripted, tmp_path):
    with lobby_on(scripted, tmp_path, background=True) as lobby:
        as_if_embedded(lobby)
        scripted.say(Hang())
        host = lobby.open("binary-trinity", name="Ann")
        eventually(lambda: scripted.requests)
        assert host.screen().waiting is None
        host.send(Begin(quick=True))
        eventually(lambda: scripted.abandoned.is_set() and messages(host, "narration")[0].state == "told")
        eventually(lambda: any("impartial referee" in str(request) for request in scripted.requests))


def test_a_server_that_may_charge_is_sent_nothing(lobby):
    ahead = ReadingAhead(lobby.open("binary-trinity").table, lobby.prompter, lambda: True)
    lobby.model.note_success()
    assert ahead.lane() is None
    as_if_embedded(lobby)
    assert ahead.lane() == ahead.read
