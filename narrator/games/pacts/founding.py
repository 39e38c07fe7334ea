"""Setting up: the city, its planar entities, the characters and the deal."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from narrator.core import Card, Choice, Deck, Field, Line, Offer, Play, Seat, move, pieces
from narrator.core.fresh import new_line
from narrator.core.words import same_words
from narrator.games.pacts import lines, nights
from narrator.games.pacts.city import EMOTIONS, PLACES, TACTICS, Entity
from narrator.games.pacts.mage import GIFTS, HAND, PLAYBOOKS, STACK, Mage, Resource
from narrator.games.pacts.nights import GM
from narrator.games.pacts.spell import Kind

if TYPE_CHECKING:
    from narrator.games.pacts.rules import Pacts

PLAYERS_TO_A_PACK = 3
GM_ENTITIES = 2
FEWEST_PLACES = 3


def begin(game: Pacts, play: Play) -> None:
    one_each = dict.fromkeys(game.players, 1)
    game.centre = Deck.full(ceil(len(one_each) / PLAYERS_TO_A_PACK))
    game.places_owed = one_each | {GM: max(1, FEWEST_PLACES - len(one_each))}
    game.entities_owed = one_each | {GM: GM_ENTITIES}
    play.scene("The city")
    play.note("Magic can harm a mind in this game. Anyone may strike any harm from the list, now or later.")


def offers(game: Pacts, seat: Seat) -> Iterator[Offer]:
    if seat == game.players[0] and not game.city:
        city = {"city": Line("The city", lines.CITIES, most=40)}
        yield Offer(name_city, "Name the city", city, help="Real or invented, in the 1970s.", setup=True)
    elif game.places_owed[seat]:
        place = new_line("The place", lines.OWN_PLACES, game.places, "The city has that place already.", most=60)
        hint = "Somewhere in the city that would be missed."
        yield Offer(add_place, "Add a place", {"place": place}, help=hint, weight=0)
        yield Offer(draw_place, "Take a ready-made place", setup=True, says=("surprise me",))
    elif game.entities_owed[seat]:
        hint = "A kind of creature from another plane, obsessed with one human emotion."
        yield Offer(invent_entity, "Invent a planar entity", entity_form(game), help=hint, weight=0)
        yield Offer(draw_entity, "Take a ready-made entity", setup=True, says=("surprise me",))
    elif seat != GM and seat not in game.mages:
        taken = [mage.playbook for mage in game.mages.values()]
        free = {name: f"The {name}, {gloss}" for name, gloss in PLAYBOOKS.items() if name not in taken}
        playbook = {"playbook": Choice("Playbook", free, weights={})}
        yield Offer(choose_playbook, "Choose a playbook", playbook, setup=True)
    elif seat != GM and not game.mages[seat].resources:
        cards = {card: card.name for card in sorted(game.resource_cards, key=lambda card: card.rank)}
        card = Choice("Its card", cards, weights={card: card.rank**2 for card in cards})
        for kind, gift in GIFTS.items():
            fields = {"what": Line("What is it?", gift.examples, most=60), "card": card}
            hint = f"Its card can be added to your spells, and is never spent. {gift.power}"
            start = partial(choose_resource, kind=kind)
            yield Offer(start, f"First resource: {kind}", fields, help=hint, weight=1, setup=True)


def entity_form(game: Pacts) -> dict[str, Field]:
    taken = [name for entity in game.entities for name in (entity.name, f"the {entity.name}")]
    return {
        "name": new_line("They are called the…", lines.ENTITY_NAMES, taken, "That name is taken.", most=30),
        "look": Line("What they look like", lines.ENTITY_LOOKS, most=80),
        "emotion": Choice("Their obsession", EMOTIONS, weights={}),
        "tactic": Choice("Their tactic", list(TACTICS), weights={}),
    }


@move
def name_city(game: Pacts, play: Play, city: str) -> None:
    game.city = city
    play.fact(f"The city is {city.rstrip('.')}.")


@move
def add_place(game: Pacts, play: Play, place: str) -> None:
    game.places.append(next((each for each in PLACES if same_words(each, place)), place.rstrip(".") or place))
    game.places_owed[play.seat] -= 1
    play.note(f"{game.names[play.seat]} adds a place: {game.places[-1]}.")
    deal_if_ready(game, play)


@move
def draw_place(game: Pacts, play: Play) -> None:
    add_place(game, play, play.chance.pick([place for place in PLACES if place not in game.places], "place"))


@move
def invent_entity(game: Pacts, play: Play, name: str, look: str, emotion: str, tactic: str) -> None:
    name = name.removeprefix("The ").removeprefix("the ")
    add_entity(game, play, Entity(name=name, look=look.rstrip("."), emotion=emotion, tactic=tactic))


@move
def draw_entity(game: Pacts, play: Play) -> None:
    add_entity(game, play, stranger(game, play))


def stranger(game: Pacts, play: Play) -> Entity:
    unmet = {entity.name: entity for entity in game.unmet}
    return unmet[play.chance.pick(list(unmet), "entity")]


def add_entity(game: Pacts, play: Play, entity: Entity) -> None:
    game.entities.append(entity)
    game.entities_owed[play.seat] -= 1
    play.note(f"{game.names[play.seat]} adds the {entity.name}: {entity.tags}.")
    deal_if_ready(game, play)


@move
def choose_playbook(game: Pacts, play: Play, playbook: str) -> None:
    game.mages[play.seat] = Mage(playbook=playbook)
    play.fact(f"{game.names[play.seat]} is the {playbook}, {PLAYBOOKS[playbook]}.")


@move
def choose_resource(game: Pacts, play: Play, kind: Kind, what: str, card: Card) -> None:
    give_resource(game, play, play.seat, kind, Resource(what=what.rstrip("."), card=card))
    deal_if_ready(game, play)


def give_resource(game: Pacts, play: Play, seat: Seat, kind: Kind, resource: Resource) -> None:
    game.centre.cards.remove(resource.card)
    game.mages[seat].resources[kind] = resource
    play.fact(f"{game.names[seat]}'s {kind}: {resource.what}.")
    play.show(f"{game.names[seat]}'s {kind}", pieces.cards([resource.card]), GIFTS[kind].power)


def deal_if_ready(game: Pacts, play: Play) -> None:
    equipped = all(seat in game.mages and game.mages[seat].resources for seat in game.players)
    if not equipped or game.places_owed[GM] or game.entities_owed[GM]:
        return
    for seat in game.players:
        mage = game.mages[seat]
        mage.stack = Deck(cards=game.centre.deal(play.chance, STACK))
        mage.hand = mage.stack.deal(play.chance, HAND)
    game.entities, game.places = play.chance.shuffled(game.entities), play.chance.shuffled(game.places)
    nights.nightfall(game, play)
