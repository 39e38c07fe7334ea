"""You Are A Tree, by Ainsley Kalb: three seasons from a long life, chosen by a die, your bark and your leaves."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Choice,
    Choices,
    Game,
    Line,
    Offer,
    Play,
    Question,
    Role,
    Seat,
    Sheet,
    Turns,
    Widget,
    each,
    listed,
    move,
    pieces,
)

BARKS = ("scaly", "peeling", "furrowed", "smooth")
LEAVES = ("ribbed", "serrated", "lobed", "pinnate")
WORLDS = (
    "desolate", "vibrant", "surreal", "magical", "frightening",
    "ancient", "overwhelming", "unforgiving", "beautiful", "chaotic",
)  # fmt: skip
AGES = ("Young", "Middle-aged", "Old")


class Tree(BaseModel):
    bark: str
    leaves: str
    world: list[str]
    seasons: list[int] = []


@dataclass(frozen=True)
class Season:
    name: str
    bark: str
    leaves: str
    for_bark: Question
    for_leaves: Question
    for_both: Question
    for_neither: Question

    def question(self, tree: Tree) -> Question:
        if tree.bark == self.bark:
            return self.for_both if tree.leaves == self.leaves else self.for_bark
        return self.for_leaves if tree.leaves == self.leaves else self.for_neither


SEASONS = {
    1: Season(
        "spring", "smooth", "lobed",
        Question("memory", "What is the earliest thing you remember?", (
            "The dark splitting open, and knowing which way was up.", "One raindrop, heavy enough to bend me double.",
        )),
        Question("animal", "Tell of the first animal you met that was not a human.", (
            "A deer ate half of me and looked sorry.", "A snail took all day to climb me, and I felt tall.",
        )),
        Question("lodgers", "Which creatures have made their home inside you?", (
            "An owl, and the beetles she is too proud to eat.", "Bees. I hum all night with their sleeping.",
        )),
        Question("human", "Tell of the first human you met.", (
            "A girl tied a goat to me and forgot us both.", "He raised a spade, thought again, and dug round me.",
            "She measured herself against me, and came back each year to lose.",
        )),
    ),
    2: Season(
        "summer", "scaly", "ribbed",
        Question("carving", "What has been cut into your bark?", (
            "Two names. I have stretched them further apart every year.", "An arrow, pointing to a well long dry.",
        )),
        Question("joy", "What is the happiest sight you have seen?", (
            "A dog, when a soldier came up the lane.", "The whole village out dancing in the first rain.",
        )),
        Question("squirrels", "What do you make of squirrels?", (
            "Thieves. Forgetful thieves, and so the parents of all my children.", "They tickle. I would miss it.",
        )),
        Question("comfort", "To whom, or to what, were you a comfort?", (
            "A lost lamb, who took my shade for its mother.", "A widower who needed something to lean on at noon.",
            "A sapling in the drought. I passed it water in the dark.",
        )),
    ),
    3: Season(
        "autumn", "furrowed", "pinnate",
        Question("sorrow", "What is the saddest sight you have seen?", (
            "A thrush bringing food to a nest the wind had taken.", "A picnic laid for two, and eaten by one.",
        )),
        Question("birds", "What do you make of birds?", (
            "They tell me of the sea. I think they are making it up.", "Leaves that come back. I envy them.",
        )),
        Question("humans", "What do you make of humans?", (
            "So quick, and so poorly rooted. No wonder they are afraid.", "I love them singly and dread them in teams.",
        )),
        Question("dream", "What comes to you in dreams?", (
            "The other side of the hill.", "Lying down, only for a moment.",
            "The forest that stood here once, all of it breathing together.",
        )),
    ),
    4: Season(
        "winter", "peeling", "serrated",
        Question("timber", "What will be made of your wood?", (
            "A cradle, and with what is left over, a gate.", "One warm week for a family who need it.",
        )),
        Question("witness", "What was the first death you watched?", (
            "A wren, in the frost. I had not known things could stop.", "My mother. It took her forty years to fall.",
        )),
        Question("death", "How will your death come?", (
            "From the middle outwards, and I shall be in leaf to the last.", "By an ordinary wind, on a wet night.",
        )),
        Question("escape", "When did you come nearest to dying?", (
            "Lightning opened me to the root. I grew round the gap.", "They painted a cross on me. It rained.",
            "The ice storm took every limb but one.",
        )),
    ),
}  # fmt: skip
REMEMBRANCE = Question("remembrance", "You have died. How are you remembered, if you are?", (
    "The path still bends round the place where I stood.",
    "Nobody remembers. The bluebells have my light now, and that will do.",
    "There is a street named after me, though they got the species wrong.",
    "An old woman puts out her hand as she passes, and is surprised each time.",
    "A ring of mushrooms comes up every autumn, exactly my size.",
    "The swallows circle once, where there is nothing, and fly on.",
))  # fmt: skip


class YouAreATree(Game):
    slug = "you-are-a-tree"
    roles = (Role("tree", "Tree", 1, 6),)
    endings = {"fallen": "Every tree has lived, and fallen."}

    trees: dict[Seat, Tree] = {}
    turns: Turns = Turns()
    answers: Answers = Answers()

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if seat not in self.trees:
            fields = {
                "bark": Choice("Your bark", BARKS, weights={}),
                "leaves": Choice("Your leaves", LEAVES, weights={}),
                "world": Choices("The world is", WORLDS, 2, 2, likely=list(combinations(WORLDS, 2))),
            }
            hint = "Your bark and leaves decide what each season asks of you."
            yield Offer(self.take_root, "Take root", fields, help=hint, setup=True)
        elif self.turns.round > len(AGES):
            yield from self.answers.offers(seat, each(self.players, REMEMBRANCE), then=self.rest)
        elif len(self.trees) == len(self.players) and seat == self.turns.current:
            tree = self.trees[seat]
            if len(tree.seasons) < self.turns.round:
                yield Offer(self.roll, "Roll for your season", says=("I roll", "roll", "next season"))
            else:
                season = SEASONS[tree.seasons[-1]]
                age = AGES[self.turns.round - 1].lower()
                hint = f"It is {season.name}, you are {age}, and the world is {listed(tree.world)}."
                question = season.question(tree)
                yield Offer(self.recall, question.text, {"answer": Line("Your answer", question.examples)}, help=hint)

    @move
    def take_root(self, play: Play, bark: str, leaves: str, world: list[str]) -> None:
        self.trees[play.seat] = Tree(bark=bark, leaves=leaves, world=world)
        play.fact(f"{self.names[play.seat]} has {bark} bark and {leaves} leaves, and finds the world {listed(world)}.")
        if len(self.trees) == len(self.players):
            play.scene(AGES[0])
            first_world = listed(self.trees[self.players[0]].world)
            play.cue(
                f"Describe the ground and the light where seedlings break the soil, in a world that is {first_world}.",
                "The soil parts, and there is light.",
                topic="the life of a tree",
                sentences=2,
            )

    @move
    def roll(self, play: Play) -> None:
        lived = self.trees[play.seat].seasons
        # The same odds as rolling again until the season is a new one.
        rolled = play.chance.pick([face for face in SEASONS if face not in lived], "d4")
        lived.append(rolled)
        play.show(f"{self.names[play.seat]}'s season", pieces.dice([rolled], 4), f"{rolled}: {SEASONS[rolled].name}")

    @move
    def recall(self, play: Play, answer: str) -> None:
        tree = self.trees[play.seat]
        play.say(answer, asked=SEASONS[tree.seasons[-1]].question(tree).text)
        if self.turns.advance():
            play.scene((*AGES, "Fallen")[self.turns.round - 1])

    def rest(self, play: Play) -> None:
        play.cue(
            "Describe one small thing growing in the place where the old trees stood before they died.",
            "Light falls where the shade used to be, and something small begins to grow.",
            sentences=2,
        )
        self.end(play, "fallen")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        for player, tree in self.trees.items():
            lived = {age: SEASONS[face].name for age, face in zip(AGES, tree.seasons, strict=False)}
            yield Sheet(
                self.names[player], {"Bark": tree.bark, "Leaves": tree.leaves, "World": listed(tree.world)} | lived
            )
