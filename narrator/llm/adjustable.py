"""One model for every table, which the host can exchange for another while they play."""

import threading
from dataclasses import dataclass, replace
from time import monotonic
from typing import TYPE_CHECKING, Any

from narrator.errors import NarratorError
from narrator.llm.catalogue import DEFAULT_MODEL, RELEASES
from narrator.llm.choice import has_idle_key, model_for, server_of
from narrator.llm.client.listing import Listed
from narrator.llm.model import Model
from narrator.llm.pace import Pace
from narrator.llm.preferences import LONGEST_KEY, Drawer, Key, Preferences, without_secrets
from narrator.llm.remote import OPENAI_URL, RemoteModel
from narrator.llm.status import ModelError, Status
from narrator.settings import Settings

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from narrator.llm.client.connection import Connection

EMBEDDED_MODELS = tuple(release.name for release in RELEASES.values())
TRIAL_TIMEOUT = 30.0
MOST_LISTED = 1000


@dataclass(frozen=True)
class Trial:
    """What came of a connection test."""

    ok: bool | None
    """None if there was nothing to ask yet."""
    detail: str


class AdjustableModel(Model):
    """Hands each call to the model that is chosen just then.

    Where a method takes a `key`, None means the one already held for that very address, and "" means no key.
    """

    def __init__(self, settings: Settings, *, timeout: float | None = None) -> None:
        self._settings, self._timeout = settings, timeout
        self._drawer = Drawer(settings.data_dir)
        self._lock = threading.Lock()
        self._closed = False
        given_for = (settings.base_url or OPENAI_URL).rstrip("/")
        self._given_key = Key(given_for, settings.api_key) if settings.api_key else None
        self._kept_key, kept = self._drawer.key(), self._drawer.preferences()
        self.offers_openai = kept is None and has_idle_key(settings)
        """There is a key for it, and the host has yet to say whether to use it."""
        self._chosen = _at_start(settings, kept)
        self._secret = self._secret_for(self._chosen.base_url, None)
        try:
            self._current = _tuned(self._open(self._chosen, self._secret), self._chosen)
        except ModelError as error:
            if kept is None or settings.model or settings.base_url:
                raise
            where = self._drawer.preferences_path
            raise ModelError(f"{error} That model was chosen in {where}; --model overrides it.") from error
        super().__init__(self._current.status, self._current.context)

    # Choosing

    @property
    def preferences(self) -> Preferences:
        """What is in force."""
        return self._chosen.model_copy(update={"base_url": without_secrets(self._chosen.base_url)})

    @property
    def has_key(self) -> bool:
        return self._secret is not None

    @property
    def overridden(self) -> list[str]:
        """The preferences that flags or variables gave at the start, and would again at the next."""
        return [name for name in ("model", "base_url", "context_size") if getattr(self._settings, name)]

    def models_at(self, base_url: str, key: str | None = None) -> list[Listed]:
        """A server's models, to pick from."""
        with self._on_trial(Preferences.from_form(base_url=base_url), key) as model:
            return model.models()[:MOST_LISTED]

    def test(self, preferences: Preferences, key: str | None = None) -> Trial:
        """Ask a server for a few words, as a table would, and change nothing. No embedded model is started."""
        try:
            if not preferences.base_url:
                return self._inspect(preferences)
            with self._on_trial(preferences, key) as model:
                return _tried(_tuned(model, preferences), f"at {without_secrets(preferences.base_url)}", temperature=1)
        except NarratorError as error:
            return Trial(False, str(error))

    def choose(self, preferences: Preferences, key: str | None = None) -> None:
        """Keep the preferences, and put them in force at every table. A refusal changes nothing."""
        with self._lock:
            if self._closed:
                raise ModelError("Narrator is stopping.")
            former, secret = self._current, self._secret_for(preferences.base_url, key)
            unchanged = secret == self._secret and _identity(preferences) == _identity(self._chosen)
            model = former if unchanged and former.status.state != "down" else self._open(preferences, secret)
            kept_key, given_key = _only_for(preferences.base_url, self._kept_key), self._given_key
            if key is not None and preferences.base_url:
                kept_key = Key(preferences.base_url, secret) if secret else None
                given_key = None if _only_for(preferences.base_url, given_key) else given_key
            self._drawer.keep(preferences, kept_key)
            self._kept_key, self._given_key, self._chosen, self._secret = kept_key, given_key, preferences, secret
            self.offers_openai = False
            self._current, self.context = _tuned(model, preferences), model.context
            if model is not former:
                former.close()  # First, since two embedded servers may not fit in memory.
                model.start()

    def answer_offer(self, *, accepted: bool) -> None:
        """Either answer is a choice, and is kept like any other. A page that is behind the times changes nothing."""
        if self.offers_openai:
            self.choose(self._chosen.model_copy(update={"base_url": OPENAI_URL if accepted else ""}))

    def _secret_for(self, base_url: str, key: str | None) -> str | None:
        if key is None or not base_url:
            held = (self._given_key, self._kept_key)
            return next((each.secret for each in held if each and each.base_url == base_url), None)
        if len(key) > LONGEST_KEY:
            raise ModelError(f"The API key is longer than {LONGEST_KEY:,} characters. Copy it again.")
        return key.strip() or None

    def _open(self, chosen: Preferences, secret: str | None) -> Model:
        settings = replace(
            self._settings,
            model=chosen.model or None,
            base_url=chosen.base_url or None,
            api_key=secret,
            context_size=chosen.context_size,
        )
        return model_for(settings, timeout=self._timeout)

    def _on_trial(self, chosen: Preferences, key: str | None) -> RemoteModel:
        url, secret = chosen.base_url, self._secret_for(chosen.base_url, key)
        return RemoteModel(url, chosen.model or None, secret, chosen.context_size, timeout=TRIAL_TIMEOUT, attempts=1)

    def _inspect(self, chosen: Preferences) -> Trial:
        is_current = _identity(chosen) == _identity(self._chosen)
        status = self.status if is_current else self._open(chosen, None).status
        if status.state == "ready":  # As a judgement, it need not wait for a table's narration.
            return _tried(self._current, "on this machine", temperature=0, odds=True)
        outlook = {"fetching": "will be downloaded once it is chosen", "starting": "is on this machine"}
        if not is_current and status.state in outlook:
            return Trial(None, f"{status.name} {outlook[status.state]}.")
        return Trial(False if status.state == "down" else None, status.detail)

    # Being a model

    @property
    def status(self) -> Status:
        return self._current.status

    @property
    def pace(self) -> Pace | None:
        return self._current.pace

    def place_in_queue(self, caller: str) -> int:
        return self._current.place_in_queue(caller)

    def start(self) -> None:
        self._current.start()

    def wait(self) -> None:
        self._current.wait()

    def chat(self, **options: Any) -> "BaseChatModel":
        return self._current.chat(**options)

    def connect(self) -> "Connection":
        return self._current.connect()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._current.close()


