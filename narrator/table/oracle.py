"""The oracle and free rolls, beside any game. They add to the log, and leave the match and its dice alone."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import blake2b

from narrator.core import Event, Play, Refused, Seat, oracle, words
from narrator.core.chance import Seeded
from narrator.core.dice import Dice
from narrator.games.vision_oracle import VisionOracle
from narrator.table import rolling
from narrator.table.table import Table

MOST_UNTOLD = 5
"""The oracle takes no question while this much of the story waits to be told."""
GM_VOICES = ("gm", "oracle")
"""Those that speak for the whole world. The spirits do not: what they will answer is their game."""

_COMMAND = re.compile(r"\s*/(?P<name>roll|r|oracle|ask)(?=[\s\d]|$)(?P<rest>.*)", re.IGNORECASE | re.DOTALL)
_AT_A_LIKELIHOOD = re.compile(
    r"\s*\[?(?:(?P<likelihood>(?:very[- ]+)?(?:un)?likely)|even(?: odds)?|50[-/]50)(?:[\s\]:,]+|$)", re.IGNORECASE
)


def can_consult(table: Table) -> bool:
    """Whether the oracle stands beside this game just now. A tool needs none: the Vision Oracle's moves ask it."""
    return _why_not(table) is None and not table.page.tool


@dataclass(frozen=True)
class Oracle:
    table: Table
    seat: Seat | None
    """`None` for a watcher, who may only roll."""
    name: str
    spend: Callable[[], None]

    def vision(self, question: str) -> None:
        with self.table.changing():
            play = self._play()
            if self.table.rules is VisionOracle:
                self._move(play.seat, "seek_vision", {"question": question})
                return
            oracle.consult(play, oracle.OPEN_QUESTION.parse(question))
            self.table.commit(logged=self.table.entries(play.events))

    def yes_or_no(self, question: str, likelihood: str = "even") -> None:
        with self.table.changing():
            play = self._play()
            if self.table.rules is VisionOracle:
                self._move(play.seat, "ask_yes_or_no", {"question": question, "likelihood": likelihood})
                return
            question = oracle.WORLD_QUESTION.parse(question)
            self._require_unanswered(question)
            oracle.yes_or_no(play, question, oracle.LIKELIHOOD.parse(likelihood))
            self.table.commit(logged=self.table.entries(play.events))

    def roll(self, notation: str) -> None:
        """Out of character, like an aside: everyone sees it, and no model ever reads it."""
        table, dice = self.table, Dice.parse(notation)
        with table.changing():
            table.require_running()
            label = f"Free roll by {table.name_of(self.seat, table.begun) or self.name}: {dice}"
            rolled = Event(kind="chip", text=label, seat=self.seat, chip=dice.roll(self._chance("roll")))
            table.commit(logged=table.entries([rolled], "aside", self.name))

    def _play(self) -> Play:
        table, seat = self.table, self.seat
        if reason := _why_not(table):
            raise Refused(reason)
        if seat is None:
            raise Refused("Only someone in a seat can ask the oracle. You can still roll dice.")
        if table.party.is_ai(seat):
            raise Refused("The AI is playing your seat. Take it back first.")
        table.require_running()
        if reason := table.match.game.silenced(seat):
            raise Refused(reason)
        if sum(entry.event.audience is None for entry in table.owed) >= MOST_UNTOLD:
            raise Refused("The narrator is still answering. Give it a moment, then send that again.")
        self.spend()
        return Play(seat, table.rules.narrator(), self._chance("oracle"))

    def _chance(self, purpose: str) -> Seeded:
        """A seed of its own for each place in the log, so one result says nothing of another, or of the game's dice."""
        moment = f"{purpose}:{self.table.party.seed}:{len(self.table.log)}"
        moment += f":{self.table.undos}" if self.table.undos else ""
        return Seeded(seed=int.from_bytes(blake2b(moment.encode(), digest_size=16).digest()))

    def _move(self, seat: Seat, move: str, values: Mapping[str, object]) -> None:
        """At the Vision Oracle's own table a question is a move, so that its journal lists it."""
        rolling.play(self.table, seat, self.table.match.offer_of(seat, move).id, values)

    def _require_unanswered(self, question: str) -> None:
        """The world may change with a move, but not with asking again."""
        asked, step = words.folded(oracle.addressed(question)), self.table.match.step
        facts = (entry.event.text for entry in self.table.log if entry.step == step and entry.event.kind == "fact")
        if any(words.folded(fact)[-len(asked) :] == asked for fact in facts):
            raise Refused("The oracle has just answered that, and its answer stands.")


def command(asker: Oracle, line: str) -> bool:
    """Act on `/roll 2d6`, `/oracle QUESTION` or `/ask [likelihood] QUESTION`. False for any other line."""
    typed = _COMMAND.fullmatch(line)
    if typed is None:
        return False
    match typed["name"].lower():
        case "oracle":
            asker.vision(typed["rest"])
        case "ask":
            asker.yes_or_no(*_question_and_likelihood(typed["rest"]))
        case _:
            asker.roll(typed["rest"])
    return True


def _question_and_likelihood(text: str) -> tuple[str, str]:
    if named := _AT_A_LIKELIHOOD.match(text):
        return text[named.end() :], re.sub("[- ]+", "-", named["likelihood"] or "even")
    return text, "even"


def _why_not(table: Table) -> str | None:
    if not any(role.narrates and role.voice in GM_VOICES for role in table.rules.roles):
        return "The oracle speaks through a GM, and this game has none. You can still roll dice."
    if table.begun is None:
        return "The game has not begun yet."
    return "The game is over." if table.begun.over else None
