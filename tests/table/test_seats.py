"""Coming, going and ending: what a seat passes on, and what it does not."""

from random import Random

import pytest

from narrator.core import Refused
from narrator.core.autoplay import random_play, stand_ins
from narrator.core.match import Match
from narrator.library.catalogue import Catalogue
from narrator.table import NoAccess
from narrator.table.commands.hosting import Begin, EndGame, Invite, NameSave
from narrator.table.commands.safety import SetLimit
from narrator.table.commands.seats import Leave, Remove, SeatAi, SeatLatecomer, SetPlayers, Sit
from narrator.table.commands.story import AnswerUndo, Undo
from narrator.table.commands.talk import AskForIdeas, Say, Whisper
from support.tables import exported_story, gather, messages, press, prompt_text


@pytest.mark.parametrize("going", ["removed", "left"])
def test_a_seats_new_holder_gets_neither_the_old_name_nor_its_private_talk(lobby, scripted, going):
    host, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    seat = bo.seat
    bo.send(Whisper(to="gm", line="I hide the opal"))
    ann.send(Whisper(to=seat, line="Mind the ocelot"))
    bo.send(AskForIdeas())
    lobby.settle(host.table)
    host.send(Remove(person=bo.person.id)) if going == "removed" else bo.send(Leave())
    with pytest.raises(NoAccess):
        bo.screen()
    scripted.requests.clear()
    press(ann, "attempt", deed="I jump")
    lobby.settle(host.table)
    lee = lobby.join(host.send(Invite()).text, "Lee")
    host.send(SeatLatecomer(person=lee.person.id, seat=seat))
    lee.send(Whisper(to="gm", line="Hello"))
    lobby.settle(host.table)
    known = repr(lee.screen(1000)) + exported_story(lee, "jsonl") + "".join(map(prompt_text, scripted.requests))
    assert [words for words in ("opal", "ocelot", "What can I do?") if words in known] == []
    assert (messages(lee, "say")[-1].name, lee.screen().seats[-1].name) == ("Lee", "Lee")
    assert "Mind the ocelot" in repr(ann.screen(1000))


def test_an_undo_removes_nobodys_whispers_or_talk(lobby):
    host, ann, bo, cy = gather(lobby, "binary-trinity", "Ann", "Bo", "Cy")
    press(ann, "attempt", deed="I jump")
    bo.send(Whisper(to=cy.seat, line="She will fall"))
    cy.send(Whisper(to="gm", line="Is it far?"))
    cy.send(Say(line="Careful!"))
    lobby.settle(host.table)
    whispers = [(each.kind, each.text) for each in cy.screen().story if each.channel == "whisper"]
    ann.send(Undo())
    for guest in (ann, bo, cy):
        guest.send(AnswerUndo(agree=True))
    assert [(each.kind, each.text) for each in cy.screen().story if each.channel == "whisper"] == whispers
    assert [each.text for each in messages(ann, "say")] == ["Careful!"]


def test_with_fewer_players_an_ai_seat_goes_and_never_a_person(lobby):
    host = lobby.open("binary-trinity", name="Ann", players=3)
    bo = lobby.join(host.send(Invite()).text, "Bo")
    bo.send(Sit(seat="player-3"))
    host.send(SeatAi(seat="player-2"))
    host.send(SetPlayers(players=2))
    assert bo.seat == "player-2"
    with pytest.raises(Refused, match="leave Bo with no seat"):
        host.send(SetPlayers(players=1))


@pytest.mark.parametrize("slug", ["speak-with-dead", "binary-trinity", "pocketmod-rpg"])
def test_a_quick_start_keeps_to_the_lines_and_veils(lobby, slug):
    def opening(*subjects):
        host = lobby.open(slug, name="Ann", seed=1)
        for kind, subject in zip(("line", "veil"), subjects, strict=False):
            host.send(SetLimit(kind=kind, subject=subject))
        host.send(Begin(quick=True))
        return " ".join(message.text for message in host.screen().story).casefold()

    *_, subject = sorted(filter(str.isalpha, opening().replace(".", " ").split()), key=len)
    assert subject not in opening(subject)
    assert subject not in opening("walruses", subject)


def test_the_host_ends_the_game_with_an_epilogue(lobby, scripted):
    host, _, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    lobby.settle(host.table)
    with pytest.raises(Refused, match="Only the host"):
        bo.send(EndGame())
    scripted.say("The tide goes out. The town sleeps.")
    host.send(EndGame(words="We sail home."))
    lobby.settle(host.table)
    assert "We sail home." in prompt_text(scripted.requests[-1])
    assert bo.screen().stage == "over"
    assert messages(bo, "narration")[-1].text.startswith("The tide goes out. The town sleeps.")


@pytest.mark.parametrize("slug", Catalogue().slugs)
def test_any_game_can_be_ended_or_have_a_seat_renamed_at_any_point(slug):
    rules = Catalogue().rules(slug)
    start = Match.begin(rules, stand_ins(rules, rules.player_counts()[0]), 1)
    for step in random_play(start, Random(1), cap=40):
        for match in (step.before.close("The end."), step.before.rename(start.game.players[0], "Lee")):
            match = Match.restore(rules, match.snapshot())
            assert all(match.view(seat) is not None for seat in (None, *match.game.names))
            assert match.due == ([] if match.over else step.before.due)


def test_a_save_can_be_renamed(lobby):
    host, _ = gather(lobby, "binary-trinity", "Ann")
    host.send(NameSave(title=" The drowned  bells "))
    assert lobby.saved()[0].title == "The drowned bells"


def test_no_suggestion_names_a_line(lobby):
    _, ann = gather(lobby, "speak-with-dead", "Ann", quick=False)
    assert "drowned" in repr(ann.screen().offers[0].fields)
    ann.send(SetLimit(kind="line", subject="drowning"))
    assert "drowned" not in repr(ann.screen().offers[0].fields)
