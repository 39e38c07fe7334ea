"""Going over 21: the GM's hard moves, and the harms that they can leave."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from narrator.core import Choice, Choices, Offer, Play, Seat, listed, move
from narrator.games.pacts import founding, nights
from narrator.games.pacts.harms import HARMS
from narrator.games.pacts.nights import GM

if TYPE_CHECKING:
    from narrator.games.pacts.rules import Pacts


def striking_offers(game: Pacts) -> Iterator[Offer]:
    if left := game.harms_in_play:
        harms = {"harms": Choices("Harms to leave out", left, 1, len(left), likely=[[harm] for harm in left])}
        hint = "Nobody is told who struck it, and anyone who has it takes another in its place."
        says = ("strike a harm from the list", "remove that harm from the game")
        yield Offer(strike, "Strike a harm", harms, help=hint, due=False, says=says)


def hard_moves(game: Pacts, caster: Seat) -> Iterator[Offer]:
    name, hard = game.names[caster], partial(Offer, key=caster)
    if fresh := fresh_harms(game, caster):
        harm = {"harm": Choice("The harm", fresh, weights={harm: 3 for harm in fresh if HARMS[harm].warp})}
        hint = f"Only you and {name} learn which."
        yield hard(partial(deal_harm, caster=caster), f"Harm {name}", harm, help=hint, weight=4)
    hint = f"It goes much too far, and {name} loses an hour to it."
    yield hard(partial(run_wild, caster=caster), "The spell runs wild", help=hint, weight=2)
    if game.unmet:
        hint = "A new kind of entity gets in, and the next night is theirs."
        yield hard(partial(open_rift, caster=caster), "A rift opens", help=hint, weight=1)


@move
def strike(game: Pacts, play: Play, harms: list[str]) -> None:
    game.struck += harms
    play.note(f"Struck from the list of harms: {listed(harms)}.")
    for seat, mage in game.mages.items():
        for harm in [harm for harm in mage.harms if harm in harms]:
            mage.harms.remove(harm)
            if fresh := fresh_harms(game, seat):
                give_harm(game, play, seat, play.chance.pick(fresh, "harm"))


def fresh_harms(game: Pacts, seat: Seat) -> list[str]:
    return [harm for harm in game.harms_in_play if harm not in game.mages[seat].harms]


def give_harm(game: Pacts, play: Play, seat: Seat, harm: str) -> None:
    game.mages[seat].harms.insert(0, harm)
    play.note(f"{game.names[seat]} takes a harm: {harm}. {HARMS[harm].symptom}", to=(seat, GM))


@move
def deal_harm(game: Pacts, play: Play, caster: Seat, harm: str) -> None:
    give_harm(game, play, caster, harm)
    nights.resolve(
        game, play, caster, f"The power floods back, and a crack runs across {game.names[caster]}'s reflection."
    )


@move
def run_wild(game: Pacts, play: Play, caster: Seat) -> None:
    game.night.hours[caster] = max(0, game.night.hours[caster] - 1)
    nights.resolve(game, play, caster, f"It spreads through {game.night.place}, and takes an hour to stop.")


@move
def open_rift(game: Pacts, play: Play, caster: Seat) -> None:
    comers = founding.stranger(game, play)
    game.entities.insert(len(game.nights) % (len(game.entities) + 1), comers)
    nights.resolve(game, play, caster, f"It tears open another plane, and lets in the {comers.name}: {comers.look}.")
