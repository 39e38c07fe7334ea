"""Making a move: saying what you do, and pushing the cards towards 21."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from narrator.core import Card, Choice, Choices, Field, Line, Offer, Play, Seat, move, pieces
from narrator.games.pacts import lines, telling
from narrator.games.pacts.founding import Founding
from narrator.games.pacts.spell import PERFECT, Form, Kind, Spell, result_of, value
from narrator.games.pacts.tactics import CAREFUL, DESPERATE, SHREWDNESS, THRIFT, Taste, blind_prospect, prospect

AIM = "17 to 20 works at a price, 21 is perfect, and more than 21 is as strong but gets out of hand."


class Casting(Founding):
    spells: dict[Seat, Spell] = {}

    @abstractmethod
    def resolve(self, play: Play, seat: Seat, backlash: str = "") -> None:
        """A spell takes effect."""

    @abstractmethod
    def settle(self, play: Play) -> None:
        """See whether the night is over."""

    def has_time(self, seat: Seat) -> bool:
        return seat not in self.spells and self.night.hours[seat] > 0 and not self.night.won

    def may_send_familiar(self, seat: Seat) -> bool:
        return self.mages[seat].familiar_ready and not self.night.won

    def at_call(self, seat: Seat) -> dict[Kind, Card]:
        """The resources that could still join this seat's spell."""
        spell = self.spells[seat]
        cards = {kind: resource.card for kind, resource in self.mages[seat].resources.items()}
        unused = {kind: card for kind, card in cards.items() if kind not in (*spell.called, *spell.barred)}
        return unused if spell.total < PERFECT else {}

    def declaring_offers(self, seat: Seat) -> Iterator[Offer]:
        if self.has_time(seat):
            hint = f"{self.night.trouble} Say what you do about it, and the cards say how your magic goes."
            deed = {"deed": Line("What do you do?", lines.DEEDS)}
            yield Offer(self.cast, "Work magic", deed, help=hint, weight=1, risky=True, says=lines.CASTING)
        if self.may_send_familiar(seat):
            errand = {"deed": Line("What does it do?", lines.ERRANDS)}
            hint = "A second action, somewhere else, that takes none of your time."
            says = ("I send my familiar", *lines.ERRANDS)
            yield Offer(self.send_familiar, "Send your familiar", errand, help=hint, weight=2, says=says)

    def ruling_offers(self, caster: Seat) -> Iterator[Offer]:
        ruling = partial(Offer, ruling=f"{self.names[caster]} tries: {self.spells[caster].deed}", key=caster)
        call = partial(self.call_for_cards, caster=caster)
        yield ruling(call, "Call for the cards", help="It is uncertain, and it matters.", weight=1)
        if kinds := list(self.at_call(caster)):
            unsuited = {"unsuited": Choices("What does not suit the deed", kinds, 1, len(kinds))}
            yield ruling(call, "Call for the cards, barring a resource", unsuited, weight=0)
        wave = partial(self.wave_through, caster=caster)
        yield ruling(wave, "No cards needed", help="It simply happens, and takes no time.", weight=0)

    def demanding_offers(self) -> Iterator[Offer]:
        if free := self.named(filter(self.has_time, self.players)):
            fields: dict[str, Field] = {"caster": Choice("Who", free), "danger": Line("What happens?", lines.DANGERS)}
            yield Offer(self.demand_move, "Call for a move", fields, help="The story forces a hand.", due=False)

    def building_offers(self, seat: Seat) -> Iterator[Offer]:
        taste = DESPERATE if self.night.hours_to_spare + len(self.spells) < 0 else CAREFUL
        options = [*self.additions(seat, taste), *self.releases(seat, taste)]
        best = max(worth for worth, _ in options)
        yield from (replace(offer, weight=(worth / best) ** SHREWDNESS) for worth, offer in options)

    def additions(self, seat: Seat, taste: Taste) -> Iterator[tuple[float, Offer]]:
        """Each card that could join the spell, with what a sensible caster would expect of it."""
        spell, spare = self.spells[seat], {kind: value(card) for kind, card in self.at_call(seat).items()}
        total, resources = spell.total, list(spare.values())
        if spell.may_turn:
            offer = Offer(self.turn_card, "Turn the next card", help=f"You have {total}. {AIM}", says=lines.TURNING)
            yield blind_prospect(total, resources, taste), offer
        for card in dict.fromkeys(self.mages[seat].hand) if spell.may_play else ():
            after, action = total + value(card), partial(self.play_card, card=card)
            offer = Offer(action, f"Play the {card.name}: {after}", help=outlook(after), says=lines.playing(card))
            yield THRIFT * prospect(after, resources, taste), offer
        for kind, more in spare.items():
            after, action = total + more, partial(self.call_on, kind=kind)
            says = lines.calling(kind, self.mages[seat].resources[kind].what)
            offer = Offer(action, f"Call on your {kind}: {after}", help=outlook(after), says=says)
            yield prospect(after, [spare[other] for other in spare if other != kind], taste), offer

    def releases(self, seat: Seat, taste: Taste) -> Iterator[tuple[float, Offer]]:
        spell = self.spells[seat]
        for at, form in enumerate(self.forms(seat)):
            label = f"Give up at {spell.total}" if spell.result == "failure" else f"Cast at {spell.total}, as {form}"
            says = lines.SHAPING[form] + (() if at else lines.STANDING)
            offer = Offer(partial(self.release, form=form), label, help=outlook(spell.total), says=says)
            yield taste[spell.result], offer

    def forms(self, seat: Seat) -> list[Form]:
        """How the spell may be cast as it stands. It takes two cards, and a failure has no form to choose."""
        spell = self.spells[seat]
        return [] if len(spell.cards) < 2 else spell.forms[:1] if spell.result == "failure" else spell.forms

    @move
    def cast(self, play: Play, deed: str) -> None:
        play.say(deed)
        self.declare(play.seat, Spell(deed=deed))

    @move
    def send_familiar(self, play: Play, deed: str) -> None:
        play.say(deed, asked="Elsewhere, the familiar")
        self.declare(play.seat, Spell(deed=deed, hours=0, by_familiar=True, barred=["Familiar"]))

    @move
    def demand_move(self, play: Play, caster: Seat, danger: str) -> None:
        play.say(danger, asked=f"To {self.names[caster]}")
        self.declare(caster, Spell(deed=danger, demanded=True))
        self.call_for_cards(play, caster)

    def declare(self, seat: Seat, spell: Spell) -> None:
        self.spells[seat] = spell
        self.night.hours[seat] -= spell.hours
        self.mages[seat].familiar_ready = False

    @move
    def wave_through(self, play: Play, caster: Seat) -> None:
        self.night.hours[caster] += self.spells.pop(caster).hours
        telling.small_magic(play, self.night, self.names[caster])
        self.settle(play)

    @move
    def call_for_cards(self, play: Play, caster: Seat, unsuited: tuple[Kind, ...] = ()) -> None:
        spell = self.spells[caster]
        spell.stage = "building"
        spell.barred += unsuited
        spell.spent.append(self.top_card(play, caster))
        self.show_total(play, caster, "turns a card")

    def show_total(self, play: Play, seat: Seat, did: str) -> None:
        spell = self.spells[seat]
        play.show(f"{self.names[seat]} {did}", pieces.cards(spell.cards), f"{spell.total} so far")

    def top_card(self, play: Play, seat: Seat) -> Card:
        stack = self.mages[seat].stack
        if not stack.cards:
            play.note(f"{self.names[seat]}'s discards are shuffled into a new stack.")
        return stack.draw(play.chance)

    @move
    def turn_card(self, play: Play) -> None:
        self.spells[play.seat].spent.append(self.top_card(play, play.seat))
        self.show_or_release(play, "turns another")

    @move
    def play_card(self, play: Play, card: Card) -> None:
        self.mages[play.seat].hand.remove(card)
        self.spells[play.seat].spent.append(card)
        self.show_or_release(play, "plays a card")

    @move
    def call_on(self, play: Play, kind: Kind) -> None:
        self.spells[play.seat].called[kind] = self.mages[play.seat].resources[kind].card
        self.show_or_release(play, f"calls on their {kind}")

    def show_or_release(self, play: Play, did: str) -> None:
        """A card has joined the spell. Nobody is asked to press the only button left."""
        spell, (form, *other_forms) = self.spells[play.seat], self.forms(play.seat)
        if other_forms or spell.may_turn or self.at_call(play.seat) or (spell.may_play and self.mages[play.seat].hand):
            self.show_total(play, play.seat, did)
        else:
            self.release(play, form)

    @move
    def release(self, play: Play, form: Form) -> None:
        spell = self.spells[play.seat]
        spell.form, works = form, spell.result != "failure"
        self.mages[play.seat].played_by_ai = play.by_ai
        working = " + ".join(str(value(card)) for card in spell.cards) + f" = {spell.total}: {outlook(spell.total)}"
        label = f"{self.names[play.seat]}'s spell" + f" of {form}" * works
        play.show(label, pieces.cards(spell.cards), working, good=works)
        if spell.result == "overflow":
            spell.stage = "overflowing"
        else:
            self.resolve(play, play.seat)


def outlook(total: int) -> str:
    return {
        "failure": "Not enough",
        "success, but": "Success, at a price",
        "success, and": "Success, and more",
        "overflow": "Success, with a hard move",
    }[result_of(total)]
