"""The journey: packing, the road, the China Doll, the gate and the last choice."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Choice,
    Game,
    Item,
    Likeness,
    Line,
    Listing,
    Offer,
    Play,
    Refused,
    Role,
    Seat,
    Sheet,
    Track,
    Widget,
    listed,
    move,
    pieces,
)
from narrator.core.words import contains_phrase, same_words
from narrator.games.the_heffalumps_graveyard.words import (
    ANY_TOY,
    DEEDS,
    ENCOUNTERS,
    FAREWELLS,
    PRAISE,
    REFUSALS,
    SAMPLES,
)

GM = "gm"
YES, NO = "Yes", "No"
LOWEST_SUCCESS = 4
JOURNEY = 3
"""Encounters on the way to the gate."""
HEAD_START = 2
"""The China Doll catches up after so many failures, and one more for each child."""
PLEAS = 3


class Toy(BaseModel):
    description: str
    name: str = ""
    skills: list[str] = []
    stolen: list[str] = []
    refusals: int = 0
    fate: Literal["at rest", "kept", "turned away"] | None = None


class TheHeffalumpsGraveyard(Game):
    slug = "the-heffalumps-graveyard"
    roles = (Role(GM, "The Dream", voice="gm", narrates=True, converses=True), Role("child", "Child", 1, 5))
    endings = {
        "grown": "The toys are at rest, and the children wake a little older.",
        "young": "No toy is laid to rest, and nobody will ever grow up.",
        "parted": "Some wake older, and some stay young for ever.",
    }

    phase: Literal["packing", "travelling", "encounter", "ambush", "gate", "graveyard"] = "packing"
    toys: dict[Seat, Toy] = {}
    agreed: list[Seat] = []
    encounters: list[str] = []
    pursuit: int = 0
    attempts: dict[Seat, str] = {}
    through: list[Seat] = []

    def begin(self, play: Play) -> None:
        play.cue(
            "Describe a road through the land of dreams, where children walk beside their worn-out toys.",
            "You fall asleep with an old toy under your arm, and wake on the road to the Heffalumps Graveyard.",
            topic="the land of dreams",
            sentences=2,
        )
        play.note("Bring your old toy to its resting place, and keep it from the China Doll, who steals spare parts.")

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if seat == GM:
            yield from self.gm_offers()
        elif self.phase == "packing":
            yield from self.packing_offers(seat)
        elif self.phase == "travelling" or seat in self.attempts or self.toys[seat].fate:
            return
        elif self.phase == "graveyard":
            farewell, refusal = (Line("What you tell it", self.about(seat, lines)) for lines in (FAREWELLS, REFUSALS))
            yield Offer(
                self.lay_to_rest, "Lay it to rest, and grow up", {"words": farewell}, weight=3, says=farewell.examples
            )
            yield Offer(self.refuse, "Refuse, and stay young", {"words": refusal}, says=refusal.examples)
        elif seat not in self.through:
            at_gate = self.phase == "gate"
            toy = self.toys[seat]
            skilled = [f"{toy.name} shows me the way: {skill}, just as we used to play it." for skill in toy.skills]
            deed = Line("What you try", self.about(seat, PRAISE) if at_gate else skilled + self.about(seat, DEEDS))
            label = "Win over Mr Sausages" if at_gate else "Try to get past"
            hint = f"Say why {toy.name} is worthy." if at_gate else f"Say how you and {toy.name} go about it."
            if toy.skills:
                hint += f" Each skill that you use adds a die: {listed(toy.skills)}."
            yield Offer(self.attempt, label, {"deed": deed}, help=hint, says=deed.examples, risky=True)

    def packing_offers(self, seat: Seat) -> Iterator[Offer]:
        toy = self.toys.get(seat)
        if toy is None:
            description = Line("Your toy", [sample.description for sample in SAMPLES.values()], most=200)
            yield Offer(self.bring, "Which toy did you treasure?", {"description": description}, setup=True)
        elif not toy.skills:
            like = next((each for kind, each in SAMPLES.items() if contains_phrase(toy.description, kind)), ANY_TOY)
            fields = {
                "name": Line("Its name", [toy.name or like.name], most=40),
                "first": Line("A skill that it gives you", like.skills[:1], most=40),
                "second": Line("Another skill", like.skills[1:], most=40),
            }
            yield Offer(self.introduce, "Name it, and suggest two skills", fields, setup=True)
        elif self.all_introduced and seat not in self.agreed:
            yield Offer(self.approve, "Agree to everyone's skills", says=("agreed", "yes", "looks fair"), setup=True)
            owner = Choice("Whose toy", self.named(self.players), weights={})
            says = ("I don't agree with that skill", "that toy can't do that")
            yield Offer(self.query, "Ask for other skills", {"owner": owner}, weight=0, says=says)

    def gm_offers(self) -> Iterator[Offer]:
        if self.phase == "travelling":
            title = Choice("The encounter", [each for each in ENCOUNTERS if each not in self.encounters], weights={})
            yield Offer(self.encounter, "Choose an encounter", {"title": title}, setup=not self.encounters)
            own = Line("The encounter", ("The jigsaw marsh", "The Slinky stairs"), most=80)
            yield Offer(self.encounter, "Invent an encounter", {"title": own}, weight=0, says=own.examples)
        elif self.attempts:
            seat, deed = next(iter(self.attempts.items()))
            fields = {
                name: Choice(f"Does “{skill}” help?", (YES, NO), likeness=Likeness(deed, {YES: [skill]}, otherwise=NO))
                for name, skill in zip(("first", "second"), self.toys[seat].skills, strict=False)
            }
            yield Offer(
                self.rule,
                "Which skills apply?",
                fields,
                help="Each of the toy's skills that would really help with this deed adds a die.",
                ruling=f"{self.names[seat]} tries: {deed}",
                key=seat,
            )

    @move
    def bring(self, play: Play, description: str) -> None:
        self.toys[play.seat] = Toy(description=description)
        play.say(description, asked="A treasured toy")

    @move
    def introduce(self, play: Play, name: str, first: str, second: str) -> None:
        if same_words(first, second):
            raise Refused("A toy gives two different skills.")
        toy = self.toys[play.seat]
        toy.name, toy.skills = name, [first, second]
        play.note(f"{self.names[play.seat]} says that {name} is good for {first} and {second}.")
        if len(self.players) == 1:
            self.approve(play)

    @move
    def query(self, play: Play, owner: Seat) -> None:
        self.toys[owner].skills, self.agreed = [], []
        play.note(f"{self.names[play.seat]} asks {self.names[owner]} to think of other skills.")

    @move
    def approve(self, play: Play) -> None:
        self.agreed.append(play.seat)
        if len(self.agreed) == len(self.players):
            self.phase = "travelling"
            for seat, toy in self.toys.items():
                play.fact(f"{self.names[seat]}'s toy is {toy.name}. {toy.description}")

    @move
    def encounter(self, play: Play, title: str) -> None:
        self.phase = "encounter"
        self.encounters.append(title)
        scene = ENCOUNTERS.get(title, f"{title} lies across the road.")
        play.scene(title)
        play.cue(f"{title} blocks the children's road. {scene} Describe how it looks and sounds.", scene)

    @move
    def attempt(self, play: Play, deed: str) -> None:
        play.say(deed)
        self.attempts[play.seat] = deed
        if not self.toys[play.seat].skills:
            self.roll(play, play.seat, [])

    @move
    def rule(self, play: Play, first: str, second: str = NO) -> None:
        seat = next(iter(self.attempts))
        verdicts = zip(self.toys[seat].skills, (first, second), strict=False)
        self.roll(play, seat, [skill for skill, verdict in verdicts if verdict == YES])

    def roll(self, play: Play, seat: Seat, skills: list[str]) -> None:
        del self.attempts[seat]
        rolls = play.chance.dice(1 + len(skills))
        won = max(rolls) >= LOWEST_SUCCESS
        label = self.names[seat] + (f", with {listed(skills)}" if skills else "")
        result = f"best die {max(rolls)}, needing {LOWEST_SUCCESS}: {'success' if won else 'failure'}"
        play.show(label, pieces.dice(rolls), result, good=won)
        told = self.succeed(seat) if won else self.fail(seat)
        play.cue(f"{told} Tell how.", told, outcome="success" if won else "failure", sentences=2)
        if all(child in self.through or toy.fate for child, toy in self.toys.items()):
            self.press_on(play)

    def succeed(self, seat: Seat) -> str:
        self.through.append(seat)
        name, toy = self.names[seat], self.toys[seat].name
        if self.phase == "gate":
            return f"Mr Sausages finds {toy} worthy, and lets {name} through the gate."
        if self.phase == "ambush":
            return f"{name} and {toy} slip away from the China Doll."
        return f"{name} and {toy} get safely past “{self.encounters[-1]}”."

    def fail(self, seat: Seat) -> str:
        name, toy = self.names[seat], self.toys[seat]
        if self.phase == "gate":
            toy.refusals += 1
            if toy.refusals < PLEAS:
                return f"Mr Sausages is politely unconvinced that {toy.name} is worthy."
            toy.fate = "turned away"
            return f"Mr Sausages, with regret, turns {name} and {toy.name} away for good."
        if self.phase == "encounter":
            self.pursuit = min(self.pursuit + 1, self.head_start)
            return f"{name} fails to get past “{self.encounters[-1]}”, and the China Doll draws nearer."
        if toy.skills:
            toy.stolen.append(toy.skills.pop())
            return f"{name} fails to escape, and the China Doll steals a part of {toy.name}."
        return f"{name} fails to escape, and the China Doll tightens her grip on {toy.name}."

    def press_on(self, play: Play) -> None:
        self.through = []
        if self.phase == "gate":
            self.enter_graveyard(play)
        elif self.pursuit == self.head_start:
            self.phase, self.pursuit = "ambush", 0
            play.scene("The China Doll")
            scene = "The China Doll, a pirate patched with other toys' limbs, catches up. She wants spare parts."
            play.cue(f"{scene} Describe her.", scene, topic="the China Doll")
        elif len(self.encounters) < JOURNEY:
            self.phase = "travelling"
        else:
            self.phase = "gate"
            play.scene("Mr Sausages")
            scene = (
                "A giant black dog, Mr Sausages, guards the gate. He asks, beautifully, why each toy deserves to enter."
            )
            play.cue(f"{scene} Describe him, and let him speak.", scene, topic="Mr Sausages")
            play.note(f"He admits only the worthiest toys, and will hear {PLEAS} pleas for each.")

    def enter_graveyard(self, play: Play) -> None:
        if all(toy.fate for toy in self.toys.values()):
            self.wake(play)
            return
        self.phase = "graveyard"
        play.scene("The Heffalumps Graveyard")
        scene = "Inside the graveyard it is warm and quiet, and a small bed is waiting for each toy."
        play.cue(f"{scene} Describe it.", scene, sentences=2)

    @move
    def lay_to_rest(self, play: Play, words: str) -> None:
        self.toys[play.seat].fate = "at rest"
        self.decided(play, words, f"lays {self.toys[play.seat].name} to rest, and will grow up")

    @move
    def refuse(self, play: Play, words: str) -> None:
        self.toys[play.seat].fate = "kept"
        self.decided(play, words, f"keeps {self.toys[play.seat].name}, and stays young for ever")

    def decided(self, play: Play, words: str, choice: str) -> None:
        play.say(words)
        play.fact(f"{self.names[play.seat]} {choice}.")
        if all(each.fate for each in self.toys.values()):
            self.wake(play)

    def wake(self, play: Play) -> None:
        rested = [toy.fate == "at rest" for toy in self.toys.values()]
        ending = "grown" if all(rested) else "parted" if any(rested) else "young"
        play.cue(f"The dream ends. {self.endings[ending]} Describe the morning.", "Morning comes through the curtains.")
        self.end(play, ending)

    @property
    def head_start(self) -> int:
        return HEAD_START + len(self.players)

    @property
    def all_introduced(self) -> bool:
        return sum(bool(toy.skills) for toy in self.toys.values()) == len(self.players)

    def about(self, seat: Seat, lines: tuple[str, ...]) -> list[str]:
        return [line.format(self.toys[seat].name) for line in lines]

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        for child, toy in self.toys.items():
            rows = {
                "Toy": toy.name,
                "Looks": toy.description,
                "Skills": listed(toy.skills),
                "Stolen": listed(toy.stolen),
                "Pleas refused": f"{toy.refusals} of {PLEAS}" if toy.refusals else "",
                "Now": toy.fate or ("safely past" if child in self.through else ""),
            }
            yield Sheet(self.names[child], {label: value for label, value in rows.items() if value})
        if self.encounters:
            yield Listing(f"The road: {len(self.encounters)} of {JOURNEY}", [Item(title) for title in self.encounters])
        if self.phase in ("travelling", "encounter"):
            yield Track("The China Doll closes in", self.pursuit, self.head_start)
