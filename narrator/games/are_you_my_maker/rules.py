"""The search: five scenes of set questions, then a Master and the Threat."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Choice,
    Item,
    Line,
    Listing,
    Offer,
    Phased,
    Pieces,
    Play,
    Question,
    Refused,
    Role,
    Seat,
    Sheet,
    Track,
    Widget,
    during,
    each,
    move,
    pieces,
)
from narrator.games.are_you_my_maker.silence import speaks

GM, GOLEM = "gm", "golem"
HOPE_DICE = (12, 10, 8, 6, 4)
STRONG_EVIDENCE = 3
SCENES = 5
NO_MASTER = "none"
NO_VOICE = "The golem has no voice. Show it instead: a movement, a touch, a flicker of the runes."

RUNES, THREAT, STEADING = "Which runes burn on my hull?", "Which Threat lurks close by?", "Where am I lumbering to?"
NATURE, BOND, USE = "How are they kind, and unkind?", "What connects us?", "What use would they make of me?"
OPENING_QUESTIONS = (RUNES, THREAT, STEADING)
SCENE_QUESTIONS = (NATURE, BOND, USE)
"""These follow the question of Vocation, which opens each scene."""


class Vocation(NamedTuple):
    """The title is the author's. The rest is our suggestion to the GM."""

    title: str
    nature: str
    use: str


# fmt: off
THREATS = ("demon vultures", "a pale sandwyrm", "metal-hungry scavengers", "an insane efreeti")
VOCATIONS = (
    Vocation("ember alchemist", "warms beggars free, but tests potions on them", "hold a crucible too hot for flesh"),
    Vocation("dust artist", "draws the dead for mourners, then charges not to sweep", "block the wind for ever"),
    Vocation("sitar master", "teaches orphans, and canes each wrong note", "be a drum that never tires"),
    Vocation("obsidian warlord", "feeds the soldiers first, and takes no prisoners", "break a city's gate"),
    Vocation("caravan financier", "forgives widows' debts, and sells their camels", "guard the strongbox"),
    Vocation("sandwyrm harpooner", "shares every kill, and leaves the wounded behind", "stand in the open as bait"),
    Vocation("azure priestess", "gives water freely, but only to believers", "pose as a miracle"),
    Vocation("crescent smith", "mends the golem's dents, and pockets a rivet", "be melted into one perfect blade"),
    Vocation("inventive urchin", "builds toys for smaller children, from stolen crutches", "frighten the bullies"),
    Vocation("foreign astrologist", "comforts the dying, with lies", "carry a telescope to where stars still show"),
    Vocation("alabaster princess", "frees caged birds, and cages her servants", "carry her away from her wedding"),
    Vocation("silk magi", "binds wounds with silk that can never be untied", "be the body for a dead love's soul"),
)
RUNE_IDEAS = ("a spiral that means RETURN", "a name, half scratched out", "three marks: CARRY, KEEP, FORGIVE")
STEADING_IDEAS = ("a town inside a giant ribcage", "a bazaar round the last lit lamp", "a city dug down a dry well")
BOND_IDEAS = (
    "they wear one of the golem's runes as an old burn",
    "they hum a tune that the golem's gears already know",
    "they keep a bronze finger, and the golem lacks one",
    "they have dreamt of the golem since childhood",
    "the golem once carried them out of a sandstorm",
    "their thumbprint matches one baked into the golem's hull",
    "they own a key that fits the golem's back",
)
GESTURES = (
    "I kneel, and hold out one huge, open hand.",
    "I touch the runes on my chest, then point slowly at them.",
    "I stand between them and the wind.",
    "I tilt my head, and my runes dim to embers.",
    "I draw two figures in the sand, one large and one small.",
)
LAST_QUESTIONS = (
    Question("hope", "What hope is left to you?", (
        "That being chosen matters more than being made.", "Only that someone will read my runes one day.",
    ), help="Answer as the player, in words: the golem stays silent."),
    Question("overpowered", "Are you overpowered by the Threat?", (
        "No. It breaks one arm, and I stand up again.", "Yes, but I hold it long enough for the others to run.",
    ), help="Answer as the player. No die decides this."),
    Question("servant", "Whom do you serve?", (
        "Whoever needs something heavy carried.", "The one I chose, even if that is only myself.",
    ), help="Answer as the player. These are the last words of the story.", final=True),
)
# fmt: on


class Maker(BaseModel):
    """Someone who might be."""

    vocation: int
    """As rolled."""
    evidence: bool | None = None
    """Unknown until the golem asks."""
    gestures: int = 0

    @property
    def known(self) -> Vocation:
        return VOCATIONS[self.vocation - 1]


