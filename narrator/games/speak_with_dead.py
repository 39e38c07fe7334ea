"""Speak with Dead, by Daniel Fowler: a séance answered by a card that the mediums never see."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from narrator.core import (
    Agreement,
    Answers,
    Card,
    Deck,
    Item,
    Line,
    Listing,
    Offer,
    Outcome,
    Phased,
    Pieces,
    Play,
    Question,
    Refused,
    Role,
    Seat,
    Secret,
    Sheet,
    Suit,
    Turns,
    Widget,
    counted,
    during,
    each,
    move,
    pieces,
)
from narrator.core.fresh import new_line

SPIRITS = "spirits"
HIGHEST_SILENT_RANK = 5

WHO = Question("who", "Who is your medium?", (
    "A retired telephone operator who still hears voices on dead lines.",
    "A stage fraud who has lately begun to get real answers.",
    "An undertaker's apprentice with cold hands and good manners.",
    "A schoolteacher who drowned for four minutes as a child.",
    "An estate agent who only wants to know why the place will not sell.",
))  # fmt: skip
TALE = Question("tale", "What tale is told about this place?", (
    "The family vanished one winter, leaving supper warm on the table.",
    "A bride locked herself in the attic, and the key was found inside the well.",
    "Every clock here stops at ten past three, the hour of the fire.",
    "The last owner bricked up the nursery and would never say why.",
    "A lodger paid his rent for a year after his own funeral.",
))  # fmt: skip
TRUTH = Question("truth", "What is the truth of this place?", (
    "Someone was left behind here, and is still waiting to be fetched.",
    "It was no accident, and the one who did it never left.",
    "The dead are not haunting the house. They are guarding it.",
), final=True)  # fmt: skip
QUESTIONS = (
    "Is anyone here with us?",
    "Did you die in this house?",
    "Was it an accident?",
    "Are you alone?",
    "Is something of yours hidden here?",
    "Do you want us to leave?",
    "Are you waiting for someone?",
    "Is the tale they tell of this place true?",
    "Have you met one of us before?",
)
READINGS = ("I think it is afraid of someone.", "It wants us to look upstairs.", "There is more than one of them.")

ATTITUDES: dict[Suit, tuple[str, str]] = {
    "hearts": (
        "The dead answer neither yes nor no, but with a scrap of tender or grieving memory that fills the room.",
        "A memory that belongs to nobody living drifts through the room.",
    ),
    "diamonds": (
        'The answer is yes. Begin with a voice that whispers, "Yes." Then give one eerie sign.',
        "A whisper comes, quite clear: yes.",
    ),
    "clubs": (
        "With wordless violence, the dead hurl, drag or break something in the room.",
        "The table bucks, and something smashes in the dark.",
    ),
    "spades": (
        'The answer is no. Begin with a voice that whispers, "No." Then give one eerie sign.',
        "A whisper comes, quite clear: no.",
    ),
}
DEFINITE: dict[Suit, Outcome] = {"diamonds": "yes", "spades": "no"}
OPEN_ATTITUDES: dict[Suit, tuple[str, str]] = {
    "diamonds": (
        "The dead are willing. A voice whispers a few words that answer the question. Then give one eerie sign.",
        "The dead are willing, and a whisper rises that is too faint to make out.",
    ),
    "spades": (
        "The dead refuse to answer that. Show the refusal in one cold, eerie sign, with no words.",
        "The room turns cold. The dead will not speak of that.",
    ),
}
"""For a question that a yes or a no cannot answer."""
OPEN_QUESTION = re.compile(
    r"(?:^|[.!?,;:] )\W*(?:(?:and|but|so|then|now|please|anyway|spirits?|by|for|from|in|of|on|to|with|at) )*"
    r"(?:wh(?:at|o|om|ose|ere|en|y|ich)|how|name|describe|show (?:us|me)"
    r"|(?:(?:can|could|will|would) you )?tell (?:us|me)(?! if| whether|[,:]))(?:'?s)?\b"
    r"(?:[^.!?,]|,(?! (?:is|are|was|were|do|does|did|had|have|can|could|will|would)\b))*[.!?]*$",
    re.IGNORECASE,
)
CLARIFYING = re.compile(
    r"\b(what d(o|id) you mean|(say|repeat) (that|it) again|clarify|explain (that|yourself))\b", re.IGNORECASE
)
ASKING_THE_DEAD = re.compile(r"(\w+ ){1,3}your?\b[^.!]*\?$", re.IGNORECASE)
APPARITIONS = {11: "child", 12: "woman", 13: "man"}


class SpeakWithDead(Phased):
    slug = "speak-with-dead"
    roles = (Role(SPIRITS, "The Spirits", voice="spirits", narrates=True), Role("medium", "Medium", 1, 5))
    endings = {"certain": "The mediums are sure of the truth.", "fled": "The last medium has fled."}

    phase: Literal["gathering", "asking", "listening", "concluding"] = "gathering"
    answers: Answers = Answers()
    handled: list[Seat] = []
    turns: Turns = Turns()
    deck: Deck = Deck.full()
    question: str = ""
    card: Card | None = None
    facts: dict[str, Outcome] = {}
    certainty: Agreement = Agreement()

    @property
    def settled(self) -> dict[str, Outcome]:
        """The facts, with the yes or no that is being given now."""
        return self.facts | ({self.question: self.definite} if self.definite else {})

    @property
    def definite(self) -> Outcome | None:
        if self.card is None or self.card.rank <= HIGHEST_SILENT_RANK or is_open(self.question):
            return None
        return DEFINITE.get(self.card.suit)

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)

    @during("gathering")
    def sitting_down(self, seat: Seat) -> Iterator[Offer]:
        if seat != SPIRITS:
            introductions = each([seat], WHO, TALE)
            yield from self.answers.offers(seat, introductions, then=lambda play: None, setup=True)
            if seat not in self.handled and not self.answers.left(introductions):
                yield Offer(self.handle_deck, "Shuffle the deck", setup=True)

    @during("asking")
    def questions(self, seat: Seat) -> Iterator[Offer]:
        if seat in (mediums := self.turns.order):
            if seat == self.turns.current:
                yield self.asking()
            yield from self.certainty.offers(
                seat,
                self.named(mediums),
                "We know the truth",
                then=self.conclude,
                weight=0.3 if len(self.facts) >= 5 else 0,
                says=("I know what happened here", "we are certain of the truth now", "end the séance"),
            )
            fleeing = ("I flee", "I run out of the house", "I bolt for the door and don't look back", "I run away")
            yield Offer(self.flee, "Flee", help="Leave the séance for good.", due=False, says=fleeing, final=True)

    @during("listening")
    def readings(self, seat: Seat) -> Iterator[Offer]:
        if seat == self.turns.current:
            if self.turns.order == [seat]:
                yield self.asking()
            reading = Line("What it meant", READINGS, check=must_not_ask)
            hint = "Say what you make of it. You may not ask the spirits to explain."
            yield Offer(self.interpret, "Interpret", {"reading": reading}, help=hint, weight=1, says=READINGS)
            yield Offer(self.pass_turn, "Pass the turn", weight=1, says=("pass", "I pass my turn", "next"))
        if seat in self.turns.order or seat == SPIRITS:
            hint = "Stops the answer at once, and ends the turn."
            touching = ("I touch the deck", "I put my hand on the cards")
            yield Offer(self.touch_deck, "Touch the deck", help=hint, due=False, says=touching)

    @during("concluding")
    def conclusions(self, seat: Seat) -> Iterator[Offer]:
        yield from self.answers.offers(seat, each(self.turns.order, TRUTH), then=self.dawn)

    def asking(self) -> Offer:
        unsettled = new_line("Your question", QUESTIONS, [*self.settled], "The dead have answered that already.")
        question = replace(unsettled, check=lambda question: must_not_clarify(unsettled.parse(question)))
        hint = "Close your eyes and put one new question to the dead."
        says = (*QUESTIONS, "Who are you?", "How did you die?", "What happened here?", "Tell us your name.")
        return Offer(self.ask, "Ask the spirits", {"question": question}, help=hint, weight=1, says=says)

    @move
    def handle_deck(self, play: Play) -> None:
        self.handled.append(play.seat)
        if len(self.handled) == len(self.players):
            self.phase = "asking"
            play.scene("The candle is lit")
            play.cue(
                "The séance begins. Describe the dark room, and one trace of what once happened in this place. "
                "Nothing answers yet.",
                "The candle is lit, and the room goes still.",
                topic="how the dead make themselves known",
            )

    @move
    def ask(self, play: Play, question: str) -> None:
        if self.phase == "listening":  # A lone medium passes the turn to themselves by asking again.
            self.pass_turn(play)
        card = self.deck.draw(play.chance)
        self.phase, self.question, self.card = "listening", question, card
        play.say(question)
        play.show("The spirits draw", pieces.backs(), "face down")
        play.show("Only you see it", pieces.cards([card]), card.name, to=(SPIRITS,))
        if card.rank <= HIGHEST_SILENT_RANK:
            play.note("Silence. Nothing answers.")
            return
        facts, plain = (ATTITUDES if self.definite else ATTITUDES | OPEN_ATTITUDES)[card.suit]
        if figure := APPARITIONS.get(card.rank):
            ghost = f"The ghost of a {figure} appears: describe the {figure}."
            # A small model tells what comes first, and a club has no word by which to check that it was told.
            facts = f"{facts} {ghost}" if card.suit == "clubs" else f"{ghost} {facts}"
            plain = f"The figure of a {figure} takes shape. {plain}"
        play.cue(facts, plain, topic="how the dead make themselves known", outcome=self.definite)

    @move
    def interpret(self, play: Play, reading: str) -> None:
        play.say(reading)
        self.pass_turn(play)

    @move
    def touch_deck(self, play: Play) -> None:
        play.hush()
        play.note(f"{self.names[play.seat]} touches the deck, and the room is only a room again.")
        self.pass_turn(play)

    @move
    def pass_turn(self, play: Play) -> None:
        assert self.card is not None
        if answer := self.settled.get(self.question):
            self.facts[self.question] = answer
            play.fact(f"“{self.question}” The dead say {answer}.")
        self.deck.discards.append(self.card)
        self.phase, self.question, self.card = "asking", "", None
        self.turns.advance()

    @move
    def flee(self, play: Play) -> None:
        self.turns.remove(play.seat)
        play.note(f"{self.names[play.seat]} flees into the night.")
        if not self.turns.order:
            play.cue(
                "The séance is over: the living have fled. Describe the empty room, and what stirs in it now.",
                "The candle burns down in an empty room.",
            )
            self.end(play, "fled")

    def conclude(self, play: Play) -> None:
        self.phase = "concluding"
        play.scene("Before dawn")

    def dawn(self, play: Play) -> None:
        play.cue(
            "The séance is over: the truth has been spoken. Describe how the dead take their leave as dawn comes.",
            "Dawn comes, and the house is quiet at last.",
        )
        self.end(play, "certain")

    def admit(self, play: Play) -> None:
        self.turns.order.append(play.seat)
        play.note(f"{self.names[play.seat]} joins the circle.")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        for medium in self.players:
            fled = {} if medium in self.turns.order else {"Gone": "Fled into the night"}
            answers = self.answers.of(medium)
            rows = {label: answers[key] for key, label in (("who", "Medium"), ("tale", "Tale")) if key in answers}
            yield Sheet(self.names[medium], rows | fled)
        yield Listing("Facts of the haunting", [Item(question, answer) for question, answer in self.facts.items()])
        yield Pieces("The deck", pieces.backs(), counted(len(self.deck.cards), "card"))
        if seat == SPIRITS and self.card:
            yield Pieces("Your card", pieces.cards([self.card]))

    def secrets(self) -> Iterator[Secret]:
        for card in [*self.deck.discards, *filter(None, [self.card])]:
            yield Secret(card.name, [SPIRITS])


def is_open(line: str) -> bool:
    """The dead hear only the first question of a line."""
    return OPEN_QUESTION.search(line.partition("?")[0]) is not None


def must_not_clarify(question: str) -> None:
    if CLARIFYING.search(question):
        raise Refused("The dead do not explain themselves. Ask them something new.")


def must_not_ask(reading: str) -> None:
    if CLARIFYING.search(reading) or ASKING_THE_DEAD.match(reading):
        raise Refused("One question a turn, and no asking the dead to explain. Say what you think, or pass the turn.")
