"""Who may open, list and delete tables: anyone at this machine or, once others can reach it, the passcode holder."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from narrator.errors import NarratorError

MOST_GUESSES = 5
GUESSING_SECONDS = 60
SHORTEST_PASSCODE = 12
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


class NeedsPasscode(NarratorError):
    pass


class TooManyGuesses(NarratorError):
    pass


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Access:
    def __init__(self, clock: Callable[[], float] = time.monotonic, passcode: str | None = None) -> None:
        if passcode and len(_bare(passcode)) < SHORTEST_PASSCODE:
            raise NarratorError(f"NARRATOR_PASSCODE needs at least {SHORTEST_PASSCODE} letters and digits.")
        self.passcode = passcode or "-".join("".join(secrets.choice(_UNMISTAKABLE) for _ in range(4)) for _ in range(3))
        self.exposed = False
        self.cookie = "narrator-host"
        self._session = secrets.token_urlsafe(24)
        self._clock = clock
        self._wrong: deque[tuple[float, str]] = deque(maxlen=1000)

    def is_host(self, request: HTTPConnection) -> bool:
        signed_in = _same(request.cookies.get(self.cookie, ""), self._session)
        return _from_our_page(request) and (signed_in or (not self.exposed and _from_this_machine(request)))

    def require_host(self, request: HTTPConnection) -> None:
        """For any handler that only the host may call. A `gr.Request` holds this request as `.request`."""
        if not self.is_host(request):
            raise NeedsPasscode("That takes the host's passcode. Enter it in the library.")

    def sign_in(self, request: HTTPConnection, guess: str) -> str:
        """The session for a cookie. Whoever is the host already needs no passcode."""
        if self.is_host(request):
            return self._session
        if not guess:
            raise NeedsPasscode("Enter the passcode first.")
        client, now = request.client.host if request.client else "", self._clock()
        if sum(who == client and now - when < GUESSING_SECONDS for when, who in self._wrong) >= MOST_GUESSES:
            raise TooManyGuesses("Too many wrong passcodes. Wait a minute, then try again.")
        if not _same(_bare(guess), _bare(self.passcode)):
            self._wrong.append((now, client))
            raise NeedsPasscode("That is not the passcode. It is printed in the terminal where Narrator runs.")
        return self._session


def _from_our_page(request: HTTPConnection) -> bool:
    origin, ours = request.headers.get("origin"), map(request.headers.get, ("host", "x-forwarded-host"))
    return origin is None or origin.partition("://")[2] in filter(None, ours)


def _from_this_machine(request: HTTPConnection) -> bool:
    """A proxy connects from loopback too, and so does a foreign page whose name has been pointed at it."""
    try:
        named = urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
    except ValueError:
        return False
    direct = not any(header in request.headers for header in _PROXY_HEADERS)
    return direct and is_loopback(named) and request.client is not None and is_loopback(request.client.host)


def _bare(passcode: str) -> str:
    return "".join(filter(str.isalnum, passcode)).lower()


def _same(given: str, wanted: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), wanted.encode())
