"""A deed from start to finish: the ruling, the roll, its telling, the pause to resist or help, and what stands."""

from collections.abc import Iterator
from functools import partial

from pydantic import BaseModel

from narrator.core import Choice, Field, Likeness, Line, Offer, Outcome, Play, Seat, move, oracle, pieces
from narrator.games.pocketmod_rpg.destiny import BEST, CHANGES, DESTINY, GREAT_HEADWAY, POSITIONS, Row, on_the_table
from narrator.games.pocketmod_rpg.evening import Deed, Evening
from narrator.games.pocketmod_rpg.words import ANIMAL_DEEDS, RESCUES, TURNABOUTS, TYPICAL_DEEDS

NO_FLAW = "none"
MOST_DETAILS = 2
RESISTING, HELPING = "Resisting: That's not what I heard!", "Helping others"
STORYBOOK_RULES = {
    "song": "Sing-a-Song",
    "clue": "de.BUG: looking for a clue",
    "scroll": "Wild Magic: scrolls",
    "spell": "Wild Magic: scrolls",
}
RESISTS = ("that's not what I heard", "I resist", "no, that is not how it goes", "I spend a tag to change the result")
RESISTS_BY_TAG = ("I use {} to resist", "spend my {} tag", "but I am {}!")
ACCEPTS = ("I accept it", "so be it", "fine, go on", "ok", "I'll take the result", "keep it", "I don't resist")
PLEAS = ("help me!", "can anyone help?", "somebody give me a hand", "I need help here")
HELPS = ("I help", "I rush over to help them", "I lend a hand", "I catch my friend", "I spend a tag to help")


class Roll(BaseModel):
    """A result that does not stand yet."""

    result: int
    great: bool
    rule: str
    """The heading of the rule that last decided it."""
    turnabout: str = ""
    clue: str = ""
    complication: str = ""
    ticks: bool = False
    told: bool = False
    """False while the GM has yet to choose what a 2 costs."""
    spent: list[Seat] = []
    """Those who have had their chance to change it."""
    asked: bool = False

    @property
    def row(self) -> Row:
        return DESTINY[self.result]


