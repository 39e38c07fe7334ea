import pytest

from narrator.core import Refused
from narrator.games.the_waiting_room import HOUR, LONGEST_LETTER, MINUTE, WAITER, TheWaitingRoom
from support.sitting import Sitting


@pytest.fixture
def room():
    return Sitting(TheWaitingRoom).move(WAITER, "sit_down", partner="Sam")


def wait_for(room, stretch):
    while room.game.stretch != stretch:
        room.expire()
    return room


def test_a_whole_wait(room):
    room.move(WAITER, "write", words="You are kind.")
    assert room.match.deadline == HOUR
    room.expire(fixed=[4], drafts={WAITER: "And brave"}).move(WAITER, "write", words="A garden.").expire()
    assert (room.game.letter, room.match.deadline) == (["You are kind.", "And brave", "A garden."], 5 * HOUR)
    assert "surgeon comes out" in room.expire(fixed=[2]).events("note")[0].text

    assert (room.expire().game.stretch, room.game.letter) == ("spite", [])
    room.move(WAITER, "write", words="You snore.").expire()
    assert (room.match.now, room.game.letter, room.moves(WAITER)) == (7 * HOUR - 5 * MINUTE, [], ["check_time"])
    assert (room.expire().match.now, room.game.stretch) == (7 * HOUR - MINUTE, "love")
    room.expire(drafts={WAITER: "I have always"})
    assert (room.match.now, room.moves(WAITER)) == (7 * HOUR, ["deliver", "discard"])
    (letter,) = room.move(WAITER, "deliver").events("say")
    assert (letter.text, letter.audience, room.game.ending) == ("I have always", None, "delivered")


@pytest.mark.parametrize(("delay", "recovery", "hours"), [(1, 1, 3), (6, 3, 10)])
def test_the_wait_lasts_three_to_ten_hours(room, delay, recovery, hours):
    room.expire(fixed=[delay]).expire().expire(fixed=[recovery])
    assert wait_for(room, "door").match.now == hours * HOUR


def test_leaving_the_room_misses_the_surgeon(room):
    room.expire().move(WAITER, "step_out")
    assert "been and gone" in wait_for(room, "annoyance").events("note")[0].text


def test_a_discarded_letter_is_read_by_nobody(room):
    (said,) = wait_for(room, "love").move(WAITER, "write").events("say")
    assert said.audience == (WAITER,)
    room.expire().move(WAITER, "discard")
    assert (room.events("say"), room.game.letter, room.game.ending) == ([], [], "discarded")


def test_checking_the_time(room):
    (note,) = room.expire().move(WAITER, "check_time", now=HOUR + 125).events("note")
    assert "1 hour and 2 minutes" in note.text


def test_an_ai_seat_writes_once_and_waits(room):
    offer = room.match.offer_of(WAITER, "write")
    assert room.match.apply(WAITER, offer.id, {"words": "Hello"}, by_ai=True).due == []
    assert room.move(WAITER, "write").match.due == [WAITER]


def test_the_paper_runs_out(room):
    with pytest.raises(Refused, match="paper is full"):
        room.arrange(letter=["x" * LONGEST_LETTER]).move(WAITER, "write")


def test_only_the_last_five_minutes_pass_in_real_time(room):
    stretches = ("praise", "dreams", "worry", "annoyance", "spite", "blank", "love", "door")
    assert [stretch for stretch in stretches if wait_for(room, stretch).game.in_real_time] == ["blank", "love"]


def test_words_left_in_the_text_box_go_into_the_letter_once(room):
    room.expire(drafts={WAITER: "You are"}).expire(drafts={WAITER: "You are"})
    assert room.move(WAITER, "write", words="You are kind.").game.letter == ["You are", "kind."]


def test_an_unsent_cruelty_stays_out_of_the_last_letter(room):
    wait_for(room, "spite").expire(drafts={WAITER: "You snore"})
    room.expire(drafts={WAITER: "You snore."}).expire(drafts={WAITER: "You snore. I love"})
    assert room.game.letter == ["I love"]
