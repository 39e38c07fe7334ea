"""We are Centaurs, by Cyrus: a tribe hunts, protects, prophesies and keeps its Order."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Agreement,
    Choice,
    Choices,
    Field,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Role,
    Seat,
    Sheet,
    Tally,
    Turns,
    Vote,
    Widget,
    Window,
    counted,
    listed,
    move,
    pieces,
)
from narrator.core.fresh import new_line

CENTAURS_EACH = 3
DAYS_HARMED = 2
PROPHECIES_FOR_A_DUTY = 3
SUPPLIES = ("Beast", "Plant", "Stone")
PUNISHMENTS = ("Warned", "Branded", "Exiled")
DUTIES = {
    "Weatherwatcher": ("Backwoods", "Elements"),
    "Perilwarner": ("Outsiders", "Beasts"),
    "Elderthinker": ("Tribe-life", "Wisdom"),
}
PROTECTING = {
    1: "the protectors are harmed, and what they guarded is not saved",
    2: "the protectors escape, harmed, and what they guarded is not saved",
    3: "the protectors escape unhurt, but what they guarded is not saved",
    4: "the protectors are harmed, but what they guarded is safe",
    5: "the protectors are unhurt, and what they guarded is safe",
}
HARMFUL, SAFE_AT, BEST = (1, 2, 4), 4, 5
CHOSEN = "Which centaur will be Chosen?"
IMPLICATIONS = ("Will Backwoods provide?", "Will Outsiders harass Tribe?", "Will Tribe move?")

THREATS = {
    "Backwoods": ("Grey rot creeps through the oldest oaks.", "The spring runs thinner each moon."),
    "Elements": ("Dry lightning walks the ridge.", "Snow comes before the acorns fall."),
    "Outsiders": ("Men with axes mark trees at the ford.", "A ringmaster wants a foal for his show."),
    "Beasts": ("A white bear has lost its fear.", "Wolves follow the slowest of us."),
    "Tribe-life": ("No foal has been born in three summers.", "Two herds quarrel over one meadow."),
    "Wisdom": ("The last star-reader is going blind.", "The young have stopped learning the songs."),
}
NAMES = (
    "Ashmane", "Brackenhoof", "Cloudflank", "Dunstar", "Elmshadow", "Fernleap", "Greywithers", "Hazelbow", "Ivytail",
    "Juniper", "Kestrel-eye", "Longstride", "Mossback", "Nightcanter", "Oakheart",
)  # fmt: skip
SIGNS = ("It has come closer in the night.", "The birds have noticed, and are gone.", "Today it is quiet. Too quiet.")
DOINGS = (
    "Teaches the foals to string a bow.",
    "Stands all day at the ford, watching.",
    "Leaves bread for a lost Outsider.",
)
GUARDED = ("the foals", "the winter stores", "the singing grove", "the old ones")
OMENS = (
    "A stag with one black antler",
    "A red star under the moon",
    "The river running backwards",
    "Bees in a skull",
    "Frost at midsummer",
    "An owl hunting at noon",
    "A foal with two shadows",
    "A ring of dead grass",
    "Thunder from under the hill",
)
PROPHECIES = (
    "When this sign comes again, the least of us will lead.",
    "What was lost at the ford will walk home by itself.",
    "The oldest tree will fall, and show us a road.",
)
FULFILMENTS = ("It comes at dusk, just as was said, and Tribe kneels.", "It comes true, but not as anyone had thought.")
OFFENCES = ("Helped an Outsider.", "Abandoned Tribe.", "Disturbed Order.")
NEW_DUTIES = (
    ("Dreamkeeper", "Dreams", "One nightmare passes from sleeper to sleeper."),
    ("Pathfinder", "Trails", "The old trails no longer lead where they did."),
    ("Bonesinger", "Ancestors", "The dead gallop at night, and call for company."),
)


class Circumstance(BaseModel):
    duty: str
    keeper: Seat
    threat: str = ""


class Centaur(BaseModel):
    player: Seat
    hunted_on: int = 0
    harmed_until: int = 0
    scorns: int = 0

    @property
    def exiled(self) -> bool:
        return self.scorns == len(PUNISHMENTS)


class Party(BaseModel):
    aim: Literal["supplies", "omen", "protect"]
    centaurs: list[str]
    circumstance: str = ""
    guarded: str = ""
    spent: list[str] = []

    @property
    def strength(self) -> int:
        return min(BEST, len(self.centaurs) + len(self.spent))


class Prophecy(BaseModel):
    words: str
    implications: dict[str, str] = {}
    fulfilled: bool = False


class WeAreCentaurs(Game):
    slug = "we-are-centaurs"
    roles = (Role("teller", "Teller", 2, 5),)
    endings = {"told": "The Tribe-tale is told.", "scattered": "Every centaur is exiled, and Tribe is no more."}

    phase: Literal["founding", "narrating", "acting", "mustering", "divining", "settling", "creating", "judging"] = (
        "founding"
    )
    circumstances: dict[str, Circumstance] = {}
    centaurs: dict[str, Centaur] = {}
    turns: Turns = Turns()
    """A round is a day."""
    supplies: dict[str, int] = dict.fromkeys(SUPPLIES, 0)
    omens: list[str] = []
    crossed_out: list[str] = []
    prophecies: list[Prophecy] = []
    needed: str = ""
    """The Circumstance that its keeper is about to narrate."""
    party: Party | None = None
    muster: Window = Window()
    accused: str = ""
    verdict: Vote = Vote()
    farewell: Agreement = Agreement()

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)

    @property
    def day(self) -> int:
        return self.turns.round

    @property
    def fulfilled(self) -> int:
        return sum(prophecy.fulfilled for prophecy in self.prophecies)

    def tribe(self, seat: Seat | None = None) -> list[str]:
        return [name for name, each in self.centaurs.items() if not each.exiled and seat in (None, each.player)]

    def able(self, seat: Seat) -> list[str]:
        """Those who can hunt or protect just now."""
        away = self.party.centaurs if self.party else []
        resting = {name: max(each.hunted_on, each.harmed_until) >= self.day for name, each in self.centaurs.items()}
        return [name for name in self.tribe(seat) if not resting[name] and name not in away]

    def offers(self, seat: Seat) -> Iterator[Offer]:
        my_turn = seat == self.turns.current
        match self.phase:
            case "founding":
                yield from self.founding(seat)
            case "narrating" if seat == self.circumstances[self.needed].keeper:
                hint = f"Tell how it stands now. Its threat: {self.circumstances[self.needed].threat}"
                yield Offer(self.narrate, f"Narrate {self.needed}", {"words": Line("What happens", SIGNS)}, help=hint)
            case "acting":
                if my_turn:
                    yield from self.outings(seat)
                    yield from self.at_home(seat)
                yield from self.keeping_order(seat)
            case "mustering" if self.party and self.muster.awaits(seat):
                yield from self.mustering(seat, self.party)
            case "divining" if my_turn:
                omen = new_line("The Omen", OMENS, self.omens + self.crossed_out, "Tribe knows that Omen already.")
                yield Offer(self.discover, "What Omen do you find?", {"omen": omen}, help="Name one strange sign.")
            case "settling":
                settled, others = len(self.prophecies[-1].implications), self.others(self.turns.current)
                if seat == others[settled % len(others)]:
                    question = (CHOSEN, *IMPLICATIONS)[settled]
                    answer = Choice("When it comes true", ("Yes", "No") if settled else self.tribe(), weights={})
                    yield Offer(partial(self.settle, question=question), question, {"answer": answer})
            case "creating" if my_turn:
                yield self.creating()
            case "judging":
                question, hint = f"Has {self.accused} scorned Tribe?", "A majority must say yes."
                yield from self.verdict.offers(seat, question, ("Yes", "No"), self.judge, help=hint)

    def founding(self, seat: Seat) -> Iterator[Offer]:
        assumed = {circumstance.duty for circumstance in self.circumstances.values()}
        if free := {duty: f"{duty}: {listed(DUTIES[duty])}" for duty in DUTIES if duty not in assumed}:
            if seat == self.players[len(assumed) % len(self.players)]:
                yield Offer(self.assume, "Assume a Duty", {"duty": Choice("Duty", free, weights={})}, setup=True)
        elif unknown := [name for name, each in self.circumstances.items() if each.keeper == seat and not each.threat]:
            threat, name = self.threat_line(THREATS[unknown[0]]), unknown[0]
            label = f"{name}: what threatens Tribe?"
            yield Offer(partial(self.warn, circumstance=name), label, {"threat": threat}, setup=True)
        elif len(self.tribe(seat)) < CENTAURS_EACH:
            line = new_line("Name", NAMES, list(self.centaurs), "Tribe already has a centaur of that name.", most=40)
            yield Offer(self.name_centaur, "Name a centaur", {"name": line}, setup=True)

    def threat_line(self, examples: Sequence[str]) -> Line:
        threats = [each.threat for each in self.circumstances.values() if each.threat]
        return new_line("The threat", examples, threats, "That already belongs to another Circumstance.")

    def outings(self, seat: Seat) -> Iterator[Offer]:
        if not (able := self.able(seat)):
            return
        who, stock = Choice("Who", able, weights={}), sum(self.supplies.values())
        fields: dict[str, Field] = {"centaur": who, "supply": Choice("For", SUPPLIES, weights={})}
        hint, says = "Each hunter spends the day, and brings one Supply.", ("we hunt", "I go gathering")
        yield Offer(self.hunt, "Hunt for Supplies", fields, help=hint, weight=0.3 if stock > 2 else 2, says=says)
        hint, says = "The hunters spend the day, and find one Omen.", ("I look for a sign", "we watch the stars")
        weight = 0 if self.omens else 2
        yield Offer(self.seek, "Hunt for an Omen", {"centaur": who}, help=hint, weight=weight, says=says)
        against = Choice(
            "From", {name: f"{name}: {each.threat}" for name, each in self.circumstances.items()}, weights={}
        )
        fields = {"centaur": who, "guarded": Line("What you protect", GUARDED, most=120), "circumstance": against}
        hint, says = (
            "Protectors and different Supplies should add up to five.",
            ("I defend the foals", "we stand guard"),
        )
        yield Offer(self.protect, "Protect", fields, help=hint, weight=1, says=says)

    def at_home(self, seat: Seat) -> Iterator[Offer]:
        if mine := self.tribe(seat):
            fields: dict[str, Field] = {
                "centaur": Choice("Who", mine, weights={}),
                "words": Line("Their doings", DOINGS),
            }
            yield Offer(self.describe, "Describe doings", fields, weight=0.3, says=DOINGS)
        if mine and self.omens and (held := [supply for supply in SUPPLIES if self.supplies[supply]]):
            fields = {
                "supply": Choice("Spend", held, weights={}),
                "omens": Choices("Cross out", self.omens, 1, len(self.omens)),
                "words": Line("The Prophecy", PROPHECIES),
            }
            hint, says = f"Foretell what these Omens mean: {listed(self.omens)}", ("I prophesy", "hear what will be")
            yield Offer(self.proclaim, "Proclaim a Prophecy", fields, help=hint, weight=4, says=says)
        if awaited := {str(n): each.words for n, each in enumerate(self.prophecies, 1) if not each.fulfilled}:
            fields = {"number": Choice("Prophecy", awaited, weights={}), "words": Line("How", FULFILMENTS)}
            hint, says = "Tell how it comes true, as Tribe settled it.", ("the prophecy comes true", "it is fulfilled")
            yield Offer(self.fulfil, "Fulfil a Prophecy", fields, help=hint, weight=3, says=says)
        yield Offer(self.pass_turn, "Let the day pass", weight=0.1, says=("pass", "we rest"))

    def keeping_order(self, seat: Seat) -> Iterator[Offer]:
        if kept := [name for name, each in self.circumstances.items() if each.keeper == seat]:
            fields = {"circumstance": Choice("Circumstance", kept, weights={}), "words": Line("What happens", SIGNS)}
            yield Offer(self.remark, "Narrate a Circumstance", fields, due=False, says=SIGNS)
        fields = {"centaur": Choice("Who", self.tribe(), weights={}), "offence": Line("What they did", OFFENCES)}
        hint, says = "Warning, then Branding, then Exile.", ("that is un-Centaurish", "you have scorned Tribe")
        yield Offer(self.accuse, "Accuse a centaur", fields, help=hint, due=False, says=says)
        if seat == self.turns.current or self.farewell.agreed:
            ripe = self.fulfilled >= PROPHECIES_FOR_A_DUTY or self.day > 10
            voters, says = self.named(self.players), ("the tale is told", "let's end here")
            yield from self.farewell.offers(seat, voters, "End the Tribe-tale", self.close, weight=2 * ripe, says=says)

    def mustering(self, seat: Seat, party: Party) -> Iterator[Offer]:
        wanted = {"supplies": 0.5, "omen": 0.1, "protect": 6 * (party.strength < BEST)}[party.aim]
        if able := self.able(seat):
            fields = {"centaur": Choice("Who", able, weights={})}
            if party.aim == "supplies":
                fields["supply"] = Choice("For", SUPPLIES, weights={})
            yield Offer(self.join, "Send a centaur", fields, weight=wanted, says=("I'll help", "we come too"))
        unspent = [supply for supply in SUPPLIES if self.supplies[supply] and supply not in party.spent]
        if party.aim == "protect" and unspent:
            supply, hint = Choice("Supply", unspent, weights={}), f"Each kind counts once. The sum is {party.strength}."
            says = ("use the stones", "we spend a supply")
            yield Offer(self.spend, "Spend a Supply", {"supply": supply}, help=hint, weight=wanted / 2, says=says)
        yield from self.muster.offers(seat, "Send no more", self.set_out)

    def creating(self) -> Offer:
        duty, circumstance, threat = NEW_DUTIES[(self.fulfilled // PROPHECIES_FOR_A_DUTY - 1) % len(NEW_DUTIES)]
        duties = [each.duty for each in self.circumstances.values()]
        fields = {
            "duty": new_line("The Duty", [duty], duties, "That Duty is already held.", most=40),
            "circumstance": new_line(
                "Its Circumstance", [circumstance], [*self.circumstances], "That has a keeper.", most=40
            ),
            "threat": self.threat_line([threat]),
        }
        return Offer(self.create_duty, "Create a new Duty", fields, help="It must cover something that no other does.")

    @move
    def assume(self, play: Play, duty: str) -> None:
        self.circumstances |= {name: Circumstance(duty=duty, keeper=play.seat) for name in DUTIES[duty]}
        play.note(f"{self.names[play.seat]} is {duty}, and narrates {listed(DUTIES[duty])}.")

    @move
    def warn(self, play: Play, circumstance: str, threat: str) -> None:
        self.circumstances[circumstance].threat = threat
        play.say(threat, asked=f"{circumstance}: what threatens Tribe?")

    @move
    def name_centaur(self, play: Play, name: str) -> None:
        self.centaurs[name] = Centaur(player=play.seat)
        if len(self.tribe(play.seat)) == CENTAURS_EACH:
            play.note(f"{self.names[play.seat]} speaks for {listed(self.tribe(play.seat))}.")
        if len(self.centaurs) == CENTAURS_EACH * len(self.players):
            plain = "Mist lifts from Backwoods. Tribe wakes."
            play.cue("A tribe of centaurs wakes in its forest. Describe it.", plain, topic="the Backwoods", sentences=2)
            self.dawn(play)

    def dawn(self, play: Play) -> None:
        play.scene(f"Day {self.day}")
        self.phase, self.needed = "narrating", play.chance.pick(list(self.circumstances), "Circumstance")

    @move
    def narrate(self, play: Play, words: str) -> None:
        self.remark(play, self.needed, words)
        self.phase, self.needed = "acting", ""
        if self.party:
            self.ask_for_help()

    @move
    def remark(self, play: Play, circumstance: str, words: str) -> None:
        play.say(words, asked=f"{circumstance}: {self.circumstances[circumstance].threat}")

    @move
    def describe(self, play: Play, centaur: str, words: str) -> None:
        play.say(words, asked=f"What does {centaur} do?")
        self.pass_turn(play)

    @move
    def hunt(self, play: Play, centaur: str, supply: str) -> None:
        self.party = Party(aim="supplies", centaurs=[])
        self.join(play, centaur, supply)
        self.ask_for_help()

    @move
    def seek(self, play: Play, centaur: str) -> None:
        self.party = Party(aim="omen", centaurs=[])
        self.join(play, centaur)
        self.ask_for_help()

    @move
    def protect(self, play: Play, centaur: str, guarded: str, circumstance: str) -> None:
        self.party = Party(aim="protect", centaurs=[centaur], circumstance=circumstance, guarded=guarded)
        play.note(f"{centaur} stands against {circumstance}, to protect: {guarded}")
        self.phase, self.needed = "narrating", circumstance

    def ask_for_help(self) -> None:
        self.phase = "mustering"
        self.muster.open(seat for seat in self.players if seat == self.turns.current or self.able(seat))

    @move
    def join(self, play: Play, centaur: str, supply: str = "") -> None:
        assert self.party
        self.party.centaurs.append(centaur)
        if self.party.aim == "protect":
            play.note(f"{centaur} joins the protectors. The sum is {self.party.strength}.")
            return
        self.centaurs[centaur].hunted_on = self.day
        if supply:
            self.supplies[supply] += 1
        play.note(f"{centaur} hunts, and gathers {supply}." if supply else f"{centaur} hunts for an Omen.")

    @move
    def spend(self, play: Play, supply: str) -> None:
        assert self.party
        self.supplies[supply] -= 1
        self.party.spent.append(supply)
        play.note(f"Tribe spends {supply}. The sum is {self.party.strength}.")

    def set_out(self, play: Play) -> None:
        assert self.party
        party, self.party = self.party, None
        if party.aim == "omen":
            self.phase = "divining"
            return
        if party.aim == "protect":
            self.make_a_stand(play, party)
        self.pass_turn(play)

    def make_a_stand(self, play: Play, party: Party) -> None:
        result, safe = PROTECTING[party.strength], party.strength >= SAFE_AT
        working = f"{counted(len(party.centaurs), 'protector')} and {counted(len(party.spent), 'Supply', 'Supplies')}"
        threat = self.circumstances[party.circumstance].threat
        play.show("Protecting", pieces.tokens(party.centaurs + party.spent), f"{working}: {result}", good=safe)
        play.cue(
            f"Centaurs guard {party.guarded} from this: {threat} Tell how {result}.",
            f"When it is over, {result}.",
            outcome="success" if safe else "failure",
            sentences=2,
        )
        if party.strength in HARMFUL:
            for name in party.centaurs:
                self.centaurs[name].harmed_until = self.day + DAYS_HARMED

    @move
    def discover(self, play: Play, omen: str) -> None:
        self.omens.append(omen)
        play.say(omen, asked="What Omen is found?")
        self.pass_turn(play)

    @move
    def proclaim(self, play: Play, supply: str, omens: list[str], words: str) -> None:
        self.supplies[supply] -= 1
        self.omens = [omen for omen in self.omens if omen not in omens]
        self.crossed_out += omens
        self.prophecies.append(Prophecy(words=words))
        play.say(words, asked=f"What is foretold by: {listed(omens)}?")
        self.phase = "settling"

    @move
    def settle(self, play: Play, question: str, answer: str) -> None:
        self.prophecies[-1].implications[question] = answer
        play.say(answer, asked=question)
        if question == IMPLICATIONS[-1]:
            self.pass_turn(play)

    @move
    def fulfil(self, play: Play, number: str, words: str) -> None:
        prophecy = self.prophecies[int(number) - 1]
        prophecy.fulfilled = True
        play.say(words, asked=f"How does this come true? {prophecy.words}")
        play.fact(f"A Prophecy is fulfilled, and {prophecy.implications[CHOSEN]} is Chosen: {prophecy.words}")
        if self.fulfilled % PROPHECIES_FOR_A_DUTY:
            self.pass_turn(play)
        else:
            self.phase = "creating"

    @move
    def create_duty(self, play: Play, duty: str, circumstance: str, threat: str) -> None:
        self.circumstances[circumstance] = Circumstance(duty=duty, keeper=play.seat)
        play.note(f"{self.names[play.seat]} is now {duty}, and narrates {circumstance}.")
        self.warn(play, circumstance, threat)
        self.pass_turn(play)

    @move
    def accuse(self, play: Play, centaur: str, offence: str) -> None:
        play.say(offence, asked=f"What has {centaur} done?")
        self.phase, self.accused = "judging", centaur
        self.verdict.open(self.players)

    def judge(self, play: Play, tally: Tally) -> None:
        name, centaur, guilty = self.accused, self.centaurs[self.accused], tally.winner == "Yes"
        self.phase, self.accused = "acting", ""
        play.show(f"Has {name} scorned Tribe?", pieces.tokens(tally.votes.values()), "yes" if guilty else "no majority")
        if guilty:
            play.fact(f"{name} is {PUNISHMENTS[centaur.scorns]}.")
            centaur.scorns += 1
        if not self.tribe():
            play.cue("No centaur is left in the tribe. Describe the empty forest.", "Moss fills the hoofprints.")
            self.end(play, "scattered")

    @move
    def pass_turn(self, play: Play) -> None:
        self.phase = "acting"
        if self.turns.advance():
            self.dawn(play)

    def close(self, play: Play) -> None:
        plain = "The fire sinks. The foals will hear this tale, and tell it."
        play.cue("The tale is over. Describe the centaurs gathered under the stars.", plain, sentences=2)
        self.end(play, "told")

    def standing(self, centaur: Centaur) -> str:
        marks = {
            f"harmed until day {centaur.harmed_until + 1}": centaur.harmed_until >= self.day,
            "hunting": centaur.hunted_on == self.day,
        }
        punishment = PUNISHMENTS[: centaur.scorns][-1:]
        return ", ".join([*punishment, *(mark for mark, holds in marks.items() if holds)]) or "ready"

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        yield Sheet(f"Supplies on day {self.day}", self.supplies)
        for player in self.players:
            if herd := {name: self.standing(each) for name, each in self.centaurs.items() if each.player == player}:
                yield Sheet(self.names[player], herd)
        lore = {
            "Circumstances": [
                Item(f"{name}: {each.threat}", f"{self.names[each.keeper]}, {each.duty}")
                for name, each in self.circumstances.items()
            ],
            "Omens": [Item(omen, struck=omen in self.crossed_out) for omen in self.omens + self.crossed_out],
            "Prophecies": [
                Item(each.words, " ".join(f"{q} {a}." for q, a in each.implications.items()), struck=each.fulfilled)
                for each in self.prophecies
            ],
        }
        yield from (Listing(title, items) for title, items in lore.items() if items)
