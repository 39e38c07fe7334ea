from pathlib import Path

import pytest

from narrator.library.files import read_yaml
from narrator.retrieval import RulesIndex
from narrator.settings import Settings

CASES = read_yaml(Path(__file__).with_name("questions.yaml")).data


@pytest.fixture(scope="module")
def library(tmp_path_factory, embedder):
    return RulesIndex(Settings(data_dir=tmp_path_factory.mktemp("data"), games_dir=None), embedder)


def share_in_top_three(results):
    """`results` maps each query to whether each of its three results was the right one."""
    missed = [query for query, right in results.items() if not any(right)]
    first = sum(right[0] for right in results.values())
    print(f"\nof {len(results)}: first {first}, top three {len(results) - len(missed)}; missed {missed}")
    return 1 - len(missed) / len(results)


def test_the_answer_is_among_the_top_three_passages(library):
    results = {
        (slug, question): [answer in " ".join(passage.text.split()) for passage in library.search(slug, question)]
        for slug, questions in CASES["questions"].items()
        for question, answer in questions.items()
    }
    assert share_in_top_three(results) >= 0.8


def test_the_wished_for_game_is_among_the_top_three(library):
    results = {
        wish: [found == slug for found in library.find_games(wish)]
        for slug, wishes in CASES["wishes"].items()
        for wish in wishes
    }
    assert share_in_top_three(results) >= 0.75
