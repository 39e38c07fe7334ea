"""The tests that every game inherits, bundled or not. Each gives whatever it finds wrong."""

from collections.abc import Callable, Iterator
from itertools import product

from pydantic import BaseModel

from narrator.core import Game, listed
from narrator.errors import NarratorError
from narrator.evals.laws import BrokenLaw, check_laws, playthrough
from narrator.library.blame import blame
from narrator.library.catalogue import Catalogue
from narrator.rulebook import RulebookGame

SEEDS_FOR_LAWS = 2
GAMES_TO_REACH_EVERY_MOVE = 200
GAMES_TO_REACH_EVERYTHING = 1000
MOVES_TO_REACH_EVERYTHING = 40_000
FOR_NOTES = (100, 4000)
"""Games and moves. What a Python game never reaches is no failure, so it is looked for briefly."""


def the_page_agrees_with_the_rules(catalogue: Catalogue, slug: str) -> Iterator[str]:
    rules, page, path = catalogue.rules(slug), catalogue.page(slug), catalogue.page_path(slug)
    counts, keys = rules.player_counts(), [role.key for role in rules.roles]
    if range(page.fewest, page.most + 1) != counts:
        yield f"{path}: the page says {page.players} players, but the roles seat {counts[0]}-{counts[-1]}"
    for section in page.sections:
        if strangers := sorted(set(section.roles) - set(keys)):
            yield f"{path}: “{section.heading}” is for {listed(strangers)}, but the roles are {listed(keys)}"


def random_play_obeys_every_law(catalogue: Catalogue, slug: str) -> Iterator[str]:
    rules = catalogue.rules(slug)
    counts = rules.player_counts()
    try:
        for players, seed in product(sorted({counts[0], counts[-1]}), range(SEEDS_FOR_LAWS)):
            check_laws(rules, players, seed)
    except BrokenLaw as breach:
        yield str(breach)


def random_play_reaches_every_kind_of_move(catalogue: Catalogue, slug: str) -> Iterator[str]:
    rules = catalogue.rules(slug)
    counts, unreached = rules.player_counts(), rules.moves()
    for seed in range(GAMES_TO_REACH_EVERY_MOVE):
        unreached -= {step.offer.move for step in playthrough(rules, counts[seed % len(counts)], seed) if step.offer}
        if not unreached:
            return
    yield f"{GAMES_TO_REACH_EVERY_MOVE} random games never reached {listed(sorted(unreached))}"


def unreached(rules: type[Game], most_games: int, most_moves: int) -> tuple[dict[str, str], int]:
    """The landmarks that random play does not come to, and how many games were tried."""
    counts, left, games, moves = rules.player_counts(), rules.landmarks(), 0, 0
    while left and games < most_games and moves < most_moves:
        steps = playthrough(rules, counts[games % len(counts)], games)
        games, moves = games + 1, moves + len(steps)
        for match in [*(step.before for step in steps[:1]), *(step.after for step in steps)]:
            for key in (*match.reached, f"phases/{getattr(match.game, 'phase', '')}", f"endings/{match.game.ending}"):
                left.pop(key, None)
    return left, games


def random_play_reaches_every_part_of_the_rulebook(catalogue: Catalogue, slug: str) -> Iterator[str]:
    if issubclass(rules := catalogue.rules(slug), RulebookGame):
        left, games = unreached(rules, GAMES_TO_REACH_EVERYTHING, MOVES_TO_REACH_EVERYTHING)
        for key, what in left.items():
            fix = "see that something leads to it, or " + (
                "mark it 'rare: true'" if key.startswith("endings/") else "remove it"
            )
            yield str(rules.blame_for(key, f"{games:,} random games never reached {what}", fix))


def not_checked(rules: type[Game]) -> list[str]:
    gaps = [
        "whether the rules say what the page says, or make a good game",
        "narration, and how a model plays a seat",
        "whatever happens too rarely to come up in random play",
        "secrets that are not declared, and what a number or a hint gives away",
    ]
    if not issubclass(rules, RulebookGame):
        return [*gaps, "whether play reaches every row of the game's tables"]
    rare = [f"the ending '{name}', which is marked as rare" for name, each in rules.book.endings.items() if each.rare]
    return [*gaps, "rows of tables that are looked up, and not rolled on or picked from by name", *rare]


TESTS: tuple[Callable[[Catalogue, str], Iterator[str]], ...] = (
    the_page_agrees_with_the_rules,
    random_play_obeys_every_law,
    random_play_reaches_every_part_of_the_rulebook,
    random_play_reaches_every_kind_of_move,
)


class Checkup(BaseModel):
    slug: str
    passed: list[str] = []
    failed: str | None = None
    problems: list[str] = []
    notes: list[str] = []
    """What random play never reached in a game that is not a rulebook, which is no failure."""
    not_checked: list[str] = []


def check_game(catalogue: Catalogue, slug: str) -> Checkup:
    """Stops at the first test that fails, since each takes the one before for granted."""
    try:
        catalogue.page(slug)
        rules = catalogue.rules(slug)
    except NarratorError as error:
        return Checkup(slug=slug, failed="it loads", problems=[str(error)])
    passed = ["it loads"]
    for test in TESTS:
        if test is random_play_reaches_every_part_of_the_rulebook and not issubclass(rules, RulebookGame):
            continue
        name = test.__name__.replace("_", " ")
        try:
            problems = list(test(catalogue, slug))
        except Exception as error:
            problems = [str(blame(error, catalogue.page_path(slug).parent))]
        if problems:
            return Checkup(slug=slug, passed=passed, failed=name, problems=problems, not_checked=not_checked(rules))
        passed.append(name)
    try:
        left, games = ({}, 0) if issubclass(rules, RulebookGame) else unreached(rules, *FOR_NOTES)
        notes = [f"{games:,} random games never reached {what}" for what in left.values()]
    except Exception as error:
        problems = [str(blame(error, catalogue.page_path(slug).parent))]
        return Checkup(slug=slug, passed=passed, failed="longer random play", problems=problems)
    return Checkup(slug=slug, passed=passed, notes=notes, not_checked=not_checked(rules))
