"""The course of a game: nights, the days between them, and an epilogue. The draft has none, so this one is ours."""

from collections.abc import Iterator
from typing import Literal

from narrator.core import Agreement, Answers, Offer, Play, Question, Role, Seat, Widget, counted, each
from narrator.games.pacts import lines, telling, views
from narrator.games.pacts.backlash import Backlash
from narrator.games.pacts.city import Night
from narrator.games.pacts.days import Days
from narrator.games.pacts.founding import GM
from narrator.games.pacts.meditation import Meditation

NIGHTS = 3
PERCENT_NEEDED = (80, 140, 160)
"""The marks that each night takes, against the hours that it gives."""
MARKS = {"failure": 0, "success, but": 1, "success, and": 2, "overflow": 2}
AFTERWARDS = Question("afterwards", "What becomes of you?", lines.AFTERWARDS)


class Pacts(Meditation, Backlash, Days):
    slug = "21-pacts"
    roles = (Role(GM, "The GM", voice="gm", narrates=True, converses=True), Role("player", "Player", 1, 6))
    endings = {
        "sealed": "Every pact holds, and the city sleeps on.",
        "scarred": "The city stands, but not all of it is yours.",
        "fallen": "The city falls to the other planes.",
    }

    stage: Literal["founding", "night", "day", "epilogue"] = "founding"
    finest: dict[Seat, str] = {}
    """The deed of each caster's latest 21."""
    another_night: Agreement = Agreement()
    answers: Answers = Answers()

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.stage:
            case "founding":
                yield from self.founding_offers(seat)
            case "night":
                yield from self.gm_offers() if seat == GM else self.player_offers(seat)
            case "day":
                yield from self.day_offers(seat)
            case "epilogue":
                yield from self.answers.offers(seat, each(self.players, AFTERWARDS), then=self.close, together=True)
                voters, says = self.named(self.players), ("let's play another night", "I want to keep playing")
                yield from self.another_night.offers(seat, voters, "Play another night", self.play_on, says=says)
        yield from self.striking_offers()

    def player_offers(self, seat: Seat) -> Iterator[Offer]:
        if seat not in self.spells:
            yield from self.declaring_offers(seat)
            yield from self.meditating_offers(seat)
        elif self.spells[seat].stage == "building":
            yield from self.building_offers(seat)

    def gm_offers(self) -> Iterator[Offer]:
        first_at = {spell.stage: seat for seat, spell in reversed(self.spells.items())}
        if "declared" in first_at:
            yield from self.ruling_offers(first_at["declared"])
        elif "overflowing" in first_at:
            yield from self.hard_moves(first_at["overflowing"])
        yield from self.demanding_offers()

    def nightfall(self, play: Play) -> None:
        past, hours = len(self.nights), max(3, 6 - len(self.players))
        needed = hours * len(self.players) * PERCENT_NEEDED[min(past, NIGHTS - 1)] // 100
        foe, place = self.entities[past % len(self.entities)], self.places[past % len(self.places)]
        self.nights.append(Night(foe=foe, place=place, needed=needed, hours=dict.fromkeys(self.players, hours)))
        self.stage = "night"
        play.scene(f"Night {past + 1}: {place}")
        play.note(
            f"Dawn is {hours} hours away, and each spell takes its caster an hour. Earn {needed} marks by then to beat"
            f" the {foe.name}. A spell earns 1 mark if its cards add up to between 17 and 20, and 2 for 21 or more."
        )
        telling.opening(play, self.night, self.city)
        for seat in self.players:
            self.tell_privately(play, seat)

    def resolve(self, play: Play, seat: Seat, backlash: str = "") -> None:
        spell, mage, night = self.spells.pop(seat), self.mages[seat], self.night
        mage.stack.discards += spell.spent
        mage.familiar_ready = "Familiar" in spell.called
        if spell.result == "success, and" and not spell.demanded:
            self.finest[seat] = spell.deed
        trouble, marks, extra = night.trouble, MARKS[spell.result], ""
        if marks and "Speciality" in spell.called and seat not in night.specialised:
            night.specialised.append(seat)
            marks, extra = marks + 1, f"It has a second effect too, thanks to {mage.resources['Speciality'].what}."
        night.marks += marks
        if marks:
            so_far = f"{min(night.marks, night.needed)} of the {night.needed} needed"
            play.note(f"{self.names[seat]} earns {counted(marks, 'mark')}, which makes {so_far}.")
        worse = night.trouble if night.trouble != trouble and not self.night_is_over else ""
        telling.spell(play, night, self.names[seat], spell, backlash, extra, worse)
        self.settle(play, caster=seat)

    @property
    def night_is_over(self) -> bool:
        return not self.spells and not any(self.has_time(s) or self.may_send_familiar(s) for s in self.players)

    def settle(self, play: Play, caster: Seat | None = None) -> None:
        over = self.night_is_over
        if over:
            telling.dawn(play, self.night)
        if caster:  # After all that is public, so that the narrator tells that in one go.
            self.tell_privately(play, caster)
        if not over:
            return
        play.fact(self.night.record)
        for mage in self.mages.values():
            mage.familiar_ready = False
        if len(self.nights) < NIGHTS:
            self.play_on(play)
        else:
            self.stage = "epilogue"
            play.scene("Epilogue")

    def play_on(self, play: Play) -> None:
        self.answers.forget(AFTERWARDS.key)
        self.stage = "day"
        self.daybreak(play)

    @property
    def verdict(self) -> str:
        pacts = sum(night.won for night in self.nights)
        return "sealed" if pacts == len(self.nights) else "scarred" if 2 * pacts >= len(self.nights) else "fallen"

    def close(self, play: Play) -> None:
        for seat in self.players:
            if seat in self.finest:
                play.note(f"{self.names[seat]}'s finest hour: “{self.finest[seat]}”")
            if harms := self.mages[seat].harms:
                play.note(f"{self.names[seat]}'s reflection keeps {counted(len(harms), 'crack')}.")
        telling.epilogue(play, self.city, self.verdict, self.nights)
        self.end(play, self.verdict, () if self.verdict == "fallen" else self.players)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        yield from (views.spell(self.names[caster], spell) for caster, spell in self.spells.items() if spell.cards)
        if seat in self.mages and self.nights:
            yield from views.own_cards(self.mages[seat])
        if self.stage == "night":
            hours = self.night.hours
            yield from views.night(self.night, {f"{self.names[each]}'s hours": hours[each] for each in hours})
        for player in sorted(self.mages, key=lambda player: player != seat):
            yield views.sheet(self.names[player], self.mages[player])
            if seat in (player, GM) and self.mages[player].harms:
                yield views.harms(self.names[player], self.mages[player])
        past = self.nights[:-1] if self.stage == "night" else self.nights
        yield from views.city(self.city, self.places, self.entities, past)
