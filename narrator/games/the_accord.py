"""The Accord, by Liam Moher: corrupt dignitaries amend a peace treaty until it suits them."""

from collections.abc import Iterator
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
    move,
    pieces,
)
from narrator.core.fresh import new_line

HUMAN, MONSTER, NEUTRAL = "Human", "Monster", "Neutral"
AYE, NAY = "Aye", "Nay"
MAP_WIDTH, MAP_HEIGHT = 12, 8
DECREE = "By order of the Arch-Duke and the Tyrant, humans and monsters shall make war no more."

ROLES = {
    "Aristocrat": "Trophies",
    "Bishop": "Rage",
    "Champion": "Enemy",
    "Chancellor": "Scapegoat",
    "Inquisitor": "Prey",
    "Magistrate": "Plunder",
    "Necromancer": "Carrion",
    "Priest": "Fear",
    "Traitor": "Protection",
    "Warlord": "Enemy",
}
NEEDS = {
    "Trophies": ("My long gallery has eleven empty plaques, and guests have noticed.",
        "Heads taken before the peace remain the property of the taker.", "There shall be a short hunting season."),
    "Rage": ("A calm congregation gives nothing to the collection.",
        "Each side shall read its grievances aloud every week.", "No sermon shall count as a breach of the peace."),
    "Enemy": ("With nobody to fight, I am only a large person with debts.",
        "Border quarrels shall be settled by single combat.", "Both armies shall be kept up, against the sea folk."),
    "Scapegoat": ("The treasury is empty, and until now that was the other side's fault.",
        "All missing funds shall be blamed upon the goblins.", "No accounts from the war shall ever be audited."),
    "Prey": ("I have forty cells and a staff to keep busy.",
        "Shapeshifters are not protected by this accord.", "Anyone who doubts the peace may be hunted down."),
    "Plunder": ("I have already spent next year's confiscations.",
        "Goods crossing the border are forfeit on inspection.", "Abandoned lairs and manors pass to the courts."),
    "Carrion": ("My workforce wears out, and battles were so convenient.",
        "The unclaimed dead belong to whoever collects them.", "Old battlefields shall be opened for digging."),
    "Fear": ("Nobody prays who sleeps soundly.",
        "One night in each month shall lie outside the peace.", "The common people shall not be told of this accord."),
    "Protection": ("I sold secrets to both sides, and soon they will compare notes.",
        "All deeds done in the war are pardoned.", "Wartime letters shall be burned unread."),
}  # fmt: skip
"""For each Need, an example of its meaning and then amendments that would serve it."""
WHO = Question("who", "Describe your dignitary.", (
    "Powdered, ancient and wearing other people's medals.", "Enormous, soft-spoken and always eating.",
    "Damp, smiling and never without a ledger.", "Young, overdressed and recently bereaved, by choice.",
    "Veiled in black, and smelling faintly of smoke.", "Scarred, hoarse and unable to read the treaty.",
    "Tiny, furious and carried on a cushion.", "Charming, sleepless and seated near the door.",
    "Stooped, courteous and followed by flies.", "All rings and teeth, and late for everything.",
))  # fmt: skip
STIPEND = "Each signatory shall be paid a chest of silver a year."
ARGUMENTS = (
    "I think only of the widows, and the widows demand this.",
    "An outrage! I could be persuaded to overlook it, of course.",
    "We all know whose purse this clause would fill.",
    "Strike out one word and I would sign it in my own blood, or a servant's.",
    "My people did not bleed for ninety years to be handed this.",
)
DEALS = (
    "Vote with me now, and I will vote with you next.",
    "There is a vineyard in it for you.",
    "I have read your letters.",
)
NOTES = ("The war began over a bridge that has since fallen down.", "Nobody has ever seen the Tyrant eat.")
PLACES = ("The Weeping Marches", "Gallows Ford", "The Tyrant's Stair")
MET = Question("met", "Does the accord meet your Need?", options=("Yes", "No"))
FATE = Question("fate", "What is your fate?", (
    "I am found out within the year, and my portrait is turned to the wall.",
    "I end my days as a clerk in the ministry of friendship.",
    "I try to start a war of my own, and nobody comes.",
))  # fmt: skip
FALLOUT = Question("fate", "What comes of the accord?", (
    "I grow fat on one clause, and the villages pay for it.",
    "They put up a statue to me as a peacemaker. I charge admission.",
    "The peace lasts nine years, and is worse than the war.",
))  # fmt: skip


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
            yield seat, Question("need", "Why does peace threaten your Need?", [meaning])

    def reckoning(self) -> Iterator[Asking]:
        for seat in self.players:
            yield from ((seat, MET), (seat, FATE if self.answers.of(seat).get("met") == "No" else FALLOUT))

    def offers(self, seat: Seat) -> Iterator[Offer]:
        answers = self.answers.of(seat)
        motive = f"You are the {answers.get('role')}, and need {' and '.join(self.needs(seat))}. {answers.get('need')}"
        match self.phase:
            case "arriving":
                yield from self.answers.offers(seat, self.arriving(), self.convene, setup=True)
            case "proposing" if self.proposers.waiting[0] == seat:
                yield from self.proposing(seat, motive)
            case "debating":
                yield from self.debating(seat, motive)
            case "seconding" if self.seconders.awaits(seat):
                yield Offer(self.second, "Second the call", weight=6, says=("seconded", "I second that"))
                yield from self.seconders.offers(seat, "Keep debating", self.resume)
            case "voting":
                amendment = self.amendments[-1]
                hint, weights = (
                    f"The amendment: {amendment.words} {motive}",
                    {NAY: 0} if seat == amendment.proposer else None,
                )
                yield from self.vote.offers(
                    seat, "How do you vote?", (AYE, NAY), self.count, weights=weights, help=hint
                )
            case "reckoning":
                yield from self.answers.offers(seat, self.reckoning(), self.sign, together=True)

    def proposing(self, seat: Seat, motive: str) -> Iterator[Offer]:
        made = sum(amendment.proposer == seat for amendment in self.amendments)
        serving = [words for need in self.needs(seat) for words in NEEDS[need][1:]]
        earlier = [amendment.words for amendment in self.amendments]
        refusal = "That proposal has already failed or passed, and cannot be brought again."
        words = new_line("The amendment", [*serving, STIPEND], earlier, refusal)
        hint = f"Write one clause that protects your Need. {motive}"
        says = ("I propose a new clause", "I move that", *serving)
        yield Offer(self.propose, "Propose an amendment", {"words": words}, help=hint, weight=made < 2, says=says)
        yield from self.proposers.offers(seat, "Nothing to propose", self.rest, weight=made >= 2)

    def debating(self, seat: Seat, motive: str) -> Iterator[Offer]:
        has_floor, all_heard = seat == self.floor.current, self.floor.round > 1
        hint = f"Speak for or against: {self.amendments[-1].words} {motive}"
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
        yield Offer(self.chart, "Mark the map", place, due=False, says=("I draw it on the map", "the border is here"))

    def convene(self, play: Play) -> None:
        self.sides = Turns(order=[side for side in (HUMAN, MONSTER, NEUTRAL) if self.contingent(side)])
        play.scene("Blighthollow")
        play.cue(
            "Human and monster dignitaries sit down to draft a peace that none of them wants. Describe the hall.",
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
            "The accord is sealed and the dignitaries leave. Describe the uneasy peace that ordinary folk wake up to.",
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
            rows = {answers["side"]: answers["who"], " and ".join(self.needs(dignitary)): meaning}
            yield Sheet(f"{self.names[dignitary]}, {answers['role']}", rows)
        if self.places or self.phase == "debating":
            yield Map("The borderlands", MAP_WIDTH, MAP_HEIGHT, [Mark(name, [at]) for name, at in self.places.items()])

    def secrets(self) -> Iterator[Secret]:
        for deal in self.deals:
            yield Secret(deal.words, [seat for same in self.deals if same.words == deal.words for seat in same.parties])
