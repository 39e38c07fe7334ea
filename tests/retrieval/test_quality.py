import pytest

from narrator.library.pages import find_pages, read_page
from narrator.retrieval import RulesIndex
from narrator.retrieval.passages import cut
from narrator.settings import Settings
from support.search_cases import HALVES, cases


@pytest.fixture(scope="module")
def library(tmp_path_factory, embedder):
    return RulesIndex(Settings(data_dir=tmp_path_factory.mktemp("data"), games_dir=None), embedder)


def test_every_question_has_a_public_passage_that_answers_it():
    pages = {slug: read_page(path) for slug, path in find_pages().items()}
    unanswered = [
        case
        for case in (case for kind in ("short", "longer") for half in HALVES for case in cases(kind, half))
        if not any(case.answered_by(part.text) for each in pages[case.game].sections_for(None) for part in cut(each))
    ]
    assert not unanswered


@pytest.mark.parametrize(
    ("kind", "sample"), [("short", slice(12)), ("longer", slice(10)), ("wishes", slice(0, None, 4))]
)
def test_the_right_result_is_mostly_among_the_top_three(library, kind, sample):
    """A sample, to catch a search that is broken. benchmarks/search_quality.py measures them all."""
    tried = list(cases(kind, "tuning"))[sample]
    missed = [case for case in tried if case.place(library) is None]
    assert len(missed) <= len(tried) / 5, missed
