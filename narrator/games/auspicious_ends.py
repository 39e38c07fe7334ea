"""Auspicious Ends, by Clare Jones: seven last days, in which each player is secretly the Fate of another."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Choice,
    Choices,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Question,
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

GM = "gm"
DAYS = 7
HAND = 7
LOWEST_SUCCESS = 5
TO_AVERT, TO_HOLD_ON = 6, 3

OMENS = (
    "a ladder leaning on the moon", "a whale asleep in a wheat field", "a door standing in the sea",
    "a birdcage full of rain", "a child leading a bear", "a bell made of ice", "a staircase of open books",
    "a fox carrying a lantern", "a key growing on a vine", "a feast laid under water", "a crown of moths",
    "a boat sewn from letters", "a clock shedding its leaves", "a bridge of sleeping cats", "a well full of stars",
    "a house walking on stilts", "a red thread through a forest", "a mirror with its back turned",
    "a candle burning under snow", "an egg with a window in it", "a scarecrow conducting crows",
    "a river climbing a hill", "a mask in a cradle", "a tree hung with spoons", "a giant mending a net",
    "a shadow left on a hook", "a piano full of bees", "a kite tied to an anchor", "a city inside a pear",
    "a horse made of smoke", "two chairs on a frozen lake", "a lighthouse in a desert", "a coat of closed eyes",
    "a map that is bleeding", "a snail carrying a chapel", "a wolf in a wedding veil", "a hand sowing teeth",
    "a sun caught in a jar", "a swing over the world's edge", "an umbrella raining inside", "a sword in a loaf",
    "a train with roots", "a choir of empty boots", "a heron stitching the sky", "a garden on a coffin lid",
    "a drum that beats itself", "a tower of teacups", "a stag with burning antlers", "a paper bird in a storm",
)  # fmt: skip
PLACE = Question("place", "Where do they spend the last week?", (
    "A fishing town at the end of the line, where the trains have stopped coming.",
    "A mountain observatory and the village that feeds it.",
    "A grand hotel, out of season, on the shore of a salt lake.",
))  # fmt: skip
WHO = Question("who", "Who are you?", (
    "A postal worker who means to finish the round.", "A midwife with one birth still due.",
    "A thief who has started giving things back.", "A priest who stopped believing last spring.",
    "A runaway of seventeen who had only just got here.", "A retired engineer, sure that anything can be fixed.",
))  # fmt: skip
PREDICTIONS = {
    "Who {} will be": (
        "The one the others follow.", "A traitor, for good reasons.", "A parent to someone else's child.",
        "The last believer.", "A stranger to their friends.", "A keeper of other people's secrets.",
    ),
    "What {} will do": (
        "Open what should stay shut.", "Give away what they need most.", "Forgive an enemy.",
        "Start a fire.", "Break a promise to save a life.", "Go back for someone.",
    ),
    "How {} will die": (
        "In deep water, unafraid.", "In another's place.", "Very old, and not believed.",
        "Falling from a height.", "At a friend's hand.", "Asleep, a moment before the dawn.",
    ),
}  # fmt: skip
DEEDS = (
    "I search the oldest street for the thing we dreamed.",
    "I try to talk the neighbours into acting out the dream with me.",
    "I build what I saw in the dream, out of whatever I can find.",
    "I climb to the highest place here, to look for a sign.",
    "I break into the locked house that was at the edge of the dream.",
)
ENDS = {
    "averted": Question("end", "By what miracle is the disaster turned aside?", (
        "All that we made rings at once, and it turns away.", "It looks at us, and knows us from its dreams.",
        "I walk out to meet it, and it is small enough to carry.",
    )),
    "endured": Question("end", "It comes. How do you manage to hold on?", (
        "We keep one cellar lit, and count each other every hour.", "I lose my name to it, but the others remember.",
        "Half the streets are gone. I start sweeping the other half.",
    )),
    "fallen": Question("end", "It comes. How does everything come undone?", (
        "The colours go first, and I watch from the roof.", "We are still arguing over the dream when the sky opens.",
        "I hold someone's hand until there are no hands.",
    )),
}  # fmt: skip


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
            foretold = {each.omen: f"{each.omen}: {each.words}" for each in self.predictions[ward]}
            yield Offer(
                self.invoke,
                f"Weigh {self.names[ward]}'s deed",
                {"omens": Choices("Omens that it plays into", foretold, 0, len(foretold))},
                help="Choose each prediction that this deed brings closer, or none. Each adds a die.",
                ruling=f"{self.names[ward]} tries: {self.attempts[ward]}",
                weight=100,
            )
        if seat not in self.attempts and seat not in self.asleep:
            acted = any(deed.by == seat for deed in self.today)
            deed, hint = Line("What you try", DEEDS), f"Try to make the dream come true: {self.dreams[-1].omen}."
            yield Offer(self.act, "Act", {"deed": deed}, help=hint, weight=float(not acted), says=DEEDS, risky=True)
            says = ("I go to bed", "I'm done for today", "I sleep", "end the day")
            yield Offer(self.turn_in, "Turn in for the night", weight=float(acted), says=says)

    def judging(self) -> Offer:
        told = [f"“{deed.words}” {'succeeded' if deed.succeeded else 'failed'}." for deed in self.today[-8:]]
        wins = sum(deed.succeeded for deed in self.today)
        options = {"yes": "yes: a deed that succeeded made the dream come true", "no": "no: nothing that succeeded did"}
        return Offer(
            self.judge,
            "Was the dream fulfilled?",
            {"fulfilled": Choice("Fulfilled", options, weights={"yes": 4 * wins})},
            help="Dreams are not literal: a deed in the spirit of the image counts, if it succeeded.",
            ruling=f"The dream was of {self.dreams[-1].omen}. {' '.join(told) or 'Nobody did anything.'}",
        )

    def meet_fates(self, play: Play) -> None:
        self.phase, place = "foretelling", self.answers.of(GM)["place"]
        play.fact(f"The last week is spent here: {place}")
        play.cue(
            f"Everyone knows that Something comes in a week. Describe this place: {place}",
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
            f"Everyone dreams of {omen}. Tell the dream, then one real thing next morning that echoes it.",
            f"Everyone wakes from the same dream: {omen}. Perhaps it can be made to come true.",
        )

    @move
    def act(self, play: Play, deed: str) -> None:
        play.say(deed)
        self.attempts[play.seat] = deed

    @move
    def invoke(self, play: Play, omens: list[str]) -> None:
        ward = self.ward(play.seat)
        name, deed = self.names[ward], self.attempts.pop(ward)
        rolls = play.chance.dice(1 + len(omens))
        won = max(rolls) >= LOWEST_SUCCESS
        self.today.append(Deed(by=ward, words=deed, succeeded=won))
        for omen in omens:
            play.note(f"{name}'s Fate sets a die on {omen}.")
        result = f"best die {max(rolls)}, needing {LOWEST_SUCCESS}: {'success' if won else 'failure'}"
        play.show(f"{name} acts", pieces.dice(rolls), result, good=won)
        told = f"{name} succeeds. Tell what changes." if won else f"{name} fails. Tell what goes wrong."
        plain = f"{name} succeeds." if won else f"{name} fails, and the day wears on."
        play.cue(f"{name} tries: “{deed}” {told}", plain, outcome="success" if won else "failure", sentences=2)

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
