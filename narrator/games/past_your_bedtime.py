"""Past Your Bedtime, by Tim Howes: a story that the child interrupts until they are too sleepy to go on."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from narrator.core import Allocation, Choice, Game, Line, Offer, Play, Role, Seat, Sheet, Track, Widget, move

CHILD, PARENT = "child", "parent"
POINTS = 10
ASLEEP_AT = 6
WIDE_AWAKE_AT = 4
GENTLE = "Keep it kind, and fit for a small child."

STATS = {
    "pragmatism": "Make the story more sensible",
    "imagination": "Make the story more magical",
    "adventure": "Make the story more daring",
    "safety": "Make the story safe and snug",
}
INTERRUPTIONS = {
    "pragmatism": (
        "Wait. They have to pack sandwiches first, or they'll get hungry.",
        "That's silly. They should just ask somebody the way.",
        "No, they can't go yet. They haven't got their boots on.",
    ),
    "imagination": (
        "No, actually they can fly, but only when they hiccup.",
        "And then it rains marshmallows, and everything turns purple.",
        "And the moon comes down to help, and it's really a big round cat.",
    ),
    "adventure": (
        "And then they find a secret tunnel and slide all the way down!",
        "No, they climb right to the very top, and there's a treasure map!",
        "And they jump on a giant goose and race the wind!",
    ),
    "safety": (
        "But nobody is really lost, because their mum is just round the corner.",
        "No, it isn't dark there. There's a night light in every corner.",
        "And they all hold hands, and everyone gets a blanket.",
    ),
}
SETTINGS = (
    "A castle made of pillows, on top of a cloud.",
    "The bottom of the sea, where the fish go to school.",
    "A forest where every tree has a little front door.",
    "A train that goes to the moon.",
)
HEROES = (
    "Once upon a time there was a hedgehog called Button, who had lost one red mitten.",
    "Once upon a time there was a very small dragon called Pip, who could only breathe bubbles.",
    "Once upon a time there was a bear called Marmalade, who had a parcel to deliver.",
)
PASSAGES = (
    "Quite right. So off they went, pit-a-pat, until they came to a little blue gate.",
    "Just then they met an old tortoise with a lantern, who asked if they would like some company.",
    "They looked high and they looked low, and what should they find but a trail of silver crumbs.",
    "By and by the stars came out, one at a time, and somebody began to hum.",
    "They sat down to rest, and shared a bun so that everyone had a piece with a currant in it.",
    "Round the next corner was a round window, and in the window was a warm yellow light.",
)
LAST_WORDS = (
    "And so they came home, and curled up with one hand under their cheek, just as you have.",
    "And the rest of the adventure tiptoed away to wait for tomorrow. Goodnight, little one.",
)


class PastYourBedtime(Game):
    slug = "past-your-bedtime"
    roles = (Role(CHILD, "Child"), Role(PARENT, "Parent"))
    endings = {"asleep": "The child is fast asleep.", "awake": "The child is far too bouncy for bed."}

    phase: Literal["sharing", "choosing", "beginning", "listening", "telling", "finishing"] = "sharing"
    stats: dict[str, int] = {}
    setting: str = ""
    sleepy: int = 0
    awake: int = 0
    may_stir: bool = False
    """The latest part of the story has not yet been called too scary, exciting or boring."""

    def begin(self, play: Play) -> None:
        play.scene("Tucking in")

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "sharing" if seat == CHILD:
                stats = Allocation("Your points", list(STATS), POINTS)
                hint = "Each point lets you take over the story once, in that spirit."
                yield Offer(self.share_points, "Share out your points", {"stats": stats}, help=hint, setup=True)
            case "choosing" if seat == CHILD:
                fields = {"setting": Line("The setting", SETTINGS)}
                yield Offer(self.choose_setting, "Where does the story happen?", fields, help=GENTLE, setup=True)
            case "beginning" if seat == PARENT:
                hint = f"Introduce the main character of a bedtime story, set here: {self.setting} {GENTLE}"
                yield Offer(self.tell, "Begin the story", {"words": Line("The story", HEROES, most=2000)}, help=hint)
            case "telling" if seat == PARENT:
                hint = f"Tell the next little bit. Whatever the child changed is true now. {GENTLE}"
                words = Line("The story", PASSAGES, most=2000)
                yield Offer(self.tell, "Go on with the story", {"words": words}, help=hint, says=PASSAGES)
                yield from self.stirring(weight=0.05)
            case "telling":
                yield from self.interruptions(due=False)
            case "listening" if seat == CHILD:
                says = ("and then what?", "ooh, and after that?", "go on", "keep going", "what happens next?")
                yield Offer(self.listen, "Keep listening", weight=1, says=says)
                yield from self.interruptions(due=True)
                yield from self.stirring(weight=0.5)
            case "finishing" if seat == PARENT:
                hint = "Your child is asleep. Watch them a moment, and end the story softly, in a line or two."
                yield Offer(self.finish, "Finish the story", {"words": Line("The ending", LAST_WORDS)}, help=hint)

    def interruptions(self, *, due: bool) -> Iterator[Offer]:
        for stat, points in self.stats.items():
            if points:
                yield Offer(
                    partial(self.interrupt, stat=stat),
                    f"Interrupt with {stat}",
                    {"words": Line("What really happens", INTERRUPTIONS[stat])},
                    help=f"{STATS[stat]}, changing anything you like. One point moves to Sleepy. {GENTLE}",
                    due=due,
                    weight=3 * points / sum(self.stats.values()) if due else 0,
                    says=INTERRUPTIONS[stat],
                )

    def stirring(self, weight: float) -> Iterator[Offer]:
        if self.may_stir:
            yield Offer(
                self.stir,
                "Too much for bedtime",
                {"too": Choice("That part was too", ("scary", "exciting", "boring"), weights={"scary": 0.2})},
                help="Awake goes up by one, and Sleepy down by one.",
                due=False,
                weight=weight,
                says=("that's too scary!", "this is boring", "that's so exciting, I can't lie still"),
            )

    @move
    def share_points(self, play: Play, stats: dict[str, int]) -> None:
        self.phase, self.stats = "choosing", stats

    @move
    def choose_setting(self, play: Play, setting: str) -> None:
        self.phase, self.setting = "beginning", setting
        play.fact(f"{self.names[CHILD]} wants the story to happen here: {setting}")
        play.cue(
            "It is bedtime. Describe the snug bedroom: the lamp, the blanket and the hush.",
            "The lamp is low and the blanket is tucked in. It is time for a story.",
            topic="the bedroom",
            sentences=2,
        )

    @move
    def tell(self, play: Play, words: str) -> None:
        play.say(words)
        self.phase, self.may_stir = "listening", True

    @move
    def listen(self, play: Play) -> None:
        self.phase, self.may_stir = "telling", False

    @move
    def interrupt(self, play: Play, stat: str, words: str) -> None:
        self.stats[stat] -= 1
        self.sleepy += 1
        play.say(words)
        self.phase, self.may_stir = "telling", True
        if self.sleepy < ASLEEP_AT:
            play.note(f"{self.names[CHILD]} yawns. A point of {stat} moves to Sleepy.")
            return
        self.phase = "finishing"
        play.note(f"{self.names[CHILD]} trails off, and is asleep.")

    @move
    def stir(self, play: Play, too: str) -> None:
        self.awake += 1
        self.sleepy = max(0, self.sleepy - 1)
        self.phase, self.may_stir = "telling", False
        play.note(f"That was too {too}. {self.names[CHILD]} sits up, a little more awake.")
        if self.awake == WIDE_AWAKE_AT:
            play.cue(
                "The child is wide awake, and the story must wait. Describe the happy muddle of pillows and blankets.",
                "The pillows are on the floor and the bed is a trampoline. The story will have to wait.",
                sentences=2,
            )
            self.end(play, "awake")

    @move
    def finish(self, play: Play, words: str) -> None:
        play.say(words)
        play.cue(
            "The story is over and the child is peacefully asleep. Describe the quiet bedroom.",
            "The lamp clicks off, and the door is left open just a crack.",
            topic="the bedroom",
            sentences=2,
        )
        self.end(play, "asleep", self.players)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        yield Track("Sleepy", self.sleepy, ASLEEP_AT)
        yield Track("Awake", self.awake, WIDE_AWAKE_AT)
        if self.setting:
            yield Sheet("The story", {"Setting": self.setting})
        if self.stats:
            yield Sheet(self.names[CHILD], {stat.title(): points for stat, points in self.stats.items()})
