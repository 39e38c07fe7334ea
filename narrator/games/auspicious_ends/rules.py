"""Seven nights of dreams, and seven days of deeds."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Choice,
    Game,
    Item,
    Likeness,
    Line,
    Listing,
    Offer,
    Play,
    Role,
    Seat,
    Secret,
    Sheet,
    Track,
    Widget,
    each,
    move,
    pieces,
)
from narrator.games.auspicious_ends.omens import DEEDS, ENDS, OMENS, PLACE, PREDICTIONS, WHO

GM = "gm"
DAYS = 7
HAND = 7
LOWEST_SUCCESS = 5
TO_AVERT, TO_HOLD_ON = 6, 3
ANY_DEED = "I do something."
"""An AI Fate adds a die only for a deed that is more like the prediction, or its Omen, than like this."""


class Prediction(BaseModel):
    words: str
    omen: str


class Dream(BaseModel):
    omen: str
    fulfilled: bool | None = None


class Deed(BaseModel):
    by: Seat
    words: str
    succeeded: bool


class AuspiciousEnds(Game):
    slug = "auspicious-ends"
    roles = (Role(GM, "The GM", voice="gm", narrates=True, converses=True), Role("dreamer", "Dreamer", 2, 6))
    endings = {
        "averted": "The doom is averted.",
        "endured": "Something arrives, and you hold on.",
        "fallen": "Something arrives, and it all falls apart.",
    }

    phase: Literal["gathering", "foretelling", "night", "day", "dusk", "arrival"] = "gathering"
    answers: Answers = Answers()
    hands: dict[Seat, list[str]] = {}
    predictions: dict[Seat, list[Prediction]] = {}
    """By the seat that they are about."""
    dreams: list[Dream] = []
    attempts: dict[Seat, str] = {}
    today: list[Deed] = []
    asleep: list[Seat] = []

    def begin(self, play: Play) -> None:
        omens = list(OMENS)
        self.hands = {seat: [play.chance.draw(omens, "omen") for _ in range(HAND)] for seat in self.names}
        self.predictions = {seat: [] for seat in self.players}

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "gathering":
                askings = [(GM, PLACE), *each(self.players, WHO)]
                yield from self.answers.offers(seat, askings, then=self.meet_fates, setup=True)
            case "foretelling" if seat != GM and (made := len(self.predictions[self.ward(seat)])) < len(PREDICTIONS):
                matter, examples = list(PREDICTIONS.items())[made]
                fields = {
                    "words": Line("Your secret prediction", examples, most=200),
                    "omen": Choice("The Omen that stands for it", self.hands[seat], weights={}),
                }
                hint = "You are their Fate. They see the Omen, but never your words until the end."
                yield Offer(self.foretell, matter.format(self.names[self.ward(seat)]), fields, help=hint, setup=True)
            case "night" if seat == GM:
                omen = Choice("The dream", self.hands[GM], weights={})
                yield Offer(self.dream, "Choose tonight's dream", {"omen": omen}, setup=not self.dreams)
            case "day" if seat != GM:
                yield from self.day_offers(seat)
            case "dusk" if seat == GM:
                yield self.judging()
            case "arrival":
                yield from self.answers.offers(seat, each(self.players, ENDS[self.outcome]), then=self.finish)

    def day_offers(self, seat: Seat) -> Iterator[Offer]:
        ward = self.ward(seat)
        if ward in self.attempts:
            yield self.weighing(ward)
        if seat not in self.attempts and seat not in self.asleep:
            acted = any(deed.by == seat for deed in self.today)
            deed, hint = Line("What you try", DEEDS), f"Try to make the dream come true: {self.dreams[-1].omen}."
            yield Offer(self.act, "Act", {"deed": deed}, help=hint, weight=float(not acted), says=DEEDS, risky=True)
            says = ("I go to bed", "I'm done for today", "I sleep", "end the day")
            yield Offer(self.turn_in, "Turn in for the night", weight=float(acted), says=says)

    def weighing(self, ward: Seat) -> Offer:
        deed = self.attempts[ward]
        fields = {
            key: Choice(
                f"{each.omen.capitalize()}: {each.words}",
                ("no", "yes"),
                weights={"no": 4},
                likeness=Likeness(deed, {"yes": (each.words, each.omen), "no": (ANY_DEED,)}, otherwise="no"),
            )
            for key, each in zip(("be", "do", "die"), self.predictions[ward], strict=True)
        }
        return Offer(
            self.invoke,
            f"Weigh {self.names[ward]}'s deed",
            fields,
            help="Does the deed play into this Omen? Each yes adds a die.",
            ruling=f"{self.names[ward]} tries: {deed}",
            weight=100,
        )

    def judging(self) -> Offer:
        done = [f"“{deed.words}”" for deed in self.today if deed.succeeded][-6:]
        options = {"yes": "yes: what was done is in the spirit of the dream", "no": "no: it is nothing like the dream"}
        dream = f"The dream was of {self.dreams[-1].omen}."
        return Offer(
            self.judge,
            "Was the dream fulfilled?",
            {"fulfilled": Choice("Fulfilled", options, weights={"yes": 3 * len(done)})},
            help="Dreams are not literal." if done else f"{dream} No deed succeeded today.",
            # With no success there is nothing for a model to judge, and the weights say no.
            ruling=f"{dream} These deeds succeeded: {' '.join(done)}" if done else "",
        )

    def meet_fates(self, play: Play) -> None:
        self.phase, place = "foretelling", self.answers.of(GM)["place"]
        play.fact(f"The last week is spent here: {place}")
        play.cue(
            f"Describe how people behave, a week before Something comes, in this place: {place}",
            "Seven days are left. Nobody needs to be convinced.",
            topic="the last week",
        )

    @move
    def foretell(self, play: Play, words: str, omen: str) -> None:
        ward = self.ward(play.seat)
        self.hands[play.seat].remove(omen)
        self.predictions[ward].append(Prediction(words=words, omen=omen))
        play.note(f"{self.names[play.seat]} lays an Omen before {self.names[ward]}: {omen}.")
        if all(len(made) == len(PREDICTIONS) for made in self.predictions.values()):
            self.phase = "night"

    @move
    def dream(self, play: Play, omen: str) -> None:
        self.hands[GM].remove(omen)
        self.dreams.append(Dream(omen=omen))
        self.phase, self.today, self.asleep = "day", [], []
        play.scene(f"Day {len(self.dreams)}: {omen}")
        play.cue(
            f"Describe one real thing, seen this morning, that looks like what everyone dreamed last night: {omen}.",
            f"Everyone wakes from the same dream: {omen}. Perhaps it can be made to come true.",
        )

    @move
    def act(self, play: Play, deed: str) -> None:
        play.say(deed)
        self.attempts[play.seat] = deed

    @move
    def invoke(self, play: Play, be: str, do: str, die: str) -> None:
        ward = self.ward(play.seat)
        omens = [each.omen for each, plays in zip(self.predictions[ward], (be, do, die), strict=True) if plays == "yes"]
        name, deed = self.names[ward], self.attempts.pop(ward)
        rolls = play.chance.dice(1 + len(omens))
        won = max(rolls) >= LOWEST_SUCCESS
        self.today.append(Deed(by=ward, words=deed, succeeded=won))
        for omen in omens:
            play.note(f"{name}'s Fate sets a die on {omen}.")
        result = f"best die {max(rolls)}, needing {LOWEST_SUCCESS}: {'success' if won else 'failure'}"
        play.show(f"{name} acts", pieces.dice(rolls), result, good=won)
        # Quoted, a deed in the first person draws the narrator into it, so the cue ends on whose deed it is.
        told = f"{name} succeeds. Tell what changes for" if won else f"{name} fails. Tell what goes wrong for"
        plain = f"{name} succeeds." if won else f"{name} fails, and the day wears on."
        facts = f"{name} tries: “{deed}” {told} {name}, beginning with the word “{name}”."
        play.cue(facts, plain, outcome="success" if won else "failure", sentences=2)

    @move
    def turn_in(self, play: Play) -> None:
        self.asleep.append(play.seat)
        play.note(f"{self.names[play.seat]} turns in.")
        if len(self.asleep) == len(self.players):
            self.phase = "dusk"

    @move
    def judge(self, play: Play, fulfilled: str) -> None:
        dream = self.dreams[-1]
        dream.fulfilled = fulfilled == "yes"
        play.fact(f"The dream of {dream.omen} {'was fulfilled' if dream.fulfilled else 'went unfulfilled'}.")
        self.phase = "night" if len(self.dreams) < DAYS else "arrival"
        if self.phase == "arrival":
            play.scene("The Arrival")
            for seat, made in self.predictions.items():
                for matter, prediction in zip(PREDICTIONS, made, strict=True):
                    play.note(f"{matter.format(self.names[seat])}, by {prediction.omen}: {prediction.words}")
            play.fact(f"{self.marks} of the {DAYS} dreams came true. {self.endings[self.outcome]}")

    def finish(self, play: Play) -> None:
        play.cue(
            f"The week is over. {self.endings[self.outcome]} Describe the place on the eighth morning.",
            "The eighth morning comes, and nobody has dreamed.",
        )
        self.end(play, self.outcome)

    def ward(self, fate: Seat) -> Seat:
        return self.others(fate)[0]

    @property
    def marks(self) -> int:
        return sum(bool(dream.fulfilled) for dream in self.dreams)

    @property
    def outcome(self) -> str:
        return "averted" if self.marks >= TO_AVERT else "endured" if self.marks >= TO_HOLD_ON else "fallen"

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if place := self.answers.of(GM).get("place"):
            cast = {self.names[player]: who for player, who in self.answers.to("who").items()}
            yield Sheet("The last week", {"Where": place} | cast)
        if self.dreams:
            yield Track("Dreams fulfilled", self.marks, DAYS)
            dreams = [
                Item(dream.omen, f"day {day}", struck=dream.fulfilled is False, current=dream.fulfilled is None)
                for day, dream in enumerate(self.dreams, 1)
            ]
            yield Listing("The dreams", dreams)
        for fate in self.players:
            ward, known = self.ward(fate), seat == fate or self.phase == "arrival"
            if omens := [Item(each.omen, each.words if known else "") for each in self.predictions[ward]]:
                yield Listing(f"Omens before {self.names[ward]}", omens)
        if seat and self.hands[seat] and (seat == GM or self.phase == "foretelling"):
            yield Listing("Your Omens", [Item(omen) for omen in self.hands[seat]])

    def secrets(self) -> Iterator[Secret]:
        if self.phase != "arrival":
            for fate in self.players:
                yield from (Secret(each.words, [fate]) for each in self.predictions[self.ward(fate)])
