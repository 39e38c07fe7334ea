"""A head chef, a roll for every step, and the messes that follow."""

import re
from collections.abc import Callable, Iterator
from typing import Literal

from narrator.core import (
    Answers,
    Choice,
    Item,
    Line,
    Listing,
    Offer,
    Phased,
    Play,
    Question,
    Refused,
    Role,
    Seat,
    Sheet,
    Tally,
    Text,
    Turns,
    Vote,
    Widget,
    counted,
    during,
    each,
    move,
    pieces,
)
from narrator.games.cooking_rpg.recipes import Skill, Step, read_recipe

HEAD_CHEF: dict[Skill, int] = {"Baking": 11, "Cutting": 13, "Frying": 10, "Plating": 4, "Mixing": 5, "Other": 11}
SOUS_CHEF: dict[Skill, int] = {"Baking": 14, "Cutting": 16, "Frying": 13, "Plating": 6, "Mixing": 7, "Other": 14}

DANGEROUS = re.compile(
    r"\b(on fire|set fire|bleach|detergent|poison|broken glass|blood(?! orange)|raw (chicken|pork)"
    r"|(cut|stab|burn|scald)s? ((my|your|him|her)self|(my|your|his|her|their) (hand|finger|thumb|arm)s?))\b",
    re.IGNORECASE,
)

COOKBOOK = {
    "Pancakes": "Whisk flour, eggs and milk into a batter. Rest it for ten minutes. Slice a banana. "
    "Fry each pancake until set on both sides. Serve in a stack with the banana.",
    "Apple crumble": "Peel the apples. Chop them into a dish. Rub flour, butter and sugar into crumbs. "
    "Scatter the crumbs over the fruit. Bake until golden. Serve with custard.",
    "Tomato bruschetta": "Dice the tomatoes. Mince a clove of garlic. Toss both with oil and basil. Slice the bread. "
    "Toast it on both sides. Arrange the tomatoes on top.",
    "Vegetable noodles": "Shred a cabbage and a carrot. Boil the noodles. Mix soy sauce with honey and ginger. "
    "Fry the vegetables. Toss everything together. Serve in bowls.",
}
MESSES: dict[Skill, tuple[str, ...]] = {
    "Baking": ("Give it a few minutes too long.", "Crowd everything into one corner of the tray."),
    "Cutting": ("No two pieces may be the same size.", "Leave half of it in enormous chunks."),
    "Frying": ("Prod it until it loses all shape.", "Let one side go much darker than the other."),
    "Plating": ("Serve it in mugs.", "Pile it all on the very edge of the plate."),
    "Mixing": ("Stop after five stirs, lumps and all.", "Mix in a spoonful of sugar that nobody asked for."),
    "Other": ("Do it in a bowl of quite the wrong size.", "Add three extra pinches of pepper."),
}
DISASTERS: dict[Skill, tuple[str, ...]] = {
    "Baking": ("Once it is cooked and cool, squash it flat.", "Once it is cooked, soak it in cold tea."),
    "Cutting": ("Put the knife away and crush it all with a mug.", "Cut it once. That is all the cutting it gets."),
    "Frying": ("Scramble it into rubble as it cooks.", "Once it is cooked, rinse it under the tap."),
    "Plating": ("Serve it upside down in a colander.", "Stir the whole meal together in a jug."),
    "Mixing": ("Do not mix it at all.", "Mix in a heaped spoon of jam and another of mustard."),
    "Other": ("Do it, then drown the result in ketchup.", "Do it, then bury the result in breakfast cereal."),
}
VERDICT = Question("verdict", "You take a bite. How does it taste?", (
    "Better than it looks, which was never going to be hard.",
    "I can taste every decision we made.",
    "Honestly? I am having seconds.",
    "In some countries this is probably a delicacy.",
), final=True)  # fmt: skip