def _tried(model: Model, place: str, **options: Any) -> Trial:
    started = monotonic()
    model.chat(max_tokens=16, **options).invoke("Say hello.")
    seconds, status = monotonic() - started, model.status
    sent = f" Story text is sent to {status.destination}." if status.destination else ""
    return Trial(True, f"{status.name} answered {place} in {seconds:.1f} s.{sent}")


def _at_start(settings: Settings, kept: Preferences | None) -> Preferences:
    """Flags and variables win. If they name another model or server, nothing that was kept for the old one applies."""
    model, base_url = settings.model or "", (server_of(settings) or "").rstrip("/")
    if kept and (settings.model or settings.base_url) and (base_url != kept.base_url or model not in ("", kept.model)):
        kept = None
    chosen = kept or Preferences.model_construct(model=model, base_url=base_url)
    return chosen.model_copy(update={"context_size": settings.context_size or chosen.context_size})


def _identity(chosen: Preferences) -> tuple[str, str, int]:
    """What a running model cannot change."""
    default = "" if chosen.base_url else DEFAULT_MODEL
    return chosen.base_url, chosen.model or default, chosen.context_size


def _tuned(model: Model, chosen: Preferences) -> Model:
    model.temperature, model.extra_fields = chosen.temperature, chosen.extra_fields
    return model


def _only_for(base_url: str, key: Key | None) -> Key | None:
    return key if key and key.base_url == base_url else None
