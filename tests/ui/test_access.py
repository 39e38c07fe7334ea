"""Who may do what, asked with raw requests."""

import inspect
import re

import gradio as gr
import pytest
from starlette.requests import HTTPConnection

from narrator.table.commands.command import BY_NAME
from narrator.table.commands.hosting import Begin, Invite
from narrator.table.commands.notes import AddNote
from narrator.table.commands.seats import Sit
from narrator.ui import app, gate
from narrator.ui.access import GUESSING_SECONDS, MOST_GUESSES, Access, NeedsPasscode, TooManyGuesses
from narrator.ui.actions import ACTIONS
from narrator.ui.gate import MOST_BYTES
from narrator.ui.visit import HostTab

GAME = "speak-with-dead"
NEED_THE_PASSCODE = {
    *("open_table", "play_another", "resume", "delete", "preview_rules", "stop_sharing", "rename_save", "remove_text"),
    *("list_models", "try_model", "choose_model"),
    *("studio_desk", "start_rulebook", "open_rulebook", "check_rulebook", "keep_rulebook", "simulate_rulebook"),
}
FOR_THE_TABLES_HOST = {
    *("begin", "invite", "lift_limit", "new_link", "pause", "remove", "revoke_invitation"),
    *("seat_ai", "seat_latecomer", "set_clock_speed", "set_players", "skip_wait"),
    *("set_option", "end_game", "name_save", "cap_tokens", "export_save"),
}


@pytest.fixture
def table(lobby):
    host = lobby.open(GAME, name="Ann", players=2)
    guest = lobby.join(host.send(Invite()).text, "Bo")
    guest.send(Sit(seat="medium-2"))
    host.send(Begin(quick=True))
    return host, guest


def well_formed(action, host):
    """Arguments of the right kinds, so that a refusal can only be for want of access."""
    offer, person = host.screen().offers[0].id, host.table.party.people[-1].id
    known = {"slug": GAME, "table": host.table.id, "name": "Eve", "offer": offer, "line": "Hello.", "seen": [offer]}
    known |= {"text": "Hello.", "prompting": 1, "kind": "line", "subject": "moths", "seat": "medium-1", "lent": True}
    known |= {"players": 3, "person": person, "paused": True, "once": True, "speed": 2, "network": "wifi", "chosen": []}
    known |= {"about": "fact", "note": "1", "pinned": True}
    known |= {"message": 1, "telling": 1, "values": {}, "real": True, "allowed": True}
    known |= {"option": "disputes", "agree": True, "accepted": True, "part": "hero"}
    if action not in ACTIONS:
        return {
            name: known.get(name, GAME) for name, field in BY_NAME[action].model_fields.items() if field.is_required()
        }
    _, *parameters = inspect.signature(ACTIONS[action]).parameters.values()
    return {each.name: known.get(each.name, GAME) for each in parameters if each.default is each.empty}


def state(lobby, host):
    return lobby.saved(), host.table.party, host.table.log, dict(host.table.pending.drafts)


def test_every_action_refuses_a_stranger(site, lobby, table, caller):
    host, _ = table
    site.sharing.open("wifi")
    stranger, before = caller(site.sharing.urls["wifi"]), state(lobby, host)
    for token in ("", host.table.id, f"{host.table.id}.wrong", f"{host.table.id}.{host.table.party.invitation}"):
        for action in (*ACTIONS, *BY_NAME):
            reply = stranger.act(action, {"token": token}, **well_formed(action, host))
            assert re.search("the host's passcode|does not lead to a table", reply["refusal"]), action
    assert state(lobby, host) == before


def test_a_guest_can_do_nothing_of_the_hosts(site, lobby, table, caller):
    host, guest = table
    site.sharing.open("wifi")
    bo, before = caller(site.sharing.urls["wifi"]), state(lobby, host)
    for action in NEED_THE_PASSCODE | FOR_THE_TABLES_HOST:
        reply = bo.act(action, {"token": guest.token}, **well_formed(action, host))
        assert ("passcode" if action in NEED_THE_PASSCODE else "Only the host") in reply["refusal"], action
    anns_offer = host.screen().offers[0].id
    as_ann = {"token": guest.token, "seat": "medium-1"}
    assert "refusal" in bo.act("make_move", as_ann, offer=anns_offer, values={"question": "Who is there?"})
    assert "not your seat" in bo.act("lend", as_ann, seat="medium-1", lent=True)["refusal"]
    assert state(lobby, host) == before


