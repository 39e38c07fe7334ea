"""The ways to get a model."""

from narrator.llm.adjustable import AdjustableModel
from narrator.llm.catalogue import DEFAULT_MODEL
from narrator.llm.choice import model_for, with_consent
from narrator.llm.client.servers import RECORDING
from narrator.llm.model import Model
from narrator.llm.remote import RemoteModel
from narrator.settings import Settings


def open_model(settings: Settings, *, timeout: float | None = None) -> Model:
    """Choose a model, without yet fetching, starting or calling anything.

    `timeout` is how many seconds the model may stay silent before a call fails.
    """
    if settings.adjustable:
        return AdjustableModel(settings, timeout=timeout)
    return model_for(with_consent(settings), timeout=timeout)


def replay_model(name: str = DEFAULT_MODEL) -> Model:
    """A model with no server behind it, for a recording to answer.

    It sends each request unchanged, as it was made of the model whose `status.name` was `name`.
    """
    return RemoteModel("http://replay.invalid/v1", name, None, attempts=1, kind=RECORDING)
