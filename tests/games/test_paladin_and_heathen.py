import pytest

from support.sitting import Sitting, bundled

PaladinAndHeathen = bundled("paladin-and-heathen")

P, H = "paladin", "heathen"


def faced(way, dice, *, ideals=0, virtue=False):
    road = Sitting(PaladinAndHeathen, quick=True).move(H, "set_obstacle")
    themes = road.game.themes
    road.move(P, "lead", shared=themes[H][:ideals])
    return road.move(H, way, theme=themes[P][0] if virtue else "none", fixed=dice)


@pytest.mark.parametrize(
    ("way", "dice", "duty"), [("Help", [5, 3], 1), ("Help", [5, 2], 0), ("Hinder", [10, 2], 1), ("Hinder", [10, 3], 0)]
)
def test_help_adds_and_hindrance_subtracts_and_eight_succeeds(way, dice, duty):
    assert faced(way, dice).game.resolve == {P: duty, H: 0}


def test_a_virtue_earns_a_d8_and_the_lead_then_changes_hands():
    road = faced("Help", [9, 8], virtue=True)
    assert (road.moves(P), road.moves(H)) == (["set_obstacle"], [])


def test_ideals_stir_the_leader_who_may_fail_instead():
    assert faced("Help", [5, 4], ideals=1).game.phase == "travelling"
    assert faced("Help", [5, 4], ideals=2).move(P, "open_heart").game.affection == {P: 1, H: 0}
    game = faced("Help", [5, 4], ideals=2).move(P, "harden_heart").move(H, "let_fail").game
    assert game.affection == game.resolve == {P: 0, H: 0}


def test_forcing_a_success_costs_the_companion_affection():
    game = faced("Help", [1, 1]).move(H, "rescue").game
    assert (game.resolve, game.affection) == ({P: 1, H: 0}, {P: 0, H: 1})


@pytest.mark.parametrize(
    ("in_love", "duty", "ending", "winners"),
    [
        ([P], 5, H, [H]),
        ([H], 1, P, [P]),
        ([P, H], 5, "lost", []),
        ([P, H], 1, "both", [P, H]),
        ([], 5, P, [P]),
        ([], 1, H, [H]),
        ([], 3, "neither", []),
    ],
)
def test_who_wins_after_twelve_obstacles(in_love, duty, ending, winners):
    affection = {seat: 4 if seat in in_love else 3 for seat in (P, H)}
    road = Sitting(PaladinAndHeathen, quick=True)
    road.arrange(phase="failing", passed=11, resolve={P: duty, H: 3}, affection=affection).move(P, "let_fail")
    while road.match.due:
        road.move(road.match.due[0], "answer")
    assert (road.game.ending, road.game.winners) == (ending, winners)
