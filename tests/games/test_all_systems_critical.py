import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

AllSystemsCritical = bundled("all-systems-critical")


def squad(*cards):
    battle = Sitting(AllSystemsCritical, len(cards))
    for seat, card in zip(battle.game.players, cards, strict=True):
        battle.move(seat, "draw", fixed=card.split())
    for seat in battle.game.turns.order:
        battle.move(seat, "answer")
    return battle


@pytest.mark.parametrize(
    ("cards", "ending", "winners"),
    [("2H 3H 4D 5S", "victory", 2), ("2H 3S 4C 5S", "defeat", 0), ("2H 3D 4C 5S", "pyrrhic", 2)],
)
def test_a_whole_battle_counts_every_kept_card(cards, ending, winners):
    battle = squad("AH", "AS KC")
    for (lead, partner), card in zip([("pilot-2", "pilot-1"), ("pilot-1", "pilot-2")] * 2, cards.split(), strict=True):
        battle.move(lead, "remember", partner=partner, fixed=[card])
        battle.move(lead, "speak").move(partner, "speak").move(lead, "cut")
    assert [*battle.game.pilots.values(), *battle.game.memories] == ["AH", "KC", *cards.split()]
    battle.move("pilot-2", "answer").move("pilot-1", "answer")
    assert (battle.game.ending, len(battle.game.winners)) == (ending, winners)


def test_one_card_gives_role_and_temperament_and_the_highest_starts():
    battle = squad("AC", "3D", "2D 4H", "QS", "7C", "8C", "KH JC")
    details = [item.detail for item in battle.match.view(None)[0].items]
    assert details[:4] == [
        "Ace, bold and reckless",
        "Heavy, logical and cold",
        "Newbie, empathetic and protective",
        "Leader, fun-loving and careless",
    ]
    assert [detail.split(",")[0] for detail in details[4:]] == ["Scout", "Techie", "Second-in-command"]
    assert battle.game.turns.order == [f"pilot-{number}" for number in (4, 5, 6, 7, 1, 2, 3)]


@pytest.mark.parametrize(
    ("round", "card", "bond"),
    [(1, "5H", "Wren loves Otto"), (1, "5S", "Wren dislikes Otto"), (2, "5D", "guard down"), (2, "5C", "fall out")],
)
def test_the_colour_sets_the_flashback(round, card, bond):
    battle = squad("KH", "2S").arrange(turns={"order": ["pilot-1", "pilot-2"], "round": round})
    assert bond in battle.move("pilot-1", "remember", fixed=[card]).events("fact")[0].text
    assert bond in battle.match.offer_of("pilot-1", "What do you say to Otto?").help


def test_others_may_join_but_a_scene_needs_both_partners():
    battle = squad("KH", "2S", "4S")
    with pytest.raises(Refused):
        battle.move("pilot-1", "remember", partner="pilot-1")
    battle.move("pilot-1", "remember", partner="pilot-2").move("pilot-1", "speak").move("pilot-3", "Join the scene")
    assert "cut" not in battle.moves("pilot-1") + battle.moves("pilot-2")
    battle.move("pilot-2", "speak")
    assert ["cut" in battle.moves(seat) for seat in battle.game.players] == [True, True, False]
