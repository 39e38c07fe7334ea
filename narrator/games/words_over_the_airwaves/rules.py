"""Mapping the planet, raising the alarm, and the secret rolls behind the radio talk."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Agreement,
    Answers,
    Choice,
    Countdown,
    Field,
    Game,
    Item,
    Line,
    Listing,
    Map,
    Mark,
    Offer,
    Place,
    Play,
    Role,
    Seat,
    Sheet,
    Widget,
    each,
    move,
    pieces,
)
from narrator.games.words_over_the_airwaves.words import (
    ASSISTS,
    BASES,
    CLIMATES,
    EMERGENCIES,
    FEATURES,
    MESSAGES,
    REPORTS,
    SIGN_OFF,
    TASKS,
)

WIDTH, HEIGHT = 12, 9
ASSIST = 3
DIFFICULTIES = {0: "trivial (0)", 3: "normal (3)", 6: "risky (6)", 9: "possible only in theory (9)"}
TIMESCALES = {1: "1:1, real time", 6: "6:1, an hour in ten minutes", 60: "60:1, an hour in a minute"}
REPORTS_IN_A_CRISIS = 5
"""AI seats do not call the emergency over before so many tasks have been reported."""


class Base(BaseModel):
    description: str
    at: tuple[int, int]


class Feature(BaseModel):
    name: str
    points: list[tuple[int, int]]


class Task(BaseModel):
    what: str
    estimate: int
    assists: int = 0

    @property
    def difficulty(self) -> int:
        return max(0, self.estimate - ASSIST * self.assists)


class Result(BaseModel):
    """A task that is done, and that the others have yet to hear about."""

    what: str
    success: bool
    silent_until: float | None = None
    assisting: tuple[Seat, str] | None = None


class WordsOverTheAirwaves(Game):
    slug = "words-over-the-airwaves"
    roles = (Role("scientist", "Scientist", 2, 5),)
    endings = {"resolved": "The emergency is over, one way or another."}
    timed = True

    phase: Literal["mapping", "alarm", "emergency", "signing off"] = "mapping"
    features: dict[Seat, Feature] = {}
    bases: dict[Seat, Base] = {}
    stricken: Seat = ""
    emergency: int = 0
    timescale: int = 1
    plans: dict[Seat, Task] = {}
    results: dict[Seat, Result] = {}
    reports: int = 0
    resolution: Agreement = Agreement()
    answers: Answers = Answers()

    def begin(self, play: Play) -> None:
        play.scene("The planet")
        play.note("Each of you is a scientist, alone in a base on a hostile planet. Only the radio links you.")

    def silenced(self, seat: Seat) -> str | None:
        cut_off = seat in self.results and self.results[seat].silent_until is not None
        return "Your radio is out. Nobody can hear you until the signal is back." if cut_off else None

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if result := self.results.get(seat):
            if result.silent_until is not None:
                # Everyone can see who is due, so a seat that is cut off has to be as due as the rest.
                yield Offer(
                    self.listen,
                    "Listen to the static",
                    help="You can send nothing until your signal is back.",
                    passes=True,
                )
            else:
                hint = f"You {'succeeded' if result.success else 'failed'} at this, and only you know: {result.what}"
                words = {"words": Line("Your report", REPORTS[result.success])}
                yield Offer(self.report, "Report what happened", words, help=hint)
            return
        match self.phase:
            case "mapping" if seat not in self.features:
                lines = [[(x, y), (x + 1, y - 1), (x + 2, y)] for x in range(0, WIDTH - 2, 3) for y in (1, 4, 7)]
                clear = [line for line in lines if line[0] not in self.taken] or lines
                fields: dict[str, Field] = {
                    "name": Line("A landmark's name", FEATURES, most=40),
                    "points": Place("Draw it", WIDTH, HEIGHT, 1, 8, likely=clear),
                    "hazard": Line("One way this planet is hostile", CLIMATES),
                }
                yield Offer(self.survey, "Describe the planet", fields, setup=True)
            case "mapping" if seat not in self.bases:
                sites = [[(x, y)] for x in range(1, WIDTH, 3) for y in range(2, HEIGHT, 3) if (x, y) not in self.taken]
                fields = {
                    "description": Line("Its equipment and surroundings", BASES),
                    "site": Place("Where it stands", WIDTH, HEIGHT, likely=sites),
                }
                yield Offer(self.build, "Describe your base", fields, setup=True)
            case "alarm" if seat == self.stricken:
                kind, example = EMERGENCIES[self.emergency - 1]
                fields = {
                    "alert": Line("Your call for help", [example]),
                    "timescale": Choice("Planet time to table time", TIMESCALES, weights={1: 0, 60: 0}),
                }
                yield Offer(self.raise_alarm, "Raise the alarm", fields, help=f"Invent your emergency. It is {kind}.")
            case "emergency":
                yield from self.on_the_air(seat)
            case "signing off":
                yield from self.answers.offers(
                    seat, each(self.players, SIGN_OFF), then=self.close_channel, together=True
                )

    def on_the_air(self, seat: Seat) -> Iterator[Offer]:
        hint = "Speak in character. The radio is all you have: nobody can travel."
        yield Offer(self.transmit, "Transmit", {"words": Line("Your message", MESSAGES)}, help=hint, says=MESSAGES)
        estimate = Choice("How hard is it?", DIFFICULTIES, weights={0: 0.3, 3: 4, 6: 4, 9: 0.5})
        plan = self.plans.get(seat)
        yield Offer(
            self.plan,
            "Change your plan" if plan else "Plan a task",
            {"what": Line("What you will try", TASKS), "estimate": estimate},
            help="Announce it first, so that the others can help.",
            due=False,
            weight=0 if plan else 3 if seat == self.stricken else 1,
            says=TASKS,
        )
        if plan:
            hint = f"Roll in secret against difficulty {plan.difficulty}. Doubles cut your radio off."
            going = ("here goes", "I am doing it now", "starting now, wish me luck")
            help_is_coming = any(result.assisting == (seat, plan.what) for result in self.results.values())
            weight = 0 if help_is_coming else {9: 0.3, 6: 1}.get(plan.difficulty, 5)
            yield Offer(self.attempt, "Carry out your plan", help=hint, due=False, weight=weight, says=going)
        if hard := {who: f"{self.names[who]}: {task.what}" for who, task in self.plans.items() if task.difficulty}:
            fields: dict[str, Field] = {
                "whom": Choice("Which plan", hard, weights={seat: 0}),
                "what": Line("How you help", ASSISTS),
                "estimate": Choice("How hard is your part?", DIFFICULTIES, weights={0: 0, 3: 5, 9: 0}),
            }
            hint = f"A task of your own. If it works, the plan is {ASSIST} easier."
            yield Offer(
                self.assist,
                "Assist a plan",
                fields,
                help=hint,
                due=False,
                weight=2 * (list(hard) != [seat]),
                says=ASSISTS,
            )
        yield from self.resolution.offers(
            seat,
            self.named(self.players),
            "The emergency is over",
            then=self.stand_down,
            weight=float(self.reports >= REPORTS_IN_A_CRISIS and not self.results),
            says=("I think we are out of danger", "it's over", "there is nothing more we can do"),
        )

    @property
    def taken(self) -> list[tuple[int, int]]:
        return [point for mark in self.marks for point in mark.points]

    @property
    def marks(self) -> list[Mark]:
        land = [Mark(feature.name, feature.points, "pencil") for feature in self.features.values()]
        return land + [Mark(f"{self.names[seat]}'s base", [base.at]) for seat, base in self.bases.items()]

    @move
    def survey(self, play: Play, name: str, points: list[tuple[int, int]], hazard: str) -> None:
        self.features[play.seat] = Feature(name=name, points=points)
        play.say(hazard, asked=f"The planet, near {name}")

    @move
    def build(self, play: Play, description: str, site: list[tuple[int, int]]) -> None:
        self.bases[play.seat] = Base(description=description, at=site[0])
        play.say(description, asked="My base")
        if len(self.bases) < len(self.players):
            return
        self.phase, self.stricken, self.emergency = "alarm", play.chance.pick(self.players), play.chance.roll()
        play.scene("The channel opens")
        play.cue(
            "Describe the weather outside a lonely research base on this hostile planet.",
            "The relay satellite clears the horizon. Static, and then a click.",
            topic="life on the planet",
            sentences=2,
        )
        play.show(
            "Your emergency", pieces.dice([self.emergency]), EMERGENCIES[self.emergency - 1][0], to=(self.stricken,)
        )

    @move
    def raise_alarm(self, play: Play, alert: str, timescale: int) -> None:
        self.phase, self.timescale = "emergency", timescale
        play.note(f"The timescale is {TIMESCALES[timescale]}.")
        play.say(alert)
        play.fact(f"{self.names[play.seat]} has the emergency, and nobody can reach them in person.")

    @move
    def transmit(self, play: Play, words: str) -> None:
        play.say(words)

    @move
    def listen(self, play: Play) -> None:
        play.note("Nothing but static.", to=(play.seat,))

    @move
    def plan(self, play: Play, what: str, estimate: int) -> None:
        self.plans[play.seat] = Task(what=what, estimate=estimate)
        play.say(what, asked=f"A plan: {DIFFICULTIES[estimate]}")

    @move
    def assist(self, play: Play, whom: Seat, what: str, estimate: int) -> None:
        play.say(what, asked=f"Assisting {self.names[whom]}: {DIFFICULTIES[estimate]}")
        self.roll(play, Task(what=what, estimate=estimate)).assisting = (whom, self.plans[whom].what)

    @move
    def attempt(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} sets to work.")
        self.roll(play, self.plans.pop(play.seat))

    def roll(self, play: Play, task: Task) -> Result:
        result = self.results[play.seat] = Result(what=task.what, success=True)
        alone = (play.seat,)
        if play.seat in self.resolution.agreed:  # Nobody signs off with a task still to report.
            self.resolution.agreed.remove(play.seat)
        if not task.difficulty:
            play.note("That is easy enough to need no roll.", to=alone)
            return result
        dice = play.chance.dice(2)
        result.success = max(dice) >= task.difficulty
        working = f"best {max(dice)} against difficulty {task.difficulty}: {'success' if result.success else 'failure'}"
        play.show("Your secret roll", pieces.dice(dice), working, good=result.success, to=alone)
        if dice[0] == dice[1]:
            minutes = play.chance.dice(2)
            result.silent_until = play.now + 60 * sum(minutes)
            play.show(
                "Doubles: your radio cuts out",
                pieces.dice(minutes),
                f"{sum(minutes)} minutes of silence",
                good=False,
                to=alone,
            )
        return result

    def deadline(self) -> float | None:
        return min((result.silent_until for result in self.results.values() if result.silent_until), default=None)

    def expire(self, play: Play) -> None:
        for seat, result in self.results.items():
            if result.silent_until and result.silent_until <= play.now:
                result.silent_until = None
                play.note("Your signal is back.", to=(seat,))

    @move
    def report(self, play: Play, words: str) -> None:
        result = self.results.pop(play.seat)
        self.reports += 1
        play.say(words, asked=f"Report: {'success' if result.success else 'failure'}")
        if result.success and result.assisting:
            whom, what = result.assisting
            if (plan := self.plans.get(whom)) and plan.what == what:
                plan.assists += 1
                play.note(f"{self.names[whom]}'s plan is down to difficulty {plan.difficulty}.")
            else:
                play.note(f"The help comes too late for {self.names[whom]}.")

    def stand_down(self, play: Play) -> None:
        self.phase, self.plans = "signing off", {}
        play.scene("Signing off")

    def close_channel(self, play: Play) -> None:
        play.cue(
            "Describe the planet at night, seen from the satellite, as the radio falls quiet.",
            "The satellite drops below the horizon, and the channel fills with static.",
            sentences=2,
        )
        self.end(play, "resolved")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if seat in self.results and (until := self.results[seat].silent_until):
            yield Countdown("No signal", until)
        if self.plans:
            plans = [
                Item(f"{self.names[who]}: {task.what}", f"difficulty {task.difficulty}")
                for who, task in self.plans.items()
            ]
            yield Listing("Plans", plans)
        yield Map("The planet", WIDTH, HEIGHT, self.marks)
        if self.bases:
            yield Sheet("Bases", {self.names[who]: base.description for who, base in self.bases.items()})
        if self.phase == "emergency":
            yield Sheet("The emergency", {"Whose": self.names[self.stricken], "Timescale": TIMESCALES[self.timescale]})
