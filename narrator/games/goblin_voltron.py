"""Goblin Voltron, by Brandon Carbaugh: several goblins, one disguise, and no agreement about what it does next."""

from collections.abc import Iterator
from typing import Literal

from narrator.core import (
    Answers,
    Asking,
    Choice,
    Choices,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Pieces,
    Play,
    Question,
    Role,
    Sealed,
    Seat,
    Secret,
    Sheet,
    Track,
    Widget,
    move,
    pieces,
)
from narrator.core.fresh import new_line
from narrator.core.words import folded

GM = "gm"
TOO_MANY_PROBLEMS = 3
BUSTED_AT = 3
FIXED_AT_ONCE = 2

CHAOS = {
    "Total": "all different: no two goblins want the same thing",
    "Controlled": "some alike: at least two want the same thing, but not all",
    "Cool": "all alike: every goblin wants the same thing",
}
CAPERS = {
    "Bake a cake for the king": (
        "Get into the palace kitchen", "Gather the ingredients", "Mix the batter", "Light the oven", "Ice the cake",
        "Serve the king a slice",
    ),
    "Get a loan from the bank": (
        "Join the queue", "Fill in the form", "Charm the manager", "Provide a reference", "Sign a name",
        "Walk out with the gold",
    ),
    "Win the duchess's dancing contest": (
        "Get past the doorman", "Find a partner", "Survive the waltz", "Make small talk", "Dance the tango",
        "Accept the trophy",
    ),
}  # fmt: skip
ANY_CAPER = ("Get inside", "Blend in", "Find who is in charge", "Win them over", "Do the hard part", "Leave in style")
DISGUISE = Question("disguise", "Who are you all disguised as?", (
    "Baron Notagoblin, in a very long coat.",
    "Lady Tallperson, in a ball gown made of curtains.",
    "Sir Realknight, in borrowed armour.",
    "Doctor Hugh Mann, in a cloak and a mop.",
))  # fmt: skip
GOAL = Question("goal", "What is your Goal?", tuple(CAPERS))
CARDS = ("Bow very low", "Bite it", "Run at it", "Shout a compliment", "Pretend to faint")
PROBLEMS = (
    "The disguise is on fire, a bit",
    "A guard has counted the hands",
    "The head is on backwards",
    "A dog will not stop following",
    "A small child knows everything",
    "One leg has wandered off",
    "There is a goose in the disguise",
    "A countess thinks that she has been proposed to",
    "The moustache is sliding",
    "The knees are arguing out loud",
)


