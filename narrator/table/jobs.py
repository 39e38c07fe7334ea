"""The pieces of work that call the model. Each begins by checking that it is still wanted, and ends so too."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from narrator.core import Closed, Refused, Seat
from narrator.core.log import Entry, Memo, Telling
from narrator.errors import NarratorError
from narrator.llm import ModelError
from narrator.table import agenda, journal, rolling, spending
from narrator.table.in_flight import InFlight
from narrator.table.table import Table
from narrator.voices import adviser, guide
from narrator.voices.chronicler import Chronicler, next_stretch
from narrator.voices.memory import memorise
from narrator.voices.narrator import Narration
from narrator.voices.seat import SeatPlayer
from narrator.voices.studio import Studio


def narrate(table: Table, studio: Studio, cued: Sequence[Entry]) -> None:
    with table.changing():
        if list(cued) != [table.log[entry.id - 1] for entry in cued if entry.id <= len(table.log)]:
            return
        story, spotlight = table.story(), agenda.quietest(table, cued)
        reply = InFlight(table, studio, cued)
        reply.show(begun := reply.shown)
    reply.settle(Narration(reply.studio, story, cued, spotlight, reply.show, reply.dropped, begun).tell())
    report(table, "")


def answer(table: Table, studio: Studio, question: Entry) -> None:
    seat = question.event.seat
    with table.changing():
        if question not in table.owed:
            return
        reply = InFlight(table, studio, [question])
        reply.show("")
    try:
        role = table.rules.role(seat).key if seat else None
        if seat and question.channel == "ideas":
            telling = adviser.suggest(reply.studio, table.story(), seat, table.match.offers(seat))
        else:
            telling = guide.answer(reply.studio, table.page, question.event.text, role, reply.show)
    except NarratorError as error:
        telling = Telling(stand_in="The rules cannot be searched just now.", problem=str(error))
    reply.settle(telling)


def play(table: Table, studio: Studio, seat: Seat) -> None:
    with table.lock:
        if seat not in table.match.due:
            return
        temperament = table.party.chair(seat).temperament
        player = SeatPlayer(spending.metered(studio, table), table.story(), table.match, seat, temperament)
        begun_under = table.strikes, table.undos  # A move written from a story that has changed is thrown away.
        table.passing.thinking.add(seat)
        table.changed()
    try:
        decision = player.decide()
        by_lot = bool(decision.problem)
        with table.changing(), suppress(Closed):
            stale = table.gone or table.held or (table.strikes, table.undos) != begun_under
            if not table.party.paused and table.party.is_ai(seat) and not stale:
                try:
                    rolling.play(table, seat, decision.offer.id, decision.values, by_ai=True)
                except Refused:  # The rules may refuse what each field alone allowed.
                    values = table.match.offer(seat, decision.offer.id).sample(Random(table.match.step))
                    rolling.play(table, seat, decision.offer.id, values, by_ai=True)
                    by_lot = True
        table.passing.played_by_lot = by_lot
        name = player.match.game.names[seat]
        # The reason stays out: a refusal may quote what only this seat knows.
        failed = decision.problem and not decision.ordinary and not spending.why_capped(table)
        report(table, f"The model gave no usable move for {name}, who played by lot." if failed else "")
    finally:
        table.passing.thinking.discard(seat)
        table.changed()


def chronicle(table: Table, studio: Studio, stretch: Sequence[Entry]) -> None:
    story = table.story()
    memorise(studio, story, stretch)
    chronicler = Chronicler(spending.metered(studio, table), story, stretch)
    try:
        written = chronicler.write()
    except Refused:  # The same stretch would get the same nonsense, and recall can still find its turns.
        written = [(Memo(kind="summary", covers=chronicler.covers), "")]
    except ModelError:  # It gave way to a player, or the model is down until a player's call finds it up.
        return
    with table.changing():
        if not table.gone and next_stretch(table.log) == stretch:
            journal.chronicle(table, written)


def report(table: Table, trouble: str) -> None:
    if trouble != table.passing.trouble:
        table.passing.trouble = trouble
        table.changed()
