"""What was understood of a game: known mechanics with their numbers, each citing its sentences.

A field with a title is one that a person may correct.
"""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel, Field

from narrator.core import listed

Outcome = Literal["success", "partial success", "failure", "neither"]
Test = Literal["at least", "more than", "at most", "less than"]
Occasion = Literal[
    "for a risky deed", "on every turn", "as each round begins", "once for each player", "once for all", "when asked"
]
Consequence = Literal["they win", "the game is lost", "the game ends", "that player is out"]
MOST_PLAYERS = 12


class Finding(BaseModel):
    cites: list[int] = []
    """The numbers of its sentences."""
    ours: list[str] = []
    """What the text does not say, and we had to supply."""
    corrected: bool = False
    enforced: bool = True

    @property
    def title(self) -> str:
        return type(self).__name__

    @property
    def summary(self) -> str:
        """What it holds that is no setting."""
        return ""

    @property
    def needs_judging(self) -> bool:
        """Its sentences still leave something to the table, such as when they apply."""
        return False


class Seats(Finding):
    fewest: int = Field(1, ge=1, le=MOST_PLAYERS, title="Fewest players")
    most: int = Field(5, ge=1, le=MOST_PLAYERS, title="Most players")
    has_gm: bool = Field(False, title="There is also a GM")
    gm: str = "GM"


class Turns(Finding):
    in_order: bool = Field(True, title="Players act in order")
    most_words: int = Field(0, ge=0, le=500, title="Most words in a turn (0 for any)")
    guide: str = ""
    """What the text says of a turn."""


class Stats(Finding):
    names: list[str]
    hints: dict[str, str] = {}
    method: Literal["shared", "assigned", "rolled", "chosen"]
    points: int | None = Field(None, ge=1, le=1000, title="Points to share")
    least: int | None = Field(None, ge=-100, le=1000, title="Lowest score")
    most: int | None = Field(None, ge=-100, le=1000, title="Highest score")
    scores: list[int] = Field([], title="Score")
    dice: str = ""
    are_dice: bool = False
    """Each score is the size of a die."""

    @property
    def summary(self) -> str:
        return listed(self.names) + f", each rolled on {self.dice}" * bool(self.dice)


class Counter(Finding):
    name: str
    start: int = Field(0, ge=0, le=100_000, title="Starts at")
    most: int = Field(0, ge=0, le=100_000, title="Never above (0 for no limit)")
    shared: bool = Field(False, title="The table shares it")

    @property
    def title(self) -> str:
        return self.name


class Change(BaseModel):
    counter: str
    """The name of a counter or a stat."""
    amount: int = Field(ge=-100_000, le=100_000, title="Change in {counter}")
    everyone: bool = False


class Trigger(Finding):
    change: Change
    when: Literal[
        "the table says so",
        "a success",
        "a partial success",
        "a failure",
        "every roll",
        "every turn",
        "every round",
        "every new round",
    ] = Field(title="When")
    is_a_price: bool = False

    @property
    def title(self) -> str:
        return f"{'Gaining' if self.change.amount > 0 else 'Losing'} {self.change.counter}"

    @property
    def needs_judging(self) -> bool:
        return self.when == "the table says so"


class Gift(Finding):
    """From one player to another."""

    counter: str
    amount: int = Field(1, ge=1, le=100_000, title="How many")

    @property
    def title(self) -> str:
        return f"Giving {self.counter}"

    @property
    def needs_judging(self) -> bool:
        return True


