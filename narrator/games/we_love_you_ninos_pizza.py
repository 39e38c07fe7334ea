"""We Love You Nino's Pizza, by Chloe L: five stages of grief, spelled out on a sign with letters missing."""

from collections.abc import Iterator
from functools import partial
from string import ascii_uppercase
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Choice,
    Feed,
    Game,
    Item,
    Letters,
    Line,
    Listing,
    Offer,
    Play,
    Post,
    Question,
    Role,
    Seat,
    Sheet,
    Turns,
    Widget,
    each,
    move,
    pieces,
    words,
)

FULL_PILE = "".join(letter * 3 for letter in ascii_uppercase)
STOLEN = 10

WHO = Question("who", "What were you to Nino?", (
    "His daughter. I left for the city, and he never once asked me to come back.",
    "His delivery driver for nineteen years. He taught me to drive in that van.",
    "His big sister. I lent him the money for the oven.",
    "The barber next door. We argued about football every morning.",
    "The kid he caught at the till, and gave a job instead of calling anyone.",
))  # fmt: skip
QUESTIONS = {
    "Denial": "On the day itself, do you keep the shop open?",
    "Bargaining": "If only… What do you wish had gone differently?",
    "Anger": "Have the regulars kept coming?",
    "Depression": "Is there anyone who can get the sauce to taste like Nino's?",
    "Acceptance": "What brings him back to you, and makes you smile?",
}
ANSWERS = {
    "Denial": (
        "Of course we do. He made the dough this morning, and it will not keep.",
        "I turn the sign to Closed, and then I answer the phone anyway.",
        "I tell everyone who asks that he has just stepped out.",
        "I fold boxes until midnight. Nobody has ordered anything.",
        "I leave the oven on. He hates coming in to a cold oven.",
    ),
    "Bargaining": (
        "If only I had made him see someone about that cough.",
        "He rang that night, and I thought I would call him back on Sunday.",
        "If only I had carried the flour in myself.",
        "The last thing I said to him was about the napkins.",
        "If only we had closed for one week and taken him to see the sea.",
    ),
    "Anger": (
        "They came for a week, with flowers. Now I see them carrying other people's boxes.",
        "Every one of them, and they all tilt their heads at me. I could scream.",
        "One said the crust had changed. I had to go and stand in the walk-in.",
        "Mrs Abara comes every Friday. I snapped at her, and then I took soup round.",
        "They do, and I am furious that he is not here to see it.",
    ),
    "Depression": (
        "No. The recipe card only says tomatoes, and then “the usual”.",
        "I have tried eleven times. I have stopped tasting it.",
        "There is one tub of his left in the freezer, and none of us can touch it.",
        "I got close once, and had to sit down on the floor.",
        "I do not try. I wash the pans for the others, and make sure they eat.",
    ),
    "Acceptance": (
        "There is a floury thumbprint on the radio dial. We clean around it.",
        "I caught myself singing his wrong words to the same old song.",
        "A little boy asked for the slice with a face on, and my hands knew how.",
        "His book of debts. Half the street is in it, and every line is crossed out.",
        "The basil on the windowsill came back by itself.",
    ),
}
ANSWERS_TO_ANYTHING = (
    "I do not know yet. I get up, I light the oven, and I check on the others.",
    "I pay the cheese man, and then I cry in the van.",
    "We talk about it after closing, over the pizza nobody collected.",
    "I put his apron on. It helps more than I expected.",
    "I take a day off, for the first time, and the shop is still there after.",
)
SIGNS = {
    "Denial": ("OPEN AS USUAL", "BACK IN FIVE", "WE ARE FINE", "SAME HOURS", "HOT PIZZA TODAY", "JUST A BAD DAY"),
    "Bargaining": ("CALL YOUR DAD", "ONE MORE SLICE", "IF ONLY", "HUG THEM NOW", "WHAT IF", "GET A CHECK UP"),
    "Anger": ("NOT FAIR", "COME BACK", "WHY HIM", "BUY A PIZZA OR GO", "EXTRA HOT", "BRING BACK OUR VOWELS"),
    "Depression": ("WE MISS HIM", "NOT THE SAME", "SO QUIET", "SORRY ABOUT THE SAUCE", "WE TRY", "BAD WEEK"),
    "Acceptance": ("WE LOVE YOU NINO", "GRAZIE NINO", "STILL WARM", "COME HUNGRY", "THANK YOU ALL", "CIAO PAPA"),
}
SIGNS_FOR_ANY_DAY = ("FOR NINO", "WE MISS YOU", "PIZZA HELPS", "STILL HERE", "COME IN AND EAT", "BIG HUGS")
PASSERS_BY = ("one neighbour", "a bus driver", "a night nurse", "an old postman")
LAST_RESORTS = ("OPEN", "SAD", "HI", "YUM")
"""No two share a letter, and ten thefts can wipe out only three letters, so one of these can always be spelled."""


class Stage(BaseModel):
    name: str
    question: str


class Sign(BaseModel):
    writer: Seat
    stage: str
    text: str


