"""The state of a day at the bakery, and what each seat sees of it."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Card,
    Countdown,
    Game,
    Pieces,
    Play,
    Seat,
    Secret,
    Sheet,
    Tally,
    Track,
    Vote,
    Widget,
    Window,
    counted,
    pieces,
)
from narrator.games.rise_of_the_necrobakers_sourdough.cards import JOKER, Cards
from narrator.games.rise_of_the_necrobakers_sourdough.crisis import LEVELS, Crisis
from narrator.games.rise_of_the_necrobakers_sourdough.wizards import TRAITS, Wizard

Phase = Literal[
    "hiring",
    "placing",
    "hooking",
    "playing",
    "devising",
    "narrating",
    "pausing",
    "bungling",
    "voting on the crisis",
    "finishing",
    "voting on the hook",
    "closing",
    "parting",
]

YES_OR_NO = {"yes": "Yes", "no": "No"}
HOLDING_THE_JOKER = "You hold the Joker"


class Scene(BaseModel):
    number: int = 0
    focus: Seat = ""
    place: str = ""
    hook: str = ""
    passes: int = 0
    """In a row."""


class Before(BaseModel):
    """How things stood before the latest card, for as long as the Joker can put them back."""

    seat: Seat
    bravado: int
    crisis: Crisis


class Bakery(Game):
    phase: Phase = "hiring"
    day: int = 1
    wizards: dict[Seat, Wizard] = {}
    crisis: Crisis = Crisis()
    scene: Scene = Scene()
    cards: Cards = Cards()
    turn: Seat = ""
    before: Before | None = None
    pause: Window = Window()
    vote: Vote = Vote()

    @property
    def flavour(self) -> str:
        """The focus wizard's trait that the scene's first card brings in."""
        trait = TRAITS[self.cards.pile[0].suit]
        return f"{self.names[self.scene.focus]}'s {trait} ({self.wizards[self.scene.focus].traits[trait]})"

    def gain_bravado(self, play: Play, seat: Seat, why: str) -> None:
        self.wizards[seat].bravado += 1
        play.note(f"{why}: {self.names[seat]} gains a point of Bravado.")

    def carried(self, play: Play, question: str, tally: Tally) -> bool:
        """Show a vote. A tie fails."""
        carried = tally.counts["yes"] > tally.counts["no"]
        votes = pieces.tokens(f"{self.names[seat]}: {vote}" for seat, vote in tally.votes.items())
        play.show(question, votes, "Yes" if carried else "No", good=carried)
        return carried

    def secrets(self) -> Iterator[Secret]:
        # Every sheet names a trump, so those words are no secret, though where the card lies is.
        trumps = [wizard.trump for wizard in self.wizards.values()]
        for seat, hand in self.cards.hands.items():
            yield from (Secret(card.name, (seat,)) for card in hand if card not in trumps)
        if self.cards.joker:
            yield Secret(HOLDING_THE_JOKER, (self.cards.joker,))

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if (closes := self.deadline()) is not None:
            yield Countdown("Play goes on in", closes)
        if seat in self.cards.hands:
            yield self._hand(seat)
        if self.cards.hands:
            yield Pieces("The pile", pieces.cards(self.cards.pile[-1:]), _to_beat(self.cards.pile))
        if self.scene.hook:
            rows = {"Focus": self.names[self.scene.focus], "Place": self.scene.place, "Hook": self.scene.hook}
            yield Sheet(f"Scene {self.scene.number}", rows | ({"In play": self.flavour} if self.cards.pile else {}))
        if self.crisis.active:
            yield Track("Crisis level", self.crisis.level, len(LEVELS) - 1)
        if self.crisis.trouble:
            aces = pieces.cards(self.crisis.aces if self.crisis.active else ())
            yield Pieces("The Crisis", aces, f"{self.crisis.trouble} {self.crisis.stage.limit}")
        for whose in sorted(self.wizards, key=lambda whose: whose != seat):
            wizard = self.wizards[whose]
            held = {"Hand": counted(self.cards.held_by(whose), "card")} if self.cards.hands else {}
            yield Sheet(f"{self.names[whose]}, {wizard.title} ({wizard.pronouns})", {**held, **wizard.rows})

    def _hand(self, seat: Seat) -> Pieces:
        hand = pieces.cards(self.cards.hands[seat])
        if self.cards.joker != seat:
            return Pieces("Your hand", hand)
        hint = f"{HOLDING_THE_JOKER}, which can interrupt another wizard's action."
        return Pieces("Your hand", [*hand, *pieces.tokens([JOKER])], hint)


def _to_beat(pile: list[Card]) -> str:
    if not pile:
        return "Any card may lead."
    if pile[-1].rank == 1:
        return "Only an ace will do."
    return "Play a face card or an ace." if pile[-1].rank > 10 else f"Play {pile[-1].rank} or higher."