class Band(BaseModel):
    """Some of a roll's results. One with no bounds and no suits takes whatever the others leave."""

    low: int | None = Field(None, ge=-1000, le=10_000, title="From")
    high: int | None = Field(None, ge=-1000, le=10_000, title="Up to")
    suits: list[str] = []
    outcome: Outcome = Field("neither", title="Is")
    meaning: str = ""
    changes: list[Change] = []
    ends: Consequence | None = None

    @property
    def is_the_rest(self) -> bool:
        return self.low is None and self.high is None and not self.suits

    def covers(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


class Ruled(BaseModel):
    """A number that the GM, or else the player, names for each roll."""

    least: int = Field(ge=-100, le=1000, title="Least that may be ruled")
    most: int = Field(ge=-100, le=1000, title="Most that may be ruled")
    named: dict[str, int] = {}
    guide: str = ""


class Roll(Finding):
    """Dice, coins or a card, and what each result means. A random table is one too."""

    label: str = ""
    source: Literal["dice", "coins", "card", "card in hand"] = "dice"
    occasion: Occasion = Field("when asked", title="Made")
    compulsory: bool = False
    """A turn cannot pass without it."""
    count: int | None = Field(None, ge=0, le=30, title="How many")
    sides: int | None = Field(None, ge=2, le=1000, title="Sides")
    scores: list[str] = []
    """The stats or counters of which it uses one."""
    score_is: Literal["added", "the number of dice", "the size of the die", "the target"] | None = None
    keep: Literal["sum", "highest", "lowest", "hits"] | None = Field(None, title="Read the")
    hits_from: int | None = Field(None, ge=1, le=1000, title="A die is a hit from")
    plus: int | None = Field(None, ge=-100, le=100, title="Always add")
    bonus: Ruled | None = None
    extra_dice: Ruled | None = None
    target: Ruled | None = None
    opposed_by: str = ""
    """Dice, or "card"."""
    test: Test | None = Field(None, title="Against its target, it must be")
    ways: list[str] = []
    """Two kinds of deed. The second reverses the test."""
    bands: list[Band] = []
    discards: Band | None = None
    """Dice that show these leave the pool."""

    @property
    def title(self) -> str:
        return self.label or {"dice": "Roll", "coins": "Toss"}.get(self.source, "Card")

    @property
    def needs_judging(self) -> bool:
        return not self.bands

    @property
    def summary(self) -> str:
        uses = f"{listed(self.scores, 'or')} is {self.score_is}." * bool(self.scores)
        return uses + f" It is against {'a drawn ' * (self.opposed_by == 'card')}{self.opposed_by}." * bool(
            self.opposed_by
        )

    @property
    def margin_to_pass(self) -> dict[str, int | None]:
        """The bounds of the band in which its test is met."""
        edge = {"more than": 1, "less than": -1}.get(self.test or "", 0)
        return {"low": edge, "high": None} if self.test in ("at least", "more than") else {"low": None, "high": edge}

    @property
    def by_margin(self) -> bool:
        """Its bands are read with the total less the target."""
        return self.test is not None and self.keep != "hits"


class Limit(Finding):
    counter: str
    at: int = Field(ge=0, le=100_000, title="To")
    rising: bool
    by_all: bool = Field(False, title="Only once it is so for every player")
    then: Consequence = Field(title="Then")

    @property
    def title(self) -> str:
        return f"When {self.counter} {'rises' if self.rising else 'falls'}"


class Length(Finding):
    count: int = Field(ge=1, le=60, title="How many")
    of: Literal["rounds", "single turns"] = Field("rounds", title="Counted in")
    unit: str = "round"
    names: list[str] = []
    """Of the first rounds."""
    won: bool = False
    """To last so long is to win."""


class Clock(Finding):
    minutes: int = Field(ge=1, le=600, title="Minutes")


class Winner(Finding):
    counter: str
    has: Literal["the most", "the least", "any left"] = Field(title="The winner has")


class LastOneIn(Finding):
    @property
    def title(self) -> str:
        return "The last player in wins"


class Vote(Finding):
    ask: str
    when: Literal["at the end", "after every round"] = Field("at the end", title="Held")
    for_others: bool = Field(False, title="Nobody may vote for themselves")
    wins: bool = Field(False, title="Whoever is chosen wins")
    prize: Change | None = None


class Choice(Finding):
    ask: str
    options: list[str]
    count: int = Field(1, ge=1, le=20, title="How many to choose")
    unique: bool = Field(False, title="No two players choose the same")

    @property
    def summary(self) -> str:
        return f"{self.ask}: {listed(self.options, 'or')}"


class Action(BaseModel):
    name: str
    meaning: str = ""
    changes: list[Change] = []


class Menu(Finding):
    actions: list[Action]
    sealed: bool = Field(False, title="All choose unseen, and reveal together")

    @property
    def title(self) -> str:
        return "One action on each turn"

    @property
    def summary(self) -> str:
        return listed((each.name for each in self.actions), "or")


class Prompts(Finding):
    asks: list[str]
    when: Literal["before play", "one in each round", "one on each turn", "after play"] = Field(title="Answered")

    @property
    def summary(self) -> str:
        return " ".join(self.asks)


class Hand(Finding):
    cards: int = Field(ge=1, le=26, title="Cards dealt to each")
    discards: int = Field(0, ge=0, le=25, title="Of which they discard")
    played: bool = Field(False, title="One is played on each turn")
    refilled: bool = Field(False, title="Another is then drawn")


class Slips(Finding):
    each: int = Field(ge=1, le=10, title="Slips that each writes")
    ask: str


class SecretRole(Finding):
    name: str

    @property
    def title(self) -> str:
        return f"The secret {self.name}"


class Outline(BaseModel):
    seats: Seats = Seats()
    turns: Turns = Turns()
    stats: Stats | None = None
    choices: list[Choice] = []
    secret_role: SecretRole | None = None
    hand: Hand | None = None
    slips: Slips | None = None
    prompts: list[Prompts] = []
    menu: Menu | None = None
    counters: list[Counter] = []
    rolls: list[Roll] = []
    triggers: list[Trigger] = []
    gifts: list[Gift] = []
    limits: list[Limit] = []
    length: Length | None = None
    clock: Clock | None = None
    vote: Vote | None = None
    winner: Winner | None = None
    last_one_in: LastOneIn | None = None

    def findings(self) -> Iterator[Finding]:
        for _, held in self:
            yield from held if isinstance(held, list) else filter(None, [held])

    @property
    def optional(self) -> list[Finding]:
        """All but the floor on which every game stands."""
        return [each for each in self.findings() if not isinstance(each, Seats | Turns)]

    @property
    def scores(self) -> list[str]:
        return [*(self.stats.names if self.stats else ()), *(each.name for each in self.counters)]

    def in_force(self) -> "Outline":
        """Without what is not enforced, nor whatever leans on that."""
        kept = self.model_copy(deep=True)
        for name, held in kept:
            if isinstance(held, list):
                setattr(kept, name, [each for each in held if each.enforced])
            elif held and not held.enforced:
                setattr(kept, name, None)
        scores, plays_cards = set(kept.scores), kept.hand is not None and kept.hand.played
        kept.rolls = [
            roll for roll in kept.rolls if scores >= set(roll.scores) and (plays_cards or roll.source != "card in hand")
        ]
        for band in (band for roll in kept.rolls for band in roll.bands):
            band.changes = [each for each in band.changes if each.counter in scores]
        for action in kept.menu.actions if kept.menu else ():
            action.changes = [each for each in action.changes if each.counter in scores]
        kept.triggers = [each for each in kept.triggers if each.change.counter in scores]
        kept.limits = [each for each in kept.limits if each.counter in scores]
        own = [each.name for each in kept.counters if not each.shared]
        kept.gifts = [each for each in kept.gifts if each.counter in own]
        if kept.winner and kept.winner.counter not in own:
            kept.winner = None
        if kept.vote and kept.vote.prize and kept.vote.prize.counter not in scores:
            kept.vote.prize = None
        return kept
