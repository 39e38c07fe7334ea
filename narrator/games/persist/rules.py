"""Passing the sheets, from the introductions to the last telling."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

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
from narrator.core.words import contains_phrase
from narrator.games.persist.sheets import (
    BLOWS,
    DESCRIPTIONS,
    INTRODUCTIONS,
    RESPONSES,
    STATES,
    TALENTS,
    TELLINGS,
    TRUTHS,
    Blow,
    Character,
    five,
)

MOST_LIMITS = 40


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
                    response = f" Using {blow.talent_used}: {blow.response}" if blow.response else ""
                    rows[severity] = blow.event + response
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
