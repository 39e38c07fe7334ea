"""Deeds, the rituals owed before each, and the half-hours that add to them."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Agreement,
    Choice,
    Countdown,
    Field,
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
    Track,
    Widget,
    counted,
    move,
    pieces,
    words,
)
from narrator.games.canticula_deperita.relics import DEEDS, DOOMS, OMENS, TEXTS, TRINKETS
from narrator.games.canticula_deperita.scripture import SCRIPTURE, Passage

GM = "gm"
HALF_HOUR = 30 * 60
FEWEST_WORDS = 4
FAILURES_TO_END = 3
TOOLS = {"coin": 2, "d6": 6, "d20": 20}

Kind = Literal["chant", "motion", "sign"]


class Ritual(BaseModel):
    kind: Kind
    relic: str
    words: str = ""
    learnt: bool = False
    """It has been performed rightly once, so its words are no longer shown."""

    @property
    def name(self) -> str:
        return f"the {self.kind} of {self.relic}"


class Keeper(BaseModel):
    trinket: str
    tool: str
    rituals: list[Ritual]
    deed: str = ""
    performed: int = 0
    failures: int = 0


class CanticulaDeperita(Game):
    slug = "canticula-deperita"
    roles = (Role(GM, "The Reader", voice="gm", narrates=True, converses=True), Role("keeper", "Keeper", 1, 5))
    endings = {"forgotten": "The rituals could not be kept, and the world has ended again."}
    timed = True

    phase: Literal["gathering", "keeping", "exploring", "ending"] = "gathering"
    keepers: dict[Seat, Keeper] = {}
    passages: list[Passage] = []
    time_passes: float = 0
    deeds: int = 0
    """Attempts in this half-hour."""
    waiting: list[Seat] = []
    haste: Agreement = Agreement()
    despair: Agreement = Agreement()

    def begin(self, play: Play) -> None:
        play.note("Dim the lights. Each keeper brings a text, a trinket and a tool of chance to the circle.")

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if seat == GM:
            return
        if seat not in self.keepers:
            yield self.arriving(seat)
        elif self.phase == "ending":
            if seat in self.waiting:
                doom = Line("Your answer", DOOMS)
                yield Offer(self.confess, "How did your rituals end the world?", {"doom": doom}, final=True)
        elif self.keepers[seat].deed:
            yield self.performing(self.keepers[seat])
        elif self.phase == "exploring" and seat in self.waiting:
            yield from self.exploring(seat)
        elif self.phase == "keeping":
            yield from self.keeping(seat)

    def suggestion(self, seat: Seat, relics: tuple[tuple[str, str], ...]) -> tuple[str, str]:
        """One relic with its own words, so that a form's examples agree. No two keepers are shown the same one."""
        return relics[(self.players.index(seat) + len(self.passages) * len(self.players)) % len(relics)]

    def arriving(self, seat: Seat) -> Offer:
        (text, chant), (trinket, _) = self.suggestion(seat, TEXTS), self.suggestion(seat, TRINKETS)
        fields = {
            "text": Line("Your text", [text], most=60),
            "chant": Line("A line from it, to be chanted", [chant], most=200, check=must_not_be_easy),
            "trinket": Line("Your trinket", [trinket], most=60),
            "tool": Choice("Your tool of chance", list(TOOLS), weights={}),
        }
        hint = "Name everyday things from before the end. The line is your first ritual: learn it by heart."
        return Offer(self.arrive, "Lay your things in the circle", fields, help=hint, setup=True)

    def keeping(self, seat: Seat) -> Iterator[Offer]:
        hint = "Say what you try, in search of the past. It works only if you then perform every ritual."
        deed = Line("What you try", DEEDS)
        yield Offer(self.attempt, "Attempt something", {"deed": deed}, help=hint, risky=True, says=DEEDS)
        circle = self.named(self.keepers)
        if not self.despair.agreed:
            weight = 0.3 if self.deeds >= 3 * len(circle) else 0
            says = ("let time pass", "skip to the next half hour", "let's go and find new relics")
            yield from self.haste.offers(seat, circle, "Let time pass", self.expire, weight=weight, says=says)
        if not self.haste.agreed:
            says = ("I give up", "I can't remember all this", "let the world end")
            yield from self.despair.offers(seat, circle, "The rituals are too hard", self.unravel, says=says)

    def performing(self, keeper: Keeper) -> Offer:
        ritual = keeper.rituals[keeper.performed]
        label = f"Ritual {keeper.performed + 1} of {len(keeper.rituals)}: {ritual.name}"
        if ritual.kind == "sign":
            hint = "Your gods have spoken through chance. Tell the circle what they mean."
            return Offer(self.read_sign, label, {"omen": Line("What it means", OMENS)}, help=hint)
        # An example is shown as a hint, so it gives the words only while the sheet still does.
        recital = Line("The words", ["The words are lost to me." if ritual.learnt else ritual.words])
        hint = "Type it from memory, word for word. You have one try."
        return Offer(self.perform, label, {"recital": recital}, help=hint)

    def exploring(self, seat: Seat) -> Iterator[Offer]:
        keeper = self.keepers[seat]
        finds: list[tuple[Kind, str]] = [("chant", "Bring a text to chant"), ("motion", "Bring a trinket to move")]
        if keeper.rituals[-1].kind != "sign":
            finds.append(("sign", "Bring a trinket to cast lots on"))
        for kind, label in finds:
            relic, phrase = self.suggestion(seat, TEXTS if kind == "chant" else TRINKETS)
            joining = f"Laid beside {keeper.trinket}, {relic} completes what {keeper.rituals[-1].relic} began."
            fields: dict[str, Field] = {
                "relic": Line("What you found", [relic], most=60),
                "how": Line("How it joins the things in the circle", [joining]),
            }
            if kind != "sign":
                fields["phrase"] = Line(f"The {kind}, in words", [phrase], most=200, check=must_not_be_easy)
            hint = "Get up and find something real. It makes a new ritual, owed before every deed from now on."
            says = (f"I found {relic}", f"I make a new {kind}", label)
            yield Offer(partial(self.enshrine, kind=kind), label, fields, help=hint, weight=1, says=says)

    @move
    def arrive(self, play: Play, text: str, chant: str, trinket: str, tool: str) -> None:
        first = Ritual(kind="chant", relic=text, words=chant)
        self.keepers[play.seat] = Keeper(trinket=trinket, tool=tool, rituals=[first])
        play.note(f"{self.names[play.seat]} lays down {text}, {trinket} and a {tool}.")
        play.say(chant, asked=f"A new ritual: {first.name}")
        if self.phase == "gathering" and len(self.keepers) == len(self.players):
            self.read_aloud(play)

    def read_aloud(self, play: Play) -> None:
        passage = play.chance.pick([each for each in SCRIPTURE if each not in self.passages] or SCRIPTURE, "page")
        self.passages.append(passage)
        self.phase, self.time_passes, self.deeds = "keeping", play.now + HALF_HOUR, 0
        play.scene(f"Reading {len(self.passages)}")
        play.say(passage.text, asked=f"From the rules of {passage.source}", seat=GM)
        play.cue(
            "Describe a ruin ahead of the keepers, and what bars the way in. It resembles the holy page just read.",
            "So it is written. A thousand years after the end, a sealed ruin waits in the dust.",
            topic="the world after the end",
        )

    @move
    def attempt(self, play: Play, deed: str) -> None:
        keeper = self.keepers[play.seat]
        keeper.deed, keeper.performed = deed, 0
        self.deeds += 1
        play.say(deed)
        self.proceed(play, keeper)

    def proceed(self, play: Play, keeper: Keeper) -> None:
        if keeper.performed == len(keeper.rituals):
            self.resolve(play, keeper, success=True)
            return
        ritual = keeper.rituals[keeper.performed]
        if ritual.kind == "sign":
            self.cast(play, keeper.tool, ritual)
        elif play.by_ai:
            # A machine could simply look the words up, so a die stands in for its memory.
            roll, burden = play.chance.roll(20), len(keeper.rituals)
            result = f"{roll} against {counted(burden, 'ritual')}: {'remembered' if roll > burden else 'forgotten'}"
            play.show(f"Recalling {ritual.name}", pieces.dice([roll], 20), result, good=roll > burden)
            self.mark(play, keeper, slip=None if roll > burden else "the words will not come")

    def cast(self, play: Play, tool: str, ritual: Ritual) -> None:
        sides = TOOLS[tool]
        (piece,) = pieces.coins([play.chance.toss()]) if sides == 2 else pieces.dice([play.chance.roll(sides)], sides)
        play.show(f"Casting for {ritual.name}", [piece], str(piece))
        play.note(f"The gods answer {self.names[play.seat]} with {piece}.")

    @move
    def perform(self, play: Play, recital: str) -> None:
        # The recital is not shown: it would be there to copy next time.
        keeper = self.keepers[play.seat]
        self.mark(play, keeper, slip=words.misrecalled(recital, keeper.rituals[keeper.performed].words))

    @move
    def read_sign(self, play: Play, omen: str) -> None:
        play.say(omen, asked="What do the gods mean?")
        self.mark(play, self.keepers[play.seat], slip=None)

    def mark(self, play: Play, keeper: Keeper, slip: str | None) -> None:
        ritual, name = keeper.rituals[keeper.performed], self.names[play.seat]
        if slip:
            play.note(f"{name} falters in {ritual.name}: {slip}.")
            self.resolve(play, keeper, success=False)
        else:
            play.note(f"{name} performs {ritual.name}.")
            ritual.learnt = True
            keeper.performed += 1
            self.proceed(play, keeper)

    def resolve(self, play: Play, keeper: Keeper, success: bool) -> None:
        name, deed = self.names[play.seat], keeper.deed
        keeper.deed, keeper.failures = "", 0 if success else keeper.failures + 1
        if success:
            facts = f"{name} tries: “{deed}” The gods are pleased, and it works. Tell what is uncovered."
            play.cue(facts, f"The gods are pleased, and {name} succeeds.", outcome="success")
        else:
            facts = f"{name} tries: “{deed}” The rite was spoiled, and it fails. Tell what goes wrong."
            play.cue(facts, f"The rite is spoiled, and {name} fails.", outcome="failure")
        if keeper.failures == FAILURES_TO_END:
            self.unravel(play)

    def deadline(self) -> float | None:
        return self.time_passes if self.phase == "keeping" else None

    def expire(self, play: Play) -> None:
        self.phase, self.waiting = "exploring", list(self.keepers)
        self.haste, self.despair = Agreement(), Agreement()
        play.scene("Time passes")
        play.note("Get up, look around you, and come back with a new text or trinket.")

    @move
    def enshrine(self, play: Play, kind: Kind, relic: str, how: str, phrase: str = "") -> None:
        ritual = Ritual(kind=kind, relic=relic, words=phrase)
        self.keepers[play.seat].rituals.append(ritual)
        play.say(f"{how} “{phrase}”" if phrase else how, asked=f"A new ritual: {ritual.name}")
        self.waiting.remove(play.seat)
        if not self.waiting:
            self.read_aloud(play)

    def unravel(self, play: Play) -> None:
        self.phase, self.waiting = "ending", list(self.keepers)
        play.scene("The second end of the world")

    @move
    def confess(self, play: Play, doom: str) -> None:
        play.say(doom, asked="How did your rituals end the world?")
        self.waiting.remove(play.seat)
        if not self.waiting:
            play.cue(
                "The world ends again, as the keepers have told. Describe who finds their relics a thousand years on.",
                "The world ends. A thousand years later, someone finds a circle of small objects, and kneels.",
                topic="the world after the end",
            )
            self.end(play, "forgotten")

    def admit(self, play: Play) -> None:
        play.note(f"The circle widens for {self.names[play.seat]}.")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.phase == "keeping":
            yield Countdown("Time passes", self.time_passes)
        for owner, keeper in self.keepers.items():
            rituals = [
                Item(each.name, "" if each.learnt else each.words, current=bool(keeper.deed) and at == keeper.performed)
                for at, each in enumerate(keeper.rituals)
            ]
            yield Listing(f"{self.names[owner]}'s rituals", rituals)
            if keeper.failures:
                yield Track(f"{self.names[owner]}'s failures in a row", keeper.failures, FAILURES_TO_END)
        if self.keepers:
            things = {self.names[owner]: f"{each.trinket}, a {each.tool}" for owner, each in self.keepers.items()}
            yield Sheet("In the circle", things)
        if self.passages:
            yield Listing(self.passages[-1].source, [Item(self.passages[-1].text)], look="document")


def must_not_be_easy(phrase: str) -> None:
    if len(set(words.folded(phrase))) < FEWEST_WORDS:
        raise Refused(f"That ritual is too easy. Use at least {FEWEST_WORDS} different words.")