class WeLoveYouNinosPizza(Game):
    slug = "we-love-you-ninos-pizza"
    roles = (Role("mourner", "Mourner", 1, 5),)
    endings = {"remembered": "Nino's Pizza is still open, and Nino is remembered."}

    phase: Literal["gathering", "grieving", "signing"] = "gathering"
    answers: Answers = Answers()
    stages: list[Stage] = [Stage(name=name, question=question) for name, question in QUESTIONS.items()]
    at: int = 0
    turns: Turns = Turns()
    pile: str = ""
    signs: list[Sign] = []

    @property
    def stage(self) -> Stage:
        return self.stages[self.at]

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)
        play.note("Nino has died. You are the people who loved him, and his pizza shop has to carry on.")

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "gathering":
                yield from self.answers.offers(seat, each(self.players, WHO), self.open_up, together=True, setup=True)
            case "grieving":
                hint = "Take your time. Say how you look after yourself, the family or the business."
                examples = ANSWERS.get(self.stage.name, ANSWERS_TO_ANYTHING)
                question = Question(f"stage-{self.at}", self.stage.question, examples, help=hint)
                yield from self.answers.offers(seat, each(self.players, question), self.count_letters)
            case "signing" if seat == self.turns.current:
                sign = Line("Your sign", self.possible_signs(), most=160, check=partial(words.spell, pile=self.pile))
                hint = f"Two or three words of grief, or an advert for pizza. You have only these letters: {self.pile}."
                yield Offer(self.write_sign, "Put up a sign", {"sign": sign}, help=hint)
        if ahead := {str(at): s.name for at, s in enumerate(self.stages) if not self.answers.to(f"stage-{at}")}:
            fields = {
                "instead_of": Choice("In place of", ahead),
                "name": Line("The new stage", ("Guilt", "Numbness", "Relief"), most=40),
                "question": Line("Its question", ("What do you do with his apron?", "Who sits in his chair now?")),
            }
            says = ("this stage doesn't speak to me", "let's replace this stage", "can we use a different stage")
            hint = "Swap a stage that nobody has answered yet for one of your own."
            yield Offer(self.replace_stage, "Think up a new stage", fields, help=hint, due=False, says=says)

    def possible_signs(self) -> list[str]:
        hung = {sign.text for sign in self.signs}
        for signs in (SIGNS.get(self.stage.name, ()), SIGNS_FOR_ANY_DAY):
            if fresh := [sign for sign in signs if sign not in hung and words.can_spell(sign, self.pile)]:
                return fresh
        return [sign for sign in LAST_RESORTS if words.can_spell(sign, self.pile)]

    def open_up(self, play: Play) -> None:
        play.cue(
            "Gently describe the empty pizza shop, just as Nino left it on the morning that he died.",
            "Nino is gone. The oven is still warm, and his apron is on its hook.",
            topic="the shop on the corner",
            sentences=2,
        )
        self.enter_stage(play)

    def enter_stage(self, play: Play) -> None:
        self.phase = "grieving"
        play.scene(self.stage.name)

    @move
    def replace_stage(self, play: Play, instead_of: str, name: str, question: str) -> None:
        at = int(instead_of)
        play.note(f"{self.names[play.seat]} puts {name} in place of {self.stages[at].name}.")
        self.stages[at] = Stage(name=name, question=question)
        if self.phase == "grieving" and at == self.at:
            self.enter_stage(play)

    def count_letters(self, play: Play) -> None:
        pile = list(FULL_PILE)
        stolen = sorted(play.chance.draw(pile, "letter") for _ in range(STOLEN))
        self.phase, self.pile = "signing", "".join(pile)
        writer = self.names[self.turns.current]
        play.show(f"Teenagers raid {writer}'s letters", pieces.tokens(stolen), f"{STOLEN} stolen, {len(pile)} left")

    @move
    def write_sign(self, play: Play, sign: str) -> None:
        self.signs.append(Sign(writer=play.seat, stage=self.stage.name, text=sign.upper()))
        play.say(sign.upper(), asked="The sign outside")
        if not self.turns.advance():
            self.count_letters(play)
        elif self.at + 1 < len(self.stages):
            who = PASSERS_BY[self.at % len(PASSERS_BY)]
            play.cue(
                f"Describe {who} who drives past Nino's Pizza and is touched by its sign: “{sign.upper()}”",
                "A car slows down outside. Someone reads the sign, and carries it home with them.",
                topic="the neighbourhood driving by",
                sentences=2,
            )
            self.at += 1
            self.enter_stage(play)
        else:
            play.cue(
                f"Describe Nino's Pizza at dusk, lit and busy, with neighbours reading its sign: “{sign.upper()}”",
                "The window is lit, the phone is ringing, and everyone who drives by reads the sign.",
                topic="the neighbourhood driving by",
                sentences=2,
            )
            self.end(play, "remembered")

    def admit(self, play: Play) -> None:
        self.turns.order.append(play.seat)
        play.note(f"{self.names[play.seat]} comes in, and takes an apron.")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.phase == "signing" and not self.ending:
            yield Letters(f"{self.names[self.turns.current]}'s letters", self.pile)
        stages = [Item(stage.name, stage.question, current=at == self.at) for at, stage in enumerate(self.stages)]
        yield Listing("Stages of grief", stages)
        if self.signs:
            yield Feed("The sign outside", [Post(self.names[s.writer], s.text, s.stage) for s in self.signs])
        if who := self.answers.to(WHO.key):
            yield Sheet("Those who loved him", {self.names[mourner]: answer for mourner, answer in who.items()})
