import pytest

from narrator.core import Mark, Refused
from narrator.games.come_home import ComeHome
from support.sitting import Sitting

A, B = "mourner-1", "mourner-2"


def at_the_map(players):
    town = Sitting(ComeHome, players, quick=True)
    for _ in range(4):
        town.move(town.match.due[0], "answer")
    return town


def test_the_quick_start_leaves_the_memories_to_the_players():
    town = Sitting(ComeHome, 2, quick=True)
    assert (town.game.part, town.game.answers.given.keys()) == ("town", {A})


def test_a_whole_homecoming():
    town = Sitting(ComeHome, 2).move(A, "answer", answer="Kit").move(B, "say_name")
    assert town.match.due == [A]
    town.move(A, "say_name").move(B, "answer").move(A, "answer").move(B, "answer").move(A, "answer")
    town.move(A, "draw_street", points=[(2, 4), (9, 4)])
    for number, seat in enumerate((A, B, A, B)):
        town.move(seat, "remember", name=f"Then {number}", points=[(number, 0)])
    town.move(B, "answer").move(A, "answer").move(A, "answer").move(B, "answer")
    assert town.game.answers.of(A).keys() == {"friend", "industry", "size", "dying", "eulogy"}
    assert town.game.answers.of(B).keys() == {"away", "age", "disaster", "eulogy"}
    town.move(B, "bury", points=[(11, 8)]).move(B, "promise").move(A, "promise")
    for number, seat in enumerate((A, B, A, B)):
        assert town.match.due == [seat]
        town.move(seat, "revisit", label=f"Now {number}")
    assert town.game.ending == "home"
    assert town.match.view(None)[0].marks == [
        Mark("Main street", [(2, 4), (9, 4)], "pencil"),
        *(Mark(f"Then {number}", [(number, 0)], "pencil") for number in range(4)),
        Mark("Kit's grave", [(11, 8)], "pen"),
        *(Mark(f"Now {number}", [(number, 0)], "pen") for number in range(4)),
    ]


@pytest.mark.parametrize(("points", "why"), [([(0, 0), (11, 0)], "middle"), ([(5, 4), (5, 4)], "different ends")])
def test_the_main_street_is_a_stretch_near_the_centre(points, why):
    with pytest.raises(Refused, match=why):
        at_the_map(2).move(A, "draw_street", points=points)


def test_a_large_table_draws_one_place_each():
    town = at_the_map(4).move(A, "draw_street")
    assert town.game.queue == town.game.players
