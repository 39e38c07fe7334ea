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
from narrator.ui import frames, play_actions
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
    invitation, guests = host.invite(), {host.guest.seat: host.guest}
    for number, chair in enumerate(host.table.party.chairs):
        if not chair.person:
            guests[chair.seat] = lobby.join(invitation, f"Guest {number}")
            guests[chair.seat].sit(chair.seat)
    guests[None] = lobby.join(invitation, "Watcher")
    host.begin()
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
                guests[chosen[0]].move(chosen[1].id, marked(chosen[1], random))
            else:
                host.skip_wait()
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
    guests["medium-1"].whisper("medium-2", "the key is under the fern")
    hearers = {seat for seat, guest in guests.items() if "under the fern" in page_data(lobby, guest.token)}
    assert hearers == {"medium-1", "medium-2"}


def test_the_rules_page_has_only_this_roles_sections(lobby):
    host, guests = gather(lobby, "the-truth-about-jevallik")
    secret_sections = [section for section in host.table.page.sections if section.roles]
    assert secret_sections
    for seat, guest in guests.items():
        shown = play_actions.read_rules(visit(lobby, guest.token))["show"]
        role = host.table.rules.role(seat).key if seat else None
        assert shown.count("Only for your role") == sum(section.open_to(role) for section in secret_sections)


def test_a_shared_device_is_sent_one_uncovered_seat_at_a_time(lobby):
    host = lobby.open("speak-with-dead", name="Ann", players=3)
    host.guest.sit("medium-2", "Bo")
    host.begin(quick=True)
    token = host.guest.token
    lobby.enter(token, "medium-1").whisper("medium-3", "the key is under the fern")
    uncovered = [None, "medium-1", "medium-2", "medium-3"]
    assert [seat for seat in uncovered if "under the fern" in page_data(lobby, token, seat=seat)] == ["medium-1"]
