"""You Had a Time Machine, by Michael Blatherwick: future you left clues in whatever happens to be lying around."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Question,
    Refused,
    Role,
    Seat,
    Sheet,
    Tally,
    Track,
    Vote,
    Widget,
    each,
    move,
    pieces,
)
from narrator.core.words import same_words

END = Question("end", "What went wrong at the end?", (
    "The machine under the university was switched on, and the sky came apart.",
    "Something answered the radio telescope, and the whole city walked into the sea.",
    "The cure was released a day early, and everybody forgot everybody.",
))  # fmt: skip
OBJECT = Question("object", "What do you pick up, and what is on it?", (
    "A cereal box that says “Start your day the right way”.",
    "A paperback with a lighthouse on the cover and its last page missing.",
    "A tin of soup marked “Do not boil”.",
    "A film whose case shows two sisters, back to back.",
    "A bus ticket stamped “Not valid for return”.",
    "A mug that says “World's okayest uncle”.",
    "A box of matches: “Strike away from the body”.",
    "A seed packet that says “Sow thinly, after the last frost”.",
    "A jigsaw of a bridge, “1,000 pieces, ages 9 and up”.",
    "A bottle of shampoo that says “Rinse and repeat”.",
), help="Choose a real object near you, and look it over. Future you knew that you would.")  # fmt: skip
MEANINGS = (
    "Look at the wording. That is exactly how I would warn myself to slow down.",
    "It is about things that come in pairs. We have only seen half of this.",
    "Nobody would design it that way by accident. The obvious answer is the trap.",
    "The small print is the message. It is the person we overlooked.",
    "It is something you use once and throw away. We have to give something up.",
)


@dataclass(frozen=True)
class Crossroads:
    """Examples for one decision, from the first stirrings to the last minute."""

    matters: tuple[str, ...]
    firsts: tuple[str, ...]
    seconds: tuple[str, ...]


CROSSROADS = (
    Crossroads(
        ("Where do we start looking?", "We have time to search only one place. Which?"),
        ("Break into the laboratory", "Search the records office"),
        ("Go to the professor's house", "Try the old ferry terminal"),
    ),
    Crossroads(
        ("A stranger says that she knows what is coming. What do we do?", "A woman is following us. What now?"),
        ("Tell her everything", "Offer her a deal"),
        ("Give her the slip", "Feed her a false story"),
    ),
    Crossroads(
        ("We have found the plans. What do we do with them?", "We finally have proof. Who gets it?"),
        ("Go to the newspapers", "Go to the police"),
        ("Confront the director ourselves", "Hide it all and wait"),
    ),
    Crossroads(
        ("The roads are closed. How do we get there?", "There are guards at the gate. How do we get in?"),
        ("Take the storm drains", "Go across the rooftops"),
        ("Borrow an ambulance", "Let ourselves be arrested"),
    ),
    Crossroads(
        ("This is the room where it all went wrong. What do we do?", "One minute is left. How do we stop it?"),
        ("Cut the power", "Smash the controls"),
        ("Talk the director down", "Do nothing at all, this time"),
    ),
)
DECISIONS = len(CROSSROADS)


class Decision(BaseModel):
    matter: str
    course: str
    went_well: bool


class YouHadATimeMachine(Game):
    slug = "you-had-a-time-machine"
    roles = (Role("traveller", "Traveller", 3, 6),)
    endings = {"fixed": "This time, you fix it.", "failed": "It all goes wrong again. But you have a time machine."}

    phase: Literal["remembering", "facing", "looking", "reading", "voting", "tied"] = "remembering"
    answers: Answers = Answers()
    matter: str = ""
    courses: list[str] = []
    vote: Vote = Vote()
    decisions: list[Decision] = []

    def begin(self, play: Play) -> None:
        play.scene("The first time")
        play.note("You failed to stop the end. So future you went back, and hid clues in the things around you.")

    @property
    def reader(self) -> Seat:
        return self.players[len(self.decisions) % len(self.players)]

    def offers(self, seat: Seat) -> Iterator[Offer]:
        examples = CROSSROADS[len(self.decisions)]
        match self.phase:
            case "remembering":
                yield from self.answers.offers(seat, [(self.reader, END)], self.arrive, setup=True)
            case "facing" if seat == self.others(self.reader)[-1]:
                hint = "Say what choice the group has come to, as the end draws nearer."
                yield Offer(
                    self.face, "What must you decide?", {"matter": Line("The decision", examples.matters)}, help=hint
                )
            case "looking":
                yield from self.answers.offers(seat, each(self.players, OBJECT), self.compare, together=True)
            case "reading" if seat == self.reader:
                fields = {
                    "meaning": Line("What it means", MEANINGS),
                    "first": Line("One course of action", examples.firsts, most=160),
                    "second": Line("Another course", examples.seconds, most=160),
                }
                hint = (
                    f"You picked: {self.answers.of(seat)['object']} Find two different answers in it to: {self.matter}"
                )
                yield Offer(self.read_clue, "Read the clue", fields, help=hint)
            case "voting":
                hint = "The majority is followed. If everyone agrees, it will turn out badly."
                yield from self.vote.offers(seat, "Which course?", self.courses, self.count, weights={}, help=hint)
            case "tied" if seat == self.reader:
                yield Offer(self.break_tie, "Break the tie", {"course": Choice("The course", self.courses, weights={})})

    def arrive(self, play: Play) -> None:
        self.phase = "facing"
        play.fact(f"What went wrong the first time: {self.answers.of(self.reader)['end']}")
        play.scene("This time")
        play.note(f"You have {DECISIONS} decisions, and all must go well. One goes badly if everyone votes alike.")
        play.cue(
            "Describe an ordinary, cluttered living room on a quiet day, shortly before the disaster.",
            "It has not happened yet. Somewhere in this room is a message from yourselves.",
            topic="near the end",
            sentences=2,
        )

    @move
    def face(self, play: Play, matter: str) -> None:
        play.say(matter)
        self.phase, self.matter = "looking", matter

    def compare(self, play: Play) -> None:
        self.phase = "reading"

    @move
    def read_clue(self, play: Play, meaning: str, first: str, second: str) -> None:
        if same_words(first, second):
            raise Refused("Give two different courses of action.")
        play.say(meaning)
        play.note(f"{self.names[play.seat]} sees two ways: “{first}” or “{second}”")
        self.phase, self.courses = "voting", [first, second]
        self.vote.open(self.players)

    def count(self, play: Play, tally: Tally) -> None:
        votes = pieces.tokens(f"{self.names[seat]}: {course}" for seat, course in tally.votes.items())
        result = (
            "unanimous" if tally.unanimous else "split, {} to {}".format(*sorted(tally.counts.values(), reverse=True))
        )
        play.show("The vote", votes, result, good=not tally.unanimous)
        if tally.winner:
            self.follow(play, tally.winner, went_well=not tally.unanimous)
        else:
            self.phase = "tied"

    @move
    def break_tie(self, play: Play, course: str) -> None:
        self.follow(play, course, went_well=True)

    def follow(self, play: Play, course: str, *, went_well: bool) -> None:
        self.decisions.append(Decision(matter=self.matter, course=course, went_well=went_well))
        self.phase, self.matter, self.courses = "facing", "", []
        self.answers.forget(OBJECT.key)
        told = f"The friends choose “{course}”, and it {'works' if went_well else 'turns out badly'}."
        play.cue(f"{told} Tell what comes of it.", told, outcome="success" if went_well else "failure", sentences=2)
        if len(self.decisions) < DECISIONS:
            return
        play.scene("The end")
        if all(decision.went_well for decision in self.decisions):
            told = "The moment of the disaster comes, and passes, and nothing goes wrong."
            play.cue(f"{told} Describe the ordinary morning after.", told, outcome="success")
            self.end(play, "fixed", self.players)
        else:
            told = "An earlier mistake catches up with the friends, and the disaster happens again."
            play.cue(f"{told} Describe it, and the time machine waiting.", told, outcome="failure")
            self.end(play, "failed")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        for end in self.answers.to(END.key).values():
            yield Sheet("Last time", {"The end": end})
        yield Track("Decisions made", len(self.decisions), DECISIONS)
        timeline = [Item(past.course, "went well" if past.went_well else "went badly") for past in self.decisions]
        if timeline := timeline + [Item(self.matter, current=True)] * bool(self.matter):
            yield Listing("This time", timeline)
        if objects := self.answers.to(OBJECT.key):
            yield Sheet("Clues in hand", {self.names[holder]: thing for holder, thing in objects.items()})
