"""Several people at one table."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest

from narrator.core import Closed, Refused
from narrator.table import NoAccess
from narrator.table.commands.hosting import Begin, Invite, NewLink, Pause, RevokeInvitation, SetOption
from narrator.table.commands.lines import SendLine
from narrator.table.commands.play import CarryOn, Draft, MakeMove, Tell
from narrator.table.commands.safety import SetLimit, XCard
from narrator.table.commands.seats import Lend, Remove, SeatLatecomer, Sit
from narrator.table.commands.talk import Aside, AskRules, Say, Whisper
from narrator.table.state import agenda
from support.tables import eventually, gather, lobby_on, messages, offer, press, prompt_text


def deed(guest, text="I jump"):
    press(guest, "attempt", deed=text)


def rules_all_routine(scripted):
    ruling = {"opposition": "routine", "uncanny": "no", "temporal": "no"}
    return lambda body: ruling if "response_format" in body else scripted.improvise(body)


def seen_by(guest):
    return repr(guest.screen(most=1000))


def test_sealed_bids_sent_at_one_instant_all_count(lobby):
    host, *thieves = gather(lobby, "no-honor-among-thieves", "Ann", "Bo", "Cy", "Di", "Ed")
    while "bid" not in [each.move for each in thieves[0].screen().offers]:
        thief, due = next((t, o) for t in thieves for o in t.screen().offers if o.due and o.appeal)
        thief.send(MakeMove(offer=due.id, values=due.sample(Random(1))))
    together = Barrier(5)

    def bid(thief, amount):
        bidding = offer(thief, "bid")
        together.wait()
        thief.send(MakeMove(offer=bidding.id, values={"outcome": "thief-1", "amount": amount}))

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(bid, thieves, [10, 20, 30, 40, 50]))
    assert [thief["cash"] for thief in host.table.match.game.thieves.values()] == [390, 380, 370, 360, 350]


def test_lines_sent_together_are_each_resolved_and_narrated_once(lobby, scripted):
    host, ann, bo, _ = gather(lobby, "our-bed-is-but-a-mossy-stone", "Ann", "Bo", "Cy")
    lobby.settle(host.table)
    assert "to notice" not in prompt_text(scripted.requests[0])  # Nobody has been quiet yet.
    scripted.requests.clear()
    for soul, text in ((ann, "I climb"), (bo, "I sing")):
        risky = next(each for each in soul.screen().offers if each.risky)
        soul.send(SendLine(line=text, meant=risky.id))
    lobby.settle(host.table)
    assert len(messages(ann, "chip")) == 2
    anns, bos = [
        request["messages"][-1]["content"] for request in scripted.requests if "response_format" not in request
    ]
    assert ("Ann tries: “I climb”" in anns, "Bo tries: “I sing”" in bos) == (True, True)
    assert "something for Cy to notice" in bos
    assert len(messages(ann, "narration")) == 2


def test_once_a_round_narration_waits_for_everyone(lobby):
    host, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    host.send(SetOption(option="once_a_round"))
    lobby.settle(host.table)
    ann.send(SendLine(line="I look about", meant="talk"))
    deed(ann)
    lobby.settle(host.table)
    assert messages(ann, "narration")[-1].state == "waiting"
    deed(bo)
    lobby.settle(host.table)
    assert [message.state for message in messages(ann, "narration")] == ["told", "told"]


def test_ai_players_get_one_move_for_each_of_a_persons(lobby, scripted):
    scripted.respond = rules_all_routine(scripted)
    host, ann = gather(lobby, "binary-trinity", "Ann", ai=2)
    lobby.settle(host.table)
    assert not [move for move in host.table.moves if move.by == "ai"]
    deed(ann)
    lobby.settle(host.table)
    assert [move.seat for move in host.table.moves if move.name == "attempt"] == ["player-1", "player-2", "player-3"]
    temperament = host.table.party.chair("player-2").temperament
    assert any(temperament in prompt_text(request) for request in scripted.requests)


def test_ai_seats_rest_until_they_are_told_to_carry_on(lobby):
    host, ann = gather(lobby, "the-defeated", "Ann", ai=3)
    ann.send(Lend(seat=ann.seat))
    lobby.settle(host.table)
    assert ann.screen().resting
    assert sum(move.by == "ai" for move in host.table.moves) == agenda.MOST_AI_MOVES_IN_A_ROW
    ann.send(CarryOn())
    lobby.settle(host.table)
    assert sum(move.by == "ai" for move in host.table.moves) > agenda.MOST_AI_MOVES_IN_A_ROW


def test_a_person_as_gm_gets_the_cue_and_a_private_draft(lobby, scripted):
    host = lobby.open("binary-trinity", name="Gil", seat="gm", seed=1)
    ann = lobby.join(host.send(Invite()).text, "Ann")
    ann.send(Sit(seat="player-1"))
    host.send(Begin(quick=True))
    lobby.settle(host.table)
    gil = host
    assert (scripted.requests, ann.screen().prompting) == ([], None)
    scripted.say("A gong sounds.")
    assert gil.send(Draft()).text == "A gong sounds."
    assert "gong" not in seen_by(ann)
    gil.send(Tell(prompting=gil.screen().prompting.id, text="A bell rings."))
    deed(ann)
    lobby.settle(host.table)
    assert messages(ann, "narration")[0].text == "A bell rings."
    assert (ann.screen().waiting_for, len(scripted.requests)) == (["Gil"], 1)


def test_who_hears_what(lobby, scripted):
    host, ann, bo, cy = gather(lobby, "binary-trinity", "Ann", "Bo", "Cy")
    watcher = lobby.join(host.send(Invite()).text, "Wes")
    lobby.settle(host.table)
    scripted.requests.clear()
    ann.send(Say(line="in-character"))
    watcher.send(Aside(line="pizza-time"))
    ann.send(Whisper(to=bo.seat, line="for-bo"))
    lobby.settle(host.table)
    assert scripted.requests == []
    scripted.say("The pocket holds a ruby.")
    ann.send(Whisper(to="gm", line="for-the-gm"))
    lobby.settle(host.table)
    cy.send(SendLine(line="I look about", meant="talk"))
    lobby.settle(host.table)

    words = ("in-character", "pizza-time", "for-bo", "for-the-gm", "a ruby")
    public_prompt = prompt_text(scripted.requests[-1])
    heard = [[word in text for word in words] for text in (*map(seen_by, (ann, bo, cy, watcher)), public_prompt)]
    assert heard == [[1, 1, 1, 1, 1], [1, 1, 1, 0, 0], [1, 1, 0, 0, 0], [1, 1, 0, 0, 0], [1, 0, 0, 0, 0]]


def test_a_rules_question_does_not_give_away_the_other_seats_rules(reading_lobby):
    host, servant, unconverted = gather(reading_lobby, "the-truth-about-jevallik", "Ann", "Bo")
    for guest in (servant, unconverted):
        guest.send(AskRules(line="How must the Servant begin each answer to an objection?"))
    reading_lobby.settle(host.table)
    theirs = {section.heading for section in host.table.page.sections if section.roles == ("servant",)}
    found = [{source.heading for source in messages(guest, "answer")[0].sources} for guest in (servant, unconverted)]
    assert [bool(headings & theirs) for headings in found] == [True, False]
    assert not theirs & {section.heading for section in unconverted.screen().page.sections}


def test_a_silenced_seat_cannot_speak_in_character(lobby):
    _, golem = gather(lobby, "are-you-my-maker", "Ann")
    with pytest.raises(Refused):
        golem.send(Say(line="Hello."))


def test_a_lent_seat_is_played_by_the_ai_until_it_is_taken_back(lobby):
    host, ann, bo = gather(lobby, "speak-with-dead", "Ann", "Bo")
    with pytest.raises(Refused, match="not your seat"):
        bo.send(Lend(seat=ann.seat))
    ann.send(Lend(seat=bo.seat))
    press(ann, "ask", question="Anyone?")
    press(ann, "pass_turn")
    lobby.settle(host.table)
    assert (host.table.moves[-1].seat, host.table.moves[-1].by, bo.screen().offers) == ("medium-2", "ai", [])
    bo.send(Lend(seat=bo.seat, lent=False))
    assert bo.screen().offers


def test_a_paused_table_takes_no_moves(lobby):
    host, ann = gather(lobby, "speak-with-dead", "Ann")
    asking = offer(ann, "ask")
    host.send(Pause())
    with pytest.raises(Refused, match="paused"):
        ann.send(MakeMove(offer=asking.id, values={"question": "Anyone?"}))
    host.send(Pause(paused=False))
    ann.send(MakeMove(offer=asking.id, values={"question": "Anyone?"}))


def test_a_latecomer_is_seated_where_the_game_allows(lobby):
    host, _ = gather(lobby, "speak-with-dead", "Ann")
    late = lobby.join(host.send(Invite()).text, "Lee")
    host.send(SeatLatecomer(person=late.person.id))
    assert late.seat == "medium-2"

    host, _ = gather(lobby, "the-defeated", "Ann", ai=1)
    late = lobby.join(host.send(Invite()).text, "Lee")
    with pytest.raises(Refused, match="cannot seat anyone"):
        host.send(SeatLatecomer(person=late.person.id))
    host.send(SeatLatecomer(person=late.person.id, seat="hero-2"))
    assert late.seat == "hero-2"


def test_links_can_be_revoked_and_only_the_host_has_powers(lobby):
    host, ann, bo, cy = gather(lobby, "speak-with-dead", "Ann", "Bo", "Cy")
    invitation = host.send(Invite()).text
    with pytest.raises(Refused, match="Only the host"):
        bo.send(Remove(person=cy.person.id))
    assert invitation not in seen_by(bo)
    assert ann.secret not in seen_by(bo)

    new_link = host.send(NewLink(person=bo.person.id)).text
    host.send(Remove(person=cy.person.id))
    host.send(RevokeInvitation())
    assert lobby.enter(new_link).seat == "medium-2"
    assert host.table.party.is_ai("medium-3")
    for attempt in (
        bo.screen,
        lambda: cy.send(XCard()),
        lambda: lobby.join(invitation, "Eve"),
        lambda: lobby.enter(invitation),
    ):
        with pytest.raises(NoAccess):
            attempt()


def test_a_shared_device_shows_a_hand_only_for_the_seat_that_is_asked_for(lobby):
    host = lobby.open("the-defeated", name="Ann", players=3, seed=1)
    host.send(Sit(seat="hero-2", name="Bo"))
    host.send(Begin(quick=True))
    views = [lobby.enter(host.token, seat).screen() for seat in (None, "hero-2", "hero-3")]
    assert [view.seat for view in views] == [None, "hero-2", None]
    assert views[1].widgets == host.table.match.view("hero-2") != views[0].widgets


def test_play_another_carries_the_people_and_their_limits(lobby):
    host, _, bo = gather(lobby, "speak-with-dead", "Ann", "Bo")
    bo.send(SetLimit(kind="line", subject="drowning"))
    lobby.play_another(host, "the-defeated")
    screen = lobby.enter(bo.screen().sequel).screen()
    assert (screen.page.slug, screen.seat, screen.limits[0].subject) == ("the-defeated", "hero-2", "drowning")


def test_two_people_cannot_share_a_name(lobby):
    invitation = lobby.open("the-defeated", name="Zoë").send(Invite()).text
    with pytest.raises(Refused, match="already called"):
        lobby.join(invitation, " zoe\u0308 ")


def test_dice_do_not_wait_for_prose(scripted, tmp_path):
    with lobby_on(scripted, tmp_path, background=True) as lobby:
        gate = scripted.hold("The hall is long. It is very dark. Something drips.", after_words=6)
        _, ann = gather(lobby, "our-bed-is-but-a-mossy-stone", "Ann")
        gate.wait()
        chips = len(messages(ann, "chip"))
        press(ann, "act", deed="I jump")
        eventually(lambda: len(messages(ann, "chip")) > chips)
        eventually(lambda: messages(ann, "narration")[0].text == "The hall is long.")
        assert messages(ann, "narration")[0].state == "streaming"
        gate.release()


def test_a_sealed_line_sent_again_is_not_said_aloud(lobby):
    host, *goblins = gather(lobby, "goblin-voltron", "Ann", "Bo", "Cy")
    while not (writers := [each for each in goblins if "write" in [o.move for o in each.screen().offers]]):
        lobby.settle(host.table)
        goblin, due = next((g, o) for g in goblins for o in g.screen().offers if o.due)
        goblin.send(MakeMove(offer=due.id, values=due.sample(Random(1))))
    writer, other, *_ = writers
    seen = [each.id for each in writer.screen().offers]
    assert writer.send(SendLine(line="Eat the doorknob", seen=seen)).state == "done"
    with pytest.raises(Closed):
        writer.send(SendLine(line="Eat the doorknob", seen=seen))
    assert "doorknob" not in repr(other.screen().story)


def test_a_struck_narration_still_ends_its_round(lobby, scripted):
    scripted.respond = rules_all_routine(scripted)
    host, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    host.send(SetOption(option="once_a_round"))
    for guest in (ann, bo):
        deed(guest)
        lobby.settle(host.table)
    ann.send(XCard())
    deed(ann)
    lobby.settle(host.table)
    assert messages(ann, "narration")[-1].state == "waiting"


def test_the_table_waits_for_people_by_the_names_that_the_game_gave_them(lobby):
    _, ann, _ = gather(lobby, "word-warriors", "Ann", "Bo")
    screen = ann.screen()
    due = [seat.name for seat in screen.seats if seat.due and not seat.ai]
    assert screen.waiting_for == due != []


def test_an_invitation_follows_the_group_and_the_old_table_can_make_another(lobby):
    host, _ = gather(lobby, "speak-with-dead", "Ann")
    invitation = host.send(Invite()).text
    sequel = lobby.play_another(host, "the-defeated")
    assert lobby.invited_to(host.send(Invite()).text) is host.table
    assert lobby.invited_to(invitation) is sequel.table
    sequel.send(RevokeInvitation())
    with pytest.raises(NoAccess):
        lobby.invited_to(invitation)
