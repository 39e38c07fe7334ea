"""The oracle and free rolls, beside any game. They add to the log, and leave the match and its dice alone."""

from collections.abc import Callable
from hashlib import blake2b

from narrator.core import Event, Play, Refused, oracle, words
from narrator.core.chance import Seeded
from narrator.core.dice import Dice
from narrator.games.vision_oracle import VisionOracle
from narrator.table.commands import talk
from narrator.table.commands.command import Command, Sender
from narrator.table.state import agenda, posting, rolling
from narrator.table.state.table import Table

MOST_UNTOLD = 5
"""The oracle takes no question while this much of the story waits to be told."""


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