class GoblinVoltron(Game):
    slug = "goblin-voltron"
    roles = (Role(GM, "GM", voice="gm", narrates=True, converses=True), Role("goblin", "Goblin", 3, 6))
    endings = {"done": "GOAL!!! Nobody suspects a thing.", "busted": "BUSTED!!!"}

    phase: Literal["plotting", "choosing", "writing", "comparing", "naming"] = "plotting"
    aim: Literal["obstacle", "step", "fix"] = "obstacle"
    """An obstacle is the GM's turn, and the other two are the goblins'."""
    answers: Answers = Answers()
    round: int = 0
    steps_done: int = 0
    problems: list[str] = []
    fixing: list[str] = []
    strikes: int = 0
    cards: Sealed[str] = Sealed[str]()
    shown: list[str] = []

    def begin(self, play: Play) -> None:
        play.scene("The plan")

    @property
    def on_top(self) -> Seat:
        return self.players[self.round % len(self.players)]

    @property
    def steps(self) -> list[str]:
        return list(self.answers.to("step").values())

    def plotting(self) -> Iterator[Asking]:
        first, *_, last = self.players
        yield from ((first, DISGUISE), (first, GOAL))
        caper = CAPERS.get(self.answers.of(first).get("goal", ""), ANY_CAPER)
        for number, seat in enumerate(self.players):
            yield seat, Question("step", f"What is Step {number + 1}?", [caper[-1 if seat == last else number]])

    @property
    def task(self) -> str:
        if self.aim == "fix":
            return f"fix this: {'; '.join(self.fixing)}"
        return "get past the obstacle" if self.aim == "obstacle" else f"do this: {self.steps[self.steps_done]}"

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "plotting":
                yield from self.answers.offers(seat, self.plotting(), self.set_off, setup=True)
            case "choosing" if seat == self.on_top:
                yield from self.choices()
            case "writing" if self.cards.awaits(seat):
                hint = f"In a few words, what should the disguise do? You need to {self.task}"
                card = Line("Your card", CARDS, most=120)
                yield Offer(self.write, "Write your card", {"card": card}, help=hint, sealed=True)
            case "comparing" if seat == GM:
                possible = {kind: CHAOS[kind] for kind in self.possible_chaos()}
                yield Offer(
                    self.compare,
                    "Compare the cards",
                    {"chaos": Choice("The cards are", possible, weights={"Cool": 0})},
                    help="Cards are alike when they mean the same action, even in other words.",
                    ruling="The goblins wrote: " + "; ".join(f"“{card}”" for card in self.shown),
                )
            case "naming" if seat == GM:
                refusal = "The goblins already have that Problem. Name a new one."
                problem = new_line("The Problem", PROBLEMS, self.problems, refusal, most=160)
                hint = "In a few words, name one silly new thing that might give the goblins away."
                yield Offer(self.name_problem, "Name the Problem", {"problem": problem}, help=hint)

    def choices(self) -> Iterator[Offer]:
        # Goblins who can outrun their last Strike have no reason to stop and fix anything.
        far_to_go = len(self.steps) - self.steps_done > BUSTED_AT - self.strikes
        in_trouble = self.aim == "step" and far_to_go and len(self.problems) >= TOO_MANY_PROBLEMS - 1
        hint = f"Everyone writes a card, to {self.task}"
        says: tuple[str, ...] = (
            "do something",
            "let's do it",
            "we go for it",
            "we have to act, quick!",
            "do something now!",
            "goblins, go go go",
        )
        yield Offer(self.do_something, "DO SOMETHING!!!", help=hint, weight=1 if in_trouble else 6, says=says)
        if self.aim == "obstacle":
            says = ("we ignore it", "take the problem", "we do nothing", "just eat the problem", "we let it slide")
            yield Offer(self.take_problem, "Take a Problem", help="Let the obstacle happen.", weight=0.2, says=says)
        elif count := min(FIXED_AT_ONCE, len(self.problems)):
            yield Offer(
                self.fix_it,
                "FIX IT!!!",
                {"problems": Choices("Problems to fix", self.problems, count, count, likely=[self.problems[:count]])},
                help="Get rid of two Problems. Ending your turn with three is a Strike.",
                weight=3 if in_trouble else 0.1,
                says=("fix it", "we clean up the mess", "let's deal with our problems"),
            )

    def set_off(self, play: Play) -> None:
        plan = self.answers.of(self.on_top)
        play.fact(f"The goblins are disguised as: {plan['disguise']} Their goal: {plan['goal']}")
        self.throw_obstacle(play)

    def throw_obstacle(self, play: Play) -> None:
        self.phase, self.aim = "choosing", "obstacle"
        step = self.steps[self.steps_done]
        play.scene(f"Step {self.steps_done + 1}: {step}")
        play.cue(
            f"Describe one comic obstacle that suddenly blocks the disguised goblins. Their next task was: {step}.",
            "Somebody important steps into the way, and looks the disguise slowly up and down.",
            topic="polite society",
            sentences=2,
        )

    @move
    def take_problem(self, play: Play) -> None:
        play.note("The goblins stand very still and let it happen.")
        self.phase = "naming"

    @move
    def do_something(self, play: Play) -> None:
        play.note(f"The goblins try to {self.task.rstrip('.')}.")
        self.phase = "writing"
        self.cards.open(self.players)

    @move
    def fix_it(self, play: Play, problems: list[str]) -> None:
        self.aim, self.fixing = "fix", problems
        self.do_something(play)

    @move
    def write(self, play: Play, card: str) -> None:
        if not (cards := self.cards.seal(play.seat, card)):
            return
        for goblin, words in cards.items():
            play.say(words, seat=goblin)
        self.phase, self.shown = "comparing", list(cards.values())
        if self.possible_chaos() == ["Cool"]:
            self.compare(play, "Cool")

    def possible_chaos(self) -> list[str]:
        """The GM may find more cards alike than the words show, but never fewer."""
        different = len({"".join(folded(card)) or card for card in self.shown})
        return ["Cool"] if different == 1 else list(CHAOS) if different == len(self.shown) else ["Controlled", "Cool"]

    @move
    def compare(self, play: Play, chaos: str) -> None:
        working = f"{CHAOS[chaos].partition(':')[0]}: {chaos} Chaos"
        play.show("The cards", pieces.tokens(self.shown), working, good=chaos != "Total")
        manner = {"Total": "in a dreadful mess", "Controlled": "just barely", "Cool": "with astonishing style"}[chaos]
        play.cue(
            f"Describe the disguise doing all this at once: {'; '.join(self.shown)}. "
            f"It works: the goblins manage, {manner}, to {self.task}.",
            f"Everything happens at once, and it works, {manner}.",
            outcome="success",
        )
        self.steps_done += self.aim == "step"
        others = [problem for problem in self.problems if problem not in self.fixing]
        for problem in self.fixing + (others[:1] if chaos == "Cool" else []):
            self.problems.remove(problem)
            play.note(f"Fixed: {problem}")
        self.shown, self.fixing = [], []
        if self.steps_done == len(self.steps):
            told = "The goblins have done what they came for, and nobody has seen through the disguise."
            play.cue(f"Tell of the goblins' grand exit. {told}", told, outcome="success")
            self.end(play, "done", self.players)
        elif chaos == "Total":
            self.phase = "naming"
        else:
            self.end_turn(play)

    @move
    def name_problem(self, play: Play, problem: str) -> None:
        self.problems.append(problem)
        play.note(f"New Problem: {problem}")
        self.end_turn(play)

    def end_turn(self, play: Play) -> None:
        if self.aim == "obstacle":
            self.phase, self.aim = "choosing", "step"
            return
        if len(self.problems) >= TOO_MANY_PROBLEMS:
            self.strikes += 1
            play.note(f"TOO MANY PROBLEM!!! Strike {self.strikes} of {BUSTED_AT}.")
        if self.strikes == BUSTED_AT:
            told = "The disguise falls apart in front of everyone, and goblins roll in all directions."
            play.cue(f"{told} Tell of the uproar.", told, outcome="failure")
            self.end(play, "busted")
        else:
            self.round += 1
            self.throw_obstacle(play)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        plan = self.answers.of(self.players[0])
        if "goal" in plan:
            yield Sheet("The disguise", {"You are": plan["disguise"], "On top": self.names[self.on_top]})
            steps = enumerate(self.steps)
            yield Listing(
                plan["goal"],
                [Item(step, struck=n < self.steps_done, current=n == self.steps_done) for n, step in steps],
            )
        if self.problems:
            yield Listing("Problems", [Item(problem, current=problem in self.fixing) for problem in self.problems])
        yield Track("Strikes", self.strikes, BUSTED_AT)
        if seat in self.cards.choices:
            yield Pieces("Your card", pieces.tokens([self.cards.choices[seat]]))

    def secrets(self) -> Iterator[Secret]:
        for goblin, card in self.cards.choices.items():
            yield Secret(card, [goblin])
