"""The wolves, their bag of jerky, and examples of what they might say."""

from math import ceil

from pydantic import BaseModel

from narrator.core import Chance, Question, Seat

ALONE = (
    Question("terror", "What terrifies you?", (
        "Waking with blood in my mouth, and not knowing whose.",
        "Headlights that slow down.",
        "Being the last of us left.",
        "Cellars, and anything else with one door.",
        "How little I miss being human, some nights.",
    )),
    Question("hunger", "What do you hunger for?", (
        "A kitchen with my own chair in it.",
        "The throat of the man who burned our village.",
        "One more run with my brothers.",
        "To be touched without a flinch.",
        "A whole night's sleep.",
    )),
    Question("risk", "Why do you risk your life?", (
        "I hid last time, and I heard everything.",
        "My daughter may still be alive.",
        "Somebody once came back for me.",
        "The young ones should get a first hunt like mine.",
        "It is the only time that I feel awake.",
    )),
)  # fmt: skip
BOND = Question("bond", "Why do you run together?", (
    "We broke out of the same Hunters' van.",
    "Each of us howled one night, and only these answered.",
    "The same old woman hid us all, and we buried her together.",
))  # fmt: skip
ROAD = Question("road", "Where are you going?", (
    "North, to a valley where no road goes.",
    "To the coast, where a ferryman asks no questions.",
    "Home, to see whether anyone else came back.",
))  # fmt: skip
DEEDS = (
    "I creep past the Hunters' camp.",
    "I talk the farmer into lending us the barn.",
    "I lay a false trail along the river.",
    "I force the lock on the gate.",
    "I climb the ridge to find a way through.",
    "I stand between the pack and the guns.",
)
SECRETS = (
    "I led the Hunters to our village, without meaning to.",
    "I like the wolf better than I like myself.",
    "I nearly left you all last night.",
    "I cannot remember my mother's scent.",
    "One of the Hunters is my cousin.",
    "I do not believe in the place we are going to.",
)
SCENES = ("Moonrise", "Midnight", "The small hours", "Moonset")
PIECES_IN_A_SCENE = 9


class Bag(BaseModel):
    sweet: int = 30
    spicy: int = 6

    def __len__(self) -> int:
        return self.sweet + self.spicy

    @property
    def scene(self) -> int:
        """The night wears on as the bag empties."""
        return len(SCENES) - max(1, ceil(len(self) / PIECES_IN_A_SCENE))

    def draw(self, count: int, chance: Chance) -> list[str]:
        jerky = ["sweet"] * self.sweet + ["spicy"] * self.spicy
        drawn = [chance.draw(jerky, "jerky") for _ in range(min(count, len(jerky)))]
        self.sweet, self.spicy = jerky.count("sweet"), jerky.count("spicy")
        return drawn


class Change(BaseModel):
    until: float
    forced: bool


class Wolf(BaseModel):
    hunger: int = 0
    moonsick: int = 0
    change: Change | None = None
    confided_in_scene: int | None = None


class Challenge(BaseModel):
    seat: Seat
    deed: str
    rating: int = 0
    helpers: list[Seat] = []
    bystanders: list[Seat] = []
    asked: bool = False
    """Its wolf has called for help, and waits for every answer."""

    @property
    def draws(self) -> int:
        return max(1, self.rating - len(self.helpers))


class Confidence(BaseModel):
    teller: Seat
    hearer: Seat
    words: str
