"""A petition, from its drafting to its reckoning."""

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Refused,
    Role,
    Seat,
    Sheet,
    Tally,
    Track,
    Turns,
    Vote,
    Widget,
    Window,
    each,
    move,
    pieces,
    words,
)
from narrator.games.at_your_highness_pleasure.court import CONSEQUENCES, GOAL, PETITIONS, PLEAS, SECRET, WHO, meddlings

PETITIONS_EACH = 3
LONGEST_PETITION = 200
LONGEST_WORD = 40

GROUNDS = {
    "grammar": "it is not grammatical",
    "fact": "it changes an established fact",
    "law": "it changes an earlier Law",
    "name": "it names an advisor",
}
TITLES = {"the", "of", "a", "lord", "lady", "sir", "dame", "duke", "duchess", "count", "baron", "bishop", "king"}
SECOND_SENTENCE = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?][\"'”’)]*\s+\W*\w")


class Wording(BaseModel):
    author: Seat
    text: str
    tested: bool = False


class AtYourHighnessPleasure(Game):
    slug = "at-your-highness-pleasure"
    roles = (Role("advisor", "Advisor", 3, 6),)
    endings = {"adjourned": "Every advisor has petitioned three times, and the court rises."}

    phase: Literal["gathering", "drafting", "editing", "reading", "reckoning"] = "gathering"
    answers: Answers = Answers()
    tokens: dict[Seat, int] = {}
    turns: Turns = Turns()
    wordings: list[Wording] = []
    waiting: list[Seat] = []
    """Who has yet to hold the petition or, once it is Law, to say what it does to them."""
    last_call: Window = Window()
    grounds: str = ""
    vote: Vote = Vote()
    laws: list[str] = []
    effects: dict[Seat, list[str]] = {}

    @property
    def petition(self) -> str:
        return self.wordings[-1].text

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)
        self.tokens = dict.fromkeys(self.players, 1)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "gathering":
                questions = each(self.players, WHO, GOAL, SECRET)
                yield from self.answers.offers(seat, questions, self.convene, together=True, setup=True)
            case "drafting" if seat == self.turns.current:
                fresh = [text for text in PETITIONS if not self.advisor_in(text) and text not in self.laws]
                petition = Line("One sentence", fresh or PETITIONS, most=LONGEST_PETITION, check=self.must_be_proper)
                hint = f"One short sentence that would make a new Law, naming no advisor. {self.stakes(seat)}"
                yield Offer(self.draft, "Write a petition", {"petition": petition}, help=hint)
            case "editing" if self.grounds:
                options = {"stands": "No: the wording is sound", "falls": f"Yes: {GROUNDS[self.grounds]}"}
                hint = f"The wording is: “{self.petition}” Judge it fairly."
                yield from self.vote.offers(seat, "Is the challenge right?", options, self.settle, help=hint)
            case "editing":
                yield from self.editing(seat)
            case "reading" if seat == self.turns.current:
                hint = f"Tell the King why this should be Law, whatever has become of it: “{self.petition}”"
                yield Offer(self.plead, "Advise the King", {"plea": Line("Your advice", PLEAS)}, help=hint)
            case "reckoning" if seat in self.waiting:
                fields = {
                    "goal": Choice("My Goal is", ("furthered", "obstructed"), weights={}),
                    "secret": Choice("My Secret is", ("hidden", "exposed"), weights={}),
                    "how": Line("How?", CONSEQUENCES),
                }
                hint = f"The new Law: “{self.laws[-1]}” {self.stakes(seat)}"
                says = ("this law furthers my goal", "this obstructs my plans", "it exposes my secret")
                yield Offer(self.reckon, "What does the Law do to you?", fields, help=hint, says=says, final=True)

    def editing(self, seat: Seat) -> Iterator[Offer]:
        if self.waiting[:1] == [seat]:
            edits = [text for text in meddlings(self.petition) if not self.advisor_in(text)]
            most = len(self.petition) + LONGEST_WORD
            petition = Line("The whole petition", edits, most=most, check=self.must_be_one_edit)
            hint = f"Pay a token. Write out “{self.petition}” with exactly one word deleted, changed or inserted."
            yield Offer(self.edit, "Edit one word", {"petition": petition}, help=hint, weight=2, says=edits[:4])
            says = (
                "pass",
                "I leave it as it is",
                "I keep my token",
                "it reads well, I hand it on",
                "send it to the next advisor",
                "no changes",
            )
            yield Offer(self.pass_on, "Pass it on", help="Keep your token.", weight=1, says=says, passes=True)
        yield from self.last_call.offers(seat, "Let it stand", self.approach_the_throne)
        if self.may_challenge(seat):
            yield Offer(
                self.challenge,
                "Challenge the wording",
                {"grounds": Choice("Because", GROUNDS)},
                help="The table votes on whether the latest wording breaks the rules.",
                due=self.last_call.awaits(seat),
                weight=0,
                says=("objection", "that isn't grammatical", "that contradicts an earlier law", "I challenge that"),
            )

    def stakes(self, seat: Seat) -> str:
        answers = self.answers.of(seat)
        return f"Your Goal: {answers[GOAL.key]} Your Secret: {answers[SECRET.key]}"

    def may_challenge(self, seat: Seat) -> bool:
        return not self.wordings[-1].tested and self.wordings[-1].author != seat

    def advisor_in(self, text: str) -> str | None:
        for name in self.names.values():
            parts = [part for part in words.split(name) if words.fold(part) not in TITLES]
            if any(words.contains_phrase(text, part) for part in [name, *parts]):
                return name
        return None

    def must_be_proper(self, petition: str) -> None:
        if len(words.split(petition)) < 2 or SECOND_SENTENCE.search(petition):
            raise Refused("A petition is one whole sentence, and no more.")
        if name := self.advisor_in(petition):
            raise Refused(f"A petition may not name an advisor, and this one names {name}.")

    def must_be_one_edit(self, petition: str) -> None:
        words.one_edit(self.petition, petition)
        self.must_be_proper(petition)

    def convene(self, play: Play) -> None:
        play.cue(
            "The King takes his throne to hear petitions. Describe the drowsy King and his throne room.",
            "The King settles on his throne, and waves for the first petition.",
            topic="the King and his court",
            sentences=2,
        )
        self.call_petitioner(play)

    def call_petitioner(self, play: Play) -> None:
        self.phase = "drafting"
        play.scene(f"{self.names[self.turns.current]}'s {('first', 'second', 'last')[self.turns.round - 1]} petition")

    @move
    def draft(self, play: Play, petition: str) -> None:
        self.phase, self.wordings = "editing", [Wording(author=play.seat, text=petition)]
        self.waiting = self.others(play.seat)
        play.say(petition, asked="The petition")
        self.circulate(play)

    @move
    def edit(self, play: Play, petition: str) -> None:
        change = words.one_edit(self.petition, petition)
        self.tokens[play.seat] -= 1
        self.tokens[self.turns.current] += 1
        self.wordings.append(Wording(author=play.seat, text=petition))
        play.note(f"{self.names[play.seat]} pays {self.names[self.turns.current]} a token, and {change}.")
        play.say(petition, asked="The petition now")
        self.waiting.pop(0)
        self.circulate(play)

    @move
    def pass_on(self, play: Play) -> None:
        play.note(f"{self.names[self.waiting.pop(0)]} passes it on untouched.")
        self.circulate(play)

    def circulate(self, play: Play) -> None:
        while self.waiting and not self.tokens[self.waiting[0]]:
            play.note(f"{self.names[self.waiting.pop(0)]} has no token, and can only pass it on.")
        if not self.waiting:
            self.last_call.open(filter(self.may_challenge, self.players))
            if not self.last_call.waiting:
                self.approach_the_throne(play)

    @move
    def challenge(self, play: Play, grounds: str) -> None:
        self.grounds = grounds
        self.last_call.close()
        self.vote.open(self.players)
        play.note(f"{self.names[play.seat]} challenges the wording: {GROUNDS[grounds]}.")

    def settle(self, play: Play, tally: Tally) -> None:
        falls = tally.winner == "falls"
        result = f"{tally.counts['falls']} of {len(tally.votes)} agree: the wording {'falls' if falls else 'stands'}"
        play.show("The challenge", pieces.tokens(tally.votes.values()), result)
        self.grounds = ""
        if not falls:
            self.wordings[-1].tested = True
        elif (author := self.wordings.pop().author) == self.turns.current:
            self.phase = "drafting"
            play.note(f"The petition is torn up. {self.names[author]} must write another.")
            return
        else:
            self.tokens[author] += 1
            self.tokens[self.turns.current] -= 1
            play.note(f"{self.names[author]} takes the token back, and the petition again reads: “{self.petition}”")
        self.circulate(play)

    def approach_the_throne(self, play: Play) -> None:
        self.phase = "reading"

    @move
    def plead(self, play: Play, plea: str) -> None:
        play.say(f"“{self.petition}” {plea}", asked="Before the King")
        self.laws.append(self.petition)
        play.fact(f"The King makes it Law: “{self.petition}”")
        self.phase, self.wordings, self.waiting = "reckoning", [], self.players

    @move
    def reckon(self, play: Play, goal: str, secret: str, how: str) -> None:
        play.say(how, asked=f"Goal {goal}, Secret {secret}")
        self.effects.setdefault(play.seat, []).extend((goal, secret))
        self.waiting.remove(play.seat)
        if self.waiting:
            return
        self.turns.advance()
        if self.turns.round <= PETITIONS_EACH:
            self.call_petitioner(play)
            return
        play.cue(
            f"Describe one village solemnly obeying the kingdom's newest Law, to the letter: “{self.laws[-1]}”",
            "The King goes in to dinner, and the kingdom begins to find out what he has signed.",
            topic="the King and his court",
        )
        self.end(play, "adjourned")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.wordings:
            *earlier, latest = self.wordings
            items = [Item(wording.text, self.names[wording.author], struck=True) for wording in earlier]
            yield Listing("The petition", [*items, Item(latest.text, self.names[latest.author], current=True)])
        if self.laws:
            yield Listing("Laws of the kingdom", [Item(law) for law in self.laws], look="document")
        yield Track("Petitions heard", len(self.laws), PETITIONS_EACH * len(self.players))
        for advisor in self.players:
            rows: dict[str, str | int] = {key.title(): text for key, text in self.answers.of(advisor).items()}
            if effects := self.effects.get(advisor):
                rows["Goal furthered"] = f"by {effects.count('furthered')} of {len(effects) // 2}"
                rows["Secret exposed"] = f"by {effects.count('exposed')} of {len(effects) // 2}"
            yield Sheet(self.names[advisor], rows | {"Petition Tokens": self.tokens[advisor]})
