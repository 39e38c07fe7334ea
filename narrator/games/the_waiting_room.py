"""The Waiting Room, Your Partner is in Surgery, by Natalie Ash: three letters, written against a slow clock."""

from collections.abc import Iterator
from typing import Literal

from narrator.core import (
    Countdown,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Refused,
    Role,
    Seat,
    Secret,
    Sheet,
    Text,
    Widget,
    counted,
    move,
    pieces,
)
from narrator.core.fields import tidy

WAITER = "writer"
MINUTE, HOUR = 60, 3600
LONGEST_LETTER = 100_000
SHORTEST_SECRET = 20
"""The hospital might well say a few of the letter's words by chance."""

Stretch = Literal["arriving", "praise", "dreams", "worry", "annoyance", "spite", "blank", "love", "door"]

PARTNERS = ("Sam", "Marguerite", "Dev", "Jo", "Anselm")
PROMPTS: dict[Stretch, tuple[str, tuple[str, ...]]] = {
    "praise": ("Write to your partner about what is best in them.", (
        "You talk to every dog we pass, and you wait for the answer.",
        "You have never once made me feel stupid for being frightened.",
    )),
    "dreams": ("Write about the future that you hope for.", (
        "I want the house with the bad roof. I want to argue with you about where the pear tree goes.",
        "Next summer we will take the slow train north and get off wherever it looks green.",
    )),
    "worry": (
        "What is taking so long? Did they need blood? Do you know their blood group, or your own? "
        "If you offered yours, would it save them or poison them?",
        ("I know your shoe size and your first pet. How can I not know your blood group?",
         "They can have all of mine. I keep thinking it would be the wrong kind."),
    ),
    "annoyance": ("Nobody is perfect. Which of their habits irritate you? Have you written since the news?", (
        "You leave one spoonful in the jar so that you never have to wash it.",
        "You finish my stories, and you get the endings wrong.",
    )),
    "spite": (
        "Start again. List the small daily ways they let you down, and say what you cannot forgive. Be cruel. "
        "Think about handing this one over.",
        ("You knew for months that something was wrong, and you let me find out from a leaflet.",
         "You say “in a minute” and I have spent years of my life in that minute."),
    ),
    "love": ("One minute. Write about your love. There will not be time to finish.", (
        "All I ever meant to say is that when you come into a room I",
        "I love you, and the thing I have never told you is",
    )),
}  # fmt: skip
LETTERS: dict[Stretch, str] = {"spite": "The second letter", "love": "The last letter", "door": "The last letter"}


