"""Which model a user's settings ask for."""

from dataclasses import replace
from pathlib import Path

from narrator.llm.catalogue import DEFAULT_MODEL, RELEASES
from narrator.llm.embedded.model import EmbeddedModel
from narrator.llm.model import Model, NoModel
from narrator.llm.preferences import Drawer
from narrator.llm.remote import OPENAI_URL, RemoteModel
from narrator.llm.status import ModelError
from narrator.settings import DEFAULT_CONTEXT, Settings


def model_for(settings: Settings, *, timeout: float | None = None) -> Model:
    name, context = settings.model, settings.context_size or DEFAULT_CONTEXT
    if name and name.casefold() == "none":
        return NoModel()
    if url := server_of(settings):
        return RemoteModel(url, name, settings.api_key, context, timeout=timeout)
    if name and name.casefold().endswith(".gguf"):
        path = Path(name).expanduser().absolute()
        if not path.is_file():
            raise ModelError(f"There is no model file at {path}.")
        return EmbeddedModel(path, None, context, threads=settings.threads, timeout=timeout)
    if release := RELEASES.get((name or DEFAULT_MODEL).casefold()):
        path = settings.data_dir / "models" / f"{release.name}.gguf"
        return EmbeddedModel(path, release, context, threads=settings.threads, timeout=timeout)
    built_in = ", ".join(release.name for release in RELEASES.values())
    raise ModelError(
        f"Unknown model {name!r}. Choose {built_in}, none or the path of a .gguf file, "
        "or say which server has it with --base-url or OPENAI_API_KEY."
    )


def server_of(settings: Settings) -> str | None:
    """The address that the settings lead to. A key alone leads nowhere: it may be exported for another program."""
    name = (settings.model or "").casefold()
    if name == "none":
        return None
    is_embedded = not name or name in RELEASES or name.endswith(".gguf")
    return settings.base_url or (OPENAI_URL if settings.api_key and not is_embedded else None)


def has_idle_key(settings: Settings) -> bool:
    """Whether there is a key for OpenAI, and nothing to say that it is meant for Narrator."""
    return bool(settings.api_key and not settings.model and not settings.base_url)


def with_consent(settings: Settings) -> Settings:
    """A command uses such a key once the host has chosen OpenAI on the page."""
    if has_idle_key(settings) and (kept := Drawer(settings.data_dir).preferences()) and kept.base_url == OPENAI_URL:
        return replace(settings, base_url=OPENAI_URL, model=kept.model or None)
    return settings
