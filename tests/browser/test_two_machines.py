"""The hosting page's recipe: nginx before two processes, which share PostgreSQL, Chroma and a model server."""

import re
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from support.browser import Player, Server
from support.embedder import require_embedder
from support.scripted import ScriptedServer
from support.services import Chroma, Nginx, find_program
from support.tables import eventually

PASSCODE, KEY = "correct horse battery", "sk-only-for-the-model-server"
[RECIPE] = re.findall(
    r"```nginx\n(.*?)```", (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8"), re.DOTALL
)


def site_for(servers):
    def site(port, folder):
        certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=table -keyout privkey.pem -out fullchain.pem"
        subprocess.run([find_program("openssl"), *certify.split()], cwd=folder, check=True, capture_output=True)
        ours = {"443": f"127.0.0.1:{port}", "/etc/ssl/narrator": folder}
        ours |= {usual: server.options["port"] for usual, server in zip(("7860", "7861"), servers, strict=True)}
        return re.sub("|".join(ours), lambda found: str(ours[found[0]]), RECIPE)

    return site


@pytest.fixture
def machines(postgres, tmp_path):
    require_embedder()
    with ExitStack() as stack:
        model, chroma = stack.enter_context(ScriptedServer()), stack.enter_context(Chroma())
        shared = {"database_url": postgres.new_database(), "chroma_url": chroma.url, "passcode": PASSCODE}
        shared |= {"model": "scripted", "base_url": model.url, "api_key": KEY, "proxy_url": "https://table.localhost"}
        servers = [stack.enter_context(Server(tmp_path / name, seed=1, **shared)) for name in ("one", "two")]
        yield model, servers, stack.enter_context(Nginx(site_for(servers)))


def test_a_table_outlives_the_process_that_was_narrating_it(browser, machines, postgres, tmp_path):
    model, servers, nginx = machines
    host = Player(browser, f"https://table.localhost:{nginx.port}", ignore_https_errors=True)
    host["passcode"].fill(PASSCODE)
    host["passcode"].press("Enter")
    gate = model.hold("The airlock hisses. Never said. Nor this.", after_words=4)
    host.quick_start("our-bed-is-but-a-mossy-stone")
    expect(host["narration"]).to_contain_text("The airlock hisses.")

    # The same seat, on the process that the proxy did not choose.
    [narrating] = [server for server in servers if "opened for" in server.log.read_text()]
    [other] = [server for server in servers if server is not narrating]
    token = host.page.evaluate("localStorage.getItem(`narrator.token.${localStorage.getItem('narrator.last')}`)")
    twin = Player(browser, f"{other.url}#seat={token}")
    expect(twin["narration"]).to_contain_text("The airlock hisses.")
    host.send("Is this thing on?", "aside")
    expect(twin["said"].last).to_contain_text("Is this thing on?")
    assert len(model.requests) == 1

    model.say("A siren answers from the hold.")
    narrating.process.kill()
    narrating.stop()
    gate.release()
    for player in (host, twin):
        expect(player["narration"]).to_contain_text("The airlock hisses. A siren answers from the hold.")
    assert len(model.requests) == 2

    model.say("Toss the mathstone.")
    host.send("How does the mathstone work?", "rules")
    eventually(lambda: len(model.requests) > 2, patience=90)
    assert "mathstone" in model.requests[2]["messages"][-1]["content"].replace("How does the mathstone work?", "")
    assert not [*tmp_path.glob("*/saves.sqlite"), *tmp_path.glob("*/index")]

    with httpx.Client(verify=False, trust_env=False) as http:
        assert http.get(f"https://127.0.0.1:{nginx.port}/health").json() == {"database": "ready", "model": "ready"}
    secret = token.partition(".")[2]
    for player in (host, twin):
        assert player.errors == []
        player.close()
    other.stop()
    logs = "".join(server.log.read_text() for server in servers)
    assert "taking up a reply that was left half told" in logs
    assert not [word for word in ("airlock", "thing on", KEY, PASSCODE, postgres.PASSWORD, secret) if word in logs]
