"""Tables for tests."""

import gzip
import time

from narrator.errors import NarratorError
from narrator.table import Lobby
from narrator.table.commands.hosting import Begin, Invite
from narrator.table.commands.keepsakes import ExportSave
from narrator.table.commands.lines import SendLine
from narrator.table.commands.play import MakeMove
from narrator.table.commands.seats import Sit
from narrator.table.views import storybook
from narrator.voices.prompting.prompter import Prompter


class NoLookups:
    """As on a machine where the embedder cannot be had."""

    def search(self, *arguments):
        raise NarratorError("No embedder.")

    own_background = sort = liken = recall = closest = search

    def memorise(self, table, texts):
        pass

    def forget(self, table):
        pass


class Wall:
    """A wall clock that moves only when told to."""

    def __init__(self):
        self.seconds = 1_000_000.0

    def __call__(self):
        return self.seconds


def lobby_on(server, data_dir, *, lookups=None, background=False, database_url=None, **options):
    prompter = Prompter(server.model(), lookups or NoLookups())
    return Lobby(
        server.settings(data_dir=data_dir, database_url=database_url), prompter, background=background, **options
    )


def gather(lobby, slug, *names, ai=0, seed=1, quick=True, **options):
    """A begun game with these people in its first players' seats. Returns the host, then a guest for each."""
    host = lobby.open(slug, name=names[0], players=len(names) + ai, seed=seed, **options)
    invitation = host.send(Invite()).text
    guests = [host]
    for name in names[1:]:
        guests.append(lobby.join(invitation, name))
        guests[-1].send(
            Sit(seat=next(seat.seat for seat in guests[-1].screen().seats if not seat.name and not seat.narrates))
        )
    host.send(Begin(quick=quick))
    return host, *guests


def offer(guest, move):
    return next(each for each in guest.screen().offers if each.move == move)


def press(guest, move, /, *, fixed=(), **values):
    if fixed:
        guest.table.begun = guest.table.match.fixing(fixed)
    guest.send(MakeMove(offer=offer(guest, move).id, values=values))


def messages(guest, kind):
    return [message for message in guest.screen(most=1000).story if message.kind == kind]


def prompt_text(request):
    return "\n".join(message["content"] for message in request["messages"])


def eventually(condition, patience=30):
    give_up = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)


def typed(guest, line, **more):
    return guest.send(SendLine(line=line, **more))


def exported_save(host):
    return host.send(ExportSave()).data


def text_of_a_save(host):
    return gzip.decompress(exported_save(host)).decode()


def exported_story(guest, form):
    return storybook.export(guest.screen(most=100_000), form).decode()
