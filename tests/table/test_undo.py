"""Going back: unmarked while nothing has been learnt, and as a branch after that."""

import pytest

from narrator.core import Closed, Refused
from support.tables import gather, lobby_on, messages, offer, press, prompt_text

DEED = "I vault the burning cart"


def attempt(lobby, scripted, guest):
    scripted.say({"opposition": "hard", "uncanny": "no", "temporal": "no"})
    press(guest, "attempt", deed=DEED)
    lobby.settle(guest.table)


def mark(guest):
    return [each for each in messages(guest, "note") if each.branch][-1]


@pytest.fixture
def ann(lobby):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    lobby.settle(host.table)
    return ann


def test_before_the_roll_an_undo_leaves_no_branch_and_no_old_offer_works(lobby, scripted, ann):
    before, stale = ann.table.match, offer(ann, "attempt").id
    press(ann, "attempt", deed=DEED)
    ann.aside("Back in a minute")
    ann.journal.add("fact", "The mill is shut.")
    ann.undo.propose()
    assert (ann.table.match.game, ann.table.match.chance) == (before.game, before.chance)
    assert DEED not in repr(lobby.store.load(ann.table.id))
    assert messages(ann, "say")[-1].text == "Back in a minute"
    assert [note.text for note in ann.screen().journal] == ["The mill is shut."]
    with pytest.raises(Closed):
        ann.move(stale, {"deed": DEED})
    with pytest.raises(Refused, match="nothing to undo"):
        ann.undo.propose()


def test_past_a_roll_it_is_a_marked_branch_whose_old_line_can_be_taken_up_again(lobby, scripted, ann):
    before = ann.table.match
    attempt(lobby, scripted, ann)
    after, chips = ann.table.match, messages(ann, "chip")
    ann.undo.propose()
    assert ann.screen().vote.marked
    assert ann.table.match is after
    ann.undo.agree()
    assert ann.table.match.game == before.game
    assert ann.table.match.chance.seed != before.chance.seed
    assert DEED in repr(ann.old_line(mark(ann).id))
    ann.type("Nice weather", reading="talk")
    lobby.settle(ann.table)
    assert DEED not in prompt_text(scripted.requests[-1])

    ann.undo.return_to(mark(ann).id)
    ann.undo.agree()
    assert (ann.table.match.game, ann.table.match.chance) == (after.game, after.chance)
    assert messages(ann, "chip") == chips
    assert "Nice weather" in repr(ann.old_line(mark(ann).id))


def test_the_x_card_reaches_into_a_branch(lobby, scripted, ann):
    attempt(lobby, scripted, ann)
    ann.undo.propose()
    ann.undo.agree()
    attempt(lobby, scripted, ann)
    ann.x_card(messages(ann, "say")[-1].id)
    assert DEED not in repr((lobby.store.load(ann.table.id), lobby.store.snapshots(ann.table.id)))


def test_a_whole_branch_can_be_struck(lobby, scripted, ann):
    attempt(lobby, scripted, ann)
    ann.undo.propose()
    ann.undo.agree()
    story = messages(ann, "narration")
    ann.x_card(mark(ann).id)
    assert DEED not in repr((lobby.store.load(ann.table.id), lobby.store.snapshots(ann.table.id)))
    assert messages(ann, "narration") == story


def test_a_vote_can_be_closed_once_the_absent_voters_seat_is_lent(lobby):
    _, ann, bob = gather(lobby, "binary-trinity", "Ann", "Bob")
    ann.say("We go north")
    ann.undo.propose()
    assert not ann.screen().vote.mine
    ann.lend(bob.seat)
    assert ann.screen().vote.mine
    ann.undo.agree()
    assert not messages(ann, "say")


def test_a_vote_outlives_a_restart(lobby, scripted, tmp_path):
    _, ann, bob = gather(lobby, "binary-trinity", "Ann", "Bob")
    ann.say("We go north")
    ann.say("We go south")
    ann.undo.propose()
    with lobby_on(scripted, tmp_path) as restarted:
        (bob := restarted.enter(bob.token)).undo.agree()
        assert messages(bob, "say")[-1].text == "We go north"


def test_a_group_must_agree_and_playing_on_ends_the_question(lobby):
    _, ann, bob = gather(lobby, "binary-trinity", "Ann", "Bob")
    ann.say("We go north")
    ann.undo.propose()
    assert bob.screen().vote.waiting_for == ("Bob",)
    bob.undo.decline()
    ann.undo.propose()
    bob.say("We go south")
    with pytest.raises(Closed):
        bob.undo.agree()
    ann.undo.propose()
    bob.undo.agree()
    assert messages(ann, "say")[-1].text == "We go north"