class CookingRpg(Phased):
    slug = "cooking-rpg"
    roles = (Role("chef", "Chef", 2, 6),)
    endings = {"served": "Dinner is served."}

    phase: Literal["electing", "choosing", "cooking", "messing", "inspecting", "eating"] = "electing"
    election: Vote = Vote()
    head: Seat = ""
    dish: str = ""
    steps: list[Step] = []
    at: int = 0
    turns: Turns = Turns()
    answers: Answers = Answers()

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)
        self.election.open(self.players)

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    def targets(self, seat: Seat) -> dict[Skill, int]:
        return HEAD_CHEF if seat == self.head else SOUS_CHEF

    @during("electing")
    def electing(self, seat: Seat) -> Iterator[Offer]:
        chefs = self.named(self.players)
        yield from self.election.offers(
            seat, "Who is the best cook here?", chefs, then=self.elect, weights={}, setup=True
        )

    @during("choosing")
    def choosing(self, seat: Seat) -> Iterator[Offer]:
        if seat == self.head:
            yield Offer(
                self.choose, "Cook from the book", {"dish": Choice("Dish", list(COOKBOOK), weights={})}, setup=True
            )

    @during("cooking")
    def cooking(self, seat: Seat) -> Iterator[Offer]:
        if seat == self.turns.current:
            hint = f"{self.step.text} You need {self.targets(seat)[self.step.skill]} or more on a d20."
            rolling = ("I roll", "here goes", "I do the next step", self.step.text)
            yield Offer(self.cook, f"Roll for {self.step.skill}", help=hint, says=rolling)
        if seat == self.head:
            skill = {"skill": Choice("Skill", [skill for skill in HEAD_CHEF if skill != self.step.skill])}
            correcting = ("that is the wrong skill", "this step should count as mixing")
            yield Offer(self.correct, "Change this step's skill", skill, due=False, says=correcting)

    @during("messing")
    def messing(self, seat: Seat) -> Iterator[Offer]:
        if seat == self.turns.current:
            yield from self.messes(self.suggest, "Pick a mess", "Invent a mess", weight=1)

    @during("inspecting")
    def inspecting(self, seat: Seat) -> Iterator[Offer]:
        if seat == self.head:
            yield Offer(
                self.allow,
                "Allow it",
                help=self.step.mess,
                weight=3,
                says=("yes", "go ahead", "fine, do it"),
                passes=True,
            )
            yield from self.messes(self.overrule, "Order another mess", "Invent another mess", weight=1)

    @during("eating")
    def eating(self, seat: Seat) -> Iterator[Offer]:
        yield from self.answers.offers(seat, each(self.players, VERDICT), then=self.wash_up, together=True)

    @during("choosing", "cooking")
    def own_recipe(self, seat: Seat) -> Iterator[Offer]:
        if not self.at:
            examples = [f"{dish}\n{method}" for dish, method in COOKBOOK.items()]
            recipe = {"recipe": Text("Its name, then its steps", examples, most=12_000, check=read_recipe)}
            yield Offer(self.paste, "Use your own recipe", recipe, due=False, says=("I have my own recipe", *examples))

    def messes(self, action: Callable[..., None], pick: str, invent: str, weight: float) -> Iterator[Offer]:
        """People may really cook this, so AI seats only ever pick from the safe lists."""
        ruined = self.step.result == "ruined"
        safe = [mess for mess in (DISASTERS if ruined else MESSES)[self.step.skill] if mess != self.step.mess]
        hint = f"{'Ruin this completely' if ruined else 'Get this wrong'}, and keep it safe to eat: {self.step.text}"
        yield Offer(action, pick, {"mess": Choice("The mess", safe, weights={})}, help=hint, weight=weight)
        yield Offer(
            action, invent, {"mess": Line("The mess", safe, check=must_be_safe)}, help=hint, weight=0, says=safe
        )

    def elect(self, play: Play, tally: Tally) -> None:
        self.phase, self.head = "choosing", tally.winner or play.chance.pick(tally.leaders)
        lot = "" if tally.winner else ", by lot after a tie"
        play.show(
            "The vote", pieces.tokens(self.names[seat] for seat in tally.votes.values()), self.names[self.head] + lot
        )
        play.fact(f"{self.names[self.head]} is head chef.")
        play.cue(
            "Describe a home kitchen before the cooking starts, and how clean it still is.",
            "Aprons on. The kitchen will never be this clean again.",
            topic="the kitchen",
            sentences=2,
        )

    @move
    def choose(self, play: Play, dish: str) -> None:
        self.paste(play, f"{dish}\n{COOKBOOK[dish]}")

    @move
    def paste(self, play: Play, recipe: str) -> None:
        self.phase = "cooking"
        self.dish, self.steps = read_recipe(recipe)
        play.scene(self.dish)
        play.note(f"{counted(len(self.steps), 'step')} to go. First: {self.step.text}")

    @move
    def correct(self, play: Play, skill: Skill) -> None:
        self.step.skill = skill
        play.note(f"The head chef rules that this step is {skill}.")

    @move
    def cook(self, play: Play) -> None:
        step, roll = self.step, play.chance.roll(20)
        target = self.targets(play.seat)[step.skill]
        step.result = (
            "perfect" if roll == 20 else "ruined" if roll == 1 else "passed" if roll >= target else "messed up"
        )
        play.show(
            f"{self.names[play.seat]}: {step.text}",
            pieces.dice([roll], 20),
            f"{roll} against {step.skill} {target}: {step.result}",
            good=roll >= target,
        )
        if roll == 20:
            play.note(f"{self.names[play.seat]} has done it perfectly, and that is not up for discussion.")
        if roll >= target:
            self.next_step(play)
        else:
            self.phase = "messing"

    @move
    def suggest(self, play: Play, mess: str) -> None:
        self.phase, self.step.mess = "inspecting", mess
        play.say(mess, asked="How it goes wrong")
        if play.seat == self.head:
            self.next_step(play)

    @move
    def allow(self, play: Play) -> None:
        play.note("The head chef allows it.")
        self.next_step(play)

    @move
    def overrule(self, play: Play, mess: str) -> None:
        self.step.mess = mess
        play.say(mess, asked="The head chef overrules")
        self.next_step(play)

    def next_step(self, play: Play) -> None:
        self.phase, self.at = "cooking", self.at + 1
        self.turns.advance()
        if self.at == len(self.steps):
            self.phase = "eating"
            play.scene("At the table")
            spoiled = sum(bool(step.mess) for step in self.steps)
            play.note(f"{self.dish}, with {spoiled} of {counted(len(self.steps), 'step')} gone wrong. Enjoy.")

    def wash_up(self, play: Play) -> None:
        play.cue(
            f"Describe the heap of washing-up that is left after a meal of {self.dish}.",
            "The plates are empty, more or less. Somebody has to wash up.",
            sentences=2,
        )
        self.end(play, "served")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.steps:
            items = [
                Item(step.text, ": ".join(filter(None, (step.skill, step.result, step.mess))), current=at == self.at)
                for at, step in enumerate(self.steps)
            ]
            yield Listing(self.dish, items, look="document")
        if self.head:
            yield Sheet(f"Head chef: {self.names[self.head]}", dict(HEAD_CHEF.items()))
            yield Sheet("Sous chefs", dict(SOUS_CHEF.items()))


def must_be_safe(mess: str) -> None:
    if danger := DANGEROUS.search(mess):
        raise Refused(f"“{danger[0]}” sounds unsafe. Spoil the dish, not the cooks or the kitchen.")
