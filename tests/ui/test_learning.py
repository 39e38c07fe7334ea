"""Adding a game, with raw requests."""

import re
import time

import pytest

from support.outlines import text_of

OCTETS = {"content-type": "application/octet-stream"}


@pytest.fixture
def host(site, caller):
    return caller(site.sharing.local_url)


def desk_after(host, text):
    reply = host.act("start_learning", text=text)
    while reply.get("busy"):
        time.sleep(0.05)
        reply = host.act("learning_desk")
    return reply["desk"]


def test_a_game_is_shown_as_text_and_kept_once(host, lobby):
    desk = desk_after(host, text_of("long-way-down").replace("last climber", "last < img src=x> climber"))
    assert "last &lt; img" in desk
    assert "being added already" in host.act("start_learning", text=text_of("wake"))["refusal"]
    job = re.search(r'data-learned="(\w+)"', desk)[1]
    assert host.act("keep_learning", job=job, values={"counters.0.start": "7"}) == {"slug": "the-long-way-down"}
    assert lobby.catalogue.rules("the-long-way-down").book.state["warmth"].start == 7
    assert "already" in host.act("keep_learning", job=job, values={})["refusal"]


def test_what_is_no_game_gets_its_reason(host):
    assert "no rules here" in desk_after(host, "Hello.")
    assert "3,000 words" in host.act("start_learning", text="roll " * 3001)["refusal"]
    upload = host.http.post("/rules", params={"name": "rules.exe"}, content=b"MZ", headers=OCTETS)
    assert upload.json()["refusal"].startswith("rules.exe: only .txt")


def test_only_the_host_adds_a_game(site, host, caller):
    host.sign_in()
    site.sharing.open("wifi")
    guest = caller(site.sharing.urls["wifi"])
    job = {"job": "", "values": {}}
    asked = {"learning_desk": {}, "start_learning": {"text": text_of("wake")}, "stop_learning": {}}
    for action, arguments in (asked | {"correct_learning": job, "keep_learning": job}).items():
        assert "passcode" in guest.act(action, **arguments)["refusal"]
    assert guest.http.post("/rules", params={"name": "a.txt"}, content=b"a", headers=OCTETS).status_code == 404
    assert site.desk.job is None
