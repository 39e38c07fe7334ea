import pytest

from support.sitting import Sitting, bundled

FallenStars = bundled("fallen-stars")

WREN, OTTO = "avatar-1", "avatar-2"


def sworn():
    war = Sitting(FallenStars).move(WREN, "swear", chosen="Glory", fixed=["9C", "9H", "KS", "AS", "2S", "3S"])
    war.move(OTTO, "swear", chosen="Justice", fixed=["4D", "5D", "6D", "7D", "2D", "3D"])
    return war.move(WREN, "discard", unwanted=["2S", "3S"]).move(OTTO, "discard", unwanted=["2D", "3D"])


def scene(war, wrens, ottos, opposition):
    war.move("gm", "draw_scene").move(WREN, "commit", stake=wrens)
    return war.move(OTTO, "commit", stake=ottos, fixed=[opposition])


@pytest.mark.parametrize(("card", "prevailed"), [("KS", [WREN]), ("9C", [WREN]), ("9H", []), ("AS", [])])
def test_a_higher_card_succeeds_and_a_tie_needs_your_virtues_suit(card, prevailed):
    assert scene(sworn(), card, "4D", "9S").game.prevailed == prevailed


def test_a_laid_card_is_its_owners_secret():
    game = sworn().move("gm", "draw_scene").move(WREN, "commit", stake="KS").game
    assert [list(each.known_to) for each in game.secrets() if each.words == "king of spades"] == [[WREN]]


@pytest.mark.parametrize(("last", "ending"), [("QH", "avenged"), ("KH", "thwarted")])
def test_four_scenes_are_told_from_the_lowest_card_up_and_the_last_decides(last, ending):
    war = scene(sworn(), "AS", "4D", "2H").move(WREN, "recount").move(OTTO, "recount")
    for cards in (("9C", "5D", "3H"), ("9H", "6D", "4H"), ("KS", "7D", last)):
        assert scene(war, *cards).match.due == [OTTO]
        war.move(OTTO, "recount").move(WREN, "recount")
    assert (war.game.ending, war.game.hand) == (ending, {WREN: [], OTTO: []})
