"""The ways in for other people: this Wi-Fi, and the internet. Opening either turns the passcode on."""

import secrets
import socket
import threading
import time
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

import psutil
from gradio import networking, tunneling

from narrator.errors import NarratorError
from narrator.ui.access import Access, is_loopback
from narrator.ui.listeners import Listeners, bind

Network = Literal["wifi", "internet"]

AN_EVENING = 12 * 3600
"""For this many seconds after it was opened, the Wi-Fi way in opens again by itself when Narrator restarts."""
_EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg")


def lan_address() -> str:
    """This machine's address on the local network, read from its interfaces."""
    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        IPv4Address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name in running and not name.lower().startswith(_VIRTUAL)
    ]
    local = [each for each in found if each.is_private and not each.is_loopback and not each.is_link_local]
    if not local:
        raise NarratorError("This computer is not on a local network. Join the Wi-Fi, then try again.")
    return str(max(local))  # Home routers hand out 192.168.x.x, the highest of the private ranges.


def public_origin(proxy_url: str) -> str:
    with suppress(ValueError):
        url = urlsplit(proxy_url.strip())
        if url.scheme in ("http", "https") and url.hostname and not is_loopback(url.hostname) and url.path in ("", "/"):
            return f"{url.scheme}://{url.netloc.lower()}"
    raise NarratorError(f"The proxy's address should be like https://table.example.org, with no path, not {proxy_url}.")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Sharing:
    def __init__(
        self, access: Access, listeners: Listeners, address: tuple[str, int], data_dir: Path, proxy_url: str | None
    ) -> None:
        self._access, self._listeners, (self._host, self._port) = access, listeners, address
        self._own_host = "127.0.0.1" if self._host == "0.0.0.0" else "::1" if self._host == "::" else self._host
        self._note = data_dir / "wifi-door"
        self._wifi: socket.socket | None = None
        self._lock = threading.Lock()
        self.urls: dict[Network, str] = {}
        """The address on each network that is open."""
        self.local_url = url_of(self._own_host, self._port)
        self.fixed: set[Network] = set()
        """Those that the command line opened, which the page cannot shut."""
        if proxy_url:
            self.urls["internet"] = public_origin(proxy_url)
            self.fixed.add("internet")
        if not is_loopback(self._host):
            self.fixed.add("wifi")
        access.exposed = bool(self.fixed)

    def reopen(self) -> None:
        """So that a restart in the middle of a game lets everyone back in."""
        with suppress(NarratorError):
            if "wifi" in self.fixed or ((url := self._lately_open()) and url == url_of(lan_address(), self._port)):
                self.open("wifi")

    def open(self, network: Network) -> None:
        with self._lock:
            if network not in self.urls:
                was_exposed, self._access.exposed = self._access.exposed, True
                try:
                    self.urls[network] = self._open_wifi() if network == "wifi" else self._open_tunnel()
                except NarratorError:
                    self._access.exposed = was_exposed
                    raise

    def shut(self, network: Network) -> None:
        """The passcode stays on, since a request may still be on its way in."""
        with self._lock:
            if network in self.fixed:
                raise NarratorError("That way in was opened on the command line. Restart Narrator to shut it.")
            self.urls.pop(network, None)
            if network == "internet":
                while tunneling.CURRENT_TUNNELS:
                    tunneling.CURRENT_TUNNELS.pop().kill()  # type: ignore[no-untyped-call]
            elif self._wifi:
                self._listeners.shut(self._wifi)
                self._wifi = None
                self._note.unlink(missing_ok=True)

    def _open_wifi(self) -> str:
        if "wifi" in self.fixed:
            return url_of(lan_address() if self._host in _EVERYWHERE else self._host, self._port)
        address = lan_address()
        self._wifi = bind(address, self._port)
        self._listeners.open(self._wifi)
        url = url_of(address, self._port)
        if self._lately_open() != url:
            self._note.write_text(url)
        return url

    def _lately_open(self) -> str | None:
        recent = self._note.exists() and time.time() - self._note.stat().st_mtime < AN_EVENING
        return self._note.read_text() if recent else None

    def _open_tunnel(self) -> str:
        try:
            url = networking.setup_tunnel(self._own_host, self._port, secrets.token_urlsafe(32), None, None)
        except Exception as error:  # Gradio raises many kinds: no network, no binary, a refusing relay.
            raise NarratorError(f"Gradio's share link could not be opened: {error}") from error
        return f"https://{urlsplit(url).netloc}"
