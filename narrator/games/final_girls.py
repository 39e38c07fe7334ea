"""Final Girls, by Alex Flanigan: six questions by candlelight, until one survivor is left to end the killer."""

from collections.abc import Iterator
from typing import Literal

from narrator.core import (
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Question,
    Role,
    Seat,
    Turns,
    Widget,
    listed,
    move,
    pieces,
)

DEATH = 6
QUESTIONS = {
    1: Question("killer", "What did you notice that sets the killer apart, and where had you seen it before?", (
        "A dragging left foot. I used to hear it on the stairs at my grandmother's.",
        "A class ring with the stone missing. It is in my mother's prom photograph.",
        "He hums while he works. It is the song our bus driver used to hum.",
        "Yellow rubber gloves, mended with tape. They hung by the sink at camp.",
    )),
    2: Question("escape", "How did you only just get away this time, and why will that never work twice?", (
        "I went down the laundry chute. He has nailed it shut since.",
        "I lay still among the others. Now he checks.",
        "I fired the flare gun at his face. There was only one flare.",
        "I swam for it under the jetty. I cannot lift that arm any more.",
    )),
    3: Question("strength", "Where does the strength come from that nobody expects of you?", (
        "I raised three brothers, and I have not slept through a night since I was nine.",
        "Twelve years of ballet. I can smile and keep moving on a broken foot.",
        "I grew up on a farm. I know what has to be done, and I do not look away.",
        "Nobody has ever come when I called, so I do not waste time calling.",
    )),
    4: Question("loss", "What was taken from you, back when you still had something to lose?", (
        "My sister's hand. I was holding it, and then I was not.",
        "The letter that was going to get me out of this town.",
        "The belief that the police would come.",
        "My best friend, a year before tonight, over something stupid.",
    )),
    5: Question("mess", "Which part of you do people find too much, too damaged or too untidy? How did it save you?", (
        "I check every lock three times. That is how I knew one had been opened.",
        "My temper. I was swinging before I had time to be afraid.",
        "I never sleep, so I was awake when the window slid up.",
        "I trust nobody, so I did not get into the nice deputy's car.",
    )),
    DEATH: Question("death", "The killer has caught you. Tell us of your death.", (
        "I held the cellar door for as long as it took the rest of you to run.",
        "I went back for the keys. I got them as far as the porch, and threw them.",
        "I made all the noise I could, and led him the other way.",
        "Quickly, in the boathouse. But I tore his mask off first.",
    )),
}  # fmt: skip
VICTORIES = (
    "I let him follow me into the barn, bar the door, and drop the lantern. I stay until the roof falls.",
    "I use everything the others learned. I say their names as I do it, and I make sure.",
    "I stop running. He has never seen that before, and he hesitates just long enough.",
)
PLACES = ("cheek", "brow", "lips", "throat", "collarbone", "shoulder", "forearm", "palm", "ribs", "knee", "ankle")


class FinalGirls(Game):
    slug = "final-girls"
    roles = (Role("girl", "Final Girl", 2, 8),)
    endings = {"survived": "The killer is dead, and the lights are on."}

    phase: Literal["rolling", "answering", "marking", "fighting"] = "rolling"
    living: Turns = Turns()
    rolled: int = 0
    marks: dict[Seat, list[str]] = {}

    def begin(self, play: Play) -> None:
        self.living = Turns(order=self.players)
        play.scene("One candle, and the lights off")
        play.cue(
            "Describe a sound outside the dark room where the last survivors of a killer huddle round one candle.",
            "The candle is lit and the lights are off. Somewhere outside, the killer is still looking.",
            topic="the longest night",
            sentences=2,
        )

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if seat != self.living.current:
            return
        match self.phase:
            case "rolling":
                hint = "The die picks your question. A six is your death."
                yield Offer(self.roll, "Roll the die", help=hint, says=("I roll", "roll", "my turn"))
            case "answering":
                question = QUESTIONS[self.rolled]
                yield Offer(self.answer, question.text, {"answer": Line("Your answer", question.examples)})
            case "marking":
                place = Choice("Where", PLACES, weights=dict.fromkeys(self.marks.get(seat, ()), 0))
                yield Offer(self.mark, "Mark yourself", {"place": place}, help="Every answer leaves a lipstick scar.")
            case "fighting":
                hint = "Blow out the candle, and tell how you put an end to the killer for good."
                yield Offer(self.triumph, "How do you end it?", {"telling": Line("The end", VICTORIES)}, help=hint)

    @move
    def roll(self, play: Play) -> None:
        self.phase, self.rolled = "answering", play.chance.roll()
        dies = self.rolled == DEATH
        result = "6: death" if dies else f"question {self.rolled}"
        play.show(f"{self.names[play.seat]} rolls", pieces.dice([self.rolled]), result, good=False if dies else None)

    @move
    def answer(self, play: Play, answer: str) -> None:
        play.say(answer, asked=QUESTIONS[self.rolled].text)
        self.phase = "marking"

    @move
    def mark(self, play: Play, place: str) -> None:
        name = self.names[play.seat]
        self.marks.setdefault(play.seat, []).append(place)
        play.note(f"{name} draws a red mark: {place}.")
        if self.rolled == DEATH:
            play.fact(f"{name} is dead.")
            self.living.remove(play.seat)
        else:
            self.living.advance()
        self.phase, self.rolled = "rolling", 0
        if len(self.living.order) == 1:
            self.phase = "fighting"
            play.scene(f"{self.names[self.living.current]}, the last one standing")

    @move
    def triumph(self, play: Play, telling: str) -> None:
        play.note(f"{self.names[play.seat]} blows out the candle.")
        play.say(telling)
        play.scene("Lights on")
        for girl, places in self.marks.items():
            play.note(f"{self.names[girl]}'s scars: {listed(dict.fromkeys(places))}.")
        play.cue(
            "Describe the lights coming on, and the girls' proud red lipstick scars. The killer is dead for good.",
            "The lights come on. Look at all those scars, and be proud of every one.",
            sentences=2,
        )
        self.end(play, "survived", self.players)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        girls = [
            Item(
                self.names[girl],
                ", ".join(self.marks.get(girl, ["unmarked"])),
                struck=girl not in self.living.order,
                current=girl == self.living.current,
            )
            for girl in self.players
        ]
        yield Listing("Round the candle", girls)