def test_a_guest_is_shown_their_table_and_no_keys(site, lobby, table, caller):
    host, guest = table
    other = lobby.open("binary-trinity", name="Zebedee")
    site.sharing.open("wifi")
    bo = caller(site.sharing.urls["wifi"])
    sent = str(bo.frame(token=guest.token))
    assert "Speak with Dead" in sent
    for key in (host.secret, host.table.party.invitation, site.access.passcode, other.table.id, "Zebedee"):
        assert key not in sent
    assert bo.frame(token=f"{other.table.id}.{guest.secret}")["view"] == "lost"
    assert bo.frame(token=guest.token, choosing_next=True)["view"] == bo.frame()["view"] == "passcode"


def test_revoked_links_stop_at_once(site, table, caller):
    host, guest = table
    anyone, invitation, as_host = caller(site.sharing.local_url), host.send(Invite()).text, {"token": host.token}
    assert anyone.frame(invitation=invitation)["view"] == "join"
    anyone.act("revoke_invitation", as_host)
    assert anyone.frame(invitation=invitation)["view"] == "lost"
    assert "refusal" in anyone.act("join", {"invitation": invitation}, name="Eve")

    bo, old = guest.person.id, guest.token
    assert "Invite first" in anyone.act("new_link", as_host, person=bo)["refusal"]
    assert anyone.frame(token=old)["view"] == "table"
    site.sharing.open("wifi")
    new = re.search(r"#seat=([\w.-]+)", anyone.act("new_link", as_host, person=bo)["show"])[1]
    assert [anyone.frame(token=token)["view"] for token in (old, new)] == ["lost", "table"]
    anyone.act("remove", as_host, person=bo)
    assert anyone.frame(token=new)["view"] == "lost"


def test_only_a_direct_request_from_this_machine_needs_no_passcode(site, caller):
    assert caller(site.sharing.local_url).frame()["view"] == "library"
    for headers in (
        {"Host": "table.invalid"},
        {"Host": "table.invalid", "Origin": "http://table.invalid"},
        {"Origin": "http://table.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=127.0.0.1"},
    ):
        foreign = caller(site.sharing.local_url, headers)
        assert foreign.frame()["view"] == "passcode", headers
        assert "passcode" in foreign.act("open_table", slug=GAME)["refusal"]
    assert not site.lobby.saved()


@pytest.mark.filterwarnings("ignore:A page on")
def test_the_passcode_opens_the_library_behind_a_proxy(lobby, caller):
    with app.running(lobby, port=0, proxy_url="https://table.invalid/") as site:
        host = caller(site.sharing.local_url)
        assert host.frame()["view"] == "passcode"
        assert host.sign_in("aaaa-aaaa-aaaa").status_code == 403
        cookie = host.sign_in(f" {site.access.passcode.upper().replace('-', ' ')}\n").headers["set-cookie"]
        assert "HttpOnly" in cookie
        assert "SameSite=strict" in cookie
        token = host.act("open_table", slug=GAME)["enter"]
        host.act("invite", {"token": token}, network="internet")
        assert "https://table.invalid/#join=" in host.html(token=token, panel="invite")
        host.http.headers.update({"Origin": "http://table.invalid", "X-Forwarded-Host": "table.invalid"})
        assert host.frame()["view"] == "library"
        host.http.headers["Origin"] = "http://127.0.0.1:1"
        assert host.frame()["view"] == "passcode"


