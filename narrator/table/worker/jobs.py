"""The pieces of work that call the model. Each begins by checking that it is still wanted, and ends so too."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random

from narrator.core import Closed, Refused, Seat
from narrator.core.log import Entry, Memo, Telling
from narrator.errors import NarratorError
from narrator.llm import ModelError
from narrator.story.moments import Doubt
from narrator.table.state import agenda, directing, journal, rolling, spending, typed_lines
from narrator.table.state.table import Table
from narrator.table.voicing import metered, names_a_limit, story_of
from narrator.table.worker.in_flight import Errand, InFlight
from narrator.voices import adviser, guide, replying
from narrator.voices.character import Character
from narrator.voices.chronicler import Chronicler, next_stretch
from narrator.voices.guard.judge import Judge
from narrator.voices.narrator import Narration
from narrator.voices.prompting.brief import addressed
from narrator.voices.prompting.memory import memorise
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.prompting.story import clipped
from narrator.voices.seat import SeatPlayer


def narrate(table: Table, prompter: Prompter, cued: Sequence[Entry]) -> None:
    upheld = _upheld(table, prompter, cued)
    with table.changing():
        if upheld is None or not _still_stand(table, cued):
            return
        worded = partial(addressed, story_of(table))
        cued = directing.direct(table, cued, lambda text: not names_a_limit(table.party, text), worded, upheld)
        story, spotlight = story_of(table), agenda.quietest(table, cued)
        answerer = table.party.chair(cued[0].event.seat or "") if agenda.is_a_reply(table, cued[0]) else None
        reply = InFlight(table, prompter, cued)
        reply.show(begun := reply.shown)
    with reply.errand.watched() as voice:
        if answerer:
            reply.settle(replying.reply(Character(voice, story, answerer.seat, answerer.temperament), cued[0]))
        else:
            reply.settle(Narration(voice, story, cued, spotlight, reply.show, reply.errand.is_overtaken, begun).tell())
    report(table, "")


def _upheld(table: Table, prompter: Prompter, cued: Sequence[Entry]) -> list[tuple[int, Doubt]] | None:
    """What the judge finds that each cue's line does. None if it was interrupted, and must be asked again."""
    with table.lock:
        is_on = prompter.model.status.state != "off"
        doubts = directing.doubts(table, cued) if is_on and _still_stand(table, cued) else []
        errand = Errand(table, prompter)
    if not doubts:
        return []
    upheld = []
    with errand.watched() as voice, suppress(NarratorError):  # The narrator will meet the same fault, and report it.
        upheld = [(at, doubt) for at, doubt, line in doubts if Judge(voice).upholds(doubt, clipped(line))]
    return None if errand.is_overtaken() else upheld


def _still_stand(table: Table, cued: Sequence[Entry]) -> bool:
    return list(cued) == [table.log[entry.id - 1] for entry in cued if entry.id <= len(table.log)]


def answer(table: Table, prompter: Prompter, question: Entry) -> None:
    seat = question.event.seat
    with table.changing():
        if question not in table.owed:
            return
        reply = InFlight(table, prompter, [question])
        reply.show("")
    with reply.errand.watched() as voice:
        try:
            role = table.rules.role(seat).key if seat else None
            if seat and question.channel == "ideas":
                telling = adviser.suggest(voice, story_of(table), seat, table.match.offers(seat))
            else:
                telling = guide.answer(voice, table.page, question.event.text, role)
        except NarratorError as error:
            telling = Telling(stand_in="The rules cannot be searched just now.", problem=str(error))
        reply.settle(telling)


def play(table: Table, prompter: Prompter, seat: Seat) -> None:
    with table.lock:
        if seat not in table.match.due:
            return
        errand = Errand(table, prompter, lambda: table.party.is_ai(seat) and not (table.party.paused or table.held))
        temperament, made = table.party.chair(seat).temperament, [move.name for move in table.moves]
        player = SeatPlayer(errand.prompter, story_of(table), table.match, seat, temperament, made)
        hurries = table.pending.hurries
        stop = table.listen(lambda: errand.hang_up() if table.pending.hurries != hurries else None)
        table.unsaved.thinking.add(seat)
        table.changed()
    try:
        with errand.watched():
            decision = player.decide()
            time.sleep(typed_lines.held_back_for(table) if decision.offer.ruling else 0)
        by_lot = bool(decision.problem)
        with table.changing(), suppress(Closed):
            if errand.is_overtaken():
                return
            try:
                rolling.play(table, seat, decision.offer.id, decision.values, by_ai=True)
            except Refused:  # The rules may refuse what each field alone allowed.
                values = table.match.offer(seat, decision.offer.id).sample(Random(table.match.step))
                rolling.play(table, seat, decision.offer.id, values, by_ai=True)
                by_lot = True
        table.unsaved.played_by_lot = by_lot
        # The reason stays out: a refusal may quote what only this seat knows.
        failed = decision.problem and not decision.ordinary and not spending.why_capped(table)
        report(table, f"The model gave no usable move for {table.name_of(seat)}, who played by lot." if failed else "")
    finally:
        stop()
        table.unsaved.thinking.discard(seat)
        table.changed()


def chronicle(table: Table, prompter: Prompter, stretch: Sequence[Entry]) -> None:
    with table.lock:
        story, strikes = story_of(table), table.pending.strikes
        if next_stretch(table.log) != stretch:
            return
    memorise(prompter, story, stretch)
    if table.pending.strikes != strikes:  # The strike may have wiped the vectors before these were among them.
        prompter.lookups.forget(table.id)
        return
    chronicler = Chronicler(metered(prompter, table), story, stretch)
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
    if trouble != table.unsaved.trouble:
        table.unsaved.trouble = trouble
        table.changed()
