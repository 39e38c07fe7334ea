import pytest

from narrator.library.catalogue import Catalogue
from support.playthroughs import FOLDER, record, stored

CATALOGUE = Catalogue()


@pytest.mark.parametrize("slug", CATALOGUE.slugs)
def test_the_game_plays_as_it_did(slug):
    renew = f"If the change is meant, run: python tests/support/playthroughs.py {slug}"
    assert stored(slug).exists(), renew
    assert record(CATALOGUE.rules(slug)).splitlines() == stored(slug).read_text(encoding="utf-8").splitlines(), renew


def test_no_playthrough_outlives_its_game():
    assert {path.stem for path in FOLDER.iterdir()} <= set(CATALOGUE.slugs)
