"""Proposing, debating and voting, from the first arrival to the fallout."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Asking,
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Map,
    Mark,
    Offer,
    Place,
    Play,
    Question,
    Role,
    Seat,
    Secret,
    Sheet,
    Tally,
    Turns,
    Vote,
    Widget,
    Window,
    listed,
    move,
    pieces,
)
from narrator.core.fresh import new_line
from narrator.games.the_accord.words import (
    ARGUMENTS,
    DEALS,
    FALLOUT,
    FATE,
    MET,
    NEEDS,
    NOTES,
    PLACES,
    ROLES,
    STIPEND,
    WHO,
)

HUMAN, MONSTER, NEUTRAL = "Human", "Monster", "Neutral"
AYE, NAY = "Aye", "Nay"
MAP_WIDTH, MAP_HEIGHT = 12, 8
DECREE = "By order of the Arch-Duke and the Tyrant, humans and monsters shall make war no more."


class Amendment(BaseModel):
    proposer: Seat
    words: str
    status: Literal["tabled", "ratified", "failed"] = "tabled"


class Deal(BaseModel):
    parties: tuple[Seat, Seat]
    words: str


class TheAccord(Game):
    slug = "the-accord"
    roles = (Role("dignitary", "Dignitary", 3, 10),)
    endings = {"signed": "The accord is signed."}

    phase: Literal["arriving", "proposing", "debating", "seconding", "voting", "reckoning"] = "arriving"
    answers: Answers = Answers()
    sides: Turns = Turns()
    proposers: Window = Window()
    floor: Turns = Turns()
    seconders: Window = Window()
    vote: Vote = Vote()
    amendments: list[Amendment] = []
    deals: list[Deal] = []
    notes: list[str] = []
    places: dict[str, tuple[int, int]] = {}

    def begin(self, play: Play) -> None:
        play.scene("The delegates arrive")
        play.note("Peace has been decreed, and it threatens something that each of you needs. Amend the treaty.")

    def contingent(self, side: str) -> list[Seat]:
        return [seat for seat in self.players if self.answers.of(seat).get("side") == side]

    def needs(self, seat: Seat) -> list[str]:
        answers = self.answers.of(seat)
        return [need for need in (ROLES.get(answers.get("role", "")), answers.get("second need")) if need]

    def arriving(self) -> Iterator[Asking]:
        half, odd = divmod(len(self.players), 2)
        roles = {
            role: f"{role} ({need})" for role, need in ROLES.items() if role not in self.answers.to("role").values()
        }
        sides = [
            side
            for side, size in {HUMAN: half, MONSTER: half, NEUTRAL: odd}.items()
            if len(self.contingent(side)) < size
        ]
        for seat in self.players:
            yield seat, Question("role", "What is your role?", field=Choice("Role (and Need)", roles, weights={}))
            yield seat, Question("side", "Who do you speak for?", field=Choice("Side", sides, weights={NEUTRAL: 0}))
            if seat in self.contingent(NEUTRAL):
                others = Choice("Need", [need for need in NEEDS if need not in self.needs(seat)], weights={})
                yield seat, Question("second need", "What is your second Need?", field=others)
            yield seat, WHO
            meaning = " ".join(NEEDS[need][0] for need in self.needs(seat))
            yield seat, Question("need", f"Why does peace threaten your Need ({listed(self.needs(seat))})?", [meaning])

    def reckoning(self) -> Iterator[Asking]:
        for seat in self.players:
            for question in (MET, FATE if self.answers.of(seat).get("met") == "No" else FALLOUT):
                yield seat, replace(question, help=self.motive(seat))

    def motive(self, seat: Seat) -> str:
        answers = self.answers.of(seat)
        return f"You are the {answers['role']}, and your Need is {listed(self.needs(seat))}. {answers['need']}"

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "arriving":
                yield from self.answers.offers(seat, self.arriving(), self.convene, setup=True)
            case "proposing" if self.proposers.waiting[0] == seat:
                yield from self.proposing(seat)
            case "debating":
                yield from self.debating(seat)
            case "seconding" if self.seconders.awaits(seat):
                yield Offer(self.second, "Second the call", weight=6, says=("seconded", "I second that"))
                yield from self.seconders.offers(seat, "Keep debating", self.resume)
            case "voting":
                amendment = self.amendments[-1]
                hint = f"The amendment: {amendment.words} {self.motive(seat)}"
                weights = {NAY: 0} if seat == amendment.proposer else None
                yield from self.vote.offers(
                    seat, "How do you vote?", (AYE, NAY), self.count, weights=weights, help=hint
                )
            case "reckoning":
                yield from self.answers.offers(seat, self.reckoning(), self.sign, together=True)

    def proposing(self, seat: Seat) -> Iterator[Offer]:
        made = sum(amendment.proposer == seat for amendment in self.amendments)
        serving = [words for need in self.needs(seat) for words in NEEDS[need][1:]]
        earlier = [amendment.words for amendment in self.amendments]
        refusal = "That proposal has already failed or passed, and cannot be brought again."
        words = new_line("The amendment", [*serving, STIPEND], earlier, refusal)
        hint = f"Write one clause that protects your Need. {self.motive(seat)}"
        says = ("I propose a new clause", "I move that", *serving)
        yield Offer(self.propose, "Propose an amendment", {"words": words}, help=hint, weight=made < 2, says=says)
        last = self.proposers.waiting == [seat] and self.sides.current != NEUTRAL
        label = "Nothing to propose: close the accord" if last else "Nothing to propose"
        yield from self.proposers.offers(seat, label, self.rest, weight=made >= 2)

    def debating(self, seat: Seat) -> Iterator[Offer]:
        has_floor, all_heard = seat == self.floor.current, self.floor.round > 1
        hint = f"Speak for or against: {self.amendments[-1].words} {self.motive(seat)}"
        words = Line("Your speech", ARGUMENTS)
        yield Offer(self.argue, "Argue", {"words": words}, help=hint, due=has_floor, says=ARGUMENTS)
        if has_floor:
            says: tuple[str, ...] = ("pass", "I have nothing to add")
            yield Offer(self.yield_floor, "Yield the floor", weight=len(self.players) / 8, says=says)
        says, weight = ("let's vote", "I call for a vote", "put it to the vote"), 20 * (has_floor and all_heard)
        yield Offer(self.call_vote, "Call a vote", help="Someone must second it.", due=False, weight=weight, says=says)
        deal = {"other": Choice("With", self.named(self.others(seat)), weights={}), "words": Line("Your offer", DEALS)}
        says = ("a word in private", "I want to make a deal")
        yield Offer(self.deal, "Whisper a side deal", deal, help="Nothing binds you to it.", due=False, says=says)
        note, says = {"words": Line("A fact about the world", NOTES)}, ("let the record show", "note this down")
        yield Offer(self.minute, "Add to the minutes", note, due=False, says=says)
        place = {"name": Line("Its name", PLACES, most=40), "at": Place("Where", MAP_WIDTH, MAP_HEIGHT)}
        yield Offer(
            self.chart, "Mark the map", place, due=False, says=("I draw it on the map", "let me mark that on the map")
        )

    def convene(self, play: Play) -> None:
        self.sides = Turns(order=[side for side in (HUMAN, MONSTER, NEUTRAL) if self.contingent(side)])
        play.scene("Blighthollow")
        play.cue(
            "Describe the half-burned abbey where human and monster dignitaries sit down to draft a peace.",
            "The doors are barred, the ink is poured, and nobody touches the wine.",
            topic="the hall at Blighthollow",
            sentences=2,
        )
        self.invite_proposals()

    def invite_proposals(self) -> None:
        members = self.contingent(self.sides.current)
        first = (self.sides.round - 1) % len(members)
        self.phase = "proposing"
        self.proposers.open(members[first:] + members[:first])

    @move
    def propose(self, play: Play, words: str) -> None:
        self.amendments.append(Amendment(proposer=play.seat, words=words))
        play.scene(f"Proposal {len(self.amendments)}")
        play.say(words)
        self.proposers.close()
        self.phase, self.floor = "debating", Turns(order=self.others(play.seat))
        self.floor.order.append(play.seat)

    def rest(self, play: Play) -> None:
        if self.sides.current == NEUTRAL:
            self.next_side()
            return
        play.note(f"The {self.sides.current} contingent has nothing more to propose.")
        play.scene("The fallout")
        self.phase = "reckoning"

    def next_side(self) -> None:
        self.sides.advance()
        self.invite_proposals()

    @move
    def argue(self, play: Play, words: str) -> None:
        play.say(words)
        if play.seat == self.floor.current:
            self.floor.advance()

    @move
    def yield_floor(self, play: Play) -> None:
        self.floor.advance()

    @move
    def deal(self, play: Play, other: Seat, words: str) -> None:
        self.deals.append(Deal(parties=(play.seat, other), words=words))
        play.say(words, to=(play.seat, other))

    @move
    def minute(self, play: Play, words: str) -> None:
        self.notes.append(words)
        play.say(words, asked="For the minutes")

    @move
    def chart(self, play: Play, name: str, at: list[tuple[int, int]]) -> None:
        self.places[name] = at[0]
        play.note(f"{self.names[play.seat]} marks {name} on the map.")

    @move
    def call_vote(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} calls for a vote.")
        self.phase = "seconding"
        self.seconders.open(self.others(play.seat))

    def resume(self, play: Play) -> None:
        play.note("Nobody seconds it, and the debate goes on.")
        self.phase = "debating"

    @move
    def second(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} seconds it.")
        self.phase = "voting"
        self.seconders.close()
        self.vote.open(self.players)

    def count(self, play: Play, tally: Tally) -> None:
        amendment, carried = self.amendments[-1], tally.winner == AYE
        amendment.status = "ratified" if carried else "failed"
        votes = pieces.tokens(f"{self.names[seat]}: {vote}" for seat, vote in tally.votes.items())
        play.show("The vote", votes, f"{tally.counts[AYE]} to {tally.counts[NAY]}: {amendment.status}", good=carried)
        if carried:
            play.fact(f"The accord now says: {amendment.words}")
        else:
            play.note("The proposal fails.")
        self.next_side()

    def sign(self, play: Play) -> None:
        play.cue(
            "Describe a border village on the first morning of the uneasy peace, as the accord is read aloud.",
            "The wax cools, the carriages leave, and something like peace begins.",
            sentences=2,
        )
        self.end(play, "signed")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        def clauses(status: str) -> list[Item]:
            chosen = (each for each in self.amendments if each.status == status)
            return [Item(each.words, self.names[each.proposer], struck=status == "failed") for each in chosen]

        yield Listing("The Accord", [Item(DECREE), *clauses("ratified")], look="document")
        deals = [Item(d.words, " to ".join(self.named(d.parties).values())) for d in self.deals if seat in d.parties]
        papers = {
            "Under debate": clauses("tabled"),
            "Failed": clauses("failed"),
            "Minutes": [Item(note) for note in self.notes],
            "Your side deals": deals,
        }
        yield from (Listing(title, items) for title, items in papers.items() if items)
        for dignitary, meaning in self.answers.to("need").items():
            answers = self.answers.of(dignitary)
            rows = {answers["side"]: answers["who"], listed(self.needs(dignitary)): meaning}
            yield Sheet(f"{self.names[dignitary]}, {answers['role']}", rows)
        if self.places or self.phase == "debating":
            yield Map("The borderlands", MAP_WIDTH, MAP_HEIGHT, [Mark(name, [at]) for name, at in self.places.items()])

    def secrets(self) -> Iterator[Secret]:
        for deal in self.deals:
            yield Secret(deal.words, [seat for same in self.deals if same.words == deal.words for seat in same.parties])
