"""Playing the scenes: conflicts, stakes and pulses."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Agreement,
    Answers,
    Choice,
    Game,
    Likeness,
    Line,
    Number,
    Offer,
    Play,
    Role,
    Seat,
    Sheet,
    Widget,
    each,
    move,
    pieces,
)
from narrator.games.sustenance_and_sustainability.lines import CONFLICTS, DEEDS, DETAILS, LEGACY, STAKES, TYPICAL_DEEDS

LOWEST_OPPORTUNITY = 5
BLOOD_BONUS = 2
FULL_STORY = 3
"""Scenes before an AI seat thinks of ending."""
DOOMS: dict[str, Literal["zombified", "destroyed"]] = {"tainted": "zombified", "deadly": "destroyed"}


class Vampire(BaseModel):
    details: dict[str, str] = {}
    strengthened: bool = False
    doom: Literal["zombified", "destroyed"] | None = None


class Attempt(BaseModel):
    deed: str
    stakes: str = ""


class SustenanceAndSustainability(Game):
    slug = "sustenance-and-sustainability"
    roles = (Role("vampire", "Vampire", 2, 6),)
    endings = {"endured": "The long night goes on.", "extinct": "The last vampire is gone."}

    phase: Literal["rising", "governing", "remembering"] = "rising"
    vampires: dict[Seat, Vampire] = {}
    storyteller: Seat = ""
    scene: int = 0
    conflicts: list[str] = []
    attempts: dict[Seat, Attempt] = {}
    acted: list[Seat] = []
    enough: Agreement = Agreement()
    answers: Answers = Answers()

    def begin(self, play: Play) -> None:
        self.vampires = {seat: Vampire() for seat in self.players}
        self.storyteller = self.players[-1]

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "rising":
                yield from self.detail_offers(seat)
            case "governing":
                if seat == self.storyteller:
                    yield from self.storyteller_offers()
                elif seat in self.cast:
                    yield from self.vampire_offers(seat)
                if not self.attempts:
                    ripe = seat == self.storyteller and self.all_acted and self.scene >= FULL_STORY
                    says = ("let's end the game", "that's the end of our story")
                    voters = self.named(self.players)
                    yield from self.enough.offers(
                        seat, voters, "End the story", self.look_back, weight=2 * ripe, says=says
                    )
            case "remembering":
                yield from self.answers.offers(seat, each(self.players, LEGACY), then=self.finish)

    def detail_offers(self, seat: Seat) -> Iterator[Offer]:
        given = len(self.vampires[seat].details)
        if given == len(DETAILS):
            return
        subject, sides = DETAILS[given]
        for side, examples in sides.items():
            takers = sum(side in vampire.details for vampire in self.vampires.values())
            yield Offer(
                partial(self.detail, side=side),
                f"Your {subject} {side}",
                {"words": Line("The details", examples, most=200)},
                help="Choose one of the two, and say how.",
                weight=max(0, len(examples) - takers),
                says=examples,
                setup=True,
            )

    def vampire_offers(self, seat: Seat) -> Iterator[Offer]:
        attempt = self.attempts.get(seat)
        if attempt is None:
            deed, due = Line("What you try", DEEDS), seat not in self.acted
            hint = "You are a vampire who needs these people alive. Say what you do about the trouble."
            yield Offer(self.attempt, "Try to survive", {"deed": deed}, help=hint, due=due, says=DEEDS, risky=True)
        elif attempt.stakes:
            hint = f"You need a last digit of {LOWEST_OPPORTUNITY} or more. {STAKES[attempt.stakes].warning}".strip()
            yield Offer(
                self.draw_pulse,
                "Draw a pulse",
                help=hint,
                weight=2,
                says=("roll", "draw it for me", "pick a pulse for me", "give me a random one", "go on"),
            )
            pulse = Number("Beats a minute", 30, 220, likely=range(60, 100))
            says = ("my pulse is 72", "I measured 85 bpm")
            yield Offer(self.take_pulse, "Enter your real pulse", {"pulse": pulse}, help=hint, weight=0, says=says)
            if attempt.stakes in DOOMS:
                yield Offer(self.back_off, "Back off", weight=1, says=("too risky", "I change my mind", "never mind"))

    def storyteller_offers(self) -> Iterator[Offer]:
        if seat := next((seat for seat, attempt in self.attempts.items() if not attempt.stakes), None):
            options = {key: stakes.option for key, stakes in STAKES.items()}
            weights = {key: stakes.likelihood for key, stakes in STAKES.items()}
            deed = self.attempts[seat].deed
            likeness = Likeness(deed, TYPICAL_DEEDS, otherwise="uncertain")
            yield Offer(
                partial(self.rule, seat=seat),
                "What is at stake?",
                {"stakes": Choice("The deed is", options, weights=weights, likeness=likeness)},
                help="Judge the vampire's deed. Most deeds are uncertain.",
                ruling=f"{self.names[seat]} tries: {deed}",
                key=seat,
            )
        elif not self.attempts:
            due = self.all_acted and not self.enough.agreed
            if self.cast:
                worse = ("things get worse", "another problem comes up", "meanwhile, more trouble")
                yield Offer(self.complicate, "Add a conflict", due=due, weight=0.5 * due, says=worse)
            able = [each for each in (*self.others(self.storyteller), self.storyteller) if self.standing != [each]]
            teller = Choice("The next Storyteller", self.named(able), weights=dict.fromkeys(able[1:], 0))
            says = ("end the scene", "next scene", "dawn comes")
            yield Offer(self.close_scene, "Close the scene", {"teller": teller}, due=due, says=says)

    @move
    def detail(self, play: Play, words: str, side: str) -> None:
        details = self.vampires[play.seat].details
        play.say(words, asked=f"Your {DETAILS[len(details)][0]} {side}")
        details[side] = words
        if all(len(vampire.details) == len(DETAILS) for vampire in self.vampires.values()):
            self.phase = "governing"
            self.open_scene(play)

    def open_scene(self, play: Play) -> None:
        self.scene += 1
        play.scene(f"Night {self.scene}, told by {self.names[self.storyteller]}")
        if self.scene == 1:
            play.say("Sundown. Everyone is summoned to an emergency meeting.", seat=self.storyteller)
        self.complicate(play)

    @move
    def complicate(self, play: Play) -> None:
        conflict = play.chance.pick([each for each in CONFLICTS if each not in self.conflicts[-5:]], "conflict")
        self.conflicts.append(conflict)
        self.acted = []
        facts = f"{conflict} Tell how this news reaches the vampires, and how bad it looks."
        play.cue(facts, conflict, topic="the community", speaker=self.storyteller)

    @move
    def attempt(self, play: Play, deed: str) -> None:
        play.say(deed)
        self.attempts[play.seat] = Attempt(deed=deed)

    @move
    def rule(self, play: Play, stakes: str, seat: Seat) -> None:
        self.attempts[seat].stakes = stakes
        if stakes == "certain":
            self.tell(play, seat, f"{self.names[seat]} does it with no trouble.", won=True)
        else:
            play.note(f"{self.names[seat]}'s deed is {STAKES[stakes].option}.")

    @move
    def back_off(self, play: Play) -> None:
        del self.attempts[play.seat]
        play.note(f"{self.names[play.seat]} thinks better of it.")

    @move
    def draw_pulse(self, play: Play) -> None:
        digit = play.chance.pick(range(10), "digit")
        self.resolve(play, digit, shown=str(digit))

    @move
    def take_pulse(self, play: Play, pulse: int) -> None:
        self.resolve(play, pulse % 10, shown=f"{pulse} bpm")

    def resolve(self, play: Play, digit: int, shown: str) -> None:
        name, vampire, stakes = self.names[play.seat], self.vampires[play.seat], self.attempts[play.seat].stakes
        bonus, vampire.strengthened = BLOOD_BONUS * vampire.strengthened, False
        won = digit + bonus >= LOWEST_OPPORTUNITY
        working = f"last digit {digit}" + (f", +{bonus} for blood" if bonus else "")
        play.show(
            f"{name}'s pulse", pieces.tokens([shown]), f"{working}: {'opportunity' if won else 'setback'}", good=won
        )
        if won and stakes == "feeding":
            vampire.strengthened = True
            told = f"{name} drinks human blood, and grows strong."
        elif won:
            told = f"{name} succeeds, and an opportunity opens."
        elif doom := DOOMS.get(stakes):
            vampire.doom = doom
            told = f"{name} fails, and is {doom}."
            play.fact(f"{name} has been {doom}.")
        else:
            told = f"{name} fails, and suffers a setback."
        self.tell(play, play.seat, told, won=won)
        if not self.standing:
            play.cue(
                "No vampire is left. Describe the survivors' first night with nobody to guard them.",
                "The survivors bar the gate themselves, and wait for morning.",
            )
            self.end(play, "extinct")

    def tell(self, play: Play, seat: Seat, told: str, *, won: bool) -> None:
        facts = f"{told} Tell how. The deed was: “{self.attempts.pop(seat).deed}”"
        play.cue(facts, told, outcome="success" if won else "failure", speaker=self.storyteller, sentences=2)
        if seat not in self.acted:
            self.acted.append(seat)

    @move
    def close_scene(self, play: Play, teller: Seat) -> None:
        self.storyteller = teller
        self.open_scene(play)

    def look_back(self, play: Play) -> None:
        self.phase = "remembering"
        play.scene("Years on")

    def finish(self, play: Play) -> None:
        play.cue(
            "Years have passed. Describe one more sunset over the survivors' settlement.",
            "The sun goes down again, and someone lights the lamps along the wall.",
            sentences=2,
        )
        self.end(play, "endured")

    @property
    def standing(self) -> list[Seat]:
        return [seat for seat, vampire in self.vampires.items() if not vampire.doom]

    @property
    def cast(self) -> list[Seat]:
        """The vampires in this scene."""
        return [seat for seat in self.standing if seat != self.storyteller]

    @property
    def all_acted(self) -> bool:
        return set(self.cast) <= set(self.acted)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.phase == "governing":
            yield Sheet(f"Night {self.scene}", {"Storyteller": self.names[self.storyteller]})
        for player, vampire in self.vampires.items():
            details = zip(DETAILS, vampire.details.items(), strict=False)
            rows = {f"{subject.capitalize()} {side}": words for (subject, _), (side, words) in details}
            if state := vampire.doom or ("strengthened by blood" if vampire.strengthened else ""):
                rows["Now"] = state
            if rows:
                yield Sheet(self.names[player], rows)