class TheWaitingRoom(Game):
    slug = "the-waiting-room"
    roles = (Role(WAITER, "The one who waits"),)
    endings = {"delivered": "You hand over the unfinished letter.", "discarded": "You go in with empty hands."}
    timed = True
    runs_while_closed = True

    stretch: Stretch = "arriving"
    partner: str = ""
    arrived: float = 0
    until: float | None = None
    """When this stretch ends."""
    expected: float = 0
    """The time that the hospital last gave."""
    letter: list[str] = []
    copied: str = ""
    """Unsent words that a deadline has taken. They stay in the writer's text box, and must not count twice."""
    missed_surgeon: bool = False
    pen_down: bool = False
    """An AI seat writes once for each prompt, and then waits."""

    def begin(self, play: Play) -> None:
        play.note("The doors to the operating theatre swing shut.")

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if self.stretch == "arriving":
            name = Line("Their name", PARTNERS, most=60)
            yield Offer(
                self.sit_down, "Who is in surgery?", {"partner": name}, help="The clock starts now.", setup=True
            )
        elif self.stretch == "door":
            yield Offer(
                self.deliver,
                "Deliver the letter",
                says=("I give them the letter", "deliver it", "I hand it over"),
                final=True,
            )
            yield Offer(
                self.discard,
                "Discard the letter",
                says=("I throw it away", "discard it", "I drop it in the bin"),
                final=True,
            )
        else:
            if self.stretch in PROMPTS:
                prompt, examples = PROMPTS[self.stretch]
                words = {"words": Text("Your letter", examples)}
                yield Offer(self.write, "Write", words, help=prompt, due=not self.pen_down, says=examples)
            looking = ("I check the time", "what time is it?", "how long has it been?")
            yield Offer(self.check_time, "Check the time", due=False, says=looking)
            if self.stretch in ("dreams", "worry") and not self.missed_surgeon:
                leaving = ("I leave the room", "I go for a coffee", "I step outside for some air")
                yield Offer(
                    self.step_out,
                    "Leave the room",
                    help="You will miss the surgeon.",
                    due=False,
                    says=leaving,
                    final=True,
                )

    @move
    def sit_down(self, play: Play, partner: str) -> None:
        self.partner, self.arrived, self.expected = partner, play.now, play.now + HOUR
        play.scene("The first hour")
        play.fact(f"{self.names[WAITER]}'s partner, {partner}, is in surgery. It should take about an hour.")
        play.cue(
            "Describe a hospital waiting room: the chairs, the light and the clock on the wall.",
            "The chairs are bolted together, and the clock is very loud.",
            topic="the room itself",
            sentences=2,
        )
        self.enter(play, "praise", self.expected)

    @move
    def write(self, play: Play, words: str) -> None:
        if sum(map(len, self.letter)) + len(words) > LONGEST_LETTER:
            raise Refused(f"The paper is full: a letter holds {LONGEST_LETTER:,} characters.")
        self.add(play, words)
        self.copied, self.pen_down = "", play.by_ai

    def add(self, play: Play, typed: str) -> None:
        if words := typed.removeprefix(self.copied).strip():
            self.letter.append(words)
            play.say(words, seat=WAITER, to=(WAITER,))

    @move
    def check_time(self, play: Play) -> None:
        hours, minutes = divmod(int(play.now - self.arrived) // MINUTE, 60)
        play.note(f"You have been here for {counted(hours, 'hour')} and {counted(minutes, 'minute')}.")

    @move
    def step_out(self, play: Play) -> None:
        self.missed_surgeon = True
        play.note("You walk to the end of the corridor and back. Someone has taken your chair.")

    @property
    def in_real_time(self) -> bool:
        return self.stretch in ("blank", "love")

    def deadline(self) -> float | None:
        return self.until

    def expire(self, play: Play) -> None:
        if draft := tidy(play.drafts.get(WAITER, ""), lines=True)[: Text.most]:
            if self.stretch in PROMPTS:
                self.add(play, draft)
            self.copied = draft
        match self.stretch:
            case "praise":
                self.run_long(play)
            case "dreams":
                self.enter(play, "worry", self.expected)
            case "worry":
                self.bring_news(play)
            case "annoyance":
                self.letter = []
                play.note("You rip the letter into scraps, and drop them in the bin.")
                self.enter(play, "spite", self.expected - 5 * MINUTE)
            case "spite":
                self.letter = []
                play.note("Five minutes left, and they pass in real time. You throw that letter away.")
                self.enter(play, "blank", self.expected - MINUTE)
            case "blank":
                self.enter(play, "love", self.expected)
            case "love":
                play.scene("The door")
                play.note(
                    f"A nurse calls your name, and leads you to {self.partner}'s room. The letter is in your hand."
                )
                self.enter(play, "door", None)

    def enter(self, play: Play, stretch: Stretch, until: float | None) -> None:
        self.stretch, self.until, self.pen_down = stretch, until, False
        if stretch in PROMPTS:
            play.note(PROMPTS[stretch][0])

    def wait_longer(self, play: Play, why: str, sides: int) -> None:
        hours = play.chance.roll(sides)
        self.expected = play.now + hours * HOUR
        play.show(why, pieces.dice([hours], sides), counted(hours, "more hour"))

    def run_long(self, play: Play) -> None:
        play.scene("Running long")
        self.wait_longer(play, "The delay", 6)
        play.cue(
            "Describe a receptionist crossing the waiting room to say only that the operation is running long.",
            "“They are running a little long,” says the receptionist. She does not know why.",
            sentences=2,
        )
        self.enter(play, "dreams", (play.now + self.expected) / 2)

    def bring_news(self, play: Play) -> None:
        play.scene("News")
        self.wait_longer(play, "Until you may visit", 3)
        messenger = (
            "The surgeon has been and gone. A receptionist" if self.missed_surgeon else "The surgeon comes out and"
        )
        news = f"{messenger} says that all went well, and that {self.partner} cannot be seen just yet."
        play.note(news)
        play.cue(
            "The waiting room after good news. Describe one small sound in it.", "The drinks machine hums.", sentences=1
        )
        self.enter(play, "annoyance", play.now + 15 * MINUTE)

    @move
    def deliver(self, play: Play) -> None:
        if self.letter:
            play.say("\n".join(self.letter), asked="The unfinished letter")
        self.go_in(play, "delivered")

    @move
    def discard(self, play: Play) -> None:
        self.letter = []
        self.go_in(play, "discarded")

    def go_in(self, play: Play, ending: str) -> None:
        play.cue(
            f"Describe a quiet recovery room, where {self.partner} is safe and just waking.",
            f"The door opens. {self.partner} is just waking.",
            sentences=2,
        )
        self.end(play, ending)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.partner:
            yield Sheet(self.names[WAITER], {"Waiting for": self.partner})
        if self.until is not None:
            in_surgery = self.stretch in ("praise", "dreams", "worry")
            yield Countdown("Until there is news" if in_surgery else "Until you may go in", self.expected)
        if self.letter and seat == WAITER:
            yield Listing(LETTERS.get(self.stretch, "The first letter"), [*map(Item, self.letter)], look="document")

    def secrets(self) -> Iterator[Secret]:
        if self.ending is None:
            yield from (Secret(words, [WAITER]) for words in self.letter if len(words) >= SHORTEST_SECRET)
