"""Which model a user's settings ask for."""

from pathlib import Path

from narrator.llm.catalogue import DEFAULT_MODEL, RELEASES
from narrator.llm.embedded import EmbeddedModel
from narrator.llm.model import Model, NoModel
from narrator.llm.remote import OPENAI_URL, RemoteModel
from narrator.llm.status import ModelError
from narrator.settings import DEFAULT_CONTEXT, Settings


def open_model(settings: Settings, *, timeout: float | None = None) -> Model:
    """Choose a model, without yet fetching, starting or calling anything.

    `timeout` is how many seconds the model may stay silent before a call fails.
    """
    if settings.adjustable:
        from narrator.llm.adjustable import AdjustableModel

        return AdjustableModel(settings, timeout=timeout)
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
    """The address that the settings lead to, unless they ask for the embedded model or for none."""
    name = (settings.model or "").casefold()
    if name == "none":
        return None
    is_embedded = name in RELEASES or name.endswith(".gguf")
    return settings.base_url or (OPENAI_URL if settings.api_key and not is_embedded else None)


def replay_model(name: str = DEFAULT_MODEL) -> Model:
    """A model with no server behind it, for a recording to answer.

    Its request bodies are, byte for byte, those of the model whose `status.name` was `name`.
    """
    return RemoteModel("http://replay.invalid/v1", name, None, attempts=1)
