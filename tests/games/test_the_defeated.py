import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

TheDefeated = bundled("the-defeated")

WREN, OTTO, MABEL = "hero-1", "hero-2", "hero-3"


def dealt(*hands):
    table = Sitting(TheDefeated, len(hands), quick=True)
    return table.arrange(hands={seat: hand.split() for seat, hand in zip(table.game.players, hands, strict=True)})


def to_climax(table):
    leader = table.game.turns.current
    table.move(leader, "frame")
    for seat in table.game.others(leader):
        assert "call_climax" not in table.moves(leader)
        table.move(seat, "enact")
    return table.move(leader, "call_climax")


def scene(table):
    to_climax(table)
    for seat in table.game.players:
        table.move(seat, "play_card", card=table.game.hands[seat][0])
    return table


@pytest.mark.parametrize(
    ("wren", "otto", "fates", "ending", "winners"),
    [
        ("2H 3H 4H 5S", "2D 3D 4D 5C", ("new purpose", "torment"), "purpose", [WREN]),
        ("2H 3S 4H 5S", "2D 3C 4D 5C", ("new purpose", "broken"), "torment", [WREN]),
        ("2S 3S 4H 5S", "2C 3C 4D 5C", ("torment", "broken"), "broken", []),
    ],
)
def test_a_whole_game(wren, otto, fates, ending, winners):
    table = dealt(wren, otto)
    for leader in (WREN, OTTO, WREN, OTTO):
        scene(table).move(leader, "describe")
    for seat, fate in zip((WREN, OTTO), fates, strict=True):
        assert table.match.due == [seat]
        assert fate in table.match.offer_of(seat, "answer").label
        table.move(seat, "answer")
    assert (table.game.ending, table.game.winners) == (ending, winners)


@pytest.mark.parametrize(("players", "cards"), [(2, 52), (4, 52), (5, 104), (6, 104)])
def test_hands_are_twice_the_number_of_players(players, cards):
    game = Sitting(TheDefeated, players, quick=True).game
    assert {len(hand) for hand in game.hands.values()} == {2 * players}
    assert len(game.deck.cards) == cards - 2 * players**2 - 1


@pytest.mark.parametrize(
    ("card", "kind"), [("9H", "closeness"), ("9D", "could be"), ("9C", "confrontation"), ("9S", "flashback")]
)
def test_the_turned_suit_sets_the_scene(card, kind):
    table = scene(dealt("2H 3H", "2D 3D")).arrange(deck={"cards": [card]}).move(WREN, "describe")
    assert kind in table.match.offer_of(OTTO, "frame").help


def test_the_commoner_colour_decides_whatever_the_ranks():
    assert scene(dealt("KH", "2S", "3C")).game.results[WREN] == [False]


def test_the_current_player_breaks_a_tie():
    table = scene(dealt("2H", "2S"))
    assert table.match.due == [WREN]
    assert table.move(WREN, "break_tie", result="failure").game.results[WREN] == [False]


def test_only_a_card_in_hand_can_be_played_and_only_one():
    table = to_climax(dealt("2H 3H", "2S 3S"))
    with pytest.raises(Refused, match="choose from"):
        table.move(WREN, "play_card", card="2S")
    assert table.move(WREN, "play_card").moves(WREN) == []
