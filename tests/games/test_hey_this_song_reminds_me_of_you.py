import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

HeyThisSongRemindsMeOfYou = bundled("hey-this-song-reminds-me-of-you")
A, B = "listener-1", "listener-2"


@pytest.fixture
def pair():
    pair = Sitting(HeyThisSongRemindsMeOfYou).move(A, "share_first", title="One").move(B, "share_first", title="Two")
    return pair.move(A, "answer").move(B, "answer")


def scene(pair, sharer, title, a_votes, b_votes):
    leader = B if sharer == A else A
    pair.move(sharer, "share", title=title).move(leader, "lead").move(sharer, "speak").move(leader, "speak")
    return pair.move(sharer, "close_scene").move(A, "vote", choice=a_votes).move(B, "vote", choice=b_votes)


def titles(pair):
    return [song["title"] for song in pair.game.songs if song["kept"]]


def test_a_whole_playlist(pair):
    assert titles(scene(pair, A, "Three", "yes", "yes")) == ["One", "Two", "Three"]
    assert titles(scene(pair, B, "Four", "no", "no")) == ["One", "Two", "Three"]
    scene(pair, A, "Five", "no", "yes")
    assert (pair.moves(A), pair.moves(B)) == (["remove"], [])
    assert titles(pair.move(A, "remove", title="Two")) == ["One", "Three"]
    assert pair.match.due == [B]
    pair.move(A, "propose").move(B, "agree").move(A, "name_playlist", title="us")
    assert (pair.game.ending, str(pair.match.view(None)[-1])) == ("named", "us: One (from Wren); Three (from Wren)")


def test_a_split_vote_removes_nothing_from_an_empty_playlist(pair):
    scene(pair, A, "Three", "no", "yes").move(A, "remove")
    scene(pair, B, "Four", "no", "yes").move(A, "remove")
    assert (titles(scene(pair, A, "Five", "yes", "no")), pair.game.phase) == ([], "sharing")


def test_a_song_on_the_playlist_cannot_be_shared_again(pair):
    with pytest.raises(Refused, match="already"):
        pair.move(A, "share", title="two!")


def test_either_may_end_a_scene_once_both_have_spoken(pair):
    assert pair.move(A, "share").move(B, "lead").move(A, "speak").moves(B) == ["speak"]
    pair.move(B, "speak")
    assert (pair.moves(A), pair.moves(B)) == (["speak", "close_scene"], ["close_scene"])
