"""Going back: unmarked while nothing has been learnt, and as a branch after that."""

import pytest

from narrator.core import Closed, Refused
from narrator.table.commands.lines import SendLine
from narrator.table.commands.notes import AddNote
from narrator.table.commands.play import MakeMove
from narrator.table.commands.safety import Strike
from narrator.table.commands.seats import Lend
from narrator.table.commands.story import AnswerUndo, ReturnToBranch, Undo
from narrator.table.commands.talk import Aside, Say
from narrator.table.views.messages import old_line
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
    ann.send(Aside(line="Back in a minute"))
    ann.send(AddNote(about="fact", text="The mill is shut."))
    ann.send(Undo())
    assert (ann.table.match.game, ann.table.match.chance) == (before.game, before.chance)
    assert DEED not in repr(lobby.store.load(ann.table.id))
    assert messages(ann, "say")[-1].text == "Back in a minute"
    assert [note.text for note in ann.screen().journal if note.by_person] == ["The mill is shut."]
    with pytest.raises(Closed):
        ann.send(MakeMove(offer=stale, values={"deed": DEED}))
    with pytest.raises(Refused, match="nothing to undo"):
        ann.send(Undo())


def test_past_a_roll_it_is_a_marked_branch_whose_old_line_can_be_taken_up_again(lobby, scripted, ann):
    before = ann.table.match
    attempt(lobby, scripted, ann)
    after, chips = ann.table.match, messages(ann, "chip")
    ann.send(Undo())
    assert ann.screen().vote.marked
    assert ann.table.match is after
    ann.send(AnswerUndo(agree=True))
    assert ann.table.match.game == before.game
    assert ann.table.match.chance.seed != before.chance.seed
    assert DEED in repr(old_line(ann.table, mark(ann).id, ann.person.id, ann.seat))
    ann.send(SendLine(line="Nice weather", meant="talk"))
    lobby.settle(ann.table)
    assert DEED not in prompt_text(scripted.requests[-1])

    ann.send(ReturnToBranch(message=mark(ann).id))
    ann.send(AnswerUndo(agree=True))
    assert (ann.table.match.game, ann.table.match.chance) == (after.game, after.chance)
    assert messages(ann, "chip") == chips
    assert "Nice weather" in repr(old_line(ann.table, mark(ann).id, ann.person.id, ann.seat))


def test_the_x_card_reaches_into_a_branch(lobby, scripted, ann):
    attempt(lobby, scripted, ann)
    ann.send(Undo())
    ann.send(AnswerUndo(agree=True))
    attempt(lobby, scripted, ann)
    ann.send(Strike(message=messages(ann, "say")[-1].id))
    assert DEED not in repr((lobby.store.load(ann.table.id), lobby.store.snapshots(ann.table.id)))


def test_a_whole_branch_can_be_struck(lobby, scripted, ann):
    attempt(lobby, scripted, ann)
    ann.send(Undo())
    ann.send(AnswerUndo(agree=True))
    story = messages(ann, "narration")
    ann.send(Strike(message=mark(ann).id))
    assert DEED not in repr((lobby.store.load(ann.table.id), lobby.store.snapshots(ann.table.id)))
    assert messages(ann, "narration") == story


def test_a_vote_can_be_closed_once_the_absent_voters_seat_is_lent(lobby):
    _, ann, bob = gather(lobby, "binary-trinity", "Ann", "Bob")
    ann.send(Say(line="We go north"))
    ann.send(Undo())
    assert not ann.screen().vote.mine
    ann.send(Lend(seat=bob.seat))
    assert ann.screen().vote.mine
    ann.send(AnswerUndo(agree=True))
    assert not messages(ann, "say")


def test_a_vote_outlives_a_restart(lobby, scripted, tmp_path):
    _, ann, bob = gather(lobby, "binary-trinity", "Ann", "Bob")
    ann.send(Say(line="We go north"))
    ann.send(Say(line="We go south"))
    ann.send(Undo())
    with lobby_on(scripted, tmp_path) as restarted:
        (bob := restarted.enter(bob.token)).send(AnswerUndo(agree=True))
        assert messages(bob, "say")[-1].text == "We go north"


def test_a_group_must_agree_and_playing_on_ends_the_question(lobby):
    _, ann, bob = gather(lobby, "binary-trinity", "Ann", "Bob")
    ann.send(Say(line="We go north"))
    ann.send(Undo())
    assert bob.screen().vote.waiting_for == ("Bob",)
    bob.send(AnswerUndo(agree=False))
    ann.send(Undo())
    bob.send(Say(line="We go south"))
    with pytest.raises(Closed):
        bob.send(AnswerUndo(agree=True))
    ann.send(Undo())
    bob.send(AnswerUndo(agree=True))
    assert [each.text for each in messages(ann, "say")] == ["We go south"]
