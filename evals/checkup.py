"""The tests that every game inherits, bundled or not. Each gives whatever it finds wrong."""

from collections.abc import Callable, Iterator
from itertools import product

from pydantic import BaseModel

from narrator.core import listed
from narrator.errors import NarratorError
from narrator.evals.laws import BrokenLaw, check_laws, playthrough
from narrator.library.blame import blame
from narrator.library.catalogue import Catalogue

SEEDS_FOR_LAWS = 2
GAMES_TO_REACH_EVERY_MOVE = 200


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


TESTS: tuple[Callable[[Catalogue, str], Iterator[str]], ...] = (
    the_page_agrees_with_the_rules,
    random_play_obeys_every_law,
    random_play_reaches_every_kind_of_move,
)


class Checkup(BaseModel):
    slug: str
    passed: list[str] = []
    failed: str | None = None
    problems: list[str] = []


def check_game(catalogue: Catalogue, slug: str) -> Checkup:
    """Stops at the first test that fails, since each takes the one before for granted."""
    try:
        catalogue.page(slug)
        catalogue.rules(slug)
    except NarratorError as error:
        return Checkup(slug=slug, failed="it loads", problems=[str(error)])
    passed = ["it loads"]
    for test in TESTS:
        name = test.__name__.replace("_", " ")
        try:
            problems = list(test(catalogue, slug))
        except Exception as error:
            problems = [str(blame(error, catalogue.page_path(slug).parent))]
        if problems:
            return Checkup(slug=slug, passed=passed, failed=name, problems=problems)
        passed.append(name)
    return Checkup(slug=slug, passed=passed)
