import pytest

from narrator.core import Refused
from narrator.games.missing_parts import MissingParts
from support.sitting import Sitting

A, B = "robot-1", "robot-2"
SEVENS = ["7H", "7D", "7C", "7S"]


@pytest.fixture
def heap():
    """Wren lacks the queen of spades and Otto the two of hearts. Wren has revealed the ace of clubs."""
    heap = Sitting(MissingParts, 2, fixed=["QS", "2H"]).move(A, "answer").move(B, "answer", fixed=["AC"])
    return heap.move(A, "describe")


def holding(heap, mine, theirs, discards=(), deck=None):
    rest = [card for card in heap.game.deck.cards if card not in (*mine, *theirs, *discards)]
    return heap.arrange(
        parts={A: mine, B: theirs}, deck={"cards": rest if deck is None else deck, "discards": discards}
    )


def test_a_whole_game(heap):
    heap.move(A, "Scavenge the deck", fixed=["AD", "3C", "4C"]).move(A, "keep", card="AD")
    heap.move(A, "play_scene", fixed=["QS"]).move(B, "describe").move(B, "share", fixed=["AH", "9D"])
    heap.move(A, "keep", card="AH").move(B, "play_scene").move(A, "play_scene", fixed=["AS"]).move(A, "describe")
    assert (heap.game.parts, heap.game.deck.discards) == ({A: ["AC", "AD", "AH", "AS"], B: ["QS", "9D"]}, ["3C", "4C"])
    heap.move(A, "steal", card="QS").move(A, "play_scene").move(B, "play_scene")
    assert (heap.game.escaped, heap.game.queue) == ({A: "whole"}, [B])
    assert not {"steal", "trade", "share"} & set(heap.move(B, "describe").moves(B))
    heap.move(B, "scavenge").move(B, "keep").move(B, "play_scene").move(A, "answer").move(B, "answer")
    assert (heap.game.ending, heap.game.winners) == ("some", [A])


def test_a_robot_may_leave_broken_and_the_missing_part_may_be_one_of_the_four(heap):
    holding(heap, SEVENS, ["2D", "2C", "2S"]).move(A, "leave_broken", fixed=["2H"]).move(B, "describe")
    assert heap.game.escaped == {A: "changed", B: "whole"}
    assert heap.move(A, "answer").move(B, "answer").game.ending == "all"


def test_a_robot_with_four_of_a_kind_may_stay(heap):
    holding(heap, SEVENS[:3], ["7S"])
    with pytest.raises(Refused):
        heap.move(A, "leave_broken")
    heap.move(A, "steal").move(A, "play_scene").move(B, "play_scene").move(A, "stay")
    assert (heap.game.escaped, heap.game.queue) == ({}, [B, A])


def test_a_trade_can_free_the_other_robot_and_leaves_the_trader_one_turn(heap):
    holding(heap, ["2H"], [*SEVENS, "9C"]).move(A, "trade", asked="9C").move(B, "accept")
    heap.move(A, "play_scene").move(B, "play_scene")
    assert (heap.game.escaped, heap.game.queue, heap.game.last_round) == ({B: "whole"}, [A], True)


def test_a_refused_trade_leaves_the_other_actions(heap):
    holding(heap, ["AC"], ["9C"]).move(A, "trade").move(B, "refuse")
    assert (heap.moves(A), heap.game.parts) == (["scavenge", "share", "steal"], {A: ["AC"], B: ["9C"]})


def test_scavenging_reaches_only_the_top_of_the_discards(heap):
    holding(heap, [], [], discards=["QS", "3C", "4C", "5C"]).move(A, "Scavenge the discards")
    with pytest.raises(Refused, match="choose from"):
        heap.move(A, "keep", card="QS")


def test_breaking_down_costs_exactly_four(heap):
    shed = ["AC", "3D", "4D", "5D"]
    holding(heap, [*shed, "6D"], [], discards=["QS", "3C"])
    with pytest.raises(Refused, match="choose 4"):
        heap.move(A, "break_down", shed=shed[:3])
    heap.move(A, "break_down", shed=shed, card="QS")
    assert (heap.game.parts[A], heap.game.deck.discards) == (["6D", "QS"], ["3C", *shed])


def test_a_bare_heap_leaves_stealing_and_trading(heap):
    holding(heap, ["AC"], ["9C", "8C"], deck=[]).move(A, "steal").move(A, "play_scene").move(B, "play_scene")
    assert heap.moves(B) == ["steal", "trade"]


def test_nobody_else_can_see_which_part_is_missing(heap):
    before = heap.match.view(B), heap.match.view(None)
    heap.arrange(missing={A: "5D", B: "2H"})
    assert (heap.match.view(B), heap.match.view(None)) == before
