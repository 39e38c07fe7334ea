import pytest

from narrator.core import Refused
from narrator.games.we_are_centaurs import WeAreCentaurs
from narrator.games.we_are_centaurs.lore import CHOSEN
from support.sitting import Sitting

A, B = "teller-1", "teller-2"
HERD = {name: {"player": seat} for seat, names in ((A, "Ash Bay Cob"), (B, "Dun Elm Fir")) for name in names.split()}


def narrated(tribe):
    return tribe.move(*tribe.match.due, "narrate")


def sent(tribe):
    for seat in list(tribe.game.muster.waiting):
        tribe.move(seat, "let_pass")
    return tribe


def convict(tribe, centaur, second_vote="Yes"):
    return tribe.move(B, "accuse", centaur=centaur).move(A, "vote", choice="Yes").move(B, "vote", choice=second_vote)


@pytest.fixture
def tribe():
    return narrated(Sitting(WeAreCentaurs, 2, quick=True)).arrange(centaurs=HERD)


def test_the_founding():
    game = Sitting(WeAreCentaurs, 3, quick=True).game
    assert len({each.threat for each in game.circumstances.values()}) == 6
    assert {each.keeper for each in game.circumstances.values()} == set(game.players)
    assert [len(game.tribe(seat)) for seat in game.players] == [3, 3, 3]


def test_a_whole_tale(tribe):
    sent(
        tribe.move(A, "hunt", centaurs=["Ash"], supplies=["Stone"]).move(
            B, "join", centaurs=["Dun"], supplies=["Plant"]
        )
    )
    assert (tribe.game.supplies, tribe.game.able(B)) == ({"Beast": 0, "Plant": 1, "Stone": 1}, ["Elm", "Fir"])
    sent(tribe.move(B, "seek", centaurs=["Elm"]).move(A, "join", centaurs=["Bay"])).move(B, "discover", omen="Red star")
    narrated(tribe).move(A, "proclaim", supply="Stone", omens=["Red star"])
    assert (tribe.game.day, tribe.game.omens, tribe.game.supplies["Stone"], tribe.match.due) == (2, [], 0, [B])
    tribe.move(B, "settle", chosen="Cob").move(B, "fulfil")
    assert tribe.game.fulfilled == 1
    assert narrated(tribe).move(A, "propose").move(B, "agree").game.ending == "told"


@pytest.mark.parametrize(
    ("helpers", "spent", "harmed", "outcome"),
    [
        (0, [], True, "failure"),
        (0, ["Stone"], True, "failure"),
        (2, [], False, "failure"),
        (1, ["Stone", "Plant"], True, "success"),
        (3, ["Stone"], False, "success"),
        (3, ["Stone", "Plant"], False, "success"),
    ],
)
def test_the_protecting_table(tribe, helpers, spent, harmed, outcome):
    narrated(tribe.arrange(supplies={"Beast": 0, "Plant": 1, "Stone": 1}).move(A, "protect", centaurs=["Ash"]))
    tribe.move(B, "join", centaurs=["Dun", "Elm", "Fir"][:helpers], supplies=spent)
    assert sent(tribe).events("cue")[0].cue.outcome == outcome
    assert ("Ash" not in tribe.game.able(A)) == harmed


def test_only_distinct_supplies_count(tribe):
    narrated(tribe.arrange(supplies={"Beast": 1, "Plant": 0, "Stone": 2}).move(A, "protect"))
    with pytest.raises(Refused, match="choose from Beast"):
        tribe.move(A, "join", supplies=["Stone"]).move(B, "join", supplies=["Stone"])


def test_harm_lasts_through_the_next_two_days(tribe):
    sent(narrated(tribe.move(A, "protect", centaurs=["Ash"])))
    for fit in (False, False, True):
        narrated(tribe.move(B, "pass_turn")).move(A, "pass_turn")
        assert ("Ash" in tribe.game.able(A)) == fit


def test_only_its_keeper_narrates_a_circumstance(tribe):
    theirs = next(name for name, each in tribe.game.circumstances.items() if each.keeper == B)
    with pytest.raises(Refused, match="Circumstance: choose from"):
        tribe.move(A, "remark", circumstance=theirs)
    assert tribe.move(A, "protect", circumstance=theirs).match.due == [B]


@pytest.mark.parametrize(("omens", "stone"), [([], 1), (["Red star"], 0)])
def test_a_prophecy_needs_an_omen_and_a_supply(tribe, omens, stone):
    assert "proclaim" not in tribe.arrange(omens=omens, supplies={"Beast": 0, "Plant": 0, "Stone": stone}).moves(A)


def test_the_third_fulfilment_makes_a_duty_with_a_new_circumstance(tribe):
    foretold = [{"words": "Rain.", "implications": {CHOSEN: "Ash"}, "fulfilled": done} for done in (True, True, False)]
    tribe.arrange(prophecies=foretold).move(A, "fulfil")
    with pytest.raises(Refused, match="has a keeper"):
        tribe.move(A, "create_duty", circumstance="beasts")
    assert tribe.move(A, "create_duty", circumstance="Dreams").game.circumstances["Dreams"].keeper == A


def test_warning_branding_exile(tribe):
    assert not convict(tribe, "Ash", "No").events("fact")
    for punishment in ("Warned", "Branded", "Exiled"):
        assert convict(tribe, "Ash").events("fact")[0].text == f"Ash is {punishment}."
    assert tribe.game.tribe(A) == ["Bay", "Cob"]


def test_exiling_the_last_centaur_ends_the_tribe(tribe):
    assert convict(tribe.arrange(centaurs={"Ash": {"player": A, "scorns": 2}}), "Ash").game.ending == "scattered"


def test_the_end_can_be_proposed_out_of_turn(tribe):
    assert tribe.move(B, "propose").move(A, "agree").game.ending == "told"


def test_hunters_take_the_chosen_supplies_in_turn_and_the_narrator_tells_the_hunt(tribe):
    sent(tribe.move(A, "hunt", centaurs=["Ash", "Bay", "Cob"], supplies=["Stone", "Beast"]))
    assert tribe.game.supplies == {"Beast": 1, "Plant": 0, "Stone": 2}
    assert "Ash, Bay and Cob" in tribe.events("cue")[0].cue.facts


@pytest.mark.parametrize("twice", [("centaur_1", "centaur_2"), ("backwoods", "elements")])
def test_one_form_cannot_give_a_name_or_a_threat_twice(twice):
    tribe = Sitting(WeAreCentaurs, 2).move(A, "assume", duty="Weatherwatcher").move(B, "assume").move(A, "assume")
    with pytest.raises(Refused, match="already"):
        tribe.move(A, "found", **dict.fromkeys(twice, "Ash"))


def test_a_save_with_a_half_settled_prophecy_is_asked_the_rest(tribe):
    tribe.arrange(phase="settling", prophecies=[{"words": "Rain.", "implications": {CHOSEN: "Ash"}}])
    assert list(tribe.match.offer_of(B, "settle").fields) == ["provides", "harassed", "moves"]
