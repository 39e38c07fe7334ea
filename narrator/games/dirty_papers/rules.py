"""The days of the dig: Finds, interpretations and judgements."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Agreement,
    Answers,
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Role,
    Seat,
    Sheet,
    Tally,
    Vote,
    Widget,
    counted,
    each,
    move,
    pieces,
)
from narrator.games.dirty_papers.site import FINDS, JUDGEMENTS, READINGS, SIGHTS, SITE

PROFESSOR = "professor"
TURNING_POINT = 3
CONTRADICTS = {"no": "no: both could be true", "yes": "yes: they cannot both be true"}
RESTLESS = 0.0001
"""The weight of leaving early. At 0, random play would try it on a whim in nearly every dig."""


class Interpretation(BaseModel):
    text: str
    hands: list[Seat]
    """Its author, then whoever crossed it out, then whoever rewrote it, and so on up the ranks."""

    @property
    def stands(self) -> bool:
        return len(self.hands) % 2 == 1

    @property
    def writers(self) -> list[Seat]:
        return self.hands[::2]


class Find(BaseModel):
    day: int
    text: str
    finder: Seat
    interpretations: list[Interpretation] = []


class Judgement(BaseModel):
    text: str
    by: Seat


class DirtyPapers(Game):
    slug = "dirty-papers"
    roles = (Role(PROFESSOR, "The Professor"), Role("archaeologist", "Archaeologist", 2, 5))
    endings = {
        "published": "The dig is over, and the findings go to press.",
        "abandoned": "The team leaves early, and publishes what it has.",
    }

    phase: Literal["arriving", "resting", "describing", "interpreting", "reviewing", "looking", "judging"] = "arriving"
    answers: Answers = Answers()
    day: int = 0
    progress: int = 1
    turned: bool = False
    queue: list[Seat] = []
    finds: list[Find] = []
    judgements: list[Judgement] = []
    open_to_challenge: bool = False
    contradicted: int = 0
    """Which earlier judgement the latest is said to contradict."""
    challenge: Vote = Vote()
    leaving: Agreement = Agreement()

    def begin(self, play: Play) -> None:
        play.fact(f"From most senior to least: {', '.join(self.names.values())}.")

    @property
    def todays_finds(self) -> list[Find]:
        return [find for find in self.finds if find.day == self.day]

    @property
    def readings(self) -> dict[str, Interpretation]:
        """Today's interpretations, each under a label that tells it apart."""
        return {
            f"Find {number}, {self.names[reading.hands[0]]}: {reading.text}": reading
            for number, find in enumerate(self.todays_finds, 1)
            for reading in find.interpretations
        }

    def within_reach(self, seat: Seat, *, standing: bool) -> list[str]:
        juniors = self.players[self.players.index(seat) + 1 :]
        return [label for label, each in self.readings.items() if each.stands == standing and each.hands[-1] in juniors]

    def uninterpreted(self, seat: Seat) -> Find | None:
        return next(
            (find for find in self.todays_finds if all(each.hands[0] != seat for each in find.interpretations)), None
        )

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if self.challenge.seats:
            earlier, latest = self.judgements[self.contradicted], self.judgements[-1]
            matter = f"First: “{earlier.text}” Second: “{latest.text}”"
            question = "Does the second contradict the first?"
            for ballot in self.challenge.offers(seat, question, CONTRADICTS, then=self.settle, help=matter):
                yield replace(ballot, ruling=question)
            return
        yield from self.work(seat)
        if self.open_to_challenge and seat != self.judgements[-1].by:
            record = {str(number): each.text for number, each in enumerate(self.judgements[:-1])}
            earlier_one = {"earlier": Choice("It contradicts", record)}
            says = ("that contradicts what we said", "objection", "that can't be right")
            hint = self.judgements[-1].text
            yield Offer(self.dispute, "Call it a contradiction", earlier_one, help=hint, due=False, says=says)
        if self.judgements and self.progress:
            says = ("let's end the dig early", "the money has run out", "let's go home")
            team = self.named(self.players)
            yield from self.leaving.offers(seat, team, "Strike camp early", self.publish, weight=RESTLESS, says=says)

    def work(self, seat: Seat) -> Iterator[Offer]:
        next_up = self.queue[:1] == [seat]
        match self.phase:
            case "arriving":
                yield from self.answers.offers(
                    seat, each(self.players, *SITE), then=self.arrive, together=True, setup=True
                )
            case "resting" if seat == PROFESSOR and self.progress:
                hint = f"Roll {counted(self.progress, 'die', 'dice')}. Each even number is a Find."
                yield Offer(
                    self.dig,
                    f"Begin day {self.day + 1}",
                    help=hint,
                    says=("let's dig", "next day", "start digging", "I roll"),
                )
            case "resting" if seat == PROFESSOR:
                yield Offer(
                    self.publish,
                    "Close the dig",
                    says=("we are done here", "pack up the camp", "time to publish"),
                    final=True,
                )
            case "describing" if next_up:
                text = {"text": Line("The Find", unused(FINDS, self.finds), most=200)}
                yield Offer(self.describe, "Describe a Find", text, help="Say what it is, not what it means.")
            case "interpreting" if find := self.uninterpreted(seat):
                text = {"text": Line("Your interpretation", unused(READINGS, find.interpretations), most=200)}
                yield Offer(self.interpret, "Interpret the Find", text, help=f"What was this for? {find.text}")
            case "reviewing" if next_up:
                if standing := self.within_reach(seat, standing=True):
                    reading = {"reading": Choice("Interpretation", standing, weights={})}
                    says = ("nonsense, cross that out", "strike it")
                    hint = "It will not count in its author's tally."
                    yield Offer(self.cross_out, "Cross one out", reading, help=hint, weight=1, says=says)
                if struck := self.within_reach(seat, standing=False):
                    reading = {"reading": Choice("Interpretation", struck, weights={})}
                    hint = "It will count for you as well as its author."
                    yield Offer(
                        self.rewrite, "Rewrite one", reading, help=hint, weight=2, says=("put that back", "restore it")
                    )
                yield Offer(
                    self.initial, "Let the rest stand", weight=1, says=("pass", "no changes", "I am done"), passes=True
                )
            case "looking" if next_up:
                hint = "Add one detail of the landscape, the ruins or the camp."
                yield Offer(self.look_around, "Look around", {"text": Line("What you notice", SIGHTS)}, help=hint)
            case "judging" if next_up:
                text = {"text": Line("Your judgement", unused(JUDGEMENTS, self.judgements), most=200)}
                record = " ".join(f"“{each.text}”" for each in self.judgements[-4:])
                hint = "Say what they were like, going by the Finds." + (record and f" Keep to the record: {record}")
                yield Offer(self.judge, "Judge the people who lived here", text, help=hint)

    def arrive(self, play: Play) -> None:
        self.phase = "resting"
        play.cue(
            "Describe first light on ancient ruins, with an archaeologists' camp beside them.",
            "The pegs are in and the string is taut. The ruins wait.",
            topic="the site",
            sentences=2,
        )

    @move
    def dig(self, play: Play) -> None:
        self.day, self.open_to_challenge = self.day + 1, False
        play.scene(f"Day {self.day}")
        rolls = play.chance.dice(self.progress)
        found = sum(roll % 2 == 0 for roll in rolls)
        if self.turned:
            self.progress -= found
        elif found < TURNING_POINT:
            self.progress += found
        play.show(
            "The dig",
            pieces.dice(rolls),
            f"{found} even: {counted(found, 'Find')}, Progress {self.progress}",
            good=found > 0,
        )
        if found >= TURNING_POINT and not self.turned:
            self.turned = True
            play.note("The turning point. From tomorrow, each Find costs 1 Progress.")
            play.cue(
                "Describe a change in the weather over the ruins: the digging season is turning.",
                "There will not be another day like this. The wind has changed.",
                sentences=2,
            )
        self.phase, self.queue = "describing", (self.players * found)[:found]
        self.move_on(play)

    @move
    def describe(self, play: Play, text: str) -> None:
        self.finds.append(Find(day=self.day, text=text, finder=self.queue.pop(0)))
        play.say(text, asked="A Find")
        self.move_on(play)

    @move
    def interpret(self, play: Play, text: str) -> None:
        find = self.uninterpreted(play.seat)
        assert find is not None
        find.interpretations.append(Interpretation(text=text, hands=[play.seat]))
        play.say(text, asked=find.text)
        self.move_on(play)

    @move
    def cross_out(self, play: Play, reading: str) -> None:
        self.mark(play, self.readings[reading], "crosses out")

    @move
    def rewrite(self, play: Play, reading: str) -> None:
        self.mark(play, self.readings[reading], "rewrites")

    def mark(self, play: Play, reading: Interpretation, verb: str) -> None:
        reading.hands.append(play.seat)
        play.note(f"{self.names[play.seat]} {verb} {self.names[reading.hands[0]]}'s “{reading.text}”")
        self.move_on(play)

    @move
    def initial(self, play: Play) -> None:
        self.queue.pop(0)
        self.move_on(play)

    @move
    def look_around(self, play: Play, text: str) -> None:
        play.say(text)
        self.queue.pop(0)
        self.move_on(play)

    @move
    def judge(self, play: Play, text: str) -> None:
        self.open_to_challenge = bool(self.judgements)
        self.judgements.append(Judgement(text=text, by=self.queue.pop(0)))
        play.say(text, asked="A judgement")
        self.move_on(play)

    def move_on(self, play: Play) -> None:
        """Go through the steps of the day, as far as the next one that needs a player."""
        if self.phase == "describing" and not self.queue:
            self.phase = "interpreting"
        if self.phase == "interpreting" and not any(map(self.uninterpreted, self.players)):
            self.phase, self.queue = "reviewing", self.players[::-1]
        if self.phase == "reviewing":
            while self.queue and not any(self.within_reach(self.queue[0], standing=state) for state in (True, False)):
                self.queue.pop(0)
            if not self.queue:
                described = Counter(find.finder for find in self.todays_finds)
                self.phase = "looking"
                self.queue = [seat for seat in self.players if described[seat] < max(1, described[PROFESSOR])]
        if self.phase == "looking" and not self.queue:
            tally = Counter(seat for each in self.readings.values() if each.stands for seat in each.writers)
            self.phase = "judging"
            if self.todays_finds:
                self.queue = sorted(self.players, key=lambda seat: -tally[seat])
                play.note(f"The tally: {', '.join(f'{self.names[seat]} {tally[seat]}' for seat in self.queue)}.")
        if self.phase == "judging" and not self.queue:
            self.phase = "resting"

    @move
    def dispute(self, play: Play, earlier: str) -> None:
        self.open_to_challenge, self.contradicted = False, int(earlier)
        self.challenge.open(self.players)
        play.note(f"{self.names[play.seat]} says that this contradicts “{self.judgements[int(earlier)].text}”")

    def settle(self, play: Play, tally: Tally) -> None:
        withdrawn = tally.winner == "yes"
        play.show("A contradiction?", pieces.tokens(tally.votes.values()), "withdrawn" if withdrawn else "it stands")
        if withdrawn:
            self.phase = "judging"
            self.queue.insert(0, self.judgements.pop().by)

    @move
    def publish(self, play: Play) -> None:
        play.note(f"The report has {self.names[PROFESSOR]}'s name on the cover.")
        play.cue(
            "Describe the ruins, empty again now that the archaeologists have packed up and gone.",
            "The trenches are filled in, and the goats come back.",
            sentences=2,
        )
        self.end(play, "abandoned" if self.progress else "published")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        progress = f"{self.progress}, falling" if self.turned else self.progress
        yield Sheet(
            "The dig", {"Day": max(1, self.day), "Progress": progress, "Seniority": " > ".join(self.names.values())}
        )
        for find in self.todays_finds:
            yield Listing(
                find.text,
                [
                    Item(each.text, ", ".join(self.names[writer] for writer in each.writers), struck=not each.stands)
                    for each in find.interpretations
                ],
            )
        if self.judgements:
            items = [Item(judgement.text, self.names[judgement.by]) for judgement in self.judgements]
            yield Listing("The people who lived here", items, look="document")
        if earlier := [find for find in self.finds if find.day < self.day]:
            yield Listing(
                "Earlier Finds",
                [
                    Item(find.text, " / ".join(each.text for each in find.interpretations if each.stands))
                    for find in earlier
                ],
            )


def unused(examples: Sequence[str], written: Sequence[Find | Interpretation | Judgement]) -> Sequence[str]:
    return [example for example in examples if all(each.text != example for each in written)] or examples
