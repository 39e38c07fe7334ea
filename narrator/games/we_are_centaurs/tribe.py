"""Who and what the tribe is: how it is founded, and how it stands on the sheet."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Refused,
    Seat,
    Sheet,
    Turns,
    Widget,
    listed,
    move,
)
from narrator.core.fresh import new_line
from narrator.core.words import same_words
from narrator.games.we_are_centaurs.lore import BEST, CENTAURS_EACH, DUTIES, NAMES, PUNISHMENTS, SUPPLIES, THREATS

NAME_TAKEN = "Tribe already has a centaur of that name."


class Circumstance(BaseModel):
    duty: str
    keeper: Seat
    threat: str = ""


class Centaur(BaseModel):
    player: Seat
    hunted_on: int = 0
    harmed_until: int = 0
    scorns: int = 0

    @property
    def exiled(self) -> bool:
        return self.scorns == len(PUNISHMENTS)


class Party(BaseModel):
    aim: Literal["supplies", "omen", "protect"]
    centaurs: list[str]
    circumstance: str = ""
    guarded: str = ""
    spent: list[str] = []

    @property
    def strength(self) -> int:
        return min(BEST, len(self.centaurs) + len(self.spent))


class Prophecy(BaseModel):
    words: str
    implications: dict[str, str] = {}
    fulfilled: bool = False


class Tribe(Game):
    circumstances: dict[str, Circumstance] = {}
    centaurs: dict[str, Centaur] = {}
    turns: Turns = Turns()
    """A round is a day."""
    supplies: dict[str, int] = dict.fromkeys(SUPPLIES, 0)
    omens: list[str] = []
    crossed_out: list[str] = []
    prophecies: list[Prophecy] = []
    party: Party | None = None

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)

    @abstractmethod
    def wake(self, play: Play) -> None:
        """Begin the tale, now that the last centaur has a name."""

    @property
    def day(self) -> int:
        return self.turns.round

    @property
    def fulfilled(self) -> int:
        return sum(prophecy.fulfilled for prophecy in self.prophecies)

    def tribe(self, seat: Seat | None = None) -> list[str]:
        return [name for name, each in self.centaurs.items() if not each.exiled and seat in (None, each.player)]

    def able(self, seat: Seat) -> list[str]:
        """Those who can hunt or protect just now."""
        away = self.party.centaurs if self.party else []
        resting = {name: max(each.hunted_on, each.harmed_until) >= self.day for name, each in self.centaurs.items()}
        return [name for name in self.tribe(seat) if not resting[name] and name not in away]

    def founding(self, seat: Seat) -> Iterator[Offer]:
        assumed = {circumstance.duty for circumstance in self.circumstances.values()}
        if free := {duty: f"{duty}: {listed(DUTIES[duty])}" for duty in DUTIES if duty not in assumed}:
            if seat == self.players[len(assumed) % len(self.players)]:
                yield Offer(self.assume, "Assume a Duty", {"duty": Choice("Duty", free, weights={})}, setup=True)
        elif form := self.founding_form(seat):
            yield Offer(self.found, "Tell of your part of Tribe", form, setup=True)

    def unwarned(self, seat: Seat) -> list[str]:
        return [name for name, each in self.circumstances.items() if each.keeper == seat and not each.threat]

    def founding_form(self, seat: Seat) -> dict[str, Line]:
        form = {
            name.lower(): replace(self.threat_line(THREATS[name]), label=f"{name}: what threatens Tribe?")
            for name in self.unwarned(seat)
        }
        for at in range(len(self.tribe(seat)), CENTAURS_EACH) if seat in self.players else ():
            names = NAMES[at::CENTAURS_EACH]
            form[f"centaur_{at + 1}"] = new_line(f"Centaur {at + 1}", names, list(self.centaurs), NAME_TAKEN, most=40)
        return form

    def threat_line(self, examples: Sequence[str]) -> Line:
        threats = [each.threat for each in self.circumstances.values() if each.threat]
        return new_line("The threat", examples, threats, "That already belongs to another Circumstance.")

    @move
    def assume(self, play: Play, duty: str) -> None:
        self.circumstances |= {name: Circumstance(duty=duty, keeper=play.seat) for name in DUTIES[duty]}
        play.note(f"{self.names[play.seat]} is {duty}, and narrates {listed(DUTIES[duty])}.")

    def warn(self, play: Play, circumstance: str, threat: str) -> None:
        self.circumstances[circumstance].threat = threat
        play.say(threat, asked=f"{circumstance}: what threatens Tribe?")

    @move
    def found(self, play: Play, **form: str) -> None:
        for circumstance in self.unwarned(play.seat):
            threat = form.pop(circumstance.lower())
            self.warn(play, circumstance, self.threat_line(THREATS[circumstance]).parse(threat))
        for name in form.values():
            if any(same_words(name, other) for other in self.centaurs):
                raise Refused(NAME_TAKEN)
            self.centaurs[name] = Centaur(player=play.seat)
        play.note(f"{self.names[play.seat]} speaks for {listed(self.tribe(play.seat))}.")
        if not any(map(self.founding_form, self.players)):
            self.wake(play)

    def standing(self, centaur: Centaur) -> str:
        marks = {
            f"harmed until day {centaur.harmed_until + 1}": centaur.harmed_until >= self.day,
            "hunting": centaur.hunted_on == self.day,
        }
        punishment = PUNISHMENTS[: centaur.scorns][-1:]
        return ", ".join([*punishment, *(mark for mark, holds in marks.items() if holds)]) or "ready"

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        yield Sheet(f"Supplies on day {self.day}", self.supplies)
        for player in self.players:
            if herd := {name: self.standing(each) for name, each in self.centaurs.items() if each.player == player}:
                yield Sheet(self.names[player], herd)
        lore = {
            "Circumstances": [
                Item(f"{name}: {each.threat}", f"{self.names[each.keeper]}, {each.duty}")
                for name, each in self.circumstances.items()
            ],
            "Omens": [Item(omen, struck=omen in self.crossed_out) for omen in self.omens + self.crossed_out],
            "Prophecies": [
                Item(each.words, " ".join(f"{q} {a}." for q, a in each.implications.items()), struck=each.fulfilled)
                for each in self.prophecies
            ],
        }
        yield from (Listing(title, items) for title, items in lore.items() if items)
