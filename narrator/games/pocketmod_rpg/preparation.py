"""The GM's secret preparation: an errand, and factions whose goals clash over its prize."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from narrator.core import Choice, Field, Line, Offer, Play, Refused, move
from narrator.core.words import fold
from narrator.games.pocketmod_rpg.creation import GM
from narrator.games.pocketmod_rpg.storybook import Errand, Faction

if TYPE_CHECKING:
    from narrator.games.pocketmod_rpg.rules import PocketmodRpg

MOST_FACTIONS = 8
SIDES = {"rival": "Against the party", "friend": "On the party's side"}
TROUBLES = Faction(name="Troubles", goal="to spoil the errand", threat="The party is forced back")
"""Keeps the clock in a scene that the story sets."""
PREMISES = ("A kite has carried off the baby dormouse, and we must fetch her home before dark.",)


def premise_offers(game: PocketmodRpg) -> Iterator[Offer]:
    if not game.premise:
        form = {"premise": Line("What is the errand?", PREMISES, most=4000, asks_for="errand")}
        hint = "The first evening is about this, and its scenes can follow the story."
        yield Offer(take_premise, "Play the players' own errand", form, help=hint, due=False)


def offers(game: PocketmodRpg) -> Iterator[Offer]:
    hint = "Deals an errand, two rival factions and a friendly one. Only you see the factions."
    yield Offer(prepare, "Prepare the evening", help=hint, weight=1, setup=True)
    errands = game.book.errands
    form = {
        "hook": Line("What has happened?", [errand.hook for errand in errands], most=600),
        "prize": Line("What is everyone after?", [errand.prize for errand in errands], most=60),
        "reward": Line("The reward", [errand.reward for errand in errands], most=60),
    }
    hint = "Look over the players' quests first. Factions are dealt to fit, and you can add your own."
    yield Offer(write_errand, "Write your own errand", form, help=hint, weight=0)


def faction_offers(game: PocketmodRpg) -> Iterator[Offer]:
    if len(game.factions) < MOST_FACTIONS:
        taken = [faction.name for faction in game.factions]
        names = [name for name in (f"The {nth} Company" for nth in "ABCDEFGH") if name not in taken]
        form: dict[str, Field] = {
            "name": Line("Their name", names, most=40, check=partial(check_faction_is_new, game)),
            "goal": Line("They want…", (f"to ransom {game.prize}", f"to swap {game.prize} for a fake"), most=120),
            "threat": Line("If their clock fills", ("They take a hostage", "They burn the bridge"), most=100),
            "side": Choice("Their side", SIDES),
        }
        yield Offer(add_faction, "Add a faction", form, help="Secret until they enter a scene.", due=False)


def check_faction_is_new(game: PocketmodRpg, name: str) -> None:
    if any(fold(faction.name) == fold(name) for faction in game.factions):
        raise Refused(f"There is already a faction called {name}.")


@move
def take_premise(game: PocketmodRpg, play: Play, premise: str) -> None:
    game.premise = premise


@move
def prepare(game: PocketmodRpg, play: Play) -> None:
    if game.premise and not game.prizes_sought:
        play.fact(f"The errand: {game.premise}")
        _deal_factions(game, play, Errand(game.premise, "the prize", "", is_own=True))
        game.factions.append(TROUBLES.model_copy())
        return
    fresh = [errand for errand in game.book.errands if errand.prize not in game.prizes_sought]
    errand = play.chance.pick(fresh or game.book.errands, "errand")
    write_errand(game, play, errand.hook, errand.prize, errand.reward)


@move
def write_errand(game: PocketmodRpg, play: Play, hook: str, prize: str, reward: str) -> None:
    play.fact(f"{hook} The party seeks {prize}, and is promised {reward}.")
    _deal_factions(game, play, Errand(hook, prize, reward))


def _deal_factions(game: PocketmodRpg, play: Play, errand: Errand) -> None:
    game.errand, game.stage, prize = errand, "framing", errand.prize
    game.prizes_sought.append(prize)
    first, second, friend, *_ = play.chance.shuffled(game.book.factions)
    game.factions = [
        *(rival.model_copy(update={"goal": rival.goal.format(prize=prize)}) for rival in (first, second)),
        Faction(name=friend.name, goal=f"to keep {prize} from the others", friendly=True),
    ]
    for faction in game.factions:
        play.note(f"Your secret: {faction.wish}", to=(GM,))


@move
def add_faction(game: PocketmodRpg, play: Play, name: str, goal: str, threat: str, side: str) -> None:
    faction = Faction(name=name, goal=goal.rstrip("."), threat=threat.rstrip("."), friendly=side == "friend")
    game.factions.append(faction)
    play.note(f"Your secret: {faction.wish}", to=(GM,))


def bring_in(game: PocketmodRpg, play: Play, faction: Faction) -> None:
    if not faction.in_play:
        faction.in_play = True
        play.fact(faction.wish)
