"""The whole game: its state, who may do what just now, and what each seat sees."""

from collections.abc import Iterator
from typing import Literal

from narrator.core import (
    Answers,
    Card,
    Countdown,
    Game,
    Offer,
    Pieces,
    Play,
    Role,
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
from narrator.core.parts import bound, moves_in
from narrator.games.rise_of_the_necrobakers_sourdough import day, joker, turns
from narrator.games.rise_of_the_necrobakers_sourdough.cards import JOKER, Cards
from narrator.games.rise_of_the_necrobakers_sourdough.crisis import LEVELS, Crisis
from narrator.games.rise_of_the_necrobakers_sourdough.day import Scene
from narrator.games.rise_of_the_necrobakers_sourdough.joker import Before
from narrator.games.rise_of_the_necrobakers_sourdough.wizards import TRAITS, Wizard

Phase = Literal[
    "hiring", "placing", "hooking", "playing", "devising", "narrating", "pausing", "bungling", "voting on the crisis",
    "finishing", "voting on the hook", "closing", "parting",
]  # fmt: skip
HOLDING_THE_JOKER = "You hold the Joker"


class NecrobakersSourdough(Game):
    slug = "rise-of-the-necrobakers-sourdough"
    roles = (Role("wizard", "Wizard", 2, 6),)
    endings = {"home": "The ovens are banked, the rent is paid, and the bread rests in peace."}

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
    unhurried: list[Seat] = []
    """Those for whom the pause never runs out."""
    content: list[Seat] = []
    """Those who have let the action stand. People stay due all the same, or the last of them would stand out."""
    bungler: Seat = ""
    moods_used: int = 0
    goodbyes: Answers = Answers()

    @property
    def flavour(self) -> str:
        """The focus wizard's trait that the scene's first card brings in."""
        trait = TRAITS[self.cards.pile[0].suit]
        return f"{self.names[self.scene.focus]}'s {trait} ({self.wizards[self.scene.focus].traits[trait]})"

    @property
    def undecided(self) -> list[Seat]:
        return [seat for seat in self.pause.waiting if seat not in self.content]

    def gain_bravado(self, play: Play, seat: Seat, why: str) -> None:
        self.wizards[seat].bravado += 1
        play.note(f"{why}: {self.names[seat]} gains a point of Bravado.")

    def carried(self, play: Play, question: str, tally: Tally) -> bool:
        """Show a vote. A tie fails."""
        carried = tally.counts["yes"] > tally.counts["no"]
        votes = pieces.tokens(f"{self.names[seat]}: {vote}" for seat, vote in tally.votes.items())
        play.show(question, votes, "Yes" if carried else "No", good=carried)
        return carried

    def begin(self, play: Play) -> None:
        play.scene("Help wanted")
        play.note("Nobody is hiring wizards any more. The necromancer's bakery, though, has a card in its window.")

    @classmethod
    def moves(cls) -> set[str]:
        return moves_in(day, joker, turns)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        return bound(self, [*day.offers(self, seat), *turns.offers(self, seat), *joker.offers(self, seat)])

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if (closes := self.deadline()) is not None:
            yield Countdown("Play goes on in", closes)
        if seat in self.cards.hands:
            holds, hint = self.cards.joker == seat, f"{HOLDING_THE_JOKER}, which can interrupt another wizard's action."
            hand = [*pieces.cards(self.cards.hands[seat]), *pieces.tokens([JOKER] * holds)]
            yield Pieces("Your hand", hand, hint * holds)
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

    def deadline(self) -> float | None:
        return None if any(seat in self.unhurried for seat in self.undecided) else self.pause.closes

    def expire(self, play: Play) -> None:
        self.pause.close()
        self.phase = "playing"

    def secrets(self) -> Iterator[Secret]:
        # Every sheet names a trump, so those words are no secret, though where the card lies is.
        trumps = [wizard.trump for wizard in self.wizards.values()]
        for seat, hand in self.cards.hands.items():
            yield from (Secret(card.name, (seat,)) for card in hand if card not in trumps)
        if self.cards.joker:
            yield Secret(HOLDING_THE_JOKER, (self.cards.joker,))


def _to_beat(pile: list[Card]) -> str:
    if not pile:
        return "Any card may lead."
    if pile[-1].rank == 1:
        return "Only an ace will do."
    return "Play a face card or an ace." if pile[-1].rank > 10 else f"Play {pile[-1].rank} or higher."
