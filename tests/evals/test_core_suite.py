from narrator.evals.runner import Runner
from narrator.evals.testing import scenario_tests

test_scenario = scenario_tests()


def test_the_baseline_is_recorded_and_current():
    with Runner(bare=True) as runner:
        report = runner.run()
    assert [each.name for each in report.scenarios if each.stale] == []
    assert report.baseline
