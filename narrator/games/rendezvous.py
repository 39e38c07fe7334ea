"""Rendezvous, by Kaelan Doyle-Myerscough and Andrew Tran: two people meet again, with six ways to answer."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from narrator.core import (
    Answers,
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
    Sheet,
    Tally,
    Turns,
    Vote,
    Widget,
    each,
    move,
    pieces,
)

PAST = {
    "How you were": ("quiet", "desperate", "transactional", "awkward", "cosy"),
    "Why you parted": ("growth", "necessity", "ambition", "accident", "death"),
    "What you cannot talk about": ("loss", "family", "transition", "betrayal", "the future"),
    "Where you meet": (
        "the usual café", "the spot you agreed on", "the beach at night", "the backyard of one of your houses",
        "a faraway airport",
    ),
}  # fmt: skip
SIGHTS = (
    "A single glove that someone has propped up where its owner might see it. It is damp right through.",
    "A light that keeps flickering and ticking. Nobody has come to fix it, and I cannot stop counting.",
    "Two initials scratched into the paint, worn smooth by other people's thumbs.",
    "A radio somewhere out of sight, too far off for words. I nearly know the tune.",
    "A moth on my sleeve, soft as ash. It must have travelled all this way with me.",
    "A paper cup with lipstick on the rim, still warm. Somebody left in a hurry.",
    "A plane's tail light, crawling across the sky without a sound.",
    "A weed growing out of a crack, with one ridiculous yellow flower.",
)
REACTIONS = {
    "Pay a compliment": (
        "You always did notice what everyone else walks past. I love that about you.",
        "I was looking at you, to be honest. You look wonderful.",
    ),
    "Share a memory": (
        "Do you remember the night we missed the last train and walked home?",
        "That takes me back to our first winter, when the heating broke and we lived in one coat.",
    ),
    "Say what went unsaid": (
        "I never told you this, but I came back that night and stood outside your door.",
        "I should have said it then: I wanted you to ask me to stay.",
    ),
    "Suggest something to do": (
        "Shall we take a walk? Only as far as the corner.",
        "Let's find something terrible to eat and split it.",
    ),
    "Come closer": (
        "I move over until our shoulders touch.",
        "I reach out and take your hand. It is colder than I remember.",
    ),
    "Avoid a painful subject": (
        "That is just like the day when... never mind. Was your journey all right?",
        "Let's not talk about that. Look, I think it is going to rain.",
    ),
}
WAYS = {"together": "Leave together", "separately": "Leave separately"}
WEIGHT = Question("weight", "What weight has lifted from you?", (
    "I can stop rehearsing what I would say if I ever saw you.",
    "I had thought it was all my fault. I do not think so now.",
    "I was afraid that I had imagined us. I had not.",
))  # fmt: skip
PARTING = Question("parting", "Who leaves, and how?", (
    "One of us says something about the time, and walks off without turning round.",
    "We both stand. It takes a long while for the footsteps to fade.",
    "There is half an embrace, and then only one of us is there.",
))  # fmt: skip
CLOSINGS = {
    "together": ("The two have left side by side.", "Two sets of footsteps fade, in step."),
    "separately": ("The two have gone their own ways, at peace.", "Two sets of footsteps fade, unhurried."),
    "torn": ("One wanted to stay together and the other did not. They have parted.", "Then nobody is there."),
}


class Rendezvous(Game):
    slug = "rendezvous"
    roles = (Role("visitor", "Visitor", 2, 2),)
    endings = {
        "together": "You leave together.",
        "separately": "You leave separately, as you both wished.",
        "torn": "You wanted different things.",
    }

    phase: Literal["remembering", "describing", "reacting", "deciding", "leaving"] = "remembering"
    past: dict[str, str] = {}
    turns: Turns = Turns()
    spent: dict[str, Seat] = {}
    decision: Vote = Vote()
    wishes: dict[Seat, str] = {}
    answers: Answers = Answers()

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        their_turn = seat == self.turns.current
        match self.phase:
            case "remembering" if their_turn:
                matter = self.unsettled
                answer = Choice(matter, PAST[matter], weights={})
                yield Offer(self.decide, matter, {"answer": answer}, setup=True, says=PAST[matter])
                yield Offer(
                    self.roll,
                    "Roll for it",
                    setup=True,
                    key=matter,
                    says=("roll", "let the dice decide", "surprise me"),
                )
            case "describing" if their_turn:
                hint = "Its look, sound and feel, how it came to be here, and why you noticed it."
                yield Offer(
                    self.describe, "Describe something near you", {"sight": Line("What you notice", SIGHTS)}, help=hint
                )
            case "reacting" if their_turn:
                for reaction, examples in REACTIONS.items():
                    if reaction not in self.spent:
                        words = {"words": Line("What you say or do", examples)}
                        hint = "Answer what was just described. Afterwards this reaction is closed to you both."
                        yield Offer(partial(self.react, reaction=reaction), reaction, words, help=hint, says=examples)
            case "deciding":
                yield from self.decision.offers(seat, "How do you want to leave?", WAYS, then=self.reveal)
            case "leaving":
                question = PARTING if self.outcome == "torn" else WEIGHT
                yield from self.answers.offers(seat, each(self.players, question), then=self.leave)

    @property
    def unsettled(self) -> str:
        return next(matter for matter in PAST if matter not in self.past)

    @property
    def outcome(self) -> str:
        mine, yours = self.wishes.values()
        return mine if mine == yours else "torn"

    @move
    def roll(self, play: Play) -> None:
        table = PAST[self.unsettled]
        roll = play.chance.roll(len(table))
        play.show(self.unsettled, pieces.dice([roll], len(table)), table[roll - 1])
        self.decide(play, table[roll - 1])

    @move
    def decide(self, play: Play, answer: str) -> None:
        play.fact(f"{self.unsettled}: {answer}.")
        self.past[self.unsettled] = answer
        self.turns.advance()
        if len(self.past) == len(PAST):
            self.phase = "describing"
            play.scene("After all this time")
            play.cue(
                f"Two people, once close, meet again. The place is {answer}. Describe only its light and sounds.",
                f"Here it is: {answer}. You have both come.",
                topic="the mood of the meeting",
                sentences=2,
            )

    @move
    def describe(self, play: Play, sight: str) -> None:
        play.say(sight)
        self.phase = "reacting"
        self.turns.advance()

    @move
    def react(self, play: Play, reaction: str, words: str) -> None:
        play.say(words, asked=reaction)
        self.spent[reaction] = play.seat
        self.phase = "describing"
        if len(self.spent) == len(REACTIONS):
            self.phase = "deciding"
            self.decision.open(self.players)
            play.scene("Time to go")

    def reveal(self, play: Play, tally: Tally) -> None:
        self.phase, self.wishes = "leaving", dict(tally.votes)
        wishes = [f"{self.names[seat]} wants to leave {wish}." for seat, wish in self.wishes.items()]
        play.show("Your decisions", pieces.tokens(self.wishes.values()), "agreed" if tally.unanimous else "at odds")
        play.fact(" ".join(wishes))

    def leave(self, play: Play) -> None:
        facts, plain = CLOSINGS[self.outcome]
        play.cue(f"{facts} Describe the meeting place now that it is empty.", plain, sentences=2)
        self.end(play, self.outcome)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.past:
            yield Sheet("The two of you", self.past)
        by = {reaction: self.names[who] for reaction, who in self.spent.items()}
        yield Listing("Reactions", [Item(name, by.get(name, ""), struck=name in by) for name in REACTIONS])