class AreYouMyMaker(Phased):
    slug = "are-you-my-maker"
    roles = (Role(GM, "The GM", voice="gm", narrates=True), Role(GOLEM, "The Golem", voice="golem"))
    endings = {"servant": "The golem has a Master.", "wanderer": "The golem walks the Sunless Sands alone."}

    phase: Literal["searching", "threatened"] = "searching"
    asked: int = 0
    """How many of this scene's set questions have been put."""
    threat: str = ""
    makers: list[Maker] = []
    bonds_left: list[int] = list(range(len(BOND_IDEAS)))
    master: str = ""
    answers: Answers = Answers()

    @property
    def hope(self) -> tuple[int, ...]:
        """The dice still to come, largest first."""
        return HOPE_DICE[sum(maker.evidence is not None for maker in self.makers) :]

    @property
    def questions_left(self) -> tuple[str, ...]:
        return (SCENE_QUESTIONS if self.makers else OPENING_QUESTIONS)[self.asked :]

    def begin(self, play: Play) -> None:
        play.scene("The Sunless Sands")
        play.cue(
            "A silent golem stirs, half buried in an endless desert with no sun. Describe the sands around it.",
            "Sand slides from a golem's shoulders. There is no sun, and no sign of whoever made it.",
            topic="the Sunless Sands",
            sentences=2,
        )

    @during("threatened")
    def last_questions(self, seat: Seat) -> Iterator[Offer]:
        return self.answers.offers(seat, each([GOLEM], *LAST_QUESTIONS), then=self.close)

    def silenced(self, seat: Seat) -> str | None:
        return NO_VOICE if seat == GOLEM else None

    @during("searching")
    def searching(self, seat: Seat) -> Iterator[Offer]:
        if seat != GOLEM:
            return
        here = self.makers[-1] if self.makers else None
        unasked = here is not None and here.evidence is None
        if self.questions_left:
            question, hint = self.questions_left[0], "Put this to the GM, out of character."
            yield Offer(self.ask, question, help=hint, weight=1, says=(question, "go on", "next question"))
        if here and unasked:
            yield Offer(
                self.roll_hope,
                "Are you my maker?",
                help=f"Ask without words. Roll the d{self.hope[0]}: 3 or less is strong evidence. Then it shrinks.",
                due=not self.questions_left,
                weight=0 if self.questions_left else 8,
                says=("are you my maker?", "did you make me?", "I ask if they made me", "I roll Hope"),
            )
        if not self.questions_left:
            yield self.leaving(weight=0.5 if unasked else 1)
        yield Offer(
            self.gesture,
            "Gesture",
            {"gesture": Line("What the golem does", GESTURES, check=must_be_silent)},
            help="You have no voice. Show what you mean with your body.",
            due=False,
            weight=0 if not here or here.gestures or self.questions_left else 40,
            risky=True,
            says=GESTURES,
        )

    def leaving(self, weight: float) -> Offer:
        if len(self.makers) < SCENES:
            hint = "Meet someone who might have made you, and ask the GM their Vocation."
            says = ("I walk on", "I leave", "next scene", "who do I meet?", "what is their vocation?")
            return Offer(self.meet, "Walk on: whom do I meet?", help=hint, weight=weight, says=says, final=True)
        options = {maker.known.title: f"The {maker.known.title}" for maker in self.makers}
        weights = {maker.known.title: 5 if maker.evidence else 0.5 for maker in self.makers} | {NO_MASTER: 2}
        master = Choice("Your Master", options | {NO_MASTER: "Nobody: I renounce them all"}, weights=weights)
        deciding = ("I choose my master", "I renounce them all", "I have decided")
        return Offer(
            self.choose_master, "Choose a Master, or none", {"master": master}, weight=weight, says=deciding, final=True
        )

    @move
    def ask(self, play: Play) -> None:
        question = self.questions_left[0]
        self.asked += 1
        play.note(f"The golem wonders: {question}")
        task, idea = self.about_maker(play, question) if self.makers else self.about_world(play, question)
        play.cue(f"{task} {idea}", idea, sentences=2)

    def about_world(self, play: Play, question: str) -> tuple[str, str]:
        if question == RUNES:
            return "Describe the golem's burning runes. An idea:", f"The runes show {play.chance.pick(RUNE_IDEAS)}."
        if question == STEADING:
            return "Name and describe the place ahead. An idea:", f"Ahead lies {play.chance.pick(STEADING_IDEAS)}."
        roll = play.chance.roll(4)
        self.threat = THREATS[roll - 1]
        play.show("The Threat", pieces.dice([roll], 4), self.threat)
        play.fact(f"The Threat: {self.threat}.")
        return "Describe one eerie, distant sign. Nothing attacks yet.", f"Out in the dunes: {self.threat}."

    def about_maker(self, play: Play, question: str) -> tuple[str, str]:
        title, nature, use = self.makers[-1].known
        if question == NATURE:
            return f"Show the {title} doing one kind and one unkind thing. An idea:", f"The {title} {nature}."
        if question == BOND:
            bond = BOND_IDEAS[play.chance.draw(self.bonds_left, "bond")]
            return f"Reveal what links the {title} to the golem. An idea:", f"It seems that {bond}."
        return f"Have the {title} say aloud what they want. An idea:", f"The {title} wants the golem to {use}."

    @move
    def meet(self, play: Play) -> None:
        met = [maker.vocation for maker in self.makers]
        roll = play.chance.pick([face for face in range(1, len(VOCATIONS) + 1) if face not in met], "d12")
        self.makers.append(Maker(vocation=roll))
        self.asked, title = 0, self.makers[-1].known.title
        play.scene(f"The {title}")
        play.show("Their Vocation", pieces.dice([roll], 12), title)
        play.cue(
            f"The golem comes upon someone new: the {title}. Give their name, their look, and the work in their hands.",
            f"The {title} looks up as the golem's shadow falls.",
            topic="the steadings and their people",
        )

    @move
    def gesture(self, play: Play, gesture: str) -> None:
        play.say(gesture)
        if not self.makers:
            play.cue("Tell how the empty desert answers the golem's movement.", "Only the sand stirs.", sentences=2)
            return
        self.makers[-1].gestures += 1
        title = self.makers[-1].known.title
        facts = f"Tell what the {title} makes of the golem's gesture, and what they say or do in return."
        play.cue(facts, f"The {title} watches, and seems to understand a little.", sentences=2)

    @move
    def roll_hope(self, play: Play) -> None:
        maker, sides = self.makers[-1], self.hope[0]
        roll, title = play.chance.roll(sides), maker.known.title
        maker.evidence = roll <= STRONG_EVIDENCE
        play.note("Without a word, the golem asks: are you my maker?")
        result = f"{roll} on the d{sides}: {'strong evidence' if maker.evidence else 'no evidence'}"
        play.show("Hope", pieces.dice([roll], sides), result, good=maker.evidence)
        if maker.evidence:
            told = f"There is strong evidence that the {title} made the golem."
            play.cue(f"{told} Reveal it: a tool, a drawing or a maker's mark.", told, outcome="success")
            play.fact(told)
        else:
            told = f"Nothing shows that the {title} made the golem."
            facts = f"The {title} knows nothing of how the golem was made. Tell how they show it, and disappoint it."
            play.cue(facts, told, outcome="failure", never=("I made", "I built", "I created", "my creation"))

    @move
    def choose_master(self, play: Play, master: str) -> None:
        self.phase, self.master = "threatened", "" if master == NO_MASTER else master
        choice = f"takes the {master} as Master" if self.master else "renounces them all, and walks into the sands"
        play.fact(f"The golem {choice}.")
        play.scene("The Threat descends")
        play.cue(
            f"The golem {choice}. Now the attack comes: {self.threat}. Describe the onslaught, and stop before it is "
            "decided.",
            f"Out of the dark it comes at last: {self.threat}.",
            sentences=4,
        )

    def close(self, play: Play) -> None:
        fate = f"stays beside its Master, the {self.master}" if self.master else "walks the sands with no Master"
        play.cue(
            f"The golem {fate}. Close the tale with one last image of that, true to the three answers just given.",
            "The wind drops, and sand settles in the runes.",
        )
        self.end(play, "servant" if self.master else "wanderer")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.hope:
            dice = [die for sides in self.hope for die in pieces.dice([sides], sides)]
            yield Pieces("Hope", dice, f"Next, the d{self.hope[0]}")
        if self.makers:
            yield Track("Scene", len(self.makers), SCENES)
            signs = {True: "strong evidence", False: "no evidence", None: "not asked"}
            present = self.master or (self.makers[-1].known.title if self.phase == "searching" else "")
            titles = {maker.known.title: signs[maker.evidence] for maker in self.makers}
            items = [Item(f"The {title}", sign, current=title == present) for title, sign in titles.items()]
            yield Listing("Possible Makers", items)
        if self.threat:
            yield Sheet("In the sands", {"Threat": self.threat})


def must_be_silent(gesture: str) -> None:
    if speaks(gesture):
        raise Refused(NO_VOICE)
