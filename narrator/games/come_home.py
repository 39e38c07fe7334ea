"""Come Home, by Ash Cheshire: a town drawn in pencil from memory, then in pen as it is."""

from collections.abc import Iterator
from itertools import cycle
from typing import Literal, get_args

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Asking,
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
    Question,
    Refused,
    Role,
    Seat,
    Sheet,
    Widget,
    each,
    move,
)

WIDTH, HEIGHT = 12, 9
MIDDLE = [(column, row) for column in range(4, 8) for row in range(3, 6)]
SMALL_TABLE = 3
"""Up to so many players draw two places each."""

Point = tuple[int, int]
Part = Literal["news", "name", "town", "street", "places", "visit", "eulogies", "grave", "promises", "changes", "home"]
PARTS: tuple[Part, ...] = get_args(Part)

FRIEND = Question("friend", "A friend from your childhood has died. What were they called?", field=Line(
    "Their name", ("Robin", "Danny Okafor", "Marisol", "Teddy Pike", "June"), most=60,
))  # fmt: skip
TOWN = (
    Question("away", "You have not been back since your teens. How long is that?", (
        "Nineteen years in August.", "Twelve years, and I meant to visit in every one.", "Thirty-one years.",
    )),
    Question("industry", "It is a country town. What work was it built on?", (
        "Slate. Every roof for fifty miles came out of our hill.", "Apples, and the cannery.", "The paper mill.",
    )),
    Question("age", "It is an old town. How can you tell?", (
        "The same six surnames fill the churchyard.", "The kerbs still have iron rings for horses.",
    )),
    Question("size", "It is a small town. What kept it from growing?", (
        "The railway went through the next valley instead.", "One family owned all the land, and would not sell.",
    )),
)  # fmt: skip
VISIT = (
    Question("disaster", "The town came through a disaster. What was it?", (
        "The river rose in one night, and took the bridge with it.", "A fire ran down one whole side of the street.",
    )),
    Question("dying", "Now the town is dying. What is killing it?", (
        "The school closed, and the families followed the bus.", "There is no work. Everyone young does what we did.",
    )),
)  # fmt: skip
EULOGY = Question("eulogy", "Tell us something about your friend.", (
    "They always walked me home, and then had to walk back alone.",
    "They sent a card every birthday. I answered perhaps three.",
    "They could not whistle, and never once stopped trying.",
    "They took the blame for the broken window. It was me.",
    "They stayed. I used to think that was the easy thing.",
))  # fmt: skip
PLACES = (
    "The swimming hole", "The water tower", "The bakery", "The old cinema", "The bus shelter", "The library",
    "The hollow oak", "The football field",
)  # fmt: skip
MEMORIES = (
    "Whenever things were bad at home, this is where I found them.",
    "They carved their initials here, and made me keep watch.",
    "They told me their biggest secret here, and I have kept it.",
    "They came every Saturday, in any weather.",
    "It was in the background of every picture they drew.",
    "They had their first kiss here, and ran all the way to tell me.",
)
STATES = ("Boarded up", "A car park", "Fenced off", "Brambles", "For sale", "Almost the same")
CHANGES = (
    "I walked past it twice before I knew it.",
    "It is so much smaller than I drew it.",
    "The paint has gone and the weeds have come. Someone has left flowers.",
    "The path we wore to it has grown over.",
    "There is a sign now, telling children to keep out.",
)


class Location(BaseModel):
    name: str
    points: list[Point]
    drawn_by: Seat
    memory: str
    now: str = ""
    change: str = ""


