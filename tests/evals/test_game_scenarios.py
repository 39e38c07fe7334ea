from narrator.evals.scenario import BUNDLED, find_scenarios, load
from narrator.evals.testing import scenario_tests
from narrator.library.catalogue import Catalogue

GAMES, QUALITY = BUNDLED.with_name("games"), BUNDLED.with_name("quality")

test_game = scenario_tests(GAMES, strict=False)
test_quality = scenario_tests(QUALITY, strict=False)


def test_every_narrated_game_is_graded_on_its_line():
    scenarios = [load(path).scenario for path in find_scenarios([GAMES]).values()]
    assert [each.game for each in scenarios if each.needs_model and "line" not in each.graders] == []


def test_every_game_has_a_scenario_named_after_it():
    played = {name: load(path).scenario.game for name, path in find_scenarios([GAMES]).items()}
    catalogue = Catalogue()
    assert played == {slug: slug for slug in [*catalogue.slugs, *(tool.slug for tool in catalogue.tools())]}
