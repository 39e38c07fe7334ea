"""Setting up: the city, its planar entities, the characters and the deal."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from math import ceil

from narrator.core import Card, Choice, Deck, Field, Game, Line, Offer, Play, Seat, move, pieces
from narrator.core.fresh import new_line
from narrator.core.words import same_words
from narrator.games.pacts import lines
from narrator.games.pacts.city import BESTIARY, EMOTIONS, PLACES, TACTICS, Entity, Night
from narrator.games.pacts.mage import GIFTS, HAND, PLAYBOOKS, RESOURCE_RANKS, STACK, Mage, Resource
from narrator.games.pacts.spell import Kind

GM = "gm"
PLAYERS_TO_A_PACK = 3
GM_ENTITIES = 2
FEWEST_PLACES = 3


class Founding(Game):
    city: str = ""
    places: list[str] = []
    entities: list[Entity] = []
    places_owed: dict[Seat, int] = {}
    entities_owed: dict[Seat, int] = {}
    mages: dict[Seat, Mage] = {}
    centre: Deck = Deck()
    nights: list[Night] = []

    @abstractmethod
    def nightfall(self, play: Play) -> None:
        """Begin a night."""

    @property
    def night(self) -> Night:
        return self.nights[-1]

    @property
    def resource_cards(self) -> list[Card]:
        return [card for card in self.centre.cards if card.rank in RESOURCE_RANKS]

    @property
    def unmet(self) -> list[Entity]:
        return [each for each in BESTIARY if not any(same_words(each.name, met.name) for met in self.entities)]

    def begin(self, play: Play) -> None:
        one_each = dict.fromkeys(self.players, 1)
        self.centre = Deck.full(ceil(len(one_each) / PLAYERS_TO_A_PACK))
        self.places_owed = one_each | {GM: max(1, FEWEST_PLACES - len(one_each))}
        self.entities_owed = one_each | {GM: GM_ENTITIES}
        play.scene("The city")
        play.note("Magic can harm a mind in this game. Anyone may strike any harm from the list, now or later.")

    def founding_offers(self, seat: Seat) -> Iterator[Offer]:
        if seat == self.players[0] and not self.city:
            city = {"city": Line("The city", lines.CITIES, most=40)}
            yield Offer(self.name_city, "Name the city", city, help="Real or invented, in the 1970s.", setup=True)
        elif self.places_owed[seat]:
            place = new_line("The place", lines.OWN_PLACES, self.places, "The city has that place already.", most=60)
            hint = "Somewhere in the city that would be missed."
            yield Offer(self.add_place, "Add a place", {"place": place}, help=hint, weight=0)
            yield Offer(self.draw_place, "Take a ready-made place", setup=True, says=("surprise me",))
        elif self.entities_owed[seat]:
            hint = "A kind of creature from another plane, obsessed with one human emotion."
            yield Offer(self.invent_entity, "Invent a planar entity", self.entity_form(), help=hint, weight=0)
            yield Offer(self.draw_entity, "Take a ready-made entity", setup=True, says=("surprise me",))
        elif seat != GM and seat not in self.mages:
            taken = [mage.playbook for mage in self.mages.values()]
            free = {name: f"The {name}, {gloss}" for name, gloss in PLAYBOOKS.items() if name not in taken}
            playbook = {"playbook": Choice("Playbook", free, weights={})}
            yield Offer(self.choose_playbook, "Choose a playbook", playbook, setup=True)
        elif seat != GM and not self.mages[seat].resources:
            cards = {card: card.name for card in sorted(self.resource_cards, key=lambda card: card.rank)}
            card = Choice("Its card", cards, weights={card: card.rank**2 for card in cards})
            for kind, gift in GIFTS.items():
                fields = {"what": Line("What is it?", gift.examples, most=60), "card": card}
                hint = f"Its card can be added to your spells, and is never spent. {gift.power}"
                start = partial(self.choose_resource, kind=kind)
                yield Offer(start, f"First resource: {kind}", fields, help=hint, weight=1, setup=True)

    def entity_form(self) -> dict[str, Field]:
        taken = [name for entity in self.entities for name in (entity.name, f"the {entity.name}")]
        return {
            "name": new_line("They are called the…", lines.ENTITY_NAMES, taken, "That name is taken.", most=30),
            "look": Line("What they look like", lines.ENTITY_LOOKS, most=80),
            "emotion": Choice("Their obsession", EMOTIONS, weights={}),
            "tactic": Choice("Their tactic", list(TACTICS), weights={}),
        }

    @move
    def name_city(self, play: Play, city: str) -> None:
        self.city = city
        play.fact(f"The city is {city.rstrip('.')}.")

    @move
    def add_place(self, play: Play, place: str) -> None:
        self.places.append(next((each for each in PLACES if same_words(each, place)), place.rstrip(".") or place))
        self.places_owed[play.seat] -= 1
        play.note(f"{self.names[play.seat]} adds a place: {self.places[-1]}.")
        self.deal_if_ready(play)

    @move
    def draw_place(self, play: Play) -> None:
        self.add_place(play, play.chance.pick([place for place in PLACES if place not in self.places], "place"))

    @move
    def invent_entity(self, play: Play, name: str, look: str, emotion: str, tactic: str) -> None:
        name = name.removeprefix("The ").removeprefix("the ")
        self.add_entity(play, Entity(name=name, look=look.rstrip("."), emotion=emotion, tactic=tactic))

    @move
    def draw_entity(self, play: Play) -> None:
        self.add_entity(play, self.stranger(play))

    def stranger(self, play: Play) -> Entity:
        unmet = {entity.name: entity for entity in self.unmet}
        return unmet[play.chance.pick(list(unmet), "entity")]

    def add_entity(self, play: Play, entity: Entity) -> None:
        self.entities.append(entity)
        self.entities_owed[play.seat] -= 1
        play.note(f"{self.names[play.seat]} adds the {entity.name}: {entity.tags}.")
        self.deal_if_ready(play)

    @move
    def choose_playbook(self, play: Play, playbook: str) -> None:
        self.mages[play.seat] = Mage(playbook=playbook)
        play.fact(f"{self.names[play.seat]} is the {playbook}, {PLAYBOOKS[playbook]}.")

    @move
    def choose_resource(self, play: Play, kind: Kind, what: str, card: Card) -> None:
        self.give_resource(play, play.seat, kind, Resource(what=what.rstrip("."), card=card))
        self.deal_if_ready(play)

    def give_resource(self, play: Play, seat: Seat, kind: Kind, resource: Resource) -> None:
        self.centre.cards.remove(resource.card)
        self.mages[seat].resources[kind] = resource
        play.fact(f"{self.names[seat]}'s {kind}: {resource.what}.")
        play.show(f"{self.names[seat]}'s {kind}", pieces.cards([resource.card]), GIFTS[kind].power)

    def deal_if_ready(self, play: Play) -> None:
        equipped = all(seat in self.mages and self.mages[seat].resources for seat in self.players)
        if not equipped or self.places_owed[GM] or self.entities_owed[GM]:
            return
        for seat in self.players:
            mage = self.mages[seat]
            mage.stack = Deck(cards=self.centre.deal(play.chance, STACK))
            mage.hand = mage.stack.deal(play.chance, HAND)
        self.entities, self.places = play.chance.shuffled(self.entities), play.chance.shuffled(self.places)
        self.nightfall(play)
