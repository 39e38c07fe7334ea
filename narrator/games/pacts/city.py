"""The city, the things from other planes that prey on it, and the nights on which they do."""

from pydantic import BaseModel

from narrator.core import Seat

EMOTIONS = (
    "anticipation", "zeal", "joy", "love", "trust", "submission", "fear", "awe",
    "surprise", "horror", "grief", "shame", "disgust", "contempt", "anger", "domination",
)  # fmt: skip

TACTICS = {
    "possession": (
        "A man in a donkey jacket walks by with one of the {foes} looking out through his eyes.",
        "The {foes} jump from body to body through the crowd, and bar the way out.",
    ),
    "infection": (
        "A woman touched by the {foes} is starting to look like them, and she reaches for a stranger's hand.",
        "The taint of the {foes} has got into the water pipes, and is spreading fast.",
    ),
    "haunting": (
        "The {foes} have got into the walls, and a caretaker is following their voices into the dark.",
        "The {foes} make the whole place relive its worst night, with the living caught inside.",
    ),
    "hunting": (
        "A student runs past with one shoe on, and the {foes} are close behind her.",
        "The {foes} catch the scent of magic, and close in from every side.",
    ),
    "cat's paws": (
        "Two constables are sealing the place off, on orders that came from the {foes}.",
        "The {foes} send in a mob of worried parents, who are sure that they have found the devil-worshippers.",
    ),
    "traps": (
        "The {foes} have left a door where no door was, and someone behind it is calling for help.",
        "The real trap of the {foes} springs, and every exit leads back inside.",
    ),
    "territory": (
        "The {foes} have marked out a border, and the people inside it cannot leave.",
        "The ground claimed by the {foes} starts to sink into their own plane.",
    ),
    "trade": (
        "The {foes} have set up a stall, and a queue of people are paying with years of their lives.",
        "The {foes} produce the deeds to the whole place, and only one signature is missing.",
    ),
    "spawning": (
        "The {foes} have laid warm, ticking eggs in every corner, and one is cracking.",
        "The brood of the {foes} hatches all at once, and pours towards the street.",
    ),
    "passing as human": (
        "The same woman is standing in two places, and one of her belongs to the {foes}.",
        "The {foes} put on the faces of old friends, and the originals are locked up somewhere near.",
    ),
    "recruiting": (
        "The {foes} are holding a meeting, and a teenager is stepping up to take their oath.",
        "The converts of the {foes} link arms and begin the rite that will make it permanent.",
    ),
    "crafting": (
        "The {foes} are building a machine from stolen televisions, with a night watchman wired into it.",
        "The machine of the {foes} shudders into life, and starts to pull the sky open.",
    ),
}
"""How each tactic first shows itself, and how it comes to a head."""

PLACES = (
    "the bus station", "the tower blocks", "the canal basin", "the Roxy ballroom",
    "the covered market", "the old picture house", "the motorway underpass", "the shuttered steelworks",
)  # fmt: skip


class Entity(BaseModel, frozen=True):
    name: str
    look: str
    emotion: str
    tactic: str

    @property
    def tags(self) -> str:
        return f"{self.look}; obsessed with {self.emotion}; tactic: {self.tactic}"

    @property
    def heading(self) -> str:
        return f"The {self.name}" if self in BESTIARY else "Planar entities"


BESTIARY = tuple(
    Entity(name=name, look=look, emotion=emotion, tactic=tactic)
    for name, look, emotion, tactic in (
        ("Lodgers", "coils of cigarette smoke with eyes", "submission", "possession"),
        ("Mildew Folk", "soft grey figures furred with mould", "disgust", "infection"),
        ("Late Callers", "voices with wet footprints", "grief", "haunting"),
        ("Sodium Hounds", "lean dogs made of orange streetlight", "fear", "hunting"),
        ("Aldermen", "grey suits with nobody inside", "contempt", "cat's paws"),
        ("Latchkeys", "long-fingered things that fold flat", "surprise", "traps"),
        ("Terrace Kings", "brick-skinned giants in football scarves", "anger", "territory"),
        ("Tallymen", "smiling salesmen with too many pockets", "anticipation", "trade"),
        ("Glitter Moths", "moths with mirrorball wings", "joy", "spawning"),
        ("Understudies", "shop dummies with warm skin", "love", "passing as human"),
        ("Bright Young Men", "clean-cut youths lit from within", "zeal", "recruiting"),
        ("Test Card Angels", "winged shapes of television static", "awe", "crafting"),
    )
)


class Night(BaseModel):
    """One kind of entity moves on one place, and has until dawn to take it."""

    foe: Entity
    place: str
    needed: int
    hours: dict[Seat, int]
    marks: int = 0
    specialised: list[Seat] = []
    """Whose Speciality has had its extra effect."""

    @property
    def won(self) -> bool:
        return self.marks >= self.needed

    @property
    def hours_to_spare(self) -> int:
        """If each hour that is left earned one mark."""
        return sum(self.hours.values()) - (self.needed - self.marks)

    @property
    def trouble(self) -> str:
        return TACTICS[self.foe.tactic][2 * self.marks >= self.needed].format(foes=self.foe.name)

    @property
    def heading(self) -> str:
        return self.place[0].upper() + self.place[1:] if self.place in PLACES else "The city"

    @property
    def record(self) -> str:
        if self.won:
            return f"The {self.foe.name} were bound by a pact at {self.place}."
        return f"The {self.foe.name} took {self.place}."
