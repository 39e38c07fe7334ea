"""What a server owes whoever runs it: limits on each guest, a health route, a discreet log and clear refusals."""

import logging
import socket
import subprocess
import sys

import pytest

from narrator.core import Refused
from narrator.errors import NarratorError
from narrator.logs import Discreet
from narrator.store import Store
from narrator.table.commands.allowance import MOST_A_MINUTE, Allowance
from narrator.table.commands.talk import Aside
from narrator.ui import app
from narrator.ui.access import Access
from support.embedder import embedder  # noqa: F401
from support.tables import Wall, gather


@pytest.fixture
def site(lobby):
    with app.running(lobby, port=0) as site:
        yield site


def test_a_guest_who_asks_too_often_is_refused_alone_and_keeps_the_safety_tools(site, lobby, caller, monkeypatch):
    monkeypatch.setitem(MOST_A_MINUTE, "requests to the narrator", 2)
    lobby.allowance = Allowance()
    host, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    page = caller(site.sharing.local_url)

    def ask(guest):
        lobby.settle(host.table)
        return page.act("ask_for_ideas", {"token": guest.token}).get("refusal", "")

    assert [ask(bo), ask(bo)] == ["", ""]
    assert "2 requests to the narrator a minute" in ask(bo)
    assert ask(ann) == ""
    assert page.act("x_card", {"token": bo.token}) == {}


def test_an_allowance_comes_back_after_a_minute(monkeypatch):
    monkeypatch.setattr("time.time", clock := Wall())
    allowance = Allowance()
    for _ in range(MOST_A_MINUTE["moves"]):
        allowance.spend("ann", "moves")
    clock.seconds += 59
    with pytest.raises(Refused, match="180 moves a minute"):
        allowance.spend("ann", "moves")
    clock.seconds += 2
    allowance.spend("ann", "moves")


def test_health_follows_the_database_and_needs_no_passcode(site, lobby, caller):
    stranger = caller(site.sharing.local_url, {"Via": "1.1 proxy"}).http
    assert stranger.get("/health").raise_for_status().json()["database"] == "ready"
    with lobby.store.database.transaction(writing=True) as database:
        database.exec_driver_sql("ALTER TABLE tables RENAME TO lost")
    assert (stranger.get("/health").status_code, stranger.get("/health").json()["database"]) == (503, "down")


def test_an_unforeseen_error_is_logged_by_its_place_and_not_its_words(site, lobby, caller, caplog, monkeypatch):
    def quote_the_line(aside, by):
        raise KeyError(aside.line) from ValueError(aside.line)

    monkeypatch.setattr(Aside, "run", quote_the_line)
    _, ann = gather(lobby, "binary-trinity", "Ann")
    reply = caller(site.sharing.local_url).act(
        "send_line", {"token": ann.token}, line="my secret", seen=[], mode="aside", meant="story"
    )
    assert "Something went wrong" in reply["refusal"]
    [logged] = [Discreet().format(record) for record in caplog.records if record.levelno == logging.ERROR]
    assert all(part in logged for part in ("quote_the_line", "KeyError", "ValueError"))
    assert "my secret" not in logged


def test_a_port_in_use_ends_the_command_with_one_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        options = ["--port", port, "--model", "none", "--data-dir", tmp_path]
        ran = subprocess.run([sys.executable, "-m", "narrator", "serve", *options], capture_output=True, text=True)
    assert ran.returncode == 1
    assert ran.stderr.strip().endswith(f"Port {port} is in use on 127.0.0.1. Choose another with --port.")
    assert "Traceback" not in ran.stderr


def test_a_short_passcode_is_refused():
    with pytest.raises(NarratorError, match="at least 12"):
        Access(passcode="a-b-c-d-e-f-g")


@pytest.mark.parametrize("url", ["hunter2", "mysql://me:hunter2@localhost/db", "postgresql://me:hunter@2@localhost/db"])
def test_a_database_address_of_the_wrong_form_is_refused_and_not_quoted(url, tmp_path):
    with pytest.raises(NarratorError, match="NARRATOR_DATABASE_URL should look like") as refusal:
        Store(tmp_path, url)
    assert "hunter" not in str(refusal.value)


def test_a_database_that_is_not_there_is_named_without_its_password(postgres, tmp_path):
    with pytest.raises(NarratorError, match=r'database "missing" does not exist') as refusal:
        Store(tmp_path, postgres.url("missing"))
    assert postgres.PASSWORD not in str(refusal.value)


def test_python_exits_cleanly_while_a_background_thread_is_embedding(embedder):  # noqa: F811
    script = """
import threading
from narrator.retrieval import shared_embedder
shared_embedder()(["Loaded."])
threading.Thread(target=shared_embedder(), args=[["A long enough line. " * 40] * 10_000], daemon=True).start()
shared_embedder()(["And again."])
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, "")
