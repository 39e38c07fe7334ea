"""Setting an adventure up: its scenario, its characters and their ship."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from pydantic import BaseModel

from narrator.core import Choice, Game, Line, Offer, Play, Refused, Seat, move, pieces
from narrator.games.binary_trinity.scenario import Scenario, SpecialRule, Staging

GM = "gm"
FULL_SANITY = 3
PREMISES = (
    "Musketeers must smuggle the queen's letter out of a city under siege.",
    "Retired burglars break into a museum to put something back.",
)
OWN_DICTA = (
    ("Weary Duellist", "Fearless Reporter", "Runaway Heir", "Cunning Locksmith", "Old Soldier", "Circus Acrobat"),
    ("Silver Tongue", "Sharp Eyes", "Iron Stomach", "Quick Fingers", "Steady Nerves", "Loyal Friend"),
    ("Hopeless Romantic", "Lucky Gambler", "Amateur Poet", "Terrible Cook", "Light Sleeper", "Proud Coward"),
)
SHIP_DICTA = (
    ("Overtuned Engines", "Nimble Courier", "Armoured Tug"),
    ("Hidden Holds", "Forged Transponder", "Keen Sensors"),
    ("Rusty Cannon", "Sulky Computer", "Patched Shields"),
)


class Character(BaseModel):
    dicta: dict[str, int]
    sanity: int = FULL_SANITY
    lucky_shot_spent: bool = False
    just_failed: bool = False
    time_streak: int = 0
    locked_with: int = 0
    """The score of the opponent in a conflict that a tie has extended."""
    beaten_by: Seat = ""
    """Who won the conflict that they have just lost: a companion, or the GM for anyone else."""
    dead: bool = False

    @property
    def in_play(self) -> bool:
        return bool(self.sanity) and not self.dead


class Casting(Game):
    scenarios: ClassVar[tuple[Scenario, ...]]

    scenario_title: str = ""
    own_premise: str = ""
    results: list[str] = []
    """What the three open tables gave."""
    twist: str = ""
    characters: dict[Seat, Character] = {}
    ship: dict[str, int] = {}

    @abstractmethod
    def set_out(self, play: Play) -> None:
        """Everyone is ready."""

    @property
    def scenario(self) -> Scenario | None:
        return next((each for each in self.scenarios if each.title == self.scenario_title), None)

    @property
    def staging(self) -> Staging:
        return self.scenario or Staging()

    @property
    def needs_ship(self) -> bool:
        return self.uses("ships") and not self.ship

    def uses(self, rule: SpecialRule) -> bool:
        return self.scenario is not None and rule in self.scenario.special_rules

    def begin(self, play: Play) -> None:
        if len(self.scenarios) == 1:
            self.choose_scenario(play, self.scenarios[0].title)

    def casting_offers(self, seat: Seat) -> Iterator[Offer]:
        leads = seat == self.players[0]
        if not (self.scenario or self.own_premise):
            titles = {each.title: f"{each.title}: {each.premise}" for each in self.scenarios}
            scenario = {"title": Choice("Scenario", titles, weights={})}
            yield Offer(self.choose_scenario, "Choose a scenario", scenario, due=leads, setup=leads)
            premise = {"premise": Line("What is the adventure?", PREMISES, most=600, asks_for="premise")}
            hint = "Play with no scenario, from a premise of your own."
            yield Offer(self.improvise, "Make up our own", premise, help=hint, due=False)
        elif seat != GM and seat not in self.characters:
            if self.scenario:
                yield Offer(self.toss_character, "Toss for a character", setup=True, says=("toss", "surprise me"))
                ready = {str(at): described(scored(self.scenario.characters[at])) for at in self.unclaimed()}
                yield Offer(self.choose_character, "Choose a character", {"at": Choice("Character", ready)}, weight=0)
            hint = "A dictum is a few words on who you are, best as an adjective and a noun."
            own = not self.scenario
            yield Offer(self.make_character, "Make your own", dicta_form(OWN_DICTA), help=hint, weight=own, setup=own)
        elif leads and self.needs_ship:
            hint = "The ship has three dicta too, and anyone aboard can call on them."
            yield Offer(self.describe_ship, "Describe your ship", dicta_form(SHIP_DICTA), help=hint, setup=True)

    def unclaimed(self) -> list[int]:
        """The ready characters that nobody plays, or all four once each is taken."""
        assert self.scenario
        taken = [character.dicta for character in self.characters.values()]
        return [at for at, dicta in enumerate(self.scenario.characters) if scored(dicta) not in taken] or [0, 1, 2, 3]

    @move
    def choose_scenario(self, play: Play, title: str) -> None:
        self.scenario_title = title
        assert self.scenario
        play.scene(title)
        play.fact(self.scenario.premise)
        *open_tables, twists = self.scenario.tables
        for table in open_tables:
            coins = play.chance.coins(3)
            self.results.append(table.entries[sum(coins)])
            play.show(table.title, pieces.coins(coins), self.results[-1])
        play.fact(" ".join(f"{title}: {result.rstrip('.')}." for title, result in self.findings().items()))
        coins = play.chance.coins(3)
        self.twist = twists.entries[sum(coins)]
        play.show(f"{twists.title} (your secret)", pieces.coins(coins), self.twist, to=(GM,))

    def findings(self) -> dict[str, str]:
        tables = self.scenario.tables if self.scenario else ()
        return {table.title: result for table, result in zip(tables, self.results, strict=False)}

    @move
    def improvise(self, play: Play, premise: str) -> None:
        self.own_premise = premise
        play.fact(f"The adventure: {premise}")

    @move
    def toss_character(self, play: Play) -> None:
        assert self.scenario
        coins = play.chance.coins(3)
        at = min(self.unclaimed(), key=lambda at: (at - sum(coins)) % 4)
        play.show(f"{self.names[play.seat]}'s character", pieces.coins(coins), self.scenario.characters[at][0])
        self.cast(play, self.scenario.characters[at])

    @move
    def choose_character(self, play: Play, at: str) -> None:
        assert self.scenario
        self.cast(play, self.scenario.characters[int(at)])

    @move
    def make_character(self, play: Play, best: str, middling: str, least: str) -> None:
        self.cast(play, (best, middling, least))

    @move
    def describe_ship(self, play: Play, best: str, middling: str, least: str) -> None:
        self.ship = scored((best, middling, least))
        play.fact(f"The ship: {', '.join(self.ship)}.")
        self.set_out_if_ready(play)

    def cast(self, play: Play, dicta: Sequence[str]) -> None:
        self.characters[play.seat] = Character(dicta=scored(dicta))
        play.fact(f"{self.names[play.seat]}: {', '.join(dicta)}.")
        self.set_out_if_ready(play)

    def set_out_if_ready(self, play: Play) -> None:
        if len(self.characters) == len(self.players) and not self.needs_ship:
            self.set_out(play)


def dicta_form(examples: Sequence[Sequence[str]]) -> dict[str, Line]:
    places = zip(("best", "middling", "least"), (3, 2, 1), examples, strict=True)
    form = {name: Line(f"Dictum scored {score}", some, most=40) for name, score, some in places}
    return {name: replace(line, asks_for="character") for name, line in form.items()} if examples is OWN_DICTA else form


def as_a_form(dicta: Iterable[str]) -> dict[str, str]:
    return dict(zip(("best", "middling", "least"), dicta, strict=False))


def scored(dicta: Sequence[str]) -> dict[str, int]:
    if len({dictum.casefold() for dictum in dicta}) < len(dicta):
        raise Refused("Give three different dicta.")
    return dict(zip(dicta, (3, 2, 1), strict=True))


def described(dicta: dict[str, int]) -> str:
    return ", ".join(f"{dictum} {score}" for dictum, score in dicta.items())
