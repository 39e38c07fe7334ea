import pytest

from narrator.core import Item, Match
from narrator.evals.checkup import TESTS
from narrator.games.vision_oracle import MOST_LISTED, VisionOracle
from narrator.library.catalogue import Catalogue


def asked(match, move, *rolls, **values):
    return match.fixing(rolls).apply("seeker", match.offer_of("seeker", move).id, values)


@pytest.fixture
def fresh():
    return Match.begin(VisionOracle, {"oracle": "The Oracle", "seeker": "Ann"}, seed=1)


@pytest.mark.parametrize("inherited", TESTS, ids=lambda test: test.__name__)
def test_it_passes_what_every_game_must(inherited):
    assert list(inherited(Catalogue(), "vision-oracle")) == []


def test_the_journal_lists_questions_with_their_answers(fresh):
    match = asked(fresh, "seek_vision", 4, 58, 72, 44, 21, question="What is in the chest?")
    match = asked(match, "ask_yes_or_no", 5, question="Do I succeed?", likelihood="unlikely")
    assert match.view("seeker")[0].items == [
        Item("Do I succeed?", "Yes (unlikely)"),
        Item("What is in the chest?", "writing, rock, moon, family"),
    ]


def test_the_list_keeps_the_latest(fresh):
    match = fresh
    for number in range(MOST_LISTED + 1):
        match = asked(match, "seek_vision", question=f"What is in room {number}?")
    items = match.view(None)[0].items
    assert (items[0].text, items[-1].text) == (f"What is in room {MOST_LISTED}?", "What is in room 1?")