class Deeds(Evening):
    roll: Roll | None = None

    @property
    def deed(self) -> Deed:
        return self.deeds[0]

    def drop_what_is_open(self, play: Play) -> None:
        self.roll = None
        super().drop_what_is_open(play)

    def declare(self, play: Play, deed: Deed, asked: str = "") -> None:
        self.deeds.append(deed)
        play.say(deed.words, asked=asked)

    @move
    def attempt(self, play: Play, deed: str) -> None:
        self.declare(play, Deed(seat=play.seat, words=deed))

    def ruling_offers(self) -> Iterator[Offer]:
        deed, character = self.deed, self.characters[self.deed.seat]
        if roll := self.roll:
            if not roll.told:
                costs = {"cost": Choice("The failure brings", ("a complication", "a clock"), weights={})}
                yield Offer(partial(self.choose_cost, roll=roll), "Choose the cost", costs, weight=1)
            return
        matter = " ".join(filter(None, (self.scene.trouble, self.scene.complication, self.names[deed.seat])))
        matter += f" tries: {deed.words}"
        tags = character.positive or character.names
        typical: dict[str, tuple[str, ...]] = {tag: TYPICAL_DEEDS.get(tag, (tag,)) for tag in tags}
        if self.animal_tale and (animal := character.tags[0].name) in typical:
            typical[animal] = (animal, *ANIMAL_DEEDS)
        form: dict[str, Field] = {}
        if deed.kind != "song":
            positions = {name: f"{name}: {position.when}" for name, position in POSITIONS.items()}
            form["position"] = Choice("The position", positions, weights={"Risky": 3})
        form["tag"] = Choice("The tag at stake", list(typical), weights={}, likeness=Likeness(deed.words, typical))
        if flaws := [tag.flaw for tag in character.tags if tag.flaw]:
            form["flaw"] = Choice("A weakness that hinders this deed", [NO_FLAW, *flaws], weights={NO_FLAW: 2})
        hint = "Judge how much danger the character is in as they act."
        yield Offer(self.call_roll, "Call for a roll", form, help=hint, weight=1, ruling=matter, key=deed.seat)
        if deed.kind == "plain":
            hint = "The outcome is not in doubt."
            yield Offer(self.wave_through, "No roll needed", help=hint, weight=0, ruling=matter, key=deed.seat)

    @move
    def wave_through(self, play: Play) -> None:
        told = f"{self.names[self.deeds.pop(0).seat]} does it with no trouble."
        topic, place = "The Controlled move", self.scene.place
        play.cue(f"{told} Tell what comes of it.", told, topic=topic, place=place, outcome="success", sentences=2)

    @move
    def call_roll(self, play: Play, tag: str, position: str = "Desperate", flaw: str = NO_FLAW) -> None:
        deed, odds, die = self.deed, POSITIONS[position], play.chance.roll(6)
        result = on_the_table(die + odds.bonus - (flaw != NO_FLAW))
        rule = STORYBOOK_RULES.get(deed.kind, f"The {position} move")
        roll = self.roll = Roll(result=result, great=odds.can_be_great and result == BEST, rule=rule)
        working = f"{die}{' + 1' * odds.bonus}{f' − 1 for {flaw}' * (flaw != NO_FLAW)}"
        working += (
            f" makes {result}" * (working != str(die)) + f": {roll.row.verdict}" + " with great effect" * roll.great
        )
        label = f"{self.names[deed.seat]}: {position}, with {tag} at stake"
        play.show(label, pieces.dice([die]), working, good=roll.row.succeeds)
        self.shift_tag(play, deed.seat, tag, odds.tiers.get(die, 0))
        if deed.kind == "clue":
            roll.clue = oracle.word(play.chance)
        self.read_destiny(play, roll)

    def read_destiny(self, play: Play, roll: Roll) -> None:
        roll.told = False
        if not roll.row.either:
            self.tell(play, roll, roll.row.complicates, roll.row.ticks)

    @move
    def choose_cost(self, play: Play, roll: Roll, cost: str) -> None:
        self.tell(play, roll, complicates=cost == "a complication", ticks=cost == "a clock")

    def tell(self, play: Play, roll: Roll, complicates: bool, ticks: bool) -> None:
        """Have the outcome narrated in full, then wait if anyone could change it."""
        roll.told, roll.ticks = True, ticks
        if not complicates:
            roll.complication = ""
        elif not roll.complication:
            roll.complication = CHANGES[play.chance.pick(list(CHANGES), "change")]
        verdict = f"{self.names[self.deed.seat]} {'succeeds brilliantly' if roll.great else roll.row.told}"
        details = self.details_of(roll)
        ask = "Tell the same moment again, this new way." if roll.turnabout else "Tell how it happens."
        outcome: Outcome = "success" if roll.row.succeeds else "failure"
        play.cue(
            " ".join([f"{verdict}: “{self.deed.words}”", *details[:MOST_DETAILS], ask]),
            " ".join([f"{verdict}.", *details]),
            topic=roll.rule,
            place=self.scene.rival if ticks else self.scene.place,
            outcome=None if roll.clue else outcome,  # A failed search still finds its clue, which reads as success.
        )
        changed_to_success = bool(roll.turnabout) and roll.row.succeeds
        if roll.result == BEST or changed_to_success or not any(self.can_change(roll, seat) for seat in self.party):
            self.let_stand(play, roll)

    def details_of(self, roll: Roll) -> list[str]:
        """What else there is to tell of a roll, the most important first."""
        deed, means = self.deed, ""
        if deed.kind == "song":
            means = f"The song calls on {self.characters[deed.seat].patron}."
        elif deed.spell:
            means = f"The scroll's wild spell is “{deed.spell}”."
        clue = f"One clue turns up, and it has to do with “{roll.clue}”." if roll.clue else ""
        details = (roll.turnabout or means, clue, roll.complication, f"{self.scene.rival} gain ground." * roll.ticks)
        return list(filter(None, details))

    def can_change(self, roll: Roll, seat: Seat) -> bool:
        return seat not in roll.spent and bool(self.characters[seat].positive)

    def helpers(self, roll: Roll) -> list[Seat]:
        return [seat for seat in self.party if seat != self.deed.seat and self.can_change(roll, seat)]

    def pause_offers(self, roll: Roll, seat: Seat) -> Iterator[Offer]:
        name, failed = self.names[self.deed.seat], not roll.row.succeeds
        now = f"As it stands: {roll.row.verdict}."
        price = f"{now} A tag raises the result by up to its tier, and then drops one tier."
        can_rescue = failed and any(
            DESTINY[on_the_table(roll.result + tier)].succeeds for tier in self.characters[seat].positive.values()
        )
        if seat in self.helpers(roll) and (failed or roll.asked):
            form = {"spend": self.spending(roll, seat), "how": Line("How do you help?", RESCUES, optional=True)}
            helping, weight = partial(self.help_out, roll=roll), 10 * can_rescue
            yield Offer(helping, f"Help {name}", form, help=price, due=roll.asked, weight=weight, says=HELPS)
            if roll.asked:
                says: tuple[str, ...] = ("no", "sorry, I can't", "I keep out of it")
                yield Offer(partial(self.stay_out, roll=roll), "Stay out of it", weight=1, says=says)
        if seat != self.deed.seat:
            return
        due = not roll.asked
        if self.can_change(roll, seat):
            form = {"spend": self.spending(roll, seat), "how": Line("What really happens?", TURNABOUTS, optional=True)}
            resisting, label = partial(self.resist, roll=roll), "That's not what I heard!"
            tags = list(self.characters[seat].positive)[:3]
            says = (*RESISTS, *(line.format(tag) for line in RESISTS_BY_TAG for tag in tags))
            yield Offer(resisting, label, form, help=price, due=due, weight=6 * can_rescue, says=says)
        if due and self.helpers(roll):
            yield Offer(partial(self.ask_for_help, roll=roll), "Ask for help", weight=3 * failed, says=PLEAS)
        yield Offer(partial(self.let_stand, roll=roll), "Let it stand", help=now, due=due, weight=1, says=ACCEPTS)

    def spending(self, roll: Roll, seat: Seat) -> Choice:
        """Every tag and amount, each labelled with where it leads. All cost the same, so the most comes first."""
        ways = [
            (roll.result + by, tier, f"{tag} +{by}")
            for tag, tier in self.characters[seat].positive.items()
            for by in range(1, min(tier, BEST - roll.result) + 1)
        ]
        ways.sort(key=lambda way: (-way[0], -way[1]))
        labels = {way: f"{way}: {DESTINY[result].verdict}" for result, _, way in ways}
        return Choice("Spend a tier of", labels, weights={way: each == list(ways[0][:2]) for *each, way in ways})

    @move
    def resist(self, play: Play, roll: Roll, spend: str, how: str) -> None:
        roll.rule = RESISTING
        play.say(how or "That's not what I heard!", asked="Resisting")
        self.change(play, roll, spend)

    @move
    def help_out(self, play: Play, roll: Roll, spend: str, how: str) -> None:
        roll.rule = HELPING
        play.say(how or "Let me help!", asked=f"Helping {self.names[self.deed.seat]}")
        self.change(play, roll, spend)

    def change(self, play: Play, roll: Roll, spend: str) -> None:
        (tag, _, by), name, before = spend.rpartition(" +"), self.names[play.seat], roll.result
        roll.result, roll.asked = before + int(by), False
        roll.spent.append(play.seat)
        whose = f"{name}'s own effort" if play.seat == self.deed.seat else f"{name}'s help"
        roll.turnabout = f"{whose} ({tag}) {'makes the difference' if roll.row.succeeds else 'softens the blow'}."
        working = f"{before} + {by} makes {roll.result}: {roll.row.verdict}"
        play.show(f"{name} changes fate", pieces.tokens([spend]), working, good=roll.row.succeeds)
        self.shift_tag(play, play.seat, tag, -1)
        self.read_destiny(play, roll)

    @move
    def ask_for_help(self, play: Play, roll: Roll) -> None:
        roll.asked = True
        play.note(f"{self.names[play.seat]} asks for help.")

    @move
    def stay_out(self, play: Play, roll: Roll) -> None:
        roll.spent.append(play.seat)
        roll.asked = bool(self.helpers(roll))
        play.note(f"{self.names[play.seat]} stays out of it.")

    @move
    def let_stand(self, play: Play, roll: Roll) -> None:
        deed, scene, self.roll = self.deeds.pop(0), self.scene, None
        scene.headway += GREAT_HEADWAY if roll.great else roll.row.headway
        scene.complication = roll.complication or scene.complication
        won = scene.headway >= self.headway_needed
        if roll.clue:
            self.clues.append(roll.clue)
            play.fact(f"A clue, found by {self.names[deed.seat]}: “{roll.clue}”.")
        if self.book.own_moves == "scrolls" and (won or (deed.kind == "scroll" and roll.row.succeeds)):
            self.characters[deed.seat].scrolls.append(spell := oracle.word(play.chance))
            play.note(f"{self.names[deed.seat]} finds a scroll. Its spell is “{spell}”.")
        lost = roll.ticks and self.tick(play)
        if self.book.own_moves == "clues" and not any(self.characters[seat].positive for seat in self.party):
            play.fact("The dreams have driven the detectives mad.")
            self.close_evening(play, won=False)
        elif won or lost:
            self.end_scene(play, won)
