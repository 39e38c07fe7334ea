from fractions import Fraction

import pytest

from narrator.core import Refused
from narrator.games.dirty_papers import DirtyPapers
from support.sitting import Sitting

PROFESSOR, SECOND, JUNIOR = "professor", "archaeologist-1", "archaeologist-2"
TEAM = (PROFESSOR, SECOND, JUNIOR)


@pytest.fixture
def dig():
    return Sitting(DirtyPapers, 3, quick=True)


def play_until(dig, phase):
    while dig.game.phase != phase:
        seat = dig.match.due[0]
        dig.move(seat, "initial" if dig.game.phase == "reviewing" else dig.moves(seat)[0])
    return dig


def test_a_whole_dig(dig):
    progress = []
    for rolls in ([1], [2], [4, 6], [2, 2, 4, 5], [2, 1, 1, 1], [2, 4, 6]):
        play_until(dig.move(PROFESSOR, "dig", fixed=rolls), "resting")
        progress.append(dig.game.progress)
    assert progress == [1, 2, 4, 4, 3, 0]
    assert (len(dig.game.finds), len(dig.game.judgements), dig.moves(PROFESSOR)[0]) == (10, 15, "publish")
    assert dig.move(PROFESSOR, "publish").game.ending == "published"


def test_rank_decides_what_stands_and_the_tally_orders_the_judgements(dig):
    dig.move(PROFESSOR, "dig", fixed=[2]).move(PROFESSOR, "describe")
    for seat, text in zip(TEAM, ("Ritual", "A cup", "A toy"), strict=True):
        dig.move(seat, "interpret", text=text)
    assert dig.match.due == [SECOND]
    with pytest.raises(Refused, match="choose from"):
        dig.move(SECOND, "cross_out", reading="Find 1, Wren: Ritual")
    dig.move(SECOND, "cross_out", reading="Find 1, Mabel: A toy")
    assert dig.match.due == [PROFESSOR]
    dig.move(PROFESSOR, "rewrite").move(PROFESSOR, "cross_out", reading="Find 1, Otto: A cup")
    dig.move(SECOND, "look_around").move(JUNIOR, "look_around")
    assert dig.events("note")[0].text == "The tally: Wren 2, Mabel 1, Otto 0."
    assert dig.game.queue == [PROFESSOR, JUNIOR, SECOND]


def test_those_who_described_fewer_than_the_professor_look_around(dig):
    dig.arrange(progress=5).move(PROFESSOR, "dig", fixed=[2] * 5)
    assert play_until(dig, "looking").game.queue == [JUNIOR]
    assert [find.finder for find in dig.game.finds] == [*TEAM, PROFESSOR, SECOND]


def test_a_day_with_no_finds_has_details_and_no_judgements(dig):
    dig.move(PROFESSOR, "dig", fixed=[1])
    for seat in TEAM:
        dig.move(seat, "look_around")
    assert (dig.game.judgements, dig.moves(PROFESSOR)) == ([], ["dig"])


def test_the_whole_team_may_leave_early(dig):
    play_until(dig.move(PROFESSOR, "dig", fixed=[2]), "resting").move(JUNIOR, "Strike camp early")
    assert dig.move(SECOND, "agree").game.ending is None
    assert dig.move(PROFESSOR, "agree").game.ending == "abandoned"


def test_the_odds_of_progress(dig):
    found = dig.arrange(progress=3).odds(PROFESSOR, "dig", lambda game, _: (game.progress, game.turned))
    assert found == {
        (3, False): Fraction(1, 8),
        (4, False): Fraction(3, 8),
        (5, False): Fraction(3, 8),
        (3, True): Fraction(1, 8),
    }


@pytest.mark.parametrize(("votes", "judgements", "due"), [("yes yes no", 2, JUNIOR), ("yes no no", 3, PROFESSOR)])
def test_a_majority_withdraws_a_contradiction(dig, votes, judgements, due):
    play_until(dig.move(PROFESSOR, "dig", fixed=[2]), "resting")
    first, _, last = dig.game.judgements
    dig.move(SECOND, "dispute", earlier="0")
    assert dig.match.offer_of(JUNIOR, "vote").help == f"First: “{first.text}” Second: “{last.text}”"
    for seat, vote in zip(TEAM, votes.split(), strict=True):
        dig.move(seat, "vote", choice=vote)
    assert (len(dig.game.judgements), dig.match.due) == (judgements, [due])
