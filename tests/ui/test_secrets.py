"""What a seat may not know is absent from all that its browser is sent, in every game."""

import html
import re
from random import Random
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from narrator.core.autoplay import random_move
from narrator.evals.laws import marked, seen_by
from narrator.library.catalogue import Catalogue
from narrator.table import Lobby
from narrator.table.commands.hosting import Begin, Invite, SkipWait
from narrator.table.commands.play import LeaveRoll, MakeMove
from narrator.table.commands.seats import Sit
from narrator.table.commands.talk import Whisper
from narrator.ui import frames, table_actions
from narrator.ui.access import Access
from narrator.ui.visit import Site, Visit, Where

MOVES = 48
LOOK_EVERY = 6
KNOWN_TO_HAVE_SECRETS = {"the-defeated", "speak-with-dead"}


def visit(lobby, token, **where):
    site = Site(lobby, Access(), SimpleNamespace(urls={}, fixed=set()))
    return Visit(site, HTTPConnection({"type": "http", "headers": []}), Where(token=token, **where))


def page_data(lobby, token, **where):
    frame = frames.draw(visit(lobby, token, **where))
    assert frame.view == "table"
    return html.unescape("\n".join([*frame.regions.values(), *frame.story, str(frame.facts)])).casefold()


def gather(lobby, slug):
    """A person in every seat, and a watcher."""
    counts = lobby.catalogue.rules(slug).player_counts()
    host = lobby.open(slug, name="Host", players=counts[min(1, len(counts) - 1)], seed=1)
    invitation, guests = host.send(Invite()).text, {host.seat: host}
    for number, chair in enumerate(host.table.party.chairs):
        if not chair.person:
            guests[chair.seat] = lobby.join(invitation, f"Guest {number}")
            guests[chair.seat].send(Sit(seat=chair.seat))
    guests[None] = lobby.join(invitation, "Watcher")
    host.send(Begin())
    return host, guests


@pytest.mark.parametrize("slug", Catalogue().slugs)
def test_no_page_holds_anothers_secret(slug, settings):
    now, random, looked_for = [0.0], Random(1), 0
    with Lobby(settings, background=False, wall=lambda: now[0]) as lobby:
        host, guests = gather(lobby, slug)
        table = host.table
        # A page has the whole story so far, so words that are secret now may once have been public.
        known = {seat: seen_by(seat, table.match) + table.page.pitch for seat in guests}
        for number in range(1, MOVES + 1):
            if chosen := random_move(table.match, random):
                guests[chosen[0]].send(MakeMove(offer=chosen[1].id, values=marked(chosen[1], random)))
            else:
                host.send(SkipWait())
            if table.held:  # A warning that the roll cannot succeed.
                host.send(LeaveRoll())
            match = table.match
            for seat in guests:
                cued = [event.cue.facts for event in match.events if event.cue and event.seat == seat]
                known[seat] += "".join([seen_by(seat, match), *cued])
            for seat, guest in guests.items() if number % LOOK_EVERY == 1 or match.over else ():
                sent, may_know = page_data(lobby, guest.token), known[seat].casefold()
                hidden = {each.words.casefold() for each in match.game.secrets() if seat not in each.known_to}
                looked_for += len(hidden)
                for words in {*hidden, *re.findall(r"mark\d{7}", sent)}:
                    assert words in may_know or words not in sent, f"{seat} was sent “{words}” after move {number}"
            if match.over:
                break
    assert looked_for or slug not in KNOWN_TO_HAVE_SECRETS


def test_a_whisper_reaches_two_pages(lobby):
    _, guests = gather(lobby, "speak-with-dead")
    guests["medium-1"].send(Whisper(to="medium-2", line="the key is under the fern"))
    hearers = {seat for seat, guest in guests.items() if "under the fern" in page_data(lobby, guest.token)}
    assert hearers == {"medium-1", "medium-2"}


def test_the_rules_page_has_only_this_roles_sections(lobby):
    host, guests = gather(lobby, "the-truth-about-jevallik")
    secret_sections = [section for section in host.table.page.sections if section.roles]
    assert secret_sections
    for seat, guest in guests.items():
        shown = table_actions.read_rules(visit(lobby, guest.token))["show"]
        role = host.table.rules.role(seat).key if seat else None
        assert shown.count("Only for your role") == sum(section.open_to(role) for section in secret_sections)


def test_a_shared_device_is_sent_one_uncovered_seat_at_a_time(lobby):
    host = lobby.open("speak-with-dead", name="Ann", players=3)
    host.send(Sit(seat="medium-2", name="Bo"))
    host.send(Begin(quick=True))
    token = host.token
    lobby.enter(token, "medium-1").send(Whisper(to="medium-3", line="the key is under the fern"))
    uncovered = [None, "medium-1", "medium-2", "medium-3"]
    assert [seat for seat in uncovered if "under the fern" in page_data(lobby, token, seat=seat)] == ["medium-1"]


def test_secret_rules_are_stated_only_to_their_role(lobby):
    _, guests = gather(lobby, "the-truth-about-jevallik")
    shown = {seat: table_actions.read_rules(visit(lobby, guest.token))["show"] for seat, guest in guests.items()}
    assert all("What the table enforces" in each for each in shown.values())
    assert [seat for seat, each in shown.items() if "“Respond” is open to" in each] == ["servant"]


def test_a_rolls_question_mark_opens_the_sentence_that_it_was_made_under(lobby):
    host, _ = gather(lobby, "rendezvous")
    shown = table_actions.rule_of_roll(visit(lobby, host.token), "", "phases/remembering/moves/roll")["show"]
    assert 'data-testid="rule-in-hand">“Roll for it” is open to' in shown
