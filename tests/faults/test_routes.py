"""No route serves the data folder, a key or another seat's export. The server is real, on loopback."""

import gzip
import json
import re
from base64 import b64decode
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import product
from types import SimpleNamespace
from urllib.parse import quote, urlsplit

import gradio as gr
import httpx
import pytest

from narrator.llm.preferences import Drawer, Key, Preferences
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.table.commands.talk import Whisper
from narrator.ui import app
from support.scripted import ScriptedServer
from support.tables import gather

KEY = "sk-kept-in-the-data-folder"
WHISPER = "the locket is under the fern"
CALLERS = {"the host": {}, "a stranger": {"Via": "1.1 proxy"}}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A table with a whisper in it, on a model whose key is kept in the data folder."""
    data_dir = tmp_path_factory.mktemp("routes") / "data"
    with ExitStack() as stack:
        url = stack.enter_context(ScriptedServer()).settings().base_url
        Drawer(data_dir).keep(Preferences(base_url=url), Key(url, KEY))
        lobby = stack.enter_context(Lobby(Settings(data_dir=data_dir, adjustable=True), background=False))
        assert lobby.model.has_key
        host, ann, bo, cy = gather(lobby, "speak-with-dead", "Ann", "Bo", "Cy")
        bo.send(Whisper(to=cy.seat, line=WHISPER))
        site = stack.enter_context(app.running(lobby, port=0))
        http = stack.enter_context(httpx.Client(base_url=site.sharing.local_url, timeout=60, trust_env=False))
        components = http.get("/config").json()["components"]
        link = next(each["id"] for each in components if each["props"].get("elem_id") == "link")
        yield SimpleNamespace(site=site, http=http, link=link, data_dir=data_dir, host=host, ann=ann, bo=bo, cy=cy)


def get(served, path, headers):
    """Sent as it is written, where httpx would first take the dots out."""
    with closing(HTTPConnection(urlsplit(served.site.sharing.local_url).netloc, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def call(served, function, data, caller="a stranger"):
    body = {"component_id": served.link, "fn_name": function, "session_hash": "raw", "data": data}
    headers = CALLERS[caller] | {"Content-Type": "application/json"}
    return served.http.post("/gradio_api/component_server/", content=json.dumps(body), headers=headers)


def act(served, action, where, **args):
    return call(served, "act", {"do": action, "where": where, "args": args}).raise_for_status().json()


def assert_holds_nothing_private(served, body, about):
    secrets = (KEY, WHISPER, served.bo.secret, served.site.access.passcode, "SQLite format")
    assert not [secret for secret in secrets if secret.encode() in body], about


@pytest.mark.parametrize("caller", CALLERS)
def test_no_path_leads_to_a_file_in_the_data_folder(served, caller):
    files = [served.data_dir / name for name in ("api-key.json", "saves.sqlite")]
    assert all(file.is_file() for file in files)
    routes = ("/", "/ui/", "/static/", "/assets/", "/svelte/", "/gradio_api/file=", "/gradio_api/file/", "/file=")
    for route, file in product(routes, files):
        climbing = "../" * 20 + file.as_posix().lstrip("/")
        for way in (file.name, file.as_posix(), climbing, quote(climbing, safe="").replace(".", "%2e")):
            status, body = get(served, route + way, CALLERS[caller])
            assert status in (403, 404), route + way
            assert_holds_nothing_private(served, body, route + way)


@pytest.mark.parametrize("caller", CALLERS)
def test_none_of_gradios_own_routes_gives_anything_away(served, caller):
    """Read from Gradio itself, so that a route which a later release adds is tried too."""
    with gr.Blocks(analytics_enabled=False) as page:
        gr.Textbox()
    paths = gr.routes.App.create_app(page).openapi()["paths"]
    readable = {re.sub(r"\{.*?\}", "x", path) for path, methods in paths.items() if "get" in methods}
    assert len(readable) > 20
    # The host's two streams never end, and carry only what the host's own tabs ask for.
    streams = {"/gradio_api/queue/data", "/gradio_api/heartbeat/x"} if caller == "the host" else set()
    answered = set()
    for path in readable - streams:
        status, body = get(served, path, CALLERS[caller])
        assert_holds_nothing_private(served, body, path)
        assert str(served.data_dir).encode() not in body, path
        answered |= {path} if status == 200 else set()
    assert {"/", "/config"} <= answered <= {"/", "/config", "/theme.css", "/favicon.ico", "/manifest.json"}
    assert served.http.post("/gradio_api/upload", files={"files": b"x"}, headers=CALLERS[caller]).status_code == 404


def test_the_hosts_own_settings_do_not_hold_the_key(served):
    frame = call(served, "watch", {"where": {"panel": "settings"}}, "the host").text
    assert served.site.lobby.model.preferences.base_url in frame
    assert KEY not in frame


@pytest.mark.parametrize("form", ["md", "html", "jsonl"])
def test_a_story_is_exported_for_the_askers_own_seat_whichever_is_named(served, form):
    def story(guest, seat):
        return b64decode(act(served, "export_story", {"token": guest.token, "seat": seat}, form=form)["file"]).decode()

    assert WHISPER in story(served.bo, None)
    assert WHISPER not in story(served.ann, served.bo.seat)
    assert "file" not in act(served, "export_story", {"token": served.ann.token}, form=form, seat=served.bo.seat)
    assert "file" not in act(served, "export_story", {"token": served.host.table.id, "seat": served.bo.seat}, form=form)


def test_a_save_goes_to_the_host_alone_with_no_key_or_link_and_is_left_at_no_address(served):
    assert "Only the host" in act(served, "export_save", {"token": served.bo.token})["refusal"]
    assert "file" not in act(served, "export_story", {"token": served.bo.token}, form="save")
    reply = act(served, "export_save", {"token": served.ann.token})
    save = gzip.decompress(b64decode(reply["file"])).decode()
    assert WHISPER in save
    assert not [secret for secret in (KEY, served.ann.secret, served.bo.secret) if secret in save]
    for route in ("/", "/saves/", "/ui/", "/gradio_api/file="):
        assert get(served, route + reply["filename"], CALLERS["the host"])[0] == 404


@pytest.mark.parametrize(("path", "most"), [("/texts", 50_000_000), ("/saves", 16 * 2**20), ("/sign-in", 256 * 1024)])
def test_an_upload_past_its_limit_is_refused_before_it_is_sent(served, path, most):
    with closing(HTTPConnection(urlsplit(served.site.sharing.local_url).netloc, timeout=60)) as connection:
        connection.request("POST", path, headers={"Content-Length": str(most + 1)})
        response = connection.getresponse()
        assert response.status == 413
        assert f"at most {most} bytes" in response.read().decode()


def test_text_that_is_not_unicode_is_refused_in_words(served):
    """JSON can spell half of a surrogate pair, and a refusal that quoted it could not be sent."""
    half, offer = "\ud800", served.host.table.match.offers(served.ann.seat)[0].id
    for action, args in [
        ("make_move", {"offer": offer, "values": {half: 1}}),
        ("open_table", {"slug": half}),
        ("preview_rules", {"slug": half}),
        ("carry_on", {half: 1}),
    ]:
        data = {"do": action, "where": {"token": served.ann.token}, "args": args}
        assert call(served, "act", data, "the host").raise_for_status().json()["refusal"], action
