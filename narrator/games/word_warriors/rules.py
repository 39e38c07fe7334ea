"""The quest: enlisting, attempting deeds and gathering what drops."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from pydantic import BaseModel

from narrator.core import (
    Agreement,
    Choice,
    Game,
    Letters,
    Likeness,
    Line,
    Offer,
    Play,
    Refused,
    Role,
    Seat,
    Sheet,
    Widget,
    dictionary,
    listed,
    move,
    pieces,
    words,
)
from narrator.core.dictionary import PARTS, Page
from narrator.games.word_warriors.spelling import BOASTS, LONGEST_DROP, Strength, entries, must_be_one_word, strength_of

GM = "gm"

QUESTS = (
    "Find the Synt-Axe, one swing of which can rearrange the world.",
    "Halt the march of the Minyons, a horde of badly spelled monsters.",
    "Rescue the Silent E, without whom every cape is a cap.",
)
DEEDS = (
    "I charge straight at whatever is in our way.",
    "I try to talk our way past.",
    "I climb up to get a better view.",
    "I search for a hidden path.",
    "I prise a loose letter out of the obstacle.",
    "I sneak round behind it.",
)
DROPS = ("HUNGRY", "BARRIER", "DANGER", "STUBBORN", "SHADOW", "TANGLED", "MENACE", "PERILOUS")
DIFFICULTIES = {
    "0": "certain: nothing could go wrong",
    "1": "very easy: almost anyone could do it",
    "2": "easy: most people could do it",
    "3": "tricky: an even chance",
    "4": "hard: most people would fail",
    "5": "daunting: it takes luck or talent",
    "6": "heroic: hopeless without the right Strength",
    "7": "legendary: hopeless without the perfect Strength",
}
PRECEDENTS = {
    "2": ("I scramble up the bank", "ask around town for news", "patch the hole in the sail"),
    "3": ("creep by the sentries", "I talk the miller out of his grudge", "shoo the boar off the bridge"),
    "5": ("I fight the sea serpent", "catch an arrow in mid flight"),
    "7": ("I push the moon aside", "outfly the lightning"),
}
LIKELY_DIFFICULTIES = {"0": 0.5, "1": 1, "2": 3, "3": 5, "4": 3, "5": 1, "6": 0.2, "7": 0}
FITS = {"2": "yes: it is made for exactly this", "1": "no: it only helps a little"}
NO_STRENGTH = "none of these helps"
ANY_DEED = ("move", "attempt", "do", "I act")
"""A lone word is a little like any deed, so a Strength has to be more like it than these are."""


class Stakes(BaseModel):
    difficulty: int
    strength: str


class WordWarriors(Game):
    slug = "word-warriors"
    roles = (Role(GM, "The GM", voice="gm", narrates=True, converses=True), Role("knight", "Knight", 1, 5))
    endings = {"told": "The quest is over, and goes into the dictionary."}

    pages: dict[Seat, Page] = {}
    strengths: dict[Seat, list[Strength]] = {}
    quest: str = ""
    attempts: dict[Seat, str] = {}
    """Deeds that await the GM, oldest first."""
    stakes: Stakes | None = None
    """For the oldest deed, while the GM weighs how well its Strength fits."""
    overcome: str = ""
    """The success that may yet drop letters."""
    pool: str = ""
    successes: int = 0
    homecoming: Agreement = Agreement()

    def begin(self, play: Play) -> None:
        for knight in self.players:
            self.open_dictionary(play, knight)

    def admit(self, play: Play) -> None:
        self.open_dictionary(play, play.seat)

    def open_dictionary(self, play: Play, knight: Seat) -> None:
        unopened = [page for page in dictionary.pages() if page not in self.pages.values()]
        self.pages[knight] = play.chance.pick(unopened, "page")
        first, *_, last = entries(self.pages[knight])
        play.note(f"{self.names[knight]} opens the dictionary at “{first}” to “{last}”.")

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if seat == GM:
            yield from self.refereeing()
        elif seat not in self.strengths:
            page = self.pages[seat]
            fields = {"name": Choice("My name is", [word.title() for word in entries(page)], weights={})}
            fields |= {part: Choice(BOASTS[part], page[part], weights={}) for part in PARTS}
            hint = "Take a name and three Strengths from your page of the dictionary."
            yield Offer(self.enlist, "Become a knight", fields, help=hint, setup=True)
        elif self.quest:
            yield from self.questing(seat)

    def refereeing(self) -> Iterator[Offer]:
        if not self.quest and len(self.strengths) == len(self.players):
            quest = Line("The quest", QUESTS, most=200)
            hint = "One sentence that sends the knights across Alphabetia, a land made of letters."
            yield Offer(self.set_quest, "Set the quest", {"quest": quest}, help=hint, setup=True)
        elif self.overcome:
            word = Line("The word", DROPS, most=2 * LONGEST_DROP, check=must_be_one_word)
            hint = "Give one word for the obstacle that was beaten. The knights can spell with its letters."
            yield Offer(self.drop, "Drop letters", {"word": word}, help=hint, ruling=self.overcome, says=DROPS)
            yield Offer(self.drop_nothing, "Nothing drops", weight=0, says=("no letters", "nothing this time"))
        elif self.attempts:
            yield self.judging(*next(iter(self.attempts.items())))

    def judging(self, knight: Seat, deed: str) -> Offer:
        ruling = f"{self.names[knight]} tries: {deed}"
        if self.stakes:
            fit = Choice(f"Is “{self.stakes.strength}” perfect for this?", FITS, weights={"1": 3})
            hint = "A scarf is perfect against the cold, and only helps a little with tying someone up."
            return Offer(
                partial(self.weigh, knight=knight), "Weigh the Strength", {"fit": fit}, help=hint, ruling=ruling
            )
        covers = {NO_STRENGTH: ANY_DEED} | {str(strength): (strength.word,) for strength in self.strengths[knight]}
        likeness = Likeness(deed, covers, otherwise=NO_STRENGTH)
        fields = {
            "difficulty": Choice("How hard is it?", DIFFICULTIES, weights=LIKELY_DIFFICULTIES, precedents=PRECEDENTS),
            "strength": Choice("Which Strength applies?", list(covers), weights={NO_STRENGTH: 3}, likeness=likeness),
        }
        hint = "Judge how hard the deed would be for anyone."
        return Offer(partial(self.rule, knight=knight), "Judge the deed", fields, help=hint, ruling=ruling, key=knight)

    def questing(self, seat: Seat) -> Iterator[Offer]:
        if seat not in self.attempts:
            strengths = self.strengths[seat]
            deeds = [*(f"{strength}, and I put that to use against what blocks us." for strength in strengths), *DEEDS]
            hint = f"Say what you try. Use a Strength for a bonus: {listed(map(str, strengths), 'or')}."
            deed = Line("What you try", deeds)
            yield Offer(self.attempt, "Attempt something", {"deed": deed}, help=hint, risky=True, says=DEEDS)
        if spellings := list(islice(filter(partial(self.is_new, seat), dictionary.spellable(self.pool)), 8)):
            word = Line("Your word", spellings, most=40, check=partial(self.must_spell_a_strength, seat))
            yield Offer(
                self.spell,
                "Spell a Strength",
                {"word": word},
                help=f"Make one word from {self.pool}. Put “to”, “a” or “be” first to choose its meaning.",
                due=False,
                weight=1 if len(self.pool) >= 10 else 0,  # People get the first pick of a small pool.
                says=("I spell a word", "I pick up the letters", *(f"I spell {each}" for each in spellings[:3])),
            )
        yield from self.homecoming.offers(
            seat,
            self.named(self.strengths),
            "The quest is over",
            self.ride_home,
            weight=0.3 if self.successes >= 4 + 2 * len(self.players) else 0,
            says=("we have completed the quest", "let's end the adventure here", "we ride home", "our quest is done"),
        )

    def is_new(self, knight: Seat, word: str) -> bool:
        return strength_of(word)[1] not in self.strengths[knight]

    def must_spell_a_strength(self, knight: Seat, text: str) -> None:
        word, strength = strength_of(text)
        words.spell(word, self.pool)
        if strength in self.strengths[knight]:
            raise Refused(f"You can already say “{strength}”.")

    @move
    def enlist(self, play: Play, name: str, **chosen: str) -> None:
        strengths = [Strength(part=part, word=chosen[part]) for part in PARTS]
        self.strengths[play.seat] = strengths
        play.fact(f"{self.names[play.seat]} becomes the knight {name}: “{listed(map(str, strengths))}.”")
        self.names[play.seat] = name

    @move
    def set_quest(self, play: Play, quest: str) -> None:
        self.quest = quest
        play.scene("Alphabetia")
        play.fact(f"The quest: {quest}")
        play.cue(
            f"Describe one obstacle, built of giant letters, that blocks the knights' road. Their quest: {quest}",
            "The knights ride out, and soon find the road blocked by an enormous, sulking WALL.",
            topic="the land of Alphabetia",
        )

    @move
    def attempt(self, play: Play, deed: str) -> None:
        self.attempts[play.seat] = deed
        play.say(deed)

    @move
    def rule(self, play: Play, knight: Seat, difficulty: str, strength: str) -> None:
        stakes = Stakes(difficulty=int(difficulty), strength=strength)
        if stakes.difficulty and strength != NO_STRENGTH:
            self.stakes = stakes
        else:
            self.resolve(play, knight, stakes, bonus=0)

    @move
    def weigh(self, play: Play, knight: Seat, fit: str) -> None:
        assert self.stakes
        stakes, self.stakes = self.stakes, None
        self.resolve(play, knight, stakes, bonus=int(fit))

    def resolve(self, play: Play, knight: Seat, stakes: Stakes, bonus: int) -> None:
        name, deed, target = self.names[knight], self.attempts.pop(knight), stakes.difficulty
        if not target:
            play.cue(f"{name} tries: “{deed}” It is simply done. Tell what follows.", f"{name} does so with ease.")
            return
        roll = play.chance.roll()
        success = roll + bonus > target
        working = f"{roll} + {bonus} for “{stakes.strength}”" if bonus else str(roll)
        result = f"{working} is {'above' if success else 'not above'} {target}: {'success' if success else 'failure'}"
        play.show(f"{name} rolls", pieces.dice([roll]), result, good=success)
        if success:
            self.successes += 1
            self.overcome = f"{name} succeeded at this: {deed}"
            facts = f"{name} succeeds at this: “{deed}” Tell how, then name the next obstacle on the road."
            play.cue(facts, f"{name} succeeds, and the way opens.", outcome="success")
        else:
            facts = f"{name} fails at this: “{deed}” Tell how the situation gets worse."
            play.cue(facts, f"{name} fails, and things get worse.", outcome="failure")

    @move
    def drop(self, play: Play, word: str) -> None:
        letters = words.letters(word)
        self.overcome, self.pool = "", self.pool + letters
        play.note(f"The letters of {letters} clatter to the ground.")

    @move
    def drop_nothing(self, play: Play) -> None:
        self.overcome = ""

    @move
    def spell(self, play: Play, word: str) -> None:
        word, strength = strength_of(word)
        self.pool = words.spell(word, self.pool)
        self.strengths[play.seat].append(strength)
        play.fact(f"{self.names[play.seat]} spells {words.letters(word)}, and gains a Strength: “{strength}.”")

    def ride_home(self, play: Play) -> None:
        play.cue(
            "The quest is over. Tell how it turned out, and how Alphabetia greets the returning knights.",
            "The knights ride home, and somebody puts a full stop behind them.",
            topic="the land of Alphabetia",
        )
        self.end(play, "told")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.quest:
            yield Sheet("The quest", {"Task": self.quest, "Obstacles overcome": self.successes})
        if self.pool:
            yield Letters("Dropped letters", self.pool)
        if seat in self.pages and seat not in self.strengths:
            yield Sheet("Your page", {f"{part.title()}s": ", ".join(self.pages[seat][part]) for part in PARTS})
        for knight, strengths in self.strengths.items():
            rows = {BOASTS[part]: ", ".join(each.word for each in strengths if each.part == part) for part in PARTS}
            yield Sheet(self.names[knight], rows)