class ComeHome(Game):
    slug = "come-home"
    roles = (Role("mourner", "Mourner", 2, 5),)
    endings = {"home": "You go home."}

    part: Part = "news"
    queue: list[Seat] = []
    answers: Answers = Answers()
    street: list[Point] = []
    locations: list[Location] = []
    grave: Point | None = None

    def begin(self, play: Play) -> None:
        play.scene("The news")

    @property
    def friend(self) -> str:
        return self.answers.of(self.players[0])[FRIEND.key]

    @property
    def askings(self) -> list[Asking]:
        """The questions about the town go round the table."""
        shared = list(zip(cycle(self.players), (FRIEND, *TOWN, *VISIT)))
        by_part = {
            "news": shared[:1],
            "town": shared[1:-2],
            "visit": shared[-2:],
            "eulogies": each(self.players, EULOGY),
        }
        return by_part.get(self.part, [])

    @property
    def open_ground(self) -> list[list[Point]]:
        drawn = [point for mark in self.marks for point in mark.points]
        return [[(x, y)] for x in range(1, WIDTH, 2) for y in range(1, HEIGHT, 2) if (x, y) not in drawn]

    def offers(self, seat: Seat) -> Iterator[Offer]:
        yield from self.answers.offers(seat, self.askings, then=self.go_on, setup=self.part == "news")
        next_up = self.queue[:1] == [seat]
        match self.part:
            case "name" if seat in self.queue:
                yield Offer(self.say_name, "Say the name together", help=self.friend, setup=True, says=(self.friend,))
            case "street" if next_up:
                roads = ([(x, 4) for x in range(3, 9)], [(3, 5), (5, 4), (6, 4), (8, 3)])
                street = Place("Main street", WIDTH, HEIGHT, 2, 8, likely=roads, check=must_be_central)
                hint = "In pencil, as you remember it, near the middle of the map."
                yield Offer(self.draw_street, "Draw the main street", {"points": street}, help=hint)
            case "places" if next_up:
                names = [name for name in PLACES if all(place.name != name for place in self.locations)]
                fields: dict[str, Field] = {
                    "name": Line("The place", names, most=40),
                    "points": Place("Where it was", WIDTH, HEIGHT, 1, 6, likely=self.open_ground),
                    "memory": Line("How you know it mattered", MEMORIES),
                }
                yield Offer(self.remember, "Draw a place", fields, help=f"Somewhere that mattered to {self.friend}.")
            case "grave" if next_up:
                spot = {"points": Place("The resting place", WIDTH, HEIGHT, likely=self.open_ground)}
                yield Offer(self.bury, "Mark the grave", spot, help="This one is in pen.")
            case "promises" if seat in self.queue:
                yield Offer(
                    self.promise,
                    "Promise to keep in touch",
                    says=("I promise", "I'll call", "let's not leave it so long"),
                )
            case "changes" if next_up:
                fields = {
                    "label": Line("What you write on the map", STATES, most=40),
                    "change": Line("How it has changed", CHANGES),
                }
                hint = f"You pass this place again: {self.unvisited.name}. Go over it in pen."
                yield Offer(self.revisit, "Draw it as it is now", fields, help=hint)

    @property
    def unvisited(self) -> Location:
        return next(place for place in self.locations if not place.now)

    def done(self, play: Play) -> None:
        self.queue.remove(play.seat)
        if not self.queue:
            self.go_on(play)

    def go_on(self, play: Play) -> None:
        self.part = PARTS[PARTS.index(self.part) + 1]
        match self.part:
            case "name" | "promises":
                self.queue = self.players
            case "town":
                play.fact(f"All together, you say it: {self.friend}. That is the friend who has died.")
                play.scene("Remembering home")
                play.cue(
                    "Describe one summer evening, long ago, in a small country town where children are playing.",
                    "You can still see the town with your eyes shut.",
                    topic="the town you left",
                    sentences=2,
                )
            case "street":
                self.queue = self.players[:1]
                play.scene("The town, in pencil")
            case "places":
                self.queue = self.players * (2 if len(self.players) <= SMALL_TABLE else 1)
            case "visit":
                play.scene("Before the funeral")
                play.note("You have come home. There is time to sit together and catch up.")
            case "eulogies":
                play.scene(f"Goodbye, {self.friend}")
            case "grave":
                self.queue = self.players[-1:]
            case "changes":
                self.queue = [place.drawn_by for place in self.locations]
                play.scene("The town, in pen")
                play.note("The funeral is over. You walk through the town once more before you leave.")
            case "home":
                play.cue(
                    "Describe the town shrinking behind the friends as they leave it, after the funeral.",
                    "The town grows small behind you, and then the road bends.",
                    sentences=2,
                )
                self.end(play, "home")

    @move
    def say_name(self, play: Play) -> None:
        self.done(play)

    @move
    def draw_street(self, play: Play, points: list[Point]) -> None:
        self.street = points
        play.note(f"{self.names[play.seat]} pencils in the main street.")
        self.done(play)

    @move
    def remember(self, play: Play, name: str, points: list[Point], memory: str) -> None:
        self.locations.append(Location(name=name, points=points, drawn_by=play.seat, memory=memory))
        play.say(memory, asked=name)
        self.done(play)

    @move
    def bury(self, play: Play, points: list[Point]) -> None:
        (self.grave,) = points
        play.note(f"{self.names[play.seat]} marks in pen where {self.friend} lies.")
        self.done(play)

    @move
    def promise(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} promises to keep in touch.")
        self.done(play)

    @move
    def revisit(self, play: Play, label: str, change: str) -> None:
        place = self.unvisited
        place.now, place.change = label, change
        play.say(change, asked=f"{place.name}, now: {label}")
        self.done(play)

    @property
    def marks(self) -> list[Mark]:
        marks = [Mark("Main street", self.street, "pencil")] if self.street else []
        marks += [Mark(place.name, place.points, "pencil") for place in self.locations]
        marks += [Mark(f"{self.friend}'s grave", [self.grave])] if self.grave else []
        return marks + [Mark(place.now, place.points) for place in self.locations if place.now]

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        yield Map("The town", WIDTH, HEIGHT, self.marks)
        if self.locations:
            yield Listing(
                "Places", [Item(place.name, f"{place.memory} {place.change}".strip()) for place in self.locations]
            )
        questions = (FRIEND, *TOWN, *VISIT)
        if rows := {each.key.title(): answer for each in questions for answer in self.answers.to(each.key).values()}:
            yield Sheet("Home", rows)


def must_be_central(street: list[Point]) -> None:
    columns, rows = zip(*street, strict=True)
    if len(set(street)) < 2:
        raise Refused("A street needs two different ends.")
    if not any(min(columns) <= x <= max(columns) and min(rows) <= y <= max(rows) for x, y in MIDDLE):
        raise Refused("The main street runs near the middle of the map.")
