"""Who may steer the story, read what lies behind it, take it away and change the model, asked with raw requests."""

from base64 import b64decode
from dataclasses import replace

import pytest

from narrator.table import Lobby
from narrator.table.commands.hosting import Begin, EndGame, Invite
from narrator.table.commands.seats import Sit
from narrator.table.commands.talk import AskRules, Say, Whisper
from narrator.ui import gate
from support.scripted import Fail, ScriptedServer

KEY = "sk-not-for-any-browser"


@pytest.fixture
def scripted():
    with ScriptedServer() as server:
        yield server


@pytest.fixture
def lobby(settings, scripted):
    adjustable = replace(settings, model="scripted", base_url=scripted.url, api_key=None, adjustable=True)
    with Lobby(adjustable, background=False) as lobby:
        yield lobby


@pytest.fixture
def people(lobby):
    """Ann hosts, Bo plays and Cy watches."""
    host = lobby.open("binary-trinity", name="Ann", players=2)
    bo = lobby.join(host.send(Invite()).text, "Bo")
    bo.send(Sit(seat="player-2"))
    host.send(Begin(quick=True))
    lobby.settle(host.table)
    return host, bo, lobby.join(host.send(Invite()).text, "Cy")


def at(guest, **where):
    return {"token": guest.token, **where}


def latest(guest, kind):
    return [message.id for message in guest.screen().story if message.kind == kind][-1]


def upload(sender, content):
    return sender.http.post("/saves", content=content, headers={"content-type": "application/octet-stream"})


def test_a_watcher_looks_behind_a_passage_but_steers_nothing(site, people, caller):
    page, cy = caller(site.sharing.local_url), people[2]
    message = latest(cy, "narration")
    assert "What the model was told" in page.html(**at(cy, panel=f"behind-{message}"))
    assert "retell" not in page.html(**at(cy, panel=f"passage-{message}"))
    for action, args in {
        "retell": {"message": message},
        "stop_reply": {"message": message},
        "flip": {"message": message, "telling": 1},
        "edit_passage": {"message": message, "text": "Mine now."},
        "return_to_branch": {"message": message},
        "undo": {},
        "answer_undo": {"agree": True},
    }.items():
        assert "in a seat" in page.act(action, at(cy), **args)["refusal"], action


def test_a_private_answer_is_in_no_other_seats_dialog_or_export(site, lobby, people, caller):
    page, (ann, bo, cy) = caller(site.sharing.local_url), people
    ann.send(Whisper(to="player-2", line="The heron is mine."))
    bo.send(AskRules(line="May I keep a secret marmot?"))
    lobby.settle(bo.table)
    panel = f"behind-{latest(bo, 'answer')}"
    assert ["Behind this reply" in page.html(**at(each, panel=panel)) for each in people] == [False, True, False]
    for form in ("md", "html", "jsonl"):
        stories = [b64decode(page.act("export_story", at(each), form=form)["file"]) for each in people]
        assert [b"marmot" in story for story in stories] == [False, form == "jsonl", False]
        assert [b"heron is mine" in story for story in stories] == [True, True, False]
    posing = page.act("export_story", at(cy, seat="player-2"), form="jsonl")
    assert b"marmot" not in b64decode(posing.get("file", ""))


def test_a_group_must_agree_to_undo(site, people, caller):
    page, (ann, bo, _) = caller(site.sharing.local_url), people
    ann.send(Say(line="I vault the cart"))
    page.act("undo", at(ann))
    assert ["agree_to_undo" in page.html(**at(each)) for each in people] == [False, True, False]
    assert "vault the cart" in page.html(**at(bo))
    page.act("answer_undo", at(bo), agree=True)
    assert "vault the cart" not in page.html(**at(bo))


def test_the_save_is_announced_and_only_the_passcode_imports_one(site, lobby, people, caller, monkeypatch):
    host, (ann, bo, _) = caller(site.sharing.local_url), people
    save = b64decode(host.act("export_save", at(ann))["file"])
    assert "The host exported" in host.html(**at(bo))
    assert upload(caller(site.sharing.local_url, {"Via": "1.1 proxy"}), save).status_code == 404
    assert upload(host, save[:-50]).status_code == 400
    assert len(lobby.saved()) == 1
    assert host.frame(token=upload(host, save).json()["enter"])["view"] == "table"
    monkeypatch.setattr(gate, "LARGEST_SAVE", len(save) - 1)
    assert upload(host, save).status_code == 413


def test_settings_take_the_passcode_and_the_key_never_comes_back(site, people, caller, scripted):
    host, ann = caller(site.sharing.local_url), people[0]
    form = {"source": "server", "base_url": scripted.url, "model": "scripted", "key": KEY}
    sent = [host.act("choose_model", values=form)]
    scripted.say(Fail(401, f"Incorrect API key: {KEY}"))
    sent += [host.act(action, values=form | {"key": ""}) for action in ("try_model", "list_models")]
    assert "does not work" in sent[1]["report"]
    assert KEY in scripted.keys[-1]
    sent += [host.act("choose_model", values=form | {"source": KEY}), host.html(**at(ann, panel="settings"))]
    assert "Forget the saved key" in sent[-1]
    assert KEY not in str(sent)

    without_passcode = caller(site.sharing.local_url, {"Via": "1.1 proxy"})
    assert scripted.url not in without_passcode.html(**at(ann, panel="settings"))
    assert "passcode" in without_passcode.act("choose_model", at(ann), values=form)["refusal"]
    host.act("choose_model", values=form | {"key": "", "forget_key": "on"})
    assert not site.lobby.model.has_key


def test_openai_is_offered_to_the_host_alone_and_only_until_it_is_answered(site, people, caller):
    site.lobby.model.offers_openai, ann = True, people[0]
    host, without_passcode = caller(site.sharing.local_url), caller(site.sharing.local_url, {"Via": "1.1 proxy"})
    assert ["openai-offer" in each.html(**at(ann)) for each in (host, without_passcode)] == [True, False]
    assert "passcode" in without_passcode.act("answer_openai", at(ann), accepted=False)["refusal"]
    site.lobby.model.choose(site.lobby.model.preferences)
    assert "openai-offer" not in host.html(**at(ann))


def test_a_world_with_one_field_too_long_is_not_saved_at_all(site, people, caller):
    host, before = people[0], people[0].table.party
    given = {"premise": "Bells.", "tone": "wry", "characters": {host.seat: "A diver. " * 40}}
    assert "character" in caller(site.sharing.local_url).act("describe_world", at(host), **given)["refusal"]
    assert (host.table.party.world, host.table.party.chairs) == (before.world, before.chairs)


def test_undo_never_counts_no_moves(site, people, caller):
    page, host = caller(site.sharing.local_url), people[0]
    assert page.act("undo", at(host)) == {"refusal": "There is nothing to undo."}
    host.send(Say(line="Is anyone there?"))
    page.act("undo", at(host))
    assert "Ann would like to take back a line." in page.html(**at(people[1]))


def test_a_game_with_no_gm_is_told_by_the_narrator_and_not_by_the_host(lobby):
    host = lobby.open("quest-giver", name="Ann", seed=1)
    host.send(Begin(quick=True))
    host.send(EndGame())
    lobby.settle(host.table)
    assert {message.name for message in host.screen().story if message.voice == "host"} == {"The narrator"}
