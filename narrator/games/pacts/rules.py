"""The whole game: its state, who may do what just now, and what each seat sees."""

from collections.abc import Iterator
from typing import Literal

from narrator.core import Adventure, Agreement, Answers, Card, Deck, Game, Offer, Play, Role, Seat, Secret, Widget
from narrator.core.parts import bound, moves_in
from narrator.core.words import same_words
from narrator.games.pacts import backlash, casting, downtime, founding, nights, views
from narrator.games.pacts.city import BESTIARY, Entity, Night
from narrator.games.pacts.harms import HARMS
from narrator.games.pacts.mage import RESOURCE_RANKS, Mage
from narrator.games.pacts.nights import GM
from narrator.games.pacts.spell import Spell


class Pacts(Game):
    slug = "21-pacts"
    roles = (Role(GM, "The GM", voice="gm", narrates=True, converses=True), Role("player", "Player", 1, 6))
    endings = {
        "sealed": "Every pact holds, and the city sleeps on.",
        "scarred": "The city stands, but not all of it is yours.",
        "fallen": "The city falls to the other planes.",
    }

    city: str = ""
    places: list[str] = []
    entities: list[Entity] = []
    places_owed: dict[Seat, int] = {}
    entities_owed: dict[Seat, int] = {}
    mages: dict[Seat, Mage] = {}
    centre: Deck = Deck()
    nights: list[Night] = []
    spells: dict[Seat, Spell] = {}
    pursuits: dict[Seat, str] = {}
    """Whose day is not over, and how they spend it once they have said."""
    struck: list[str] = []
    stage: Literal["founding", "night", "day", "epilogue"] = "founding"
    finest: dict[Seat, str] = {}
    """The deed of each caster's latest 21."""
    another_night: Agreement = Agreement()
    answers: Answers = Answers()

    @property
    def night(self) -> Night:
        return self.nights[-1]

    @property
    def resource_cards(self) -> list[Card]:
        return [card for card in self.centre.cards if card.rank in RESOURCE_RANKS]

    @property
    def unmet(self) -> list[Entity]:
        return [each for each in BESTIARY if not any(same_words(each.name, met.name) for met in self.entities)]

    @property
    def harms_in_play(self) -> list[str]:
        return [harm for harm in HARMS if harm not in self.struck]

    def has_time(self, seat: Seat) -> bool:
        return seat not in self.spells and self.night.hours[seat] > 0 and not self.night.won

    def may_send_familiar(self, seat: Seat) -> bool:
        return self.mages[seat].familiar_ready and not self.night.won

    def begin(self, play: Play) -> None:
        founding.begin(self, play)

    @classmethod
    def moves(cls) -> set[str]:
        return moves_in(backlash, casting, downtime, founding)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        by_stage = {"founding": founding.offers, "day": downtime.day_offers, "epilogue": nights.epilogue_offers}
        yield from bound(self, by_stage.get(self.stage, night_offers)(self, seat))
        yield from bound(self, backlash.striking_offers(self))

    def adventure(self) -> Adventure | None:
        if not self.nights:
            return None
        return Adventure(
            goal=f"keep {self.city} safe",
            threat="the other planes",
            place=self.night.place,
            present=[f"the {self.night.foe.name}"],
        )

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        return views.table(self, seat)

    def secrets(self) -> Iterator[Secret]:
        for name, harm in HARMS.items():
            if bearers := [seat for seat, mage in self.mages.items() if name in mage.harms]:
                yield from (Secret(words, [*bearers, GM]) for words in harm if words)


def night_offers(game: Pacts, seat: Seat) -> Iterator[Offer]:
    if seat == GM:
        yield from gm_offers(game)
    elif seat not in game.spells:
        yield from casting.declaring_offers(game, seat)
        if game.has_time(seat):
            worthwhile = game.night.hours_to_spare > 0 and len(game.mages[seat].hand) < 2
            yield from downtime.meditating_offers(game, seat, "an hour", 0.3 * game.mages[seat].draws * worthwhile)
    elif game.spells[seat].stage == "building":
        yield from casting.building_offers(game, seat)


def gm_offers(game: Pacts) -> Iterator[Offer]:
    first_at = {spell.stage: seat for seat, spell in reversed(game.spells.items())}
    if "declared" in first_at:
        yield from casting.ruling_offers(game, first_at["declared"])
    elif "overflowing" in first_at:
        yield from backlash.hard_moves(game, first_at["overflowing"])
    yield from casting.demanding_offers(game)
