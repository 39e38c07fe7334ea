"""Diners, Drive-Ins, and Dice, by Jon Gill: celebrity chefs review each other's cooking, and a d10 does the tasting."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Asking,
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
    Secret,
    Sheet,
    Turns,
    Widget,
    each,
    move,
    pieces,
)
from narrator.core.words import contains_phrase, split

BIG_TABLE = 5
"""From this many chefs up, each has one turn and not two."""

NICKNAMES = ("Big Sauce", "Two Dinners", "The Ladle", "Hot Plate", "Butterfingers", "Crumbs", "Extra Pickles")
TRAITS = (
    Question("speciality", "What is your speciality, or what will you never eat?", (
        "Anything on a stick.", "Strictly vegan, except on camera.", "Smoked things, including desserts.",
        "Nothing beige.", "Breakfast, at all hours.", "Pickles older than my crew.", "No gluten. Ask me why.",
    )),
    Question("fashion", "What do you wear?", (
        "Sequinned chef's whites.", "Three pairs of sunglasses at once.", "A linen suit with no stain on it, ever.",
        "Waders and a bow tie.", "A cape made of tea towels.", "Head-to-toe denim.", "Black polo neck, gold clogs.",
    )),
    Question("vehicle", "What do you arrive in?", (
        "A convertible that runs on chip fat.", "A tandem, pedalled by my agent.", "An armoured ice-cream van.",
        "A hovercraft.", "A hearse with a pizza oven.", "A very small tractor.", "A balloon shaped like my head.",
    )),
    Question("catchphrase", "What is your catchphrase?", (
        "Butter my passport!", "Somebody call my dentist!", "That's a fork in the road!", "Gravy, baby!",
        "Tell my mother I'm full!", "Now THAT is legally food!", "Napkins at dawn!",
    )),
)  # fmt: skip
RESTAURANTS = (
    "The Rinse Cycle, a dumpling bar at the back of a working launderette.",
    "Last Chance Lasagne, in a desert petrol station. Everything comes in layers.",
    "The Lamp Room: chowder, at the top of a lighthouse with no lift.",
    "Holy Smoke, a barbecue pit run by nuns who have taken a vow of brisket.",
    "Platform Nine, a curry house in a railway carriage that sometimes leaves.",
    "Yolk's On You, an all-night egg counter under a bowling alley.",
    "The Deep End, serving tacos in a drained swimming pool.",
)
NEW_CHEFS = ("Nonna Pina, ninety-one and unimpressed", "Duke, a whispering ex-wrestler", "Colin, on his first day")
STEPS = (
    "For the house special, we start with a pound of butter. That is just for the pan.",
    "Now the secret spice mix. Turn the camera round, please.",
    "This has been marinating since my divorce.",
    "We fry it, we let it rest, and then, when it least expects it, we fry it again.",
    "A fistful of garlic, and a second fistful to keep it company.",
    "The flames are normal. The flames are mostly normal.",
)
INTERRUPTIONS = (
    "For the folks at home, what exactly is that?",
    "Hold on, is it meant to be that colour?",
    "Talk me through that again, but towards my good side.",
    "You know, I invented that technique.",
)
VERDICTS = {
    2: ("revolting", ("I chew for a long time, then ask to see the car park.", "I smile, and fill my pocket with it.")),
    4: ("poor", ("Well! That is certainly hot all the way through.", "I praise the plate. The actual plate.")),
    6: ("decent", ("I nod slowly. It is lunch, and I respect that.", "Honest food. I take a second, smaller bite.")),
    8: ("delicious", ("I thump the counter, with sauce to both elbows.", "I wave the camera off and keep eating.")),
    10: ("sublime", ("I slide down the fridge, weeping, and propose.", "I take off my microphone. I live here now.")),
}
"""By the highest roll that earns each."""
SHOWS = ("{} Eats the Road", "Seconds with {}", "{} Licks the Plate")
SIGN_OFFS = ("This has been {}. Loosen your belts, and good night!", "Stay hungry, and join me next week on {}!")


class Visit(BaseModel):
    scout: Seat
    restaurant: str = ""
    chef: Seat = ""
    steps: int = 0
    enjoyment: int = 0


class DinersDriveInsAndDice(Game):
    slug = "diners-drive-ins-and-dice"
    roles = (Role("chef", "Celebrity Chef", 3, 7),)
    endings = {"wrapped": "That's a wrap."}

    phase: Literal["casting", "travelling", "scouting", "entering", "cooking", "hosting", "tasting", "closing"] = (
        "casting"
    )
    answers: Answers = Answers()
    turns: Turns = Turns()
    visits: list[Visit] = []
    shows: dict[Seat, str] = {}
    signed_off: list[Seat] = []

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)

    def casting(self) -> list[Asking]:
        billing = [
            (seat, Question("name", "What name do the viewers know you by?", [f"“{nickname}” {self.names[seat]}"]))
            for seat, nickname in zip(self.players, NICKNAMES, strict=False)
        ]
        return billing + each(self.players, *TRAITS)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        star = self.turns.current
        match self.phase:
            case "casting":
                yield from self.answers.offers(seat, self.casting(), then=self.go_on_air, together=True, setup=True)
            case "travelling" if seat == star:
                scout = Choice("Your scout", self.named(self.others(star)), weights={})
                yield Offer(self.send_scout, "Send a scout", {"scout": scout}, help="They find you a restaurant.")
            case "scouting" if seat == self.visit.scout and not self.visit.restaurant:
                visited = [visit.restaurant for visit in self.visits]
                place = Line("The restaurant", [each for each in RESTAURANTS if each not in visited] or RESTAURANTS)
                yield Offer(self.report, "What restaurant did you find, and what does it serve?", {"place": place})
            case "scouting" if seat == self.visit.scout:
                chef = Choice(
                    "The head chef", self.named(each for each in self.others(seat) if each != star), weights={}
                )
                yield Offer(self.cast_chef, "Who runs its kitchen?", {"chef": chef})
            case "entering" if seat == self.visit.chef:
                yield Offer(
                    self.enter, "Cook as your own celebrity", weight=1, says=("as myself", "I play my own chef")
                )
                character = Line("Who you are", NEW_CHEFS, most=120)
                yield Offer(self.enter, "Cook as someone new", {"character": character}, weight=1, says=NEW_CHEFS)
            case "cooking" | "hosting" if seat == star:
                yield from self.star_offers(due=self.phase == "hosting")
            case "cooking" if seat == self.visit.chef:
                hint = f"Take the star through one dish, a step at a time. The restaurant: {self.visit.restaurant}"
                yield Offer(self.cook, "Show a step", {"step": Line("The step", STEPS)}, help=hint, says=STEPS)
                if steps := self.visit.steps:
                    says = ("it's ready", "I serve the dish", "dig in", "order up")
                    yield Offer(self.serve, "Serve it", weight=2 * (steps - 1), says=says)
            case "tasting" if seat == star:
                taste, reactions = verdict(self.visit.enjoyment)
                reaction, hint = Line("Your reaction", reactions), f"You find the food {taste}."
                yield Offer(self.react, "Eat it on camera", {"reaction": reaction}, help=hint)
            case "closing" if seat == star and seat not in self.shows:
                ideas = [show.format(self.names[seat]) for show in SHOWS]
                title = Line("Its name", ideas, most=120, check=must_be_sayable)
                hint = "Nobody hears it until your sign-off."
                yield Offer(
                    self.name_show, "At last, what is your show called?", {"title": title}, help=hint, sealed=True
                )
            case "closing" if seat == star:
                show = self.shows[seat]
                line = Line("Your sign-off", [each.format(show) for each in SIGN_OFFS], check=partial(must_name, show))
                yield Offer(self.sign_off, "Sign off to camera", {"line": line}, help=f"Work in the name “{show}”.")

    def star_offers(self, *, due: bool) -> Iterator[Offer]:
        """The star may butt in at any time, and is waited for after each step."""
        words, hint = Line("Your interruption", INTERRUPTIONS), "Ask on the viewers' behalf. This is your show."
        yield Offer(self.interrupt, "Interrupt", {"words": words}, help=hint, due=due, weight=due, says=INTERRUPTIONS)
        says = ("I say my catchphrase", self.answers.of(self.turns.current)["catchphrase"])
        yield Offer(self.catchphrase, "Catchphrase!", due=due, weight=due, says=says)
        if due:
            yield Offer(self.nod, "Let them cook", weight=1, says=("go on", "carry on", "what's next?", "I nod"))

    def go_on_air(self, play: Play) -> None:
        play.cue(
            "A new season of restaurant shows begins. Welcome the viewers like an overexcited announcer.",
            "Engines on, napkins in. A new season starts now!",
            topic="on the road",
            sentences=2,
        )
        self.hit_the_road(play)

    def hit_the_road(self, play: Play) -> None:
        self.phase = "travelling"
        play.scene(f"On the road with {self.answers.of(self.turns.current)['name']}")

    @move
    def send_scout(self, play: Play, scout: Seat) -> None:
        self.phase = "scouting"
        self.visits.append(Visit(scout=scout))
        play.note(f"{self.names[play.seat]} sends {self.names[scout]} ahead to find a restaurant.")

    @move
    def report(self, play: Play, place: str) -> None:
        self.visit.restaurant = place
        play.say(place, asked="The restaurant")

    @move
    def cast_chef(self, play: Play, chef: Seat) -> None:
        self.phase, self.visit.chef = "entering", chef

    @move
    def enter(self, play: Play, character: str = "") -> None:
        self.phase = "cooking"
        play.note(f"{self.names[play.seat]} plays the head chef: {character or self.answers.of(play.seat)['name']}")

    @move
    def cook(self, play: Play, step: str) -> None:
        self.phase = "hosting"
        self.visit.steps += 1
        play.say(step)

    @move
    def interrupt(self, play: Play, words: str) -> None:
        self.phase = "cooking"
        play.say(words)

    @move
    def catchphrase(self, play: Play) -> None:
        self.interrupt(play, self.answers.of(play.seat)["catchphrase"])

    @move
    def nod(self, play: Play) -> None:
        self.phase = "cooking"

    @move
    def serve(self, play: Play) -> None:
        rolled = play.chance.roll(10)
        self.phase, self.visit.enjoyment = "tasting", rolled
        result = f"{rolled} out of 10: {verdict(rolled)[0]}"
        play.show(f"{self.names[self.turns.current]} takes a bite", pieces.dice([rolled], 10), result, good=rolled > 4)

    @move
    def react(self, play: Play, reaction: str) -> None:
        play.say(reaction)
        self.turns.advance()
        if self.turns.round <= (1 if len(self.players) >= BIG_TABLE else 2):
            self.hit_the_road(play)
        else:
            self.phase = "closing"
            play.scene("Signing off")

    @move
    def name_show(self, play: Play, title: str) -> None:
        self.shows[play.seat] = title

    @move
    def sign_off(self, play: Play, line: str) -> None:
        play.say(line)
        self.signed_off.append(play.seat)
        if self.turns.advance():
            best = max(self.visits, key=lambda visit: visit.enjoyment)
            play.cue(
                f"As the credits roll, announce the best restaurant of the season: {best.restaurant}",
                f"The credits roll over the best stop of the season: {best.restaurant}",
                sentences=2,
            )
            self.end(play, "wrapped")

    @property
    def visit(self) -> Visit:
        return self.visits[-1]

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        for chef in self.players:
            rows = {key.capitalize(): answer for key, answer in self.answers.of(chef).items()}
            if rows:
                yield Sheet(self.names[chef], rows | ({"Show": self.shows[chef]} if chef in self.signed_off else {}))
        reviews = [
            Item(
                visit.restaurant, f"{visit.enjoyment} out of 10" if visit.enjoyment else "", current=not visit.enjoyment
            )
            for visit in self.visits
            if visit.restaurant
        ]
        if reviews:
            yield Listing("Reviews", reviews)

    def secrets(self) -> Iterator[Secret]:
        return (Secret(show, [chef]) for chef, show in self.shows.items() if chef not in self.signed_off)


def verdict(rolled: int) -> tuple[str, tuple[str, ...]]:
    return next(verdict for highest, verdict in VERDICTS.items() if rolled <= highest)


def must_be_sayable(title: str) -> None:
    if not split(title):
        raise Refused("You will have to say it aloud, so give it at least one word.")


def must_name(show: str, line: str) -> None:
    if not contains_phrase(line, show):
        raise Refused(f"Your sign-off has to include the name of your show, “{show}”.")
