"""Going over 21: the GM's hard moves, and the harms that they can leave."""

from collections.abc import Iterator
from functools import partial

from narrator.core import Choice, Choices, Offer, Play, Seat, Secret, listed, move
from narrator.games.pacts import telling
from narrator.games.pacts.casting import Casting
from narrator.games.pacts.founding import GM
from narrator.games.pacts.harms import HARMS


class Backlash(Casting):
    struck: list[str] = []

    @property
    def harms_in_play(self) -> list[str]:
        return [harm for harm in HARMS if harm not in self.struck]

    def striking_offers(self) -> Iterator[Offer]:
        if left := self.harms_in_play:
            harms = {"harms": Choices("Harms to leave out", left, 1, len(left), likely=[[harm] for harm in left])}
            hint = "Nobody is told who struck it, and anyone who has it is rid of it."
            says = ("strike a harm from the list", "remove that harm from the game")
            yield Offer(self.strike, "Strike a harm", harms, help=hint, due=False, says=says)

    def hard_moves(self, caster: Seat) -> Iterator[Offer]:
        name, hard = self.names[caster], partial(Offer, key=caster)
        if fresh := [harm for harm in self.harms_in_play if harm not in self.mages[caster].harms]:
            harm = {"harm": Choice("The harm", fresh, weights={harm: 3 for harm in fresh if HARMS[harm].warp})}
            hint = f"Only you and {name} learn which."
            yield hard(partial(self.deal_harm, caster=caster), f"Harm {name}", harm, help=hint, weight=4)
        hint = f"It goes much too far, and {name} loses an hour to it."
        yield hard(partial(self.run_wild, caster=caster), "The spell runs wild", help=hint, weight=2)
        if self.unmet:
            hint = "A new kind of entity gets in, and the next night is theirs."
            yield hard(partial(self.open_rift, caster=caster), "A rift opens", help=hint, weight=1)

    @move
    def strike(self, play: Play, harms: list[str]) -> None:
        self.struck += harms
        for mage in self.mages.values():
            mage.harms = [harm for harm in mage.harms if harm not in harms]
        play.note(f"Struck from the list of harms: {listed(harms)}.")

    @move
    def deal_harm(self, play: Play, caster: Seat, harm: str) -> None:
        self.mages[caster].harms.insert(0, harm)
        play.note(f"{self.names[caster]} takes a harm: {harm}. {HARMS[harm].symptom}", to=(caster, GM))
        self.resolve(play, caster, f"The power floods back, and a crack runs across {self.names[caster]}'s reflection.")

    @move
    def run_wild(self, play: Play, caster: Seat) -> None:
        self.night.hours[caster] = max(0, self.night.hours[caster] - 1)
        self.resolve(play, caster, f"It spreads through {self.night.place}, and takes an hour to stop.")

    @move
    def open_rift(self, play: Play, caster: Seat) -> None:
        comers = self.stranger(play)
        self.entities.insert(len(self.nights) % (len(self.entities) + 1), comers)
        self.resolve(play, caster, f"It tears open another plane, and lets in the {comers.name}: {comers.look}.")

    def tell_privately(self, play: Play, seat: Seat) -> None:
        """What a harm makes of the scene, for its bearer alone. Several harms take turns, a new one first."""
        mage = self.mages[seat]
        if not mage.played_by_ai and (harm := next((each for each in mage.harms if HARMS[each].warp), None)):
            mage.harms.append(mage.harms.pop(mage.harms.index(harm)))
            telling.warped(play, self.night, self.names[seat], harm, to=(seat, GM))

    def secrets(self) -> Iterator[Secret]:
        for name, harm in HARMS.items():
            if bearers := [seat for seat, mage in self.mages.items() if name in mage.harms]:
                yield from (Secret(words, [*bearers, GM]) for words in harm if words)
