import pytest

from narrator.core import Refused
from narrator.games.tweenheist import Tweenheist
from narrator.games.tweenheist.words import entries
from support.sitting import Sitting

A, B, C = (f"tween-{number}" for number in range(1, 4))


def pinned(players):
    feed = Sitting(Tweenheist, players)
    for seat in feed.game.players:
        feed.move(seat, "answer").move(seat, "answer", answer="hack skate bluff sneak climb")
        feed.move(seat, "answer", answer="gum, toy drone, slime")
    return feed


@pytest.fixture
def feed():
    feed = pinned(3).move(A, "found", tag="Red Team").move(B, "found", tag="#Blue").move(C, "join", tag="#Blue")
    return feed.move(A, "start_heist")


def reply(feed, *seats, move="Post an Action"):
    for seat in seats:
        feed.move(seat, move, now=feed.match.now + 5)
    return feed


def poll(feed, measure, audience=None):
    audience = audience or [measure] * 2
    feed.move(A, "vote", choice=measure).move(B, "vote", choice=measure)
    return feed.move(C, "vote", choice=measure, fixed=[1, len(audience) - 1, *audience])


def test_a_whole_game(feed):
    poll(reply(feed, B, A, C, move="Post a getaway"), "Speed", ["Speed"] * 7).move(A, "judge", fits="no")
    reply(feed.move(B, "update"), B, C, A, move="Post a getaway")
    assert poll(feed, "Speed").game.poll.turning_point == C, "the last Turning Point cannot win on Speed"
    feed.move(A, "judge", fits="yes")
    assert {tag: crew.loot for tag, crew in feed.game.crews.items()} == {"#RedTeam": 0, "#Blue": 10}

    poll(reply(feed.move(B, "start_heist"), A, B, C), "Speed").move(B, "judge", fits="yes")
    poll(reply(feed.move(A, "update"), A, B, C, move="Post a getaway"), "Wits").move(B, "judge", fits="yes")
    assert (feed.game.crews["#RedTeam"].loot, feed.game.ending, feed.game.winners) == (5, "richest", [B, C])


@pytest.mark.parametrize(("measure", "winner"), [("Wits", B), ("Speed", A), ("Charm", C), ("Stealth", C)])
def test_each_measure(feed, measure, winner):
    reply(feed, A, B, C).move(C, "retweet", author=B).move(B, "comment", author=C)
    feed.move(B, "like", author=A).move(A, "like", author=B)
    assert poll(feed, measure).game.poll.turning_point == winner


def test_the_poster_settles_ties(feed):
    poll(reply(feed, A, B, C).move(B, "like", author=A), "Wits", ["Stealth"] * 3)
    feed.move(A, "choose_measure", measure="Stealth").move(A, "choose_turning_point", winner=C)
    assert feed.game.poll.turning_point == C


def test_an_action_must_contain_a_specialty(feed):
    with pytest.raises(Refused, match="hack, skate, bluff, sneak or climb"):
        feed.move(A, "act", words="I hide in a shack.")


@pytest.mark.parametrize("wrong", [{"equipment": "tank"}, {"author": A}, {"author": B}])
def test_a_like_names_equipment_and_goes_once_to_another_player(feed, wrong):
    with pytest.raises(Refused, match="choose from"):
        reply(feed, A, B, C).move(A, "like", author=B).move(A, "like", **wrong)


def test_dice_time_an_ai_reply(feed):
    offer = feed.match.offer_of(B, "act")
    match = feed.match.fixing([2, 5]).apply(B, offer.id, {"words": "I HACK!"}, now=1, by_ai=True)
    assert match.game.poll.actions[B].seconds == 70


def test_a_poll_with_no_action_runs_again(feed):
    assert poll(reply(feed, A, B, C, move="let_pass"), "Charm").game.phase == "acting"


@pytest.mark.parametrize("verbs", ["run, hide", "a, b, c, d, A", "a b c d e f"])
def test_a_sheet_has_five_different_verbs(verbs):
    with pytest.raises(Refused, match="exactly 5"):
        Sitting(Tweenheist).move(A, "answer").move(A, "answer", answer=verbs)


def test_there_are_two_crews_at_least_with_different_names():
    feed = pinned(2).move(A, "found", tag="#Red")
    assert feed.moves(B) == ["found"]
    with pytest.raises(Refused, match="name of its own"):
        feed.move(B, "found", tag="red")


@pytest.mark.parametrize("words", ["Hacked it.", "I am SKATING in", "Otto climbs!"])
def test_any_form_of_a_specialty_counts(feed, words):
    assert feed.move(A, "act", words=words).game.poll.actions[A].words == words


def test_a_list_may_end_with_and():
    feed = Sitting(Tweenheist).move(A, "answer").move(A, "answer", answer="hop, run, dig, fib, and sing")
    assert entries(feed.game.answers.of(A)["verbs"]) == ["hop", "run", "dig", "fib", "sing"]


def test_replies_are_timed_in_real_seconds(feed):
    assert reply(feed, A, B).game.in_real_time
    assert not reply(feed, C).game.in_real_time


def test_crew_names_differ_by_more_than_spaces_and_capitals():
    with pytest.raises(Refused, match="name of its own"):
        pinned(2).move(A, "found", tag="#redteam").move(B, "found", tag="Red Team")
