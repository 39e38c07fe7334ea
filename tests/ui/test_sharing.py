"""Listening, and letting others in. Loopback stands in for the network throughout."""

import os
import socket
from types import SimpleNamespace

import pytest

from narrator.errors import NarratorError
from narrator.ui import app, listeners, sharing
from narrator.ui.sharing import lan_address
from support.browser import LAN_ADDRESS


def test_inviting_turns_the_passcode_on_and_leaves_the_host_signed_in(site, caller):
    host, other_browser = caller(site.sharing.local_url), caller(site.sharing.local_url)
    where = {"token": host.act("open_table", slug="speak-with-dead")["enter"]}
    assert "#join=" not in host.html(**where, panel="invite")
    host.sign_in()
    assert host.act("invite", where, network="wifi") == {}
    url = site.sharing.local_url.replace("127.0.0.1", LAN_ADDRESS)
    assert f"{url}/#join=" in host.html(**where, panel="invite")
    assert [each.frame()["view"] for each in (host, other_browser, caller(url))] == ["library", "passcode", "passcode"]
    host.act("stop_sharing", network="wifi")
    assert "#join=" not in host.html(**where, panel="invite")


def test_the_internet_is_reached_by_gradios_tunnel(site, caller, tunnels):
    host = caller(site.sharing.local_url)
    where = {"token": host.act("open_table", slug="speak-with-dead")["enter"]}
    host.sign_in()
    host.act("invite", where, network="internet")
    assert [sharing.url_of(*each) for each in tunnels] == [site.sharing.local_url]
    assert "https://stand-in.invalid/#join=" in host.html(**where, panel="invite")
    assert caller(site.sharing.local_url).frame()["view"] == "passcode"


def test_a_tunnel_that_fails_says_why_and_changes_nothing(site, monkeypatch):
    def offline(*arguments):
        assert site.access.exposed, "the passcode must be on before the tunnel is"
        raise RuntimeError("no network")

    monkeypatch.setattr(sharing.networking, "setup_tunnel", offline)
    with pytest.raises(NarratorError, match="no network"):
        site.sharing.open("internet")
    assert not site.access.exposed
    assert not site.sharing.urls


def test_the_wifi_door_reopens_after_a_restart_but_not_next_day(lobby, settings):
    with app.running(lobby, port=0) as site:
        site.sharing.open("wifi")
    port = int(site.sharing.local_url.rpartition(":")[2])
    with app.running(lobby, port=port) as again:
        assert again.sharing.urls == site.sharing.urls
        assert again.access.exposed
    os.utime(settings.data_dir / "wifi-door", (0, 0))
    with app.running(lobby, port=port) as next_day:
        assert not next_day.sharing.urls


def test_a_port_in_use_is_named_or_passed_over(monkeypatch):
    with listeners.bind("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(NarratorError, match=f"Port {port} is in use"):
            listeners.bind("127.0.0.1", port)
        monkeypatch.setattr(listeners, "USUAL_PORTS", [port, 0])
        with listeners.bind("127.0.0.1", None) as free:
            assert free.getsockname()[1] != port


@pytest.mark.parametrize(
    "url", ["table.invalid", "https://table.invalid/narrator", "http://localhost:8000", "http://["]
)
def test_a_proxy_address_that_would_make_dead_links_is_refused(url):
    with pytest.raises(NarratorError, match="should be like"):
        sharing.public_origin(url)


def test_the_network_address_is_read_from_the_interfaces(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "192.168.200.1", "eth0": "192.168.99.9", "wlan0": "192.168.1.20"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=each)] for name, each in interfaces.items()}
    monkeypatch.setattr(sharing.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        sharing.psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "eth0") for n in interfaces}
    )
    assert lan_address() == "192.168.1.20"
    del addresses["wlan0"]
    with pytest.raises(NarratorError, match="not on a local network"):
        lan_address()