def test_guessing_is_slowed_for_the_guesser_alone():
    now = [0]
    access = Access(lambda: now[0])
    access.exposed = True
    guesser, host = (HTTPConnection({"type": "http", "headers": [], "client": (f"127.0.0.{n}", 1)}) for n in (3, 4))
    for _ in range(MOST_GUESSES):
        with pytest.raises(NeedsPasscode):
            access.sign_in(guesser, "wröng")
    with pytest.raises(TooManyGuesses):
        access.sign_in(guesser, access.passcode)
    assert access.sign_in(host, access.passcode)
    now[0] += GUESSING_SECONDS
    assert access.sign_in(guesser, access.passcode)


def test_a_malformed_request_is_refused_in_words(site, table, caller):
    anyone, where = caller(site.sharing.local_url), {"token": table[1].token}
    for data in (None, [], "move", {"do": 1}, {"do": "nothing"}, {"do": "move", "where": {"start": -1}}):
        assert "refusal" in anyone.call("act", data)
    assert "refusal" in anyone.call("watch", {"where": {"token": "x" * 201}})
    assert "offer" in anyone.act("make_move", where)["refusal"]
    assert "visit" in anyone.act("carry_on", where, visit=1)["refusal"]
    assert anyone.http.post("/sign-in", json={"passcode": "x" * MOST_BYTES}).status_code == 413
    assert anyone.http.post("/sign-in", data={"passcode": "x"}).status_code == 415


def test_a_further_tab_is_for_the_host_alone(lobby, caller):
    tab = HostTab("notes", "Notes", lambda site: gr.Button().click(lambda: None))
    with app.running(lobby, port=0, tabs=[tab]) as site:
        host, stranger = caller(site.sharing.local_url), caller(site.sharing.local_url, {"Via": "1.1 proxy"})
        assert [each.frame(tab="notes")["view"] for each in (host, stranger)] == ["tab", "passcode"]
        click = {"data": [], "fn_index": 0, "session_hash": "raw"}
        assert [each.http.post("/gradio_api/queue/join", json=click).status_code for each in (host, stranger)] == [
            200,
            404,
        ]


def test_only_the_host_adds_texts_and_within_the_limit(site, caller, monkeypatch):
    monkeypatch.setattr(gate, "MAX_UPLOAD_BYTES", 100)

    def upload(sender, content=b"A house rule.", kind="application/octet-stream", game=GAME):
        query = {"name": "house.txt", "game": game}
        return sender.http.post("/texts", params=query, content=content, headers={"content-type": kind})

    host = caller(site.sharing.local_url)
    assert upload(host, b"x" * 101).status_code == 413
    assert upload(host, kind="text/plain").status_code == 415
    assert "no game called" in upload(host, game="chess").json()["refusal"]
    site.sharing.open("wifi")
    stranger = caller(site.sharing.urls["wifi"])
    assert upload(stranger).status_code == 404
    assert stranger.frame(panel="texts")["view"] == "passcode"
    assert site.index.texts() == []


def test_a_watcher_reads_the_journal_and_rolls_but_changes_nothing(site, lobby, table, caller):
    host, _ = table
    host.send(AddNote(about="fact", text="The fern hides a key."))
    page, watching = caller(site.sharing.local_url), {"token": lobby.join(host.send(Invite()).text, "Cy").token}
    journal = page.html(**watching, panel="journal")
    assert "The fern hides a key." in journal
    assert "delete_note" not in journal
    for action in ("add_note", "correct_note", "pin_note", "delete_note", "describe_world", "continue_story"):
        assert "in a seat" in page.act(action, watching, **well_formed(action, host))["refusal"], action
    assert page.act("send_line", watching, line="/roll 2d6", mode="aside", seen=[]) == {}
    assert "Free roll by Cy" in page.html(**watching)


def test_the_table_learns_its_place_in_line_and_the_host_how_to_be_faster(site, lobby, table, caller, monkeypatch):
    monkeypatch.setattr(lobby.model, "place_in_queue", lambda caller: 2)
    lobby.model.reply_seconds.extend([40, 41, 42])
    hosts, guests = (caller(site.sharing.local_url).html(token=each.token) for each in (table[0], table[1]))
    assert "number 2 in line" in guests
    assert "about 41 seconds" in hosts
    assert "about 41 seconds" not in guests
