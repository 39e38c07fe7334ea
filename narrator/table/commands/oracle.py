"""The oracle, roll tables and free rolls, beside any game. They add to the log, and leave the match's dice alone."""

from collections.abc import Callable, Sequence
from functools import partial
from hashlib import blake2b

from narrator.core import Event, Line, Play, Refused, listed, oracle, roll_tables, words
from narrator.core.chance import Seeded
from narrator.core.dice import Dice
from narrator.core.events import Chip
from narrator.core.roll_tables import RollTable
from narrator.games.vision_oracle import VisionOracle
from narrator.shelf.finding import Listed, listed_in, meant_by
from narrator.shelf.pack import Pack
from narrator.table.commands import talk
from narrator.table.commands.command import Command, Sender
from narrator.table.state import agenda, kits, posting, rolling
from narrator.table.state.table import Table
from narrator.table.voicing import names_a_limit

MOST_UNTOLD = 5
"""The oracle takes no question while this much of the story waits to be told."""
MOST_REROLLS = 10
MOST_NAMED = 6
TABLE_NAME = Line("The table's name", (), most=800, optional=True)


class SeekVision(Command, may="player", cost="requests to the narrator"):
    question: str

    def run(self, by: Sender) -> None:
        _ask(by, self, "seek_vision", lambda play: oracle.consult(play, oracle.OPEN_QUESTION.parse(self.question)))


class AskYesOrNo(Command, may="player", cost="requests to the narrator"):
    question: str
    likelihood: str = "even"

    def run(self, by: Sender) -> None:
        def answer(play: Play) -> None:
            question = oracle.WORLD_QUESTION.parse(self.question)
            _require_unanswered(by.table, question)
            oracle.yes_or_no(play, question, oracle.LIKELIHOOD.parse(self.likelihood))

        _ask(by, self, "ask_yes_or_no", answer)


class RollFreely(Command, may="anyone"):
    """Out of character, like an aside: everyone sees it, and no model ever reads it."""

    dice: str

    def run(self, by: Sender) -> None:
        table, dice = by.table, Dice.parse(self.dice)
        table.require_running()
        label = f"Free roll by {table.name_of(by.seat) or by.person.name}: {dice}"
        rolled = Event(kind="chip", text=label, seat=by.seat, chip=dice.roll(_chance(table, "roll")))
        posting.post(table, [rolled], "aside", by.person.name)


class RollOnTable(Command, may="player", cost="requests to the narrator"):
    """On one that is at this table. The host may name one on the shelf, which brings its file's tables here.

    A result that names a line or a veil is rolled again. With no GM to read it, it is shown like a free roll.
    """

    name: str

    def run(self, by: Sender) -> None:
        table, seat = by.table, by.playing_seat
        talk.require_a_voice(by)
        pack, chosen = _table_called(by, TABLE_NAME.parse(self.name))
        chance, linked = _chance(table, "table"), partial(kits.kit_of(table).linked, near=pack)
        results = (roll_tables.roll(chosen, chance, linked) for _ in range(MOST_REROLLS))
        if (rolled := next((each for each in results if not names_a_limit(table.party, each.text)), None)) is None:
            raise Refused(f"{chosen.name} keeps giving what a line or a veil rules out.")
        if agenda.why_no_oracle(table):
            chip = Chip(pieces=rolled.pieces, result=rolled.text)
            posting.post(table, [Event(kind="chip", text=oracle.label_of(chosen), seat=seat, chip=chip)], "aside")
        else:
            talk.require_room(by, None, MOST_UNTOLD)
            oracle.read_out(play := Play(seat, table.rules.narrator(), chance), rolled)
            posting.post(table, play.events)


def _table_called(by: Sender, name: str) -> tuple[Pack, RollTable]:
    """Of several that fit as well, one at this table comes before those on the shelf."""
    kit, shelf = kits.kit_of(by.table), by.table.store.shelf
    here = {label.name for label in kit.labels if label.tables}
    shelved = [label for label in shelf.labels() if label.name not in here] if by.person.host else []
    known = listed_in([*kit.labels, *shelved])
    meant = meant_by(name, known)
    if not (meant := [each for each in meant if each.pack in here] or meant):
        how = "The host can bring some from the shelf." if not known else f"Choose from {_some_of(known)}."
        raise Refused(f"{f'There is no table called {name}' if name else 'Name a table'}. {how}")
    packs = {each.pack: each.pack in here and kit.named(each.pack) for each in meant[:MOST_NAMED]}
    found = {name: pack or shelf.get(name) for name, pack in packs.items()}
    tables = [found[each.pack].tables[each.place] for each in meant[:MOST_NAMED]]
    is_one = len({str(each) for each in meant}) == 1 or len({(each.dice, each.rows) for each in tables}) == 1
    if not is_one:
        raise Refused(f"Which table is that? Choose from {_some_of(meant)}.")
    if (pack := found[meant[0].pack]).name not in here:
        kits.add(by.table, pack := shelf.with_linked_tables(Pack(name=pack.name, tables=pack.tables)))
    return pack, tables[0]


def _some_of(tables: Sequence[Listed]) -> str:
    more = ["the others under Oracle"] * (len(tables) > MOST_NAMED)
    return listed([*(f"“{each}”" for each in tables[:MOST_NAMED]), *more], "or")


def _ask(by: Sender, command: Command, move: str, answer: Callable[[Play], object]) -> None:
    table, seat = by.table, by.playing_seat
    if reason := agenda.why_no_oracle(table):
        raise Refused(reason)
    talk.require_a_voice(by)
    talk.require_room(by, None, MOST_UNTOLD)
    if table.rules is VisionOracle:  # At its own table a question is a move, so that its journal lists it.
        rolling.play(table, seat, table.match.offer_of(seat, move).id, command.model_dump(exclude={"id"}))
    else:
        answer(play := Play(seat, table.rules.narrator(), _chance(table, "oracle")))
        posting.post(table, play.events)


def _chance(table: Table, purpose: str) -> Seeded:
    """A seed of its own for each place in the log, so one result says nothing of another, or of the game's dice."""
    moment = f"{purpose}:{table.party.seed}:{len(table.log)}" + (f":{table.undos}" if table.undos else "")
    return Seeded(seed=int.from_bytes(blake2b(moment.encode(), digest_size=16).digest()))


def _require_unanswered(table: Table, question: str) -> None:
    """The world may change with a move, but not with asking again."""
    asked, step = words.folded(oracle.addressed(question)), table.match.step
    facts = (entry.event.text for entry in table.log if entry.step == step and entry.event.kind == "fact")
    if any(words.folded(fact)[-len(asked) :] == asked for fact in facts):
        raise Refused("The oracle has just answered that, and its answer stands.")
