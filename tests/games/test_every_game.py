"""The tests that every game inherits. `narrator check` runs the same on a designer's."""

import pytest

from narrator.evals.checkup import TESTS
from narrator.library.catalogue import Catalogue

CATALOGUE = Catalogue()
pytestmark = pytest.mark.parametrize("slug", CATALOGUE.slugs)


@pytest.mark.parametrize("inherited", TESTS, ids=lambda test: test.__name__)
def test_inherited(slug, inherited):
    assert list(inherited(CATALOGUE, slug)) == []


def test_the_page_marks_our_rulings(slug):
    assert any(section.heading.startswith("Our rulings") for section in CATALOGUE.page(slug).sections)
