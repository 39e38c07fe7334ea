"""The days of the tale: hunting, protecting, prophesying and keeping Order."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Literal

from narrator.core import (
    Agreement,
    Choice,
    Choices,
    Field,
    Line,
    Offer,
    Play,
    Role,
    Seat,
    Tally,
    Vote,
    Window,
    counted,
    listed,
    move,
    pieces,
)
from narrator.core.fresh import new_line
from narrator.games.we_are_centaurs.lore import (
    BEST,
    CHOSEN,
    DAYS_HARMED,
    DAYS_IN_A_LONG_TALE,
    DOINGS,
    FULFILMENTS,
    GUARDED,
    HARMFUL,
    HELPING,
    IMPLICATIONS,
    NEW_DUTIES,
    OFFENCES,
    OMENS,
    PROPHECIES,
    PROPHECIES_FOR_A_DUTY,
    PROTECTING,
    PUNISHMENTS,
    SAFE_AT,
    SIGNS,
    SUPPLIES,
)
from narrator.games.we_are_centaurs.tribe import Circumstance, Party, Prophecy, Tribe


def some_of(label: str, options: Sequence[str], fewest: int = 1) -> Choices:
    likely = [options[:count] for count in range(1, len(options) + 1)]
    return Choices(label, options, fewest, len(options), likely=likely)


QUARRY = Choices("For (the hunters take these in turn)", SUPPLIES, 1, 3, likely=[SUPPLIES, *zip(SUPPLIES)])


class WeAreCentaurs(Tribe):
    slug = "we-are-centaurs"
    roles = (Role("teller", "Teller", 2, 5),)
    endings = {"told": "The Tribe-tale is told.", "scattered": "Every centaur is exiled, and Tribe is no more."}

    phase: Literal["founding", "narrating", "acting", "mustering", "divining", "settling", "creating", "judging"] = (
        "founding"
    )
    needed: str = ""
    """The Circumstance that its keeper is about to narrate."""
    muster: Window = Window()
    accused: str = ""
    verdict: Vote = Vote()
    farewell: Agreement = Agreement()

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
            case "settling" if seat == self.others(self.turns.current)[0]:
                form = {
                    key: Choice(question, self.tribe() if question == CHOSEN else ("Yes", "No"), weights={})
                    for key, question in IMPLICATIONS.items()
                    if question not in self.prophecies[-1].implications
                }
                yield Offer(self.settle, "Settle the Prophecy", form, help="Speak for the others: when it comes true…")
            case "creating" if my_turn:
                yield self.creating()
            case "judging":
                question, hint = f"Has {self.accused} scorned Tribe?", "A majority must say yes."
                yield from self.verdict.offers(seat, question, ("Yes", "No"), self.judge, help=hint)

    def outings(self, seat: Seat) -> Iterator[Offer]:
        if not (able := self.able(seat)):
            return
        who, stock = some_of("Who", able), sum(self.supplies.values())
        fields: dict[str, Field] = {"centaurs": who, "supplies": QUARRY}
        hint, says = HELPING["supplies"], ("we hunt", "I go gathering")
        yield Offer(self.hunt, "Hunt for Supplies", fields, help=hint, weight=0.3 if stock > 2 else 2, says=says)
        hint, says = HELPING["omen"], ("I look for a sign", "we watch the stars")
        weight = 0 if self.omens else 2
        yield Offer(self.seek, "Hunt for an Omen", {"centaurs": who}, help=hint, weight=weight, says=says)
        against = Choice(
            "From", {name: f"{name}: {each.threat}" for name, each in self.circumstances.items()}, weights={}
        )
        fields = {"centaurs": who, "guarded": Line("What you protect", GUARDED, most=120), "circumstance": against}
        hint = "Others can join you. Protectors and different Supplies should add up to five."
        says = ("I defend the foals", "we stand guard")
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
                "omens": Choices("Cross out", self.omens, 1, len(self.omens), likely=[self.omens]),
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
        ripe = self.fulfilled >= PROPHECIES_FOR_A_DUTY or self.day > DAYS_IN_A_LONG_TALE
        voters, says = self.named(self.players), ("the tale is told", "let's end here")
        yield from self.farewell.offers(seat, voters, "End the Tribe-tale", self.close, weight=2 * ripe, says=says)

    def mustering(self, seat: Seat, party: Party) -> Iterator[Offer]:
        wanted = {"supplies": 0.5, "omen": 0.1, "protect": 6 * (party.strength < BEST)}[party.aim]
        able, form = self.able(seat), {}
        unspent = [supply for supply in SUPPLIES if self.supplies[supply] and supply not in party.spent]
        can_spend = party.aim == "protect" and bool(unspent)
        if able:
            form["centaurs"] = some_of("Who", able, fewest=0 if can_spend else 1)
        if can_spend:
            form["supplies"] = some_of("Supplies to spend", unspent, fewest=0)
        elif able and party.aim == "supplies":
            form["supplies"] = QUARRY
        if form:
            hint, says = HELPING[party.aim].format(party.strength), ("I'll help", "we come too", "use the stones")
            yield Offer(self.join, "Send help", form, help=hint, weight=wanted, says=says)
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

    def wake(self, play: Play) -> None:
        plain = "Mist lifts from Backwoods. Tribe wakes."
        play.cue("Describe a forest clearing at dawn, where centaurs wake.", plain, topic="the Backwoods", sentences=2)
        play.note("Tribe hunts, protects and prophesies. No centaur helps Outsiders, deserts Tribe or upsets Order.")
        self.dawn(play)

    def dawn(self, play: Play) -> None:
        play.scene(f"Day {self.day}")
        self.phase, self.needed = "narrating", play.chance.pick(list(self.circumstances), "Circumstance")

    @move
    def narrate(self, play: Play, words: str) -> None:
        self.remark(play, self.needed, words)
        self.phase, self.needed = "acting", ""
        if self.party:
            self.ask_for_help(play)

    @move
    def remark(self, play: Play, circumstance: str, words: str) -> None:
        play.say(words, asked=f"{circumstance}: {self.circumstances[circumstance].threat}")

    @move
    def describe(self, play: Play, centaur: str, words: str) -> None:
        play.say(words, asked=f"What does {centaur} do?")
        self.reply(play, f"Tell what Tribe makes of this deed by {centaur}: “{words}”", "Tribe takes note.")

    def reply(self, play: Play, facts: str, plain: str) -> None:
        """The narrator answers a turn, and it passes."""
        play.cue(facts, plain, topic="the Backwoods", sentences=2)
        self.pass_turn(play)

    @move
    def hunt(self, play: Play, centaurs: list[str], supplies: list[str]) -> None:
        self.party = Party(aim="supplies", centaurs=[])
        self.send(play, self.party, centaurs, supplies)
        self.ask_for_help(play)

    @move
    def seek(self, play: Play, centaurs: list[str]) -> None:
        self.party = Party(aim="omen", centaurs=[])
        self.send(play, self.party, centaurs, ())
        self.ask_for_help(play)

    @move
    def protect(self, play: Play, centaurs: list[str], guarded: str, circumstance: str) -> None:
        self.party = Party(aim="protect", centaurs=centaurs, circumstance=circumstance, guarded=guarded)
        play.note(f"Against {circumstance}, to protect {guarded}: {listed(centaurs)}.")
        self.phase, self.needed = "narrating", circumstance

    def ask_for_help(self, play: Play) -> None:
        assert self.party
        helpers = [seat for seat in self.others(self.turns.current) if self.able(seat)]
        if self.party.aim == "protect" and any(self.supplies.values()):
            helpers.append(self.turns.current)
        self.phase = "mustering"
        self.muster.open(helpers)
        if not helpers:
            self.set_out(play)

    @move
    def join(self, play: Play, centaurs: Sequence[str] = (), supplies: Sequence[str] = ()) -> None:
        assert self.party
        self.send(play, self.party, centaurs, supplies)
        self.muster.withdraw(play, self.set_out)

    def send(self, play: Play, party: Party, centaurs: Sequence[str], supplies: Sequence[str]) -> None:
        party.centaurs += centaurs
        if party.aim == "protect":
            party.spent += supplies
            for supply in supplies:
                self.supplies[supply] -= 1
            play.note(f"Tribe adds {listed([*centaurs, *supplies]) or 'nothing'}. The sum is {party.strength}.")
            return
        for name, supply in zip(centaurs, cycle(supplies or [""])):
            self.centaurs[name].hunted_on = self.day
            if supply:
                self.supplies[supply] += 1
            play.note(f"{name} hunts, and gathers {supply}." if supply else f"{name} hunts for an Omen.")

    def set_out(self, play: Play) -> None:
        assert self.party
        party, self.party = self.party, None
        if party.aim == "omen":
            self.phase = "divining"
        elif party.aim == "supplies":
            told = f"The hunt of {listed(party.centaurs)} comes home laden."
            self.reply(play, f"{told} Tell one moment of it.", told)
        else:
            self.make_a_stand(play, party)
            self.pass_turn(play)

    def make_a_stand(self, play: Play, party: Party) -> None:
        result, safe = PROTECTING[party.strength], party.strength >= SAFE_AT
        working = f"{counted(len(party.centaurs), 'protector')} and {counted(len(party.spent), 'Supply', 'Supplies')}"
        threat = self.circumstances[party.circumstance].threat
        play.show("Protecting", pieces.tokens(party.centaurs + party.spent), f"{working}: {result}", good=safe)
        wound = " Begin with their wounds." if party.strength in HARMFUL else ""
        protectors = f"They are {listed(party.centaurs)}, guarding {party.guarded} from this: {threat}"
        play.cue(
            f"Tell how {result}. {protectors}{wound}",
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
    def settle(self, play: Play, **answers: str) -> None:
        prophecy = self.prophecies[-1]
        prophecy.implications |= {IMPLICATIONS[key]: answer for key, answer in answers.items()}
        settled = " ".join(f"{question} {answer}." for question, answer in prophecy.implications.items())
        play.note(settled)
        facts = f"Tell how Tribe receives this Prophecy, which has not come true yet: “{prophecy.words}” {settled}"
        self.reply(play, facts, "Tribe stamps, and remembers.")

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
        play.cue("Describe the centaurs gathered under the stars, as their tale ends.", plain, sentences=2)
        self.end(play, "told")
