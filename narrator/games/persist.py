"""Persist, by Chris Wright: four blows, each costing a talent and a truth. Keep smiling."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Choice,
    Field,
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
    Track,
    Widget,
    move,
)
from narrator.core.words import contains_phrase, fold

LISTED = 5
MOST_LIMITS = 40

DESCRIPTIONS = (
    "A bus driver with a beautifully ironed shirt.", "A florist who took over the family shop.",
    "A junior doctor who cycles everywhere.", "A retired teacher with an allotment.",
    "A wedding singer with a day job.", "A single parent who runs the school raffle.",
)  # fmt: skip
STATES = (
    "Tired, but fine.",
    "Newly in love.",
    "Nearly out of debt.",
    "Waiting for good news.",
    "Busy, and glad of it.",
    "Settled at last.",
)
TRUTHS = (
    "I am a good person; I keep my word; I am loved; I can cope; I am needed",
    "I never lie; I land on my feet; I am a loyal friend; I deserve my luck; I am not my father",
    "I am brave; I forgive easily; I need nobody; I finish things; I belong here",
    "I am patient; I put family first; I am good at my job; I have time; I would never steal",
    "I am kind; I see the best in people; I am in control; I have no regrets; I am strong",
    "I am fair; I am fun to be with; I pay my way; I learn from mistakes; I matter",
)
TALENTS = (
    "cooking; listening; mending things; haggling; telling jokes",
    "singing; budgeting; driving; remembering names; staying calm",
    "gardening; first aid; persuading; running; writing letters",
    "organising; drawing; bluffing; carpentry; making friends",
    "dancing; research; sewing; working nights; apologising",
    "teaching; baking; map reading; saving money; keeping secrets",
)
INTRODUCTIONS = (
    "Hello! Lovely to be here. Things are going really well.", "Hi, everyone. I cannot complain, so I never do.",
    "Good evening! People say I am the one who holds it all together.", "Hello. I have a feeling that this is my year.",
    "Hi! Do not mind me, I am always like this.", "Pleased to meet you all. I brought biscuits.",
)  # fmt: skip
BLOWS = {
    "A problem": ("{}'s hours are cut, with a week's notice.", "{} wakes with a tremor that will not stop."),
    "A crisis": (
        "{}'s landlord sells up, and the locks are changed.",
        "{} is blamed in public for a friend's mistake.",
    ),
    "A disaster": ("A fire takes everything that {} owns.", "{} is badly hurt, and the savings go on getting well."),
    "A calamity": ("The person {} loves most is gone for good.", "A flood takes {}'s whole town, and nobody comes."),
}
RESPONSES = (
    "I do the one thing I am still good at, all night, until it almost helps.",
    "I trade on it for favours from people I used to look down on.",
    "I use it to make sure that nobody can tell anything is wrong.",
    "I throw myself into it, and stop answering the phone.",
)
TELLINGS = (
    "Oh, it has been quite a year! I lost nearly everything I was sure of. But I am still here.",
    "One thing after another, really. I am not who I thought I was. Anyway, how are you?",
    "It all went, bit by bit. I have one thing left that I am good at, and I am fine. I am fine.",
)


class Blow(BaseModel):
    writer: Seat
    event: str
    talent_lost: str
    response: str = ""
    talent_used: str = ""
    truth_lost: str = ""


class Character(BaseModel):
    description: str
    state: str
    truths: list[str]
    talents: list[str]
    blows: list[Blow] = []
    holder: Seat | None = None
    """Who has the sheet, while it is away from its owner."""
    readers: list[Seat] = []

    @property
    def truths_left(self) -> list[str]:
        return [truth for truth in self.truths if all(blow.truth_lost != truth for blow in self.blows)]

    @property
    def talents_left(self) -> list[str]:
        return [talent for talent in self.talents if all(blow.talent_lost != talent for blow in self.blows)]

    @property
    def reeling(self) -> bool:
        return bool(self.blows) and not self.blows[-1].response


class Persist(Game):
    slug = "persist"
    roles = (Role("player", "Player", 2, 6),)
    endings = {"smiling": "You are all still smiling.", "stopped": "The game stops here, and that is all right."}

    phase: Literal["writing", "introducing", "limiting", "enduring", "telling"] = "writing"
    present: list[Seat] = []
    waiting: list[Seat] = []
    """Who has yet to finish this phase or, while enduring, to respond to this event."""
    characters: dict[Seat, Character] = {}
    limits: list[str] = []
    events: int = 0

    def begin(self, play: Play) -> None:
        self.present, self.waiting = self.players, self.players
        play.note("Anyone may leave at any time. Now, smile.")

    @property
    def severity(self) -> str:
        return list(BLOWS)[self.events - 1]

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if seat not in self.present:
            return
        match self.phase:
            case "writing" if seat in self.waiting:
                fields: dict[str, Field] = {
                    "description": Line("Who you are", DESCRIPTIONS),
                    "state": Line("How you are just now", STATES),
                    "truths": Text("Five truths about yourself", TRUTHS, most=600, check=five),
                    "talents": Text("Five talents", TALENTS, most=600, check=five),
                }
                hint = "Put the five on separate lines, or between semicolons."
                yield Offer(self.write_sheet, "Write your sheet", fields, help=hint, setup=True)
            case "introducing" if self.waiting[0] == seat:
                words = {"words": Line("In character", INTRODUCTIONS)}
                yield Offer(self.introduce, "Introduce yourself", words, help="Keep smiling.", setup=True)
            case "limiting" if seat in self.waiting:
                hint = "First, put off limits anything that you need to."
                yield Offer(
                    self.ready,
                    "I am ready",
                    help=hint,
                    setup=True,
                    says=("ready", "nothing is off limits", "no limits"),
                )
            case "enduring":
                yield from self.trials(seat)
            case "telling" if self.waiting[0] == seat:
                yield Offer(
                    self.tell,
                    "Tell your story",
                    {"words": self.within_limits("Your story", TELLINGS)},
                    help="What happened to you, and what did you lose? Keep smiling.",
                )
        if self.phase in ("limiting", "enduring") and len(self.limits) < MOST_LIMITS:
            topic = {"topic": Line("A word or short phrase", ("cancer", "harm to children", "fire"), most=60)}
            limiting = ("please nothing about illness", "that is off limits for me", "I'd like to avoid a topic")
            yield Offer(self.forbid, "Put something off limits", topic, due=False, says=limiting)
        yield Offer(
            self.leave,
            "Leave the game",
            help="You need give no reason.",
            due=False,
            says=("I want to leave the game", "I'm out"),
        )

    def trials(self, seat: Seat) -> Iterator[Offer]:
        for owner, character in self.characters.items():
            if character.holder == seat:
                name = self.names[owner]
                fields: dict[str, Field] = {
                    "event": self.within_limits("What happens", [blow.format(name) for blow in BLOWS[self.severity]]),
                    "talent": Choice("The talent it takes", character.talents_left),
                }
                hint = f"{self.severity} strikes {name}. Write it down, and cross out a talent."
                yield Offer(
                    partial(self.inflict, owner=owner),
                    f"Write on {name}'s sheet",
                    fields,
                    help=hint + self.warning,
                    key=owner,
                )
        if (mine := self.characters[seat]).reeling:
            fields = {
                "talent": Choice("The talent you use", mine.talents_left),
                "response": self.within_limits("How you use it", RESPONSES),
                "truth": Choice("The truth you no longer believe", mine.truths_left),
            }
            yield Offer(self.respond, "Respond", fields, help=f"{mine.blows[-1].event} Keep smiling.{self.warning}")

    @property
    def warning(self) -> str:
        return f" Off limits: {', '.join(self.limits)}." if self.limits else ""

    def within_limits(self, label: str, examples: Sequence[str]) -> Line:
        def crossed(text: str) -> str | None:
            return next((limit for limit in self.limits if contains_phrase(text, limit)), None)

        def must_keep_clear(text: str) -> None:
            if limit := crossed(text):
                raise Refused(f"“{limit}” is off limits at this table.")

        return Line(label, [text for text in examples if not crossed(text)] or ["…"], most=1000, check=must_keep_clear)

    @move
    def write_sheet(self, play: Play, description: str, state: str, truths: str, talents: str) -> None:
        self.characters[play.seat] = Character(
            description=description, state=state, truths=five(truths), talents=five(talents)
        )
        self.done(play)

    @move
    def introduce(self, play: Play, words: str) -> None:
        play.say(words, asked=self.characters[play.seat].description)
        self.done(play)

    @move
    def forbid(self, play: Play, topic: str) -> None:
        if topic not in self.limits:
            self.limits.append(topic)
        play.fact(f"Off limits: {topic}")

    @move
    def ready(self, play: Play) -> None:
        self.done(play)

    def pass_sheet(self, owner: Seat) -> None:
        """To the nearest on the left who has written on it least."""
        character = self.characters[owner]
        writers = [blow.writer for blow in character.blows]
        character.holder = min((seat for seat in self.others(owner) if seat in self.present), key=writers.count)
        character.readers.append(character.holder)

    @move
    def inflict(self, play: Play, owner: Seat, event: str, talent: str) -> None:
        character, both = self.characters[owner], (owner, play.seat)
        character.blows.append(Blow(writer=play.seat, event=event, talent_lost=talent))
        character.holder = None
        play.say(event, asked=f"On {self.names[owner]}'s sheet", to=both)
        play.note(f"{self.names[owner]} loses a talent: {talent}.", to=both)

    @move
    def respond(self, play: Play, talent: str, response: str, truth: str) -> None:
        blow = self.characters[play.seat].blows[-1]
        blow.response, blow.talent_used, blow.truth_lost = response, talent, truth
        play.say(response, asked=f"Using {talent}", to=(play.seat,))
        play.note(f"You cross out “{truth}”.", to=(play.seat,))
        play.note(f"{self.names[play.seat]} is still smiling.")
        self.done(play)

    @move
    def tell(self, play: Play, words: str) -> None:
        play.say(words)
        self.done(play)

    @move
    def leave(self, play: Play) -> None:
        self.present.remove(play.seat)
        self.characters.pop(play.seat, None)
        play.note(f"{self.names[play.seat]} leaves the table.")
        if len(self.present) < 2:
            play.cue(
                "The gathering ends early, and gently. Describe the chairs being pushed back.",
                "The pens are put down. Nobody has to smile now.",
                never=self.limits,
                sentences=1,
            )
            self.end(play, "stopped")
            return
        for owner, character in self.characters.items():
            if character.holder == play.seat:
                self.pass_sheet(owner)
        if play.seat in self.waiting:
            self.done(play)

    def done(self, play: Play) -> None:
        self.waiting.remove(play.seat)
        if self.waiting:
            return
        self.waiting = list(self.present)
        match self.phase:
            case "writing":
                self.phase = "introducing"
            case "introducing":
                self.phase = "limiting"
            case "limiting":
                play.cue(
                    "People sit smiling round a table, with pens and paper. Describe the pleasant room.",
                    "The pens are ready. Everyone is smiling.",
                    topic="the smiling table",
                    never=self.limits,
                    sentences=2,
                )
                self.next_event(play)
            case "enduring" if self.events < len(BLOWS):
                self.next_event(play)
            case "enduring":
                self.phase = "telling"
                play.scene("What you lost")
            case "telling":
                play.cue(
                    "Everyone has told what they lost. Describe the sheets on the table, full of crossings-out.",
                    "The sheets lie on the table, mostly crossed out.",
                    never=self.limits,
                    sentences=2,
                )
                self.end(play, "smiling")

    def next_event(self, play: Play) -> None:
        self.phase, self.events = "enduring", self.events + 1
        play.scene(self.severity)
        for owner in self.present:
            self.pass_sheet(owner)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.phase == "enduring":
            yield Track(self.severity, self.events, len(BLOWS))
        if self.limits:
            yield Listing("Off limits", [*map(Item, self.limits)])
        for owner, character in self.characters.items():
            if self.ending == "smiling" or seat in (owner, character.holder or owner):
                name = self.names[owner]
                rows = {"Who": character.description, "State": character.state}
                for severity, blow in zip(BLOWS, character.blows, strict=False):
                    rows[severity] = f"{blow.event} — {blow.response}" if blow.response else blow.event
                yield Sheet(name, rows)
                yield Listing(
                    f"{name}'s truths",
                    [Item(truth, struck=truth not in character.truths_left) for truth in character.truths],
                )
                yield Listing(
                    f"{name}'s talents",
                    [Item(talent, struck=talent not in character.talents_left) for talent in character.talents],
                )

    def secrets(self) -> Iterator[Secret]:
        if self.phase == "enduring":
            for owner, character in self.characters.items():
                yield from (Secret(blow.event, [owner, *character.readers]) for blow in character.blows)


def five(text: str) -> list[str]:
    """A list as people type one: on lines, or else between semicolons, or else between commas."""
    separator = next((mark for mark in "\n;" if mark in text), ",")
    items = [item for part in text.split(separator) if (item := re.sub(r"^(\d[.)]|[-*•])\s", "", part).strip(" ;,"))]
    if len(items) != LISTED:
        raise Refused(f"List exactly five, not {len(items)}. Put them on separate lines, or between semicolons.")
    if len({fold(item) for item in items}) < LISTED:
        raise Refused("All five must be different.")
    return items
