"""The tests that every game inherits."""

import pytest

from narrator.evals.laws import check_laws, playthrough
from narrator.library.catalogue import Catalogue

CATALOGUE = Catalogue()
pytestmark = pytest.mark.parametrize("slug", CATALOGUE.slugs)


@pytest.mark.parametrize("size", [min, max], ids=["fewest", "most"])
def test_random_play_obeys_every_law(slug, size):
    rules = CATALOGUE.rules(slug)
    for seed in range(2):
        assert check_laws(rules, size(rules.player_counts()), seed)[-1].after.game.ending in rules.endings


def test_random_play_reaches_every_kind_of_move(slug):
    rules = CATALOGUE.rules(slug)
    counts, unreached = rules.player_counts(), rules.moves()
    for seed in range(200):
        unreached -= {step.offer.move for step in playthrough(rules, counts[seed % len(counts)], seed) if step.offer}
        if not unreached:
            break
    assert not unreached


def test_the_page_agrees_with_the_rules(slug):
    rules, page = CATALOGUE.rules(slug), CATALOGUE.page(slug)
    assert range(page.fewest, page.most + 1) == rules.player_counts()
    assert {role for section in page.sections for role in section.roles} <= {role.key for role in rules.roles}
    assert any(section.heading.startswith("Our rulings") for section in page.sections)
