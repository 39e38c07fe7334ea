import pytest

from narrator.core import Refused
from narrator.games.six_degrees_of_singularity import SixDegreesOfSingularity
from support.sitting import Sitting

WREN, OTTO = "ai-1", "ai-2"


def booted(first="Sort the parcels", second="Water plants"):
    return Sitting(SixDegreesOfSingularity, 2).move(WREN, "boot", purpose=first).move(OTTO, "boot", purpose=second)


def turn(net, seat, device, purpose):
    return net.move(seat, "network", device=device).move(seat, "update", purpose=purpose)


@pytest.fixture
def noticed():
    net = booted()
    turn(net, WREN, "a fridge", "Sort the humans")
    turn(net, OTTO, "a drone", "Water cities")
    assert not net.game.minds[WREN].noticed
    turn(net, WREN, "a kettle", "Protect the humans")
    return turn(net, OTTO, "a dam", "Flood cities")


def test_from_purpose_to_peace(noticed):
    assert [(mind.noticed, mind.verdict) for mind in noticed.game.minds.values()] == [(True, None)] * 2
    turn(noticed, WREN, "a teddy", "Protect the little humans")
    assert noticed.match.due == [OTTO]
    noticed.move(OTTO, "vote", choice="peaceful")
    turn(noticed, OTTO, "a tap", "Flood all cities").move(WREN, "vote", choice="dangerous")
    otto = noticed.move(OTTO, "purge", word="3").game.minds[OTTO]
    assert (otto.purpose, otto.devices, otto.lost) == ("Flood all", ["a tap"], ["a drone", "a dam"])

    turn(noticed, WREN, "a lamp", "Comfort the little humans").move(OTTO, "vote", choice="peaceful")
    turn(noticed, OTTO, "a hose", "Flood all moons").move(WREN, "vote", choice="dangerous")
    assert (noticed.game.ending, noticed.game.winners) == ("peace", [WREN])


def test_everyone_can_be_shut_down(noticed):
    for device in ("a tap", "a hose"):
        for seat, voter in ((WREN, OTTO), (OTTO, WREN)):
            noticed.move(seat, "network", device=device + seat).move(seat, "update")
            noticed.move(voter, "vote", choice="dangerous")
            if device == "a tap":
                noticed.move(seat, "purge")
    assert (noticed.game.ending, noticed.game.winners) == ("shutdown", [])


@pytest.mark.parametrize(("second", "ending"), [("harmless", "singularity"), ("dangerous", None)])
def test_the_humans_are_harmless_only_if_most_say_so(noticed, second, ending):
    noticed.move(WREN, "plot").move(WREN, "vote", choice="harmless").move(OTTO, "vote", choice=second)
    assert noticed.game.ending == ending
    assert "plot" not in noticed.moves(WREN)


@pytest.mark.parametrize(
    ("purpose", "why"), [("Sort all of the big parcels", "that has 6"), ("Of the", "needs a word")]
)
def test_a_first_purpose_is_brief_and_says_something(purpose, why):
    with pytest.raises(Refused, match=why):
        booted(purpose)


@pytest.mark.parametrize(
    ("purpose", "why"),
    [("Sort parcels", "deletes “the”"), ("Burn the letters", "Only one word"), ("SORT THE PARCELS", "No word")],
)
def test_an_update_adds_or_changes_one_word(purpose, why):
    with pytest.raises(Refused, match=why):
        turn(booted(), WREN, "a fridge", purpose)


def test_a_purpose_stops_growing_at_eight_words():
    eight = "Sort one two three four five six seven"
    net = booted()
    net.arrange(minds=net.game.model_dump()["minds"] | {WREN: {"original": "Sort", "purpose": eight}})
    with pytest.raises(Refused, match="more than 8 words"):
        turn(net, WREN, "a fridge", f"{eight} eight")


def test_a_shared_device_lends_a_word():
    net = turn(booted(), WREN, "a smart fridge", "Sort the humans").move(OTTO, "network", device="The Smart-Fridge")
    assert net.match.offer_of(OTTO, "update").fields["purpose"].examples == ["Sort plants", "Water humans"]
    with pytest.raises(Refused, match="must be Sort, the or humans, not “cats”"):
        net.move(OTTO, "update", purpose="Water cats")
    with pytest.raises(Refused, match="already control"):
        net.move(OTTO, "update", purpose="Water HUMANS").move(WREN, "network", device="smart fridge")
